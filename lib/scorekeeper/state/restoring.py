"""Rebuilds the state by playing the journal through, in either format. See docs/storage.md."""

import json

from rules import DICE, GROUPS, Turn, group_of
from rules.dice import JAIL_WORDS
from rules.scoring import Board

from ..storage import journal as kinds
from ..storage.reading import NONSENSE, Reader, unpack
from .documents import is_name, is_setup, require, take_document
from .full_save import stored_form
from .game_state import GameState
from .model import SETUP_KEYS, Setup
from .move_codes import ENTERED, THROWS, UNDOABLE
from .record_book import add_games, with_this_game
from .replay import Replay


class Restorer:
    """An entry that makes no sense raises one of NONSENSE."""

    def __init__(self, state: GameState) -> None:
        """The state is as yet blank, with the game that the settings ask for."""
        self.state, self.reader = state, Reader(state.journal)
        self._credited = None  # format 1: the serial and turns at which a game went into the records
        self._replay = Replay(state)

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
                    self._replay.take(kind, unpack(body))
            except NONSENSE:
                reader.nonsense.append(kind)
        self._leave_format_1()
        state.stored = stored_form(state.preferences)
        if kinds.SETUP in reader.found and not reader.journal.locked:
            state.unsaved = [kinds.VERSION] if reader.format < kinds.FORMAT else []
            try:
                self._resume_turn(drop_turn)
            except NONSENSE:
                reader.nonsense.append(kinds.POSITION)
        else:
            state.lay_out(setup, state.serial + 1)
        if reader.has_trouble:  # the version marks it as reported, and the game overrules it
            state.unsaved = [kinds.VERSION, kinds.SETUP]
        return reader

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
        self._replay = Replay(state)
        found.add(kinds.SETUP)
        if is_whole and len(values) > 5:
            for seat, person in zip(state.seats, values[5]):
                require(person == "" or is_name(person))
                seat.person = person
        numbers, at = unpack(packed), 0
        while at < len(numbers):
            kind, start, at = numbers[at], at + 2, at + 2 + numbers[at + 1]
            self._replay.take(kind, numbers[start:at])

    def _resume_turn(self, drop_turn: bool) -> None:
        """Bring back the dice, or the stop that can be undone."""
        state, game, replay = self.state, self.state.game, self._replay
        roll = replay.roll
        if drop_turn or roll[0] > game.turns:
            state.unsaved.append(kinds.SETUP)  # the dice that are left out must not come back
        if drop_turn:
            return
        if roll[0] > game.turns:
            # A turn's end is unreadable. Its score is not guessed: that turn is on the table again.
            replay.how, replay.kept, roll = 0, 0, replay.earlier_roll
        if roll[0] == game.turns and roll[1:]:
            if state.setup.mode != "pad":
                game.turn = self._replayed(roll)
        elif replay.how & UNDOABLE:
            turn, scores = Turn(game.rules), game.sheet[game.last_player]
            if not replay.how & ENTERED:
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
            turn.arrange(_board(faces, self._replay.kept))
        except ValueError:  # it is of a roll that is unreadable, or there is none
            pass
        return turn


def _board(faces: list[str], placing: int) -> Board:
    board: list[str | None] = [None] * 7
    for die, face in enumerate(faces):
        if placing >> die & 1:
            board[die] = GROUPS[(placing >> 7) // 10**die % 10] if face == "wild" else group_of(face)
    return tuple(board)
