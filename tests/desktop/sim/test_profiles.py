import pytest

from box import BLUES
from dgtj.sim.profiles import board_of, deployed_files
from dgtj.sim.robot import Robot

FEATHER = {"roll": "D5", "place": "d6", "stop": "IO4", "pixels": "A0", "sda": "SDA", "scl": "SCL"}
FEATHER_SETTINGS = {f"pin_{part}": pin for part, pin in FEATHER.items()}


def boot_out(board_id):
    return f"Adafruit CircuitPython 9.2.8 on 2025-05-28; A board\r\nBoard ID:{board_id}\r\n"


@pytest.mark.parametrize(
    "board_id, settings, board",
    [
        ("adafruit_macropad_rp2040", b"", "macropad"),
        ("raspberry_pi_pico2_w", b"DGTJ_PIN_ROLL = D5", "pico"),
        ("adafruit_itsybitsy_rp2040", b"DGTJ_PIN_ROLL = D5", "other"),
        ("waveshare_rp2040_zero", b"DGTJ_PIN_ROLL = GP2", "pico"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_drive_names_its_board(board_id, settings, board, encoding):
    assert board_of({"boot_out.txt": boot_out(board_id).encode(encoding)}, settings) == board


@pytest.mark.parametrize("drive", [{}, {"boot_out.txt": b"\xff\0"}])
def test_a_drive_that_names_none_is_a_picos(drive):
    assert board_of(drive, b"") == "pico"


def test_other_boards_pin_names_work_on_the_stand_in():
    robot = Robot(board="other", **FEATHER_SETTINGS)
    robot.roll(BLUES)
    assert any(robot.picture()) and any(map(any, robot.pixels()))
    robot.stop()
    assert robot.dump()["totals"] == [3500, 0] and "stand-in" in robot.console[0]


def test_on_the_pico_they_are_explained():
    assert (
        "no pin D5, D6, IO4, SDA, SCL. For a board that has" in Robot(**FEATHER_SETTINGS).console[0]
    )
    assert not any("Simulator" in line for line in Robot(pin_roll="GP99").console)


def test_a_pico_that_stands_in_for_another_board_says_so():
    drive = deployed_files() | {"boot_out.txt": boot_out("adafruit_qtpy_rp2040").encode()}
    assert "stands in for adafruit_qtpy_rp2040" in Robot(drive=drive).console[0]
