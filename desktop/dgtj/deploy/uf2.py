"""One UF2 file that holds a drive with the game, and perhaps CircuitPython."""

import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from uf2utils.block import DataBlock
from uf2utils.constants import BlockSize, Flags
from uf2utils.family import Family
from uf2utils.header import Header

from dgtj.deploy import board, volume
from dgtj.errors import Refusal
from dgtj.hardware.boards.profiles import PROFILES, Profile

# The flash, as ports/raspberrypi lays it out for these boards. It moves only at a major version.
NEWEST_MAJOR = 10
BOARDS = {one.uf2[0]: one for one in PROFILES.values() if one.uf2}  # by CircuitPython's name for each
FLASH_AT, NVM_AT, DRIVE_AT = 0x10000000, 0x100FF000, 0x10100000
PAGE, SECTOR = 256, 4096  # what is written at a time, and what is erased

NOTICES = Path(__file__).with_name("circuitpython.LICENSE.txt")
RP2040 = 0xE48BFF56
LARGEST = 32 << 20  # the UF2 of a whole 16 MiB of flash


class CircuitPython(NamedTuple):
    board: board.Board
    flash: bytes


def read_circuitpython(file: Path) -> CircuitPython:
    """Refuses, by name, anything but a whole CircuitPython whose layout is checked."""
    blocks = _read_blocks(file)
    flash = b"".join(block.payload for block in blocks)
    banner = re.search(rb"Adafruit CircuitPython \d[ -~]{0,200}", flash)
    found = board.from_text(banner[0].decode()) if banner else None
    instead = "install CircuitPython by itself, then run dgtj deploy"

    if {block.header.board_family for block in blocks} != {RP2040}:
        chip = found.chip if found and found.chip else _family_name(blocks[-1].header)
        raise Refusal(f"{file} is for the chip {chip}, and --uf2 knows only the RP2040; {instead}")
    if not found:
        raise Refusal(f"{file} is not CircuitPython; get it from circuitpython.org/downloads")
    if found.name not in BOARDS:
        raise Refusal(
            f"{file} is for {found.name or 'an unnamed board'}, and --uf2 knows only "
            f"{' and '.join(BOARDS)}; {instead}"
        )
    is_stable = re.fullmatch(r"[\d.]+", found.version)
    if not (is_stable and board.OLDEST <= found.series and found.series[0] <= NEWEST_MAJOR):
        raise Refusal(
            f"{file} is CircuitPython {found.version}, whose layout is not checked; "
            f"use a stable release of {board.OLDEST[0]}.{board.OLDEST[1]} or {NEWEST_MAJOR}"
        )
    if any(block.header.address >= NVM_AT for block in blocks):
        raise Refusal(f"{file} already holds a drive or saved data; give CircuitPython's own file")
    if not _is_whole(blocks):
        raise Refusal(f"{file} is cut short or damaged; download it again")
    return CircuitPython(replace(found, board_id=BOARDS[found.name].ids[0]), flash)


def pack(profile: Profile, files: dict[str, bytes], circuitpython: bytes = b"") -> bytes:
    """Neither part reaches the sector of `nvm`, so the saved game stays."""
    assert profile.uf2
    notices = {f"lib/{NOTICES.name}": NOTICES.read_bytes()} if circuitpython else {}
    drive = volume.image(files | notices, profile.uf2[1] << 20)
    return as_file(pages(FLASH_AT, circuitpython) | pages(DRIVE_AT, drive))


def as_file(pages: dict[int, bytes]) -> bytes:
    return b"".join(
        DataBlock(page, Header(Flags.FamilyIDPresent, at, PAGE, number, len(pages), RP2040)).as_bytes
        for number, (at, page) in enumerate(pages.items())
    )


def is_ours(file: Path) -> bool:
    """A backup read from a board can hold our drive too, but it has the saved game as well."""
    try:
        pages = {block.header.address: block.payload for block in _read_blocks(file)}
    except Refusal:
        return False
    return NVM_AT not in pages and volume.is_ours(pages.get(DRIVE_AT, b""))


def pages(address: int, content: bytes) -> dict[int, bytes]:
    """In whole sectors: the loader erases by block number, once in every sixteen (erratum E14)."""
    content += b"\xff" * (-len(content) % SECTOR)
    return {address + at: content[at : at + PAGE] for at in range(0, len(content), PAGE)}


def _read_blocks(file: Path) -> list[DataBlock]:
    try:
        with open(file, "rb") as stream:
            content = stream.read(LARGEST + 1)
    except OSError as error:
        raise Refusal(f"cannot read {file}: {error.strerror}") from None
    if not content.startswith(b"UF2\n"):
        raise Refusal(f"{file} is not a UF2 file")
    if len(content) > LARGEST:
        raise Refusal(f"{file} is larger than the limit of {LARGEST >> 20} MiB")
    if len(content) % BlockSize == 0:
        starts = range(0, len(content), BlockSize)
        blocks = [DataBlock.fromBlock(content[at : at + BlockSize]) for at in starts]
        # The library checks no magic number as it reads, but it writes the right ones.
        if b"".join(block.as_bytes for block in blocks) == content:
            return blocks
    raise Refusal(f"{file} is cut short or damaged; download it again")


def _is_whole(blocks: list[DataBlock]) -> bool:
    return all(
        block.header.address == FLASH_AT + number * PAGE
        and block.header.payload_size == PAGE
        and block.header.total_blocks == len(blocks)
        for number, block in enumerate(blocks)
    )


def _family_name(header: Header) -> str:
    family = Family.byId(header.board_family)
    return str(family.name) if family else f"of family {header.board_family:#x}"
