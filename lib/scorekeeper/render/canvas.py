"""Drawing. Everything sits on the display's pages of eight rows, so it is copied, not plotted.

The glyphs stay in a file on the drive, to spare the heap. It holds the title page, and then each
font's records: a width, and that many bytes for each page.
"""

from __future__ import annotations

from .. import memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

FILE = "lib/scorekeeper/render/glyphs.bin"
FIRST, END, UNKNOWN = 32, 384, 164  # text covers Latin-1 and Latin Extended-A


class Font:
    def __init__(self, offset: int, first_code: int, pages: int, record_size: int) -> None:
        self.offset, self.first_code = offset, first_code
        self.pages, self.record_size = pages, record_size


SMALL = Font(1024, FIRST, 1, 7)
BOLD = Font(3488, FIRST, 1, 10)
LARGE = Font(7008, FIRST, 2, 25)
DIGITS = Font(15808, ord("+"), 3, 43)
KEY_CAPS = Font(16453, FIRST, 1, 7)
DIE = Font(16866, 0, 2, 37)
ICON = Font(17532, 0, 1, 19)
PICTURE = Font(17703, 0, 3, 91)

WIDTH = 128
LEFT, CENTRE, RIGHT = 0, 1, 2  # how many halves of a text lie to the left of its x
TEXT_BYTES, FEW_TEXT_BYTES = 3200, 600  # of heap, for strings kept between frames
COMMON_END = 256  # small glyphs below this stay in memory: ASCII and Latin-1
NARROWEST_MEAN = 3  # dots to a letter; a text too long even at that is not worth measuring
SPACE = 3
DOTS = b"\x08\0" * 64
BLANK_PAGE = bytes(WIDTH)


