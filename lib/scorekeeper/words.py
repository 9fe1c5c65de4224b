"""Every word for a player goes through these calls, as gettext has them.

The phrases stay on the drive, to spare the heap, in a file that catalogues.py describes.
"""

from __future__ import annotations

from binascii import crc32
from struct import pack, unpack

from . import memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import BinaryIO, TypeVar

    T = TypeVar("T")

PLURALS_AT, BUCKETS_AT, BUCKETS = 4, 204, 128
PHRASES_KEPT = 56  # enough for the screens of a turn
FEW_PHRASES = 17  # where the heap is short


class Language:
    code = "en"
    others = ""  # the codes of the rest that are on the drive
    file: BinaryIO | None = None


language = Language()
phrases: dict[object, str] = {}  # those last looked up
memory.caches[__name__] = phrases.clear


def _look_up(file: BinaryIO, context: str, english: str) -> str:
    """The translation, or "". It works in bytes, which the board makes far faster than strings."""
    key = (context, english) if context else english
    text = phrases.get(key)
    if text is None:
        check = pack("<I", crc32(english.encode(), crc32(context.encode())))
        file.seek(BUCKETS_AT + 2 * (check[0] % BUCKETS))
        start, end = unpack("<HH", file.read(4))
        file.seek(start)
        found = file.read(end - start).partition(b"\xff" + check[1:])[2].partition(b"\xff")[0]
        text = _keep(key, found.decode())
    return text


def _keep(key: object, text: str) -> str:
    if len(phrases) >= (FEW_PHRASES if memory.Keeper.is_short else PHRASES_KEPT):
        phrases.clear()
    phrases[key] = text
    return text


def _(text: str) -> str:
    return language.file and _look_up(language.file, "", text) or text


def pgettext(context: str, text: str) -> str:
    return language.file and _look_up(language.file, context, text) or text


def ngettext(singular: str, plural: str, count: int) -> str:
    file, english = language.file, singular if count == 1 else plural
    if not file:
        return english
    file.seek(PLURALS_AT + (count if count < 100 else 100 + count % 100))
    return _look_up(file, file.read(1).decode(), singular) or english


def in_english(say: Callable[[], T]) -> T:
    file, language.file = language.file, None
    phrases.clear()
    try:
        return say()
    finally:
        language.file = file
        phrases.clear()


def group_name(group: str) -> str:
    return _word_for("group", group, len(group))


def group_mark(group: str) -> str:
    """The two letters that stand for the group on a die."""
    return _word_for("mark", group, 2)


def _word_for(context: str, group: str, letters: int) -> str:
    """It is kept, since each picture asks many times and the board is slow to make a string."""
    key = context, group
    return phrases.get(key) or _keep(key, pgettext(context, group[0].upper() + group[1:letters]))


def bot_in_words(level: str) -> str:
    return pgettext("bot", level[0].upper() + level[1:] + " bot")
