"""The rule sets, as data."""

from .hints import Mapping, Sequence

GROUPS = ("purple", "sky", "pink", "orange", "red", "yellow", "green", "blue", "railroad", "utility")


class RuleSet:
    """By group: its `spaces`, the score of its `match`, and of a `single` die short of one."""

    def __init__(
        self,
        name: str,
        spaces: Sequence[int] | Mapping[str, int],
        match: Sequence[int] | Mapping[str, int],
        single: Sequence[int] | Mapping[str, int],
        last_round: bool,
    ) -> None:
        """A sequence is in the order of GROUPS."""
        from .rule_checks import by_group, check

        self.name = name
        self.spaces = by_group("spaces", spaces, GROUPS)
        self.match = by_group("match", match, GROUPS)
        self.single = by_group("single", single, GROUPS)
        self.last_round = last_round
        check(name, last_round, [(g, self.spaces[g], self.match[g], self.single[g]) for g in GROUPS])

    def __repr__(self) -> str:
        return f"<RuleSet {self.name}>"


CLASSIC = RuleSet(
    "classic",
    spaces=(2, 3, 3, 3, 3, 3, 3, 2, 4, 2),
    match=(600, 1000, 1500, 1800, 2200, 2700, 3000, 3500, 2500, 800),
    single=(50, 100, 150, 200, 250, 300, 400, 500, 0, 0),
    last_round=True,
)
SIMPLE = RuleSet(
    "simple",
    spaces=(2, 3, 3, 3, 3, 3, 3, 2, 3, 2),
    match=(600, 900, 1000, 1100, 1300, 1400, 1500, 600, 1200, 800),
    single=(0,) * 10,
    last_round=False,
)
RULE_SETS = {"classic": CLASSIC, "simple": SIMPLE}
