"""The manual's pictures, made by the simulator: every screen, and a turn in motion."""

import hashlib
import io
import re
from collections.abc import Iterator

import pygame
from PIL import Image

from dgtj.frontends.device_picture import draw_device
from dgtj.sim.robot import Robot
from dgtj.sim.view import HEIGHT, WIDTH, View
from generate.scenes import FAMILY, FIRST_ROLL, SECOND_ROLL, SECTIONS

COLUMNS, ZOOM, MARGIN = 3, 2, 6
ANIMATION, ANIMATION_SIZE, FRAME_MS = "docs/images/turn.gif", (960, 576), 100
START = 34  # the loop starts mid-turn, so that a still of it shows the game


def screens() -> dict[str, dict[str, Image.Image]]:
    """By section and caption."""
    return {
        section: {caption: _framed(box.picture()) for caption, box in scenes()}
        for section, scenes in SECTIONS.items()
    }


def _framed(picture: bytes) -> Image.Image:
    dots = Image.frombytes("L", (WIDTH, HEIGHT), bytes(255 * dot for dot in picture))
    image = Image.new("L", (WIDTH * ZOOM + 2 * MARGIN, HEIGHT * ZOOM + 2 * MARGIN))
    image.paste(
        dots.resize((WIDTH * ZOOM, HEIGHT * ZOOM), Image.Resampling.NEAREST), (MARGIN, MARGIN)
    )
    return image.convert("1")


def path_of(caption: str) -> str:
    return f"images/screens/{re.sub('[^a-z0-9]+', '-', caption.lower())}.png"


def page(sections: dict[str, dict[str, Image.Image]]) -> str:
    lines = ["# The screens", ""]
    lines.append("The simulator draws these from the bytes that the firmware sends to the display.")
    for section, pictures in sections.items():
        cells = [f"![]({path_of(caption)})<br>{caption}" for caption in pictures]
        lines += ["", f"## {section}", "", "|" * (COLUMNS + 1), "|---" * COLUMNS + "|"]
        lines += [
            "|" + "|".join(cells[at : at + COLUMNS]) + "|" for at in range(0, len(cells), COLUMNS)
        ]
    return "\n".join(lines) + "\n"


def turn() -> list[View]:
    box = Robot(players=FAMILY)
    for dice in (FIRST_ROLL, SECOND_ROLL):
        box.fix(dice)
    # The button, how long it is down, and how long the result is left on show.
    presses = [("roll", 100, 1800), ("place", 100, 2000), ("roll", 100, 2600), ("stop", 100, 2600)]

    def watch(ms: int) -> Iterator[View]:
        for _ in range(ms // FRAME_MS):
            box.run(FRAME_MS)
            yield box.view()

    views = list(watch(800))
    for button, down, after in presses:
        box.press(button)
        views += watch(down)
        box.release(button)
        views += watch(after)
    return views


def fingerprint(views: list[View]) -> bytes:
    """Kept in the file, to tell a stale one without depending on how text is rasterised."""
    shown = [(view.picture, view.pixels, sorted(view.down)) for view in views]
    return hashlib.sha256(repr(shown).encode()).hexdigest().encode()


def _animation(views: list[View]) -> bytes:
    frames = [
        Image.frombytes(
            "RGB", ANIMATION_SIZE, pygame.image.tobytes(draw_device(view, ANIMATION_SIZE), "RGB")
        )
        for view in views
    ]
    frames = frames[START:] + frames[:START]
    # One palette for all frames, so that only what changes is stored.
    samples = Image.new("RGB", (ANIMATION_SIZE[0], 4 * ANIMATION_SIZE[1]))
    for row in range(4):
        samples.paste(frames[row * len(frames) // 4], (0, row * ANIMATION_SIZE[1]))
    palette = samples.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    file = io.BytesIO()
    first.save(
        file,
        "GIF",
        save_all=True,
        append_images=rest,
        duration=FRAME_MS,
        loop=0,
        comment=fingerprint(views),
    )
    return file.getvalue()


def files() -> dict[str, bytes]:
    sections = screens()
    made = {"docs/screens.md": page(sections).encode(), ANIMATION: _animation(turn())}
    for pictures in sections.values():
        for caption, image in pictures.items():
            file = io.BytesIO()
            image.save(file, "PNG", optimize=True)
            made["docs/" + path_of(caption)] = file.getvalue()
    return made
