"""`dgtj arena`: play computer players against each other, and say how well each does."""

import argparse
import os

from tqdm import tqdm

from dgtj.errors import Refusal
from dgtj.lib.scorekeeper.settings.values import read_value
from dgtj.rules import RULE_SETS
from dgtj.rules.strategy.bots import LEVELS
from dgtj.solver import arena

MOST_GAMES = 10_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "levels",
        nargs="*",
        default=["hard", "normal"],
        metavar="PLAYER",
        help=f"two to six of {', '.join(LEVELS)} and FILE.py, a bot of your own; "
        "they take turns to start (default: hard normal)",
    )
    parser.add_argument("--games", type=int, default=1000, metavar="N", help="default: 1000")
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="default: 1")
    parser.add_argument("--target", type=_target, default=15000, metavar="N", help="default: 15000")
    parser.add_argument(
        "--rules", type=str.lower, choices=RULE_SETS, default="classic", help="default: classic"
    )


def run(args: argparse.Namespace) -> int:
    levels = tuple(player for argument in args.levels for player in _players(argument))
    if not 2 <= len(levels) <= 6:
        raise Refusal(f"the arena takes two to six players, not {len(levels)}")
    if not 1 <= args.games <= MOST_GAMES:
        raise Refusal(f"--games is from 1 to {MOST_GAMES:,}, not {args.games}")

    results = arena.results(arena.Contest(levels, args.rules, args.target, args.seed), args.games)
    # The bar goes to standard error, and only if that is a terminal.
    with tqdm(results, total=args.games, unit=" games", leave=False, disable=None) as progress:
        tallies = arena.summed(iter(progress), len(levels))
    games = "1 game" if args.games == 1 else f"{args.games:,} games"
    print(f"{games} of {args.rules} to {args.target:,}, seed {args.seed}")
    width = max(6, *map(len, levels))
    for level, tally in zip(levels, tallies):
        low, high = (100 * end for end in arena.interval(tally.wins, args.games))
        rate = 100 * tally.wins / args.games
        print(f"{level:<{width}} wins {rate:5.2f} % (95 % confidence: {low:.2f} to {high:.2f})")
    print(f"\n{'':<{width}}  average turn   jailed   given away a turn")
    for level, tally in zip(levels, tallies):
        turns = max(1, tally.turns)
        average, jailed, lost = (
            tally.points / turns,
            100 * tally.jailed / turns,
            tally.given_away / turns,
        )
        print(f"{level:<{width}}  {average:12.0f}  {jailed:5.1f} %  {lost:18.0f}")
    return 0


def _target(text: str) -> object:
    try:
        return read_value("target", text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _players(argument: str) -> list[str]:
    """Levels and files, with commas or spaces between. A file's own name may hold those too."""
    words = argument.replace(",", " ").split()
    if _is_file_name(argument) and (
        os.path.exists(argument) or not set(map(_level, words)) & {*LEVELS}
    ):
        return [argument]
    for word in words:
        if not _is_file_name(word) and _level(word) not in LEVELS:
            raise Refusal(
                f"no level is called {_level(word)!r}; choose from {', '.join(LEVELS)}, "
                "or name a .py file"
            )
    return [word if _is_file_name(word) else _level(word) for word in words]


def _is_file_name(word: str) -> bool:
    return word.lower().endswith(".py")


def _level(word: str) -> str:
    return word.lower().removeprefix("bot:")
