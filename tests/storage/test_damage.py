"""Storage that is damaged, foreign, from a later version, or sound in its checksums alone."""

import json
import random
from binascii import crc32

import pytest
from hypothesis import given
from hypothesis import settings as effort
from hypothesis import strategies as st

from scorekeeper.settings.defaults import MODES, Settings
from scorekeeper.state import seating
from scorekeeper.state.startup import start
from scorekeeper.storage.journal import (
    CORRECTION,
    FORMAT,
    POSITION,
    PREFERENCES,
    RECORDS,
    SEAT,
    SETUP,
    SIZE,
    TALLY,
    TOTALS,
    TURN,
    VERSION,
    entry,
    pack,
)
from storage.rig import BLUES, GREENS, Bare, entries_of, eventful_evening, facts

NAMED = {
    VERSION: "some bytes",
    PREFERENCES: "the preferences",
    RECORDS: "the records",
    SETUP: "a game's set-up",
    POSITION: "a roll",
    TURN: "a turn's score",
    CORRECTION: "a turn's score",
    TALLY: "the coach's notes",
}
JOURNAL = Bare().roll(BLUES).stop().roll(GREENS).stored  # P1 has banked 3500, and P2 has rolled


def test_the_checksum_catches_every_change_to_one_byte():
    """It is linear, so the change and its distance from the end are all that matter."""
    changed, plain = [crc32(bytes([change])) for change in range(1, 256)], crc32(b"\0")
    for _ in range(SIZE):
        assert all((check ^ plain) & 0x7FFFFF for check in changed)
        changed, plain = [crc32(b"\0", check) for check in changed], crc32(b"\0", plain)


@pytest.mark.sampled
def test_one_damaged_byte_is_blamed_on_its_own_entry_and_invents_nothing(full):
    settings = {"players": "Ann,Bo,Cy", "target": 30000, "coach": "true"}
    box, history = Bare(**settings), []
    for step in eventful_evening(box):
        if step == box.rematch:
            break
        step()
        history.append((box.state.names, box.game.totals[:]))
    data, chance, cases = box.stored, random.Random(3), []
    assert {kind for kind, _, _ in entries_of(data)} == set(NAMED)
    names, totals = history[-1]
    ever = {pair for then, figures in history for pair in zip(then, figures)}
    for kind, begin, end in entries_of(data):
        for at in range(begin, end) if full else (begin, chance.randrange(begin, end)):
            values = {data[at] ^ 1 << bit for bit in range(8)} | {0, 0xFF, chance.randrange(256)}
            values = sorted(values - {data[at]})
            cases += [(kind, at, value) for value in (values if full else [chance.choice(values)])]
    for kind, at, value in cases:
        box = Bare(data[:at] + bytes([value]) + data[at + 1 :], **settings)
        game = box.game
        assert box.notice == f"Could not read {NAMED[kind]}. The rest is kept."
        assert box.state.names == names and set(zip(names, game.totals)) <= ever
        assert sum(now != true for now, true in zip(game.totals, totals)) <= 1
        assert game.totals == [carried + sum(row) for carried, row in zip(game.carried, game.sheet)]
        if at % 5 == 0:
            assert sum(won for won, _, _ in box.play_game().rematch().restarted().book.wins) == 1
    print(f"{len(cases)} damaged journals of {len(data)} bytes")


def spoiled(data, kind, number):
    _, begin, _ = [found for found in entries_of(data) if found[0] == kind][number]
    return data[: begin + 1] + bytes([data[begin + 1] ^ 1]) + data[begin + 2 :]


def test_a_score_that_cannot_be_read_is_not_guessed_and_its_turn_comes_back():
    box = Bare(spoiled(JOURNAL, TURN, 0))
    assert box.notice == "Could not read a turn's score. The rest is kept."
    assert facts(box).play == facts(Bare().roll(BLUES)).play
    box = box.stop().restarted()
    assert box.game.totals == [3500, 0] and not box.game.turn.faces  # nor does the roll after it


def test_the_next_turn_makes_up_for_a_damaged_score():
    box = Bare().enter(100, 200, 300, 400)
    assert Bare(spoiled(box.stored, TURN, 1)).game.sheet == [[100, 300], [200, 400]]
    seating.correct(box.state, 0, 0, 5000)
    game = Bare(spoiled(box.enter(50, 60).stored, CORRECTION, 0)).game
    assert game.totals == [5350, 660] and game.carried == [5300, 600] and game.sheet == [[50], [60]]


