"""Builds the app, steps it, and starts it again after a crash.

Each public method is called from web/script/firmware.js. Objects cross as JSON.
"""

from __future__ import annotations

import json
import sys

from scorekeeper.app import App
from scorekeeper.input.gestures import BOUNCE_MS
from scorekeeper.settings.defaults import Settings
from scorekeeper.state.model import Setup
from scorekeeper.views import ARRANGE, CHOOSE, NEXT, PREVIOUS, ROLL, SKIP, Message

from .devices import Clock, Devices
from .frames import Renderer, frame_of
from .heap import keep_everything
from .reading import values_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

MOST_RESTARTS = 2  # in one turn; after that the page asks the player


class Device:
    def __init__(self, draw: Callable[[], int], saved: str, language: str, has_tables: bool) -> None:
        """`draw` gives the side of a die. `saved` has the storage, and any move that was in hand."""
        keep_everything()
        stored = json.loads(saved)
        self._devices: Any = Devices(draw, stored["flash"])
        self._clock: Any = Clock()
        self._renderer, self._language, self._has_tables = Renderer(), language, has_tables
        self._flash, self._hand = bytes.fromhex(stored["flash"]).rstrip(b"\xff"), stored["hand"]
        self._due = 0.0
        self._crashes, self._crashed_in = 0, (0, 0)
        self._waiting = self._wait_for_tables
        self._changes: dict[str, Any] = {}
        self._start(False)
        if not stored["flash"]:  # so that the first game ends with a review
            self._app.moves.switch_coach()
        self._guarded(self._take_up_hand)

    def advance(self, ms: float) -> None:
        self._due += ms
        self._clock.ms = max(self._clock.ms, self._due)
        self._step()

    def edge(self, key: str | None, down: bool) -> None:
        """With no key, all that are down are let go, and do nothing."""
        self._devices.keys.edges.append((key, down, self._clock.now()))
        self._clock.ms += BOUNCE_MS  # a tap on glass may take no time, and is no bounce
        self._due = self._clock.ms
        self._step()

    def type(self, text: str) -> None:
        self._devices.keyboard.typed += text
        self._step()

    def touch(self, action: str, arguments: str) -> None:
        self._app.touch(action, *json.loads(arguments))
        self._step()

    def open(self, action: str) -> None:
        """A menu opens in the middle of an animation too."""
        if SKIP in self._app.view.actions:
            self.touch(SKIP, "[]")
        self.touch(action, "[]")

    def choose_on_page(self, page: int) -> None:
        """The page shows every leaf of a message at once, and any may have a choice."""
        view = self._app.view
        if isinstance(view, Message):
            for _ in range(abs(page - view.page)):
                self._app.touch(NEXT if page > view.page else PREVIOUS)
            self.touch(CHOOSE, "[]")

    def new_game(self, values: str) -> None:
        self._guarded(lambda: self._app.start_game(Setup(**json.loads(values))))
        self._step()

    def give_up_game(self) -> None:
        self._crashes = 0
        self._start(True)

    def use_tables(self) -> None:
        """The odds tables are on the drive now."""
        self._has_tables = True

    def table(self) -> str:
        """What a new game starts from, and what it would end."""
        from scorekeeper.state.record_book import known_names

        state = self._app.state
        table = {
            "setup": values_of(state.setup),
            "draft": values_of(state.preferences.draft or state.setup),
        }
        facts = {"started": state.started, "over": bool(state.game.winners)}
        return json.dumps(dict(table, knownNames=known_names(state), **facts))

    def changes(self) -> str:
        """What has changed since the last call."""
        renderer = self._renderer
        if renderer.changed:
            self._guarded(self._take_frame)
        changes, self._changes = self._changes, {}
        if renderer.sounds:
            changes["sounds"], renderer.sounds = renderer.sounds, []
        if "frame" in changes or changes.get("busy"):
            written = self._devices.storage[: self._app.state.journal.end]
            flash, hand = bytes(written).rstrip(b"\xff"), self._in_hand()
            if flash != self._flash or hand != self._hand:
                self._flash, self._hand = flash, hand
                changes["saved"] = {"flash": flash.hex(), "hand": hand}
        return json.dumps(changes)

    def _start(self, give_up_game: bool) -> None:
        settings = Settings({})
        settings.rest_minutes, settings.language = 0, self._language
        settings.given.add("language")
        self._app = App(
            self._devices, self._clock, self._renderer, settings, self._crashes, give_up_game
        )
        self._take_frame()  # the game, even if a notice is about to cover it

    def _take_frame(self) -> None:
        self._renderer.changed = False
        frame = self._changes["frame"] = frame_of(self._app)
        if self._app.at_game:
            self._changes["game"] = frame
            self._changes["frame"] = None

    def _step(self) -> None:
        if self._crashes <= MOST_RESTARTS:
            self._guarded(self._step_app)

    def _step_app(self) -> None:
        jobs = self._app.advisor.jobs
        if not self._has_tables and self._waiting not in jobs:
            jobs.insert(0, self._waiting)
        had_jobs = bool(jobs)
        self._app.step()
        if self._has_tables and had_jobs:
            self._changes["busy"] = True
            if not self._app.advisor.jobs and self._app.state.game.winners:
                self._renderer.changed = True  # the review is complete

    def _wait_for_tables(self) -> Iterator[None]:
        """A job that goes ahead of the advisor's own. To the firmware, thinking is just slow."""
        while not self._has_tables:
            yield

    def _guarded(self, work: Callable[[], None]) -> None:
        try:
            work()
        except Exception as error:
            sys.print_exception(error, sys.stderr)  # type: ignore[attr-defined]
            turn = self._app.state.serial, self._app.state.game.turns
            self._crashes = self._crashes + 1 if turn == self._crashed_in else 1
            self._crashed_in = turn
            self._changes["crash"] = "restarted" if self._crashes <= MOST_RESTARTS else "stuck"
            self._start(False)

    def _moment(self) -> str:
        state = self._app.state
        return json.dumps([state.serial, state.game.turns, state.game.player, state.game.turn.faces])

    def _in_hand(self) -> Any:
        """A placing or a pad entry, which the journal hears of only when it is played."""
        app, view = self._app, self._app.view
        in_passing = getattr(app.controls, "index", 0) > 0  # scan mode is showing another choice
        if in_passing or not app.at_game:
            return self._hand
        if ARRANGE not in view.actions or getattr(view, "jailed", False):
            return None
        placing = list(view.board) if view.faces else [list(group) for group in view.groups]
        return {"at": self._moment(), "placing": placing}

    def _take_up_hand(self) -> None:
        if self._hand and self._hand["at"] == self._moment():
            if self._app.state.setup.mode == "pad":
                self._app.touch(ROLL)
            self._app.touch(ARRANGE, tuple(self._hand["placing"]))
        self._step_app()
        self._renderer.sounds = []
