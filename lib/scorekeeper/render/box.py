"""The renderer for a box: a view becomes a picture of 128 by 64 dots, lights and sound."""

from __future__ import annotations

from .. import memory
from ..input.gestures import HOLD_MS
from ..views import SKIP, ScoresView, TurnView, View
from ..words import pgettext
from .canvas import KEY_CAPS, RIGHT, SMALL, WIDTH, Canvas
from .sounds import Sounds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.clock import Clock
    from hardware.devices import Devices

    from ..input.controls import Caption, Controls
    from .lights import Lights
    from .turn import TurnPicture

# By how deeply the device rests: the screen's contrast, and the lights' share in quarters.
CONTRASTS, QUARTERS = (255, 1, 0), (4, 1, 0)
TUMBLE_FRAME_MS = 42
WIN_FRAME_MS, WIN_FRAMES, WIN_FRAMES_PER_BEAT = 60, 84, 7
BUTTON_PAGE = 7
CAP_EDGE = 0xFE  # a column of a key cap, with no letter in it


def lights_for(layout: str, devices: Devices, clock: Clock) -> Lights:
    if layout == "keys":
        from .keys import Keys

        return Keys(devices.lights, clock)
    from .ring import Ring

    return Ring(devices.lights, clock)


class Box:
    _view: View
    _turn_picture: TurnPicture | None = None
    _rest = _frame = _frame_ms = 0
    _display_fault = ""

    def __init__(self, canvas: Canvas, devices: Devices, clock: Clock, layout: str) -> None:
        self.canvas, self._display, self._clock, self._layout = canvas, devices.display, clock, layout
        self.lights = lights_for(layout, devices, clock)
        self._sounds = Sounds(devices.buzzer, clock)
        self.has_sound, self.play = devices.buzzer.wired, self._sounds.play

    def turn_picture(self) -> TurnPicture:
        """The first screen does without it, and so comes sooner."""
        if self._turn_picture is None:
            memory.load("scorekeeper.render.turn")
            from .turn import GridOfDice, TurnPicture

            self._turn_picture = (GridOfDice if self._layout == "keys" else TurnPicture)(self.canvas)
            memory.caches[__name__] = self._forget_turn_picture
        return self._turn_picture

    def _forget_turn_picture(self) -> None:
        self._turn_picture = None

    def rest(self, depth: int) -> None:
        self._rest = depth
        self._display.dim(CONTRASTS[depth])

    def show(self, view: View, controls: Controls, brightness: int) -> None:
        frame_ms = 0
        if isinstance(view, TurnView) and view.rolling:
            frame_ms = TUMBLE_FRAME_MS
        elif isinstance(view, ScoresView) and view.celebrating:
            frame_ms = WIN_FRAME_MS
        if frame_ms != self._frame_ms:
            self._frame_ms, self._frame, self._began_at = frame_ms, 0, self._clock.now()
        self._view, self._controls = view, controls
        # Rounded up, so that faint lights stay on.
        self._level = ((brightness * 256 + 99) // 100 * QUARTERS[self._rest] + 3) // 4
        if not view.paint:
            self._light()
        self._draw()

    def tick(self, now: int) -> None:
        self._sounds.tick(now)
        self.lights.breathe(now)
        if self._frame_ms and self._frame < WIN_FRAMES:
            frame = min(WIN_FRAMES, self._clock.between(now, self._began_at) // self._frame_ms)
            if frame > self._frame:
                self._animate(frame)
                return
        self._display.tend()
        if self._display.fault != self._display_fault:  # the lights say more when there is no screen
            self._display_fault = self._display.fault
            self._light()

    def _animate(self, frame: int) -> None:
        beat, self._frame = self._frame // WIN_FRAMES_PER_BEAT, frame
        if isinstance(self._view, TurnView):
            self.turn_picture().draw_dice(self._view, frame)
            self._display.show()
        else:
            self._light()
            if frame // WIN_FRAMES_PER_BEAT > beat:
                self._draw()

    def _light(self) -> None:
        view, lights = self._view, self.lights
        lights.clear()
        if isinstance(view, ScoresView) and view.winners:
            is_moving = view.celebrating and self._frame < WIN_FRAMES
            lights.show_win(view.rules, self._frame if is_moving else None)
        elif isinstance(view, ScoresView) and self._display.fault:
            lights.count_out(view.seat + 1)
        else:
            lights.show(view)
        lights.send(self._level)

    def _draw(self) -> None:
        view, canvas = self._view, self.canvas
        canvas.clear()
        if isinstance(view, TurnView):
            self.turn_picture().draw(view)
        elif isinstance(view, ScoresView):
            memory.load("scorekeeper.render.scores")
            from .scores import draw_scores

            draw_scores(canvas, view, self._frame // WIN_FRAMES_PER_BEAT)
        else:
            memory.load("scorekeeper.render.pages")
            from .pages import draw_page

            draw_page(canvas, self.turn_picture, view, counted=self._controls.scheme.scanning)
        self._draw_button_line()
        if view.paint:
            view.paint(self)
            self.lights.send(self._level)
        self._display.show()

    def _draw_button_line(self) -> None:
        """The bottom line always says what the buttons do now."""
        view, controls, canvas = self._view, self._controls, self.canvas
        hold = controls.hold_in_progress()
        if hold:
            x = self._spread([(pgettext("key", "HOLD"), hold.label, False)]) + 3
            canvas.bar(x, BUTTON_PAGE, WIDTH - x, controls.held_ms, HOLD_MS - 20)
            return
        if isinstance(view, TurnView) and SKIP in view.actions:
            end = self._spread([(pgettext("key", "PRESS"), view.actions[SKIP].label, False)])
            corner = view.undo
        else:
            end, corner = self._spread(controls.captions()), controls.position()
            if corner and isinstance(view, ScoresView):  # the choices show the menu only in passing
                corner = view.undo or corner
        if corner and end + canvas.width(corner) < WIDTH - 2:
            canvas.text(corner, WIDTH, BUTTON_PAGE, SMALL, RIGHT)

    def _spread(self, captions: list[Caption]) -> int:
        """Returns the x at which they end."""
        canvas, parts, spare = self.canvas, [], WIDTH
        for key, label, is_down in captions:
            cap = bytes((CAP_EDGE,)) + canvas.strips(key, KEY_CAPS)[0]
            if is_down:
                cap = bytes([column ^ CAP_EDGE for column in cap])
            parts.append(cap + b"\0\0" + canvas.strips(label, SMALL)[0])
            spare -= len(parts[-1])
            canvas.strings += (key, label)
        gap = bytes(max(0, spare) // max(1, len(captions) - 1))
        return canvas.put([gap.join(parts)], 0, BUTTON_PAGE)
