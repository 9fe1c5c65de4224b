"""Entering a name: by row and letter, by the knob, by a keypad's keys, or on a keyboard.

A key of the keypad stands for three letters, and each press moves on to the next. Capitals look
after themselves.
"""

from rules.hints import Callable, Sequence

from ... import memory
from ...players import LONGEST_NAME, bot_level, capitalised
from ...views import CHOOSE, ENTER, KEY, TYPE, EntryView, Option
from ...words import _
from ..lists import Stepping
from ..screen import CLOSE, Context, Step

LEAVE_ROW, SPACE = "<", "_"
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-" + SPACE
LETTERS_PER_KEY, DELETING_KEY = 3, 9
SAME_LETTER_MS = 1000  # a key pressed again this soon changes the letter, and adds none
ACCENTS = (
    "aáàâäãå eéèêë iíìîï oóòôöõø uúùûü cçč nñ sšß zž yý "
    "AÁÀÂÄÃÅ EÉÈÊË IÍÌÎÏ OÓÒÔÖÕØ UÚÙÛÜ CÇČ NÑ SŠ ZŽ YÝ"
)


class Name(Stepping):
    _name = ""
    _typed = False
    _row: int | None = None  # None while the cursor goes through the rows, or through every key
    _key, _key_presses, _key_at = -1, 0, 0

    def __init__(
        self, context: Context, on_name: Callable[[str], None], taken: Sequence[str]
    ) -> None:
        super().__init__(context)
        self._on_name, self._taken = on_name, taken
        # Translators: three keys in one row. The last puts an accent on a letter.
        self._commands = [_("done"), _("delete"), _("accent")]
        across = 9 if self.scheme.has_knob else 7  # as the keypad's rows have them
        self._rows = [list(LETTERS[at : at + across]) for at in range(0, len(LETTERS), across)]
        self._rows.append((self._rows.pop() if self.scheme.has_knob else []) + self._commands)
        if self.scheme.by_roll_alone and not self.scheme.has_knob:  # STOP does it for the others
            self._rows = [row + [LEAVE_ROW] for row in self._rows]

    def _places(self) -> list[tuple[int, int]]:
        """The row and column of each stop of the cursor. A column of -1 is the whole row."""
        rows = self._rows
        if self.scheme.has_knob:
            return [(row, column) for row in range(len(rows)) for column in range(len(rows[row]))]
        if self._row is None:
            return [(row, -1) for row in range(len(rows))]
        return [(self._row, column) for column in range(len(rows[self._row]))]

    def view(self) -> EntryView:
        view, places = EntryView("name", _("Name"), self._name), self._places()
        is_done = self._row is None and self._name.strip() and not self.scheme.touch
        view.actions = self.stepping(len(places), self._choose, _("done") if is_done else _("back"))
        view.actions[TYPE], view.actions[ENTER] = Option("", self._type), Option("", self._enter)
        view.actions[KEY] = Option("", self._press_key)
        view.choices, view.cursor = self.scanning(len(places), view.actions[CHOOSE].run), self.cursor
        view.keys, view.refusal = self._rows, self.refusal
        view.row, view.column = places[self.cursor]
        if self.scheme.has_knob:
            view.hints = (_("use the keys or knob"),)
        elif not self.scheme.touch:
            view.hints = (_("pick a row") if self._row is None else _("pick a letter"),)
        return view

    def move_to(self, place: int) -> None:
        if place != self.cursor:
            self.cursor, self.refusal, self._key = place, "", -1

    def close(self) -> Step | None:
        if self._row is None:
            return self._done()
        self.cursor, self._row = self._row, None
        return None

    def _choose(self) -> Step | None:
        row, column = self._places()[self.cursor]
        self.refusal = ""
        if column < 0:
            self._row, self.cursor = row, 0
            return None
        key, (done, delete, accent) = self._rows[row][column], self._commands
        if key == done:
            return self._done()
        if key == delete:
            self._name = self._name[:-1]
        elif key == accent:
            self._next_accent()
        else:
            if key != LEAVE_ROW:
                self._add(key)
            if self._row is not None:
                self._row, self.cursor = None, 0
        return None

    def _press_key(self, key: int) -> None:
        again = key == self._key and self.age - self._key_at < SAME_LETTER_MS
        self._key_presses = self._key_presses + 1 if again else 0
        if again or key == DELETING_KEY:
            self._name = self._name[:-1]
        self._key = -1
        if key != DELETING_KEY and len(self._name) < LONGEST_NAME:
            self._add(LETTERS[LETTERS_PER_KEY * key + self._key_presses % LETTERS_PER_KEY])
            self._key, self._key_at = key, self.age
        self.refusal, self.cursor = "", len(LETTERS)  # on "done"

    def _add(self, letter: str) -> None:
        starts_word = not self._name or self._name[-1] in " -"
        if len(self._name) < LONGEST_NAME:
            self._name += " " if letter == SPACE else letter if starts_word else letter.lower()

    def _next_accent(self) -> None:
        for letters in ACCENTS.split():
            if self._name and self._name[-1] in letters:
                following = letters[(letters.index(self._name[-1]) + 1) % len(letters)]
                self._name = self._name[:-1] + following

    def _type(self, text: str) -> Step | None:
        self.refusal = ""
        for letter in text:
            if letter in "\r\n":
                return self._done()
            if letter in "\b\x7f":
                self._name = self._name[:-1]
            elif letter >= " " and len(self._name) < 2 * LONGEST_NAME:  # accents may come apart
                self._name, self._typed = self._name + letter, True
        return None

    def _enter(self, text: str) -> Step | None:
        self._name, self._typed = text, True
        return self._done()

    def _done(self) -> Step | None:
        name = self._name.strip()
        if name and (self._typed or self.scheme.checks_spelt_names):
            memory.load("scorekeeper.settings.name")
            from ...settings.name import read_name

            try:
                name = read_name(name, self._taken, self.scheme.touch)
            except ValueError as error:
                self._name, self.refusal = "", str(error)
                return None
        if name:
            self._on_name(name if bot_level(name) else capitalised(name))
        return CLOSE
