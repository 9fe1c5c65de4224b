"""A language changes the words and nothing else, however the game gets onto the drive."""

import json
import os
import shutil
from types import SimpleNamespace

import pytest

from box import BLUES
from dgtj.cli import main
from dgtj.deploy import bundle, compiler, drives, space
from dgtj.deploy.plan import plan
from dgtj.sim.files import read_drive
from dgtj.sim.robot import Robot
from generate import ROOT, catalogues

CODES = list(catalogues.read_all())
RECORDED = ROOT / "tests/released/99d3f7c"
# The short names on offer are words too, and a light that breathes may be caught a frame apart.
WORDED = ("text", "view", "names", "pixels")
BY_LABEL = f"""
tap stop
choose players
choose add a player
choose Type a name
type Zoë
choose Played by
choose done
choose done
choose back to game
dice {BLUES}
tap roll
wait 1000
tap stop
wait 3000
dump
"""


@pytest.fixture
def play(tmp_path, capsys):
    def run(language, script, settings=""):
        (tmp_path / "script").write_text(script, "utf-8")
        (tmp_path / "toml").write_text(f'DGTJ_LANGUAGE = "{language}"\n{settings}', "utf-8")
        flags = script.splitlines()[0].removeprefix("# ").split() or ["--controls", "direct"]
        files = ["--settings", str(tmp_path / "toml"), "--script", str(tmp_path / "script")]
        assert main(["sim", *flags, *files]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


def assert_same_game_in_every_language(play, *script):
    english = play("en", *script)
    played = {language: play(language, *script) for language in CODES}
    assert [dump["text"] for dump in played["de"]] != [dump["text"] for dump in english]
    for dumps in played.values():
        for dump, original in zip(dumps, english, strict=True):
            assert dump | {key: original[key] for key in WORDED} == original


@pytest.mark.sampled
def test_a_recorded_script_gives_the_same_game(play, full):
    most_timed = [RECORDED / "scan-pico", RECORDED / "table-bots-macropad"]
    for folder in sorted(RECORDED.iterdir()) if full else most_timed:
        texts = ((folder / name).read_text("utf-8") for name in ("blank.script", "settings.toml"))
        assert_same_game_in_every_language(play, *texts)


def test_a_script_may_choose_a_row_by_its_english_label(play):
    assert_same_game_in_every_language(play, BY_LABEL)
    (dump,) = play("de", BY_LABEL.replace("add a player", "spieler dazu"))
    assert dump["totals"] == [3500, 0, 0]


@pytest.mark.skipif(not compiler.is_available(), reason="needs mpy-cross")
def test_a_compiled_drive_speaks_german_and_changes_to_french():
    robot = Robot(drive=bundle.files(compiled=True), language="de")
    robot.roll(BLUES)
    assert robot.says("Satz Blau")
    robot.open_menu()
    robot.choose("Sprache", "Français")
    assert robot.says("Série Bleu") and not robot.errors


def test_a_drive_too_small_for_all_carries_the_chosen_language(tmp_path, monkeypatch, capsys):
    def deploy(language):
        (tmp_path / "settings.toml").write_text(f"DGTJ_LANGUAGE = '{language}'\r\n", "utf-8-sig")
        assert main(["deploy", str(tmp_path)]) == 0
        return capsys.readouterr().out

    def usage(_drive):
        used = sum(file.stat().st_size for file in tmp_path.rglob("*") if file.is_file())
        return SimpleNamespace(free=size - used)

    size = space.needed(tmp_path, plan(tmp_path, bundle.files()), 1) - 15_000
    monkeypatch.setattr(space, "cluster_size", lambda drive: 1)
    monkeypatch.setattr(shutil, "disk_usage", usage)
    monkeypatch.setattr(drives, "mount_points", list)
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    for language, name in (("de", "Deutsch"), ("fr", "Français")):
        assert f"it carries only English and {language}." in deploy(language)
        robot = Robot(drive=read_drive(tmp_path), language=language)
        robot.open_menu()
        robot.choose(next(row.label for row in robot.shown.rows if row.value == "EN"))
        assert [row.label for row in robot.shown.rows[:-1]] == ["English", name]
    assert "Already up to date" in deploy("fr")
    assert "it carries only English." in deploy("en")
