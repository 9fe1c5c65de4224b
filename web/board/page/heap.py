"""A phone has room for the whole firmware, and none of the box's drawing code to load ahead."""

from __future__ import annotations

import gc

from scorekeeper import memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

GARBAGE_BYTES = 256 * 1024  # left alone, the runtime collects after nearly every view


class RoomyKeeper(memory.Keeper):
    def load(self, name: str) -> Any:
        self.is_short = False
        return None if name.startswith("scorekeeper.render.") else super().load(name)

    def note_garbage(self) -> None:
        """The runtime collects by itself."""


def keep_everything() -> None:
    gc.threshold(GARBAGE_BYTES)  # type: ignore[attr-defined]
    memory.OCCASIONAL, memory.Keeper = {}, RoomyKeeper  # type: ignore[misc]
