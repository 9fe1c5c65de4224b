import random
from itertools import product

import pytest

from plain_rules import board, every_board, random_turns, rolled
from rules import CLASSIC, DICE, GROUPS, SIMPLE, RuleSet, Turn
from rules.dice import JAIL_WORDS
from rules.strategy.advice import advise
from rules.strategy.table_check import BadTable, StaleTable
from rules.strategy.tables import TableFile, Tables
from solved import exactly, finish, table_of, tables_of

both = pytest.mark.parametrize("rules", [CLASSIC, SIMPLE], ids=lambda rules: rules.name)
TWO_WILDS = "wild wild sky purple sky orange green"


def positions(rules, count):
    chance = random.Random(7)
    for turn in random_turns(chance, rules, count):
        turn.in_jail = JAIL_WORDS[: chance.randrange(3)]
        yield turn
        turn.in_jail = ()


@both
@pytest.mark.sampled
def test_advice_loses_at_most_a_point_against_the_solver(rules, full):
    odds, chance, worst = tables_of(rules), random.Random(8), 0
    for turn in positions(rules, 10_000 if full else 200):
        boards = list(turn.placements())
        rollable = [one for one in boards if None in one]
        advice = finish(advise(turn, odds))
        assert advice.board in rollable
        assert advice.rolling == odds.value(turn, advice.board)
        best = max(turn.bank, *(exactly(turn, one) for one in rollable))
        worst = max(worst, best - (exactly(turn, advice.board) if advice.roll else turn.bank))
        one = chance.choice(boards)
        assert odds.value(turn, one) == pytest.approx(exactly(turn, one), abs=0.5)
    print(f"{rules.name}: the worst choice lost {worst:.2f} points")
    assert worst <= 1


def test_the_opening_score():
    assert (tables_of(CLASSIC).opening, tables_of(SIMPLE).opening) == (2430, 1274)


def test_a_full_board_is_worth_its_score_and_is_never_advised():
    turn = rolled("green blue bulb blue faucet green green")
    odds = tables_of(CLASSIC)
    assert odds.value(turn, turn.best) == turn.bank == 7300
    advice = finish(advise(turn, odds))
    assert None in advice.board and not advice.roll


def test_a_jailed_turn_is_worth_nothing():
    turn = rolled(TWO_WILDS, "go to jail")
    assert tables_of(CLASSIC).value(turn, turn.final) == 0
    assert not finish(advise(turn, tables_of(CLASSIC))).roll


def test_a_loose_die_cannot_take_a_final_dies_space():
    turn = rolled("wild blue sky blue sky red red")
    turn.arrange(board("- blue - blue - - -"))
    turn.roll(turn.faces)
    met = []
    diagram = tables_of(CLASSIC).diagram
    finish(diagram.best(turn, lambda number: met.append(number) or 0))
    legal = every_board(CLASSIC, turn.faces, turn.final)
    assert set(met) == {diagram.number(turn.faces, one) for one in legal}


def test_advice_ignores_the_placing_and_changes_nothing():
    turn, odds = rolled(TWO_WILDS), tables_of(CLASSIC)
    expected = vars(finish(advise(turn, odds)))
    turn.place(0, "sky")
    turn.stop()
    before = dict(vars(turn))
    assert vars(finish(advise(turn, odds))) == expected
    assert vars(turn) == before


def test_generators_can_take_turns_on_one_file():
    turn, odds = rolled(TWO_WILDS), tables_of(CLASSIC)
    others = [advise(rolled("wild wild pink blue pink red red"), odds)]

    def interrupted():
        work = advise(turn, odds)
        try:
            while True:
                yield next(work)
                for other in others:
                    next(other, None)
        except StopIteration as end:
            return end.value

    assert vars(finish(interrupted())) == vars(finish(advise(turn, odds)))


@both
@pytest.mark.sampled
def test_the_heaviest_rolls_are_read_in_few_and_small_slices(rules, full, monkeypatch):
    """On the board, time goes by the number of reads."""
    rolls = list(product(["wild"], ["wild"], *map(dict.fromkeys, DICE[2:])))
    tables, reads, read = tables_of(rules), [], TableFile.bits_at
    monkeypatch.setattr(TableFile, "bits_at", lambda *where: reads.append(1) or read(*where))
    for faces in rolls if full else rolls[::90]:
        reads.clear()
        turn = Turn(rules)
        turn.roll(faces)
        marks = [0] + [len(reads) for _ in advise(turn, tables)] + [len(reads)]
        assert max(after - before for before, after in zip(marks, marks[1:])) <= 12
        assert len(reads) < 4000


@pytest.fixture
def checked(tmp_path):
    def check(rules, content):
        (tmp_path / f"{rules.name}.odds").write_bytes(content)
        finish(Tables(rules, str(tmp_path)).open())

    return check


@both
def test_any_damage_is_found(rules, checked):
    table = table_of(rules)
    checked(rules, table)
    spoiled = [table[:size] for size in (0, 4, 30, 68, 512, len(table) - 1)]
    spoiled += [table + b"\0", bytes(len(table)), b"\xff" * len(table), table.replace(b"\n", b"\r\n")]
    for at in (*range(70), 511, 512, 521, len(table) // 2, len(table) - 1):
        spoiled.append(table[:at] + bytes([table[at] ^ 0x10]) + table[at + 1 :])
    for content in spoiled:
        with pytest.raises(BadTable):
            checked(rules, content)


def test_a_table_of_other_rules_is_refused(checked):
    with pytest.raises(StaleTable, match="simple"):
        checked(SIMPLE, table_of(CLASSIC))
    columns = [
        tuple(one[g] for g in GROUPS) for one in (CLASSIC.spaces, SIMPLE.match, CLASSIC.single)
    ]
    with pytest.raises(BadTable):
        checked(RuleSet("classic", *columns, last_round=True), table_of(CLASSIC))
