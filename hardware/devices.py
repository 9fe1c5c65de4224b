"""Everything that the app is handed."""

import random

import microcontroller

from .buzzer import Buzzer
from .display import Display
from .keyboard import Keyboard
from .keys import Keys, Knob
from .lights import Lights


class Devices:
    def __init__(
        self, display: Display, lights: Lights, keys: Keys, buzzer: Buzzer, knob: Knob | None = None
    ) -> None:
        self.display, self.lights, self.buzzer = display, lights, buzzer
        self.keys, self.knob, self.keyboard = keys, knob, Keyboard()
        self.storage = getattr(microcontroller, "nvm", None)  # not every board has it

    def throw_dice(self) -> list[int]:
        """Which side of each of the ten dice lands up. The board seeds `random` from noise."""
        return [random.randrange(6) for _ in range(10)]
