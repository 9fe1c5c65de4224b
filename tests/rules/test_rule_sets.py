import pytest

from rules import CLASSIC, GROUPS, RULE_SETS, SIMPLE, Game, RuleSet, Turn

# Classic spaces, match and single die; simple spaces and match.
TABLE = {
    "purple": (2, 600, 50, 2, 600),
    "sky": (3, 1000, 100, 3, 900),
    "pink": (3, 1500, 150, 3, 1000),
    "orange": (3, 1800, 200, 3, 1100),
    "red": (3, 2200, 250, 3, 1300),
    "yellow": (3, 2700, 300, 3, 1400),
    "green": (3, 3000, 400, 3, 1500),
    "blue": (2, 3500, 500, 2, 600),
    "railroad": (4, 2500, 0, 3, 1200),
    "utility": (2, 800, 0, 2, 800),
}


def test_the_groups_in_order_with_their_spaces_and_scores():
    columns = (CLASSIC.spaces, CLASSIC.match, CLASSIC.single, SIMPLE.spaces, SIMPLE.match)
    rows = [(group, tuple(column[group] for column in columns)) for group in GROUPS]
    assert rows == list(TABLE.items())


def test_simple_has_no_score_for_single_dice():
    assert SIMPLE.single == dict.fromkeys(GROUPS, 0)


def test_rule_sets_are_found_by_name():
    assert RULE_SETS["classic"] is CLASSIC and RULE_SETS["simple"] is SIMPLE
    assert [rules.name for rules in RULE_SETS.values()] == list(RULE_SETS)


def test_classic_is_the_default():
    assert Game().rules is Turn().rules is CLASSIC


def changed(**parts):
    return RuleSet(**vars(CLASSIC) | parts)


def test_dicts_in_any_order_and_lists_mean_what_tuples_do():
    backwards = dict(reversed(CLASSIC.match.items()))
    assert vars(changed(match=backwards, single=list(CLASSIC.single.values()))) == vars(CLASSIC)


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ({"spaces": (3,) * 9}, "spaces has 9 values for 10 groups"),
        ({"single": (0,) * 11}, "single has 11 values"),
        ({"match": {"blue": 1}}, "match lacks purple"),
        ({"match": CLASSIC.match | {"gold": 1}}, "match: no group is called 'gold'"),
        ({"single": 0}, "single is a tuple or a dict by group, not 0"),
        ({"spaces": "2333333242"}, "spaces is a tuple or a dict"),
        ({"spaces": CLASSIC.spaces | {"red": 0}}, "spaces of red is from 1 to 7, not 0"),
        ({"match": CLASSIC.match | {"red": -50}}, "match of red is a whole number"),
        ({"match": CLASSIC.match | {"red": "2200"}}, "match of red is a whole number"),
        ({"single": CLASSIC.single | {"sky": 0.5}}, "single of sky is a whole number"),
        ({"match": CLASSIC.match | {"green": 700}}, "match of green scores less than its single"),
        ({"last_round": "no"}, "last_round is True or False, not 'no'"),
        ({"name": None}, "name is text"),
    ],
)
def test_what_makes_no_sense_is_refused_by_name(parts, cause):
    with pytest.raises(ValueError, match=cause):
        changed(**parts)
