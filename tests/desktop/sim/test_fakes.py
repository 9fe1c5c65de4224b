"""The fakes do and refuse what the source of CircuitPython 9.2.8 and 10.2.1 does and refuses."""

import math
import sys

import pytest

from box import Box
from dgtj.sim.fakes import built_ins
from dgtj.sim.fakes.boards import Wiring
from dgtj.sim.fakes.oled import SH1106, SSD1306, NotModelled
from dgtj.sim.fakes.pins import PINS
from dgtj.sim.fakes.world import World
from dgtj.sim.machine import Machine
from dgtj.sim.profiles import profile_of, read_settings, wiring_of


@pytest.fixture
def world():
    world = World(Wiring(pins=profile_of("pico").pins), int, sys.exit)
    world.until = math.inf
    return world


BUS = "bus = busio.I2C(GP5, GP4); "
LOCKED = BUS + "bus.try_lock(); "
KEYS = "keys = keypad.Keys([GP10], value_when_pressed=False); "


@pytest.mark.parametrize(
    "code, error",
    [
        ("board.GP29", AttributeError),
        ("busio.I2C(GP4, GP5)", ValueError),
        ("busio.I2C(GP7, GP4)", ValueError),
        ("busio.I2C(None, GP4)", TypeError),
        ("busio.I2C(GP5, GP4, 400000)", TypeError),
        ("busio.I2C(GP5, GP4, frequency=1000001)", ValueError),
        ("busio.I2C(GP1, GP0)", RuntimeError),
        ("world.oled.fault = 'unplugged'; " + BUS, RuntimeError),
        (BUS + BUS, ValueError),
        (BUS + "bus.writeto(0x3C, b'')", RuntimeError),
        (BUS + "bus.deinit(); bus.try_lock()", ValueError),
        (LOCKED + "bus.writeto(0x3D, b'')", OSError),
        (LOCKED + "bus.writeto(0x3C, [0, 0xAF])", TypeError),
        ("keypad.Keys([GP10])", TypeError),
        ("keypad.Keys([GP26, A0], value_when_pressed=False)", ValueError),
        ("keypad.Keys([GP10], value_when_pressed=False, debounce_threshold=0)", ValueError),
        (KEYS + "digitalio.DigitalInOut(GP10)", ValueError),
        (KEYS + "keys.events.overflowed = False", AttributeError),
        ("keypad.Event().pressed = False", AttributeError),
        ("pwmio.PWMOut(GP15).frequency = 440", AttributeError),
        ("pwmio.PWMOut(GP15, variable_frequency=True).frequency = 0", ValueError),
        ("pwmio.PWMOut(GP15, variable_frequency=True).frequency = 440.5", TypeError),
        ("pwmio.PWMOut(GP15).duty_cycle = 65536", ValueError),
        ("neopixel_write.neopixel_write(GP16, b'')", TypeError),
        ("digitalio.DigitalInOut(GP6).value = True", AttributeError),
        ("rotaryio.IncrementalEncoder(GP1, GP3)", RuntimeError),
        ("board.DISPLAY", AttributeError),
        ("time.sleep(-1)", ValueError),
        ("random.shuffle", AttributeError),
    ],
)
def test_what_the_board_refuses_is_refused(world, code, error):
    with pytest.raises(error) as raised:
        exec(code, built_ins(world) | PINS | {"world": world})
    all_but_the_last = code.rstrip("; ").rpartition("; ")[0]
    world.power_on()
    exec(all_but_the_last, built_ins(world) | PINS | {"world": world})
    assert raised.type is error


@pytest.mark.parametrize(
    "code, error",
    [
        ("board.GP10", AttributeError),
        ("digitalio.DigitalInOut(board.OLED_DC)", ValueError),
        ("board.DISPLAY.bus.send(256, b'')", ValueError),
        ("board.DISPLAY.bus.send(0x81, 255)", TypeError),
        ("board.DISPLAY.bus.send(0xAF)", TypeError),
    ],
)
def test_what_the_macropad_refuses_is_refused(code, error):
    with pytest.raises(error):
        exec(code, built_ins(World(wiring_of(read_settings(b""), "macropad"), int, sys.exit)))


