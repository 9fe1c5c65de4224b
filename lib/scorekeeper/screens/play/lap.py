"""A turn by the short lap: the obvious dice are down, and PLACE shows a few other whole placings."""

from __future__ import annotations

from rules.hints import Iterator
from rules.scoring import Board

from ... import memory
from ...views import MORE, NEXT, PREVIOUS, ROLL, Option, Phrase, TurnView
from ...words import _
from ..screen import CHANGED, Show, Step
from ..turn import TurnScreen, groups_on, progress


class Lap(TurnScreen):
    _found: list[Board] | None = None
    _known = False  # whether `placings` has them all
    _steps_asked = 0  # by presses that came before it had
    _by_hand: Board | None = None

    def begin(self) -> None:
        memory.load("rules.strategy.lap")
        from rules.strategy.lap import first_placing

        self.placings = [first_placing(self.turn, self.need)]
        self._analysis = self.context.advisor.analyse(self.turn, self.need)
        self.context.advisor.think_about_roll(self._find_placings)

    def _find_placings(self) -> Iterator[None]:
        memory.load("rules.strategy.lap")
        from rules.strategy.lap import lap_with

        turn, advice = self._analysis.turn, self._analysis.advice
        assert advice  # its job came first
        self._found = yield from lap_with(advice.board, turn, self.need)

    def enter(self) -> None:
        landing, self.fresh = self.fresh and self.turn.board == self.turn.final, False
        self.arrange(self.placings[0] if landing else self.turn.board)
        self.tick()

    def tick(self) -> Step | None:
        if self._known or self._found is None:
            return None
        self.placings, self._known = self._found, True
        if self._steps_asked:
            self._step(self._steps_asked)
        return CHANGED

    def arrange(self, board: Board) -> None:
        self._steps_asked = 0
        self.put(board)

    def keep_among_placings(self, board: Board) -> None:
        """A placing that was made by hand comes last, in place of any earlier one."""
        if board not in self.placings:
            self.placings = [other for other in self.placings if other != self._by_hand] + [board]
            self._by_hand = board

    def _step(self, by: int) -> None:
        board = self.turn.board
        if not self._known:
            self._steps_asked += by
        elif board in self.placings:
            self.arrange(self.placings[(self.placings.index(board) + by) % len(self.placings)])
        else:
            self.keep_among_placings(board)
            self.arrange(self.placings[0])

    def view(self) -> TurnView:
        board, placings = self.turn.board, self.placings
        view = self.placing_view(self._status())
        view.thinking = not self._known
        # Translators: beside PLACE, in 5 letters: another way to keep dice.
        label = _("other")
        if board in placings[1:]:
            label = f"{placings.index(board) + 1}/{len(placings)}"
        elif self._known and placings == [board]:
            label = ""
        view.actions[ROLL] = self.roll_option(board.count(None))
        view.actions[NEXT] = Option(label, lambda: self._step(1))
        view.actions[PREVIOUS] = Option("", lambda: self._step(-1))
        # Translators: an offer is some dice for one group.
        view.actions[MORE] = Option(_("every offer"), Show("play.offers.Offers"))
        return view

    def _status(self) -> Phrase:
        turn, scheme = self.turn, self.scheme
        groups = groups_on(turn.rules, turn.board, turn.final)
        if self._steps_asked:
            return (_("Thinking..."),)
        if None not in turn.board:
            return _("All placed: only STOP is left"), _("Only STOP is left")
        if groups:
            which, ways = self._telling_dice(), progress(turn.rules, groups, turn.board)
            told = [way + which for way in ways]
            return [_("Keep {dice}").format(dice=told[0])] + told + ways[-1:]
        if turn.board != self.placings[0] or scheme.scanning:
            return (_("Keep no more") if any(turn.final) else _("Keep none"),)
        if self._known and len(self.placings) == 1:
            return _("Nothing worth keeping"), _("Keep none")
        if scheme.touch:
            return (_("Touch the dice to keep"),)
        return (_("Press dice to keep") if scheme.has_knob else _("PLACE picks dice to keep"),)

    def _telling_dice(self) -> str:
        """If another placing would read the same: a die that tells this one from it."""
        board, telling = self.turn.board, []
        for other in self.placings:
            if other != board and all([other.count(group) == board.count(group) for group in board]):
                die = [die for die in range(7) if board[die] and board[die] != other[die]][0]
                if str(die + 1) not in telling:
                    telling.append(str(die + 1))
        # Translators: tells dice apart by their places, such as "2" or "2, 5".
        return " " + _("(die {number})").format(number=", ".join(sorted(telling))) if telling else ""
