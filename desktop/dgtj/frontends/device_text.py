"""The device drawn in characters, for a terminal."""

from typing import NamedTuple

import numpy as np

from dgtj.faceplate import macropad
from dgtj.faceplate.colours import GROUP_INK, JAIL_INK, WHITE, Colour, legible_on, mix, seen
from dgtj.faceplate.layout import PIXELS_PER_STICK
from dgtj.frontends.keymap import Keys, buttons_in_order, keys_by_control, label_of
from dgtj.lib.scorekeeper.render.lights import FIRST_PIXEL, JAIL_PIXEL
from dgtj.rules import RULE_SETS, RuleSet
from dgtj.rules.dice import JAIL_WORDS, group_of
from dgtj.sim.view import DIE_KEYS, HEIGHT, WIDTH, View

SMALLEST = (80, 24)
LARGE = (WIDTH + 4, HEIGHT // 2 + 8)  # from here on, a dot is half a character

GROUND = (0, 0, 0)
TEXT = (228, 232, 240)
FAINT = (140, 147, 165)
RIM = (88, 94, 112)
UNLIT_KEY = (44, 48, 58)
KEY_WIDTH = 14
SHORT_NAMES = {"railroad": "Rail", "utility": "Util"}
COLUMNS = ((9, 8), (6, 6), (8, 6))  # of the table of groups: the widths of names and of lights


class Span(NamedTuple):
    text: str
    colour: Colour = TEXT
    ground: Colour = GROUND


Line = list[Span]


def lines(view: View, columns: int, rows: int, note: str = "") -> list[Line]:
    """The whole terminal: `rows` lines, each `columns` wide. A note takes the last line of help."""
    if columns < SMALLEST[0] or rows < SMALLEST[1]:
        plea = ("Enlarge the terminal", "to {} by {}.".format(*SMALLEST), "Q quits.")
        body = [[Span(text[:columns])] for text in plea][:rows]
    else:
        rules = RULE_SETS[view.rules]
        large = columns >= LARGE[0] and rows >= LARGE[1]
        screen = _screen(view, rules, large)
        if view.layout == "keys":
            lights = _lit_keys(view)
        else:
            lights = _lights(view, rules, 14 if large else 4)
        spare = rows - len(screen) - len(lights) - 2
        gap: list[Line] = [[]] if spare >= 2 else []
        body = (
            screen
            + gap
            + lights
            + gap
            + [_buttons(view), [Span(note or _help(view), TEXT if note else FAINT)]]
        )
    above = (rows - len(body)) // 2
    padded: list[Line] = [[]] * above + body + [[]] * (rows - len(body) - above)
    return [_centred(line, columns) for line in padded]


def _width(line: Line) -> int:
    return sum(len(span.text) for span in line)


def _padded(line: Line, columns: int) -> Line:
    return [*line, Span(" " * (columns - _width(line)))]


def _centred(line: Line, columns: int) -> Line:
    return _padded([Span(" " * ((columns - _width(line)) // 2)), *line], columns)


def _screen(view: View, rules: RuleSet, large: bool) -> list[Line]:
    dots = np.frombuffer(view.picture, np.uint8).reshape(HEIGHT, WIDTH)
    if large:
        rows = ["".join(" ▀▄█"[cell] for cell in row) for row in dots[::2] + 2 * dots[1::2]]
    else:
        bits = np.array([[1, 8], [2, 16], [4, 32], [64, 128]])  # of a braille character's dots
        cells = np.einsum("rycx,yx->rc", dots.reshape(HEIGHT // 4, 4, WIDTH // 2, 2), bits)
        rows = ["".join(chr(0x2800 + cell) if cell else " " for cell in row) for row in cells]
    lit = mix(GROUND, WHITE, 0.35 + 0.65 * (view.contrast / 255) ** 0.45)
    title, across = f" Don't Go to Jail, {rules.name} rules ", len(rows[0]) + 2
    return [
        [Span("╭─", RIM), Span(title, FAINT), Span("─" * (across - len(title) - 1) + "╮", RIM)],
        *([Span("│ ", RIM), Span(row, lit), Span(" │", RIM)] for row in rows),
        [Span("╰", RIM), *_lower_edge(view, across), Span("╯", RIM)],
    ]


def _lower_edge(view: View, across: int) -> Line:
    """It carries the dice in colour, each below its picture. The MacroPad has them on its keys."""
    if not view.dice or view.layout == "keys":
        return [Span("─" * across, RIM)]
    each = across // len(view.dice)
    row = [span for die in range(len(view.dice)) for span in _centred(_die(view, die), each)]
    return _centred(row, across)


def _die(view: View, die: int) -> Line:
    """Its key, a shape that is hollow while it is loose, and its group."""
    face, group = view.dice[die], view.placed[die]
    if not face:  # it is in the air
        return [Span("")]
    hollow, solid = "◇◆" if face == "wild" else "○●"
    name = group or group_of(face)
    text = (solid if group else hollow) + SHORT_NAMES.get(name, name.title())
    colour = GROUP_INK.get(name, WHITE)
    shown = Span(text, legible_on(colour), colour) if group else Span(text, mix(colour, WHITE, 0.3))
    return [Span(_die_key(view, die), FAINT), shown]


def _die_key(view: View, die: int) -> str:
    keys = keys_by_control(view).get(DIE_KEYS[die])
    return label_of(keys[0]) if keys else ""


def _lit_keys(view: View) -> list[Line]:
    """The MacroPad's twelve keys, each on the colour of its light."""
    pixels = dict(zip(macropad.KEYS, view.pixels))
    rows = []
    for names in macropad.ROWS:
        row: Line = []
        for name in names:
            hue, strength = seen(pixels[name])
            ground = TEXT if name in view.down else mix(UNLIT_KEY, hue, min(1.0, strength**1.3))
            text = _key_text(view, name, any(pixels[name])).center(KEY_WIDTH)
            row += [Span(text, legible_on(ground), ground), Span(" ")]
        rows.append(row[:-1])
    return rows


def _key_text(view: View, name: str, lit: bool) -> str:
    if name in JAIL_WORDS:
        return f"{'●' if lit else '·'} {name.upper()}".ljust(6)
    if name not in DIE_KEYS:
        return name.upper()
    die = DIE_KEYS.index(name)
    text = _die(view, die)[-1].text if view.dice else ""
    return f"{_die_key(view, die) or die + 1} {text}".ljust(10) if text else str(die + 1)


def _light(pixel: Colour) -> Span:
    """Shape repeats what brightness and colour say, for terminals and eyes with few colours."""
    hue, strength = seen(pixel)
    if not strength:
        return Span("· ", RIM)
    shape = "○" if strength < 0.42 else "●" if strength < 0.92 else "█"
    if hue == WHITE:  # a WILD
        shape = "◇" if shape == "○" else "◆"
    return Span(f"{shape} ", mix(GROUND, hue, min(1.0, 0.45 + strength * 0.7)))


def _lights(view: View, rules: RuleSet, gap: int) -> list[Line]:
    """A line for each side of the square, in the order of the chain."""
    sides: list[Line] = [[], [], [], []]
    for number, (group, first) in enumerate(sorted(FIRST_PIXEL.items(), key=lambda item: item[1])):
        name_width, lights_width = COLUMNS[number % len(COLUMNS)]
        lights = [_light(pixel) for pixel in view.pixels[first : first + rules.spaces[group]]]
        single = f"/{rules.single[group]}" if rules.single[group] else ""
        sides[first // PIXELS_PER_STICK] += [
            Span(" " * gap if first % PIXELS_PER_STICK else ""),
            Span(group.title().ljust(name_width), mix(GROUP_INK[group], WHITE, 0.3)),
            *_padded(lights, lights_width),
            Span(f"{rules.match[group]:4}"),
            Span(f"{single:4}", FAINT),
        ]
    jail = sides[JAIL_PIXEL // PIXELS_PER_STICK]
    jail.append(Span(" " * gap))
    for word, pixel in zip(JAIL_WORDS, view.pixels[JAIL_PIXEL:]):
        jail += [Span(f"{word.upper()} ", mix(JAIL_INK, WHITE, 0.3)), _light(pixel), Span(" ")]
    if any(rules.single.values()):
        jail.append(Span("match/each".rjust(_width(sides[0]) - _width(jail)), FAINT))
    return [_padded(side, _width(sides[0])) for side in sides]


def _buttons(view: View) -> Line:
    keys = keys_by_control(view)
    line: Line = []
    for name in buttons_in_order(view):
        if name in view.wired:
            down = name in view.down
            line.append(Span(f" {name.upper()} ", GROUND if down else WHITE, TEXT if down else RIM))
            for key, use in _uses(keys, name):
                line += [Span(f" {key}"), Span(f" {use} ", FAINT)]
        else:
            line.append(Span(f" {name.upper()}  not fitted   ", RIM))
        line.append(Span(" " if view.layout == "keys" else "   "))
    return line[:-1]


def _uses(keys: Keys, name: str) -> list[tuple[str, str]]:
    if name not in keys:
        return []
    key = keys[name][0]
    if name == "knob":
        return [("← →", "turn"), (label_of(key), "press")]
    if len(key) == 1:
        return [(key, "tap"), (key.upper(), "hold")]
    return [(label_of(key), "tap")]


def _help(view: View) -> str:
    if view.takes_text:
        return "Type a name, then press Enter. Backspace deletes. Ctrl-C quits."
    dice = f"{_die_key(view, 0)} to {_die_key(view, len(DIE_KEYS) - 1)} pick a die."
    if view.layout == "keys":
        return f"{dice} K holds the knob down. g, t and j are the top row. q quits."
    return f"{dice} Space taps ROLL too. A capital is a hold. q quits."
