"""The unmodified firmware, the real drivers and the same fakes, under MicroPython."""

import os
import shutil

import pytest

from box import BOARDS, GREENS, ONE_BUTTON, Box
from dgtj.errors import Refusal
from dgtj.sim import micro
from dgtj.sim.profiles import deployed_files
from firmware.source import SCREENS

pytestmark = pytest.mark.skipif(
    not (shutil.which("micropython") or os.environ.get("CI")), reason="needs micropython"
)


class Steady(micro.PatientRobot, Box):
    pass


def assert_replays_alike(box, tape):
    box.run(6000)  # until the lights stand still
    replay = micro.replay(tape)
    assert replay.told["totals"] == [list(box.game.totals)]
    assert without_memory(replay.console) == without_memory(box.console)  # each turn, and the winner
    assert replay.told["shown"] == [micro.shown(box)]


def without_memory(console):
    return [line for line in console if "bytes free" not in line]


def with_line_in_step(line):
    """A drive whose loop also runs this line."""
    drive = dict(deployed_files())
    step, path = b"sleep(pause)", "lib/scorekeeper/supervisor.py"
    assert step in drive[path]
    drive[path] = (
        drive[path].replace(step, step + b"\n            if self.app: " + line) + b"kept = []\n"
    )
    return drive


@pytest.mark.parametrize(
    "mode, rules, settings",
    [
        ("table", "classic", {"players": "Zoë,bot:hard,Łukasz", "coach": "on"}),
        ("table", "simple", {"players": 6, "upside_down": "true", "pixel_order": "GRBW"}),
        ("quick", "classic", {"players": "Ann,bot:normal", **ONE_BUTTON}),
        ("quick", "simple", {"players": 1, "coach": "on"}),
        ("scan", "classic", {"scan_seconds": 0.5}),
        ("scan", "simple", {"players": "bot:easy,Bo", "scan_seconds": 0.5}),
        ("pad", "classic", {"players": 3}),
        ("pad", "simple", {"board": "macropad"}),
    ],
)
def test_a_whole_game_ends_as_it_does_on_cpython(mode, rules, settings):
    box = Steady(mode=mode, rules=rules, target=4000, step_ms=20, **settings)
    tape = micro.Tape(box)
    box.play_game()
    assert max(box.game.totals) >= 4000
    assert_replays_alike(box, tape)


@BOARDS
def test_every_screen_runs(board):
    loaded = set()

    class Noting(Steady):
        def _watch(self, module):
            super()._watch(module)
            loaded.add(module.__name__.removeprefix("scorekeeper.screens."))

    players = "Ann,Bo,Cy,Di,bot:easy"
    box = Noting(board=board, players=players, target=3000, coach="on", brightness=900, step_ms=20)
    tape = micro.Tape(box)

    box.tap("stop")  # the notice
    box.roll(GREENS)
    box.open_menu()
    box.choose("Hint")
    box.settle()
    box.tap()
    box.touch_die(0)
    box.hold("place")
    box.tap("place")
    box.stop()
    box.open_menu()
    box.choose("Score sheet", "1 Ann")
    box.enter_number(1200)
    box.choose("Back", "Players", "Add a player")
    box.choose("Type a name")
    box.type_text("zoë\r")
    box.run(200)
    box.choose("Place their dice")
    box.choose("Done", "3  Cy", "Remove")
    box.answer(True)
    box.play_game()
    box.open_menu()
    assert {"Review", "Records", "Wiring test"} <= set(box.tour_menu())
    box.choose("Who plays?", "Zoë", "Computer player", "Hard bot", "Start")
    box.play_turn()
    assert_replays_alike(box, tape)
    assert set(SCREENS) - loaded == {"play.pad", "play.scan_lap"}


def test_an_exception_or_a_small_heap_fails_the_replay():
    tape = micro.Tape(Box(drive=with_line_in_step(b"'1'.zfill(2)")))
    tape.machine.run(10)
    with pytest.raises(RuntimeError, match="zfill"):
        micro.replay(tape)
    with pytest.raises(RuntimeError, match="MemoryError"):
        micro.replay(micro.Tape(Box()), heap_kb=150)


def test_without_micropython_the_figures_are_refused(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(Refusal, match="micropython"):
        micro.idle_garbage()


def test_an_idle_step_allocates_nothing():
    figures = micro.idle_garbage()
    assert [garbage for _, garbage in figures.values()] == [0, 0]
    assert all(steps > 1000 for steps, _ in figures.values())


def test_one_list_in_each_step_is_seen():
    for steps, garbage in micro.idle_garbage(with_line_in_step(b"[self]")).values():
        assert garbage >= 32 * steps > 0


NOISE = 4096  # what is loaded at a game's end depends on how it ended


@pytest.mark.sampled
def test_the_heap_does_not_drift(full):
    heap = micro.heap_after_games(100 if full else 6)
    print(f"{len(heap)} games: {heap[0]} bytes in use after the first, {heap[-1]} after the last")
    assert max(heap) - min(heap) < NOISE


def test_a_leak_is_seen():
    leak = b"kept.extend([bytes(4000) for _ in range(self.app.state.serial - len(kept))])"
    heap = micro.heap_after_games(3, with_line_in_step(leak))
    assert heap[-1] - heap[0] > NOISE
