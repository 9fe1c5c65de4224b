"""Room on a FAT drive, where every file and every folder takes whole clusters."""

import errno
import os
import shutil
import sys
from collections import Counter
from pathlib import Path

from dgtj.deploy import record
from dgtj.deploy.plan import Step, parents
from dgtj.errors import Refusal

SIDECAR = 4096  # macOS puts a ._ file beside each new one, until the deploy removes it


class TooFull(Refusal):
    pass


def fitted(drive: Path, steps: list[Step], remark: str = "") -> list[Step]:
    """The steps in an order that the drive has room for. Refuses a drive that cannot take them."""
    if not os.access(drive, os.W_OK):
        is_read_only = sys.platform == "win32" or os.statvfs(drive).f_flag & os.ST_RDONLY
        cause = errno.EROFS if is_read_only else errno.EACCES
        raise OSError(cause, os.strerror(cause), str(drive))
    cluster = cluster_size(drive)
    spare = SIDECAR if sys.platform == "darwin" else 0
    free = shutil.disk_usage(drive).free
    if needed(drive, steps, cluster) + spare > free:
        steps = _old_copies_first(drive, steps)
    wanted = needed(drive, steps, cluster) + spare
    if wanted > free:
        raise TooFull(
            f"{drive} is too full: the game needs {-(-wanted // 1024)} KiB more and "
            f"{free // 1024} KiB is free; move other files off it, empty its trash and deploy again"
            + (f". {remark}" if remark else "")
        )
    return steps


def _old_copies_first(drive: Path, steps: list[Step]) -> list[Step]:
    """For a drive with no room for a file twice, as a Pico W has none for a table of odds."""
    staying = {record.PATH} | {step.path for step in steps if step.action == "keep"}
    replaced = [step.path for step in steps if step.action == "write" and step.path not in staying]
    return [Step("remove", path) for path in replaced if (drive / path).is_file()] + steps


def read_only(drive: Path) -> Refusal:
    return Refusal(
        f"{drive} is read-only; plug the board in again, and if it stays so, check for a boot.py "
        "that calls storage.remount, or repair the drive"
    )


def needed(drive: Path, steps: list[Step], cluster: int) -> int:
    """The most bytes that the steps take at any moment, beyond what the drive holds now."""

    def whole(size: int) -> int:
        return -(-size // cluster) * cluster

    used = most = 0
    gone = set()
    new_names: Counter[str] = Counter()  # bytes of directory entries, by folder
    for step in steps:
        file = drive / step.path
        old = whole(file.stat().st_size) if step.path not in gone and file.is_file() else 0
        if step.action == "write":
            # The new copy is whole before the old one goes.
            most = max(most, used + whole(len(step.content)))
            used += whole(len(step.content)) - old
        else:
            gone.add(step.path)
            used -= old if step.action == "remove" else 0

    arrivals = {step.kept_as or step.path for step in steps if step.action != "remove"}
    for path in arrivals.union(*map(parents, arrivals)):
        if path in gone or not (drive / path).exists():
            folder, _, name = path.rpartition("/")
            new_names[folder] += 32 * (1 + -(-len(name) // 13))  # a long name: 13 letters an entry
    # A folder starts with two entries of its own. The root's have a fixed place outside the clusters.
    return most + sum(whole(size + 64) for folder, size in new_names.items() if folder)


def cluster_size(drive: Path) -> int:
    if sys.platform == "win32":
        import ctypes

        sectors, size = ctypes.c_ulong(), ctypes.c_ulong()
        ctypes.windll.kernel32.GetDiskFreeSpaceW(
            drive.resolve().anchor, ctypes.byref(sectors), ctypes.byref(size), None, None
        )
        return sectors.value * size.value or 4096  # both stay 0 if Windows does not tell
    return os.statvfs(drive).f_frsize
