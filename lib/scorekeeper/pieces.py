"""Compiles a source file a piece at a time, for memory.py, where the heap is too short for it whole.

While the board compiles a text it needs over three times that text's size. So the file is cut at
blank lines, before a top-level definition or a method. The later parts of a class are compiled
under another name, and their methods are moved over. Every line keeps its number.
"""

from __future__ import annotations

import gc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

LATE_NAMES = "lib/scorekeeper/late_names.txt"
PIECE_BYTES = 500  # a piece ends at the first cut after so many
INDENT, PART = 4, "_Part"
SPARE_BYTES, MOST_GAPS, ROOM_FOR_A_COPY = 1400, 40, 22_000

# Parsing this makes the parser take all the stack that it will need, while a gap is still whole.
DEEP_LINE = b"((((((0))))))\n"

# A full heap may have no large gap. So room is kept to put a piece together, and to try again.
_text = bytearray(2200)
_text[: len(DEEP_LINE)] = DEEP_LINE
_spare: list[bytearray] = []


class Module:
    """The board cannot make a real module by hand. This one has the file's names as attributes."""

    def __init__(self, names: dict[str, Any]) -> None:
        self._names = names

    def __getattr__(self, name: str) -> Any:
        if name not in self._names:
            raise AttributeError(name)
        return self._names[name]


def learn_names() -> None:
    """The board keeps every name for good. Met later, each would split a gap that is needed."""
    gc.collect()
    for number, name in enumerate(_lines(LATE_NAMES)):
        hasattr(None, name.strip().decode())
        if number % 32 == 0:
            gc.collect()


def imported_by(name: str, path: str) -> list[str]:
    """The game's modules that this one imports at its top."""
    found = []
    for line in _lines(path):
        if _starts_definition(line):
            break
        if line.startswith(b"from .") or line.startswith(b"from rules."):
            source = line.split()[1].decode()
            rest = source.lstrip(".")
            levels_up = len(source) - len(rest)
            if rest:
                found.append(name.rsplit(".", levels_up)[0] + "." + rest if levels_up else rest)
    return found


def compile_module(name: str, path: str) -> Module:
    names = {"__name__": name, "__file__": path, "__package__": name.rpartition(".")[0]}
    text, size, cut_at, after_blank = _text, len(DEEP_LINE), PIECE_BYTES, False
    heading, reopened = b"", ""  # the line that began the present class; a class that was cut
    for number, line in enumerate(_lines(path)):
        code = line.strip()
        depth = line.find(code) // INDENT
        line = b" " * depth + code + b"\n"  # one space to a level keeps the piece small
        if after_blank and code:
            is_method = heading and depth == 1
            may_cut = (is_method or depth == 0) and _starts_definition(code)
            if may_cut and size > cut_at or reopened and depth == 0:
                _run(memoryview(text)[:size], names, reopened)
                reopened = _name_in(heading) if is_method else ""
                first = heading.replace(reopened.encode(), PART.encode(), 1) if is_method else b""
                line = first + b"\n" * number + line
                size, cut_at = len(DEEP_LINE), number + PIECE_BYTES
            if depth == 0:
                heading = code if code.startswith(b"class ") else b""
        if reopened and b"super()" in line:
            line = line.replace(b"super()", f"super({reopened}, self)".encode())
        if size + len(line) > len(text):
            text = text + line
        text[size : size + len(line)] = line
        size, after_blank = size + len(line), not code
    _run(memoryview(text)[:size], names, reopened)
    return Module(names)


def _lines(path: str) -> Iterator[bytes]:
    """The board's own way to read lines goes a byte at a time, which is slow."""
    with open(path, "rb") as file:
        lines = [b""]
        while block := file.read(256):
            lines = (lines[-1] + block).split(b"\n")
            yield from lines[:-1]
        yield lines[-1]


def _starts_definition(code: bytes) -> bool:
    return code.startswith(b"def ") or code.startswith(b"class ") or code.startswith(b"@")


def _name_in(heading: bytes) -> str:
    return heading.split()[1].split(b"(")[0].rstrip(b":").decode()


def _keep_spare() -> None:
    """Take the heap's last large gap. It fills from the front, so that one is nibbled at last."""
    if not _spare:
        gaps: list[Any] = [None] * MOST_GAPS
        try:
            for number in range(MOST_GAPS):
                gaps[number] = bytearray(SPARE_BYTES)
                _spare[:] = gaps[number : number + 1]
        except MemoryError:
            pass


def _run(piece: memoryview, names: dict[str, Any], reopened: str) -> None:
    text: Any = piece[len(DEEP_LINE) :]
    _keep_spare()
    gc.collect()  # so that what stays fills the small gaps, and spares the large
    # exec needs no copy of the text, but a traceback then lacks the module's name.
    if gc.mem_free() > ROOM_FOR_A_COPY:  # type: ignore[attr-defined]
        try:
            text = compile(bytes(text), names["__name__"], "exec")
        except MemoryError:
            pass
    try:
        exec(text, names)
    except SyntaxError:  # if the slip is in this piece, it fails again here, with the name
        compile(bytes(piece[len(DEEP_LINE) :]), names["__name__"], "exec")
        raise
    except MemoryError:
        _spare.clear()
        gc.collect()
        exec(piece, names)
    if reopened:
        for name, member in names.pop(PART).__dict__.items():
            if name not in ("__module__", "__qualname__", "__dict__", "__doc__", "__weakref__"):
                setattr(names[reopened], name, member)
