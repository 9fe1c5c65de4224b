"""Everything that the app is handed."""

from __future__ import annotations

import random

import microcontroller

from .keyboard import Keyboard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .buzzer import Buzzer
    from .display import Display
    from .keys import Keys, Knob
    from .lights import Lights


class Devices:
    def __init__(
        self, display: Display, lights: Lights, keys: Keys, buzzer: Buzzer, knob: Knob | None = None
    ) -> None:
        self.display = display
        self.lights = lights
        self.keys = keys
        self.knob = knob
        self.keyboard = Keyboard()
        self.buzzer = buzzer
        self.storage = getattr(microcontroller, "nvm", None)  # not every board has it

    def throw_dice(self) -> list[int]:
        """Which side of each of the ten dice lands up. The board seeds `random` from noise."""
        return [random.randrange(6) for _ in range(10)]
