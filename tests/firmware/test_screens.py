"""Screens are found by name and given services by name, so both are checked here."""

import ast
import inspect

import pytest
from scorekeeper.screens.loader import SCREEN_FOLDERS, load_class

from firmware.source import MODULES, SCREEN_FILES, SCREENS
from scorekeeper.screens.screen import Screen

SERVICES = set(Screen.__annotations__) - {"uses"}


def wrong_names(source):
    """Each name of a screen that does not exist, or that is opened with the wrong arguments."""
    wrong = []
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(func=ast.Name(id="Open" | "Show"), args=[ast.Constant(value=name), *rest]):
                try:
                    inspect.signature(load_class("screens." + name)).bind("services", *rest)
                except (ImportError, AttributeError, TypeError):
                    wrong.append(name)
            case ast.Call(func=ast.Name(id="Open" | "Show")):
                wrong.append(ast.unparse(node))  # a computed name could not be checked
            case ast.Constant(value=str(name)) if name.rpartition(".")[0] in SCREEN_FOLDERS:
                if name not in SCREEN_FILES:
                    wrong.append(name)
    return sorted(set(wrong))


def test_every_name_leads_to_a_screen():
    assert {path: wrong_names(text) for path, text in MODULES.items() if wrong_names(text)} == {}


@pytest.mark.parametrize(
    "line",
    ['Open("menus.hepl")', 'Show("help")', 'Open("menus.help", 1)', "Open(name)", 'x = "play.tabel"'],
)
def test_a_wrong_name_is_caught(line):
    assert len(wrong_names(line)) == 1


def services_touched(kind):
    return {
        node.attr
        for base in kind.__mro__[:-2]  # Screen itself only declares them
        for node in ast.walk(ast.parse(inspect.getsource(base)))
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) == "self"
    } & SERVICES


@pytest.mark.parametrize("name", SCREENS)
def test_a_screen_asks_for_just_the_services_that_it_uses(name):
    kind = load_class("screens." + name)
    assert set(kind.uses) == services_touched(kind)
    assert "services[" not in SCREEN_FILES[name]
