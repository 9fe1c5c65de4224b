"""What a turn can still score, if the dice in the cup land as well as they can."""

from .dice import DICE, group_of
from .rule_sets import GROUPS, RuleSet
from .scoring import Board, score
from .turn import Turn


def _dice_by_group() -> dict[str, int]:
    """The dice that have a face for each group. Here a set of dice is a number, a bit for each."""
    dice = dict.fromkeys(GROUPS, 0)
    for die, faces in enumerate(DICE):
        for face in faces:
            if face != "wild":
                dice[group_of(face)] |= 1 << die
    return dice


OWN_DICE = _dice_by_group()
WILD_DICE = sum([1 << die for die in range(7) if "wild" in DICE[die]])
HOW_MANY = bytes(bin(dice).count("1") for dice in range(128))


def highest_turn(rules: RuleSet) -> int:
    """No turn scores more."""
    return _highest(rules, (), (None,) * 7, 1 + sum(rules.match.values()))


def can_reach(turn: Turn, board: Board, need: int) -> bool:
    """Whether stopping on this board, or rolling on from it, can still bank `need`."""
    return _highest(turn.rules, turn.faces, board, need) >= need


def within_reach(turn: Turn, board: Board, need: int) -> Board:
    """As much of a placing as keeps `need` possible, the most valuable groups first."""
    if not need or can_reach(turn, board, need) or not can_reach(turn, turn.final, need):
        return board
    kept = turn.final
    for _, group in sorted([(-turn.rules.match[group], group) for group in set(board) if group]):
        more = tuple([group if board[die] == group else kept[die] for die in range(7)])
        if more != kept and can_reach(turn, more, need):
            kept = more
    return kept


def able_dice(board: Board, group: str) -> int:
    """How many of the dice in the cup could go on this group."""
    return HOW_MANY[(OWN_DICE[group] | WILD_DICE) & _cup(board)]


def _cup(board: Board) -> int:
    cup = 0
    for die in range(7):
        if not board[die]:
            cup |= 1 << die
    return cup


def _highest(rules: RuleSet, faces: tuple[str, ...], board: Board, enough: int) -> int:
    """The highest score to be had, or the first that is enough."""
    cup = _cup(board)
    matched = 0
    open_groups = []
    for group in GROUPS:
        missing = rules.spaces[group] - board.count(group)
        able = (OWN_DICE[group] | WILD_DICE) & cup
        if not missing:
            matched += rules.match[group]
        elif missing <= HOW_MANY[able]:
            open_groups.append((rules.match[group], missing, able))
    open_groups.sort(reverse=True)

    # A plan is some groups to fill together: the next group to try, their score, the dice that they
    # leave, and for each selection of them the dice that it can draw on and how many it needs.
    # The latest is followed first, so that few are in memory at once.
    highest = matched
    plans = [(0, matched, HOW_MANY[cup], [(0, 0)])]
    while plans:
        place, points, spare, selections = plans.pop()
        if place < len(open_groups):
            match, missing, able = open_groups[place]
            plans.append((place + 1, points, spare, selections))
            added = _with_group(selections, able, missing) if missing <= spare else None
            if added:
                highest = max(highest, points + match)
                if highest >= enough:
                    return highest
                if missing < spare:
                    plans.append((place + 1, points + match, spare - missing, selections + added))
    return highest if matched else max(highest, _without_a_match(rules, faces, board, cup))


def _with_group(selections: list[tuple[int, int]], able: int, missing: int) -> list[tuple[int, int]]:
    """Each selection with one more group; none if any lacks dice, which by Hall's theorem is all
    that can stand in a plan's way."""
    added = []
    for dice, wanted in selections:
        if HOW_MANY[dice | able] < wanted + missing:
            return []
        added.append((dice | able, wanted + missing))
    return added


def _without_a_match(rules: RuleSet, faces: tuple[str, ...], board: Board, cup: int) -> int:
    highest = score(rules, faces, board)
    for group in GROUPS:
        placed = board.count(group)
        dice = min(placed + HOW_MANY[OWN_DICE[group] & cup], rules.spaces[group] - 1)
        if dice * rules.single[group] > highest:
            for die in range(7):
                if board[die] == group and faces[die] == "wild":  # it adds nothing
                    dice -= 1
            highest = max(highest, dice * rules.single[group])
    return highest
