"""The parts of the page that come from the rules, the settings and the faceplate.

The ring has the faceplate's sides, order and colours. Its lengths are left to the style sheet, since
the printed plate would be unreadable at the width of a phone.
"""

import json
from xml.etree import ElementTree

from dgtj.faceplate import icons
from dgtj.faceplate.colours import BUTTON_COLOURS, FULL, GROUP_INK, INK, JAIL_INK, WHITE, Colour, mix
from dgtj.faceplate.layout import SIDES, STANDARD, pixel_place
from dgtj.lib.scorekeeper.players import BOTS, MOST_PLAYERS
from dgtj.lib.scorekeeper.render.ring import FIRST_PIXEL, JAIL_PIXEL
from dgtj.lib.scorekeeper.screens.setup.new_game import TARGETS
from dgtj.lib.scorekeeper.settings.defaults import PIXEL_ORDER, RULES
from dgtj.lib.scorekeeper.storage.journal import SIZE
from dgtj.rules import DICE, GROUPS, RULE_SETS
from dgtj.rules.dice import JAIL_WORDS, group_of
from dgtj.sim.profiles import profile_of
from generate.svg import add_marks, hex_of

BLACK = (0, 0, 0)
LEAST_CONTRAST = 4.5  # that WCAG asks of small text


def parts() -> dict[str, str]:
    """By their names in web/index.html."""
    return {
        "symbols": _symbols(),
        "ring": "\n".join(_side(side) for side in range(len(SIDES))),
        "buttons": "\n".join(_button(name) for name in STANDARD.buttons),
        "targets": "".join(f'<option value="{target}"></option>' for target in TARGETS),
        "facts": json.dumps(_facts()),
    }


def colours() -> str:
    """A style sheet that gives each group and button its --colour, and the --text to go on that."""
    inks = {**GROUP_INK, "jail": JAIL_INK, "wild": INK, **BUTTON_COLOURS}
    rules = []
    for name, ink in inks.items():
        # Black on green looks switched off, so ROLL is darkened to take white.
        text = INK if contrast(INK, ink) >= LEAST_CONTRAST and name != "roll" else WHITE
        while contrast(text, ink) < LEAST_CONTRAST:
            ink = mix(ink, BLACK if text == WHITE else WHITE, 0.02)
        rules.append(
            f'[data-colour="{name}"] {{ --colour: {hex_of(ink)}; --text: {hex_of(text)}; '
            f"--tint: {hex_of(mix(WHITE, ink, 0.12))}; --shade: {hex_of(mix(ink, BLACK, 0.38))}; }}"
        )
    return "\n".join(rules)


def contrast(one: Colour, other: Colour) -> float:
    dark, light = sorted((_luminance(one), _luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def _luminance(colour: Colour) -> float:
    shares = (part / 255 for part in colour)
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _facts() -> dict[str, object]:
    """The type Facts in web/script/facts.js."""
    return {
        "dice": DICE,
        "groupOf": {face: group_of(face) for die in DICE for face in die},
        "ruleSets": {
            name: {
                group: {
                    "spaces": rules.spaces[group],
                    "match": rules.match[group],
                    "single": rules.single[group],
                }
                for group in GROUPS
            }
            for name, rules in RULE_SETS.items()
        },
        "usualRules": RULES,
        "bots": BOTS,
        "mostPlayers": MOST_PLAYERS,
        "pins": profile_of("pico").pins,
        "pixelOrder": PIXEL_ORDER,
        "fullLight": FULL,
        "flashBytes": SIZE,
    }


def _side(side: int) -> str:
    starts = {**FIRST_PIXEL, "jail": JAIL_PIXEL}
    cards = [_card(name, first) for name, first in starts.items() if pixel_place(first)[0] == side]
    return f'<div class="side {SIDES[side]}" aria-hidden="true">{"".join(cards)}</div>'


def _card(name: str, first: int) -> str:
    if name == "jail":
        words = [word.upper() for word in JAIL_WORDS]
        value = ""
    else:
        words = [""] * max(rules.spaces[name] for rules in RULE_SETS.values())
        value = '<span class="value"></span>'
    lights = "".join(f'<i data-pixel="{first + at}">{word}</i>' for at, word in enumerate(words))
    return (
        f'<div class="card" data-colour="{name}" style="--spaces: {len(words)}">'
        f'<b>{name.title()}</b>{value}<span class="slot">{lights}</span></div>'
    )


def _button(name: str) -> str:
    return (
        f'<div class="control" data-key="{name}" data-colour="{name}">'
        f'<button class="push" aria-label="{name.title()}" aria-keyshortcuts="{name[0]}" disabled>'
        f"<b>{name.upper()}</b><span></span><kbd>{name[0].upper()}</kbd></button>"
        '<button class="hold" disabled></button></div>'
    )


def _symbols() -> str:
    """The faceplate's icons, to be drawn in the text's colour on --ground."""
    drawings = {
        "railroad": icons.engine(INK, WHITE),
        "bulb": icons.bulb(INK),
        "faucet": icons.faucet(INK),
        "wild": icons.star(INK),
        "jail": icons.bars(INK, WHITE),
    }
    markup = ""
    for name, marks in drawings.items():
        symbol = ElementTree.Element("symbol", id=f"icon-{name}", viewBox="-2.4 -2.4 4.8 4.8")
        add_marks(symbol, marks)
        markup += ElementTree.tostring(symbol, "unicode")
    markup = markup.replace(f'fill="{hex_of(WHITE)}"', 'style="fill: var(--ground)"')
    return markup.replace(hex_of(INK), "currentColor")
