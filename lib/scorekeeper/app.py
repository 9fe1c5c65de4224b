"""One step of the device: presses in, a view out."""

from __future__ import annotations

from rules import Game
from rules.hints import Any

from . import memory
from .input.controls import DIE_KEYS, KNOB_BACK, Controls, Scheme
from .input.gestures import CLICK, PRESS, Gestures
from .screens.navigator import Navigator
from .screens.screen import CHANGED, GAME, Begin, Context, Open, Resume, Step
from .state.advisor import Advisor, Notices
from .state.moves import Moves
from .views import PICK, SKIP, TYPE, View
from .words import in_english

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.clock import Clock
    from hardware.devices import Devices

    from .render import Renderer
    from .settings.defaults import Settings
    from .state.model import Setup

AWAKE, DIM, DARK = range(3)
AWAKE_SLEEP_MS, DARK_SLEEP_MS = 1, 20
STALE_MS = 8000  # a press that has waited so long for a slow device is no longer meant


class App(Context):
    view: View
    _unshown = True

    def __init__(
        self,
        devices: Devices,
        clock: Clock,
        renderer: Renderer,
        settings: Settings,
        crashes: int = 0,
        give_up_game: bool = False,
    ) -> None:
        self.devices, self.clock, self.renderer = devices, clock, renderer
        scheme_class = Scheme
        if settings.controls == "original":
            from .input.original import Original

            scheme_class = Original
        self.scheme = scheme_class(devices.keys.names, settings.quick_undo)
        self.has_sound = renderer.has_sound
        self.notices = Notices()
        offer = self._resume(settings, crashes, give_up_game)
        memory.make_room()
        self.gestures = Gestures(clock)
        self.controls = Controls(self.scheme, clock)
        self.advisor = Advisor(self.state, clock, self.notices)
        self.moves = Moves(self.state, self.advisor, devices.throw_dice)
        self._keeper = memory.Keeper()
        self._navigator = Navigator(self, self._keeper)
        self._game: Game | None = None
        self._put_off: list[tuple[Step, bool]] = []
        self._touches: list[tuple[str, tuple[Any, ...]]] = []
        self._rest_step_ms = settings.rest_minutes * 30000  # it dims at half time
        self._now = self._entered_at = self._active_at = clock.now()
        self._rest_at(AWAKE)
        self._go(GAME)
        if offer:
            self._go(Open("setup.new_game.NewSettings", offer))
        if "roll" in devices.keys.held_at_start and not (crashes or give_up_game):
            self._go(Open("menus.wiring.Wiring"))
        print("Don't Go to Jail is ready,", memory.free_bytes(), "bytes free")

    def _resume(self, settings: Settings, crashes: int, give_up_game: bool) -> Setup | None:
        """Bring the saved game back. Returns a new one to offer, if the settings have changed."""
        memory.load("scorekeeper.state.startup")
        from .state.startup import start

        restarted = crashes > 0 or give_up_game
        problems = [] if restarted else settings.problems
        self.notices.add(lambda: [(problem.place, problem.text) for problem in problems])
        storage, modes = self.devices.storage, self.scheme.modes
        drop_turn = crashes > 1 or give_up_game
        self.state, offer, say = start(storage, settings, modes, restarted, drop_turn, give_up_game)
        self.notices.add(say)
        return offer

    @property
    def at_game(self) -> bool:
        """No menu is open."""
        return not self._navigator.menus_open

    @property
    def menus_open(self) -> int:
        return self._navigator.menus_open

    def view_in_english(self) -> View:
        """For scripts, which name a row in English whatever the language."""
        return in_english(self._navigator.screen.view)

    def touch(self, action: str, *arguments: Any) -> None:
        """Choose one of the view's actions directly, as a finger does. The next step runs it."""
        self._touches.append((action, arguments))

    def start_game(self, setup: Setup) -> None:
        """For a front end that has its own form."""
        self._follow(Begin(setup))
        self.controls.begin_run(self._now)

    def play(self, sound: str) -> None:
        self.renderer.play(sound if self.state.preferences.sound else "")

    def step(self) -> int:
        """Returns how many ms to sleep. An idle step allocates nothing."""
        if self._put_off:
            memory.wipe_stack()
            self._go(*self._put_off.pop())
        elif not (self._keeper.is_short and self._may_think()):  # or presses would starve it
            self._take_input()
        animating = SKIP in self.view.actions
        if self.notices.waiting and self.at_game and not (animating or self._put_off):
            self._follow(Open("menus.notice.Notice"))
        if self._put_off:
            return 0

        if self._unshown:
            self._unshown = False
            brightness = self.state.preferences.brightness
            memory.with_room(self.renderer.show, self.view, self.controls, brightness)
            self._keeper.note_garbage()
            return 0
        self.renderer.tick(self._now)
        if animating and self._navigator.prepare():
            return 0
        if not (self._keeper.is_short and self.advisor.jobs) and self._keeper.load_ahead():
            return 0
        if self._may_think():
            self.advisor.work(in_one_go=self._keeper.is_short)
            if self.view.thinking and not self.advisor.jobs:
                self._follow(None)
            return 0
        if self._keeper.tend(not animating):
            return 0
        return DARK_SLEEP_MS if self._rest == DARK else AWAKE_SLEEP_MS

    def _may_think(self) -> bool:
        """Where the heap is short nothing else goes on meanwhile, so it picks its moment."""
        is_wanted = self.view.thinking or self.at_game and SKIP not in self.view.actions
        return bool(self.advisor.jobs) and (is_wanted or not self._keeper.is_short)

    def _take_input(self) -> None:
        keys = self.devices.keys
        while not self._put_off and keys.poll():
            if keys.name is None or self.clock.between(self.clock.now(), keys.stamp) > STALE_MS:
                self.gestures.forget()
                self.controls.pending.clear()
            else:  # an edge that waited in the queue meets the screen as it was at the time
                self._pass_time(keys.stamp)
                self.gestures.edge(keys.name, keys.down, keys.stamp)
                self._take_gestures()
        self._pass_time(self.clock.now())
        self._read_knob_and_keyboard()
        self._take_gestures()
        while self._touches and not self._put_off:
            self._take_touch(*self._touches.pop(0))

    def _read_knob_and_keyboard(self) -> None:
        clicks = self.devices.knob.take_clicks() if self.devices.knob else 0
        if clicks and (SKIP in self.view.actions or self._rest):
            clicks = 1  # one turn of the wrist only ends the animation, or wakes the device
        for _ in range(abs(clicks)):
            self.gestures.click("place" if clicks > 0 else KNOB_BACK, self._now)
        text = self.devices.keyboard.read()
        if text and TYPE in self.view.actions:
            self.touch(TYPE, text)
        elif text and (PICK in self.view.actions or SKIP in self.view.actions or self._rest):
            for letter in text:
                if "1" <= letter <= "7":
                    self.gestures.click(DIE_KEYS[int(letter) - 1], self._now)

    def _pass_time(self, now: int) -> None:
        self._now = now
        self._navigator.screen.age = self.clock.between(now, self._entered_at)
        self.gestures.advance(now)
        self._take_gestures()
        screen = self._navigator.screen
        if screen.keeps_awake:
            self._wake()
        elif self._rest_step_ms and self._rest != DARK:
            if self.clock.between(now, self._active_at) >= (self._rest + 1) * self._rest_step_ms:
                self._rest_at(self._rest + 1)
        if self._rest == DARK or self._put_off:
            return
        if self.controls.tick(now):
            self._follow(None)
        if not (screen.waits_for_holds and self.controls.pending):
            step = screen.tick()
            if step:
                self._follow(step, by_itself=True)

    def _take_gestures(self) -> None:
        while self.gestures.queue and not self._put_off:
            gesture = self.gestures.queue.pop(0)
            if gesture.kind in (PRESS, CLICK) and self._wake():
                self.controls.woken_by(gesture)
                continue
            was_pending = gesture.key in self.controls.pending
            run = self.controls.interpret(gesture)
            if run:
                self._follow(run())
            elif was_pending or gesture.key in self.controls.pending:
                self._unshown = True

    def _take_touch(self, action: str, arguments: tuple[Any, ...]) -> None:
        self._wake()
        option = self.controls.touched(action, self._now)
        if option:
            self._follow(option.run(*arguments) if action in self.view.actions else option.run())

    def _wake(self) -> bool:
        """Note some activity. Returns whether the device was resting."""
        self._active_at = self._now
        if self._rest == AWAKE:
            return False
        self._rest_at(AWAKE)
        self.controls.start_afresh()
        self._follow(None)
        return True

    def _rest_at(self, depth: int) -> None:
        self._rest, self._unshown = depth, True
        self.renderer.rest(depth)

    def _follow(self, step: Step | None, by_itself: bool = False) -> None:
        """Where the heap is short, the next screen waits until no call holds on to the last."""
        if self._put_off:
            return
        self._keeper.release(self.view)
        if self._keeper.is_short and step and step is not CHANGED:
            self._put_off.append((step, by_itself))
        else:
            self._go(step, by_itself)

    def _go(self, step: Step | None, by_itself: bool = False) -> None:
        """Go where a screen has said, and take the view of the screen that is then in front."""
        navigator = self._navigator
        if isinstance(step, Begin):
            navigator.clear()
            memory.load("scorekeeper.state.seating")
            from .state.seating import new_game

            new_game(self.state, step.setup)
            step = GAME
        if step and step is not CHANGED:
            if self.state.game is not self._game:
                self._begin_game()
            navigator.go(step)
            self.controls.enter(self._now if by_itself else None)
            self._now = self._entered_at = self.clock.now()
            navigator.screen.age = 0
            navigator.screen.enter()
        self.view = memory.with_room(navigator.screen.view)
        if self.controls.follow(self.view, self._now):
            self.view = self.controls.view = navigator.screen.view()
        self._unshown = True
        if isinstance(step, Resume) and step.action in self.view.actions:
            self._follow(self.view.actions[step.action].run(*step.arguments))

    def _begin_game(self) -> None:
        self._game, mode = self.state.game, self.state.setup.mode
        if self.scheme.scanning != (mode == "scan"):
            self.scheme.scanning = mode == "scan"
            if self.scheme.scanning:
                memory.load("scorekeeper.input.scanner")
                from .input.scanner import Scanner

                self.controls = Scanner(self.scheme, self.clock, self.state.preferences)
            else:
                self.controls = Controls(self.scheme, self.clock)
        self.advisor.begin_game()
        if mode != "pad":
            self.advisor.open_tables()  # now, so that the first roll need not wait for that
        self.moves.begin_game()
