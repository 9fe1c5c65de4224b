"""The first screen of a new game: the aim and the danger, and who plays."""

from __future__ import annotations

from ...input.actions import MORE, NEXT, PREVIOUS, ROLL, Option
from ...players import recounted
from ...ui.canvas import CENTRE, WIDTH
from ...ui.words import counted
from ..navigation import Open, Show
from .ready import Ready

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...input.actions import Options
    from ...ui.canvas import Canvas
    from ..navigation import Step
    from ..screen import Services


class Welcome(Ready):
    def __init__(self, services: Services, left_out: list[str] | None = None) -> None:
        """`left_out` has names to bring back as the number of players goes round."""
        super().__init__(services)
        self._left_out = left_out or []

    def options(self) -> Options:
        options = super().options()
        options[NEXT] = Option("+player", lambda: self._resize(1))
        options[PREVIOUS] = Option("", lambda: self._resize(-1))
        if self.state.setup.mode == "pad":
            options[ROLL].short = "go"
        if self.scheme.direct:
            options[MORE] = Option("names", lambda: Open("setup.who_plays"))
        return options

    def _resize(self, by: int) -> Step:
        setup = self.state.setup.copy()
        setup.players, left_out = recounted(setup.players, self._left_out, by)
        setup.first = 0
        self.state.new_game(setup)
        return Show("play.welcome", left_out)

    def draw(self, canvas: Canvas) -> None:
        scheme, names = self.scheme, self.state.names
        self.draw_head(canvas, counted(len(names), "player"), 1)
        first = self.state.game.player
        others = names[first + 1 :] + names[:first]
        if others:
            ways = ("then " + ", ".join(others), f"then {len(others)} more")
            canvas.phrase(ways, WIDTH, 0, 2)
        canvas.rule(3)
        lines = ["Match dice to score. STOP", "before you roll GO TO JAIL."]
        if self.state.setup.mode == "pad":
            lines = ["Roll your own dice, and", "this keeps the score."]
        if scheme.scanning:
            lines.append("Press when your choice shows")
        elif scheme.direct and not scheme.one_button:
            lines.append(f"Hold {scheme.place_name} for names")
        for row, line in enumerate(lines):
            canvas.text(line, WIDTH // 2, 4 + row, align=CENTRE)
