"""Entering a number of points: a digit at a time as on a combination lock, or on keys."""

from rules.hints import Callable

from ... import memory
from ...views import BACK, CHOOSE, ENTER, KEY, NEXT, TYPE, EntryView, Option
from ...words import _, pgettext
from ..lists import Stepping
from ..screen import CLOSE, Context, Screen, Step

PLACES = 5
CANCEL = 10  # comes after the digits, for those who have no STOP


def read_points(text: str) -> int:
    """Raises ValueError, with a sentence for the player."""
    memory.load("scorekeeper.settings.values")
    from ...settings.values import read_whole_number

    most = 10**PLACES - 1
    try:
        return read_whole_number(text, 0, most)
    except ValueError:
        raise ValueError(_("A score is a whole number from 0 to {most}.").format(most=most)) from None


def take_typed(screen: Screen, text: str, on_number: Callable[[int], Step]) -> Step | None:
    """Pass a typed score on, or else give the screen a refusal."""
    try:
        points, screen.refusal = read_points(text), ""
    except ValueError as error:
        screen.refusal = str(error)
        return None
    return on_number(points)


class Number(Stepping):
    """The cursor is the digit at the present place."""

    _place = 0

    def __init__(self, context: Context, title: str, on_number: Callable[[int], Step]) -> None:
        super().__init__(context)
        self._title, self._on_number = title, on_number
        self._digits = "0" * PLACES

    def view(self) -> EntryView:
        view = EntryView("number", self._title, self._digits)
        stops = CANCEL + 1 if self.scheme.by_roll_alone else CANCEL
        view.actions = self.stepping(stops, self._choose, _("back"))
        view.actions[KEY] = Option("", lambda key: self._type(str((key + 1) % 10)))  # as on a phone
        view.actions[TYPE] = Option("", self._type)
        view.actions[ENTER] = Option("", lambda text: take_typed(self, text, self._on_number))
        view.choices, view.cursor = self.scanning(stops, self._choose), self.cursor
        view.place, view.refusal = self._place, self.refusal
        if self.scheme.touch:
            view.actions[BACK].run = lambda: CLOSE
        elif self.cursor == CANCEL:
            view.hints = (_("Cancel"),)
        elif self._place == PLACES - 1:
            view.hints = (_("Enter {points}?").format(points=int(self._digits)),)
        elif self.scheme.has_knob:
            view.hints = (_("The keys are digits, as on a phone"),)
        else:
            view.hints = (_("Set each digit in turn"),)
        if self._place < PLACES - 1:
            view.actions[CHOOSE].short = pgettext("step", "next")
        view.actions[NEXT] = Option("+1", view.actions[NEXT].run)
        return view

    def move_to(self, place: int) -> None:
        self.cursor, self.refusal = place, ""
        self._digits = self._digits[: self._place] + str(place % 10) + self._digits[self._place + 1 :]

    def _go_to(self, place: int) -> None:
        self._place, self.cursor = place, int(self._digits[place])

    def _choose(self) -> Step | None:
        if self.cursor == CANCEL:
            return CLOSE
        if self._place == PLACES - 1:
            return self._on_number(int(self._digits))
        self._go_to(self._place + 1)
        return None

    def close(self) -> Step | None:
        if self._place == 0:
            return CLOSE
        self._go_to(self._place - 1)
        return None

    def _type(self, text: str) -> Step | None:
        for letter in text:
            if letter in "\r\n":
                return self._on_number(int(self._digits))
            if "0" <= letter <= "9":
                self._digits = self._digits[1:] + letter
            elif letter in "\b\x7f":
                self._digits = "0" + self._digits[:-1]
        self._go_to(PLACES - 1)
        return None
