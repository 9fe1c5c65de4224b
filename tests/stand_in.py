"""A machine with no firmware, for testing the window and the terminal view by themselves.

`python stand_in.py window|terminal LOG [broken|typing]` runs one, and logs each change of a button.
"""

import importlib
import json
import sys
import time
from dataclasses import replace
from pathlib import Path

from dgtj.sim.view import BUTTONS, HEIGHT, KEYS, WIDTH, View

DARK = View(bytes(WIDTH * HEIGHT), 255, ((0, 0, 0),) * 32, BUTTONS, frozenset(), "classic")
ROLLED = replace(
    DARK,
    dice=("wild", "blue", "bulb", "railroad", "sky", "green", "green"),
    placed=("green", None, None, None, None, "green", "green"),
)
MACROPAD = replace(
    ROLLED, layout="keys", pixels=((0, 0, 0),) * 12, wired=tuple(k for k in KEYS if k != "place")
)
STRIPES = bytes((x * x + 3 * y) % 7 < 3 for y in range(HEIGHT) for x in range(WIDTH))


def lit(pixels, view=DARK):
    return replace(view, pixels=tuple(pixels.get(n, (0, 0, 0)) for n in range(len(view.pixels))))


def eventually(check):
    """Wait for another process to make `check()` true, and return what it gave."""
    deadline = time.monotonic() + 30
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result


def logged(log, count):
    """The changes in a log, once there are `count` of them."""
    eventually(lambda: log.exists() and log.read_text().count("\n") >= count)
    return [tuple(json.loads(line)) for line in log.read_text().splitlines()]


class StandIn:
    def __init__(self, log=None, broken=False, view=DARK):
        self.shown = replace(view, picture=STRIPES)
        self.now = 0.0
        self.changes = []
        self._down = frozenset()
        self._log = log
        self._broken = broken

    def run(self, ms):
        self.now += ms

    def press(self, name):
        if self._broken:
            raise RuntimeError("the firmware broke")
        self._change(name, self._down | {name})

    def release(self, name):
        self._change(name, self._down - {name})

    def turn(self, clicks):
        self._note("turn", clicks)

    def touch_die(self, die):
        self._note("touch", die)

    def type_text(self, text):
        self._note("type", text)
        if text == "\r":
            self.shown = replace(self.shown, takes_text=False)

    def die_at(self, x, y):
        return x // 19 if y >= 32 else None

    @property
    def takes_text(self):
        return self.shown.takes_text

    def done(self):
        """What was done, such as "+roll -roll turn:1", without the times."""
        return " ".join(
            "-+"[what] + name if isinstance(what, bool) else f"{name}:{what}"
            for name, what, _ in self.changes
        )

    def view(self):
        return replace(self.shown, down=self._down)

    def take_tones(self):
        return []

    def _change(self, name, down):
        self._down = down
        self._note(name, name in down)

    def _note(self, name, what):
        self.changes.append((name, what, self.now))
        if self._log:
            with self._log.open("a") as log:
                print(json.dumps(self.changes[-1]), file=log)


if __name__ == "__main__":
    front, log, *flaws = sys.argv[1:]
    machine = StandIn(Path(log), "broken" in flaws, replace(DARK, takes_text="typing" in flaws))
    importlib.import_module(f"dgtj.frontends.{front}").run(machine)
