"""A card of what the groups are worth, for a board that has no faceplate."""

from dgtj.faceplate.artwork import group_faces, rules_title
from dgtj.faceplate.colours import GREY, GROUP_INK, INK, WHITE, mix
from dgtj.faceplate.layout import Box
from dgtj.faceplate.marks import Block, Label, Mark, disc
from dgtj.lib.scorekeeper.words import _, group_name
from dgtj.rules import GROUPS, RuleSet

WIDTH, HEIGHT = 84.0, 80.0
MARGIN = 3.0
FIRST_ROW, ROW = 15.4, 5.4
CHIP = 12.0  # the width of a row's band of colour
NAME_X, DICE_X, MATCH_X, SINGLE_X = 26.0, 43.5, 59.0, 73.0


def values_card(rules: RuleSet) -> list[Mark]:
    """In millimetres from the card's top left corner."""
    middle = WIDTH / 2
    headings = [(_("Group"), NAME_X), (_("Dice"), DICE_X), (_("Match"), MATCH_X)]
    no_match = _("No match scores nothing. WILD takes any free space.")
    if any(rules.single.values()):
        headings.append((_("Each die"), SINGLE_X))
        no_match = _("No match: your best group, die by die. WILD takes any free space.")
    marks: list[Mark] = [
        Block(Box(middle, HEIGHT / 2, WIDTH, HEIGHT), 2.5, WHITE, GREY, 0.15),
        Label(f"DON'T GO TO JAIL: {rules_title(rules)}", middle, 5.2, 3.8),
        *(Label(heading, x, 10.6, 2.6, GREY) for heading, x in headings),
        Label(no_match, middle, HEIGHT - 9.6, 2.4, GREY),
        Label(_("GO, TO and JAIL together lose you the turn."), middle, HEIGHT - 6.4, 2.4, GREY),
        Label(
            _("Knob: turn for another placing, press for the menu."), middle, HEIGHT - 3.2, 2.4, GREY
        ),
    ]
    for row, group in enumerate(sorted(GROUPS, key=lambda group: -rules.match[group])):
        marks += _row(rules, group, FIRST_ROW + row * ROW)
    return marks


def _row(rules: RuleSet, group: str, y: float) -> list[Mark]:
    colour, spaces = GROUP_INK[group], rules.spaces[group]
    chip = Box(MARGIN + CHIP / 2, y, CHIP, ROW - 0.5)
    marks: list[Mark] = [
        Block(Box(WIDTH / 2, y, WIDTH - 2 * MARGIN, chip.height), 1, mix(WHITE, colour, 0.1)),
        Block(chip, 1, colour),
        *group_faces(group, chip, colour),
        Label(group_name(group), NAME_X, y, 3.4),
        *(disc(DICE_X + 2.9 * (die - (spaces - 1) / 2), y, 2.2, INK) for die in range(spaces)),
        Label(str(rules.match[group]), MATCH_X, y, 3.8),
    ]
    if rules.single[group]:
        marks.append(Label(str(rules.single[group]), SINGLE_X, y, 3.2, GREY))
    return marks
