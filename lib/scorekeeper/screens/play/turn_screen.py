"""What every screen of a turn shares: the player, the score, the jail and the seven dice."""

from __future__ import annotations

from ...input.actions import HINT, MENU, MORE, NEXT, PICK, PREVIOUS, ROLL, STOP, TURN, Option
from ...ui import sounds
from ...ui.turn_view import TurnView
from ...ui.turn_words import made_of
from ...ui.words import capitalised
from ..navigation import Open, Show
from ..screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from rules.scoring import Board

    from ...input.actions import Options
    from ...ui.canvas import Canvas
    from ...ui.lights import Lights
    from ..navigation import Step
    from ..screen import Services


class TurnScreen(Screen):
    """Remembers the turn as it was when made, since the game may pass on while this still shows."""

    uses: tuple[str, ...] = ("state", "moves", "sounds", "turn_picture")
    kind = TURN

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        game = self.state.game
        turn = self.turn = game.turn
        self.player = game.player
        self.total = game.totals[self.player]
        view = self.view = TurnView()
        view.name = self.state.names[self.player]
        view.total = (f"{self.total} of {game.target}", f"{self.total}/{game.target}")
        view.lead = self._lead()
        view.score, view.made_of, view.in_jail = turn.bank, made_of(turn), turn.in_jail
        self.need = 0  # the score to play for, while it can be reached
        if game.last_round:
            from rules.strategy.advice import score_to_play_for

            from .last_round import need_in_words, within_reach

            reachable = within_reach(game, self.settled())
            view.need = need_in_words(game, reachable)
            self.need = score_to_play_for(game) if reachable else 0

    def _lead(self) -> tuple[str, ...]:
        game = self.state.game
        top = max(game.totals)
        if len(game.totals) == 1:
            return (f"Turn {game.turns + 1}",)
        if self.total == top:
            return ("In the lead",) if game.totals.count(top) == 1 else ("Joint lead" if top else "",)
        return f"{self.state.names[game.totals.index(top)]} has {top}", f"Lead {top}"

    def settled(self) -> Board:
        """The dice that can no longer be taken back."""
        return self.turn.final

    def put(self, board: Board) -> None:
        """Place dice, with the sound of it."""
        turn = self.turn
        before, spaces = turn.board, turn.rules.spaces
        turn.arrange(board)
        if board != before:
            filled = [g for g in board if g and before.count(g) < board.count(g) == spaces[g]]
            self.sounds.play(sounds.MATCH if filled else sounds.CLICK)

    def pick(self, die: int) -> None:
        from rules.picking import pick

        turn = self.turn
        board = pick(turn, die)
        if board != turn.board:
            self.receive(board)
        elif turn.final[die]:
            self.view.status = ("That die stays for the turn", "That die stays")
        else:
            self.view.status = (f"No room for {capitalised(turn.faces[die])}",)

    def placing_options(self, label: str, step: Callable[[int], None], more: Option) -> Options:
        """For a screen on which PLACE, so labelled, steps through ways to place the dice."""
        options = {
            ROLL: self.roll_option(self.turn.board.count(None)),
            NEXT: Option(label, lambda: step(1)),
            PREVIOUS: Option("", lambda: step(-1)),
            STOP: self.stop_option(),
            PICK: Option("", self.pick),
            MORE: more,
            MENU: Option("menu", self.open_menu),
        }
        if self.moves.coach:
            options[HINT] = Option("hint", lambda: Open("menus.hint"))
        return options

    def roll_option(self, dice: int) -> Option:
        return Option(f"ROLL {dice}", self.roll, str(dice))

    def stop_option(self) -> Option:
        if self.need > self.turn.bank:
            return Option("STOP and lose", self.stop, "lose")
        if self.need:  # it is played for only while nobody can overtake
            return Option("STOP and win", self.stop, "win")
        return Option(f"STOP {self.turn.bank}", self.stop, str(self.turn.bank))

    def roll(self) -> Step | None:
        if None in self.turn.board:
            return Show("play.tumble")
        self.view.status = ("All placed: only STOP is left", "Only STOP is left")
        return None

    def stop(self) -> Step:
        self.moves.stop()
        return Show("play.outcome", self)

    def light(self, lights: Lights) -> None:
        lights.show_dice(self.turn, self.turn.board, self.view.offered)
        lights.show_jail(self.turn.in_jail)

    def draw(self, canvas: Canvas) -> None:
        self.view.faces, self.view.board = self.turn.faces, self.turn.board
        self.turn_picture.draw(canvas, self.view)
