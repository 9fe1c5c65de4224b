from itertools import combinations

import pytest

from dgtj.faceplate import macropad
from dgtj.faceplate.colours import BUTTON_COLOURS, INK, WHITE
from dgtj.faceplate.layout import Box
from dgtj.faceplate.marks import Block, Label
from dgtj.hardware.boards.profiles import KEYS
from geometry import extent, inside, overlap


def test_the_parts_lie_apart_on_the_board():
    keys = [Box(*centre, macropad.KEYCAP, macropad.KEYCAP) for centre in macropad.KEYS.values()]
    knob = Box(*macropad.KNOB, macropad.KNOB_DIAMETER, macropad.KNOB_DIAMETER)
    parts = [*keys, knob, macropad.OLED_GLASS]
    assert all(inside(part, macropad.BOARD) for part in parts)
    assert not any(overlap(*pair) for pair in combinations(parts, 2))
    assert inside(macropad.OLED_LIT, macropad.OLED_GLASS)


def test_the_labels_read_in_the_order_of_the_keys():
    in_reading_order = sorted(macropad.KEYS, key=lambda name: macropad.KEYS[name][::-1])
    assert in_reading_order == list(macropad.KEYS)
    marks = [mark for name in in_reading_order for mark in macropad.key_label(name)]
    words = [mark.text for mark in marks if isinstance(mark, Label)]
    assert words == "GO TO JAIL 1 2 3 4 5 6 STOP 7 ROLL".split()


@pytest.mark.parametrize("name", macropad.KEYS)
def test_a_label_fits_its_keycap(name):
    for mark in macropad.key_label(name):
        box = extent(mark) if isinstance(mark, Label) else mark.box
        assert inside(box, Box(0, 0, macropad.LABEL, macropad.LABEL))


@pytest.mark.parametrize("name", ["roll", "stop"])
def test_roll_and_stop_have_the_buttons_colours(name):
    fills = [mark.fill for mark in macropad.key_label(name) if isinstance(mark, Block)]
    assert fills == [BUTTON_COLOURS[name]]


@pytest.mark.parametrize("name", ["go", "die1"])
def test_a_label_on_a_dark_key_is_white(name):
    marks = macropad.key_label(name, ground=INK)
    assert [mark.colour for mark in marks if isinstance(mark, Label)] == [WHITE]


def test_each_label_is_on_the_key_that_the_firmware_reads():
    assert (*macropad.KEYS, "knob") == tuple(KEYS["keys"])
