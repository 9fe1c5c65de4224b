"""The score sheet and its corrections, worked by each kind of control."""

import pytest

from box import BLUES, BOARDS, EVERY_HAND, GREENS, JAIL, Box


def three_turns(**settings):
    box = Box(players="Ann,Bo", step_ms=10, **settings)
    for dice in (BLUES, JAIL, GREENS):
        box.roll(dice)
        if box.game.turn.faces:
            box.stop()
    return box


def correct(box, row, points):
    box.open_menu()
    box.choose("Score sheet", row)
    box.enter_number(points)


@EVERY_HAND
def test_the_sheet_lists_every_turn_and_a_corrected_one_is_marked_after_a_power_cut(hands):
    box = three_turns(**hands)
    box.open_menu()
    box.choose("Score sheet")
    assert box.rows == {"2 Ann": "800", "1 Bo": "0", "1 Ann": "3500", "Back": ""}
    box.choose("1 Ann")
    box.enter_number(1250)
    box.choose("Back", "Back to game")
    assert box.shown.totals == [2050, 0] and box.dump()["sheet"] == [[1250, 800], [0]]
    box.power_cut()
    box.open_menu()
    box.choose("Score sheet")
    assert box.rows["1 Ann"] == "*1250"


@EVERY_HAND
def test_a_correction_can_be_left_unmade(hands):
    box = three_turns(**hands)
    box.open_menu()
    box.choose("Score sheet", "1 Ann")
    box.step_to(10, 11) if box.app.scheme.by_roll_alone else box.tap("stop")
    assert box.rows["1 Ann"] == "3500"


@BOARDS
def test_a_correction_ends_a_game_and_another_reopens_it(board):
    box = three_turns(board=board, target=6000)
    box.roll(JAIL)
    correct(box, "1 Bo", 6000)
    box.choose("Back", "Back to game")
    assert box.shown.winners == [1]
    box.settle()
    correct(box, "1 Bo", 600)
    box.choose("Back", "Back to game")
    assert not box.shown.winners and box.shown.totals == [4300, 600]
    box.play_game()


@pytest.mark.parametrize("mode", ["table", "quick"])
def test_a_correction_in_mid_turn_leaves_the_dice_and_brings_the_score_needed(mode):
    box = three_turns(mode=mode, target=6000)
    box.roll(GREENS + " go")
    box.touch_die(2)
    before = box.dump()
    correct(box, "2 Ann", 2500)
    box.choose("Back", "Back to game")
    box.settle()
    assert [box.dump()[key] for key in ("dice", "placed", "jail")] == [
        before[key] for key in ("dice", "placed", "jail")
    ]
    assert box.says("NEED 6000")


def test_a_long_sheet_goes_back_in_pages_and_says_what_is_carried():
    box = Box(players="Ann,Bo", mode="pad", target=900000, step_ms=20)
    for _ in range(120):
        for action, *arguments in (("roll",), ("enter", "100"), ("skip",)):
            box.app.touch(action, *arguments)
            box.run(650)
    box.power_cut()
    box.open_menu()
    box.choose("Score sheet")
    turns = {}
    while "Earlier turns" in box.rows:
        turns |= box.rows
        box.choose("Earlier turns")
    turns |= box.rows
    assert box.says("carried") and len([label for label in turns if label[0].isdigit()]) >= 100
    assert sum(int(value) for label, value in turns.items() if label.endswith("Ann")) == 6000


@EVERY_HAND
def test_any_amount_can_be_entered(hands):
    box = Box(**hands if "pin_stop" in hands else hands | {"mode": "pad"})
    if box.mode == "pad":
        box.tap()
        box.hold()
    else:
        box.open_menu()
        box.choose("Enter a score")
    box.enter_number(1234)
    box.settle()
    assert box.dump()["sheet"] == [[1234], []] and box.says("banked 1234")
