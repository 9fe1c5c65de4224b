"""The pictures of a turn: with the dice in a row, or where a keypad has their keys."""

from rules.dice import DICE, JAIL_WORDS

from ..views import GameView, Phrase, TurnView, View
from ..words import _, group_mark
from .canvas import BOLD, CENTRE, DIE, DIGITS, ICON, LARGE, PICTURE, RIGHT, SMALL, WIDTH, Canvas

# A code of DIE is one of these three, plus the face's place in DIE_FACES.
DIE_FACES = ("railroad", "bulb", "faucet", "wild", "blank", "wild on a group")
LOOSE_DIE, OFFERED_DIE, PLACED_DIE = 0, len(DIE_FACES), 2 * len(DIE_FACES)
JAILED_WORD, FREE_WORD, BARS = 0, 3, 8  # codes of ICON; a word's is GO's, with TO and JAIL after it
PRISONER = 1  # a code of PICTURE

DIE_WIDTH, MARK_ROOM, DICE_KEPT = 18, 15, 24
MIDDLE = WIDTH // 2
LEFT_COLUMN = 70  # leaves room for a score of four digits
BESIDE_GRID, BESIDE_LAST_DIE = WIDTH - 3 * DIE_WIDTH - 2, WIDTH - 2 * DIE_WIDTH - 1
# A long name takes the grid's top line, and the jail words then stand round the seventh die.
WORDS_ON_TOP = ((0, 0), (1, 0), (2, 0))  # a column and a page for each
WORDS_BELOW = ((0, 5), (0, 6), (2, 5))


