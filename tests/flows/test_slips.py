"""No slip of a finger costs a turn: a press does what the device said when it was decided on."""

import random

import pytest

from box import BLUES, BOARDS, EVERY_HAND, GREENS, JAIL, MODES, ONE_BUTTON, PURPLES, Box

SIX = "Ann,Bo,Cy,Di,Ed,Flo"


def drum(box, button, pace_ms, until):
    """Tap at a steady pace."""
    while not until():
        box.press(button)
        box.run(50)
        box.release(button)
        box.run(pace_ms - 50)


def for_ms(box, ms):
    end = box.now + ms
    return lambda: box.now >= end


def stakes(box):
    """All that a slip could change."""
    state = box.app.state
    return box.dice.drawn, box.dump()["sheet"], state.serial, state.setup.values()


def winning_stop(**settings):
    box = Box(target=100, rules="simple", **settings)
    box.roll(BLUES)
    box.tap("stop")
    return box


@BOARDS
def test_hurrying_a_bot_ends_at_the_person_s_turn(board):
    box = Box(board=board, players="bot:normal,Ann")
    drum(box, "roll", 400, for_ms(box, 30_000))
    assert box.game.turns == 1 and box.dump()["dice"] == []
    box.settle()
    box.roll(GREENS)
    assert box.dump()["dice"] == GREENS.split()


@BOARDS
def test_three_quick_taps_roll_once(board):
    box = Box(board=board)
    box.fix(BLUES)
    drum(box, "roll", 160, lambda: box.presses == 3)
    box.run(3000)
    assert box.dice.drawn == 10 and box.dump()["bank"] == 3500


@BOARDS
def test_stop_just_after_the_dice_land_does_not_bank(board):
    box = Box(board=board)
    box.fix(BLUES)
    box.tap()
    box.wait_until(lambda: not box.shown.rolling)
    box.run(100)
    box.tap("stop")
    assert box.game.turns == 0
    box.settle()
    box.tap("stop")
    assert box.game.totals == [3500, 0]


@BOARDS
@pytest.mark.parametrize("after_ms", [0, 1500, 1700])
def test_two_taps_after_the_last_stop_show_the_winner(board, after_ms):
    box = winning_stop(board=board)
    box.run(after_ms)
    drum(box, "roll", 300, lambda: box.presses == 4)
    assert box.shown.winners == [0] and box.app.state.can_undo


@BOARDS
def test_place_as_faster_adds_nobody_to_a_rematch_that_a_bot_begins(board):
    box = winning_stop(board=board, players="Ann,bot:easy")
    box.settle()
    box.tap()
    box.run(1000)
    box.tap("place")
    assert box.app.state.setup.players == ["Ann", "bot:easy"] and box.shown.rolling


@BOARDS
def test_stop_and_then_roll_from_the_next_player_take_back_nothing(board):
    box = Box(board=board)
    box.roll(BLUES)
    box.stop()
    box.tap("stop")
    box.tap()
    assert box.game.totals == [3500, 0] and box.shown.kind == "scores"


@pytest.mark.parametrize("wiring", [{"mode": "quick"}, ONE_BUTTON])
def test_a_slow_roll_and_then_a_tap_take_back_nothing_and_roll_alone_leads_out(wiring):
    box = Box(**wiring)
    box.roll(BLUES)
    box.stop()
    box.hold()
    box.tap()
    if box.shown.kind == "list":
        box.choose("Back to game")
    assert box.game.totals == [3500, 0] and box.shown.kind == "scores"


def test_quick_undo_opens_the_menu_on_undo():
    box = Box(quick_undo=True)
    box.roll(BLUES)
    box.stop()
    box.tap("stop")
    box.tap()
    assert box.game.totals == [0, 0] and box.dump()["bank"] == 3500


@BOARDS
@pytest.mark.parametrize(
    "players, counts",
    [(SIX, [6] * 6), ("Ann,Bo,Cy", [4, 5, 6, 3, 4, 5]), ("2", [3, 4, 5, 6, 1, 2])],
)
def test_place_goes_round_the_number_of_players_and_drops_no_name(board, players, counts):
    box = Box(board=board, players=players)
    names = {name for name in box.dump()["names"] if name in SIX}
    for count in counts:
        box.tap("place")
        assert len(box.game.totals) == count and names <= set(box.dump()["names"])


@pytest.mark.parametrize("dice", ["", GREENS])
@pytest.mark.parametrize("minutes", [0.7, 1.5])
def test_three_clicks_of_the_knob_only_wake_a_macropad(dice, minutes):
    box = Box(board="macropad", rest_minutes=1, step_ms=20)
    if dice:
        box.roll(dice)
    before = box.picture()
    box.run(minutes * 60_000)
    drum(box, "place", 150, for_ms(box, 450))
    assert box.picture() == before and box.view().contrast == 255
    box.settle()
    box.tap("place")
    assert box.picture() != before


