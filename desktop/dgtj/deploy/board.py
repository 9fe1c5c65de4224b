"""The board that CircuitPython says it is on, and what that means for the game."""

import re
from dataclasses import dataclass
from pathlib import Path

from dgtj.errors import Refusal
from dgtj.hardware.boards.profiles import PROFILES, Profile, name_of

OLDEST = (9, 2)
# KB of RAM, by how the chip's name starts. CircuitPython takes its share before the game gets any.
SMALL_CHIPS = {
    "samd21": 32,
    "stm32l433": 64,
    "stm32f401": 96,
    "stm32f411": 128,
    "stm32f446": 128,
    "nrf52833": 128,
    "imxrt1011": 128,
    "imxrt1015": 128,
}

_BANNER = re.compile(
    r"CircuitPython\s+(?P<version>(?P<major>\d{1,4})\.(?P<minor>\d{1,4})[\w.+-]*)"
    r"(?: on [\d-]+; (?P<name>[ -~]+) with (?P<chip>[\w-]+))?",
    re.IGNORECASE | re.ASCII,
)
_BOARD_ID = re.compile(r"Board ID:\s*([\w.-]+)", re.IGNORECASE | re.ASCII)


@dataclass(frozen=True)
class Board:
    """`name`, `chip` and `board_id` are empty if the text did not give them."""

    version: str
    series: tuple[int, int]
    name: str
    chip: str
    board_id: str

    @property
    def profile(self) -> Profile | None:
        return PROFILES.get(name_of(self.board_id) or "")

    def __str__(self) -> str:
        return f"CircuitPython {self.version}" + (f" on {self.name}" if self.name else "")


def from_text(text: str) -> Board | None:
    banner = _BANNER.search(text)
    if not banner:
        return None
    board_id = _BOARD_ID.search(text)
    return Board(
        version=banner["version"],
        series=(int(banner["major"]), int(banner["minor"])),
        name=banner["name"] or "",
        chip=(banner["chip"] or "").lower(),
        board_id=board_id[1] if board_id else "",
    )


def on_drive(drive: Path) -> Board | None:
    try:
        with open(drive / "boot_out.txt", "rb") as file:
            start = file.read(2000)
    except OSError:
        return None
    return from_text(start.replace(b"\0", b"").decode(errors="replace"))  # UTF-16 reads too


def check(board: Board) -> None:
    """Refuse a board that cannot run the game."""
    for chip, kilobytes in SMALL_CHIPS.items():
        if board.chip.startswith(chip):
            raise Refusal(
                f"the game cannot run on {board.name}: its {board.chip} has too little memory "
                f"({kilobytes} KB); use a board like the Pico or the MacroPad, which have 264 KB"
            )
    if board.series < OLDEST:
        raise Refusal(
            f"the board has CircuitPython {board.version} and the game needs "
            f"{OLDEST[0]}.{OLDEST[1]} or later; {_how_to_update(board)}"
        )


def warnings(board: Board) -> list[str]:
    found = []
    if board.board_id and not board.profile:
        found.append(
            f"The game has no profile for {board.name or board.board_id}, and looks for the Pico's "
            "pins. Name yours in settings.toml: DGTJ_PIN_ROLL, DGTJ_PIN_PLACE, DGTJ_PIN_STOP, "
            "DGTJ_PIN_PIXELS, DGTJ_PIN_SDA, DGTJ_PIN_SCL and DGTJ_PIN_BUZZER. A screen that is "
            "built into the board, as a PyBadge's or a PyPortal's is, is not supported: the game "
            "needs a 128x64 OLED on I2C."
        )
    if board.chip.startswith("rp2350") and board.version.partition("-")[0] == "9.2.0":
        found.append(
            "CircuitPython 9.2.0 can crash when the game saves, on some RP2350 boards. "
            f"9.2.1 and later do not: {_how_to_update(board)}."
        )
    return found


def _how_to_update(board: Board) -> str:
    page = f"circuitpython.org/board/{board.board_id}"
    if button := board.profile and board.profile.boot_button:
        return f"hold {button} while you plug it in, then copy the .uf2 file from {page} to it"
    return f"update it as {page if board.board_id else 'circuitpython.org/downloads'} says"
