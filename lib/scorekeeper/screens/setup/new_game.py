"""Setting up a new game. Nothing changes until Start."""

from __future__ import annotations

from rules import RULE_SETS

from ...players import recounted
from ..list_screen import Entry, ListScreen, after
from ..navigation import CLOSE, Open
from .starting import start_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..navigation import Step
    from ..screen import Services

TARGETS = (3000, 5000, 10000, 15000, 20000, 30000, 50000)
MODE_LABELS = {
    "table": "table: you place",
    "quick": "quick: it places",
    "scan": "scan: one switch",
    "pad": "pad: real dice",
}


class NewGame(ListScreen):
    uses = ListScreen.uses + ("state",)
    title = "New game"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.setup = (self.state.draft or self.state.setup).copy()
        if self.setup.mode not in self.scheme.modes:
            self.setup.mode = "quick"
        self._as_it_was = self.setup.copy()
        self._left_out: list[str] = []  # names to bring back as the number of players goes round

    def entries(self) -> list[Entry]:
        setup = self.setup
        return [
            Entry("Start", lambda: start_game(self.state, setup)),
            Entry("Players", self._add_player, str(len(setup.players))),
            Entry("Names and bots", Open("setup.players", setup.players)),
            Entry("Target", lambda: self._next("target", TARGETS), str(setup.target)),
            Entry("Rules", lambda: self._next("rules", sorted(RULE_SETS)), setup.rules),
            Entry("Mode", lambda: self._next("mode", self.scheme.modes), MODE_LABELS[setup.mode]),
            Entry("Back", self.close),
        ]

    def close(self) -> Step:
        """Typed names took some work, so the draft waits for the next visit."""
        if self.setup != self._as_it_was:
            self.state.keep_draft(self.setup)
        return CLOSE

    def _next(self, name: str, values: Sequence[object]) -> None:
        setattr(self.setup, name, after(getattr(self.setup, name), values))

    def _add_player(self) -> None:
        self.setup.players, self._left_out = recounted(self.setup.players, self._left_out, 1)
