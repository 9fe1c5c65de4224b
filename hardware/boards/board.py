"""Opens the devices that a profile names. Drivers are imported late, so a lost one is reported."""

from __future__ import annotations

import board
import busio
import microcontroller

from ..clock import Clock
from ..keyboard import report
from .profiles import KEYS, LIGHTS, PROFILES, USUAL, name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from ..devices import Devices
    from ..display import Display
    from ..keys import Keys, Knob
    from ..lights import Lights

    class Wiring(Protocol):
        """The settings that say how the parts are connected."""

        pins: dict[str, str]
        pixel_order: str
        display: str
        i2c_address: int
        upside_down: bool


class Board:
    def __init__(self) -> None:
        profile = self._profile = PROFILES[name_of(board.board_id) or USUAL]
        self.layout = profile.layout
        self.default_pins = {} if profile.is_fixed else profile.pins  # those that settings may move
        self.clock, self.report = Clock(), report
        self._lights: Lights | None = None
        self._keys: Keys | None = None
        self._knob: Knob | None = None

    def open_display(self, settings: Wiring) -> Display:
        from ..display import Display

        if self._profile.is_fixed:
            from ..built_in_screen import BuiltInScreen

            # The stubs describe no board in particular.
            return Display(BuiltInScreen(board.DISPLAY), self.clock, False)  # type: ignore[attr-defined]
        from ..i2c_screen import I2CScreen

        screen = I2CScreen(settings.display, settings.i2c_address, settings.pins, self.find_pin)
        return Display(screen, self.clock, settings.upside_down)

    def open_devices(self, settings: Wiring, display: Display) -> Devices:
        """May be tried again if it raises: a part that has claimed its pins is kept for that."""
        from ..buzzer import Buzzer
        from ..devices import Devices
        from ..keys import Keys, Knob
        from ..lights import Lights

        names = self._profile.pins if self._profile.is_fixed else settings.pins
        pin = {part: self.find_pin(name) for part, name in names.items()}.get
        self._lights = self._lights or Lights(
            pin("pixels"), LIGHTS[self.layout], settings.pixel_order
        )
        self._keys = self._keys or Keys([(key, pin(key)) for key in KEYS[self.layout]])
        knob_a, knob_b = pin("knob_a"), pin("knob_b")
        if knob_a and knob_b:
            self._knob = self._knob or Knob(knob_b, knob_a)  # this way round, clockwise counts up
        buzzer = Buzzer(pin("buzzer"), pin("amplifier"))
        return Devices(display, self._lights, self._keys, buzzer, self._knob)

    def find_pin(self, name: str) -> microcontroller.Pin | None:
        pin = getattr(board, name, None)
        return pin if isinstance(pin, microcontroller.Pin) else None

    def is_i2c_pair(self, sda: str, scl: str) -> bool:
        data, clock = self.find_pin(sda), self.find_pin(scl)
        if data is None or clock is None:
            return False
        try:
            busio.I2C(clock, data).deinit()
        except ValueError:
            return False
        except (OSError, RuntimeError):
            pass  # a pair, with nothing plugged in or a line held low
        return True
