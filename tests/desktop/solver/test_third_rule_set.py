import pytest

from dgtj.cli import main
from dgtj.commands import solve
from dgtj.errors import Refusal
from dgtj.rules import SIMPLE, RuleSet
from dgtj.rules.strategy.tables import Tables
from dgtj.solver import exact, table
from dgtj.solver.device_tables import finish
from solved import solved


def test_an_entry_in_rule_sets_is_all_that_solve_needs(tmp_path, monkeypatch, capsys):
    doubled = {group: 2 * points for group, points in SIMPLE.match.items()}
    house = RuleSet("house", SIMPLE.spaces, doubled, SIMPLE.single, last_round=False)
    monkeypatch.setattr(solve, "RULE_SETS", {"house": house})
    assert main(["solve", "--out", str(tmp_path)]) == 0
    tables = Tables(house, str(tmp_path))
    finish(tables.open())
    assert tables.opening == round(exact.solve(house).flat[0])


def test_scores_that_a_table_cannot_hold_are_refused():
    with pytest.raises(Refusal, match="at most 8,191"):
        table.pack(SIMPLE, 10 * solved("simple"))
