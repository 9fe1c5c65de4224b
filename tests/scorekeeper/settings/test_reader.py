import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from box import Box
from dgtj import FIRMWARE
from dgtj.old_settings import to_utf8
from dgtj.settings_flags import with_flags
from dgtj.sim.fakes.pins import PINS
from dgtj.sim.machine import Machine
from dgtj.sim.profiles import firmware_module, read_settings
from scorekeeper.players import display_names, resized
from scorekeeper.settings import reader
from scorekeeper.settings.defaults import PARTS, Settings
from scorekeeper.settings.reader import PINS_OF_FIRST_FILE as DEFAULT_PINS
from scorekeeper.settings.values import read_whole_number

ATTRIBUTES = {key: name for key, name in reader.KEYS.items() if name not in PARTS}
DEFAULTS = {name: getattr(Settings({}), name) for name in ATTRIBUTES.values()}
SHIPPED = (FIRMWARE / "settings.toml").read_text()
CLEAN = 'DGTJ_PLAYERS = "Zoë, Bo"\nDGTJ_TARGET = 5000\nDGTJ_PIN_ROLL = "GP2"\n'
WIFI = 'CIRCUITPY_WIFI_SSID = "dgtj"\nCIRCUITPY_WIFI_PASSWORD = "DGTJ_TARGET=1"\n'


def read(text):
    """What differs from the defaults, and the problems."""
    settings = read_settings(text.encode() if isinstance(text, str) else to_utf8(text)[0])
    moved = {
        part: pin for part, pin in settings.pins.items() if pin != DEFAULT_PINS.get(part, "NONE")
    }
    given = {name: getattr(settings, name) for name in settings.given - set(PARTS)}
    return moved | given, [
        f"{one.line} {one.text.split('. ')[0].rstrip('.')}" for one in settings.problems
    ]


@pytest.mark.parametrize(
    "data",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.rstrip(),
        CLEAN.encode("utf-16"),
        ("\ufeff" + CLEAN).encode("utf-16-be"),
        SHIPPED.encode() + CLEAN.replace("\n", "\r\n").encode("utf-16-le"),
        CLEAN.encode("cp1252"),
        re.sub('"(.*)"', r"“\1”", CLEAN),
        re.sub('"(.*)"', r"“\1”", CLEAN).encode("cp1252"),
        CLEAN.replace('"', "'"),
        CLEAN.replace('"', ""),
        CLEAN.replace("5000", '"5000"'),
        CLEAN.replace("ë", "\\u00EB"),
        CLEAN.replace('"Zoë, Bo"', "['Zoë', \"Bo\",]"),
        re.sub("DGTJ.*=|GP", lambda found: found[0].lower(), CLEAN),
        CLEAN.replace("_", "-").replace(" =", ":"),
        CLEAN.replace("DGTJ", "export DGTJ").replace(" = ", "="),
        CLEAN.replace(" ", "\t \xa0\u2002\u3000").replace("DGTJ", " \u200b DGTJ"),
        CLEAN.replace("\n", '  # it\'s "ours" = 1\n\n'),
        CLEAN.replace("\n", " // ours\n"),
        CLEAN.replace("\n", ";\n"),
        CLEAN + "# DGTJ_TARGET = 1\n; DGTJ_TARGET = 1\n// DGTJ_TARGET = 1\n\xa0# DGTJ_TARGET = 1",
        WIFI + "[wifi]\nmode = 'sta'\n" + CLEAN,
        "[DGTJ]\n" + CLEAN.replace("DGTJ_", "") + WIFI,
        SHIPPED + CLEAN,
        b"# \xff\xc3\nOTHER = \xe9\n" + CLEAN.encode(),
    ],
    ids=range(27),
)
def test_a_file_reads_the_same_however_it_was_typed_or_saved(data):
    assert read(data) == ({"players": ["Zoë", "Bo"], "target": 5000, "roll": "GP2"}, [])


