"""Reads the game from the running firmware's view, for dumps and front ends. It changes nothing."""

from typing import Any

from dgtj.lib.scorekeeper.views import NOTHING_PLACED

DIE_WIDTH, DIE_HEIGHT = 18, 16


def game_facts(app: Any) -> dict[str, Any]:
    """A dump's keys for the game. While jail or a banked score is on show, so is its turn."""
    if app is None:
        facts: dict[str, Any] = {"player": 0, "totals": [], "winners": [], "board": {}}
        return facts | dict(jail=0, bank=0, dice=[], placed=list(NOTHING_PLACED), names=[], sheet=[])
    game, view = app.state.game, app.view
    turn = view.turn or game.turn
    facts = {
        "player": view.seat if view.kind == "turn" else game.player,
        "totals": list(game.totals),
        "winners": game.winners,
        "board": {group: turn.board.count(group) for group in turn.board if group},
        "jail": len(turn.in_jail),
        "bank": turn.bank,
        "dice": list(turn.faces),
        "placed": list(turn.board),
        "names": list(app.state.names),
        "sheet": [list(turns) for turns in game.sheet],
    }
    if view.kind == "entry" and view.what == "turn":
        facts.update(board=dict(view.groups), jail=3 * view.jailed, bank=view.score)
    return facts


def dice_on_show(app: Any) -> tuple[tuple[str, ...], tuple[str | None, ...]]:
    """The faces that a player may see, with "" for a die in the air, and each die's group."""
    if app is None:
        return (), NOTHING_PLACED
    shown = app.view if app.view.kind == "turn" else app.state.game.turn
    return tuple(shown.faces), shown.board


def die_at(app: Any, x: int, y: int) -> int | None:
    """The die of a turn that is drawn at this dot of the picture."""
    if app and app.view.kind == "turn" and not app.view.result:
        for die in range(7):
            left, page = app.renderer.turn_picture().place_of(die)
            if left <= x < left + DIE_WIDTH and 8 * page <= y < 8 * page + DIE_HEIGHT:
                return die
    return None
