"""`dgtj sim`: the device in a window, in the terminal, or under a script."""

import argparse
import sys
from collections.abc import Callable, Mapping
from contextlib import closing, nullcontext
from functools import partial
from pathlib import Path

from platformdirs import user_data_path

from dgtj import FIRMWARE
from dgtj.frontends import script
from dgtj.lib.scorekeeper.settings.reader import MOST_BYTES
from dgtj.old_settings import to_utf8
from dgtj.rules import RULE_SETS
from dgtj.settings_flags import with_flags
from dgtj.sim.files import read_drive, read_file
from dgtj.sim.machine import Machine
from dgtj.sim.profiles import BOARDS, board_of, read_settings
from dgtj.sim.state import kept_in

FLAGS = ("players", "target", "rules", "mode", "controls")
# Scripts count presses, and these keep the counts as they were released.
SCRIPT_DEFAULTS = {"controls": "original", "quick_undo": "true"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--players", metavar="N|NAMES", help="1 to 6, or names such as Ann,Bo,bot:hard (default 2)")
    add("--target", metavar="N", help="100 to 900,000 (default 15,000)")
    add("--rules", metavar="|".join(RULE_SETS), help="the rule set (default classic)")
    add("--mode", metavar="table|quick|scan|pad", help="how it is played (default table)")
    add("--controls", metavar="direct|original", help="default direct, or original for a script")
    add("--board", type=str.lower, choices=BOARDS, help="default pico, or the board of --drive")
    add("--seed", type=int, metavar="N", help="the same seed gives the same rolls")
    add("--settings", type=Path, metavar="FILE", help="a settings.toml to use")
    add("--state", type=Path, metavar="DIR", help="the folder that holds the board's storage")
    add("--drive", type=Path, metavar="DIR", help="run a deployed folder")
    add("--terminal", action="store_true", help="play in the terminal, even with a display")
    add("--script", metavar="FILE|-", help="run a script with no window, on a virtual clock")


def run(args: argparse.Namespace) -> int:
    drive = read_drive(args.drive) if args.drive else None
    settings = _settings(args, drive)
    board = args.board or board_of(drive or {}, settings)
    held: list[str] = []  # the console, while the terminal view has the screen
    console: Callable[[str], None] = _console
    play: Callable[[Machine], None]
    if args.script is not None:
        play = partial(script.play, steps=script.read(args.script))
    elif args.terminal or not _has_display():
        from dgtj.frontends import terminal

        play, console = terminal.run, held.append
    else:
        from dgtj.frontends import window

        play = window.run

    folder = args.state or (user_data_path("dgtj") if args.script is None else None)
    with kept_in(folder) if folder else nullcontext() as state:
        prepare = state.attach if state else None
        machine = Machine(settings, args.seed, drive, console, prepare, board)
        with closing(machine):
            play(machine)
    for line in held:
        _console(line)
    return 1 if machine.errors else 0


def _settings(args: argparse.Namespace, drive: Mapping[str, bytes] | None) -> bytes:
    if drive is None or args.settings:
        settings = read_file(args.settings or FIRMWARE / "settings.toml", MOST_BYTES)
    else:
        settings = drive.get("settings.toml", b"")
    converted, notes = to_utf8(settings)
    if converted != settings:
        notes.insert(0, "settings.toml is not UTF-8, which a board needs. dgtj deploy converts it.")
    for note in notes:
        _console(note)
    flags = {name: getattr(args, name) for name in FLAGS}
    if args.script is not None:
        in_file = read_settings(converted)
        for name, value in SCRIPT_DEFAULTS.items():
            if flags.get(name) is None and name not in in_file.given | in_file.refused:
                flags[name] = value
    return with_flags(converted, flags)


def _has_display() -> bool:
    from dgtj.frontends import window  # pygame is slow to import

    return window.available()


def _console(line: str) -> None:
    print(line, file=sys.stderr)
