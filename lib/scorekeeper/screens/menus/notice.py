"""Things gone wrong, one at a time. They pass by themselves, and the game is not held up."""

from __future__ import annotations

from ...input.actions import BACK, NEXT, ROLL, Option
from ...ui.messages import draw_message
from ..navigation import CHANGED, CLOSE, Show
from ..screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...input.actions import Options
    from ...ui.canvas import Canvas
    from ..navigation import Step
    from ..screen import Services

SHOWN_MS = 6000


class Notice(Screen):
    uses = ("state", "notices", "scheme")

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._messages = self.notices.take_all()
        self._index = 0
        self._shown_at = 0

    def options(self) -> Options:
        more = self._index + 1 < len(self._messages)
        roll = onward = Option("next" if more else "ok", self._next)
        game = self.state.game
        if not (game.turn.faces or game.winners or self.state.setup.mode == "pad"):
            if not (more and self.scheme.one_button):  # one press of ROLL is still the first roll
                roll = Option("ROLL 7", lambda: Show("play.tumble"), "7")
        return {ROLL: roll, NEXT: onward, BACK: Option("close", self.close)}

    def tick(self) -> Step | None:
        return self._next() if self.age - self._shown_at >= SHOWN_MS else None

    def _next(self) -> Step:
        if self._index + 1 == len(self._messages):
            return CLOSE
        self._index, self._shown_at = self._index + 1, self.age
        return CHANGED

    def draw(self, canvas: Canvas) -> None:
        message, count = self._messages[self._index], len(self._messages)
        corner = f"{self._index + 1}/{count}" if count > 1 else ""
        draw_message(canvas, message[0], message[1], corner)
