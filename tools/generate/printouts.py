"""One PDF for each language, with the quick start and every sheet; and the manual's quick start."""

import textwrap

from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import stringWidth

from dgtj.faceplate import layout
from dgtj.faceplate.colours import GREY, INK, JAIL_INK, Colour
from dgtj.faceplate.marks import Label, Mark
from dgtj.lib.scorekeeper.words import _
from generate import catalogues, faceplate, key_labels
from generate.formats import FONT, pdf
from generate.sheets import EITHER_PAPER

MARGIN, TYPE_SIZE, LINE = 24.0, 4.2, 6.0


def files() -> dict[str, bytes]:
    made = {"docs/quick-start.md": _markdown()}
    for code in ["en", *catalogues.read_all()]:
        with catalogues.speaking(code):
            pages = [quick_start(), *key_labels.pages()]
            pages += [page for plate in layout.PLATES for page in faceplate.pages(plate)]
            made[f"{faceplate.FOLDER}/{code}.pdf"] = pdf(pages, EITHER_PAPER, "Don't Go to Jail")
    return made


def _title() -> str:
    return "Don't Go to Jail: " + _("quick start")


def _sections() -> dict[str, str]:
    return {
        _("Plug it in"): _(
            "Your last game is still there. In a new one, tap PLACE for the number of players, or "
            "hold it for names. On a MacroPad, PLACE is the knob."
        ),
        _("The aim"): _(
            "Fill a colour with dice to score its value. A star is WILD and fits any colour. When "
            "someone reaches the target, finish the round; the highest total wins."
        ),
        _("Your turn"): _(
            "Press ROLL. White dice are kept, and any match is white already. Press PLACE to see "
            "other ways, or touch a die if your device lets you. Then press ROLL to throw the rest, "
            "or STOP to bank the big number."
        ),
        _("The risk"): _(
            "Three more dice say GO, TO and JAIL. Each one that shows stays red. Get all three, and "
            "your turn scores nothing. The chance of that on your next roll is 1 in 27 with no red "
            "light, 1 in 9 with one, and 1 in 3 with two."
        ),
        _("Only one button?"): _("The box picks the dice. Tap to roll, and hold to stop."),
        _("The menu"): _(
            "Between turns, press STOP, or with one button hold it. The menu has a new game, "
            "computer players, help and the score sheet. If you stopped by mistake, choose Undo "
            "before anyone rolls. To change the language, choose the row with codes such as DE ES FR."
        ),
        _("Lost?"): _(
            "The bottom line of the screen always says what the buttons do. If the box has gone "
            "dark, press any button."
        ),
    }


def quick_start() -> list[Mark]:
    def from_the_left(text: str, size: float, colour: Colour) -> Label:
        return Label(text, MARGIN + stringWidth(text, FONT, size) / 2, y, size, colour)

    y = MARGIN + 4
    marks: list[Mark] = [from_the_left(_title(), 8, JAIL_INK)]
    for heading, text in _sections().items():
        y += 2.2 * LINE
        marks.append(from_the_left(heading, 5.2, INK))
        y += 1
        for line in simpleSplit(text, FONT, TYPE_SIZE, EITHER_PAPER[0] - 2 * MARGIN):
            y += LINE
            marks.append(from_the_left(line, TYPE_SIZE, GREY))
    return marks


def _markdown() -> bytes:
    parts = [f"# {_title()}"]
    for heading, text in _sections().items():
        parts += [f"## {heading}", textwrap.fill(text, 110)]
    parts.append("[Languages](languages.md) has this page ready to print.")
    return "\n\n".join(parts).encode() + b"\n"
