"""The file is flashed by a model of the RP2040's loader, and read back by independent FAT tools."""

import os
import random
import shutil
import struct
import subprocess

import pytest

from dgtj.cli import main
from dgtj.deploy import bundle, volume
from dgtj.deploy.uf2 import NOTICES
from dgtj.errors import Refusal

PICO, MACROPAD = "Raspberry Pi Pico with rp2040", "Adafruit Macropad RP2040 with rp2040"
RP2040, RP2350, SAMD21 = 0xE48BFF56, 0xE48BFF59, 0x68ED2B88
MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
BLOCK = struct.Struct("<8I476sI")
FLASH, MIB = 0x10000000, 1 << 20
NVM = slice(MIB - 4096, MIB)


def program(board=PICO, version="9.2.8", size=19 * 256):
    """It ends within a sector, and its banner lies across two blocks."""
    banner = f"Adafruit CircuitPython {version} on 2025-05-28; {board}\0".encode()
    return (b"\1" * 240 + banner).ljust(size, b"\2")


def as_uf2(content, family=RP2040):
    count = len(content) // 256
    return b"".join(
        BLOCK.pack(*MAGIC[:2], 0x2000, FLASH + n * 256, 256, n, count, family, page, MAGIC[2])
        for n, page in enumerate(content[at : at + 256] for at in range(0, len(content), 256))
    )


