"""The rows of `dgtj bench placing`: the short lap beside the `original` controls' list of offers."""

import copy
import random
from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from dgtj.rules import RULE_SETS, RuleSet, Turn
from dgtj.rules.offers import offers, with_offer
from dgtj.rules.strategy.advice import advise
from dgtj.rules.strategy.lap import lap_with
from dgtj.rules.strategy.tables import Tables
from dgtj.solver.arena import throw
from dgtj.solver.device_tables import finish, load
from dgtj.solver.notation import Board

ROLLS = 1000


def lap(turn: Turn, tables: Tables | None, need: int = 0) -> list[Board]:
    """The placings that PLACE steps through."""
    return finish(lap_with(finish(advise(turn, tables, need)).board, turn, need))


class Effort(NamedTuple):
    """What it takes to make a placing. A hold is one of the presses."""

    presses: int
    holds: int


class Tally:
    """One map of controls over many rolls."""

    def __init__(self) -> None:
        self.efforts: list[Effort] = []
        self.with_a_match = self.thrown_away = 0

    def add(self, turn: Turn, landed: Board, effort: Effort) -> None:
        self.efforts.append(effort)
        most = max(_matched(turn.rules, board) for board in turn.placements())
        self.with_a_match += most > _matched(turn.rules, turn.final)
        self.thrown_away += most > _matched(turn.rules, landed)

    def figures(self) -> tuple[str, str, str]:
        presses = [effort.presses for effort in self.efforts]
        return (
            f"{fmean(presses):.2f}; {max(presses)}",
            f"{100 * fmean(effort.holds > 0 for effort in self.efforts):.0f} %",
            f"{self.thrown_away} of {self.with_a_match}",
        )


def rows() -> list[tuple[str, str, str]]:
    """(what, `direct`, `original`)."""
    titles = ("presses to the best: mean; worst", "rolls that need a hold", "ROLL drops a match")
    found = []
    for name, rules in RULE_SETS.items():
        direct, original = measure(rules, ROLLS)
        found += list(zip([f"{name}, {t}" for t in titles], direct.figures(), original.figures()))
    return found


def measure(rules: RuleSet, rolls: int) -> tuple[Tally, Tally]:
    direct, original = Tally(), Tally()
    for _, (turn, best) in zip(range(rolls), best_play(rules)):
        boards = lap(turn, load(rules))
        direct.add(turn, boards[0], Effort(boards.index(best), 0))
        # With `original`, the first offer is down as the dice land if it makes a match.
        shown, landed = 0, turn.final
        for offer in offers(turn)[:1]:
            if _matched(rules, with_offer(landed, offer)) > _matched(rules, landed):
                shown, landed = 1, with_offer(landed, offer)
        original.add(turn, landed, _through_offers(turn, turn.final, shown, best))
    return direct, original


def best_play(rules: RuleSet) -> Iterator[tuple[Turn, Board]]:
    """Seeded rolls on which best play rolls on, with its placing. Stopping needs no placing."""
    chance = random.Random(1)
    while True:
        turn = Turn(rules)
        turn.roll(*throw(chance))
        while not turn.over:
            best, rolling = finish(load(rules).best_for_points(turn))
            if rolling <= turn.bank:
                break
            yield copy.copy(turn), best
            turn.arrange(best)
            turn.roll(*throw(chance))


def _through_offers(turn: Turn, kept: Board, shown: int, goal: Board) -> Effort:
    """The fewest presses. A tap shows the next offer, or none after the last; a hold keeps it."""
    turn = copy.copy(turn)
    turn.arrange(kept)
    boards = [kept] + [with_offer(kept, offer) for offer in offers(turn)]
    ways = [Effort(2, 2)] if goal == turn.final and shown else []  # keep it, then take all back
    for place, board in enumerate(boards):
        taps = (place - shown) % len(boards)
        if board == goal:
            ways.append(Effort(taps, 0))
        elif place and all(ours in (None, wanted) for ours, wanted in zip(board, goal)):
            rest = _through_offers(turn, board, 0, goal)
            ways.append(Effort(taps + 1 + rest.presses, 1 + rest.holds))
    return min(ways)


def _matched(rules: RuleSet, board: Board) -> int:
    return sum(rules.match[g] for g, spaces in rules.spaces.items() if board.count(g) == spaces)
