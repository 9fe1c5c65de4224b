import shutil

import pytest

from dgtj import FIRMWARE
from dgtj.cli import main
from dgtj.rules import RULE_SETS
from dgtj.solver import device_tables, table_files

NAMES = [name for rules in RULE_SETS.values() for name in table_files.names(rules)]
OURS = {name: (device_tables.TABLES / name).read_bytes() for name in NAMES}


@pytest.fixture(autouse=True)
def solved_already(monkeypatch):
    def solve(rules):
        return 2430.24081, {name: OURS[name] for name in table_files.names(rules)}

    monkeypatch.setattr(table_files, "solve", solve)


def test_it_writes_the_firmwares_tables_unless_told_otherwise(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(device_tables, "TABLES", tmp_path / "new" / "folder")
    assert main(["solve"]) == 0
    assert {path.name: path.read_bytes() for path in device_tables.TABLES.iterdir()} == OURS
    assert "classic: 2430.2408 points a turn" in capsys.readouterr().out


def test_a_folder_that_cannot_be_made_is_refused(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["solve", "--out", str(tmp_path / "file")]) == 2
    assert "cannot make the folder" in capsys.readouterr().err


def test_a_failed_write_leaves_nothing_behind(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(device_tables, "TABLES", tmp_path)
    (tmp_path / "classic.odds").mkdir()
    assert main(["solve"]) == 2
    assert "cannot write" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["classic.odds"]


@pytest.mark.parametrize("name", NAMES)
def test_a_file_that_is_not_ours_is_kept_and_nothing_is_written(name, tmp_path, capsys):
    (tmp_path / name).write_text("ODDS and ends\nNEED milk")
    assert main(["solve", "--out", str(tmp_path)]) == 2
    assert f"{name} exists and is not a table" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["ODDS and ends\nNEED milk"]


def test_an_old_table_is_replaced_through_its_link_and_its_neighbours_stay(tmp_path):
    (tmp_path / "kept elsewhere").write_bytes(OURS["simple.odds"][:100])
    (tmp_path / "simple.odds").symlink_to("kept elsewhere")
    (tmp_path / "classic.part").write_text("mine")
    assert main(["solve", "--out", str(tmp_path)]) == 0
    assert (tmp_path / "kept elsewhere").read_bytes() == OURS["simple.odds"]
    assert (tmp_path / "classic.part").read_text() == "mine"


@pytest.fixture
def drive(tmp_path):
    shutil.copytree(FIRMWARE / "rules", tmp_path / "rules", ignore=shutil.ignore_patterns("__*"))
    return tmp_path


def edit(file, old, new):
    file.write_bytes(file.read_bytes().replace(old, new))


@pytest.mark.parametrize("flag, folder", [("--drive", ""), ("--out", "rules/strategy")])
def test_tables_on_a_drive_are_of_the_drives_rules(drive, flag, folder, monkeypatch):
    edit(drive / "rules/rule_sets.py", b"(600, 1000", b"(5000, 1000")
    solved = []
    monkeypatch.setattr(table_files, "solve", lambda rules: solved.append(rules) or (0, {}))
    assert main(["solve", flag, str(drive / folder)]) == 0
    assert [rules.match["purple"] for rules in solved[:2]] == [5000, 600]


@pytest.mark.parametrize(
    "file, old, new, cause",
    [
        ("rule_sets.py", b"(600, 1000", b"(-1, 1000", "match of purple is a whole number"),
        ("rule_sets.py", b'"simple": SIMPLE', b'"easy": SIMPLE', "'easy' in RULE_SETS"),
        ("rule_sets.py", b'"simple"', b'"../simple"', "must be one word"),
        ("rule_sets.py", b"RULE_SETS =", b"RULES =", "lists no RULE_SETS"),
        ("dice.py", b'"bulb", "bulb"', b'"bulb", "wild"', "has other dice"),
    ],
)
def test_a_bad_edit_is_named(drive, file, old, new, cause, capsys):
    edit(drive / "rules" / file, old, new)
    assert main(["solve", "--drive", str(drive)]) == 2
    assert cause in capsys.readouterr().err


def test_a_compiled_drive_has_no_rules_to_solve(tmp_path, capsys):
    assert main(["solve", "--drive", str(tmp_path)]) == 2
    assert "--source" in capsys.readouterr().err and not list(tmp_path.iterdir())
