"""The two screens that pass by themselves: the dice's tumble, and the result of a turn."""

from rules.dice import JAIL_WORDS

from ..views import NOTHING_PLACED, SKIP, EntryView, Option, TurnView
from ..words import _
from .screen import GAME, Context, Screen, Show, Step

ROLL_MS, BANK_MS, JAIL_MS = 630, 1700, 2100


class Tumble(Screen):
    """The roll has been made and stored. The view is of the turn before it, with dice in the air."""

    keeps_awake = True  # for a table that only watches the bots

    def __init__(self, context: Context, before: TurnView) -> None:
        super().__init__(context)
        self._view = before

    def enter(self) -> None:
        self.context.play("rattle")

    def tick(self) -> Step | None:
        return self._land() if self.age >= ROLL_MS else None

    def _land(self) -> Step:
        view, turn = self._view, self._view.turn
        assert turn
        self.context.play("warning" if len(view.in_jail) < len(turn.in_jail) == 2 else "")
        view.rolling, view.faces = False, turn.faces
        return Show("animations.Result", view, True) if turn.jailed else GAME

    def view(self) -> TurnView:
        view = self._view
        view.faces = [view.faces[die] if view.board[die] else "" for die in range(7)]
        view.final, view.offered, view.status, view.best = view.board, (), (), NOTHING_PLACED
        view.rolling, view.actions = True, {SKIP: Option(_("to go on"), self._land, hurries=True)}
        return view


class Result(Screen):
    """The end of a turn: points banked, or jail. It passes to the next player by itself."""

    def __init__(self, context: Context, ended: TurnView, jailed: bool) -> None:
        super().__init__(context)
        self._view, self._jailed, self._at_stake = ended, jailed, ended.score

    def enter(self) -> None:
        self.context.play("jailed" if self._jailed else "banked")
        what = "goes to jail" if self._jailed else f"banks {self._at_stake}"
        print(self.state.names[self._view.seat], what + "; the totals are", self.state.game.totals)

    def tick(self) -> Step | None:
        return GAME if self.age >= (JAIL_MS if self._jailed else BANK_MS) else None

    def view(self) -> TurnView:
        view, lost = self._view, self._at_stake
        view.totals, view.need, view.standing = list(self.state.game.totals), "", ()
        view.result = "banked"
        view.actions = {SKIP: Option(_("to go on"), lambda: GAME, hurries=True)}
        if self._jailed:
            view.result, view.score, view.lost, view.in_jail = "jailed", 0, lost, JAIL_WORDS
            view.status = (_("{points} lost").format(points=lost) if lost else _("No score"),)
        view.undo = ""  # it may still speak of the turn before
        self.offer_undo(view)
        return view


def entered(screen: Screen, points: int, entry: EntryView | None = None) -> Step:
    """Bank a turn that was played with real dice. The pad's `entry` says what they showed."""
    view, jailed = TurnView(), entry is not None and entry.jailed
    screen.describe_game(view)
    view.turn, view.score = screen.state.game.turn, points
    if entry and entry.groups:
        view.groups, view.made_of = entry.groups, entry.made_of
    screen.state.enter(points, jailed)
    return Show("animations.Result", view, jailed)
