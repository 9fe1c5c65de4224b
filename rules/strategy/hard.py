"""The computer player that plays to win (see docs/odds.md)."""

from __future__ import annotations

from math import exp, sqrt

from ..hints import Generator
from ..scoring import Board
from .advice import advise, players_to_come, score_to_play_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game import Game
    from .tables import Tables


# `make generated ARGS=hard` fits these. Distances are in average turns.
LEAD_WEIGHT = 2.62  # how much a lead counts
LAST_STRETCH = 0.2  # any distance from the target counts as at least this
RIVAL_TO_COME = 1.43  # the head start of a rival who would have a turn after we reach the target
RIVAL_GONE = -0.18  # and of one who would not
LUCK = 1.26  # the uncertainty that is left at the target
OVERTAKING = 0.7  # a rival's chance of making up a small gap in one turn,
HALVING_GAP = 1.43  # the gap that halves it,
STEEPNESS = 7.94  # and how sharply it falls there
STAYING_FREE = (0.96, 0.89, 0.68)  # by dice in jail: the chance that rolling on ends with a score,
UPSIDE = (0.44, 0.26, 0.36)  # and how far a lucky one lies above their average,
UPSIDE_OF_GAIN = 0.3  # with this share of what the average adds to the bank
DASH = 2600  # the last in the round goes straight for the target from this many points away


def choose_to_win(game: Game, tables: Tables | None) -> Generator[None, None, tuple[Board, bool]]:
    turn, has_rivals = game.turn, len(game.totals) > 1
    if turn.bank >= game.needed and not _can_be_caught(game):
        return turn.best, False
    need = score_to_play_for(game)
    if tables and has_rivals and game.rules.last_round:
        if game.needed <= DASH and not players_to_come(game):
            need = game.needed
    advice = yield from advise(turn, tables, need)
    if tables and has_rivals and turn.bank and advice.rolling and not need:
        return advice.board, (yield from worth_rolling(game, advice.rolling, tables.opening))
    return advice.board, advice.roll


def _can_be_caught(game: Game) -> bool:
    from ..reach import highest_turn

    totals, me = game.totals, game.player
    rivals = [totals[rival] for rival in game.coming()[1 : 1 + players_to_come(game)]]
    return bool(rivals) and max(rivals) + highest_turn(game.rules) >= totals[me] + game.turn.bank


def worth_rolling(game: Game, rolling: int, mean: int) -> Generator[None, None, bool]:
    """Takes rolling on to end in jail, or where it began, or luckily; with `rolling` on average."""
    bank, jail = game.turn.bank, len(game.turn.in_jail)
    free = STAYING_FREE[jail]
    points = rolling / free
    low = min(bank, points)
    high = points + UPSIDE[jail] * mean + UPSIDE_OF_GAIN * (points - low)
    chances = []
    for score in (0, low, high, bank):
        chances.append(_winning(game, score, mean))
        yield None
    jailed, stuck, lucky, stopping = chances
    if jailed > 0.995:  # so far ahead that the board's floats cannot tell the choices apart
        return rolling > bank
    unjailed = stuck + (lucky - stuck) * (points - low) / (high - low)
    return jailed + free * (unjailed - jailed) > stopping


def _winning(game: Game, points: float, mean: int) -> float:
    """Roughly the chance of winning after banking `points`, if a turn averages `mean`."""
    totals, me = game.totals, game.player
    total = totals[me] + points
    finished = points >= game.needed
    if game.last_round and not finished:
        return 0
    to_come = players_to_come(game)
    mine = (game.target - total) / mean  # turns still to play
    against = 1.0
    for after, rival in enumerate(game.coming()[1:]):
        theirs = totals[rival]
        if not finished:
            left = (game.target - theirs) / mean
            start = RIVAL_TO_COME if after < to_come else RIVAL_GONE
            if not game.rules.last_round:
                start = (RIVAL_TO_COME + RIVAL_GONE) / 2
            behind = max(mine, LAST_STRETCH) + start - left
            against += exp(LEAD_WEIGHT * behind / sqrt(mine + left + LUCK))
        elif after < to_come:
            gap = (total - theirs) / mean
            against /= 1 - OVERTAKING / (1 + (gap / HALVING_GAP) ** STEEPNESS)
    return 1 / against
