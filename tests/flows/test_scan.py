"""One switch."""

import pytest

from box import BLUES, GREENS, ONE_BUTTON, Box


class Switch(Box):
    """Nothing but taps of ROLL."""

    def __init__(self, **settings):
        super().__init__(mode="scan", step_ms=10, **ONE_BUTTON, **settings)

    def hold(self, button="roll"):
        pytest.fail("scan mode needed a hold")

    def on_offer(self):
        return self.choice, tuple(self.game.turn.board)


def test_a_whole_game_with_undo_and_a_rematch_takes_only_taps():
    box = Switch(target=4000)
    box.roll(BLUES)
    box.stop()
    box.open_menu()
    box.choose("Undo STOP")
    assert box.dump()["totals"] == [0, 0] and box.dump()["bank"] == 3500
    box.play_game()
    assert box.says("WINS!")
    box.take("rematch")
    assert box.dump()["totals"] == [0, 0] and box.dump()["player"] == 1


@pytest.mark.parametrize("seconds", [0.5, 3])
def test_choices_step_at_the_set_pace_and_come_round_again(seconds):
    box = Switch(scan_seconds=seconds)
    box.roll(GREENS)
    first, count = box.on_offer(), len(box.shown.choices)
    box.wait_until(lambda: box.on_offer() != first)
    box.run(seconds * 200)
    seen = []
    for _ in range(2 * count):
        seen.append(box.on_offer())
        box.run(seconds * 1000 + 5)
    assert seen[:count] == seen[count:] and first in seen
    assert {label for label, _ in seen} == {"keep these", "ROLL 7", "STOP 800", "every offer", "menu"}
    assert len({board for _, board in seen}) == count - 3
    assert box.dice.drawn == 10


def test_an_offer_that_only_went_by_is_not_kept_but_a_match_is():
    box = Switch()
    box.roll(GREENS)
    box.roll(BLUES)
    assert not any(box.game.turn.final)
    turn = box.game.turn
    box.roll()
    assert [group for group in turn.final if group] == ["blue", "blue"]


def test_a_long_press_is_one_press():
    box = Switch()
    box.press("roll")
    box.run(5000)
    box.release("roll")
    box.run(100)
    assert box.shown.kind == "turn" and box.dice.drawn == 10


def test_the_pace_is_in_the_menu():
    box = Switch(scan_seconds=0.5)
    box.open_menu()
    box.choose("More", "Scan pace")
    assert box.rows["Scan pace"] == "0.75 s"
