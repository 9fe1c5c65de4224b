"""The records: what counts, when it counts, and what takes it back."""

import pytest

from scorekeeper.state import seating
from scorekeeper.state.record_book import clear_records, known_names, solo_best
from storage.rig import BLUES, JAIL, LONG_NAMES, Bare, record_book

EMPTY = (None, [], [], [])


def won():
    return Bare(players="Ann,Bo", target=1000).enter(600, 3500)


def test_a_result_shows_at_once_and_an_undo_takes_it_back():
    box = won().restarted()
    result = [("Ann", 600, False), ("Bo", 3500, True)]
    assert box.book == ((3500, "Bo"), [(1, 1, "Bo"), (0, 1, "Ann")], [], [result])
    assert record_book(box.state, settled=True) == ((600, "Ann"), [], [], [])
    box.state.undo()
    assert box.restarted().book == ((600, "Ann"), [], [], []) and box.state.series == [0, 0]


@pytest.mark.parametrize("erased", [False, True])
def test_a_correction_gives_the_win_and_the_best_turn_to_whoever_earned_them(erased):
    box = won().rematch().enter(0, 35000)
    box = (box.erase() if erased else box).restarted()
    assert (box.book.best_turn, box.state.series) == ((35000, "Ann"), [1, 1])
    seating.correct(box.state, 0, 0, 350)
    assert (box.restarted().book.best_turn, box.game.winners) == ((3500, "Bo"), [])
    seating.correct(box.state, 1, 0, 1000)
    assert box.state.series == [0, 2]
    assert box.rematch().restarted().book.wins == [(2, 2, "Bo"), (0, 2, "Ann")]


def test_a_new_game_ends_the_run_of_rematches_and_an_unfinished_one_is_no_result():
    box = won().rematch().enter(100).rematch()
    assert box.restarted().state.series == [0, 1] and len(box.book.recent) == 1
    assert box.new_game().restarted().state.series == [0, 0]


def test_a_shared_win_counts_for_both_and_a_name_in_any_case():
    box = Bare(players="Émile,Bo", target=1000).enter(1000, 1000)
    box.new_game(players=["émile", "Cy"]).enter(1000, 0)
    assert box.restarted().book.wins == [(2, 2, "émile"), (1, 1, "Bo"), (0, 1, "Cy")]


def test_of_equal_turns_the_earlier_is_the_best():
    assert Bare(players="Ann,Bo").enter(0, 900, 900).book.best_turn == (900, "Bo")


def test_a_computer_player_sets_no_best_turn_and_no_record_alone():
    for players in ("bot:hard", "bot:hard,bot:easy"):
        book = Bare(players=players, target=4000).play_game().erase().restarted().book
        assert (book.best_turn, book.solos, bool(book.wins)) == (None, [], "," in players)


def test_the_fewest_turns_are_kept_for_each_target():
    box, bests = Bare(players="Ann", target=3000), []
    for jails in (2, 0, 1):
        for _ in range(jails):
            box.roll(JAIL)
        bests.append(solo_best(box.roll(BLUES).stop().restarted().state))
        box.rematch()
    box.new_game(players=["Bo"], target=1000).enter(1000)
    assert bests == [0, 3, 1] and solo_best(box.state) == 0
    assert box.book.solos == [("classic", 1000, 1, "Bo"), ("classic", 3000, 1, "Ann")]


def test_no_record_alone_comes_of_a_head_start_or_of_being_left_alone():
    box = Bare(players="Ann,Bo", target=1000).enter(0, 0)
    seating.remove_player(box.state, 1)
    box.enter(1000).rematch()
    seating.set_aid(box.state, "Ann", 500, False)
    assert box.enter(500).game.winners and not box.book.solos and len(box.book.recent) == 2


def test_the_records_keep_to_their_limits():
    box = Bare(size=32768)
    for number, name in enumerate(LONG_NAMES):
        box.new_game(players=[name, f"Loser {number}"], target=100).enter(600, 0)
        box.new_game(players=[name], target=100 + number).enter(600)
    book = box.restarted().book
    assert book.wins == [(1, 1, name) for name in LONG_NAMES[:1:-1]]
    assert [solo[1] for solo in book.solos] == [121, 120, 119, 118, 117] and len(book.recent) == 10


def test_the_records_outlast_cuts_erases_and_more_games_than_there_are_serials():
    box = Bare(players="Ann,Bo", target=100, rules="simple", brightness=0.5)
    for game in range(260):
        box.enter(600).new_game()
        box = box.restarted() if game % 37 == 0 else box
    assert box.restarted().book.wins == [(260, 260, "Ann"), (0, 260, "Bo")]
    assert len(box.book.recent) == 10 and box.state.preferences.brightness == 50


@pytest.mark.parametrize("erased", [False, True])
def test_cleared_records_stay_cleared_until_more_is_played(erased):
    box = won().new_game(players=["Cy", "Di"]).enter(100, 3500)
    clear_records(box.state)
    box = (box.erase() if erased else box).restarted()
    assert box.book == EMPTY and known_names(box.state) == ["Cy", "Di"]
    assert box.rematch().restarted().book == EMPTY
    clear_records(box.state)
    assert box.enter(50, 1000).restarted().book.wins == [(1, 1, "Cy"), (0, 1, "Di")]


def known(box):
    return known_names(box.restarted().state)


def test_names_that_never_won_are_kept_with_the_latest_first():
    box = Bare(players="Ann,bot:casual,Bo").enter(0)
    box.new_game(players=["Cy", "ann", "P3"]).enter(0).new_game(players=["Di"])
    assert known(box) == ["Di", "Cy", "ann", "Bo"]


def test_bots_and_numbered_players_are_not_offered_even_when_they_win():
    box = Bare(players="bot:casual,bot:casual,bot:hard,P4", target=100).enter(600, 600, 600, 600)
    assert sorted(row[2] for row in box.book.wins) == ["CasualBot1", "CasualBot2", "HardBot", "P4"]
    assert known(box.new_game()) == []


@pytest.mark.parametrize(
    ("names", "kept"), [([f"Kid {n}" for n in range(22)], 16), (LONG_NAMES, 6)], ids=["short", "long"]
)
def test_those_longest_away_make_room(names, kept):
    box = Bare()
    for name in names:
        box.new_game(players=[name])
    assert known(box.new_game(players=["P1"])) == names[::-1][:kept]