class Canvas:
    def __init__(self, picture: bytearray) -> None:
        self.picture = memoryview(picture)
        self.strings: list[str] = []  # what the picture says, for whoever reads it as text
        self.cut: list[str] = []  # what it had no room for
        self._file = open(FILE, "rb")
        self._file.seek(SMALL.offset)
        self._common = self._file.read((COMMON_END - FIRST) * SMALL.record_size)
        self.forget()
        memory.caches[__name__] = self.forget

    def forget(self) -> None:
        """Free the texts that have been kept."""
        self._texts: dict[int, dict[str, list[bytes]]] = {}  # by font and text
        self._text_bytes = 0
        if memory.Keeper.is_short:  # glyphs then come from the drive, and no text splits a gap
            self._common, self.strings = b"", []

    def draw_title_page(self) -> None:
        self.strings = []
        self._file.seek(0)
        self._file.readinto(self.picture)

    def clear(self) -> None:
        for start in range(0, len(self.picture), WIDTH):
            self.picture[start : start + WIDTH] = BLANK_PAGE
        self.strings, self.cut = [], []

    def strips(self, text: str, font: Font) -> list[bytes]:
        """The text's columns, for each page of the font. Most strings last many frames."""
        texts = self._texts.get(font.offset)
        if texts and text in texts:
            return texts[text]
        codes = _codes_of(text)
        if font is SMALL and self._common and _are_common(codes):
            strips = [self._join_common(codes)]
        else:
            strips = self.join(codes, font)
        self._text_bytes += 70 + len(strips) * (30 + len(strips[0]))
        if self._text_bytes > (FEW_TEXT_BYTES if memory.Keeper.is_short else TEXT_BYTES):
            self.forget()
        self._texts.setdefault(font.offset, {})[text] = strips
        return strips

    def width(self, text: str, font: Font = SMALL) -> int:
        return len(self.strips(text, font)[0])

    def text(self, text: str, x: int, page: int, font: Font = SMALL, align: int = LEFT) -> int:
        """Returns the x at which more text would follow."""
        self.strings.append(text)
        return self.put(self.strips(text, font), x, page, align)

    def phrase(self, ways: Sequence[str], room: int, x: int, page: int, align: int = LEFT) -> None:
        """Draw the first way of saying something that fits."""
        for text in ways:
            if len(text) * NARROWEST_MEAN <= room and self._small_width(text) <= room:
                self.text(text, x, page, SMALL, align)
                return
        if ways:
            self.text(self.fit(ways[-1], room, (SMALL,))[0], x, page, SMALL, align)

    def headline(self, text: str, page: int, x: int = WIDTH // 2, room: int = WIDTH) -> None:
        """Centred on two pages, and as large as fits."""
        text, font = self.fit(text, room, (LARGE, BOLD, SMALL))
        self.text(text, x, page if font is LARGE else page + 1, font, CENTRE)

    def figure(self, label: str, value: str, page: int, x: int = 0, bold: bool = False) -> None:
        """A label from x, and its value at the right."""
        font = SMALL
        if bold and x + self.width(label, BOLD) + 2 + self.width(value, BOLD) <= WIDTH:
            font = BOLD
        room = WIDTH - x - (self.width(value, font) + 1 if value else 0)
        self.text(self.fit(label, room, (font,))[0], x, page, font)
        if value:
            self.text(value, WIDTH, page, font, RIGHT)

    def paragraph(self, text: str, page: int, rows: int, centred_in: int = 0) -> int:
        """Returns how many rows it took. A newline starts a new one."""
        room, lines = centred_in or WIDTH, []
        for part in text.split("\n"):
            line, used = "", 0
            for word in part.split(" "):  # and not at a no-break space
                width = self._small_width(word)
                if line and used + SPACE + width > room:
                    lines.append(line)
                    line = ""
                line, used = (line + " " + word, used + SPACE + width) if line else (word, width)
            lines.append(line)
        lines[rows - 1 :] = [" ".join(lines[rows - 1 :])] if len(lines) >= rows else []
        for row, line in enumerate(lines):
            self.phrase((line,), room, WIDTH // 2 if centred_in else 0, page + row, bool(centred_in))
        return len(lines)

    def icons(self, font: Font, codes: Sequence[int], x: int, page: int, align: int = LEFT) -> int:
        return self.put(self.join(codes, font), x, page, align)

    def fit(self, text: str, room: int, fonts: tuple[Font, ...]) -> tuple[str, Font]:
        """The first font in which the text fits; failing that, the last, and the text shortened."""
        for font in fonts:
            if self.width(text, font) <= room:
                return text, font
        self.cut.append(text)
        text = text[: room // 2]
        while self.width(text, font) > room and text != "..":
            text = text.rstrip(".")[:-1] + ".."
        return text, font

    def rule(self, page: int) -> None:
        self.put([b"\x08" * WIDTH], 0, page)

    def bar(self, x: int, page: int, width: int, part: int, whole: int) -> None:
        done = min(width, width * part // whole)
        self.put([b"\x1c" * done + DOTS[done:width]], x, page)

    def frame(self) -> None:
        for x in range(WIDTH):
            self.picture[x] |= 0x01
            self.picture[7 * WIDTH + x] |= 0x80
        for start in range(0, len(self.picture), WIDTH):
            self.picture[start] = self.picture[start + WIDTH - 1] = 0xFF

    def put(self, strips: list[bytes], x: int, page: int, align: int = LEFT) -> int:
        width = len(strips[0])
        x -= width * align // 2
        if x < 0 or x + width > WIDTH:  # cut it off, rather than spill into the next page
            self.cut += self.strings[-1:]
            return self.put([strip[:WIDTH] for strip in strips], max(0, min(x, WIDTH - width)), page)
        start = page * WIDTH + x
        for strip in strips:
            self.picture[start : start + width] = strip
            start += WIDTH
        return x + width

    def join(self, codes: Sequence[int], font: Font) -> list[bytes]:
        """Reads each glyph from the drive."""
        pages: list[list[bytes]] = [[] for _ in range(font.pages)]
        for code in codes:
            place = (code if font.first_code <= code < END else UNKNOWN) - font.first_code
            self._file.seek(font.offset + place * font.record_size)
            record = self._file.read(font.record_size)
            start, width = 1, record[0]
            for page in pages:
                page.append(record[start : start + width])
                start += width
        return [b"".join(page) for page in pages]

    def _small_width(self, text: str) -> int:
        """Without making, and keeping, the columns of a text that may never be drawn."""
        if text not in self._texts.get(SMALL.offset, ()):
            codes, records, size = _codes_of(text), self._common, SMALL.record_size
            if records and _are_common(codes):
                width = 0
                for code in codes:  # a list of the widths might find no gap in a short heap
                    width += records[(code - FIRST) * size]
                return width
        return self.width(text)

    def _join_common(self, codes: Sequence[int]) -> bytes:
        records, size = self._common, SMALL.record_size
        starts = [(code - FIRST) * size + 1 for code in codes]
        return b"".join([records[start : start + records[start - 1]] for start in starts])


def _codes_of(text: str) -> Sequence[int]:
    """Stepping through bytes is five times faster on the board than through letters."""
    data = text.encode()
    if len(data) != len(text):  # most often by a dot, a cursor or a times sign, which become Latin-1
        data = data.replace(b"\xc2", b"").replace(b"\xc3\x97", b"\xd7")
    return data if len(data) == len(text) else [ord(letter) for letter in text]


def _are_common(codes: Sequence[int]) -> bool:
    return len(codes) > 0 and min(codes) >= FIRST and max(codes) < COMMON_END
