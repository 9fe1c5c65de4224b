"""What to do with a roll: for the best average or, in the last round, for the score needed."""

from __future__ import annotations

from ..hints import Generator
from ..reach import can_reach, within_reach
from ..scoring import loose_dice
from . import Advice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game import Game
    from ..turn import Turn
    from .tables import Tables

# Enough to stop on without a table of odds, as a percentage of the green match, by dice in jail.
SOUND = (100, 70, 45)


def stopping_wins(game: Game) -> bool:
    """Whether stopping now ends the game with a win, which may be shared."""
    return game.turn.bank >= game.needed and not players_to_come(game)


def players_to_come(game: Game) -> int:
    """How many would still have a turn, if this one reached the target."""
    return len(game.order) - 1 - game.order.index(game.player) if game.rules.last_round else 0


def score_to_play_for(game: Game) -> int:
    """In the last round the gap to the lead, since drawing level shares the win; else 0.

    Also 0 once that is in hand with others still to come, when every further point helps.
    """
    if game.last_round and (game.turn.bank < game.needed or stopping_wins(game)):
        return game.needed
    return 0


def advise(turn: Turn, tables: Tables | None, need: int = 0) -> Generator[None, None, Advice]:
    """Plays for the chance of banking `need` while there is one, and otherwise for points."""
    chasing = False
    if turn.bank < need:
        chasing = not turn.jailed and can_reach(turn, turn.final, need)
    if chasing and tables:
        board, chance = yield from tables.best_for_score(turn, need)
        if chance:
            return Advice(board, True, tables.value(turn, board), chance)

    if tables:
        board, rolling = yield from tables.best_for_points(turn)
        advice = Advice(board, rolling > turn.bank, rolling)
    else:
        advice = by_rule_of_thumb(turn, SOUND)
    if chasing or 0 < need <= turn.bank:
        advice.board, advice.roll = within_reach(turn, advice.board, need), chasing
        advice.rolling = tables.value(turn, advice.board) if tables else None
    if need and tables and not chasing:
        advice.chance = 1.0 if turn.bank >= need else 0.0
    return advice


def by_rule_of_thumb(turn: Turn, enough: tuple[int, int, int]) -> Advice:
    """Fill what can be filled and chase the one most promising group, keeping a die to roll."""
    rules, board = turn.rules, list(turn.final)
    loose, wilds = loose_dice(turn.faces, turn.final)
    for begun in board:  # still worth chasing when none of its dice came up
        if begun:
            loose.setdefault(begun, [])

    ranked = []
    for group in rules.spaces if wilds else loose:
        free = rules.spaces[group] - board.count(group)
        short = max(0, free - len(loose.get(group, ())) - len(wilds))
        if free:
            ranked.append((rules.match[group] // 3**short, group, free))
    ranked.sort(reverse=True)

    chasing = False
    for _, group, free in ranked:
        dice = (loose.get(group, []) + wilds)[:free]
        short = free - len(dice)
        if max(short, 1) <= board.count(None) - len(dice) and not (short and chasing):
            chasing = chasing or short > 0
            for die in dice:
                board[die] = group
            wilds = [die for die in wilds if not board[die]]
    roll = 100 * turn.bank < enough[len(turn.in_jail)] * rules.match["green"]
    return Advice(tuple(board), roll, None)
