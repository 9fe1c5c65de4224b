"""The screen. A missing or loose one never raises: it is reported, and tried again now and then."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from .clock import Clock

    class Screen(Protocol):
        """How the chip behind the glass is reached."""

        chip: str

        def open(self) -> bool:
            """False if no screen is wired."""

        def write(self, commands: bytes, picture: bytes | memoryview = b"") -> None: ...

        def close(self, error: Exception, has_worked: bool) -> str:
            """Lets go of the bus after a failure, and says what to check."""


PAGES, COLUMNS = 8, 128  # a page is a strip eight dots high, with a byte for each column
BLOCK = 8  # columns are compared so many at a time
RETRY_MS = 3000
BLOCKED_MS = 500  # a failure that took this long blocked the bus, and the game with it
SLOW_RETRY_MS = 15000
REFRESH_MS = 5000

COLUMN_HIGH, PAGE, CONTRAST, OFF, ON = 0x10, 0xB0, 0x81, 0xAE, 0xAF
UPRIGHT, TURNED = b"\xa1\xc8", b"\xa0\xc0"  # the order of the columns, and of the rows
# 64 rows, no offset, first line 0, alternating rows, show the memory, not inverted.
PANEL_128_BY_64 = b"\xa8\x3f\xd3\x00\x40\xda\x12\xa4\xa6"
# For each chip: its own set-up, and the column of its memory at which the glass begins.
CHIPS = {
    "ssd1306": (b"\x20\x02\x8d\x14", 0),  # address by page; charge pump on
    "ssd1309": (b"\xfd\x12\x20\x02", 0),  # accept commands; address by page
    "sh1106": (b"", 2),
}


class Display:
    def __init__(self, screen: Screen, clock: Clock, upside_down: bool) -> None:
        self.picture = bytearray(PAGES * COLUMNS)  # for the app to draw in
        self.fault = ""
        self._screen, self._clock = screen, clock
        own_set_up, self._first_column = CHIPS[screen.chip]
        self._set_up = own_set_up + PANEL_128_BY_64 + (TURNED if upside_down else UPRIGHT)
        self._drawn = memoryview(self.picture)
        self._sent = memoryview(bytearray(PAGES * COLUMNS))
        self._contrast = 255
        self._is_open = self._is_set_up = self._has_worked = self._refresh_due = False
        self._retry_ms = 0
        self._tried = self._refreshed = clock.now()
        self._connect()

    def show(self) -> None:
        """Send what has changed: of each page, the columns from the first change to the last."""
        if not self._is_set_up:
            self._refresh()
            return
        drawn, sent = self._drawn, self._sent
        if drawn == sent:
            return
        self._tried = self._clock.now()
        try:
            for start in range(0, PAGES * COLUMNS, COLUMNS):
                end = start + COLUMNS
                if drawn[start:end] != sent[start:end]:
                    while drawn[start : start + BLOCK] == sent[start : start + BLOCK]:
                        start += BLOCK
                    while drawn[end - BLOCK : end] == sent[end - BLOCK : end]:
                        end -= BLOCK
                    self._send(start, end)
        except OSError as error:
            self._lose(error)
        # A screen whose power blinked takes writes again but shows nothing until it is set up.
        if not 0 <= self._clock.between(self._tried, self._refreshed) <= REFRESH_MS:
            self._refresh_due = True

    def dim(self, contrast: int) -> None:
        """From 1 to 255, or 0 to switch the panel off. It takes effect in `tend`."""
        self._contrast = contrast
        self._refresh_due = True

    def tend(self) -> None:
        """Call between frames. Silent on the bus unless something is due."""
        clock = self._clock
        if self._is_open:
            if self._refresh_due:
                self._refresh()
        elif self._retry_ms and clock.between(clock.now(), self._tried) >= self._retry_ms:
            self._connect()
            self._refresh()

    def _send(self, start: int, end: int) -> None:
        column = start % COLUMNS + self._first_column
        position = bytes((column & 0x0F, COLUMN_HIGH | column >> 4, PAGE | start // COLUMNS))
        self._sent[start:end] = self._drawn[start:end]
        self._screen.write(position, self._sent[start:end])

    def _refresh(self) -> None:
        """Set the chip up and send it everything. It is lit last, since it wakes full of noise."""
        if not self._is_open:
            return
        self._tried = self._refreshed = self._clock.now()
        self._is_set_up, self._refresh_due = True, False
        try:
            self._screen.write(self._set_up)
            for start in range(0, PAGES * COLUMNS, COLUMNS):
                self._send(start, start + COLUMNS)
            self._screen.write(bytes((CONTRAST, self._contrast, ON if self._contrast else OFF)))
        except OSError as error:
            self._lose(error)

    def _connect(self) -> None:
        self._tried = self._clock.now()
        try:
            self._is_open = self._refresh_due = self._screen.open()
        except (OSError, RuntimeError, ValueError) as error:
            self._lose(error)
            return
        if not self._is_open:
            self.fault = "none is wired. Set DGTJ_PIN_SDA and DGTJ_PIN_SCL to use one."
            print("Display:", self.fault)
            return
        if self.fault:
            print("Display: found, and working.")
        self.fault, self._has_worked = "", True

    def _lose(self, error: Exception) -> None:
        self._is_open = self._is_set_up = False
        fault = self._screen.close(error, self._has_worked)
        if fault != self.fault:
            print("Display:", fault, "The game goes on by the lights.")
        self.fault = fault
        now = self._clock.now()
        blocked = self._clock.between(now, self._tried) > BLOCKED_MS
        self._retry_ms = SLOW_RETRY_MS if blocked else RETRY_MS
        self._tried = now
