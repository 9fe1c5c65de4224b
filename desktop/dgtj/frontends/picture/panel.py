"""Beside the device: its screen magnified, the dice, and the keys that work each control."""

from dgtj.faceplate.colours import BUTTON_COLOURS, WHITE, Colour, legible_on, mix
from dgtj.faceplate.layout import Box, Point
from dgtj.faceplate.marks import Block, Label, Mark, Shape, placed
from dgtj.faceplate.raster import pygame
from dgtj.frontends.keymap import buttons_in_order, keys_by_control, label_of
from dgtj.frontends.picture import dice
from dgtj.frontends.picture.sprites import oled, sprite
from dgtj.frontends.picture.stage import (
    BEZEL,
    FAINT,
    GLASS,
    PANEL_WIDTH,
    RIM,
    TABLE,
    Stage,
    is_within,
)
from dgtj.sim.view import DIE_KEYS, HEIGHT, View

GLASS_BOX = Box(PANEL_WIDTH / 2, HEIGHT / 2 + BEZEL, PANEL_WIDTH, HEIGHT + 2 * BEZEL)
DIE_PITCH = (PANEL_WIDTH - dice.SIDE - 1) / (len(DIE_KEYS) - 1)
DIE_BOXES = {
    name: Box((dice.SIDE + 1) / 2 + DIE_PITCH * place, 89, dice.SIDE + 1, 29)
    for place, name in enumerate(DIE_KEYS)
}
CARD_BOXES = [Box(21.5 + 46.5 * place, 118.5, 43, 23) for place in range(3)]
HINT_BOX = Box(PANEL_WIDTH / 2, 136, PANEL_WIDTH, 8)
KNOB_COLOUR = (170, 178, 198)
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
CAP_ROW = 4.2  # below a card's centre
# The knob's card has a key at each end that can be clicked to turn it.
TURNS = {
    "anticlockwise": Box(CARD_BOXES[1].x - 14.5, CARD_BOXES[1].y + CAP_ROW, 10, 10),
    "clockwise": Box(CARD_BOXES[1].x + 14.5, CARD_BOXES[1].y + CAP_ROW, 10, 10),
}


def draw(surface: pygame.Surface, stage: Stage, view: View) -> None:
    def show(marks: list[Mark], box: Box) -> None:
        picture = sprite(marks, box._replace(x=0, y=0), stage.dot, TABLE)
        surface.blit(picture, stage.on_panel(box.left, box.top))

    keys = keys_by_control(view)
    show([Block(GLASS_BOX._replace(x=0, y=0), 3, GLASS, RIM, 0.5)], GLASS_BOX)
    surface.blit(oled(view, stage.screen.size), stage.screen)
    for die, (name, box) in enumerate(DIE_BOXES.items()):
        face, group = (view.dice[die], view.placed[die]) if view.dice else ("", None)
        marks = placed(dice.die(face, group), 0, -2.8)
        if face and name in keys:
            marks += placed(_key_caps([keys[name][0]]), 0, 10.7, 0.8)
        show(marks, box)
    for name, box in zip(buttons_in_order(view), CARD_BOXES):
        shown = keys.get(name, [])
        if name == "knob":
            shown = [keys["anticlockwise"][0], shown[0], keys["clockwise"][0]]
        show(_card(name, box, shown, name in view.wired, name in view.down), box)
    show([Label(_hint(view), 0, 0, 3.4, WHITE if view.takes_text else FAINT)], HINT_BOX)


def control_at(view: View, point: Point) -> str | None:
    cards = dict(zip(buttons_in_order(view), CARD_BOXES))
    if view.layout == "keys":
        boxes = TURNS | cards
    else:
        boxes = {name: cards[name] for name in view.wired}
    if view.dice and not view.takes_text:
        boxes |= DIE_BOXES
    return next((name for name, box in boxes.items() if is_within(box, point)), None)


def _hint(view: View) -> str:
    if view.takes_text:
        return "Type a name, then press Enter. Backspace deletes."
    if view.layout == "keys":
        return "Click a key, a die or the knob. The wheel turns the knob. Esc quits."
    return "Click a button or a die, or press its key. Keep it down to hold. Esc quits."


def _card(name: str, box: Box, keys: list[str], fitted: bool, down: bool) -> list[Mark]:
    colour = BUTTON_COLOURS.get(name, KNOB_COLOUR)
    ground = colour if down else mix(TABLE, RIM, 0.35 if fitted else 0)
    heading: Colour = legible_on(ground) if down else mix(colour, WHITE, 0.3)
    below = _key_caps(keys) if fitted else [Label("not fitted", 0, 0, 3.6, FAINT)]
    return [
        Block(box._replace(x=0, y=0), 3, ground, ground if down else RIM, 0.4),
        Label(name.upper(), 0, -5.2, 5.2, heading if fitted else mix(RIM, FAINT, 0.4)),
        *placed(below, 0, CAP_ROW),
    ]


def _key_caps(keys: list[str]) -> list[Mark]:
    """A row of the computer's keys, round the origin."""
    widths = [8 if len(label_of(key)) <= 2 else 16 for key in keys]
    left = -(sum(widths) + 2 * (len(widths) - 1)) / 2
    marks: list[Mark] = []
    for key, width in zip(keys, widths):
        box = Box(left + width / 2, 0, width, 8)
        marks += [Block(box, 1.5, RIM, FAINT, 0.3), *placed([_legend(key)], box.x, 0)]
        left += width + 2
    return marks


def _legend(key: str) -> Mark:
    """The font has no arrows."""
    if key not in ARROWS:
        return Label(label_of(key), 0, 0, 4, WHITE)
    x, y = ARROWS[key]
    corners = (2, 0), (-1.4, 1.9), (-1.4, -1.9)  # along the arrow, and to one side
    return Shape(tuple(Point(x * on - y * aside, y * on + x * aside) for on, aside in corners), WHITE)
