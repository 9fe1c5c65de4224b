"""A computer player's turn, a group at a time, so that the table can follow it."""

from __future__ import annotations

from rules.hints import Iterator
from rules.scoring import Board

from ...views import NEXT, Option, Phrase, TurnView
from ...words import _, ngettext
from ..screen import CHANGED, Step
from ..turn import TurnScreen, progress

STEP_MS, CHOICE_MS, HURRIED_MS = 700, 1000, 250


class Bot(TurnScreen):
    waits_for_holds = True
    _board: Board | None = None  # what it has decided on
    _group = ""  # the one that it has just placed
    _rolls = _all_shown = _hurried = False

    def begin(self) -> None:
        self.context.advisor.think_about_roll(self._think)

    def _think(self) -> Iterator[None]:
        game = self.state.game
        level = self.state.bot_level(game.player)
        if level and game.turn is self.turn:
            code = ["rules.reach", "rules.strategy.advice", "rules.strategy.bots"]
            code += ["rules.strategy.hard"] if level == "hard" else []
            tables = self.context.advisor.tables(*code)
            from rules.strategy.bots import decide

            board, self._rolls = yield from decide(level, game, tables)
            self._board = board if self._rolls else self.turn.best

    def enter(self) -> None:
        if self.turn.board != self.turn.final and not (self._group or self._all_shown):
            self.put(self.turn.final)  # it has taken over from a person, and places afresh
        self._next_at = STEP_MS

    def tick(self) -> Step | None:
        if self._board is None or self.age < self._next_at:
            return None
        if self._all_shown:
            return self.roll() if self._rolls else self.stop()
        self._show_more(self._board)
        return CHANGED

    def _show_more(self, board: Board) -> None:
        placed = self.turn.board
        groups = [group for die, group in enumerate(board) if group and group != placed[die]]
        if groups and not self._hurried:
            group = self._group = groups[0]
            self.put(tuple([group if board[die] == group else placed[die] for die in range(7)]))
            self._next_at = self.age + STEP_MS
        else:
            self.put(board)
            self._all_shown = True
            self._next_at = self.age + (HURRIED_MS if self._hurried else CHOICE_MS)

    def _hurry(self) -> None:
        self._hurried, self._next_at = True, self.age

    def view(self) -> TurnView:
        view = self.turn_view(self._status())
        view.buttons, view.actions[NEXT] = "bot turn", Option(_("faster"), self._hurry, hurries=True)
        return view

    def _status(self) -> Phrase:
        turn = self.turn
        if self._all_shown and self._rolls:
            dice = turn.board.count(None)
            # Translators: a computer player throws so many dice.
            return (ngettext("Rolls {count} again", "Rolls {count} again", dice).format(count=dice),)
        if self._all_shown:
            return (_("Stops with {points}").format(points=turn.bank),)
        if self._group:
            ways = progress(turn.rules, [self._group], turn.board)
            # Translators: {dice} is such as "Green 2/3".
            return [_("Keeps {dice}").format(dice=ways[0])] + ways
        return (_("Thinking..."),)
