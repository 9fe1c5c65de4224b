"""Packs the pictures under art/ into the file that the firmware draws from.

In an art file a line of names stands over its pictures, in which `#` is lit. The packed file is
laid out in `scorekeeper.render.canvas`.
"""

import unicodedata
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from dgtj.lib.scorekeeper.render import canvas
from dgtj.lib.scorekeeper.render.turn import DIE_FACES

Picture = NDArray[np.bool_]
ART = Path(__file__).with_name("art")
LOOKALIKES = {"Đ": "Ð", "Ŋ": "N", "ŋ": "n", "Ŧ": "T", "ŧ": "t", "ĸ": "k", "Ŀ": "L", "ŀ": "l"}


def read(name: str) -> dict[str, Picture]:
    pictures = {}
    for block in (ART / f"{name}.txt").read_text(encoding="utf-8").split("\n\n"):
        names, *rows = (line.split() for line in block.splitlines())
        for label, *lines in zip(names, *rows, strict=True):
            pictures[label] = np.array([[dot == "#" for dot in line] for line in lines])
    return pictures


def placed(picture: Picture, height: int, width: int, top: int = 0, left: int = 0) -> Picture:
    rows, columns = picture.shape
    return np.pad(picture, ((top, height - rows - top), (left, width - columns - left)))


