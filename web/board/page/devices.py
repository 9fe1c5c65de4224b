"""What the app is handed in place of a board's devices."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

STORAGE_BYTES = 32_768
LOOK_MS = 0.25  # a look at the clock takes this long, so that thinking is done in slices


class Clock:
    """The page moves it on. It stands still while nobody is watching."""

    ms = 0.0

    def now(self) -> int:
        self.ms += LOOK_MS
        return int(self.ms)

    def between(self, later: int, earlier: int) -> int:
        return later - earlier

    def after(self, ticks: int, ms: int) -> int:
        return ticks + ms


class Keys:
    names = ["roll", "place", "stop", "touch"]
    held_at_start = ()

    def __init__(self) -> None:
        self.edges: list[tuple[str | None, bool, int]] = []

    def poll(self) -> bool:
        if not self.edges:
            return False
        self.name, self.down, self.stamp = self.edges.pop(0)
        return True


class Keyboard:
    typed = ""

    def read(self) -> str:
        text, self.typed = self.typed, ""
        return text


class Devices:
    knob = None

    def __init__(self, draw: Callable[[], int], flash: str) -> None:
        self.keys, self.keyboard, self.storage = Keys(), Keyboard(), storage_of(flash)
        self._draw = draw

    def throw_dice(self) -> list[int]:
        return [self._draw() for _ in range(10)]


def storage_of(flash: str) -> bytearray:
    """From its written part, in hex."""
    written = bytes.fromhex(flash)
    return bytearray(written + b"\xff" * (STORAGE_BYTES - len(written)))
