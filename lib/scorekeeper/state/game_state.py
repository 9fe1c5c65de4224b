"""The game and all else that outlasts a power cut. Each change is stored as it is made."""

from __future__ import annotations

from rules import DICE, JAIL_DICE, IllegalMove

from .. import memory
from ..storage.journal import PREFERENCES, Journal, entry, pack
from .model import Model, Setup
from .move_codes import Move, roll_move, turn_move

MOST_ENTERED = 99_999
BYTES_FOR_A_TURN = 40  # of storage, for each turn that stays on the sheet


class GameState(Model):
    def __init__(self, journal: Journal, setup: Setup) -> None:
        super().__init__(setup, journal.size // BYTES_FOR_A_TURN)
        self.journal = journal

    def roll(self, sides: list[int]) -> None:
        """Takes the side, from 0 to 5, of each of the seven dice and then of the three jail dice."""
        if not self.started:
            self.prepare_storage()
        turn = self.game.turn
        at_stake = turn.bank
        faces = [die[side] for die, side in zip(DICE + JAIL_DICE, sides)]
        self.game.roll(faces[: len(DICE)], faces[len(DICE) :])
        if turn.jailed:
            self._end_turn(True, at_stake)
        else:
            self.save(move=roll_move(self))

    def stop(self) -> None:
        self.game.stop()
        self._end_turn(False, 0)

    def enter(self, points: int, jailed: bool = False) -> None:
        """Bank a turn that was played with real dice."""
        self.check_points(points)
        if not self.started:
            self.prepare_storage()
        self.game.enter(0 if jailed else points)
        self._end_turn(jailed, 0)

    def check_points(self, points: int) -> None:
        most = max(MOST_ENTERED, sum(self.game.rules.match.values()))  # a maker may have edited them
        if not 0 <= points <= most:
            raise IllegalMove(f"a turn scores from 0 to {most}, not {points}")

    def undo(self) -> None:
        self.game.undo()
        self.note_undo()
        self.save(move=turn_move(self))

    def keep_draft(self, setup: Setup) -> None:
        self.preferences.draft = setup.copy()
        self.save_preferences()

    def save_preferences(self) -> None:
        self.save(PREFERENCES)

    def save(
        self, *parts: int, records: dict[str, object] | None = None, move: Move | None = None
    ) -> None:
        """Store these kinds of entry as they are now, with changed records and a move."""
        self.unsaved += parts
        data = entry(move[0], pack(move[1]), self.serial) if move else b""
        if self.unsaved or records or data and not memory.with_room(self.journal.append, data):
            memory.load("scorekeeper.state.full_save")
            from .full_save import write

            memory.with_room(write, self.journal, self, records or {}, data)

    def prepare_storage(self) -> None:
        """Before a game's first move, so that its course needs no erase."""
        self.save()
        memory.load("scorekeeper.state.full_save")
        from .full_save import erase_if_short

        memory.with_room(erase_if_short, self.journal, self)

    def _end_turn(self, jailed: bool, lost: int) -> None:
        self.note_turn(jailed, lost)
        self.save(move=turn_move(self))
