"""Checksummed entries, appended to the board's storage. See docs/storage.md."""

from binascii import crc32

SIGNATURE, FORMAT = b"dgtj", 2
SIZE = 4096  # a board's one sector, and the least that will do
# The kinds of entry. From POSITION on, an entry belongs to one game.
VERSION, PREFERENCES, RECORDS, SETUP = 1, 2, 3, 4
POSITION, TALLY, TURN, CORRECTION, SEAT = 8, 10, 11, 12, 13
TOTALS = 9  # format 1 has it in place of TURN
LONG = 15  # in place of a body's length: two bytes of length follow
# With its top bit clear, an entry's last byte never reads as blank flash.
CHECK_MASK = 0x7FFFFF
SMALL_BLOCK = 512  # a busy heap may have no larger one
BLANKS = b"\xff" * 32


def entry(kind: int, body: bytes, serial: int = 0) -> bytes:
    """The checksum starts from the game's serial, so a move is never read into another game."""
    size = len(body)
    head = (kind << 4 | size,) if size < LONG else (kind << 4 | LONG, size & 255, size >> 8)
    data = bytes(head) + body
    return data + (crc32(data, serial) & CHECK_MASK).to_bytes(3, "little")


def version_entry(*numbers: int) -> bytes:
    """Takes the bytes reported lost and, after an erase, the bytes that are to follow."""
    return entry(VERSION, SIGNATURE + pack([FORMAT] + list(numbers)))


def pack(numbers: list[int]) -> bytes:
    """LEB128: seven bits to a byte, with the eighth set on all but a number's last."""
    data = bytearray()
    for number in numbers:
        while number > 127:
            data.append(number & 127 | 128)
            number >>= 7
        data.append(number)
    return bytes(data)


class Journal:
    def __init__(self, storage: bytearray | None) -> None:
        self.storage = storage
        self.size = SIZE if storage is None else len(storage)
        self.end = 0  # all from here on is blank, so writing there erases nothing
        self.lost = 0  # bytes before that which cannot be read
        self.locked = False  # it holds a later format, which must not be written over unasked

    def written(self) -> int:
        """The bytes up to the last that is not blank."""
        for end in range(self.size, 0, -SMALL_BLOCK):
            start = max(0, end - SMALL_BLOCK)
            if used := len(self.read(start, end).rstrip(b"\xff")):
                return start + used
        return 0

    def read(self, start: int, end: int) -> bytearray:
        return bytearray() if self.storage is None else self.storage[start:end]

    def append(self, data: bytes) -> bool:
        """Returns False, and writes nothing, if there is no room."""
        if self.storage is not None and not self.locked:
            if self.end + len(data) > self.size:
                return False
            self.storage[self.end : self.end + len(data)] = data
            self.end += len(data)
        return True

    def replace(self, entries: list[bytes]) -> None:
        """Erase and write afresh: the only moment at which a power cut can lose something."""
        if self.storage is not None:
            try:
                blank = bytearray(self.size)
            except MemoryError:  # then it takes more erases
                blank = bytearray(SMALL_BLOCK)
            for at in range(0, len(blank), len(BLANKS)):
                blank[at : at + len(BLANKS)] = BLANKS
            target = blank
            if len(blank) < self.size:
                target = self.storage
                for end in range(self.size, 0, -SMALL_BLOCK):
                    at = max(0, end - SMALL_BLOCK)
                    target[at : at + SMALL_BLOCK] = blank
            self.end = self.lost = 0
            for data in entries:
                target[self.end : self.end + len(data)] = data
                self.end += len(data)
            if target is blank:
                self.storage[0 : self.size] = blank
