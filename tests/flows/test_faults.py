"""Loose wires, bad buttons and exceptions: the game goes on, and makes no move of its own."""

import re

import pytest

from box import BLUES, GREENS, ONE_BUTTON, Box
from dgtj import FIRMWARE
from dgtj.sim.profiles import deployed_files


def oled_with(**state):
    return lambda box: vars(box.world.oled).update(state)


def advice(box):
    return [line for line in box.console if line.startswith("Display:")]


def picture_is_up_to_date(box):
    return box.world.oled.lit and box.world.oled.memory == box.app.devices.display.picture


def holding(button):
    return lambda box: box.press(button)


@pytest.mark.parametrize("fault", ["unplugged", "silent"])
def test_with_no_display_the_game_goes_on_by_the_lights_until_one_is_plugged_in(fault):
    box = Box(prepare=oled_with(fault=fault))
    assert box.lit() == [0] and not any(box.picture())
    box.roll(BLUES)
    assert all(any(pixel) for pixel in box.lights("blue"))
    box.stop()
    assert box.lit() == [0, 1] and box.dump()["totals"] == [3500, 0]
    box.run(10000)
    assert len(advice(box)) == 1
    box.world.oled.fault = ""
    box.run(3100)
    assert picture_is_up_to_date(box) and "working" in advice(box)[-1]


@pytest.mark.parametrize("fault, back_ms", [("unplugged", 3100), ("silent", 3100), ("stuck", 17100)])
def test_a_wire_comes_loose_in_the_middle_of_a_frame_and_back(fault, back_ms):
    box = Box()
    box.roll(GREENS)
    box.press("stop")
    box.run(25)
    box.world.oled.fault = fault
    box.run(35)
    box.release("stop")
    box.run(40000)
    assert box.dump()["totals"] == [800, 0]
    assert len(advice(box)) == 1 and "stopped answering" in advice(box)[0]
    box.world.oled.fault = ""
    box.world.oled.reset()
    box.run(back_ms)
    assert picture_is_up_to_date(box)


def test_a_bus_that_hangs_is_tried_seldom_and_loses_no_press():
    box, steady = Box(step_ms=20), Box()
    box.roll(GREENS)
    steady.roll(GREENS)
    box.world.oled.fault = "stuck"
    for _ in range(3):  # the first hangs the bus for a second; judged late, a tap would be a hold
        box.tap("place")
        steady.tap("place")
    box.run(1000)
    assert box.placed == steady.placed and any(box.placed)
    spend, spent = box.world.spend, []
    box.world.spend = lambda ms: (spent.append(ms), spend(ms))
    box.run(60000)
    assert 0 < sum(ms for ms in spent if ms >= 1000) <= 6000


@pytest.mark.parametrize("upside_down", [False, True])
def test_a_display_whose_power_blinked_unseen_comes_back_with_a_later_frame(upside_down):
    box, steady = Box(upside_down=upside_down), Box()
    box.world.oled.reset()
    for each in (box, steady):
        each.run(5000)
        each.roll(GREENS)
    assert box.picture() == steady.picture()


def test_the_guide_quotes_what_the_console_says():
    guide = (FIRMWARE / "docs/build/troubleshooting.md").read_text("utf-8")
    table = guide[guide.index("| The console says") :].split("\n\n")[0]
    quoted = re.findall(r"^\| (.*?) \|", table, re.MULTILINE)[1:]
    states = ({"fault": "unplugged"}, {"fault": "silent"}, {"address": 0x3D}, {})
    boxes = [Box(prepare=oled_with(**state)) for state in states]
    boxes[-1].world.oled.fault = "silent"
    boxes[-1].tap()
    for box, words in zip(boxes, quoted[:4], strict=True):
        assert advice(box)[0].startswith("Display: " + words)
    assert quoted[4:] == ["nothing from the game"]


def chatter(box, button, edges, ms=6):
    for _ in range(edges):
        box.release(button) if button in box.view().down else box.press(button)
        box.run(ms)