MEANT = {
    "TARGET": {15000: "15,000|15.000|15 000|15_000|15'000|15000.0|15,000.00|+15000", 100: "100"},
    "PLAYERS": {
        ("P1", "P2", "P3"): "3|03|three|3 players|Three Players|3,",
        ("Player 1", "bot:hard"): "Player 1; Bot: Hard",
        ("Player 4",): "Player 4",
        ('A "B" #1', "C\\n", "D\\"): r'"A \"B\" #1, C\n, D\\"',
        ("O'Neil", "Łukasz"): '"O’Neil, Łukasz"',
    },
    "BRIGHTNESS": {20: "0.2|.2|0,2|20|20%|20 %|0.20", 100: "1|1.0|100", 1: "1%|0.5%", 0: "0|0%"},
    "SOUND": {True: "true|True|YES|on|1", False: "false|'False'|no|Off|0"},
    "RULES": {"simple": "Simple|' simple '|«simple»|\"simple”|['simple']"},
    "LANGUAGE": {"de": "de|DE|de_DE|de-AT", "fil": "fil"},
    "QUICK_UNDO": {True: "true|yes", False: "false"},
    "CONTROLS": {"original": "Original"},
    "DISPLAY": {"sh1106": "SH1106", "ssd1309": "ssd1309"},
    "PIXEL_ORDER": {"GRBW": "grbw"},
    "I2C_ADDRESS": {0x3D: "0x3D|0X3d|61|0x7A"},
    "SCAN_SECONDS": {1500: "1.5|1,5|1.5s|1.5 s", 2000: "2"},
    "REST_MINUTES": {0: "0", 30: "30|30.0"},
    "PIN_STOP": {"GP2": "gp2|GP 2|board.GP2|GPIO2", "NONE": "none|None", "A0": "A0"},
}


@pytest.mark.parametrize("key", MEANT)
def test_a_value_reads_as_meant(key):
    for value, texts in MEANT[key].items():
        meant = {
            ATTRIBUTES.get("DGTJ_" + key, "stop"): list(value) if type(value) is tuple else value
        }
        for text in texts.split("|"):
            assert read(f"DGTJ_{key} = {text}") == (meant, []), text


UNUSABLE = {
    "TARGET": "abc|99|900001|-500|15k|1,5000|15,00|150,00|0.500|1500.5|1e4|１５０００|" + "9" * 5000,
    "PLAYERS": '0|7|seven|-1|2.5|A,,B|A,B,C,D,E,F,G|bot:evil|bot:|李|A\x1b[2J|"A" "B"|[|' + "A" * 17,
    "BRIGHTNESS": "900|1.5|101|-1|-5%|101%|half|0..2",
    "SOUND": 'maybe|2||""|"true|"on" COACH = "on"|"on"; COACH = "on"',
    "RULES": "easy",
    "MODE": "tabel",
    "LANGUAGE": "German|d|../x|d/e|dé",
    "PIXEL_ORDER": "RRB",
    "I2C_ADDRESS": "0x27",
    "SCAN_SECONDS": "0|1500",
    "REST_MINUTES": "1,000|1.5|-1",
    "PIN_ROLL": r'GP99|10|none|GP11|GP4|"\ud800"|"\u12"|"\u001b"',
    "PIN_SDA": "GP6|GP5|GP3",
    "TRAGET": "5000",
    "PIN_ROL": "GP2",
}


@pytest.mark.parametrize("key", UNUSABLE)
def test_an_unusable_value_is_named_with_its_line_and_the_default_stands(key):
    for text in UNUSABLE[key].split("|"):
        values, (problem,) = read(f"# mine\r\n\r\nDGTJ_{key} = {text}\r\nDGTJ_UPSIDE_DOWN = on")
        assert values == {"upside_down": True}, text
        assert problem.startswith(f"3 DGTJ_{key}: ") and problem.isprintable()


@pytest.mark.parametrize(
    "line", ["DGJT_TARGET = 500", "DGTJTARGET=500", "DGTJ_TARGET 500", "DGTK_TARGET=500"]
)
def test_a_key_that_is_nearly_ours_is_named(line):
    values, (problem,) = read(line)
    assert values == {} and problem.startswith("1 " + re.split("[ =]", line)[0].upper())


@pytest.mark.parametrize(
    "line",
    ["BRIGHTNESS = 900", "MODE = 'sta'", "JTAG_PIN = 4", "JTAG_MODE=1", "PIN_LED=3", "target=5"],
)
def test_another_programs_key_does_not_matter(line):
    assert read(f"{line}\nDGTJ_SOUND=off\n{line}") == ({"sound": False}, [])


@pytest.mark.parametrize("letter", "\x1b\x07\x08\x7f\x9b\x85\u202e\u2066")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_nothing_typed_can_steer_the_console(letter, encoding):
    text = f"DGTJ_{letter}[2J = 1\nDGTJ_PIN_ROLL = G{letter}[2J\nDGTJ_PLAYERS = A{letter}\x1b"
    problems = read_settings(to_utf8(text.encode(encoding))[0]).problems
    assert [problem.text.isprintable() for problem in problems] == [True] * 3


def test_a_setting_is_either_given_or_refused():
    text = b"DGTJ_TARGET=500\nDGTJ_TARGET=1O000\nDGTJ_MODE=x\nDGTJ_MODE=pad\nDGTJ_SCAN_SECONDS=1.5"
    settings = read_settings(text)
    assert (settings.given, settings.refused) == ({"mode", "scan_ms"}, {"target"})
    assert settings.target == 15000


