import random

import numpy as np
import pytest

from generate import ROOT, duel, hard
from rules import Game
from rules.strategy import hard as device
from solved import finish


def test_the_fit_judges_the_choices_that_the_device_makes():
    constants = {name: np.atleast_1d(getattr(device, name)) for name in hard.FIRST_GUESS}
    chance = random.Random(1)
    standings = [(n % 2, chance.randrange(100, 300), chance.randrange(100, 300)) for n in range(30)]
    choices = [
        (n % 3, bank, round(bank * chance.uniform(0.7, 1.4)))
        for n, bank in enumerate(chance.choices((600, 1500, 2200, 3500, 4300), k=40))
    ]
    ours = []
    for jail, bank, rolling in choices:
        for second, mine, theirs in standings:
            game = Game(first=second)
            game.totals, game.player = [50 * mine, 50 * theirs], 0
            game.turn.bank, game.turn.in_jail = bank, ("go", "to")[:jail]
            ours.append(finish(device.worth_rolling(game, rolling, 2430)))
    fitted = hard.rolls_on(constants, np.array(choices), np.array(standings)).ravel()
    assert 0.3 < np.mean(ours) < 0.7 and np.mean(fitted == ours) > 0.995


def test_equal_players_have_equal_chances():
    style = np.zeros((1, len(duel.SCORES)))
    style[0, [0, 30, 70]] = 0.4, 0.3, 0.3
    assert duel.Duel(style).at_the_start == pytest.approx(0.5)


@pytest.mark.sampled
def test_the_constants_are_those_of_the_fit(full):
    if not full:
        pytest.skip("the fit takes a minute")
    for path, content in hard.files().items():
        assert (ROOT / path).read_bytes() == content, "run: make generated ARGS=hard"
