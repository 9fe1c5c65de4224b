"""The score sheet, on which any turn can be corrected, and the final scores."""

from ... import memory
from ...views import BACK, CORRECT, NEXT, ListView, Message, Option, Row
from ...words import _
from ..lists import ListScreen
from ..screen import CLOSE, Open, Screen, Step

TURNS_AT_ONCE = 12  # rows for a whole game would not fit the heap
LONGEST_LABEL = 18  # beside six digits


class Sheet(ListScreen):
    """The latest turn comes first, since that is the likeliest to need correcting."""

    _passed = 0  # turns later than those listed

    def view(self) -> ListView:
        state, game = self.state, self.state.game
        turns = self._latest(self._passed + TURNS_AT_ONCE + 1)[self._passed :]
        rows = [self._row(*turn) for turn in turns[:TURNS_AT_ONCE]]
        if len(turns) > TURNS_AT_ONCE:
            rows.append(Row(_("Earlier turns"), self._go_back))
        else:
            for name, carried in zip(state.names, game.carried):
                if carried:
                    # Translators: brought forward: a head start, or old turns added up.
                    label = _("Carried: {name}").format(name=name)
                    label = label if len(label) <= LONGEST_LABEL else "+ " + name
                    rows.append(Row(label, lambda: None, str(carried)))
        view = self.listing(_("Score sheet"), rows + [self.last_row(_("Back"))])
        view.sheet, view.actions[CORRECT] = game, Option("", self._correct_typed)
        if self.refusal:
            view.note = (self.refusal,)
        elif any(game.turns_carried):
            view.note = _("Older turns are carried as one figure."), _("Old turns are carried")
        else:
            view.note = (_("Choose a turn to correct it") if turns else _("No turns yet"),)
        return view

    def _latest(self, count: int) -> list[tuple[int, int, int]]:
        """The round, the seat and the place on the sheet of that many turns."""
        game = self.state.game
        turns: list[tuple[int, int, int]] = []
        for number in range(game.round, 0, -1):
            for seat in reversed(game.order):
                turn = number - 1 - game.joined[seat] - game.turns_carried[seat]
                if 0 <= turn < len(game.sheet[seat]) and len(turns) < count:
                    turns.append((number, seat, turn))
        return turns

    def _row(self, number: int, seat: int, turn: int) -> Row:
        game, name = self.state.game, self.state.names[seat]
        title = _("{name}, round {number}").format(name=name, number=number)
        mark = "*" if turn in game.corrected[seat] else ""
        edit = Open("setup.number.Number", title, lambda points: self._correct(seat, turn, points))
        return Row(f"{number} {name}", edit, mark + str(game.sheet[seat][turn]))

    def _go_back(self) -> None:
        self._passed, self.cursor = self._passed + TURNS_AT_ONCE, 0

    def _correct(self, seat: int, turn: int, points: int) -> Step:
        memory.load("scorekeeper.state.seating")
        from ...state.seating import correct

        correct(self.state, seat, turn, points)
        return CLOSE

    def _correct_typed(self, seat: int, turn: int, text: str) -> None:
        memory.load("scorekeeper.screens.setup.number")
        from ..setup.number import take_typed

        take_typed(self, text, lambda points: self._correct(seat, turn, points))


class Standings(Screen):
    def view(self) -> Message:
        totals, names = self.state.game.totals, self.state.names
        figures = []
        for seat in sorted(range(len(totals)), key=lambda seat: (-totals[seat], seat)):
            place = 1 + len([total for total in totals if total > totals[seat]])
            figures.append((f"{place} {names[seat]}", str(totals[seat])))
        view, back = Message(_("Final scores"), "", figures), Option(_("back"), self.close)
        view.actions = {NEXT: back, BACK: back}
        return view
