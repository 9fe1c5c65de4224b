import random
from statistics import fmean

import pytest

from plain_rules import board, every_board, random_turns, rolled
from rules import CLASSIC, SIMPLE
from rules.strategy.advice import SOUND, by_rule_of_thumb
from solved import finish, tables_of


@pytest.mark.parametrize("rules", [CLASSIC, SIMPLE], ids=lambda rules: rules.name)
def test_the_placing_is_legal_leaves_a_die_to_roll_and_is_not_far_from_the_best(rules):
    odds, ours, best = tables_of(rules), [], []
    for turn in random_turns(random.Random(9), rules, 300):
        placed = by_rule_of_thumb(turn, SOUND).board
        assert None in placed and placed in every_board(rules, turn.faces, turn.final)
        ours.append(odds.value(turn, placed))
        best.append(finish(odds.best_for_points(turn))[1])
    assert fmean(ours) > 0.9 * fmean(best)


@pytest.mark.parametrize(
    ("faces", "expected"),
    [
        ("wild blue sky purple pink red green", "blue blue - - - - green"),
        ("green purple bulb sky faucet green red", "green - utility - utility green -"),
        ("green blue bulb blue faucet green green", "green blue - blue - green green"),
    ],
)
def test_it_fills_matches_and_chases_one_more_group(faces, expected):
    assert by_rule_of_thumb(rolled(faces), SOUND).board == board(expected)
