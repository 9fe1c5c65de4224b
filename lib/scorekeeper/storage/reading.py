"""Finds the sound entries in a journal, stepping over whatever is torn, damaged or foreign."""

from binascii import crc32

from rules.hints import Iterator

from .journal import (
    CHECK_MASK,
    FORMAT,
    LONG,
    POSITION,
    SETUP,
    SIGNATURE,
    SMALL_BLOCK,
    VERSION,
    Journal,
    entry,
)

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
        self.unreadable: list[tuple[int, int, int]] = []  # from, to, and the serial in play there
        self.nonsense: list[int] = []  # the kinds of entries that are sound but make no sense
        self.is_torn = False  # nothing sound follows the last stretch
        self.cut_short = False  # the storage was erased, and not all of it was written back
        self._rewritten = 0  # the bytes that the last version entry says were written with it

    @property
    def has_trouble(self) -> bool:
        return self.journal.locked or self.cut_short or bool(self.unreadable or self.nonsense)

    def entries(self) -> Iterator[tuple[int, bytearray]]:
        """Each entry's kind and body. Also finds the journal's end, and counts what is lost.

        Stops at the mark of a later format, and locks the journal.
        """
        journal, read = self.journal, self.journal.read
        end = journal.end = journal.written()
        at = serial = 0
        sound_to = 0  # the end of the last sound entry
        while at < end and not journal.locked:
            head = read(at, at + 3)
            kind, start, size = head[0] >> 4, at + 1, head[0] & 15
            if size == LONG and at < end - 2:
                start, size = at + 3, head[1] | head[2] << 8
            check = start + size
            is_whole = 0 < kind < 15 and check + CHECK_SIZE <= end
            if is_whole and self._is_sound(at, check, serial if kind >= POSITION else 0):
                if sound_to < at:
                    journal.lost += at - sound_to
                    self.unreadable.append((sound_to, at, serial))
                body = read(start, check)
                if kind == SETUP and size:
                    serial = body[0]
                elif kind == VERSION:
                    self._take_version(bytes(body))
                yield kind, body
                at = sound_to = check + CHECK_SIZE
            else:
                at += 1
        self.is_torn = sound_to < end
        if self.is_torn:
            journal.end = min(journal.size, end + GAP)
            journal.lost += journal.end - sound_to
            self.unreadable.append((sound_to, end, serial))
        self.cut_short = end < self._rewritten + self.is_torn

    def _is_sound(self, start: int, end: int, checksum: int) -> bool:
        read = self.journal.read
        for at in range(start, end, SMALL_BLOCK):
            checksum = crc32(read(at, min(end, at + SMALL_BLOCK)), checksum)
        return checksum & CHECK_MASK == int.from_bytes(read(end, end + CHECK_SIZE), "little")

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


def unpack(body: bytes | bytearray) -> list[int]:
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
