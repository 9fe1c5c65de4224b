"""The groups' and the buttons' colours as ink, and a pixel's light as the eye sees it."""

import colorsys

from dgtj.lib.scorekeeper.render.lights import GROUP_COLOURS, JAIL_RED

Colour = tuple[int, int, int]

WHITE = (255, 255, 255)
INK = (32, 35, 44)
GREY = (98, 102, 114)

FULL = 76  # the strongest channel of a full group, at the default brightness


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end))
    return red, green, blue


def _as_ink(light: int) -> Colour:
    red, green, blue = light.to_bytes(3)
    hue, saturation, _ = colorsys.rgb_to_hsv(red, green, blue)
    value = 180 if green > max(red, blue) else 238  # a green at full strength glares on paper
    red, green, blue = (round(part) for part in colorsys.hsv_to_rgb(hue, saturation * 0.86, value))
    return red, green, blue


GROUP_INK = {group: _as_ink(light) for group, light in GROUP_COLOURS.items()}
JAIL_INK = mix(_as_ink(JAIL_RED), INK, 0.2)

# What to buy, and how every picture shows it.
BUTTON_COLOUR_NAMES = {"roll": "green", "place": "yellow", "stop": "red"}
_PLASTICS = {"green": (46, 164, 92), "yellow": (240, 190, 50), "red": JAIL_INK}
BUTTON_COLOURS = {button: _PLASTICS[name] for button, name in BUTTON_COLOUR_NAMES.items()}


def _lightness(colour: Colour) -> float:
    red, green, blue = colour
    return (0.3 * red + 0.59 * green + 0.11 * blue) / 255


def legible_on(ground: Colour) -> Colour:
    return INK if _lightness(ground) > 0.57 else WHITE


def seen(pixel: Colour) -> tuple[Colour, float]:
    """A pixel's hue at full strength, and how bright it looks: 0 is dark, 1 is a full group.

    An LED's light is linear in the value sent and the eye's response is not, so the values as
    they are would look nearly black on a monitor.
    """
    peak = max(pixel)
    if peak == 0:
        return (0, 0, 0), 0.0
    red, green, blue = (round(255 * (part / peak) ** 0.75) for part in pixel)
    # A monitor's pure blue is far darker than an LED's.
    lift = max(0.0, 0.3 - _lightness((red, green, blue)))
    return mix((red, green, blue), WHITE, lift), (peak / FULL) ** 0.45
