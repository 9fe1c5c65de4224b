"""What a board scores. A board gives each die's group, or None for a die that is not on it."""

from .dice import group_of
from .hints import TypeAlias
from .rule_sets import RuleSet

Board: TypeAlias = "tuple[str | None, ...]"


def score(rules: RuleSet, faces: tuple[str, ...], board: Board) -> int:
    """The sum of the full groups; with none, the one group whose dice add up highest."""
    matches = fallback = 0
    for group in set(board):
        if group:
            dice = board.count(group)
            if dice == rules.spaces[group]:
                matches += rules.match[group]
            else:
                for die in (0, 1):  # only these two have a WILD, which adds nothing
                    if board[die] == group and faces[die] == "wild":
                        dice -= 1
                fallback = max(fallback, dice * rules.single[group])
    return matches or fallback


def loose_dice(faces: tuple[str, ...], board: Board) -> tuple[dict[str, list[int]], list[int]]:
    """The dice that are not on the board: by their group, and the WILDs."""
    loose: dict[str, list[int]] = {}
    for die, face in enumerate(faces):
        if not board[die]:
            loose.setdefault(group_of(face), []).append(die)
    return loose, loose.pop("wild", [])


def with_group(
    rules: RuleSet, faces: tuple[str, ...], board: Board, group: str, wilds_too: bool
) -> Board:
    """As many of the group's loose dice as fit, its own before WILDs."""
    free = rules.spaces[group] - board.count(group)
    placed = list(board)
    for kind in (group, "wild") if wilds_too else (group,):
        for die in range(7):
            if free and not placed[die] and group_of(faces[die]) == kind:
                placed[die] = group
                free -= 1
    return tuple(placed)


def with_matches(rules: RuleSet, faces: tuple[str, ...], final: Board) -> Board:
    """Every match that the loose dice make. Where two want one WILD, the better has it."""
    loose, wilds = loose_dice(faces, final)
    matches = list(final)
    short = []  # groups that WILDs could fill: (score, WILDs needed, group)
    for group in rules.spaces if wilds else loose:
        dice = loose.get(group, [])
        free = rules.spaces[group] - final.count(group)
        if len(dice) >= free:
            for die in dice[:free]:
                matches[die] = group
        elif free - len(dice) <= len(wilds):
            short.append((rules.match[group], free - len(dice), group))
    short.sort(reverse=True)
    filled = [one for one in short if one[1] == 1][: len(wilds)]
    if short and short[0][0] > sum(one[0] for one in filled):
        filled = short[:1]
    for _, needed, group in filled:
        for die in loose.get(group, []) + wilds[:needed]:
            matches[die] = group
        wilds = wilds[needed:]
    return tuple(matches)


def best_board(rules: RuleSet, faces: tuple[str, ...], final: Board) -> Board:
    """The highest-scoring board that the loose dice can make around the final ones."""
    best = with_matches(rules, faces, final)
    most = score(rules, faces, best)
    # A match can be the worse choice: two greens alone beat the purple pair.
    loose = loose_dice(faces, final)[0]
    for group, dice in sorted(loose.items()):  # the board's dicts keep no order, and ties need one
        if rules.single[group] * (len(dice) + final.count(group)) > most:
            alone = tuple(group if die in dice else final[die] for die in range(7))
            points = score(rules, faces, alone)
            if points > most and alone.count(group) <= rules.spaces[group]:
                best, most = alone, points
    return final if score(rules, faces, final) > most else best  # the greens may be final already


def dropped_match(rules: RuleSet, best: Board, board: Board) -> str | None:
    """The most valuable match of the `best` board that this placing leaves out."""
    dropped = [
        (rules.match[group], group)
        for group in set(best)
        if group and board.count(group) < best.count(group) == rules.spaces[group]
    ]
    return max(dropped)[1] if dropped else None
