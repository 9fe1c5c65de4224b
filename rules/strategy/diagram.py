"""Finds a board in a table of odds, and searches the table for the best placing."""

from __future__ import annotations

import struct

from ..dice import DICE, group_of
from ..rule_sets import GROUPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from ..scoring import Board
    from ..turn import Turn

HEADER_BYTES = 13  # what `table_check` reads
SECTION, SECTION_BYTES = "<BBBI", 7  # for each die: it, its spots, bits in an entry, where they start
REMEMBERED = 509  # branches of a search. Forgetting one only costs a second visit.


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
