"""Flags such as --players reach the firmware as lines of settings.toml."""

from collections.abc import Mapping

from dgtj.errors import Refusal
from dgtj.lib.scorekeeper.settings.names import read_players
from dgtj.lib.scorekeeper.settings.reader import KEYS, MOST_BYTES
from dgtj.lib.scorekeeper.settings.syntax import MOST_ENTRIES, read_entries
from dgtj.sim.profiles import firmware_module


def with_flags(settings: bytes, flags: Mapping[str, str | None]) -> bytes:
    """The file with each flag that was given in place of its line. The rest keep their numbers."""
    values = {
        f"DGTJ_{name.upper()}": _checked(name, text)
        for name, text in flags.items()
        if text is not None
    }
    if not values:
        return settings
    lines = settings.splitlines()
    entries = read_entries(settings, KEYS, [])
    for number in {entry.line for entry in entries if entry.key in values}:
        # A line may hold a second setting, which was appended to it.
        kept = [one for one in entries if one.line == number and one.key not in values]
        lines[number - 1] = " ".join(f"{entry.key}={entry.typed}" for entry in kept).encode()
    settings = b"\n".join([*lines, *(f"{key}={value}".encode() for key, value in values.items())])
    if len(settings) > MOST_BYTES:
        raise Refusal(f"the settings and flags come to over {MOST_BYTES:,} bytes")
    if len([entry for entry in entries if entry.key not in values]) + len(values) > MOST_ENTRIES:
        raise Refusal(f"the settings and flags come to over {MOST_ENTRIES} settings")
    return settings


def _checked(name: str, text: str) -> str:
    """The flag's value as the file would spell it, by way of the firmware's own reader."""
    try:
        if name == "players":
            return "[" + ", ".join(_quoted(player) for player in read_players(text)) + "]"
        values = firmware_module("scorekeeper.settings.values")
        return _quoted(str(values.read_value(name, " ".join(text.split()))))
    except ValueError as error:
        given = "".join(letter if letter.isprintable() else "?" for letter in text[:60])
        raise Refusal(f"--{name} cannot be '{given}'. {error}") from None


def _quoted(text: str) -> str:
    """With all but letters and digits escaped, so that no name can be taken for the file's syntax."""
    escaped = (letter if letter.isalnum() else f"\\u{ord(letter):04x}" for letter in text)
    return '"' + "".join(escaped) + '"'
