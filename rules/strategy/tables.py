"""The odds of a turn under one rule set, from the files that `dgtj solve` writes (docs/odds.md)."""

from __future__ import annotations

import struct

from .diagram import Diagram, TableFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from ..rule_sets import RuleSet
    from ..scoring import Board
    from ..turn import Turn

FOLDER = "rules/strategy"  # from the root of the drive
ODDS_ENDING, CHANCES_ENDING = ".odds", ".need"
ODDS_KIND, CHANCES_KIND = b"ODDS\x02", b"NEED\x01"
HEADER_BYTES = 13  # what `table_check` reads

# In the table of odds, after the header:
CONTENTS, CONTENTS_BYTES = "<HIB", 7  # the opening score, where the scores start, and their bits

# In the table of chances, after the header:
COLUMN_COUNT = "<B"
# One for each score that a turn can bank: the score, the bits in a kind, and the bytes at which
# the boards' kinds and the kinds' shades start.
COLUMN = "<HBII"
SHADE_BITS = 7
SHADES = 128  # after the columns, for each jail count: the chance that each shade stands for


class BadTable(ValueError):
    """The file is not a whole table of these rules."""


class StaleTable(BadTable):
    """It is whole, but was made for other rules."""


class Tables:
    """Nothing else may be asked until `open` has ended."""

    def __init__(self, rules: RuleSet, folder: str = FOLDER) -> None:
        self.rules = rules
        self.opening = 0  # the expected score of a turn not yet rolled
        self.chances_fault: Exception | None = None  # why the last round's table cannot be used
        self._path = f"{folder}/{rules.name}"
        self._chances_file: TableFile | None = None

    def open(self) -> Generator[None, None, None]:
        """Raises OSError or BadTable. A fault in the last round's table only sets `chances_fault`."""
        yield from self._check(ODDS_ENDING, ODDS_KIND)
        file = self._file = TableFile(self._path + ODDS_ENDING)
        contents = file.bytes_at(HEADER_BYTES, CONTENTS_BYTES)
        self.opening, self._scores, self._bits = struct.unpack(CONTENTS, contents)
        self.diagram = Diagram(file, HEADER_BYTES + CONTENTS_BYTES)
        if self.rules.last_round:  # checked now, so that the last round has the heap to itself
            try:
                yield from self._check(CHANCES_ENDING, CHANCES_KIND)
            except (OSError, BadTable) as error:
                self.chances_fault = error

    def value(self, turn: Turn, board: Board) -> int:
        """The expected score of rolling on from a legal board; for a full one, its score."""
        if turn.jailed:
            return 0
        row = self.diagram.number(turn.faces, board) * 3 + len(turn.in_jail)
        return self._file.bits_at(self._scores + row * self._bits, self._bits)

    def best_for_points(self, turn: Turn) -> Generator[None, None, tuple[Board, int]]:
        """The placing from which rolling on scores most on average, and that score."""
        if turn.jailed:
            return turn.final, 0
        if None not in turn.final:
            return turn.final, turn.bank
        read, bits = self._file.bits_at, self._bits
        first = self._scores + len(turn.in_jail) * bits
        return (
            yield from self.diagram.best(turn, lambda number: read(first + 3 * number * bits, bits))
        )

    def best_for_score(self, turn: Turn, need: int) -> Generator[None, None, tuple[Board, float]]:
        """The placing likeliest to reach `need` by rolling on, and that chance; 0 if unknown."""
        if self.chances_fault or not self.rules.last_round:
            return turn.final, 0
        chances = self.chances(need, len(turn.in_jail))
        board, level = yield from self.diagram.best(turn, chances.of)
        return board, level / chances.SURE

    def chances(self, need: int, jail: int) -> Chances:
        self._chances_file = self._chances_file or TableFile(self._path + CHANCES_ENDING)
        return Chances(self._chances_file, need, jail)

    def _check(self, ending: str, kind: bytes) -> Generator[None, None, None]:
        from .table_check import fingerprint, made_for

        mark = yield from made_for(self._path + ending, kind)
        if mark is None:
            raise BadTable("the table is damaged, or of another version")
        if mark != fingerprint(self.rules):
            raise StaleTable(f"the {self.rules.name} rules have changed since the table was made")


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
