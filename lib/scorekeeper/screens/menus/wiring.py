"""The wiring test. It moves on by itself, so that it also serves when ROLL is the dead button."""

from ... import memory
from ...input.controls import BUTTONS
from ...render.box import Box
from ...render.lights import FULL, PLACED, WILD_WHITE
from ...views import BACK, MORE, NEXT, PREVIOUS, Message, Option
from ...words import _, pgettext
from ..screen import CHANGED, CLOSE, Screen, Step

KEYS, PIXELS, COLOURS, EDGES, MEMORY = PARTS = range(5)
STEP_MS = {KEYS: 8000, PIXELS: 700, COLOURS: 2000, EDGES: 4000, MEMORY: 8000}
PRIMARIES = (0xFF0000, 0x00FF00, 0x0000FF)


class Wiring(Screen):
    keeps_awake = True
    _part, _step, _step_began = KEYS, 0, 0
    _clicks = 0  # of the knob

    def begin(self) -> None:
        self._keys = self.context.devices.keys
        self._down: list[str] = []
        self._worked: list[str] = []
        print("Wiring test: buttons, each pixel, red-green-blue, the screen's edges, memory.")

    def tick(self) -> Step | None:
        if self._part == KEYS and self._note_keys():
            self._step_began = self.age
            return CHANGED
        if self.age - self._step_began < STEP_MS[self._part]:
            return None
        self._step, self._step_began = self._step + 1, self.age
        steps = {PIXELS: self.context.devices.lights.count, COLOURS: len(PRIMARIES)}
        return self._next_part() if self._step == steps.get(self._part, 1) else CHANGED

    def _note_keys(self) -> bool:
        """Returns whether any has gone down or come up."""
        for key in self._keys.names:
            if self.context.gestures.is_down(key) != (key in self._down):
                if key in self._down:
                    self._down.remove(key)
                    self._worked += [] if key in self._worked else [key]
                    print(key.upper(), "works")
                else:
                    self._down.append(key)
                return True
        return False

    def _note_click(self, by: int) -> None:
        self._clicks, self._step_began = self._clicks + by, self.age

    def _next_part(self) -> Step:
        if self._part == MEMORY:
            return CLOSE
        self._part, self._step, self._step_began = self._part + 1, 0, self.age
        if self._part == MEMORY:
            self._free_bytes = memory.free_bytes()
            print(self._free_bytes, "bytes free")
        return CHANGED

    def view(self) -> Message:
        view = self._message()
        view.page, view.pages, view.paint = self._part + 1, len(PARTS), self._paint
        view.actions = {BACK: Option(_("leave"), self.close)}
        if self._part != KEYS or "roll" in self._worked:  # a tap that is being tested does no more
            view.actions[NEXT] = Option(_("next"), self._next_part)
        if self._part == KEYS:
            view.buttons = "button test"
            view.choices = [Option(_("to test"), lambda: None)]  # or any switch would take "leave"
            if self.scheme.has_knob:
                view.actions[MORE] = Option("", lambda: self._note_click(1))
                view.actions[PREVIOUS] = Option("", lambda: self._note_click(-1))
        return view

    def _message(self) -> Message:
        if self._part == KEYS and self.scheme.has_knob:
            knob = pgettext("key", "KNOB")
            untried = [
                knob if key == "knob" else key.replace("die", "").upper()  # as its label has it
                for key in self._keys.names
                if key not in self._worked
            ]
            press = _("Press: {keys}").format(keys=" ".join(untried))
            text = press if untried else _("Every key works.")
            return Message(_("Wiring test"), text, [(_("Knob turned"), str(self._clicks))])
        if self._part == KEYS:
            states = [(key.upper(), self._state_of(key)) for key in BUTTONS]
            return Message(_("Wiring test"), _("Press each button."), states)
        if self._part == PIXELS:
            title = _("Pixel {number}").format(number=self._step)
            return Message(title, _("Only this one should be lit:"))
        if self._part == COLOURS:
            lines = (_("They should be RED."), _("They should be GREEN."), _("They should be BLUE."))
            advice = "" if self.scheme.has_knob else "\n" + _("If not, set DGTJ_PIXEL_ORDER.")
            return Message(_("Colour order"), lines[self._step] + advice)
        if self._part == EDGES:
            return Message(_("Screen edges"), _("A line should run along all four sides."))
        free = _("Bytes free"), str(self._free_bytes)
        return Message(_("Memory"), _("That ends the test."), [free])

    def _state_of(self, key: str) -> str:
        if key not in self._keys.names:
            # Translators: the settings give this button no pin.
            return _("set to none")
        if key in self._down:
            # Translators: the button is pressed.
            return _("down")
        if key in self._worked:
            return _("works")
        return _("down at start") if key in self._keys.held_at_start else _("not yet pressed")

    def _paint(self, box: Box) -> None:
        lights = box.lights
        lights.clear()
        if self._part == KEYS:
            for key in self._down:
                lights.show_key_down(key)
        elif self._part == PIXELS:
            lights.set(self._step, WILD_WHITE, FULL)
            box.canvas.headline(lights.name_of(self._step), 4)
        elif self._part == COLOURS:
            for pixel in range(lights.count):
                lights.set(pixel, PRIMARIES[self._step], PLACED)
        elif self._part == EDGES:
            box.canvas.clear()
            box.canvas.paragraph(self._message().text, 2, 3, 120)
            box.canvas.frame()
