"""Placing by touching the dice, one at a time."""

from .dice import group_of
from .rule_sets import GROUPS
from .scoring import Board
from .turn import Turn


def pick(turn: Turn, die: int, group: str | None = None) -> Board:
    """The board after a touch: a loose die goes on its group, and one of this roll comes back.

    A WILD goes to `group` if that has room. With none named it goes to its likeliest group, and
    each further touch moves it on, and at last off.
    """
    board = turn.board
    places: list[str | None] = [None]
    places += homes(turn, die)
    if len(places) == 1 or group not in places:
        return board
    place = group or places[(places.index(board[die]) + 1) % len(places)]
    return board[:die] + (place,) + board[die + 1 :]


def homes(turn: Turn, die: int) -> list[str]:
    """The groups that a die of this roll could go to; none for a die that is final.

    First come those that are begun or that it would help to fill; then the dearest and nearest.
    """
    if not turn.faces or turn.over or turn.final[die]:
        return []
    board = turn.board[:die] + (None,) + turn.board[die + 1 :]
    rules, own = turn.rules, group_of(turn.faces[die])
    loose = [group_of(turn.faces[other]) for other in range(7) if not board[other]]
    ranked = []
    for group in GROUPS if own == "wild" else (own,):
        free = rules.spaces[group] - board.count(group)
        if free:
            short = free - 1 - loose.count(group)
            unlikely = short != 0 and group not in board
            worth = rules.match[group] // 3**short if short >= 0 else 0  # its own dice can fill it
            ranked.append((unlikely, -worth, group))
    return [group for _, _, group in sorted(ranked)]
