"""settings.toml as editors save it and shells add to it, on CPython and on MicroPython."""

import json
import os
import random
import shutil
import subprocess
import unicodedata

import pytest

from dgtj import FIRMWARE
from dgtj.old_settings import to_utf8
from dgtj.sim.machine import read_settings

SHIPPED = (FIRMWARE / "settings.toml").read_bytes()
LINE = 'DGTJ_PLAYERS = "Łukasz, Ċensu"\r\n'
OLD_PAGES = ["cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "iso8859-2"]


def read(data):
    return on_the_board(to_utf8(data)[0])


def on_the_board(data):
    settings = read_settings(data)
    return settings.players, [f"{problem.line} {problem.text}" for problem in settings.problems]


@pytest.mark.parametrize("added", ["utf-16", "utf-16-le", "utf-8", "utf-8-sig"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("end", ["\n", "\r\n", ""])
@pytest.mark.parametrize("first", ["DGTJ_TARGET = 500", 'DGTJ_TARGET = 500\nA="é" '])
def test_a_line_that_a_shell_appended_counts(first, end, encoding, added):
    data = (first + end).encode(encoding) + LINE.encode(added) + "DGTJ_SOUND=no\r\n".encode("utf-16")
    settings = read_settings(to_utf8(data)[0])
    assert read(data) == (["Łukasz", "Ċensu"], [])
    assert (settings.target, settings.sound) == (500, False)


@pytest.mark.parametrize("last", ['A="b"', "A='b'", "A=5", 'A="#"', "[wifi]", 'DGTJ_MODE = "pad"'])
def test_a_line_without_its_newline_does_not_hide_the_next(last):
    assert read(f"{last}DGTJ_PLAYERS=3".encode()) == (["P1", "P2", "P3"], [])


@pytest.mark.parametrize("last", ["# The end.", '# DGTJ_MODE = "pad"', "A=1 # one", "; it's 10"])
def test_a_line_appended_to_a_comment_is_named(last):
    players, (problem,) = read(f"\n{last}DGTJ_PLAYERS=3".encode())
    assert players == ["P1", "P2"] and problem.startswith("2 A setting is on the end of a comment")


@pytest.mark.parametrize(
    "line",
    [
        "#DGTJ_PLAYERS=3",
        '# Try "DGTJ_PLAYERS=3" or (DGTJ_PLAYERS=4)',
        "A = 1 # DGTJ_PLAYERS=3",
        'A = "x\\"DGTJ_PLAYERS=3"',
        "A = 'xDGTJ_PLAYERS=3'",
    ],
)
def test_a_setting_that_is_only_mentioned_does_nothing(line):
    assert read(line.encode()) == (["P1", "P2"], [])


def test_stray_zeros_change_nothing():
    assert read(b"A=b\0cd\nDGTJ_PLAYERS=3" + bytes(99)) == (["P1", "P2", "P3"], [])


@pytest.mark.parametrize("encoding", ["cp1252", "cp1250"])
def test_letters_that_the_old_code_pages_agree_on_are_read(encoding):
    data = "DGTJ_PLAYERS = “Šárka, O’Neil, Zoë” # ñ ł".encode(encoding, "replace")
    assert read(data) == (["Šárka", "O'Neil", "Zoë"], [])


@pytest.mark.parametrize(
    "name, encoding",
    [("Michał", "cp1250"), ("Иван", "cp1251"), ("Νίκος", "cp1253"), ("Zoë", "mac-roman")]
    + [("José", "mac-roman"), ("Zoë", "cp437"), ("Björn", "cp437"), ("李明", "gbk")],
)
def test_a_name_in_another_code_page_is_refused(name, encoding):
    players, (problem,) = read(f'DGTJ_PLAYERS = "{name}, Bo"'.encode(encoding))
    assert players == ["P1", "P2"] and "UTF-8" in problem


def test_an_old_code_page_is_read_as_western_and_says_so():
    converted, (note,) = to_utf8('# für\nDGTJ_PLAYERS = "Søren, Bo"'.encode("latin-1"))
    assert converted.decode() == '# für\nDGTJ_PLAYERS = "Søren, Bo"'
    assert note == 'Line 2 is read as Western text: DGTJ_PLAYERS = "Søren, Bo"'


def test_utf8_is_left_as_it_is():
    assert to_utf8(b"\xef\xbb\xbf" + LINE.encode()) == (b"\xef\xbb\xbf" + LINE.encode(), [])


@pytest.mark.parametrize("encoding, line, target", [("cp1252", 3, 500), ("utf-16", 1, 15000)])
def test_the_board_names_the_first_line_that_is_not_utf8(encoding, line, target):
    data = "# für\nDGTJ_TARGET = 500\nDGTJ_PLAYERS = Zoë\nDGTJ_MODE = é\n".encode(encoding)
    players, (problem,) = on_the_board(data)
    assert players == ["P1", "P2"] and problem.startswith(f"{line} Save the file as UTF-8.")
    assert read_settings(data).target == target


# Each name as it is typed, and as it is shown; None if the screen cannot show it.
NAMES = {name: name for name in "Ann Bo Zoë José Søren Iñigo Šárka Michał Jiří Győző Işık".split()}
NAMES |= {"Mary Jo": "Mary Jo", "O’Neil": "O'Neil", "Ștefan": "Stefan", "Nguyễn": "Nguyen"}
NAMES |= {"bot hard": "bot:hard", "Bot-Easy": "bot:easy", "Иван": None, "Νίκος": None}
PAIRS = ['""', "''", "“”", "‘’", "«»", "„“", '"”', '“"']


def typed(names, chance):
    opening, closing = chance.choice(PAIRS)
    quoted = [opening + name + closing for name in names]
    plain = chance.choice([", ", ",", "; ", " , "]).join(names)
    if len(names) > 1 and chance.random() < 0.4:
        plain = ", ".join(names[:-1]) + chance.choice([" and ", ", and ", " & "]) + names[-1]
    return chance.choice(
        [
            plain,
            opening + plain + closing,
            f"[{plain}]",
            ", ".join(quoted),
            f"[{', '.join(quoted)}]",
            "[\n" + "".join(f"\t{name}, # a player\n" for name in quoted) + "]",
        ]
    )


def saved_files(count):
    """Seeded lists of names, each typed in some style and saved in some encoding that can hold it."""
    chance = random.Random(1991)
    while count:
        names = chance.sample(list(NAMES), chance.randint(1, chance.choice([2, 6])))
        text = f"DGTJ_PLAYERS = {typed(names, chance)}{chance.choice(['', ' # us'])}\nA = 1\n"
        text = unicodedata.normalize(chance.choice(["NFC", "NFC", "NFD"]), text)
        encoding = chance.choice(["utf-8", "utf-8-sig", "utf-16", *OLD_PAGES])
        before = chance.choice([b"", SHIPPED, b'A="b"'])
        try:
            data = before + text.replace("\n", chance.choice(["\n", "\r\n"])).encode(encoding)
        except UnicodeEncodeError:
            continue
        count -= 1
        yield data, [NAMES[name] for name in names], encoding


def test_a_list_of_names_reads_back_the_same_or_is_refused_with_its_cause():
    for data, meant, encoding in saved_files(1500):
        players, problems = read(data)
        if encoding in OLD_PAGES[1:] and players != meant:
            assert problems or to_utf8(data)[1], data
        elif None in meant:
            assert len(problems) == 1 and "Latin letters" in problems[0], data
        else:
            assert (players, problems) == (meant, []), data


UNDER_MICROPYTHON = """
import json, sys
sys.path.insert(0, sys.argv[1])
from scorekeeper.settings.reader import read_settings

class Board:
    default_pins = {"roll": "GP10"}
    find_pin = {"GP10": 10}.get

for line in open(sys.argv[2]):
    settings = read_settings(Board, bytes.fromhex(line.strip()))
    problems = [str(problem.line) + " " + problem.text for problem in settings.problems]
    print(json.dumps([settings.players, problems]))
print(json.dumps([name.split(".")[2] for name in sys.modules if name.count(".") == 2]))
"""


def under_micropython(files, folder):
    """What each file reads as, and the modules that were loaded."""
    if not (shutil.which("micropython") or os.environ.get("CI")):
        pytest.skip("needs micropython")
    (folder / "__future__.py").write_text("annotations = None")
    (folder / "read.py").write_text(UNDER_MICROPYTHON)
    (folder / "files").write_text("".join(data.hex() + "\n" for data in files))
    command = ["micropython", "-X", "heapsize=256K", "read.py", FIRMWARE / "lib", "files"]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout[-1000:] + done.stderr
    *results, modules = map(json.loads, done.stdout.splitlines())
    return [tuple(result) for result in results], set(modules)


def test_micropython_reads_every_file_as_cpython_does(tmp_path):
    files = [to_utf8(data)[0] for data, _, _ in saved_files(400)]
    files += [b"\n" * 8192, b"DGTJ_PLAYERS=[\n" + b"A,\n" * 2700, "DGTJ_X=é".encode("utf-16") * 400]
    files += ["DGTJ_PLAYERS = TOMÁŠ".encode("cp1250")]
    results, modules = under_micropython(files, tmp_path)
    assert results == [on_the_board(data) for data in files]
    assert {"letters", "names", "syntax"} <= modules


def test_a_file_of_defaults_loads_next_to_nothing(tmp_path):
    files = [SHIPPED, SHIPPED.replace(b"\n", b"\r\n")]
    assert under_micropython(files, tmp_path)[1] == {"defaults", "reader"}
