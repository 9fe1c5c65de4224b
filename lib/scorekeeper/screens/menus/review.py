"""After a game: how much of each person's result was luck, and how much was choice."""

from ...state.game_state import GameState
from ...state.model import PLACED, ROLLED, STOPPED, Tally
from ...views import Message
from ...words import _, ngettext
from ..lists import Pages


class Review(Pages):
    def view(self) -> Message:
        advisor = self.context.advisor
        pages = reviews(self.state, advisor.average_turn) or [
            Message(_("Review"), _("It needs the odds table, and a person at the table."))
        ]
        view = self.leaf(pages[self.page], len(pages))
        view.thinking = bool(advisor.jobs)
        return view


def reviews(state: GameState, average_turn: int) -> list[Message]:
    """One for each person."""
    people = [seat for seat in range(len(state.names)) if not state.bot_level(seat)]
    return [_review(state, seat, average_turn) for seat in people] if average_turn else []


def _review(state: GameState, seat: int, average_turn: int) -> Message:
    tally = state.seats[seat].tally or Tally()
    turns = state.game.turns_of(seat) - tally.turns_before
    points, par = state.earned(seat) - tally.points_before, turns * average_turn
    # Translators: what perfect play would score in so many turns.
    best_play = ngettext("Best play, {count} turn", "Best play, {count} turns", turns)
    figures = [
        (_("Scored"), str(points)),
        (best_play.format(count=turns), str(par)),
        (_("Luck"), f"{points - par + tally.lost:+d}"),
        (_("Choices"), str(-tally.lost)),
    ]
    if tally.worst_loss:
        worst = {
            STOPPED: _("Turn {number}: stopped early"),
            ROLLED: _("Turn {number}: rolled on"),
            PLACED: _("Turn {number}: wrong dice"),
        }[tally.worst_kind]
        figures.append((worst.format(number=tally.worst_turn), str(-tally.worst_loss)))
    return Message(state.names[seat], "", figures)
