"""Starts the chip of a screen on I2C, and says what to check when that fails."""

from __future__ import annotations

import sys

from adafruit_bus_device.i2c_device import I2CDevice

TYPE_CHECKING = False
if TYPE_CHECKING:
    import busio
    from adafruit_ssd1306 import SSD1306_I2C


def connect(bus: busio.I2C, chip: str, address: int) -> I2CDevice:
    if chip == "ssd1306":  # its driver only starts it, since it can send only whole pictures
        return load_driver()(128, 64, bus, addr=address).i2c_device
    return I2CDevice(bus, address)


def advice(
    error: Exception | None, bus: busio.I2C | None, chip: str, address: int, pins: tuple[str, str]
) -> str:
    """`error` is None for a screen that has worked before."""
    sda, scl = pins
    wires = f"SDA to {sda}, SCL to {scl}, 3V3 and ground"
    if error is None or isinstance(error, OSError):
        return f"it stopped answering. Check for a loose wire: {wires}."
    if chip == "ssd1309":
        wires += "; that the module is set to I2C; and that RES goes to DGTJ_PIN_RESET"
    if isinstance(error, RuntimeError):
        return f"nothing is plugged in, or it has no power. Check {wires}."
    if bus is None:
        return f"{sda} and {scl} cannot be used for I2C. Check settings.toml."
    try:
        I2CDevice(bus, address ^ 1)
    except (OSError, ValueError):
        return f"no answer at 0x{address:X}. Are SDA and SCL swapped? Check {wires}."
    return f'it answers at another address. Set DGTJ_I2C_ADDRESS = "0x{address ^ 1:X}".'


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
