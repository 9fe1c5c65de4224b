"""Gives each line of the file to its setting, and words what is wrong."""

from __future__ import annotations

from ..players import is_latin
from .entries import MOST_ENTRIES, read_entries
from .keys import name_of
from .settings import PARTS, Problem, Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board
    from .entries import Entry

TRANSIENT = True

WIRING = ("pixel_order", "i2c_address", "upside_down", "display")
# The file of version 1.0 spells these out. Its owner never chose them, so no board minds them.
PINS_OF_FIRST_FILE = {
    "roll": "GP10",
    "place": "GP11",
    "stop": "GP12",
    "pixels": "GP16",
    "sda": "GP4",
    "scl": "GP5",
    "buzzer": "GP15",
}


def apply_file(settings: Settings, board: Board, data: bytes, most_bytes: int) -> None:
    if len(data) > most_bytes:
        data = data[: max(0, data.rfind(b"\n", 0, most_bytes))]
        settings.problems.append(Problem(data.count(b"\n") + 2, "The file is read only up to 8 KB."))
    entries = read_entries(data)
    if len(entries) > MOST_ENTRIES:
        text = f"The file is read only up to {MOST_ENTRIES} settings."
        settings.problems.append(Problem(entries.pop().line, text))
    applier = Applier(settings, board)
    for entry in entries:
        applier.apply(entry)
    if settings.pins != applier.defaults.pins:
        from .pins import settle_clashes

        settle_clashes(settings, board, applier.lines)
    # The board's sort is not stable, so the text settles a tie.
    settings.problems.sort(key=lambda problem: (problem.line, problem.text))


class Applier:
    def __init__(self, settings: Settings, board: Board) -> None:
        self.settings = settings
        self.board = board
        self.defaults = Settings(board.default_pins)
        self.lines: dict[str, int] = {}  # where each attribute or part was last given
        self.refused: set[str] = set()

    def apply(self, entry: Entry) -> None:
        name = name_of(entry.key)
        if entry.in_comment:
            self._complain(entry, "is on the end of a comment. Give it a line of its own.")
        elif name is None:
            why = "needs = and a value." if entry.typed is None else "is not a setting."
            self._complain(entry, why)
        elif not self.board.default_pins and (name in PARTS or name in WIRING):
            if not _is_from_first_file(entry, name):
                self._complain(entry, "is not used: this board's wiring is fixed. Remove the line.")
        else:
            self._set(entry, name)

    def _set(self, entry: Entry, name: str) -> None:
        """The last line for a setting counts. It says so, unless it replaces the default."""
        settings = self.settings
        before, default = _value_in(settings, name), _value_in(self.defaults, name)
        try:
            text = entry.value()
            if not text:
                raise ValueError("has no value")
            value = self._read_players(entry, text) if name == "players" else self._read(name, text)
            if name in self.refused or before not in (value, default):
                self._complain(entry, f"replaces line {self.lines[name]}.")
            self.refused.discard(name)
        except ValueError as error:
            self._complain(entry, f"{error}. The default is used.")
            value = default
            self.refused.add(name)
        self.lines[name] = entry.line
        if name in PARTS:
            settings.pins[name] = str(value)
        else:
            setattr(settings, name, value)
            settings.given.discard(name)
            settings.refused.discard(name)
            (settings.refused if name in self.refused else settings.given).add(name)

    def _read(self, name: str, text: str) -> object:
        if text.startswith("["):
            from .lists import read_list

            listed = read_list(text)
            text = listed if isinstance(listed, str) else ",".join(listed)
        if name not in PARTS:
            from .values import read_value

            return read_value(name, text)
        if text == self.defaults.pins[name]:
            return text
        from .pins import read_pin

        return read_pin(self.board, name, text)

    def _read_players(self, entry: Entry, text: str) -> list[str]:
        from .players_reader import read_players

        players = read_players(text)
        if not entry.is_utf8:
            from .code_pages import doubtful_names

            doubtful = ", ".join(doubtful_names(players))
            if doubtful:
                self._complain(entry, f"is read as {doubtful}. To be sure, save the file as UTF-8.")
        return players

    def _complain(self, entry: Entry, why: str) -> None:
        text = ""
        for letter in f"{entry.key} {why}":  # nothing typed may steer a console
            text += letter if is_latin(letter) else "?"
        self.settings.problems.append(Problem(entry.line, text))


def _is_from_first_file(entry: Entry, part: str) -> bool:
    try:
        return entry.value().upper() == PINS_OF_FIRST_FILE.get(part)
    except ValueError:
        return False


def _value_in(settings: Settings, name: str) -> object:
    return settings.pins[name] if name in PARTS else getattr(settings, name)
