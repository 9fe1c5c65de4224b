"""Reads players as people type them: in settings.toml, in a flag, or one name on the device."""

from __future__ import annotations

from ..players import BOTS, LONGEST_NAME, MOST_PLAYERS, folded, is_latin, resized
from .quotes import DOUBLE_QUOTES, QUOTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

TRANSIENT = True

LONGEST_TEXT = 1000  # room for a list with comments
NUMBER_WORDS = "one two three four five six seven eight nine ten"
WORDS_FOR_PLAYERS = ("players", "player", "people", "person", "humans", "human")
WORDS_FOR_AND = ("and", "&", "und", "et")


def read_players(text: str) -> list[str]:
    """From a count or a list of names, which may have twins. A ValueError gives the cause."""
    items = _items(_tidy(text))
    if not items:
        raise ValueError("names nobody")
    count = _count(items[0]) if len(items) == 1 else None
    if count is not None:
        if not 1 <= count <= MOST_PLAYERS:
            raise ValueError(f"must be 1 to {MOST_PLAYERS}, or names with commas between")
        return resized([], count)
    if len(items) > MOST_PLAYERS:
        raise ValueError(f"may name at most {MOST_PLAYERS} players")
    _refuse_count_among_names(items)
    return [read_name(item) for item in items]


def read_name(text: str, others: Sequence[str] = ()) -> str:
    """One bot, or one person who is not among `others`. A ValueError gives the cause."""
    name = _spelt(text)
    if "," in name:
        raise ValueError("has a comma inside one name")
    bot = _bot(name)
    if bot:
        return bot
    if not 1 <= len(name) <= LONGEST_NAME:
        raise ValueError(f"needs names of 1 to {LONGEST_NAME} letters")
    for other in others:
        if folded(other) == folded(name):
            raise ValueError(f"has {other} already")
    return name


def _tidy(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise ValueError(f"is longer than {LONGEST_TEXT} characters")
    if not is_latin(text) or "\xad" in text:
        from .spaces import with_plain_spaces

        text = with_plain_spaces(text).replace("，", ",").replace("、", ",")
    return text.strip()


def _spelt(text: str) -> str:
    """With single spaces, and in the screen's letters."""
    name = _tidy(text).replace("\n", " ")
    if name and max(name) > "~":
        from .letters import for_the_screen

        name = for_the_screen(name)
    return " ".join(name.split())


def _items(text: str) -> list[str]:
    if not text or text[0] not in "[" + QUOTES:
        return _split(text)
    from .lists import read_list

    listed = read_list(text)
    if isinstance(listed, str):
        return _split(listed)
    if len(listed) == 1 and (text[0] in QUOTES or "," in listed[0] or ";" in listed[0]):
        return _split(listed[0])  # the quotes were round the whole list
    return [_spelt(item) for item in listed]


def _split(text: str) -> list[str]:
    """The names in a plain list, such as "Ann, Bo and Cy"."""
    lines = [line.strip().rstrip(",; ") for line in text.split("\n")]
    text = ",".join([line for line in lines if line]).replace(";", ",")
    if not text:
        return []
    items = [item.strip() for item in text.split(",")]
    # An earlier "and" shows that these are teams: "Mum and Dad, Al and Bo".
    if not [item for item in items[:-1] if len(_split_at_and(item)) > 1]:
        items += _split_at_and(items.pop())
    names = []
    for item in items:  # a comprehension would be one more call on the board's small stack
        names.append(_without_quotes(_spelt(item)))
    return names


def _split_at_and(text: str) -> list[str]:
    if _is_quoted(text):
        return [text]
    words = text.split()
    names = [""]
    for at, word in enumerate(words):
        if word.lower() in WORDS_FOR_AND and at < len(words) - 1:
            names.append("")
        else:
            names[-1] = (names[-1] + " " + word).strip()
    return [name for name in names if name] or [text]


def _double_quotes_in(text: str) -> int:
    return len([letter for letter in text if letter in DOUBLE_QUOTES])


def _is_quoted(text: str) -> bool:
    has_ends = len(text) > 1 and text[0] in QUOTES and text[-1] in QUOTES
    return has_ends and _double_quotes_in(text) in (0, 2)


def _without_quotes(name: str) -> str:
    """Quotes within a name are part of it, as in: Al "Ace"."""
    if _is_quoted(name):
        return name[1:-1].strip()
    if _double_quotes_in(name) == 1 and (name[0] in DOUBLE_QUOTES or name[-1] in DOUBLE_QUOTES):
        raise ValueError("has a quote without its pair")
    return name


def _count(text: str) -> int | None:
    """From "4", "four" or "4 players", or 0 from a number that is no count. "Player 4" is a name."""
    word = text.lower()
    for ending in WORDS_FOR_PLAYERS:
        if word.endswith(ending):
            word = word[: -len(ending)].strip()
    if word in NUMBER_WORDS.split():
        return NUMBER_WORDS.split().index(word) + 1
    if not word or word.strip("0123456789+-. "):
        return None
    digits = word.lstrip("+0")
    return int(digits) if len(digits) == 1 and digits in "123456789" else 0


def _refuse_count_among_names(items: list[str]) -> None:
    """Is "2, bot:hard" two players or three? But "1, 2, 3" and "Ann, Six" are all names."""
    counts = [item for item in items if 1 <= (_count(item) or 0) <= MOST_PLAYERS and item[0] != "0"]
    people = [item for item in items if item not in counts and not _bot(item)]
    if len(items) > 1 and len(counts) == 1 and not (people and counts[0].isalpha()):
        raise ValueError("has a count among names; name each player, as in P1, P2, bot:hard")


def _bot(name: str) -> str | None:
    """From "bot:hard", "bot-hard" or "Hard Bot"; None for a person; a ValueError for neither."""
    spaced = name.lower()
    for mark in ":-_./=()":
        spaced = spaced.replace(mark, " ")
    words = spaced.split()
    for bot in BOTS:
        level = bot.partition(":")[2]
        if "".join(words) in ("bot" + level, level + "bot"):
            return bot
    # With a capital and no colon, Bot may be a person.
    has_colon = " bot:" in " " + name.lower().replace(" :", ":")
    is_first = words and words[0] == "bot" and name.startswith("bot")
    is_counted = words and words[-1] in ("bot", "bots") and _count(words[0])
    if has_colon or is_first or is_counted:
        raise ValueError("knows only the bots " + ", ".join(BOTS) + ", with commas between")
    return None
