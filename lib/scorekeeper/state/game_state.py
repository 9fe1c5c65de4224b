"""The game and all else that outlasts a power cut. Each change is stored as it is made."""

from __future__ import annotations

from rules import DICE, JAIL_DICE, RULE_SETS, Game

from ..players import bot_level, display_names
from ..storage.journal import POSITION, PREFERENCES, RECORDS, SETUP, SIZE, TALLY, TOTALS
from .preferences import Preferences
from .records import BestTurn, Records
from .saver import Saver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..storage.journal import Journal
    from .setup import Setup
    from .tally import Tally

SERIALS = 256  # a serial is one byte


class GameState:
    def __init__(self, journal: Journal, setup: Setup) -> None:
        self.preferences = Preferences()
        self.records = Records()
        self.saver = Saver(journal, self.preferences, self.records)
        self.lay_out(setup, 0)

    def lay_out(self, setup: Setup, serial: int) -> None:
        """Put an unplayed game on the table, without storing it."""
        self.game = Game(len(setup.players), setup.target, RULE_SETS[setup.rules], setup.first)
        self.setup = setup.copy()
        self.serial = serial
        self.names = display_names(setup.players)
        self.tallies: dict[int, Tally] = {}  # the coach's, by seat
        self.saver.follow(self.setup, serial, self.game, self.tallies)

    @property
    def started(self) -> bool:
        return bool(self.game.turns or self.game.turn.faces)

    @property
    def last_player(self) -> int:
        return (self.game.player - 1) % len(self.names)

    @property
    def can_undo(self) -> bool:
        return self.game.stopped is not None

    @property
    def draft(self) -> Setup | None:
        """Where New game starts from, if not from this game."""
        return self.preferences.draft

    def bot_level(self, seat: int) -> str:
        """The level of a computer player, or "" for a person. On the score pad, all are people."""
        return "" if self.setup.mode == "pad" else bot_level(self.setup.players[seat])

    def turns_of(self, seat: int) -> int:
        """How many turns that player has finished."""
        players = len(self.names)
        rounds, extra_turns = divmod(self.game.turns, players)
        return rounds + 1 if (seat - self.game.first) % players < extra_turns else rounds

    def roll(self, sides: list[int]) -> None:
        """Takes the side, from 0 to 5, of each of the seven dice and then of the three jail dice."""
        turn = self.game.turn
        self._begin_move()
        faces = [die[side] for die, side in zip(DICE + JAIL_DICE, sides)]
        self.game.roll(faces[: len(DICE)], faces[len(DICE) :])
        if turn.jailed:
            self._end_turn()
        else:
            self.saver.save(POSITION)

    def stop(self) -> None:
        self.game.stop()
        self._end_turn()

    def enter(self, points: int) -> None:
        """Bank a turn that was played with real dice."""
        self._begin_move()
        self.game.enter(points)
        self._end_turn()

    def undo(self) -> None:
        self.game.undo()
        self.saver.save(TOTALS)

    def new_game(self, setup: Setup, asked: bool = False) -> None:
        """`asked` says that someone chose to start it, and is not just counting the players."""
        self.settle()
        if self.started or asked:
            from .known_names import remember_names

            remember_names(self.setup.players, self.records)
        journal = self.saver.journal
        if asked:
            self.preferences.draft = None
            if journal.locked:  # with no room left, it is written afresh
                journal.locked, journal.end = False, SIZE
        self.lay_out(setup, self.serial_after(self.serial))
        self.saver.save(RECORDS, SETUP, PREFERENCES)
        if asked:  # not at each count: the board is deaf while it erases
            self.saver.make_room()

    def serial_after(self, serial: int) -> int:
        """Never that of the last credit, or the new game could pass for credited."""
        serial = (serial + 1) % SERIALS
        credited = self.records.credited
        return (serial + 1) % SERIALS if credited and credited[0] == serial else serial

    def keep_draft(self, setup: Setup) -> None:
        self.preferences.draft = setup.copy()
        self.save_preferences()

    def save_preferences(self) -> None:
        self.saver.save(PREFERENCES)

    def save_tally(self, seat: int) -> None:
        """Store that seat's tally, and any other that has changed."""
        self.saver.save(TALLY)

    def clear_records(self) -> None:
        self.records.clear()
        self.saver.save(RECORDS)

    def known_names(self) -> list[str]:
        """The people who have played here, the latest first."""
        from .known_names import known_names

        return known_names(self.setup.players, self.records)

    def settle(self) -> None:
        """Give up the chance to undo, and credit what that makes final."""
        game, records = self.game, self.records
        points = game.stopped.bank if game.stopped else 0
        game.stopped = None
        is_best = points > (records.best_turn.points if records.best_turn else 0)
        moment = [self.serial, game.turns]
        if (is_best or game.winners) and records.credited != moment:
            # Stored in one entry with the credit, so that no cut can leave a credited stop undoable.
            records.credited = moment
            if is_best:
                records.best_turn = BestTurn(points, self.names[self.last_player])
            if records.won != self.serial:
                records.won = self.serial if game.winners else None
                if game.winners and not (len(self.names) == 1 and self.bot_level(0)):
                    from .crediting import credit_game

                    credit_game(records, game, self.names)
            self.saver.unsaved.append(RECORDS)

    def _begin_move(self) -> None:
        if not self.started:
            self.saver.make_room()
        self.settle()

    def _end_turn(self) -> None:
        if self.bot_level(self.last_player):  # its turn is neither undone nor a record
            self.game.stopped = None
        self.saver.save(TOTALS)
        if self.game.winners and not self.can_undo:
            self.settle()
            self.saver.save()
