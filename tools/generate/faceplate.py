"""Each size of faceplate: a PDF for each paper with a page for each rule set, and bare SVGs."""

from dgtj.faceplate import layout
from dgtj.faceplate.artwork import artwork
from dgtj.faceplate.colours import BUTTON_COLOURS, GREY, INK, WHITE
from dgtj.faceplate.layout import Box, Plate
from dgtj.faceplate.marks import Block, Label, Mark, disc
from dgtj.faceplate.screens import screens_on
from dgtj.lib.scorekeeper.words import _, pgettext
from dgtj.rules import RULE_SETS, RuleSet
from generate.formats import pdf
from generate.sheets import HAIRLINE, PAPERS, line, sheet
from generate.svg import svg

FOLDER = "docs/build/print"


def files() -> dict[str, bytes]:
    made = {}
    for plate in layout.PLATES:
        stem = f"{FOLDER}/faceplate-{plate.name}"
        for rules in RULE_SETS.values():
            picture = svg(faceplate(plate, rules), (plate.width, plate.height), _title(plate, rules))
            made[f"{stem}-{rules.name}.svg"] = picture
        for paper, size in PAPERS.items():
            title = f"{plate.name.title()} faceplate"
            made[f"{stem}-{paper.lower()}.pdf"] = pdf(pages(plate, paper), size, title)
    return made


def pages(plate: Plate, paper: str = "") -> list[list[Mark]]:
    steps = [
        _("Cut out the eight openings marked CUT, then cut round the outline."),
        _("Stick the faceplate to the top of the box before you fit the buttons."),
    ]
    return [
        sheet(
            _title(plate, rules),
            faceplate(plate, rules) + _cut_marks(plate),
            plate.outline,
            steps,
            paper,
        )
        for rules in RULE_SETS.values()
    ]


def _title(plate: Plate, rules: RuleSet) -> str:
    title = _("Large faceplate for the {rules} rules")
    if plate is layout.STANDARD:
        title = _("Standard faceplate for the {rules} rules")
    return title.format(rules=pgettext("rules", rules.name))


def faceplate(plate: Plate, rules: RuleSet) -> list[Mark]:
    outline = Block(plate.outline, layout.CORNER_RADIUS, WHITE, GREY, HAIRLINE)
    return [outline, *artwork(rules, plate), *_rings(plate), *_openings(plate), *_windows(plate)]


def _rings(plate: Plate) -> list[Mark]:
    """They show just outside the bezels, and say which colour of button goes where."""
    across = layout.BUTTON_BEZEL + 2
    return [disc(*centre, across, BUTTON_COLOURS[name]) for name, centre in plate.buttons.items()]


def _opening(box: Box, radius: float = 0) -> Block:
    return Block(box, radius, WHITE, INK, HAIRLINE)


def _openings(plate: Plate) -> list[Mark]:
    across = layout.BUTTON_DIAMETER
    holes = [_opening(slot) for slot in plate.slots]
    holes += [_opening(Box(*centre, across, across), across / 2) for centre in plate.buttons.values()]
    boxes = [hole.box for hole in holes]
    return [
        *holes,
        *(Label(_("CUT"), x, y, 2.6, GREY, height > width) for x, y, width, height in boxes),
    ]


def _windows(plate: Plate) -> list[Mark]:
    """The outline for each screen that the plate takes, one inside another."""
    screens = screens_on(plate)
    x, y = plate.centre
    marks: list[Mark] = [_opening(screen.window) for screen in reversed(screens)]
    notes = [_("{size}-inch screen").format(size=screen.inches) for screen in screens]
    if len(screens) > 1:
        notes = [
            _("inner line: {size}-inch").format(size=screens[0].inches),
            _("outer line: {size}-inch").format(size=screens[1].inches),
        ]
    marks.append(Label(_("CUT"), x, y - 3, 2.6, GREY))
    return marks + [Label(note, x, y + 0.6 + 3 * row, 2.2, GREY) for row, note in enumerate(notes)]


def _cut_marks(plate: Plate) -> list[Mark]:
    marks: list[Mark] = []
    for x, across in ((0, -5), (plate.width, 5)):
        for y, down in ((0, -5), (plate.height, 5)):
            marks += [line(x + across, y, width=6), line(x, y + down, height=6)]
    return marks
