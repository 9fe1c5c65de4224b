"""A turn with ROLL alone: the device places the dice, a tap rolls again and a hold stops."""

from ... import memory
from ...views import HINT, PICK, ROLL, Option, Phrase, TurnView
from ...words import _
from ..screen import CHANGED, Open, Step
from ..turn import TurnScreen, groups_on, progress

LOOK_MS = 700


class Quick(TurnScreen):
    _placed_at: int | None = None

    def begin(self) -> None:
        self._analysis = self.context.advisor.analyse(self.turn, self.need)

    def enter(self) -> None:
        self._queue_roll(False)
        self.tick()

    def _queue_roll(self, queued: bool) -> None:
        """A tap made while it thinks waits until the placing has been seen, and for any hold."""
        self._roll_queued = self.waits_for_holds = queued

    def tick(self) -> Step | None:
        advice = self._analysis.advice
        if self._placed_at is None:
            if advice:
                self._placed_at = self.age
                if self.turn.board == self.turn.final:  # an undo brings back the dice as kept
                    self.put(advice.board)
                return CHANGED
        elif self._roll_queued and self.age - self._placed_at >= LOOK_MS:
            self._queue_roll(False)
            return self.roll() or CHANGED
        return None

    def view(self) -> TurnView:
        view = self.placing_view(self._status())
        view.buttons, view.thinking = "quick turn", self._placed_at is None
        if HINT not in view.actions:
            view.actions[HINT] = Option(_("values"), Open("menus.help.Values"))
        view.actions[HINT].short = ""
        view.actions[ROLL] = self.roll_option(self.turn.board.count(None))
        if view.thinking:
            view.actions[ROLL] = Option("ROLL", lambda: self._queue_roll(True), "...")
            view.warning = ()
            del view.actions[PICK]
        return view

    def _status(self) -> Phrase:
        turn, advice = self.turn, self._analysis.advice
        if self._roll_queued:
            return (_("Rolling on..."),)
        if self._placed_at is None or advice is None:
            return (_("Thinking..."),)
        coached = self.context.moves.coach and not self.scheme.touch  # a phone has a Hint button
        if coached and advice.rolling is not None and turn.board == advice.board:
            memory.load("scorekeeper.screens.menus.hint")
            from ..menus.hint import in_one_line

            return in_one_line(self.state.game, advice)
        if any(turn.board):
            return progress(turn.rules, groups_on(turn.rules, turn.board), turn.board)
        return _("Nothing worth keeping"), _("Keep none")
