"""How much of the storage a game takes, and what happens when it is full."""

from statistics import mean

import pytest
from hypothesis import given
from hypothesis import settings as effort
from hypothesis import strategies as st

from rules import CLASSIC
from scorekeeper import memory
from scorekeeper.settings.defaults import MODES, Settings
from scorekeeper.state import seating
from scorekeeper.state.startup import start
from scorekeeper.storage import journal
from scorekeeper.storage.journal import SIZE
from storage.rig import BLUES, LONG_NAMES, Bare


def careful(box):
    box.play_turn()


def timid(box):
    """Bank the first roll, whatever it is."""
    if box.roll().game.turn.faces:
        box.stop()


def dawdling(box):
    """Place nothing, and roll on until two dice are in jail or a match falls by itself."""
    box.roll()
    while (turn := box.game.turn).faces:
        box.stop() if len(turn.in_jail) == 2 or turn.bank >= 1000 else box.roll()


@pytest.mark.sampled
@pytest.mark.parametrize("style", [careful, timid, dawdling])
def test_four_players_reach_15000_with_no_erase(style, full):
    left = []
    for seed in range(100 if full else 1):
        box = Bare(seed=seed, players=",".join(LONG_NAMES[:4]), coach="true")
        while not box.game.winners:
            style(box)
        assert box.flash.erases == 0
        left.append(SIZE - len(box.stored))
    print(f"{style.__name__}: bytes left: mean {mean(left):.0f}, least {min(left)}")


@pytest.mark.sampled
@pytest.mark.parametrize("rules", ["classic", "simple"])
@pytest.mark.parametrize("players", [2, 4, 6])
def test_the_sector_is_erased_only_when_the_next_game_may_not_fit(players, rules, full):
    names = ",".join("Anna Ben Clara David Emma Felix".split()[:players])
    box, games, in_a_game = Bare(players=names, rules=rules), 1000 if full else 14, 0
    for _ in range(games):
        erases = box.flash.erases
        in_a_game += box.play_game().flash.erases - erases
        box.rematch()
    recent = len(box.book.recent)
    print(players, rules, f"{box.flash.erases} erases, {in_a_game} in a game; {recent} games kept")
    if rules == "classic" and players <= 4:
        assert in_a_game == 0 and recent == 10 and box.flash.erases <= games * players / 7


def test_counting_the_players_erases_only_before_the_first_roll():
    box = Bare()
    for count in range(22):
        setup = box.state.setup.copy()
        setup.players = [f"P{seat + 1}" for seat in range(count % 6 + 1)]
        seating.new_game(box.state, setup, asked=False)
    assert box.flash.erases == 0 and box.roll().flash.erases == 1


@pytest.mark.parametrize("size", [SIZE, 32768])
@pytest.mark.parametrize("players", [1, 6])
def test_the_latest_100_turns_stay_on_the_sheet_and_the_rest_are_carried(players, size):
    box = Bare(players=players, target=900_000, size=size).enter(7000, *range(1, 300))
    box.state.undo()
    box = box.restarted()
    game = box.game
    kept = sorted(points for scores in game.sheet for points in scores if points != 7000)
    assert kept == list(range(299 - len(kept), 299)) and box.book.best_turn == (7000, "P1")
    assert 100 <= len(kept) < 110 if size == SIZE else not any(game.carried)
    assert sum(game.totals) == 7000 + sum(range(299)) == sum(game.carried) + sum(map(sum, game.sheet))
    seating.correct(box.state, 0, 1, 5)
    assert box.enter(*[0] * 6).restarted().game.totals == game.totals


@pytest.mark.parametrize("letter", ["é", "𝔸"])
def test_the_fullest_state_fits_and_a_long_game_goes_on(letter):
    names = [chr(ord(letter) + number) + letter * 15 for number in range(22)]
    box = Bare(coach="true", sound="false", brightness=1, scan_seconds=0.5)
    for number, name in enumerate(names):
        box.new_game(players=[name], target=899_900 - number).enter(*[99_990] * 9)
        seating.set_aid(box.state, name, 99_999, True)
        box.new_game(players=[name, *names[:5]], target=100).enter(600, *[0] * 5)
    box.new_game(players=names[-6:], target=900_000)
    box.state.keep_draft(box.state.setup)
    for seat in range(6):
        seating.replace_player(box.state, seat, "bot:casual")
    erases = box.flash.erases
    for _ in range(150):
        box.enter(9999)
    book = box.restarted().book
    assert letter != "é" or len(book.wins) == 20 and box.flash.erases - erases <= 15


def test_a_board_journal_opens_in_larger_storage_and_any_name_is_stored():
    small = Bare(players="Ann,Bo", target=5000).play_game().rematch().roll(BLUES)
    large = Bare(bytes(small.flash.data), size=32768, **small.settings)
    assert large.book == small.book and large.game.turn.bank == 3500
    for _ in range(12):
        large.new_game(players=["Мария", "李", "🎲", 'a"\\ \u2028']).play_game()
    assert len(large.restarted().stored) > SIZE and len(large.erase().restarted().flash) == 32768


def test_an_erase_gets_by_on_a_heap_with_no_large_block(monkeypatch):
    def small_only(size):
        if size > 1000:
            raise MemoryError
        return bytearray(size)

    storage = bytearray(range(256)) * 17
    monkeypatch.setattr(journal, "bytearray", small_only, raising=False)
    journal.Journal(storage).replace([b"kept"] * 200)
    assert storage == (b"kept" * 200).ljust(256 * 17, b"\xff")


@pytest.mark.parametrize("points", [3525, 8000, 1001, 1_234_567])
def test_an_edited_match_comes_back_and_can_be_undone(points, monkeypatch):
    monkeypatch.setitem(CLASSIC.match, "blue", points)
    box = Bare().roll(BLUES).stop().restarted()
    box.state.undo()
    assert (box.game.totals, box.game.turn.bank) == ([0, 0], points)
    assert box.stop().erase().new_game().enter(points).restarted().book.best_turn == (points, "P1")


@effort(max_examples=30)
@given(st.lists(st.integers(0, 99_999), min_size=1, max_size=8))
def test_any_scores_come_back(scores):
    box = Bare(players=3, target=900_000).enter(*scores).restarted().erase().restarted()
    assert box.game.sheet == [scores[seat::3] for seat in range(3)]


def test_rules_that_score_too_much_are_refused_and_what_is_stored_is_left_alone(monkeypatch):
    data = Bare().enter(600).stored
    monkeypatch.setitem(CLASSIC.match, "blue", 10_000_000)
    box = Bare(data)
    assert box.notice.startswith("The classic rules score too much to store")
    assert box.enter(10_000_000).stored == data


def test_a_move_is_stored_even_if_the_heap_is_full_at_first(monkeypatch):
    box, append = Bare(), journal.Journal.append

    def no_room(*_):
        raise MemoryError

    monkeypatch.setattr(journal.Journal, "append", no_room)
    monkeypatch.setattr(memory, "make_room", lambda: setattr(journal.Journal, "append", append))
    assert box.enter(600).restarted().game.totals == [600, 0]


def test_the_storage_is_never_read_in_one_piece():
    """A heap that has just compiled the game has no block of that size."""
    box = Bare(players=4, target=900_000).enter(*[600] * 220)
    sizes, read = [], box.flash.__getitem__

    class Watched(bytearray):
        def __getitem__(self, part):
            sizes.append(part.stop - part.start)
            return read(part)

    state = start(Watched(SIZE), Settings({}), MODES)[0]
    assert state.game.totals == box.game.totals and max(sizes) <= 512 < len(box.stored) / 4
