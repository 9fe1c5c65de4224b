"""The MacroPad's sheet: its key labels where the keys are, spares, and each rule set's card."""

from dgtj.faceplate import card, macropad
from dgtj.faceplate.colours import GREY, INK, WHITE, mix
from dgtj.faceplate.layout import Box
from dgtj.faceplate.marks import Block, Label, Mark, disc, placed
from dgtj.lib.scorekeeper.words import _
from dgtj.rules import RULE_SETS
from generate.faceplate import FOLDER
from generate.formats import pdf
from generate.sheets import HAIRLINE, PAPERS, sheet
from generate.svg import svg

GAP = 6.0
WIDTH, HEIGHT = 2 * card.WIDTH + GAP, macropad.HEIGHT + GAP + card.HEIGHT
PALE = mix(WHITE, INK, 0.07)


def files() -> dict[str, bytes]:
    marks = placed(drawings()[0], GAP, GAP)
    made = {f"{FOLDER}/macropad.svg": svg(marks, (WIDTH + 2 * GAP, HEIGHT + 2 * GAP), _title())}
    for paper, size in PAPERS.items():
        made[f"{FOLDER}/macropad-{paper.lower()}.pdf"] = pdf(pages(paper), size, _title())
    return made


def pages(paper: str = "") -> list[list[Mark]]:
    steps = [
        _("Cut out the twelve squares, and fix each to its key with clear tape."),
        _("Cut out the card for your rules, to lie beside the keys."),
    ]
    extent = Box(WIDTH / 2, HEIGHT / 2, WIDTH, HEIGHT)
    return [sheet(_title(), marks, extent, steps, paper) for marks in drawings()]


def _title() -> str:
    return _("MacroPad key labels and cards")


def drawings() -> list[list[Mark]]:
    """Each has room for two cards."""
    spares = [Label(_("Spares"), macropad.BOARD.x, macropad.FIRST_KEY.y - 12, 3.2, GREY), *_labels()]
    made: list[list[Mark]] = []
    for number, rules in enumerate(RULE_SETS.values()):
        left, keys = (card.WIDTH + GAP, spares) if number % 2 else (0, _board())
        made += [] if number % 2 else [[]]
        made[-1] += placed(keys, left + (card.WIDTH - macropad.WIDTH) / 2, 0)
        made[-1] += placed(card.values_card(rules), left, macropad.HEIGHT + GAP)
    return made


def _board() -> list[Mark]:
    screen, knob = macropad.OLED_LIT, macropad.KNOB
    return [
        Block(macropad.BOARD, macropad.CORNER_RADIUS, PALE),
        Block(screen, 0.6, GREY),
        Label(_("screen"), screen.x, screen.y, 3.2, WHITE),
        disc(*knob, macropad.KNOB_DIAMETER, GREY),
        Label(_("knob"), *knob, 3.2, WHITE),
        *_labels(),
    ]


def _labels() -> list[Mark]:
    square = Block(Box(0, 0, macropad.LABEL, macropad.LABEL), 0, WHITE, GREY, HAIRLINE)
    marks: list[Mark] = []
    for name, centre in macropad.KEYS.items():
        marks += placed([square, *macropad.key_label(name)], *centre)
    return marks
