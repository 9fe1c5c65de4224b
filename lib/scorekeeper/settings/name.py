"""One player's name as it is typed: in settings.toml, in a flag, on the page or on the device.

A ValueError gives the cause in one sentence. With `any_letters`, a name need not suit the screen.
"""

from __future__ import annotations

from .. import memory
from ..players import BOTS, LONGEST_NAME, folded
from ..words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

LONGEST_TEXT = 1000  # room for a list with comments
NUMBER_WORDS = "one two three four five six seven eight nine ten".split()
ODD_SPACES = "\t\r\xa0\u1680\u2028\u2029\u202f\u205f\u3000"
UNSEEN = "\xad\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\ufeff"  # pasted text has them


def read_name(text: str, taken: Sequence[str] = (), any_letters: bool = False) -> str:
    """One bot, or one person who is not among `taken`."""
    name = as_name(text, any_letters)
    if "," in name:
        raise ValueError(_("A name cannot have a comma."))
    bot = bot_in(name)
    if bot:
        return bot
    if not 1 <= len(name) <= LONGEST_NAME:
        raise ValueError(_("A name has 1 to {most} letters.").format(most=LONGEST_NAME))
    for other in taken:
        if folded(other) == folded(name):
            raise ValueError(_("{name} is already playing.").format(name=other))
    return name


def tidy(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise ValueError(_("The text is longer than {most} characters.").format(most=LONGEST_TEXT))
    return with_plain_spaces(text).replace("，", ",").replace("、", ",")


def as_name(text: str, any_letters: bool) -> str:
    name = " ".join(tidy(text).split())
    if name and max(name) > "~":
        memory.load("scorekeeper.settings.letters")
        from .letters import spelt

        return spelt(name, any_letters)
    return name


def count_in(text: str) -> int:
    """From "4", "four" or "4 players". A number that is no count gives 0, and a name gives -1."""
    word = text.lower()
    for ending in ("players", "player", "people", "person", "humans", "human"):
        if word.endswith(ending):
            word = word[: -len(ending)].strip()
    if word in NUMBER_WORDS:
        return NUMBER_WORDS.index(word) + 1
    if not word or word.strip("0123456789+-. "):
        return -1
    digits = word.lstrip("+0")
    return int(digits) if len(digits) == 1 and digits.isdigit() else 0


def bot_in(name: str) -> str | None:
    """From "bot:hard", "bot-hard" or "Hard Bot". It is None for a person."""
    words = "".join([" " if mark in ":-_./=()" else mark for mark in name.lower()]).split()
    for bot in BOTS:
        if "".join(words) in ("bot" + bot[4:], bot[4:] + "bot"):
            return bot
    # With a capital and no colon, Bot may be a person.
    has_colon = " bot:" in " " + name.lower().replace(" :", ":")
    is_counted = words and words[-1] in ("bot", "bots") and count_in(words[0]) > 0
    if has_colon or is_counted or (words[:1] == ["bot"] and name.startswith("bot")):
        raise ValueError(_("The computer players are {bots}.").format(bots=", ".join(BOTS)))
    return None


def with_plain_spaces(text: str) -> str:
    """Cleared of what cannot be seen, so that a board and a desktop split it alike."""
    for letter in set(text):
        if letter in ODD_SPACES or 0x2000 <= ord(letter) <= 0x200A:
            text = text.replace(letter, " ")
        elif letter in UNSEEN:
            text = text.replace(letter, "")
        elif (letter < " " and letter != "\n") or 0x80 <= ord(letter) <= 0x9F:
            text = text.replace(letter, "\x7f")  # it stands for any control character
    return text.strip()
