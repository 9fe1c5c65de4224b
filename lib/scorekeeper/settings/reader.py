"""Reads settings.toml as people type it, which `os.getenv` does not.

A line that cannot be used leaves the default, and becomes a problem to show. This runs before the
first picture, so the rest of the reader is imported only if the file needs it.
"""

from __future__ import annotations

from .defaults import NO_PIN, PARTS, Problem, Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.boards.board import Board

    from .syntax import Entry

MOST_BYTES = 8192
PREFERENCES = "controls quick_undo language brightness sound coach scan_seconds rest_minutes"
WIRING = ("pixel_order", "i2c_address", "upside_down", "display") + PARTS
# Each key, and the attribute of Settings or the part that it sets.
KEYS = {
    ("DGTJ_PIN_" if name in PARTS else "DGTJ_") + name.upper(): name.replace("seconds", "ms")
    for name in ("players", "target", "rules", "mode") + tuple(PREFERENCES.split()) + WIRING
}
# The file of version 1.0 spells these out. Its owner never chose them, so no board minds them.
PINS_OF_FIRST_FILE = dict(zip(PARTS, ("GP10", "GP11", "GP12", "GP16", "GP4", "GP5", "GP15")))


def read_settings(board: Board, data: bytes | None = None) -> Settings:
    """The settings in `data`, or else in the drive's file."""
    if data is None:
        try:
            with open("settings.toml", "rb") as file:
                data = file.read(MOST_BYTES + 1)
        except OSError:
            data = b""
    reader = Reader(board)
    problems = reader.settings.problems
    if len(data) > MOST_BYTES:
        data = data[: max(0, data.rfind(b"\n", 0, MOST_BYTES))]
        problems.append(Problem(data.count(b"\n") + 2, "The file is read only up to 8 KB."))
    if not _has_only_comments(data):
        from .syntax import read_entries

        for entry in read_entries(data, KEYS, problems):
            reader.apply(entry)
    reader.check_pins()
    problems.sort(key=lambda problem: (problem.line, problem.text))  # the board's sort is not stable
    return reader.settings


def _has_only_comments(data: bytes) -> bool:
    """True for the file as it is shipped, and False in any doubt."""
    data = (b"\n" + data).upper().replace(b"\r\n", b"\n").replace(b"\n\n", b"\n").rstrip()
    is_clean = b"\r" not in data and b"\0" not in data and data.count(b"DGTJ") == data.count(b" DGTJ")
    return is_clean and data.count(b"\n") == data.count(b"\n#")


class Reader:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.settings = Settings(board.default_pins)
        self.defaults = Settings(board.default_pins)
        self.lines: dict[str, int] = {}  # where each attribute or part was last given

    def apply(self, entry: Entry) -> None:
        name = KEYS.get(entry.key)
        if name is None:
            self._complain(entry.line, entry.key, "There is no such setting.")
        elif self.board.default_pins or name not in WIRING:
            self._set(entry, name)
        elif entry.typed.upper().split("#")[0].strip(" \"'") != PINS_OF_FIRST_FILE.get(name):
            self._complain(entry.line, entry.key, "This board's wiring is fixed. Remove the line.")

    def _set(self, entry: Entry, name: str) -> None:
        """The last line for a setting counts. It says so, unless it replaces the default."""
        settings = self.settings
        before, default = [
            each.pins[name] if name in PARTS else getattr(each, name)
            for each in (settings, self.defaults)
        ]
        try:
            value = self._read(name, entry.value())
            if name in settings.refused or before not in (value, default):
                self._complain(entry.line, entry.key, f"It replaces line {self.lines[name]}.")
            settings.refused.discard(name)
            settings.given.add(name)
        except ValueError as error:
            self._complain(entry.line, entry.key, f"{error} The default is used.")
            value = default
            settings.given.discard(name)
            settings.refused.add(name)
        self.lines[name] = entry.line
        if name in PARTS:
            settings.pins[name] = str(value)
        else:
            setattr(settings, name, value)

    def _read(self, name: str, text: str) -> object:
        if name == "players":
            from .names import read_players

            return read_players(text)
        if text.startswith("[") and "]" in text:  # a list of one
            text = text[1:].split("]")[0].strip("\"', \n")
        if name not in PARTS:
            from .values import read_value

            return read_value(name, text)
        pin = "".join(text.upper().split()).replace("BOARD.", "")
        if pin == self.defaults.pins[name] or (pin == NO_PIN and name != "roll"):
            return pin
        for spelling in (pin, pin.replace("GPIO", "GP"), pin.replace("GPIO", "IO")):
            if self.board.find_pin(spelling):
                return spelling
        raise ValueError(f"Give {self._a_pin()}, not {text[:12]}.")

    def check_pins(self) -> None:
        """Send moved pins back to their defaults, the last line first, until all work together."""
        pins, usual = self.settings.pins, self.defaults.pins
        while True:
            moved = [part for part in PARTS if pins[part] != usual[part]]
            parts, why = self._first_clash(sorted(moved, key=lambda part: -self.lines[part]))
            if not parts:
                break
            for part in parts:
                self._complain(self.lines[part], _key_of(part), why + " The default is used.")
                pins[part] = usual[part]
        find = self.board.find_pin
        missing = [_key_of(part) for part in PARTS if pins[part] != NO_PIN and not find(pins[part])]
        if missing:
            text = f"This board lacks the default pins. Set {', '.join(missing)} to {self._a_pin()}."
            self.settings.problems.append(Problem(0, text + " A part that is not fitted is none."))

    def _first_clash(self, moved: list[str]) -> tuple[list[str], str]:
        """The parts that must go back, and why."""
        pins, find = self.settings.pins, self.board.find_pin
        sda, scl = pins["sda"], pins["scl"]
        bus = [part for part in PARTS if part in moved and part in ("sda", "scl")]
        for part in moved:
            for other in PARTS:
                if other != part and find(pins[part]) and find(pins[other]) is find(pins[part]):
                    return [part], f"It shares {pins[part]} with {other.upper()}."
            if part in bus and find(sda) and find(scl) and not self.board.is_i2c_pair(sda, scl):
                return bus, f"SDA {sda} and SCL {scl} are no I2C pair."
        return [], ""

    def _a_pin(self) -> str:
        known = [name for name in ("GP2", "D5", "IO4", "GPIO4", "A0") if self.board.find_pin(name)]
        return "a pin such as " + known[0] if known else "a pin of this board"

    def _complain(self, line: int, key: str, why: str) -> None:
        """Only printable ASCII is repeated, so that nothing typed can steer a console."""
        letters = [letter if " " <= letter <= "~" else "?" for letter in f"{key}: {why}"]
        self.settings.problems.append(Problem(line, "".join(letters)))


def _key_of(part: str) -> str:
    return "DGTJ_PIN_" + part.upper()
