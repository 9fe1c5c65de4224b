"""Starting a game: the New game menu, a rematch, and settings that have changed."""

from rules import RULE_SETS
from rules.hints import Sequence

from ...players import recounted
from ...state.model import Setup
from ...views import ListView, Row
from ...words import _, pgettext
from ..lists import ListScreen, Question, after
from ..screen import CLOSE, Begin, Context, Open, Step

TARGETS = (3000, 5000, 10000, 15000, 20000, 30000, 50000)


def _mode_in_words(mode: str) -> tuple[str, str]:
    """Its name, and that with what it means."""
    return {
        # Translators: who places the dice in this mode. The longer forms have 18 letters.
        "table": (pgettext("mode", "table"), _("table: you place")),
        "quick": (pgettext("mode", "quick"), _("quick: it places")),
        "scan": (pgettext("mode", "scan"), _("scan: one switch")),
        "pad": (pgettext("mode", "pad"), _("pad: real dice")),
    }[mode]


class NewGame(ListScreen):
    """Nothing changes until Start."""

    def begin(self) -> None:
        self._setup = (self.state.preferences.draft or self.state.setup).copy()
        if self._setup.mode not in self.scheme.modes:
            self._setup.mode = "quick"
        self._as_it_was = self._setup.copy()
        self._left_out: list[str] = []  # names to bring back as the number of players goes round

    def view(self) -> ListView:
        setup, rules = self._setup, pgettext("rules", self._setup.rules)
        mode = _mode_in_words(setup.mode)[1]
        rows = [
            Row(_("Start"), lambda: self.start_game(setup)),
            Row(_("Players"), self._add_player, str(len(setup.players))),
            Row(_("Names and bots"), Open("setup.seats.Players", setup.players)),
            Row(_("Target"), lambda: self._next("target", TARGETS), str(setup.target)),
            Row(_("Rules"), lambda: self._next("rules", sorted(RULE_SETS)), rules),
            Row(_("Mode"), lambda: self._next("mode", self.scheme.modes), mode),
            self.last_row(_("Back")),
        ]
        view = self.listing(_("New game"), rows)
        view.topic = "new game"
        return view

    def close(self) -> Step:
        """Typed names took some work, so the draft waits for the next visit."""
        if self._setup != self._as_it_was:
            self.state.keep_draft(self._setup)
        return CLOSE

    def _next(self, name: str, values: Sequence[object]) -> None:
        setattr(self._setup, name, after(getattr(self._setup, name), values))

    def _add_player(self) -> None:
        self._setup.players, self._left_out = recounted(self._setup.players, self._left_out, 1)


class Rematch(Question):
    def __init__(self, context: Context) -> None:
        setup, names = context.state.setup.rematch(), context.state.names
        text = _("The same players, to {target}. {name} goes first.")
        text = text.format(target=setup.target, name=names[setup.first])
        super().__init__(context, _("Rematch?"), text, Begin)


class NewSettings(Question):
    """At start-up: the settings have changed since the saved game began."""

    def __init__(self, context: Context, setup: Setup) -> None:
        text = _("The settings now say {count} to play, to {target}, {rules} rules, {mode}.").format(
            count=len(setup.players),
            target=setup.target,
            rules=pgettext("rules", setup.rules),
            mode=_mode_in_words(setup.mode)[0],
        )
        text += " " + _("Yes ends the saved game.")
        super().__init__(context, _("Start a new game?"), text, lambda: Begin(setup), self._decline)
        self._setup = setup

    def _decline(self) -> Step:
        self.state.keep_draft(self._setup)  # where the New game menu will start from
        return CLOSE
