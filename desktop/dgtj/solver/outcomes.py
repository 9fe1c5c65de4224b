"""How a turn ends under a given way of playing, worked out exactly rather than by throwing dice."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dgtj.rules import RuleSet
from dgtj.solver.positions import EMPTY, JAIL_WAYS, SHAPE, THROWS, scores
from dgtj.solver.table import die_order

Numbers = NDArray[np.int64]
Position = tuple[int, ...]
# From the jail count, each roll's bank and the worth of its best placing: whether to roll on.
RollsOn = Callable[[int, Numbers, Numbers], NDArray[np.bool_]]

POSITIONS = int(np.prod(SHAPE))
NEGLIGIBLE = 1e-9  # a position less likely than this counts as a turn that scores 0


class Rolls(NamedTuple):
    """The different results of rolling from one position."""

    chance: NDArray[np.float64]
    bank: Numbers
    worth: Numbers  # of the placing chosen
    placing: list[Position]


class Placer:
    """Takes the placing of highest `worth` (by jail count and position), with the device's ties."""

    def __init__(self, rules: RuleSet, worth: Numbers) -> None:
        self._scores = scores(rules)
        rank = np.zeros(SHAPE, np.int64)
        for die in die_order(rules):  # the device tries the cup first, then the last spot
            axis = [-1 if other == die else 1 for other in range(7)]
            rank = rank * SHAPE[die] + np.roll(np.arange(SHAPE[die]), 1).reshape(axis)
        self._by_rank = np.argsort(rank, axis=None)
        self._keys = np.where(self._scores < 0, -1, worth * POSITIONS + rank)
        self._keys[:, *(slice(1, None),) * 7] = -1  # a full board cannot roll
        self._known: dict[Position, list[Rolls]] = {}

    def rolls(self, position: Position) -> list[Rolls]:
        """By the jail count after the roll."""
        if position not in self._known:
            part = tuple(spot or slice(None) for spot in position)
            best = np.concatenate([self._keys[:, *part], self._scores[None, *part]])
            chance = np.ones(1)
            for axis, die in enumerate((die for die in range(7) if not position[die]), 1):
                spots = np.moveaxis(best, axis, 0)
                landed = [np.maximum(spots[0], spots[one.spots].max(axis=0)) for one in THROWS[die]]
                best = np.stack(landed, axis)
                chance = np.outer(chance, [one.sides / 6 for one in THROWS[die]]).ravel()
            *keys, banks = best.reshape(4, -1)
            self._known[position] = [self._merged(chance, banks, one) for one in keys]
        return self._known[position]

    def _merged(self, chance: NDArray[np.float64], banks: Numbers, keys: Numbers) -> Rolls:
        _, first, kinds = np.unique(keys * (banks.max() + 1) + banks, True, True)
        worth, rank = np.divmod(keys[first], POSITIONS)
        placings = np.transpose(np.unravel_index(self._by_rank[rank], SHAPE)).tolist()
        chance = np.bincount(kinds, chance).astype(np.float64)
        return Rolls(chance, banks[first], worth, list(map(tuple, placings)))


def outcomes(placer: Placer, rolls_on: RollsOn) -> dict[int, float]:
    """The chance of each score."""
    banked: dict[int, float] = defaultdict(float)
    # By dice placed, then position: the chance of rolling from there, by jail count.
    reached: list[dict[Position, list[float]]] = [defaultdict(lambda: [0.0] * 3) for _ in range(7)]
    reached[0][EMPTY][0] = 1.0
    for positions in reached:
        for position, arrivals in positions.items():
            if sum(arrivals) < NEGLIGIBLE:
                continue
            landings = [0.0] * 3  # how often the dice land here, by the jail count after the roll
            for jail, rolls in enumerate(placer.rolls(position)):
                going_on = rolls_on(jail, rolls.bank, rolls.worth).tolist()
                results = list(
                    zip(rolls.chance.tolist(), rolls.bank.tolist(), rolls.placing, going_on)
                )
                # Placing nothing leads back here, so those rolls repeat as a geometric series.
                again = sum(chance for chance, _, after, on in results if on and after == position)
                stay = JAIL_WAYS[jail][jail] / 27
                throws = (arrivals[jail] + again * landings[jail]) / (1 - again * stay)
                for later in range(jail, 3):
                    landings[later] += throws * JAIL_WAYS[jail][later] / 27
                for chance, bank, after, on in results:
                    if not on:
                        banked[bank] += chance * landings[jail]
                    elif after != position:
                        reached[7 - after.count(0)][after][jail] += chance * landings[jail]
    banked[0] += 1 - sum(banked.values())
    return dict(banked)
