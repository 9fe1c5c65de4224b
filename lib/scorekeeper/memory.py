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

# By package, the modules that may be dropped. A star stands for them all.
OCCASIONAL = {
    "": "adafruit_ssd1306",
    "hardware": "i2c_start",
    "hardware.boards": "*",
    "rules": "offers pad picking reach rule_checks",
    "rules.strategy": "advice bots hard lap table_check tables",
    "scorekeeper": "catalogues recovery",
    "scorekeeper.render": "pages scores turn",
    "scorekeeper.screens": "animations lists turn",
    "scorekeeper.screens.menus": "*",
    "scorekeeper.screens.play": "*",
    "scorekeeper.screens.setup": "*",
    "scorekeeper.settings": "letters name names reader syntax values",
    "scorekeeper.state": "documents full_save record_book replay restoring seating startup",
    "scorekeeper.storage": "damage reading",
}
FOR_PAGES, LISTS = "scorekeeper.render.pages", "scorekeeper.screens.lists"
FOR_SCORES, FOR_DICE = "scorekeeper.render.scores", "scorekeeper.render.turn"
FOR_SAVING = "scorekeeper.state.full_save"  # a game's first roll needs it
TURN = "scorekeeper.screens.turn"  # what the screens of a turn share
# With fewer bytes free at the start, as from source or on a Pico W, speed gives way to room.
AMPLE_HEAP = 55_000
LOW_HEAP = 16_500  # with fewer, all that can go is dropped before more is loaded

caches: dict[str, Callable[[], object]] = {}  # what empties each, by the module that has it
silencers: dict[str, Callable[[], object]] = {}  # what ends a note, which would outlast a wait
_in_use: list[str] = []  # to drop one of these would free nothing, and load it a second time


def is_occasional(name: str) -> bool:
    package, _, member = name.rpartition(".")
    members = OCCASIONAL.get(package, "")
    return members == "*" or member in members.split()


def load(*names: str) -> None:
    """Call it ahead of imports in mid-game, which may need room made."""
    while missing := [name for name in names if name not in sys.modules]:
        if _is_low():
            make_room(names)
        try:
            _import(missing[0])
            continue
        except MemoryError:
            pass  # its traceback is let go first
        make_room(names)
        _import(missing[0])


def _is_low() -> bool:
    """Collecting takes time, so it is put off while there is room even for the garbage."""
    return gc.mem_free() < LOW_HEAP and free_bytes() < LOW_HEAP  # type: ignore[attr-defined]


def _import(name: str) -> None:
    """Source is compiled in pieces where the heap is short, and anything else as usual."""
    package, _, member = name.rpartition(".")
    if not _is_cramped(name):
        __import__(name)
        return
    from .pieces import compile_module, imported_by

    before_a_wait()
    __import__(package)
    for other in imported_by(name, _path_of(name)):
        if other not in sys.modules:
            _import(other)  # or the first piece would import it whole
    module: Any = compile_module(name, _path_of(name))
    sys.modules[name] = module
    setattr(sys.modules[package], member, module)


def _is_cramped(name: str) -> bool:
    """Whether that module is on the drive as source, and the heap is short."""
    try:
        open(_path_of(name), "rb").close()
    except OSError:
        return False
    return free_bytes() < AMPLE_HEAP


def _path_of(name: str) -> str:
    return ("" if name.startswith("rules") else "lib/") + name.replace(".", "/") + ".py"


def before_a_wait() -> None:
    for silence in silencers.values():
        silence()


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


def forget_constructors(*singles: object) -> None:
    """Of objects that are the only ones of their class, and are never made again."""
    for single in singles:
        forget_methods(single, "__init__")


def forget_methods(instance: object, *names: str) -> None:
    for name in names:
        setattr(type(instance), name, None)  # on the board, `del` would not free it


def is_in_pieces() -> bool:
    """Whether the game is source, in a heap so short that it is compiled in pieces."""
    return "scorekeeper.pieces" in sys.modules


def wipe_stack() -> None:
    """Finished calls leave pointers on the board's stack, which can keep a dropped module alive.

    Passing many zeros writes over them. The stack is small, so call this only from near its foot.
    """
    max(*bytes(200))


def free_bytes() -> int:
    gc.collect()
    free: int = gc.mem_free()  # type: ignore[attr-defined]
    return free


class Keeper:
    """Keeps the screens that are open, loads those that come next, and drops the rest."""

    is_short = False  # on the class, so that a cache can ask

    def __init__(self) -> None:
        Keeper.is_short = free_bytes() < AMPLE_HEAP
        if is_in_pieces():
            from .pieces import learn_names

            learn_names()
        self._screens: tuple[list[str], list[str]] = [], []
        self._kept: list[str] = []
        self._brought: dict[str, list[str]] = {}  # by open menu, the modules that it imports
        self._to_load: list[str] = []
        self._modules_when_tidy = 0
        self._has_garbage = False

    def keep(self, open_now: list[str], to_come: list[str]) -> None:
        """Both name modules. All that are open but the first are menus; the soonest come first."""
        if (open_now, to_come) == self._screens:
            return
        self._screens, self._modules_when_tidy = (open_now, to_come), 0
        game_screen, menus = open_now[0].split(".")[-1], open_now[1:]
        in_turn = game_screen not in ("screen", "ready", "winner")
        self._brought = {name: self._brought[name] for name in menus if name in self._brought}
        shared = ([TURN] if in_turn else []) + ([LISTS] if menus else [])
        _in_use[:] = open_now + shared + sum(self._brought.values(), [])
        # A short heap has room for the next screen only between turns, and for one way to draw.
        ahead = to_come[: 0 if in_turn else 1] if self.is_short else to_come + [FOR_SAVING]
        self._to_load = ahead + [FOR_DICE] if to_come else []
        for_now = [FOR_DICE, "rules.reach"] if in_turn else [FOR_SCORES]
        for_now = [FOR_PAGES] if menus or game_screen == "pad" else for_now
        self._kept = self._to_load + for_now + ([] if self.is_short else [FOR_SCORES, FOR_DICE, TURN])

    def load(self, name: str) -> Any:
        self._has_garbage = True
        if name not in sys.modules:
            if self.is_short:  # first, so that the code fills the small gaps and spares the large
                make_room(self._kept)
            before = list(sys.modules)
            load(name)
            if name in self._screens[0][1:]:
                self._brought[name] = [other for other in sys.modules if other not in before]
        return sys.modules[name]

    def load_ahead(self) -> bool:
        """Load a screen that comes next, so that its press need not wait. Returns whether it did."""
        return bool(self._to_load and self.load(self._to_load.pop(0)))

    def release(self, view: Any) -> None:
        """A view stays on show until the next is drawn, but must not hold on to its screen."""
        if self.is_short:
            view.actions, view.choices, view.rows = {}, (), []

    def note_garbage(self) -> None:
        self._has_garbage = True
        if self.is_short:  # at once, or what outlives the next press would lie all over the heap
            make_room(self._kept)

    def tend(self, may_pause: bool) -> bool:
        """Use an idle moment, so that the next press need not wait. Returns whether it did."""
        if len(sys.modules) != self._modules_when_tidy:
            # Where the heap is ample the rules all stay, so that presses are answered quickly.
            rules = [] if self.is_short else [name for name in sys.modules if name[:6] == "rules."]
            _drop_all_but(self._kept + [name for name in rules if "check" not in name])
            self._modules_when_tidy = len(sys.modules)
        if self._has_garbage and may_pause:
            self._has_garbage = False
            if self.is_short:
                make_room(self._kept)
            else:
                gc.collect()
            return True
        return False
