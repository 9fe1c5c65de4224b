"""A screen module on I2C, with or without a reset wire."""

from __future__ import annotations

import busio
import digitalio
import microcontroller

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

RESET_US = 1000
COMMANDS_FOLLOW, PICTURE_FOLLOWS = b"\x00", b"\x40"


class I2CScreen:
    def __init__(
        self,
        chip: str,
        address: int,
        pins: dict[str, str],
        find_pin: Callable[[str], microcontroller.Pin | None],
    ) -> None:
        self.chip, self._address, self._names = chip, address, (pins["sda"], pins["scl"])
        self._sda, self._scl = find_pin(pins["sda"]), find_pin(pins["scl"])
        if chip == "ssd1306":
            from .i2c_start import load_driver

            load_driver()  # now, or a lost or damaged file would pass for a wiring fault
        reset = find_pin(pins["reset"])
        self._reset = digitalio.DigitalInOut(reset) if reset else None
        self._bus: busio.I2C | None = None

    def open(self) -> bool:
        from .i2c_start import connect

        if self._sda is None or self._scl is None:
            return False
        if self._reset:
            self._reset.switch_to_output(value=False)
            microcontroller.delay_us(RESET_US)
            self._reset.value = True
            microcontroller.delay_us(RESET_US)
        self._bus = busio.I2C(self._scl, self._sda, frequency=400000)
        self._device = connect(self._bus, self.chip, self._address)
        return True

    def write(self, commands: bytes, picture: bytes | memoryview = b"") -> None:
        with self._device as device:  # type: ignore[call-arg]
            device.write(COMMANDS_FOLLOW + commands)
            if len(picture):
                device.write(PICTURE_FOLLOWS + picture)

    def close(self, error: Exception, has_worked: bool) -> str:
        from .i2c_start import advice

        cause = None if has_worked else error
        fault = advice(cause, self._bus, self.chip, self._address, self._names)
        if self._bus is not None:
            self._bus.deinit()
        self._bus = None
        return fault
