"""From edges, through gestures, to the option that runs."""

from types import SimpleNamespace

import pytest
from adafruit_ticks import ticks_add, ticks_diff

from scorekeeper import views
from scorekeeper.input.controls import BUTTONS, Controls, Scheme
from scorekeeper.input.gestures import Gestures

WRAP = 2**29
CLOCK = SimpleNamespace(between=ticks_diff, after=ticks_add)
ROLL, PLACE, STOP = BUTTONS
HOLD_ROLL, HOLD_STOP = "hold roll", "hold stop"
# PLACE has no hold on this screen.
MEANINGS = {
    views.ROLL: ROLL,
    views.NEXT: PLACE,
    views.STOP: STOP,
    views.HINT: HOLD_ROLL,
    views.MENU: HOLD_STOP,
}
OPTIONS = {action: views.Option("", lambda press=press: press) for action, press in MEANINGS.items()}


@pytest.fixture(params=[5000, WRAP - 2, WRAP - 30, WRAP - 499, WRAP // 2 - 30])
def hear(request):
    """Plays (ms, button, down) edges as the app does, from a start on either side of the wrap."""

    def hear(*edges, until=2000, options=OPTIONS):
        gestures, controls = Gestures(CLOCK), Controls(Scheme(BUTTONS, False), CLOCK)
        controls.follow(SimpleNamespace(buttons="turn", actions=options), 0)
        heard, pressed_at = [], {}

        def take():
            while gestures.queue:
                gesture = gestures.queue.pop(0)
                if gesture.kind == "press":
                    pressed_at[gesture.key] = gesture.stamp
                if handler := controls.interpret(gesture):
                    controls.follow(SimpleNamespace(buttons="turn", actions=OPTIONS), 0)
                    held = ticks_diff(gesture.stamp, pressed_at[gesture.key])
                    heard.append((handler(), held) if gesture.kind == "release" else handler())

        for edge in edges:
            if edge == "dropped":
                gestures.forget()
                controls.pending.clear()
            else:
                stamp = (request.param + edge[0]) % WRAP
                gestures.advance(stamp)
                gestures.edge(edge[1], edge[2], stamp)
                take()
        gestures.advance((request.param + until) % WRAP)
        take()
        return heard

    return hear


def flips(button, *times, first=True):
    return [(ms, button, first == (number % 2 == 0)) for number, ms in enumerate(times)]


def test_a_tap_acts_on_release_and_a_hold_at_half_a_second(hear):
    assert hear(*flips(ROLL, 0, 499)) == [(ROLL, 499)]
    assert hear(*flips(ROLL, 0), until=499) == []
    assert hear(*flips(ROLL, 0), until=500) == [HOLD_ROLL]
    assert hear(*flips(ROLL, 0, 500)) == [HOLD_ROLL]


def test_a_button_without_a_hold_acts_once_as_it_goes_down(hear):
    assert hear(*flips(PLACE, 0), until=0) == hear(*flips(PLACE, 0, 900)) == [PLACE]


def test_bounce_at_either_end_is_one_press(hear):
    assert hear(*flips(ROLL, 0, 4, 8, 100, 104, 108)) == [(ROLL, 100)]
    assert hear(*flips(ROLL, 0, 4, 8, 700, 704, 708)) == [HOLD_ROLL]


def test_chatter_of_any_length_is_one_press(hear):
    assert hear(*flips(PLACE, *range(0, 1400, 7))) == [PLACE]


def test_the_shortest_tap_and_fast_taps_are_not_lost(hear):
    assert hear(*flips(ROLL, 0, 5)) == [(ROLL, 25)]
    assert hear(*flips(ROLL, 0, 30, 60, 90)) == [(ROLL, 30)] * 2


def test_a_button_that_was_down_from_the_start_may_bounce_as_it_lets_go(hear):
    assert hear(*flips(ROLL, 0, 5, 10, first=False)) == []


def test_two_buttons_are_judged_apart(hear):
    assert hear((0, STOP, True), (5, ROLL, True), (65, ROLL, False)) == [(ROLL, 60), HOLD_STOP]


def test_a_press_whose_release_was_dropped_is_nothing_and_the_next_counts(hear):
    assert hear((0, ROLL, True), "dropped") == []
    assert hear((0, ROLL, True), "dropped", *flips(ROLL, 900, 960))[0][0] == ROLL


def test_chatter_that_outlasts_a_full_queue_is_still_one_press(hear):
    assert hear(*flips(PLACE, 0, 7), "dropped", *flips(PLACE, 900, 907, 914, 921)) == [PLACE]


def test_taps_that_began_by_skipping_do_nothing_more_until_the_finger_pauses(hear):
    animation = {views.SKIP: views.Option("", lambda: "skip", hurries=True)}
    taps = flips(PLACE, 0, 50, 599, 650, 1198, 1250)
    assert hear(*taps, options=animation) == ["skip"]
    assert hear(*taps, *flips(PLACE, 1798, 1850), options=animation) == ["skip", PLACE]
