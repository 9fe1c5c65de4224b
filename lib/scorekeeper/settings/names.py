"""A table of players as people type it: a count, or a list of names."""

from ..players import BOTS, MOST_PLAYERS, resized
from ..words import _
from .name import as_name, bot_in, count_in, read_name, tidy
from .syntax import DOUBLE_QUOTES, QUOTES, split_quoted


def read_players(text: str, any_letters: bool = False) -> list[str]:
    """From a count or a list of names, which may have twins."""
    text = tidy(text)
    items = _list_items(text) if text[:1] in "[" + QUOTES else None
    items = _split(text) if items is None else items
    counts = [count_in(as_name(item, any_letters)) for item in items]
    if len(items) == 1 and 1 <= counts[0] <= MOST_PLAYERS:
        return resized([], counts[0])
    if not 1 <= len(items) <= MOST_PLAYERS or (len(items) == 1 and counts[0] >= 0):
        raise ValueError(_("A game has 1 to {most} players.").format(most=MOST_PLAYERS))
    # Is "2, bot:hard" two players or three? But "1, 2, 3" and "Ann, Six" are all names.
    numbers = [one for one, n in zip(items, counts) if 1 <= n <= MOST_PLAYERS and one[0] != "0"]
    names = []
    for item in items:  # a comprehension would be one more call on the board's small stack
        names.append(read_name(item, (), any_letters))
    people = [name for name in names if name not in BOTS]
    if len(numbers) == 1 and not (len(people) > 1 and numbers[0].isalpha()):
        raise ValueError(_("Give a number of players or their names, not both."))
    return names


def _list_items(text: str) -> list[str] | None:
    """From a list as TOML has it, in brackets or of quoted names. None if the text is not one."""
    in_brackets = text.startswith("[")
    rest = text[1:] if in_brackets else text
    items: list[str] = []
    has_quotes = False
    while True:
        rest = rest.lstrip(",; \n")
        if rest.startswith("//") or (rest.startswith("#") and (items or "\n" in rest)):
            rest = rest.partition("\n")[2]
        elif rest[:1] == ("]" if in_brackets else ""):
            break
        elif rest and rest[0] in QUOTES:
            item, rest = split_quoted(rest, ",;]#/\n")
            if item is None and not in_brackets:
                return None
            if item is None:
                raise ValueError(_("Quotes and brackets must come in pairs."))
            items.append(item)
            has_quotes = True
        elif not in_brackets:
            return None
        elif not rest:
            raise ValueError(_("Quotes and brackets must come in pairs."))
        else:
            items.append(rest.split("\n")[0].split(",")[0].split("]")[0].split(" # ")[0])
            rest = rest[len(items[-1]) :]
    if rest[1:].split("\n")[0].strip(",; ")[:1] not in "#/":
        return None
    is_one_text = len(items) == 1 and (not in_brackets or "," in items[0] or ";" in items[0])
    return _split(",".join(items)) if is_one_text or not has_quotes else items


def _split(text: str) -> list[str]:
    """The names in a plain list, such as "Ann, Bo and Cy" or "Mia / Tom"."""
    lines = [line.strip().rstrip(",; ") for line in text.split("\n")]
    text = ",".join([line for line in lines if line]).replace(";", ",")
    if "," not in text and not _is_quoted(text):
        for mark in (" / ", " | ", " + ", " - ") if text.lower()[:4] != "bot " else ():
            text = text.replace(mark, ",")
        if ("/" in text or "|" in text) and "," not in text and not bot_in(text):
            raise ValueError(_("Put commas between the names."))
    items = [item.strip() for item in text.split(",")] if text else []
    # An earlier "and" shows that these are teams: "Mum and Dad, Al and Bo".
    if items and not [item for item in items[:-1] if len(_split_at_and(item)) > 1]:
        items += _split_at_and(items.pop())
    for item in items:  # quotes within a name are part of it, as in: Al "Ace"
        if _double_quotes_in(as_name(item, True)) == 1 and _double_quotes_in(item[0] + item[-1]):
            raise ValueError(_("Quotes and brackets must come in pairs."))
    return [item[1:-1].strip() if _is_quoted(item) else item for item in items]


def _split_at_and(text: str) -> list[str]:
    words = [] if _is_quoted(text) else text.split()
    marked = ["," if word.lower() in ("and", "&", "und", "et") else word for word in words[:-1]]
    names = " ".join(marked + words[-1:]).split(",")
    return [name.strip() for name in names if name.strip()] or [text]


def _double_quotes_in(text: str) -> int:
    return len([letter for letter in text if letter in DOUBLE_QUOTES])


def _is_quoted(text: str) -> bool:
    has_ends = len(text) > 1 and text[0] in QUOTES and text[-1] in QUOTES
    return has_ends and _double_quotes_in(text) in (0, 2)
