"""The state on the simulator's flash, with no screens, and what a restart must bring back."""

import json
import operator
import random
from contextlib import chdir
from copy import deepcopy
from functools import cache, partial
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

from dgtj.sim.fakes.flash import Flash
from dgtj.sim.profiles import read_settings
from dgtj.sim.robot import Robot
from rules import DICE
from rules.dice import JAIL_WORDS
from scorekeeper import catalogues
from scorekeeper.settings.defaults import MODES
from scorekeeper.state import full_save, move_codes, seating, startup
from scorekeeper.state.advisor import Advisor, Notices
from scorekeeper.state.moves import Moves
from scorekeeper.state.record_book import clear_records, known_names, with_this_game
from scorekeeper.storage.journal import SIZE, Journal, entry
from scorekeeper.storage.reading import Reader

ROOT = Path(__file__).parents[2]
LONG_NAMES = [chr(0xC0 + seat) + "é" * 15 for seat in range(22)]
GREENS = "green railroad sky blue pink green red"  # no match; two greens bank 800
BLUES = "orange blue sky blue pink red yellow"  # the blue match, 3500
JAIL = GREENS + " go to jail"
TOLD_OTHERWISE = ("rules", "turn", "stopped", "last_player")
STILL_CLOCK = SimpleNamespace(now=lambda: 0, after=operator.add, between=operator.sub)

# The board's json writes letters as they are.
full_save.json = startup.json = SimpleNamespace(dumps=partial(json.dumps, ensure_ascii=False))


@cache
def _settings(lines):
    return read_settings(lines.encode())


class RecordBook(NamedTuple):
    best_turn: tuple | None
    wins: list
    solos: list
    recent: list


def record_book(state, settled=False):
    """`settled` leaves out a stop that can still be undone."""
    records = with_this_game(state, settled and state.can_undo)
    return RecordBook(
        tuple(records.best) or None,
        [(won, played, name) for won, name, played in records.wins],
        [tuple(row) for row in records.solo],
        [[(name, total, bool(won)) for name, total, won in game] for game in records.recent],
    )


def tallies(state):
    """The coach's, by seat."""
    return {number: seat.tally for number, seat in enumerate(state.seats) if seat.tally}


class Bare:
    def __init__(self, data=b"", modes=MODES, seed=0, size=SIZE, after_crash=(), **settings):
        if size == SIZE:
            self.flash = Flash(SimpleNamespace(keys=None, spend=lambda ms: None))
            self.flash.data[: len(data)] = data
        else:
            self.flash = bytearray(data).ljust(size, b"\xff")
        self.chance, self.fixed, self.size = random.Random(seed), [], size
        lines = "".join(f'DGTJ_{key.upper()} = "{value}"\n' for key, value in settings.items())
        lines, self.settings = settings.get("file", lines), settings
        started = startup.start(self.flash, deepcopy(_settings(lines)), modes, *after_crash)
        self.state, self.offer, notices = started
        catalogues.use("en")  # the module is shared with other tests
        self.notice = " ".join(text for _, text in notices())
        self.advisor = Advisor(self.state, STILL_CLOCK, Notices())
        self.moves = Moves(self.state, self.advisor, self._throw)
        self.moves.begin_game()

    @property
    def game(self):
        return self.state.game

    @property
    def stored(self):
        return bytes(self.flash[0 : self.size]).rstrip(b"\xff")

    @property
    def book(self):
        return record_book(self.state)

    @property
    def tallies(self):
        return tallies(self.state)

    def again(self, **settings):
        """Another start from this storage, with just these settings."""
        return Bare(self.stored, size=self.size, **settings)

    def restarted(self):
        """After a power cut, which must lose nothing."""
        again = Bare(self.stored, size=self.size, seed=self.chance.random(), **self.settings)
        assert (facts(again), again.notice) == (facts(self), "")
        return again

    def _throw(self):
        return self.fixed.pop() if self.fixed else [self.chance.randrange(6) for _ in range(10)]

    def think(self):
        with chdir(ROOT):  # the tables are found from the root of the drive
            self.advisor.work()

    def roll(self, shown=""):
        if shown:
            words = shown.split()
            sides = [die.index(face) for die, face in zip(DICE, words)]
            self.fixed.append(sides + [0 if word in words[7:] else 5 for word in JAIL_WORDS])
        self.moves.roll()
        self.think()
        return self

    def stop(self):
        self.moves.stop()
        return self

    def move(self):
        """Keep what scores, and roll on until it is 1000 or two words are in jail."""
        turn = self.game.turn
        if self.state.setup.mode == "pad":
            points = self.chance.choice((0, 0, 600, 1250, 3500, 4321))
            self.state.enter(points, jailed=not points)
            return
        if turn.faces:
            turn.arrange(turn.best)
        if turn.bank >= 1000 or len(turn.in_jail) == 2 or None not in turn.best:
            self.stop()
        else:
            self.roll()

    def play_turn(self):
        turns = self.game.turns
        while self.game.turns == turns:
            self.move()
        return self

    def play_game(self):
        while not self.game.winners:
            self.move()
        return self

    def enter(self, *scores):
        for points in scores:
            self.state.enter(points)
        return self

    def new_game(self, **changes):
        setup = self.state.setup.copy()
        vars(setup).update(changes)
        seating.new_game(self.state, setup)
        return self._begin()

    def rematch(self):
        seating.new_game(self.state)
        return self._begin()

    def _begin(self):
        self.advisor.begin_game()
        self.moves.begin_game()
        return self

    def erase(self):
        """As when the storage fills in the middle of a game."""
        self.state.journal.end = self.size
        self.state.save(move=move_codes.turn_move(self.state))
        return self

    def moments_of(self, action):
        """The storage as each cut during the action would leave it."""
        moments = []
        self.flash.on_progress = lambda: moments.append(bytes(self.flash.data))
        action()
        self.flash.on_progress = None
        return moments


