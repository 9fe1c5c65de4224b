"""The screen tells someone who has never seen the game what is going on."""

from functools import partial

import pytest

from box import BLUES, BOARDS, GREENS, JAIL, PURPLES, Box

Pair = partial(Box, players="Ann,Bo")


@BOARDS
def test_a_new_game_gives_the_aim_and_the_danger(board):
    box = Pair(board=board)
    assert box.says("Match dice to score") and box.says("GO TO JAIL") and box.says("15000")


@BOARDS
@pytest.mark.parametrize(
    "dice, score, words",
    [
        (GREENS, "800", "2 × Green"),
        (BLUES, "3500", "Blue match"),
        ("green blue bulb blue faucet green red", "4300", "Blue + Utility"),
    ],
)
def test_the_score_and_the_banking_say_what_it_is_made_of(board, dice, score, words):
    box = Pair(board=board)
    box.roll(dice)
    assert score in box.text() and box.says(words)
    box.tap("stop")
    assert "+" + score in box.text() and box.says(words)


@BOARDS
def test_a_turn_shows_the_total_the_lead_and_the_target(board):
    box = Pair(board=board)
    for dice in (GREENS, BLUES):
        box.roll(dice)
        box.stop()
    box.roll(PURPLES)
    assert box.says("800 of 15000") and box.says("Bo has 3500")


def test_a_score_beyond_any_turn_is_not_asked_for():
    box = Pair()
    box.roll(BLUES)
    box.game.totals[0] = 14000
    box.stop()
    assert box.says("Out of reach") and not box.says("NEED")


@BOARDS
def test_a_score_beyond_these_dice_is_not_asked_for(board):
    box = Pair(board=board, target=6000)
    box.game.totals[0] = 3800
    box.roll(BLUES)
    box.stop()
    box.roll(GREENS)
    assert box.says("NEED 7300")
    box.touch_die(2)
    assert box.says("cannot win")
    box.fix(GREENS)
    box.tap()
    box.settle()
    assert box.says("Out of reach") and not box.says("NEED")


@BOARDS
@pytest.mark.parametrize("players", ["Ann,Bo", "Ann,Bo,Cy,Di,Ed,Flo"])
@pytest.mark.parametrize(
    "rolls, words",
    [
        ([BLUES], "Ann banked 3500"),
        ([BLUES, JAIL], "Ann lost 3500 to jail"),
        ([JAIL], "Ann went to jail"),
    ],
)
def test_between_turns_it_says_what_the_last_made_or_lost_even_after_a_restart(
    board, players, rolls, words
):
    box = Box(board=board, players=players)
    for dice in rolls:
        box.roll(dice)
    if box.game.turn.faces:
        box.stop()
    assert box.shown.kind == "scores" and box.says(words)
    box.power_cut()
    assert box.says(words)


def test_it_says_so_of_a_bot_too():
    box = Box(players="bot:easy,Bo")
    box.fix(BLUES + " go to")
    box.play_turn()
    box.power_cut()
    assert box.says("EasyBot banked 3500")


@BOARDS
def test_with_no_full_group_it_says_that_the_best_single_group_counts(board):
    box = Pair(board=board)
    box.roll("red railroad sky railroad pink railroad orange")
    box.tap("stop")
    assert box.says("+250") and box.says("1 × Red") and box.says("No match: best group counts")


@BOARDS
def test_only_the_leader_reads_of_a_lead(board):
    box = Box(board=board, players="Maximiliana Wood,Bo")
    box.roll(BLUES)
    box.stop()
    box.roll(GREENS)
    assert box.says("3500 behind") and "lead" not in " ".join(box.text()).lower()
    box.stop()
    box.roll(GREENS)
    assert box.says("In the lead")


@pytest.mark.parametrize(
    "dice, label",
    [(GREENS, "lose"), (BLUES, "tie"), ("green blue bulb blue faucet green red", "win")],
)
def test_in_the_last_round_stop_says_how_the_game_would_end(dice, label):
    box = Pair(target=3000)
    box.roll(BLUES)
    box.stop()
    box.roll(dice)
    assert box.says("STOP " + label)


@BOARDS
def test_every_button_has_a_label_on_the_winner_s_screen(board):
    box = Pair(board=board, target=100, rules="simple")
    box.roll(BLUES)
    box.stop()
    assert {"ROLL", "KNOB" if box.has_knob else "PLACE", "STOP"} <= set(box.text())
