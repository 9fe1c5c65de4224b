"""Decides what each press does to the view in front, and says what the buttons do now.

A press does what the device said it would when the player decided to press. So taps that begin
by skipping or hurrying make a run, and until the finger pauses they can only skip or hurry.
"""

from __future__ import annotations

from ..settings.defaults import MODES
from ..views import BACK, CHOOSE, KEY, MENU, MORE, NEXT, PICK, PREVIOUS, ROLL, SKIP, STOP, UNDO
from ..words import pgettext
from .gestures import CLICK, HOLD, HOLD_MS, PRESS, RELEASE, Gesture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.clock import Clock
    from rules.hints import Any, Callable, Sequence

    from ..views import Option, View

    Caption = tuple[str, str, bool]  # a key's name, what it does, and whether it is down

BUTTONS = ("roll", "place", "stop")
DIE_KEYS = ("die1", "die2", "die3", "die4", "die5", "die6", "die7")
SPARE_KEYS = ("go", "to", "jail") + DIE_KEYS
KNOB = "knob"  # its switch, which is held as PLACE is
KNOB_BACK = "knob back"  # a click anticlockwise; one clockwise is "place"

# What each press means, by a view's `buttons`. It takes the first of its actions that is on offer.
MEANINGS = """
buttons          | roll        | place       | stop      | hold roll   | hold place | hold stop
between turns    | roll        | next        | back menu | menu        | more       |
turn             | roll        | next        | stop      | hint amount | more       | menu
quick turn       | roll        | hint        | stop      | stop        |            | menu
bot turn         | next        | next        | next      | menu        |            | menu
pages            | next        | choose next | back      | choose back |            |
list             | choose back | next        | back      |             |            |
question         | choose      |             | back      |             |            |
list by roll     | next back   | choose      | back      | choose      |            |
question by roll | back        | back        | back      | choose      |            |
button test      | next        | more        |           | back        |            | back
"""
GUARDED_TOUCHES = (ROLL, STOP, NEXT, PREVIOUS, MORE, CHOOSE, UNDO, SKIP)

LATE_MS = 300  # a press this soon after a screen has changed by itself was meant for the last one
BAR_AFTER_MS = 130  # a tap is over by now, and the bar would only flicker
BAR_STEP_MS = 40


class Scheme:
    """What controls this box has, and how they work. original.py has other values for these."""

    pause_ms = 600  # between two presses, to end a run
    late_keys: tuple[str, ...] = SPARE_KEYS + BUTTONS + (KNOB, KNOB_BACK)  # ignored when late
    menus_by_roll = False  # if so, a tap of ROLL moves and a hold chooses
    turn_screens = {"table": "play.lap.Lap", "scan": "play.scan_lap.ScanLap"}
    has_lap = has_name_lists = has_amounts = has_full_records = checks_spelt_names = True
    steps_to_added_rows = True
    asks_before_rematch = False
    bots: tuple[str, ...] = ("bot:easy", "bot:casual", "bot:normal", "bot:hard")

    def __init__(self, keys: list[str], quick_undo: bool) -> None:
        self.quick_undo = quick_undo
        self.has_knob, self.touch = KNOB in keys, "touch" in keys
        self.one_button = not ("stop" in keys and ("place" in keys or self.has_knob))
        self.modes = ("quick", "scan") if self.one_button else MODES
        self.scanning = False

    @property
    def by_roll_alone(self) -> bool:
        return self.menus_by_roll or self.one_button or self.scanning


def _row(buttons: str) -> list[str]:
    start = MEANINGS.index("\n" + buttons + " ") + 1
    return [cell.strip() for cell in MEANINGS[start : MEANINGS.index("\n", start)].split("|")]


