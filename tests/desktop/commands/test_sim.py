import json
import shutil
import subprocess
import sys

import pytest

from box import BLUES, GREENS
from dgtj.cli import main
from dgtj.rules import GROUPS

ROLL = "tap roll\nwait 1000\n"


@pytest.fixture
def sim(tmp_path, monkeypatch, capsys):
    """Runs a script, and returns its dumps."""
    monkeypatch.chdir(tmp_path)

    def sim(script, *flags, status=0):
        (tmp_path / "script").write_bytes(script.encode() if isinstance(script, str) else script)
        capsys.readouterr()
        assert main(["sim", "--script", "script", *flags]) == status
        out, sim.console = capsys.readouterr()
        if status == 2:
            assert sim.console.startswith("dgtj: ") and sim.console.count("\n") == 1 and not out
        return [json.loads(line) for line in out.splitlines()]

    return sim


def test_a_dump_has_the_keys_of_a_turn_and_of_the_end(sim):
    script = f"dump\ndice {GREENS} to\n{ROLL}tap place\ndump\ntap stop\nwait 3000\ndump"
    start, turn, end = sim(script, "--rules", "classic", "--players", "1", "--target", "800")
    assert start["pixels"] == [[0, 0, 0]] * 32 and "P1" in start["text"]
    keys = ("player", "totals", "winners", "board", "jail", "bank")
    assert [start[key] for key in keys] == [0, [0], [], {}, 0, 0]
    assert [turn[key] for key in keys] == [0, [0], [], {"green": 2}, 1, 800]
    assert "800" in turn["text"] and turn["pixels"][30][0] > 0 == turn["pixels"][30][1]
    assert (end["totals"], end["winners"]) == ([800], [0])
    assert "is ready" in sim.console and "The winner is P1" in sim.console


def test_the_defaults_and_the_flags_that_override_them(sim):
    (usual,) = sim("dump")
    assert usual["totals"] == [0, 0] and "Target 15000" in usual["text"]
    flags = ["--players", "4", "--target", "20,000", "--rules", "Simple", "--mode", "quick"]
    start, turn = sim(f"dump\ndice {BLUES}\n{ROLL}dump", *flags)
    assert start["totals"] == [0] * 4 and "Target 20000" in start["text"]
    assert turn["bank"] == 600 and "HOLD" in turn["text"]


@pytest.mark.parametrize("mode, word", [("scan", "PRESS"), ("pad", "go")])
def test_the_other_modes(sim, mode, word):
    assert word in sim("dump", "--mode", mode)[0]["text"]


@pytest.mark.parametrize(
    "name", ["Zoë", 'A "B', "#1 'x'", "C:\\n\\", "\\u0041", "a=b", "[x]", "«Q» {0}"]
)
def test_a_name_stays_text(sim, name):
    (dump,) = sim("dump", f"--players={name},Bo")
    assert name in dump["text"] and dump["totals"] == [0, 0] and "settings.toml" not in sim.console


def test_an_accent_typed_apart_and_a_bot(sim):
    assert {"Zoë", "then HardBot"} <= set(sim("dump", "--players", "Zoe\u0308, Bot:Hard")[0]["text"])


@pytest.mark.parametrize(
    "flags",
    [
        "--players 0",
        "--players 7",
        "--players -1",
        "--players=",
        "--players bot:evil",
        "--players A,\x1b[2J",
        "--players A\udcff",
        "--target abc",
        "--target 99",
        "--target 900001",
        "--rules deluxe",
        "--mode solo",
        "--controls new",
        "--board uno",
        "--seed x",
        "--seed",
        "--play 2",
        "--settings missing",
        "--settings .",
        "--script missing",
        "--drive missing",
        "--state script",
    ],
)
def test_a_bad_flag_gets_one_line(sim, flags):
    sim("dump", *flags.split(), status=2)
    assert any(word.rstrip("=") in sim.console for word in flags.split())
    assert sim.console[:-1].isprintable()


@pytest.mark.parametrize(
    "line",
    [
        "jump",
        "tap",
        "tap start",
        "hold roll stop",
        "wait",
        "wait -1",
        "wait nan",
        "wait 86400001",
        "dice green",
        "dice blue - - - - - -",
        "dice - - - - - - go to jail",
        "dice - - - - - - - go go",
        "dice - - - - - - - -",
        "pick",
        "pick 0",
        "pick 8",
        "pick 1 wild",
        "pick 1 green blue",
        "dump now",
        "screenshot",
        "screenshot a.jpg",
        "\0\xff",
    ],
)
def test_a_bad_line_is_named_before_anything_runs(sim, line):
    sim(f"dump\n# a comment\n{line}\n", status=2)
    assert "line 3" in sim.console


@pytest.mark.parametrize(
    "save",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.encode("utf-16"),
        lambda text: text.upper().replace(" ", " \t\xa0").replace("\n", "  # é\n\n  "),
        lambda text: text.replace("tap roll", "down roll\nwait 60\nup roll\nwait 60"),
    ],
)
def test_a_script_reads_the_same_however_it_was_typed(sim, save):
    script = f"dice {GREENS}\n{ROLL}dump\n"
    assert sim(save(script)) == sim(script) != []


