"""The firmware's board profiles and settings, for the desktop to know how a box is wired."""

import math
from collections.abc import Mapping
from functools import cache
from typing import Any

from dgtj.deploy import bundle
from dgtj.deploy.board import from_text
from dgtj.hardware.boards.profiles import PROFILES, USUAL, Profile, name_of
from dgtj.lib.scorekeeper.settings.defaults import Settings
from dgtj.sim.fakes.boards import Wiring
from dgtj.sim.fakes.world import World
from dgtj.sim.interpreter import Interpreter

OTHER = "other"  # stands in for a board with no profile
BOARDS = (*PROFILES, OTHER)
deployed_files = cache(bundle.files)


def profile_of(board: str) -> Profile:
    return PROFILES[USUAL if board == OTHER else board]


def wiring_of(settings: Settings, board: str) -> Wiring:
    if board == OTHER:
        return Wiring(OTHER, settings.pins, settings.display, settings.i2c_address)
    profile = PROFILES[board]
    pins, chip = (profile.pins, "sh1106") if profile.is_fixed else (settings.pins, settings.display)
    own_pins = list(profile.pins.values())
    return Wiring(profile.ids[0], pins, chip, settings.i2c_address, profile.is_fixed, own_pins)


@cache
def _interpreter(board: str) -> Interpreter:
    world = World(wiring_of(Settings({}), board), draw=int, pause=int)
    world.until = math.inf
    return Interpreter(deployed_files(), world, print, print, id)


def firmware_module(name: str, board: str = USUAL) -> Any:
    """As that board imports it, with nothing connected. Only there is `rules` a top-level name."""
    return _interpreter(board).load(name, members=["__name__"])


def read_settings(data: bytes, board: str = USUAL) -> Settings:
    this_board = firmware_module("hardware.boards", board).this_board()
    reader = firmware_module("scorekeeper.settings.reader", board)
    settings: Settings = reader.read_settings(this_board, data)
    return settings


def board_of(drive: Mapping[str, bytes], settings: bytes) -> str:
    """Which of BOARDS is nearest to the one that wrote the drive's boot_out.txt."""
    return name_of(_board_id(drive)) or (OTHER if _foreign_pins(settings) else USUAL)


def note_on_pins(drive: Mapping[str, bytes], settings: bytes, board: str) -> str:
    """What to tell a maker whose own board's pins are not the simulated one's, or else nothing."""
    if board == OTHER:
        return (
            "Simulator: this stand-in board has every usual pin name (D5, IO4, A0, SDA) and takes "
            "any two for I2C. Your own board has fewer."
        )
    if board == USUAL and (foreign := _foreign_pins(settings)):
        return (
            f"Simulator: this board is a Pico, which has no pin {', '.join(foreign)}. "
            "For a board that has, add --board other."
        )
    if board == USUAL and not name_of(board_id := _board_id(drive)):
        return (
            f"Simulator: a Pico stands in for {board_id}. "
            "If that board has no pins named like GP10, add --board other."
        )
    return ""


def _board_id(drive: Mapping[str, bytes]) -> str:
    text = drive.get("boot_out.txt", b"").decode(errors="replace").replace("\0", "")
    found = from_text(text)
    return (found.board_id.lower() if found else "") or PROFILES[USUAL].ids[0]


def _foreign_pins(settings: bytes) -> list[str]:
    if not read_settings(settings).problems:
        return []
    usual, other = (firmware_module("board", board) for board in (USUAL, OTHER))
    names = read_settings(settings, OTHER).pins.values()
    return [name for name in names if hasattr(other, name) and not hasattr(usual, name)]
