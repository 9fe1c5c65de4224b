"""The languages on the drive. `make words` compiles a file for each, which holds:

- the CRC-32 of all the rest;
- a digit for the plural form of each count below 200;
- where each bucket starts, and where the last one ends;
- the buckets. Each phrase is a CRC-32 and then the translation.

That CRC is of the phrase's context, or its plural form, and its English. Its first byte picks the
bucket, and is stored as 0xFF, which UTF-8 never uses, to mark where a phrase begins.
"""

from __future__ import annotations

from binascii import crc32
from struct import pack

from .words import PLURALS_AT, language, phrases

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

FOLDER = "lib/scorekeeper/languages/"


def on_the_drive() -> list[tuple[str, str]]:
    """The code of each language, and its name in itself."""
    found, names = [("en", "English")], _open("names.txt")
    try:
        for line in names.read().decode().split("\n") if names else ():
            code, _space, name = line.strip().partition(" ")
            if name and _open(code + ".bin"):
                found.append((code, name))
    except ValueError:  # a damaged list must not keep the game from starting
        pass
    return found


def use(code: str) -> bool:
    """Returns whether it could. In place of a missing or damaged language comes English."""
    language.code, language.file, file = "en", None, _open(code + ".bin")
    phrases.clear()
    if file:
        stated, found, piece = file.read(PLURALS_AT), 0, file.read(512)
        while piece:
            found, piece = crc32(piece, found), file.read(512)
        if found and stated == pack("<I", found):
            language.code, language.file = code, file
    others = [other for other, _name in on_the_drive() if other != language.code]
    language.others = " ".join(others[:4]).upper()
    return language.code == code


def _open(name: str) -> BinaryIO | None:
    try:
        return open(FOLDER + name, "rb")
    except OSError:
        return None
