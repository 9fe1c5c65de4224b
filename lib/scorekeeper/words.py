"""Every word for a player goes through these calls, as gettext has them.

The phrases stay on the drive, to spare the heap, in a file that catalogues.py describes.
"""

from __future__ import annotations

from binascii import crc32
from struct import unpack

from . import memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import BinaryIO, TypeVar

    T = TypeVar("T")

PLURALS_AT, BUCKETS_AT, BUCKETS = 4, 204, 256
PHRASES_KEPT = 40  # enough for the screens of a turn


class Language:
    code = "en"
    file: BinaryIO | None = None


language = Language()
phrases: dict[str, str] = {}  # those last looked up
memory.caches[__name__] = phrases.clear


def _look_up(file: BinaryIO, key: str) -> str:
    """The translation, or "" if there is none."""
    text = phrases.get(key)
    if text is None:
        check = crc32(key.encode())
        file.seek(BUCKETS_AT + 2 * (check % BUCKETS))
        start, end = unpack("<HH", file.read(4))
        file.seek(start)
        bucket = file.read(end - start).decode()
        if len(phrases) == PHRASES_KEPT:
            phrases.clear()
        text = phrases[key] = bucket.partition(f"\0{check:08x}")[2].partition("\0")[0]
    return text


def _(text: str) -> str:
    return language.file and _look_up(language.file, text) or text


def pgettext(context: str, text: str) -> str:
    return language.file and _look_up(language.file, context + "\4" + text) or text


def ngettext(singular: str, plural: str, count: int) -> str:
    file, english = language.file, singular if count == 1 else plural
    if not file:
        return english
    file.seek(PLURALS_AT + (count if count < 100 else 100 + count % 100))
    return _look_up(file, singular + "\0" + file.read(1).decode()) or english


def in_english(say: Callable[[], T]) -> T:
    file, language.file = language.file, None
    try:
        return say()
    finally:
        language.file = file


def group_name(group: str) -> str:
    return pgettext("group", group[0].upper() + group[1:])


def group_mark(group: str) -> str:
    """The two letters that stand for the group on a die."""
    return pgettext("mark", group[0].upper() + group[1])


def bot_in_words(level: str) -> str:
    return pgettext("bot", level[0].upper() + level[1:] + " bot")
