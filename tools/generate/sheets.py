"""What the sheets to print have in common: a title above, and a ruler and the steps below."""

from dgtj.faceplate.colours import GREY, INK
from dgtj.faceplate.layout import Box
from dgtj.faceplate.marks import Block, Label, Mark, placed
from dgtj.lib.scorekeeper.words import _

PAPERS = {"A4": (210.0, 297.0), "Letter": (215.9, 279.4)}
HAIRLINE = 0.15
EITHER_PAPER = (210.0, 279.4)  # it prints at its true size on both
TOP = 31.0  # from the paper's edge to the drawing's


def sheet(
    title: str, drawing: list[Mark], extent: Box, steps: list[str], paper: str = ""
) -> list[Mark]:
    """A page round a drawing that fills `extent`. With no paper named, it suits either."""
    middle, below = PAPERS.get(paper, EITHER_PAPER)[0] / 2, TOP + extent.height
    first = _("Print at 100 % (actual size), not fitted to the page, and check the ruler.")
    numbered = (f"{number}. {step}" for number, step in enumerate([first, *steps], 1))
    return [
        Label(f"{title}, on {paper}" if paper else title, middle, 19, 5),
        *placed(drawing, middle - extent.x, TOP - extent.top),
        *placed(_ruler(), middle - 55, below + 17),
        *(Label(step, middle, below + 31 + 5 * row, 3.2, GREY) for row, step in enumerate(numbered)),
    ]


def line(x: float, y: float, width: float = HAIRLINE, height: float = HAIRLINE) -> Block:
    return Block(Box(x, y, width, height), 0, INK)


def _ruler() -> list[Mark]:
    """Millimetres above the line and inches below it, from the origin."""
    marks: list[Mark] = [line(50.8, 0, width=101.6)]
    for tick in range(101):
        length = 4 if tick % 10 == 0 else 3 if tick % 5 == 0 else 1.8
        marks.append(line(tick, -length / 2, height=length))
        if tick % 10 == 0:
            marks.append(Label(str(tick), tick, -6, 2.6))
    for eighth in range(33):
        x, length = eighth * 25.4 / 8, 4 if eighth % 8 == 0 else 3 if eighth % 4 == 0 else 1.8
        marks.append(line(x, length / 2, height=length))
        if eighth % 8 == 0:
            marks.append(Label(str(eighth // 8), x, 6, 2.6))
    return [*marks, Label("mm", 108, -6, 2.6, GREY), Label(_("inches"), 109.5, 6, 2.6, GREY)]
