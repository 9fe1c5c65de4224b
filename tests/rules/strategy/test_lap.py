import random
from collections import Counter

import pytest

from dgtj.solver import placing_bench
from dgtj.solver.placing_bench import lap
from plain_rules import board, every_board, random_turns, rolled
from rules import CLASSIC, SIMPLE
from rules.reach import can_reach
from rules.scoring import dropped_match
from rules.strategy.advice import advise
from rules.strategy.lap import first_placing
from solved import finish, tables_of

both = pytest.mark.parametrize("rules", [CLASSIC, SIMPLE], ids=lambda rules: rules.name)


def second_roll(first, kept, second):
    turn = rolled(first)
    turn.arrange(board(kept))
    turn.roll(second.split())
    return turn


@pytest.mark.parametrize(
    ("faces", "expected"),
    [
        ("pink purple sky blue faucet orange red", "- - - - - - -"),
        ("green blue bulb blue faucet green red", "- blue utility blue utility - -"),
        ("wild purple bulb blue sky red green", "blue - - blue - - -"),  # the better has the WILD
        ("green purple sky purple pink green red", "- purple - purple - - -"),
    ],
)
def test_every_match_is_down_as_the_dice_land(faces, expected):
    assert first_placing(rolled(faces)) == board(expected)


def test_dice_join_a_group_already_started():
    first, second = "pink railroad pink purple faucet red yellow", "- blue - purple pink green yellow"
    assert first_placing(second_roll(first, "pink - pink - - - -", second)) == board(
        "pink - pink - pink - -"
    )
    assert first_placing(second_roll(first, "- - - - - - yellow", "yellow" + first[4:])) == board(
        "yellow - - - - - yellow"
    )


def test_a_last_die_that_completes_nothing_is_left_to_roll():
    faces = "red blue bulb blue faucet red green"
    turn = second_roll(faces, "red blue utility blue utility - green", faces)
    assert first_placing(turn) == turn.final


def test_a_match_that_would_lose_the_game_is_left_loose():
    turn = rolled("wild railroad pink railroad faucet railroad railroad")
    assert first_placing(turn).count("railroad") == 4
    assert can_reach(turn, first_placing(turn, 3500), 3500)


def test_a_warning_names_the_most_valuable_match():
    turn = rolled("green blue bulb blue faucet green red")
    assert dropped_match(CLASSIC, turn.best, board("green - - - - green -")) == "blue"
    assert dropped_match(CLASSIC, turn.best, board("- blue - blue - - -")) == "utility"
    assert dropped_match(CLASSIC, turn.best, first_placing(turn)) is None


@both
@pytest.mark.parametrize("table", [True, False], ids=["table", "no table"])
def test_a_lap_is_short_legal_and_holds_the_best(rules, table):
    chance, tables = random.Random(4), tables_of(rules) if table else None
    for turn in random_turns(chance, rules, 100):
        need = chance.choice((0, 0, 900, 2300, 3550, 6000)) if rules.last_round else 0
        boards = lap(turn, tables, need)
        assert len(set(boards)) == len(boards) <= 6
        assert set(boards) <= every_board(rules, turn.faces, turn.final)
        assert boards[0] == first_placing(turn, need)
        assert finish(advise(turn, tables, need)).board in boards
        if can_reach(turn, turn.final, need):
            assert all(can_reach(turn, one, need) for one in boards)
        turn.arrange(boards[-1])
        assert lap(turn, tables, need) == boards


@both
@pytest.mark.sampled
def test_the_best_is_few_presses_away_and_not_always_in_one_place(rules, full):
    direct, original = placing_bench.measure(rules, 1000 if full else 150)
    places = Counter(effort.presses for effort in direct.efforts)
    assert sum(places.elements()) / places.total() <= 1.7 and max(places) <= 5
    assert max(places[n] for n in range(1, 6)) < 0.6 * (places.total() - places[0])
    assert direct.thrown_away == 0 < original.thrown_away
    assert any(effort.holds for effort in original.efforts)
