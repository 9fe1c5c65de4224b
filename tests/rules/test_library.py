"""The library's page in the manual is true."""

import re

from dgtj import FIRMWARE, rules
from dgtj.solver import arena

PAGE = (FIRMWARE / "docs/library.md").read_text(encoding="utf-8")
# What the firmware needs of a game in order to store it and to read it back.
FOR_THE_DEVICE = {"joined", "turns_carried", "turns_of", "last_player", "coming", "check_leaving"}
FOR_THE_DEVICE |= {"write_down", "strike_out", "carry", "find_player"}


def documented(section):
    """The names in the first column of a section's table."""
    cells = re.findall(r"^\| (`.*?) \|", section, re.M)
    return {name for cell in cells for name in re.findall(r"`(\w+)", cell)}


EXAMPLE, OUTPUT, BOT = re.findall(r"```(?:python|text)\n(.*?)```", PAGE, re.S)


def test_the_example_prints_what_the_page_shows(capsys):
    exec(EXAMPLE, {})
    assert capsys.readouterr().out == OUTPUT


def test_the_pages_bot_is_short_and_beats_easy(tmp_path):
    (tmp_path / "mine.py").write_text(BOT)
    contest = arena.Contest((str(tmp_path / "mine.py"), "easy"))
    assert len(BOT.splitlines()) <= 20
    assert arena.summed(arena.results(contest, 60), 2)[0].wins > 40


def test_the_page_has_exactly_the_public_names():
    general, game, turn = PAGE.split("\n### ")
    assert documented(general) | {"Game", "Turn"} == set(rules.__all__)
    for section, one, internal in (
        (game, rules.Game(), {"turns", "stopped"}),
        (turn, rules.Turn(), set()),
    ):
        assert (
            documented(section)
            == {name for name in dir(one) if name[0] != "_"} - internal - FOR_THE_DEVICE
        )
