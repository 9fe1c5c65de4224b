"""What a front end's calls do to the simulated wires."""

import pytest

from dgtj.sim.machine import Machine
from dgtj.sim.presses import HOLD_MS, TAP_MS, push


def inputs(board, act):
    machine = Machine(drive={"code.py": b""}, board=board)
    seen = []
    machine.on_input = lambda kind, what: seen.append(f"{kind} {what}")
    act(machine)
    return seen


@pytest.mark.parametrize(
    "act, on_pico, on_macropad",
    [
        (lambda box: push(box, "place", TAP_MS), ["down place", "up place"], ["turn 1"]),
        (
            lambda box: push(box, "place", HOLD_MS),
            ["down place", "up place"],
            ["down knob", "up knob"],
        ),
        (lambda box: push(box, "jail", TAP_MS), [], ["down jail", "up jail"]),
        (lambda box: box.touch_die(6), [f"type {b'7'.hex()}"], ["down die7", "up die7"]),
    ],
)
def test_each_board_is_worked_by_its_own_controls(act, on_pico, on_macropad):
    assert (inputs("pico", act), inputs("macropad", act)) == (on_pico, on_macropad)


def test_a_key_that_no_board_has_is_an_error():
    with pytest.raises(ValueError, match="pixels"):
        inputs("pico", lambda box: box.press("pixels"))


def test_the_view_is_the_boards_own():
    machine = Machine(drive={"code.py": b""}, board="macropad")
    machine.press("die3")
    view = machine.view()
    assert (view.layout, len(view.pixels), len(view.wired), view.down) == (
        "keys",
        12,
        13,
        {"die3"},
    )
