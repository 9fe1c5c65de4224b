import random

import pytest

from dgtj.rules import CLASSIC, Game
from dgtj.rules.strategy.bots import decide
from dgtj.solver import arena
from dgtj.solver.device_tables import finish, load


def rate(levels, games, **contest):
    results = arena.results(arena.Contest(levels, **contest), games)
    return arena.summed(results, len(levels))[0].wins / games


def test_processes_play_the_same_games_as_one(monkeypatch):
    contest = arena.Contest(("hard", "easy", "normal"), target=2000, seed=3)
    alone = list(arena.results(contest, 30))
    monkeypatch.setattr(arena, "BATCH", 4)
    assert list(arena.results(contest, 30)) == alone
    assert list(arena.results(arena.Contest(contest.levels, target=2000, seed=4), 8)) != alone[:8]


def test_remembering_changes_no_turn():
    def scores(odds):
        game = Game(1, 900_000)
        for seed in [*range(60)] * 2:
            arena.play_turn(
                lambda game: finish(decide("normal", game, odds)), game, random.Random(seed)
            )
            yield game.totals[0]

    assert list(scores(load(CLASSIC, arena.Remembering))) == list(scores(load(CLASSIC)))


def test_players_take_turns_to_start():
    # To 100 under the simple rules, whoever starts nearly always wins.
    results = list(arena.results(arena.Contest(("easy",) * 3, "simple", 100), 150))
    assert sum(game[number % 3].wins for number, game in enumerate(results)) > 100


def test_a_shared_win_is_split():
    games = arena.results(arena.Contest(("easy", "easy"), target=100), 60)
    wins = {tuple(tally.wins for tally in game) for game in games}
    assert wins == {(1, 0), (0, 1), (0.5, 0.5)}


def test_what_is_given_away_accounts_for_the_gap_to_best_play():
    games = arena.results(arena.Contest(("normal", "easy"), target=400_000), 5)
    best, easy = arena.summed(games, 2)
    assert best.given_away == 0 and best.jailed / best.turns == pytest.approx(0.37, abs=0.04)
    assert easy.given_away / easy.turns > 500
    assert (easy.points + easy.given_away) / easy.turns == pytest.approx(2430, abs=120)


def test_the_interval_is_wilsons():
    assert arena.interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert arena.interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_easy_is_easy():
    assert rate(("easy", "normal"), 60) < 0.3


@pytest.mark.parametrize("rules", ["classic", "simple"])
@pytest.mark.sampled
def test_casual_is_between_easy_and_normal(rules, full):
    low, high = (0.27, 0.35) if full else (0.2, 0.42)
    assert low <= rate(("casual", "normal"), 10_000 if full else 120, rules=rules, seed=2026) <= high


@pytest.mark.sampled
def test_hard_beats_normal(full):
    if full:
        assert rate(("hard", "normal"), 100_000, seed=2026) >= 0.53
    else:  # a short game is all ending, where hard's edge is wide enough to see in few games
        assert rate(("hard", "normal"), 200, rules="simple", target=600) > 0.55
