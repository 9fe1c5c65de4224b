"""Starts the app, steps it, and starts it again after a crash."""

from __future__ import annotations

from . import memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from hardware.boards.board import Board
    from hardware.devices import Devices
    from hardware.display import Display

    from .app import App
    from .recovery import Recovery
    from .render.box import Box
    from .render.canvas import Canvas
    from .settings.defaults import Settings

RECOVERY_SLEEP_MS, SETTLED_MS = 10, 30_000


class Supervisor:
    """The rest is imported as it is needed, so that a missing file is a crash like any other."""

    def __init__(self, open_board: Callable[[], Board]) -> None:
        self._open_board = open_board
        self._board: Board | None = None  # kept only until the devices are open
        self.app: App | None = None
        self.canvas: Canvas | None = None
        self.renderer: Box | None = None
        self._settings: Settings | None = None
        self._display: Display | None = None
        self._devices: Devices | None = None
        self._recovery: Recovery | None = None
        self._can_start = True
        self._crashes = 0  # in a row
        self._crashed_in: tuple[int, int] | None = None  # which game, and which turn of it

    def run(self) -> None:
        while True:
            pause = self.step()
            self._clock.sleep(pause)

    def step(self) -> int:
        """Do what is due, without waiting. Returns how many ms may pass until the next step."""
        if self._recovery and not self._recovery.is_over():
            return RECOVERY_SLEEP_MS
        if not (self.app or self._can_start):
            self._clock.restart_program()
            return RECOVERY_SLEEP_MS
        if not (self.app or self._board):
            self._take_board()
        try:
            if self.app:
                return self.app.step()
            self._open_devices()
            memory.wipe_stack()
            self._start_app()
        except Exception as error:
            if isinstance(error, MemoryError) and self.app and self._has_run_a_while():
                print("There is no room left in the heap, so the game starts again where it was.")
                self._clock.restart_program()
            else:
                self._recover_from(error)
        return 0

    def _has_run_a_while(self) -> bool:
        """If so, the heap is full of holes, which only a fresh start mends."""
        return not 0 <= self._clock.between(self._clock.now(), self._started_at) < SETTLED_MS

    def _take_board(self) -> None:
        board = self._board = self._open_board()
        self._clock, self._layout, self._report = board.clock, board.layout, board.report

    def _open_devices(self) -> None:
        """The display comes first, to have a picture up while the rest loads."""
        board = self._board
        assert board
        if self._settings is None:
            memory.load("scorekeeper.settings.reader")
            from .settings.reader import read_settings

            self._settings = read_settings(board)
        if self._display is None:
            self._display = board.open_display(self._settings)
        if self.canvas is None:
            from .render.canvas import Canvas

            self.canvas = Canvas(self._display.picture)
        self.canvas.draw_title_page()
        self._display.show()
        if self._devices is None:
            self._devices = board.open_devices(self._settings, self._display)
        if self.renderer is None:
            memory.make_room()  # the reader of the settings has done its work
            from .render.box import Box

            self.renderer = Box(self.canvas, self._devices, self._clock, self._layout)
            devices = self._devices
            memory.forget_constructors(self, self.canvas, self.renderer, self._display, devices)
            memory.forget_constructors(devices.lights, devices.keys, devices.buzzer)

    def _start_app(self) -> None:
        self._board = None
        memory.make_room()
        from .app import App

        assert self._devices and self._settings and self.renderer
        give_up_game = self._recovery is not None and self._recovery.game_given_up
        self._recovery = None
        if give_up_game:
            self._crashes = 0
        parts = self._devices, self._clock, self.renderer, self._settings
        self.app = App(*parts, self._crashes, give_up_game)
        self._started_at = self._clock.now()
        if memory.is_in_pieces():
            self._forget_how_to_start(self.app)
        self._settings = None  # they would keep 1 KB, and can be read again after a crash

    def _forget_how_to_start(self, app: App) -> None:
        """As source, that code's room is needed. After a crash, the whole program starts again."""
        state = app.state
        memory.forget_constructors(app, app.gestures, app.advisor, app.moves, app.scheme, state)
        memory.forget_constructors(state.journal, state.game.rules, self._settings)
        memory.forget_methods(app, "_resume", "start_game")
        memory.forget_methods(self, "_take_board", "_open_devices", "_start_app")
        memory.forget_methods(state.game.turn, "placements", "place")
        self._can_start = False

    def _recover_from(self, error: Exception) -> None:
        # Only a finished turn starts the count again: a bot rolls without anyone's help.
        if self.app:
            turn = (self.app.state.serial, self.app.state.game.turns)
            if turn != self._crashed_in:
                self._crashes, self._crashed_in = 0, turn
        self._crashes += 1
        self.app = None  # its memory may be what is needed
        memory.let_go()
        report = self._report(error)

        memory.load("scorekeeper.recovery")
        from .recovery import Recovery

        self._recovery = Recovery(self._clock, self._display, self._devices, self._crashes)
        self._recovery.show(report, self.canvas, self._layout)
