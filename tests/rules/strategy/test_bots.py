import random

import pytest

from plain_rules import every_board, random_faces
from rules import CLASSIC, SIMPLE, Game
from rules.dice import JAIL_WORDS
from rules.reach import can_reach
from rules.strategy.advice import advise
from rules.strategy.bots import LEVELS, decide
from solved import finish, tables_of

BLUE = "pink blue sky blue faucet orange red"  # 3500
UTILITY = "pink purple bulb sky faucet orange red"  # 800
with_and_without = pytest.mark.parametrize("table", [True, False], ids=["table", "thumb"])


def facing(totals, player, faces, jail=0, rules=CLASSIC, first=0, target=15000):
    game = Game(len(totals), target, rules, first)
    game.totals, game.player = list(totals), player
    game.roll(faces.split(), JAIL_WORDS[:jail])
    return game


def rolls(level, game, table=True):
    return finish(decide(level, game, tables_of(game.rules) if table else None))[1]


@with_and_without
@pytest.mark.parametrize("rules", [CLASSIC, SIMPLE], ids=lambda rules: rules.name)
def test_every_game_is_played_legally_to_its_end(rules, table):
    chance, odds = random.Random(10), tables_of(rules) if table else None
    for players in [*range(1, 7)] * 3:
        game = Game(players, chance.choice((100, 5000, 900_000)), rules, chance.randrange(players))
        game.totals = [max(0, game.target - chance.choice((50, 4000, 10**6))) for _ in game.totals]
        game.totals[0] = max(0, game.target - 6000)
        levels = [chance.choice((*LEVELS, "hard")) for _ in game.totals]
        for _ in range(5000):
            turn = game.turn
            game.roll(random_faces(chance), [word for word in JAIL_WORDS if chance.random() < 1 / 3])
            if not turn.over:
                before = dict(vars(turn))
                board, roll = finish(decide(levels[game.player], game, odds))
                assert vars(turn) == before
                assert board in every_board(rules, turn.faces, turn.final)
                assert None in board if roll else turn.bank > 0
                turn.arrange(board)
                if not roll:
                    game.stop()
            if game.winners:
                break
        assert game.winners


@with_and_without
@pytest.mark.parametrize("first", range(3))
def test_hard_never_banks_a_sure_loss(table, first):
    for player in ((first + 1) % 3, (first + 2) % 3):
        totals = [11_450] * 3
        totals[first] = 15_000
        game = facing(totals, player, BLUE, jail=2, first=first)
        assert rolls("hard", game, table) and not rolls("normal", game, table)


@with_and_without
@pytest.mark.parametrize(
    "game",
    [
        lambda: facing([15_000, 14_250], 1, UTILITY),
        lambda: facing([15_000, 14_200], 1, UTILITY),  # a shared win
        lambda: facing([14_200, 14_900], 0, UTILITY, first=1),
        lambda: facing([14_200, 7650, 7650], 0, UTILITY),  # out of anyone's reach
        lambda: facing([14_200, 14_900], 0, UTILITY, rules=SIMPLE),
        lambda: facing([14_200], 0, UTILITY),
    ],
)
def test_hard_takes_a_sure_win(table, game):
    assert not rolls("hard", game(), table) and rolls("normal", game(), table)


def test_reaching_the_target_is_not_enough_with_a_close_rival_to_come():
    assert rolls("hard", facing([14_200, 14_900], 0, UTILITY))


def test_hard_takes_more_risk_the_further_it_is_behind():
    chance, risks = random.Random(11), [0, 0, 0]
    for _ in range(150):
        faces, jail = " ".join(random_faces(chance)), chance.randrange(3)
        for n, totals in enumerate(([0, 9000], [6000, 6000], [13_000, 2000])):
            risks[n] += rolls("hard", facing(totals, 1, faces, jail))
    assert risks[0] < risks[1] < risks[2]


def test_in_the_last_round_hard_keeps_the_dice_that_it_needs():
    odds, chance, spoiled = tables_of(CLASSIC), random.Random(12), 0
    for _ in range(150):
        needed = chance.choice((4500, 6500, 7300))
        game = facing([15_000, 15_000 - needed], 1, " ".join(random_faces(chance)), jail=2)
        board, roll = finish(decide("hard", game, odds))
        assert not roll or can_reach(game.turn, board, needed)
        spoiled += not can_reach(game.turn, finish(advise(game.turn, odds)).board, needed)
    assert spoiled > 20  # where playing for points would have


def test_normal_follows_the_advice_whatever_the_totals():
    odds = tables_of(CLASSIC)
    game = facing([15_000, 14_900], 1, BLUE)
    assert finish(decide("normal", game, odds)) == (finish(advise(game.turn, odds)).board, True)


def test_easy_stops_on_its_first_match():
    assert not rolls("easy", facing([0, 0], 0, UTILITY))
    assert rolls("easy", facing([0, 0], 0, "pink purple sky railroad faucet orange red"))
