"""The tunes, played a note at a time between frames."""

from __future__ import annotations

from .. import memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.buzzer import Buzzer
    from hardware.clock import Clock

# Each note is its hertz and its ms, and 0 Hz is a rest. A small buzzer is loud from 2 to 4.2 kHz.
# fmt: off
TUNES = {
    "rattle": (2500, 12, 0, 48, 3400, 12, 0, 58, 2100, 12, 0, 73,
               3100, 12, 0, 98, 2300, 12, 0, 123, 2800, 12),
    "click": (2400, 12),
    "warning": (2489, 110, 0, 50, 2489, 110),
    "jailed": (2489, 220, 2349, 220, 2217, 220, 2093, 520),
    "match": (2637, 70, 3136, 70, 4186, 150),
    "banked": (2960, 60, 3951, 200),
    "win": (2093, 130, 2637, 130, 3136, 130, 4186, 260, 3136, 130, 4186, 520),
}
# fmt: on


class Sounds:
    def __init__(self, buzzer: Buzzer, clock: Clock) -> None:
        self._buzzer, self._clock = buzzer, clock
        self._tune: tuple[int, ...] = ()
        self._place = self._next_at = 0  # of the next note in the tune
        self._just_warned = False
        memory.silencers[__name__] = lambda: buzzer.tone(0)

    def play(self, name: str) -> None:
        """A tune cuts the last one short, unless that is a warning and has only just begun."""
        if not self._just_warned:
            self._tune, self._place, self._just_warned = TUNES.get(name, ()), 0, name == "warning"
            self._next_note(self._clock.now())

    def tick(self, now: int) -> None:
        self._just_warned = False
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
