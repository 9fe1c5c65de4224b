import re

import pytest

from dgtj import FIRMWARE
from dgtj.deploy import board
from dgtj.errors import Refusal
from dgtj.hardware.boards.profiles import PROFILES


def read(board_id, chip="rp2040", version="9.2.8"):
    banner = f"Adafruit CircuitPython {version} on 2025-05-28; A Board with Wings with {chip}"
    return board.from_text(f"{banner}\r\nBoard ID:{board_id}\r\nUID:E661\r\n")


def test_the_banner_is_read():
    assert read("wings", "ESP32-S2") == board.Board(
        "9.2.8", (9, 2), "A Board with Wings", "esp32-s2", "wings"
    )


@pytest.mark.parametrize("board_id", [one for profile in PROFILES.values() for one in profile.ids])
def test_a_board_with_a_profile_needs_no_word(board_id):
    board.check(read(board_id))
    assert board.warnings(read(board_id)) == []


def test_any_other_is_told_which_pins_to_set():
    (warning,) = board.warnings(read("adafruit_itsybitsy_rp2040"))
    settings = set(re.findall(r"DGTJ_PIN_\w+", (FIRMWARE / "settings.toml").read_text()))
    assert set(re.findall(r"DGTJ_PIN_\w+", warning)) == settings - {"DGTJ_PIN_RESET"}


@pytest.mark.parametrize("version", ["8.2.0", "10.0.0"])
@pytest.mark.parametrize("chip", ["samd21e18", "samd21g18", "STM32F401xE"])
def test_too_little_memory_is_refused_whatever_the_version(chip, version):
    with pytest.raises(Refusal, match="cannot run .* too little memory"):
        board.check(read("qtpy_m0", chip, version))


@pytest.mark.parametrize(
    "board_id, advice",
    [
        ("raspberry_pi_pico_w", "BOOTSEL"),
        ("adafruit_macropad_rp2040", "knob"),
        ("feather_m4", "/feather_m4"),
    ],
)
def test_the_way_to_update_is_the_boards_own(board_id, advice):
    with pytest.raises(Refusal, match=advice) as refusal:
        board.check(read(board_id, version="9.1.4"))
    assert ("BOOTSEL" in str(refusal.value)) == (advice == "BOOTSEL")


@pytest.mark.parametrize(
    "chip, version, warned",
    [
        ("rp2350a", "9.2.0", 1),
        ("rp2350", "9.2.0-rc.0", 1),
        ("rp2350a", "9.2.1", 0),
        ("rp2040", "9.2.0", 0),
    ],
)
def test_the_version_that_crashes_on_saving(chip, version, warned):
    warnings = board.warnings(read("raspberry_pi_pico2", chip, version))
    assert ["can crash" in warning for warning in warnings] == [True] * warned


def test_the_guides_table_of_boards_is_what_deploy_does():
    guide = (FIRMWARE / "docs/build/README.md").read_text("utf-8")
    rows = re.findall(r"(?m)^\|[^|]+\|((?: `\w+`,?)+) \| (\w+) \| ([^|]+) \|", guide)
    assert {verdict.split()[0].strip(".,") for _, _, verdict in rows} == {"Yes", "With", "No"}
    for ids, chip, verdict in rows:
        for found in (read(one, chip) for one in re.findall(r"\w+", ids)):
            if verdict.startswith("No"):
                with pytest.raises(Refusal, match="cannot run"):
                    board.check(found)
                continue
            board.check(found)
            warned = " ".join(board.warnings(found))
            assert verdict.startswith("Yes") == (not warned)
            assert "own screen" not in verdict or "is not supported" in warned
