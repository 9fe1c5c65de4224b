import unicodedata

import pytest

from dgtj.errors import Refusal
from dgtj.settings_flags import with_flags
from dgtj.sim.machine import read_settings
from scorekeeper.players import folded, is_latin
from scorekeeper.settings.name import read_name
from scorekeeper.settings.names import read_players

# Each list of players, and ways of typing it.
MEANT = {
    "Ann|Bo|Cy": [
        "Ann, Bo and Cy",
        '"Ann, Bo, and Cy"',
        "Ann AND Bo & Cy",
        "[Ann, Bo and Cy]",
        "Ann; Bo; Cy;",
        '"Ann / Bo / Cy"',
        "Ann | Bo + Cy",
        "Ann，Bo、Cy",
        '“Ann”, "Bo", ‘Cy’',
    ],
    "Ann|Bo": [
        "Ann and Bo",
        "«Ann, Bo»",
        "«\xa0Ann, Bo\xa0»",
        "»Ann, Bo«",
        "„Ann, Bo“",
        '"Ann, Bo”',
        '“Ann, Bo"',
        "'Ann, Bo’",
        "[“Ann”, “Bo”]",
        '[«Ann», "Bo”,]',
        '["Ann, Bo"]',
        '[\n  "Ann",  # [the host]\n\n  # "Cy",\n  "Bo"\n]  # all',
        "[ # who\n Ann\n Bo ]",
        "\u200eAnn,\u200b B\xado",
    ],
    "Ann|bot:hard": [
        "Ann, " + bot
        for bot in (
            "bot hard",
            "bot-hard",
            "BOT_HARD",
            "Bot: Hard",
            "HardBot",
            "hard bot",
            "bot (hard)",
        )
    ],
    "P1|P2|P3|P4": ["4", "four people", "[4]", '"4 players"', "４"],
    "Zoë|Stefan|Nguyen": ["Zoe\u0308, Ștefan, Nguyễn", "Zoë, S\u0326tefan, Nguyê\u0303n"],
    "O'Neil|Ka'ea|Jo-Ann": ["O’Neil, Kaʻea, Jo–Ann", "'O'Neil, Ka'ea, Jo-Ann'"],
    "Sofia|Eli": ["Soﬁa, Ɛli"],
    "AC/DC": ['["AC/DC"]'],
    "Kids|Mum and Dad": ['["Kids", "Mum and Dad"]', "Kids, “Mum and Dad”"],
}
# These read as they stand, as they did in version 1.0.
AS_TYPED = [
    "Al, Al",
    "Ann, ann",
    "1, 2, 3",
    "Ann, 007",
    "Ann, Six",
    "Bot, Abbot, Robot Al",
    "Mum and Dad, Kids",
    "Al & Bo, Cy & Di",
    "Mum / Dad, Al/Bo",
    "R&B, Andy, And",
    'Al "Ace", Bo',
    "[x], [y]",
    "«Q» 1, Bo",
    "'Arry, Bo",
    "Human, bot:casual",
]
CAUSES = {
    "not both": ["2, bot:hard", "two, bot:hard", '[2, "bot:hard"]', "3 players, Ann", "2 + bot:hard"],
    "computer players are": ["Ann, bot", "bot hrad", "Ann, 2 bots", "Ann bot:hard"],
    "Latin letters": ["Иван", "Ann, 李", "Ann 🎲"],
    "garbled": ["ZoÃ«", "Zo\ufffd", "A\x1b[2J", "A\x9b"],
    "pair": ['"Ann, Bo', "Ann, Bo”", '["Ann" "Bo"]', '["Ann, "Bo"]', '["Ann",\n"Bo"'],
    "cannot have a comma": ['["Lee, Jo", "Bo"]'],
    "commas between": ["Mia/Tom/Eva", "Mia|Tom"],
    "1 to 6": ["0", "10", "ten players", "2.5", "[]", "A, B, C, D, E, F and G"],
    "1 to 16 letters": ["Ann,, Bo", "A" * 17],
    "longer than": ["A" * 1001],
}