def test_moves_whose_set_up_is_lost_are_not_read_into_the_game_before():
    data = Bare().enter(3500).new_game().enter(800, 800).stored
    (_, begin, _), (_, _, end) = [found for found in entries_of(data) if found[0] == SETUP][-2:]
    box = Bare(data[:begin] + bytes(end - begin) + data[end:])
    assert box.game.totals == [3500, 0] and box.notice


def test_damage_behind_an_old_tear_is_still_reported():
    data = Bare(JOURNAL[:-2]).roll(GREENS).stored
    assert not Bare(data).notice and "set-up" in Bare(data.replace(b"classic", b"clastic", 1)).notice


@pytest.mark.parametrize("share", [0.002, 0.02, 0.3, 0.95])
def test_a_half_erased_sector_never_says_that_the_rest_is_kept(share):
    """In an erase, bits rise all over the sector."""
    box = Bare(players="Ann,Bo", target=5000).play_game().rematch().play_game()
    chance = random.Random(1)
    for _ in range(30):
        data = bytearray(box.stored)
        for at in chance.sample(range(len(data)), max(12, int(share * len(data)))):
            data[at] |= chance.randrange(1, 256) | ~data[at] & (data[at] + 1) & 255
        notice = Bare(data).notice
        assert "kept" not in notice
        assert all(part in notice for part in ("game", "records", "preferences"))


def test_blank_storage_is_no_trouble_and_is_not_written_before_a_move():
    box = Bare(players=3, sound="false")
    assert (box.notice, box.stored) == ("", b"")


@pytest.mark.parametrize(
    "data",
    [bytes(SIZE), random.Random(4).randbytes(SIZE), b'{"high score": 12}', b"\xff" * 4095 + b"\x1f"],
    ids=["zeroed", "noise", "another program's", "one last byte"],
)
def test_foreign_storage_is_reported_and_written_over(data):
    box = Bare(data)
    assert "cannot be read" in box.notice and not box.state.started
    assert box.roll(BLUES).stop().restarted().game.totals == [3500, 0]


@pytest.mark.parametrize("before", [b"", JOURNAL], ids=["alone", "after ours"])
def test_a_later_version_is_left_alone_until_a_new_game_is_asked_for(before):
    data = before + entry(VERSION, b"dgtj" + bytes([FORMAT + 1])) + b"its own layout " * 200
    box = Bare(data, players=4)
    assert "later version" in box.notice
    assert box.enter(3500).stored == data and box.game.totals == [3500, 0, 0, 0]
    box.new_game().roll(GREENS).restarted()


def test_what_a_later_release_may_add_is_passed_over_in_silence():
    additions = (
        entry(7, b"a new kind")
        + entry(14, b"a new kind of move")
        + entry(PREFERENCES, b'{"volume":3,"sound":false}')
        + entry(TURN, pack([1, 1, 0, 0, 140, 0, 99]))
    )
    box = Bare(JOURNAL + additions)
    assert not box.notice and facts(box).play == facts(Bare(JOURNAL)).play
    assert not box.state.preferences.sound


def document(kind, **values):
    return entry(kind, json.dumps(values).encode())


def set_up(*values, moves=()):
    return entry(SETUP, b"\1" + json.dumps(values).encode() + b"\n" + pack(moves))


