"""The manual's links lead somewhere, its commands run, and its tables say what the code does."""

import json
import re
import shlex
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from box import Box
from dgtj.cli import COMMANDS, build_parser
from dgtj.rules import CLASSIC, DICE, GROUPS, SIMPLE
from dgtj.sim.profiles import deployed_files

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def text(page):
    return (ROOT / page).read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", text(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", text(page)):
        path, _, anchor = link.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_no_link_is_dead(page):
    for target, anchor in links(page):
        assert target.exists(), target
        assert not anchor or anchor in anchors(target), f"{target}#{anchor}"


def test_every_page_is_linked_to():
    linked = {target for page in PAGES for target, _ in links(page)}
    assert set(PAGES[1:]) <= linked


@pytest.mark.parametrize("command", COMMANDS)
def test_every_option_is_in_the_reference(command, capsys):
    with pytest.raises(SystemExit):
        build_parser(command).parse_args([command, "--help"])
    section = text("docs/commands.md").split(f"## `dgtj {command}")[1].split("\n## ")[0]
    options = set(re.findall(r"--[a-z-]+", capsys.readouterr().out)) - {"--help"}
    assert options == set(re.findall(r"(?<![-\w])--[a-z][a-z-]+", section))


def test_the_script_example_prints_a_blue_match():
    line, *script, _ = re.search(r"```sh\n(.*?)\n```", text("docs/scripts.md"), re.S)[1].splitlines()
    command = [sys.executable, "-m", *shlex.split(line.removesuffix("<<END"))]
    done = subprocess.run(
        command, input="\n".join(script), capture_output=True, text=True, check=True
    )
    assert '"board": {"blue": 2}, "jail": 1, "bank": 3500' in done.stdout
    assert all(f"`{key}`" in text("docs/scripts.md") for key in json.loads(done.stdout))


def test_the_tables_of_values_and_dice_are_the_rules():
    page = text("docs/playing.md")
    for group in GROUPS:
        values = f"{CLASSIC.match[group]} | {CLASSIC.single[group]} | {SIMPLE.match[group]}"
        assert re.search(
            rf"\| {group} \| {CLASSIC.spaces[group]}[^|]* \| {re.escape(values)} \|", page
        )
    for number, die in enumerate(DICE, 1):
        assert f"| {number} | {' '.join(die)} |" in page


def test_the_screen_in_the_architecture_page_takes_one_file_and_one_line():
    page = (ROOT / "docs/architecture.md").read_text("utf-8")
    path = re.search(r"Write `(.*?)`", page)[1]
    screen, line = map(textwrap.dedent, re.findall(r"```python\n(.*?) *```", page, re.S)[:2])
    drive, menu = dict(deployed_files()), "lib/scorekeeper/screens/menus/menu.py"
    end = b"        return rows\n"
    drive[menu] = drive[menu].replace(end, b"        " + line.encode() + end)
    box = Box(drive=drive | {path: screen.encode()})
    box.play_turn()
    box.open_menu()
    box.choose("Turns")
    assert box.says("1 so far")
    box.tap()
    assert box.shown.kind == "list"
