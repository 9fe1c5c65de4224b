"""Time in ticks: milliseconds on a counter that wraps, so only the clock may compare or add them."""

import time

import supervisor
from adafruit_ticks import ticks_add, ticks_diff, ticks_ms


class Clock:
    def __init__(self) -> None:
        # The library's own functions: wrapping them would cost a call and a level of the stack.
        self.now = ticks_ms
        self.between = ticks_diff  # (later, earlier), true up to 3 days
        self.after = ticks_add  # (ticks, ms)
        self._sleep_ms = 0
        self._sleep_seconds = 0.0

    def restart_program(self) -> None:
        """As if a file had been saved to the drive."""
        supervisor.reload()

    def sleep(self, ms: int) -> None:
        if ms != self._sleep_ms:  # on MicroPython each new float is an allocation
            self._sleep_ms = ms
            self._sleep_seconds = ms / 1000
        time.sleep(self._sleep_seconds)
