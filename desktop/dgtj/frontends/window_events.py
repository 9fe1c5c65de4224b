"""Turns the window's key and mouse events into presses, turns of the knob and typing."""

import unicodedata

from dgtj.faceplate.raster import pygame
from dgtj.frontends.device_picture import control_at
from dgtj.frontends.input_queue import InputQueue, press, release, type_text
from dgtj.frontends.keymap import CLICKS, EDITS, control_for
from dgtj.frontends.picture.stage import stage_for
from dgtj.sim.machine import Machine
from dgtj.sim.view import DIE_KEYS, View

MOUSE = -1  # beside the keys' scan codes, as something that can hold a button down
SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI

# By place, whatever the layout or Num Lock says: AZERTY's top row has its digits only with Shift.
DIGITS = {
    getattr(pygame, f"KSCAN_{row}{digit}"): str(digit) for row in ("", "KP_") for digit in range(10)
}
# By place too, but only where the layout has a letter of another alphabet there.
LETTERS = {
    getattr(pygame, f"KSCAN_{letter}"): letter.lower() for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
}
NAMED = {
    pygame.K_SPACE: "space",
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_TAB: "tab",
    pygame.K_ESCAPE: "esc",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    **{getattr(pygame, f"K_F{number}"): f"f{number}" for number in range(1, 8)},
}


def key_of(event: pygame.Event) -> str:
    """The key's name, as the key map has it."""
    if event.key in NAMED:
        return NAMED[event.key]
    if event.scancode in DIGITS:
        return DIGITS[event.scancode]
    letter = chr(event.key) if 0 < event.key <= 0xFFFF else ""
    if letter and (letter.isascii() or unicodedata.name(letter, "").startswith("LATIN")):
        return letter.lower()
    return LETTERS.get(event.scancode, "")


class EventReader:
    """A button stays down until the last thing holding it lets go."""

    def __init__(self, window: pygame.Window, machine: Machine, inputs: InputQueue) -> None:
        self.quit = False
        self.knob_clicks = 0
        self._window = window
        self._machine = machine
        self._inputs = inputs
        self._view = machine.view()
        self._held: dict[int, str] = {}
        self._typing = False
        self._key_pressed_since_typing_began = False

    def follow(self, view: View) -> None:
        """Keys mean what this view says that they do."""
        self._view = view
        if view.takes_text != self._typing:
            self._typing = view.takes_text
            self._key_pressed_since_typing_began = False
            (pygame.key.start_text_input if self._typing else pygame.key.stop_text_input)()

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit = True
        elif event.type == pygame.KEYDOWN:
            self._key_down(event)
        elif event.type == pygame.KEYUP:
            self._let_go(event.scancode)
        elif event.type == pygame.TEXTINPUT:
            if self._key_pressed_since_typing_began or not self._held:  # else ROLL's key repeats
                self._inputs.add(type_text(self._machine, event.text))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._hold(MOUSE, self._control_at(*event.pos))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._let_go(MOUSE)
        elif event.type == pygame.MOUSEWHEEL and event.y and self._view.layout == "keys":
            self._press("clockwise" if event.y < 0 else "anticlockwise")
        elif event.type == pygame.WINDOWFOCUSLOST:  # the releases will go to another window
            for holder in list(self._held):
                self._let_go(holder)

    def _key_down(self, event: pygame.Event) -> None:
        self._key_pressed_since_typing_began = True
        if event.mod & SHORTCUT:
            return
        key = key_of(event)
        if self._typing and key in EDITS:
            self._inputs.add(type_text(self._machine, EDITS[key]))
        elif key == "esc" and not self._typing:
            self.quit = True
        else:
            self._hold(event.scancode, control_for(self._view, key))

    def _control_at(self, x: float, y: float) -> str | None:
        size = self._window.get_surface().size
        density = size[0] / self._window.size[0]  # above 1 on a high-density display
        x, y = x * density, y * density
        stage = stage_for(size, self._view.layout)
        if dot := stage.dot_at(x, y):
            die = self._machine.die_at(*dot)
            return None if die is None else DIE_KEYS[die]
        return control_at(self._view, stage, x, y)

    def _hold(self, holder: int, control: str | None) -> None:
        if control and holder not in self._held:
            if control not in self._held.values():
                self._press(control)
            if control in self._view.wired:
                self._held[holder] = control

    def _press(self, control: str) -> None:
        self.knob_clicks += CLICKS.get(control, 0)
        self._inputs.add(press(self._machine, control))

    def _let_go(self, holder: int) -> None:
        control = self._held.pop(holder, None)
        if control and control not in self._held.values():
            self._inputs.add(release(self._machine, control))
