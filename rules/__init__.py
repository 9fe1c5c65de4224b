"""The game of Don't Go to Jail. The names below are the public ones."""

from __future__ import annotations

from .dice import DICE, JAIL_DICE, group_of
from .game import Game
from .rule_sets import CLASSIC, GROUPS, RULE_SETS, SIMPLE, RuleSet
from .turn import IllegalMove, Turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .scoring import Board
    from .strategy import Advice

__all__ = [
    "CLASSIC",
    "DICE",
    "GROUPS",
    "JAIL_DICE",
    "RULE_SETS",
    "SIMPLE",
    "Game",
    "IllegalMove",
    "RuleSet",
    "Turn",
    "advise",
    "bot_choice",
    "group_of",
]


def advise(turn: Turn, need: int = 0) -> Advice:
    """What best play does with this roll: for points, or for the chance of banking `need`."""
    from .strategy.library import advice_for

    return advice_for(turn, need)


def bot_choice(game: Game, level: str = "hard") -> tuple[Board, str]:
    """A computer player's placing for this roll, and "roll" or "stop"."""
    from .strategy.library import choice_of

    return choice_of(game, level)
