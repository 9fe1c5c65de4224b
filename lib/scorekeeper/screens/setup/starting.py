"""Starting a new game, which asks first if that ends one in play."""

from __future__ import annotations

from ..navigation import GAME, Open

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...state.game_state import GameState, Setup
    from ..navigation import Step


def start_game(state: GameState, setup: Setup) -> Step:
    def start() -> Step:
        setup.first = 0
        state.new_game(setup, asked=True)
        return GAME

    if state.started and not state.game.winners:
        text = "Its scores will be thrown away, and cannot be brought back."
        return Open("menus.confirm", "End this game?", text, start)
    return start()
