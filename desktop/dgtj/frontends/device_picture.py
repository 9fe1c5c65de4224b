"""The whole device as a picture: the top face, with its small screen magnified beside it."""

from dgtj.faceplate.raster import pygame
from dgtj.frontends.picture import keys, panel, ring
from dgtj.frontends.picture.stage import TABLE, Stage, stage_for
from dgtj.sim.view import View

SIZE = (1200, 720)


def draw_device(view: View, size: tuple[int, int], knob_clicks: int = 0) -> pygame.Surface:
    stage = stage_for(size, view.layout)
    surface = pygame.Surface(size, depth=32)
    surface.fill(TABLE)
    if view.layout == "keys":
        keys.draw(surface, stage, view, knob_clicks)
    else:
        ring.draw(surface, stage, view)
    panel.draw(surface, stage, view)
    return surface


def control_at(view: View, stage: Stage, x: float, y: float) -> str | None:
    """The control that is drawn at a pixel, on the face or in the panel."""
    point = stage.to_face(x, y)
    on_face = keys.control_at(point) if view.layout == "keys" else ring.control_at(view, point)
    return on_face or panel.control_at(view, stage.to_panel(x, y))
