"""A screen module on I2C, with or without a reset wire, and what to check when it fails."""

from __future__ import annotations

import sys

import busio
import digitalio
import microcontroller
from adafruit_bus_device.i2c_device import I2CDevice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from adafruit_ssd1306 import SSD1306_I2C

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
            load_driver()  # now, or a lost or damaged file would pass for a wiring fault
        reset = find_pin(pins["reset"])
        self._reset = digitalio.DigitalInOut(reset) if reset else None
        self._bus: busio.I2C | None = None

    def open(self) -> bool:
        if self._sda is None or self._scl is None:
            return False
        if self._reset:
            self._reset.switch_to_output(value=False)
            microcontroller.delay_us(RESET_US)
            self._reset.value = True
            microcontroller.delay_us(RESET_US)
        self._bus = busio.I2C(self._scl, self._sda, frequency=400000)
        if self.chip == "ssd1306":  # its driver only starts it, since it can send only whole pictures
            self._device = load_driver()(128, 64, self._bus, addr=self._address).i2c_device
        else:
            self._device = I2CDevice(self._bus, self._address)
        return True

    def write(self, commands: bytes, picture: bytes | memoryview = b"") -> None:
        with self._device as device:  # type: ignore[call-arg]
            device.write(COMMANDS_FOLLOW + commands)
            if len(picture):
                device.write(PICTURE_FOLLOWS + picture)

    def close(self, error: Exception, has_worked: bool) -> str:
        advice = self._advice(error, has_worked)
        if self._bus is not None:
            self._bus.deinit()
        self._bus = None
        return advice

    def _advice(self, error: Exception, has_worked: bool) -> str:
        sda, scl = self._names
        wires = f"SDA to {sda}, SCL to {scl}, 3V3 and ground"
        if has_worked or isinstance(error, OSError):
            return f"it stopped answering. Check for a loose wire: {wires}."
        if self.chip == "ssd1309":
            wires += "; that the module is set to I2C; and that RES goes to DGTJ_PIN_RESET"
        if isinstance(error, RuntimeError):
            return f"nothing is plugged in, or it has no power. Check {wires}."
        if self._bus is None:
            return f"{sda} and {scl} cannot be used for I2C. Check settings.toml."
        try:
            I2CDevice(self._bus, self._address ^ 1)
        except (OSError, ValueError):
            return f"no answer at 0x{self._address:X}. Are SDA and SCL swapped? Check {wires}."
        return f'it answers at another address. Set DGTJ_I2C_ADDRESS = "0x{self._address ^ 1:X}".'


class NoDrawing:
    """Stands in for the module that gives the driver its base class, whose drawing is not used.

    Adafruit's full version costs 0.3 s of start-up and 7 KB of heap.
    """

    MONO_VLSB = 0

    class FrameBuffer:
        def __init__(self, *arguments: object) -> None:
            pass

        def fill(self, colour: int) -> None:
            """The driver asks only to blank its new buffer, which is blank already."""


def load_driver() -> type[SSD1306_I2C]:
    sys.modules["framebuf"] = NoDrawing  # type: ignore[assignment]
    try:
        from adafruit_ssd1306 import SSD1306_I2C
    finally:
        del sys.modules["framebuf"]
    return SSD1306_I2C
