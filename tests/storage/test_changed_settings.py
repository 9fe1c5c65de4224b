"""A setting counts when it changes. A saved game keeps its set-up, and a new one is offered once."""

import pytest

from scorekeeper.state import seating
from storage.rig import GREENS, Bare, facts

# The key, a value, the attribute, and its default.
PREFERENCES = [
    ("brightness", "0", "brightness", 30),
    ("sound", "false", "sound", True),
    ("coach", "true", "coach", False),
    ("scan_seconds", "3", "scan_ms", 1500),
    ("language", "de", "language", "en"),
]
GAME = [
    ("players", "3", ["P1", "P2"]),
    ("target", "5000", 15000),
    ("rules", "simple", "classic"),
    ("mode", "pad", "table"),
]
TYPO = "bot:1O000"
ONE_BUTTON = ("quick", "scan")


def choose_brightness(box, per_cent):
    box.state.preferences.brightness = per_cent
    box.state.save_preferences()
    return box


def leave_draft(box, **changes):
    draft = box.state.setup.copy()
    vars(draft).update(changes)
    box.state.keep_draft(draft)
    return box


@pytest.mark.parametrize(("key", "value", "name", "default"), PREFERENCES)
@pytest.mark.parametrize("mistyped", [False, True], ids=["removed", "mistyped"])
def test_a_preference_returns_to_its_default(key, value, name, default, mistyped):
    box = Bare(**{key: value}).enter(600)
    assert getattr(box.state.preferences, name) != default
    settings = {key: TYPO} if mistyped else {}
    for _ in range(2):
        box = box.again(**settings).enter(600)
        assert getattr(box.state.preferences, name) == default
    assert getattr(box.again(**{key: value}).state.preferences, name) != default


@pytest.mark.parametrize("settings", [{}, {"brightness": 0}, {"brightness": TYPO}], ids=str)
def test_a_choice_in_the_menu_stands_while_its_line_stays_as_it_is(settings):
    box = choose_brightness(Bare(sound="false", **settings), 75)
    assert box.again(**settings).state.preferences.brightness == 75


def test_a_new_mistyped_line_gives_the_default_as_the_screen_says():
    box = choose_brightness(Bare(), 75)
    assert box.again(brightness=TYPO).state.preferences.brightness == 30


@pytest.mark.parametrize(("key", "value", "default"), GAME)
def test_a_mistyped_game_setting_is_a_change_to_the_default(key, value, default):
    box = Bare(**{key: value}).enter(600)
    asked = box.again(**{key: TYPO})
    assert getattr(asked.offer, key) == default and asked.state.setup == box.state.setup
    assert asked.again(**{key: value}).offer is None
    unstarted = box.new_game().again(**{key: TYPO})
    assert getattr(unstarted.state.setup, key) == default and unstarted.offer is None


@pytest.mark.parametrize(("key", "value", "default"), GAME)
def test_a_removed_game_setting_leaves_the_saved_game_and_resets_the_next(key, value, default):
    first = Bare(**{key: value}).enter(600)
    box = first.again().enter(600).again()
    assert box.offer is None and box.state.setup == first.state.setup and box.state.game.turns == 2
    assert getattr(box.state.preferences.draft, key) == default
    assert getattr(box.again(**{key: value}).state.preferences.draft, key) != default


def test_a_removed_line_does_not_take_back_what_was_chosen_on_the_device():
    box = Bare(target=5000).new_game(target=3000).again()
    assert box.state.setup.target == 3000 and box.state.preferences.draft is None


def test_a_mistyped_mode_on_a_box_with_one_button_gives_quick_play():
    box = Bare(mode="scan", modes=ONE_BUTTON).new_game().again(mode=TYPO, modes=ONE_BUTTON)
    assert box.state.setup.mode == "quick" and not box.notice


@pytest.mark.parametrize("settings", [{}, {"players": 2}], ids=str)
def test_an_abandoned_draft_is_neither_started_nor_offered(settings):
    five = ["P1", "P2", "P3", "P4", "Eve"]
    box = leave_draft(Bare(**settings), players=five).again(target=5000, **settings)
    assert (len(box.state.names), box.state.game.target) == (2, 5000)
    box = box.enter(600).again(target=8000, **settings)
    assert (box.offer.players, box.offer.target) == (["P1", "P2"], 8000)
    draft = box.state.preferences.draft
    assert (draft.players, draft.target) == (five, 8000)  # it waits in the menu


@pytest.mark.parametrize(("key", "value", "default"), GAME)
def test_a_line_that_is_removed_before_the_first_roll_takes_effect(key, value, default):
    box = Bare(**{key: value}).enter(600).rematch().again()
    assert getattr(box.restarted().state.setup, key) == default
    assert box.offer is None and box.state.preferences.draft is None


def test_settings_that_are_unchanged_or_absent_or_agree_with_the_game_ask_nothing():
    settings = {"players": "Ann,Bo,Cy", "target": 9000, "rules": "simple", "mode": "pad"}
    box = Bare(**settings).enter(600)
    for given in (settings, {}, {"target": "9,000"}, settings | {"brightness": 1}):
        again = box.again(**given)
        assert again.offer is None and facts(again).play == facts(box).play
    assert Bare().enter(600).again(players=2, target=15000, rules="classic").offer is None


@pytest.mark.parametrize(("key", "value", "default"), GAME)
def test_a_change_is_offered_until_it_is_answered_and_no_keeps_the_game(key, value, default):
    change, first = {key: value}, Bare().enter(600)
    box = first.again(**change).again(**change)
    assert getattr(box.offer, key) != default
    box.state.keep_draft(box.offer)
    box = box.again(**change)
    assert box.offer is None and facts(box).play == facts(first).play
    assert getattr(box.again(**change | {"target": 777}).offer, key) != default


@pytest.mark.parametrize(("key", "value", "default"), GAME)
def test_a_cut_in_the_new_game_never_loses_the_offer(key, value, default):
    box = Bare().enter(600).again(**{key: value})
    for data in box.moments_of(lambda: seating.new_game(box.state, box.offer))[::3]:
        after = Bare(data, **{key: value})
        assert (after.offer or after.state.setup) == box.offer
        assert after.state.started == bool(after.offer)


def test_a_pad_game_moved_to_a_box_with_one_button_goes_on_as_quick_play():
    box = Bare(mode="pad").enter(600).again(mode="pad", modes=ONE_BUTTON).roll(GREENS)
    again = box.again(mode="pad")
    assert again.state.setup.mode == "quick" and facts(again).play == facts(box).play


def test_a_mode_that_needs_three_buttons_is_explained_and_not_offered():
    box = Bare(modes=ONE_BUTTON).enter(600).again(mode="pad", modes=ONE_BUTTON)
    assert "needs three" in box.notice and box.offer is None


def test_a_draft_whose_first_player_has_gone_starts_with_the_first_seat():
    box = leave_draft(Bare(players=4).enter(600), first=3).again(players=2)
    box.state.save_preferences()
    draft = box.restarted().state.preferences.draft
    assert draft.values() == [["P1", "P2"], 15000, "classic", "table", 0]
    assert box.new_game(players=["Ann"], first=3).game.player == 0
