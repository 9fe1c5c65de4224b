"""Where the parts lie on the top face of the Pico build, as a player sees it.

All in millimetres from the plate's top left corner: x runs right, y runs down towards the buttons.
"""

from typing import NamedTuple

from dgtj.lib.scorekeeper.render.lights import PIXELS_PER_SIDE


class Point(NamedTuple):
    x: float
    y: float


class Box(NamedTuple):
    """An upright rectangle, by its centre."""

    x: float
    y: float
    width: float
    height: float

    @property
    def left(self) -> float:
        return self.x - self.width / 2

    @property
    def right(self) -> float:
        return self.x + self.width / 2

    @property
    def top(self) -> float:
        return self.y - self.height / 2

    @property
    def bottom(self) -> float:
        return self.y + self.height / 2


CORNER_RADIUS = 5.0
BORDER = 29.0  # from a row of pixels to the plate's edge
BUTTON_STRIP = 28.0  # added below the square, for the buttons

# The NeoPixel Stick (Adafruit 1426), from Adafruit's board files. With the data running clockwise,
# the edge that has the mounting holes faces outwards.
PIXELS_PER_STICK = PIXELS_PER_SIDE
STICK_LENGTH, STICK_WIDTH = 50.8, 10.16
PITCH = 6.35
PIXEL_SIZE = 5.0
PIXEL_INSET = 3.81  # from the stick's inner edge to the pixels' centres
STICK_HOLE_INSET, STICK_HOLE_SPACING = 8.128, 25.4
SLOT_LENGTH, SLOT_WIDTH = 51.4, 6.4  # the opening that shows one stick's pixels

SIDES = ("top", "right", "bottom", "left")  # in the order of the chain

BUTTON_DIAMETER = 16.0  # of the thread, and so of the hole
BUTTON_BEZEL = 19.0  # the rim that rests on the plate
BUTTON_SPACING = 36.0
BUTTON_INSET = 19.0  # from the plate's near edge


def pixel_place(pixel: float) -> tuple[int, float]:
    """A pixel's side, and how far along that side it is. 0.5 is half way from pixel 0 to pixel 1."""
    side, place = divmod(pixel, PIXELS_PER_STICK)
    return int(side), (place - (PIXELS_PER_STICK - 1) / 2) * PITCH


class Plate:
    """One size of top face: a square of lights, `reach` from its centre, above three buttons."""

    def __init__(self, name: str, reach: float) -> None:
        self.name = name
        self.reach = reach
        self.width = 2 * (reach + BORDER)
        self.height = self.width + BUTTON_STRIP
        self.outline = Box(self.width / 2, self.height / 2, self.width, self.height)
        self.centre = Point(self.width / 2, self.width / 2)  # of the lights, and of the picture
        sides = range(len(SIDES))
        chain = range(len(SIDES) * PIXELS_PER_STICK)
        to_stick = reach - PIXEL_INSET + STICK_WIDTH / 2
        self.pixels = [self.point_on(*pixel_place(pixel), reach) for pixel in chain]
        self.sticks = [self.box_on(side, 0, to_stick, STICK_LENGTH, STICK_WIDTH) for side in sides]
        self.slots = [self.box_on(side, 0, reach, SLOT_LENGTH, SLOT_WIDTH) for side in sides]
        self.buttons = {
            name: Point(self.centre.x + place * BUTTON_SPACING, self.height - BUTTON_INSET)
            for name, place in (("roll", -1), ("place", 0), ("stop", 1))
        }

    def point_on(self, side: int, along: float, out: float) -> Point:
        """The point `out` from the centre towards a side, and `along` that side clockwise."""
        x, y = ((along, -out), (out, along), (-along, out), (-out, -along))[side]
        return Point(round(self.centre.x + x, 3), round(self.centre.y + y, 3))

    def box_on(self, side: int, along: float, out: float, length: float, depth: float) -> Box:
        """A box centred on `point_on(side, along, out)`, whose length lies along that side."""
        width, height = (depth, length) if side % 2 else (length, depth)
        return Box(*self.point_on(side, along, out), width, height)


STANDARD = Plate("standard", reach=33.0)  # leaves a 14 mm square at each corner for wires
LARGE = Plate("large", reach=45.0)  # for a screen that is wider than the standard square
PLATES = (STANDARD, LARGE)
