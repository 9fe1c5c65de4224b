"""The game's joined modules, which a compiled drive holds, are the same game as its source."""

import ast
import builtins
import io
import random
import symtable

import pytest

from dgtj.deploy import bundle, joined
from dgtj.deploy.linking.module import bound_names, module_name
from dgtj.deploy.plan import plan
from dgtj.errors import Refusal
from dgtj.sim.machine import Machine


@pytest.fixture(scope="module")
def drive():
    return bundle.linked(bundle.files())


@pytest.fixture(scope="module")
def modules(drive):
    paths = [path for path in drive if path.startswith(bundle.FOLDERS) and path.endswith(".py")]
    return {module_name(path): drive[path].decode() for path in paths}


def globals_used(table):
    names = {symbol.get_name() for symbol in table.get_symbols() if symbol.is_global()}
    return names.union(*map(globals_used, table.get_children()))


def test_the_plan_names_modules_that_exist():
    paths = bundle.firmware()
    assert {name for group in joined.PLAN.groups for name in group} <= set(map(module_name, paths))


def test_every_name_and_import_leads_somewhere(modules):
    defined = {name: set(bound_names(ast.parse(text).body)) for name, text in modules.items()}
    for name, text in modules.items():
        assert globals_used(symtable.symtable(text, name, "exec")) <= defined[name] | {
            "__file__"
        } | set(dir(builtins))
        for node in ast.walk(ast.parse(text)):
            if isinstance(node, ast.ImportFrom) and node.module.startswith(
                ("rules", "hardware", "score")
            ):
                for alias in node.names:
                    assert (
                        alias.name in defined[node.module] or f"{node.module}.{alias.name}" in modules
                    )


def test_no_group_loads_a_later_one(modules):
    """Else the whole game might load before the first picture."""
    hosts = [group[-1] for group in joined.PLAN.groups]
    for place, host in enumerate(hosts):
        imports = [node for node in ast.parse(modules[host]).body if isinstance(node, ast.ImportFrom)]
        assert not {node.module for node in imports} & set(hosts[place:]), host


@pytest.mark.parametrize("board", ["pico", "macropad"])
@pytest.mark.parametrize("mode", ["table", "quick", "scan", "pad"])
def test_random_presses_give_the_same_pictures_lights_and_console(drive, board, mode):
    settings = f'DGTJ_MODE="{mode}"\nDGTJ_PLAYERS="Zoë,bot:hard"\nDGTJ_COACH=true\nDGTJ_TARGET=2000\n'

    def play(files):
        seen, chance = [], random.Random(mode + board)
        machine = Machine(settings.encode(), seed=3, drive=files, console=seen.append, board=board)
        for _ in range(80):
            key = chance.choice(["roll", "roll", "place", "stop"])
            machine.press(key)
            machine.run(chance.choice([60, 60, 60, 700]))
            machine.release(key)
            machine.run(chance.choice([60, 400]))
            seen.append(machine.dump())
        assert not machine.errors
        return seen

    assert play(drive) == play(bundle.files())


def test_a_slip_in_the_source_is_refused_with_its_file():
    with pytest.raises(Refusal, match=r"turn.py, line 2.*--source"):
        joined.join({"rules/turn.py": b"\ndef broken(:"})


def test_an_edited_source_of_a_joined_module_is_kept_aside_and_named(tmp_path):
    path = "rules/rule_sets.py"
    (tmp_path / "rules").mkdir()
    (tmp_path / path).write_bytes(bundle.files()[path].replace(b"3500", b"5000"))
    steps = plan(tmp_path, bundle.files(compiled=True), bundle.known_sources())
    assert [(step.path, step.kept_as) for step in steps if step.action == "keep"] == [
        (path, path + ".bak")
    ]


def names_in(compiled):
    """The table of names at the head of a compiled file, less those that MicroPython has built in."""
    stream = io.BytesIO(compiled[4:])

    def number():
        value = 0
        while True:
            (byte,) = stream.read(1)
            value = value << 7 | byte & 0x7F
            if byte < 0x80:
                return value

    count, _objects = number(), number()
    return {stream.read(size // 2 + 1) for _ in range(count) if (size := number()) % 2 == 0}


def test_the_boards_table_of_names_need_not_double():
    """At 1,270 names it asks for 7.7 KB in one block, which a game under way may not have.

    This counts about 150 more than the board does, as many names are in CircuitPython's own table.
    The rest of the margin is for the letters of players' names, and for the emulator's probe.
    """
    files = bundle.files(compiled=True)
    names = set().union(*(names_in(data) for path, data in files.items() if path.endswith(".mpy")))
    assert b"draw_title_page\0" in names and len(names) < 1250
