"""Reads what is stored as JSON, and says what each value may be."""

from rules import RULE_SETS
from rules.hints import Any, Callable

from ..players import LONGEST_NAME, MOST_PLAYERS
from ..settings.defaults import MODES
from ..storage.reading import NONSENSE
from . import model

MOST_POINTS = 30_000_000


def take_document(state: model.Model, values: Any, of_records: bool) -> bool:
    """Returns whether all was sound. One bad value does not take the others with it."""
    shapes, sound = RECORD_SHAPES if of_records else PREFERENCE_SHAPES, True
    for key, value in values.items():
        if key not in shapes:
            continue
        try:
            require(value is None or shapes[key](value))
        except NONSENSE:
            sound = False
            continue
        if key in model.RECORD_KEYS:
            setattr(state.records, key, value or [])
        elif key == "cleared":
            state.leave_unranked()
        elif key == "next":
            state.preferences.draft = value and model.Setup(**value)
        elif value is not None or key in ("seen", "paused"):
            setattr(state.preferences, "scan_ms" if key == "scan_seconds" else key, value)
    return sound


def require(sound: object) -> None:
    if not sound:
        raise ValueError("this entry makes no sense")


def _is_number(value: Any, least: int = 0, most: int = MOST_POINTS) -> bool:
    return type(value) is int and least <= value <= most


def _is_switch(value: Any) -> bool:
    return type(value) is bool


def is_name(name: Any) -> bool:
    """In any script, but with no control character."""
    return type(name) is str and 0 < len(name) <= LONGEST_NAME and min(name.encode()) >= 0x20


def _is_list(rows: Any, most: int, is_row: Callable[[Any], bool]) -> bool:
    if type(rows) is not list or len(rows) > most:
        return False
    for row in rows:  # a loop, since a comprehension is one more call on the board's small stack
        if not is_row(row):
            return False
    return True


def _is_wins(row: Any) -> bool:
    if len(row) == 2:  # format 1 did not count the games played
        row.append(row[0])
    return len(row) == 3 and _is_number(row[0]) and is_name(row[1]) and _is_number(row[2])


def _is_solo(row: Any) -> bool:
    rules, target, turns, name = row
    return is_name(name) and rules in RULE_SETS and _is_number(target) and _is_number(turns)


def _is_result(game: Any) -> bool:
    for name, total, won in game:
        require(is_name(name) and _is_number(total) and won in (0, 1))
    return 0 < len(game) <= MOST_PLAYERS


def _is_aid(row: Any) -> bool:
    head_start, name, helped = row
    return _is_number(head_start) and is_name(name) and _is_switch(helped)


def is_setup(setup: Any) -> bool:
    return (
        sorted(setup) == sorted(model.SETUP_KEYS)
        and _is_list(setup["players"], MOST_PLAYERS, is_name)
        and _is_number(setup["first"], 0, len(setup["players"]) - 1)
        and _is_number(setup["target"], 100, 900000)
        and setup["rules"] in RULE_SETS
        and setup["mode"] in MODES
    )


PREFERENCE_SHAPES: dict[str, Callable[[Any], bool]] = {
    "brightness": lambda per_cent: _is_number(per_cent, 0, 100),
    "scan_seconds": lambda ms: _is_number(ms, 500, 10000),
    "sound": _is_switch,
    "coach": _is_switch,
    "language": is_name,
    "next": is_setup,
    "seen": lambda marks: _is_list(marks, 16, _is_number),
    "paused": lambda pair: _is_list(pair, 2, _is_number),
}
RECORD_SHAPES: dict[str, Callable[[Any], bool]] = {
    "best": lambda row: row == [] or len(row) == 2 and _is_number(row[0]) and is_name(row[1]),
    "wins": lambda rows: _is_list(rows, model.MOST_WINNERS, _is_wins),
    "solo": lambda rows: _is_list(rows, model.MOST_SOLOS, _is_solo),
    "recent": lambda games: _is_list(games, model.MOST_RECENT, _is_result),
    "names": lambda names: _is_list(names, model.MOST_NAMES, is_name),
    "aids": lambda rows: _is_list(rows, model.MOST_AIDS, _is_aid),
    "cleared": _is_switch,
}
