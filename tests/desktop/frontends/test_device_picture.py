from dataclasses import replace

import numpy as np
import pytest

from dgtj.faceplate import macropad
from dgtj.faceplate.layout import STANDARD
from dgtj.faceplate.raster import pygame
from dgtj.frontends.device_picture import SIZE, control_at, draw_device
from dgtj.frontends.picture.stage import FACES, PANEL_HEIGHT, PANEL_WIDTH, stage_for
from dgtj.lib.scorekeeper.render.lights import FIRST_PIXEL, GROUP_COLOURS
from stand_in import DARK, MACROPAD, ROLLED, STRIPES, lit

STAGE = stage_for(SIZE)


def colours(view, size=SIZE):
    return pygame.surfarray.array3d(draw_device(view, size)).astype(int)


def changed(view, before=DARK):
    return np.argwhere((colours(view) != colours(before)).any(axis=2))


@pytest.mark.parametrize("size", [(600, 400), (611, 903), SIZE])
def test_each_dot_of_the_screen_is_a_square_of_whole_pixels(size):
    stage = stage_for(size)
    screen = pygame.surfarray.array3d(
        draw_device(replace(DARK, picture=STRIPES), size).subsurface(stage.screen)
    )
    dots = np.frombuffer(STRIPES, np.uint8).reshape(64, 128).T.astype(bool)
    expected = dots.repeat(stage.dot, 0).repeat(stage.dot, 1)
    assert screen[expected].min() > 150
    assert screen[~expected].max() < 10


def test_the_screen_is_large_on_a_small_laptop():
    assert STAGE.dot == stage_for((1200, 668)).dot == 4


@pytest.mark.parametrize("board", FACES)
def test_the_face_and_the_panel_fit_side_by_side_at_any_size(board):
    face = FACES[board]
    for width in range(600, 4000, 97):
        for height in range(400, 2400, 89):
            stage = stage_for((width, height), board)
            plate = pygame.Rect(
                stage.on_face(face.left, face.top),
                (face.width * stage.scale, face.height * stage.scale),
            )
            panel = pygame.Rect(stage.panel, (PANEL_WIDTH * stage.dot, PANEL_HEIGHT * stage.dot))
            assert pygame.Rect(0, 0, width, height).contains(plate.union(panel))
            assert not plate.colliderect(panel)


def test_a_tiny_picture_can_be_drawn():
    for view in ROLLED, MACROPAD:
        assert draw_device(lit({0: (9, 9, 9)}, view), (1, 1)).size == (1, 1)


def test_the_lowest_contrast_is_faint_but_not_dark():
    faint, full = (
        colours(replace(DARK, picture=bytes([1]) * 8192, contrast=contrast))[
            STAGE.screen.topleft
        ].sum()
        for contrast in (0, 255)
    )
    assert 150 < faint < full / 2


@pytest.mark.parametrize("pixel", [0, 7, 8, 20, 31])
def test_a_pixel_lights_its_own_place(pixel):
    middle = changed(lit({pixel: (0, 7, 0)})).mean(axis=0)
    assert middle == pytest.approx(STAGE.on_face(*STANDARD.pixels[pixel]), abs=1)


@pytest.mark.parametrize("group", FIRST_PIXEL)
def test_empty_loose_offered_placed_and_full_look_different(group):
    first, colour = FIRST_PIXEL[group], GROUP_COLOURS[group]
    x, y = STAGE.on_face(*STANDARD.pixels[first])
    looks = []
    for level in 0, 0.1, 0.2, 0.4, 0.66, 1:
        pixel = tuple(int(part * level * 0.3) for part in colour.to_bytes(3))
        around = draw_device(lit({first: pixel}), SIZE).subsurface(x - 13, y - 13, 26, 26)
        looks.append(pygame.surfarray.array3d(around).mean())
    assert all(brighter > dimmer * 1.12 for dimmer, brighter in zip(looks, looks[1:])), looks


@pytest.mark.parametrize(
    "view", [replace(DARK, down=frozenset(["stop"])), replace(DARK, wired=("roll", "place"))]
)
def test_a_button_that_is_down_or_absent_changes_where_it_is_clicked(view):
    spots = [control_at(DARK, STAGE, *spot) for spot in changed(view)[::40].tolist()]
    assert spots.count("stop") > 0.9 * len(spots) > 0
    assert set(spots) <= {"stop", None}


def test_the_rule_set_picks_the_faceplate():
    assert len(changed(replace(DARK, rules="simple"))) > 1000


@pytest.mark.parametrize("die, group", [(0, None), (0, "sky"), (1, "blue"), (6, None)])
def test_a_die_that_moves_changes_only_where_it_is_clicked(die, group):
    placed = tuple(group if other == die else was for other, was in enumerate(ROLLED.placed))
    spots = changed(replace(ROLLED, placed=placed), ROLLED).tolist()
    assert len(spots) > 2000
    assert {control_at(ROLLED, STAGE, x + 0.5, y + 0.5) for x, y in spots} == {f"die{die + 1}"}


@pytest.mark.parametrize("pixel, name", [(0, "go"), (4, "die2"), (9, "stop"), (10, "die7")])
def test_a_macropads_pixel_lights_its_own_key_and_dim_is_told_from_bright(pixel, name):
    centre = stage_for(SIZE, "keys").on_face(*macropad.KEYS[name])
    dim, bright = (lit({pixel: (0, level, 0)}, MACROPAD) for level in (8, 76))
    assert changed(bright, MACROPAD).mean(axis=0) == pytest.approx(centre, abs=15)
    beside_the_label = centre[0], centre[1] - 42
    off, low, high = (colours(view)[beside_the_label][1] for view in (MACROPAD, dim, bright))
    assert off + 25 < low < high - 80


def test_the_knob_shows_that_it_turns():
    stage = stage_for(SIZE, "keys")
    turned = pygame.surfarray.array3d(draw_device(MACROPAD, SIZE, knob_clicks=1))
    spots = np.argwhere((turned != colours(MACROPAD)).any(axis=2))
    assert spots.mean(axis=0) == pytest.approx(stage.on_face(*macropad.KNOB), abs=10)
