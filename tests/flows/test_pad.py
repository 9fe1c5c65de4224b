"""Keeping the score of real dice."""

from itertools import combinations

import pytest

from box import BOARDS, Box
from dgtj.lib.scorekeeper.input.controls import SPARE_KEYS
from dgtj.rules import GROUPS, RULE_SETS
from dgtj.rules.pad import can_match, part_groups


def find(box, group, dice=None, button="place"):
    """A match, unless fewer dice are given."""
    for _ in range(30):
        if box.dump()["board"].get(group) == (dice or box.game.rules.spaces[group]):
            return
        box.tap(button)
    pytest.fail(f"{group} never came up")


def enter(box, *matches):
    box.tap()
    for number, group in enumerate(matches):
        if number:
            box.hold("place")
        find(box, group)
    box.stop()


def test_jail_takes_two_presses_and_the_best_match_three():
    box = Box(mode="pad")
    box.tap()
    box.tap("stop")
    assert box.says("GO TO JAIL") and box.lit() == [29, 30, 31]
    box.settle()
    for button in ("roll", "place", "stop"):
        box.tap(button)
    assert box.lit() == [22, 23]
    assert box.dump()["totals"] == [0, 3500] and box.dice.drawn == 0


def test_a_whole_game_adds_up_runs_the_last_round_and_names_the_winner():
    box = Box(mode="pad", players="Ann,Bo,Cy", target=7000)
    box.tap()
    find(box, "green", 2, "roll")
    box.stop()
    enter(box, "sky", "railroad")
    enter(box)
    assert box.dump()["totals"] == [800, 3500, 0]
    enter(box, "blue", "green", "utility")
    assert box.says("NEED 4600")
    enter(box, "yellow")
    box.tap()
    assert box.says("8100")
    box.stop()
    assert box.dump()["totals"] == [8100, 6200, 0] and box.says("Ann WINS!")


def test_the_picks_show_on_the_lights():
    box = Box(mode="pad")
    box.tap()
    find(box, "green")
    box.hold("place")
    find(box, "purple")
    assert box.lit() == [0, 1, 19, 20, 21]
    assert box.dump()["board"] == {"green": 3, "purple": 2} and box.says("STOP +3600")


def test_only_what_seven_dice_can_show_is_offered():
    box = Box(mode="pad")
    box.tap()
    find(box, "green")
    box.hold("place")
    offered = set()
    for _ in range(12):
        box.tap("place")
        offered |= set(box.dump()["board"])
        assert box.dump()["board"]["green"] == 3
    # Orange, red and yellow need the very dice that green is using.
    assert offered == {"green", "blue", "purple", "sky", "pink", "utility"}


@pytest.mark.parametrize(("rules", "parts"), [("classic", 14), ("simple", 0)])
def test_part_groups_are_offered_where_the_rules_score_them(rules, parts):
    box = Box(mode="pad", rules=rules)
    box.tap()
    seen = {}
    for _ in range(27):
        box.tap()
        if any("×" in text for text in box.text()):
            ((group, dice),) = box.dump()["board"].items()
            seen[group, dice] = box.dump()["bank"]
    assert len(seen) == parts
    assert all(points == RULE_SETS[rules].single[g] * dice for (g, dice), points in seen.items())


def test_a_wrong_pick_can_be_cleared_and_a_wrong_entry_undone_after_a_power_cut():
    box = Box(mode="pad")
    box.tap()
    find(box, "red")
    box.hold("place")
    box.hold("place")
    assert box.dump()["board"] == {}
    box.hold("place")
    enter(box, "blue")
    box.power_cut()
    box.open_menu()
    box.choose("Undo score")
    assert box.dump()["totals"] == [0, 0] and box.dump()["player"] == 0


@pytest.mark.parametrize("rules", RULE_SETS)
def test_any_result_takes_at_most_four_presses_of_a_keypad(rules):
    rules = RULE_SETS[rules]
    box = Box(board="macropad", mode="pad", rules=rules.name, target=900000, step_ms=25)
    results = [([], 0)]
    for count in (1, 2, 3):
        for groups in combinations(GROUPS, count):
            if can_match(rules, list(groups)):
                results.append((groups, sum(rules.match[group] for group in groups)))
    for group, dice in part_groups(rules):
        results.append(([group] * (1 + rules.spaces[group] - dice), dice * rules.single[group]))
    for groups, points in results:
        box.presses = 0
        for key in [SPARE_KEYS[GROUPS.index(group)] for group in groups] or ["roll"]:
            box.tap(key)
        box.stop()
        assert box.app.state.last_turn.points == points and box.presses <= 4


def test_a_match_that_the_dice_cannot_add_is_refused_and_the_entry_stays():
    box = Box(board="macropad", mode="pad")
    for group in ("green", "red"):
        box.tap(SPARE_KEYS[GROUPS.index(group)])
    assert box.says("cannot") and box.dump()["board"] == {"green": 3}


@BOARDS
def test_an_entry_says_that_stop_is_jail_and_how_to_leave(board):
    box = Box(board=board, mode="pad")
    box.tap()
    assert box.says("STOP jail") and box.says("to leave")
    box.hold("place")
    assert box.shown.kind == "scores" and box.game.turns == 0


def test_a_keypad_s_screen_names_the_group_of_each_key():
    box = Box(board="macropad", mode="pad")
    box.tap()
    assert box.says("Pu Sk Pi Or Re Ye Gr Bl Ra Ut")
    for key, group in zip(SPARE_KEYS, sum(map(list, box.shown.keys), []), strict=True):
        box.tap(key)
        assert list(box.dump()["board"]) == [group]
        box.tap("knob")
        box.tap("knob")
