"""What people type, link to or load, checked by the firmware's own readers.

Each function is called from web/script/firmware.js. Objects cross as JSON.
"""

from __future__ import annotations

import json

from scorekeeper.settings.defaults import Settings
from scorekeeper.state.game_state import GameState
from scorekeeper.state.model import Setup
from scorekeeper.storage.journal import SETUP, Journal

from .devices import storage_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def read_setup(fields: str) -> str:
    """A whole set-up, and each field's problem. `players` is one text, or one for each seat."""
    from scorekeeper.settings.name import read_name
    from scorekeeper.settings.names import read_players
    from scorekeeper.settings.values import read_value

    setup, problems = values_of(_usual_setup()), []
    for field, given in json.loads(fields).items():
        seat = None
        try:
            if field != "players":
                setup[field] = read_value(field, " ".join(given.split()))
            elif isinstance(given, str):
                setup[field] = read_players(given, True)
            else:
                setup[field] = []
                for seat in range(len(given)):
                    setup[field].append(read_name(given[seat], (), True))
        except ValueError as error:
            problems.append({"field": field, "seat": seat, "cause": str(error)})
    return json.dumps({"setup": setup, "problems": problems})


def problem_of_score(text: str) -> str:
    from scorekeeper.screens.setup.number import read_points

    try:
        read_points(text)
    except ValueError as error:
        return str(error)
    return ""


def is_sound(flash: str) -> bool:
    """Whether it holds a game, and all of it can be read."""
    from scorekeeper.state.restoring import Restorer

    reader = Restorer(GameState(Journal(storage_of(flash)), _usual_setup())).restore(False)
    return SETUP in reader.found and not reader.has_trouble


def values_of(setup: Setup) -> dict[str, Any]:
    return {
        "players": setup.players,
        "target": setup.target,
        "rules": setup.rules,
        "mode": setup.mode,
    }


def _usual_setup() -> Setup:
    usual = Settings({})
    return Setup(usual.players, usual.target, usual.rules, usual.mode)