class TurnPicture:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self._dice: dict[tuple[int, str], list[bytes]] = {}

    def place_of(self, die: int) -> tuple[int, int]:
        """The x and the page at which a die is drawn."""
        return 1 + die * DIE_WIDTH, 4

    def draw(self, view: TurnView) -> None:
        if view.result:
            self._draw_result(view)
        else:
            self.draw_standing(view)
            self.draw_dice(view, 0)

    def draw_head(self, view: GameView, score: int) -> None:
        canvas, name = self.canvas, view.names[view.seat]
        need_width = canvas.width(view.need, BOLD) + 3 if view.need else 0
        need_fits_above = canvas.width(name) + need_width <= WIDTH
        name, font = canvas.fit(name, WIDTH - need_width if need_fits_above else WIDTH, (BOLD, SMALL))
        if canvas.text(name, 0, 0, font) > LEFT_COLUMN or view.need or score > 9999:
            canvas.text(str(score), WIDTH, 1, LARGE, RIGHT)
        else:
            canvas.text(str(score), WIDTH, 0, DIGITS, RIGHT)
        canvas.phrase(_total(view), LEFT_COLUMN, 0, 1)
        if view.need and not need_fits_above:
            canvas.text(view.need, 0, 2, BOLD)
        else:
            canvas.phrase(view.standing, LEFT_COLUMN, 0, 2)
            canvas.text(view.need, WIDTH, 0, BOLD, RIGHT)

    def draw_standing(self, view: TurnView) -> None:
        canvas = self.canvas
        self.draw_head(view, view.score)
        end = canvas.icons(ICON, [BARS] + self._jail_codes(view), 0, 3)
        canvas.phrase(view.made_of, WIDTH - end - 2, WIDTH, 3, RIGHT)
        canvas.phrase(_status(view), WIDTH, MIDDLE, 6, CENTRE)

    def _draw_result(self, view: TurnView) -> None:
        canvas = self.canvas
        canvas.figure(view.names[view.seat], str(view.totals[view.seat]), 0, bold=True)
        if view.result == "jailed":
            canvas.icons(PICTURE, [PRISONER], 12, 1)
            # Translators: the upper line of "GO TO JAIL", as the board game says it.
            canvas.headline(_("GO TO"), 1, 85, 84)
            canvas.headline(_("JAIL"), 3, 85, 84)
        elif view.faces:
            canvas.text(f"+{view.score}", MIDDLE, 1, LARGE, CENTRE)
            canvas.phrase(view.made_of, WIDTH, MIDDLE, 3, CENTRE)
            self.draw_row(view, 4)
        else:
            canvas.text(f"+{view.score}", MIDDLE, 1, DIGITS, CENTRE)
            canvas.phrase(view.made_of, WIDTH, MIDDLE, 5, CENTRE)
        canvas.phrase(view.status, WIDTH, MIDDLE, 6, CENTRE)

    def draw_dice(self, view: View, frame: int) -> None:
        for die, face in enumerate(view.faces):
            # A die in the air shows faces by the frame's number: chance is for rolls alone.
            face = face or DICE[die][(frame * (2 + die % 2) + frame // 2 + die) % 6]
            x, page = self.place_of(die)
            self.canvas.put(self._die(view, die, face), x, page)

    def draw_row(self, view: View, page: int) -> None:
        for die, face in enumerate(view.faces):
            self.canvas.put(self._die(view, die, face), 1 + die * DIE_WIDTH, page)

    def _die(self, view: View, die: int, face: str) -> list[bytes]:
        group, mark = view.board[die], ""
        look = OFFERED_DIE if die in view.offered else PLACED_DIE if group else LOOSE_DIE
        if face == "wild" and group:
            face, mark = "wild on a group", group_mark(group)
        elif face not in DIE_FACES:
            face, mark = "blank", group_mark(face)
        key = look + DIE_FACES.index(face), mark
        if key not in self._dice:
            if len(self._dice) == DICE_KEPT:
                self._dice.clear()
            top = 4 if face == "blank" else 6 if look == OFFERED_DIE else 7
            self._dice[key] = self._marked(self.canvas.join(key[:1], DIE), mark, top)
        return self._dice[key]

    def _marked(self, tile: list[bytes], mark: str, top: int) -> list[bytes]:
        """The tile with two letters on it, so many rows down. They straddle its two pages."""
        if not mark:
            return tile
        mark, font = self.canvas.fit(mark, MARK_ROOM + 1, (BOLD, SMALL))
        columns = self.canvas.strips(mark, font)[0]
        upper, lower = bytearray(tile[0]), bytearray(tile[1])
        for x, column in enumerate(columns, (DIE_WIDTH - len(columns)) // 2):
            upper[x] ^= column << top & 0xFF
            lower[x] ^= column >> (8 - top)
        return [bytes(upper), bytes(lower)]

    def _jail_codes(self, view: View) -> list[int]:
        """For GO, TO and JAIL. The picture's text gains those that are in jail."""
        self.canvas.strings += [word.upper() for word in view.in_jail]
        return [
            number + (JAILED_WORD if word in view.in_jail else FREE_WORD)
            for number, word in enumerate(JAIL_WORDS)
        ]


class GridOfDice(TurnPicture):
    def place_of(self, die: int) -> tuple[int, int]:
        row, column = divmod(die, 3) if die < 6 else (2, 1)
        return column * DIE_WIDTH, 1 + 2 * row

    def draw_standing(self, view: TurnView) -> None:
        canvas, name = self.canvas, view.names[view.seat]
        beside_words = canvas.width(name) <= BESIDE_GRID
        name, font = canvas.fit(name, BESIDE_GRID if beside_words else WIDTH, (BOLD, SMALL))
        canvas.text(name, WIDTH, 0, font, RIGHT)
        places = WORDS_ON_TOP if beside_words else WORDS_BELOW
        for code, (column, page) in zip(self._jail_codes(view), places):
            canvas.icons(ICON, [code], column * DIE_WIDTH + DIE_WIDTH // 2, page, CENTRE)
        canvas.text(str(view.score), WIDTH, 1, LARGE, RIGHT)
        canvas.phrase(view.made_of, BESIDE_GRID, WIDTH, 3, RIGHT)
        canvas.phrase(_total(view), BESIDE_GRID, WIDTH, 4, RIGHT)
        if view.need:
            need, font = canvas.fit(view.need, BESIDE_GRID, (BOLD, SMALL))
            canvas.text(need, WIDTH, 5, font, RIGHT)
        else:
            canvas.phrase(view.standing, BESIDE_GRID, WIDTH, 5, RIGHT)
        canvas.phrase(_status(view), BESIDE_LAST_DIE, WIDTH, 6, RIGHT)


def _total(view: GameView) -> Phrase:
    total = view.totals[view.seat]
    words = _("{total} of {target}").format(total=total, target=view.target)
    return words, f"{total}/{view.target}", str(total)


def _status(view: TurnView) -> Phrase:
    """There is one line. A warning takes it, and the risk of jail shares it if there is room."""
    if view.warning:
        return view.warning
    return [way + " · " + risk for risk in view.risk for way in view.status[:2]] + list(view.status)
