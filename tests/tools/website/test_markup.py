"""What the site takes from the faceplate. The page itself is tested in a browser: tests/web."""

import re

import pytest

from dgtj.faceplate.layout import SIDES, STANDARD
from dgtj.lib.scorekeeper.render.ring import SPARE_PIXEL
from website import markup


def test_the_ring_has_each_light_once_on_the_side_where_the_faceplate_has_it():
    shown = []
    for side, cards in zip(SIDES, markup.parts()["ring"].splitlines()):
        assert f'class="side {side}"' in cards
        slot = STANDARD.slots[SIDES.index(side)]
        for pixel in map(int, re.findall(r'data-pixel="(\d+)"', cards)):
            x, y = STANDARD.pixels[pixel]
            assert slot.left < x < slot.right and slot.top < y < slot.bottom
            shown.append(pixel)
    assert shown == [pixel for pixel in range(len(STANDARD.pixels)) if pixel != SPARE_PIXEL]


def test_text_can_be_read_on_every_colour():
    assert markup.contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    pairs = re.findall(r"--colour: #(\w+); --text: #(\w+)", markup.colours())
    assert len(pairs) == 15
    for pair in pairs:
        assert markup.contrast(*(tuple(bytes.fromhex(colour)) for colour in pair)) >= 4.5
