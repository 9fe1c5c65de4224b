import sys
from types import SimpleNamespace
from unittest.mock import create_autospec

import pytest

from dgtj.sim.fakes import bus, digital, keys, outputs
from dgtj.sim.fakes.boards import Wiring
from dgtj.sim.fakes.world import World
from dgtj.sim.interpreter import Interpreter
from dgtj.sim.profiles import deployed_files, read_settings


def mock_of(kind, **attributes):
    """A class with `kind`'s signatures, whose instance also has what `__init__` would give it."""
    mock = create_autospec(kind)
    mock.return_value.configure_mock(**attributes)
    if hasattr(kind, "__enter__"):
        mock.return_value.__enter__.return_value = mock.return_value
        mock.return_value.__exit__.return_value = False
    return mock


@pytest.fixture
def board():
    """Loads a module of hardware/ over mocks of the real drivers and of the fakes."""
    world = World(Wiring(), lambda: 0, sys.exit)
    console, errors = [], []
    interpreter = Interpreter(deployed_files(), world, console.append, errors.append, id)

    def load(name):
        return interpreter.load(name, members=["__name__"])

    def built_in(module, kind, **attributes):
        mock = mock_of(kind, **attributes)  # a fake takes the world first
        setattr(load(module), kind.__name__, lambda *given, **named: mock(world, *given, **named))
        return mock

    def driver(module, name, **attributes):
        mock = mock_of(getattr(load(module), name), **attributes)
        setattr(load(module), name, mock)
        return mock

    load("hardware.i2c_start").load_driver()  # which gives it a base class
    device = mock_of(load("adafruit_bus_device.i2c_device").I2CDevice).return_value
    events = create_autospec(keys.EventQueue, instance=True, overflowed=False)
    events.get_into.return_value = False
    oled = driver("adafruit_ssd1306", "SSD1306_I2C", i2c_device=device)
    return SimpleNamespace(
        load=load,
        profile=load("hardware.boards").this_board(),
        settings=read_settings(b""),
        world=world,
        console=console,
        errors=errors,
        device=device,
        events=events,
        I2C=built_in("busio", bus.I2C),
        Keys=built_in("keypad", keys.Keys, events=events),
        PWMOut=built_in("pwmio", outputs.PWMOut),
        DigitalInOut=built_in("digitalio", digital.DigitalInOut, value=True),
        NeoPixel=driver("neopixel", "NeoPixel"),
        SSD1306=oled,
        I2CDevice=driver("hardware.i2c_start", "I2CDevice"),
    )
