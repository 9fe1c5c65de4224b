"""The firmware's rows of `dgtj bench`: (what, ours, baseline), all measured on this computer."""

import shutil
import tempfile
import timeit
from collections.abc import Callable
from pathlib import Path
from statistics import median

import adafruit_framebuf

from dgtj.lib.scorekeeper.render.canvas import SMALL
from dgtj.sim import micro
from dgtj.sim.robot import Robot

Row = tuple[str, str, str]
ROLL = "green railroad sky blue pink green red go"


def rows() -> list[Row]:
    return _drawing() + _bus() + _heap()


def _at_play() -> Robot:
    box = Robot(players="Ann,Bo")
    box.roll(ROLL)
    box.tap("place")
    return box


def _seconds(work: Callable[[], object]) -> float:
    return min(timeit.repeat(work, number=20, repeat=15)) / 20


def _drawing() -> list[Row]:
    box = _at_play()
    app, strings = box.app, box.text()

    def draw() -> None:
        app.renderer.show(app.view, app.controls, app.state.preferences.brightness)

    with tempfile.TemporaryDirectory() as folder:
        # The driver needs a font file and ships none, so it gets our letters in its own format.
        font = Path(folder, "font.bin")
        letters = (box.canvas.strips(chr(code), SMALL)[0][:5].ljust(5, b"\0") for code in range(256))
        font.write_bytes(b"\5\10" + b"".join(letters))
        plain = adafruit_framebuf.FrameBuffer(bytearray(1024), 128, 64, adafruit_framebuf.MVLSB)

        def draw_plainly() -> None:
            plain.fill(0)
            for string in strings:
                plain.text(string, 0, 0, 1, font_name=str(font))

        baseline = _seconds(draw_plainly)
        plain._font.deinit()
    ours = _seconds(draw)
    return [
        (
            "drawing the play screen; its strings by text()",
            f"{ours * 1e6:.0f} us",
            f"{baseline * 1e6:.0f} us",
        ),
        ("  times faster", f"{baseline / ours:.0f}", "1"),
    ]


def _bus() -> list[Row]:
    box = _at_play()
    oled = box.world.oled

    def sent(work: Callable[[], object]) -> int:
        before = oled.bytes_received
        work()
        return oled.bytes_received - before

    def frames(count: int, ms: float) -> float:
        return median(sent(lambda: box.run(ms)) for _ in range(count))

    idle = sent(lambda: box.run(10_000))
    offers = []
    for _ in range(7):
        box.press("place")
        box.run(60)
        box.release("place")
        offers.append(frames(1, 60))
    box.fix(ROLL)
    box.tap()
    tumbling = frames(11, 42)
    whole = str(_whole_frame())
    return [
        ("bus bytes for the next offer; the driver's show()", f"{median(offers):.0f}", whole),
        ("bus bytes for a frame of the roll", f"{tumbling:.0f}", whole),
        ("bus bytes in ten idle seconds", str(idle), "-"),
    ]


def _heap() -> list[Row]:
    """CPython's allocations say nothing of the board's, so these run on MicroPython."""
    if not shutil.which("micropython"):
        return [("allocations: put micropython on the PATH", "-", "-")]
    garbage = sum(allocated for _, allocated in micro.idle_garbage().values())
    heap = micro.heap_after_games(100)
    return [
        ("bytes allocated in six idle seconds", str(garbage), "-"),
        ("heap in use after 100 games; after the first", str(heap[-1]), str(heap[0])),
    ]


def _whole_frame() -> int:
    box = Robot()
    box.world.until = float("inf")  # the driver is called from here, so it must not pause
    load_driver = box.interpreter.load("hardware.i2c_start", members=["__name__"]).load_driver
    driver = load_driver()(128, 64, box.app.devices.display._screen._bus)
    before = box.world.oled.bytes_received
    driver.show()
    return box.world.oled.bytes_received - before
