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
    "hardware.typed_text",
    "rules.rule_checks",
    "rules.strategy.hard",
    "rules.strategy.table_check",
    "scorekeeper.recovery",
    "scorekeeper.screens.menus.",
    "scorekeeper.screens.setup.",
    "scorekeeper.settings.",
    "scorekeeper.state.record_book",
    "scorekeeper.state.restoring",
    "scorekeeper.state.seating",
    "scorekeeper.state.documents",
    "scorekeeper.state.startup",
    "scorekeeper.storage.damage",
    "scorekeeper.storage.reading",
)

caches: list[Callable[[], object]] = []  # each empties one, when room is needed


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
    for empty in caches:
        empty()
    drop_all_but(())
    gc.collect()


def drop_all_but(kept: Sequence[str]) -> None:
    """What is still in use of a dropped module lives on until it is not."""
    for name in list(sys.modules):
        package, _, member = name.rpartition(".")
        if (name in OCCASIONAL or package + "." in OCCASIONAL) and name not in kept:
            del sys.modules[name]
            if hasattr(sys.modules.get(package), member):
                delattr(sys.modules[package], member)