def test_the_last_line_for_a_setting_counts_and_says_so():
    assert read("DGTJ_TARGET=500\nDGTJ_TARGET=600") == (
        {"target": 600},
        ["2 DGTJ_TARGET: It replaces line 1"],
    )
    assert read("DGTJ_TARGET=500\nDGTJ_TARGET=500") == ({"target": 500}, [])
    assert read("DGTJ_TARGET=500\nDGTJ_TARGET=x")[0] == {}  # "the default is used" must be true
    assert read("DGTJ_TARGET=x\nDGTJ_TARGET=500")[1][1] == "2 DGTJ_TARGET: It replaces line 1"
    assert read("DGTJ_PIN_ROLL=GP2\nDGTJ_PIN_ROLL=GP10")[1][0].endswith("replaces line 1")


def test_pins_may_trade_places_but_not_share():
    assert read("DGTJ_PIN_ROLL=GP12\nDGTJ_PIN_STOP=GP10") == ({"roll": "GP12", "stop": "GP10"}, [])
    assert read("DGTJ_PIN_ROLL=GP26\nDGTJ_PIN_STOP=A0") == (
        {"roll": "GP26"},
        ["2 DGTJ_PIN_STOP: It shares A0 with ROLL"],
    )
    values, problems = read("DGTJ_PIN_SDA=GP5\nDGTJ_PIN_SCL=GP4")
    assert (
        values == {}
        and ["SDA GP5 and SCL GP4 are no I2C pair" in one for one in problems] == [True] * 2
    )


def test_a_third_rule_set_is_taken_by_the_file_and_the_flag(monkeypatch):
    rules = firmware_module("rules")
    monkeypatch.setitem(rules.RULE_SETS, "house", rules.SIMPLE)
    assert read("DGTJ_RULES = House") == ({"rules": "house"}, [])
    assert read_settings(with_flags(b"", {"rules": "house"})).rules == "house"
    assert "classic, house, simple" in read("DGTJ_RULES = x")[1][0]


def test_a_whole_number_is_read_within_its_limits():
    assert [read_whole_number(text, 0, 2000) for text in ("0", " 1,250 ", "2\xa0000")] == [
        0,
        1250,
        2000,
    ]
    for text in ("", "2001", "-1", "1,25", "²"):
        with pytest.raises(ValueError, match="from 0 to 2000"):
            read_whole_number(text, 0, 2000)


def test_a_bot_with_no_level_is_not_taken_for_a_person():
    values, (problem,) = read("DGTJ_PLAYERS=Ann, bot")
    assert values == {} and "bot:easy" in problem


class OtherBoard:
    def __init__(self, default_pins, names):
        self.default_pins = default_pins
        self.find_pin = {name: object() for name in names.split()}.get

    def is_i2c_pair(self, sda, scl):
        return True


FIRST_FILE = "".join(f'DGTJ_PIN_{part.upper()} = "{pin}"\n' for part, pin in DEFAULT_PINS.items())


def problems_on(board, text):
    return [problem.text for problem in reader.read_settings(board, text.encode()).problems]


def test_a_board_without_the_default_pins_says_which_to_give():
    feather = OtherBoard(DEFAULT_PINS, "D5 D6 SDA SCL")
    (problem,) = problems_on(feather, SHIPPED + "DGTJ_PIN_STOP=none\nDGTJ_PIN_PLACE=d6")
    assert re.findall(r"PIN_(\w+)", problem) == ["ROLL", "PIXELS", "SDA", "SCL", "BUZZER"]
    assert "such as D5" in problem
    assert problems_on(feather, FIRST_FILE + "DGTJ_PIN_STOP=none\nDGTJ_PIN_PLACE=d6") == [problem]


@pytest.mark.parametrize(
    "names, typed", [("D5 SDA SCL", "d5 board.SDA scl"), ("IO4 IO8 IO9", "io4 GPIO8 board.IO9")]
)
def test_pins_are_named_as_the_board_spells_them(names, typed):
    pins = dict.fromkeys(PARTS, "NONE") | dict(zip(("roll", "sda", "scl"), typed.split()))
    text = "\n".join(f"DGTJ_PIN_{part}={pin}" for part, pin in pins.items())
    settings = reader.read_settings(OtherBoard(DEFAULT_PINS, names), text.encode())
    assert [pin for pin in settings.pins.values() if pin != "NONE"] == names.split()
    assert not settings.problems


def test_fixed_wiring_minds_only_the_wiring_that_somebody_chose():
    macropad = OtherBoard({}, "KEY1")
    assert problems_on(macropad, SHIPPED) == problems_on(macropad, FIRST_FILE) == []
    for line in ("DGTJ_PIN_ROLL=KEY1", "DGTJ_DISPLAY=sh1106", "DGTJ_PIN_SDA"):
        assert "wiring is fixed" in problems_on(macropad, line)[0]


