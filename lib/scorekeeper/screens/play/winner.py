"""The end of the game: who won, everyone's total, and the run of rematches."""

from __future__ import annotations

from ... import memory
from ...views import MENU, NEXT, ROLL, Option, ScoresView
from ...words import _, ngettext
from ..screen import Begin, Open, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...views import Phrase


class Winner(Screen):
    _celebrating = False

    def enter(self) -> None:
        self._celebrating, self.fresh = self.fresh, False
        if self._celebrating:
            names = [self.state.names[seat] for seat in self.state.game.winners]
            print("The winner is", " and ".join(names))
            self.context.play("win")

    def view(self) -> ScoresView:
        view, state = ScoresView(), self.state
        can_undo = state.can_undo and not self.scheme.touch
        self.describe_game(view, _("menu, undo") if can_undo else "")
        totals, winners = view.totals, state.game.winners
        view.winners, view.started, view.celebrating = winners, True, self._celebrating
        view.order = sorted(range(len(totals)), key=lambda seat: (-totals[seat], seat))
        view.text = _("{name} wins!").format(name=view.names[winners[0]])
        if len(winners) > 1:
            text = ngettext("{count} wins", "{count} share the win", len(winners))
            view.text = text.format(count=len(winners))
        if len(totals) == 1:
            memory.load("scorekeeper.screens.play.alone")
            from .alone import compared

            turns = state.game.turns_of(0)
            view.note = ngettext("in {count} turn", "in {count} turns", turns).format(count=turns)
            view.remarks, view.thinking = compared(self.context), bool(self.context.advisor.jobs)
        elif sum(state.series) > len(winners):
            view.remarks = [self._series()]
        actions = view.actions
        rematch = Open("setup.new_game.Rematch") if self.scheme.asks_before_rematch else Begin
        # Translators: "again", "list" and "menu" or "undo?" share 14 letters.
        actions[ROLL] = Option(_("rematch"), rematch, _("again"))
        actions[NEXT] = Option(_("scores"), Open("menus.sheet.Standings"), _("list"))
        actions[MENU].short = _("undo?") if can_undo else _("menu")
        view.choices = [actions[ROLL], actions[MENU]]
        return view

    def _series(self) -> Phrase:
        names, series = self.state.names, self.state.series
        seats = sorted(range(len(names)), key=lambda seat: (-series[seat], seat))
        wins = [f"{names[seat]} {series[seat]}" for seat in seats]
        in_order = "-".join([str(series[seat]) for seat in seats])
        return ", ".join(wins), ", ".join(wins[:2]), _("Games won: {wins}").format(wins=in_order)
