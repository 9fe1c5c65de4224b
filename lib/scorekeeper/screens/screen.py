"""The shape of every screen. To add one, copy a small neighbour such as menus/standings.py."""

from __future__ import annotations

from ..input.actions import BETWEEN_TURNS
from .navigation import CLOSE, GAME, Open

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from hardware.devices import Devices

    from ..input.actions import Option, Options
    from ..input.gestures import Gestures
    from ..input.scheme import Scheme
    from ..state.advisor import Advisor, Notices
    from ..state.game_state import GameState
    from ..state.moves import Moves
    from ..ui.canvas import Canvas
    from ..ui.lights import Lights
    from ..ui.sounds import Sounds
    from ..ui.turn_pictures.grid import Grid
    from ..ui.turn_pictures.row import Row
    from .navigation import Step

    Services = dict[str, object]


class Screen:
    # A screen has those of these services that it names in `uses`, and no others.
    uses: tuple[str, ...] = ()
    state: GameState  # the game, the players, preferences and records
    moves: Moves  # rolls and stops
    advisor: Advisor  # thinks between frames
    notices: Notices
    sounds: Sounds
    scheme: Scheme  # which controls the box has
    turn_picture: Row | Grid  # draws a turn as suits the board
    gestures: Gestures
    devices: Devices

    kind = BETWEEN_TURNS  # picks the map from presses to actions
    animating = False  # if so, any press calls `finish` and does nothing else
    keeps_awake = False
    takes_text = False  # if so, what is typed goes to `type`
    waits_for_holds = False  # if so, `tick` pauses while a press may yet become a hold
    cursor = 0  # the choice that scan mode starts from
    remade_with: tuple[object, ...] = ()  # if any: it may be dropped, and made again with these
    age = 0  # ms since the screen last came to the front

    def __init__(self, services: Services) -> None:
        for name in self.uses:
            setattr(self, name, services[name])

    def options(self) -> Options:
        """What each action does now."""
        return {}

    def choices(self) -> list[Option] | None:
        """What comes round in scan mode, if that is not just the options."""
        return None

    def preview(self, what: Any) -> None:
        """Scan mode has come to the choice that `shows` this."""

    def enter(self) -> None:
        """The screen has come to the front, perhaps not for the first time."""

    def cover(self) -> None:
        """Another screen is opening over this one, and needs the room."""

    def receive(self, result: Any) -> None:
        """A screen that was over this one has handed something back."""

    def type(self, text: str) -> Step | None:
        return None

    def tick(self) -> Step | None:
        """Runs in every step, so it must allocate nothing while idle."""
        return None

    def finish(self) -> Step:
        return GAME

    def draw(self, canvas: Canvas) -> None:
        """Draw on pages 0 to 6; page 7 is the button line."""

    def draw_over(self, canvas: Canvas) -> None:
        """Draw after the button line."""

    def light(self, lights: Lights) -> None:
        """The lights start dark."""

    def close(self) -> Step | None:
        return CLOSE

    def open_menu(self) -> Step:
        return Open("menus.menu")
