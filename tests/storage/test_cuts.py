"""The power goes in the middle of a write."""

import random

import pytest

from scorekeeper.storage import journal as kinds
from storage.rig import BLUES, GREENS, JAIL, Bare, entries_of, eventful_evening, facts

EVENING = {"players": "Ann,Bo,bot:hard", "target": 30000, "coach": "true"}


def writes_of(box):
    """For each write of an evening: what a cut could leave, and the facts before and after."""
    writes, torn, flash, first = [], [], box.flash, facts(box)

    def written():
        writes.append((torn[:], writes[-1][2] if writes else first, facts(box)))
        torn.clear()

    flash.on_progress, flash.on_written = lambda: torn.append(bytes(flash.data)), written
    seen = set()
    for step in eventful_evening(box):
        erases = flash.erases
        step()
        seen |= {kind for kind, _, _ in entries_of(box.stored)}
        if flash.erases > erases:  # which promises nothing, and changes nothing
            writes.pop()
    assert seen >= {kinds.PREFERENCES, kinds.RECORDS, kinds.SETUP, kinds.TURN, kinds.CORRECTION}
    return writes


@pytest.mark.sampled
@pytest.mark.parametrize("mode", ["table", "pad"])
def test_a_cut_at_every_byte_leaves_each_thing_as_before_or_after_and_play_goes_on(mode, full):
    settings, chance, cuts = EVENING | {"mode": mode}, random.Random(1), 0
    for torn, before, after in writes_of(Bare(**settings)):
        for data in torn if full else chance.sample(torn, 6) + torn[-2:]:
            box = Bare(data, **settings)
            now, cuts = facts(box), cuts + 1
            assert (now.play, now.tallies) in [(one.play, one.tallies) for one in (before, after)]
            assert now.preferences in (before.preferences, after.preferences)
            for name, value in now.records.items():
                if name != "names":  # they are offered in another order once a table is left
                    assert value in (before.records[name], after.records[name])
            if before.play != after.play:  # a result stands or falls with its game
                same = after if now.play == after.play else before
                assert now.records["wins"] == same.records["wins"]
            assert box.notice.endswith("is kept.") or not box.notice or not before.play["turns"]
            if cuts % 5 == 0 and not box.game.winners:
                box.play_turn().restarted()
        assert now == after
    print(f"{mode}: {cuts} cuts")


@pytest.mark.sampled
def test_cuts_in_a_row_lose_nothing_but_the_moves_that_they_tear(full):
    chance = random.Random(2)
    for seed in range(50 if full else 2):
        box = Bare(seed=seed, target=8000)
        while not box.game.winners:
            before, erases = facts(box).play, box.flash.erases
            moments = box.moments_of(box.move)
            if box.flash.erases == erases and chance.random() < 0.6:
                after = facts(box).play
                box = Bare(chance.choice(moments), seed=chance.random(), target=8000)
                assert facts(box).play in (before, after)


def test_the_next_write_cannot_complete_a_torn_one():
    """A stop that lacks only its last byte must stay untaken, whatever is stored next."""
    whole = Bare().roll(GREENS).stop().stored
    box = Bare(whole[:-1]).roll(GREENS)
    assert box.stored[len(whole) - 1] == 0xFF and box.restarted().game.totals == [0, 0]


def test_a_tear_is_reported_until_the_next_move_and_then_no_more():
    box = Bare().roll(GREENS)
    box = Bare(box.moments_of(box.stop)[8])
    assert box.notice == box.again().notice == "Could not read a turn's score. The rest is kept."
    assert box.stop().restarted().game.totals == [800, 0]


def test_a_cut_in_an_entrys_first_byte_blames_nothing_that_is_whole():
    box = Bare(players="Ann,Bo").roll(GREENS)
    for action in (box.stop, box.roll, box.new_game):
        for data in box.moments_of(action)[:2]:
            assert Bare(data).notice == "Could not read the last change. The rest is kept."


def test_a_cut_while_all_is_written_back_says_what_is_missing_and_invents_nothing():
    box = Bare(players="Ann,Bo", target=5000, sound="false").play_game().rematch().enter(600, 0)
    whole, moments = facts(box), box.moments_of(box.erase)
    assert moments[1] == b"\xff" * 4096 and facts(Bare(moments[-1], **box.settings)) == whole
    for data in moments[2:-1:3]:
        box = Bare(data)
        assert "lost" in box.notice and "kept" not in box.notice and "preferences" in box.notice
        assert "records" in box.notice or facts(box).records == whole.records
        assert ("game" in box.notice) == (facts(box).play != whole.play) == (not box.state.started)
        assert box.again().notice and not box.roll().again().notice


@pytest.mark.parametrize("erased", [False, True])
def test_undo_brings_back_the_dice_as_they_were_kept(erased):
    kept = ("green", "utility", None, "blue", None, "red", None)
    box = Bare().roll("wild wild sky blue pink red yellow go")
    box.game.turn.arrange(("green", "utility", None, "blue", None, None, None))
    box.roll("wild wild bulb blue sky red red jail").game.turn.arrange(kept)
    box.stop()
    box = (box.erase() if erased else box).restarted()
    box.state.undo()
    for turn in (box.game.turn, box.restarted().game.turn):
        assert (turn.board, turn.in_jail, turn.bank) == (kept, ("go", "jail"), 800)
    assert box.game.totals == [0, 0] and box.state.last_turn is None


@pytest.mark.parametrize("faces", [GREENS, JAIL])
def test_a_roll_ends_the_undo_and_is_never_undone_itself(faces):
    assert not Bare().roll(BLUES).stop().roll(faces).restarted().state.can_undo


@pytest.mark.parametrize("first", ["Ann", "bot:easy"])
def test_what_the_last_turn_made_or_lost_outlasts_a_cut(first):
    box = Bare(players=f"{first},Bo").roll(BLUES)
    rolled = box.game.turn
    assert box.roll(JAIL).moves.rolled is rolled and rolled.jailed
    assert box.restarted().state.last_turn == (0, 0, True, 3500)
    box.state.enter(0, jailed=True)
    assert box.restarted().state.last_turn == (1, 0, True, 0)
    assert box.roll(GREENS).stop().erase().restarted().state.last_turn == (0, 800, False, 0)
    assert box.state.can_undo == (first == "Ann")


def test_after_two_crashes_the_turn_starts_afresh_and_its_dice_stay_away():
    box = Bare().roll(BLUES).stop().roll(GREENS).again(after_crash=(True, True))
    assert "starts afresh" in box.notice and not (box.game.turn.faces or box.state.can_undo)
    box.state.save_preferences()
    assert box.restarted().game.sheet == [[3500], []]
