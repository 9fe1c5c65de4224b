"""At start-up: the settings have changed since the saved game began."""

from __future__ import annotations

from ...ui.words import counted
from ..menus.confirm import Confirm
from ..navigation import CLOSE, GAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...state.game_state import Setup
    from ..navigation import Step
    from ..screen import Services


class NewSettings(Confirm):
    uses = ("state",)

    def __init__(self, services: Services, setup: Setup) -> None:
        players = counted(len(setup.players), "player")
        text = (
            f"The settings now say {players} to {setup.target}, "
            + f"{setup.rules} rules, {setup.mode} mode. Yes ends the saved game."
        )
        super().__init__(services, "Start a new game?", text, self._start)
        self._setup = setup

    def _start(self) -> Step:
        self.state.new_game(self._setup, asked=True)
        return GAME

    def close(self) -> Step:
        self.state.keep_draft(self._setup)  # where the New game menu will start from
        return CLOSE
