"""The three shapes that menus take: a list to choose from, pages to leaf through, and a question."""

from rules.hints import Any, Callable, Sequence

from ..state.model import Setup
from ..views import BACK, CHOOSE, NEXT, PREVIOUS, ROW, Actions, ListView, Message, Option, Row, View
from ..words import _, pgettext
from .screen import CLOSE, Begin, Context, Open, Screen, Step


def after(value: Any, values: Sequence[Any]) -> Any:
    """The next of the values, round and round; for a number not among them, the next above it."""
    if value in values:
        return values[(values.index(value) + 1) % len(values)]
    return ([other for other in values if other > value] + [values[0]])[0]


def row_for(label: str, run: Callable[[str], Step], choice: str) -> Row:
    """For rows that are made in a loop."""
    return Row(label, lambda: run(choice))


def on_or_off(is_on: bool) -> str:
    return _("on") if is_on else _("off")


class Stepping(Screen):
    """A screen with a cursor, which buttons step and scan mode moves by itself."""

    def move_to(self, place: int) -> None:
        self.cursor = place

    def stepping(self, count: int, choose: Callable[[], Step | None], way_out: str) -> Actions:
        self.cursor = min(self.cursor, count - 1)
        return {
            # Translators: moves down a list. Three such labels share 13 letters.
            NEXT: Option(pgettext("step", "next"), lambda: self.move_to((self.cursor + 1) % count)),
            PREVIOUS: Option("", lambda: self.move_to((self.cursor - 1) % count)),
            CHOOSE: Option(_("ok"), choose),
            BACK: Option(way_out, self.close),
        }

    def scanning(self, count: int, choose: Callable[[], Step | None]) -> list[Option]:
        # Translators: follows the cap PRESS, as do "to go on" and "to test".
        label, places = _("to choose"), range(count if self.scheme.scanning else 0)
        return [Option(label, choose).showing(self.move_to, place) for place in places]


class ListScreen(Stepping):
    def listing(self, title: str, rows: list[Row], way_out: str = "", added: int = 0) -> ListView:
        """The last so many rows have been `added` since the original controls were fixed."""

        def choose(place: int) -> Step | None:
            if place >= len(rows):  # a touch that was meant for the list before
                return None
            self.cursor = place
            step: Step | None = rows[place].run()
            return step

        for row in rows:
            row.opens = isinstance(row.run, Open)
        view = ListView(title, rows)
        view.stepped -= 0 if self.scheme.steps_to_added_rows else added
        view.actions = self.stepping(view.stepped, lambda: choose(self.cursor), way_out or _("back"))
        view.actions[ROW] = Option("", choose)
        view.choices = self.scanning(view.stepped, view.actions[CHOOSE].run)
        view.cursor = self.cursor
        return view

    def start_game(self, setup: Setup) -> Step:
        """It asks first, if that would end a game in play."""
        setup.first = 0
        if self.state.started and not self.state.game.winners:
            text = _("Its scores will be thrown away, and cannot be brought back.")
            return Open("lists.Question", _("End this game?"), text, lambda: Begin(setup))
        return Begin(setup)

    def last_row(self, label: str) -> Row:
        """The row that leaves the list, for those who have no STOP to do that."""
        row = Row(label, self.close)
        row.closes = True
        return row


class Pages(Screen):
    page = 0

    def leaf(self, view: Message, pages: int) -> Message:
        """Make this message the present page of so many."""
        view.page, view.pages = self.page + 1, pages
        view.every_page, last = lambda: self._every_page(pages), view.page == pages
        view.actions = {
            NEXT: Option(_("done"), self.close) if last else Option(_("next"), lambda: self._turn(1)),
            PREVIOUS: Option("", lambda: self._turn(-1)),
            BACK: Option(_("close"), self.close),
        }
        return view

    def _every_page(self, pages: int) -> list[View]:
        views, present = [], self.page
        for page in range(pages):
            self.page = page
            views.append(self.view())
        self.page = present
        return views

    def _turn(self, by: int) -> None:
        self.page = max(0, self.page + by)


class Question(Screen):
    def __init__(
        self,
        context: Context,
        title: str,
        text: str,
        yes: Callable[[], Step],
        no: Callable[[], Step] = lambda: CLOSE,
    ) -> None:
        super().__init__(context)
        self._title, self._text, self._yes, self._no = title, text, yes, no

    def view(self) -> Message:
        view = Message(self._title, self._text)
        view.buttons = "question"
        view.actions = {CHOOSE: Option(_("yes"), self._yes), BACK: Option(_("no"), self._no)}
        return view
