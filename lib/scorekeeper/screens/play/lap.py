"""A turn by the short lap: the obvious dice are down, and PLACE shows a few other whole placings."""

from __future__ import annotations

from rules.strategy.lap import first_placing, lap

from ...input.actions import Option
from ...state.advisor import snapshot
from ...ui.turn_words import groups_on, progress
from ..navigation import CHANGED, Show
from .turn_screen import TurnScreen
from .warnings import with_warning

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from rules import Turn
    from rules.scoring import Board

    from ...input.actions import Options
    from ...ui.canvas import Canvas
    from ..navigation import Step
    from ..screen import Services


class Lap(TurnScreen):
    uses = TurnScreen.uses + ("advisor", "scheme")
    remade_with = (True,)  # the dice have landed

    def __init__(self, services: Services, landed: bool = False) -> None:
        """Unless the dice have `landed` before, the first placing goes down by itself."""
        super().__init__(services)
        self._landed = landed or self.turn.board != self.turn.final
        self.placings = [first_placing(self.turn, self.need)]
        self.ready = False  # whether those are all
        self.lap: list[Board] | None = None
        self._steps_asked = 0  # by presses that came before they were
        turn = snapshot(self.turn)
        self.advisor.think_about_roll(lambda: self._find_placings(turn))
        if self.moves.coach:
            self.advisor.analyse(self.turn, self.need)  # so that a hint is ready when asked for

    def _find_placings(self, turn: Turn) -> Iterator[None]:
        self.lap = yield from lap(turn, self.advisor.tables, self.need)

    def enter(self) -> None:
        self.receive(self.turn.board if self._landed else self.placings[0])
        self._landed = True
        self.tick()

    def tick(self) -> Step | None:
        if self.ready or self.lap is None:
            return None
        self.placings, self.ready = self.lap, True
        if self._steps_asked:
            self._step(self._steps_asked)
        else:
            self.say()
        return CHANGED

    def receive(self, result: Board) -> None:
        self._steps_asked = 0
        self.put(result)
        self.say()

    def _step(self, by: int) -> None:
        placings, board = self.placings, self.turn.board
        if not self.ready:
            self._steps_asked += by
            self.view.status = ("Thinking...",)
        elif board in placings:
            self.receive(placings[(placings.index(board) + by) % len(placings)])
        else:  # picked by hand, so the lap starts again
            self.receive(placings[0])

    def say(self) -> None:
        """The words are found when they are drawn, so that the lights need not wait for them."""
        self.view.status = ()

    def draw(self, canvas: Canvas) -> None:
        self.view.status = self.view.status or self._placing_in_words()
        super().draw(canvas)

    def _placing_in_words(self) -> list[str]:
        turn = self.turn
        groups = groups_on(turn.rules, turn.board, turn.final)
        shortened: list[str] = []  # initials would not be understood beside a warning
        if None not in turn.board:
            placing = ["All placed: STOP to bank", "All placed: STOP"]
        elif groups:
            which = self._telling_dice()
            whole, plain, *shortened = [w + which for w in progress(turn.rules, groups, turn.board)]
            placing = ["Keep " + whole, whole, plain]
        elif turn.board != self.placings[0] or self.scheme.scanning:
            placing = ["Keep no more" if any(turn.final) else "Keep none"]
        elif self.ready and len(self.placings) == 1:
            placing = ["Nothing worth keeping", "Keep none"]
        else:
            placing = ["Press dice to keep" if self.scheme.has_knob else "PLACE picks dice to keep"]
        name = f"Way {self.placings.index(turn.board) + 1}" if turn.board in self.placings else ""
        return with_warning(placing, turn, self.need, name) + shortened

    def _telling_dice(self) -> str:
        """If another placing would read the same: a die that tells this one from it."""
        board, telling = self.turn.board, []
        for other in self.placings:
            if other != board and all([other.count(group) == board.count(group) for group in board]):
                die = [die for die in range(7) if board[die] and board[die] != other[die]][0]
                if str(die + 1) not in telling:
                    telling.append(str(die + 1))
        return " (die " + ", ".join(sorted(telling)) + ")" if telling else ""

    def options(self) -> Options:
        board, placings = self.turn.board, self.placings
        if board == placings[0]:
            label = "" if self.ready and len(placings) == 1 else "other"
        else:
            label = (
                f"{placings.index(board) + 1} of {len(placings)}" if board in placings else "other"
            )
        more = Option("every offer", lambda: Show("play.table", True))
        return self.placing_options(label, self._step, more)
