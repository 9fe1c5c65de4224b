"""Imports run one way in all the source. One inside a function, or for type checking, counts."""

import ast
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

from firmware.board_language import BOARD
from firmware.source import reached

ROOT = Path(__file__).parents[1]
# By package: its parts from the top down. A part imports only from those after it.
ORDER = {
    "": "website generate dgtj code scorekeeper hardware rules",
    "scorekeeper": """supervisor recovery app screens render input state storage settings view_data
        views players catalogues words memory pieces""",
    "dgtj": """__main__ cli commands frontends faceplate settings_flags sim deploy old_settings solver
        writing streams errors""",
}
FIRMWARE_IN_PACKAGE = {"dgtj.lib.": "", "dgtj.rules": "rules", "dgtj.hardware": "hardware"}

# What each layer of the firmware may import as it runs.
PURE = {"__future__", "array", "binascii", "collections", "math", "struct"}
SYSTEM = PURE | {"gc", "json", "micropython", "sys"}
MAY_IMPORT = {
    "code": SYSTEM | {"hardware", "scorekeeper", "time"},
    "hardware": SYSTEM | BOARD | {"hardware", "os", "random", "time"},
    "scorekeeper": SYSTEM | {"rules", "scorekeeper"},
    "rules": PURE,  # not even its own name, which is dgtj.rules on a desktop
}
OUTSIDE_WORLD = {"__import__", "eval", "exec", "input", "print"}
WHERE_AM_I = {"sys.implementation", "sys.platform", "os.uname"}

parse = cache(ast.parse)


def read_source():
    """By module name, with a package's ending in .__init__."""
    source = {"code": (ROOT / "code.py").read_text("utf-8")}
    for folder in ("rules", "hardware", "lib", "desktop", "tools"):
        top = ROOT if folder in ("rules", "hardware") else ROOT / folder
        for path in (ROOT / folder).rglob("*.py"):
            name = ".".join(path.relative_to(top).with_suffix("").parts)
            source[name] = path.read_text("utf-8")
    return source


def named_in(name, nodes):
    """The full name of each module that these nodes of a module import, and of what they take."""
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from ((alias.name, "") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = name.split(".")[: -node.level] if node.level else []
            module = ".".join(package + [node.module] if node.module else package)
            yield from ((module, alias.name) for alias in node.names)
        elif isinstance(node, ast.Call) and ast.unparse(node.func) in ("memory.load", "__import__"):
            yield from ((one.value, "") for one in node.args[:1] if isinstance(one, ast.Constant))


def imports_of(name, source):
    """The project's modules that this one names."""
    found = set()
    for module, member in named_in(name, ast.walk(parse(source[name]))):
        for prefix, plain in FIRMWARE_IN_PACKAGE.items():
            module = plain + module.removeprefix(prefix) if module.startswith(prefix) else module
        candidates = (f"{module}.{member}", f"{module}.{member}.__init__", module)
        found.add(next((c for c in candidates if c in source), f"{module}.__init__"))
    return found & source.keys() - {name}


def beyond_its_layer(name, text):
    """What a module of the firmware reaches for, as it runs on the board, and must not."""
    layer, nodes = name.split(".")[0], list(reached(parse(text)))
    absolute = [node for node in nodes if not 0 < getattr(node, "level", 0) <= name.count(".")]
    found = {module.split(".")[0] or ".." for module, _ in named_in(name, absolute)}
    found -= MAY_IMPORT[layer]
    used = {ast.unparse(node) for node in nodes if isinstance(node, ast.Name | ast.Attribute)}
    return found | used & (WHERE_AM_I | OUTSIDE_WORLD if layer == "rules" else WHERE_AM_I)


def circle(source):
    """Among the modules, or among the folders of any one package."""
    graph = {}
    for name in source:
        for other in imports_of(name, source):
            graph.setdefault(name, set()).add(other)
            mine, theirs = name.split("."), other.split(".")
            fork = next(n for n, parts in enumerate(zip(mine, theirs)) if parts[0] != parts[1]) + 1
            if len(mine) > fork and len(theirs) > fork:
                graph.setdefault(".".join(mine[:fork]), set()).add(".".join(theirs[:fork]))
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1]
    return []


def part_in(package, name):
    prefix = package + "." if package else ""
    return name.removeprefix(prefix).split(".")[0] if name.startswith(prefix) else None


def upward(source):
    found = []
    for package, words in ORDER.items():
        order = words.split()
        for name in source:
            for other in imports_of(name, source):
                mine, theirs = part_in(package, name), part_in(package, other)
                if mine in order and theirs in order and order.index(theirs) < order.index(mine):
                    found.append(f"{name} imports {other}")
    return found


SOURCE = read_source()


def test_there_is_no_circle():
    assert circle(SOURCE) == []


def test_no_import_runs_upward():
    assert upward(SOURCE) == []


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_the_firmware_keeps_within_its_layers(layer):
    names = [name for name in SOURCE if name.split(".")[0] == layer]
    found = {name: beyond_its_layer(name, SOURCE[name]) for name in names}
    assert names and {name: faults for name, faults in found.items() if faults} == {}


@pytest.mark.parametrize(
    "name, line, fault",
    [
        ("code", "import rules", "rules"),
        ("hardware.a", "import sys\nsys.implementation.name", "sys.implementation"),
        ("scorekeeper.a", "import hardware.lights", "hardware"),
        ("scorekeeper.a", "def f():\n import neopixel", "neopixel"),
        ("scorekeeper.a", "import gc, time", "time"),
        ("scorekeeper.a", "memory.load('dgtj.rules')", "dgtj"),
        ("scorekeeper.a", "from ..hardware import pins", "hardware"),
        ("rules.a", "from rules.dice import DICE", "rules"),
        ("rules.a", "import random", "random"),
        ("rules.a", "print('rolled')", "print"),
    ],
)
def test_a_reach_beyond_a_layer_is_found(name, line, fault):
    assert beyond_its_layer(name, line) == {fault}


@pytest.mark.parametrize("package", ["scorekeeper", "dgtj"])
def test_every_part_has_its_place_in_the_order(package):
    assert {part_in(package, name) for name in SOURCE} - {None, "__init__"} == set(
        ORDER[package].split()
    )


@pytest.mark.parametrize(
    "line",
    [
        "from .b import x",
        "from . import b",
        "def f():\n import p.b",
        "if TYPE_CHECKING:\n from p.b import B",
    ],
)
def test_a_circle_is_found(line):
    assert set(circle({"p.a": line, "p.b": "from .a import y"})) == {"p.a", "p.b"}


def test_a_circle_of_folders_is_found():
    source = {"p.x.a": "from ..y.a import z", "p.x.b": "", "p.y.a": "", "p.y.b": "import p.x.b"}
    assert set(circle(source)) == {"p.x", "p.y"}


@pytest.mark.parametrize(
    "name, line",
    [
        ("scorekeeper.render.a", "if TYPE_CHECKING:\n from ..screens.screen import Screen"),
        ("scorekeeper.storage.a", "def f():\n from ..state import setup"),
        ("hardware.a", "import scorekeeper.app"),
        ("dgtj.sim.a", "from dgtj.frontends import window"),
    ],
)
def test_an_upward_import_is_found(name, line):
    others = dict.fromkeys(SOURCE, "")
    assert len(upward(others | {name: line})) == 1
