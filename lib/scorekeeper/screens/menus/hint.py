"""The coach's hint: the best placing, whether to roll or stop, and the odds."""

from rules import Game
from rules.strategy import Advice
from rules.strategy.advice import score_to_play_for, stopping_wins

from ...views import ARRANGE, BACK, CHOOSE, Message, Option, Phrase
from ...words import _
from ..screen import Resume, Screen


class Hint(Screen):
    def begin(self) -> None:
        game = self.state.game
        self._analysis = self.context.advisor.analyse(game.turn, score_to_play_for(game))

    def view(self) -> Message:
        game, turn, advice = self.state.game, self.state.game.turn, self._analysis.advice
        view = Message(_("Thinking..."))
        view.buttons, view.actions = "list", {BACK: Option(_("back"), Resume)}
        view.rules, view.faces, view.in_jail = turn.rules, turn.faces, turn.in_jail
        view.board = view.final = turn.final
        if advice is None:
            view.thinking = True
            return view
        rolls, view.title = _verdict(game, advice)
        view.board = advice.board if rolls else turn.best
        view.offered = [die for die in range(7) if view.board[die] and not turn.final[die]]
        if advice.chance is None:
            odds = _("Roll on, on average"), "?" if advice.rolling is None else str(advice.rolling)
        else:
            label = _("Chance of {points}").format(points=self._analysis.need)
            odds = label, _per_cent(advice.chance)
        jail = _("Jail on the next roll"), _jail_chance(game)
        view.figures = [odds, (_("Stop now"), str(turn.bank)), jail]
        if self.state.setup.mode != "quick":
            # Translators: puts the dice down as the hint shows them.
            view.actions[CHOOSE] = Option(_("place them"), lambda: Resume(ARRANGE, view.board))
        return view


def in_one_line(game: Game, advice: Advice) -> Phrase:
    """For quick play, which shows it after every roll."""
    rolls, verdict = _verdict(game, advice)
    if game.last_round or stopping_wins(game):
        chance = " · " + _per_cent(advice.chance) if rolls and advice.chance else ""
        return verdict + chance, verdict
    # Translators: rolling on is worth so much on average, which is more or less than stopping.
    odds = _("Roll {points} > stop") if rolls else _("Roll {points} < stop")
    odds = odds.format(points=advice.rolling)
    return odds + " · " + _("jail {chance}").format(chance=_jail_chance(game)), odds


def _verdict(game: Game, advice: Advice) -> tuple[bool, str]:
    """Whether to roll on, and that in words."""
    if stopping_wins(game):
        is_tie = game.last_round and game.turn.bank == game.needed
        return False, _("STOP and tie") if is_tie else _("STOP and win")
    if game.last_round and game.turn.bank < game.needed and advice.chance != 0:
        return True, _("Roll on or lose")
    if advice.rolling is None:
        return True, _("No odds")
    return advice.roll, _("Roll on") if advice.roll else _("Stop")


def _jail_chance(game: Game) -> str:
    """Each free jail die shows its word one time in three."""
    return _per_cent(1 / 3 ** (3 - len(game.turn.in_jail)))


def _per_cent(chance: float) -> str:
    """Only what is impossible is 0, and only what is sure is 100."""
    number = str(round(100 * chance))
    if 0 < chance < 1 and number in ("0", "100"):
        number = "<1" if number == "0" else ">99"
    return _("{number}%").format(number=number)
