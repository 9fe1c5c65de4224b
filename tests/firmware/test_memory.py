"""What memory.py loads and drops, and that the game plays where the heap is short."""

import ast
import random
import re

import pytest

from dgtj.deploy import bundle
from dgtj.deploy.linking.module import module_name
from dgtj.sim import interpreter
from dgtj.sim.machine import Machine
from dgtj.sim.robot import Robot
from firmware.source import MODULES
from generate import late_names
from scorekeeper import memory

NAMES = {module_name(path) for path in MODULES}


def test_what_is_loaded_by_name_exists():
    calls = re.findall(r"memory\.load\((.*?)\)", "".join(MODULES.values()))
    loaded = set(re.findall(r'"(.*?)"', " ".join(calls)))
    assert loaded and loaded <= NAMES


def test_what_may_be_dropped_exists():
    ours = {
        f"{package}.{member}".removesuffix(".*")
        for package, members in memory.OCCASIONAL.items()
        for member in members.split()
        if package
    }
    assert ours <= NAMES


def imported_at_the_top(path):
    package = module_name(path).split(".") + (["__init__"] if path.endswith("__init__.py") else [])
    for node in ast.parse(MODULES[path]).body:
        if isinstance(node, ast.ImportFrom):
            parts = package[: -node.level] if node.level else []
            module = ".".join(parts + ([node.module] if node.module else []))
            yield from (module, *(f"{module}.{alias.name}" for alias in node.names))


def test_nothing_that_stays_holds_on_to_what_is_dropped():
    """It would never be freed, and would then be loaded a second time."""
    staying = [path for path in MODULES if not memory.is_occasional(module_name(path))]
    held = {
        (path, name)
        for path in staying
        for name in imported_at_the_top(path)
        if name in NAMES and memory.is_occasional(name) and path != "rules/strategy/library.py"
    }  # the library is for the desktop alone
    assert held == set()


def played(drive, board, mode):
    """The machine after random taps and holds, and the kinds of view that it showed."""
    settings = f"DGTJ_MODE={mode}\nDGTJ_PLAYERS=Ann,bot:easy\nDGTJ_TARGET=3000".encode()
    machine, chance = Machine(settings, seed=2, drive=drive, board=board), random.Random(2)
    kinds = set()
    for _ in range(120):
        key = chance.choice(["roll", "roll", "place", "stop"])
        machine.press(key)
        machine.run(chance.choice([60, 60, 60, 60, 700]))
        machine.release(key)
        machine.run(chance.choice([60, 700]))
        kinds.add(machine.app.view.kind)
    assert not machine.errors
    return machine, kinds


@pytest.mark.parametrize("board, mode", [("pico", "table"), ("macropad", "scan"), ("pico", "pad")])
@pytest.mark.parametrize("is_source", [True, False])
def test_a_short_heap_stands_random_presses(monkeypatch, board, mode, is_source):
    monkeypatch.setattr(interpreter, "NOMINAL_FREE_HEAP", 40_000)
    machine, kinds = played(bundle.files(compiled=not is_source), board, mode)
    assert ("scorekeeper.pieces" in machine.interpreter.modules) is is_source
    assert {"scores", "turn"} <= kinds and machine.app.state.game.turns + machine.app.state.serial > 1


def test_hurried_presses_do_not_starve_a_short_heap_of_its_thinking(monkeypatch):
    monkeypatch.setattr(interpreter, "NOMINAL_FREE_HEAP", 40_000)
    box, waiting = Robot(players="bot:hard,bot:normal", coach=True), []
    interpret = box.app.controls.interpret

    def noting(gesture):
        if "skip" not in box.shown.actions:
            waiting.append(len(box.app.advisor.jobs))
        return interpret(gesture)

    box.app.controls.interpret = noting
    while box.app.state.game.turns < 4:
        box.tap("roll")
    assert set(waiting) == {0}


def test_no_note_sounds_on_while_source_is_compiled(monkeypatch):
    monkeypatch.setattr(interpreter, "NOMINAL_FREE_HEAP", 40_000)
    box, sounding = Robot(), []
    pieces = box.interpreter.modules["scorekeeper.pieces"]
    compile_module = pieces.compile_module

    def noting(*arguments):
        sounding.append(box.world.tones[-1][1] if box.world.tones else 0)
        return compile_module(*arguments)

    pieces.compile_module = noting
    box.tap()  # at once, before the code for the dice has been loaded ahead
    for _ in range(3):
        box.play_turn()
    assert any(hertz for _, hertz in box.world.tones) and set(sounding) == {0}


def test_the_pad_keeps_the_code_that_draws_it():
    box = Robot(mode="pad")
    box.tap()
    box.settle()
    assert box.shown.kind == "entry" and memory.FOR_PAGES in box.interpreter.modules


def test_a_load_that_runs_out_of_memory_frees_what_it_can_and_tries_again(monkeypatch):
    cache = [1]
    monkeypatch.setattr(memory, "caches", {"here": cache.clear})
    monkeypatch.setattr(memory, "_drop_all_but", lambda kept: None)

    def work(answer):
        if cache:
            raise MemoryError
        return answer

    assert memory.with_room(work, 7) == 7


@pytest.mark.parametrize("ms, restarts", [(1000, 0), (60_000, 1)])
def test_a_heap_that_has_worn_out_starts_the_program_again(ms, restarts):
    """One that is too small from the start is a crash, or the board would restart for ever."""
    box, asked = Robot(), []

    def show(*arguments):
        raise MemoryError

    box.app.clock.restart_program = lambda: asked.append(True)
    box.run(ms)
    box.app.renderer.show = show
    box.press("place")
    box.run(60)
    box.release("place")
    box.run(10)
    assert (bool(asked), bool(box.errors)) == (restarts == 1, restarts == 0)


def test_the_names_learnt_ahead_are_nearly_all_that_come_late():
    """A few more do no harm, so adding a screen need not remake the list."""
    ((path, wanted),) = late_names.files().items()
    listed = set(bundle.firmware()[path].split())
    assert len(set(wanted.split()) - listed) < 30, "run: make generated ARGS=late_names"
