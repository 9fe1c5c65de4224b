"""The files that MicroPython sees in the page: the firmware without its box, and web/board."""

import gzip
import json

from dgtj.deploy import bundle, compiler
from dgtj.lib.scorekeeper.catalogues import FOLDER as LANGUAGES
from dgtj.rules.strategy.tables import CHANCES_ENDING, ODDS_ENDING
from dgtj.sim.micro import for_micropython
from website import WEB

TABLE_ENDINGS = (ODDS_ENDING, CHANCES_ENDING)
FOLDERS = ("rules/", "lib/scorekeeper/")
ONLY_FOR_A_BOX = (
    "lib/scorekeeper/input/original",
    "lib/scorekeeper/late_names",
    "lib/scorekeeper/recovery",
    "lib/scorekeeper/render/",
    "lib/scorekeeper/screens/menus/wiring",
    "lib/scorekeeper/settings/reader",
    "lib/scorekeeper/supervisor",
)


def files() -> dict[str, bytes]:
    content = {
        path: data
        for path, data in bundle.firmware().items()
        if path.startswith(FOLDERS) and not path.startswith(ONLY_FOR_A_BOX)
    }
    board = WEB / "board"
    for path in board.rglob("*.py"):
        content[f"lib/{path.relative_to(board).as_posix()}"] = path.read_bytes()
    return dict(_ready_to_run(path, data) for path, data in sorted(content.items()))


def packs(phrases: dict[str, bytes]) -> dict[str, bytes]:
    """The program; the odds tables, without which play can begin; and each language.

    `phrases` has the page's own words, by language.
    """
    content = files()
    later = {path: data for path, data in content.items() if path.endswith(TABLE_ENDINGS)}
    first = {path: content[path] for path in content if not (path in later or LANGUAGES in path)}
    made = {"drive.bin": first, "tables.bin": later}
    for code, words in phrases.items():
        catalogue = f"{LANGUAGES}{code}.bin"
        made[f"words-{code}.bin"] = {catalogue: content[catalogue], f"{code}.json": words}
    return {name: _packed(pack) for name, pack in made.items()}


def _ready_to_run(path: str, data: bytes) -> tuple[str, bytes]:
    if not path.endswith(".py"):
        return path, data
    if not compiler.is_available():
        return path, compiler.without_typing(data)
    compiled = compiler.compiled_path(path)
    return compiled, for_micropython(compiled, compiler.compile_module(path, data))


def _packed(content: dict[str, bytes]) -> bytes:
    """A line of JSON with each file's size, then their bytes. Not every host would compress it."""
    sizes = json.dumps({path: len(data) for path, data in content.items()})
    return gzip.compress(sizes.encode() + b"\n" + b"".join(content.values()), mtime=0)
