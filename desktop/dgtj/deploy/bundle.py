"""What goes on the drive: the firmware, the drivers that it needs, their licences and the record."""

import sys
from collections.abc import Container
from functools import cache
from importlib import metadata
from importlib.machinery import PathFinder
from pathlib import Path

from dgtj import FIRMWARE
from dgtj.deploy import compiler, joined, record
from dgtj.errors import Refusal
from dgtj.lib.scorekeeper.pieces import LATE_NAMES

ENTRY = "code.py"
SETTINGS = "settings.toml"
FOLDERS = ("rules", "hardware", "lib/scorekeeper")
# Module and package. They also import adafruit_bus_device and adafruit_pixelbuf, which are built in.
DRIVERS = {
    "adafruit_ssd1306": "adafruit-circuitpython-ssd1306",
    "adafruit_ticks": "adafruit-circuitpython-ticks",
    "neopixel": "adafruit-circuitpython-neopixel",
}


def files(compiled: bool = False, without: Container[str] = ()) -> dict[str, bytes]:
    """Exactly what a deploy leaves on a blank drive, by path with forward slashes."""
    content = firmware() | _from_packages()
    content = {path: data for path, data in content.items() if path not in without}
    if compiled:
        content = _compile(linked(content))
    return dict(sorted((content | {record.PATH: record.encode(_digests(content))}).items()))


def known_sources() -> record.Record:
    """The files of this version and of 1.0.0: ours even in a copy by hand, which has no record."""
    released = record.decode(Path(__file__).with_name("files-1.0.0.json").read_bytes()) or {}
    modules = {path: data for path, data in _from_packages().items() if path.endswith(".py")}
    return record.merge(released, _digests(firmware() | modules))


def firmware() -> dict[str, bytes]:
    """The project's own files."""
    content = {path: (FIRMWARE / path).read_bytes() for path in (ENTRY, SETTINGS)}
    for folder in FOLDERS:
        for file in (FIRMWARE / folder).rglob("*"):
            path = file.relative_to(FIRMWARE)
            if not any(_is_litter(part) for part in path.parts) and file.is_file():
                content[path.as_posix()] = file.read_bytes()
    return content


def installed_source(module: str) -> bytes:
    """The source of an installed module, which is not imported: a driver needs a board for that."""
    folders = sys.path
    origin = None
    for part in module.split("."):
        spec = PathFinder.find_spec(part, folders)
        if spec is None:
            raise ModuleNotFoundError(f"No module named {module!r}", name=module)
        folders, origin = list(spec.submodule_search_locations or ()), spec.origin
    return Path(origin).read_bytes() if origin else b""  # a package may have no __init__.py


def _digests(content: dict[str, bytes]) -> record.Record:
    return {path: {record.digest(data)} for path, data in content.items() if path != SETTINGS}


def linked(content: dict[str, bytes]) -> dict[str, bytes]:
    """The same drive, with the firmware's modules joined, ready to be compiled."""
    modules = {
        path: data
        for path, data in content.items()
        if path.startswith(FOLDERS) and path.endswith(".py")
    }
    others = {path: data for path, data in content.items() if path not in modules}
    return others | joined.join(modules)


def _compile(content: dict[str, bytes]) -> dict[str, bytes]:
    compiled = {}
    for path, data in content.items():
        if path == LATE_NAMES:  # only source needs it
            continue
        if path == ENTRY or not path.endswith(".py"):
            compiled[path] = data
        elif data.strip() or not path.endswith("/__init__.py"):  # the board needs no empty one
            compiled[compiler.compiled_path(path)] = compiler.compile_module(path, data)
    return compiled


def _is_litter(name: str) -> bool:
    """Whether Python, an editor or a file manager left this beside the source."""
    return (
        name.startswith((".", "#"))
        or name.endswith(("~", ".bak", ".orig", ".pyc", ".rej"))
        or name in ("__pycache__", "Thumbs.db", "desktop.ini")
    )


@cache
def _from_packages() -> dict[str, bytes]:
    content = {}
    for module, package in (DRIVERS | {"dgtj": "dgtj"}).items():
        try:
            installed = metadata.distribution(package)
            if module in DRIVERS:
                content[f"lib/{module}.py"] = installed_source(module)
        except ModuleNotFoundError:
            raise Refusal(f"{package} is not installed; install dgtj again with pip") from None
        licence = installed.read_text("licenses/LICENSE") or installed.read_text("LICENSE")
        if not licence:
            raise Refusal(f"{package} was installed without its licence; install it again with pip")
        content[f"lib/{module}.LICENSE.txt"] = licence.encode()
    return content
