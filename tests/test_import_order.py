"""Imports run one way in all the source. One inside a function, or for type checking, counts."""

import ast
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
# By package: its parts from the top down. A part imports only from those after it.
ORDER = {
    "": "website generate dgtj code scorekeeper hardware rules",
    "scorekeeper": """supervisor recovery app screens render ui state input storage settings views
        players words memory""",
    "dgtj": """__main__ cli commands frontends faceplate settings_flags sim deploy old_settings solver
        writing streams errors""",
}
FIRMWARE_IN_PACKAGE = {"dgtj.lib.": "", "dgtj.rules": "rules", "dgtj.hardware": "hardware"}


def read_source():
    """By module name, with a package's ending in .__init__."""
    source = {"code": (ROOT / "code.py").read_text("utf-8")}
    for folder in ("rules", "hardware", "lib", "desktop", "tools"):
        top = ROOT if folder in ("rules", "hardware") else ROOT / folder
        for path in (ROOT / folder).rglob("*.py"):
            name = ".".join(path.relative_to(top).with_suffix("").parts)
            source[name] = path.read_text("utf-8")
    return source


def imports_of(name, source):
    """The project's modules that this one names."""
    found = set()
    for node in ast.walk(ast.parse(source[name])):
        if isinstance(node, ast.Import):
            named = [(alias.name, "") for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            package = name.split(".")[: -node.level] if node.level else []
            module = ".".join(package + [node.module] if node.module else package)
            named = [(module, alias.name) for alias in node.names]
        else:
            continue
        for module, member in named:
            for prefix, plain in FIRMWARE_IN_PACKAGE.items():
                module = plain + module.removeprefix(prefix) if module.startswith(prefix) else module
            candidates = (f"{module}.{member}", f"{module}.{member}.__init__", module)
            found.add(next((c for c in candidates if c in source), f"{module}.__init__"))
    return found & source.keys() - {name}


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
        ("scorekeeper.ui.a", "if TYPE_CHECKING:\n from ..screens.screen import Screen"),
        ("scorekeeper.storage.a", "def f():\n from ..state import setup"),
        ("hardware.a", "import scorekeeper.app"),
        ("dgtj.sim.a", "from dgtj.frontends import window"),
    ],
)
def test_an_upward_import_is_found(name, line):
    others = dict.fromkeys(SOURCE, "")
    assert len(upward(others | {name: line})) == 1
