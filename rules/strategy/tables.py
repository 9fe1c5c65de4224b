"""The odds of a turn under one rule set, from the files that `dgtj solve` writes (docs/odds.md)."""

import struct

from ..dice import DICE, group_of
from ..hints import Callable, Generator
from ..rule_sets import GROUPS, RuleSet
from ..scoring import Board
from ..turn import Turn

FOLDER = "rules/strategy"  # from the root of the drive
ODDS_ENDING, CHANCES_ENDING = ".odds", ".need"
REMEMBERED = 509  # branches of a search. Forgetting one only costs a second visit.

HEADER_BYTES = 13  # what `table_check` reads
# In the table of odds, after the header:
CONTENTS, CONTENTS_BYTES = "<HIB", 7  # the opening score, where the scores start, and their bits
SECTION, SECTION_BYTES = "<BBBI", 7  # for each die: it, its spots, bits in an entry, where they start
# In the table of chances, which only the last round needs, after the header:
COLUMN_COUNT = "<B"
# One for each score that a turn can bank: the score, the bits in a kind, and the bytes at which
# the boards' kinds and the kinds' shades start.
COLUMN = "<HBII"
SHADE_BITS = 7
SHADES = 128  # after the columns, for each jail count: the chance that each shade stands for


class TableFile:
    """Read a few bits at a time, since it would not fit the heap."""

    def __init__(self, path: str) -> None:
        self._file = open(path, "rb")
        self._bytes = bytearray(3)

    def bytes_at(self, start: int, count: int) -> bytes:
        self._file.seek(start)
        return self._file.read(count)

    def bits_at(self, start: int, count: int) -> int:
        """A number of up to 17 bits. Allocates nothing, since a search reads thousands."""
        raw = self._bytes
        self._file.seek(start >> 3)
        self._file.readinto(raw)
        return (raw[0] | raw[1] << 8 | raw[2] << 16) >> (start & 7) & (1 << count) - 1


class Diagram:
    """Numbers the boards, so that those with the same prospects share a row in the tables.

    The empty board is 0. For each die in turn, a section of the file says which number placing
    that die leads to, or 0 if its group is full. A die left in the cup keeps the number.
    """

    def __init__(self, file: TableFile, start: int) -> None:
        self._file = file
        self._sections = [
            struct.unpack(SECTION, file.bytes_at(start + n * SECTION_BYTES, SECTION_BYTES))
            for n in range(7)
        ]

    def number(self, faces: tuple[str, ...], board: Board) -> int:
        number = 0
        for die, spots, bits, start in self._sections:
            group = board[die]
            if group:
                entry = number * spots + _spot(die, faces[die], group)
                number = self._file.bits_at(start + entry * bits, bits)
        return number

    def best(
        self, turn: Turn, worth: Callable[[int], int]
    ) -> Generator[None, None, tuple[Board, int]]:
        """The placing that leaves a die to roll and whose number is worth most, and that worth.

        Leaves each die in the cup first, and comes back to the branches that place it. The first
        found wins a tie.
        """
        steps, read = self._steps(turn), self._file.bits_at
        best, most = turn.final, -1
        board = list(turn.final)
        seen = bytearray(REMEMBERED)
        # A branch: how many steps are taken, the number reached, the group of the last die.
        # Three lists, since a tuple for each would keep the collector busy.
        depths, numbers, placed = [0], [0], [""]
        while depths:
            yield None
            depth, number, group = depths.pop(), numbers.pop(), placed.pop()
            if group:
                board[steps[depth - 1][0]] = group
            while depth < 7:
                die, is_final, groups, entry, row_bits, bits = steps[depth]
                depth += 1
                entry += number * row_bits
                if is_final:
                    number = read(entry, bits)
                    if not number:  # a loose die took this one's space
                        break
                    continue
                for group in groups:
                    branch = read(entry, bits)
                    entry += bits
                    key = branch * 8 + depth
                    if branch and seen[key % REMEMBERED] != key // REMEMBERED + 1:
                        seen[key % REMEMBERED] = key // REMEMBERED + 1
                        depths.append(depth)
                        numbers.append(branch)
                        placed.append(group)
                board[die] = None
                if groups is GROUPS:  # a WILD has just taken ten reads
                    yield None
            else:
                value = worth(number)
                if value > most and None in board:
                    best, most = tuple(board), value
        return best, most

    def _steps(self, turn: Turn) -> list[tuple[int, bool, tuple[str, ...], int, int, int]]:
        """For each die: whether it is final, its groups, and where their entries are."""
        steps = []
        for die, spots, bits, start in self._sections:
            face, final = turn.faces[die], turn.final[die]
            groups: tuple[str, ...] = GROUPS
            if final or face != "wild":
                groups = (final or group_of(face),)
            first_entry = start + _spot(die, face, groups[0]) * bits
            steps.append((die, bool(final), groups, first_entry, spots * bits, bits))
        return steps


def _spot(die: int, face: str, group: str) -> int:
    """A die's spots are its different faces in order, with a WILD's once for each group."""
    faces = DICE[die]
    earlier = len(set(faces[: faces.index(face)]))
    return earlier + GROUPS.index(group) if face == "wild" else earlier


class Chances:
    """The chance of banking one score, which some turn can reach, with so many dice in jail."""

    SURE = 255

    def __init__(self, file: TableFile, need: int, jail: int) -> None:
        self._read = file.bits_at
        size = struct.calcsize(COLUMN)
        start = HEADER_BYTES + struct.calcsize(COLUMN_COUNT)
        end = start + size * file.bits_at(8 * HEADER_BYTES, 8)
        for at in range(start, end, size):
            column = file.bytes_at(at, size)
            score, self._bits, self._kinds, self._shades = struct.unpack(COLUMN, column)
            if score >= need:
                break
        self._levels = file.bytes_at(end + jail * SHADES, SHADES)

    def of(self, number: int) -> int:
        """From 0 to SURE. More than 0 only if the score is in reach."""
        kind = self._read(8 * self._kinds + number * self._bits, self._bits)
        return self._levels[self._read(8 * self._shades + kind * SHADE_BITS, SHADE_BITS)]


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
        search = self.diagram.best(turn, lambda number: read(first + 3 * number * bits, bits))
        return (yield from search)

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
