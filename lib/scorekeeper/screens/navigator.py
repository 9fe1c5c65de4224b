"""The stack of screens: the one that the game calls for, and any menus over it."""

from rules.hints import Any

from ..memory import Keeper
from .screen import CLOSE, GAME, UNDONE, Context, Open, Screen, Show, Step

PACKAGE = "scorekeeper.screens."
BLANK, READY, MENU = "screen.Screen", "play.ready.Ready", "menus.menu.Menu"


class Navigator:
    screen: Screen  # the one in front

    def __init__(self, context: Context, keeper: Keeper) -> None:
        self._context, self._keeper = context, keeper
        self._stack: list[Screen] = []
        self._names: list[str] = []
        self._prepared: Screen | None = None
        self._menu_cursor = 0
        self._made_for: tuple[object, ...] = ()

    @property
    def menus_open(self) -> int:
        return len(self._stack) - 1

    def prepare(self) -> bool:
        """While the dice tumble, let the next screen start to think. Returns whether it did."""
        if self._prepared or self._keeper.is_short or not self._context.state.game.turn.faces:
            return False
        self._prepared = self._make(self._game_screen(), (), True)
        return True

    def go(self, step: Step) -> None:
        prepared, self._prepared = self._prepared, None
        if self._keeper.is_short:
            self._context.advisor.forget_roll()  # that job would keep the last screen in memory
        if isinstance(step, Show):
            self._begin_with(step.name, step.arguments, False)
        elif isinstance(step, Open):
            if self._keeper.is_short:
                self._make_way()
            self.screen = self._stack[-1]
            self._names.append(step.name)
            self._tell_keeper()
            self._stack.append(self._make(step.name, step.arguments, False))
        elif step is GAME or step is UNDONE:
            is_ready = self._made_for and self._made_for[0] is self._context.state.game
            self._begin_with(self._game_screen(), (), step is GAME, prepared if is_ready else None)
        else:
            depth = len(self._stack) - 1 if step is CLOSE else 1
            del self._stack[depth:], self._names[depth:]
            if self._names[1:] == [BLANK]:  # the first menu had made way
                self.screen, self._names[1] = self._stack[0], MENU
                self._tell_keeper()
                self._stack[1] = menu = self._make(MENU, (), False)
                menu.cursor = self._menu_cursor
            if not self.menus_open and self._made_for != self._moment():  # a menu changed the game
                name = self._game_screen()
                self._begin_with(name, (), name != self._made_for[1])
        self.screen = self._stack[-1]
        self._tell_keeper()

    def _make_way(self) -> None:
        """Let go of the screens that can be made again as they were. The pad holds an entry."""
        if self._context.state.setup.mode != "pad":
            self._stack[0], self._names[0] = Screen(self._context), BLANK
            self._made_for = (None,) + self._made_for[1:2]
        if self._names[-1] == MENU:
            self._menu_cursor = self.screen.cursor
            self._stack[-1], self._names[-1] = Screen(self._context), BLANK

    def clear(self, to_come: str = BLANK) -> None:
        """Let every screen go, so that what is loaded next has their room."""
        self.screen, self._stack, self._names = Screen(self._context), [], [to_come]
        self._tell_keeper()

    def _begin_with(
        self, name: str, arguments: tuple[Any, ...], fresh: bool, made: Screen | None = None
    ) -> None:
        self.clear(name)
        self._made_for = self._moment()
        self._stack.append(made or self._make(name, arguments, fresh))

    def _moment(self) -> tuple[object, ...]:
        game = self._context.state.game
        return game, self._game_screen(), game.turn, game.needed if game.last_round else 0

    def _make(self, name: str, arguments: tuple[Any, ...], fresh: bool) -> Screen:
        screen_class = getattr(self._keeper.load(_module_of(name)), name.split(".")[-1])
        screen: Screen = screen_class(self._context, *arguments)
        screen.fresh = fresh
        screen.begin()
        return screen

    def _tell_keeper(self) -> None:
        to_come = [] if self._names[1:] else self._screens_to_come()
        self._keeper.keep(list(map(_module_of, self._names)), list(map(_module_of, to_come)))

    def _screens_to_come(self) -> list[str]:
        if self._context.state.game.winners:
            return []
        return ["animations.Tumble", self._turn_screen(), READY]

    def _game_screen(self) -> str:
        state = self._context.state
        if state.game.winners:
            return "play.winner.Winner"
        if state.game.turn.faces:
            return self._turn_screen()
        return READY if state.started else "play.ready.Welcome"

    def _turn_screen(self) -> str:
        state = self._context.state
        mode, seat = state.setup.mode, state.game.player
        if mode == "pad":
            return "play.pad.Pad"
        if state.bot_level(seat):
            return "play.bot.Bot"
        if mode == "quick" or state.is_helped(seat):
            return "play.quick.Quick"
        return self._context.scheme.turn_screens[mode]


def _module_of(screen: str) -> str:
    return PACKAGE + screen.rpartition(".")[0]
