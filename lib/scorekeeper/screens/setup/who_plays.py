"""Seating a new game: one press for each player whose name has been used before."""

from __future__ import annotations

from ...players import MOST_PLAYERS, display_names, free_name
from ...state.seating import known_names
from ...ui.canvas import WIDTH
from ...ui.glyphs import BOLD, SMALL
from ...ui.words import counted
from ..list_screen import Entry, ListScreen
from ..navigation import CLOSE, Open
from .pick_name import BOTS_BY_STRENGTH, SHORT_NAMES, not_among
from .starting import start_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.canvas import Canvas
    from ..navigation import Step
    from ..screen import Services


class WhoPlays(ListScreen):
    uses = ListScreen.uses + ("state",)

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._names_used = known_names(self.state)
        self._seated: list[str] = []
        self._known: list[str] = []  # those who are not seated yet

    def entries(self) -> list[Entry]:
        seated, entries = self._seated, []
        room = len(seated) < MOST_PLAYERS
        self._known = not_among(seated, self._names_used) if room else []
        for name in self._known:
            entries.append(Entry(name, self._seat_known))
        if seated:
            entries.append(Entry("Start", self._start, counted(len(seated), "player")))
        if room:
            short = not_among(seated, SHORT_NAMES)
            entries += [
                Entry("Type a name", Open("setup.name_entry", self._seat, seated)),
                Entry("Short names", Open("setup.pick_name", "Short names", short, self._seat)),
                Entry(
                    "Computer player",
                    Open("setup.pick_name", "How good?", BOTS_BY_STRENGTH, self._seat),
                ),
                Entry("No name", lambda: self._seat(free_name(seated, len(seated) + 1))),
            ]
        if seated:
            entries.append(Entry("Remove " + display_names(seated)[-1], self._unseat))
        return entries + [Entry("Cancel", lambda: CLOSE)]

    def way_out(self) -> str:
        return "start" if self._seated else "back"

    def close(self) -> Step:
        return self._start() if self._seated else CLOSE

    def _seat_known(self) -> None:
        """Those passed over go to the end, so that the next name is always near the top."""
        self._names_used = self._known[self.cursor :] + self._known[: self.cursor] + self._seated
        self._seat(self._known[self.cursor])
        self.cursor = 0

    def _seat(self, player: str) -> None:
        if not self._seated and self.cursor >= len(self._known):
            self.cursor += 1  # Start comes in above it
        self._seated.append(player)
        if len(self._seated) == MOST_PLAYERS:
            self.cursor = 0

    def _unseat(self) -> None:
        self._seated.pop()
        self.cursor = 0

    def _start(self) -> Step:
        setup = self.state.setup.copy()
        setup.players = list(self._seated)
        return start_game(self.state, setup)

    def draw_heading(self, canvas: Canvas, corner: str) -> None:
        seated = self._seated
        self.title = (
            f"Who is player {len(seated) + 1}?" if len(seated) < MOST_PLAYERS else "All seated"
        )
        if not seated:
            super().draw_heading(canvas, "")
            return
        canvas.text(self.title, 0, 0, BOLD)
        names = display_names(seated)
        ways = [
            "So far: " + ", ".join(names),
            ", ".join(names),
            f"{len(names)} so far, to {names[-1]}",
        ]
        canvas.phrase(ways + [canvas.fit(ways[-1], WIDTH, (SMALL,))[0]], WIDTH, 0, 1)
