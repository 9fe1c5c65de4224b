"""Whole games between computer players, played by the firmware's own `rules.strategy.bots`."""

import math
import multiprocessing
import random
import signal
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial

from dgtj.errors import Refusal
from dgtj.rules import DICE, JAIL_DICE, RULE_SETS, Game, RuleSet, Turn
from dgtj.rules.strategy.bots import LEVELS, decide
from dgtj.rules.strategy.tables import Tables
from dgtj.solver.device_tables import finish, load
from dgtj.solver.notation import Board
from dgtj.solver.own_bot import OwnBot

Player = Callable[[Game], tuple[Board, bool]]  # the placing, and whether to roll on

BATCH = 100  # games handed to a process at a time
REMEMBERED = 300_000  # answers, of about 400 bytes each
LONGEST_DROUGHT = 1000  # turns without a point, after which a game is taken to be endless


@dataclass(frozen=True)
class Contest:
    levels: tuple[str, ...]  # or the paths of users' bots
    rules: str = "classic"
    target: int = 15000
    seed: int = 1


@dataclass
class Tally:
    """One player's share of some games."""

    wins: float = 0  # those who share a win split it
    turns: int = 0
    points: int = 0
    jailed: int = 0
    given_away: int = 0  # expected points, against the best play for points

    def add(self, other: "Tally") -> None:
        for name, value in vars(other).items():
            setattr(self, name, getattr(self, name) + value)


class Remembering(Tables):
    """Keeps what it reads, and its answers. The commonest rolls come early, so are among them."""

    def __init__(self, rules: RuleSet, folder: str) -> None:
        super().__init__(rules, folder)
        self._known: dict[tuple[object, ...], tuple[Board, int]] = {}

    def open(self) -> Generator[None, None, None]:
        yield from super().open()
        self._file.bits_at = cache(self._file.bits_at)  # type: ignore[method-assign]

    def best_for_points(self, turn: Turn) -> Generator[None, None, tuple[Board, int]]:
        key = (turn.faces, turn.final, len(turn.in_jail))
        answer = self._known.get(key)
        if answer is None:
            answer = finish(super().best_for_points(turn))
            if len(self._known) < REMEMBERED or not any(turn.final):
                self._known[key] = answer
        yield from ()
        return answer


@cache
def player(level: str, rules: RuleSet) -> Player:
    if level not in LEVELS:
        return OwnBot(level).decide
    tables = load(rules, Remembering)
    return lambda game: finish(decide(level, game, tables))


def throw(chance: random.Random) -> tuple[list[str], list[str]]:
    """The seven faces and the three jail dice, as `roll` takes them."""
    faces = [die[int(6 * chance.random())] for die in DICE + JAIL_DICE]
    return faces[:7], faces[7:]


def play_turn(choose: Player, game: Game, chance: random.Random) -> None:
    turn = game.turn
    while True:
        game.roll(*throw(chance))
        if turn.over:
            return
        board, roll = choose(game)
        if not roll:
            game.stop()
            return
        turn.arrange(board)


def _judged(choose: Player, tally: Tally) -> Player:
    def judged(game: Game) -> tuple[Board, bool]:
        turn, tables = game.turn, load(game.rules, Remembering)
        board, roll = choose(game)
        best = max(turn.bank, finish(tables.best_for_points(turn))[1])
        tally.given_away += best - (tables.value(turn, board) if roll else turn.bank)
        return board, roll

    return judged


def play(contest: Contest, number: int) -> list[Tally]:
    """One game, by player. Its number picks its dice, and who goes first."""
    rules, players = RULE_SETS[contest.rules], len(contest.levels)
    game = Game(players, contest.target, rules, first=number % players)
    chance = random.Random(f"{contest.seed} {number}")
    random.seed(f"bots {contest.seed} {number}")  # so that a user's bot that guesses repeats itself
    points = scored_at = 0
    tallies = [Tally() for _ in contest.levels]
    while not game.winners:
        tally, turn = tallies[game.player], game.turn
        play_turn(_judged(player(contest.levels[game.player], rules), tally), game, chance)
        tally.add(Tally(turns=1, points=turn.bank, jailed=turn.jailed))
        if sum(game.totals) > points:
            points, scored_at = sum(game.totals), game.turns
        elif game.turns - scored_at >= LONGEST_DROUGHT:
            raise Refusal(f"nobody has scored for {LONGEST_DROUGHT} turns, so this game will not end")
    for winner in game.winners:
        tallies[winner].wins = 1 / len(game.winners)
    return tallies


def results(contest: Contest, games: int) -> Iterator[list[Tally]]:
    """The games in order, which are the same on any number of cores."""
    for level in contest.levels:  # a bad table or file is refused before any process starts
        player(level, RULE_SETS[contest.rules])
    # A user's bot stays in this process, where Ctrl-C can find the line that it is stuck on.
    if games <= 2 * BATCH or not set(contest.levels) <= set(LEVELS):
        yield from map(partial(play, contest), range(games))
        return
    # Ctrl-C is left to this process, which ends the others.
    spawn = multiprocessing.get_context("spawn")
    with spawn.Pool(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(partial(play, contest), range(games), BATCH)


def summed(games: Iterable[Sequence[Tally]], players: int) -> list[Tally]:
    sums = [Tally() for _ in range(players)]
    for game in games:
        for total, tally in zip(sums, game):
            total.add(tally)
    return sums


def interval(won: float, games: int) -> tuple[float, float]:
    """Wilson's 95 % confidence interval for a win rate."""
    z = 1.96
    middle = won + z * z / 2
    reach = z * math.sqrt(won * (games - won) / games + z * z / 4)
    return max(0.0, (middle - reach) / (games + z * z)), (middle + reach) / (games + z * z)
