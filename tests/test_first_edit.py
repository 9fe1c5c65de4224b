"""The edits of docs/first-edit.md, each made on a source drive as the page gives it."""

import re
from pathlib import Path

import pytest

from box import BLUES, GREENS, PURPLES, Box
from dgtj.cli import main
from dgtj.rules import CLASSIC, RuleSet
from dgtj.sim.profiles import deployed_files
from dgtj.solver import exact, table, table_files
from dgtj.solver.positions import index

PAGE = (Path(__file__).parents[1] / "docs/first-edit.md").read_text("utf-8")


def edited(heading):
    section = PAGE.split(f"## {heading}\n")[1]
    path, diff = re.search(r"`([\w/]+\.py)`:\n\n```diff\n(.*?)```", section, re.S).groups()
    old, new = ("\n".join(re.findall(rf"(?m)^\{mark}(.*)", diff)).encode() for mark in "-+")
    drive = dict(deployed_files())
    assert not old or drive[path].count(old) == 1
    return drive | {path: drive[path].replace(old, new) if old else drive[path] + new}


def write(folder, drive):
    for path, content in drive.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


def test_a_changed_value_counts_at_once_and_the_screen_says_what_is_stale():
    box = Box(drive=edited("A match's value"))
    box.wait_until(lambda: box.says("rules have changed"))
    assert box.says("dgtj solve --drive")
    box.roll(PURPLES)
    assert box.dump()["bank"] == 5000


@pytest.mark.sampled
def test_solved_again_the_advice_on_the_drive_is_exact(tmp_path, monkeypatch, full):
    def without_the_slow_table(rules):
        rolling = exact.solve(rules)
        return rolling.flat[0], {f"{rules.name}.odds": table.pack(rules, rolling)}

    if not full:
        monkeypatch.setattr(table_files, "solve", without_the_slow_table)
    drive = edited("A match's value")
    write(tmp_path, drive)
    assert main(["solve", "--drive", str(tmp_path)]) == 0
    house = RuleSet("house", CLASSIC.spaces, CLASSIC.match | {"purple": 5000}, CLASSIC.single, True)
    rolling = exact.solve(house)[0]
    for dice in (GREENS, PURPLES, "wild purple sky blue faucet red red"):
        box = Box(drive={path: (tmp_path / path).read_bytes() for path in drive})
        box.run(7000)
        box.roll(dice)
        turn = box.game.turn
        analysis = box.app.advisor.analyse(turn)
        box.run(2000)
        best = max(rolling[index(turn.faces, board)] for board in turn.placements())
        assert rolling[index(turn.faces, analysis.advice.board)] == pytest.approx(best, abs=1)
        assert analysis.advice.rolling == pytest.approx(best, abs=1)


def test_a_rule_set_of_ones_own_is_played():
    box = Box(drive=edited("A rule set of your own"), rules="sprint", target=3000)
    box.run(7000)
    box.roll(BLUES)
    box.stop()
    assert box.dump()["winners"] == [0]


def test_a_sound():
    box = Box(drive=edited("A sound"))
    box.roll(BLUES)
    box.take_tones()
    box.stop()
    assert [tone.hertz for tone in box.take_tones() if tone.hertz] == [2093, 2637, 3136, 4186]


def test_a_colour():
    box = Box(drive=edited("A colour"))
    box.roll(BLUES)
    assert all(red == green == blue > 0 for red, green, blue in box.lights("blue"))


@pytest.mark.parametrize("command", ["solve", "sim"])
def test_a_lost_comma_is_named_with_its_line(command, tmp_path, capsys):
    drive, path = dict(deployed_files()), "rules/rule_sets.py"
    drive[path] = drive[path].replace(b"match=(600, 1000,", b"match=(600 1000,")
    line = drive[path].split(b"600 1000")[0].count(b"\n") + 1
    if command == "sim":
        assert Box(drive=drive, may_raise=True).says(f"rule_sets.py, line {line}")
    else:
        write(tmp_path, drive)
        assert main(["solve", "--drive", str(tmp_path)]) == 2
        assert f"rule_sets.py, line {line}: SyntaxError" in capsys.readouterr().err
