"""What each release did, which every later one must do. The recordings never change.

Each folder has a settings file and two scripts, with the dumps that the release gave. `blank` starts
with empty storage and left `nvm.bin` behind; `resumed` starts from that. A script's first line
gives its flags. The folders at the top are from 6df9e9a.
"""

import json
import shutil
from pathlib import Path

import pytest

from dgtj.cli import main

HERE = Path(__file__).parent
FOLDERS = sorted(path.parent for path in HERE.rglob("settings.toml"))
PROMISED = ("player", "totals", "winners", "dice", "placed", "board", "jail", "bank")


@pytest.mark.parametrize("release", [HERE, HERE / "99d3f7c"])
def test_every_mode_is_recorded(release):
    modes = {folder.name.split("-")[0] for folder in FOLDERS if folder.parent == release}
    assert modes == {"table", "quick", "scan", "pad"}


@pytest.mark.parametrize("start", ["blank", "resumed"])
@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: str(folder.relative_to(HERE)))
def test_a_released_script_gives_the_same_dumps(folder, start, tmp_path, capsys):
    script = folder / f"{start}.script"
    flags = script.read_text().splitlines()[0].removeprefix("# ").split()
    if start == "resumed":
        shutil.copy(folder / "nvm.bin", tmp_path)
    words = ["sim", *flags, "--settings", folder / "settings.toml", "--state", tmp_path]
    assert main([*map(str, words), "--script", str(script)]) == 0

    printed = capsys.readouterr()
    recorded = [json.loads(line) for line in (folder / f"{start}.dumps").read_text().splitlines()]
    keys = [key for key in PROMISED if key in recorded[0]]

    def promised(dumps):
        return [{key: dump[key] for key in keys} for dump in dumps]

    assert promised(map(json.loads, printed.out.splitlines())) == promised(recorded)
    assert "Saved data" not in printed.err
