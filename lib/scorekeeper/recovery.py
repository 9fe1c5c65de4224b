"""After an unexpected exception: show it, and decide when to start again."""

from __future__ import annotations

from .words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.clock import Clock
    from hardware.devices import Devices
    from hardware.display import Display

    from .render.canvas import Canvas

SHOWN_MS = 3000
MOST_RESTARTS = 2  # in a row; after that it waits for a person
# The app's gestures may be what is broken, so ROLL is read here.
BOUNCE_MS, HOLD_MS = 20, 500


class Recovery:
    def __init__(
        self, clock: Clock, display: Display | None, devices: Devices | None, crashes: int
    ) -> None:
        self._clock, self._display, self._devices = clock, display, devices
        self.game_given_up = False
        self._pressed_at: int | None = None
        self._restart_at: int | None = None  # None while it waits for a person
        if crashes <= MOST_RESTARTS:
            self._restart_at = clock.after(clock.now(), SHOWN_MS)
            self._next_step = _("Starting again...")
        elif devices:
            print("It keeps failing. Tap ROLL to try again, or hold it for a new game.")
            # Translators: one line, about the ROLL button.
            self._next_step = _("Tap: retry. Hold: new game")
        else:  # saving a file to the drive restarts the board
            print("It cannot start. Run `dgtj deploy` again, and check settings.toml.")
            self._next_step = _("Copy the game again")

    def show(self, report: str, canvas: Canvas | None, layout: str) -> None:
        """The picture comes first, since the lights need the rules, which may be what is broken."""
        try:
            if self._devices:
                self._devices.buzzer.tone(0)
            if self._display and canvas:
                canvas.clear()
                canvas.figure(_("Something broke"), "", 0, bold=True)
                canvas.rule(1)
                canvas.paragraph(_cause(report), 2, 5)
                canvas.figure(self._next_step, "", 7)
                self._display.dim(255)
                self._display.show()
            if self._devices:
                _light_the_jail(self._devices, self._clock, layout)
        except Exception:
            print("The screen or the lights cannot show this. Mend that file, or deploy again.")

    def is_over(self) -> bool:
        if self._display:
            self._display.tend()
        if self._devices:
            self._watch_roll(self._devices)
        if self._restart_at is None:
            return False
        return self._clock.between(self._clock.now(), self._restart_at) >= 0

    def _watch_roll(self, devices: Devices) -> None:
        """Takes every press, since none is meant for the game."""
        keys, clock = devices.keys, self._clock
        while keys.poll():
            if keys.name == "roll" and keys.down:
                self._pressed_at = keys.stamp
            elif keys.name in ("roll", None) and self._pressed_at is not None:
                if keys.name and clock.between(keys.stamp, self._pressed_at) >= BOUNCE_MS:
                    self._answer(give_up=False)
                self._pressed_at = None
        if self._pressed_at is not None and clock.between(clock.now(), self._pressed_at) >= HOLD_MS:
            self._answer(give_up=True)

    def _answer(self, give_up: bool) -> None:
        if self._restart_at is None:
            self.game_given_up = give_up
            self._restart_at = self._clock.after(self._clock.now(), 2 * BOUNCE_MS)


def _cause(report: str) -> str:
    """A traceback's last line. For a slip in a file that someone has edited, also where it is."""
    lines = report.strip().split("\n")
    places = [line for line in lines if line.strip().startswith('File "')]
    if places and lines[-1].split(":")[0] in ("SyntaxError", "IndentationError", "NameError"):
        _word, path, rest = places[-1].split('"', 2)
        file = path.split("/")[-1].replace("scorekeeper.", "")
        return file + rest.split(", in ")[0] + "\n" + lines[-1][:80]
    return lines[-1].replace("'scorekeeper.", "'")[:110]  # or a module's name would not fit


def _light_the_jail(devices: Devices, clock: Clock, layout: str) -> None:
    from rules.dice import JAIL_WORDS

    from .render.box import lights_for
    from .views import View

    view, lights = View(), lights_for(layout, devices, clock)
    view.actions, view.in_jail = {}, JAIL_WORDS
    lights.show(view)
    lights.send(32)