class Controls:
    view: View
    _buttons = ""

    def __init__(self, scheme: Scheme, clock: Clock) -> None:
        self.scheme, self._clock = scheme, clock
        self.pending: list[str] = []  # keys that are down, and may yet be a tap or a hold
        self.held_ms = 0  # how long the last of those has been down, in the bar's steps
        self._pressed_at: dict[str, int] = {}
        self._may_tap: dict[str, bool] = {}
        self._run_at: int | None = None  # the latest press of a run
        self._changed_at: int | None = None
        self._woken_at: int | None = None  # the latest click of the turn that woke the device

    def enter(self, by_itself_at: int | None) -> None:
        """Another screen has come to the front: by a press, or by itself at the given time."""
        self._changed_at = by_itself_at
        self.pending.clear()  # those presses began on the last one
        self.start_afresh()

    def start_afresh(self) -> None:
        """The player has a new screen to take in."""

    def begin_run(self, now: int) -> None:
        self._run_at = now

    def woken_by(self, gesture: Gesture) -> None:
        self._woken_at = gesture.stamp if gesture.kind == CLICK else None

    def follow(self, view: View, now: int) -> bool:
        """Take in what the view offers. Returns whether doing so has changed the screen."""
        self.view, buttons = view, view.buttons
        if buttons in ("list", "question") and self.scheme.by_roll_alone:
            buttons += " by roll"
        if buttons != self._buttons:
            self._buttons, self._meanings = buttons, dict(zip(_row("buttons"), _row(buttons)))
        return False

    def tick(self, now: int) -> bool:
        """Returns whether what the buttons do, or a hold's bar, has changed."""
        held = self._clock.between(now, self._pressed_at[self.pending[-1]]) if self.pending else 0
        held = held - held % BAR_STEP_MS if held >= BAR_AFTER_MS else 0
        changed, self.held_ms = held != self.held_ms, held
        return changed

    def interpret(self, gesture: Gesture) -> Callable[[], Any] | None:
        """What to run for a gesture."""
        key, stamp, actions = gesture.key, gesture.stamp, self.view.actions
        if gesture.kind in (RELEASE, HOLD):
            return self._end_of_press(gesture) if key in self.pending else None
        if gesture.kind == CLICK and self._within(self._woken_at, stamp, self.scheme.pause_ms):
            self._woken_at = stamp
            return None
        if SKIP in actions:
            self._run_at = stamp
            return actions[SKIP].run
        if key in DIE_KEYS and PICK in actions:  # it can be taken back, so it always counts
            self._counts(actions[PICK], key, stamp)
            self.start_afresh()
            return lambda: actions[PICK].run(DIE_KEYS.index(key))
        if key in SPARE_KEYS and KEY in actions and self._counts(actions[KEY], key, stamp):
            self.start_afresh()
            return lambda: actions[KEY].run(SPARE_KEYS.index(key))
        return self._press(gesture)

    def touched(self, action: str, now: int) -> Option | None:
        """The option that a touch takes. On an animation, all else means skipping it."""
        option = self.view.actions.get(action) or self.view.actions.get(SKIP)
        if option and (option.hurries or action in GUARDED_TOUCHES):
            return option if self._counts(option, "stop", now) else None
        return option

    def _press(self, gesture: Gesture) -> Callable[[], Any] | None:
        """A key with no hold acts as it goes down, to be quick."""
        key = gesture.key
        option = self.tap_of(key)
        counts = self._counts(option, key, gesture.stamp)
        if gesture.kind == PRESS and self.hold_of(key):
            self.pending.append(key)
            self._pressed_at[key], self._may_tap[key] = gesture.stamp, counts
            return None
        return option.run if option and counts else None

    def _end_of_press(self, gesture: Gesture) -> Callable[[], Any] | None:
        key = gesture.key
        self.pending.remove(key)
        held_ms = self._clock.between(gesture.stamp, self._pressed_at[key])
        if gesture.kind == HOLD:
            option = self.hold_of(key)
        elif key == "roll" and self.view.buttons == "quick turn" and held_ms > HOLD_MS // 2:
            option = None  # a stop that was let go too soon must not become a roll
        else:
            option = self.tap_of(key) if self._may_tap[key] else None
        return option.run if option else None

    def _counts(self, option: Option | None, key: str, stamp: int) -> bool:
        """Whether a press may take this option. It may also begin a run, or add to one."""
        in_run = self._within(self._run_at, stamp, self.scheme.pause_ms)
        late = key in self.scheme.late_keys and self._within(self._changed_at, stamp, LATE_MS)
        impatient = option or self.view.actions.get(NEXT)  # a key with no meaning means hurry
        hurries = impatient is not None and impatient.hurries
        if in_run or late or hurries:
            self._run_at = stamp
        return not (late and key == "roll") and (hurries or not (in_run or late))

    def _within(self, since: int | None, stamp: int, ms: int) -> bool:
        return since is not None and abs(self._clock.between(stamp, since)) < ms

    def tap_of(self, key: str) -> Option | None:
        if key == KNOB and self._buttons != "button test":
            return self._first_offered((CHOOSE, MENU, BACK))
        meaning = PREVIOUS if key == KNOB_BACK else self._meanings.get(key, "")
        return self._first_offered(meaning.split())

    def hold_of(self, key: str) -> Option | None:
        hold = "hold " + ("place" if key == KNOB else key)
        return self._first_offered(self._meanings.get(hold, "").split())

    def _first_offered(self, actions: Sequence[str]) -> Option | None:
        for action in actions:
            if action in self.view.actions:
                return self.view.actions[action]
        return None

    def hold_in_progress(self) -> Option | None:
        return self.hold_of(self.pending[-1]) if self.pending and self.held_ms else None

    def position(self) -> str:
        """Where the choices have come to, if they come round by themselves."""
        return ""

    def captions(self) -> list[Caption]:
        has_knob = self.scheme.has_knob
        alone = self.scheme.one_button or self.view.buttons == "quick turn" and not has_knob
        captions, shown = [], []
        for key in ("roll",) if alone else BUTTONS:
            option = self.tap_of(key)
            if option and option.short and option not in shown:
                shown.append(option)
                # Translators: the caps on the bottom line. Capitals A to Z, and as few as can be.
                name = pgettext("key", "KNOB") if has_knob and key == "place" else key.upper()
                name = pgettext("key", "TAP") if alone else name
                captions.append((name, option.label if alone else option.short, key in self.pending))
        hold = self.hold_of("roll")
        if hold and hold not in shown and len(captions) < 2:
            name = pgettext("key", "HOLD") if alone else pgettext("key", "HOLD ROLL")
            captions.append((name, hold.label, "roll" in self.pending))
        if has_knob:  # as its keys lie, with STOP at the left
            captions.reverse()
        return captions
