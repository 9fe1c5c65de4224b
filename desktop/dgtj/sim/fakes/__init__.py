"""Strict fakes of CircuitPython's built-in modules, as a Pico or a MacroPad has them.

They keep to the language that MicroPython shares with CPython, so that both run on the same ones.
"""

from __future__ import annotations

from .bus import I2C
from .digital import DigitalInOut, Direction, Pull
from .inputs import IncrementalEncoder, Serial
from .keys import Event, Keys
from .outputs import PWMOut, neopixel_write
from .pins import Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .world import World


class Module:
    def __init__(self, **members: Any) -> None:
        for name, member in members.items():
            setattr(self, name, member)


def built_ins(world: World) -> dict[str, Module]:
    """The modules for one power-on. They hold only what the firmware and its drivers use."""

    def wired(kind: Callable[..., Any]) -> Callable[..., Any]:
        return lambda *arguments, **keywords: kind(world, *arguments, **keywords)

    def register(function: Callable[..., object], *arguments: object) -> None:
        world.at_exit.append(lambda: function(*arguments))

    def reload() -> None:
        raise MemoryError("the program ran out of heap, and asked to be started again")

    def delay_us(delay: int) -> None:
        world.spend(delay / 1000)

    board = Module(board_id=world.wiring.board_id, **world.wiring.board_pins)
    if world.built_in_display:
        board.DISPLAY = world.built_in_display  # type: ignore[attr-defined]
    return {
        "atexit": Module(register=register),
        "board": board,
        "busio": Module(I2C=wired(I2C)),
        "digitalio": Module(DigitalInOut=wired(DigitalInOut), Direction=Direction, Pull=Pull),
        "keypad": Module(Keys=wired(Keys), Event=Event),
        "microcontroller": Module(Pin=Pin, nvm=world.flash, delay_us=delay_us),
        "neopixel_write": Module(neopixel_write=wired(neopixel_write)),
        "pwmio": Module(PWMOut=wired(PWMOut)),
        "random": Module(randrange=world.randrange),
        "rotaryio": Module(IncrementalEncoder=wired(IncrementalEncoder)),
        "supervisor": Module(ticks_ms=world.ticks_ms, reload=reload),
        "time": Module(sleep=world.sleep),
        "usb_cdc": Module(console=Serial(world)),
    }
