"""Runs on MicroPython, in a drive's folder: code.py on the fakes, with its presses from a tape.

`dgtj.sim.micro` lays out the folder and reads the lines that begin with "@".
"""

import binascii
import builtins
import gc
import json
import sys


class Future:
    annotations = None


sys.modules["__future__"] = Future  # type: ignore[assignment]
sys.path[:] = ["", "lib", "../built_in"]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from dgtj.sim.fakes import Module, built_ins
    from dgtj.sim.fakes.boards import Wiring
    from dgtj.sim.fakes.world import READ_MS, World
else:
    from fakes import Module, built_ins
    from fakes.boards import Wiring
    from fakes.world import READ_MS, World

allocated: "Callable[[], int]" = gc.mem_alloc  # type: ignore[attr-defined]
host_open = builtins.open
COLLECT_AFTER_BYTES = 100_000


class DriveFile:
    def __init__(self, path: str, mode: str) -> None:
        self._file = host_open(path, mode)
        self.seek, self.close = self._file.seek, self._file.close

    def read(self, size: int = -1) -> "Any":
        world.now += READ_MS
        return self._file.read(size)

    def readinto(self, buffer: bytearray) -> "Any":
        world.now += READ_MS
        return self._file.readinto(buffer)  # type: ignore[attr-defined]

    def __enter__(self) -> "DriveFile":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


class Meter:
    """Counts what the firmware allocates, less what stands in for the board's C code."""

    def __init__(self) -> None:
        self.on = False
        self.steps = self.bytes = self._mark = 0

    def leave(self) -> None:
        if self.on:
            self.bytes += allocated() - self._mark

    def enter(self) -> None:
        if self.on:
            self._mark = allocated()

    def sleep(self, seconds: float) -> None:
        self.leave()
        self.steps += 1
        if self.on:
            gc.collect()  # now, so that no collection hides a step's garbage
        world.sleep(seconds)
        self.enter()

    def ticks_ms(self) -> int:
        self.leave()
        ticks = world.ticks_ms()
        self.enter()
        return ticks

    def spare(self, pixel_buffer: "Any") -> None:
        set_item, show = pixel_buffer.__setitem__, pixel_buffer.show

        def spared_set_item(chain: object, pixel: int, colour: int) -> None:
            self.leave()
            set_item(chain, pixel, colour)
            self.enter()

        def spared_show(chain: object) -> None:
            self.leave()
            show(chain)
            self.enter()

        pixel_buffer.__setitem__, pixel_buffer.show = spared_set_item, spared_show


class Player:
    """A line of the tape is a time, a word and its argument."""

    def __init__(self) -> None:
        self._tape = host_open("../tape")
        self._line = ["0", "start", ""]
        self.app: Any = None

    def play_line(self) -> None:
        _, word, argument = self._line
        world.tones.clear()  # nobody listens, and they take the firmware's heap
        if word == "down":
            world.press(argument)
        elif word == "up":
            world.release(argument)
        elif word == "turn":
            world.clicks += int(argument)
        elif word == "type":
            world.typed += binascii.unhexlify(argument)
        elif word == "step":
            world.step_ms = float(argument)
        elif word == "watch":
            meter.on, meter.steps, meter.bytes = True, 0, 0
        elif word == "garbage":
            meter.on = False
            tell("garbage", [meter.steps, meter.bytes])
        elif word == "heap":
            self.app.renderer.canvas.forget()  # its ups and downs would hide a leak
            gc.collect()
            tell("heap", allocated())
        elif word == "end":
            tell("totals", self.app.state.game.totals)
            tell("shown", binascii.crc32(world.chain, binascii.crc32(world.oled.memory)))
            sys.exit()
        self._line = self._tape.readline().split()
        world.until = float(self._line[0])

    def note_app(self, app_class: "Any") -> None:
        build = app_class.__init__

        def noting(app: object, *arguments: object) -> None:
            self.app = app
            build(app, *arguments)

        app_class.__init__ = noting


def tell(what: str, value: object) -> None:
    print("@" + json.dumps([what, value]))


def fail(error: Exception) -> None:
    sys.print_exception(error)  # type: ignore[attr-defined]
    sys.exit(1)


if __name__ == "__main__":
    # Else what stays is strewn over this large heap, and leaves no gap for a large table.
    gc.threshold(COLLECT_AFTER_BYTES)  # type: ignore[attr-defined]
    dice, meter, player = host_open("../dice", "rb"), Meter(), Player()
    with host_open("../wiring") as file:
        wiring = Wiring(*json.load(file))
    world = World(wiring, lambda: dice.read(1)[0], player.play_line)
    modules: "Any" = sys.modules
    modules.update(built_ins(world))
    modules["time"] = Module(sleep=meter.sleep)
    modules["supervisor"].ticks_ms = meter.ticks_ms
    modules["traceback"] = Module(print_exception=fail)
    builtins.open = DriveFile  # type: ignore[assignment]
    meter.spare(__import__("adafruit_pixelbuf").PixelBuf)
    player.note_app(__import__("scorekeeper.app").app.App)
    with host_open("code.py") as source:
        exec(source.read(), {"__name__": "__main__"})
