"""One game gives one name one win."""

import pytest
from scorekeeper.storage.scanning import scan

from scorekeeper.storage.journal import RECORDS, TOTALS, Journal, entry
from storage.bare import Bare


def won_and_credited():
    box = Bare(players="Ann,Bo", target=1000, rules="simple", mode="pad").enter(600, 0, 600)
    box.state.settle()
    box.state.saver.save()
    assert box.state.records.wins == [(1, "Ann")]
    return box.stored


def as_version_1_0_wrote_it(data):
    entries = scan(Journal(None), bytearray(data))
    return b"".join(
        entry(kind, body.replace(b',"won":0', b"") if kind == RECORDS else body)
        for kind, body in entries
    )


@pytest.mark.parametrize("written", [bytes, as_version_1_0_wrote_it])
def test_no_damaged_byte_lets_a_game_be_won_twice(written):
    data, replayed = written(won_and_credited()), 0
    assert (b'"won"' in data) == (written is bytes)
    for at in range(len(data)):
        box = Bare(data[:at] + bytes([data[at] ^ 4]) + data[at + 1 :])
        if not box.state.game.winners:  # the last turn is back on the table, and now goes worse
            replayed += 1
            box.enter(0, 0)
            box.state.saver.journal.end = 4096  # and an erase must not forget the credit
            box.state.saver.save(TOTALS)
            box = box.again().enter(600)
        assert box.new_game().again().state.records.wins == [(1, "Ann")]
    assert replayed


def test_the_game_after_a_credited_one_is_credited_too():
    box = Bare(won_and_credited()).new_game().enter(900).again().enter(0, 600)
    assert box.new_game().state.records.wins == [(2, "Ann")]


@pytest.mark.parametrize("twins", [["Ann", "ann"], ["Al", "Al"], ["Émile", "émile"]])
def test_a_shared_win_gives_one_name_one_win(twins):
    box = Bare(mode="pad").new_game(players=twins + ["Bo"], target=500).enter(600, 600, 600)
    wins = box.new_game().again().state.records.wins
    assert sorted((row.count, row.name.lower()) for row in wins) == sorted(
        [(1, twins[0].lower()), (1, "bo")]
    )