@pytest.mark.parametrize("button", ["place", "stop"])
def test_a_button_stuck_from_power_on_is_named_and_does_nothing(button):
    box = Box(prepare=holding(button))
    assert any(f"{button.upper()} is down" in line for line in box.console)
    box.run(2000)
    box.roll(GREENS)
    before = box.picture()
    chatter(box, button, 5)
    box.run(1000)
    assert box.shown.kind == "turn" and box.picture() == before


def test_a_stuck_roll_ends_in_the_game_with_no_roll_made():
    box = Box(prepare=holding("roll"), step_ms=20)
    box.run(60000)
    chatter(box, "roll", 3)
    box.run(1000)
    assert box.shown.kind == "scores" and box.dice.drawn == 0


def test_a_button_that_sticks_in_play_acts_once():
    box = Box(step_ms=20)
    box.roll(BLUES)
    box.press("roll")
    box.run(70000)
    assert box.dice.drawn == 20
    box.stop()
    assert box.game.turns == 1


@pytest.mark.parametrize("edges", [3, 9, 21])
def test_a_bouncing_press_is_one_press(edges):
    box = Box()
    for _ in ("down", "up"):
        chatter(box, "place", edges)
        box.run(60)
    assert len(box.game.totals) == 3


@pytest.mark.parametrize("edges", [100, 300])
def test_a_full_queue_makes_no_move_and_the_next_press_counts(edges):
    box = Box()
    box.roll(GREENS)
    box.world.oled.fault = "stuck"
    box.tap("place")  # the loop is now held up for a second
    chatter(box, "stop", 70)
    assert box.world.keys.events.overflowed
    chatter(box, "stop", edges - 70)
    box.run(2000)
    assert box.shown.kind == "turn" and box.game.turns == 0
    box.stop()
    assert box.dump()["totals"] == [800, 0]


class Bug:
    """Makes a function of the firmware raise, so many times, from the moment it is loaded."""

    def __init__(self, where, times=10**9, **settings):
        self.times = times
        module_name, _, path = where.partition(":")
        owner, name = path.split(".")
        bug = self

        class Broken(Box):
            def _watch(self, module):
                super()._watch(module)
                if module.__name__ == module_name:
                    setattr(
                        vars(module)[owner], name, bug._around(getattr(vars(module)[owner], name))
                    )

        self.box = Broken(may_raise=True, step_ms=20, **settings)

    def _around(self, function):
        def broken(*arguments, **keywords):
            if self.times:
                self.times -= 1
                raise KeyError("a bug")
            return function(*arguments, **keywords)

        return broken


START = "scorekeeper.app:App._begin_game"
ROLLED = "scorekeeper.screens.play.lap:Lap.view"


@pytest.mark.parametrize(
    "where", [START, "hardware.keys:Keys.__init__", "scorekeeper.settings.defaults:Settings.__init__"]
)
def test_an_exception_at_start_up_is_printed_and_followed_by_a_restart(where):
    box = Bug(where, 1).box
    assert box.console[0].startswith("Traceback") and box.console[0].endswith("KeyError: 'a bug'")
    box.run(3500)
    box.roll()
    assert box.shown.kind == "turn" and len(box.errors) == 1


def test_an_exception_in_play_is_shown_and_the_game_comes_back_with_no_phantom_move():
    box = Bug(ROLLED, 1).box
    box.roll(GREENS)
    assert box.says("Something broke KeyError: 'a bug'") and box.lit() == [29, 30, 31]
    assert box.world.tones[-1][1] == 0
    box.tap("stop")
    box.run(3500)
    assert box.shown.kind == "turn" and box.dump()["dice"] == GREENS.split()


def test_exceptions_in_different_turns_cost_no_turn():
    bug = Bug(ROLLED, 0)
    for _ in range(4):
        bug.times = 1
        bug.box.roll(BLUES)
        bug.box.run(3500)
        bug.box.stop()
    assert bug.box.dump()["totals"] == [7000, 7000] and len(bug.box.errors) == 4


