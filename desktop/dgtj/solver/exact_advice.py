"""Advice for the best chance of banking a score: solved afresh, so exact and for any rule set."""

from functools import lru_cache

from dgtj.rules import Turn
from dgtj.rules.reach import can_reach
from dgtj.rules.strategy import Advice
from dgtj.rules.strategy.advice import advise
from dgtj.solver import exact
from dgtj.solver.device_tables import finish, load
from dgtj.solver.positions import index

DIGITS = 7  # the solver's own rounding lies beyond these

_chances = lru_cache(maxsize=1)(exact.chances)


def advise_exactly(turn: Turn, need: int) -> Advice:
    """Of placings with the same chance, the one that is worth most points."""
    tables = load(turn.rules)
    if turn.bank >= need:
        advice = finish(advise(turn, tables))
        return Advice(advice.board, False, advice.rolling, 1.0)
    if not can_reach(turn, turn.final, need):
        advice = finish(advise(turn, tables))
        return Advice(advice.board, advice.roll, advice.rolling, 0.0)
    chances = _chances(turn.rules, need)[len(turn.in_jail)]
    by_board = {
        board: round(float(chances[index(turn.faces, board)]), DIGITS)
        for board in turn.placements()
        if None in board
    }
    chance = max(by_board.values())
    equals = (board for board in by_board if by_board[board] == chance)
    best = max(equals, key=lambda board: tables.value(turn, board))
    return Advice(best, True, tables.value(turn, best), chance)
