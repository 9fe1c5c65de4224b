"""Each controller against the model of its chip."""

import pytest

from dgtj.sim.fakes.oled import CHIPS, NotModelled
from hardware_rig import Rig

WITH_RESET = b"DGTJ_DISPLAY=ssd1309\nDGTJ_PIN_RESET=GP6\n"
ON_I2C = [b"", b"DGTJ_DISPLAY=sh1106\n", b"DGTJ_DISPLAY=ssd1309\n", WITH_RESET]
SCREENS = [("pico", settings) for settings in ON_I2C] + [("macropad", b"")]


@pytest.mark.parametrize("board, settings", SCREENS)
def test_it_starts_blank_and_takes_any_run_of_columns(board, settings):
    rig = Rig(board, settings)
    assert rig.shows_picture() and rig.world.oled.flipped
    for start, end in ((0, 1024), (0, 1), (1023, 1024), (300, 700), (13, 20)):
        sent = rig.world.oled.bytes_received
        rig.draw(start, end)
        pages = (end - 1) // 128 - start // 128 + 1
        assert (
            rig.shows_picture()
            and rig.world.oled.bytes_received - sent <= end - start + 14 + pages * 6
        )


@pytest.mark.parametrize("board, settings", SCREENS)
def test_it_dims_goes_dark_and_wakes(board, settings):
    rig = Rig(board, settings)
    rig.draw()
    for contrast in (1, 0, 255):
        rig.display.dim(contrast)
        rig.display.tend()
        assert (rig.world.oled.contrast, rig.shows_picture()) == (contrast, contrast > 0)


@pytest.mark.parametrize("settings", ON_I2C)
def test_upside_down_turns_both_ways(settings):
    rig = Rig("pico", settings + b"DGTJ_UPSIDE_DOWN=true")
    rig.display.picture[0] = 1
    rig.display.show()
    assert rig.world.oled.memory == bytes(127) + b"\1" + bytes(896) and not rig.world.oled.flipped


@pytest.mark.parametrize("settings", ON_I2C)
def test_it_comes_back_after_being_unplugged(settings):
    rig = Rig("pico", settings)
    oled = rig.world.oled
    oled.fault = "unplugged"
    rig.draw()
    oled.reset()
    oled.fault, oled.awaits_reset = "", settings == WITH_RESET
    rig.world.spend(3000)
    rig.display.tend()
    assert rig.shows_picture() and "stopped answering" in rig.console[0]


@pytest.mark.parametrize("settings", ON_I2C)
@pytest.mark.parametrize("quiet_ms", [5001, 2**28 + 1000])
def test_it_comes_back_after_its_power_blinked(settings, quiet_ms):
    rig = Rig("pico", settings)
    rig.world.oled.reset()
    rig.world.spend(quiet_ms)
    rig.draw(0, 1)
    rig.display.tend()
    assert rig.shows_picture()


def test_an_ssd1309_that_is_never_reset_gets_advice_on_its_reset_wire():
    rig = Rig("pico", b"DGTJ_DISPLAY=ssd1309", opened=False)
    rig.world.oled.awaits_reset = True
    rig.open()
    assert "set to I2C" in rig.display.fault and "DGTJ_PIN_RESET" in rig.display.fault


@pytest.mark.parametrize("fitted", ["sh1106", "ssd1309"])
def test_the_models_refuse_another_chips_commands(fitted):
    rig = Rig(opened=False)
    rig.world.oled = CHIPS[fitted](0x3C)
    with pytest.raises(NotModelled):
        rig.open()


def test_the_driver_is_loaded_only_for_its_own_chip():
    assert "adafruit_ssd1306" not in Rig("pico", b"DGTJ_DISPLAY=sh1106").modules