@EVERY_HAND
@pytest.mark.parametrize("players", ["Ann,bot:easy", "Ann,bot:easy,Cy,Di,Ed,Flo"])
def test_undo_is_in_sight_for_as_long_as_it_lasts(hands, players):
    box = Box(players=players, **hands)
    box.roll(BLUES)
    if box.mode == "scan":
        box.take("STOP")
    else:
        box.hold() if box.mode == "quick" else box.tap("stop")
    stopped_at = box.now
    while box.app.state.can_undo:
        assert "undo" in " ".join(box.text()).lower(), box.text()
        box.run(100)
    assert box.now - stopped_at > 3000


@BOARDS
@pytest.mark.parametrize("cut", [False, True])
def test_undo_brings_back_the_dice_as_they_were_kept(board, cut):
    box = Box(board=board)
    box.roll(BLUES)
    box.touch_die(1)
    box.touch_die(5)
    kept = box.placed
    assert kept == [None, None, None, "blue", None, "red", None]
    box.stop()
    if cut:
        box.power_cut()
    box.open_menu()
    box.choose("Undo STOP")
    box.settle()
    assert box.placed == kept and box.game.totals == [0, 0]


# Each of these plays to the start of something that a player may want to hurry.
def a_roll(box):
    box.fix(BLUES)
    box.take("ROLL") if box.mode == "scan" else box.tap()


def a_roll_into_jail(box):
    if box.mode == "pad":
        box.tap()
        return box.tap("stop")
    box.fix(JAIL)
    return box.take("ROLL") if box.mode == "scan" else box.tap()


def a_stop(box):
    if box.mode == "pad":
        for button in ("roll", "place", "stop"):
            box.tap(button)
    else:
        box.roll(BLUES)
        box.take("STOP") if box.mode == "scan" else box.tap("stop")


def a_bot_s_turn(box):
    a_stop(box)
    for dice in (PURPLES, BLUES + " go to"):
        box.fix(dice)
    box.wait_until(lambda: box.game.player == 1 and box.game.turn.faces)


SCENES = [
    (a_roll, {}),
    (a_roll_into_jail, {}),
    (a_stop, {}),
    (a_stop, {"rules": "simple", "target": 100}),
    (a_bot_s_turn, {"players": "Ann,bot:normal"}),
    (a_bot_s_turn, {"players": "Ann,bot:normal", "target": 3000}),
]


@pytest.mark.sampled
@BOARDS
@MODES
def test_no_run_of_taps_changes_the_game_and_a_press_after_a_pause_counts(board, mode, full):
    """The game is compared with the same one, left alone."""
    chance = random.Random(board + mode)
    for scene, settings in SCENES:
        if mode == "pad" and scene in (a_roll, a_bot_s_turn):
            continue

        def begun():
            box = Box(board=board, mode=mode, step_ms=10, **settings)  # noqa: B023
            scene(box)  # noqa: B023
            return box

        alone = begun()
        began = alone.now
        alone.wait_until(lambda: not is_hurriable(alone))  # noqa: B023
        lasts = alone.now - began
        keys = ["roll", "place", "stop"]
        if alone.has_knob:
            keys += ["knob", chance.choice(["go", "die2", "die7"])]
        for key in keys * (10 if full else 1):
            box, pace, delay = begun(), chance.randint(100, 500), chance.uniform(0, lasts - 60)
            box.run(delay)
            drum(box, key, pace, for_ms(box, lasts - delay + 2500))
            if key == "knob" and is_hurriable(box):  # a push is the menu, in which a bot waits
                box.tap("stop")
                box.wait_until(lambda: not is_hurriable(box))  # noqa: B023
                box.settle()
            assert stakes(box) == stakes(alone), (scene.__name__, key, pace, delay)
            assert box.shown.kind == alone.shown.kind, (scene.__name__, key, pace, delay)
            box.run(650 - min(pace, 650))
            for index in (1, 0) if mode == "scan" else ():  # as the first choice comes round
                box.wait_until(lambda: box.app.controls.index == index)  # noqa: B023
            box.tap()
            assert stakes(box) != stakes(alone) or box.shown.kind == "entry"
            box.close()


def is_hurriable(box):
    """Whether there is an animation, or a bot's turn, which may have a menu over it."""
    view = box.shown
    seat = view.seat if view.kind == "turn" else box.game.player
    has_winners = view.kind == "scores" and view.winners
    return "skip" in view.actions or box.app.state.bot_level(seat) and not has_winners
