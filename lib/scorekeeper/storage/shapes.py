"""What a stored value may be. The bounds also see to it that everything fits the sector."""

from __future__ import annotations

from rules import RULE_SETS

from ..players import LONGEST_NAME, MOST_PLAYERS, is_latin
from ..settings.defaults import MODES
from .entries import SETUP_KEYS
from .limits import MOST_NAMES, MOST_POINTS, MOST_SOLOS, MOST_WINNERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Shapes = dict[str, Callable[[Any], bool]]

TRANSIENT = True
# What reading a value of the wrong shape may raise.
NONSENSE = (ValueError, TypeError, LookupError, AttributeError, RuntimeError)


def require(sound: bool) -> None:
    if not sound:
        raise ValueError("this entry makes no sense")


def _is_number(value: Any, least: int = 0, most: int = MOST_POINTS) -> bool:
    return type(value) is int and least <= value <= most


def _is_switch(value: Any) -> bool:
    return type(value) is bool


def _is_name(name: Any) -> bool:
    return type(name) is str and 0 < len(name) <= LONGEST_NAME and is_latin(name)


def _is_list(rows: Any, most: int, is_row: Callable[[Any], bool]) -> bool:
    if type(rows) is not list or len(rows) > most:
        return False
    for row in rows:  # a loop, since a comprehension is one more call on the board's small stack
        if not is_row(row):
            return False
    return True


def _is_score(row: Any) -> bool:
    number, name = row
    return _is_number(number) and _is_name(name)


def _is_solo(row: Any) -> bool:
    rules, target, turns, name = row
    return rules in RULE_SETS and _is_number(target) and _is_number(turns) and _is_name(name)


def is_setup(setup: Any) -> bool:
    return (
        len(setup) == len(SETUP_KEYS)
        and _is_list(setup["players"], MOST_PLAYERS, _is_name)
        and _is_number(setup["first"], 0, len(setup["players"]) - 1)
        and _is_number(setup["target"], 100, 900000)
        and setup["rules"] in RULE_SETS
        and setup["mode"] in MODES
    )


PREFERENCE_SHAPES: Shapes = {
    "brightness": lambda per_cent: _is_number(per_cent, 0, 100),
    "scan_seconds": lambda ms: _is_number(ms, 500, 10000),
    "sound": _is_switch,
    "coach": _is_switch,
    "next": is_setup,
    "seen": lambda marks: _is_list(marks, 16, lambda mark: _is_number(mark, 0, 1 << 24)),
}
RECORD_SHAPES: Shapes = {
    "best": _is_score,
    "wins": lambda rows: _is_list(rows, MOST_WINNERS, _is_score),
    "solo": lambda rows: _is_list(rows, MOST_SOLOS, _is_solo),
    "credited": lambda pair: _is_list(pair, 2, _is_number) and len(pair) == 2,
    "won": _is_number,
    "names": lambda names: _is_list(names, MOST_NAMES, _is_name),
}
