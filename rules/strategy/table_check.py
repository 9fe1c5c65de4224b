"""Finds out whether a file is a whole table, and of which rules."""

import struct
from binascii import crc32

from ..dice import DICE
from ..hints import Generator
from ..rule_sets import GROUPS, RuleSet

# The kind of table with its format's version; the checksum of all that follows it; `fingerprint`.
HEADER = "<5sII"
ODDS_KIND, CHANCES_KIND = b"ODDS\x02", b"NEED\x01"
CHECKED_FROM = 9
SLICE = 512


class BadTable(ValueError):
    """The file is not a whole table of these rules."""


class StaleTable(BadTable):
    """It is whole, but was made for other rules."""


def fingerprint(rules: RuleSet) -> int:
    """Changes with any face or score, so that changed rules are never played by an old table."""
    groups = [(rules.spaces[group], rules.match[group], rules.single[group]) for group in GROUPS]
    return crc32(repr(groups).encode(), crc32(repr(DICE).encode()))


def check(path: str, kind: bytes, rules: RuleSet) -> Generator[None, None, None]:
    """Raises OSError or BadTable. Reads the file a slice at a time."""
    with open(path, "rb") as file:
        header = file.read(struct.calcsize(HEADER))
        if len(header) < struct.calcsize(HEADER) or not header.startswith(kind):
            raise BadTable("the table is damaged, or of another version")
        _, expected, mark = struct.unpack(HEADER, header)
        checksum, chunk = crc32(header[CHECKED_FROM:]), memoryview(bytearray(SLICE))
        while size := file.readinto(chunk):
            checksum = crc32(chunk[:size], checksum)
            yield None
    if checksum != expected:
        raise BadTable("the table is damaged")
    if mark != fingerprint(rules):
        raise StaleTable(f"the {rules.name} rules have changed since the table was made")
