"""What each setting may be, players and pins apart. A ValueError says so in a sentence."""

from ..words import _
from .defaults import MODES

CHOICES = {
    "mode": MODES,
    "controls": ("direct", "original"),
    "display": ("ssd1306", "sh1106", "ssd1309"),
    "pixel_order": ("GRB", "RGB", "BRG", "RBG", "GBR", "BGR", "GRBW", "RGBW"),
}
DIGITS = "0123456789"


def read_value(name: str, text: str) -> object:
    """The value of that attribute of Settings."""
    word = text.strip().lower()
    if name == "rules":
        from rules import RULE_SETS  # late, since it would delay the first picture

        return _one_of(word, tuple(sorted(RULE_SETS)))
    if name in CHOICES:
        return _one_of(word, CHOICES[name])
    if name == "target":
        return read_whole_number(word, 100, 900000)
    if name == "rest_minutes":
        return read_whole_number(word, 0, 600)
    if name == "scan_ms":
        ms = _hundredths(word.rstrip("s")) * 10
        return _checked(ms, 500 <= ms <= 10000, "Give 0.5 to 10.")
    if name == "brightness":
        share = _hundredths(word.rstrip("%"))
        if share > 0 and ("%" in word or (share > 100 and share % 100 == 0)):
            share = (share + 99) // 100  # a percentage, rounded up so that faint is not off
        return _checked(share, 0 <= share <= 100, "Give 0 to 1, or a percentage.")
    if name == "language":
        code = word.replace("_", "-").split("-")[0]  # de_DE is German
        is_code = 2 <= len(code) <= 3 and not code.strip("abcdefghijklmnopqrstuvwxyz")
        return _checked(code, is_code and code.isalpha(), "Give a code such as en or de.")
    if name == "i2c_address":  # modules are often marked with twice the address
        is_3d, is_3c = word in ("0x3d", "3d", "61", "0x7a"), word in ("0x3c", "3c", "60", "0x78")
        return _checked(0x3D if is_3d else 0x3C, is_3c or is_3d, "Give 0x3C or 0x3D.")
    is_on, is_off = word in ("true", "yes", "on", "1"), word in ("false", "no", "off", "0")
    return _checked(is_on, is_on or is_off, "Give true or false.")


def read_whole_number(text: str, least: int, most: int) -> int:
    """With any mark between its thousands."""
    whole, point, fraction = text.strip().rpartition(".")
    word = whole if point and fraction in ("0", "00") else text.strip()
    for mark in ".' _’\xa0\u202f":
        word = word.replace(mark, ",")
    groups = word.lstrip("+").split(",")
    digits, lengths = "".join(groups), [len(group) for group in groups[1:]]
    is_grouped = not lengths or (1 <= len(groups[0].lstrip("0")) <= 3 and set(lengths) == {3})
    if is_grouped and _is_number(digits) and least <= int(digits) <= most:
        return int(digits)
    raise ValueError(_("Give a whole number from {least} to {most}.").format(least=least, most=most))


def _one_of(word: str, choices: tuple[str, ...]) -> str:
    for choice in choices:
        if word == choice.lower():
            return choice
    raise ValueError(_("Give one of these: {choices}.").format(choices=", ".join(choices)))


def _hundredths(word: str) -> int:
    """A decimal times 100, or -1. The board's floats are too coarse to trust with this."""
    whole, _point, fraction = word.strip().lstrip("+").replace(",", ".").partition(".")
    return int("0" + whole + (fraction + "00")[:2]) if _is_number(whole + fraction) else -1


def _is_number(word: str) -> bool:
    return 1 <= len(word) <= 8 and not word.strip(DIGITS)


def _checked(value: object, is_good: bool, advice: str) -> object:
    if not is_good:
        raise ValueError(advice)
    return value