def test_the_shipped_file_and_the_manual_show_every_default():
    assert read(SHIPPED) == ({}, [])
    assert read(SHIPPED.replace("# DGTJ", "DGTJ")) == (DEFAULTS, [])
    rows = re.findall(
        r"\| `(DGTJ_\w+)` \| `(.*?)`", (FIRMWARE / "docs/settings.md").read_text("utf-8")
    )
    assert read("\n".join(map("=".join, rows))) == (DEFAULTS, [])
    assert len(rows) == len(DEFAULTS) + len(PARTS)


def test_one_line_of_the_shipped_file_changed():
    assert read(SHIPPED.replace('# DGTJ_PIN_PLACE = "GP11', 'DGTJ_PIN_PLACE = "GP2')) == (
        {"place": "GP2"},
        [],
    )
    assert read(SHIPPED.replace("# DGTJ_TARGET = 15", " DGTJ_TARGET = 5")) == ({"target": 5000}, [])


@pytest.mark.parametrize("filler, limit", [("#" * 80, "8 KB"), ("DGTJ_SOUND=on", "40 settings")])
def test_a_file_too_long_for_the_heap_is_read_in_part_and_says_so(filler, limit):
    values, (problem,) = read("DGTJ_TARGET=500\n" + (filler + "\n") * 200)
    assert values["target"] == 500 and problem.endswith(limit)


KEYS = [key.removeprefix("DGTJ_") for key in ATTRIBUTES] + [
    "PIN_" + part.upper() for part in DEFAULT_PINS
]
PIECES = [*"\"'[]#=:,.%\\ u0159é²\0\ufeff", "GP", "GP4", "GP5", "GP10", "GP0", "GP1", "none", "bot:"]
LINES = st.tuples(st.sampled_from(KEYS), st.lists(st.sampled_from(PIECES), max_size=5).map("".join))


@given(st.lists(LINES, max_size=8), st.binary(max_size=8))
def test_no_file_raises_or_leaves_two_parts_on_one_pin(lines, start):
    settings = read_settings(start + "".join(f"\nDGTJ_{key}={text}" for key, text in lines).encode())
    pins = [PINS[name] for name in settings.pins.values() if name != "NONE"]
    assert len(pins) == len(set(pins)) and settings.pins["roll"] != "NONE"


def test_new_seats_and_twin_bots_are_told_apart():
    assert resized(["P2", "P4"], 4) == ["P2", "P4", "P3", "P5"]
    assert display_names(["bot:easy", "bot:hard", "bot:easy"]) == ["EasyBot1", "HardBot", "EasyBot3"]


@pytest.mark.parametrize("key", UNUSABLE)
def test_a_problem_is_on_the_screen_and_the_console_in_full(key):
    box = Box(target=500, **{key: UNUSABLE[key].split("|")[0]})
    (line,) = [line for line in box.console if line.startswith("settings.toml")]
    assert line.startswith(f"settings.toml line 2: DGTJ_{key}: ")
    assert box.says("settings.toml line 2") and box.says(line.split(": ", 1)[1])


def test_problems_pass_by_themselves_or_by_a_press_and_roll_still_rolls():
    box = Box(brightness=900, rules="easy", pin_stop="GP99")
    assert box.says("line 1")
    box.run(6400)
    assert box.says("line 2")
    box.tap("place")
    assert box.says("line 3")
    box.roll()
    assert box.shown.kind == "turn"


def test_the_wiring_follows_the_settings():
    pins = dict(roll=0, place=1, stop=2, pixels=3, sda=6, scl=7, buzzer=8)
    moved = Box(
        i2c_address="0x3D", pixel_order="BRG", **{f"pin_{p}": f"GP{n}" for p, n in pins.items()}
    )
    usual = Box()
    for box in (moved, usual):
        box.roll()
        box.tap("place")
        box.tap("stop")
    assert {pin.number for pin in moved.world.claimed} == set(pins.values())
    assert moved.picture() == usual.picture() and moved.lit() == usual.lit() != []
    assert moved.pixels() == usual.pixels() and moved.world.chain != usual.world.chain


def test_a_box_of_one_button_and_nothing_else_plays_quick():
    box = Box(target=500, **{f"pin_{part}": "none" for part in DEFAULT_PINS if part != "roll"})
    assert box.mode == "quick" and box.shown.kind == "scores"
    box.play_game()
    assert [pin.number for pin in box.world.claimed] == [10]


def test_a_drive_without_the_file_has_the_defaults():
    machine = Machine(prepare=lambda machine: machine.drive.pop("settings.toml"))
    assert "Target 15000" in machine.text() and not machine.errors
