"""The profile on the strict fakes, with no app: what goes in at the keys and out on the wires."""

import pytest

from dgtj.sim.fakes.boards import EXACT_PINS
from hardware_rig import Rig

PINS = EXACT_PINS["adafruit_macropad_rp2040"]
ROWS = ["go to jail", "die1 die2 die3", "die4 die5 die6", "stop die7 roll"]


@pytest.fixture
def rig():
    return Rig("macropad")


def test_the_board_is_known_by_itself_and_loads_no_driver_until_asked():
    rig = Rig("macropad", opened=False)
    assert (rig.board.layout, rig.board.default_pins) == ("keys", {})
    assert [name for name in rig.modules if not name.startswith("hardware")] == ["adafruit_ticks"]


def test_each_key_has_its_name(rig):
    pins = [f"KEY{number}" for number in range(1, 13)] + ["BUTTON"]
    keys = rig.devices.keys
    for pin, name in zip(pins, " ".join(ROWS).split() + ["knob"], strict=True):
        for grounded in ([PINS[pin]], []):
            rig.world.grounded = grounded
            rig.world.spend(20)
            assert keys.poll() and (keys.name, keys.down) == (name, bool(grounded))
    assert not keys.poll()


def test_the_knob_counts_clockwise_and_loses_no_click(rig):
    knob = rig.devices.knob
    rig.world.clicks += 3
    assert [knob.take_clicks(), knob.take_clicks()] == [3, 0]
    rig.world.clicks -= 5
    assert knob.take_clicks() == -5


def test_twelve_lights_go_out_green_first(rig):
    rig.devices.lights.show([0x010203] + [0] * 10 + [0xFF0000], 256)
    assert rig.world.chain == b"\2\1\3" + bytes(30) + b"\0\xff\0"


def test_twelve_white_lights_keep_within_300_ma(rig):
    rig.devices.lights.show([0xFFFFFF] * 12, 256)
    assert 280 < 12 + sum(rig.world.chain) * 20 / 255 <= 300


def test_the_speaker_is_heard_and_its_amplifier_is_off_until_then(rig):
    rig.devices.buzzer.tone(0)
    assert rig.world.levels[PINS["SPEAKER_ENABLE"]] is False
    for hertz in (440, 0, 880, 0):
        rig.devices.buzzer.tone(hertz)
    assert [hertz for _, hertz in rig.world.tones] == [0, 440, 0, 880, 0]


def test_the_console_is_kept_off_the_screen(rig):
    rig.draw()
    rig.world.spend(1000)
    assert rig.shows_picture()
    rig.world.built_in_display.auto_refresh = True
    rig.world.spend(20)
    assert not rig.shows_picture()


def test_a_dark_screen_is_lit_again_for_the_console_when_the_program_ends(rig):
    rig.display.dim(0)
    rig.display.tend()
    assert not rig.world.oled.lit
    for function in rig.world.at_exit:
        function()
    assert rig.world.oled.lit and rig.world.oled.contrast == 255


def test_another_boxs_wiring_settings_change_nothing():
    rig = Rig("macropad", b"DGTJ_UPSIDE_DOWN=true\nDGTJ_DISPLAY=ssd1309\nDGTJ_PIXEL_ORDER=RGBW")
    rig.draw()
    assert rig.shows_picture() and rig.world.oled.flipped and len(rig.world.chain) == 36
