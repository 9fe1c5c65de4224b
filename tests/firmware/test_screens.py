"""Screens are found by name, and say what is shown without drawing it."""

import ast
import importlib
import inspect
import re

import pytest

from firmware.source import MODULES, SCREEN_FILES

SCREEN_NAME = re.compile(r"(lists|turn|(play|menus|setup)\.[a-z_]+)\.[A-Z]\w+")


def screen_class(name):
    module, _, member = name.rpartition(".")
    return getattr(importlib.import_module("scorekeeper.screens." + module), member)


def wrong_names(source):
    """Each name of a screen that does not exist, or that is opened with the wrong arguments."""
    wrong = set()
    for node in ast.walk(ast.parse(source)):
        try:
            match node:
                case ast.Call(func=ast.Name("Open" | "Show"), args=[ast.Constant(name), *rest]):
                    inspect.signature(screen_class(name)).bind("context", *rest)
                case ast.Constant(str(name)) if SCREEN_NAME.fullmatch(name):
                    screen_class(name)
        except (ImportError, AttributeError, TypeError):
            wrong.add(name)
    return wrong


def test_every_name_leads_to_a_screen():
    assert {path: wrong_names(text) for path, text in MODULES.items() if wrong_names(text)} == {}


@pytest.mark.parametrize(
    "line",
    ['Open("menus.help.Hepl")', 'Show("Help")', 'Open("menus.help.Help", 1)', 'x = "play.lab.Lap"'],
)
def test_a_wrong_name_is_caught(line):
    assert len(wrong_names(line)) == 1


def imports_the_renderer(source):
    imports = [n for n in ast.walk(ast.parse(source)) if isinstance(n, ast.Import | ast.ImportFrom)]
    return any(re.search(r"\b(render|canvas)\b", ast.unparse(node)) for node in imports)


def test_no_screen_but_the_wiring_test_imports_the_renderer():
    assert [name for name, text in SCREEN_FILES.items() if imports_the_renderer(text)] == [
        "menus.wiring"
    ]
