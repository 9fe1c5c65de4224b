"""The records, and the one way to clear them."""

from ...state.record_book import clear_records, with_this_game
from ...views import BACK, CHOOSE, Message, Option
from ...words import _, ngettext, pgettext
from ..lists import Pages
from ..screen import CLOSE, Open, Step

ROWS = 5  # of figures on a page


class Records(Pages):
    def enter(self) -> None:
        is_full = self.scheme.has_full_records
        # The `original` controls leave out a stop that can still be undone.
        book = with_this_game(self.state, but_last_turn=self.state.can_undo and not is_full)
        pages: list[Message] = []
        self._pages = pages
        if book.best:
            pages.append(Message(_("Best turn"), "", [(book.best[1], str(book.best[0]))]))
        share, rows = _("{won} of {played}"), [row for row in book.wins if row[0] or is_full]
        wins = [(name, share.format(won=won, played=played)) for won, name, played in rows]
        for first in range(0, len(wins), ROWS):
            pages.append(Message(_("Games won"), "", wins[first : first + ROWS]))
        for rules, target, turns, name in book.solo:
            text = _("To {target}, {rules} rules")
            text = text.format(target=target, rules=pgettext("rules", rules))
            # Translators: the record for a game with one player.
            pages.append(Message(_("Fewest turns alone"), text, [(name, str(turns))]))
        for age, game in enumerate(book.recent if is_full else (), 1):
            title = ngettext("{count} game ago", "{count} games ago", age).format(count=age)
            ranked = sorted([(-total, name, won) for name, total, won in game])
            totals = [("* " * won + name, str(-total)) for total, name, won in ranked]
            pages.append(Message(title if age > 1 else _("The last game"), "", totals))

    def view(self) -> Message:
        pages = self._pages
        if self.page < len(pages):
            return self.leaf(pages[self.page], len(pages) + 1)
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
