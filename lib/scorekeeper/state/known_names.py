"""The names to offer when a player is seated."""

from __future__ import annotations

from ..players import BOTS, MOST_PLAYERS, display_names, folded
from ..storage.limits import MOST_NAME_BYTES, MOST_NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .records import Records

TRANSIENT = True
PUNCTUATION = 3  # the bytes that a stored name takes for its quotes and comma


def known_names(players: list[str], records: Records) -> list[str]:
    """Those at the table, then those who were there last, then any others that hold a record."""
    names = players + records.names + [row.name for row in records.wins]
    names += [row.name for row in records.solos]
    if records.best_turn:
        names.append(records.best_turn.name)
    return _people(names)


def remember_names(players: list[str], records: Records) -> None:
    """Put these players first among the stored names. Those longest away make room."""
    names, size = [], 0
    for name in _people(players + records.names)[:MOST_NAMES]:
        size += len(name.encode()) + PUNCTUATION
        if size <= MOST_NAME_BYTES:
            names.append(name)
    records.names = names


def _people(names: list[str]) -> list[str]:
    """Each name once, without the bots and the names that the device makes up."""
    bot_names = display_names(list(BOTS))
    made_up = list(BOTS) + bot_names
    for stem in ["P"] + bot_names:
        made_up += [stem + str(number) for number in range(1, MOST_PLAYERS + 2)]
    people, met = [], set()
    for name in names:
        if name not in made_up and folded(name) not in met:
            met.add(folded(name))
            people.append(name)
    return people
