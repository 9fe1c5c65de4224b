"""The shape of every screen, and where one can say to go next.

A screen's name is its place under screens/: "menus.help.Values" is Values in menus/help.py. An
action returns one of the steps below, or None to stay.
"""

from __future__ import annotations

from rules.hints import Any

from ..views import HELP, MENU, NEW_GAME, SHEET, UNDO, GameView, Option, Phrase, View
from ..words import _, group_mark, group_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.devices import Devices

    from ..input.controls import Scheme
    from ..input.gestures import Gestures
    from ..state.advisor import Advisor, Notices
    from ..state.game_state import GameState
    from ..state.model import Setup
    from ..state.moves import Moves


class Context:
    """What a screen can use of the app."""

    state: GameState  # the game, the players, preferences and records
    scheme: Scheme  # which controls the box has
    moves: Moves  # rolls and stops
    advisor: Advisor  # thinks between frames
    notices: Notices
    has_sound: bool
    gestures: Gestures  # these two are for the wiring test
    devices: Devices

    def play(self, sound: str) -> None:
        raise NotImplementedError


class Step:
    pass


class Open(Step):
    """Put a screen over this one, to which CLOSE returns. The arguments go to its constructor."""

    def __init__(self, name: str, *arguments: Any) -> None:
        self.name, self.arguments = name, arguments

    def __call__(self) -> Step:
        """So that it can stand where a function would return it."""
        return self


class Show(Open):
    """Make a screen the only one."""


class Resume(Step):
    """Close every menu, and then perhaps take one of the game's own actions."""

    def __init__(self, action: str = "", *arguments: Any) -> None:
        self.action, self.arguments = action, arguments


class Begin(Step):
    """Close every screen, and start a game with this set-up. With none, it is a rematch."""

    def __init__(self, setup: Setup | None = None) -> None:
        self.setup = setup


CLOSE = Step()  # back to the screen under this one
GAME = Step()  # to whichever screen the game now calls for
UNDONE = Step()  # the same, with the dice left as they are
CHANGED = Step()  # for `tick`: stay, with a new view


class Screen:
    """Making one changes nothing. Only `view` must be written."""

    fresh = False  # the game has just come to this screen, and has not come back to it
    keeps_awake = False
    waits_for_holds = False  # if so, `tick` pauses while a press may yet become a hold
    cursor = 0  # the choice that is marked, on a screen that has one
    refusal = ""  # why what was just entered cannot be taken
    age = 0  # ms since the screen last came to the front

    def __init__(self, context: Context) -> None:
        self.context, self.state, self.scheme = context, context.state, context.scheme

    def begin(self) -> None:
        """Start any thinking. This comes once, perhaps while the dice still tumble."""

    def enter(self) -> None:
        """The screen has come to the front, perhaps not for the first time."""

    def tick(self) -> Step | None:
        """Runs in every step, so it must allocate nothing while idle."""
        return None

    def view(self) -> View:
        raise NotImplementedError

    def close(self) -> Step | None:
        return CLOSE

    def undo(self) -> Step:
        """Older releases stored no placing, so after a restart an empty one is not trusted."""
        self.state.undo()
        return UNDONE if self.state.game.turn is self.context.moves.rolled else GAME

    def describe_game(self, view: GameView, menu: str = "") -> None:
        """Fill in what every view of the game has: the standing, and the ways to the menus."""
        state, game = self.state, self.state.game
        view.names, view.totals, view.seat = state.names, list(game.totals), game.player
        view.target, view.rules = game.target, game.rules
        view.standing = _standing(state)
        view.actions = {MENU: Option(menu or _("menu"), Open("menus.menu.Menu"))}
        if self.scheme.touch:
            view.actions[SHEET] = Option(_("Score sheet"), Open("menus.sheet.Sheet"))
            view.actions[HELP] = Option(_("Help"), Open("menus.help.Help"))
            view.actions[NEW_GAME] = Option(_("New game"), Open("setup.new_game.NewGame"))
        self.offer_undo(view)

    def offer_undo(self, view: GameView) -> None:
        if self.state.can_undo and self.scheme.touch:
            view.actions[UNDO] = Option(_("Undo"), self.undo)
        elif self.state.can_undo:
            view.undo = _("Undo: menu")


def _standing(state: GameState) -> tuple[str, ...]:
    totals = state.game.totals
    top, total = max(totals), totals[state.game.player]
    if len(totals) == 1:
        return (_("Turn {number}").format(number=state.game.round),)
    if total < top:
        # Translators: these say who leads, in about 14 letters.
        leader = _("{name} has {points}").format(name=state.names[totals.index(top)], points=top)
        return leader, _("{points} behind").format(points=top - total)
    if totals.count(top) == 1:
        return (_("In the lead"),)
    return (_("Joint lead"),) if top else ()


def need_in_words(points: int, reachable: bool) -> str:
    # Translators: the score needed in the last round. About 12 letters in all.
    return _("NEED {points}").format(points=points) if reachable else _("Out of reach")


def no_match() -> str:
    return _("No match: best group counts")


def sum_of(matches: list[str]) -> Phrase:
    names = [group_name(group) for group in matches]
    if len(names) == 1:
        return _("{group} match").format(group=names[0]), names[0]
    return " + ".join(names), "+".join(names), " + ".join([group_mark(group) for group in matches])
