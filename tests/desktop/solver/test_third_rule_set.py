import pytest

from dgtj.cli import main
from dgtj.commands import solve
from dgtj.errors import Refusal
from dgtj.rules import SIMPLE, RuleSet
from dgtj.rules.strategy.tables import Tables
from dgtj.solver import exact, table_files
from dgtj.solver.device_tables import finish


def test_an_entry_in_rule_sets_is_all_that_solve_needs(tmp_path, monkeypatch, capsys):
    tenfold = {group: 10 * points for group, points in SIMPLE.match.items()}
    house = RuleSet("house", SIMPLE.spaces, tenfold, SIMPLE.single, last_round=False)
    monkeypatch.setattr(solve, "RULE_SETS", {"house": house})
    assert main(["solve", "--out", str(tmp_path)]) == 0
    tables = Tables(house, str(tmp_path))
    finish(tables.open())
    assert tables.opening == round(exact.solve(house).flat[0])


def test_scores_that_a_table_cannot_hold_are_refused():
    vast = RuleSet("vast", SIMPLE.spaces, [30_000] * 10, SIMPLE.single, last_round=False)
    with pytest.raises(Refusal, match="at most 65,535, .* up to 90,000"):
        table_files.solve(vast)
