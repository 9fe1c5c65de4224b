"""A robot player at the simulated device: it reads the screen and presses the buttons."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from dgtj.lib.scorekeeper.views import SKIP
from dgtj.sim.dice_source import sides_of
from dgtj.sim.machine import Machine
from dgtj.sim.presses import HOLD_MS, TAP_MS, push

PATIENCE_MS = 240_000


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
        self.run(320)

    def take(self, label: str) -> None:
        """In scan mode: press when the bottom line shows this."""
        self.wait_until(lambda: self.text()[self.text().index("PRESS") + 1].startswith(label))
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
        """Walk down the menus: with ROLL alone, unless the controls are direct."""
        direct = not self.app.scheme.by_roll_alone
        for label in labels:
            for _ in range(400):
                if self.shown.rows[self.shown.cursor].label == label:
                    break
                self.run(100) if self.mode == "scan" else self.tap("place" if direct else "roll")
            else:
                raise LookupError(f"no entry is called {label}: {self.text()}")
            self.tap() if self.mode == "scan" or direct else self.hold()

    def tour_menu(self) -> Iterator[str]:
        """From a menu, open each screen that it leads to, and theirs. Yields the entries' labels."""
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
            elif all(game.turn.board) and (self.mode != "scan" or self.text()[-2] != "keep these"):
                self.stop()
            else:
                self.roll()
        self.settle()

    def play_game(self) -> None:
        while not self.app.state.game.winners:
            self.play_turn()
        if self.shown.kind == "turn":  # a bot won while the turn before was settling
            self.settle()
