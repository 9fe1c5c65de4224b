"""The odds of a turn under one rule set, from the files that `dgtj solve` writes (docs/odds.md)."""

from __future__ import annotations

import struct

from .diagram import HEADER_BYTES, Diagram, TableFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from ..rule_sets import RuleSet
    from ..scoring import Board
    from ..turn import Turn
    from .chances import Chances

FOLDER = "rules/strategy"  # from the root of the drive
ODDS_ENDING, CHANCES_ENDING = ".odds", ".need"

# In the table of odds, after the header:
CONTENTS, CONTENTS_BYTES = "<HIB", 7  # the opening score, where the scores start, and their bits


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
        from .table_check import CHANCES_KIND, ODDS_KIND, BadTable, check

        yield from check(self._path + ODDS_ENDING, ODDS_KIND, self.rules)
        self.open_unchecked()
        if self.rules.last_round:  # checked now, so that the last round has the heap to itself
            try:
                yield from check(self._path + CHANCES_ENDING, CHANCES_KIND, self.rules)
            except (OSError, BadTable) as error:
                self.chances_fault = error

    def open_unchecked(self) -> None:
        file = self._file = TableFile(self._path + ODDS_ENDING)
        contents = file.bytes_at(HEADER_BYTES, CONTENTS_BYTES)
        self.opening, self._scores, self._bits = struct.unpack(CONTENTS, contents)
        self.diagram = Diagram(file, HEADER_BYTES + CONTENTS_BYTES)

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
        from .chances import Chances

        self._chances_file = self._chances_file or TableFile(self._path + CHANCES_ENDING)
        return Chances(self._chances_file, need, jail)
