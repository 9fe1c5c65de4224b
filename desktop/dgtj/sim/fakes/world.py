"""All that lies outside the program: the clock, the wires, and the parts at their ends."""

from __future__ import annotations

from .built_in_display import BusDisplay
from .flash import Flash
from .oled import CHIPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from .boards import Wiring
    from .pins import Pin

    class Keys(Protocol):
        def scan_to(self, now: float) -> None: ...


SCREEN_PINS = ("SCK", "MOSI", "OLED_CS", "OLED_RESET", "OLED_DC")
READ_MS = 0.1  # a read from the drive
FIRST_TICK = 2**29 - 65536 + 1300  # the counter wraps 65.536 s after power-on; code.py starts at 1.3


class World:
    def __init__(self, wiring: Wiring, draw: Callable[[], int], pause: Callable[[], object]) -> None:
        """`draw` gives the side of a die. `pause` is called whenever the clock reaches `until`."""
        self.wiring = wiring
        self.wires = {part: wiring.board_pins.get(name) for part, name in wiring.pins.items()}
        self.draw, self.pause = draw, pause
        self.now = self.until = 0.0
        self.step_ms = 2.0  # what a round of the program's loop takes, if it sleeps less
        self.grounded: list[Pin | None] = []
        self.clicks = 0  # how far the knob has been turned, clockwise
        self.oled = CHIPS[wiring.chip](wiring.address)
        self.flash: Flash | None = Flash(self)
        self.chain = b""  # the last bytes sent to the pixels
        self.on_chain: Callable[[], object] | None = None
        self.tones: list[tuple[float, int]] = []
        self.power_on()

    def power_on(self) -> None:
        self.booted = self.now
        self.claimed: list[Pin] = []
        self.keys: Keys | None = None
        self.idle = False  # the program has had time to sleep
        self.chain = b""
        self.typed = b""  # on its way to the serial console
        self.levels: dict[Pin | None, bool | None] = {}  # of the outputs
        self.at_exit: list[Callable[[], object]] = []
        self.oled.reset()
        self.oled.awaits_reset = self.wires.get("reset") is not None
        self.built_in_display: BusDisplay | None = None
        if self.wiring.has_own_screen:
            self.built_in_display = BusDisplay(self)
            pins = self.wiring.board_pins
            self.claimed += [pins[name] for name in SCREEN_PINS if name in pins]
        self.buzz(0)

    def press(self, key: str) -> bool:
        """Returns whether that changed anything, as does `release`."""
        pin = self.wires.get(key)
        if pin is None or pin in self.grounded:
            return False
        self.grounded.append(pin)
        return True

    def release(self, key: str) -> bool:
        pin = self.wires.get(key)
        if pin not in self.grounded:
            return False
        self.grounded.remove(pin)
        return True

    def drive(self, pin: Pin, high: bool | None) -> None:
        """An output changes; None lets it float."""
        was_low = self.levels.get(pin) is False
        self.levels[pin] = high
        if pin is self.wires.get("reset"):
            if not high:
                self.oled.reset()
                self.oled.awaits_reset = True
            elif was_low:
                self.oled.awaits_reset = False
        elif pin is self.wires.get("amplifier"):
            self.buzz(self._hertz)

    def buzz(self, hertz: int) -> None:
        """What is on the buzzer's pin. A speaker is heard only while its amplifier is on."""
        self._hertz = hertz
        amplifier = self.wires.get("amplifier")
        self.sound(hertz if amplifier is None or self.levels.get(amplifier) else 0)

    def sound(self, hertz: int) -> None:
        if hertz != (self.tones[-1][1] if self.tones else -1):
            self.tones.append((self.now, hertz))
            del self.tones[:-256]  # nobody may be listening

    def ticks_at(self, now: float) -> int:
        return (FIRST_TICK + int(now - self.booted)) & 0x1FFFFFFF

    def ticks_ms(self) -> int:
        return self.ticks_at(self.now)

    def randrange(self, stop: int) -> int:
        if stop != 6:
            raise ValueError("the random source is for the dice alone")
        return self.draw()

    def sleep(self, seconds: float) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        self.idle = self.idle or seconds > 0
        self.spend(max(int(seconds * 1000 + 0.5), self.step_ms) if seconds else 0.1)

    def spend(self, ms: float) -> None:
        """The program is held up for so long, while the keys are scanned and the world goes on."""
        end = self.now + ms
        if self.built_in_display:
            self.built_in_display._refresh()
        while True:
            self.now = max(self.now, min(end, self.until))
            if self.keys:
                self.keys.scan_to(self.now)
            if end < self.until:
                return
            self.pause()
