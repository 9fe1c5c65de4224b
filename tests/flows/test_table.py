"""Three buttons."""

import random

import pytest

from box import BLUES, GREENS, JAIL, PURPLES, Box
from dgtj.rules import DICE, RULE_SETS, Game

DARK = (0, 0, 0)


def board(box):
    return box.dump()["board"]


def start_roll(box, dice):
    box.fix(dice)
    box.tap()


def test_power_on_shows_a_new_game_and_one_press_rolls():
    box = Box()
    assert box.says("2 players") and box.says("Target 15000") and box.says("ROLL 7")
    assert box.lit() == []
    box.roll(GREENS)
    assert box.dump()["dice"] == GREENS.split()
    assert box.dice.drawn == 10


def test_offers_come_best_first_and_then_none():
    box = Box()
    box.roll(GREENS)
    box.hold("place")
    seen = []
    for _ in range(9):
        box.tap("place")
        seen.append(board(box))
    groups = ("blue", "red", "railroad", "pink", "sky", "green", "green")
    assert seen == [{"green": 2}, *({group: 1} for group in groups), {}]


def test_holding_place_keeps_an_offer_and_the_first_offer_then_takes_all_back():
    box = Box()
    box.roll(GREENS)
    box.hold("place")
    box.tap("place")
    box.hold("place")
    box.tap("place")
    assert board(box) == {}
    box.tap("place")
    assert board(box) == {"green": 2, "blue": 1}
    assert box.says("ROLL 4") and box.says("STOP 800")


def test_a_match_is_down_as_the_dice_land_and_roll_keeps_it():
    box = Box()
    box.roll(BLUES)
    assert board(box) == {"blue": 2} and box.says("Blue match") and box.says("ROLL 5")
    box.roll("pink - sky - pink red green")
    assert box.game.turn.final.count("blue") == 2
    assert box.says("STOP 3500")


def test_stop_banks_the_best_however_the_dice_are_placed():
    box = Box()
    box.roll("green purple sky purple pink green red")
    assert board(box) == {"purple": 2}
    box.tap("stop")
    assert box.says("+800")
    assert all(box.lights("green")[:2]) and box.lights("purple") == (DARK, DARK)
    box.run(3000)
    assert box.dump()["totals"] == [800, 0] and box.dump()["player"] == 1


def test_jail_scores_nothing_and_passes_on_within_three_seconds_of_the_press():
    box = Box()
    box.roll(GREENS + " go to")
    assert box.says("GO TO") and not box.says("JAIL") and box.lit()[-2:] == [29, 30]
    start_roll(box, BLUES + " jail")
    box.run(800)
    assert box.says("GO TO JAIL") and box.lit() == [29, 30, 31]
    assert {pixel[1:] for pixel in box.pixels()[29:]} == {(0, 0)}
    box.run(2050)
    assert box.shown.kind == "scores" and box.dump()["player"] == 1 and box.dump()["totals"] == [0, 0]


def test_with_seven_placed_roll_says_that_only_stopping_is_left():
    box = Box()
    box.roll("green blue bulb blue faucet green green")
    box.tap()
    assert box.says("only STOP is left") and box.dice.drawn == 10
    box.stop()
    assert box.dump()["totals"] == [7300, 0]


def test_nothing_gives_the_result_away_before_the_dice_land():
    def while_tumbling(dice):
        box = Box(target=3000, players=2)
        box.roll(BLUES)
        box.stop()
        box.roll(GREENS + " go")
        box.tap("place")
        box.take_tones()
        start_roll(box, dice)
        frames = set()
        while box.shown.rolling:
            if box.world.idle and box.world.oled.memory == box.app.devices.display.picture:
                frames.add((box.picture(), box.pixels(), box.view().dice))
            tones = [hertz for _, hertz in box.world.tones]
            box.run(2)
        return frames, tones[:13]

    frames, tones = while_tumbling("- blue bulb blue faucet - green")
    assert (frames, tones) == while_tumbling("- purple sky railroad pink - red to")
    assert (frames, tones) == while_tumbling(JAIL)
    assert len(frames) > 7 and len({pixels for _, pixels, _ in frames}) == 1


