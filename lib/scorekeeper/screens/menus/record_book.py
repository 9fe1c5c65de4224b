"""The records, and the one way to clear them."""

from __future__ import annotations

from ...input.actions import CHOOSE, Option
from ...state.record_book import record_book
from ...ui.messages import FIRST_ROW, ROWS, draw_figure, draw_heading, draw_message
from ..navigation import CLOSE, Open
from ..pages import Pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...input.actions import Options
    from ...ui.canvas import Canvas
    from ..navigation import Step
    from ..screen import Services


class Table:
    def __init__(self, title: str, rows: list[tuple[str, str]]) -> None:
        self.title, self.rows = title, rows


class RecordBook(Pages):
    uses = ("state", "scheme")

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        records = record_book(self.state, not self.scheme.direct)
        self._tables = []
        if records.best_turn:
            best = records.best_turn
            self._tables.append(Table("Best turn", [(best[1], str(best[0]))]))
        wins = [(win[2], str(win[0])) for win in records.wins if win[0]]
        self._tables += [Table("Wins", wins[at : at + ROWS]) for at in range(0, len(wins), ROWS)]
        for solo in records.solos:
            rows = [(solo[3], str(solo[2])), (f"to {solo[1]}, {solo[0]} rules", "")]
            self._tables.append(Table("Fewest turns alone", rows))
        self.count = len(self._tables) + 1

    def options(self) -> Options:
        options = super().options()
        if self._tables and self.page == len(self._tables):
            options[CHOOSE] = Option("clear", self._ask)
        return options

    def _ask(self) -> Step:
        text = "Best turn, wins, fewest turns and the names of past players will be gone for good."
        return Open("menus.confirm", "Clear the records?", text, self._clear)

    def _clear(self) -> Step:
        self.state.clear_records()
        self._tables, self.page, self.count = [], 0, 1
        return CLOSE

    def draw(self, canvas: Canvas) -> None:
        if self.page == len(self._tables):
            text = "That is all of them." if self._tables else "None yet."
            text += " A turn or a win counts once it can no longer be undone."
            draw_message(canvas, "Records", text, self.corner())
            return
        table = self._tables[self.page]
        draw_heading(canvas, table.title, self.corner())
        for row, (name, figure) in enumerate(table.rows):
            draw_figure(canvas, name, figure, FIRST_ROW + row, bold=len(name) < 14)
