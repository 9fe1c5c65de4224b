"""What must change on a drive, in an order that can be cut short anywhere. This only reads."""

import os
import posixpath
from itertools import count
from pathlib import Path, PurePosixPath
from typing import Literal, NamedTuple

from dgtj.deploy import record
from dgtj.deploy.bundle import ENTRY, SETTINGS
from dgtj.errors import Refusal
from dgtj.old_settings import to_utf8

LARGEST = 1 << 20  # no file of ours comes near this, so a larger one is not read


class Step(NamedTuple):
    action: Literal["remove", "keep", "write"]
    path: str
    content: bytes = b""  # to write
    kept_as: str = ""  # the new path of what is kept
    why: str = ""  # it is kept or converted


def plan(drive: Path, files: dict[str, bytes], known: record.Record | None = None) -> list[Step]:
    """The steps that put `files` on the drive: removals, the record, the rest, and code.py last.

    `known` is content that is ours even if the drive's record does not list it.
    """
    folders = sorted({folder for path in files for folder in parents(path)})
    for folder in folders:
        if _leads_elsewhere(drive, folder):
            raise Refusal(f"{drive / folder} is a link; deploy to a folder that holds its own files")
    stored = record.decode(_read(drive / record.PATH) or b"")
    earlier = stored or {}
    vouched = record.merge(earlier, known or {})
    ours = record.decode(files[record.PATH]) or {}

    def replace(path: str, content: bytes) -> list[Step]:
        write = Step("write", path, content)
        old = _read(drive / path)
        if old == content:
            return []
        if not os.path.lexists(drive / path):
            return [write]
        if path == SETTINGS:  # CircuitPython makes an empty one on a new drive
            return [write] if old == b"" else _converted_settings(drive, old or b"")
        if old is not None:
            if record.digest(old) in vouched.get(path, ()):
                ours[path].add(record.digest(old))
                return [write]
            if content.startswith(old) or (path == record.PATH and stored is not None):
                return [write]  # a copy that was cut short, or the last record
        why = "was changed on the drive" if path in earlier else "is not from dgtj"
        return [_keep(drive, path, why), write]

    removed = _left_over(drive, vouched, files)
    writes = []
    for path in sorted(files.keys() - {record.PATH, ENTRY}):
        writes += replace(path, files[path])
    writes += _in_the_way_of_running(drive, files, removed)
    writes += _edited_in_vain(drive, vouched, files, [*removed, *(step.path for step in writes)])
    writes += replace(ENTRY, files[ENTRY])

    steps = [Step("remove", path) for path in removed]
    for folder in folders:
        if os.path.lexists(drive / folder) and not (drive / folder).is_dir():
            steps.append(_keep(drive, folder, "has the name of one of the game's folders"))
    if earlier.keys() != ours.keys() or any(ours[path] - earlier[path] for path in ours):
        steps += replace(record.PATH, record.encode(ours))
    return steps + writes


def parents(path: str) -> list[str]:
    """The folders that hold a path, innermost first, without the drive itself."""
    return [str(parent) for parent in PurePosixPath(path).parents[:-1]]


def _converted_settings(drive: Path, old: bytes) -> list[Step]:
    """The old file is copied, not moved, so that a pulled cable never leaves the drive without."""
    converted, notes = to_utf8(old)
    if converted == old:
        return []
    copy = _keep(drive, SETTINGS, "").kept_as
    why = "\n".join([f"Your {SETTINGS} goes into UTF-8, and {copy} keeps the old one.", *notes])
    return [Step("write", copy, old), Step("write", SETTINGS, converted, why=why)]


def _left_over(drive: Path, earlier: record.Record, files: dict[str, bytes]) -> list[str]:
    """Files of an earlier deploy that the game no longer has, and that nobody has changed."""
    wanted = {path.lower() for path in files}  # the drive ignores letter case
    left = []
    for path, digests in sorted(earlier.items()):
        if path.lower() not in wanted and not _leads_elsewhere(drive, path):
            wanted.add(path.lower())
            content = _read(drive / path)
            if content is not None and record.digest(content) in digests:
                left.append(path)
    return left


def _edited_in_vain(
    drive: Path, ours: record.Record, files: dict[str, bytes], dealt_with: list[str]
) -> list[Step]:
    """Edited sources that a compiled drive holds inside another file. Left, they would look live."""
    if not any(path.endswith(".mpy") for path in files):
        return []
    return [
        _keep(drive, path, "was changed on the drive, and a compiled game does not read it")
        for path in sorted(ours.keys() - files.keys() - set(dealt_with))
        if path.endswith(".py") and not _leads_elsewhere(drive, path) and (drive / path).is_file()
    ]


def _in_the_way_of_running(drive: Path, files: dict[str, bytes], removed: list[str]) -> list[Step]:
    gone = {drive / name for file in removed for name in (file, *parents(file))}
    return [
        _keep(drive, rival, f"would run instead of {path}")
        for rival, path in _rivals(files).items()
        if rival not in files and _outlasts(drive / rival, gone)
    ]


def _rivals(files: dict[str, bytes]) -> dict[str, str]:
    """What the board would prefer to something of ours, and to what.

    It runs code.txt before code.py. It imports from / before /lib, and takes a folder before a .py,
    and a .py before a .mpy.
    """
    rivals = {"code.txt": ENTRY}
    for path in sorted(files.keys() - {ENTRY}):
        module, ending = posixpath.splitext(path)
        if ending not in (".py", ".mpy"):
            continue
        rivals[module] = rivals[f"{module}.py"] = path
        for package in parents(path):
            if package != "lib" and f"{package}/__init__.py" not in files:
                rivals[f"{package}/__init__.py"] = rivals[f"{package}/__init__.mpy"] = package
        if path.startswith("lib/"):
            name = module.split("/")[1]
            rivals |= dict.fromkeys((name, f"{name}.py", f"{name}.mpy"), f"lib/{name}")
    return rivals


def _outlasts(place: Path, gone: set[Path]) -> bool:
    """Whether it is still there after the removals, which take a folder only if they empty it."""
    if place not in gone:
        return place.exists()
    return place.is_dir() and not gone.issuperset(place.rglob("*"))


def _keep(drive: Path, path: str, why: str) -> Step:
    names = (f"{path}.bak" if n == 1 else f"{path}.{n}.bak" for n in count(1))
    free = next(name for name in names if not os.path.lexists(drive / name))
    return Step("keep", path, kept_as=free, why=why)


def _leads_elsewhere(drive: Path, path: str) -> bool:
    real = Path(os.path.realpath(drive / path))
    return not real.is_relative_to(os.path.realpath(drive))


def _read(file: Path) -> bytes | None:
    """The content of a plain file that could be ours."""
    if file.is_symlink() or not file.is_file() or file.stat().st_size > LARGEST:
        return None
    return file.read_bytes()
