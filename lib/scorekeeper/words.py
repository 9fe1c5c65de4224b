"""Every word for a player goes through these calls, as gettext has them."""

from __future__ import annotations

language = "en"


def languages() -> list[tuple[str, str]]:
    """The code of each language on the drive, and its name in itself."""
    return [("en", "English")]


def use(code: str) -> None:
    """Speak this language from now on, or English if the drive lacks it."""


def _(text: str) -> str:
    return text


def pgettext(context: str, text: str) -> str:
    return text


def ngettext(singular: str, plural: str, count: int) -> str:
    return singular if count == 1 else plural


def group_name(group: str) -> str:
    return pgettext("group", group[0].upper() + group[1:])


def group_mark(group: str) -> str:
    """The two letters that stand for the group on a die."""
    return pgettext("mark", group[0].upper() + group[1])


def bot_in_words(level: str) -> str:
    return pgettext("bot", level[0].upper() + level[1:] + " bot")
