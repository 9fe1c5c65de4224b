"""The parts of the page that come from the rules, the settings and the faceplate."""

import json
from xml.etree import ElementTree

from dgtj.faceplate import icons
from dgtj.faceplate.colours import BUTTON_COLOURS, GROUP_INK, INK, JAIL_INK, WHITE, Colour, mix
from dgtj.lib.scorekeeper.input.controls import Scheme
from dgtj.lib.scorekeeper.players import MOST_PLAYERS
from dgtj.lib.scorekeeper.render.sounds import TUNES
from dgtj.lib.scorekeeper.screens.setup.new_game import TARGETS
from dgtj.lib.scorekeeper.settings.defaults import Settings
from dgtj.lib.scorekeeper.words import bot_in_words
from dgtj.rules import DICE, GROUPS, RULE_SETS
from dgtj.rules.dice import JAIL_WORDS, group_of
from generate.svg import add_marks, hex_of

BLACK = (0, 0, 0)
LEAST_CONTRAST = 4.5  # that WCAG asks of small text


def parts(languages: dict[str, str]) -> dict[str, str]:
    """By their names in web/index.html. `languages` has each one's own name, by its code."""
    facts = _facts() | {"languages": {"en": "English"} | languages}
    return {"symbols": _symbols(), "facts": json.dumps(facts)}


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
        "usualRules": Settings.rules,
        "jailWords": JAIL_WORDS,
        "bots": {bot: bot_in_words(bot.removeprefix("bot:")) for bot in Scheme.bots},
        "mostPlayers": MOST_PLAYERS,
        "targets": TARGETS,
        "tunes": TUNES,
    }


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
