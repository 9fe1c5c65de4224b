"""Replays a simulated game under MicroPython, whose language and heap are close to the board's."""

import binascii
import json
import shutil
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from dgtj.deploy.bundle import installed_source
from dgtj.deploy.compiler import CIRCUITPYTHON_MARK
from dgtj.errors import Refusal
from dgtj.sim.machine import Machine
from dgtj.sim.robot import Robot

HERE = Path(__file__).parent
# Words here are twice the board's, and the fakes live in the same heap. The cap stops a leak or a
# much hungrier firmware; it does not prove that the firmware fits the Pico's 166 KB.
HEAP_KB = 576
BUILT_IN = ("adafruit_pixelbuf", "adafruit_bus_device.i2c_device", "adafruit_bus_device.spi_device")
OFFER = "green railroad sky blue pink green red"
WARM_UP_GAMES = 12  # until each seat has gone first, and the list of past games is full


class PatientRobot(Robot):
    """Presses well clear of any change on the screen, since a replay may run a step behind."""

    def tap(self, button: str = "roll") -> None:
        self.run(150)
        super().tap(button)


class Tape:
    """Records a machine's input and dice from its first idle moment on."""

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.lines: list[str] = []
        self.dice = bytearray()
        self.note("step", machine.world.step_ms)
        machine.on_input = self.note
        machine.world.draw = self._draw

    def note(self, word: str, argument: object = "-") -> None:
        self.lines.append(f"{self.machine.now!r} {word} {argument}\n")

    def _draw(self) -> int:
        self.dice.append(self.machine.dice.draw())
        return self.dice[-1]


@dataclass
class Replay:
    console: list[str] = field(default_factory=list)
    told: dict[str, list[Any]] = field(default_factory=dict)  # garbage, heap, totals and shown


def shown(machine: Machine) -> int:
    """A checksum of the picture and the lights, as a replay tells it at its end."""
    return binascii.crc32(machine.world.chain, binascii.crc32(machine.world.oled.memory))


def replay(tape: Tape, heap_kb: int = HEAP_KB) -> Replay:
    """Raises RuntimeError, with the traceback, if the firmware raises anything."""
    micropython = shutil.which("micropython")
    if not micropython:
        raise Refusal("micropython is not on the PATH; conda-forge and most systems package it")
    machine = tape.machine
    files = {f"drive/{path}": for_micropython(path, data) for path, data in machine.drive.items()}
    for module in BUILT_IN:
        files[f"built_in/{module.replace('.', '/')}.py"] = installed_source(module)
    for fake in (HERE / "fakes").glob("*.py"):
        files[f"built_in/fakes/{fake.name}"] = fake.read_bytes()
    files["tape"] = f"{''.join(tape.lines)}{machine.now!r} end -\n".encode()
    files["dice"] = bytes(tape.dice)
    command = [micropython, "-X", f"heapsize={heap_kb}K", str(HERE / "micro_board.py")]
    wiring = machine.world.wiring
    address = machine.world.oled.address
    files["wiring"] = json.dumps(
        [wiring.board_id, wiring.pins, wiring.chip, address, wiring.has_own_screen, wiring.own_pins]
    ).encode()
    with TemporaryDirectory() as folder:
        for name, data in files.items():
            path = Path(folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
        done = subprocess.run(
            command, cwd=Path(folder, "drive"), capture_output=True, encoding="utf-8"
        )
    if done.returncode:
        raise RuntimeError(f"under MicroPython:\n{(done.stdout + done.stderr)[-2000:]}")
    result = Replay()
    for line in done.stdout.splitlines():
        if line.startswith("@["):
            what, value = json.loads(line[1:])
            result.told.setdefault(what, []).append(value)
        else:
            result.console.append(line)
    return result


def for_micropython(path: str, data: bytes) -> bytes:
    """Its compiled files differ from the board's in the first byte alone."""
    return b"M" + data.removeprefix(CIRCUITPYTHON_MARK) if path.endswith(".mpy") else data


def idle_garbage(drive: Mapping[str, bytes] | None = None) -> dict[str, tuple[int, int]]:
    """(steps, bytes that they allocated) in three idle seconds of each kind."""
    robot = PatientRobot(drive=drive)
    tape = Tape(robot)

    def watch() -> None:
        robot.run(500)
        tape.note("watch")
        robot.run(3000)
        tape.note("garbage")

    robot.roll(OFFER)
    robot.tap("place")
    watch()
    robot.stop()
    watch()
    breathing, between = replay(tape).told["garbage"]
    return {"between turns": tuple(between), "an offer breathing": tuple(breathing)}


def heap_after_games(games: int = 100, drive: Mapping[str, bytes] | None = None) -> list[int]:
    """Bytes in use at the end of each of so many six-player rematches, after a warm-up.

    At the start it would depend on who goes first, since a bot and a person load different screens.
    """
    robot = PatientRobot(drive=drive, players="Ann,Bo,Cy,Di,Ed,bot:easy", target=1000)
    robot.world.step_ms = 50
    tape = Tape(robot)
    for _ in range(WARM_UP_GAMES + games):
        robot.play_game()
        robot.run(6000)
        tape.note("heap")
        robot.canvas.forget()  # as the replay will; reading glyphs again takes time
        robot.tap()
    result = replay(tape)
    if result.console[1:] != robot.console[1:]:  # the first line has the free heap
        raise RuntimeError("the games went differently under MicroPython")
    return result.told["heap"][WARM_UP_GAMES:]
