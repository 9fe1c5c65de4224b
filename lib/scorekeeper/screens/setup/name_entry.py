"""Spelling a name: choose a row, then a letter in it. A knob runs through all the letters instead.

Capitals look after themselves. With a keyboard on the serial console, the name can be typed.
"""

from __future__ import annotations

from ...players import LONGEST_NAME
from ...ui.canvas import CENTRE
from ...ui.glyphs import BOLD, SMALL
from ...ui.messages import FIRST_ROW, draw_heading, draw_message
from ..list_screen import Entry, ListScreen
from ..navigation import CLOSE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ...ui.canvas import Canvas
    from ..navigation import Step
    from ..screen import Services

LEAVE_ROW, SPACE = "<", "_"
DONE, DELETE, ACCENT = "done", "delete", "accent"
ROWS = [list(letters) for letters in ("ABCDEFG", "HIJKLMN", "OPQRSTU", "VWXYZ-_")]
ROWS.append([DONE, DELETE, ACCENT])
WORD_COLUMNS = (21, 55, 92, 119)  # of the last row
ACCENTS = (
    "aáàâäãå eéèêë iíìîï oóòôöõø uúùûü cçč nñ sšß zž yý "
    "AÁÀÂÄÃÅ EÉÈÊË IÍÌÎÏ OÓÒÔÖÕØ UÚÙÛÜ CÇČ NÑ SŠ ZŽ YÝ"
)
ENTER, BACKSPACE = "\r\n", "\b\x7f"


class NameEntry(ListScreen):
    uses = ListScreen.uses + ("devices",)
    takes_text = True

    def __init__(
        self, services: Services, on_name: Callable[[str], None], others: Sequence[str]
    ) -> None:
        super().__init__(services)
        self._on_name, self._others = on_name, others
        self.name = ""
        self._typed = False
        self._refusal = ""
        self._rows = ROWS
        scheme = self.scheme
        if not scheme.has_knob and (scheme.one_button or scheme.scanning or not scheme.direct):
            self._rows = [row + [LEAVE_ROW] for row in ROWS]  # STOP does it for the others
        self._row: int | None = None  # None while the cursor goes through the rows

    def _keys(self) -> list[str]:
        """Those that the cursor goes through, if it is not going through the rows."""
        if self.scheme.has_knob:
            return [key for row in ROWS for key in row]
        return [] if self._row is None else self._rows[self._row]

    def entries(self) -> list[Entry]:
        keys = [Entry(key, self._press) for key in self._keys()]
        return keys or [Entry(" ".join(row), self._enter_row) for row in self._rows]

    def preview(self, what: int) -> None:
        if what != self.cursor:
            self._refusal = ""
        super().preview(what)

    def way_out(self) -> str:
        return "done" if self._row is None and self.name.strip() else "back"

    def close(self) -> Step | None:
        if self._row is None:
            return self._done()
        self.cursor, self._row = self._row, None
        return None

    def type(self, text: str) -> Step | None:
        self._refusal = ""
        for letter in text:
            if letter in ENTER:
                return self._done()
            if letter in BACKSPACE:
                self.name = self.name[:-1]
            elif letter >= " " and len(self.name) < 2 * LONGEST_NAME:  # accents may come apart
                self._typed = True
                self.name += letter if self.name else letter.upper()
        return None

    def _enter_row(self) -> None:
        self._row, self.cursor, self._refusal = self.cursor, 0, ""

    def _done(self) -> Step | None:
        name = self.name.strip()
        if name and (self._typed or self.scheme.direct):  # `original` took whatever was spelt
            from ...settings.names import read_name

            try:
                name = read_name(name, self._others)
            except ValueError as error:
                self.name, self._refusal = "", str(error)
                return None
        if name:
            self._on_name(name)
        return CLOSE

    def _press(self) -> Step | None:
        key, self._refusal = self._keys()[self.cursor], ""
        if key == DONE:
            return self._done()
        if key == DELETE:
            self.name = self.name[:-1]
        elif key == ACCENT:
            self._next_accent()
        else:
            if key != LEAVE_ROW:
                self._add(" " if key == SPACE else key)
            if self._row is not None:
                self._row, self.cursor = None, 0
        return None

    def _add(self, letter: str) -> None:
        starts_word = not self.name or self.name[-1] in " -"
        if len(self.name) < LONGEST_NAME:
            self.name += letter if starts_word else letter.lower()

    def _next_accent(self) -> None:
        for letters in ACCENTS.split():
            if self.name and self.name[-1] in letters:
                self.name = (
                    self.name[:-1] + letters[(letters.index(self.name[-1]) + 1) % len(letters)]
                )

    def draw(self, canvas: Canvas) -> None:
        if self._refusal:
            draw_message(canvas, "Try another name", self._refusal)
            return
        caret = "_" if len(self.name) < LONGEST_NAME else ""
        prompt = "pick a letter" if self._keys() else "pick a row"
        if self.devices.keyboard.connected:
            prompt += ", or type"
        draw_heading(canvas, self.name + caret, "" if self.name else prompt)
        keys = self._keys()
        for number, row in enumerate(self._rows):
            page, of_words = FIRST_ROW + number, DONE in row
            row_marked = not keys and number == self.cursor
            if row_marked:
                canvas.text("»", 0, page)
            for column, key in enumerate(row):
                x = WORD_COLUMNS[column] if of_words else 14 + 15 * column
                marked = bool(keys) and key == keys[self.cursor] and self._row in (None, number)
                bold = len(key) == 1 and (marked or row_marked and not of_words)
                canvas.text(f"[{key}]" if marked else key, x, page, BOLD if bold else SMALL, CENTRE)
