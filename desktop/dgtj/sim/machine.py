"""The simulated device: the unmodified firmware on fakes, stepped on a virtual clock."""

from collections.abc import Callable, Mapping
from types import ModuleType
from typing import Any

import numpy as np
from greenlet import getcurrent, greenlet

from dgtj.hardware.boards.profiles import LIGHTS, USUAL
from dgtj.lib.scorekeeper.views import TYPE
from dgtj.sim import observer
from dgtj.sim.dice_source import DiceSource
from dgtj.sim.fakes.world import World
from dgtj.sim.interpreter import Interpreter
from dgtj.sim.profiles import deployed_files, note_on_pins, profile_of, read_settings, wiring_of
from dgtj.sim.view import DIE_KEYS, HEIGHT, KEYS, WIDTH, Tone, View

LONGEST_START_MS = 20_000
TOUCH_MS = 60  # how long a die's key is down, and then up


class Machine:
    def __init__(
        self,
        settings: bytes = b"",
        seed: int | None = None,
        drive: Mapping[str, bytes] | None = None,
        console: Callable[[str], None] = lambda line: None,
        prepare: Callable[["Machine"], object] | None = None,
        board: str = USUAL,
    ) -> None:
        """Builds the box as `settings` has it, lets `prepare` at it, and switches it on."""
        self.drive = {**(deployed_files() if drive is None else drive), "settings.toml": settings}
        self.board = board
        self.layout = profile_of(board).layout
        self.settings = read_settings(settings, board)
        self.dice = DiceSource(seed)
        self.world = World(wiring_of(self.settings, board), self.dice.draw, self._pause)
        self.errors: list[BaseException] = []  # raised by the firmware, recovered from or not
        self.supervisor: Any = None
        # Told of each "down", "up", "turn" and "type", with its key, clicks or bytes in hex.
        self.on_input: Callable[[str, str | int], object] = lambda kind, what: None
        self._console = console
        if note := note_on_pins(self.drive, settings, board):
            console(note)
        if prepare:
            prepare(self)
        self.power_on()

    @property
    def now(self) -> float:
        return self.world.now

    @property
    def app(self) -> Any:
        """None while the firmware starts, or after a crash."""
        return self.supervisor and self.supervisor.app

    @property
    def canvas(self) -> Any:
        return self.supervisor and self.supervisor.canvas

    @property
    def has_knob(self) -> bool:
        return "knob" in self.world.wires

    @property
    def controls(self) -> str:
        return self.settings.controls

    @property
    def takes_text(self) -> bool:
        return bool(self.app and TYPE in self.app.view.actions)

    def power_on(self) -> None:
        """Returns when the firmware first has nothing to do."""
        self.world.power_on()
        self.supervisor = None
        self.interpreter = Interpreter(
            self.drive, self.world, self._console, self.errors.append, self._watch
        )
        self._program = greenlet(self.interpreter.run)
        self.run(1)
        while not (self.world.idle or self._program.dead):
            if self.now - self.world.booted > LONGEST_START_MS:
                return
            self.run(1)

    def power_off(self) -> None:
        self.world.pause = self._die
        self._program.parent = getcurrent()
        self._program.throw()
        self.world.pause = self._pause
        self.world.sound(0)
        if flash := self.world.flash:
            flash.busy = False
            if flash.on_written:
                flash.on_written()

    def power_cut(self) -> None:
        self.power_off()
        self.power_on()

    def close(self) -> None:
        """Unlike a power cut, lets a write finish."""
        while self.world.flash and self.world.flash.busy and not self._program.dead:
            self.run(1)
        self.power_off()

    def run(self, ms: float) -> None:
        world = self.world
        world.until = world.now + ms
        if not self._program.dead:
            self._program.parent = getcurrent()
            self._program.switch()
        world.now = max(world.now, world.until)

    def press(self, button: str) -> None:
        """A key that this box lacks does nothing, but with a knob "place" is one click of it."""
        if button == "place" and self.has_knob:
            self.turn(1)
        elif self.world.press(_known(button)):
            self.on_input("down", button)

    def release(self, button: str) -> None:
        if self.world.release(_known(button)):
            self.on_input("up", button)

    def turn(self, clicks: int) -> None:
        """Turn the knob, if there is one. Clockwise is positive."""
        self.world.clicks += clicks
        self.on_input("turn", clicks)

    def type_text(self, text: str) -> None:
        """Type at the serial console."""
        if data := text.encode(errors="ignore"):
            self.world.typed += data
            self.on_input("type", data.hex())

    def touch_die(self, die: int) -> None:
        """Counted from 0. By its key, or else by its number on the serial console."""
        key = DIE_KEYS[die]
        if key in self.world.wires:
            self.press(key)
            self.run(TOUCH_MS)
            self.release(key)
        else:
            self.type_text(str(die + 1))
        self.run(TOUCH_MS)

    def die_at(self, x: int, y: int) -> int | None:
        """The die that is drawn at this dot of the picture."""
        return observer.die_at(self.app, x, y)

    def take_tones(self) -> list[Tone]:
        tones, self.world.tones = self.world.tones, []
        return [Tone(*tone) for tone in tones]

    def pixels(self) -> tuple[tuple[int, int, int], ...]:
        order = self.settings.pixel_order
        size, count = len(order), LIGHTS[self.layout]
        chain = self.world.chain.ljust(count * size, b"\0")
        red, green, blue = (chain[order.index(colour) :: size] for colour in "RGB")
        white = chain[3::4] if size == 4 else bytes(count)
        return tuple((r + w, g + w, b + w) for r, g, b, w in zip(red, green, blue, white))

    def picture(self) -> bytes:
        oled = self.world.oled
        if not oled.lit:
            return bytes(WIDTH * HEIGHT)
        pages = np.frombuffer(oled.memory, np.uint8).reshape(8, WIDTH)
        dots = np.unpackbits(pages, axis=0, bitorder="little") ^ np.uint8(oled.inverted)
        dots = dots if oled.flipped else dots[::-1]
        return (dots[::-1, ::-1] if self.settings.upside_down else dots).tobytes()

    def view(self) -> View:
        wires = self.world.wires
        wired = tuple(key for key in KEYS if wires.get(key))
        dice, placed = observer.dice_on_show(self.app)
        return View(
            picture=self.picture(),
            contrast=self.world.oled.contrast,
            pixels=self.pixels(),
            wired=wired,
            down=frozenset(key for key in wired if wires[key] in self.world.grounded),
            layout=self.layout,
            controls=self.controls,
            takes_text=self.takes_text,
            dice=dice,
            placed=placed,
            rules=self.app.state.game.rules.name if self.app else self.settings.rules,
        )

    def text(self) -> list[str]:
        return (
            [text for text in self.canvas.strings if text]
            if self.canvas and self.world.oled.lit
            else []
        )

    def dump(self) -> dict[str, Any]:
        pixels = [list(pixel) for pixel in self.pixels()]
        load = self.interpreter.load
        view = self.app and load("scorekeeper.view_data", members=["as_data"]).as_data(self.app.view)
        return observer.game_facts(self.app) | {"view": view, "text": self.text(), "pixels": pixels}

    def _pause(self) -> None:
        getcurrent().parent.switch()

    def _die(self) -> None:
        """No time passes for a program that is being unwound."""
        raise greenlet.GreenletExit

    def _watch(self, module: ModuleType) -> None:
        """The firmware knows nothing of the simulator, so its supervisor is noted as it starts."""
        if module.__name__ == "scorekeeper.supervisor" and hasattr(module, "Supervisor"):
            run = module.Supervisor.run

            def noting(supervisor: object) -> None:
                self.supervisor = supervisor
                run(supervisor)

            module.Supervisor.run = noting


def _known(key: str) -> str:
    if key not in KEYS:
        raise ValueError(f"no board has a key called {key!r}")
    return key
