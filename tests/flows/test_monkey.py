"""Random presses: nothing raises, overlaps or gets stuck, and every screen says what to press."""

import random

import pytest

from box import BOARDS, MODES, ONE_BUTTON, Box
from dgtj.lib.scorekeeper.input.controls import SPARE_KEYS

WIDEST = "Wmwmwmwmwmwmwmwm"
TABLES = (
    {"players": "Ann,Bo", "target": 3000},
    {"players": "Zoë,bot:hard,bot:easy", "target": 5000, "rules": "simple", "coach": True},
    {"players": WIDEST + ",Maximiliana,Émile,Christopher Lee,Bo,Grandpa", "target": 2000},
    {"players": "Annabelle", "target": 900000, "coach": True},
    {"players": "Bartholomew,Al,Cy,Di,Ed", "target": 100, "coach": True},
)


def in_the_game(box):
    view = box.shown
    return view.kind in ("turn", "scores") or view.kind == "entry" and view.what == "turn"


def is_way_out(view):
    """Whether choosing what is marked would lead back."""
    if view.kind == "list":
        return view.rows[view.cursor].closes or view.rows[view.cursor].label == "Cancel"
    if view.kind == "entry" and view.what == "name":
        done = view.keys[-1][view.keys[-1][0] == "_"]
        return view.keys[view.row][max(0, view.column)] in (done, "<")
    return view.kind == "entry" and view.cursor == 10


def leave_menus(box):
    """With ROLL alone if the menus are worked so, and otherwise with STOP."""
    for _ in range(3000):
        if in_the_game(box):
            return
        if box.mode == "scan":
            leaves = is_way_out(box.shown) or box.choice in ("no", "close", "back", "leave", "ok")
            box.tap() if leaves else box.run(200)
        elif box.app.scheme.by_roll_alone:
            box.hold() if is_way_out(box.shown) else box.tap()
        else:
            box.answer(True) if box.says("End this game?") else box.hold("stop")
    pytest.fail(f"no way out: {box.text()}")


def wander(box, chance):
    """Go some way down the menus, which random presses would seldom do."""
    for _ in range(chance.randrange(1, 5)):
        if box.shown.kind == "list":
            box.app.touch("row", chance.randrange(len(box.shown.rows)))
        elif "menu" in box.shown.actions:
            box.app.touch("menu")
        box.run(60)


@pytest.mark.sampled
@BOARDS
@MODES
def test_monkey(mode, board, full):
    chance = random.Random(mode + board)
    presses, turns, kinds = 30_000 if full else 1250, 0, set()
    buttons = ("roll", "roll", "place", "stop") + (("knob",) if board == "macropad" else ())
    for run in range(presses // 250):
        alone = mode in ("quick", "scan") and run % 2 and board == "pico"
        settings = TABLES[run % len(TABLES)] | (ONE_BUTTON if alone else {}) | {"board": board}
        box = Box(seed=run, mode=mode, scan_seconds=0.5, step_ms=30, may_cut=[WIDEST], **settings)
        for _ in range(250):
            if chance.random() < 0.05:
                wander(box, chance)
            if chance.random() < 0.2:
                box.tap(chance.choice(SPARE_KEYS)) if box.has_knob else box.touch_die(run % 7)
                box.turn(chance.choice((-3, -1, 0, 0, 2)))
            if chance.random() < 0.005:
                box.power_cut()
            button = "roll" if alone else chance.choice(buttons)
            box.press(button)
            box.run(chance.choice((30, 60, 60, 60, 60, 300, 600, 600)))
            if chance.random() < 0.95:  # else it stays down while others are pressed
                box.release(button)
            box.run(chance.choice((30, 60, 400, 700, 700, 1200)))
            kinds.add(box.shown.kind)
            assert box.app.controls.captions() or "skip" in box.shown.actions, box.text()
            assert not box.says("PLACE" if board == "macropad" else "KNOB"), box.text()
            assert board == "macropad" or not box.says("knob")
        for button in buttons:
            box.release(button)
        box.interpreter.modules["scorekeeper.words"].language.file = None  # the robot reads English
        box.settle()
        turns += box.game.turns
        leave_menus(box)
        box.settle()
        leave_menus(box)
        if not box.game.winners:
            before = box.game.turns
            box.play_turn()
            assert box.game.turns > before
        box.close()
    assert turns > presses / 500 and len(kinds) == 5
