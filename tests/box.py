"""The simulated device as the tests use it.

An exception fails the test, and so does any picture in which something overlaps or is cut short.
"""

import pytest

from dgtj.lib.scorekeeper.render.lights import FIRST_PIXEL
from dgtj.sim.observer import DIE_WIDTH
from dgtj.sim.robot import Robot

# Rolls, as a script's `dice` line gives them.
GREENS = "green railroad sky blue pink green red"  # no match; two greens bank 800
BLUES = "orange blue sky blue pink red yellow"  # the blue match, 3500
PURPLES = "pink purple bulb purple sky railroad railroad"  # the purple match, 600
JAIL = "- - - - - - - go to jail"
ONE_BUTTON = {"pin_place": "none", "pin_stop": "none"}

BOARDS = pytest.mark.parametrize("board", ["pico", "macropad"])
MODES = pytest.mark.parametrize("mode", ["table", "quick", "scan", "pad"])
# The ways to work the menus, as settings.
HANDS = {
    "buttons": {},
    "macropad": {"board": "macropad"},
    "one button": ONE_BUTTON,
    "one switch": ONE_BUTTON | {"mode": "scan", "scan_seconds": 0.5},
}
EVERY_HAND = pytest.mark.parametrize("hands", HANDS.values(), ids=HANDS)


class Box(Robot):
    def __init__(self, *arguments, may_raise=False, may_cut=(), step_ms=5, **keywords):
        """A text may be shortened if it contains one of `may_cut`."""
        self.may_raise, self.may_cut = may_raise, may_cut
        self.clashes = []
        super().__init__(*arguments, **keywords)
        self.world.step_ms = step_ms

    @property
    def game(self):
        return self.app.state.game

    def lights(self, group):
        """The group's pixels, as sent."""
        first = FIRST_PIXEL[group]
        return self.pixels()[first : first + self.game.rules.spaces[group]]

    def lit(self):
        return [number for number, pixel in enumerate(self.pixels()) if any(pixel)]

    def run(self, ms):
        super().run(ms)
        if self.errors and not self.may_raise:
            raise self.errors[0]
        assert not self.clashes, (self.clashes, self.text())

    @property
    def placed(self):
        return self.dump()["placed"]

    @property
    def rows(self):
        """The value of each row or figure, by its label."""
        view = self.shown
        return (
            {row.label: row.value for row in view.rows} if view.kind == "list" else dict(view.figures)
        )

    def _watch(self, module):
        super()._watch(module)
        if module.__name__ == "scorekeeper.render.canvas":
            self._watch_layout(module.Canvas)

    def _watch_layout(self, canvas_class):
        put, clear, fit = canvas_class.put, canvas_class.clear, canvas_class.fit
        taken = [0] * 8  # for each page, a bit for each column that has been drawn on
        dice = set()  # where they are: a tumbling one is drawn over its last frame

        def checked_clear(canvas):
            taken[:] = [0] * 8
            dice.clear()
            clear(canvas)

        def checked_put(canvas, strips, x, page, align=0):
            width = len(strips[0])
            left = x - width * align // 2
            is_die = (width, len(strips)) == (DIE_WIDTH, 2)
            if left < 0 or left + width > 128 or page + len(strips) > 8:
                self.clashes.append(("cut off", canvas.strings[-1:]))
            elif not (is_die and (left, page) in dice):
                for row in range(page, page + len(strips)):
                    columns = (1 << width) - 1 << left
                    if taken[row] & columns:
                        self.clashes.append(("overlap", canvas.strings[-1:]))
                    taken[row] |= columns
            if is_die:
                dice.add((left, page))
            return put(canvas, strips, x, page, align)

        def checked_fit(canvas, text, *place):
            already = len(canvas.cut)
            fitted = fit(canvas, text, *place)
            if canvas.cut[already:] and not any(part in text for part in self.may_cut):
                self.clashes.append(("no room for", text))
            return fitted

        canvas_class.put, canvas_class.clear = checked_put, checked_clear
        canvas_class.fit = checked_fit
