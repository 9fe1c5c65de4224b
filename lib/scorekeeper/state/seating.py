"""Changes to a game under way: who sits where, their head starts, and their past turns."""

from __future__ import annotations

from ..players import bot_level, display_names, folded
from ..storage.journal import CORRECTION, SETUP
from .model import MOST_AIDS, Seat
from .record_book import rank_turns, remember_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .game_state import GameState


def add_player(state: GameState, player: str, level: bool = False) -> None:
    """The newcomer starts from nothing or `level` with the last, and has any head start on top."""
    seat = Seat()
    seat.level = min(state.game.totals) if level else 0
    number = state.game.add_player(seat.level)
    state.seats.append(seat)
    state.setup.players.append(player)
    # Nobody wins by sitting down.
    room = max(0, state.game.target - 50 - seat.level)
    state.give_head_start(number, min(room, state.aid(player)[0]))
    _reseat(state, {})


def remove_player(state: GameState, seat: int) -> None:
    """A best turn of theirs stays in the records."""
    game, records = state.game, state.records
    game.check_leaving(seat)
    rank_turns(records, state, [seat])
    changes = remember_names(records, [state.people()[seat]])
    changes["best"] = records.best
    if seat == game.last_player:
        state.ending = None
    game.remove_player(seat)
    del state.seats[seat], state.setup.players[seat]
    state.setup.first = game.first
    _reseat(state, changes)


def replace_player(state: GameState, seat: int, player: str) -> None:
    """Rename a seat, hand it to a bot or take it back. Its scores stay."""
    person = state.people()[seat]
    state.seats[seat].person = person if bot_level(player) and not bot_level(person) else ""
    state.setup.players[seat] = player
    _reseat(state, {})


def correct(state: GameState, seat: int, turn: int, points: int) -> None:
    """`turn` is a place in that seat's sheet."""
    state.check_points(points)
    state.game.correct(seat, turn, points)
    state.saver.save(move=(CORRECTION, [seat, state.game.turns_carried[seat] + turn, points]))


def set_aid(state: GameState, player: str, head_start: int, helped: bool) -> None:
    """It is remembered with the name, and counts at once in a game that is not over."""
    state.check_points(head_start)
    records, changed = state.records, head_start != state.aid(player)[0]
    records.aids = [row for row in records.aids if folded(row[1]) != folded(player)]
    if head_start or helped:
        records.aids = [[head_start, player, bool(helped)]] + records.aids[: MOST_AIDS - 1]
    if changed and not state.game.winners:
        for seat, person in enumerate(state.people()):
            if folded(person) == folded(player):
                state.give_head_start(seat, head_start)
                state.saver.unsaved.append(SETUP)
    state.saver.save(records={"aids": records.aids})


def _reseat(state: GameState, changes: dict[str, object]) -> None:
    state.names = display_names(state.setup.players)
    state.saver.save(SETUP, records=changes)
