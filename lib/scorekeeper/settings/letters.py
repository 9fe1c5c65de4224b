"""Spells a name in the letters that the screen has."""

from __future__ import annotations

from ..players import is_latin

TRANSIENT = True

PLAIN_MARKS = {"'": "‘’‚ʻʼ′", '"': "“”„", "-": "‐‑‒–—−"}
GARBLED = "has a letter that was garbled in saving; type it again, and save as UTF-8"


def for_the_screen(name: str) -> str:
    """A ValueError gives the cause if it cannot be."""
    for plain, marks in PLAIN_MARKS.items():
        for mark in marks:
            name = name.replace(mark, plain)
    if not is_latin(name):
        name = _with_base_letters(name)
    before = " "
    for letter in name:
        is_lost = letter == "\ufffd" or 0xD800 <= ord(letter) <= 0xDFFF
        # UTF-8 that an editor once took for Latin-1 turns ë into Ã«.
        if is_lost or (before in "ÂÃÄÅ" and "¡" <= letter <= "¿" and letter not in "´»"):
            raise ValueError(GARBLED)
        before = letter
    if "\x7f" in name:
        raise ValueError("has a control character in a name")
    if not is_latin(name):
        raise ValueError("needs names in Latin letters, all that the screen has")
    return name


def _with_base_letters(name: str) -> str:
    from .base_letters import base_letter, with_accents

    spelt = ""
    accents: list[int] = []
    for letter in reversed(list(name)):  # backwards, since a combining accent follows its letter
        if 0x300 <= ord(letter) <= 0x33F:
            accents.append(ord(letter))
            continue
        if not is_latin(letter):
            letter = base_letter(letter)
        elif accents:
            letter = with_accents(letter, accents)
        spelt = letter + spelt
        accents = []
    return spelt
