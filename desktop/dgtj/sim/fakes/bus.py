"""`busio.I2C`. Bytes take their time on the wire, and a fault fails as it does on the board."""

from __future__ import annotations

from .digital import Claim, check_free

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .pins import Pin
    from .world import World

ENODEV, ETIMEDOUT = 19, 116


class I2C(Claim):
    def __init__(
        self, world: World, scl: Pin, sda: Pin, *, frequency: int = 100000, timeout: int = 255
    ) -> None:
        check_free(world, scl)
        check_free(world, sda)
        if not world.wiring.is_i2c_pair(sda, scl):
            raise ValueError("Invalid pins")
        if frequency > 1000000:
            raise ValueError("frequency must be <= 1000000")
        is_wired = [sda, scl] == [world.wires.get("sda"), world.wires.get("scl")]
        if not is_wired or world.oled.fault == "unplugged":
            raise RuntimeError("No pull up found on SDA or SCL; check your wiring")
        super().__init__(world, [sda, scl])
        self._byte_ms = 10000 / frequency  # nine bits, and the gap that the chip leaves
        self._locked = False

    def try_lock(self) -> bool:
        self._check_alive()
        was_free, self._locked = not self._locked, True
        return was_free

    def unlock(self) -> None:
        self._check_alive()
        self._locked = False

    def writeto(self, address: int, buffer: bytes, *, start: int = 0, end: int | None = None) -> None:
        data = bytes(memoryview(buffer)[start:end])
        self._address(address)
        self._world.spend(self._byte_ms * len(data))
        self._address(address)  # the wire may have come loose meanwhile
        self._world.oled.receive(data)

    def readfrom_into(
        self, address: int, buffer: bytearray, *, start: int = 0, end: int | None = None
    ) -> None:
        self._address(address)
        raise NotImplementedError("reading from the display is not modelled")

    def _address(self, address: int) -> None:
        self._check_alive()
        if not self._locked:
            raise RuntimeError("Function requires lock")
        oled = self._world.oled
        if oled.fault == "stuck":
            self._world.spend(1000)
            raise OSError(ETIMEDOUT, "ETIMEDOUT")
        if oled.fault or oled.awaits_reset or address != oled.address:
            raise OSError(ENODEV, "No such device")
