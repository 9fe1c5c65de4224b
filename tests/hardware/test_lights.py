import math
import sys
from unittest.mock import call

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from dgtj.sim.fakes.boards import Wiring
from dgtj.sim.fakes.pins import PINS
from dgtj.sim.fakes.world import World
from dgtj.sim.interpreter import Interpreter
from dgtj.sim.profiles import deployed_files
from scorekeeper.settings.values import CHOICES


def lights_on(board, pin="GP16"):
    return board.load("hardware.lights").Lights(PINS.get(pin), 32, "RGB")


def test_the_chain_is_blanked_at_the_start_and_written_only_when_told(board):
    lights_on(board)
    board.NeoPixel.assert_called_once_with(PINS["GP16"], 32, auto_write=False, pixel_order="RGB")
    board.NeoPixel.return_value.show.assert_called_once()


def test_only_changes_are_sent(board):
    lights, chain = lights_on(board), board.NeoPixel.return_value
    for _ in range(2):
        lights.show([0] * 31 + [0xFF8000], 128)
    assert chain.__setitem__.call_args_list == [call(31, 0x804000)]
    assert chain.show.call_count == 2


def test_a_dim_light_stays_lit_until_the_level_is_0(board):
    lights, chain = lights_on(board), board.NeoPixel.return_value
    for level in (1, 0):
        lights.show([0x090009] + [0] * 31, level)
    assert chain.__setitem__.call_args_list == [call(0, 0x010001), call(0, 0)]


def test_a_box_without_lights_takes_no_pin(board):
    lights = lights_on(board, "NONE")
    lights.show([0xFFFFFF] * 32, 256)
    assert not board.NeoPixel.called


CHANNEL = st.sampled_from([0, 1, 255]) | st.integers(0, 255)
COLOUR = st.builds(lambda r, g, b: r << 16 | g << 8 | b, CHANNEL, CHANNEL, CHANNEL)
FRAME = st.lists(COLOUR, min_size=1, max_size=8).map(lambda colours: (colours * 32)[:32])


@pytest.mark.parametrize("order", CHOICES["pixel_order"])
def test_no_frame_draws_more_than_300_ma(order):
    """Through the real driver, by the bytes on the wire: 20 mA a full channel, 1 mA a pixel."""
    world = World(Wiring(pins={"pixels": "GP16"}), int, sys.exit)
    world.until = math.inf
    interpreter = Interpreter(deployed_files(), world, print, print, id)
    lights = interpreter.load("hardware.lights").lights.Lights(PINS["GP16"], 32, order)

    def milliamps(colours, level):
        lights.show(colours, level)
        assert len(world.chain) == 32 * len(order)
        return 32 + sum(world.chain) * 20 / 255

    @settings(max_examples=40)
    @given(FRAME, st.integers(0, 256))
    @example([0xFFFFFF] * 32, 256)
    def any_frame(colours, level):
        assert milliamps(colours, level) <= 300

    any_frame()
    assert 280 < max(milliamps([0xFFFF01] * 32, level) for level in range(257)) <= 300
