"""The files that the board reads for one rule set."""

from dgtj.errors import Refusal
from dgtj.rules import RuleSet
from dgtj.rules.strategy import table_check, tables
from dgtj.solver import chance_table, exact, table
from dgtj.solver.positions import possible_scores

HIGHEST_SCORE, MOST_SCORES = 2**16 - 1, 2**8 - 1  # by the widths of the tables' fields


def names(rules: RuleSet) -> list[str]:
    """Only a rule set with a last round needs the chances."""
    endings = (
        [tables.ODDS_ENDING, tables.CHANCES_ENDING] if rules.last_round else [tables.ODDS_ENDING]
    )
    return [rules.name + ending for ending in endings]


def is_table(start: bytes) -> bool:
    """Whether a file that starts so is one of ours, of any version."""
    marks = {kind[:-1] for kind in (table_check.ODDS_KIND, table_check.CHANCES_KIND)}
    return any(start.startswith(mark + bytes([version])) for mark in marks for version in range(1, 9))


def solve(rules: RuleSet) -> tuple[float, dict[str, bytes]]:
    """The expected score of a turn, and each file by name."""
    scores = possible_scores(rules)
    if not scores or scores[-1] > HIGHEST_SCORE or len(scores) > MOST_SCORES:
        raise Refusal(
            f"a table holds from 1 to {MOST_SCORES} different scores of at most {HIGHEST_SCORE:,}, "
            f"and a turn of {rules.name} has {len(scores)}, up to {max(scores, default=0):,}"
        )
    rolling = exact.solve(rules)
    contents = [table.pack(rules, rolling)]
    if rules.last_round:
        each = (exact.chances(rules, need) for need in scores)
        contents.append(chance_table.pack(rules, table.board_numbers(rules, rolling), each))
    return float(rolling.flat[0]), dict(zip(names(rules), contents))