PLAIN = (["A", "B"], 15000, "classic", "table", 0)
NONSENSE = [
    *[entry(kind, b"") for kind in (*NAMED, TOTALS)],
    *[entry(PREFERENCES, text) for text in (b"[1]", b"7", b"{", b"\xc3", b"[" * 3000)],
    *[document(PREFERENCES, brightness=value) for value in ("x", -1, 101, 0.5, True, [])],
    *[document(PREFERENCES, seen=value) for value in (7, {"a": 1}, ["x"], [1] * 99)],
    *[document(PREFERENCES, next=value) for value in (7, {}, {"players": []}, "abcde")],
    document(PREFERENCES, scan_seconds=0),
    document(PREFERENCES, coach="yes"),
    document(PREFERENCES, language=7),
    *[document(RECORDS, best=value) for value in (7, ["a", 1], [1, 2], [1, "x" * 17], "ab")],
    *[document(RECORDS, wins=value) for value in ({}, [1], [[1]], [[1, "\0"]], [[1, "A"]] * 21)],
    *[document(RECORDS, solo=value) for value in ([[]], [["x", 1, 1, "A"]], [[[], 1, 1, "A"]])],
    *[document(RECORDS, recent=value) for value in ([[]], [[["A", "1", 0]]], [[["A", 1, 0]] * 7])],
    *[document(RECORDS, aids=value) for value in ([[]], [[-1, "A", True]], [[1, "A", 2]])],
    set_up(),
    *[set_up(players, *PLAIN[1:]) for players in ([], "Ann", [1, 2], ["\ud800"])],
    set_up(["A"], 1500.5, "classic", "table", 0),
    set_up(["A"], 15000, "chess", "table", 0),
    set_up(["A"], 15000, "classic", "wiring", 0),
    set_up(["A"], 15000, "classic", "table", 1),
    set_up(["A"], 15000, "classic"),
    set_up(*PLAIN, [7, ""]),
    set_up(*PLAIN, moves=[SETUP, 4, 0, 0, 1, 1]),  # one player twice in a round
    set_up(*PLAIN, moves=[SEAT, 7, 2, 0, 0, 0, 0, 0, 0]),
    set_up(*PLAIN, moves=[SEAT, 3, 0, 0, 0]),
    set_up(*PLAIN, moves=[SEAT]),
    entry(TURN, pack([2, 0, 0, 0, 140])),
    entry(TURN, pack([2, 0, 0, 0, 140, 10**8])),
    entry(TOTALS, pack([2, 99, 70, 3])),  # undoing this would leave less than nothing
    entry(TOTALS, b"\xfe" * 40 + b"\1\0\0\0"),
    entry(CORRECTION, pack([1, 0, 50])),
    entry(CORRECTION, pack([0, 0, 10**8])),
    entry(POSITION, pack([1, 7 * 6**7])),  # in jail, yet still at the table
    entry(POSITION, pack([1, 0, 127])),
    entry(TALLY, pack([2, 5])),
    entry(TALLY, pack([0, 5, 0, 0, 5, 3, 1])),
]


@pytest.mark.parametrize("nonsense", NONSENSE, ids=lambda data: repr(data[:40]))
def test_nonsense_with_a_good_checksum_is_reported_and_play_goes_on(nonsense):
    box = Bare(JOURNAL + nonsense)
    assert box.notice.startswith("Could not read") and box.book.best_turn == (3500, "P1")
    is_new_game = nonsense[0] >> 4 == SETUP and b"\n" in nonsense
    assert box.game.totals == ([0, 0] if is_new_game else [3500, 0])
    box.play_turn().restarted()


def test_one_bad_preference_does_not_take_the_others_with_it():
    preferences = Bare(document(PREFERENCES, brightness="x", sound=False)).state.preferences
    assert (preferences.brightness, preferences.sound) == (30, False)


NUMBERS = st.lists(st.integers(0, 3) | st.integers(0, 400) | st.integers(0, 7 * 6**7), max_size=9)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 9000) | st.sampled_from(["Ann", "classic", ""]),
    lambda inner: st.lists(inner, max_size=4),
    max_leaves=6,
)
KEYS = "brightness sound coach scan_seconds seen next paused best wins solo recent aids credited"
MOVES = st.sampled_from([POSITION, TOTALS, TALLY, TURN, CORRECTION])
ENTRIES = (
    st.builds(entry, MOVES, NUMBERS.map(pack))
    | st.builds(
        lambda kind, numbers: set_up(*PLAIN, moves=[kind, len(numbers), *numbers]),
        MOVES | st.sampled_from([SETUP, SEAT]),
        NUMBERS,
    )
    | st.builds(
        lambda kind, key, value: document(kind, **{key: value}),
        st.sampled_from([PREFERENCES, RECORDS]),
        st.sampled_from(KEYS.split()),
        VALUES,
    )
)


@pytest.mark.sampled
def test_no_entries_at_all_stop_the_game(full):
    @effort(max_examples=3000 if full else 100)
    @given(st.lists(ENTRIES, min_size=1, max_size=4))
    def check(entries):
        box = Bare(JOURNAL + b"".join(entries))
        if box.state.can_undo:
            box.state.undo()
        if not box.game.winners:
            box.play_turn()
        assert box.erase().again().game.totals == box.game.totals
        facts(box.rematch())

    check()


@pytest.mark.parametrize("storage", [None, bytearray(256)], ids=["none", "too small"])
def test_a_board_with_no_storage_plays_and_says_so(storage):
    state, _offer, notices = start(storage, Settings({}), MODES)
    state.enter(600)
    assert [title for title, _ in notices()] == ["Not saving"] and not any(storage or ())
    assert not start(storage, Settings({}), MODES, quiet=True)[2]()