def from_file(text):
    settings = read_settings(f"DGTJ_PLAYERS = {text}\nDGTJ_TARGET = 500".encode())
    assert settings.target == 500  # the next line is never swallowed
    return [problem.text for problem in settings.problems] or settings.players


def from_flag(text):
    settings = read_settings(with_flags(b"", {"players": text}))
    assert not settings.problems
    return settings.players


@pytest.mark.parametrize("meant, text", [(one, text) for one in MEANT for text in MEANT[one]])
def test_the_file_and_the_flag_read_players_as_meant(meant, text):
    assert from_file(text) == from_flag(text) == meant.split("|")


@pytest.mark.parametrize("text", AS_TYPED)
def test_names_that_only_look_like_something_else_are_kept(text):
    quoted = '"' + text.replace('"', '\\"') + '"'
    assert from_file(quoted) == from_flag(text) == text.split(", ")


@pytest.mark.parametrize("cause, text", [(one, text) for one in CAUSES for text in CAUSES[one]])
def test_the_file_and_the_flag_name_the_cause(cause, text):
    (problem,) = from_file(text)
    with pytest.raises(Refusal) as refusal:
        from_flag(text)
    assert cause in problem and cause in str(refusal.value) and str(refusal.value).isprintable()


def test_a_name_in_a_flag_never_becomes_a_setting():
    assert from_flag("»x»y, A»DGTJ_MODE=pad, \\") == ["»x»y", "A»DGTJ_MODE=pad", "\\"]


def test_a_flag_may_have_a_name_on_each_line():
    assert from_flag("Ann\r\nBo,\r\n\r\nCy\r\n") == ["Ann", "Bo", "Cy"]


def test_a_flag_replaces_a_list_of_several_lines_and_spares_its_neighbours():
    data = b'DGTJ_PLAYERS = [\n"Ann",\n"Bo"]\nDGTJ_RULES="simple"DGTJ_TARGET=x\nDGTJ_SOUND=x'
    settings = read_settings(with_flags(data, {"players": "Cy", "target": "500"}))
    assert (settings.players, settings.rules, settings.target) == (["Cy"], "simple", 500)
    assert [problem.line for problem in settings.problems] == [5]


def test_one_typed_name():
    assert read_name("  Ștefan\tII ", ["Ann"]) == "Stefan II"
    assert read_name("Mum and Dad") == "Mum and Dad"
    assert read_name("hard bot", ["bot:hard"]) == "bot:hard"
    for text, cause in [("émile", "Émile is already"), (" ", "1 to 16"), ("Al, Bo", "comma")]:
        with pytest.raises(ValueError, match=cause):
            read_name(text, ["Émile"])


@pytest.mark.parametrize("name", ["Иван", "李", "Ștefan", "O’Neil", "Zoe\u0308", "👩\u200d🚀 Ann"])
def test_with_any_letters_a_name_is_kept_as_typed(name):
    assert read_name(f" {name} ", any_letters=True) == name
    assert read_players(f"{name}, hard bot", any_letters=True) == [name, "bot:hard"]


@pytest.mark.parametrize("name", ["A\x1b", "A\ud800", "\u200b", "A\u2066B", "李" * 17])
def test_with_any_letters_a_name_must_still_be_printable_and_short(name):
    with pytest.raises(ValueError):
        read_name(name, any_letters=True)


def test_every_accented_latin_letter_reads_alike_whole_or_in_parts():
    for code in [*range(0xC0, 0x250), *range(0x1E00, 0x1F00)]:
        parts = unicodedata.normalize("NFD", chr(code))
        if len(parts) > 1:
            whole = read_players("x" + chr(code))
            assert read_players("x" + parts) == whole
            if is_latin(parts[0]):
                assert whole == ["x" + (chr(code) if is_latin(chr(code)) else parts[0])]


def test_folding_agrees_with_unicode():
    for letter in map(chr, range(0x20, 0x180)):
        assert folded(letter) == letter.lower()[0]
