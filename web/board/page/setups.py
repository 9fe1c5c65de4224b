"""A game's set-up, from the form or the address, by way of the firmware's own readers."""

from __future__ import annotations

from scorekeeper.players import BOTS
from scorekeeper.state.game_state import Setup
from scorekeeper.state.seating import known_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from scorekeeper.state.game_state import GameState


def describe(state: GameState) -> dict[str, Any]:
    return {
        "setup": _values(state.setup),
        "draft": _values(state.draft or state.setup),
        "inPlay": state.started and not state.game.winners,
        "knownNames": known_names(state),
    }


def read(fields: dict[str, Any]) -> dict[str, Any]:
    """Each field's value, or its problem. `players` is one text, or a list with one for each seat."""
    from scorekeeper.settings.names import read_name, read_players
    from scorekeeper.settings.values import read_value

    values: dict[str, Any] = {}
    problems = []
    for field, given in fields.items():
        seat = None
        try:
            if field != "players":
                values[field] = read_value(field, " ".join(given.split()))
            elif isinstance(given, str):
                values[field] = read_players(given)
            else:
                players = values[field] = []
                for seat in range(len(given)):
                    people = [player for player in players if player not in BOTS]
                    players.append(read_name(given[seat], people))
        except ValueError as error:
            problems.append({"field": field, "seat": seat, "cause": str(error)})
    return {"values": values, "problems": problems}


def setup_of(values: dict[str, Any]) -> Setup:
    return Setup(values["players"], values["target"], values["rules"], values["mode"])


def _values(setup: Setup) -> dict[str, Any]:
    return {
        "players": setup.players,
        "target": setup.target,
        "rules": setup.rules,
        "mode": setup.mode,
    }