def test_dice_lines_queue_up_and_a_hold_is_a_hold(sim):
    script = f"dice {BLUES} go\ndice pink - - - - - - jail\n{ROLL}{ROLL}dump\nhold stop\ndump"
    turn, menu = sim(script)
    assert (turn["dice"][:2], turn["jail"], turn["board"]["blue"]) == (["pink", "blue"], 2, 2)
    assert "Menu" in menu["text"]


WILD_ROLL = f"dice wild blue sky sky pink green red\n{ROLL}"


@pytest.mark.parametrize("board", ["pico", "macropad"])
@pytest.mark.parametrize("controls", ["original", "direct"])
def test_pick_touches_a_die_and_takes_a_wild_to_any_group(sim, board, controls):
    wild = "".join(f"pick 1 {group}\ndump\n" for group in GROUPS)
    script = f"{WILD_ROLL}{wild}pick 7\ndump\npick 7 RED\ndump\npick 7\ndump"
    dumps = sim(script, "--board", board, "--controls", controls)
    *wilds, down, still, back = (dump["placed"] for dump in dumps)
    assert [placed[0] for placed in wilds] == list(GROUPS)
    assert (down[6], still[6], back[6]) == ("red", "red", None)


@pytest.mark.parametrize(
    "script, cause",
    [
        ("pick 1 green", "no dice have been rolled"),
        (f"{WILD_ROLL}pick 2 green", "it shows blue"),
        (
            f"dice wild blue sky blue pink green red\n{ROLL}pick 2 blue\npick 4 blue\npick 1 blue",
            "is full",
        ),
        (f"{WILD_ROLL}pick 1 red\ndice {'- ' * 7}\n{ROLL}pick 1 pink", "cannot be moved now"),
    ],
)
def test_a_pick_that_cannot_be_made_says_why(tmp_path, capsys, script, cause):
    assert main(["sim", "--seed", "1", "--script", str(write(tmp_path / "s", script))]) == 2
    assert cause in capsys.readouterr().err


def test_a_script_plays_the_same_turn_on_the_macropad(sim):
    placing = "tap place\ndump\nhold place\ntap place\ndump\n"
    script = f"dice {GREENS}\n{ROLL}{placing}tap stop\nwait 3000\ndump"
    pico, macropad = sim(script), sim(script, "--board", "macropad")
    for key in "player", "totals", "dice", "placed", "bank":
        assert [dump[key] for dump in macropad] == [dump[key] for dump in pico]
    assert pico[0]["placed"] != pico[1]["placed"] and pico[2]["totals"] == [800, 0]


def test_a_seed_fixes_the_rolls(sim):
    first, again, other = (sim(ROLL + "dump", "--seed", seed) for seed in ("1", "1", "-1"))
    assert first == again != other


def test_a_game_outlasts_a_power_cut_and_with_state_the_run(sim):
    script = f"dice {BLUES}\n{ROLL}tap stop\npower-cut\ndump"
    assert sim(script)[0]["totals"] == sim(script, "--state", "kept")[0]["totals"] == [3500, 0]
    assert sim("dump")[0]["totals"] == [0, 0]
    assert sim("dump", "--state", "kept")[0]["totals"] == [3500, 0]


def test_a_screenshot_is_a_png_or_names_its_line(sim, tmp_path):
    sim("screenshot My Box.PNG")
    assert (tmp_path / "My Box.PNG").read_bytes().startswith(b"\x89PNG")
    assert main(["sim", "--script", str(write(tmp_path / "s", "\nscreenshot no/such.png"))]) == 2


def test_a_screenshot_replaces_its_own_but_nobody_elses(sim, tmp_path):
    sim("screenshot a.png\ntap roll\nscreenshot a.png")
    photo = write(tmp_path / "photo.png", "not ours")
    assert main(["sim", "--script", str(write(tmp_path / "s", "screenshot photo.png"))]) == 2
    assert photo.read_text() == "not ours"


@pytest.mark.parametrize(
    "line, flags, controls",
    [
        ("", [], "original"),
        ("", ["--controls", "Direct"], "direct"),
        ("dgtj_controls = direct", [], "direct"),
        ("DGTJ_CONTROLS = direct", ["--controls", "original"], "original"),
    ],
)
def test_a_script_has_the_original_controls_unless_told(
    sim, tmp_path, monkeypatch, line, flags, controls
):
    used = []
    monkeypatch.setattr(
        "dgtj.frontends.script.play", lambda machine, steps: used.append(machine.controls)
    )
    sim("", "--settings", str(write(tmp_path / "mine", line)), *flags)
    assert used == [controls]


def write(path, text):
    path.write_text(text, "utf-8")
    return path


