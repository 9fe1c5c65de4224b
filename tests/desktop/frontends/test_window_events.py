"""The window's events, made up here, so that any layout can be tried."""

from dataclasses import replace

import pytest

from dgtj.faceplate import macropad
from dgtj.faceplate.raster import pygame
from dgtj.frontends.device_picture import SIZE
from dgtj.frontends.input_queue import InputQueue
from dgtj.frontends.picture.panel import DIE_BOXES, TURNS
from dgtj.frontends.picture.stage import stage_for
from dgtj.frontends.window_events import EventReader
from stand_in import DARK, MACROPAD, ROLLED, StandIn


class Desk:
    def __init__(self, window, view):
        self.machine = StandIn(view=view)
        self.inputs = InputQueue(self.machine)
        self.reader = EventReader(window, self.machine, self.inputs)
        self.reader.follow(view)
        self.stage = stage_for(SIZE, view.layout)

    def send(self, kind, **details):
        self.reader.handle(pygame.Event(kind, **details))
        self.inputs.finish()
        return self

    def key(self, key, place, mod=0, kinds=(pygame.KEYDOWN, pygame.KEYUP)):
        scancode = getattr(pygame, f"KSCAN_{place}")
        for kind in kinds:
            self.send(kind, key=ord(key) if isinstance(key, str) else key, scancode=scancode, mod=mod)
        return self

    def click(self, pixel):
        for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
            self.send(kind, button=pygame.BUTTON_LEFT, pos=pixel)
        return self

    def done(self):
        return self.machine.done()


@pytest.fixture
def desk(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    window = pygame.Window(size=SIZE)
    yield lambda view=DARK: Desk(window, view)
    window.destroy()
    pygame.display.quit()


@pytest.mark.parametrize(
    "key, place, mod, done",
    [
        ("к", "R", 0, "+roll -roll"),  # Russian
        ("σ", "S", 0, "+stop -stop"),  # Greek
        ("r", "O", 0, "+roll -roll"),  # Dvorak goes by its letters
        ("p", "R", 0, "+place -place"),
        ("o", "S", 0, ""),
        ("é", "S", 0, ""),
        ("r", "R", pygame.KMOD_CAPS | pygame.KMOD_NUM, "+roll -roll"),
        ("r", "R", pygame.KMOD_LCTRL, ""),
        ("é", "2", 0, "touch:1"),  # AZERTY
        (pygame.K_KP_4, "KP_4", 0, "touch:3"),
        (pygame.K_KP_7, "KP_7", pygame.KMOD_NUM, "touch:6"),
        (pygame.K_LSHIFT, "LSHIFT", 0, ""),
    ],
)
def test_a_key_goes_by_its_latin_letter_or_else_by_its_place(desk, key, place, mod, done):
    assert desk().key(key, place, mod).done() == done


def test_the_original_controls_keep_1_to_3_for_the_buttons(desk):
    at = desk(replace(DARK, controls="original"))
    at.key("&", "1").key(pygame.K_KP_3, "KP_3").key(pygame.K_F1, "F1")
    assert at.done() == "+roll -roll +stop -stop touch:0"


@pytest.mark.parametrize(
    "view, done", [(ROLLED, "touch:6 touch:2"), (MACROPAD, "+die7 -die7 +die3 -die3")]
)
def test_a_die_is_clicked_in_the_row_or_on_the_magnified_screen(desk, view, done):
    at = desk(view)
    at.click(at.stage.on_panel(DIE_BOXES["die7"].x, DIE_BOXES["die7"].y))
    for dot in (40, 40), (40, 5):
        at.click(pygame.Vector2(at.stage.screen.topleft) + pygame.Vector2(dot) * at.stage.dot)
    assert at.done() == done


def test_each_of_the_macropads_keys_is_clicked_where_it_is_drawn(desk):
    for name, centre in {**macropad.KEYS, "knob": macropad.KNOB}.items():
        at = desk(MACROPAD)
        assert at.click(at.stage.on_face(*centre)).done() == f"+{name} -{name}"


def test_the_wheel_the_arrows_and_their_pictures_turn_the_knob(desk):
    at = desk(MACROPAD).send(pygame.MOUSEWHEEL, y=-1).send(pygame.MOUSEWHEEL, y=0)
    at.key(pygame.K_LEFT, "LEFT").key(pygame.K_DOWN, "DOWN")
    at.click(at.stage.on_panel(TURNS["clockwise"].x, TURNS["clockwise"].y))
    assert (at.done(), at.reader.knob_clicks) == ("turn:1 turn:-1 turn:1 turn:1", 2)
    assert desk().send(pygame.MOUSEWHEEL, y=-1).done() == ""


def test_while_a_name_is_typed_letters_press_nothing_and_esc_goes_back(desk):
    at = desk(replace(ROLLED, takes_text=True))
    at.key("s", "S").send(pygame.TEXTINPUT, text="Š").key("1", "1")
    at.key(pygame.K_BACKSPACE, "BACKSPACE").key(pygame.K_ESCAPE, "ESCAPE")
    at.key(pygame.K_KP_ENTER, "KP_ENTER")
    assert at.done() == "type:Š type:\b +stop -stop type:\r"
    assert not at.reader.quit


def test_the_key_that_opened_a_name_does_not_repeat_into_it(desk):
    at = desk().key("r", "R", kinds=[pygame.KEYDOWN])
    at.machine.shown = replace(DARK, takes_text=True)
    at.reader.follow(at.machine.view())
    at.send(pygame.TEXTINPUT, text="r").key("a", "A").send(pygame.TEXTINPUT, text="a")
    assert at.done() == "+roll type:a"
