"""The Adafruit MacroPad from above, and the labels for its keys.

In millimetres from the board's top left corner, scaled from Adafruit's pinout drawing by the keys'
standard pitch, so good to about half a millimetre.
"""

from dgtj.faceplate import icons
from dgtj.faceplate.artwork import gloss
from dgtj.faceplate.colours import BUTTON_COLOURS, JAIL_INK, WHITE, Colour, legible_on
from dgtj.faceplate.layout import Box, Point
from dgtj.faceplate.marks import Block, Label, Mark, placed
from dgtj.rules.dice import DICE, JAIL_WORDS

WIDTH, HEIGHT = 59.7, 104.1
BOARD = Box(WIDTH / 2, HEIGHT / 2, WIDTH, HEIGHT)
CORNER_RADIUS = 2.5

OLED_GLASS = Box(18.0, 12.8, 34.5, 23.0)
OLED_LIT = Box(18.0, 10.6, 29.42, 14.7)
KNOB, KNOB_DIAMETER = Point(48.4, 13.9), 14.5

KEY_PITCH = 19.05
FIRST_KEY = Point(10.8, 36.1)
KEYCAP = 18.0  # across an ordinary cap's skirt
LABEL = 12.0  # across a label, which fits that cap's top

ROWS = (
    ("go", "to", "jail"),
    ("die1", "die2", "die3"),
    ("die4", "die5", "die6"),
    ("stop", "die7", "roll"),
)
# Each key's centre, in the order of the lights.
KEYS = {
    name: Point(FIRST_KEY.x + column * KEY_PITCH, FIRST_KEY.y + row * KEY_PITCH)
    for row, names in enumerate(ROWS)
    for column, name in enumerate(names)
}
DIE_NUMBERS = {f"die{number}": number for number in range(1, len(DICE) + 1)}


def key_label(name: str, ground: Colour = WHITE) -> list[Mark]:
    """A key's label round the origin, to draw on `ground`. It is mostly bare, for the key's light."""
    ink = legible_on(ground)
    if name in DIE_NUMBERS:
        die = Block(Box(0, 0, 8.4, 8.4), 1.7, ground, ink, 0.5)
        return [die, Label(str(DIE_NUMBERS[name]), 0, 0, 6, ink)]
    if name in JAIL_WORDS:
        word = Label(name.upper(), 0, 2.7, 4.2, JAIL_INK if ground == WHITE else ink)
        return [*placed(icons.bars(ink, ground), 0, -2.3, 1.1), word]
    band = Block(Box(0, 0, LABEL - 0.8, 6.2), 1.2, BUTTON_COLOURS[name])
    return [
        band,
        Label(name.upper(), 0, 0, 3.6, legible_on(band.fill)),
        *gloss(name, 0, 4.5, 2.2, ink),
    ]
