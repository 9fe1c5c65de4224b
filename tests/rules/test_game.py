import copy
import random

import pytest

from plain_rules import NOTHING, random_faces
from rules import CLASSIC, SIMPLE, Game, IllegalMove

BLUES = "pink blue sky blue faucet orange red".split()  # 3500 in classic
JAIL = ["go", "to", "jail"]


def after(*scores, **setup):
    game = Game(target=1000, **setup)
    for points in scores:
        game.enter(points)
    return game


def state(game):
    lists = {name: copy.deepcopy(value) for name, value in vars(game).items() if type(value) is list}
    return vars(game) | lists | {"turn": dict(vars(game.turn)), "last_player": None}


def test_a_new_game():
    game = Game()
    assert (game.totals, game.target, game.player, game.winners) == ([0, 0], 15_000, 0, [])
    assert not game.last_round


@pytest.mark.parametrize(
    "setup, why",
    [
        ({"players": 0}, "one to six players, not 0"),
        ({"players": 7}, "one to six players, not 7"),
        ({"target": 99}, "not 99"),
        ({"target": 900_001}, "not 900001"),
        ({"first": 2}, "no player 2"),
        ({"first": -1}, "no player -1"),
    ],
)
def test_a_set_up_out_of_range(setup, why):
    with pytest.raises(ValueError, match=why):
        Game(**setup)


def test_the_ends_of_the_ranges():
    assert Game(1, 100).needed == 100
    assert Game(6, 900_000, first=5).player == 5


def test_stopping_banks_and_passes_the_dice_on():
    game = Game(3)
    game.roll(BLUES, ["go"])
    assert game.stop() == 3500
    assert (game.totals, game.player) == ([3500, 0, 0], 1)
    assert (game.turn.faces, game.turn.in_jail) == ((), ())


def test_jail_costs_the_turn_but_not_the_total():
    game = after(300, 200)
    game.roll(BLUES, JAIL)
    assert (game.totals, game.player) == ([300, 200], 1)


@pytest.mark.parametrize("first", range(3))
def test_classic_finishes_the_round_and_the_highest_total_wins(first):
    game = after(1000, players=3, first=first)
    for points in (1200, 1100):
        assert game.last_round and not game.winners
        game.enter(points)
    assert not game.last_round
    assert game.winners == [(first + 1) % 3]


def test_classic_ends_at_once_when_the_last_player_of_a_round_gets_there():
    assert after(0, 999).winners == []
    assert after(0, 1000).winners == [1]


def test_equal_totals_share_the_win():
    assert after(1000, 900, 1000, players=3).winners == [0, 2]


def test_jail_on_the_last_turn_ends_the_game():
    game = after(1000)
    game.roll(BLUES, JAIL)
    assert game.winners == [0]


def test_in_simple_the_first_to_the_target_wins_at_once():
    game = after(1000, players=3, rules=SIMPLE)
    assert game.winners == [0] and not game.last_round


@pytest.mark.parametrize("rules", [CLASSIC, SIMPLE])
def test_one_player_plays_on_to_the_target_and_the_turns_are_counted(rules):
    game = after(600, 0, players=1, rules=rules)
    assert not game.winners
    game.enter(400)
    assert (game.winners, game.turns) == ([0], 3)


def test_needed_is_the_way_to_the_target_or_to_the_lead():
    assert after(300, 0).needed == 700
    assert after(0, 300, 1500).needed == 1200


def test_undo_brings_back_the_turn_as_it_stood_even_after_a_win():
    game = after(0)
    game.roll(BLUES, ["to"])
    game.turn.place(1)
    before = state(game)
    game.stop()
    assert game.winners == [1]
    game.undo()
    assert state(game) == before


def test_undo_takes_back_an_entered_score():
    game = after(300, 200)
    game.undo()
    assert (game.totals, game.player, game.turn.bank) == ([300, 0], 1, 0)


def rolling():
    game = after(300)
    game.roll(NOTHING.split())
    return game


def undone():
    game = after(300, 200)
    game.undo()
    return game


def jailed():
    game = after(300)
    game.roll(BLUES, JAIL)
    return game


