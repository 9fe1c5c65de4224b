"""What each release stored opens whole, and stays whole once it is written in today's format."""

import json
from pathlib import Path

import pytest

from scorekeeper.state.record_book import known_names
from scorekeeper.storage.journal import SIGNATURE, SIZE
from storage.rig import Bare, facts, record_book, tallies

HERE = Path(__file__).parent
JOURNALS = sorted(HERE.rglob("nvm.bin"))
DESCRIBED = [path for path in JOURNALS if path.with_name("stored.json").exists()]
SAMPLE = (HERE / "format-1.bin").read_bytes()  # release 1.0.0 stored it: never make it again


def name_of(path):
    return str(path.parent.relative_to(HERE))


def opened(path, size=SIZE):
    """With the settings that it was stored under."""
    box = Bare(path.read_bytes(), size=size, file=path.with_name("settings.toml").read_text("utf-8"))
    assert not box.notice and not box.offer
    return box


@pytest.mark.parametrize("size", [SIZE, 32768])
@pytest.mark.parametrize("path", JOURNALS, ids=name_of)
def test_the_game_is_the_one_that_the_release_left(path, size):
    last = json.loads(path.with_name("blank.dumps").read_text("utf-8").splitlines()[-1])
    game = opened(path, size).game
    assert (game.totals, game.winners) == (last["totals"], last["winners"])
    assert game.totals == [carried + sum(row) for carried, row in zip(game.carried, game.sheet)]
    assert game.turns == sum(game.turns_of(seat) for seat in game.order)


@pytest.mark.parametrize("path", DESCRIBED, ids=name_of)
def test_all_that_the_release_read_from_it_is_there(path):
    state = opened(path).state
    game, book = state.game, record_book(state, settled=True)  # as that release counted
    assert json.loads(path.with_name("stored.json").read_text("utf-8")) == {
        "setup": state.setup.values(),
        "turns": game.turns,
        "undo": game.stopped and game.stopped.bank,
        "best_turn": list(book.best_turn),
        "wins": [[won, name] for won, _, name in book.wins if won],
        "solos": [list(row) for row in book.solos],
        "known_names": known_names(state),
        "draft": state.preferences.draft and state.preferences.draft.values(),
        "preferences": {
            name: getattr(state.preferences, name)
            for name in ("brightness", "sound", "coach", "scan_ms")
        },
        "coach": {
            str(seat): [tally.lost, tally.worst_loss, tally.worst_turn]
            for seat, tally in tallies(state).items()
        },
    }


@pytest.mark.parametrize("path", JOURNALS, ids=name_of)
def test_it_outlasts_an_erase_and_play_goes_on_with_each_game_counted_once(path):
    before = facts(opened(path))
    assert facts(opened(path).erase().restarted()) == before

    box = opened(path)
    wins = sum(row[0] for row in box.book.wins)
    if not box.game.winners:
        wins += len(box.play_game().game.winners) * (len(box.state.names) > 1)
    box = box.restarted().rematch().restarted()
    assert sum(row[0] for row in box.book.wins) == wins and len(box.book.recent) == 1
    assert SIGNATURE + b"\2" in box.stored  # so a release that cannot read it leaves it alone


def test_the_sample_opens_whole():
    """It holds two finished games, a tear that was reported, and every kind of entry."""
    settings = {"players": "Zoë,Bo,bot:hard", "target": 5000, "rules": "simple", "coach": "true"}
    box = Bare(SAMPLE, brightness=0.5, scan_seconds=2, **settings)
    play, records, preferences, tallies = facts(box)
    assert not box.notice and not box.offer  # the changed rules were declined already
    assert play["setup"] == [["Zoë", "Bo", "bot:hard"], 5000, "classic", "table", 1]
    assert (play["sheet"], play["undo"]) == ([[600], [800], [3200]], None)
    faces = ("wild", "wild", "bulb", "blue", "sky", "red", "red")
    final = ("green", "utility", None, "blue", None, None, None)
    assert play["dice"] == (faces, final, ("go", "jail"), 800)
    assert box.book == ((3500, "Zoë"), [(1, 1, "HardBot")], [("classic", 3000, 1, "Zoë")], [])
    assert records["names"] == ["Zoë", "Bo"] and box.state.preferences.draft.rules == "simple"
    chosen = [preferences[key] for key in ("brightness", "coach", "sound", "scan_seconds")]
    assert chosen == [50, True, False, 2000]
    assert [(tally["lost"], tally["worst_loss"]) for tally in tallies.values()] == [
        (1917, 1917),
        (5387, 2807),
    ]


def test_the_sample_up_to_its_last_stop_can_undo_it():
    box = Bare(SAMPLE[:1073])
    box.state.undo()
    assert (box.game.player, box.game.totals, box.game.turn.bank) == (0, [0, 800, 3200], 600)
