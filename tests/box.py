"""The simulated device as the tests use it: any exception or overlap on the screen fails the test."""

from dgtj.lib.scorekeeper.render.ring import FIRST_PIXEL
from dgtj.sim.robot import Robot

# Rolls, as a script's `dice` line gives them.
GREENS = "green railroad sky blue pink green red"  # no match; two greens bank 800
BLUES = "orange blue sky blue pink red yellow"  # the blue match, 3500
PURPLES = "pink purple bulb purple sky railroad railroad"  # the purple match, 600
JAIL = "- - - - - - - go to jail"
ONE_BUTTON = {"pin_place": "none", "pin_stop": "none"}


class Box(Robot):
    def __init__(self, *arguments, may_raise=False, step_ms=5, **keywords):
        self.may_raise = may_raise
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

    def _watch(self, module):
        super()._watch(module)
        if module.__name__ == "scorekeeper.render.canvas":
            self._watch_layout(module.Canvas)

    def _watch_layout(self, canvas_class):
        put, clear, phrase = canvas_class.put, canvas_class.clear, canvas_class.phrase
        taken = [0] * 8  # for each page, a bit for each column that has been drawn on

        def checked_clear(canvas):
            taken[:] = [0] * 8
            clear(canvas)

        def checked_put(canvas, strips, x, page, align=0):
            width = len(strips[0])
            left = x - width * align // 2
            if left < 0 or left + width > 128 or page + len(strips) > 8:
                self.clashes.append(("cut off", left, page))
            else:
                for row in range(page, page + len(strips)):
                    columns = (1 << width) - 1 << left
                    if taken[row] & columns:
                        self.clashes.append(("overlap", left, page))
                    taken[row] |= columns
            return put(canvas, strips, x, page, align)

        def checked_phrase(canvas, ways, *place):
            said = len(canvas.strings)
            phrase(canvas, ways, *place)
            if ways and len(canvas.strings) == said:
                self.clashes.append(("no room for", ways))

        canvas_class.phrase = checked_phrase
        canvas_class.put, canvas_class.clear = checked_put, checked_clear
