"""ROLL alone."""

import pytest

from box import BLUES, GREENS, ONE_BUTTON, Box
from dgtj.rules import CLASSIC, Turn
from dgtj.sim import interpreter
from dgtj.sim.profiles import deployed_files
from dgtj.solver.device_tables import load

TABLE = "rules/strategy/classic.odds"


def test_a_one_button_box_starts_in_quick_play_and_offers_no_mode_that_needs_more():
    box = Box(**ONE_BUTTON)
    assert box.mode == "quick" and box.says("TAP ROLL 7 HOLD menu")
    box.open_menu()
    box.choose("New game")
    modes = set()
    for _ in range(4):
        box.choose("Mode")
        modes.add(box.rows["Mode"])
    assert modes == {"quick: it places", "scan: one switch"}


def test_the_dice_are_placed_as_the_solver_would_for_rolling_on():
    box = Box(mode="quick")
    box.roll(GREENS + " go")
    turn = Turn()
    turn.roll(GREENS.split(), ["go"])
    odds = load(CLASSIC)
    best = max(odds.value(turn, board) for board in turn.placements() if None in board)
    assert odds.value(turn, box.game.turn.board) == best
    assert box.says(f"TAP ROLL {box.game.turn.board.count(None)} HOLD STOP 800")


@pytest.mark.parametrize(
    ("ms", "draws", "total"), [(60, 20, 0), (230, 20, 0), (280, 10, 0), (470, 10, 0), (530, 10, 3500)]
)
def test_a_tap_rolls_a_hold_stops_and_half_a_hold_does_nothing(ms, draws, total):
    box = Box(mode="quick")
    box.roll(BLUES)
    box.press("roll")
    box.run(ms)
    box.release("roll")
    box.run(100)
    assert (box.dice.drawn, box.dump()["totals"][0]) == (draws, total)


def test_the_hold_fills_a_bar():
    box = Box(mode="quick")
    box.roll(BLUES)
    box.press("roll")
    filled = []
    for _ in range(3):
        box.run(150)
        filled.append(sum(box.picture()[-128 * 8 :]) if box.says("HOLD STOP 3500") else 0)
    assert 0 < filled[1] < filled[2]


@pytest.fixture
def thinking(monkeypatch):
    """A box whose drive is so slow that the dice land long before it has made up its mind."""
    box = Box(mode="quick")
    box.roll(GREENS)
    box.stop()
    monkeypatch.setattr(interpreter, "READ_MS", 6)
    box.fix("wild blue sky railroad pink green red")
    box.tap()
    box.run(1000)
    assert box.shown.thinking
    return box


def test_a_tap_made_while_it_thinks_rolls_only_after_the_placing_has_been_seen(thinking):
    box = thinking
    box.tap()
    assert box.shown.thinking and box.dice.drawn == 20
    box.wait_until(lambda: box.dump()["board"])
    placed = box.game.turn.board
    box.run(500)
    assert box.dice.drawn == 20 and box.says("Rolling on")
    turn = box.game.turn
    box.run(400)
    assert box.dice.drawn == 30 and turn.final == placed


def test_a_hold_made_while_it_thinks_banks_the_best(thinking):
    thinking.hold()
    assert thinking.dump()["totals"] == [800, 3500]


@pytest.mark.parametrize("how", ["missing", "damaged"])
def test_without_its_table_it_says_so_and_plays_on_by_rule_of_thumb(how):
    drive = dict(deployed_files())
    table = bytearray(drive.pop(TABLE))
    if how == "damaged":
        table[50_000] ^= 4
        drive[TABLE] = bytes(table)
    box = Box(drive=drive, mode="quick", players="Ann,bot:hard", target=4000, coach=True)
    assert box.says(f"classic.odds is {how}") and any(how in line for line in box.console)
    box.roll(BLUES)
    assert box.dump()["board"]["blue"] == 2
    box.play_game()
    box.open_menu()
    box.choose("Review")
    assert box.says("needs the odds table")
