"""All that outlasts a power cut, as it stands in memory. Nothing here touches the storage."""

from __future__ import annotations

from collections import namedtuple

from rules import RULE_SETS, Game
from rules.hints import Any

from ..players import bot_level, display_names, folded
from ..settings.defaults import Settings
from ..storage.journal import SETUP, VERSION

SETUP_KEYS = ("players", "target", "rules", "mode", "first")
RECORD_KEYS = ("best", "wins", "solo", "recent", "names", "aids")
MOST_WINNERS, MOST_SOLOS, MOST_RECENT, MOST_NAMES, MOST_AIDS = 20, 5, 10, 16, 10
# The kinds of loss: stopped too soon, rolled once too often, kept the wrong dice.
STOPPED, ROLLED, PLACED = 0, 1, 2

LastTurn = namedtuple("LastTurn", ("seat", "points", "jailed", "lost"))


class Setup:
    def __init__(
        self, players: list[str], target: int, rules: str, mode: str, first: int = 0
    ) -> None:
        self.players = list(players)  # people's names, and bots such as "bot:hard"
        self.target = target
        self.rules = rules  # the rule set's name
        self.mode = mode
        self.first = first

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Setup) and self.values() == other.values()

    def values(self) -> list[Any]:
        """In the order of SETUP_KEYS."""
        first = self.first if self.first < len(self.players) else 0  # that seat may have gone
        return [list(self.players), self.target, self.rules, self.mode, first]

    def rematch(self) -> Setup:
        """The same again, with the first turn moved on by one seat."""
        setup = self.copy()
        setup.first = (self.first + 1) % len(self.players)
        return setup

    def copy(self) -> Setup:
        return Setup(*self.values())


class Preferences:
    """What was chosen on the device, or last changed in settings.toml."""

    def __init__(self) -> None:
        self.brightness, self.sound, self.coach = Settings.brightness, Settings.sound, Settings.coach
        self.scan_ms, self.language = Settings.scan_ms, Settings.language
        self.draft: Setup | None = None  # where New game starts from
        self.seen: list[int] | None = None  # a mark of each setting, to tell when the file changes
        self.paused: list[int] | None = None  # the serial and turns at which the coach went off


class Records:
    """Of the games before this one. `record_book` adds the present game, which may yet change."""

    def __init__(self) -> None:
        self.best: list[Any] = []  # the points and name of the best turn
        self.wins: list[Any] = []  # [won, name, played], the most wins first
        # The rest have the latest first.
        self.solo: list[Any] = []  # [rules, target, turns, name]
        self.recent: list[Any] = []  # for each game, [name, total, won] by seat
        self.names: list[str] = []
        self.aids: list[Any] = []  # [head start, name, helped]

    def offer_turn(self, points: int, name: str) -> None:
        if points > (self.best[0] if self.best else 0):
            self.best = [points, name]


class Tally:
    """What one person's choices have cost against best play, in this game."""

    def __init__(self, turns_before: int = 0, points_before: int = 0) -> None:
        """The arguments are the player's turns and points from before the coach was on."""
        self.turns_before, self.points_before = turns_before, points_before
        self.lost = self.worst_loss = self.worst_turn = 0
        self.worst_kind = STOPPED


class Seat:
    """What the rules need not know of a place at the table."""

    def __init__(self) -> None:
        self.person = ""  # for whom a bot is playing
        self.head_start = 0
        self.level = 0  # what a newcomer was given, to be level with the last
        self.wins = 0  # in the earlier games of this run of rematches
        self.unranked = 0  # a bit for each turn on the sheet that sets no record, such as a bot's
        self.tally: Tally | None = None


