"""Offers: some loose dice, with or without WILDs, on one group."""

from .hints import TypeAlias
from .scoring import Board, loose_dice
from .turn import Turn

Offer: TypeAlias = "tuple[str, tuple[int, ...]]"


def offers(turn: Turn) -> list[Offer]:
    """Every (group, dice) open to the loose dice, best first by a rule that a player can see.

    All of a group's rolled dice come before only some of them; then the group's value counts,
    weighted by how full it gets.
    """
    rules, board = turn.rules, turn.board
    loose, wilds = loose_dice(turn.faces, board)
    wild_sets = _subsets(wilds)
    ranked = []
    for group in rules.spaces if wilds else loose:
        own = loose.get(group, [])
        spaces = rules.spaces[group]
        taken = board.count(group)
        for some in _subsets(own):
            partial = len(some) < min(len(own), spaces - taken)
            for extra in wild_sets:
                filled = taken + len(some) + len(extra)
                if taken < filled <= spaces:
                    worth = rules.match[group] * filled // spaces
                    # The whole tuple is compared, since the board's sort is not stable.
                    ranked.append((partial, -worth, spaces - filled, len(extra), group, some + extra))
    ranked.sort()
    return [(one[4], one[5]) for one in ranked]


def with_offer(board: Board, offer: Offer) -> Board:
    group, dice = offer
    return tuple([group if die in dice else board[die] for die in range(7)])


def _subsets(dice: list[int]) -> list[tuple[int, ...]]:
    subsets: list[tuple[int, ...]] = [()]
    for die in dice:
        subsets += [some + (die,) for some in subsets]
    return subsets
