"""A whole game: the score sheet, whose turn it is, the last round and the winners."""

from .hints import Any, Sequence
from .rule_sets import CLASSIC, RuleSet
from .turn import IllegalMove, Turn


class Game:
    """Players are numbered from 0. Place dice through `turn`; roll and stop through either."""

    def __init__(
        self, players: int = 2, target: int = 15000, rules: RuleSet = CLASSIC, first: int = 0
    ) -> None:
        if not hasattr(rules, "spaces"):
            raise TypeError("rules must be a RuleSet, such as CLASSIC, not " + repr(rules))
        if players not in range(1, 7):
            raise ValueError(f"a game has one to six players, not {players}")
        if not 100 <= target <= 900000:
            raise ValueError(f"a target is from 100 to 900,000, not {target}")
        if not 0 <= first < players:
            raise ValueError(f"there is no player {first} to go first")
        self.target = target
        self.rules = rules
        self.order = [(first + seat) % players for seat in range(players)]  # within a round
        self.player = self.last_player = first
        self.round = 1
        self.turns = 0  # finished, by all players together, those who have left included
        self.turn = self._new_turn()
        self.stopped: Turn | None = None  # the turn that `undo` would bring back
        # By player. A total is always the carried points and the sum of the sheet.
        self.totals = [0] * players
        self.sheet: list[list[int]] = [[] for _ in self.order]
        self.corrected: list[list[int]] = [[] for _ in self.order]  # places in the sheet
        self.carried = [0] * players  # a head start, and the turns that are too old to keep
        self.turns_carried = [0] * players
        self.joined = [0] * players  # the round of the first turn, from 0

    def __repr__(self) -> str:
        state = f"won by {self.winners}" if self.winners else f"player {self.player} to play"
        return f"<Game of {self.rules.name} to {self.target}; totals {self.totals}; {state}>"

    @property
    def first(self) -> int:
        return self.order[0]

    @property
    def winners(self) -> list[int]:
        """Empty until the game is over."""
        top = max(self.totals)
        if top < self.target or self.last_round:
            return []
        return [player for player, total in enumerate(self.totals) if total == top]

    @property
    def last_round(self) -> bool:
        """Someone has reached the target, and others still have a turn to come."""
        reached = max(self.totals) >= self.target
        return reached and self.rules.last_round and self.player != self.order[0]

    @property
    def needed(self) -> int:
        """What the player must score to reach the target or, if it is higher, the lead."""
        return max(self.target, max(self.totals)) - self.totals[self.player]

    def coming(self) -> list[int]:
        """Everyone, in the order of their next turns."""
        place = self.order.index(self.player)
        return self.order[place:] + self.order[:place]

    def turns_of(self, player: int) -> int:
        """How many turns that player has finished."""
        return self.turns_carried[player] + len(self.sheet[player])

    def roll(self, faces: Sequence[str | None], jail: Sequence[str] = ()) -> None:
        """As `Turn.roll`; the third jail word passes the turn on."""
        self._check_playing()
        turn = self.turn
        turn.roll(faces, jail)
        self._keep_up(turn)

    def stop(self) -> int:
        """Bank the turn and pass it on. Returns what was banked."""
        self._check_playing()
        turn = self.turn
        turn.stop()
        self._keep_up(turn)
        return turn.bank

    def enter(self, points: int) -> None:
        """Bank a turn that was played with real dice."""
        self._check_playing()
        if self.turn.faces:
            raise IllegalMove("this turn has been rolled, so it ends by stopping")
        if points < 0:
            raise IllegalMove(f"a turn cannot score {points}")
        self.turn.bank = points
        self.turn.over = True
        self._keep_up(self.turn)

    def undo(self) -> None:
        """Take back the last `stop` or `enter`, which is possible until the next roll."""
        turn = self.stopped
        if turn is None:
            raise IllegalMove("there is no stop to take back")
        self.strike_out()
        turn.over = False
        self.turn = turn if turn.faces else self._new_turn()
        self.stopped = None

    def correct(self, player: int, turn: int, points: int) -> None:
        """Rewrite that turn of the player's sheet. This can end the game, or reopen it."""
        self._check_seated(player)
        scores = self.sheet[player]
        if not isinstance(turn, int) or not 0 <= turn < len(scores):
            raise IllegalMove(f"player {player} has no turn {turn} on the sheet")
        if not isinstance(points, int) or points < 0:
            raise IllegalMove(f"a turn cannot score {points}")
        if points != scores[turn] and turn not in self.corrected[player]:
            self.corrected[player] = sorted(self.corrected[player] + [turn])
        self.totals[player] += points - scores[turn]
        scores[turn] = points

    def add_player(self, total: int = 0) -> int:
        """Seat a newcomer last in the round, starting from `total`. Returns their number."""
        self._check_playing()
        player = len(self.order)
        if player == 6:
            raise IllegalMove("a game has six players at most")
        if not isinstance(total, int) or total < 0:
            raise IllegalMove(f"a player cannot start from {total}")
        self.order.append(player)
        for column, value in zip(self._columns(), (total, [], [], total, 0, self.round - 1)):
            column.append(value)
        return player

    def check_leaving(self, player: int) -> None:
        self._check_playing()
        self._check_seated(player)
        if len(self.order) == 1:
            raise IllegalMove("the last player cannot leave")

    def remove_player(self, player: int) -> None:
        """Later players move down a number. Someone who leaves in their own turn forfeits it."""
        self.check_leaving(player)
        if player == self.player:
            self.turn = self._new_turn()
        if player == self.last_player:
            self.stopped = None
        self.last_player -= self.last_player > player
        self.order = [other - (other > player) for other in self.order if other != player]
        for column in self._columns():
            del column[player]
        self.find_player()

    # The next four keep the sheet alone, with no dice and no checks. A saved game is read by them.

    def write_down(self, points: int) -> None:
        player = self.last_player = self.player
        self.sheet[player].append(points)
        self.totals[player] += points
        self.turns += 1
        self.find_player()

    def strike_out(self) -> None:
        """The reverse of `write_down`."""
        player, scores = self.last_player, self.sheet[self.last_player]
        self.totals[player] -= scores.pop()
        if len(scores) in self.corrected[player]:
            self.corrected[player].pop()
        self.turns -= 1
        self.find_player()
        self.joined = [min(joined, self.round - 1) for joined in self.joined]  # a newcomer's

    def carry(self, player: int) -> None:
        """Move the player's oldest turn from the sheet to the carried figure."""
        self.carried[player] += self.sheet[player].pop(0)
        self.turns_carried[player] += 1
        self.corrected[player] = [turn - 1 for turn in self.corrected[player] if turn]

    def find_player(self) -> None:
        """It is the turn of the first in order who has yet to play in this round."""
        for player in self.order:
            played = self.joined[player] + self.turns_carried[player] + len(self.sheet[player])
            if player == self.order[0] or played + 1 < self.round:
                self.player, self.round = player, played + 1

    def _columns(self) -> tuple[list[Any], ...]:
        return self.totals, self.sheet, self.corrected, self.carried, self.turns_carried, self.joined

    def _check_playing(self) -> None:
        if self.winners:
            raise IllegalMove("the game is over")

    def _check_seated(self, player: int) -> None:
        if not isinstance(player, int) or player not in self.order:
            raise IllegalMove(f"there is no player {player}")

    def _new_turn(self) -> Turn:
        turn = Turn(self.rules)
        turn._after_move = self._keep_up
        return turn

    def _keep_up(self, turn: Turn) -> None:
        """After a roll or a stop. A copy of the turn, or one already passed on, changes nothing."""
        if turn is self.turn and not self.winners:
            self.stopped = turn if turn.over and not turn.jailed else None
            if turn.over:
                self.write_down(turn.bank)
                self.turn = self._new_turn()
