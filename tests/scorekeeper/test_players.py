import random

import pytest

from scorekeeper.players import BOTS, LONGEST_NAME, capitalised, display_names, folded


def test_every_latin_letter_is_capitalised_as_on_a_computer():
    for letter in map(chr, range(0x20, 0x180)):
        capital = letter.upper()
        is_plain = len(capital) == 1 and capital < "\u0180" and capital.lower() == letter
        assert capitalised(letter + "mile") == (capital if is_plain else letter) + "mile"
    assert (capitalised(""), capitalised("мария")) == ("", "мария")


@pytest.mark.parametrize(
    ("players", "names"),
    [
        ("Ann bot:hard bot:easy", "Ann HardBot EasyBot"),
        ("bot:hard Ann bot:hard", "HardBot1 Ann HardBot3"),
        ("bot:hard bot:hard HardBot1", "HardBot2 HardBot3 HardBot1"),
        ("bot:hard hardbot", "HardBot1 hardbot"),
        ("Ann ann Ann2", "Ann ann3 Ann2"),
    ],
)
def test_twins_are_numbered(players, names):
    assert display_names(players.split()) == names.split()


def test_no_two_seats_read_the_same():
    chance = random.Random(1)
    pool = [*BOTS[1:3], "HardBot", "HardBot1", "hardbot2", "É" * 16, "é" * 16, "É" * 14 + "2"]
    for _ in range(500):
        names = display_names(chance.choices(pool, k=6))
        assert len(set(map(folded, names))) == 6 and max(map(len, names)) <= LONGEST_NAME
