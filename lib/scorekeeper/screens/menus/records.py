"""The records, and the one way to clear them."""

from __future__ import annotations

from ...state.record_book import clear_records, record_book
from ...views import BACK, CHOOSE, Message, Option
from ...words import _, ngettext, pgettext
from ..lists import Pages
from ..screen import CLOSE, Open

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import Step

ROWS = 5  # of figures on a page


class Records(Pages):
    def enter(self) -> None:
        is_full = self.scheme.has_full_records
        book = record_book(self.state, settled=not is_full)
        pages: list[tuple[str, str, list[tuple[str, str]]]] = []
        self._pages = pages
        if book.best_turn:
            points, name = book.best_turn
            pages.append((_("Best turn"), "", [(name, str(points))]))
        wins = [
            (name, _("{won} of {played}").format(won=won, played=played))
            for won, played, name in book.wins
            if won or is_full
        ]
        pages += [(_("Games won"), "", wins[at : at + ROWS]) for at in range(0, len(wins), ROWS)]
        for rules, target, turns, name in book.solos:
            text = _("To {target}, {rules} rules").format(
                target=target, rules=pgettext("rules", rules)
            )
            # Translators: the record for a game with one player.
            pages.append((_("Fewest turns alone"), text, [(name, str(turns))]))
        for age, game in enumerate(book.recent if is_full else (), 1):
            title = ngettext("{count} game ago", "{count} games ago", age).format(count=age)
            title = title if age > 1 else _("The last game")
            ranked = sorted([(-total, name, won) for name, total, won in game])
            pages.append(
                (title, "", [("* " * won + name, str(-total)) for total, name, won in ranked])
            )

    def view(self) -> Message:
        pages = self._pages
        if self.page < len(pages):
            return self.leaf(Message(*pages[self.page]), len(pages) + 1)
        text = _("That is all of them.") if pages else _("None yet.")
        view = self.leaf(Message(_("Records"), text), len(pages) + 1)
        if pages:
            text = _("Every record, and the names of past players, will be gone for good.")
            ask = Open("lists.Question", _("Clear the records?"), text, self._clear)
            view.actions[CHOOSE] = Option(_("clear"), ask)
            view.actions[BACK].short = ""  # "done" says as much, and three labels may not fit
        return view

    def _clear(self) -> Step:
        clear_records(self.state)
        self.page = 0
        return CLOSE
