import pytest

from box import BLUES, GREENS, JAIL, Box
from dgtj.lib.scorekeeper.render.sounds import TUNES

MINUTE = 60_000


def notes(tune):
    return [hertz for hertz in tune[::2] if hertz]


def heard(box):
    box.run(1500)
    tones = box.take_tones()
    assert not tones or tones[-1].hertz == 0, "a note was left sounding"
    return [tone.hertz for tone in tones if tone.hertz]


def test_each_event_has_its_own_sound():
    box = Box(target=3000)
    rattle = notes(TUNES["rattle"])
    box.roll(GREENS + " go")
    assert heard(box) == rattle
    box.touch_die(0)
    assert heard(box) == notes(TUNES["click"])
    box.roll("- purple sky railroad pink yellow red to")
    assert heard(box) == rattle + notes(TUNES["warning"])
    box.roll(JAIL)
    assert heard(box) == rattle + notes(TUNES["jailed"])
    box.roll(BLUES)
    assert heard(box) == rattle + notes(TUNES["match"])
    box.stop()
    assert heard(box) == notes(TUNES["banked"]) + notes(TUNES["win"])


def test_a_tune_does_not_hold_up_a_press():
    box = Box(rules="simple", target=100)
    box.roll(BLUES)
    box.stop()
    assert box.world.tones[-1][1] in TUNES["win"]
    box.press("stop")
    box.run(20)
    assert box.shown.kind == "list"


def test_mute_is_in_the_menu_and_remembered():
    box = Box()
    box.open_menu()
    box.choose("Sound")
    box.power_cut()
    box.roll(BLUES)
    assert heard(box) == []


def test_a_box_with_no_buzzer_has_no_sound_entry():
    box = Box(pin_buzzer="none")
    box.roll(BLUES)
    box.stop()
    box.open_menu()
    assert heard(box) == [] and not box.says("Sound")


@pytest.mark.parametrize("mode", ["table", "quick", "scan"])
@pytest.mark.parametrize("minutes", [6, 11])
def test_left_alone_it_dims_then_goes_dark_and_the_waking_press_does_nothing_else(mode, minutes):
    box = Box(mode=mode, step_ms=100)
    box.roll(BLUES + " go")
    box.run(4 * MINUTE)
    bright = box.pixels()[29]
    assert box.view().contrast == 255
    box.run((minutes - 4) * MINUTE)
    if minutes < 10:
        assert 0 < box.pixels()[29][0] < bright[0] / 2 and box.view().contrast < 10
        assert any(box.picture())
    else:
        assert box.lit() == [] and not any(box.picture())
    box.hold()
    assert box.view().contrast == 255 and box.pixels()[29] == bright and box.says("3500")
    assert box.dice.drawn == 10 and box.dump()["totals"] == [0, 0]


def test_rest_can_be_switched_off():
    box = Box(rest_minutes=0, step_ms=1000)
    box.run(700 * MINUTE)
    assert box.view().contrast == 255


@pytest.mark.parametrize("mode", ["table", "quick", "pad"])
def test_an_idle_device_puts_nothing_on_the_bus(mode):
    box = Box(mode=mode, step_ms=20)
    box.roll(BLUES)
    box.run(200)
    before = box.world.oled.bytes_received
    box.run(MINUTE)
    assert box.world.oled.bytes_received == before


def test_every_note_is_one_that_the_listed_buzzer_plays_well():
    assert all(2000 <= hertz <= 4200 for tune in TUNES.values() for hertz in notes(tune))
