"""Every screen in every language, on both boards: all is translated, and all of it fits."""

import ast
import re
from functools import cache

import pytest

from dgtj.lib.scorekeeper.view_data import as_data
from dgtj.sim.profiles import deployed_files
from generate import catalogues, glyphs
from languages.walk import HANDS, NAMES, walk

EVERY_HAND = pytest.mark.parametrize("hands", HANDS)
IDS = "kind topic what result faces board final best in_jail groups homes keys".split()
# What is printed on the box, names, and what is typed into settings.toml or a terminal.
SAME_EVERYWHERE = re.compile(
    "|".join(sorted(" ".join(NAMES).split(), key=len, reverse=True))
    + r"|\b(ROLL|PLACE|STOP|GO|TO|JAIL|P\d|[A-Z][a-z]+Bot|bot:[a-z]+|classic\.odds|classic, simple)\b"
)


@EVERY_HAND
@pytest.mark.parametrize("language", ["en", *catalogues.read_all()])
def test_nothing_is_cut_off_or_lacks_a_glyph_or_shows_a_placeholder(language, hands):
    faults = {}

    def log(box):
        assert box.interpreter.modules["scorekeeper.words"].language.code == language
        for clash in box.clashes:
            faults[str(clash)] = box.text()
        box.clashes.clear()
        for text in box.text():
            if text != "»" and ("{" in text or not glyphs.letters().issuperset(text)):
                faults[text] = box.text()

    walk(log, hands, language=language)
    assert not faults


@cache
def drive_of_numbers():
    """It has a language in which each phrase is a number, followed by what it names."""
    catalogue = catalogues.template()
    catalogue.locale = "it"
    for number, phrase in enumerate(catalogue):
        english = phrase.id if isinstance(phrase.id, str) else phrase.id[1]
        text = " ".join([f"#{number}", *re.findall(r"\{\w+\}", english)])
        phrase.string = (text,) * 3 if phrase.pluralizable else text
    return deployed_files() | {catalogues.FOLDER + "it.bin": catalogues.compiled(catalogue)}


def texts_in(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from texts_in(part)


@cache
def walked_in_numbers(hands):
    """The texts that were drawn or were in a view, and the names of the screens."""
    texts, screens = set(), set()

    def log(box):
        screen = type(box.app._navigator.screen)
        screens.update(kind.__name__ for kind in screen.__mro__)
        said = {key: value for key, value in as_data(box.shown).items() if key not in IDS}
        found = {*box.text(), *texts_in(said)}
        if screen.__name__ == "Name":  # its letters, and what has been spelt with them
            found = {text for text in found if len(text.strip("[]_")) > 1 and text[:2] != "Aa"}
        if screen.__name__ != "Languages":  # each is in its own name, and the menu has their codes
            texts.update(text for text in found if not text.startswith("EN "))

    walk(log, hands, language="it", drive=drive_of_numbers())
    return texts, screens


@EVERY_HAND
def test_no_word_bypasses_the_catalogue(hands):
    texts, _screens = walked_in_numbers(hands)
    assert len(texts) > 100
    assert {text for text in texts if re.search("[A-Za-z]", SAME_EVERYWHERE.sub("", text))} == set()


@pytest.mark.parametrize("board", ["pico", "macropad"])
def test_the_walk_reaches_every_screen(board):
    screens = {
        node.name
        for path, source in deployed_files().items()
        if path.startswith("lib/scorekeeper/screens/")
        for node in ast.parse(source).body
        if isinstance(node, ast.ClassDef) and node.bases and "/screen.py" not in path
    }
    assert len(screens) > 30
    assert screens - walked_in_numbers(board)[1] == set()
