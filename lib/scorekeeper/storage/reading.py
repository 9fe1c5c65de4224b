"""Finds the sound entries in a journal, stepping over whatever is torn, damaged or foreign."""

from __future__ import annotations

from binascii import crc32

from .journal import CHECK_MASK, FORMAT, LONG, POSITION, SETUP, SIGNATURE, VERSION, entry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .journal import Journal

CHECK_SIZE = 3
# Left blank after a torn write, or the next entry could happen to complete its checksum.
GAP = CHECK_SIZE
# What reading a value of the wrong shape may raise.
NONSENSE = (ValueError, TypeError, LookupError, AttributeError, RuntimeError)


class Reader:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.format = 1
        self.found: set[int] = set()  # the kinds of which something could be used
        # The losses that have yet to be reported.
        self.unreadable: list[tuple[bytes, int]] = []  # each stretch, with the serial in play there
        self.nonsense: list[int] = []  # the kinds of entries that are sound but make no sense
        self.is_torn = False  # nothing sound follows the last stretch
        self.cut_short = False  # the storage was erased, and not all of it was written back
        self._rewritten = 0  # the bytes that the last version entry says were written with it

    @property
    def has_trouble(self) -> bool:
        return self.journal.locked or self.cut_short or bool(self.unreadable or self.nonsense)

    def entries(self, data: bytearray) -> Iterator[tuple[int, bytes]]:
        """Each entry's kind and body. Also finds the journal's end, and counts what is lost.

        Stops at the mark of a later format, and locks the journal.
        """
        journal, view = self.journal, memoryview(data)
        end = journal.end = len(data.rstrip(b"\xff"))
        at = serial = 0
        sound_to = 0  # the end of the last sound entry
        while at < end and not journal.locked:
            kind, start, size = data[at] >> 4, at + 1, data[at] & 15
            if size == LONG and at < end - 2:
                start, size = at + 3, data[at + 1] | data[at + 2] << 8
            check = start + size
            if (
                0 < kind < 15
                and check + CHECK_SIZE <= end
                and data[check + 2] < 0x80  # spares most checksums, in noise
                and crc32(view[at:check], serial if kind >= POSITION else 0) & CHECK_MASK
                == data[check] | data[check + 1] << 8 | data[check + 2] << 16
            ):
                if sound_to < at:
                    journal.lost += at - sound_to
                    self.unreadable.append((bytes(view[sound_to:at]), serial))
                body = bytes(view[start:check])
                if kind == SETUP and size:
                    serial = data[start]
                elif kind == VERSION:
                    self._take_version(body)
                yield kind, body
                at = sound_to = check + CHECK_SIZE
            else:
                at += 1
        self.is_torn = sound_to < end
        if self.is_torn:
            journal.end = min(journal.size, end + GAP)
            journal.lost += journal.end - sound_to
            self.unreadable.append((bytes(view[sound_to:end]), serial))
        self.cut_short = end < self._rewritten + self.is_torn

    def _take_version(self, body: bytes) -> None:
        rest = body[len(SIGNATURE) :]
        try:
            self.journal.locked = body.startswith(SIGNATURE) and rest[0] > FORMAT
            self.format, lost, *more = unpack(rest)
        except NONSENSE:
            self.nonsense.append(VERSION)
            return
        if lost == self.journal.lost:  # all that is lost so far was reported back then
            self.unreadable, self.nonsense = [], []
        self._rewritten = len(entry(VERSION, body)) + more[0] if more else 0


def unpack(body: bytes) -> list[int]:
    """The reverse of `pack`."""
    numbers, number, shift = [], 0, 0
    for byte in body:
        number |= (byte & 127) << shift
        shift += 7
        if byte < 128:
            numbers.append(number)
            number = shift = 0
        elif shift > 21:
            raise ValueError("a number has at most four bytes")
    return numbers
