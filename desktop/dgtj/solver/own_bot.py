"""A bot in a user's file, whose `choose(game)` returns `(board, "roll")` or `(board, "stop")`."""

import codecs
import copy
import reprlib
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType

from dgtj.errors import Refusal, describe
from dgtj.rules import RULE_SETS, Game, IllegalMove
from dgtj.rules.turn import in_words
from dgtj.solver.notation import Board
from dgtj.streams import OutputLost

LARGEST_FILE = 1_000_000
ANSWER = 'choose(game) must return (board, "roll") or (board, "stop")'


class OwnBot:
    def __init__(self, path: str) -> None:
        self._path = path
        source = self._read()
        module = ModuleType(f"bot_{id(self)}")
        module.__file__ = path
        sys.modules[module.__name__] = module  # dataclasses and pickle look for it there
        sys.path.append(str(Path(path).resolve().parent))  # for the modules beside it
        with self._running(lambda: ""):
            exec(compile(source, path, "exec"), vars(module))
        if not callable(vars(module).get("choose")):
            raise Refusal(f"{path} has no function choose(game)")
        self._choose = module.choose

    def decide(self, game: Game) -> tuple[Board, bool]:
        """The placing, and whether to roll on. The bot gets a copy, and may try moves on it."""
        with self._running(lambda: f"; {_position(game)}"):
            answer = self._choose(copy.deepcopy(game, {id(game.rules): game.rules}))
        match answer:
            case [[*board], str("roll" | "stop" as action)]:
                fault = _fault(game, board, action)
                if not fault:
                    return tuple(board), action == "roll"
            case _:
                fault = ANSWER
        shown = reprlib.Repr()
        shown.maxtuple = shown.maxlist = 8
        raise Refusal(f"{self._path} chose {shown.repr(answer)}, but {fault}; {_position(game)}")

    @contextmanager
    def _running(self, position: Callable[[], str]) -> Iterator[None]:
        try:
            with _rules_put_back():
                yield
        except OutputLost:
            raise  # it printed, and nobody is reading
        except KeyboardInterrupt as interrupt:
            print(f"dgtj: {describe(interrupt, self._path)}{position()}", file=sys.stderr)
            raise
        except (Exception, SystemExit) as error:
            raise Refusal(describe(error, self._path) + position()) from None

    def _read(self) -> bytes | str:
        try:
            with open(self._path, "rb") as file:
                source = file.read(LARGEST_FILE + 1)
        except OSError as error:
            raise Refusal(f"cannot read {self._path}: {error.strerror}") from None
        if len(source) > LARGEST_FILE:
            raise Refusal(f"{self._path} is larger than {LARGEST_FILE:,} bytes")
        if source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):  # as PowerShell saves it
            return source.decode("utf-16", "replace")
        return source


@contextmanager
def _rules_put_back() -> Iterator[None]:
    """A bot gets the real rule sets, so that `game.rules is CLASSIC`. Its changes are undone."""
    before = [(rules, copy.deepcopy(vars(rules))) for rules in RULE_SETS.values()]
    try:
        yield
    finally:
        for rules, values in before:
            rules.__dict__ = values


def _fault(game: Game, board: list[str | None], action: str) -> str:
    if not all(group is None or (isinstance(group, str) and group) for group in board):
        return "each entry of a board is a group's name or None"
    try:
        copy.copy(game.turn).arrange(board)
    except IllegalMove as error:
        return str(error)
    if action == "roll" and None not in board:
        return "all seven dice are placed, so only stopping is left"
    return ""


def _position(game: Game) -> str:
    """Its dice can be pasted after `dgtj advise`."""
    turn = game.turn
    dice = " ".join(in_words(turn.faces, turn.final))
    return (
        f"it was player {game.player} with totals {game.totals}, "
        f"and the position --jail {len(turn.in_jail)} {dice}"
    )
