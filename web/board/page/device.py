"""The Pico build inside the page: the firmware on the simulator's fakes, on MicroPython.

Each public method is called from web/script/firmware.js. Objects cross as JSON.
"""

from __future__ import annotations

import gc
import json
import sys

from scorekeeper.screens.navigation import GAME

from dgtj.sim.fakes import Module, built_ins
from dgtj.sim.fakes.boards import Wiring
from dgtj.sim.fakes.world import World
from scorekeeper.input.gestures import BOUNCE_MS, HOLD_MS

from . import frames, setups

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

SCAN_MS = 6  # by now the keys' scanner has seen an edge
NOTE_MS = 8  # how finely a tune is timed
LOOK_MS = 0.25  # a look at the clock takes this long, so that thinking is done in slices
GARBAGE_BYTES = 256 * 1024  # left alone, the runtime collects after nearly every picture
STEPS_AT_ONCE = 3  # enough to take a press and draw its result; thinking waits for the next call


class Device:
    def __init__(self, draw: Callable[[], int], flash: str, pins: str) -> None:
        """`draw` gives the side of a die, and `flash` is the board's storage in hex, or ""."""
        self._world = world = World(Wiring(pins=json.loads(pins)), draw, int)
        world.until = float("inf")
        assert world.flash
        self._flash = world.flash
        if flash:
            self._flash.data[:] = bytes.fromhex(flash)
        self._flash.on_written = self._note_written
        self._written = self._busy = self._has_tables = False
        self._waiting = self._wait_for_tables

        gc.threshold(GARBAGE_BYTES)  # type: ignore[attr-defined]
        modules: Any = sys.modules
        modules.update(built_ins(world))
        modules["supervisor"] = Module(ticks_ms=self._look_at_clock)
        modules["traceback"] = Module(
            print_exception=sys.print_exception,  # type: ignore[attr-defined]
            format_exception=lambda error: [repr(error)],
        )

        from hardware.boards import this_board
        from scorekeeper.supervisor import Supervisor

        self._supervisor = Supervisor(this_board())
        self._frames = frames.Frames(world, self._supervisor)
        self._step()
        self._due = world.now

    def advance(self, ms: float) -> None:
        """Let so much time pass. Time that the board has spent on its bus counts towards it."""
        world = self._world
        self._due += ms
        while world.now + NOTE_MS < self._due and self._frames.sounding:
            self._wait(NOTE_MS)
        self._wait(max(0, self._due - world.now))

    def press(self, key: str) -> None:
        self._world.press(key)
        self._skip(SCAN_MS)

    def release(self, key: str) -> None:
        """A tap on glass may take no time at all, which the firmware would take for a bounce."""
        self._world.release(key)
        self._skip(SCAN_MS + BOUNCE_MS)

    def hold(self, key: str) -> None:
        """A whole hold at once, for those who cannot keep a button down."""
        self._world.press(key)
        self._skip(SCAN_MS + HOLD_MS)
        self.release(key)

    def cancel(self, key: str) -> None:
        """Let go of a key, without its tap."""
        app = self._supervisor.app
        if app:
            app.controls.discard_pending()
            app.follow(None)
        self.release(key)

    def type(self, text: str) -> None:
        self._world.typed += text.encode()
        self._skip(0)

    def toggle_sound(self) -> None:
        app = self._supervisor.app
        if app:
            app.state.preferences.sound = not app.state.preferences.sound
            app.state.save_preferences()
            app.sounds.stop()
            app.follow(None)
            self._skip(0)

    def use_tables(self) -> None:
        """The odds tables are on the drive now."""
        self._has_tables = True
        if self._supervisor.app:
            self._supervisor.app.follow(None)
        self._skip(0)

    def table(self) -> str:
        """What a form for a new game starts from; null while the firmware has crashed."""
        app = self._supervisor.app
        return json.dumps(setups.describe(app.state) if app else None)

    def read(self, fields: str) -> str:
        return json.dumps(setups.read(json.loads(fields)))

    def new_game(self, values: str) -> None:
        app = self._supervisor.app
        if app:
            app.state.new_game(setups.setup_of(json.loads(values)), asked=True)
            app.follow(GAME)
            self._skip(0)

    def changes(self) -> str:
        """What has changed since the last call, or "" if nothing has and no work is waiting."""
        changes = self._frames.changes()
        if changes.get("game"):
            changes["game"]["hasTables"] = self._has_tables
        if self._written:
            self._written = False
            changes["flash"] = self._flash.data.hex()
        if self._busy:
            changes["busy"] = True
        return json.dumps(changes) if changes else ""

    def _look_at_clock(self) -> int:
        self._world.now += LOOK_MS
        return self._world.ticks_ms()

    def _note_written(self) -> None:
        self._written = True

    def _skip(self, ms: float) -> None:
        """Run on by so much, ahead of the page's clock."""
        self._wait(ms)
        self._due = self._world.now

    def _wait(self, ms: float) -> None:
        self._world.spend(ms)
        self._step()

    def _wait_for_tables(self) -> Iterator[None]:
        """A job that goes ahead of the advisor's own. To the firmware, thinking is just slow."""
        while not self._has_tables:
            yield

    def _step(self) -> None:
        for _ in range(STEPS_AT_ONCE):
            app = self._supervisor.app
            if app and not self._has_tables and self._waiting not in app.advisor.jobs:
                app.advisor.jobs.insert(0, self._waiting)
            self._busy = self._supervisor.step() == 0
            if not self._busy:
                return
