"""Finding the board's drive, and telling whether the game can run from it."""

import os
import re
import string
import sys
from contextlib import suppress
from glob import glob
from pathlib import Path, PurePosixPath

from dgtj.deploy import board, record
from dgtj.errors import Refusal

MOUNT_PATTERNS = (
    "/media/*",
    "/media/*/*",
    "/run/media/*/*",
    "/mnt/*",
    "/mnt/chromeos/removable/*",
    "/Volumes/*",
)
MOUNT_TABLE = Path("/proc/mounts")
_DOWNLOAD = "the .uf2 file for your board from circuitpython.org/downloads"


def find() -> Path:
    """The one CircuitPython drive that is plugged in."""
    places, boards = set(), set()
    for name in mount_points():
        with suppress(OSError):  # Windows raises at a volume that it cannot read
            place = Path(os.path.realpath(name))
            places.add(place)
            if _is_board(place):
                boards.add(place)
    if len(boards) > 1:
        listed = ", ".join(map(str, sorted(boards)))
        raise Refusal(f"found {len(boards)} boards ({listed}); name one: dgtj deploy DRIVE")
    if boards:
        return boards.pop()
    for place in sorted(places):
        _refuse_boot_loader(place)
    raise Refusal(
        "found no CIRCUITPY drive; plug the board in with a cable that carries data and wait for "
        "the drive to appear, or name it: dgtj deploy DRIVE. If another program's boot.py hides the "
        "drive, start the board in safe mode (docs/build/troubleshooting.md)"
    )


def check(drive: Path) -> board.Board | None:
    """Refuse a drive that cannot run the game. Returns its board, if it tells."""
    if not drive.is_dir():
        raise Refusal(f"{drive} is not a folder; plug the board in, or make the folder first")
    _refuse_boot_loader(drive)
    found = board.on_drive(drive)
    if found:
        board.check(found)
    elif (drive / PurePosixPath(record.PATH).name).is_file():
        raise Refusal(f"{drive} is inside a deployed game; name the folder that holds it")
    return found


def boot_warning(drive: Path) -> str:
    """Programs for keypads often come with a boot.py, which still runs before the game."""
    for name in ("boot.txt", "boot.py"):
        if (drive / name).is_file():
            return (
                f"Your {name} stays, and runs before the game. The game needs none. If it came with "
                "another program, it may hide this drive at the next start, so rename or delete it."
            )
    return ""


def is_boot_loader(place: Path) -> bool:
    return place.name in ("RPI-RP2", "RP2350") or os.path.isfile(place / "INFO_UF2.TXT")


def mount_points() -> list[str]:
    if sys.platform == "win32":
        return [f"{letter}:\\" for letter in string.ascii_uppercase[3:]]
    places = [place for pattern in MOUNT_PATTERNS for place in glob(pattern)]
    if MOUNT_TABLE.exists():
        for line in MOUNT_TABLE.read_bytes().splitlines():
            _, place, kind, *_ = line.split(b" ")
            if kind in (b"vfat", b"msdos"):  # the table writes a space as \040
                plain = re.sub(rb"\\([0-7]{3})", lambda code: bytes([int(code[1], 8)]), place)
                places.append(os.fsdecode(plain))
    return places


def _is_board(place: Path) -> bool:
    # The name alone is not enough: an empty mount point can outlive its drive.
    is_named = place.name.startswith("CIRCUITPY")
    return bool(board.on_drive(place)) or (is_named and os.path.ismount(place))


def _refuse_boot_loader(place: Path) -> None:
    if is_boot_loader(place):
        raise Refusal(
            f"{place} is a board in its boot loader; copy {_DOWNLOAD} to it, wait for the "
            "CIRCUITPY drive and deploy again"
        )
