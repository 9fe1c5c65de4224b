"""The end of the game: who won, everyone's total, and the run of rematches."""

from ...views import MENU, NEXT, ROLL, Option, Phrase, ScoresView
from ...words import _, ngettext
from ..screen import Begin, Open
from .ready import Scores


class Winner(Scores):
    _celebrating = False

    def enter(self) -> None:
        self._celebrating, self.fresh = self.fresh, False
        if self._celebrating:
            names = [self.state.names[seat] for seat in self.state.game.winners]
            print("The winner is", " and ".join(names))
            self.context.play("win")

    def view(self) -> ScoresView:
        view, state = self.scores_view(), self.state
        totals, winners = view.totals, state.game.winners
        view.winners, view.started, view.celebrating = winners, True, self._celebrating
        view.order = sorted(range(len(totals)), key=lambda seat: (-totals[seat], seat))
        view.text = _("{name} wins!").format(name=view.names[winners[0]])
        if len(winners) > 1:
            text = ngettext("{count} wins", "{count} share the win", len(winners))
            view.text = text.format(count=len(winners))
        if len(totals) == 1:
            turns = state.game.turns_of(0)
            view.note = ngettext("in {count} turn", "in {count} turns", turns).format(count=turns)
        elif sum(state.series) > len(winners):
            view.remarks = [self._series()]
        actions = view.actions
        rematch = Open("setup.new_game.Rematch") if self.scheme.asks_before_rematch else Begin
        # Translators: "again", "list" and "menu" or "undo?" share 14 letters.
        actions[ROLL] = Option(_("rematch"), rematch, _("again"))
        actions[NEXT] = Option(_("scores"), Open("menus.sheet.Standings"), _("list"))
        actions[MENU].short = _("undo?") if self.names_undo else _("menu")
        view.choices = [actions[ROLL], actions[MENU]]
        return view

    def _series(self) -> Phrase:
        names, series = self.state.names, self.state.series
        seats = sorted(range(len(names)), key=lambda seat: (-series[seat], seat))
        wins = [f"{names[seat]} {series[seat]}" for seat in seats]
        in_order = "-".join([str(series[seat]) for seat in seats])
        return ", ".join(wins), ", ".join(wins[:2]), _("Games won: {wins}").format(wins=in_order)
