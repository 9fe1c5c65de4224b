"""Where things lie in the picture: the device's top face, and the panel that magnifies it."""

from typing import NamedTuple

from dgtj.faceplate import macropad
from dgtj.faceplate.layout import STANDARD, Box, Point
from dgtj.faceplate.raster import pygame
from dgtj.sim.view import HEIGHT, WIDTH

TABLE = (24, 27, 35)
GLASS = (4, 5, 8)
RIM = (58, 63, 78)
FAINT = (140, 147, 165)

# By layout, in millimetres. The MacroPad stands in the rim of its case.
CASE_RIM = 3.0
FACES = {
    "ring": STANDARD.outline,
    "keys": macropad.BOARD._replace(
        width=macropad.WIDTH + 2 * CASE_RIM, height=macropad.HEIGHT + 2 * CASE_RIM
    ),
}
MARGIN = 5.0
# The panel is the magnified screen, the dice and the keys. Its unit is one of that screen's dots.
BEZEL = 4
PANEL_WIDTH, PANEL_HEIGHT = WIDTH + 2 * BEZEL, 140


class Stage(NamedTuple):
    """Where the face and the panel lie in a picture, in pixels."""

    origin: tuple[int, int]  # of the face's millimetres
    scale: float  # pixels to the millimetre
    panel: tuple[int, int]
    dot: int

    def on_face(self, x: float, y: float) -> tuple[int, int]:
        return round(self.origin[0] + x * self.scale), round(self.origin[1] + y * self.scale)

    def on_panel(self, x: float, y: float) -> tuple[int, int]:
        return round(self.panel[0] + x * self.dot), round(self.panel[1] + y * self.dot)

    def to_face(self, x: float, y: float) -> Point:
        return Point((x - self.origin[0]) / self.scale, (y - self.origin[1]) / self.scale)

    def to_panel(self, x: float, y: float) -> Point:
        return Point((x - self.panel[0]) / self.dot, (y - self.panel[1]) / self.dot)

    @property
    def screen(self) -> pygame.Rect:
        """The magnified screen's dots."""
        return pygame.Rect(self.on_panel(BEZEL, BEZEL), (WIDTH * self.dot, HEIGHT * self.dot))

    def dot_at(self, x: float, y: float) -> tuple[int, int] | None:
        """The dot of the magnified screen at a point."""
        if not self.screen.collidepoint(x, y):
            return None
        across, down = self.to_panel(x, y)
        return int(across) - BEZEL, int(down) - BEZEL


def stage_for(size: tuple[int, int], layout: str = "ring") -> Stage:
    """The panel goes beside the face, or above it in an upright picture."""
    width, height = size
    face = FACES[layout]
    face_width, face_height = face.width + 2 * MARGIN, face.height + 2 * MARGIN
    if width >= height:
        room = max(width * 0.49, width - face_width * height / face_height)
        dot = max(1, int(min(room / (PANEL_WIDTH + 4), height / (PANEL_HEIGHT + 4))))
        left_over = width - (PANEL_WIDTH + 4) * dot
        scale = max(0.1, min(height / face_height, left_over / face_width))
        gap = (width - face.width * scale - PANEL_WIDTH * dot) / 3
        left, top = gap, (height - face.height * scale) / 2
        panel = round(width - gap - PANEL_WIDTH * dot), (height - PANEL_HEIGHT * dot) // 2
    else:
        dot = max(1, int(min(width / (PANEL_WIDTH + 4), height * 0.5 / PANEL_HEIGHT)))
        left_over = height - (PANEL_HEIGHT + 4) * dot
        scale = max(0.1, min(width / face_width, left_over / face_height))
        gap = (height - face.height * scale - PANEL_HEIGHT * dot) / 3
        left, top = (width - face.width * scale) / 2, 2 * gap + PANEL_HEIGHT * dot
        panel = (width - PANEL_WIDTH * dot) // 2, round(gap)
    return Stage((round(left - face.left * scale), round(top - face.top * scale)), scale, panel, dot)


def is_within(box: Box, point: Point) -> bool:
    return box.left <= point.x <= box.right and box.top <= point.y <= box.bottom