class Device(Robot):
    """For the few tests that need the buttons. How the screen is laid out is not their concern."""

    def __init__(self, may_raise=False, step_ms=5, **settings):
        self.may_raise = may_raise
        super().__init__(**settings)
        self.world.step_ms = step_ms

    @property
    def game(self):
        return self.app.state.game

    def run(self, ms):
        super().run(ms)
        assert self.may_raise or not self.errors


class Facts(NamedTuple):
    play: dict
    records: dict
    preferences: dict
    tallies: dict


def dice(turn):
    return turn and (turn.faces, turn.final, turn.in_jail, turn.faces and turn.bank)


def facts(box):
    """All that a player could find out."""
    state, game = box.state, box.game
    play = {
        "setup": state.setup.values(),
        "dice": dice(game.turn),
        "undo": game.stopped and (dice(game.stopped), game.stopped.board),
        "last_turn": state.last_turn,
        "series": state.series,
        "seats": [(seat.person, seat.head_start, seat.level) for seat in state.seats],
    }
    play |= {name: value for name, value in vars(game).items() if name not in TOLD_OTHERWISE}
    records = box.book._asdict() | {"names": known_names(state), "aids": state.records.aids}
    coached = {seat: vars(tally) for seat, tally in tallies(state).items()}
    return deepcopy(Facts(play, records, full_save.stored_form(state.preferences), coached))


def entries_of(data):
    """Each entry's kind, where it starts and where it ends, in a journal that is whole."""
    found, at = [], 0
    for kind, body in Reader(Journal(bytearray(data))).entries():
        found.append((kind, at, at + len(entry(kind, body))))
        at = found[-1][2]
    assert at == len(data)
    return found


def eventful_evening(box):
    """The steps of two games, which between them write every kind of entry."""
    state = box.state

    def turns(count):
        end = box.game.turns + count
        while box.game.turns < end and not box.game.winners:
            yield box.move

    def choose_french():
        state.preferences.language = "fr"
        state.save_preferences()

    yield choose_french
    yield lambda: seating.set_aid(state, "Bo", 500, True)
    yield from turns(3)
    yield lambda: seating.correct(state, 0, 0, 1234)
    yield lambda: seating.add_player(state, "Zoë", level=True)
    yield from turns(2)
    yield lambda: seating.replace_player(state, 1, "bot:easy")
    yield from turns(2)
    yield lambda: seating.replace_player(state, 1, "Bo")
    while not state.can_undo:
        yield box.move
    yield state.undo
    yield lambda: seating.remove_player(state, 0)
    yield from turns(1)
    yield lambda: seating.correct(state, 0, 0, 99_999)
    yield from turns(6)
    assert box.game.winners
    yield box.rematch
    yield from turns(1)
    yield lambda: clear_records(state)
