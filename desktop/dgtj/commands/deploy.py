"""`dgtj deploy`: copy the game to a board or a folder, or make a zip or a UF2 of it."""

import argparse
import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tqdm import tqdm

from dgtj import FIRMWARE
from dgtj.deploy import archive, board, bundle, compiler, computer, copying, drives, space
from dgtj.deploy.plan import LARGEST, Step, plan
from dgtj.errors import Refusal, printable
from dgtj.hardware.boards.profiles import PROFILES
from dgtj.lib.scorekeeper.catalogues import FOLDER
from dgtj.old_settings import to_utf8
from dgtj.writing import refuse_unless_ours, write_whole

MOST_NAMED = 8  # files that were kept; the summary counts the rest


def add_arguments(parser: argparse.ArgumentParser) -> None:
    where = parser.add_mutually_exclusive_group()
    where.add_argument(
        "drive",
        nargs="?",
        type=_path,
        metavar="DRIVE",
        help="the board's drive, or any folder (default: find CIRCUITPY)",
    )
    where.add_argument(
        "--zip", type=_path, metavar="FILE", help="write a bundle to unpack and drag onto the drive"
    )
    where.add_argument("--uf2", type=_path, metavar="OUT", help="write one file to drag onto RPI-RP2")
    add = parser.add_argument
    add("--circuitpython", type=_path, metavar="IN", help="the board's own .uf2, for --uf2")
    boards = [name for name, profile in PROFILES.items() if profile.uf2]
    add("--board", type=str.lower, choices=boards, help="for --uf2, with no CircuitPython in it")
    kind = parser.add_mutually_exclusive_group().add_argument
    kind("--source", action="store_true", help="copy .py files instead of compiled ones")
    kind("--compiled", action="store_true", help="put compiled files in the zip, as a Pico W needs")
    add("--dry-run", action="store_true", help="show the plan and change nothing")


def run(args: argparse.Namespace) -> int:
    if bool(args.uf2) != bool(args.circuitpython or args.board):
        raise Refusal(
            "--uf2 OUT and either --board B or --circuitpython IN go together; "
            "IN is your board's .uf2 file from circuitpython.org/downloads"
        )
    if args.compiled and not (args.zip or args.uf2):
        raise Refusal(
            "--compiled is for --zip; a drive gets compiled files if its board can run them"
        )
    warnings: list[str] = []
    if args.zip:
        with _writing(args.zip):
            _to_zip(args.zip, args.compiled, args.dry_run)
    elif args.uf2:
        with _writing(args.uf2):
            warnings = _to_uf2(args)
    else:
        drive = args.drive or drives.find()
        with _changing(drive):
            warnings = _to_drive(drive, args.source, args.dry_run)
    for warning in filter(None, warnings):
        print(f"Warning: {warning}")
    return 0


def _to_drive(drive: Path, source: bool, dry_run: bool) -> list[str]:
    """Returns the warnings, as _to_uf2 does."""
    found = drives.check(drive)
    if drive.samefile(FIRMWARE):
        raise Refusal(f"{drive} is where the game is copied from; name the board's drive")
    compiled, fallback = _choose_kind(found, source)
    smaller = "Without --source the game is smaller." if found and source else fallback

    def steps_for(files: dict[str, bytes]) -> list[Step]:
        steps = plan(drive, files, bundle.known_sources())
        return steps and space.fitted(drive, steps, smaller)

    files, languages = bundle.files(compiled), ""
    try:
        steps = steps_for(files)
    except space.TooFull:
        left_out, languages = _other_languages(drive, files)
        files = bundle.files(compiled, left_out)
        steps = steps_for(files)

    is_board = bool(found) or os.path.ismount(drive)
    print(f"{printable(drive)}: {found or 'no CircuitPython version seen'}")
    if dry_run:
        for step in steps:
            print(f"  {_describe(step)}")
    elif steps:
        if is_board and computer.slowness_warning():
            print(computer.slowness_warning())
        _take(drive, steps)

    written = [step.path for step in steps if step.action == "write" and step.path in files]
    settings = [step for step in steps if step.path == bundle.SETTINGS]
    if remark := settings[0].why if settings else f"Your {bundle.SETTINGS} stays as it is.":
        print(remark)
    for name in ("main.py", "main.txt"):
        if (drive / name).exists():
            print(f"Your {name} stays, but the board runs {bundle.ENTRY} in its place.")
    count = f"{len(written)} of {len(files)} files, {'compiled' if compiled else 'as source'}."
    if not steps:
        print("Already up to date.")
    elif dry_run:
        print(f"Dry run: nothing was changed. Would write {count}")
    else:
        print(f"Wrote {count}" + (" The board starts the game by itself." if found else ""))
        print("Eject the drive before you pull the cable or reset the board.")
    warnings = [
        fallback,
        languages,
        drives.boot_warning(drive),
        computer.delay_warning() if is_board else "",
    ]
    return warnings + (board.warnings(found) if found else [])


