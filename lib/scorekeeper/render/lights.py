"""What the lights show. States differ in strength and motion, so colour is never the only sign.

ring.py and keys.py fill in the `show` methods for the two ways that boards have their lights.
"""

from __future__ import annotations

from ..views import TurnView, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.clock import Clock
    from hardware.lights import Lights as Chain
    from rules import RuleSet


# At full strength, as 0xRRGGBB. They are far enough apart to be told from each other when dim.
GROUP_COLOURS = {
    "purple": 0x8000FF,
    "sky": 0x40A0FF,
    "pink": 0xFF2080,
    "orange": 0xFF5000,
    "red": 0xFF0000,
    "yellow": 0xFFD000,
    "green": 0x00FF00,
    "blue": 0x0000FF,
    "railroad": 0xFFC090,
    "utility": 0x00FF90,
}
JAIL_RED, WILD_WHITE = 0xFF0000, 0xD0E8FF

# Where each space is on a ring. The faceplate is drawn from this too.
PIXELS_PER_SIDE = 8
FIRST_PIXEL = dict(
    purple=0, sky=2, pink=5, orange=8, red=11, utility=14, yellow=16, green=19, blue=22, railroad=24
)
SPARE_PIXEL = 28
JAIL_PIXEL = 29  # GO, then TO and JAIL

# Strengths out of 256.
LOOSE, PLACED, FULL = 22, 96, 256
BREATHING = -1
BREATH_LOW, BREATH_HIGH = 50, 200
BREATH_MS, FRAME_MS = 1400, 35


def dimmed(colour: int, strength: int) -> int:
    """A channel at a time, since a wider product would not fit the board's small integers."""
    red, green = (colour >> 16) * strength >> 8, (colour >> 8 & 255) * strength >> 8
    return red << 16 | green << 8 | (colour & 255) * strength >> 8


class Lights:
    def __init__(self, chain: Chain, clock: Clock) -> None:
        self._chain, self._clock = chain, clock
        self.count = chain.count
        self.clear()

    def show(self, view: View) -> None:
        """Its dice or groups, and the jail."""
        raise NotImplementedError

    def show_win(self, rules: RuleSet, frame: int | None) -> None:
        """A frame of the celebration, or with None what stays after it."""
        raise NotImplementedError

    def show_key_down(self, key: str) -> None:
        """For the wiring test, in case the screen is dark."""
        raise NotImplementedError

    def name_of(self, pixel: int) -> str:
        raise NotImplementedError

    def dice_to_light(self, view: View) -> list[int]:
        """Final dice, then placed, offered and loose ones, which go dark once the turn is over."""
        if isinstance(view, TurnView) and view.result == "jailed":
            return []
        final, placed, offered, loose = [], [], [], []
        for die, face in enumerate(view.faces):
            if view.final[die]:
                final.append(die)
            elif die in view.offered:
                offered.append(die)
            elif view.board[die]:
                placed.append(die)
            elif face and not (isinstance(view, TurnView) and view.result):
                loose.append(die)
        return final + placed + offered + loose

    def count_out(self, number: int) -> None:
        """With no screen, this says whose turn it is."""
        for pixel in range(number):
            self.set(pixel, WILD_WHITE, PLACED)

    def clear(self) -> None:
        self._colours = [0] * self.count
        self._breathing: list[tuple[int, int]] = []  # pixel, colour

    def set(self, pixel: int, colour: int, strength: int) -> None:
        if strength == BREATHING:
            self._breathing.append((pixel, colour))
            strength = BREATH_HIGH
        self._colours[pixel] = dimmed(colour, strength)

    def send(self, level: int) -> None:
        """Show what has been set since `clear`, at a level from 0 to 256."""
        self._level = level
        self._began_at = self._sent_at = self._clock.now()
        self._chain.show(self._colours, level)

    def breathe(self, now: int) -> None:
        """Runs in every idle step, so it allocates nothing."""
        if self._breathing and self._clock.between(now, self._sent_at) >= FRAME_MS:
            swing = abs(2 * (self._clock.between(now, self._began_at) % BREATH_MS) - BREATH_MS)
            strength = BREATH_LOW + (BREATH_HIGH - BREATH_LOW) * swing // BREATH_MS
            for pixel, colour in self._breathing:
                self._colours[pixel] = dimmed(colour, strength)
            self._sent_at = now
            self._chain.show(self._colours, self._level)
