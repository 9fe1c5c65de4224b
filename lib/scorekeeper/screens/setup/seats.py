"""Changing who sits where: in a game that is being set up, or in the one in play."""

from ... import memory
from ...players import MOST_PLAYERS, bot_level, display_names, free_name
from ...views import ListView, Row
from ...words import _, bot_in_words
from ..lists import ListScreen, after, on_or_off
from ..screen import CLOSE, Context, Open, Resume, Step


class Seats(ListScreen):
    def __init__(self, context: Context, draft: list[str] | None = None, seat: int = 0) -> None:
        """It changes the `draft` of a new game's players or, if there is none, the game in play."""
        super().__init__(context)
        self.draft, self.seat = draft, seat

    @property
    def players(self) -> list[str]:
        return self.draft or self.state.setup.players

    @property
    def can_come_and_go(self) -> bool:
        return bool(self.draft) or not self.state.game.winners


class Players(Seats):
    def view(self) -> ListView:
        players, rows = self.players, []
        for seat, name in enumerate(display_names(players)):
            value = _("bot") if bot_level(players[seat]) else ""
            value = value if self.draft else str(self.state.game.totals[seat])
            change = Open("setup.seats.OnePlayer", self.draft, seat)
            rows.append(Row(f"{seat + 1}  {name}", change, value))
        if len(players) < MOST_PLAYERS and self.can_come_and_go:
            rows.append(Row(_("Add a player"), self._add, "" if self.draft else "0"))
            last = 0 if self.draft else min(self.state.game.totals)
            if last:
                # Translators: a newcomer starts with the lowest total.
                rows.append(Row(_("Add level with last"), lambda: self._add(True), str(last)))
        return self.listing(_("Players"), rows + [self.last_row(_("Done"))])

    def _add(self, level: bool = False) -> Step | None:
        seat = len(self.players)
        player = free_name(self.players, seat + 1)
        if self.draft:
            self.draft.append(player)
            return None
        memory.load("scorekeeper.state.seating")
        from ...state.seating import add_player

        add_player(self.state, player, level)
        self.cursor = seat
        return Open("setup.seats.OnePlayer", None, seat)


class OnePlayer(Seats):
    def begin(self) -> None:
        self._person = self.players[self.seat]
        if bot_level(self._person):
            away = "" if self.draft else self.state.seats[self.seat].person
            self._person = away or free_name(self.players, self.seat + 1)

    def view(self) -> ListView:
        players, seat, rows = self.players, self.seat, []
        name, level = display_names(players)[seat], bot_level(players[seat])
        others = players[:seat] + players[seat + 1 :]
        if self.scheme.has_name_lists:
            pick = Open("setup.who_plays.PickName", players, self._rename)
            rows.append(Row(_("Pick a name"), pick))
        rows.append(Row(_("Type a name"), Open("setup.name.Name", self._rename, others)))
        kind = bot_in_words(level) if level else _("a person")
        rows.append(Row(_("Played by"), self._next_kind, kind))
        if others and self.draft:
            place = _("seat {number}").format(number=seat + 1)
            rows.append(Row(_("Move up"), self._move_up, place))
        if others and self.can_come_and_go:
            rows.append(Row(_("Remove"), self._remove))
        done_at = len(rows)  # in a new game's list, where scripts count on finding it
        if not level:
            head_start, helped = self.state.aid(players[seat])
            enter = Open(
                "setup.number.Number", _("Head start"), lambda points: self._aid(points, helped)
            )
            rows.append(Row(_("Head start"), enter, str(head_start)))
            # Translators: the device chooses the dice for this player.
            rows.append(Row(_("Place their dice"), self._switch_help, on_or_off(helped)))
        added = len(rows) - done_at if self.draft else 0
        rows.insert(len(rows) - added, self.last_row(_("Done")))
        return self.listing(name, rows, added=added)

    def _aid(self, head_start: int, helped: bool) -> Step:
        memory.load("scorekeeper.state.seating")
        from ...state.seating import set_aid

        set_aid(self.state, self.players[self.seat], head_start, helped)
        return CLOSE

    def _switch_help(self) -> None:
        head_start, helped = self.state.aid(self.players[self.seat])
        self._aid(head_start, not helped)

    def _rename(self, player: str) -> None:
        if self.draft:
            self.draft[self.seat] = player
        else:
            memory.load("scorekeeper.state.seating")
            from ...state.seating import replace_player

            replace_player(self.state, self.seat, player)
        if not bot_level(player):
            self._person = player

    def _next_kind(self) -> None:
        self._rename(after(self.players[self.seat], (self._person,) + self.scheme.bots))

    def _move_up(self) -> None:
        players = self.players
        player = players.pop(self.seat)
        self.seat = (self.seat - 1) % (len(players) + 1)
        players.insert(self.seat, player)

    def _remove(self) -> Step:
        if self.draft:
            self.draft.pop(self.seat)
            return CLOSE
        text = _("{name} leaves the game, and their scores go with them.")
        text = text.format(name=self.state.names[self.seat])
        return Open("lists.Question", _("Remove this player?"), text, self._leave)

    def _leave(self) -> Step:
        memory.load("scorekeeper.state.seating")
        from ...state.seating import remove_player

        remove_player(self.state, self.seat)
        return Resume()
