"""Which results seven real dice can show, for keeping the score of a game played with them."""

from .dice import DICE, group_of
from .rule_sets import GROUPS, RuleSet


def can_match(rules: RuleSet, groups: list[str]) -> bool:
    """Whether one turn can fill all these groups.

    By Hall's theorem it can when every selection of them has as many dice to draw on as spaces.
    """
    if len(set(groups)) < len(groups):
        return False
    for selection in range(1, 1 << len(groups)):
        chosen = [group for n, group in enumerate(groups) if selection >> n & 1]
        dice = 0
        for die in DICE:
            dice += "wild" in die or any(group_of(face) in chosen for face in die)
        if dice < sum(rules.spaces[group] for group in chosen):
            return False
    return True


def part_groups(rules: RuleSet) -> list[tuple[str, int]]:
    """Each (group, dice) that scores without being a match, highest first."""
    parts = [
        (rules.single[group] * dice, dice, group)
        for group in GROUPS
        for dice in range(1, rules.spaces[group])
        if rules.single[group]
    ]
    return [(group, dice) for _, dice, group in sorted(parts, reverse=True)]
