"""Seating a new game: one press for each player whose name has been used before."""

from rules.hints import Callable, Sequence

from ... import memory
from ...players import MOST_PLAYERS, bot_level, display_names, folded, free_name
from ...state.game_state import GameState
from ...views import ListView, Row
from ...words import _, bot_in_words, ngettext
from ..lists import ListScreen, row_for
from ..screen import CLOSE, Context, Open, Step


def _known_names(state: GameState) -> list[str]:
    memory.load("scorekeeper.state.record_book")
    from ...state.record_book import known_names

    return known_names(state)


def _short_names() -> list[str]:
    # Translators: twelve names that a child might pick, with spaces between them.
    return _("Cat Dog Fox Owl Bear Frog Lion Star Mum Dad Gran Pop").split()


def _not_among(players: list[str], names: list[str]) -> list[str]:
    """Each of the names that nobody has, once."""
    taken, free = [folded(player) for player in players], []
    for name in names:
        if folded(name) not in taken:
            taken.append(folded(name))
            free.append(name)
    return free


class WhoPlays(ListScreen):
    def begin(self) -> None:
        self._seated: list[str] = []
        self._names_used = _known_names(self.state)
        self._known = list(self._names_used)  # those who can be seated next

    def view(self) -> ListView:
        seated, count = self._seated, len(self._seated)
        rows = [Row(name, self._seat_known) for name in self._known]
        if seated:
            players = ngettext("{count} player", "{count} players", count).format(count=count)
            rows.append(Row(_("Start"), self._start, players))
        if count < MOST_PLAYERS:
            pick = "setup.who_plays.PickName"
            rows += [
                Row(_("Type a name"), Open("setup.name.Name", self._seat, seated)),
                Row(_("Short names"), Open(pick, seated, self._seat, _short_names())),
                Row(_("Computer player"), Open(pick, [], self._seat, self.scheme.bots)),
                Row(_("No name"), lambda: self._seat(free_name(seated, count + 1))),
            ]
        names = display_names(seated)
        if seated:
            rows.append(Row(_("Remove {name}").format(name=names[-1]), self._unseat))
        rows.append(Row(_("Cancel"), lambda: CLOSE))
        title = _("Who is player {number}?").format(number=count + 1)
        way_out = _("start") if seated and not self.scheme.touch else ""
        view = self.listing(title if count < MOST_PLAYERS else _("All seated"), rows, way_out)
        if seated:
            view.note = _("So far: {names}").format(names=", ".join(names)), "... " + names[-1]
        return view

    def close(self) -> Step:
        """On a box, STOP ends the seating. On a phone, Back is only ever back."""
        return self._start() if self._seated and not self.scheme.touch else CLOSE

    def _seat_known(self) -> None:
        """Those passed over go to the end, so that the next name is always near the top."""
        self._names_used = self._known[self.cursor :] + self._known[: self.cursor] + self._seated
        self._seat(self._known[self.cursor])
        self.cursor = 0

    def _seat(self, player: str) -> None:
        if not self._seated and self.cursor >= len(self._known):
            self.cursor += 1  # Start comes in above it
        self._seated.append(player)
        self._known = _not_among(self._seated, self._names_used)
        if len(self._seated) == MOST_PLAYERS:
            self.cursor, self._known = 0, []

    def _unseat(self) -> None:
        self._seated.pop()
        self.cursor, self._known = 0, _not_among(self._seated, self._names_used)

    def _start(self) -> Step:
        setup = self.state.setup.copy()
        setup.players = list(self._seated)
        return self.start_game(setup)


class PickName(ListScreen):
    def __init__(
        self,
        context: Context,
        taken: list[str],
        on_name: Callable[[str], None],
        names: Sequence[str] = (),
    ) -> None:
        """With no `names`, it lists those used before and then the short ones."""
        super().__init__(context)
        self._on_name = on_name
        self._names = _not_among(taken, list(names) or _known_names(self.state) + _short_names())

    def view(self) -> ListView:
        title, rows = _("Names"), []
        for name in self._names:
            level = bot_level(name)
            # Translators: over the list of computer players.
            title = _("How good?") if level else title
            rows.append(row_for(bot_in_words(level) if level else name, self._pick, name))
        return self.listing(title, rows + [self.last_row(_("Back"))])

    def _pick(self, name: str) -> Step:
        self._on_name(name)
        return CLOSE
