"""A module that is compiled in pieces is the module that the board would have compiled whole."""

import os
import shutil
import subprocess

import pytest

from dgtj import FIRMWARE
from dgtj.deploy.linking.module import module_name
from dgtj.sim import interpreter
from dgtj.sim.machine import Machine
from dgtj.sim.robot import Robot
from firmware.source import MODULES

COMPARE = """
import sys
sys.path[:] = ["", "lib", sys.argv[1]]
from scorekeeper import pieces

def members(kind):
    return set(dir(kind)) - {"__name__", "__qualname__"}

for path, name in zip(sys.argv[2::2], sys.argv[3::2]):
    __import__(name)
    whole, cut = sys.modules[name].__dict__, pieces.compile_module(name, path)._names
    assert set(whole) == set(cut) - {"__package__"}, name
    for key, value in cut.items():
        if isinstance(value, type):
            assert members(value) == members(whole[key]), (name, key)
        elif isinstance(value, (int, str, bytes)) and key[:2] != "__":
            assert value == whole[key], (name, key)
    assert set(pieces.imported_by(name, path)) <= set(sys.modules), name
    print(name)
"""


def test_every_module_has_the_same_names_under_micropython(tmp_path):
    if not (shutil.which("micropython") or os.environ.get("CI")):
        pytest.skip("needs micropython")
    (tmp_path / "__future__.py").write_text("annotations = None")
    (tmp_path / "compare.py").write_text(COMPARE)
    paths = [path for path in MODULES if path.startswith(("lib", "rules")) and "__init__" not in path]
    words = [word for path in paths for word in (path, module_name(path))]
    command = ["micropython", tmp_path / "compare.py", tmp_path, *words]
    done = subprocess.run(command, cwd=FIRMWARE, capture_output=True, text=True)
    assert done.stdout.split() == words[1::2], done.stdout[-500:] + done.stderr


@pytest.mark.parametrize("free_heap", [40_000, 18_000])
def test_a_slip_in_an_edit_is_shown_with_its_place(monkeypatch, free_heap):
    monkeypatch.setattr(interpreter, "NOMINAL_FREE_HEAP", free_heap)
    path = "lib/scorekeeper/screens/play/ready.py"
    text = MODULES[path].replace("= 1200, 4000", "= 1200 4000")
    line = text.split("1200 4000")[0].count("\n") + 1
    box = Robot(prepare=lambda machine: machine.drive.update({path: text.encode()}))
    assert box.says(f"screens.play.ready, line {line}")


@pytest.mark.parametrize("free_heap", [40_000, 18_000])
def test_a_slip_in_a_file_that_a_piece_imports_is_not_passed_over(monkeypatch, free_heap):
    monkeypatch.setattr(interpreter, "NOMINAL_FREE_HEAP", free_heap)
    path = "lib/scorekeeper/screens/play/ready.py"
    edits = {path: (MODULES[path] + "\nimport mine\n").encode(), "mine.py": b"pair = 1 2\n"}
    box = Robot(prepare=lambda machine: machine.drive.update(edits))
    assert [(type(error), error.filename) for error in box.errors] == [(SyntaxError, "/mine.py")]


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_a_traceback_names_the_true_line(monkeypatch, line_end):
    monkeypatch.setattr(interpreter, "NOMINAL_FREE_HEAP", 40_000)
    path = "lib/scorekeeper/screens/play/ready.py"
    lines = MODULES[path].encode().splitlines()
    at = max(number for number, line in enumerate(lines) if line.startswith(b"    def view("))
    lines.insert(at + 1, b"        raise KeyError")
    machine = Machine(prepare=lambda machine: machine.drive.update({path: line_end.join(lines)}))
    frame = machine.errors[0].__traceback__
    while frame.tb_next:
        frame = frame.tb_next
    assert (frame.tb_frame.f_code.co_filename, frame.tb_lineno) == (module_name(path), at + 2)
