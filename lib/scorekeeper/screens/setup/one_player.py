"""One player of a new game: their name, whether they are a bot, and their place in the order."""

from __future__ import annotations

from ...players import bot_level, display_names, free_name
from ...state.seating import known_names
from ..list_screen import Entry, ListScreen, after
from ..navigation import CLOSE, Open
from .pick_name import BOTS_BY_STRENGTH, SHORT_NAMES, not_among

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..navigation import Step
    from ..screen import Services

ORIGINAL_BOTS = ("bot:easy", "bot:normal", "bot:hard")  # scripts count the presses round these


class OnePlayer(ListScreen):
    uses = ListScreen.uses + ("state",)

    def __init__(self, services: Services, players: list[str], seat: int) -> None:
        """Changes the list that it is given."""
        super().__init__(services)
        self._players, self._seat = players, seat
        self._person = free_name(players, seat + 1) if bot_level(players[seat]) else players[seat]

    def entries(self) -> list[Entry]:
        level = bot_level(self._players[self._seat])
        self.title = display_names(self._players)[self._seat]
        others = self._players[: self._seat] + self._players[self._seat + 1 :]
        entries = []
        if self.scheme.direct:
            names = not_among(self._players, known_names(self.state) + SHORT_NAMES)
            entries.append(
                Entry("Pick a name", Open("setup.pick_name", "Names", names, self._rename))
            )
        entries += [
            Entry("Type a name", Open("setup.name_entry", self._rename, others)),
            Entry("Played by", self._next_kind, level + " bot" if level else "a person"),
        ]
        if len(self._players) > 1:
            entries.append(Entry("Move up", self._move_up, f"seat {self._seat + 1}"))
            entries.append(Entry("Remove", self._remove))
        return entries + [Entry("Done", self.close)]

    def _rename(self, name: str) -> None:
        self._players[self._seat] = name
        if not bot_level(name):
            self._person = name

    def _next_kind(self) -> None:
        bots = BOTS_BY_STRENGTH if self.scheme.direct else ORIGINAL_BOTS
        self._players[self._seat] = after(self._players[self._seat], (self._person,) + bots)

    def _move_up(self) -> None:
        player = self._players.pop(self._seat)
        self._seat = (self._seat - 1) % (len(self._players) + 1)
        self._players.insert(self._seat, player)

    def _remove(self) -> Step:
        self._players.pop(self._seat)
        return CLOSE
