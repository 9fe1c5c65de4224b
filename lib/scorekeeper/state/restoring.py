"""Rebuilds the state by playing the journal through, in either format. See docs/storage.md."""

from __future__ import annotations

import json

from rules import DICE, GROUPS, Turn, group_of
from rules.dice import JAIL_WORDS

from ..storage import journal as kinds
from ..storage.reading import NONSENSE, Reader, unpack
from .documents import MOST_POINTS, is_name, is_setup, require, take_document
from .game_state import SERIALS
from .model import PLACED, SETUP_KEYS, Setup, Tally
from .record_book import add_games, with_this_game
from .saver import ENDED, ENTERED, JAILED, SEATED, THROWS, UNDOABLE, stored_form

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.scoring import Board

    from .game_state import GameState


class Replay:
    """An entry that makes no sense raises one of NONSENSE."""

    def __init__(self, state: GameState) -> None:
        """The state is as yet blank, with the game that the settings ask for."""
        self.state, self.reader = state, Reader(state.saver.journal)
        self._credited = None  # format 1: the serial and turns at which a game went into the records
        self._forget_dice()

    def restore(self, drop_turn: bool) -> Reader:
        """Returns the reader, which knows what is lost."""
        state, reader, setup = self.state, self.reader, self.state.setup
        for kind, body in reader.entries():
            if reader.format > 1:
                self._leave_format_1()
            try:
                if kind in (kinds.PREFERENCES, kinds.RECORDS):
                    values = json.loads(body)
                    self._credited = values.get("credited", self._credited)
                    reader.found.add(kind)
                    require(take_document(state, values, kind == kinds.RECORDS))
                elif kind == kinds.SETUP:
                    self._take_game(body)
                elif kinds.SETUP in reader.found and kinds.POSITION <= kind <= kinds.CORRECTION:
                    self._take_move(kind, unpack(body))
            except NONSENSE:
                reader.nonsense.append(kind)
        self._leave_format_1()
        state.saver.stored = stored_form(state.preferences)
        if kinds.SETUP in reader.found and not reader.journal.locked:
            state.saver.unsaved = [kinds.VERSION] if reader.format < kinds.FORMAT else []
            try:
                self._resume_turn(drop_turn)
            except NONSENSE:
                reader.nonsense.append(kinds.POSITION)
        else:
            state.lay_out(setup, (state.serial + 1) % SERIALS)
        if reader.has_trouble:  # the version marks it as reported, and the game overrules it
            state.saver.unsaved = [kinds.VERSION, kinds.SETUP]
        return reader

    def _forget_dice(self) -> None:
        self._roll = self._earlier_roll = [-1]  # the last one stored, and the last of another turn
        self._how = self._kept = 0  # how the last turn ended, and the placing when that was stored

    def _leave_format_1(self) -> None:
        """It entered a win while the game was still on the table, where it now counts by itself."""
        state = self.state
        if self._credited == [state.serial, state.game.turns] and len(state.names) > 1:
            for seat in state.game.winners:
                add_games(state.records.wins, state.names[seat], -1, -1)
        self._credited = None

    def _take_game(self, body: bytearray) -> None:
        state, serial, found = self.state, body[0], self.reader.found
        text, is_whole, packed = body[1:].partition(b"\n")  # format 1 has the set-up alone
        if kinds.SETUP in found and serial != state.serial:
            if is_whole:
                self._leave_format_1()
                state.records = with_this_game(state)
            found.remove(kinds.SETUP)  # it is left behind, whether or not the new one makes sense
        values = json.loads(text)
        require(is_setup(dict(zip(SETUP_KEYS, values))))
        setup = Setup(*values[:5])
        if kinds.SETUP in found and not is_whole:  # the second copy, or a change of mode
            state.setup.mode = setup.mode
            return
        state.lay_out(setup, serial)
        self._forget_dice()
        found.add(kinds.SETUP)
        if is_whole and len(values) > 5:
            for seat, person in zip(state.seats, values[5]):
                require(person == "" or is_name(person))
                seat.person = person
        numbers, at = unpack(packed), 0
        while at < len(numbers):
            kind, start, at = numbers[at], at + 2, at + 2 + numbers[at + 1]
            self._take_move(kind, numbers[start:at])

    def _take_move(self, kind: int, numbers: list[int]) -> None:
        state, game = self.state, self.state.game
        if kind == kinds.POSITION:
            if numbers[0] != self._roll[0]:
                self._earlier_roll = self._roll
            self._roll, self._kept = numbers, 0
        elif kind == kinds.TURN:
            turns, how, points, self._kept = numbers[:4]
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
        self._how = how if state.game.sheet[seat] else 0
        if self._how:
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

    def _resume_turn(self, drop_turn: bool) -> None:
        """Bring back the dice, or the stop that can be undone."""
        state, game, roll = self.state, self.state.game, self._roll
        if drop_turn or roll[0] > game.turns:
            state.saver.unsaved.append(kinds.SETUP)  # the dice that are left out must not come back
        if drop_turn:
            return
        if roll[0] > game.turns:
            # A turn's end is unreadable. Its score is not guessed: that turn is on the table again.
            self._how, self._kept, roll = 0, 0, self._earlier_roll
        if roll[0] == game.turns and roll[1:]:
            if state.setup.mode != "pad":
                game.turn = self._replayed(roll)
        elif self._how & UNDOABLE:
            turn, scores = Turn(game.rules), game.sheet[game.last_player]
            if not self._how & ENTERED:
                if roll[0] != game.turns - 1 or not roll[1:]:
                    return
                turn = self._replayed(roll)
                is_corrected = len(scores) - 1 in game.corrected[game.last_player]
                if turn.bank != scores[-1] and not is_corrected:
                    return  # its last roll is unreadable
            turn.bank = turn.bank if turn.faces else scores[-1]
            turn.over, game.stopped = True, turn

    def _replayed(self, roll: list[int]) -> Turn:
        """Reach the position by legal moves, so that an impossible one is refused."""
        turn = Turn(self.state.game.rules)
        jail_bits, sides = divmod(roll[1], THROWS)
        require(jail_bits < 0b111)  # with all three words, the turn would be over
        faces = [DICE[die][sides // 6**die % 6] for die in range(7)]
        turn.roll(faces)
        turn.arrange(_board(faces, roll[2] if roll[2:] else 0))
        turn.roll(faces, [word for bit, word in enumerate(JAIL_WORDS) if jail_bits >> bit & 1])
        try:
            turn.arrange(_board(faces, self._kept))
        except ValueError:  # it is of a roll that is unreadable, or there is none
            pass
        return turn


def _board(faces: list[str], placing: int) -> Board:
    board: list[str | None] = [None] * 7
    for die, face in enumerate(faces):
        if placing >> die & 1:
            board[die] = GROUPS[(placing >> 7) // 10**die % 10] if face == "wild" else group_of(face)
    return tuple(board)


def _points(steps: int) -> int:
    return steps // 2 if steps & 1 else steps * 25