def _other_languages(drive: Path, files: dict[str, bytes]) -> tuple[set[str], str]:
    """The catalogues that the drive's settings do not choose, and a warning that they stay off."""
    from dgtj.sim.profiles import read_settings  # only this needs the simulator

    catalogues = {path for path in files if path.startswith(FOLDER) and path.endswith(".bin")}
    settings, chosen = drive / bundle.SETTINGS, "en"
    if catalogues and settings.is_file():
        with settings.open("rb") as file:
            chosen = read_settings(to_utf8(file.read(LARGEST))[0]).language
    carried = f"English and {chosen}" if f"{FOLDER}{chosen}.bin" in catalogues else "English"
    return catalogues - {f"{FOLDER}{chosen}.bin"}, (
        f"The drive is too small for every language, so it carries only {carried}. "
        f"For another, set DGTJ_LANGUAGE in its {bundle.SETTINGS} and deploy again."
    )


def _take(drive: Path, steps: list[Step]) -> None:
    kept = [step for step in steps if step.action == "keep"]
    sys.stdout.flush()
    with tqdm(steps, unit="file", leave=False, disable=None) as progress:  # on a terminal only
        for step in progress:
            copying.take(drive, step)
            if step in kept[:MOST_NAMED]:  # at once, in case the rest fails
                progress.clear()
                print(f"  {_describe(step)}", flush=True)
    if len(kept) > MOST_NAMED:
        print(f"  and {len(kept) - MOST_NAMED} more, each kept beside its old name as .bak")
    copying.finish(drive)


def _to_zip(file: Path, compiled: bool, dry_run: bool) -> None:
    refuse_unless_ours(file, archive.is_ours, "a zip made by dgtj")
    if compiled and not compiler.is_available():
        raise Refusal("the compiler, mpy-cross, does not run on this computer; leave out --compiled")
    files = bundle.files(compiled)
    if dry_run:
        print(*(f"  pack {path}" for path in files), sep="\n")
        print(f"Dry run: {printable(file)} was not written.")
        return
    write_whole(file, archive.pack(files))
    print(f"Wrote {printable(file)}. Unpack it, drag everything in it onto CIRCUITPY, and eject.")
    print(f"If the drive has a {bundle.SETTINGS} of your own, leave ours out.")
    if compiled:
        print("It is for CircuitPython 9.2 and 10. First delete any earlier copy of the game.")
    else:
        print("It is too large for a Pico W, which needs --compiled.")


def _to_uf2(args: argparse.Namespace) -> list[str]:
    from dgtj.deploy import uf2  # only this needs the libraries for UF2 and FAT

    file, flash = args.uf2, b""
    if args.circuitpython:
        found, flash = uf2.read_circuitpython(args.circuitpython)
    else:
        version = " or ".join(map(str, compiler.CHECKED_MAJORS))
        found = board.Board(version, board.OLDEST, "", "rp2040", PROFILES[args.board].ids[0])
    assert found.profile
    if args.board and found.profile is not PROFILES[args.board]:
        raise Refusal(f"{args.circuitpython} is for {found.name}, and not for --board {args.board}")
    if drives.is_boot_loader(Path(os.path.realpath(file)).parent):  # it would flash at once
        raise Refusal(f"{file} is on the board; write it to a folder, then drag it there")
    refuse_unless_ours(file, uf2.is_ours, "a UF2 made by dgtj")
    compiled, fallback = _choose_kind(found, args.source)
    content = uf2.pack(found.profile, bundle.files(compiled), flash)
    game = f"the game {'compiled' if compiled else 'as source'}"
    print(f"{found}, with {game}." if flash else f"Only {game}: the board must have {found} already.")
    print(
        f"Flashing this file replaces everything on the board's drive, {bundle.SETTINGS} too. "
        "The saved game and the records stay.",
        flush=True,
    )
    if args.dry_run:
        print(f"Dry run: {printable(file)} was not written.")
    else:
        write_whole(file, content)
        print(f"Wrote {printable(file)} ({len(content) / 1e6:.1f} MB).")
        button = found.profile.boot_button or "its boot button"
        print(f"Hold {button} while you plug the board in, then drag the file onto RPI-RP2.")
    return [fallback]


def _choose_kind(found: board.Board | None, source: bool) -> tuple[bool, str]:
    """Whether to compile, and a warning if that was wanted but cannot be done."""
    if source or not found:
        return False, ""
    if found.series[0] not in compiler.CHECKED_MAJORS:
        why = f"Compiled files are not checked on CircuitPython {found.version}"
    elif not compiler.is_available():
        why = "The compiler, mpy-cross, does not run on this computer"
    else:
        return True, ""
    return False, f"{why}, so the game goes as source, which starts more slowly."


@contextmanager
def _writing(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(f"cannot write {file}: {error.strerror}") from None


@contextmanager
def _changing(drive: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno == errno.EROFS:
            raise space.read_only(drive) from None
        raise Refusal(
            f"stopped at {error.filename or drive}: {error.strerror}; {computer.remedy(error)}, "
            "then deploy again to finish"
        ) from None


def _describe(step: Step) -> str:
    if step.action == "keep":
        return f"keep {step.path} as {step.kept_as}: it {step.why}"
    return f"{step.action} {step.path}"


def _path(text: str) -> Path:
    if not text.strip():  # an unset shell variable must not mean the current folder
        raise argparse.ArgumentTypeError("the name is empty")
    return Path(os.path.expanduser(text))
