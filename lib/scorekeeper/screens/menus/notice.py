"""Things gone wrong, one at a time. They pass by themselves, and the game is not held up."""

from ...views import BACK, NEXT, ROLL, Message, Option
from ...words import _
from ..screen import CHANGED, CLOSE, Resume, Screen, Step

SHOWN_MS = 6000


class Notice(Screen):
    _index = _shown_at = 0

    def begin(self) -> None:
        self._messages = self.context.notices.take_all()

    def tick(self) -> Step | None:
        return self._next() if self.age - self._shown_at >= SHOWN_MS else None

    def _next(self) -> Step:
        if self._index + 1 == len(self._messages):
            return CLOSE
        self._index, self._shown_at = self._index + 1, self.age
        return CHANGED

    def view(self) -> Message:
        view, game = Message(*self._messages[self._index]), self.state.game
        view.buttons, view.page, view.pages = "between turns", self._index + 1, len(self._messages)
        more = view.page < view.pages
        roll = onward = Option(_("next") if more else _("ok"), self._next)
        if not (game.turn.faces or game.winners or self.state.setup.mode == "pad"):
            if not (more and self.scheme.one_button):  # one press of ROLL is still the first roll
                roll = Option("ROLL 7", lambda: Resume(ROLL), "7")
        view.actions = {ROLL: roll, NEXT: onward, BACK: Option(_("close"), self.close)}
        return view
