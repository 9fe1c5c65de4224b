"""Each move as the numbers that the journal stores. See docs/storage.md."""

from rules import DICE, GROUPS, Turn
from rules.dice import JAIL_WORDS
from rules.hints import TypeAlias
from rules.scoring import Board

from ..storage.journal import POSITION, TALLY, TURN
from .model import Model, Tally

Move: TypeAlias = "tuple[int, list[int]]"  # a kind of entry, and its numbers

THROWS = 6**7  # the ways in which seven dice can fall
ENDED, JAILED, UNDOABLE, ENTERED, SEATED = 1, 2, 4, 8, 16  # the bits of how the last turn ended


def roll_move(model: Model) -> Move:
    """The dice on the table, or those that an undo would bring back."""
    game = model.game
    turn = game.stopped or game.turn
    numbers = [game.turns - 1 if game.stopped else game.turns]
    if turn.faces:
        throw = sum([DICE[die].index(turn.faces[die]) * 6**die for die in range(7)])
        numbers.append(throw + sum([THROWS << JAIL_WORDS.index(word) for word in turn.in_jail]))
        if any(turn.final):
            numbers.append(_placing(turn, turn.final))
    return POSITION, numbers


def turn_move(model: Model) -> Move:
    """It has every total, so that a damaged entry costs nothing once another has followed it."""
    game, last, how, points = model.game, model.last_turn, 0, 0
    if last:
        how, points = ENDED + JAILED * last.jailed + SEATED * last.seat, last.points or last.lost
        if game.stopped:
            how += UNDOABLE if game.stopped.faces else UNDOABLE + ENTERED
    turn = game.stopped or game.turn
    numbers = [game.turns, how, in_steps(points), _placing(turn, turn.board)]
    return TURN, numbers + [in_steps(total) for total in game.totals]


def tally_move(seat: int, tally: Tally, in_full: bool = True) -> Move:
    numbers = [seat, tally.lost, tally.turns_before, tally.points_before]
    numbers += [tally.worst_loss, tally.worst_kind, tally.worst_turn]
    return TALLY, numbers if in_full else numbers[:2]


def _placing(turn: Turn, board: Board) -> int:
    """A bit for each placed die, and above them a decimal digit for the group of each WILD."""
    number = 0
    for die, group in enumerate(board):
        if group:
            number += 1 << die
            if turn.faces[die] == "wild":
                number += GROUPS.index(group) * 10**die << 7
    return number


def in_steps(points: int) -> int:
    """Nearly all scores are in fifties, which saves bytes. An odd number marks one that is not."""
    return 2 * points + 1 if points % 50 else points // 25