@pytest.mark.parametrize(
    "where, players",
    [(START, 2), ("scorekeeper.state.game_state:GameState.stop", "bot:easy")],
)
def test_an_exception_at_every_start_ends_in_waiting_for_a_person(where, players):
    box = Bug(where, players=players).box
    box.wait_until(lambda: box.says("Tap: retry"))
    failures = len(box.errors)
    box.run(60000)
    assert len(box.errors) == failures


@pytest.mark.parametrize("held_ms, totals", [(60, [3500, 0]), (1000, [0, 0])])
def test_then_a_tap_tries_again_and_a_hold_starts_a_new_game(held_ms, totals):
    bug = Bug("scorekeeper.screens.play.ready:Ready.view", 0)
    box = bug.box
    box.roll(BLUES)
    bug.times = 3
    box.stop()
    box.wait_until(lambda: box.says("Hold: new game"))
    box.run(100)
    for ms in (held_ms, 1000):
        chatter(box, "roll", 3)
        box.run(ms)
    assert not box.says("Something broke") and box.dump()["totals"] == totals
    assert box.dice.drawn == 10


@pytest.mark.parametrize(
    "missing, shown",
    [
        ("lib/neopixel.py", True),
        ("lib/adafruit_ssd1306.py", False),
        ("lib/scorekeeper/render/glyphs.bin", False),
    ],
)
def test_a_missing_file_ends_in_advice_and_not_in_a_loop(missing, shown):
    drive = {path: data for path, data in deployed_files().items() if path != missing}
    box = Box(drive=drive, may_raise=True, step_ms=20)
    box.run(30000)
    assert len(box.errors) == 3 and any("dgtj deploy" in line for line in box.console)
    assert box.says("Copy the game again") == shown


WAYS = [{}, ONE_BUTTON, {"mode": "scan"}]


@pytest.mark.parametrize("settings", WAYS)
@pytest.mark.parametrize("from_menu", [False, True])
def test_the_wiring_test_tries_each_button_and_leaves_the_game_alone(settings, from_menu):
    box = Box(prepare=None if from_menu else holding("roll"), step_ms=20, **settings)
    if from_menu:
        box.open_menu()
        box.choose("More", "Wiring test")
    box.release("roll")
    box.run(100)
    assert box.says("Wiring test") and box.says("set to none") == (settings is ONE_BUTTON)
    for side, button in reversed(list(enumerate(box.view().wired))):
        box.press(button)
        box.run(100)
        assert box.lit() == list(range(8 * side, 8 * side + 8))
        box.release(button)
        box.run(100)
        assert f"{button.upper()} works" in box.console
    box.wait_until(lambda: box.says("2/5"))
    box.take("leave") if "mode" in settings else box.hold()
    assert box.shown.kind == ("list" if from_menu else "scores") and box.dice.drawn == 0


def test_the_wiring_test_runs_through_by_itself():
    box = Box(prepare=holding("roll"), rest_minutes=1, step_ms=20)
    names = []
    for pixel in range(32):
        box.wait_until(lambda: f"Pixel {pixel}" in box.text())  # noqa: B023
        assert box.lit() == [pixel]
        names.append(box.text()[-1])
    assert names[:3] == ["Purple 1", "Purple 2", "Sky 1"]
    assert names[27:] == ["Railroad 4", "Spare", "GO", "TO", "JAIL"]
    for channel, colour in enumerate(("RED", "GREEN", "BLUE")):
        box.wait_until(lambda: box.says(colour))  # noqa: B023
        assert all(sum(pixel) == pixel[channel] > 0 for pixel in box.pixels())
    box.wait_until(lambda: box.says("all four sides"))
    box.run(100)
    dots = box.picture()
    assert all(dots[:128] + dots[-128:] + dots[::128] + dots[127::128])
    assert box.view().contrast == 255
    box.wait_until(lambda: box.says("Bytes free"))
    box.wait_until(lambda: box.shown.kind == "scores")
