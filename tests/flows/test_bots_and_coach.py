import pytest

from box import BLUES, GREENS, JAIL, PURPLES, Box
from dgtj.sim import interpreter
from scorekeeper.memory import AMPLE_HEAP

OPENING = 2430


def watch_turn(box, hurry=False):
    """The placings and the status lines of a bot's turn, and how long it took."""
    began, turns, shown = box.now, box.game.turns, []
    while box.game.turns == turns:
        box.tap("place") if hurry else box.run(50)
        if box.shown.kind == "turn" and box.shown.status and box.shown.status[0] not in shown:
            shown.append(box.shown.status[0])
    return shown, box.now - began


def bot_to_roll(*rolls, players="Ann,bot:normal", **settings):
    box = Box(players=players, **settings)
    box.roll(PURPLES)
    for dice in rolls:
        box.fix(dice)
    box.stop()
    return box


def test_a_bot_shows_each_placing_and_choice_and_a_press_hurries_it():
    rolls = (GREENS + " go", "- wild sky - pink - green to")
    lines, slow = watch_turn(box := bot_to_roll(*rolls))
    assert lines[1:4] == ["Keeps Green 2/3", "Keeps Blue 1/2", "Rolls 4 again"]
    assert lines[-1] == "Stops with 6500"
    assert box.dump()["totals"] == [600, 6500] and box.dice.drawn == 30
    _, fast = watch_turn(box := bot_to_roll(*rolls), hurry=True)
    assert box.dump()["totals"] == [600, 6500] and fast < slow / 3


def test_a_stop_can_be_undone_before_the_bot_rolls_and_a_bot_s_stop_cannot():
    box = bot_to_roll(BLUES + " go to")
    box.run(2000)
    box.open_menu()
    box.run(20_000)
    box.choose("Undo STOP")
    assert box.dump()["totals"] == [0, 0]
    box.stop()
    box.play_turn()
    box.open_menu()
    assert box.dump()["totals"] == [600, 3500] and not box.says("Undo")


def test_hard_does_not_bank_a_sure_loss_where_normal_does():
    totals = {}
    for level in ("normal", "hard"):
        box = Box(players=f"Ann,bot:{level}", target=5000)
        box.roll("green blue sky blue pink green green")
        for dice in (BLUES + " go to", JAIL):
            box.fix(dice)
        box.stop()
        box.play_turn()
        totals[level] = box.dump()["totals"]
    assert totals == {"normal": [6500, 3500], "hard": [6500, 0]}


@pytest.mark.parametrize("mode", ["table", "quick", "scan"])
def test_bots_alone_finish_a_game_with_no_press(mode):
    box = Box(players="bot:easy,bot:normal,bot:hard", mode=mode, target=6000, step_ms=20)
    box.wait_until(lambda: box.game.winners)
    assert max(box.dump()["totals"]) >= 6000


def test_the_coach_is_off_until_asked_for():
    box = Box()
    box.roll(GREENS)
    assert "hint" not in box.shown.actions
    box.open_menu()
    box.choose("More", "Coach")
    box.tap("stop")
    box.tap("stop")
    box.hold()
    box.settle()
    assert box.shown.title == "Roll on"


@pytest.mark.parametrize(
    ("dice", "verdict", "chance", "lit"),
    [
        (GREENS, "Roll on", "4%", {19, 20, 22}),
        (GREENS + " to", "Roll on", "11%", {19, 20, 22, 30}),
        (BLUES + " go to", "Stop", "33%", {22, 23, 29, 30}),
    ],
)
def test_a_hint_gives_the_placing_the_choice_and_the_odds(dice, verdict, chance, lit):
    box = Box()
    box.roll(dice)
    before = box.dump()["board"]
    box.open_menu()
    box.choose("Hint")
    box.settle()
    rolling, bank, jail = box.rows.values()
    assert (box.shown.title, jail) == (verdict, chance)
    assert (int(rolling) > int(bank)) == (verdict == "Roll on")
    assert {n for n, pixel in enumerate(box.pixels()) if max(pixel) > 12} == lit
    box.tap("stop")
    assert box.shown.kind == "turn" and box.dump()["board"] == before


def test_a_hint_can_be_followed():
    box = Box(coach=True)
    box.roll(GREENS + " go")
    box.hold()
    box.settle()
    box.tap()
    assert box.dump()["board"] == {"green": 2, "blue": 1} and box.dice.drawn == 10


def test_a_hint_knows_the_last_round():
    box = Box(coach=True, target=5000)
    box.roll("green blue sky blue pink green green")
    box.stop()
    box.roll(BLUES + " go to")
    box.hold()
    box.settle()
    assert box.says("Roll on or lose")


def test_in_quick_play_the_coach_speaks_on_the_play_screen():
    box = Box(coach=True, mode="quick")
    box.roll(BLUES + " go to")
    assert box.says("< stop · jail")


def review(box):
    box.open_menu()
    box.choose("Review")
    return box.rows


def test_the_review_splits_a_result_into_par_luck_and_choices_across_undo_and_a_cut():
    box = Box(players="Ann", coach=True, target=4000)
    box.roll(GREENS + " go")
    box.hold()
    box.settle()
    cost = int(box.rows["Roll on, on average"]) - 800
    box.tap("stop")
    box.stop()
    box.open_menu()
    box.choose("Undo STOP")
    box.stop()
    box.power_cut()
    box.roll(BLUES + " go to")
    box.stop()
    box.power_cut()
    rows = review(box)
    assert rows["Best play, 2 turns"] == str(2 * OPENING)
    assert int(rows["Choices"]) == int(rows["Turn 1: stopped early"]) == -cost
    assert int(rows["Luck"]) == 4300 - 2 * OPENING + cost


@pytest.mark.parametrize(
    ("dice", "mistake"),
    [(BLUES + " go to", "rolled on"), (GREENS, "wrong dice")],
)
def test_the_review_names_the_kind_of_mistake(dice, mistake):
    box = Box(players="Ann", coach=True, target=100)
    box.roll(dice)
    box.roll(JAIL)
    box.roll(BLUES)
    box.stop()
    assert int(review(box)["Choices"]) < 0 and box.says(mistake)


def test_following_every_hint_costs_nothing():
    box = Box(players="Ann", coach=True, target=8000, seed=3, step_ms=10)
    while not box.game.winners:
        rolls = True
        if box.game.turn.faces:
            box.hold()
            box.settle()
            rolls = box.shown.title == "Roll on"
            box.tap()
        box.roll() if rolls else box.stop()
    assert review(box)["Choices"] == "0" and len(box.rows) == 4


def test_switching_the_coach_off_and_on_after_a_game_keeps_the_review():
    box = Box(players="Ann", coach=True, target=100)
    box.roll(GREENS)
    box.roll(JAIL)
    box.roll(BLUES)
    box.stop()
    before = review(box)
    box.tap("stop")
    box.choose("More", "Coach")
    box.power_cut()
    box.open_menu()
    box.choose("More", "Coach", "Back", "Back to game")
    assert review(box) == before and int(before["Choices"]) < 0


def test_a_heap_that_runs_short_in_play_changes_nothing_that_is_shown(monkeypatch):
    def play(free_heap):
        box = Box(players="Ann,bot:hard", target=3000, coach=True)
        box.run(1000)  # until the odds are open
        monkeypatch.setattr(interpreter, "NOMINAL_FREE_HEAP", free_heap)
        box.play_game()
        box.run(8000)  # until the lights stand still
        return box.dump(), box.console[1:]

    assert play(2 * AMPLE_HEAP) == play(AMPLE_HEAP // 2)
