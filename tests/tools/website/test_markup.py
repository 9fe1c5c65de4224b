"""What the site takes from the faceplate. The page itself is tested in a browser: tests/web."""

import re

import pytest

from website import markup


def test_text_can_be_read_on_every_colour():
    assert markup.contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    pairs = re.findall(r"--colour: #(\w+); --text: #(\w+)", markup.colours())
    assert len(pairs) == 15
    for pair in pairs:
        assert markup.contrast(*(tuple(bytes.fromhex(colour)) for colour in pair)) >= 4.5
