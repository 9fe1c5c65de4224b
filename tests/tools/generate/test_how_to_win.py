import re

from dgtj.rules import CLASSIC, GROUPS
from dgtj.solver.device_tables import load
from generate import ROOT, how_to_win
from generate.lessons import Choice, chance_from, lone_wild, start, stop_from


def test_the_page_and_its_chart_are_current():
    for path, content in how_to_win.files().items():
        assert (ROOT / path).read_bytes() == content, "run: make generated ARGS=how_to_win"


def test_the_pages_advice_names_the_groups_that_the_odds_give():
    page = " ".join((ROOT / how_to_win.PAGE).read_text("utf-8").lower().split())
    empty = int(re.search(r"best play averages ([\d,]+) points", page)[1].replace(",", ""))

    def named(sentence):
        return set(re.findall(r"\w+", re.search(sentence, page)[1])) & set(GROUPS)

    def worth_rolling_on(jail):
        return {g for g in GROUPS if start(CLASSIC, g, CLASSIC.spaces[g], jail) > CLASSIC.match[g]}

    assert empty == load(CLASSIC).opening
    assert "no single match is worth stopping for" in page and worth_rolling_on(0) == set(GROUPS)
    assert named(r"with two in jail, all but (.*?) are") == worth_rolling_on(2)
    assert named(r"wild belongs on (\w+)") == {g for g in GROUPS if lone_wild(CLASSIC, g) > empty}
    pairs = {g for g in GROUPS if start(CLASSIC, g, 1) < empty < start(CLASSIC, g, 2)}
    assert named(r"\*\*([\w ]+)\*\* are worth starting with a pair") == pairs


def test_the_best_start_depends_on_the_score_needed():
    def chance(need, group="blue", dice=0):
        return chance_from(CLASSIC, need, group, dice)

    assert chance(3500) - chance(3600) > 0.1 and chance(4300) - chance(4400) > 0.1
    assert chance(3500, "blue", 1) > chance(3500, "green", 2) > chance(3500, "purple", 2)
    assert chance(4300, "utility", 1) > chance(4300) > chance(4300, "green", 1)
    assert chance(6100, "yellow", 2) > chance(6100) > chance(6100, "purple", 1)


def test_the_stopping_rule_is_the_one_that_loses_least():
    choices = [
        Choice(0, 600, 900),
        Choice(0, 1000, 900),
        Choice(0, 1000, 1030),
        Choice(0, 2000, 1500),
    ]
    assert stop_from(choices) == (1000, 30)
    assert stop_from(choices[:1]) == (None, 0)
