"""Reads the table of chances, which only the last round needs (docs/odds.md)."""

from __future__ import annotations

import struct

from .diagram import HEADER_BYTES, TableFile

# After the header:
COLUMN_COUNT = "<B"
# One for each score that a turn can bank: the score, the bits in a kind, and the bytes at which
# the boards' kinds and the kinds' shades start.
COLUMN = "<HBII"
SHADE_BITS = 7
SHADES = 128  # after the columns, for each jail count: the chance that each shade stands for


class Chances:
    """The chance of banking one score, which some turn can reach, with so many dice in jail."""

    SURE = 255

    def __init__(self, file: TableFile, need: int, jail: int) -> None:
        self._read = file.bits_at
        size = struct.calcsize(COLUMN)
        start = HEADER_BYTES + struct.calcsize(COLUMN_COUNT)
        end = start + size * file.bits_at(8 * HEADER_BYTES, 8)
        for at in range(start, end, size):
            score, self._bits, self._kinds, self._shades = struct.unpack(
                COLUMN, file.bytes_at(at, size)
            )
            if score >= need:
                break
        self._levels = file.bytes_at(end + jail * SHADES, SHADES)

    def of(self, number: int) -> int:
        """From 0 to SURE. More than 0 only if the score is in reach."""
        kind = self._read(8 * self._kinds + number * self._bits, self._bits)
        return self._levels[self._read(8 * self._shades + kind * SHADE_BITS, SHADE_BITS)]
