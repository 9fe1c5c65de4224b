"""The MacroPad from above: its screen, its knob, and twelve lit keys with their labels."""

import functools
import math

import numpy as np

from dgtj.faceplate import macropad
from dgtj.faceplate.colours import INK, WHITE, Colour, mix, seen
from dgtj.faceplate.layout import Box, Point
from dgtj.faceplate.marks import Block, Label, Mark, disc, placed
from dgtj.faceplate.raster import pygame, rasterise
from dgtj.frontends.picture.sprites import oled, pixels_across, put, sprite
from dgtj.frontends.picture.stage import CASE_RIM, FACES, FAINT, GLASS, RIM, TABLE, Stage, is_within
from dgtj.sim.view import HEIGHT, WIDTH, View

CASE = (44, 48, 60)
CIRCUIT_BOARD = (13, 14, 19)
UNLIT_CAP = (62, 66, 78)
CLICKS_IN_A_TURN = 20
GLOW = 6.0  # how far a key's light spills over the board, in millimetres


def draw(surface: pygame.Surface, stage: Stage, view: View, knob_clicks: int) -> None:
    face = FACES["keys"]
    surface.blit(_board(stage.scale), stage.on_face(face.left, face.top))
    keys = list(zip(macropad.KEYS.items(), view.pixels))
    for (_, centre), pixel in keys:  # every glow first, so that none tints a neighbour's cap
        if any(pixel):
            put(surface, _glow(pixel, stage.scale), stage.on_face(*centre))
    for (name, centre), pixel in keys:
        put(surface, _key(name, pixel, name in view.down, stage.scale), stage.on_face(*centre))
    knob = _knob("knob" in view.down, knob_clicks % CLICKS_IN_A_TURN)
    area = Box(0, 0, macropad.KNOB_DIAMETER + 1, macropad.KNOB_DIAMETER + 1)
    put(surface, sprite(knob, area, stage.scale, CIRCUIT_BOARD), stage.on_face(*macropad.KNOB))
    lit = macropad.OLED_LIT
    put(surface, oled(view, _screen_size(stage.scale)), stage.on_face(lit.x, lit.y))


def control_at(point: Point) -> str | None:
    if math.dist(point, macropad.KNOB) <= macropad.KNOB_DIAMETER / 2:
        return "knob"
    for name, centre in macropad.KEYS.items():
        if is_within(Box(*centre, macropad.KEYCAP, macropad.KEYCAP), point):
            return name
    return None


def _screen_size(scale: float) -> tuple[int, int]:
    width = pixels_across(macropad.OLED_LIT.width, scale)
    return width, max(1, width * HEIGHT // WIDTH)


@functools.lru_cache(maxsize=2)
def _board(scale: float) -> pygame.Surface:
    face, glass = FACES["keys"], macropad.OLED_GLASS
    marks: list[Mark] = [
        Block(face, macropad.CORNER_RADIUS + CASE_RIM, CASE, mix(CASE, WHITE, 0.14)),
        Block(macropad.BOARD, macropad.CORNER_RADIUS, CIRCUIT_BOARD),
        Block(glass, 0.8, GLASS, RIM, 0.25),
        Label("DON'T GO TO JAIL", glass.x, glass.bottom - 2.6, 2.3, FAINT),
    ]
    size = pixels_across(face.width, scale), pixels_across(face.height, scale)
    return rasterise(placed(marks, -face.left, -face.top), size, scale, TABLE)


@functools.lru_cache(maxsize=256)
def _key(name: str, pixel: Colour, down: bool, scale: float) -> pygame.Surface:
    """A clear cap, which takes the colour of the light below it."""
    hue, strength = seen(pixel)
    colour = mix(UNLIT_CAP, hue, min(1.0, 1.15 * strength**1.3))
    top = mix(colour, INK, 0.2) if down else mix(colour, WHITE, 0.06 + 0.14 * min(1.0, strength))
    rise = 0.1 if down else -0.7
    across = macropad.KEYCAP
    marks: list[Mark] = [
        Block(Box(0, 0, across + 1, across + 1), 0, mix(colour, CIRCUIT_BOARD, 0.38)),
        Block(Box(0, rise, across - 3.6, across - 3.6), 2.0, top, mix(top, WHITE, 0.22), 0.25),
        *placed(macropad.key_label(name, top), 0, rise, 0.94 if down else 1.0),
    ]
    pixels = pixels_across(across, scale)
    cap = pygame.Surface((pixels, pixels), pygame.SRCALPHA)
    cap.blit(rasterise(placed(marks, across / 2, across / 2), cap.size, scale, CIRCUIT_BOARD))
    outside = _distance_from_cap(pixels, scale)
    pygame.surfarray.pixels_alpha(cap)[:] = 255 * (0.5 - outside * scale).clip(0, 1)
    return cap


@functools.lru_cache(maxsize=256)
def _glow(pixel: Colour, scale: float) -> pygame.Surface:
    hue, strength = seen(pixel)
    pixels = pixels_across(macropad.KEYCAP + 2 * GLOW, scale)
    glow = pygame.Surface((pixels, pixels), pygame.SRCALPHA)
    glow.fill(hue)
    fading = (1 - _distance_from_cap(pixels, scale) / GLOW).clip(0, 1) ** 3
    pygame.surfarray.pixels_alpha(glow)[:] = 190 * min(1.0, strength) ** 2 * fading
    return glow


def _distance_from_cap(pixels: int, scale: float) -> np.ndarray:
    """For each pixel of a square round a cap: the millimetres from its edge, negative within."""
    radius = 2.2
    steps = np.abs(np.arange(pixels) + 0.5 - pixels / 2) / scale
    beyond = (steps - macropad.KEYCAP / 2 + radius).clip(0)
    return np.asarray(np.hypot(*np.meshgrid(beyond, beyond)) - radius)


def _knob(down: bool, clicks: int) -> list[Mark]:
    across = macropad.KNOB_DIAMETER * (0.93 if down else 1.0)
    top = (70, 74, 86) if down else (104, 110, 126)

    def round_the_knob(click: float, out: float, diameter: float, colour: Colour) -> Mark:
        angle = math.tau * (clicks + click) / CLICKS_IN_A_TURN
        return disc(out * math.sin(angle), -out * math.cos(angle), diameter, colour)

    grips = range(0, CLICKS_IN_A_TURN, 2)
    return [
        disc(0, 0, across, (58, 62, 74), (84, 89, 104)),
        *(round_the_knob(click + 1, across / 2 + 0.5, 2.2, CIRCUIT_BOARD) for click in grips),
        disc(0, 0, across * 0.74, top, mix(top, WHITE, 0.2)),
        round_the_knob(0, across * 0.24, 1.5, WHITE),
    ]
