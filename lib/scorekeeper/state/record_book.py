"""The records, with the present game in them as it stands, so that any change counts at once."""

from rules.hints import Any

from ..players import BOTS, MOST_PLAYERS, display_names, folded
from .game_state import GameState
from .model import MOST_NAMES, MOST_RECENT, MOST_SOLOS, MOST_WINNERS, RECORD_KEYS, Model, Records

MOST_NAME_BYTES = 210  # of all the names together: room for a table of the six longest
PUNCTUATION = 3  # the bytes that a stored name takes for its quotes and comma


def clear_records(state: GameState) -> None:
    """Those at the table keep their head starts and help."""
    aids = [row for row in state.records.aids if row[1] in state.setup.players]
    state.records = Records()
    state.records.aids = aids
    state.leave_unranked()
    changes = {key: getattr(state.records, key) for key in RECORD_KEYS}
    state.save(records=dict(changes, cleared=True))


def solo_best(state: Model) -> int:
    """The fewest turns alone before this game, for its rules and target; or 0."""
    for rules, target, turns, _ in state.records.solo:
        if rules == state.setup.rules and target == state.setup.target:
            return int(turns)
    return 0


def with_this_game(state: Model, but_last_turn: bool = False) -> Records:
    """What the records would be if the game were left now."""
    records, game, names = Records(), state.game, state.names
    for key in RECORD_KEYS:
        setattr(records, key, getattr(state.records, key)[:])
    rank_turns(records, state, game.order, but_last_turn)
    winners = game.winners
    if winners and not (state.off_record or but_last_turn):
        result = [[name, game.totals[n], int(n in winners)] for n, name in enumerate(names)]
        records.recent = [result] + records.recent[: MOST_RECENT - 1]
        if len(names) > 1:
            for seat, name in enumerate(names):
                add_games(records.wins, name, int(seat in winners), 1)
        elif game.turns == game.turns_of(0) and state.earned(0) == game.totals[0]:  # alone, unaided
            if not state.bot_level(0):
                _add_solo(records.solo, [state.setup.rules, game.target, game.turns, names[0]])
    return records


def rank_turns(records: Records, state: Model, seats: list[int], but_last: bool = False) -> None:
    """Offer the turns of these seats as the best, the earliest first."""
    game, turns = state.game, []
    for place, seat in enumerate(seats):
        scores = game.sheet[seat][:-1] if but_last and seat == game.last_player else game.sheet[seat]
        for turn, points in enumerate(scores):
            if not state.seats[seat].unranked >> turn & 1:
                turns.append((-points, game.joined[seat] + game.turns_carried[seat] + turn, place))
    if turns:
        best = min(turns)
        records.offer_turn(-best[0], state.owner(seats[best[2]]))


def add_games(wins: list[Any], name: str, won: int, played: int) -> None:
    """Keeps the most wins first. A full list drops its last, though never a winner for a loser."""
    key = folded(name)
    for row in wins:
        if row[1] == name or len(row[1]) == len(name) and folded(row[1]) == key:
            won, played = won + row[0], played + row[2]
            wins.remove(row)
            break
    if len(wins) == MOST_WINNERS and (won or not wins[-1][0]):
        wins.pop()
    if played > 0 and won >= 0 and len(wins) < MOST_WINNERS:
        place = 0
        while place < len(wins) and wins[place][0] > won:
            place += 1
        wins.insert(place, [won, name, played])


def _add_solo(solos: list[Any], solo: list[Any]) -> None:
    """Keeps the fewest turns for each of the latest pairs of rules and target."""
    for old in solos:
        if old[:2] == solo[:2]:
            solos.remove(old)
            solo = old if old[2] <= solo[2] else solo
            break
    solos.insert(0, solo)
    del solos[MOST_SOLOS:]


def remember_names(records: Records, players: list[str]) -> dict[str, object]:
    """Put these players first; those longest away make room. Returns the change to store."""
    names, size, before = [], 0, records.names
    for name in people_among(players + before)[:MOST_NAMES]:
        size += len(name.encode()) + PUNCTUATION
        if size <= MOST_NAME_BYTES:
            names.append(name)
    records.names = names
    return {} if names == before else {"names": names}


def known_names(state: Model) -> list[str]:
    """Those at the table, then those who were there last, then any others that hold a record."""
    records = state.records
    names = state.people() + records.names + [row[1] for row in records.aids + records.wins]
    return people_among(names + [row[3] for row in records.solo] + records.best[1:])


def people_among(names: list[str]) -> list[str]:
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
