"""Tunes as (hertz, ms, hertz, ms, ...), played a note at a time between frames. 0 Hz is a rest."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.buzzer import Buzzer
    from hardware.clock import Clock

    from ..state.model import Preferences

# All lie between 2 and 4.2 kHz, where a small piezo buzzer is loud.
RATTLE = (
    2500,
    12,
    0,
    48,
    3400,
    12,
    0,
    58,
    2100,
    12,
    0,
    73,
    3100,
    12,
    0,
    98,
    2300,
    12,
    0,
    123,
    2800,
    12,
)
CLICK = (2400, 12)
WARNING = (2489, 110, 0, 50, 2489, 110)
JAILED = (2489, 220, 2349, 220, 2217, 220, 2093, 520)
MATCH = (2637, 70, 3136, 70, 4186, 150)
BANKED = (2960, 60, 3951, 200)
WIN = (2093, 130, 2637, 130, 3136, 130, 4186, 260, 3136, 130, 4186, 520)


class Sounds:
    def __init__(self, buzzer: Buzzer, clock: Clock, preferences: Preferences) -> None:
        self._buzzer, self._clock, self._preferences = buzzer, clock, preferences
        self.available = buzzer.wired
        self._tune: tuple[int, ...] = ()
        self._place = 0  # of the next note in the tune
        self._next_at = 0
        self._insisting = False

    def play(self, tune: tuple[int, ...], insist: bool = False) -> None:
        """A tune cuts the last one short, unless that insists and has only just begun."""
        if self._insisting:
            return
        self._tune, self._place = tune if self._preferences.sound else (), 0
        self._next_note(self._clock.now())
        self._insisting = insist

    def stop(self) -> None:
        self.play(())

    def tick(self, now: int) -> None:
        self._insisting = False
        if self._tune and self._clock.between(now, self._next_at) >= 0:
            self._next_note(now)

    def _next_note(self, now: int) -> None:
        if self._place < len(self._tune):
            self._buzzer.tone(self._tune[self._place])
            self._next_at = self._clock.after(now, self._tune[self._place + 1])
            self._place += 2
        else:
            self._buzzer.tone(0)
            self._tune = ()
