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
    "hardware.boards.",
    "hardware.i2c_start",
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
    "scorekeeper.state.documents",
    "scorekeeper.state.record_book",
    "scorekeeper.state.replay",
    "scorekeeper.state.restoring",
    "scorekeeper.state.seating",
    "scorekeeper.state.startup",
    "scorekeeper.storage.damage",
    "scorekeeper.storage.reading",
)
SCREENS = "scorekeeper.screens."
FOR_MENUS = ["scorekeeper.render.pages", "scorekeeper.screens.lists"]
FOR_SCORES, FOR_DICE = "scorekeeper.render.scores", "scorekeeper.render.turn"
FOR_TURNS = [FOR_DICE, "scorekeeper.screens.turn", "rules.reach", "rules.strategy.advice"]
# What play needs. Where the heap is ample it all stays, so that presses are answered quickly.
FOR_PLAY = FOR_TURNS + [
    FOR_SCORES,
    "rules.offers",
    "rules.pad",
    "rules.picking",
    "rules.strategy.bots",
    "rules.strategy.lap",
]
# With fewer bytes free at the start, as from source or on a Pico W, speed gives way to room.
AMPLE_HEAP = 55_000

# By the module that each belongs to: what empties a cache, and what lets go of the module itself.
caches: dict[str, Callable[[], object]] = {}
holders: dict[str, Callable[[], object]] = {}
_in_use: list[str] = []  # to drop one of these would free nothing, and load it a second time


def is_occasional(name: str) -> bool:
    return name in OCCASIONAL or name in FOR_PLAY or name.rpartition(".")[0] + "." in OCCASIONAL


def load(name: str) -> Any:
    """The module of that name. Call it ahead of an import in mid-game, which may need room made."""
    if name not in sys.modules:
        with_room(_import, name)
    return sys.modules[name]


def _import(name: str) -> None:
    """Source is compiled in pieces where the heap is short, and anything else as usual."""
    package, _, member = name.rpartition(".")
    if not is_cramped(name):
        __import__(name)
        return
    from .pieces import compile_module, imported_by

    __import__(package)
    for other in imported_by(name, _path_of(name)):
        load(other)  # or the first piece would import it whole
    module: Any = compile_module(name, _path_of(name))
    sys.modules[name] = module
    setattr(sys.modules[package], member, module)


def is_cramped(name: str) -> bool:
    """Whether that module is on the drive as source, and the heap is short."""
    try:
        open(_path_of(name), "rb").close()
    except OSError:
        return False
    return free_bytes() < AMPLE_HEAP


def _path_of(name: str) -> str:
    return ("" if name.startswith("rules") else "lib/") + name.replace(".", "/") + ".py"


def with_room(work: Callable[..., T], *arguments: object) -> T:
    """Do something that does no harm if it is begun twice."""
    try:
        return work(*arguments)
    except MemoryError:
        pass  # its traceback is let go first
    make_room()
    return work(*arguments)


def make_room(kept: Sequence[str] = ()) -> None:
    for empty in caches.values():
        empty()
    _drop_all_but(kept)
    gc.collect()


def let_go() -> None:
    """After a crash, no screen is in use."""
    _in_use.clear()
    make_room()


def _drop_all_but(kept: Sequence[str]) -> None:
    """What is still in use of a dropped module lives on until it is not."""
    for name in list(sys.modules):
        if name not in kept and name not in _in_use and is_occasional(name):
            del sys.modules[name]
            package, _, member = name.rpartition(".")
            if hasattr(sys.modules.get(package), member):
                delattr(sys.modules[package], member)
            caches.pop(name, None)
            if name in holders:
                holders.pop(name)()


def free_bytes() -> int:
    gc.collect()
    free: int = gc.mem_free()  # type: ignore[attr-defined]
    return free


class Keeper:
    """Keeps the screens that are open, loads those that come next, and drops the rest."""

    def __init__(self) -> None:
        self.is_short = free_bytes() < AMPLE_HEAP
        self._screens: tuple[list[str], list[str]] = [], []
        self._kept: list[str] = []
        self._to_load: list[str] = []
        self._modules_when_tidy = 0
        self._has_garbage = False

    def keep(self, open_now: list[str], to_come: list[str]) -> None:
        """Both name modules. All that are open but the first are menus; the soonest come first."""
        if (open_now, to_come) == self._screens:
            return
        self._screens, self._modules_when_tidy = (open_now, to_come), 0
        in_turn = open_now[0][len(SCREENS) :] not in ("screen", "play.ready", "play.winner")
        _in_use[:] = open_now + (FOR_TURNS if in_turn else []) + (FOR_MENUS if open_now[1:] else [])
        self._to_load = (to_come[:2] if self.is_short else to_come) + ([FOR_DICE] if to_come else [])
        self._kept = self._to_load + ([] if self.is_short else FOR_PLAY)
        if not (in_turn or open_now[1:]):
            self._kept.append(FOR_SCORES)

    def load(self, name: str) -> Any:
        if self.is_short and name not in sys.modules:
            make_room(self._kept)  # first, so that the code fills the small gaps and spares the large
            if FOR_DICE in _in_use:
                load(FOR_DICE)  # its pieces are the largest
        self._has_garbage = True
        return load(name)

    def release(self, view: Any) -> None:
        """The last view stays on show while the next screen loads, but must not hold its own."""
        if self.is_short:
            view.actions, view.choices, view.rows = {}, (), []

    def note_garbage(self) -> None:
        self._has_garbage = True

    def tend(self, may_pause: bool) -> bool:
        """Use an idle moment, so that the next press need not wait. Returns whether it did."""
        if len(sys.modules) != self._modules_when_tidy:
            _drop_all_but(self._kept)
            self._modules_when_tidy = len(sys.modules)
        if self._to_load:
            self.load(self._to_load.pop(0))
        elif self._has_garbage and may_pause:
            self._has_garbage = False
            if self.is_short:
                make_room(self._kept)
            else:
                gc.collect()
        else:
            return False
        return True
