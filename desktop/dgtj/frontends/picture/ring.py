"""The Pico build's top face: the printed plate, its lights, its screen and its three buttons."""

import functools
import math

import numpy as np

from dgtj.faceplate import layout
from dgtj.faceplate.artwork import artwork
from dgtj.faceplate.colours import BUTTON_COLOURS, INK, WHITE, Colour, mix, seen
from dgtj.faceplate.layout import STANDARD, Box, Point
from dgtj.faceplate.marks import Block, Label, Mark, disc
from dgtj.faceplate.raster import pygame, rasterise
from dgtj.faceplate.screens import SMALL_SCREEN
from dgtj.frontends.picture.sprites import oled, pixels_across, put, sprite
from dgtj.frontends.picture.stage import GLASS, TABLE, Stage
from dgtj.rules import RULE_SETS
from dgtj.sim.view import HEIGHT, WIDTH, View

PAPER = (250, 248, 242)
BUTTON_RING = layout.BUTTON_BEZEL + 2  # printed round each button, in its colour


def draw(surface: pygame.Surface, stage: Stage, view: View) -> None:
    surface.blit(_plate(view.rules, stage.scale), stage.origin)
    area = Box(0, 0, BUTTON_RING + 0.6, BUTTON_RING + 0.6)
    for name, centre in STANDARD.buttons.items():
        marks = _button(name, name in view.wired, name in view.down)
        put(surface, sprite(marks, area, stage.scale, PAPER), stage.on_face(*centre))
    _draw_lights(surface, stage, view.pixels)
    put(surface, oled(view, _screen_size(stage.scale)), stage.on_face(*STANDARD.centre))


def control_at(view: View, point: Point) -> str | None:
    for name in view.wired:
        if math.dist(point, STANDARD.buttons[name]) <= BUTTON_RING / 2:
            return name
    return None


def _screen_size(scale: float) -> tuple[int, int]:
    """A little over life size, where that gives whole dots."""
    if dot := int(SMALL_SCREEN.window.width * 1.3 * scale / WIDTH):
        return WIDTH * dot, HEIGHT * dot
    picture = SMALL_SCREEN.picture
    return pixels_across(picture.width, scale), pixels_across(picture.height, scale)


@functools.lru_cache(maxsize=2)
def _plate(rules: str, scale: float) -> pygame.Surface:
    """Everything that stays the same during a game."""
    width, height = (pixels / scale + 2 for pixels in _screen_size(scale))
    window = SMALL_SCREEN.window
    glass = Box(*STANDARD.centre, max(width, window.width), max(height, window.height))
    marks: list[Mark] = [
        Block(STANDARD.outline, layout.CORNER_RADIUS, PAPER),
        *artwork(RULE_SETS[rules]),
        *(Block(slot, 1.0, GLASS) for slot in STANDARD.slots),
        *(disc(x, y, 4.6, (22, 24, 30), (44, 47, 56)) for x, y in STANDARD.pixels),
        Block(glass, 1.0, GLASS),
    ]
    size = pixels_across(STANDARD.width, scale), pixels_across(STANDARD.height, scale)
    return rasterise(marks, size, scale, TABLE)


def _button(name: str, wired: bool, down: bool) -> list[Mark]:
    if not wired:
        hole = disc(0, 0, layout.BUTTON_DIAMETER, PAPER, mix(PAPER, INK, 0.25))
        return [hole, Label("not fitted", 0, 0, 2.6, mix(PAPER, INK, 0.6))]
    colour = BUTTON_COLOURS[name]
    marks: list[Mark] = [
        disc(0, 0, BUTTON_RING, colour),
        disc(0, 0, layout.BUTTON_BEZEL, (206, 209, 216), (150, 154, 164)),
        disc(0, 0, 15.4, INK),
    ]
    if down:
        return [*marks, disc(0, 0.1, 13.2, mix(colour, INK, 0.35))]
    side = disc(0, 0, 14.6, mix(colour, INK, 0.3))
    return [*marks, side, disc(0, -0.45, 13.5, colour, mix(colour, WHITE, 0.25))]


def _draw_lights(surface: pygame.Surface, stage: Stage, pixels: tuple[Colour, ...]) -> None:
    lit = [
        (stage.on_face(*centre), _light(pixel, stage.scale))
        for centre, pixel in zip(STANDARD.pixels, pixels)
        if any(pixel)
    ]
    for layer in range(2):  # every halo first, so that none tints a neighbour's lens
        for centre, layers in lit:
            put(surface, layers[layer], centre)


@functools.lru_cache(maxsize=512)
def _light(pixel: Colour, scale: float) -> tuple[pygame.Surface, pygame.Surface]:
    """A lit pixel's halo and lens. The brighter it is, the wider its spot and the whiter its core."""
    hue, strength = seen(pixel)
    strength = min(strength, 1.3)
    half = pixels_across(7, scale)
    steps = (np.arange(2 * half) + 0.5 - half) / scale
    radius = np.hypot(*np.meshgrid(steps, steps))  # in millimetres

    def layer(colour: np.ndarray, cover: np.ndarray) -> pygame.Surface:
        rgba = np.dstack([np.broadcast_to(colour, (*radius.shape, 3)), 255 * cover.clip(0, 1)])
        return pygame.image.frombytes(rgba.astype(np.uint8).tobytes(), radius.shape, "RGBA")

    glare = max(0.0, strength - 0.4) / 0.6
    halo = (
        glare * np.exp(-((radius / (2.7 + 1.2 * glare)) ** 2)) * 1.3 * (1 - radius / 7).clip(0) ** 0.3
    )
    core = (glare**2 * 1.25 * np.exp(-((radius / 1.6) ** 2))).clip(0, 1)[..., None]
    body = np.array(hue) * min(1.0, 0.18 + 1.25 * strength)
    spot = min(2.4, 0.35 + 3.1 * strength)
    lens = layer(body + (255 - body) * core, (spot - radius) * scale / 1.5 + 0.5)
    return layer(np.array(hue), halo), lens
