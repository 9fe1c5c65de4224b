"""The pictures of the scores: before the first roll, between turns, and at the end."""

from ..views import ScoresView
from ..words import _, ngettext
from .canvas import BOLD, CENTRE, ICON, LARGE, PICTURE, RIGHT, SMALL, WIDTH, Canvas

SPARK, TWINKLE, TROPHY = 6, 7, 0  # two codes of ICON, and one of PICTURE
PAGES = 7  # above the button line
SPARKS = ((0, 0), (40, 2), (3, 1), (37, 0), (1, 2), (39, 1))  # x and page
BESIDE_TROPHY, TROPHY_ROOM = 88, 80


def draw_scores(canvas: Canvas, view: ScoresView, beat: int) -> None:
    if view.winners:
        _draw_winner(canvas, view, beat)
    elif view.started:
        _draw_between_turns(canvas, view)
    else:
        _draw_welcome(canvas, view)


def _draw_head(canvas: Canvas, view: ScoresView, last_page: int) -> None:
    name, note, font = view.names[view.seat], view.need or view.note, BOLD if view.need else SMALL
    # Translators: beside a name, in about 12 letters.
    target = _("Last turn!") if view.need else _("Target {points}").format(points=view.target)
    room = WIDTH - 2 - max(canvas.width(target), canvas.width(note, font))
    if last_page and len(name) < 10 and canvas.width(name, LARGE) <= room:
        canvas.text(name, 0, 0, LARGE)
        canvas.text(note, WIDTH, 0, font, RIGHT)
        canvas.text(target, WIDTH, 1, SMALL, RIGHT)
        return
    canvas.figure(note, target, last_page, bold=font is BOLD)
    if last_page:
        canvas.figure(name, "", 0, bold=True)


def _draw_welcome(canvas: Canvas, view: ScoresView) -> None:
    _draw_head(canvas, view, 1)
    others = [view.names[seat] for seat in view.order[1:]]
    if others:
        # Translators: who plays after the first player.
        then = _("then {names}").format(names=", ".join(others))
        more = ngettext("then {count} more", "then {count} more", len(others))
        canvas.phrase((then, more.format(count=len(others))), WIDTH, 0, 2)
    canvas.rule(3)
    canvas.paragraph(view.text, 4, 2, WIDTH)
    if view.remarks:
        canvas.phrase(view.remarks[0], WIDTH, WIDTH // 2, 6, CENTRE)


def _draw_between_turns(canvas: Canvas, view: ScoresView) -> None:
    """The head gives way, a line at a time, to the totals of five players and of six."""
    page = min(2, PAGES - 1 - len(view.names))
    if page or not view.last_turn:
        _draw_head(canvas, view, max(0, page - 1))
    if view.last_turn:
        start = canvas.text(view.need, 0, 0, BOLD) + 2 if view.need and not page else 0
        canvas.phrase(view.last_turn, WIDTH - start, WIDTH, page, RIGHT)
    elif page:
        canvas.rule(page)
    digits = max(30, canvas.width(str(max(view.totals)), BOLD))
    bar_left = 10 + max([canvas.width(name) + len(name) for name in view.names])
    for seat in view.order:
        page += 1
        if seat == view.seat:
            canvas.text("»", 0, page)
        canvas.figure(view.names[seat], str(view.totals[seat]), page, 6, seat == view.seat)
        if 124 - bar_left - digits > 16:
            canvas.bar(bar_left, page, 124 - bar_left - digits, view.totals[seat], view.target)
    for row, remark in enumerate(view.remarks):
        canvas.phrase(remark, WIDTH, WIDTH // 2, PAGES - len(view.remarks) + row, CENTRE)


def _draw_winner(canvas: Canvas, view: ScoresView, beat: int) -> None:
    canvas.icons(PICTURE, [TROPHY], 11, 0)
    for spark in range(3):
        x, page = SPARKS[(beat + 2 * spark) % len(SPARKS)]
        canvas.icons(ICON, [TWINKLE if (beat + spark) % 2 else SPARK], x, page)
    name = view.names[view.winners[0]]
    if len(view.winners) > 1:
        name, below = _("A TIE!"), view.text
    elif canvas.width(name) <= TROPHY_ROOM:
        # Translators: under the winner's name, in about 14 letters.
        below = view.note or _("WINS!")
    else:  # too long to stand beside the trophy, but it heads the list below
        name, below = _("WINNER"), view.note
    canvas.headline(name, 0, BESIDE_TROPHY, TROPHY_ROOM)
    below, font = canvas.fit(below, TROPHY_ROOM, (BOLD, SMALL))
    canvas.text(below, BESIDE_TROPHY, 2, font, CENTRE)
    rows = min(len(view.order), PAGES - 3 - len(view.remarks))
    page = 3 if rows + len(view.remarks) == PAGES - 3 else 4
    for seat in view.order[:rows]:
        total = view.totals[seat]
        canvas.text(str(1 + len([other for other in view.totals if other > total])), 0, page)
        canvas.figure(view.names[seat], str(total), page, 8, seat in view.winners)
        page += 1
    for row, remark in enumerate(view.remarks):
        canvas.phrase(remark, WIDTH, WIDTH // 2, page + row, CENTRE)