def test_flags_override_the_settings_file_whose_lines_keep_their_numbers(sim, tmp_path):
    write(tmp_path / "mine", "dgtj_target = x\nDGTJ_PLAYERS = 3\nDGTJ_BRIGHTNESS = 900")
    notice, game = sim("dump\ntap stop\ndump", "--settings", "mine", "--target", "500")
    assert "settings.toml line 3" in notice["text"] and sim.console.count("settings.toml") == 1
    assert game["totals"] == [0, 0, 0] and "Target 500" in game["text"]


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_settings_in_an_old_encoding_are_read_and_left_as_they_are(sim, tmp_path, encoding):
    saved = 'DGTJ_PLAYERS = "Zoë, Bo, Cy"'.encode(encoding)
    (tmp_path / "mine").write_bytes(saved)
    (dump,) = sim("dump", "--settings", "mine")
    assert dump["totals"] == [0, 0, 0] and "Zoë" in " ".join(dump["text"])
    assert "dgtj deploy converts it" in sim.console and (tmp_path / "mine").read_bytes() == saved


@pytest.mark.parametrize("line, is_quick", [("", True), ("DGTJ_QUICK_UNDO = false", False)])
def test_a_script_has_quick_undo_unless_its_settings_say_otherwise(
    sim, tmp_path, monkeypatch, line, is_quick
):
    seen = []
    monkeypatch.setattr("dgtj.frontends.script.play", lambda machine, steps: seen.append(machine))
    sim("", "--settings", str(write(tmp_path / "mine", line)))
    assert seen[0].settings.quick_undo is is_quick


@pytest.mark.parametrize("text", ["#" * 8193, "#" * 8190, "DGTJ_SOUND = on\n" * 40])
def test_settings_with_no_room_for_the_flags_are_refused(sim, tmp_path, text):
    sim("dump", "--settings", str(write(tmp_path / "mine", text)), "--target", "500", status=2)


@pytest.fixture(scope="module")
def deployed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("deployed")
    assert main(["deploy", str(folder)]) == 0
    return folder


@pytest.fixture
def drive(deployed, tmp_path):
    return shutil.copytree(deployed, tmp_path / "drive")


def test_a_deployed_folder_runs_with_its_own_settings_and_drivers(sim, drive):
    write(drive / "settings.toml", "DGTJ_PLAYERS = Ann\nDGTJ_TARGET = 500\nDGTJ_PIN_ROLL = GP2")
    driver = drive / "lib/neopixel.py"
    write(driver, driver.read_text("utf-8") + "\nprint('its', 'own', sep='-')\n")
    (drive / "hardware/__init__.py").unlink()  # the board needs none
    (dump,) = sim(f"dice {BLUES}\n{ROLL}tap stop\nwait 3000\ndump", "--drive", "drive")
    assert dump["winners"] == [0] and "Ann" in dump["text"] and "its-own" in sim.console


@pytest.mark.parametrize("missing", ["lib/neopixel.py", "lib/adafruit_ssd1306.py", "rules/turn.py"])
def test_an_incomplete_folder_fails(sim, drive, missing):
    (drive / missing).unlink()
    sim("dump", "--drive", "drive", status=1)
    assert missing.split("/")[1].removesuffix(".py") in sim.console


def test_a_drive_runs_on_the_board_that_it_names(sim, drive):
    write(
        drive / "boot_out.txt",
        "Adafruit CircuitPython 9.2.8\r\nBoard ID:adafruit_macropad_rp2040\r\n",
    )
    assert len(sim("dump", "--drive", "drive")[0]["pixels"]) == 12
    assert len(sim("dump", "--drive", "drive", "--board", "Pico")[0]["pixels"]) == 32


def test_nothing_that_the_board_prints_can_steer_the_terminal(sim, drive):
    write(
        drive / "lib/neopixel.py",
        (drive / "lib/neopixel.py").read_text("utf-8") + r"print('\x1b[2J\x9b\r')",
    )
    write(drive / "settings.toml", "DGTJ_\x1b]0;x\x07 = 1")
    sim("dump", "--drive", "drive")
    assert r"\x1b[2J\x9b\r" in sim.console and sim.console.replace("\n", "").isprintable()


def test_an_exception_exits_1_though_the_firmware_recovers(sim, drive):
    entry = drive / "lib/scorekeeper/supervisor.py"
    write(entry, entry.read_text("utf-8").replace("app.step()", "app.step() // self._crashes"))
    (dump,) = sim("wait 4000\ndump", "--drive", "drive", status=1)
    assert "P1" in dump["text"] and "ZeroDivisionError" in sim.console


def test_a_program_can_play_through_pipes_and_reads_nothing_but_dumps(tmp_path):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    command = [sys.executable, "-m", "dgtj", "--script", "-"]
    with subprocess.Popen(command, cwd=tmp_path, text=True, **pipes) as process:
        process.stdin.write(f"screenshot a.png\ndice {GREENS}\n{ROLL}dump\n")
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["bank"] == 800
        out, console = process.communicate("jump\n")
    assert (process.returncode, out) == (2, "") and "line 6" in console