def flashed(before, uf2):
    """The loader erases once for each sixteen block numbers, and a write can only clear bits."""
    flash, erased, numbers = bytearray(before), set(), set()
    for *start, flags, address, size, number, count, family, page, end in BLOCK.iter_unpack(uf2):
        assert (*start, end, flags, size, family) == (*MAGIC, 0x2000, 256, RP2040)
        assert count == len(uf2) // 512 > number and number not in numbers
        numbers.add(number)
        at = address - FLASH
        if number // 16 not in erased:
            erased.add(number // 16)
            struct.pack_into("4096s", flash, at - at % 4096, b"\xff" * 4096)
        flash[at : at + 256] = bytes(old & new for old, new in zip(flash[at : at + 256], page))
    return flash


@pytest.fixture
def join(tmp_path, capsys):
    def run(content, *words, out="game.uf2", status=0):
        (tmp_path / "in.uf2").write_bytes(content)
        files = ["--uf2", str(tmp_path / out), "--circuitpython", str(tmp_path / "in.uf2")]
        assert main(["deploy", *files, *words]) == status
        said = capsys.readouterr()
        return said.err if status else said.out

    return run


@pytest.mark.skipif(
    not (shutil.which("fsck.fat") and shutil.which("mcopy")), reason="needs FAT tools"
)
@pytest.mark.parametrize(
    "board, version, mib, compiled",
    [(PICO, "9.2.0", 2, True), (PICO, "10.3.0", 2, False), (MACROPAD, "10.14.2", 8, True)],
)
def test_a_used_board_gets_the_game_and_keeps_its_save(join, tmp_path, board, version, mib, compiled):
    join(as_uf2(program(board, version)), *([] if compiled else ["--source"]))
    uf2 = (tmp_path / "game.uf2").read_bytes()
    before = random.Random(1).randbytes(mib * MIB)
    flash = flashed(before, uf2)
    assert flash.startswith(program(board, version))
    assert flash[NVM] == before[NVM]
    assert len(uf2) < 2 * MIB

    image, drive = tmp_path / "image", tmp_path / "drive"
    image.write_bytes(flash[MIB:])
    drive.mkdir()
    report = subprocess.check_output(["fsck.fat", "-nv", image], text=True)
    assert f"{(mib - 1) * MIB // 512} sectors total" in report
    tools = {"env": os.environ | {"MTOOLS_SKIP_CHECK": "1"}, "text": True}
    assert "is CIRCUITPY" in subprocess.check_output(["mdir", "-i", image], **tools)
    subprocess.check_output(["mcopy", "-s", "-i", image, "::*", drive], **tools)
    files = (file for file in drive.rglob("*") if file.is_file())
    held = {file.relative_to(drive).as_posix(): file.read_bytes() for file in files}
    notices = {"lib/circuitpython.LICENSE.txt": NOTICES.read_bytes()}
    assert held == bundle.files(compiled) | notices | dict.fromkeys(volume.GUARDS, b"")


def test_it_says_what_flashing_replaces_before_it_writes(join, tmp_path):
    assert "replaces everything on the board's drive" in join(as_uf2(program()), "--dry-run")
    assert not (tmp_path / "game.uf2").exists()
    said = join(as_uf2(program(MACROPAD)))
    assert said.index("replaces everything") < said.index("Wrote") < said.index("the knob")


GOOD = as_uf2(program())
BAD = {
    "is not a UF2 file": b"<html>Not found</html>",
    "is not a UF2": b"",
    "cut short": GOOD[:-100],
    "cut short or": GOOD[:-512],
    "damaged": GOOD[:1024] + bytes(8) + GOOD[1032:],
    "is not CircuitPython": as_uf2(b"MicroPython v1.23.0".ljust(512)),
    "the chip rp2350a": as_uf2(program("Raspberry Pi Pico 2 with rp2350a"), RP2350),
    "the chip SAMD21": as_uf2(bytes(512), SAMD21),
    "for Raspberry Pi Pico W,": as_uf2(program("Raspberry Pi Pico W with rp2040", size=MIB + 256)),
    "CircuitPython 9.1.4, whose": as_uf2(program(version="9.1.4")),
    "CircuitPython 11.0.0, whose": as_uf2(program(version="11.0.0")),
    "CircuitPython 10.0.0-beta.1, whose": as_uf2(program(version="10.0.0-beta.1")),
    "already holds a drive or saved data": as_uf2(program(size=NVM.start + 256)),
}


@pytest.mark.parametrize("cause", BAD)
def test_any_other_file_is_refused_by_name(join, tmp_path, cause):
    said = join(BAD[cause], status=2)
    assert cause in said and "in.uf2" in said
    assert not (tmp_path / "game.uf2").exists()


def test_only_a_file_of_ours_is_replaced(join, tmp_path):
    join(GOOD)
    assert "Wrote" in join(GOOD, "--source")
    backup = as_uf2(bytes(flashed(bytes(2 * MIB), (tmp_path / "game.uf2").read_bytes())))
    theirs = {"in.uf2": GOOD, "backup.uf2": backup, "notes.uf2": b"mine"}
    for name, content in theirs.items():
        (tmp_path / name).write_bytes(content)
        assert "is not a UF2 made by dgtj" in join(GOOD, out=name, status=2)
        assert (tmp_path / name).read_bytes() == content


def test_it_is_not_written_straight_onto_the_board(join, tmp_path):
    (tmp_path / "RPI-RP2").mkdir()
    assert "then drag it there" in join(GOOD, out="RPI-RP2/game.uf2", status=2)


@pytest.mark.parametrize("name, board", [("pico", PICO), ("MacroPad", MACROPAD)])
def test_the_game_alone_leaves_circuitpython_and_the_saved_game(name, board, tmp_path):
    words = ["deploy", "--uf2", str(tmp_path / "game.uf2"), "--board", name]
    assert main(words) == main(words) == 0
    before = random.Random(1).randbytes(2 * MIB)
    after = flashed(before, (tmp_path / "game.uf2").read_bytes())
    assert after[:MIB] == before[:MIB] and volume.is_ours(bytes(after[MIB : MIB + 512]))
    assert struct.unpack_from("<H", after, MIB + 19)[0] * 512 == (MIB if board == PICO else 7 * MIB)


def test_a_board_that_is_not_circuitpythons_is_refused(join):
    assert "not for --board macropad" in join(GOOD, "--board", "macropad", status=2)


@pytest.mark.parametrize("flag", ["--uf2", "--circuitpython"])
def test_the_two_flags_go_together(flag, tmp_path, capsys):
    assert main(["deploy", flag, str(tmp_path / "file.uf2")]) == 2
    assert "go together" in capsys.readouterr().err


@pytest.mark.parametrize(
    "files, cause", [({"large": bytes(MIB)}, "does not fit"), ({"zoë.py": b""}, "not ASCII")]
)
def test_files_that_cannot_go_on_the_drive(files, cause):
    with pytest.raises(Refusal, match=cause):
        volume.image(files, MIB)
