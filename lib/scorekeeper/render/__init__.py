"""A renderer shows views. The one in this folder is for a box, and the page has its own."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from ..input.controls import Controls
    from ..views import View

    class Renderer(Protocol):
        has_sound: bool

        def show(self, view: View, controls: Controls, brightness: int) -> None:
            """`controls` says what each button does now, and `brightness` is in per cent."""

        def tick(self, now: int) -> None:
            """Go on with any animation or tune. While there is none, it must allocate nothing."""

        def play(self, sound: str) -> None:
            """An empty name stops the sound."""

        def rest(self, depth: int) -> None:
            """0 is awake, 1 is dim and 2 is dark."""
