"""The players of a new game, in the order of their turns."""

from __future__ import annotations

from ...players import MOST_PLAYERS, bot_level, display_names, resized
from ..list_screen import Entry, ListScreen
from ..navigation import Open

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import Services


class Players(ListScreen):
    title = "Players"

    def __init__(self, services: Services, players: list[str]) -> None:
        """Changes the list that it is given."""
        super().__init__(services)
        self._players = players

    def entries(self) -> list[Entry]:
        players, entries = self._players, []
        for seat, name in enumerate(display_names(players)):
            edit = Open("setup.one_player", players, seat)
            entries.append(
                Entry(f"{seat + 1}  {name}", edit, "bot" if bot_level(players[seat]) else "")
            )
        if len(players) < MOST_PLAYERS:
            entries.append(Entry("Add a player", self._add))
        return entries + [Entry("Done", self.close)]

    def _add(self) -> None:
        self._players[:] = resized(self._players, len(self._players) + 1)
