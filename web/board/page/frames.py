"""The page's renderer: a view as data, with what a phone has room to show beside it.

The shapes are the types in web/script/frame.d.ts.
"""

from __future__ import annotations

from scorekeeper.input.controls import BUTTONS
from scorekeeper.view_data import as_data
from scorekeeper.views import ListView, Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from scorekeeper.app import App
    from scorekeeper.input.controls import Controls
    from scorekeeper.state.game_state import GameState
    from scorekeeper.views import Option, View


class Renderer:
    """It only takes note. The page asks for a frame once the app has settled."""

    has_sound = True

    def __init__(self) -> None:
        self.changed = False
        self.sounds: list[str] = []

    def show(self, view: View, controls: Controls, brightness: int) -> None:
        self.changed = True

    def play(self, sound: str) -> None:
        self.sounds.append(sound)

    def tick(self, now: int) -> None:
        """The style sheets animate."""

    def rest(self, depth: int) -> None:
        """A phone has its own way of going dark."""


def frame_of(app: App) -> dict[str, Any]:
    view, state = app.view, app.state
    frame = as_data(view)
    frame["depth"], frame["rules"] = app.menus_open, state.setup.rules
    frame["buttons"] = {key: _button(view, app.controls.tap_of(key)) for key in BUTTONS}
    frame["scan"] = _scan(app) if app.scheme.scanning else None
    if app.at_game:
        frame["mode"], frame["round"] = state.setup.mode, state.game.round
        frame["started"], frame["turns"] = state.started, state.game.turns
        frame["player"] = None if state.game.winners else state.game.player
        if frame.get("rolling"):  # the roll may have ended the turn, which must not show yet
            frame["player"] = frame["seat"]
        frame["bots"] = [bool(state.bot_level(seat)) for seat in range(len(state.names))]
    if frame.get("winners") or isinstance(view, ListView) and view.sheet:
        frame["columns"] = _columns(state)
    if frame.get("winners") and app.moves.coach:
        from scorekeeper.screens.menus.review import reviews

        frame["reviews"] = [
            as_data(_inert(page)) for page in reviews(state, app.advisor.average_turn)
        ]
    if isinstance(view, Message) and view.every_page:
        frame["leaves"] = [as_data(page) for page in view.every_page()]
    return frame


def _columns(state: GameState) -> list[dict[str, Any]]:
    """The score sheet, by player."""
    game = state.game
    return [
        {
            "name": name,
            "carried": game.carried[seat],
            "first_round": 1 + game.joined[seat] + game.turns_carried[seat],
            "turns": game.sheet[seat],
            "corrected": game.corrected[seat],
            "total": game.totals[seat],
        }
        for seat, name in enumerate(state.names)
    ]


def _button(view: View, option: Option | None) -> dict[str, str] | None:
    for action, offered in view.actions.items():
        if offered is option:
            return {"action": action, "label": offered.label, "short": offered.short}
    return None


def _scan(app: App) -> dict[str, str]:
    labels = [label for _name, label, _down in app.controls.captions()]
    return {"label": "".join(labels), "position": app.controls.position()}


def _inert(view: View) -> View:
    view.actions = {}
    return view
