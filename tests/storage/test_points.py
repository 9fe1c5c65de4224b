"""A maker may edit the rules' values. Points come back exactly, or are not stored at all."""

import pytest
from hypothesis import given
from hypothesis import settings as effort
from hypothesis import strategies as st
from scorekeeper.storage.limits import HIGHEST_TURN

from rules import CLASSIC, DICE
from storage.bare import Bare

BLUES = ["orange", "blue", "sky", "blue", "pink", "red", "yellow"]


def roll_blues(box):
    box.state.roll([die.index(face) for die, face in zip(DICE, BLUES)] + [5, 5, 5])


@pytest.mark.parametrize("points", [3525, 8000, 1001, 1_234_567])
def test_an_edited_match_comes_back_and_can_be_undone(points, monkeypatch):
    monkeypatch.setitem(CLASSIC.match, "blue", points)
    box = Bare()
    roll_blues(box)
    box.state.stop()
    box = box.again()
    assert box.state.game.totals == [points, 0] and not box.notice
    box.state.undo()
    assert (box.state.game.totals, box.state.game.turn.bank) == ([0, 0], points)
    box.state.stop()
    assert box.new_game().again().state.records.best_turn == (points, "P1")


@effort(max_examples=30)
@given(st.lists(st.integers(0, 140_000), min_size=1, max_size=5), st.integers(0, HIGHEST_TURN))
def test_any_scores_come_back(scores, last):
    box = Bare(players=3, target=900_000, mode="pad").enter(*scores, last)
    again = box.again()
    assert again.state.game.totals == box.state.game.totals and not again.notice
    assert again.state.game.stopped.bank == last


def test_rules_that_score_too_much_are_refused_and_what_is_stored_is_left_alone(monkeypatch):
    data = Bare().enter(600).stored
    monkeypatch.setitem(CLASSIC.match, "blue", 10_000_000)
    box = Bare(data)
    assert box.notice.startswith("The classic rules score too much to store")
    assert box.enter(10_000_000).stored == data
