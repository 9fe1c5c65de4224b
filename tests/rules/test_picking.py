import random

import pytest

from plain_rules import board, every_board, random_turns, rolled
from rules import CLASSIC, GROUPS, SIMPLE, Turn
from rules.picking import homes, pick


def touch(turn, *dice):
    for die in dice:
        turn.arrange(pick(turn, die))
    return turn.board


def test_a_loose_die_goes_down_and_comes_back():
    turn = rolled("pink purple bulb blue faucet red red")
    assert touch(turn, 2) == board("- - utility - - - -")
    assert touch(turn, 2) == turn.final


def test_nothing_moves_that_may_not():
    turn = rolled("wild blue sky blue sky red red")
    turn.place(0, "blue")
    assert touch(turn, 1) == pick(turn, 3) == board("blue blue - - - - -")
    turn.roll(turn.faces)
    assert pick(turn, 0) == pick(turn, 1) == turn.final
    turn.stop()
    assert pick(turn, 2) == turn.board
    assert pick(Turn(), 0) == Turn().board


@pytest.mark.parametrize(
    ("faces", "before", "group"),
    [
        ("wild railroad sky railroad pink orange red", (), "blue"),
        ("wild railroad sky railroad pink red red", (), "red"),
        ("wild railroad sky railroad pink orange red", (5,), "orange"),
        ("wild purple sky blue pink red red", (5,), "blue"),
        ("wild blue sky blue pink orange red", (), "red"),  # blue has no need of it
    ],
)
def test_a_wild_goes_first_to_its_likeliest_group(faces, before, group):
    assert touch(rolled(faces), *before, 0)[0] == group


def test_a_wild_visits_every_group_and_then_comes_off():
    turn = rolled("wild wild sky blue pink red red")
    visited = [touch(turn, 0)[0] for _ in range(11)]
    assert sorted(visited[:10]) == sorted(GROUPS) and visited[10] is None


@pytest.mark.parametrize("rules", [CLASSIC, SIMPLE], ids=lambda rules: rules.name)
def test_every_legal_placing_can_be_picked(rules):
    chance = random.Random(3)
    for turn in random_turns(chance, rules, 60):
        legal = sorted(every_board(rules, turn.faces, turn.final), key=str)
        for goal in chance.choices(legal, k=8):
            turn.arrange(turn.final)
            for die in range(7):
                for _ in range(10):
                    if turn.board[die] != goal[die]:
                        touch(turn, die)
            assert turn.board == goal


def test_a_wild_goes_to_the_group_that_is_named_if_that_has_room():
    turn = rolled("wild blue sky blue sky red red")
    assert homes(turn, 1) == ["blue"] and sorted(homes(turn, 0)) == sorted(GROUPS)
    assert pick(turn, 0, "green") == board("green - - - - - -")
    touch(turn, 1, 3)
    assert "blue" not in homes(turn, 0) and pick(turn, 0, "blue") == turn.board
    assert pick(turn, 2, "red") == turn.board
