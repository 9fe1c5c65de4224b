"""A computer player's turn, a group at a time, so that the table can follow it."""

from __future__ import annotations

from rules.strategy.bots import decide

from ...input.actions import BOT_TURN, MENU, NEXT, Option
from ...ui.turn_words import progress
from ..navigation import CHANGED
from .turn_screen import TurnScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from rules import Game
    from rules.scoring import Board

    from ...input.actions import Options
    from ..navigation import Step
    from ..screen import Services

STEP_MS, CHOICE_MS, HURRIED_MS = 700, 1000, 250


class Bot(TurnScreen):
    uses = TurnScreen.uses + ("advisor",)
    kind = BOT_TURN
    waits_for_holds = True

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.view.status = ("Thinking...",)
        self._board: Board | None = None  # what it has decided on
        self._rolls = self._all_shown = self._hurried = False
        game = self.state.game
        self.advisor.think_about_roll(lambda: self._think(game))

    def _think(self, game: Game) -> Iterator[None]:
        if self.state.game is game:
            level = self.state.bot_level(self.player)
            board, self._rolls = yield from decide(level, game, self.advisor.tables)
            self._board = board if self._rolls else self.turn.best

    def enter(self) -> None:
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
            group = groups[0]
            self.put(tuple([group if board[die] == group else placed[die] for die in range(7)]))
            ways = progress(self.turn.rules, [group], board)
            self.view.status = ("Places " + ways[0],) + ways
            self._next_at = self.age + STEP_MS
            return
        self.put(board)
        if self._rolls:
            self.view.status = (f"Rolls {board.count(None)} again",)
        else:
            self.view.status = (f"Stops and banks {self.turn.bank}", f"Banks {self.turn.bank}")
        self._all_shown = True
        self._next_at = self.age + (HURRIED_MS if self._hurried else CHOICE_MS)

    def _hurry(self) -> None:
        self._hurried, self._next_at = True, self.age

    def options(self) -> Options:
        return {NEXT: Option("faster", self._hurry), MENU: Option("menu", self.open_menu)}
