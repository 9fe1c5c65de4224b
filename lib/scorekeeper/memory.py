"""All that is done to fit the heap: loading, dropping and collecting.

The game's code does not fit a board's memory all at once. So what is needed only now and then is
loaded when it is wanted, and dropped when the game is idle again.
"""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, TypeVar

    T = TypeVar("T")

# The modules that may be dropped. A name that ends in a dot stands for all of a folder.
OCCASIONAL = (
    "adafruit_ssd1306",
    "rules.rule_checks",
    "rules.strategy.hard",
    "rules.strategy.table_check",
    "scorekeeper.catalogues",
    "scorekeeper.recovery",
    "scorekeeper.render.pages",
    "scorekeeper.screens.lists",
    "scorekeeper.screens.menus.",
    "scorekeeper.screens.play.",
    "scorekeeper.screens.setup.",
    "scorekeeper.settings.letters",
    "scorekeeper.settings.names",
    "scorekeeper.settings.reader",
    "scorekeeper.settings.syntax",
    "scorekeeper.settings.values",
    "scorekeeper.state.record_book",
    "scorekeeper.state.replay",
    "scorekeeper.state.restoring",
    "scorekeeper.state.seating",
    "scorekeeper.state.documents",
    "scorekeeper.state.startup",
    "scorekeeper.storage.damage",
    "scorekeeper.storage.reading",
)
FOR_MENUS = ["scorekeeper.render.pages", "scorekeeper.screens.lists"]
# Once fewer bytes are free, as from source or on a Pico W, speed gives way to room.
AMPLE_HEAP = 47_000

caches: list[Callable[[], object]] = []  # each empties one, when room is needed


def is_occasional(name: str) -> bool:
    return name in OCCASIONAL or name[: name.rfind(".") + 1] in OCCASIONAL


def load(name: str) -> Any:
    """The module of that name. Call it ahead of an import in mid-game, which may need room made."""
    if name not in sys.modules:
        try:
            __import__(name)
        except MemoryError:
            make_room()
            __import__(name)
    return sys.modules[name]


def with_room(work: Callable[[], T]) -> T:
    """Do something that does no harm if it is begun twice."""
    try:
        return work()
    except MemoryError:
        make_room()
        return work()


def make_room() -> None:
    _empty_caches()
    drop_all_but(())
    gc.collect()


def drop_all_but(kept: Sequence[str]) -> None:
    """What is still in use of a dropped module lives on until it is not."""
    for name in list(sys.modules):
        if name not in kept and is_occasional(name):
            del sys.modules[name]
            package, _, member = name.rpartition(".")
            if hasattr(sys.modules.get(package), member):
                delattr(sys.modules[package], member)


def free_bytes() -> int:
    gc.collect()
    free: int = gc.mem_free()  # type: ignore[attr-defined]
    return free


class Keeper:
    """Keeps the screens that are open, loads those that come next, and drops the rest."""

    def __init__(self) -> None:
        self._open: list[str] = []
        self._next: list[str] = []
        self._to_load: list[str] = []
        self._modules_when_tidy = 0
        self._is_short = self._has_garbage = False

    def keep(self, open_now: list[str], next_ones: list[str]) -> None:
        """Both name modules. Of those that are open, all but the first are menus."""
        open_now = open_now + FOR_MENUS if len(open_now) > 1 else open_now
        if (open_now, next_ones) != (self._open, self._next):
            self._open, self._next, self._modules_when_tidy = open_now, next_ones, 0

    def load(self, name: str) -> Any:
        if self._is_short and name not in sys.modules:
            # With the garbage gone first, the code fills the small gaps and spares the large.
            drop_all_but(self._open + self._next)
            _empty_caches()
            gc.collect()
        return load(name)

    def note_garbage(self) -> None:
        self._has_garbage = True

    def tend(self, may_pause: bool) -> bool:
        """Use an idle moment, so that the next press need not wait. Returns whether it did."""
        if len(sys.modules) != self._modules_when_tidy:
            drop_all_but(self._open + self._next)
            self._to_load = [name for name in self._next if name not in sys.modules]
            self._modules_when_tidy = len(sys.modules)
        if self._to_load:
            self.load(self._to_load.pop(0))
            self._has_garbage = True
        elif self._has_garbage and may_pause:
            self._has_garbage = False
            if self._is_short:
                _empty_caches()
            self._is_short |= free_bytes() < AMPLE_HEAP
        else:
            return False
        return True


def _empty_caches() -> None:
    for empty in caches:
        empty()
