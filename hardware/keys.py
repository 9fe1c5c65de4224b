"""The keys, wired to ground, and a knob. A key goes by what it is for, such as "roll" or "die3"."""

import digitalio
import keypad
from microcontroller import Pin


class Keys:
    def __init__(self, keys: list[tuple[str, Pin | None]]) -> None:
        """A key with no pin is not fitted."""
        self.names = [name for name, pin in keys if pin]
        # keypad reports no press for a key that is down already, so look first.
        self.held_at_start = [name for name, pin in keys if pin and _is_down(pin)]
        for name in self.held_at_start:
            print(
                "Buttons:", name.upper(), "is down at power-on. If nobody holds it, look for a short."
            )
        # A fast scan, for a quick response; the app's gestures see to the bounce.
        self._scanner = keypad.Keys(
            [pin for _, pin in keys if pin],
            value_when_pressed=False,
            interval=0.001,
            debounce_threshold=2,
        )
        self._event = keypad.Event()
        self._backlog: list[keypad.Event | None] = []
        self.name: str | None = None
        self.down = False
        self.stamp = 0

    def poll(self) -> bool:
        """Load the next edge into `name`, `down` and `stamp`, without allocating.

        A `name` of None marks the place where edges were dropped.
        """
        events = self._scanner.events
        if events.overflowed:
            # clear() is the only way to reset the flag, and would throw real presses away.
            # A comprehension here would make every call allocate.
            while len(events):
                self._backlog.append(events.get())
            self._backlog.append(None)
            events.clear()
        if self._backlog:
            event = self._backlog.pop(0)
        elif events.get_into(self._event):
            event = self._event
        else:
            return False
        if event is None:
            self.name = None
        else:
            self.name = self.names[event.key_number]
            self.down = event.pressed
            self.stamp = event.timestamp
        return True


def _is_down(pin: Pin) -> bool:
    # The stubs leave out the arguments of every __exit__.
    with digitalio.DigitalInOut(pin) as key:  # type: ignore[call-arg]
        key.switch_to_input(pull=digitalio.Pull.UP)
        return not key.value


class Knob:
    """The chip counts its clicks in the background, so none is lost."""

    def __init__(self, pin_a: Pin, pin_b: Pin) -> None:
        import rotaryio  # not every board has it

        self._encoder = rotaryio.IncrementalEncoder(pin_a, pin_b)
        self._taken = 0

    def take_clicks(self) -> int:
        """Clicks since the last call, clockwise positive."""
        clicks = self._encoder.position - self._taken
        self._taken += clicks
        return clicks