def test_the_macropads_speaker_is_silent_without_its_amplifier():
    world = World(wiring_of(read_settings(b""), "macropad"), int, sys.exit)
    exec("pwmio.PWMOut(board.SPEAKER, duty_cycle=0x8000)", built_ins(world))
    assert world.tones[-1][1] == 0
    exec("digitalio.DigitalInOut(board.SPEAKER_ENABLE).switch_to_output(True)", built_ins(world))
    assert world.tones[-1][1] == 500


def test_the_sh1106_hides_two_columns_at_each_side_and_does_not_wrap():
    oled = SH1106(0x3C)
    oled.memory[:] = bytes(1024)
    oled.receive(b"\x00\xa1\xb1\x00\x10")
    oled.receive(b"\x40" + bytes(range(140)))
    assert oled.memory == bytes(128) + bytes(range(2, 130)) + bytes(768)


@pytest.mark.parametrize("fault, errno, ms", [("silent", 19, 0), ("stuck", 116, 1000)])
def test_a_loose_wire_fails_at_once_or_after_a_second(world, fault, errno, ms):
    bus = built_ins(world)["busio"].I2C(PINS["GP5"], PINS["GP4"])
    assert bus.try_lock() and not bus.try_lock()
    world.oled.fault = fault
    with pytest.raises(OSError) as raised:
        bus.writeto(0x3C, b"\0\xaf")
    assert (raised.value.errno, world.now) == (errno, ms)


def edges(world, *contacts, held=False, **options):
    """Each contact is how long the pin is closed, open, closed and so on."""
    world.grounded = [PINS["GP10"]] * held
    keys = built_ins(world)["keypad"].Keys([PINS["GP10"]], value_when_pressed=False, **options)
    world.spend(100)
    for number, ms in enumerate(contacts):
        world.grounded = [] if number % 2 else [PINS["GP10"]]
        world.spend(ms)
    return [keys.events.get().pressed for _ in range(len(keys.events))], keys.events


def test_a_key_that_is_down_at_the_start_gives_only_its_release(world):
    assert edges(world, 100, 100, held=True)[0] == [False]


def test_the_threshold_hides_a_blip(world):
    assert edges(world, 2, 50, 6, 50, interval=0.002, debounce_threshold=2)[0] == [True, False]


def test_a_full_queue_drops_the_new_event_until_it_is_cleared(world):
    pressed, events = edges(world, 50, 50, 50, 50, max_events=3)
    assert pressed == [True, False, True] and events.overflowed
    events.clear()
    assert not events.overflowed and events.get() is None


@pytest.mark.parametrize(
    "name", ["typing", "itertools", "dataclasses", "adafruit_blinka", "dgtj", "usb_hid"]
)
def test_the_desktops_modules_cannot_be_imported(name):
    (error,) = Machine(drive={"code.py": f"import {name}".encode()}).errors
    assert isinstance(error, ImportError)


def test_the_drive_is_read_only():
    (error,) = Machine(drive={"code.py": b"open('code.py', 'wb')"}).errors
    assert error.errno == 30


def test_the_oled_fills_its_window_and_wraps_within_it():
    oled = SSD1306(0x3C)
    oled.memory[:] = bytes(1024)
    oled.receive(b"\x00\xa1\x20\x00\x21\x02\x03\x22\x06\x07")
    oled.receive(b"\x40\x01\x02\x03\x04\x05")
    assert {at: byte for at, byte in enumerate(oled.memory) if byte} == {
        770: 5,
        771: 2,
        898: 3,
        899: 4,
    }


def test_the_oled_starts_dark_in_page_mode_and_needs_its_charge_pump():
    oled = SSD1306(0x3C)
    oled.receive(b"\x80\xa1\x80\xaf\x40" + bytes(range(130)))
    assert oled.memory[:3] == b"\x80\x81\x02" and not oled.lit
    oled.receive(b"\x80\x8d")
    oled.receive(b"\x80\x14")  # an argument may come in a write of its own
    assert oled.lit
    with pytest.raises(NotModelled):
        oled.receive(b"\x00\x2f")


def as_dots(picture):
    return bytes(picture[y // 8 * 128 + x] >> y % 8 & 1 for y in range(64) for x in range(128))


def test_the_decoded_picture_is_the_one_that_was_drawn_either_way_up():
    upright, turned = Box(), Box(upside_down="true")
    drawn = as_dots(upright.app.devices.display.picture)
    assert any(drawn) and upright.picture() == turned.picture() == drawn
    turned.settings.upside_down = False  # the same module, mounted the usual way
    assert turned.picture() == drawn[::-1]
