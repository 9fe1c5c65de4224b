"""What is printed on the faceplate. The paper sheets and the window both draw these marks."""

from dgtj.faceplate import icons
from dgtj.faceplate.colours import (
    GREY,
    GROUP_INK,
    INK,
    JAIL_INK,
    WHITE,
    Colour,
    legible_on,
    mix,
)
from dgtj.faceplate.layout import BUTTON_BEZEL, PITCH, SLOT_WIDTH, STANDARD, Box, Plate, pixel_place
from dgtj.faceplate.marks import Block, Label, Mark, disc, placed
from dgtj.faceplate.screens import screens_on
from dgtj.lib.scorekeeper.render.lights import FIRST_PIXEL, JAIL_PIXEL
from dgtj.lib.scorekeeper.words import _, group_mark, group_name, pgettext
from dgtj.rules import GROUPS, RuleSet
from dgtj.rules.dice import JAIL_WORDS

# Each group has a card, outside its pixels, with a band of colour on the edge next to them.
CARD_START = SLOT_WIDTH / 2 + 0.9  # from the pixels
CARD_DEPTH = 20.8
CARD_GAP = 0.7
BAND_DEPTH = 5.4
CORNER_INSET = 18.0  # from the square's edges to each corner's reminder


def artwork(rules: RuleSet, plate: Plate = STANDARD) -> list[Mark]:
    marks = _title(plate, rules) + _jail_card(plate) + _reminders(plate, rules) + _button_names(plate)
    for group in GROUPS:
        marks += _group_card(plate, rules, group)
    return marks


def _beside(plate: Plate, first: int, count: int, start: float, depth: float) -> Box:
    """The part of a card that lies from `start` to `start + depth` outwards."""
    side, along = pixel_place(first + (count - 1) / 2)
    out = plate.reach + CARD_START + start + depth / 2
    return plate.box_on(side, along, out, count * PITCH - CARD_GAP, depth)


def _card(
    plate: Plate, first: int, count: int, colour: Colour, name: str, value: int, note: str
) -> list[Mark]:
    x, y, _width, height = _beside(plate, first, count, BAND_DEPTH, CARD_DEPTH - BAND_DEPTH)
    step = min(4.4, height * 0.34)
    if not note:
        y += step / 2 - 0.2
    marks: list[Mark] = [
        Block(_beside(plate, first, count, 0, CARD_DEPTH), 1.2, mix(WHITE, colour, 0.07), colour),
        Block(_beside(plate, first, count, 0, BAND_DEPTH), 1.2, colour),
        Label(name, x, y - step, 2.9),
        Label(str(value), x, y + 0.1, 4.2),
    ]
    return [*marks, Label(note, x, y + step, 2.3, GREY)] if note else marks


def _group_card(plate: Plate, rules: RuleSet, group: str) -> list[Mark]:
    first, count, colour = FIRST_PIXEL[group], rules.spaces[group], GROUP_INK[group]
    note = _("{points} each").format(points=rules.single[group]) if rules.single[group] else ""
    return [
        *_card(plate, first, count, colour, group_name(group), rules.match[group], note),
        *group_faces(group, _beside(plate, first, count, 0, BAND_DEPTH), colour),
    ]


def group_faces(group: str, band: Box, ground: Colour) -> list[Mark]:
    """The group's dice as the screen shows them."""
    colour = legible_on(ground)
    if group == "railroad":
        return placed(icons.engine(colour, ground), band.x, band.y, 0.95)
    if group == "utility":
        across, down = (2.7, 0.0) if band.width > band.height else (0.0, 2.7)
        return [
            *placed(icons.bulb(colour), band.x - across, band.y - down),
            *placed(icons.faucet(colour), band.x + across, band.y + down),
        ]
    return [Label(group_mark(group), band.x, band.y, 3.4, colour)]


def _jail_card(plate: Plate) -> list[Mark]:
    marks = _card(plate, JAIL_PIXEL, len(JAIL_WORDS), JAIL_INK, _("Jail"), 0, _("with all 3"))
    x = _beside(plate, JAIL_PIXEL, len(JAIL_WORDS), 0, BAND_DEPTH).x
    # The words read upwards, as the chain runs, each nudged from its pixel to even out the gaps.
    for word, pixel, nudge in zip(JAIL_WORDS, plate.pixels[JAIL_PIXEL:], (-0.2, 0.75, 1.0)):
        marks.append(Label(word.upper(), x, pixel.y + nudge, 2.6, WHITE, upwards=True))
    return marks


def _title(plate: Plate, rules: RuleSet) -> list[Mark]:
    window = screens_on(plate)[-1].window
    x = window.x
    ending = _("Reach the target, finish the round,\nand the highest total wins")
    if not rules.last_round:
        ending = _("The first to reach the target\nwins at once")
    return [
        Label("DON'T GO", x, window.top - 12.4, 6.4),
        Label("TO JAIL", x, window.top - 5.4, 7.9, JAIL_INK),
        Label(rules_title(rules), x, window.bottom + 5.6, 3.6),
        *_lines(ending, x, window.bottom + 10.2),
    ]


def rules_title(rules: RuleSet) -> str:
    return _("{rules} rules").format(rules=pgettext("rules", rules.name)).upper()


def gloss(button: str, x: float, y: float, size: float, colour: Colour = GREY) -> list[Mark]:
    """A button's name is the same in every language, so its meaning stands under it."""
    # Translators: a verb, printed small under the button's name.
    roll, place, stop = (
        pgettext("gloss", "roll"),
        pgettext("gloss", "place"),
        pgettext("gloss", "stop"),
    )
    meaning = {"roll": roll, "place": place, "stop": stop}[button]
    return [] if meaning == button else [Label(meaning, x, y, size, colour)]


def _lines(text: str, x: float, y: float) -> list[Mark]:
    return [Label(line, x, y + 3.5 * row, 2.6, GREY) for row, line in enumerate(text.split("\n"))]


def _spaces(filled: int) -> list[Mark]:
    return [disc(3.3 * (n - 1), 0, 2.7, INK if n < filled else WHITE, INK) for n in range(3)]


def _reminders(plate: Plate, rules: RuleSet) -> list[Mark]:
    # Translators: the faceplate's corners have two lines of 18 letters.
    no_match = _("Stopping then\nscores nothing")
    if any(rules.single.values()):
        no_match = _("Score your best\ngroup, die by die")
    corners = (
        (-1, -1, icons.bars(INK, WHITE), _("Jail"), _("GO, TO and JAIL\nlose you the turn")),
        (1, -1, _spaces(3), _("Match"), _("Each full group\nscores its value")),
        (1, 1, _spaces(2), _("No match"), no_match),
        (-1, 1, icons.star(INK), pgettext("face", "Wild"), _("Takes any\nfree space")),
    )
    marks: list[Mark] = []
    out = plate.width / 2 - CORNER_INSET
    for across, down, icon, heading, lines in corners:
        x, y = plate.centre.x + across * out, plate.centre.y + down * out
        marks += [
            *placed(icon, x, y - 6, 1.35),
            Label(heading.upper(), x, y, 3.4),
            *_lines(lines, x, y + 4.2),
        ]
    return marks


def _button_names(plate: Plate) -> list[Mark]:
    below = BUTTON_BEZEL / 2 + 4.2
    marks: list[Mark] = []
    for name, (x, y) in plate.buttons.items():
        meaning = gloss(name, x, y + below + 1.8, 2.3)
        marks += [Label(name.upper(), x, y + below - (1.2 if meaning else 0), 4.4), *meaning]
    return marks
