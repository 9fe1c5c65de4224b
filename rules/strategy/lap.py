"""The short lap: the few whole placings of a roll that PLACE steps through."""

from ..dice import group_of
from ..hints import Generator
from ..reach import able_dice, can_reach, within_reach
from ..rule_sets import GROUPS
from ..scoring import Board, with_group, with_matches
from ..turn import Turn

MOST_OTHERS = 5


def first_placing(turn: Turn, need: int = 0) -> Board:
    """What nobody would leave: the matches, and the dice that join a group already started.

    It holds back what would put `need` out of reach, and a last die that would only end the turn.
    """
    board = with_matches(turn.rules, turn.faces, turn.final)
    for group in GROUPS:
        if group in turn.final:
            joined = with_group(turn.rules, turn.faces, board, group, False)
            if None in joined:
                board = joined
    return within_reach(turn, board, need)


def lap_with(best: Board, turn: Turn, need: int) -> Generator[None, None, list[Board]]:
    """The first placing, then a few others, among which is the `best`."""
    first = first_placing(turn, need)
    yield None
    return [first] + (yield from _other_placings(turn, first, best, need))


def _other_placings(
    turn: Turn, first: Board, best: Board, need: int
) -> Generator[None, None, list[Board]]:
    """The best and its likeliest rivals, none of which gives up `need`.

    They are sorted by how tempting they look, so the order does not give the best one away.
    """
    others = [] if best == first else [best]
    if need and not can_reach(turn, turn.final, need):
        need = 0
    ideas = yield from _ideas(turn, first)
    listed = [_reading(first), _reading(best)]
    for _, reading, board in sorted(ideas):
        if len(others) < MOST_OTHERS and reading not in listed:
            listed.append(reading)
            if not need or can_reach(turn, board, need):
                others.append(board)
            yield None
    others.sort(key=lambda board: (-_appeal(turn, board), _reading(board)))
    return others


def _ideas(turn: Turn, first: Board) -> Generator[None, None, list[tuple[int, str, Board]]]:
    """What a person might try, as `_ranked` gives it.

    From the first placing, or from that less its cheapest group: one more group, or the most
    tempting two or three together.
    """
    starts = [first]
    added = [
        (turn.rules.match[group], group) for group, was in zip(first, turn.final) if group and not was
    ]
    if added:
        cheapest = min(added)[1]
        starts.append(tuple([was if g == cheapest else g for g, was in zip(first, turn.final)]))
    ideas: dict[str, tuple[int, str, Board]] = {}
    for board in starts:
        steps = [_ranked(turn, board)]
        for most in (2, 2, 1):
            further = yield from _one_more_group(turn, board)
            appeal = _appeal(turn, board)
            tempting = [step for step in further if -step[0] > appeal]
            # Even a poor roll offers its two likeliest groups.
            steps += (further if board is first else tempting)[:most]
            if not tempting:
                break
            board = tempting[0][2]
        for step in steps:
            if None in step[2]:
                ideas.setdefault(step[1], step)
    return list(ideas.values())


def _one_more_group(turn: Turn, board: Board) -> Generator[None, None, list[tuple[int, str, Board]]]:
    loose = [group_of(turn.faces[die]) for die in range(7) if not board[die]]
    found = []
    for group in GROUPS:
        if group in loose or "wild" in loose:
            more = with_group(turn.rules, turn.faces, board, group, True)
            if more != board:
                found.append(_ranked(turn, more))
            yield None
    return sorted(found)


def _ranked(turn: Turn, board: Board) -> tuple[int, str, Board]:
    """Sorts with the most appealing first."""
    return -_appeal(turn, board), _reading(board), board


def _appeal(turn: Turn, board: Board) -> int:
    """How good a board looks to the eye, with no table: dear groups, nearly full, for few dice."""
    rules = turn.rules
    appeal = board.count(None) * rules.match["green"] // 8
    for group in set(board):
        if group:
            missing = rules.spaces[group] - board.count(group)
            if missing <= able_dice(board, group):
                appeal += rules.match[group] // 3**missing
    return appeal


def _reading(board: Board) -> str:
    """The same for placings that differ only in which dice they use."""
    return " ".join(sorted([group for group in board if group]))
