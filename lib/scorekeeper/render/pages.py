"""The pictures of lists, messages and entries."""

from __future__ import annotations

from rules.hints import Callable

from ..players import LONGEST_NAME
from ..views import EntryView, ListView, Message, Phrase, View
from ..words import group_mark
from .canvas import BOLD, CENTRE, DIGITS, LARGE, RIGHT, SMALL, WIDTH, Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .turn import TurnPicture

    Dice = Callable[[], TurnPicture]  # few pages need that code, so it is loaded only when asked for

FIRST_ROW, ROWS = 2, 5  # the pages between a heading and the button line
MIDDLE = WIDTH // 2
COLUMNS = ((0, 66), (70, WIDTH))  # left and right, for ten figures
DIGIT_WIDTH, KEY_WIDTH = 18, 16


def draw_page(canvas: Canvas, dice: Dice, view: View, counted: bool) -> None:
    """`counted` says that the button line tells how far the cursor has come."""
    if isinstance(view, ListView):
        _draw_list(canvas, view, counted)
    elif isinstance(view, Message):
        _draw_message(canvas, dice, view)
    elif isinstance(view, EntryView):
        if view.what == "turn":
            _draw_pad(canvas, dice, view)
        elif view.refusal:
            draw_heading(canvas, view.title)
            canvas.paragraph(view.refusal, FIRST_ROW, ROWS)
        elif view.what == "name":
            _draw_name(canvas, view)
        else:
            _draw_number(canvas, view)


def draw_heading(canvas: Canvas, title: str, corner: str = "", note: Phrase | None = ()) -> None:
    """Under it comes the note or else a rule; with None, nothing."""
    room = WIDTH - 2 - canvas.width(corner)
    if canvas.width(title) > room:  # the title needs the corner's room
        corner, room = "", WIDTH
    title, font = canvas.fit(title, room, (BOLD, SMALL))
    canvas.text(title, 0, 0, font)
    canvas.text(corner, WIDTH, 0, SMALL, RIGHT)
    if note:
        canvas.phrase(note, WIDTH, 0, 1)
    elif note is not None:
        canvas.rule(1)


def _draw_list(canvas: Canvas, view: ListView, counted: bool) -> None:
    rows, cursor = view.rows[: view.stepped], view.cursor
    corner = f"{cursor + 1}/{len(rows)}" if len(rows) > ROWS and not counted else ""
    draw_heading(canvas, view.title, corner, view.note)
    top = max(0, min(cursor - ROWS + 2, len(rows) - ROWS))
    for number, row in enumerate(rows[top : top + ROWS]):
        if top + number == cursor:
            canvas.text("»", 0, FIRST_ROW + number)
        canvas.figure(row.label, row.value, FIRST_ROW + number, 6, top + number == cursor)


def _draw_message(canvas: Canvas, dice: Dice, view: Message) -> None:
    figures, end = view.figures, FIRST_ROW + ROWS
    corner = f"{view.page}/{view.pages}" if view.pages > 1 else ""
    if len(figures) > ROWS + 1:
        draw_heading(canvas, view.title, corner, (view.text,))
        for number, (label, value) in enumerate(figures):
            (left, right), page = COLUMNS[number // ROWS], FIRST_ROW + number % ROWS
            canvas.phrase((label,), right - left - canvas.width(value), left, page)
            canvas.text(value, right, page, SMALL, RIGHT)
        return
    page = min(FIRST_ROW, end - len(figures))
    draw_heading(canvas, view.title, corner, () if page == FIRST_ROW else None)
    if view.faces:
        dice().draw_row(view, page)
        page += 2
    if view.text:
        page += canvas.paragraph(view.text, page, end - page - len(figures))
        page += page + len(figures) < end  # a gap, if there is room
    for row, (label, value) in enumerate(figures):
        canvas.figure(label, value, page + row)


def _draw_pad(canvas: Canvas, dice: Dice, view: EntryView) -> None:
    if view.keys:
        _draw_keypad(canvas, view)
    else:
        dice().draw_head(view, view.score)
        fitting = [way for way in view.made_of if canvas.width(way, BOLD) <= WIDTH]
        made_of, font = canvas.fit((fitting or view.made_of)[0], WIDTH, (BOLD, SMALL))
        canvas.text(made_of, MIDDLE, 4, font, CENTRE)
    canvas.paragraph(view.refusal or "\n".join(view.hints), 5, 2, WIDTH)


def _draw_keypad(canvas: Canvas, view: EntryView) -> None:
    """Each group stands where its key is, so that colour is not the only sign."""
    name, font = canvas.fit(view.names[view.seat], WIDTH, (BOLD, SMALL))
    canvas.text(name, WIDTH, 0, font, RIGHT)
    for row, groups in enumerate(view.keys):
        for column, group in enumerate(groups, int(len(groups) == 1)):
            font = BOLD if group in dict(view.groups) else SMALL
            canvas.text(group_mark(group), KEY_WIDTH * column + KEY_WIDTH // 2, 1 + row, font, CENTRE)
    canvas.text(str(view.score), WIDTH, 1, LARGE, RIGHT)
    total = f"{view.totals[view.seat]}/{view.target}"
    canvas.phrase((view.need or total,), WIDTH - 3 * KEY_WIDTH, WIDTH, 3, RIGHT)
    canvas.phrase(view.made_of, WIDTH - 2 * KEY_WIDTH, WIDTH, 4, RIGHT)


def _draw_name(canvas: Canvas, view: EntryView) -> None:
    caret = "_" if len(view.text) < LONGEST_NAME else ""
    draw_heading(canvas, view.text[-LONGEST_NAME:] + caret, "" if view.text else view.hints[0])
    for row, keys in enumerate(view.keys):
        page, x = FIRST_ROW + row, 4
        if row == view.row and view.column < 0:
            canvas.text("»", 0, page)
        widths = [canvas.width(key) if len(key) > 1 else 6 for key in keys]
        gap = (WIDTH - 4 - sum(widths)) // len(keys) if max(widths) > 6 or len(keys) > 8 else 9
        in_threes = len(keys) == 9  # as they are on a keypad's keys
        for column, key in enumerate(keys):
            marked = (row, column) == (view.row, view.column)
            is_bold = row == view.row and view.column in (-1, column) and not in_threes
            font = BOLD if is_bold and len(key) == 1 else SMALL
            middle = x + (gap + widths[column]) // 2 + (3 - 3 * (column % 3) if in_threes else 0)
            canvas.text(f"[{key}]" if marked else key, middle, page, font, CENTRE)
            x += gap + widths[column]


def _draw_number(canvas: Canvas, view: EntryView) -> None:
    draw_heading(canvas, view.title, note=None)
    left = MIDDLE - DIGIT_WIDTH * (len(view.text) - 1) // 2
    for place, digit in enumerate(view.text):
        canvas.text(digit, left + place * DIGIT_WIDTH, 1, DIGITS, CENTRE)
    canvas.put([b"\x06" * 14], left + view.place * DIGIT_WIDTH - 1, 4, CENTRE)
    canvas.paragraph(view.hints[0], 5, 2, WIDTH)
