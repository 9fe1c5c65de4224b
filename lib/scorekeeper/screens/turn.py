"""What the screens of a turn share: the placing, its warnings, and the words for dice."""

from rules import RuleSet, Turn
from rules.scoring import Board, dropped_match

from .. import memory
from ..views import ADVICE, ARRANGE, HINT, NOTHING_PLACED, PICK, STOP, Option, Phrase, TurnView
from ..words import _, group_mark, group_name
from .screen import Context, Open, Screen, Show, Step, need_in_words, no_match, sum_of


class TurnScreen(Screen):
    offered: tuple[int, ...] = ()
    remark: Phrase = ()  # the answer to a press that could do nothing, until the dice next move
    need = 0  # in the last round, the score to play for while it can be reached
    _reachable = False

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        game = self.state.game
        self.turn = game.turn
        if game.last_round:
            memory.load("rules.reach", "rules.strategy.advice")
            from rules.reach import can_reach
            from rules.strategy.advice import score_to_play_for

            self._reachable = can_reach(self.turn, self.turn.final, game.needed)
            self.need = score_to_play_for(game) if self._reachable else 0

    def turn_view(self, status: Phrase) -> TurnView:
        view, turn, game = TurnView(), self.turn, self.state.game
        self.describe_game(view)
        view.faces, view.board, view.final, view.best = turn.faces, turn.board, turn.final, turn.best
        view.offered, view.in_jail = self.offered, turn.in_jail
        view.score, view.made_of, view.status = turn.bank, made_of(turn), self.remark or status
        if game.last_round:
            view.need = need_in_words(game.needed, self._reachable)
        return view

    def placing_view(self, status: Phrase) -> TurnView:
        """A person's turn, in which the dice can be touched."""
        view, turn = self.turn_view(status), self.turn
        view.actions[STOP] = self.stop_option()
        view.actions[PICK], view.actions[ARRANGE] = Option("", self.pick), Option("", self.arrange)
        if self.context.moves.coach:
            view.actions[HINT] = Option(_("hint"), Open("menus.hint.Hint"))
        if self.scheme.touch:
            from rules.picking import homes

            view.actions[ADVICE] = Option(_("Hint"), Open("menus.hint.Hint"))
            view.homes = [[] if turn.board[die] else homes(turn, die) for die in range(7)]
        if None in turn.board and not self.remark:
            view.warning = self._warning()
            # Translators: the chance of jail on the next roll.
            view.risk = (_("jail 1 in 3"),) if len(turn.in_jail) == 2 else ()
        return view

    def _warning(self) -> Phrase:
        """The gravest thing that rolling on would cost, with the dice as they are placed."""
        turn = self.turn
        if self.need > turn.bank:
            memory.load("rules.reach")
            from rules.reach import can_reach

            if not can_reach(turn, turn.board, self.need):
                return _("Keeping these cannot win"), _("These cannot win")
        dropped = dropped_match(turn.rules, turn.best, turn.board)
        if dropped:
            ways = (
                _("ROLL gives up the {group} match"),
                _("ROLL gives up {group}"),
                _("Loses {group}"),
            )
            return [way.format(group=group_name(dropped)) for way in ways]
        if turn.score < turn.bank and _matches_on(turn.rules, turn.board):
            ways = (
                _("A match replaces single dice, so ROLL lowers the score to {points}"),
                _("ROLL lowers the score to {points}"),
                _("Score falls to {points}"),
            )
            return [way.format(points=turn.score) for way in ways]
        return ()

    def put(self, board: Board) -> None:
        """Place dice, with the sound of it."""
        turn, self.remark = self.turn, ()
        before, spaces = turn.board, turn.rules.spaces
        turn.arrange(board)
        if turn.board != before:
            filled = [g for g in board if g and before.count(g) < board.count(g) == spaces[g]]
            self.context.play("match" if filled else "click")

    def arrange(self, board: Board) -> None:
        """Take a placing that was made by hand, or by the hint."""
        self.put(board)

    def pick(self, die: int, group: str | None = None) -> None:
        memory.load("rules.picking")
        from rules.picking import homes, pick

        turn = self.turn
        board = pick(turn, die, group if group in homes(turn, die) else None)
        if turn.final[die]:
            self.remark = _("That die stays for the turn"), _("That die stays")
        elif board == turn.board:
            self.remark = _("That group is full"), _("No room")
        else:
            self.arrange(board)

    def roll_option(self, dice: int) -> Option:
        return Option(f"ROLL {dice}", self.roll, str(dice or ""))

    def stop_option(self) -> Option:
        bank = self.turn.bank
        if not self.need:
            return Option(f"STOP {bank}", self.stop, str(bank))
        if bank < self.need:
            # Translators: "lose", "tie" and "win" stand beside STOP, in about 6 letters.
            return Option(_("STOP and lose"), self.stop, _("lose"))
        if bank == self.need:
            return Option(_("STOP and tie"), self.stop, _("tie"))
        return Option(_("STOP and win"), self.stop, _("win"))

    def roll(self) -> Step | None:
        if None not in self.turn.board:
            self.remark = _("All placed: only STOP is left"), _("Only STOP is left")
            return None
        before = self.turn_view(())
        before.turn = self.context.moves.roll()
        return Show("animations.Tumble", before)

    def stop(self) -> Step:
        view = self.turn_view(())
        view.turn, view.board, view.offered = self.turn, self.turn.best, ()
        if view.score and not _matches_on(view.rules, view.best):
            view.status = _("With no full group, the best single group counts"), no_match()
        self.context.moves.stop()
        return Show("animations.Result", view, False)


def groups_on(rules: RuleSet, board: Board, without: Board = NOTHING_PLACED) -> list[str]:
    """The groups of the dice that are not also on `without`, the most valuable first."""
    ranked = set()
    for die, group in enumerate(board):
        if group and not without[die]:
            ranked.add((-rules.match[group], group))
    return [group for _worth, group in sorted(ranked)]


def _matches_on(rules: RuleSet, board: Board) -> list[str]:
    return [group for group in groups_on(rules, board) if board.count(group) == rules.spaces[group]]


def progress(rules: RuleSet, groups: list[str], board: Board) -> list[str]:
    """The phrase "Blue match, Green 2/3"."""
    whole, plain, short, shortest = [], [], [], []
    for group in groups:
        dice, spaces, mark = board.count(group), rules.spaces[group], group_mark(group)
        plain.append(f"{group_name(group)} {dice}/{spaces}")
        whole.append(sum_of([group])[0] if dice == spaces else plain[-1])
        short.append(f"{mark} {dice}/{spaces}")
        shortest.append(mark + str(dice))
    return [", ".join(whole), ", ".join(plain), ", ".join(short), " ".join(shortest)]


def made_of(turn: Turn) -> Phrase:
    """The phrase for what STOP would score."""
    rules, best = turn.rules, turn.best
    matches = _matches_on(rules, best)
    if matches:
        return sum_of(matches)
    for group in groups_on(rules, best) if turn.bank else ():
        dice = len([die for die in range(7) if best[die] == group and turn.faces[die] != "wild"])
        if dice * rules.single[group] == turn.bank:
            singles = f"{dice} × {group_name(group)}"
            why = _("{dice}: with no full group, the best single group counts")
            return why.format(dice=singles), singles, f"{dice} × {group_mark(group)}"
    return (_("no score"),)
