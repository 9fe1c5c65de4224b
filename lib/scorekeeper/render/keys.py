"""A light under each of twelve keys: the jail words, the seven dice, STOP and ROLL."""

from rules import GROUPS, RuleSet
from rules.dice import group_of

from ..input.controls import DIE_KEYS, SPARE_KEYS
from ..views import GROUP, View
from ..words import _
from .lights import BREATHING, FULL, GROUP_COLOURS, JAIL_RED, PLACED, WILD_WHITE, Lights

KEYS = ("go", "to", "jail", "die1", "die2", "die3", "die4", "die5", "die6", "stop", "die7", "roll")
RAINBOW = ("red", "orange", "yellow", "green", "utility", "sky", "blue", "purple", "pink")
LOOSE = 64  # a key has only its colour to say which group it is, so it cannot be fainter


class Keys(Lights):
    def show(self, view: View) -> None:
        self._show_buttons()
        for die in self.dice_to_light(view):
            colour = GROUP_COLOURS.get(view.board[die] or group_of(view.faces[die]), WILD_WHITE)
            strength = BREATHING if die in view.offered else FULL if view.board[die] else LOOSE
            self.set(KEYS.index(DIE_KEYS[die]), colour, strength)
        if view.groups or GROUP in view.actions:  # with no dice, each group has a key
            lit = dict(view.groups)
            for key, group in zip(SPARE_KEYS, GROUPS):
                self.set(KEYS.index(key), GROUP_COLOURS[group], FULL if group in lit else LOOSE)
        for word in view.in_jail:
            self.set(KEYS.index(word), JAIL_RED, FULL)

    def _show_buttons(self) -> None:
        self.set(KEYS.index("roll"), GROUP_COLOURS["green"], PLACED // 2)
        self.set(KEYS.index("stop"), JAIL_RED, PLACED // 2)

    def show_win(self, rules: RuleSet, frame: int | None) -> None:
        """A wave of light runs down a rainbow."""
        self._show_buttons()
        for pixel in range(KEYS.index("stop")):
            crest = 0 if frame is None else FULL - 20 * ((frame - 4 * (pixel // 3)) % 21)
            self.set(pixel, GROUP_COLOURS[RAINBOW[pixel]], max(PLACED // 2, crest))

    def show_key_down(self, key: str) -> None:
        if key in KEYS:
            self.set(KEYS.index(key), WILD_WHITE, FULL)

    def name_of(self, pixel: int) -> str:
        key = KEYS[pixel]
        return _("Die {number}").format(number=key[-1]) if key in DIE_KEYS else key.upper()
