"""The firmware's board profiles and settings, for the desktop to know how a box is wired."""

import math
from collections.abc import Mapping
from functools import cache
from typing import Any

from dgtj.deploy import bundle
from dgtj.deploy.board import PICOS, from_text
from dgtj.lib.scorekeeper.settings.defaults import Settings
from dgtj.sim.fakes.boards import MACROPAD, MODELS, OTHER, PICO, Wiring
from dgtj.sim.fakes.world import World
from dgtj.sim.interpreter import Interpreter

BOARDS = tuple(MODELS)
deployed_files = cache(bundle.files)


@cache
def _interpreter(board: str) -> Interpreter:
    world = World(Wiring(board), draw=int, pause=int)
    world.until = math.inf
    return Interpreter(deployed_files(), world, print, print, id)


def firmware_module(name: str, board: str = "pico") -> Any:
    """As that board imports it, with nothing connected. Only there is `rules` a top-level name."""
    return _interpreter(board).load(name, members=["__name__"])


def profile_of(board: str) -> Any:
    return firmware_module("hardware.boards", board).this_board()


def read_settings(data: bytes, board: str = "pico") -> Settings:
    reader = firmware_module("scorekeeper.settings.reader", board)
    settings: Settings = reader.read_settings(profile_of(board), data)
    return settings


def wiring_of(settings: Settings, board: str) -> Wiring:
    return Wiring(board, settings.pins, settings.display, settings.i2c_address)


def board_of(drive: Mapping[str, bytes], settings: bytes) -> str:
    """Which of BOARDS is nearest to the one that wrote the drive's boot_out.txt."""
    board_id = _board_id(drive)
    if board_id == MACROPAD.board_id:
        return "macropad"
    return "other" if _is_unknown(board_id) and _foreign_pins(settings) else "pico"


def note_on_pins(drive: Mapping[str, bytes], settings: bytes, board: str) -> str:
    """What to tell a maker whose own board's pins are not the simulated one's, or else nothing."""
    if board == "other":
        return (
            "Simulator: this stand-in board has every usual pin name (D5, IO4, A0, SDA) and takes "
            "any two for I2C. Your own board has fewer."
        )
    if board == "pico" and (foreign := _foreign_pins(settings)):
        return (
            f"Simulator: this board is a Pico, which has no pin {', '.join(foreign)}. "
            "For a board that has, add --board other."
        )
    if board == "pico" and _is_unknown(board_id := _board_id(drive)):
        return (
            f"Simulator: a Pico stands in for {board_id}. "
            "If that board has no pins named like GP10, add --board other."
        )
    return ""


def _board_id(drive: Mapping[str, bytes]) -> str:
    text = drive.get("boot_out.txt", b"").decode(errors="replace").replace("\0", "")
    found = from_text(text)
    return (found.board_id.lower() if found else "") or PICO.board_id


def _is_unknown(board_id: str) -> bool:
    return board_id not in (MACROPAD.board_id, *PICOS)


def _foreign_pins(settings: bytes) -> list[str]:
    if not read_settings(settings).problems:
        return []
    names = read_settings(settings, "other").pins.values()
    return [name for name in names if name in OTHER.pins and name not in PICO.pins]
