"""The work behind `rules.advise` and `rules.bot_choice`, done in one go. The game never loads it."""

from __future__ import annotations

from ..hints import Generator
from ..rule_sets import RULE_SETS, RuleSet
from ..scoring import Board
from ..turn import IllegalMove, Turn
from .advice import advise
from .bots import NEED_TABLES, decide
from .table_check import fingerprint
from .tables import Tables

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    from ..game import Game
    from . import Advice

    T = TypeVar("T")

FOLDER = __file__.replace("\\", "/").rpartition("/")[0]

_opened: dict[int, Tables] = {}  # by fingerprint, since it is the values that count, not the name


def advice_for(turn: Turn, need: int) -> Advice:
    _check_rolled(turn)
    if need < 0:
        raise ValueError(f"need is a score, or 0 to play for points, not {need}")
    tables = _tables(turn.rules)
    if need and not tables.rules.last_round:
        raise ValueError(
            f"the {turn.rules.name} rules have no table of chances; "
            + "`dgtj advise --need` works them out"
        )
    advice = finish(advise(turn, tables, need))
    if need and tables.chances_fault:
        raise tables.chances_fault
    return advice


def choice_of(game: Game, level: str) -> tuple[Board, str]:
    _check_rolled(game.turn)
    tables = _tables(game.rules) if level in NEED_TABLES else None
    board, roll = finish(decide(level, game, tables))
    return board, "roll" if roll else "stop"


def finish(work: Generator[None, None, T]) -> T:
    """Run in one go what the board runs between frames."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result


def _check_rolled(turn: Turn) -> None:
    if turn.over or not turn.faces:
        raise IllegalMove("the turn is over" if turn.over else "a turn starts with a roll")


def _tables(rules: RuleSet) -> Tables:
    key = fingerprint(rules)
    if key not in _opened:
        same = [known for known in RULE_SETS.values() if fingerprint(known) == key]
        if not same:
            raise ValueError(
                f"the rules {repr(rules.name)} have no table of odds; "
                + f"only the spaces and scores of {' and '.join(sorted(RULE_SETS))} have"
            )
        tables = Tables(same[0], FOLDER)
        finish(tables.open())
        _opened[key] = tables
    return _opened[key]
