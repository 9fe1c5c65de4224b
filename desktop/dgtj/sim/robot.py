"""A robot player at the simulated device: it reads the screen and presses the buttons."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from dgtj.lib.scorekeeper.input.controls import LATE_MS, SPARE_KEYS, Scheme
from dgtj.lib.scorekeeper.views import SKIP
from dgtj.sim.dice_source import sides_of
from dgtj.sim.machine import Machine
from dgtj.sim.presses import HOLD_MS, TAP_MS, push

PATIENCE_MS = 240_000
# The firmware ignores a press that follows a change of screen, or a skip, sooner than these.
LOOK_MS, PAUSE_MS = LATE_MS + 20, Scheme.pause_ms + 20


class Robot(Machine):
    def __init__(
        self,
        seed: int | None = 1,
        prepare: Callable[[Machine], object] | None = None,
        drive: Mapping[str, bytes] | None = None,
        board: str = "pico",
        **settings: object,
    ) -> None:
        """Settings go by their short names: `Robot(players="Ann,Bo", mode="quick")`."""
        self.console: list[str] = []
        self.presses = 0  # a click of the knob is one too
        self._pressed_at = -float(PAUSE_MS)
        lines = "".join(f'DGTJ_{name.upper()} = "{value}"\n' for name, value in settings.items())
        super().__init__(lines.encode(), seed, drive, self.console.append, prepare, board)

    @property
    def shown(self) -> Any:
        """The firmware's view."""
        return self.app.view

    @property
    def mode(self) -> str:
        return str(self.app.state.setup.mode)

    def hand_over_storage(self, other: Machine) -> None:
        """As another box's `prepare`: it starts with what this one has stored."""
        assert self.world.flash is not None and other.world.flash is not None
        other.world.flash.data[:] = self.world.flash.data

    def says(self, words: str) -> bool:
        return words in " ".join(self.text())

    def press(self, button: str) -> None:
        self.presses, self._pressed_at = self.presses + 1, self.now
        super().press(button)

    def tap(self, button: str = "roll") -> None:
        push(self, button, TAP_MS)

    def hold(self, button: str = "roll") -> None:
        push(self, button, HOLD_MS)

    def wait_until(self, done: Callable[[], object]) -> None:
        end = self.now + PATIENCE_MS
        while not done():
            if self.now > end:
                raise TimeoutError(f"still waiting, and the screen says {self.text()}")
            self.run(50)

    def settle(self) -> None:
        """Wait out any animation and thinking, and the moment after it."""
        self.wait_until(
            lambda: not (self.app and (SKIP in self.shown.actions or self.shown.thinking))
        )
        self.run(max(LOOK_MS, self._pressed_at + PAUSE_MS - self.now))

    @property
    def choice(self) -> str:
        """In scan mode: what the bottom line says that a press will do."""
        text = self.text()
        return text[text.index("PRESS") + 1] if "PRESS" in text else ""

    def take(self, label: str) -> None:
        """In scan mode: press when the bottom line shows this."""
        self.wait_until(lambda: self.choice.startswith(label))
        self.tap()

    def fix(self, dice: str) -> None:
        """Fix the next roll, as a script's `dice` line does."""
        self.dice.fixed.extend(sides_of(dice.split()))

    def roll(self, dice: str = "") -> None:
        """Roll, fixing the dice if they are given, and let them land."""
        if dice:
            self.fix(dice)
        self.take("ROLL") if self.mode == "scan" else self.tap()
        self.settle()

    def stop(self) -> None:
        if self.mode == "scan":
            self.take("STOP")
        else:
            self.hold() if self.mode == "quick" else self.tap("stop")
        self.settle()

    def open_menu(self) -> None:
        if self.mode == "scan":
            self.take("menu")
        else:
            self.hold("roll" if self.shown.kind == "scores" else "stop")

    def choose(self, *labels: str) -> None:
        """Walk down the menus. A knob is turned the shorter way."""
        for label in labels:
            found = [row.label for row in self.shown.rows[: self.shown.stepped]]
            if label not in found:
                raise LookupError(f"no row is called {label}; there are {found}")
            self.step_to(found.index(label), len(found))

    def step_to(self, place: int, count: int) -> None:
        """Bring the cursor to one of so many places, and choose it."""
        by_roll = self.app.scheme.by_roll_alone
        if self.mode == "scan":
            self.wait_until(lambda: self.shown.cursor == place)
            return self.tap()
        ahead = (place - self.shown.cursor) % count
        for _ in range(min(ahead, count - ahead) if self.has_knob and not by_roll else ahead):
            if self.has_knob and not by_roll and 2 * ahead > count:
                self.click_back()
            else:
                self.tap("roll" if by_roll else "place")
        return self.hold() if by_roll else self.tap()

    def click_back(self) -> None:
        self.presses, self._pressed_at = self.presses + 1, self.now
        self.turn(-1)
        self.run(2 * TAP_MS)

    def answer(self, yes: bool) -> None:
        if self.mode == "scan":
            self.take("yes" if yes else "no")
        elif self.app.scheme.by_roll_alone:
            self.hold() if yes else self.tap()
        else:
            self.tap("roll" if yes else "stop")

    def enter_number(self, number: int) -> None:
        """On a keypad's keys, or else a digit at a time."""
        if self.has_knob and self.mode != "scan":
            for digit in str(number):
                self.tap(SPARE_KEYS[int(digit) - 1])
            self.tap()
        else:
            for digit in str(number).zfill(len(self.shown.text)):
                self.step_to(int(digit), 10)

    def tour_menu(self) -> Iterator[str]:
        """From a menu, open each screen that it leads to, and theirs. Yields the rows' labels."""
        title = self.shown.title
        for row in self.shown.rows[: self.shown.stepped]:
            if row.opens:
                self.choose(row.label)
                yield row.label
                if self.shown.kind == "list":
                    yield from self.tour_menu()
                while self.shown.title != title:
                    self.hold("stop")

    def play_turn(self) -> None:
        """Finish the turn as a careful beginner would, from wherever it stands."""
        game = self.app.state.game
        turns = game.turns
        while game.turns == turns:
            if self.app.state.bot_level(game.player):
                self.run(200)
            elif self.mode == "pad":
                if self.shown.kind != "entry":
                    self.tap()
                for _ in range(self.dice.draw()):
                    self.tap("place")
                self.stop()
            elif game.turn.faces and (game.turn.bank >= 1000 or len(game.turn.in_jail) == 2):
                self.stop()
            elif all(game.turn.board) and (self.mode != "scan" or self.choice != "keep these"):
                self.stop()
            else:
                self.roll()
        self.settle()

    def play_game(self) -> None:
        while not self.app.state.game.winners:
            self.play_turn()
        if self.shown.kind == "turn":  # a bot won while the turn before was settling
            self.settle()
