"""Brings locale/ up to date with the source, and compiles it for the firmware and the page.

The compiled file is laid out in `scorekeeper.catalogues`.
"""

import gettext
import io
import itertools
import re
import string
import struct
import sys
from binascii import crc32
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from babel.messages import Catalog, Message, pofile
from babel.messages.extract import extract_from_file

from dgtj.lib.scorekeeper import words
from dgtj.lib.scorekeeper.catalogues import FOLDER
from dgtj.lib.scorekeeper.players import BOTS, bot_level, is_latin
from dgtj.rules import GROUPS, RULE_SETS
from generate import ROOT, glyphs

LOCALE = ROOT / "locale"
FIRMWARE, PAGE = "lib/", "web/"
SOURCES = {
    "lib/scorekeeper/**/*.py": "python",
    "web/board/**/*.py": "python",
    "web/script/**/*.js": "javascript",
    "desktop/dgtj/faceplate/*.py": "python",
    "tools/generate/*.py": "python",
}
CALLS: dict[str, Any] = {"_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
NOTE = "Translators:"
PRINTED = ("ROLL", "PLACE", "STOP")
HEADER = "# Don't Go to Jail. See docs/languages.md, and run `make words` after a change."


class BadCatalogue(SystemExit):
    """It ends the command with its message."""


def files() -> dict[str, bytes]:
    phrases = template()
    made, catalogues = {"locale/dgtj.pot": _written(phrases)}, read_all()
    for code, catalogue in catalogues.items():
        catalogue.update(phrases, no_fuzzy_matching=True, update_creation_date=False)
        made[f"locale/{code}.po"] = _written(catalogue)
        missing = len([one for one in catalogue if one.id and not _translations(one)])
        if missing:
            print(f"locale/{code}.po lacks {missing} of {len(catalogue)} phrases", file=sys.stderr)
    return made | for_firmware(catalogues)


def template() -> Catalog:
    """Every phrase of the source, with the files that have it and any notes."""
    phrases = Catalog(fuzzy=False)
    for kind, english, note in _made_from_data():
        where = [("lib/scorekeeper/words.py", 0)]
        phrases.add(english, locations=where, auto_comments=[note], context=kind)
    for pattern, kind in SOURCES.items():
        for path in sorted(ROOT.glob(pattern)):
            where = [(path.relative_to(ROOT).as_posix(), 0)]
            found = extract_from_file(kind, path, CALLS, [NOTE], strip_comment_tags=True)
            for _line, text, note_lines, context in found:
                if where[0][0] != "lib/scorekeeper/words.py":
                    notes = [" ".join(note_lines)] if note_lines else []
                    phrases.add(text, locations=where, auto_comments=notes, context=context)
    for phrase in phrases:
        phrase.flags.discard("python-format")  # Babel sees one in any per cent sign
    return phrases


def _made_from_data() -> Iterator[tuple[str, str, str]]:
    """The context, English and note of each phrase that Babel cannot see."""
    for group in GROUPS:
        name = words.group_name(group)
        yield "group", name, "As the board game calls it. At most 10 letters."
        yield "mark", words.group_mark(group), f"{name}, on a die. Two letters, unlike any other's."
    for bot in BOTS:
        yield "bot", words.bot_in_words(bot_level(bot)), "A computer player. At most 13 letters."
    for name in RULE_SETS:
        yield "rules", name, "The name of a rule set."


def read_all() -> dict[str, Catalog]:
    return {path.stem: read(path) for path in sorted(LOCALE.glob("*.po"))}


def read(path: Path) -> Catalog:
    """An empty file is a language with nothing translated yet."""
    if not re.fullmatch("[a-z]{2,3}", path.stem) or path.stem == "en":
        raise BadCatalogue(f"{path.name} must be named by its language's code, such as it.po")
    try:
        text = path.read_text("utf-8-sig")
        catalogue = pofile.read_po(io.StringIO(text), path.stem, abort_invalid=True)
        catalogue.locale, catalogue.charset = path.stem, "utf-8"  # it may be a copy of another's
        if set(_plural_forms(catalogue)) == {"0", "2"}:  # Babel's rule has a form for millions alone
            rule = "n > 1" if _plural_forms(catalogue)[0] == "0" else "n != 1"
            catalogue.mime_headers = [("Plural-Forms", f"nplurals=2; plural=({rule});")]
    except UnicodeError:
        raise BadCatalogue(f"{path.name} must be saved as UTF-8") from None
    except (pofile.PoFileError, ValueError) as error:
        raise BadCatalogue(f"{path.name} cannot be read: {error}") from None
    return catalogue


def for_firmware(catalogues: dict[str, Catalog]) -> dict[str, bytes]:
    faults = [f"{code}.po: {one}" for code in catalogues for one in faults_of(catalogues[code])]
    if faults:
        raise BadCatalogue("\n".join(faults))
    names = "".join(f"{code} {_name(catalogue)}\n" for code, catalogue in catalogues.items())
    made = {f"{FOLDER}{code}.bin": compiled(catalogues[code]) for code in catalogues}
    return made | {FOLDER + "names.txt": names.encode()}


def for_page() -> dict[str, dict[str, Any]]:
    """By code: the language's name, its plural forms as the firmware has them, and the phrases."""
    return {
        code: {
            "name": _name(catalogue),
            "plurals": _plural_forms(catalogue),
            "phrases": {
                _key(phrase): phrase.string
                for phrase in catalogue
                if _translations(phrase)
                and (_is_in(PAGE, phrase) or phrase.context in ("group", "mark", "rules", "bot"))
            },
        }
        for code, catalogue in read_all().items()
    }


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Meanwhile `_` translates on the desktop, as it does on a box."""
    if code != "en":
        words.language.file = io.BytesIO(compiled(read(LOCALE / f"{code}.po"), folder=""))
    words.phrases.clear()
    try:
        yield
    finally:
        words.language.file = None
        words.phrases.clear()


def faults_of(catalogue: Catalog) -> Iterator[str]:
    marks = []
    for phrase in catalogue:
        texts = _translations(phrase)
        if phrase.context == "mark":
            marks.append((texts[0] if texts else str(phrase.id)).lower())
        for text in texts:
            fault = _fault_of(phrase, text)
            if fault:
                yield f'"{text}" {fault}'
    for mark in sorted({mark for mark in marks if marks.count(mark) > 1}):
        yield f'two groups have the mark "{mark.capitalize()}"'


def _fault_of(phrase: Message, text: str) -> str:
    english = phrase.id if isinstance(phrase.id, str) else phrase.id[1]
    if _places(text) != _places(english):
        return f'must have the same names in braces as "{english}"'
    for button in PRINTED:
        if button in english and button not in text and phrase.context != "key":
            return f"must say {button}, as the button does"
    if phrase.context == "key" and not re.fullmatch("[A-Z ]+", text):
        return "is on a key cap, which has only the capitals A to Z"
    if phrase.context == "mark" and len(text) != 2:
        return "is on a die, which takes two letters"
    for letter in text if _is_in(FIRMWARE, phrase) else "":
        if letter not in glyphs.letters():
            return f"has {letter!r}, which the screen cannot draw"
    return ""


def _places(text: str) -> set[object] | None:
    try:
        return {part[1:] for part in string.Formatter().parse(text) if part[1] is not None}
    except ValueError:
        return None


def compiled(catalogue: Catalog, folder: str = FIRMWARE) -> bytes:
    """With the phrases that the source in this folder has."""
    texts: dict[int, str] = {}
    for phrase in catalogue:
        for form, text in enumerate(_translations(phrase) if _is_in(folder, phrase) else ()):
            key = f"{form}{phrase.id[0]}" if phrase.pluralizable else _key(phrase).replace("\4", "")
            if text != phrase.id and texts.setdefault(crc32(key.encode()), text) != text:
                raise BadCatalogue(f'"{key}" has the checksum of another phrase; reword it')
    buckets = [b""] * words.BUCKETS
    for check, text in sorted(texts.items()):
        buckets[check % words.BUCKETS] += struct.pack("<I", check | 0xFF) + text.encode()
    first = words.BUCKETS_AT + 2 * (len(buckets) + 1)
    starts = list(itertools.accumulate(map(len, buckets), initial=first))
    if starts[-1] >= 2**16:
        raise BadCatalogue(f"{catalogue.locale_identifier}.po has over 64 KB of text")
    index = struct.pack(f"<{len(starts)}H", *starts)
    body = _plural_forms(catalogue).encode() + index + b"".join(buckets)
    return struct.pack("<I", crc32(body)) + body


def _plural_forms(catalogue: Catalog) -> str:
    """A digit for each count below 200. A higher count goes as 100 plus its last two digits."""
    form_of = gettext.c2py(catalogue.plural_expr)
    return "".join(str(form_of(count))[0] for count in range(words.BUCKETS_AT - words.PLURALS_AT))


def _name(catalogue: Catalog) -> str:
    name = catalogue.locale and catalogue.locale.display_name
    return str(name if name and is_latin(name) else catalogue.locale_identifier).capitalize()


def _translations(phrase: Message) -> list[str]:
    """Each plural form, or the one text; none if it is unfinished."""
    texts = list(phrase.string) if isinstance(phrase.string, tuple | list) else [phrase.string or ""]
    return texts if phrase.id and all(texts) and not phrase.fuzzy else []


def _key(phrase: Message) -> str:
    english = phrase.id if isinstance(phrase.id, str) else phrase.id[0]
    return f"{phrase.context}\4{english}" if phrase.context else english


def _is_in(folder: str, phrase: Message) -> bool:
    return any(path.startswith(folder) for path, _line in phrase.locations)


def _written(catalogue: Catalog) -> bytes:
    """With no dates or line numbers, so that the file changes only when its phrases do."""
    body = io.BytesIO()
    pofile.write_po(
        body, catalogue, width=100, omit_header=True, ignore_obsolete=True, include_lineno=False
    )
    fields = ["MIME-Version: 1.0", "Content-Type: text/plain; charset=utf-8"]
    if catalogue.locale_identifier:
        fields += [f"Language: {catalogue.locale_identifier}"]
        fields += [f"Plural-Forms: {catalogue.plural_forms}"]
    head = [HEADER, 'msgid ""', 'msgstr ""', *(f'"{field}\\n"' for field in fields), "", ""]
    return "\n".join(head).encode() + body.getvalue().rstrip() + b"\n"
