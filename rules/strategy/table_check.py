"""Finds out whether a file is a whole table, and of which rules."""

from __future__ import annotations

import struct
from binascii import crc32

from ..dice import DICE
from ..rule_sets import GROUPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from ..rule_sets import RuleSet

# The kind of table with its format's version; the checksum of all that follows it; `fingerprint`.
HEADER = "<5sII"
CHECKED_FROM = 9
SLICE = 512


def fingerprint(rules: RuleSet) -> int:
    """Changes with any face or score, so that changed rules are never played by an old table."""
    groups = [(rules.spaces[group], rules.match[group], rules.single[group]) for group in GROUPS]
    return crc32(repr(groups).encode(), crc32(repr(DICE).encode()))


def made_for(path: str, kind: bytes) -> Generator[None, None, int | None]:
    """The fingerprint of its rules, or None if it is not whole. Reads it a slice at a time."""
    with open(path, "rb") as file:
        header = file.read(struct.calcsize(HEADER))
        if len(header) < struct.calcsize(HEADER) or not header.startswith(kind):
            return None
        _, expected, mark = struct.unpack(HEADER, header)
        checksum, chunk = crc32(header[CHECKED_FROM:]), memoryview(bytearray(SLICE))
        while size := file.readinto(chunk):
            checksum = crc32(chunk[:size], checksum)
            yield None
    return mark if checksum == expected else None
