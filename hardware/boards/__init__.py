"""The boards. `profiles` lists them, and imports nothing of a board's, so a desktop can read it."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board


def this_board() -> Board:
    from .board import Board

    return Board()
