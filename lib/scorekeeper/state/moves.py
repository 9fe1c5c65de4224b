"""Rolling and stopping: the dice are thrown, the move is stored, and the coach takes note."""

from __future__ import annotations

from rules import Turn
from rules.hints import Callable, Iterator
from rules.scoring import Board

from ..storage.journal import PREFERENCES, SETUP
from .advisor import Advisor, Job
from .game_state import GameState
from .model import PLACED, ROLLED, STOPPED, Tally
from .move_codes import tally_move

BACKLOG = 4  # choices made faster than they can be judged must not fill the heap


class Moves:
    def __init__(
        self, state: GameState, advisor: Advisor, throw_dice: Callable[[], list[int]]
    ) -> None:
        self._state, self._advisor, self._throw_dice = state, advisor, throw_dice
        self.coach = False  # whether each person's choices are tallied against best play
        self.rolled = state.game.turn  # the last that was, even if it ended in jail
        self._last_stop: tuple[Turn, Job] | None = None  # not judged while it can be undone

    def begin_game(self) -> None:
        self.coach = self._state.preferences.coach and self._state.setup.mode != "pad"
        if self.coach:
            self._advisor.open_tables()
        self._note_stop()

    def switch_coach(self) -> None:
        """The tallies start again only if turns were played while it was off."""
        state, game, preferences = self._state, self._state.game, self._state.preferences
        now = [state.serial, game.turns]
        missed_turns = preferences.paused != now
        preferences.coach = not preferences.coach
        preferences.paused = None if preferences.coach else now
        self.begin_game()
        if self.coach and missed_turns:
            for number, seat in enumerate(state.seats):
                seat.tally = Tally(game.turns_of(number), state.earned(number))
                if game.stopped and number == game.last_player:  # it has yet to be judged
                    seat.tally.turns_before -= 1
                    seat.tally.points_before -= game.sheet[number][-1]
            state.unsaved.append(SETUP)
        state.save(PREFERENCES)

    def roll(self) -> Turn:
        """Rolling makes the placing final, or else the last player's stop."""
        state, game, turn = self._state, self._state.game, self._state.game.turn
        if self._last_stop and self._last_stop[0] is game.stopped:
            self._advisor.add(self._last_stop[1])
        self._last_stop = None
        # Near the end the aim is to win, not to score, so those choices are not judged.
        if self._judges(turn) and not (state.bot_level(game.player) or game.last_round):
            self._advisor.add(self._judgement(game.player, turn, turn.board))
        self.rolled = turn
        state.roll(self._throw_dice())
        return turn

    def stop(self) -> None:
        self._state.stop()
        self._note_stop()

    def _note_stop(self) -> None:
        game, turn = self._state.game, self._state.game.stopped
        self._last_stop = None
        if turn and self._judges(turn) and max(game.totals) < game.target:
            self._last_stop = turn, self._judgement(game.last_player, turn, None)

    def _judges(self, turn: Turn) -> bool:
        return self.coach and bool(turn.faces) and len(self._advisor.jobs) < BACKLOG

    def _judgement(self, player: int, turn: Turn, kept: Board | None) -> Job:
        """A job that judges rolling on with `kept`, or stopping if that is None."""
        state, seat = self._state, self._state.seats[player]
        number = state.game.turns_of(player) + (kept is not None)
        analysis = self._advisor.analyse(turn)

        def judge() -> Iterator[None]:
            yield
            tables, advice, bank = self._advisor.tables(), analysis.advice, analysis.turn.bank
            if not (tables and advice and advice.rolling is not None and seat in state.seats):
                return
            loss = max(advice.rolling, bank) - (tables.value(analysis.turn, kept) if kept else bank)
            if loss > 1:  # the table is rounded to a point
                tally = seat.tally = seat.tally or Tally()
                tally.lost += loss
                is_worst = loss > tally.worst_loss
                if is_worst:
                    tally.worst_loss, tally.worst_turn = loss, number
                    tally.worst_kind = STOPPED if kept is None else PLACED if advice.roll else ROLLED
                state.save(move=tally_move(state.seats.index(seat), tally, is_worst))

        return judge
