"""The lines, keys and quotes of settings.toml, from any keyboard or word processor."""

from __future__ import annotations

from .defaults import Problem
from .name import with_plain_spaces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Iterator

MOST_ENTRIES = 40  # more would not fit the heap
DOUBLE_QUOTES = '"“”„«»'
SINGLE_QUOTES = "'‘’‚"
QUOTES = DOUBLE_QUOTES + SINGLE_QUOTES
PARTNERS = {"“": "”", "„": "“", "«": "»", "»": "«", "‘": "’", "‚": "‘"}


class Entry:
    def __init__(self, line: int, key: str, typed: str) -> None:
        self.line = line
        self.key = key[:24]
        self.typed = typed  # all that follows the =

    def value(self) -> str:
        """Without its quotes and comment, but a list is left whole."""
        text = self.typed
        if not text:
            raise ValueError("It needs = and a value.")
        if text[0] in QUOTES:
            inside, rest = split_quoted(text, ",#;/")
            rest = rest.strip(" ,")
            if inside is not None:
                if rest and rest[0] in QUOTES:  # a list without its brackets
                    return text
                if rest[:1] in "#;/" and "=" not in rest.split("#")[0]:
                    return inside
            if inside is not None or text[0] not in "«»":  # these may also be part of a name
                raise ValueError("It needs one = and paired quotes.")
        return text if text[0] == "[" else text.split("#")[0].split(" //")[0].strip().rstrip(";")


def read_entries(data: bytes, keys: Container[str], problems: list[Problem]) -> list[Entry]:
    """The settings that are meant for us, and not for another program."""
    found: list[Entry] = []
    in_our_section = in_list = False
    for number, text in _statements(data, problems):
        code = text.split("#")[0].rstrip(",; ")
        if in_list and not ("=" in code or "DGTJ" in code.upper() or text[0] == "["):
            found[-1].typed += "\n" + text
            in_list = not code.endswith("]")
            continue
        in_list = False
        typed_key, equals, value = text.partition("=")
        if not equals or ":" in typed_key:
            typed_key, equals, value = text.partition(":")
        key = _our_key(typed_key, keys, in_our_section)
        if text[0] == "[":
            in_our_section = "dgtj" in text.lower()
        elif key and len(found) == MOST_ENTRIES:
            problems.append(Problem(number, f"The file is read only up to {MOST_ENTRIES} settings."))
            break
        elif key:
            found.append(Entry(number, key, value.strip()))
            in_list = value.strip().startswith("[") and not code.endswith("]")
    return found


def _our_key(typed: str, keys: Container[str], in_our_section: bool) -> str:
    """The key in its usual form, even if it is misspelt, or "" if it is another program's."""
    words = typed.upper().replace("-", " ").replace(".", " ").split()
    key = "_".join(words[1:] if words[:1] == ["EXPORT"] else words).strip("\"'")
    if in_our_section and ("DGTJ_" + key in keys or key.startswith("PIN_")):
        return "DGTJ_" + key
    prefix, _, rest = key.partition("_")
    is_near = len(prefix) <= 4 and len(set(prefix) & set("DGTJ")) >= 3 and prefix[0] == "D"
    return key if "DGTJ" in key or (is_near and "DGTJ_" + rest in keys) else ""


def _statements(data: bytes, problems: list[Problem]) -> Iterator[tuple[int, str]]:
    """All but the comments, one at a time: a list of thousands of lines would not fit the heap."""
    data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n").rstrip(b"\0") + b"\n"
    number = end = 0
    is_utf8 = True
    while end < len(data):
        start, end, number = end, data.find(b"\n", end) + 1, number + 1
        raw = data[start:end].replace(b"\xef\xbb\xbf", b"").strip()
        capitals = raw.upper().replace(b" DGTJ", b"")
        if raw.startswith(b"#") and b"DGTJ" not in capitals and b"\0" not in raw:
            continue
        try:
            if b"\0" in raw or b"\xc0" in raw or b"\xc1" in raw:  # the board lets these by
                raise UnicodeError
            text = with_plain_spaces(raw.decode())
        except UnicodeError:
            if is_utf8:
                why = "Save the file as UTF-8. Until then, this line and any like it are not used."
                problems.append(Problem(number, why))
            is_utf8, text = False, ""
        while text:
            at, in_comment = _find_appended(text)
            if text[0] not in "#;/":
                yield number, text[:at].strip()
            if in_comment:
                why = "A setting is on the end of a comment. Give it a line of its own."
                problems.append(Problem(number, why))
            text = "" if in_comment else text[at:]


def _find_appended(line: str) -> tuple[int, bool]:
    """Where `>>` put a setting on the end of an unended line, and whether that is in a comment."""
    in_comment, quote, before, mark = line[0] in "#;/", "", " ", ""
    for at, letter in enumerate(line if line.upper().find("DGTJ_", 1) > 0 else ""):
        if not quote and line[at : at + 5].upper() == "DGTJ_" and "=" in line[at : at + 40]:
            # A comment may well mention a setting, but not hard against another word.
            if in_comment and (before.isalpha() or before > "~" or before in '0123456789.!?)]"'):
                return at, True
            if not in_comment and mark != "=" and (line[0] == "[" or "=" in line[:at]):
                return at, False
        if letter in DOUBLE_QUOTES and before != "\\" and quote != "'":
            quote = "" if quote else '"'
        elif letter == "'" and (quote == "'" or (mark == "=" and not quote)):
            quote = "" if quote else "'"
        elif not quote and (letter == "#" or before + letter == "//"):
            in_comment = True
        before, mark = letter, letter.strip() or mark
    return len(line), False


def split_quoted(text: str, followers: str) -> tuple[str | None, str]:
    """What is in the quotes that begin `text`, and the rest: nothing, or one of `followers` first."""
    # The proper partner is tried first, so that quotes of another shape can be part of a name.
    alike = DOUBLE_QUOTES if text[0] in DOUBLE_QUOTES else SINGLE_QUOTES
    for closing in (PARTNERS.get(text[0], text[0]), alike):
        inside, at = "", 1
        while at < len(text) and text[at] != "\n":
            letter, after, at = text[at], text[at + 1 : at + 2], at + 1
            is_apostrophe = letter in SINGLE_QUOTES and after >= "A" and after not in "]" + QUOTES
            if letter in closing and not is_apostrophe:
                rest = text[at:].lstrip(" ")
                if rest[:1] in followers:
                    return inside.strip(), rest
                break
            if letter == "\\" and text[0] == '"':  # any backslash but these is just text
                digits = text[at + 1 : at + 5].lower()
                if after in ("\\", '"'):
                    letter, at = after, at + 1
                elif after == "u" and len(digits) == 4 and not digits.strip("0123456789abcdef"):
                    letter, at = chr(int(digits, 16) if digits < "d800" else 0xFFFD), at + 5
            inside += letter
    return None, ""
