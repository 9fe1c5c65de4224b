"""After a game: how much of each person's result was luck, and how much was choice."""

from __future__ import annotations

from ...state.model import PLACED, ROLLED, STOPPED, Tally
from ...ui.messages import draw_figure, draw_heading, draw_message
from ...ui.words import counted
from ..navigation import REDRAW
from ..pages import Pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.canvas import Canvas
    from ..navigation import Step
    from ..screen import Services

MISTAKES = {
    STOPPED: "stopped too soon",
    ROLLED: "rolled once too often",
    PLACED: "kept the wrong dice",
}


class Review(Pages):
    uses = ("state", "advisor")

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        state = self.state
        self._seats = [seat for seat in range(len(state.names)) if not state.bot_level(seat)]
        self.count = max(1, len(self._seats))
        self._coach_is_working = bool(self.advisor.jobs)

    def tick(self) -> Step | None:
        if self._coach_is_working and not self.advisor.jobs:
            self._coach_is_working = False
            return REDRAW
        return None

    def draw(self, canvas: Canvas) -> None:
        state, tables = self.state, self.advisor.tables
        if not (self._seats and tables):
            draw_message(canvas, "Review", "It needs the odds table, and a person at the table.")
            return
        seat = self._seats[self.page]
        tally = state.tallies.get(seat) or Tally()
        turns = state.turns_of(seat) - tally.turns_before
        points = state.game.totals[seat] - tally.points_before
        par = round(turns * tables.opening)
        draw_heading(canvas, state.names[seat], str(points))
        draw_figure(canvas, "Best play, " + counted(turns, "turn"), str(par), 2)
        draw_figure(canvas, "Luck", f"{points - par + tally.lost:+d}", 3, bold=True)
        draw_figure(canvas, "Choices", str(-tally.lost), 4, bold=True)
        if tally.worst_loss:
            draw_figure(canvas, f"Costliest, in turn {tally.worst_turn}", str(-tally.worst_loss), 5)
            canvas.text(MISTAKES[tally.worst_kind], 6, 6)
        else:
            canvas.text("No costly choice", 0, 5)
