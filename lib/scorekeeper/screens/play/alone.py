"""How a game played alone compares with the player's best, and with best play."""

from ... import memory
from ...views import Phrase
from ...words import _, ngettext
from ..screen import Context

# The last turn passes the target, on average by this much of an average turn.
OVERSHOOT = 0.85


def compared(context: Context) -> list[Phrase]:
    memory.load("scorekeeper.state.record_book")
    from ...state.record_book import solo_best

    state, game, average = context.state, context.state.game, context.advisor.average_turn
    best, remarks = solo_best(state), []
    if game.winners and game.turns_of(0) < best:
        remarks.append(_("A new best!"))
    elif best:
        text = ngettext("Your best: {count} turn", "Your best: {count} turns", best)
        remarks.append(text.format(count=best))
    if average:
        turns = round(game.target / average + OVERSHOOT)
        text = ngettext("Best play takes {count} turn", "Best play takes {count} turns", turns)
        remarks.append(text.format(count=turns))
    return [(remark,) for remark in remarks]
