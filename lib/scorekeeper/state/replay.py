"""Plays one game's stored moves onto its sheet. One that makes no sense raises one of NONSENSE."""

from ..storage import journal as kinds
from .documents import MOST_POINTS, require
from .model import PLACED, Model, Tally
from .move_codes import ENDED, ENTERED, JAILED, SEATED, UNDOABLE


class Replay:
    def __init__(self, state: Model) -> None:
        self.state = state
        self.roll = self.earlier_roll = [-1]  # the last one stored, and the last of another turn
        self.how = self.kept = 0  # how the last turn ended, and the placing when that was stored

    def take(self, kind: int, numbers: list[int]) -> None:
        state, game = self.state, self.state.game
        if kind == kinds.POSITION:
            if numbers[0] != self.roll[0]:
                self.earlier_roll = self.roll
            self.roll, self.kept = numbers, 0
        elif kind == kinds.TURN:
            turns, how, points, self.kept = numbers[:4]
            self._take_turn(turns, [_points(steps) for steps in numbers[4:]], how, _points(points))
        elif kind == kinds.TOTALS:
            self._take_totals(numbers)
        elif kind == kinds.CORRECTION:
            require(numbers[2] + sum(game.totals) <= MOST_POINTS * len(game.totals))
            game.correct(numbers[0], numbers[1] - game.turns_carried[numbers[0]], numbers[2])
        elif kind == kinds.TALLY:
            seat, tally = state.seats[numbers[0]], Tally(*numbers[2:4])
            if numbers[2:]:
                tally.worst_loss, tally.worst_kind, tally.worst_turn = numbers[4:7]
                require(tally.worst_kind <= PLACED)
            else:
                tally = seat.tally or tally
            tally.lost, seat.tally = numbers[1], tally
        elif kind == kinds.SETUP:
            require(sorted(numbers[2:]) == sorted(game.order))
            game.turns, state.off_record, game.order = numbers[0], bool(numbers[1]), numbers[2:]
        elif kind == kinds.SEAT:
            self._take_seat(numbers[0], numbers[1:7], numbers[7:])

    def _take_seat(self, number: int, figures: list[int], scores: list[int]) -> None:
        game, seat = self.state.game, self.state.seats[number]
        game.joined[number], game.turns_carried[number], game.carried[number] = figures[:3]
        seat.head_start, seat.level, seat.wins = figures[3:]
        for turn, marked in enumerate(scores):
            game.sheet[number].append(_points(marked >> 2))
            game.corrected[number] += [turn] if marked & 2 else []
            seat.unranked |= (marked & 1) << turn
        game.totals[number] = game.carried[number] + sum(game.sheet[number])
        game.find_player()

    def _take_totals(self, numbers: list[int]) -> None:
        """Format 1 has only the totals, and the points of a stop that can be undone."""
        game, players = self.state.game, len(self.state.seats)
        turns, undo, *rest = numbers
        remainders = rest[players:] if len(rest) > 2 * players else [0] * (1 + players)
        totals = [steps * 50 + odd for steps, odd in zip(rest[:players], remainders[1:])]
        seat, points = (game.first + turns - 1) % players, (undo - 1) * 50 + remainders[0]
        if undo and turns:
            how = ENDED + UNDOABLE + ENTERED * (self.state.setup.mode == "pad") + SEATED * seat
            self._take_turn(turns, totals, how, points)
        else:
            self._take_turn(turns, totals, 0, 0)

    def _take_turn(self, turns: int, totals: list[int], how: int, points: int) -> None:
        """`points` are what the last turn made or, in jail, what it lost."""
        state, seat, jailed = self.state, how // SEATED, bool(how & JAILED)
        totals = totals[: len(state.seats)]
        require(len(totals) == len(state.seats) and max(totals) <= MOST_POINTS)
        if how and turns > state.game.turns:  # so that nothing unreadable is put down to this turn
            before = totals[:]
            before[seat] -= 0 if jailed else points
            require(before[seat] >= 0)
            self._reach(turns - 1, before)
        self._reach(turns, totals)
        self.how = how if state.game.sheet[seat] else 0
        if self.how:
            state.game.last_player, state.ending = seat, (jailed, points * jailed)

    def _reach(self, turns: int, totals: list[int]) -> None:
        """Bring the sheet to these totals. If no turns explain them, they are carried."""
        state, game = self.state, self.state.game
        if turns == game.turns - 1 and state.ending:
            game.strike_out()
            state.note_undo()
        gap, coming = turns - game.turns, game.coming()
        for seat in coming[:gap] if 0 < gap <= len(coming) else ():
            game.write_down(max(0, totals[seat] - game.totals[seat]))
            state.note_turn()
        if game.totals != totals or game.turns != turns:
            gap, coming = turns - game.turns, game.coming()
            while any(game.sheet):
                state.carry_round()
            for place, seat in enumerate(coming):
                more = (gap - place - 1) // len(coming) + 1
                game.turns_carried[seat] = max(0, game.turns_carried[seat] + more)
            game.turns, game.totals, game.carried, state.ending = turns, totals, totals[:], None
            game.find_player()


def _points(steps: int) -> int:
    return steps // 2 if steps & 1 else steps * 25
