"""The short lap with one switch: ROLL and STOP come round, and then the other placings."""

from __future__ import annotations

from ...views import HINT, MENU, MORE, STOP, Option, previewed
from ...words import _
from ..screen import Show, with_argument
from .lap import Lap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.scoring import Board

    from ...views import TurnView


class ScanLap(Lap):
    def arrange(self, board: Board) -> None:
        self._kept = board  # the board shows others in passing
        super().arrange(board)

    def view(self) -> TurnView:
        view = super().view()
        moves = [self.roll_option(self._kept.count(None))] if None in self._kept else []
        moves.append(view.actions[STOP])
        others = [
            previewed(Option(_("keep these"), self._keep), with_argument(self.put, placing))
            for placing in self.placings
            if placing != self._kept
        ]
        view.actions[MORE].run = Show("play.offers.ScanOffers")
        rest = [view.actions[action] for action in (MORE, HINT, MENU) if action in view.actions]
        for option in moves + rest:
            option.preview = with_argument(self.put, self._kept)
        view.choices = moves + others + rest
        return view

    def _keep(self) -> None:
        self.keep_among_placings(self._kept)
        self._kept = self.turn.board
