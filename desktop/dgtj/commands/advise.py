"""`dgtj advise`: best play for a roll, for points or for a score that is needed."""

import argparse
import codecs
import io
import json
import re
import sys
from collections.abc import Callable, Iterator

from dgtj.errors import Refusal
from dgtj.rules import RULE_SETS, RuleSet, Turn
from dgtj.rules.strategy import Advice
from dgtj.rules.strategy.advice import advise
from dgtj.rules.turn import in_words
from dgtj.solver import notation
from dgtj.solver.device_tables import finish, load

LONGEST_LINE = 1000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "dice",
        nargs="+",
        metavar="DIE",
        help="seven words in die order: green (just rolled), green+ (on the board) or wild+blue; "
        "or - to read lines of a jail count and seven words from standard input",
    )
    parser.add_argument(
        "--rules", type=str.lower, choices=RULE_SETS, default="classic", help="default: classic"
    )
    parser.add_argument("--jail", metavar="N", help="dice in jail after this roll (default: 0)")
    parser.add_argument(
        "--need", type=_score, metavar="N", help="play for the best chance of banking N or more"
    )
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each position")


def run(args: argparse.Namespace) -> int:
    rules = RULE_SETS[args.rules]
    if args.dice != ["-"]:
        jail = "0" if args.jail is None else args.jail.strip()
        turns = iter([notation.read(rules, jail, _words(" ".join(args.dice)))])
    elif args.jail is not None:
        raise Refusal("--jail does not go with -, since each line starts with its own jail count")
    else:
        turns = _standard_input(rules)
    adviser = _adviser(args.need)
    for n, turn in enumerate(turns):
        advice = adviser(turn)
        if n and not args.json:
            print()
        print(
            _as_json(turn, advice) if args.json else _explained(turn, advice, args.need), flush=True
        )
    return 0


def _score(text: str) -> int:
    if not re.fullmatch(r"\d{1,6}|\d{1,3}[, _]\d{3}", text.strip()):
        raise argparse.ArgumentTypeError(
            f"a score is a whole number up to 999,999, not {text[:20]!r}"
        )
    return int(re.sub(r"\D", "", text))


def _adviser(need: int | None) -> Callable[[Turn], Advice]:
    if need is None:
        return lambda turn: finish(advise(turn, load(turn.rules)))
    from dgtj.solver.exact_advice import advise_exactly  # NumPy is slow to import

    return lambda turn: advise_exactly(turn, need)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,;\"'\ufeff\u200b]+", text)


def _standard_input(rules: RuleSet) -> Iterator[Turn]:
    """Line by line, so that another program can hold a conversation with this one."""
    if not isinstance(sys.stdin, io.TextIOWrapper) or not hasattr(sys.stdin.buffer, "peek"):
        raise Refusal("there is no standard input to read")
    wide = sys.stdin.buffer.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    sys.stdin.reconfigure(encoding="utf-16" if wide else "utf-8", errors="replace", newline=None)
    for number, line in enumerate(iter(lambda: sys.stdin.readline(LONGEST_LINE + 1), ""), 1):
        try:
            if len(line.rstrip("\n")) > LONGEST_LINE:
                raise Refusal(f"longer than {LONGEST_LINE} characters")
            words = _words(line.partition("#")[0])
            if words:
                yield notation.read(rules, words[0], words[1:])
        except Refusal as refusal:
            raise Refusal(f"line {number}: {refusal}") from None


def _as_json(turn: Turn, advice: Advice) -> str:
    if advice.roll:
        action, board, expected = "roll", advice.board, advice.rolling
    else:
        action, board, expected = "stop", turn.best, turn.bank
    dice = in_words(turn.faces, board)
    answer = {"action": action, "dice": dice, "expected": expected, "bank": turn.bank}
    return json.dumps(answer if advice.chance is None else answer | {"chance": advice.chance})


def _explained(turn: Turn, advice: Advice, need: int | None) -> str:
    lines = [f"These dice cannot reach {need}, so play for points."] if advice.chance == 0 else []
    if None not in turn.final:
        return "\n".join([*lines, f"Stop and bank {turn.bank}: all seven dice are placed."])
    lines.append(f"Place {_placed(turn, advice.board if advice.roll else turn.best)}.")
    if advice.roll:
        left = advice.board.count(None)
        aim = f"to score {advice.rolling} on average"
        if advice.chance:
            aim = f"for a {100 * advice.chance:.2f} % chance of {need} or more"
        dice = "1 die" if left == 1 else f"{left} dice"
        lines.append(f"Roll {dice}, {aim}. Stopping would bank {turn.bank}.")
    elif advice.chance:
        return "\n".join([*lines, f"Stop and bank {turn.bank}, which reaches {need}."])
    else:
        lines.append(
            f"Stop and bank {turn.bank}. Rolling on would score {advice.rolling} on average."
        )
    lines.append(f"The next roll ends in jail 1 time in {3 ** (3 - len(turn.in_jail))}.")
    return "\n".join(lines)


def _placed(turn: Turn, board: notation.Board) -> str:
    by_group: dict[str, list[str]] = {}
    for die, group in enumerate(board):
        if group and not turn.final[die]:
            wild = " (WILD)" if turn.faces[die] == "wild" else ""
            by_group.setdefault(group, []).append(f"{die + 1}{wild}")
    parts = [
        f"{'die' if len(dice) == 1 else 'dice'} {', '.join(dice)} on {group}"
        for group, dice in by_group.items()
    ]
    return "; ".join(parts) or "nothing"
