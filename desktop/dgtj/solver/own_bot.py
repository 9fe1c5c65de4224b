"""A bot in a user's file, whose `choose(game)` returns `(board, "roll")` or `(board, "stop")`."""

import codecs
import copy
import reprlib
import sys
import traceback
from pathlib import Path
from types import ModuleType

from dgtj.errors import Refusal
from dgtj.rules import Game, IllegalMove
from dgtj.rules.turn import in_words
from dgtj.solver.notation import Board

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
        try:
            exec(compile(source, path, "exec"), vars(module))
        except (Exception, SystemExit) as error:
            raise Refusal(self._describe(error)) from None
        if not callable(vars(module).get("choose")):
            raise Refusal(f"{path} has no function choose(game)")
        self._choose = module.choose

    def decide(self, game: Game) -> tuple[Board, bool]:
        """The placing, and whether to roll on. The bot gets a copy, and may try moves on it."""
        try:
            answer = self._choose(copy.deepcopy(game, {id(game.rules): game.rules}))
        except (Exception, SystemExit) as error:
            raise Refusal(f"{self._describe(error)}; {_position(game)}") from None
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

    def _describe(self, error: BaseException) -> str:
        """With the last line of the bot's own file that it passed through."""
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == self._path]
        cause = str(error)
        if isinstance(error, SyntaxError) and error.filename == self._path:
            lines, cause = [error.lineno], error.msg
        place = f"{self._path}, line {lines[-1]}" if lines else self._path
        return f"{place}: {type(error).__name__}: {cause}".removesuffix(": ")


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
