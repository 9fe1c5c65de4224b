"""The dice, as the firmware's own `Devices.throw` and `GameState.roll` make them."""

from collections import Counter
from itertools import combinations, product
from math import sqrt

import pytest

from rules import DICE, JAIL_DICE
from storage.rig import Device

ALL_DICE = DICE + JAIL_DICE


def rolls(box, count):
    """What ten dice show, each time from a full cup."""
    state, shown = box.app.state, []
    box.world.until = float("inf")  # there is no program to pause
    state.journal.storage = None
    for _ in range(count):
        turn = state.game.turn = type(state.game.turn)(state.game.rules)
        state.roll(box.app.moves._throw_dice())
        shown.append(turn.faces + tuple(die[0] * (die[0] in turn.in_jail) for die in JAIL_DICE))
    return shown


def surprise(seen, *dice):
    """Chi-square against fair, independent dice, in standard deviations (Wilson and Hilferty)."""
    ways, counts = Counter(product(*dice)), Counter(seen)
    expected = {faces: number * len(seen) / ways.total() for faces, number in ways.items()}
    chi = sum((counts[faces] - mean) ** 2 / mean for faces, mean in expected.items())
    spread = 2 / (9 * (len(ways) - 1))
    return ((chi / (len(ways) - 1)) ** (1 / 3) - 1 + spread) / sqrt(spread)


def surprises(shown):
    """Each die alone, each pair in one roll, and each die with each in the next roll."""
    column = list(zip(*shown))
    tests = [surprise(list(zip(column[a])), ALL_DICE[a]) for a in range(10)]
    for a, b in combinations(range(10), 2):
        tests.append(surprise(list(zip(column[a], column[b])), ALL_DICE[a], ALL_DICE[b]))
    for a, b in product(range(10), repeat=2):
        tests.append(surprise(list(zip(column[a][::2], column[b][1::2])), ALL_DICE[a], ALL_DICE[b]))
    return tests


LIMIT = 4  # of 155 fair tests, one passes this about once in 200 runs


@pytest.mark.sampled
def test_every_die_is_fair_and_independent(full):
    count = 600_000 if full else 6000
    tests = surprises(rolls(Device(), count))
    print(f"{count} rolls, {len(tests)} tests, the worst {max(tests):.2f} deviations out")
    assert max(tests) < LIMIT


@pytest.mark.parametrize(
    "cheat",
    [lambda sides: sides[:9] + sides[:1], lambda sides: [sides[0] % 5] + sides[1:]],
    ids=["two dice tied together", "a side that never shows"],
)
def test_the_check_would_catch_a_cheat(cheat):
    box = Device()
    throw = box.app.moves._throw_dice
    box.app.moves._throw_dice = lambda: cheat(throw())
    assert max(surprises(rolls(box, 600))) > LIMIT


def test_a_roll_draws_ten_numbers_and_nothing_else_draws_any():
    box = Device(players="Ann,bot:easy", coach=True, target=5000, step_ms=25)
    throw, throws = box.app.moves._throw_dice, []
    box.app.moves._throw_dice = lambda: throws.append(throw()) or throws[-1]
    box.play_game()
    assert box.dice.drawn == 10 * len(throws) > 0


def test_a_power_cut_does_not_bring_the_same_rolls_again():
    box = Device()
    first = rolls(box, 3)
    box.power_cut()
    assert rolls(box, 3) != first
