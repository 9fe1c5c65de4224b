"""What the page shows and sounds: the wires' ends, and the game as an onlooker may know it."""

from __future__ import annotations

from scorekeeper.input.actions import PICK
from scorekeeper.input.scheme import BUTTONS

from dgtj.sim import observer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dgtj.sim.fakes.world import World
    from scorekeeper.app import App
    from scorekeeper.supervisor import Supervisor


class Frames:
    def __init__(self, world: World, supervisor: Supervisor) -> None:
        self._world, self._supervisor = world, supervisor
        self._picture = self._chain = b""
        self._strings: list[str] | None = None
        self._hertz = 0

    @property
    def sounding(self) -> bool:
        return self._hertz > 0

    def changes(self) -> dict[str, Any]:
        world, canvas = self._world, self._supervisor.canvas
        changes: dict[str, Any] = {}
        if world.oled.memory != self._picture:
            self._picture = bytes(world.oled.memory)
            changes["picture"] = self._picture.hex()
        if world.chain != self._chain:
            self._chain = world.chain
            changes["lights"] = self._chain.hex()
        if canvas and canvas.strings is not self._strings:  # each drawing begins a new list
            self._strings = canvas.strings
            changes["text"] = [text for text in canvas.strings if text]
            app = self._supervisor.app
            changes["game"] = _game(app) if app else None
        if world.tones:
            changes["tones"], world.tones = world.tones, []
            self._hertz = changes["tones"][-1][1]
        if self.sounding:
            changes["busy"] = True
        return changes


def _game(app: App) -> dict[str, Any]:
    state, screen = app.state, app.screen
    facts = observer.game_facts(app)
    turn = getattr(screen, "turn", state.game.turn)
    faces, placed = observer.dice_on_show(app)
    rolling = observer.screen_name(app) == "Tumble"
    return {
        "atGame": app.navigator.at_game,
        "names": state.names,
        "totals": facts["totals"],
        "winners": [] if screen.animating else facts["winners"],
        "player": facts["player"],
        "bot": bool(state.bot_level(facts["player"])),
        "target": state.setup.target,
        "rules": state.setup.rules,
        "mode": state.setup.mode,
        "started": state.started,
        "faces": faces,
        "placed": placed,
        "final": turn.final,
        "jail": None if rolling else turn.in_jail,
        "jailed": turn.jailed and not rolling,
        "picking": PICK in screen.options(),
        "typing": getattr(screen, "takes_text", False),
        "sound": state.preferences.sound,
        "buttons": {key: _button(app, key) for key in BUTTONS},
    }


def _button(app: App, key: str) -> dict[str, str]:
    """What a tap and a hold of it would do, in the firmware's words."""
    if app.screen.animating:
        return {"tap": "go on", "hold": ""}
    if app.scheme.scanning:
        return {"tap": "".join([caption.label for caption in app.controls.captions()]), "hold": ""}
    tap, hold = app.controls.tap_of(key), app.controls.hold_of(key)
    return {"tap": tap.short if tap else "", "hold": hold.label if hold and hold is not tap else ""}
