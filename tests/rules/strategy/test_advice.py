import random
import shutil

import pytest

import rules
from plain_rules import random_turns, rolled
from rules import CLASSIC, SIMPLE, Game, IllegalMove, RuleSet, Turn
from rules.reach import can_reach
from rules.strategy.advice import advise, score_to_play_for, stopping_wins
from rules.strategy.bots import LEVELS, decide
from rules.strategy.table_check import BadTable
from rules.strategy.tables import Tables
from solved import TABLES, finish, tables_of

RAILROADS = "wild railroad pink railroad faucet railroad railroad"  # banks 3300
BLUES = "pink blue sky blue faucet orange red"  # banks 3500


@pytest.mark.parametrize("table", [True, False], ids=["table", "no table"])
def test_a_win_that_is_still_possible_is_never_given_up(table):
    chance, tables, chased = random.Random(1), tables_of(CLASSIC) if table else None, 0
    for turn in random_turns(chance, CLASSIC, 400):
        need = chance.choice((150, 550, 900, 2300, 2800, 3500, 3550, 4400, 6000, 7300))
        advice = finish(advise(turn, tables, need))
        if turn.bank >= need:
            assert not advice.roll and advice.chance == (1 if table else None)
        elif can_reach(turn, turn.final, need):
            assert advice.roll and None in advice.board and can_reach(turn, advice.board, need)
            assert 0 < advice.chance < 1 if table else advice.chance is None
            chased += 1
        else:
            assert vars(advice) == vars(finish(advise(turn, tables))) | {
                "chance": 0 if table else None
            }
    assert chased > 100


def test_behind_in_the_last_round_it_does_not_cap_the_turn():
    turn = rolled(RAILROADS)
    assert not can_reach(turn, rules.advise(turn).board, 3500)
    advice = rules.advise(turn, 3500)
    assert advice.roll and advice.chance == pytest.approx(0.7825, abs=0.02)


@pytest.mark.parametrize(
    ("totals", "need", "wins"),
    [
        ([0, 0], 0, True),  # not the last round, though nobody is left to answer
        ([3550, 0], 3550, False),
        ([3500, 0], 3500, True),  # drawing level shares the win
        ([3550, 0, 0], 3550, False),
        ([3500, 0, 0], 0, False),  # level, but with a rival to come
    ],
)
def test_the_score_to_play_for(totals, need, wins):
    game = Game(len(totals), 3000)
    game.enter(totals[0])
    game.roll(BLUES.split())
    assert (score_to_play_for(game), stopping_wins(game)) == (need, wins)


@pytest.mark.parametrize("fault", [OSError, BadTable])
def test_without_the_last_rounds_table_it_still_keeps_the_win_in_reach(fault, tmp_path):
    shutil.copy(TABLES / "classic.odds", tmp_path)
    if fault is BadTable:
        (tmp_path / "classic.need").write_bytes((TABLES / "classic.need").read_bytes()[:-1])
    tables, turn = Tables(CLASSIC, str(tmp_path)), rolled(RAILROADS)
    finish(tables.open())
    advice = finish(advise(turn, tables, 3500))
    assert advice.roll and advice.chance is None and can_reach(turn, advice.board, 3500)
    assert isinstance(tables.chances_fault, fault)


@pytest.mark.parametrize("level", LEVELS)
def test_the_library_gives_each_bots_choice(level):
    game = Game()
    game.roll(RAILROADS.split(), ["go", "to"])
    board, roll = finish(decide(level, game, tables_of(CLASSIC)))
    assert rules.bot_choice(game, level) == (board, "roll" if roll else "stop")


def test_the_library_knows_a_rule_set_by_its_values():
    same = RuleSet("ours", CLASSIC.spaces, CLASSIC.match, CLASSIC.single, False)
    assert repr(rules.advise(rolled(BLUES, rules=same))) == repr(rules.advise(rolled(BLUES)))
    changed = RuleSet("classic", CLASSIC.spaces, CLASSIC.match | {"blue": 9000}, CLASSIC.single, True)
    game = Game(rules=changed)
    game.roll(BLUES.split())
    for ask in (lambda: rules.advise(game.turn), lambda: rules.bot_choice(game, "normal")):
        with pytest.raises(ValueError, match="'classic' have no table"):
            ask()
    assert rules.bot_choice(game, "easy")[1] == "stop"


def test_the_library_says_what_it_cannot_answer():
    with pytest.raises(ValueError, match="simple rules have no table of chances"):
        rules.advise(rolled(BLUES, rules=SIMPLE), 2000)
    with pytest.raises(ValueError, match="not -50"):
        rules.advise(rolled(BLUES), -50)
    with pytest.raises(IllegalMove, match="starts with a roll"):
        rules.advise(Turn())
    with pytest.raises(IllegalMove, match="is over"):
        rules.advise(rolled(BLUES, "go to jail"))
    game = Game()
    game.roll(BLUES.split())
    with pytest.raises(ValueError, match="no level is called 'expert'"):
        rules.bot_choice(game, "expert")
