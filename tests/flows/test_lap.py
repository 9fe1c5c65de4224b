"""Placing with direct controls: the short lap, picking, and the list of offers behind them."""

import random

import pytest

from box import BLUES, BOARDS, GREENS, PURPLES, Box
from dgtj.rules.offers import offers
from dgtj.sim import interpreter
from dgtj.solver.device_tables import finish, load
from dgtj.solver.placing_bench import lap

TWO_MATCHES = "green blue bulb blue faucet green red go"
TWO_WILDS = "wild wild sky blue pink green red"


def pick(box, board):
    """Lifts first, so that every group has room."""
    for wanted in ([None] * 7, board):
        for die, group in enumerate(wanted):
            for _ in range(12):
                if box.placed[die] != group and not box.game.turn.final[die]:
                    box.touch_die(die)
    assert box.placed == list(board)


def go_round(box):
    """Each placing that PLACE comes to, and how it reads."""
    seen = []
    while not seen or box.placed != seen[0][0]:
        seen.append((box.placed, tuple(box.text())))
        box.tap("place")
    return seen


def test_every_match_is_down_when_the_dice_land():
    box = Box()
    box.roll(TWO_MATCHES)
    assert box.dump()["board"] == {"blue": 2, "utility": 2}


def test_a_die_that_joins_a_group_is_down_when_it_lands():
    box = Box()
    box.roll("pink railroad pink purple faucet red yellow")
    pick(box, ["pink", None, "pink", None, None, None, None])
    box.roll("- blue - purple pink green yellow")
    assert box.dump()["board"] == {"pink": 3} and box.says("Pink match")


@BOARDS
def test_a_lap_is_short_and_no_two_placings_read_the_same(board):
    box = Box(board=board, seed=5, target=900000, step_ms=20)
    longest = 0
    for turn in range(25):
        for _ in range(2):
            if box.game.turns == turn and not all(box.placed):
                box.roll()
            if box.shown.kind == "turn":
                seen = go_round(box)
                assert len({words for _, words in seen}) == len(seen) <= 6, seen
                longest = max(longest, len(seen))
                box.tap("place")
        if box.game.turns == turn:
            box.stop()
    assert longest >= 4


@BOARDS
def test_a_practised_player_reaches_the_best_placing_in_the_benchmark_s_presses(board):
    """No press of PLACE is lost, however fast they come."""
    box = Box(board=board, players=1, target=900000, step_ms=20)
    odds = load(box.game.rules)
    while box.game.turns < 12:
        turn = box.game.turn
        if turn.faces:
            best, rolling = finish(odds.best_for_points(turn))
            if rolling <= turn.bank:
                box.stop()
                continue
            for _ in range(lap(turn, odds).index(best)):
                box.tap("place")
            assert turn.board == best
        drawn = box.dice.drawn
        box.roll()
        assert box.dice.drawn == drawn + 10


def test_no_two_offers_read_the_same():
    box = Box()
    box.roll("wild wild sky blue pink green green")
    pick(box, [None] * 7)
    box.hold("place")
    read = []
    for _ in offers(box.game.turn):
        box.tap("place")
        read.append(box.shown.status[-1])
    assert len(set(read)) == len(read) > 40


@BOARDS
def test_a_warning_names_the_most_valuable_match_at_stake(board):
    box = Box(board=board)
    box.roll(TWO_MATCHES)
    pick(box, [None] * 7)
    assert box.shown.warning[0] == "ROLL gives up the Blue match"
    assert set(box.shown.warning) & set(box.text())
    pick(box, [None, "blue", None, "blue", None, None, None])
    assert "Utility" in box.shown.warning[0]


def test_a_placing_that_would_lower_the_score_says_so():
    box = Box()
    box.roll(GREENS)
    pick(box, ["green", None, None, None, None, "green", None])
    box.roll("- purple sky purple pink - red")
    assert box.dump()["board"] == {"green": 2, "purple": 2} and box.says("to 600")
    box.touch_die(1)
    assert not box.shown.warning


def test_a_press_made_while_the_lap_is_worked_out_counts(monkeypatch):
    quick, patient = Box(), Box()
    patient.roll(TWO_WILDS)
    patient.tap("place")
    quick.fix(TWO_WILDS)
    quick.tap()
    monkeypatch.setattr(interpreter, "READ_MS", 30)
    quick.run(1000)
    assert quick.shown.thinking
    quick.tap("place")
    quick.settle()
    assert quick.placed == patient.placed


def test_a_power_cut_brings_back_the_same_lap():
    box = Box()
    box.roll(GREENS)
    pick(box, [None, None, None, "blue", None, None, None])
    box.roll("wild railroad bulb - faucet green green to")
    before = go_round(box)
    box.touch_die(5)
    box.power_cut()
    box.settle()
    assert go_round(box) == before and len(before) > 1


