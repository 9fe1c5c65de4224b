"""A ring of pixels round the screen, with one for each space of the board."""

from rules import RuleSet
from rules.dice import JAIL_WORDS, group_of

from ..input.controls import BUTTONS
from ..views import GameView, View
from ..words import _, group_name
from .lights import (
    BREATHING,
    FIRST_PIXEL,
    FULL,
    GROUP_COLOURS,
    JAIL_PIXEL,
    JAIL_RED,
    LOOSE,
    PIXELS_PER_SIDE,
    PLACED,
    SPARE_PIXEL,
    WILD_WHITE,
    Lights,
)


class Ring(Lights):
    def show(self, view: View) -> None:
        """Each group fills from its first space."""
        used: dict[str, int] = {}
        for die in self.dice_to_light(view):
            face, spaces = view.faces[die], view.rules.spaces
            group = view.board[die] or group_of(face)
            space = used.get(group, 0)
            if group == "wild" or space == spaces[group]:
                continue  # a loose WILD could go anywhere, so it lights nothing
            used[group] = space + 1
            if not view.board[die]:
                strength = LOOSE
            elif die in view.offered:
                strength = BREATHING
            else:
                strength = FULL if view.board.count(group) == spaces[group] else PLACED
            colour = WILD_WHITE if face == "wild" else GROUP_COLOURS[group]
            self.set(FIRST_PIXEL[group] + space, colour, strength)
        for group, dice in view.groups:
            strength = FULL if isinstance(view, GameView) else PLACED
            for space in range(dice):
                self.set(FIRST_PIXEL[group] + space, GROUP_COLOURS[group], strength)
        for word in view.in_jail:
            self.set(JAIL_PIXEL + JAIL_WORDS.index(word), JAIL_RED, FULL)

    def show_win(self, rules: RuleSet, frame: int | None) -> None:
        """A crest of light goes round the board."""
        for group, first in FIRST_PIXEL.items():
            for pixel in range(first, first + rules.spaces[group]):
                crest = 0 if frame is None else FULL - 30 * ((frame - pixel) % SPARE_PIXEL)
                self.set(pixel, GROUP_COLOURS[group], max(PLACED // 2, crest))

    def show_key_down(self, key: str) -> None:
        """A side for each button."""
        for pixel in range(PIXELS_PER_SIDE):
            self.set(BUTTONS.index(key) * PIXELS_PER_SIDE + pixel, WILD_WHITE, PLACED)

    def name_of(self, pixel: int) -> str:
        if pixel >= JAIL_PIXEL:
            return JAIL_WORDS[pixel - JAIL_PIXEL].upper()
        if pixel == SPARE_PIXEL:
            # Translators: a light that belongs to no group.
            return _("Spare")
        first, group = max([(first, group) for group, first in FIRST_PIXEL.items() if first <= pixel])
        return f"{group_name(group)} {pixel - first + 1}"
