"""What rolling on is worth from every position under best play: in points, or as a chance.

Dice only ever leave the cup, so each of the 127 cups is solved once, from the smaller ones. All
sums are in whole numbers, which makes the result the same on every machine.
"""

from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from dgtj.rules import RuleSet
from dgtj.solver.positions import ILLEGAL, JAIL_WAYS, SHAPE, THROWS, scores

FINEST_BITS = 18  # of the parts of a point
CERTAIN = 2**30  # parts of a chance

Cup = tuple[int, ...]
Values = NDArray[np.int32]


def solve(rules: RuleSet) -> NDArray[np.float64]:
    """Points by jail count, then by position. A full board has its score, an illegal one ILLEGAL."""
    stopping = scores(rules)
    unit = 2 ** min(FINEST_BITS, 31 - int(stopping.max()).bit_length())  # to fit the highest score
    return np.where(stopping < 0, ILLEGAL, _solve(stopping * np.int32(unit)) / unit)


def chances(rules: RuleSet, need: int) -> NDArray[np.float64]:
    """As `solve`, but the best chance of banking `need` or more."""
    points = scores(rules)
    stopping = np.where(points < 0, -CERTAIN, (points >= need) * CERTAIN).astype(np.int32)
    return np.where(points < 0, ILLEGAL, _solve(stopping) / CERTAIN)


def _solve(stopping: Values) -> Values:
    """From what stopping is worth in each position, which is negative for an illegal one."""
    rolling = np.stack([stopping] * 3)
    # By cup: the worth of each roll of it, with a die's axis running over its throws.
    worth: dict[Cup, Values] = {(): rolling[:, *_part(())]}
    for size in range(1, 8):
        smaller, worth = worth, {}
        for cup in combinations(range(7), size):
            part = _part(cup)
            worth[cup] = _best_placing(cup, smaller)
            np.maximum(worth[cup], stopping[part], out=worth[cup])
            rolling[:, *part] = _roll(cup, worth[cup])
            np.maximum(worth[cup], rolling[:, *part], out=worth[cup])
    return rolling


def _part(cup: Cup) -> tuple[slice, ...]:
    return tuple(slice(0, 1) if die in cup else slice(1, None) for die in range(7))


def _best_placing(cup: Cup, smaller: dict[Cup, Values]) -> Values:
    """The worth of each roll if at least one die is placed: that die, then the best of the rest."""
    shape = [len(THROWS[die]) if die in cup else SHAPE[die] - 1 for die in range(7)]
    best = np.full((3, *shape), -CERTAIN, np.int32)
    for die in cup:
        rest = smaller[tuple(other for other in cup if other != die)]
        target, source = np.moveaxis(best, die + 1, 0), np.moveaxis(rest, die + 1, 0)
        for n, throw in enumerate(THROWS[die]):
            for placed in source[throw.spots.start - 1 : throw.spots.stop and throw.spots.stop - 1]:
                np.maximum(target[n], placed, out=target[n])
    return best


def _roll(cup: Cup, worth: Values) -> Values:
    """The mean over rolls, where the player may also place nothing and be back at that same mean.

    Newton's method ends exactly, in a few steps: fix which rolls are passed up, solve, repeat.
    """
    placed = [die for die in range(7) if die not in cup]
    ways = np.ones(1, np.int64)
    for die in cup:
        ways = np.outer(ways, [throw.sides for throw in THROWS[die]]).ravel()
    rolls = 6 ** len(cup)
    by_position = worth.transpose(0, *(die + 1 for die in (*placed, *cup))).reshape(3, -1, ways.size)
    means, totals = np.zeros((2, *by_position.shape[:2]), np.int64)
    for jail in (2, 1, 0):
        options, mean, total = by_position[jail], means[jail], totals[jail]
        stay = JAIL_WAYS[jail][jail]
        deeper = sum(JAIL_WAYS[jail][after] * totals[after] for after in range(jail + 1, 3))
        total[:] = np.einsum("pr,r->p", options, ways)
        mean[:] = (deeper + stay * total) // (27 * rolls)
        moving = np.flatnonzero(mean > options.min(axis=1))
        deeper = np.broadcast_to(deeper, mean.shape)
        while moving.size:
            some = options[moving]
            taken = some >= mean[moving, None].astype(np.int32)
            passed = rolls - np.einsum("pr,r->p", taken, ways)
            kept = np.einsum("pr,r->p", some * taken, ways)
            better = (deeper[moving] + stay * kept) // (27 * rolls - stay * passed)
            total[moving] = kept + passed * better
            rose = better > mean[moving]
            mean[moving] = better
            moving = moving[rose]
    shape = [1 if die in cup else SHAPE[die] - 1 for die in range(7)]
    return means.astype(np.int32).reshape(3, *shape)
