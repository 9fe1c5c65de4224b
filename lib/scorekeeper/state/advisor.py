"""Works out advice and the bots' moves in slices, so that buttons and lights stay alive."""

from __future__ import annotations

from rules import RuleSet, Turn
from rules.hints import Callable, Iterator, TypeAlias

from .. import memory
from ..words import in_english

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.clock import Clock
    from rules.strategy import Advice
    from rules.strategy.tables import Tables

    from .game_state import GameState

Job: TypeAlias = "Callable[[], Iterator[None]]"  # makes the work, so that it can be begun again

SLICE_MS = 6
TRIES = 3  # at a job that finds no room. One more is made, without the odds.
MOST_NOTICES = 9  # the console has them all


class Notices:
    """Things gone wrong, which go to the console at once and wait for their turn on the screen."""

    def __init__(self) -> None:
        self.waiting: list[tuple[str, str]] = []

    def add(self, say: Callable[[], list[tuple[str, str]]]) -> None:
        """`say` gives titles and texts. It is called twice, since the console stays English."""
        for title, text in in_english(say):
            print(f"{title}: {text}")
        self.waiting = (self.waiting + say())[:MOST_NOTICES]

    def take_all(self) -> list[tuple[str, str]]:
        notices, self.waiting = self.waiting, []
        return notices


class Analysis:
    """A position, and in time the `advice` for it."""

    advice: Advice | None = None

    def __init__(self, turn: Turn, need: int) -> None:
        """It keeps the turn as its dice landed. The real one may be rolled again meanwhile."""
        copy = self.turn = Turn(turn.rules)
        copy.faces, copy.final, copy.board = turn.faces, turn.final, turn.final
        copy.in_jail, copy.best, copy.bank = turn.in_jail, turn.best, turn.bank
        self.need = need


class Advisor:
    def __init__(self, state: GameState, clock: Clock, notices: Notices) -> None:
        self._state, self._clock, self._notices = state, clock, notices
        self.jobs: list[Job] = []
        self.average_turn = 0  # under best play; 0 until the tables are found to be whole
        self._chances_fault: Exception | None = None
        self._rules: RuleSet | None = None  # those whose tables were asked for
        self._analysis: Analysis | None = None
        self._about_roll: Job | None = None
        self._begun: tuple[Job, Iterator[None]] | None = None
        self._failures = 0  # of the present job, for want of room

    def begin_game(self) -> None:
        if self._rules is not self._state.game.rules:
            self.jobs, self._rules, self._analysis, self.average_turn = [], None, None, 0

    def open_tables(self) -> None:
        if self._rules is None:
            self._rules = self._state.game.rules
            self.jobs.append(self._open)

    def add(self, job: Job) -> None:
        """Jobs are done in order, after the tables have been opened."""
        self.open_tables()
        self.jobs.append(job)

    def think_about_roll(self, job: Job) -> None:
        """Add a job that matters only until the next of its kind."""
        self.forget_roll()
        self._about_roll = job
        self.add(job)

    def forget_roll(self) -> None:
        if self._about_roll in self.jobs:
            self.jobs.remove(self._about_roll)
            self._failures = 0
            if self._begun and self._begun[0] is self._about_roll:
                self._begun = None
        self._about_roll = None

    def analyse(self, turn: Turn, need: int = 0) -> Analysis:
        last = self._analysis
        if last is None or last.turn.faces is not turn.faces or last.need != need:
            last = analysis = self._analysis = Analysis(turn, need)
            self.add(lambda: self._advise(analysis))
        return last

    def work(self, in_one_go: bool = False) -> None:
        """For one slice, or until every job is done."""
        if in_one_go:
            memory.before_a_wait()
        clock = self._clock
        end = clock.after(clock.now(), SLICE_MS)
        while self.jobs and (in_one_go or clock.between(end, clock.now()) > 0):
            job = self.jobs[0]
            try:
                begun = self._begun if self._begun and self._begun[0] is job else (job, job())
                next(begun[1])
                self._begun = begun
            except StopIteration:
                self._begun, self._failures = None, 0
                if self.jobs.pop(0) is self._about_roll:
                    self._about_roll = None  # it would keep its screen in memory
            except MemoryError:
                self._begun = None
                self._failures += 1
                if self._failures > TRIES:
                    raise
                memory.make_room()

    def tables(self, *modules: str) -> Tables | None:
        """For a job, with the other modules that it needs. None means that there are no odds."""
        if self._failures == TRIES:
            print("There is no room for the odds, so this roll goes by rule of thumb.")
        has_odds = self.average_turn and self._failures < TRIES
        memory.load(*(("rules.strategy.tables",) if has_odds else ()) + modules)
        if not has_odds:
            return None
        from rules.strategy.tables import Tables

        tables = Tables(self._state.game.rules)
        tables.open_unchecked()
        tables.chances_fault = self._chances_fault
        return tables

    def _open(self) -> Iterator[None]:
        memory.load("rules.strategy.tables", "rules.strategy.table_check")
        from rules.strategy.table_check import BadTable, StaleTable
        from rules.strategy.tables import Tables

        tables = Tables(self._state.game.rules)
        try:
            yield from tables.open()
            self.average_turn = tables.opening
            fault = self._chances_fault = tables.chances_fault
        except (OSError, BadTable) as error:
            fault = error
        if fault:
            memory.load("scorekeeper.storage.damage")
            from ..storage.damage import describe_odds

            file = tables.rules.name + (".need" if self.average_turn else ".odds")
            self._notices.add(lambda: [describe_odds(file, fault, isinstance(fault, StaleTable))])

    def _advise(self, analysis: Analysis) -> Iterator[None]:
        tables = self.tables("rules.strategy.advice")
        from rules.strategy.advice import advise

        analysis.advice = yield from advise(analysis.turn, tables, analysis.need)
