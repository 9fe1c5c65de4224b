"""Computer players. They draw on no chance of their own: the same game gets the same choice."""

from __future__ import annotations

from ..hints import Generator
from ..scoring import Board
from .advice import advise, by_rule_of_thumb, score_to_play_for, stopping_wins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game import Game
    from .tables import Tables

LEVELS = ("easy", "casual", "normal", "hard")
NEED_TABLES = ("normal", "hard")  # without them, these play by rule of thumb
TIMID, CONTENT = (20, 10, 1), (90, 70, 25)  # what `easy` and `casual` stop on, as `advice.SOUND`


def decide(
    level: str, game: Game, tables: Tables | None
) -> Generator[None, None, tuple[Board, bool]]:
    """The placing for the dice just rolled, and whether to roll on."""
    turn = game.turn
    if level == "hard":
        from .hard import choose_to_win

        board, roll = yield from choose_to_win(game, tables)
        return (board, True) if roll else (turn.best, False)
    if level == "normal":
        advice = yield from advise(turn, tables)
    elif level == "easy":
        advice = by_rule_of_thumb(turn, TIMID)
    elif level == "casual":
        # Like anyone who has never worked out the odds, it takes a win and never settles for a loss.
        advice = by_rule_of_thumb(turn, CONTENT)
        short = turn.bank < score_to_play_for(game)
        advice.roll = short or advice.roll and not stopping_wins(game)
    else:
        raise ValueError(f"no level is called {repr(level)}; choose from {', '.join(LEVELS)}")
    return (advice.board, True) if advice.roll else (turn.best, False)
