import pytest

from box import BLUES, EVERY_HAND, GREENS, MODES, ONE_BUTTON, Box

ALWAYS = ["Who plays?", "New game", "Help", "Sound", "More", "Score sheet", "Players"]


def test_undo_is_in_the_menu_until_the_next_roll():
    box = Box()
    box.roll(BLUES)
    box.stop()
    box.open_menu()
    assert list(box.rows)[:9] == ["Back to game", "Undo STOP", *ALWAYS]
    box.tap("stop")
    box.roll(GREENS)
    box.open_menu()
    assert list(box.rows)[:9] == ["Back to game", "Hint", *ALWAYS]


def test_place_steps_roll_chooses_and_stop_goes_back():
    box = Box()
    box.tap("stop")
    assert box.says("ROLL ok PLACE next STOP back")
    for button in ("place", "place", "roll"):
        box.tap(button)
    assert box.shown.title == "New game"
    box.tap("stop")
    box.tap("stop")
    assert box.shown.kind == "scores"


def test_with_one_button_a_tap_moves_and_a_hold_chooses():
    box = Box(**ONE_BUTTON)
    box.hold()
    box.tap()
    assert box.shown.cursor == 1 and box.says("TAP next HOLD ok")
    box.hold()
    assert "No name" in box.rows


def test_undo_brings_back_the_turn_as_it_was_even_after_the_winning_stop():
    box = Box(rules="simple", target=500)
    box.roll(GREENS + " to")
    box.tap("place")
    box.roll(BLUES)
    before = box.dump()
    box.stop()
    assert box.dump()["winners"] == [0]
    box.open_menu()
    box.choose("Undo STOP")
    keys = ("player", "totals", "winners", "placed", "jail", "bank", "dice")
    assert [box.dump()[key] for key in keys] == [before[key] for key in keys]


@EVERY_HAND
def test_a_new_game_asks_before_it_throws_one_away(hands):
    box = Box(step_ms=10, **hands)
    box.roll(BLUES)
    box.stop()
    box.open_menu()
    box.choose("New game", "Players", "Target", "Rules", "Start")
    box.answer(False)
    assert box.game.totals == [3500, 0]
    box.choose("Start")
    box.answer(True)
    assert box.game.totals == [0, 0, 0]
    assert (box.game.target, box.game.rules.name) == (20000, "simple")


def test_the_mode_is_chosen_in_the_menu():
    box = Box()
    box.open_menu()
    box.choose("New game", "Mode", "Mode", "Mode", "Start")
    box.tap()
    assert box.shown.kind == "entry"


@pytest.mark.parametrize("board, rules", [("pico", "classic"), ("macropad", "simple")])
@MODES
def test_help_fits_and_tells_the_rules_in_play(mode, board, rules):
    box = Box(mode=mode, board=board, rules=rules, target=900000)
    box.open_menu()
    box.choose("Help")
    read = ""
    while box.shown.kind == "message":
        read += " ".join(box.text()) + " "
        box.tap()
    assert "900000" in read
    assert ("Blue×2 3500" in read, "round is finished" in read) == (rules == "classic",) * 2
    assert ("Green 1500" in read) == (rules == "simple")


def test_a_set_up_left_by_back_is_there_on_the_next_visit():
    box = Box()
    box.open_menu()
    box.choose("New game", "Players", "Rules", "Back")
    box.power_cut()
    assert box.game.totals == [0, 0]
    box.open_menu()
    box.choose("New game", "Start")
    assert box.game.totals == [0, 0, 0] and box.game.rules.name == "simple"


def test_a_second_touch_on_a_row_that_the_next_list_lacks_does_nothing():
    box = Box()
    box.open_menu()
    for _ in range(2):
        box.app.touch("row", list(box.rows).index("More"))
    box.run(100)
    assert box.shown.title == "More"
