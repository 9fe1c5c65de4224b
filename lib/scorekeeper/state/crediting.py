"""Enters a finished game in the records."""

from __future__ import annotations

from ..players import folded
from ..storage.limits import MOST_SOLOS, MOST_WINNERS
from .records import Solo, Wins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Game

    from .records import Records

TRANSIENT = True


def credit_game(records: Records, game: Game, names: list[str]) -> None:
    if len(names) == 1:
        _add_solo(records.solos, Solo(game.rules.name, game.target, game.turns, names[0]))
        return
    # Records take "Ann" and "ann" for one person, who cannot win one game twice.
    winners = {folded(names[seat]): names[seat] for seat in game.winners}
    for name in sorted(winners.values()):
        _add_win(records.wins, name)


def _add_solo(solos: list[Solo], solo: Solo) -> None:
    """Keeps the fewest turns for each of the latest pairs of rules and target."""
    for old in solos:
        if old.rules == solo.rules and old.target == solo.target:
            solos.remove(old)
            if old.turns <= solo.turns:
                solo = old
            break
    solos.insert(0, solo)
    del solos[MOST_SOLOS:]


def _add_win(wins: list[Wins], name: str) -> None:
    """Keeps the most wins first. A full list drops its last."""
    count = 1
    for old in wins:
        if folded(old.name) == folded(name):
            count += old.count
            wins.remove(old)
            break
    del wins[MOST_WINNERS - 1 :]
    place = 0
    while place < len(wins) and wins[place].count > count:
        place += 1
    wins.insert(place, Wins(count, name))
