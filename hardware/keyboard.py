"""The USB serial console, for typing and tracebacks. With none, nothing is ever typed."""

import traceback

try:
    from usb_cdc import console
except ImportError:
    console = None

ESCAPE = 0x1B


def report(error: BaseException) -> str:
    """Prints the traceback, and returns its text if there is room for it."""
    traceback.print_exception(error)
    try:
        return "".join(traceback.format_exception(error))
    except MemoryError:
        return ""


class Keyboard:
    def __init__(self) -> None:
        self._unfinished = b""  # the first bytes of a character

    def read(self) -> str:
        """The whole characters typed since the last call. Allocates nothing if there are none.

        Bytes that are not UTF-8 are dropped, and Enter is one character however it was sent.
        """
        if console is None or not console.in_waiting:
            return ""
        data, text, at = console.read(console.in_waiting), "", 0
        while at < len(data):
            byte, at = data[at], at + 1
            if byte == ESCAPE:  # Delete is ESC [ 3 ~, and must not touch die 3
                if data[at : at + 1] in (b"[", b"O"):
                    at += 2
                    while at <= len(data) and data[at - 1] < ord("@"):
                        at += 1
                continue
            continues = 0x80 <= byte < 0xC0
            self._unfinished = (self._unfinished[:3] if continues else b"") + bytes((byte,))
            try:
                text += self._unfinished.decode()
                self._unfinished = b""
            except UnicodeError:
                pass
        return text.replace("\r\n", "\r")
