"""Choosing one of a list of names or bots."""

from __future__ import annotations

from ...players import bot_level, folded
from ...ui.words import capitalised
from ..list_screen import Entry, ListScreen
from ..navigation import CLOSE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ..navigation import Step
    from ..screen import Services

SHORT_NAMES = "Cat Dog Fox Owl Bear Frog Lion Star Mum Dad Gran Pop".split()
BOTS_BY_STRENGTH = ("bot:easy", "bot:casual", "bot:normal", "bot:hard")


def not_among(players: list[str], names: list[str]) -> list[str]:
    """Each of the names that nobody has, once."""
    taken, free = [folded(player) for player in players], []
    for name in names:
        if folded(name) not in taken:
            taken.append(folded(name))
            free.append(name)
    return free


class PickName(ListScreen):
    def __init__(
        self, services: Services, title: str, names: Sequence[str], on_name: Callable[[str], None]
    ) -> None:
        super().__init__(services)
        self.title, self._names, self._on_name = title, names, on_name

    def entries(self) -> list[Entry]:
        entries = []
        for name in self._names:
            level = bot_level(name)
            entries.append(Entry(capitalised(level) + " bot" if level else name, self._pick))
        return entries + [Entry("Back", self.close)]

    def _pick(self) -> Step:
        self._on_name(self._names[self.cursor])
        return CLOSE
