"""The short lap with one switch: ROLL and STOP come round, and then the other placings."""

from rules.scoring import Board

from ...views import HINT, MENU, MORE, STOP, Option, TurnView
from ...words import _
from ..screen import Show
from .lap import Lap


class ScanLap(Lap):
    def arrange(self, board: Board) -> None:
        self._kept = board  # the board shows others in passing
        super().arrange(board)

    def view(self) -> TurnView:
        view = super().view()
        moves = [self.roll_option(self._kept.count(None))] if None in self._kept else []
        moves.append(view.actions[STOP])
        placings = [placing for placing in self.placings if placing != self._kept]
        others = [Option(_("keep these"), self._keep).showing(self.put, one) for one in placings]
        view.actions[MORE].run = Show("play.offers.ScanOffers")
        rest = [view.actions[action] for action in (MORE, HINT, MENU) if action in view.actions]
        for option in moves + rest:
            option.showing(self.put, self._kept)
        view.choices = moves + others + rest
        return view

    def _keep(self) -> None:
        self.keep_among_placings(self._kept)
        self._kept = self.turn.board
