"""Who sits where, in a new game or one under way; their head starts, and their past turns."""

from .. import memory
from ..players import bot_level, display_names, folded
from ..storage.journal import CORRECTION, PREFERENCES, SETUP
from .game_state import GameState
from .model import MOST_AIDS, Seat, Setup


def new_game(state: GameState, setup: Setup | None = None, asked: bool = True) -> None:
    """With no set-up, it is the next of the series. It is not `asked` for by counting the players.

    The game that is left goes into the records unwritten: a reader does the same.
    """
    in_series, setup = setup is None, setup or state.setup.rematch()
    changes: dict[str, object] = {}
    if state.started or asked:
        memory.load("scorekeeper.state.record_book")
        from .record_book import remember_names, with_this_game

        state.records = with_this_game(state)
        changes = remember_names(state.records, state.people())
    if asked:
        state.preferences.draft = None
        if state.journal.locked:  # with no room left, it is written afresh
            state.journal.locked, state.journal.end = False, state.journal.size
    seats, series = state.seats, state.series
    state.lay_out(setup, state.serial + 1)
    for number, seat in enumerate(state.seats):
        if in_series:
            seat.wins, seat.person = series[number], seats[number].person
        _give_head_start(state, number, state.aid(seat.person or setup.players[number])[0])
    state.save(SETUP, PREFERENCES, records=changes)
    if asked:  # not at each count: the board is deaf while it erases
        state.prepare_storage()


def add_player(state: GameState, player: str, level: bool = False) -> None:
    """The newcomer starts from nothing or `level` with the last, and has any head start on top."""
    seat = Seat()
    seat.level = min(state.game.totals) if level else 0
    number = state.game.add_player(seat.level)
    state.seats.append(seat)
    state.setup.players.append(player)
    # Nobody wins by sitting down.
    room = max(0, state.game.target - 50 - seat.level)
    _give_head_start(state, number, min(room, state.aid(player)[0]))
    _reseat(state, {})


def remove_player(state: GameState, seat: int) -> None:
    """A best turn of theirs stays in the records."""
    memory.load("scorekeeper.state.record_book")
    from .record_book import rank_turns, remember_names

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
    state.save(move=(CORRECTION, [seat, state.game.turns_carried[seat] + turn, points]))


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
                _give_head_start(state, seat, head_start)
                state.unsaved.append(SETUP)
    state.save(records={"aids": records.aids})


def _give_head_start(state: GameState, seat: int, points: int) -> None:
    """In place of any that the seat has. It always leaves something to play for."""
    change = min(points, state.game.target - 50) - state.seats[seat].head_start
    state.seats[seat].head_start += change
    state.game.carried[seat] += change
    state.game.totals[seat] += change


def _reseat(state: GameState, changes: dict[str, object]) -> None:
    state.names = display_names(state.setup.players)
    state.save(SETUP, records=changes)
