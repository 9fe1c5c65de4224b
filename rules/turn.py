"""One player's turn. Dice are numbered from 0, and rolled faces come in as arguments."""

from .dice import DICE, JAIL_WORDS, group_of
from .hints import Callable, Iterator, Sequence
from .rule_sets import CLASSIC, RuleSet
from .scoring import Board, best_board, score


class IllegalMove(ValueError):
    """The rules forbid this move. Nothing has changed."""


def in_words(faces: Sequence[str], board: Sequence[str | None]) -> list[str]:
    """A word for each die: `green` is loose, `green+` placed, and `wild+blue` a WILD on blue."""
    return [
        face if not group else f"wild+{group}" if face == "wild" else f"{face}+"
        for face, group in zip(faces, board)
    ]


class Turn:
    def __init__(self, rules: RuleSet = CLASSIC) -> None:
        self.rules = rules
        self.faces: tuple[str, ...] = ()  # empty until the first roll
        self.board: Board = (None,) * 7  # each die's group, this roll's placing included
        self.final: Board = self.board  # the part of the board that can no longer be taken back
        self.best: Board = self.board  # the placing that stopping would score
        self.bank = 0  # and its score
        self.in_jail: tuple[str, ...] = ()
        self.over = False
        self._after_move: Callable[[Turn], None] | None = None  # how its game keeps up

    def __repr__(self) -> str:
        """The dice as `dgtj advise` takes them."""
        dice = " ".join(in_words(self.faces, self.board)) or "not rolled"
        return f"<Turn {dice}; {len(self.in_jail)} in jail; bank {self.bank}>"

    @property
    def jailed(self) -> bool:
        return len(self.in_jail) == 3

    @property
    def score(self) -> int:
        """What the board is worth as it stands."""
        return 0 if self.jailed else score(self.rules, self.faces, self.board)

    def roll(self, faces: Sequence[str | None], jail: Sequence[str] = ()) -> None:
        """Make the placing final, then take seven faces and the jail words that show.

        The faces given for placed dice are ignored, and so is a jail die's blank.
        """
        if self.over:
            raise IllegalMove("the turn is over")
        if None not in self.board:
            raise IllegalMove("all seven dice are placed, so only stopping is left")
        if len(faces) != 7:
            raise IllegalMove(f"a roll has seven faces, not {len(faces)}")
        shown = []
        for die, face in enumerate(faces):
            if self.board[die]:
                face = self.faces[die]
            if face is None or face not in DICE[die]:
                raise IllegalMove(f"die {die} has no face {face}")
            shown.append(face)
        for word in jail:
            if word and word not in JAIL_WORDS:
                raise IllegalMove(f"no jail die says {word}")
        self.faces = tuple(shown)
        self.final = self.board
        self.in_jail = tuple([word for word in JAIL_WORDS if word in jail or word in self.in_jail])
        self.over = self.jailed
        self.best = self.final if self.over else best_board(self.rules, self.faces, self.final)
        self.bank = 0 if self.over else score(self.rules, self.faces, self.best)
        if self._after_move:
            self._after_move(self)

    def place(self, die: int, group: str | None = None) -> None:
        """Put a loose die on its group. Only a WILD needs the group named."""
        self._check_rolled()
        self.board = self._with(self.board, die, group)

    def arrange(self, board: Sequence[str | None]) -> None:
        """Replace this roll's placing. `arrange(turn.final)` takes it back."""
        self._check_rolled()
        if len(board) != 7:
            raise IllegalMove(f"a board has seven entries, not {len(board)}")
        placed = self.final
        for die, group in enumerate(board):
            if group != self.final[die]:
                placed = self._with(placed, die, group)
        self.board = placed

    def placements(self) -> Iterator[Board]:
        """Every board that `arrange` would take, the one that places nothing first."""
        self._check_rolled()
        boards = [self.final]
        for die, face in enumerate(self.faces):
            if not self.final[die]:
                for board in boards[:]:
                    for group in self.rules.spaces if face == "wild" else (group_of(face),):
                        if board.count(group) < self.rules.spaces[group]:
                            boards.append(self._with(board, die, group))
        return iter(boards)

    def stop(self) -> int:
        """End the turn with the best score that the dice allow, however they are placed."""
        self._check_rolled()
        self.over = True
        if self._after_move:
            self._after_move(self)
        return self.bank

    def _check_rolled(self) -> None:
        if self.over:
            raise IllegalMove("the turn is over")
        if not self.faces:
            raise IllegalMove("a turn starts with a roll")

    def _with(self, board: Board, die: int, group: str | None) -> Board:
        if not isinstance(die, int) or not 0 <= die < 7:
            raise IllegalMove(f"the dice are numbered 0 to 6, not {die}")
        if board[die]:
            raise IllegalMove(f"die {die} is already on {board[die]}")
        own = group_of(self.faces[die])
        group = group or own
        if group not in self.rules.spaces:
            raise IllegalMove("a WILD needs a group" if group == "wild" else f"no group is {group}")
        if own != group and own != "wild":
            raise IllegalMove(f"die {die} shows {self.faces[die]}, which cannot go on {group}")
        if board.count(group) == self.rules.spaces[group]:
            raise IllegalMove(f"{group} is full")
        return board[:die] + (group,) + board[die + 1 :]
