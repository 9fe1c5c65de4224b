"""Best play. Its result is defined here, so that a board can keep one and drop the code behind it."""

from ..scoring import Board


class Advice:
    """The best `board` for rolling on, and whether to `roll` rather than stop.

    `rolling` is the expected score of rolling on from that board, and `chance` that of banking
    the score needed by following the advice. Each is None where no table gives it.
    """

    def __init__(
        self, board: Board, roll: bool, rolling: int | None, chance: float | None = None
    ) -> None:
        self.board = board
        self.roll = roll
        self.rolling = rolling
        self.chance = chance

    def __repr__(self) -> str:
        return f"Advice({self.board}, roll={self.roll}, rolling={self.rolling}, chance={self.chance})"