class Model:
    def __init__(self, setup: Setup, turns_kept: int) -> None:
        self.preferences = Preferences()
        self.records = Records()
        self.unsaved = [VERSION, SETUP]  # the kinds of entry that go out with the next write
        self.stored: dict[str, object] = {}  # the preferences, as the storage has them
        self._turns_kept = turns_kept
        self.lay_out(setup, 0)

    def lay_out(self, setup: Setup, serial: int) -> None:
        """Put an unplayed game on the table."""
        setup = self.setup = setup.copy()
        self.game = Game(len(setup.players), setup.target, RULE_SETS[setup.rules], setup.first)
        self.serial = serial % 256  # it is stored as one byte
        self.names = display_names(setup.players)
        self.seats = [Seat() for _ in setup.players]
        self.ending: tuple[bool, int] | None = None  # of the last turn: jailed, and the points lost
        self.off_record = False  # the records were cleared after its last turn

    @property
    def started(self) -> bool:
        return bool(self.game.turns or self.game.turn.faces)

    @property
    def can_undo(self) -> bool:
        return self.game.stopped is not None

    @property
    def last_turn(self) -> LastTurn | None:
        if not self.ending:
            return None
        seat, (jailed, lost) = self.game.last_player, self.ending
        points = self.game.sheet[seat][-1]
        return LastTurn(seat, points, jailed and not points, 0 if points else lost)  # if corrected

    @property
    def series(self) -> list[int]:
        """The wins of each seat in this run of rematches."""
        winners = self.game.winners
        return [seat.wins + (number in winners) for number, seat in enumerate(self.seats)]

    def bot_level(self, seat: int) -> str:
        """The level of a computer player, or "" for a person. On the score pad, all are people."""
        return "" if self.setup.mode == "pad" else bot_level(self.setup.players[seat])

    def earned(self, seat: int) -> int:
        """The total, less what the player was given to start with."""
        return self.game.totals[seat] - self.seats[seat].head_start - self.seats[seat].level

    def owner(self, seat: int) -> str:
        """Whose turns on that sheet count for the records."""
        return self.seats[seat].person or self.names[seat]

    def people(self) -> list[str]:
        """Who has each seat, even while a bot plays for them."""
        return [seat.person or player for seat, player in zip(self.seats, self.setup.players)]

    def is_helped(self, seat: int) -> bool:
        """Whether that person has their dice placed for them."""
        return not self.bot_level(seat) and self.aid(self.setup.players[seat])[1]

    def aid(self, player: str) -> tuple[int, bool]:
        """The head start and the help that are remembered with that name."""
        for head_start, name, helped in self.records.aids:
            if name == player or folded(name) == folded(player):
                return head_start, helped
        return 0, False

    def note_turn(self, jailed: bool = False, lost: int = 0) -> None:
        """Call when a turn has gone on the sheet."""
        game, seat = self.game, self.game.last_player
        self.ending, self.off_record = (jailed, lost), False
        if self.bot_level(seat):  # its turn is neither undone nor a record
            game.stopped = None
            self.seats[seat].unranked |= 1 << len(game.sheet[seat]) - 1
        if sum(map(len, game.sheet)) > self._turns_kept + len(game.sheet):
            self.carry_round()

    def note_undo(self) -> None:
        """Call when a turn has come off the sheet."""
        seat = self.game.last_player
        self.ending = None
        self.seats[seat].unranked &= (1 << len(self.game.sheet[seat])) - 1

    def carry_round(self) -> None:
        """Take the oldest round off the sheet. Its turns can no longer change, so they are ranked."""
        game = self.game
        oldest = sorted(
            (game.joined[seat] + game.turns_carried[seat], place, seat)
            for place, seat in enumerate(game.order)
            if game.sheet[seat]
        )
        for round_, _, seat in oldest:
            if round_ == oldest[0][0]:
                if not self.seats[seat].unranked & 1:
                    self.records.offer_turn(game.sheet[seat][0], self.owner(seat))
                self.seats[seat].unranked >>= 1
                game.carry(seat)

    def leave_unranked(self) -> None:
        """Keep all that has been played so far out of the records."""
        self.off_record = True
        for seat, scores in zip(self.seats, self.game.sheet):
            seat.unranked = (1 << len(scores)) - 1
