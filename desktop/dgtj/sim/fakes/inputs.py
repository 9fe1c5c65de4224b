"""`rotaryio` and the console of `usb_cdc`."""

from __future__ import annotations

from .digital import Claim

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .pins import Pin
    from .world import World

RECEIVE_BUFFER = 256  # the computer holds back the rest until there is room


class IncrementalEncoder(Claim):
    def __init__(self, world: World, pin_a: Pin, pin_b: Pin, divisor: int = 4) -> None:
        super().__init__(world, [pin_a, pin_b])
        if world.wiring.is_exact and abs(pin_a.number - pin_b.number) != 1:
            self.deinit()
            raise RuntimeError("Pins must be sequential GPIO pins")
        if divisor != 4:
            raise NotImplementedError("only whole clicks are modelled")
        knob = [world.wires.get("knob_a"), world.wires.get("knob_b")]
        # On the MacroPad, A before B counts down for a clockwise turn.
        self._step = -1 if knob == [pin_a, pin_b] else 1 if knob == [pin_b, pin_a] else 0
        self._start = world.clicks

    @property
    def position(self) -> int:
        self._check_alive()
        return self._step * (self._world.clicks - self._start)


class Serial:
    def __init__(self, world: World) -> None:
        self._world = world

    @property
    def in_waiting(self) -> int:
        return min(len(self._world.typed), RECEIVE_BUFFER)

    def read(self, size: int = -1) -> bytes:
        world = self._world
        if not 0 <= size <= len(world.typed):
            raise NotImplementedError("this read would hold the board up until more is typed")
        data, world.typed = world.typed[:size], world.typed[size:]
        return data
