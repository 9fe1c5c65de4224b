"""The menu. What every game uses comes first, and preferences are under More."""

from rules import GROUPS

from ... import memory
from ...views import ListView, Row
from ...words import _, language
from ..lists import ListScreen, after, on_or_off, row_for
from ..screen import Open, Resume, Step

BRIGHTNESSES = (5, 10, 20, 30, 50, 75, 100)
PACES_MS = (500, 750, 1000, 1500, 2000, 3000, 5000)


class Menu(ListScreen):
    def view(self) -> ListView:
        state, game = self.state, self.state.game
        rows = [self.last_row(_("Back to game"))]
        if game.stopped:  # second, or a slip that opens the menu could take back a score
            label = _("Undo STOP") if game.stopped.faces else _("Undo score")
            undo = Row(label, self.undo, str(game.stopped.bank))
            rows.insert(0 if self.scheme.quick_undo else 1, undo)
        if game.winners:
            rows.append(Row(_("Rematch"), Open("setup.new_game.Rematch")))
            if self.context.moves.coach:
                # Translators: looks back at luck and choices after a game.
                rows.append(Row(_("Review"), Open("menus.review.Review")))
            if len(game.totals) > 4:
                rows.append(Row(_("Final scores"), Open("menus.sheet.Standings")))
        elif game.turn.faces and not state.bot_level(game.player):
            rows.append(Row(_("Hint"), Open("menus.hint.Hint")))
        if self.scheme.has_name_lists and not self.scheme.touch:
            rows.append(Row(_("Who plays?"), Open("setup.who_plays.WhoPlays")))
        rows.append(Row(_("New game"), Open("setup.new_game.NewGame")))
        rows.append(Row(_("Help"), Open("menus.help.Help")))
        if self.context.has_sound:
            rows.append(Row(_("Sound"), self._mute, on_or_off(state.preferences.sound)))
        more = Row(_("More"), Open("menus.menu.More"))
        rows += More(self.context).rows() if self.scheme.touch else [more]
        added = self._added_rows()
        view = self.listing(_("Menu"), rows + added, added=len(added))
        view.topic = "menu"
        return view

    def _added_rows(self) -> list[Row]:
        """Scripts count presses, so a new row goes at the end of these."""
        state, game = self.state, self.state.game
        rows = [Row(_("Score sheet"), Open("menus.sheet.Sheet"))]
        rows.append(Row(_("Players"), Open("setup.seats.Players")))
        by_hand = self.scheme.scanning or self.scheme.one_button or state.setup.mode == "pad"
        if by_hand and not (game.winners or game.turn.faces):
            enter = Open("setup.number.Number", state.names[game.player], self._enter)
            rows.append(Row(_("Enter a score"), enter))
        if language.others and not self.scheme.touch:  # the codes show the way without the label
            rows.append(Row(_("Language"), Open("menus.menu.Languages"), language.others))
        return rows

    def _mute(self) -> None:
        self.state.preferences.sound = not self.state.preferences.sound
        self.state.save_preferences()
        self.context.play("match")

    def _enter(self, points: int) -> Step:
        memory.load("scorekeeper.screens.animations")
        from ..animations import entered

        return entered(self, points)


class More(ListScreen):
    def rows(self) -> list[Row]:
        preferences, is_box = self.state.preferences, not self.scheme.touch
        brightness = _("{number}%").format(number=preferences.brightness)
        rows = [Row(_("Brightness"), self._next_brightness, brightness)] if is_box else []
        rows.append(Row(_("Coach"), self.context.moves.switch_coach, on_or_off(preferences.coach)))
        rows.append(Row(_("Records"), Open("menus.records.Records")))
        if self.scheme.scanning:
            whole, part = divmod(preferences.scan_ms, 1000)
            # Translators: seconds, with your decimal mark.
            pace = _("{whole}.{part} s").format(whole=whole, part=f"{part:03d}".rstrip("0") or "0")
            # Translators: how fast the choices come round for someone with one switch.
            rows.append(Row(_("Scan pace"), self._next_pace, pace))
        if is_box:
            rows.append(Row(_("Wiring test"), Open("menus.wiring.Wiring")))
        return rows

    def view(self) -> ListView:
        view = self.listing(_("More"), self.rows() + [self.last_row(_("Back"))])
        if self.cursor == 0:  # something to judge the brightness by
            view.groups = [(group, 1) for group in GROUPS]
        return view

    def _next_brightness(self) -> None:
        preferences = self.state.preferences
        preferences.brightness = after(preferences.brightness, BRIGHTNESSES)
        self.state.save_preferences()

    def _next_pace(self) -> None:
        preferences = self.state.preferences
        preferences.scan_ms = after(preferences.scan_ms, PACES_MS)
        self.state.save_preferences()


class Languages(ListScreen):
    def begin(self) -> None:
        memory.load("scorekeeper.catalogues")
        from ...catalogues import on_the_drive, use

        self._speak, found = use, on_the_drive()
        self._rows = [row_for(name, self._use, code) for code, name in found]

    def view(self) -> ListView:
        return self.listing(_("Language"), self._rows + [self.last_row(_("Back"))])

    def _use(self, code: str) -> Step:
        self._speak(code)
        self.state.preferences.language = code
        self.state.save_preferences()
        return Resume()
