"""The game and all else that outlasts a power cut. Each change is stored as it is made."""

from __future__ import annotations

from rules import DICE, JAIL_DICE, IllegalMove

from .. import memory
from ..storage.journal import PREFERENCES, SETUP
from .model import RECORD_KEYS, Model, Records, Setup
from .saver import Saver, roll_move, turn_move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..storage.journal import Journal

__all__ = ["MOST_ENTERED", "GameState", "Setup"]

MOST_ENTERED = 99_999
SERIALS = 256  # a serial is one byte
BYTES_FOR_A_TURN = 40  # of storage, for each turn that stays on the sheet


class GameState(Model):
    def __init__(self, journal: Journal, setup: Setup) -> None:
        super().__init__(setup, journal.size // BYTES_FOR_A_TURN)
        self.saver = Saver(journal, self)

    def roll(self, sides: list[int]) -> None:
        """Takes the side, from 0 to 5, of each of the seven dice and then of the three jail dice."""
        if not self.started:
            self.saver.make_room()
        turn = self.game.turn
        at_stake = turn.bank
        faces = [die[side] for die, side in zip(DICE + JAIL_DICE, sides)]
        self.game.roll(faces[: len(DICE)], faces[len(DICE) :])
        if turn.jailed:
            self._end_turn(True, at_stake)
        else:
            self.saver.save(move=roll_move(self))

    def stop(self) -> None:
        self.game.stop()
        self._end_turn(False, 0)

    def enter(self, points: int, jailed: bool = False) -> None:
        """Bank a turn that was played with real dice."""
        self.check_points(points)
        if not self.started:
            self.saver.make_room()
        self.game.enter(0 if jailed else points)
        self._end_turn(jailed, 0)

    def check_points(self, points: int) -> None:
        most = max(MOST_ENTERED, sum(self.game.rules.match.values()))  # a maker may have edited them
        if not 0 <= points <= most:
            raise IllegalMove(f"a turn scores from 0 to {most}, not {points}")

    def undo(self) -> None:
        self.game.undo()
        self.note_undo()
        self.saver.save(move=turn_move(self))

    def new_game(self, setup: Setup, asked: bool = False) -> None:
        """`asked` says that someone chose to start it, and is not just counting the players."""
        self._start(setup, asked, False)

    def rematch(self) -> None:
        """Start the next game of the series."""
        self._start(self.setup.rematch(), True, True)

    def keep_draft(self, setup: Setup) -> None:
        self.preferences.draft = setup.copy()
        self.save_preferences()

    def save_preferences(self) -> None:
        self.saver.save(PREFERENCES)

    def clear_records(self) -> None:
        """Those at the table keep their head starts and help."""
        aids = [row for row in self.records.aids if row[1] in self.setup.players]
        self.records = Records()
        self.records.aids = aids
        self.leave_unranked()
        changes: dict[str, object] = {key: getattr(self.records, key) for key in RECORD_KEYS}
        changes["cleared"] = True
        self.saver.save(records=changes)

    def _start(self, setup: Setup, asked: bool, in_series: bool) -> None:
        """The game that is left goes into the records unwritten: a reader does the same."""
        changes: dict[str, object] = {}
        if self.started or asked:
            memory.load("scorekeeper.state.record_book")
            from .record_book import remember_names, with_this_game

            self.records = with_this_game(self)
            changes = remember_names(self.records, self.people())
        journal = self.saver.journal
        if asked:
            self.preferences.draft = None
            if journal.locked:  # with no room left, it is written afresh
                journal.locked, journal.end = False, journal.size
        seats, series = self.seats, self.series
        self.lay_out(setup, (self.serial + 1) % SERIALS)
        for number, seat in enumerate(self.seats):
            if in_series:
                seat.wins, seat.person = series[number], seats[number].person
            self.give_head_start(number, self.aid(seat.person or setup.players[number])[0])
        self.saver.save(SETUP, PREFERENCES, records=changes)
        if asked:  # not at each count: the board is deaf while it erases
            self.saver.make_room()

    def _end_turn(self, jailed: bool, lost: int) -> None:
        self.note_turn(jailed, lost)
        self.saver.save(move=turn_move(self))
