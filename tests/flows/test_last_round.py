"""In the last round, everything that advises plays for the score needed."""

from box import BLUES, Box
from dgtj.rules.reach import can_reach
from dgtj.sim.profiles import deployed_files

# For points, best play keeps dice that cap this turn at 3300.
TRAP = "wild railroad pink railroad faucet railroad railroad"


def needing_3500(**settings):
    box = Box(target=3000, **settings)
    box.roll(BLUES)
    while box.shown.kind == "message":
        box.tap("stop")
    box.stop()
    box.roll(TRAP)
    return box


def can_still_win(box):
    turn = box.game.turn
    return can_reach(turn, turn.board, 3500)


def test_quick_play_keeps_the_win_possible():
    box = needing_3500(mode="quick")
    assert can_still_win(box) and box.says("STOP and lose")


def test_the_hint_keeps_it_too_and_gives_the_chance():
    box = needing_3500()
    box.open_menu()
    box.choose("Hint")
    box.settle()
    assert 30 < int(box.rows["Chance of 3500"].removesuffix("%")) < 80
    box.tap()
    assert box.shown.kind == "turn" and can_still_win(box)


def test_so_does_every_placing_of_the_short_lap():
    box = needing_3500()
    for _ in range(6):
        assert can_still_win(box)
        box.tap("place")


def test_without_its_table_it_says_so_once_and_still_keeps_the_win_possible():
    drive = {path: data for path, data in deployed_files().items() if not path.endswith(".need")}
    box = needing_3500(mode="quick", drive=drive)
    assert any("classic.need is missing" in line for line in box.console)
    assert can_still_win(box)
    box.play_game()
    assert sum("No odds table" in line for line in box.console) == 1
