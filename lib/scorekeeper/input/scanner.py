"""Scan mode: a view's choices come round by themselves, and any press takes the one shown."""

from __future__ import annotations

from rules.hints import Any, Callable, Sequence

from ..words import pgettext
from .controls import BUTTONS, DIE_KEYS, KNOB_BACK, Controls
from .gestures import CLICK, Gesture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.clock import Clock

    from ..state.model import Preferences
    from ..views import Option, View
    from .controls import Caption, Scheme


class Scanner(Controls):
    def __init__(self, scheme: Scheme, clock: Clock, preferences: Preferences) -> None:
        super().__init__(scheme, clock)
        self._preferences = preferences
        self.index = 0
        self._next_at: int | None = None

    @property
    def choices(self) -> Sequence[Option]:
        return self.view.choices

    def start_afresh(self) -> None:
        self._next_at = None

    def follow(self, view: View, now: int) -> bool:
        super().follow(view, now)
        if self._next_at is None:
            self.index = view.cursor
            # The first choice stays twice as long: there is a new screen to take in.
            self._next_at = self._clock.after(now, 2 * self._preferences.scan_ms)
        view.choices = view.choices or self._every_button()
        if not self.choices:
            return False
        self.index %= len(self.choices)
        preview = self.choices[self.index].preview
        if preview:
            preview()
        return preview is not None

    def tick(self, now: int) -> bool:
        if len(self.choices) < 2 or self._next_at is None:
            return False
        if self._clock.between(now, self._next_at) < 0:
            return False
        self._move(1, now)
        return True

    def _press(self, gesture: Gesture) -> Callable[[], Any] | None:
        option = self.choices[self.index] if self.choices and gesture.key not in DIE_KEYS else None
        if not (self._counts(option, "roll", gesture.stamp) and option):  # every key is the switch
            return None
        if gesture.kind == CLICK:  # a knob moves the choices on by hand
            return lambda: self._move(-1 if gesture.key == KNOB_BACK else 1, gesture.stamp)
        self.start_afresh()
        return option.run

    def _move(self, by: int, now: int) -> None:
        self._next_at = self._clock.after(now, self._preferences.scan_ms)
        self.index += by

    def captions(self) -> list[Caption]:
        if not self.choices:
            return []
        return [(pgettext("key", "PRESS"), self.choices[self.index].label, False)]

    def position(self) -> str:
        return f"{self.index + 1}/{len(self.choices)}" if self.choices else ""

    def _every_button(self) -> list[Option]:
        """For a view that gives no order: what the taps would do, and then the holds."""
        choices: list[Option] = []
        for look_up in (self.tap_of, self.hold_of):
            for key in BUTTONS:
                option = look_up(key)
                if option and option.short and option not in choices:
                    choices.append(option)
        return choices