def centred(picture: Picture, height: int, width: int, top: int = 0) -> Picture:
    return placed(picture, height, width, top, (width - picture.shape[1]) // 2)


def spaced(picture: Picture, height: int = 8, top: int = 0, gap: int = 1) -> Picture:
    return placed(picture, height, picture.shape[1] + gap, top)


def accented(letter: Picture, mark: str, accents: dict[str, Picture]) -> Picture:
    name = unicodedata.name(mark).removeprefix("COMBINING ").removesuffix(" ACCENT")
    accent = accents.get(name.lower().replace(" ", "_"))
    if accent is None:  # a cedilla or an ogonek, which hangs below
        letter = letter.copy()
        letter[7, letter.shape[1] // 2] = True
        return letter
    if letter[:2].any():  # a tall letter gives up two rows to make room
        letter = placed(letter[[0, 1, 3, 5, 6, 7]], 8, letter.shape[1], top=2)
    if letter.shape[1] == 4 and accent.shape[1] == 3 and (accent == accent[:, ::-1]).all():
        accent = accent[:, [0, 1, 1, 2]]
    width = max(letter.shape[1], accent.shape[1])
    return centred(letter, 8, width) | centred(accent, 8, width)


def alphabet() -> dict[str, Picture]:
    """A picture for every character of the text fonts, made from its base letter if need be."""
    drawn = {name: spaced(picture, gap=0) for name, picture in read("letters").items()}
    drawn[" "] = np.zeros((8, 2), bool)
    accents = read("accents")
    letters = {}
    for character in map(chr, range(canvas.FIRST, canvas.END)):
        base, *marks = list(unicodedata.normalize("NFKD", LOOKALIKES.get(character, character)))
        if character in drawn or base not in drawn:
            letters[character] = drawn.get(character, drawn[chr(canvas.UNKNOWN)])
        elif marks and unicodedata.combining(marks[0]):
            letters[character] = accented(drawn["ı" if base == "i" else base], marks[0], accents)
        else:
            letters[character] = drawn[base]
    return letters


@cache
def letters() -> set[str]:
    """The characters that look like themselves. A » is the cursor."""
    drawn = alphabet()
    unknown = drawn[chr(canvas.UNKNOWN)]
    return {one for one in drawn if not np.array_equal(drawn[one], unknown)} - {"»"}


def emboldened(letter: Picture) -> Picture:
    width = letter.shape[1] + 1
    plain, shifted = placed(letter, 8, width), placed(letter, 8, width, left=1)
    if not letter[1].any():  # an accent's dots would run together
        shifted[0] &= ~np.roll(plain[0], -1)
    return plain | shifted


def doubled(letter: Picture) -> Picture:
    """Twice the size, with the steps of each diagonal filled in."""
    large = letter.repeat(2, axis=0).repeat(2, axis=1)
    for y, x in np.ndindex(letter.shape[0] - 1, letter.shape[1] - 1):
        (a, b), (c, d) = letter[y : y + 2, x : x + 2]
        if a == d != b == c:
            large[2 * y + 1 : 2 * y + 3, 2 * x + 1 : 2 * x + 3] = True
    return large


def dice() -> list[Picture]:
    """The firmware writes a group's two letters on a blank die, and under a WILD's small star."""
    art = read("dice")
    marks = {face: centred(art[face][:9], 15, 17, top=3) for face in DIE_FACES if face in art}
    marks["blank"] = np.zeros((15, 17), bool)
    marks["wild on a group"] = centred(read("pictures")["small_star"], 15, 17, top=2)
    return [
        spaced(art[state] ^ marks[face], 16, top=0)
        for state in ("loose", "offered", "placed")
        for face in DIE_FACES
    ]


def jail(keys: dict[str, Picture]) -> list[Picture]:
    """The three words in jail, on solid tiles, and then bare."""
    words = [np.hstack([spaced(keys[c], 5) for c in word])[:, :-1] for word in ("GO", "TO", "JAIL")]
    free = [centred(word, 7, word.shape[1] + 4, top=1) for word in words]
    jailed = [~word for word in free]
    for tile in jailed:
        tile[::6, :: tile.shape[1] - 1] = False  # round corners
    return [spaced(picture) for picture in jailed + free]


def key_cap(letter: Picture) -> Picture:
    cap = ~placed(letter, 8, letter.shape[1] + 1, top=2)
    cap[0] = False
    return cap


def columns(picture: Picture) -> bytes:
    """The display's own order: a byte is eight dots down, and pages of bytes run across."""
    return np.packbits(picture, axis=0, bitorder="little").tobytes()


def pack(font: canvas.Font, pictures: list[Picture]) -> bytes:
    pages, size = font.pages, font.record_size
    records = []
    for picture in pictures:
        record = bytes([picture.shape[1]]) + columns(spaced(picture, 8 * pages, gap=0))
        if len(record) > size:
            raise ValueError(f"a picture needs {len(record)} bytes, and its font allows {size}")
        records.append(record.ljust(size, b"\0"))
    return b"".join(records)


def splash(small: dict[str, Picture]) -> Picture:
    def line(text: str) -> Picture:
        return np.hstack([spaced(small[c]) for c in text])

    screen = centred(doubled(line("DON'T GO")), 64, 128, top=2)
    screen |= centred(doubled(line("TO JAIL")), 64, 128, top=20)
    return screen | centred(read("pictures")["prisoner"], 64, 128, top=40)


def files() -> dict[str, bytes]:
    small = alphabet()
    bold = {c: emboldened(letter) for c, letter in small.items()}
    bold |= {c: spaced(letter, gap=0) for c, letter in read("bold").items()}
    bold[" "] = small[" "]
    keys, digits, pictures = read("keys"), read("digits"), read("pictures")
    blank = np.zeros((5, 0), bool)
    fonts = {
        canvas.SMALL: [spaced(letter) for letter in small.values()],
        canvas.BOLD: [spaced(letter) for letter in bold.values()],
        canvas.LARGE: [spaced(doubled(letter), 16, gap=2) for letter in small.values()],
        canvas.DIGITS: [spaced(digits.get(c, blank), 24, top=3, gap=2) for c in "+,-./0123456789"],
        canvas.KEY_CAPS: [key_cap(keys.get(chr(code), blank)) for code in range(32, 91)],
        canvas.DIE: dice(),
        canvas.ICON: [
            *jail(keys),
            pictures["spark"],
            pictures["twinkle"],
            spaced(pictures["bars"], gap=2),
        ],
        canvas.PICTURE: [pictures["trophy"], pictures["prisoner"]],
    }
    packed = columns(splash(small))
    for font, content in fonts.items():
        if font.offset != len(packed):
            raise ValueError(f"the font at {font.offset} in canvas.py starts at {len(packed)}")
        packed += pack(font, content)
    return {canvas.FILE: packed}
