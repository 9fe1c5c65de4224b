"""The names that boards have for their pins, and how a box built on one is wired."""

from __future__ import annotations

from .pins import GPIO, PINS, Pin


def _macropad_pins() -> dict[str, Pin]:
    numbers = {f"KEY{number}": number for number in range(1, 13)}
    numbers.update({"BUTTON": 0, "ENCODER_SWITCH": 0, "LED": 13, "NEOPIXEL": 19})
    numbers.update({"SPEAKER_ENABLE": 14, "SPEAKER": 16, "SDA": 20, "SCL": 21})
    numbers.update({"ROTA": 17, "ENCODER_A": 17, "ROTB": 18, "ENCODER_B": 18})
    numbers.update({"OLED_CS": 22, "OLED_RESET": 23, "OLED_DC": 24})
    numbers.update({"SCK": 26, "MOSI": 27, "MISO": 28})
    return {name: GPIO[number] for name, number in numbers.items()}


def _stand_in_pins(more: list[str]) -> dict[str, Pin]:
    """The pin names of a Feather, a QT Py, an ESP32 board and the like, all together."""
    names = "SDA SCL SDA1 SCL1 TX RX SCK MOSI MISO LED NEOPIXEL BUTTON".split()
    for prefix, count in (("A", 16), ("D", 54), ("IO", 49), ("GPIO", 49)):
        names += [f"{prefix}{number}" for number in range(count)]
    return {name: Pin(number, name) for number, name in enumerate(names + more)}


# The boards whose pins are modelled exactly, so that a slip in a profile shows. It is not a list
# of the boards that can be simulated: any other gets the stand-in's pins.
EXACT_PINS = {"raspberry_pi_pico": PINS, "adafruit_macropad_rp2040": _macropad_pins()}


class Wiring:
    """`pins` gives a pin's name for each part. `own_pins` are names that the board surely has."""

    def __init__(
        self,
        board_id: str = "raspberry_pi_pico",
        pins: dict[str, str] | None = None,
        chip: str = "ssd1306",
        address: int = 0x3C,
        has_own_screen: bool = False,
        own_pins: list[str] | None = None,
    ) -> None:
        self.board_id = board_id
        self.pins = pins or {}
        self.chip = chip
        self.address = address
        self.has_own_screen = has_own_screen
        self.own_pins = own_pins or []
        self.is_exact = board_id in EXACT_PINS
        self.board_pins = EXACT_PINS.get(board_id) or _stand_in_pins(self.own_pins)

    def is_i2c_pair(self, sda: Pin, scl: Pin) -> bool:
        if not self.is_exact:  # its chip is not known, and some take any two pins
            return sda is not scl
        same_bus = sda.number // 2 % 2 == scl.number // 2 % 2
        return sda.number % 2 == 0 and scl.number % 2 == 1 and same_bus