@pytest.mark.parametrize(
    "start, move, arguments, why",
    [
        (Game, "stop", [], "starts with a roll"),
        (Game, "enter", [-50], "cannot score -50"),
        (Game, "undo", [], "no stop to take back"),
        (rolling, "undo", [], "no stop to take back"),
        (undone, "undo", [], "no stop to take back"),
        (jailed, "undo", [], "no stop to take back"),
        (rolling, "enter", [100], "ends by stopping"),
        (lambda: after(300), "roll", [["blue"] * 7], "no face blue"),
        (lambda: after(0, 1000), "roll", [BLUES], "the game is over"),
        (lambda: after(0, 1000), "stop", [], "the game is over"),
        (lambda: after(0, 1000), "enter", [100], "the game is over"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(start, move, arguments, why):
    game = start()
    before = state(game)
    with pytest.raises(IllegalMove, match=why):
        getattr(game, move)(*arguments)
    assert state(game) == before


@pytest.mark.parametrize("rules", [CLASSIC, SIMPLE], ids=lambda rules: rules.name)
@pytest.mark.parametrize("players", range(1, 7))
def test_random_games_end_when_and_as_they_should(rules, players):
    chance = random.Random(players)
    for first in range(players):
        game = Game(players, 6000, rules, first)
        totals, turns, player = [0] * players, [0] * players, first
        while max(totals) < 6000 or (rules is CLASSIC and len(set(turns)) > 1):
            assert (game.player, game.winners) == (player, [])
            turn = game.turn
            while not turn.over:
                game.roll(random_faces(chance), [word for word in JAIL if chance.random() < 1 / 3])
                if not turn.over and chance.random() < 0.5:
                    totals[player] += game.stop()
            turns[player] += 1
            player = (player + 1) % players
            assert game.totals == totals
        assert game.winners == [n for n, total in enumerate(totals) if total == max(totals)]


def test_rolling_and_stopping_through_the_turn_moves_the_game_on():
    game = Game()
    game.turn.roll(BLUES)
    assert (game.turn.stop(), game.totals, game.player) == (3500, [3500, 0], 1)
    game.undo()
    assert (game.turn.stop(), game.totals, game.player) == (3500, [3500, 0], 1)
    game.turn.roll(BLUES)
    with pytest.raises(IllegalMove, match="no stop to take back"):
        game.undo()
    game.turn.roll(BLUES, JAIL)
    assert (game.totals, game.player, game.turn.faces) == ([3500, 0], 0, ())


def test_a_copy_can_be_tried_out():
    game = rolling()
    before = state(game)
    copy.copy(game.turn).stop()
    other = copy.deepcopy(game)
    other.turn.stop()
    assert state(game) == before and other.player != game.player


def test_they_print_as_what_they_are():
    game = Game(target=3000)
    assert repr(game.turn) == "<Turn not rolled; 0 in jail; bank 0>"
    game.roll("wild blue sky purple pink red red".split(), ["go"])
    game.turn.arrange(game.turn.best)
    assert repr(game.turn) == "<Turn wild+blue blue+ sky purple pink red red; 1 in jail; bank 3500>"
    game.stop()
    assert repr(game) == "<Game of classic to 3000; totals [3500, 0]; player 1 to play>"
    game.enter(0)
    assert repr(game).endswith("won by [0]>") and repr(game.rules) == "<RuleSet classic>"


def test_names_in_place_of_rules_or_a_count_are_refused():
    with pytest.raises(TypeError, match="RuleSet"):
        Game(rules="simple")
    with pytest.raises(ValueError, match="one to six"):
        Game(players=["Ann", "Bo"])


def test_the_sheet_has_every_turn_with_0_for_jail():
    game = Game(players=3, first=1)
    game.enter(600)
    game.roll(BLUES, JAIL)
    game.roll(BLUES)
    game.stop()
    game.enter(50)
    assert (game.sheet, game.round, game.player) == ([[3500], [600, 50], [0]], 2, 2)


def test_a_correction_can_begin_the_last_round_end_the_game_and_reopen_it():
    game = after(100, 200, 300)
    game.correct(0, 0, 900)
    assert (game.totals, game.last_round, game.corrected) == ([1200, 200], True, [[0], []])
    game.enter(0)
    game.correct(1, 0, 1500)
    assert game.winners == [1]
    game.correct(1, 0, 0)
    game.correct(0, 1, 0)
    assert (game.winners, game.last_round, game.player, game.totals) == ([], False, 0, [900, 0])


def test_a_newcomer_sits_last_in_the_round_whoever_went_first():
    game, played = after(0, players=3, first=1), []
    assert game.add_player(total=400) == 3
    for _ in range(7):
        played.append(game.player)
        game.enter(0)
    assert played == [2, 0, 3, 1, 2, 0, 3] and game.totals == game.carried == [0, 0, 0, 400]


def test_a_newcomer_in_the_last_round_has_a_turn():
    game = after(1000)
    game.add_player()
    game.enter(0)
    assert (game.winners, game.player, game.needed) == ([], 2, 1000)


def test_a_leaver_forfeits_their_turn_and_later_players_move_down():
    game = after(100, players=3)
    game.roll(BLUES)
    game.remove_player(1)
    assert (game.player, game.turn.faces, game.sheet) == (1, (), [[100], []])
    game.remove_player(0)
    assert (game.player, game.first, game.round) == (0, 0, 1)


def test_the_game_ends_if_the_last_to_play_leaves_and_goes_on_if_the_leader_does():
    ended, going_on = after(1000, 0, players=3), after(1000, 0, players=3)
    ended.remove_player(2)
    going_on.remove_player(0)
    assert ended.winners == [0] and not (going_on.winners or going_on.last_round)


@pytest.mark.parametrize(
    ("game", "move", "arguments", "why"),
    [
        (after(100), "correct", (2, 0, 50), "no player 2"),
        (after(100), "correct", (1, 0, 50), "no turn 0"),
        (after(100), "correct", (0, -1, 50), "no turn -1"),
        (after(100), "correct", (0, 0, -50), "cannot score -50"),
        (after(100), "correct", (0, 0, "50"), "cannot score"),
        (after(100), "add_player", (-1,), "cannot start from -1"),
        (after(players=6), "add_player", (), "six players"),
        (after(1000, 0), "add_player", (), "game is over"),
        (after(1000, 0), "remove_player", (0,), "game is over"),
        (after(100), "remove_player", (-1,), "no player -1"),
        (after(players=1), "remove_player", (0,), "last player"),
    ],
)
def test_a_change_that_makes_no_sense_is_refused(game, move, arguments, why):
    before = state(game)
    with pytest.raises(IllegalMove, match=why):
        getattr(game, move)(*arguments)
    assert state(game) == before
