"""The notice at start-up says what was really lost."""

import random

import pytest
from scorekeeper.storage.scanning import scan

from scorekeeper.storage.journal import (
    POSITION,
    PREFERENCES,
    RECORDS,
    SETUP,
    SIZE,
    TOTALS,
    Journal,
    entry,
)
from storage.bare import Bare
from storage.rig import boot

NAMED = {
    PREFERENCES: "preferences",
    RECORDS: "records",
    SETUP: "a game's set-up",
    POSITION: "a roll",
    TOTALS: "a turn's score",
}


def well_used():
    """With records, a preference, and a second game under way."""
    box = Bare(players="Ann,Bo", target=5000)
    box.state.preferences.sound = False
    box.state.save_preferences()
    box.play_game()
    box.new_game(target=90000)
    for _ in range(4):
        box.play_turn()
    return box


def has(box):
    state = box.state
    return {
        "game": state.setup.players == ["Ann", "Bo"],
        "scores": any(state.game.totals),
        "records": bool(state.records.wins),
        "preferences": not state.preferences.sound,
    }


@pytest.fixture(scope="module")
def erase():
    """The moments of an erase in the middle of a game: half erased, blank, then byte by byte."""
    box = well_used()
    while box.state.saver.journal.end < SIZE - 10:
        box.state.saver.save(TOTALS)
    return box.moments_of(lambda: box.state.saver.save(POSITION, TOTALS))


def test_a_cut_while_all_is_written_back_names_each_thing_that_is_missing(erase):
    assert erase[1] == b"\xff" * SIZE and len(erase) > 400
    for data in erase[2:-1]:
        box = Bare(data)
        kept = has(box)
        assert "lost" in box.notice and "kept" not in box.notice
        assert ("records" in box.notice) == (not kept["records"])
        assert ("game" in box.notice) == (not kept["game"])
        assert ("scores" in box.notice) == (kept["game"] and not kept["scores"])
        assert "preferences" in box.notice
    assert all(has(Bare(erase[-1])).values()) and not Bare(erase[-1]).notice


def test_a_cut_rewrite_is_reported_until_the_next_move_and_then_no_more(erase):
    for data in erase[2:-1:9]:
        box = Bare(data)
        assert box.again().notice
        box.roll()
        assert not box.again().notice


@pytest.mark.parametrize("share", [0.002, 0.02, 0.3, 0.95])
def test_a_half_erased_sector_never_says_that_the_rest_is_kept(share):
    """In an erase, bits rise all over the sector."""
    stored, chance = well_used().stored, random.Random(1)
    for _ in range(30):
        data = bytearray(stored)
        for at in chance.sample(range(len(data)), max(12, int(share * len(data)))):
            data[at] |= chance.randrange(1, 256) | ~data[at] & (data[at] + 1) & 255
        box = Bare(data)
        assert "kept" not in box.notice
        assert all(part in box.notice for part in ("game", "records", "preferences"))


def test_wide_damage_tells_what_is_gone_from_what_may_be_stale():
    box = well_used()
    box.state.saver.journal.end = SIZE
    box.state.saver.save(TOTALS)
    data = bytearray(box.stored)
    start, end = data.index(b'{"credited"') - 3, data.index(b'[["Ann"') - 4
    data[start:end] = bytes(end - start)
    notice = "Could not read much of it. Lost: records. May be out of date: game, preferences."
    assert Bare(data).notice == notice


def test_a_cut_in_an_entrys_first_byte_blames_nothing_that_is_whole():
    box = Bare()
    box.roll()
    for action in (box.state.stop, box.roll, box.new_game):
        first_byte = box.moments_of(action)[:2]
        for data in first_byte:
            assert Bare(data).notice == "Could not read the last change. The rest is kept."


def test_a_cut_in_a_credit_does_not_blame_the_records():
    box = Bare(players="Ann,Bo").enter(600)
    for data in box.moments_of(lambda: box.enter(0))[6:40]:
        after = Bare(data)
        assert after.notice == "Could not read the last change. The rest is kept."
        assert after.enter(0).state.records.best_turn == (600, "Ann")


def test_damage_to_an_entrys_head_blames_that_entry():
    data, at = well_used().stored, 0
    for kind, body in scan(Journal(None), bytearray(data)):
        for value in (data[at] ^ 0x20, data[at] ^ 0x80, data[at] ^ 1, 0xA0 | data[at] & 15, 0xFF):
            if kind in NAMED:
                damaged = data[:at] + bytes([value]) + data[at + 1 :]
                assert Bare(damaged).notice == f"Could not read {NAMED[kind]}. The rest is kept."
        at += len(entry(kind, body))
    assert at == len(data)


def test_every_notice_is_shown_whole(erase):
    by_notice = {Bare(data).notice: data for data in erase[:1] + erase[2:-1:5]}
    assert len(by_notice) >= 4
    for notice, data in by_notice.items():
        box = boot(data)
        box.run(50)
        assert notice in " ".join(box.text())
        box.close()


def two_games():
    """With a win, new names, a preference and an undo. Returns each write's moments and outcome."""
    box, writes, moments = Bare(players="Ann,Bo", target=8000), [], []
    box.flash.on_progress = lambda: moments.append(bytes(box.flash.data))

    def written():
        writes.append((moments[:], score(box)))
        moments.clear()

    box.flash.on_written = written
    box.play_game()
    box.new_game(players=["Cy", "Zoë", "Ann"])
    box.state.preferences.sound = False
    box.state.save_preferences()
    box.enter(600).state.undo()
    box.play_game()
    assert not box.flash.erases
    return box, writes


def score(box):
    return box.state.setup.players, box.state.game.turns, box.state.game.totals[:]


@pytest.mark.sampled
def test_a_cut_in_any_append_costs_that_one_change_and_says_no_more(full):
    writes = two_games()[1]
    cuts = [
        (data, [before, after])
        for (_, before), (moments, after) in zip(writes, writes[1:])
        for data in moments
    ]
    for data, allowed in cuts if full else random.Random(2).sample(cuts, 100):
        box = Bare(data)
        assert score(box) in allowed
        assert not box.notice or box.notice.endswith("The rest is kept.")
        assert not any(part in box.notice for part in ("coach", "records", ","))
    print(f"{len(cuts)} cuts in {len(writes) - 1} writes")


@pytest.mark.sampled
def test_one_damaged_byte_is_blamed_on_its_own_entry(full):
    data, chance, cases = two_games()[0].stored, random.Random(3), []
    kinds = [kind for kind, body in scan(Journal(None), bytearray(data)) for _ in entry(kind, body)]
    for at, byte in enumerate(data):
        values = {byte ^ 1 << bit for bit in range(8)} | {0, 0xFF, chance.randrange(256)}
        cases += [(at, value) for value in sorted(values - {byte})]
    for at, value in cases if full else chance.sample(cases, 100):
        box = Bare(data[:at] + bytes([value]) + data[at + 1 :])
        assert box.notice == f"Could not read {NAMED.get(kinds[at], 'some bytes')}. The rest is kept."
        assert sum(row.count for row in box.state.records.wins) <= 2
    print(f"{len(cases)} damaged journals")
