"""Screens and modules are found by name, so the names are checked here."""

import ast
import importlib
import inspect
import re

import pytest

from dgtj.deploy.linking.module import module_name
from firmware.source import MODULES
from scorekeeper import memory

SCREEN_NAME = re.compile(r"(?:(?:play|menus|setup)\.[a-z_]+|turn|lists)\.[A-Z]\w+")
NAMES = {module_name(path) for path in MODULES}


def screen_class(name):
    module, _, title = name.rpartition(".")
    return getattr(importlib.import_module("scorekeeper.screens." + module), title)


def wrong_names(source):
    """Each name of a screen or a module that does not exist, or is opened with wrong arguments."""
    wrong = []
    for node in ast.walk(ast.parse(source)):
        try:
            match node:
                case ast.Call(func=ast.Name(id="Open" | "Show"), args=[ast.Constant(name), *rest]):
                    inspect.signature(screen_class(name)).bind("context", *rest)
                case ast.Call(func=ast.Attribute(attr="load"), args=[ast.Constant(name)]):
                    wrong += [] if name in NAMES else [name]
                case ast.Constant(value=str(name)) if SCREEN_NAME.fullmatch(name):
                    screen_class(name)
        except (ImportError, AttributeError, TypeError):
            wrong.append(name)
    return sorted(set(wrong))


def test_every_name_leads_somewhere():
    assert {path: found for path, text in MODULES.items() if (found := wrong_names(text))} == {}


@pytest.mark.parametrize(
    "line",
    [
        'Open("menus.hepl.Help")',
        'Show("help")',
        'Open("menus.menu.Menu", 1)',
        'x = "play.ready.Redy"',
        'memory.load("rules.raech")',
    ],
)
def test_a_wrong_name_is_caught(line):
    assert len(wrong_names(line)) == 1


def test_what_may_be_dropped_exists():
    ours = {name.rstrip(".") for name in memory.OCCASIONAL if not name.startswith("adafruit")}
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


def test_no_screen_imports_the_renderer():
    screens = [path for path in MODULES if path.startswith("lib/scorekeeper/screens/")]
    drawing = {path for path in screens if re.search(r"from \.+render", MODULES[path])}
    assert drawing == {"lib/scorekeeper/screens/menus/wiring.py"}
