"""The game on a MacroPad: twelve lit keys and a knob."""

from functools import partial

import pytest

from box import BLUES, GREENS, Box
from dgtj.faceplate import macropad
from scorekeeper.render.keys import KEYS

Pad = partial(Box, board="macropad")


def turn(box, clicks):
    box.turn(clicks)
    box.run(60)


def light(box, key):
    return box.pixels()[KEYS.index(key)]


def test_the_lights_lie_as_the_keys_do():
    assert (
        list(KEYS) == list(macropad.KEYS) == [k for k in Pad().app.devices.keys.names if k != "knob"]
    )


@pytest.mark.parametrize("mode", ["table", "quick", "scan", "pad"])
def test_a_whole_game_with_a_bot_the_coach_sound_and_a_power_cut(mode):
    box = Pad(mode=mode, players="Ann,bot:hard", target=5000, coach=True, step_ms=20)
    box.play_turn()
    totals = list(box.game.totals)
    box.power_cut()
    assert box.game.totals == totals
    box.play_game()
    assert box.shown.winners and any(tone.hertz for tone in box.take_tones())


def test_a_key_is_dim_while_loose_bright_when_placed_and_red_in_jail():
    box = Pad()
    box.roll(GREENS + " to")
    loose = light(box, "die1")
    box.tap("die1")
    assert box.placed[0] == "green" and light(box, "die1")[1] > 3 * loose[1] > 3 * loose[0]
    assert [any(light(box, word)) for word in ("go", "to", "jail")] == [False, True, False]


def test_the_screen_draws_each_die_where_its_key_is():
    box = Pad()
    box.roll(GREENS)
    found = [[box.die_at(x, y) for x in (9, 27, 45)] for y in (16, 32, 48)]
    assert found == [[0, 1, 2], [3, 4, 5], [None, 6, None]]
    before = box.picture()
    box.tap("die6")
    changed = {(n % 128, n // 128) for n, dot in enumerate(box.picture()) if dot != before[n]}
    assert {box.die_at(x, y) for x, y in changed} - {None} == {5}


def test_the_knob_goes_both_ways_round_the_lap():
    box = Pad()
    box.roll(GREENS)
    first = box.placed
    turn(box, 1)
    second = box.placed
    turn(box, -2)
    assert box.placed not in (first, second)
    turn(box, 2)
    assert box.placed == second != first


def test_a_spin_during_the_roll_only_ends_it():
    box = Pad()
    box.fix(BLUES)
    box.tap()
    turn(box, 3)
    box.settle()
    assert box.dump()["board"] == {"blue": 2}


def test_the_knob_alone_works_the_menus_and_spells_a_name():
    box = Pad()
    for clicks in (0, 1, 0, 25, -11, -10, 24):  # the menu, Who plays?, Type a name, Z, O, E, done
        turn(box, clicks)
        box.tap("knob")
    box.tap("stop")
    assert box.app.state.names == ["Zoe"]


def test_the_pad_takes_two_matches_by_the_knob():
    box = Pad(mode="pad")
    box.tap()
    turn(box, 1)
    assert box.says("Push knob")
    box.tap("knob")
    turn(box, 1)
    box.stop()
    assert box.game.totals == [6500, 0]


def test_in_scan_mode_the_knob_moves_the_choices_and_takes_none():
    box = Pad(mode="scan")
    box.roll(BLUES)
    turn(box, 1)
    assert box.says("STOP 3500") and box.game.turns == 0
    box.tap("knob")
    assert box.game.turns == 1


def test_the_wiring_test_tries_every_key_and_the_knob():
    box = Pad(prepare=lambda machine: machine.press("roll"))
    box.release("roll")
    turn(box, -2)
    assert box.says("turned -2")
    for key in ("knob", *KEYS):
        box.press(key)
        box.run(100)
        assert box.lit() == [KEYS.index(key) for key in [key] if key != "knob"]
        box.release(key)
        box.run(100)
        assert f"{key.upper()} works" in box.console
    box.wait_until(lambda: box.says("Pixel 11"))
    assert box.lit() == [11] and box.says("ROLL")
    box.wait_until(lambda: box.shown.kind == "scores")