@pytest.mark.parametrize("button", ["roll", "place", "stop"])
def test_a_press_ends_an_animation_and_does_nothing_else(button):
    box = Box()
    start_roll(box, GREENS)
    box.hold(button)
    assert box.shown.kind == "turn" and board(box) == {} and box.dice.drawn == 10
    box.tap("stop")
    box.hold(button)
    assert box.shown.kind == "scores" and box.dice.drawn == 10


def test_roll_does_not_roll_just_after_an_animation_ends_by_itself():
    box = Box()
    start_roll(box, GREENS)
    box.wait_until(lambda: not box.shown.rolling)
    box.run(150)
    box.tap()
    assert box.dice.drawn == 10
    box.run(500)
    box.tap()
    assert box.dice.drawn == 20


def test_a_button_with_a_hold_shows_that_it_is_down_and_acts_at_half_a_second():
    box = Box()
    before = box.picture()
    box.press("roll")
    box.run(40)
    assert box.picture() != before and box.dice.drawn == 0
    box.run(440)
    assert box.shown.kind == "scores"
    box.run(40)
    assert box.shown.kind == "list"
    box.release("roll")
    box.run(100)
    assert box.shown.kind == "list" and box.dice.drawn == 0


def test_a_button_with_no_hold_acts_as_it_goes_down():
    box = Box()
    box.roll(GREENS)
    box.press("roll")
    box.run(20)
    assert box.dice.drawn == 20


def test_the_last_round_shows_what_is_needed_and_equal_totals_share_the_win():
    box = Box(players=3, target=3000)
    box.roll(PURPLES)
    box.stop()
    assert not box.says("NEED")
    box.roll(BLUES)
    box.stop()
    assert box.says("NEED 3500") and box.dump()["winners"] == []
    start_roll(box, BLUES)
    assert box.says("NEED 3500")
    box.settle()
    assert box.says("NEED 3500")
    box.stop()
    assert box.dump()["winners"] == [1, 2] and box.says("2 share the win")


def test_simple_rules_win_at_once_and_leave_the_fourth_railroad_dark():
    box = Box(rules="simple", target=1000)
    box.roll("pink railroad sky railroad pink railroad railroad")
    assert board(box) == {"railroad": 3} and 27 not in box.lit()
    box.stop()
    assert box.dump()["winners"] == [0] and box.dump()["totals"] == [1200, 0]
    assert box.says("P1 WINS!") and 27 not in box.lit() and len(box.lit()) == 27


def test_alone_the_winner_screen_counts_the_turns():
    box = Box(players=1, target=4000)
    for dice in (BLUES, PURPLES):
        box.roll(dice)
        box.stop()
    assert box.says("in 2 turns")


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("mode", ["table", "quick", "scan"])
def test_a_whole_game_agrees_with_the_rules_on_the_screen_and_the_lights(mode, rules):
    box = Box(players=4, mode=mode, rules=rules, target=5000, scan_seconds=0.5, seed=5, step_ms=10)
    model = Game(4, 5000, RULE_SETS[rules])
    chance = random.Random(1)
    while not model.winners:
        turn = model.turn
        if turn.faces and (turn.bank >= 1000 or len(turn.in_jail) == 2):
            model.stop()
            box.stop()
        else:
            if mode == "table" and turn.faces and not board(box):
                box.tap("place")
            faces = [chance.choice(die) for die in DICE]
            jail = [word for word in ("go", "to", "jail") if chance.random() < 1 / 3]
            played = box.game.turn
            box.roll(" ".join(faces + jail))
            if turn.faces:
                turn.arrange(played.final)
            model.roll(faces, jail)
        assert box.dump()["totals"] == model.totals
        if model.turn.faces:
            assert str(model.turn.bank) in box.text() and f"P{model.player + 1}" in box.text()
            assert [n for n in box.lit() if n > 28] == [
                29 + ("go", "to", "jail").index(word) for word in model.turn.in_jail
            ]
            for group, dice in board(box).items():
                assert DARK not in box.lights(group)[:dice]
        elif not model.winners:
            assert all(str(total) in box.text() for total in model.totals) and box.lit() == []
    assert box.dump()["winners"] == model.winners and box.says("WINS!")


def test_a_long_run_of_offers_is_counted():
    box = Box()
    box.roll("wild wild sky blue pink green red")
    box.hold("place")
    box.tap("place")
    box.hold("place")
    box.tap("place")
    assert box.says("PLACE 1/49")  # 30 of WILDs alone, and 19 with a die of their group
