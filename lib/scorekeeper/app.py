"""One step of the device: actions in; picture, lights and sound out."""

from __future__ import annotations

import gc

from .input.controls import Controls
from .input.gestures import CLICK, PRESS, Gestures
from .input.scheme import DIE_KEYS, KNOB_BACK, Scheme
from .screens.loader import drop_all_but, load_class
from .screens.navigation import GAME, PREPARE_GAME, REDRAW, RELIGHT, Leave, Open
from .screens.navigator import Navigator
from .state.advisor import Advisor, Notices
from .state.moves import Moves
from .ui.button_line import draw_button_line
from .ui.dimmer import Dimmer
from .ui.sounds import Sounds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.boards.board import Board
    from hardware.devices import Devices
    from rules import Game

    from .screens.navigation import Step
    from .screens.screen import Screen
    from .settings.defaults import Settings
    from .state.game_state import Setup
    from .ui.canvas import Canvas
    from .ui.lights import Lights

AWAKE_SLEEP_MS, DARK_SLEEP_MS = 1, 20
# Once fewer bytes are free, as from source or on a Pico W, speed gives way to room.
AMPLE_HEAP = 47_000


class App:
    screen: Screen

    def __init__(
        self,
        board: Board,
        devices: Devices,
        canvas: Canvas,
        settings: Settings,
        crashes: int = 0,
        give_up_game: bool = False,
    ) -> None:
        self.devices, self.canvas, self.clock = devices, canvas, board.clock
        self.scheme = Scheme(devices.keys.names, settings.controls)
        self.notices = Notices()
        offer = self._resume(settings, crashes, give_up_game)
        drop_all_but([])  # the readers of settings and storage have done their work
        self.gestures = Gestures(self.clock)
        self.controls = Controls(self.scheme, self.clock)
        self.advisor = Advisor(self.state, self.clock, self.notices)
        self.moves = Moves(self.state, self.advisor, devices.throw_dice)
        self.sounds = Sounds(devices.buzzer, self.clock, self.state.preferences)
        self.dimmer = Dimmer(devices.display, self.clock, settings.rest_minutes)
        self.lights: Lights = load_class("ui.light_layouts." + board.light_layout)(
            devices.lights, self.clock
        )
        self.navigator = Navigator(
            self.state, self.scheme.direct, board.dice_layout, self._services()
        )
        self._game: Game | None = None
        self._display_fault = ""
        self._short_of_heap = False
        self._swept = self._collected = False  # since the last picture
        self._now = self._entered_at = self.clock.now()
        self.follow(GAME)
        if offer:
            self.follow(Open("setup.new_settings", offer))
        if "roll" in devices.keys.held_at_start and not (crashes or give_up_game):
            self.follow(Open("menus.wiring"))
        self.navigator.tidy()
        print("Don't Go to Jail is ready,", self._collect(), "bytes free")

    def _resume(self, settings: Settings, crashes: int, give_up_game: bool) -> Setup | None:
        """Bring the saved game back. Returns a new one to offer, if the settings have changed."""
        from .state.startup import start

        restarted = crashes > 0 or give_up_game
        if not restarted:
            for problem in settings.problems:
                line = f" line {problem.line}" if problem.line else ""
                self.notices.add("settings.toml" + line, problem.text)
        drop_turn = crashes > 1 or give_up_game
        found = start(
            self.devices.storage, settings, self.scheme.modes, restarted, drop_turn, give_up_game
        )
        for title, text in found.notices:
            self.notices.add(title, text)
        self.state = found.state
        return found.offer

    def _services(self) -> dict[str, object]:
        """What a screen can ask for. `Screen` says what each is."""
        return {
            "state": self.state,
            "moves": self.moves,
            "advisor": self.advisor,
            "notices": self.notices,
            "sounds": self.sounds,
            "scheme": self.scheme,
            "gestures": self.gestures,
            "devices": self.devices,
        }

    def free_memory(self) -> None:
        """Before the app is given up: what is loaded would outlive it."""
        self.canvas.forget()
        drop_all_but([])

    def step(self) -> int:
        """Returns how many ms to sleep. An idle step allocates nothing."""
        keys = self.devices.keys
        while keys.poll():
            if keys.name is None:
                self.gestures.forget()
                self.controls.discard_pending()
            else:  # an edge that waited in the queue meets the screen as it was at the time
                self._pass_time(keys.stamp)
                self.gestures.edge(keys.name, keys.down, keys.stamp)
                self._take_gestures()
        self._pass_time(self.clock.now())
        self._read_knob_and_keyboard()
        self._take_gestures()
        if self.notices.waiting and self.navigator.at_game and not self.screen.animating:
            self.follow(Open("menus.notice"))

        self._update_lights()
        self.sounds.tick(self._now)
        if self._redraw:
            self._draw()
        elif self.navigator.to_load:
            self._sweep()
            self.navigator.load_one()
        elif self.advisor.jobs:
            self._sweep()
            self.advisor.work()
        else:
            self.navigator.tidy()
            self._tend_display()
            if not (self._collected or self.screen.animating):
                self._collect()  # now, and not while the next press waits for its answer
            return DARK_SLEEP_MS if self.dimmer.dark else AWAKE_SLEEP_MS
        return 0

    def _read_knob_and_keyboard(self) -> None:
        clicks = self.devices.knob.take_clicks() if self.devices.knob else 0
        if clicks and (self.screen.animating or self.dimmer.dim):
            clicks = 1  # one turn of the wrist only ends the animation, or wakes the device
        for _ in range(abs(clicks)):
            self.gestures.click("place" if clicks > 0 else KNOB_BACK, self._now)
        text = self.devices.keyboard.read()
        if not text:
            return
        if self.screen.takes_text:
            self._wake()
            self.follow(self.screen.type(text))
            return
        for letter in text:
            if "1" <= letter <= "7":
                self.gestures.click(DIE_KEYS[int(letter) - 1], self._now)

    def _pass_time(self, now: int) -> None:
        self._now = now
        self.screen.age = self.clock.between(now, self._entered_at)
        self.gestures.advance(now)
        self._take_gestures()
        if self.screen.keeps_awake:
            self._wake()
        if self.dimmer.tick(now):
            self._relight = True
        if self.dimmer.dark:
            return
        if self.controls.tick(now):
            self._redraw = True
            self._relight |= self.scheme.scanning
        if not (self.screen.waits_for_holds and self.controls.pending):
            step = self.screen.tick()
            if step is RELIGHT:
                self._relight = True
            elif step is REDRAW:
                self._redraw = True
            elif step is PREPARE_GAME:
                self._sweep()
                self.navigator.prepare_game_screen()
            elif step:
                self.follow(step, by_itself=True)

    def _take_gestures(self) -> None:
        while self.gestures.queue:
            gesture = self.gestures.queue.pop(0)
            if gesture.kind in (PRESS, CLICK):
                if self._wake():
                    continue
                if self.screen.animating:
                    self.follow(self.screen.finish())
                    continue
            was_pending = gesture.key in self.controls.pending
            handler = self.controls.interpret(gesture)
            if handler:
                self.follow(handler())
            elif was_pending or gesture.key in self.controls.pending:
                self._redraw = True

    def _wake(self) -> bool:
        """Note some activity. Returns whether the device was resting."""
        if not self.dimmer.wake(self._now):
            return False
        self.controls.start_afresh()
        self.follow(None)
        return True

    def follow(self, step: Step | None, by_itself: bool = False) -> None:
        """Go where a screen has said, and bring the buttons, lights and picture up to date."""
        if isinstance(step, Leave):
            if self.state.game is not self._game:
                self._begin_game()
            if self.navigator.must_load(step):
                self.sounds.stop()  # a note would drone on meanwhile
                self.canvas.forget()
            self._sweep()
            self.screen = self.navigator.go(step)
            self.controls.enter(self._now if by_itself else None)
            self._now = self._entered_at = self.clock.now()
            self.screen.age = 0
            self.screen.enter()
        self.controls.follow(self.screen, self._now)
        self._redraw = self._relight = True

    def _collect(self) -> int:
        gc.collect()
        free: int = gc.mem_free()  # type: ignore[attr-defined]
        self._collected = True
        self._short_of_heap |= free < AMPLE_HEAP
        return free

    def _sweep(self) -> None:
        """Before code may be loaded, so that it fills the small gaps and spares the large."""
        if self._short_of_heap and not self._swept:
            self._swept = True
            self.canvas.forget()
            gc.collect()

    def _begin_game(self) -> None:
        self._game = self.state.game
        self.scheme.scanning = self.state.setup.mode == "scan"
        if self.scheme.scanning:
            from .input.scanner import Scanner

            self.controls = Scanner(self.scheme, self.clock, lambda: self.state.preferences.scan_ms)
        else:
            self.controls = Controls(self.scheme, self.clock)
        self.advisor.begin_game()
        if self.scheme.direct and self.state.setup.mode != "pad":
            self.advisor.open_tables()  # now, so that the first lap need not wait for that
        self.moves.begin_game()
        self.navigator.begin_game()

    def _update_lights(self) -> None:
        if self._relight:
            self._relight = False
            self.lights.clear()
            self.lights.show_buttons()
            self.screen.light(self.lights)
            self.lights.send(self.dimmer.light_level(self.state.preferences.brightness))
        else:
            self.lights.breathe(self._now)

    def _draw(self) -> None:
        self._redraw = self._swept = self._collected = False
        self.canvas.clear()
        self.screen.draw(self.canvas)
        draw_button_line(self.canvas, self.controls, self.screen.animating)
        self.screen.draw_over(self.canvas)
        self.devices.display.show()
        if self._short_of_heap and not self.screen.animating:
            self.canvas.forget()

    def _tend_display(self) -> None:
        display = self.devices.display
        display.tend()
        if display.fault != self._display_fault:  # the lights say more when there is no screen
            self._display_fault, self._relight = display.fault, True