def test_holding_place_never_changes_the_placing():
    box = Box()
    box.roll(TWO_MATCHES)
    placed, labels = box.placed, []
    for _ in range(4):
        box.hold("place")
        labels.append(box.shown.actions["more"].label)
        assert box.placed == placed
    assert labels == ["short list", "every offer"] * 2


def test_picking_lifts_and_places_but_leaves_earlier_dice():
    box = Box()
    box.roll(BLUES)
    box.touch_die(1)
    assert box.dump()["board"] == {"blue": 1}
    box.roll("green railroad sky - pink green red")
    box.touch_die(3)
    assert box.placed[3] == "blue" and box.says("stays")


def test_a_wild_goes_round_every_group_and_then_off():
    box = Box()
    box.roll("wild railroad sky blue pink green red")
    pick(box, [None, None, None, "blue", None, None, None])
    homes = []
    for _ in range(11):
        box.touch_die(0)
        homes.append(box.placed[0])
    assert homes[0] == "blue" and homes[-1] is None and len(set(homes)) == 11


def test_a_die_whose_group_is_full_says_so():
    box = Box()
    box.roll("wild blue sky blue pink green red")
    pick(box, ["blue", "blue", None, None, None, None, None])
    box.touch_die(3)
    assert box.says("group is full")


def test_a_touch_during_the_roll_only_ends_it():
    box = Box()
    box.fix(BLUES)
    box.tap()
    assert box.view().dice == ("",) * 7
    box.touch_die(1)
    assert box.shown.kind == "turn" and box.dump()["board"] == {"blue": 2}


def by_buttons(box, board):
    if box.shown.actions["more"].label == "every offer":
        box.hold("place")
    final = list(box.game.turn.final)
    if box.placed != final:
        box.tap("place")
        assert box.placed == final
        box.hold("place")
    for group in set(board) - {None}:
        wanted = [group if board[die] == group else box.placed[die] for die in range(7)]
        for _ in range(60):
            if box.placed != wanted:
                box.tap("place")
        box.hold("place")


def by_one_switch(box, board):
    def on_offer(label):
        return label in [choice.label for choice in box.shown.choices]

    for label in ("every offer", "take back"):
        if on_offer(label):
            box.take(label)
    wanted = [None] * 7
    for group in set(board) - {None}:
        wanted = [group if board[die] == group else wanted[die] for die in range(7)]
        box.wait_until(lambda: box.placed == wanted and box.choice == "keep these")  # noqa: B023
        box.tap()
    box.wait_until(lambda: box.choice.startswith("STOP"))


@pytest.mark.sampled
@pytest.mark.parametrize("dice", [PURPLES, "wild wild bulb blue faucet green green"])
@pytest.mark.parametrize(
    "mode, reach", [("table", by_buttons), ("table", pick), ("scan", by_one_switch)]
)
def test_every_legal_placing_can_be_reached(dice, mode, reach, full):
    box = Box(mode=mode, scan_seconds=0.5, rest_minutes=0, step_ms=25)
    box.roll(dice)
    legal = list(box.game.turn.placements())
    for board in legal if full else random.Random(1).sample(legal, 8):
        reach(box, board)
        assert box.placed == list(board)


def test_scan_mode_offers_the_lap_between_roll_and_the_menu():
    box = Box(mode="scan")
    box.roll(GREENS)
    labels = [choice.label for choice in box.shown.choices]
    assert labels[:2] + labels[-2:] == ["ROLL 7", "STOP 800", "every offer", "menu"]
    assert set(labels[2:-2]) == {"keep these"}
    box.take("keep these")
    kept = box.placed
    assert any(kept) and box.choice == f"ROLL {kept.count(None)}"
    turn = box.game.turn
    box.roll()
    assert list(turn.final) == kept


@BOARDS
def test_a_placing_made_by_hand_stays_among_the_choices(board):
    box = Box(board=board)
    box.roll(GREENS)
    usual = [placed for placed, _ in go_round(box)]
    by_hand = ["green", None, "sky", None, "pink", "green", None]
    pick(box, by_hand)
    box.tap("place")
    assert by_hand not in usual and [placed for placed, _ in go_round(box)] == [*usual, by_hand]


@pytest.mark.parametrize("steps", range(3))
def test_the_placing_is_as_it_was_after_a_deep_menu(steps):
    box = Box()
    box.roll("green wild sky blue pink green red")
    for _ in range(steps):
        box.tap("place")
    before = box.dump()
    box.open_menu()
    box.choose("New game", "Back", "Back to game")
    assert box.dump() == before
