"""Runs on the emulated board, and reports to the console after each step of the game.

@view FACTS   when a new view has been shown; watcher.js says what the facts are
@free BYTES   after a collection, if the heap is being watched
"""

from __future__ import annotations

import gc

from supervisor import ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SAMPLE_MS = 150
FLAGS = ("rolling", "thinking", "winners")
KEYS = ("roll", "place", "stop", "knob")


def describe(app: Any) -> str:
    view, controls = app.view, app.controls
    actions = {option: action for action, option in view.actions.items()}
    choices = getattr(controls, "choices", ())
    rows = getattr(view, "rows", ())
    facts = (
        view.kind,
        app.menus_open,
        ",".join([name for name in FLAGS if getattr(view, name, False)]),
        ",".join(view.actions),
        ",".join([actions.get(controls.tap_of(key), "") for key in KEYS]),
        ",".join([actions.get(controls.hold_of(key), "") for key in KEYS]),
        "".join([">" if row.opens else "<" if row.closes else "." for row in rows]),
        view.cursor,
        actions.get(choices[controls.index], "choose") if choices else "",
    )
    return "@view " + " ".join([str(fact) for fact in facts])


class Probe:
    def __init__(self, watches_heap: bool) -> None:
        self.watches_heap = watches_heap
        self.view: Any = None
        self.sampled_at = 0
        self.was_rolling = self.unsampled = False

    def look(self, app: Any, busy: bool) -> None:
        if app.view is not self.view and app.view.actions:  # with none, it is on its way out
            self.view = app.view
            rolling = getattr(app.view, "rolling", False)
            if not (rolling and self.was_rolling):  # a line for each frame would slow the roll
                print(describe(app))
                self.unsampled = True
            self.was_rolling = rolling
        if self.watches_heap:
            self.unsampled |= busy and not self.was_rolling
            if self.unsampled and not (busy and 0 <= ticks_ms() - self.sampled_at < SAMPLE_MS):
                gc.collect()
                print("@free", gc.mem_free())  # type: ignore[attr-defined]
                self.sampled_at, self.unsampled = ticks_ms(), False


def attach(watches_heap: bool) -> None:
    from scorekeeper.supervisor import Supervisor

    probe, step = Probe(watches_heap), Supervisor.step

    def step_and_look(self: Supervisor) -> int:
        pause = step(self)
        if self.app:
            probe.look(self.app, pause == 0)
        return pause

    Supervisor.step = step_and_look  # type: ignore[method-assign]
