"""What a screen says, as plain values. A renderer decides where each part goes.

A phrase is one or more wordings of one thing, the fullest first. A renderer takes the first that
it has room for.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Game, RuleSet, Turn
    from rules.hints import Any, Callable, Sequence, TypeAlias
    from rules.scoring import Board

Phrase: TypeAlias = "Sequence[str]"
Actions: TypeAlias = "dict[str, Option]"

# What a player can mean, whichever button or touch says it.
ROLL = "roll"
STOP = "stop"
NEXT = "next"  # the next placing, row or page
PREVIOUS = "previous"
MORE = "more"  # what lies beyond the choices that NEXT goes round
CHOOSE = "choose"
BACK = "back"
MENU = "menu"
SKIP = "skip"  # ends an animation; while it is on offer, every press means it
HINT = "hint"
AMOUNT = "amount"  # a score that is not one of the pad's
# These are run with an argument.
PICK = "pick"  # a die from 0 to 6, and for a WILD perhaps its group
ARRANGE = "arrange"  # a whole placing, or on the pad the groups with their dice
GROUP = "group"  # a group's name, on the pad
KEY = "key"  # one of a keypad's ten spare keys, from 0 at its top left
ROW = "row"  # a row's place in the list
TYPE = "type"  # keystrokes
ENTER = "enter"  # a whole name or number
CORRECT = "correct"  # a seat, its turn on the sheet, and the new score as it was typed
# On a touch screen these have buttons of their own. Elsewhere they are in the menu.
UNDO = "undo"
SHEET = "sheet"
ADVICE = "advice"
HELP = "help"
NEW_GAME = "new game"

NOTHING_PLACED = (None,) * 7


class Option:
    """What an action does now. One that `hurries` only speeds up what would happen anyway."""

    preview: Callable[[], object] | None = None  # in scan mode, run as this comes round

    def __init__(
        self, label: str, run: Callable[..., Any], short: str | None = None, hurries: bool = False
    ) -> None:
        """`short` stands beside the button's own name. If it is empty, the box does not show it."""
        self.label, self.run, self.hurries = label, run, hurries
        self.short = label if short is None else short

    def showing(self, show: Callable[[Any], object], choice: Any) -> Option:
        """Give it a preview."""
        self.preview = lambda: show(choice)
        return self


class Row:
    closes = False  # it only leaves the list, as BACK does
    opens = False  # it leads to another screen

    def __init__(self, label: str, run: Callable[[], Any], value: str = "") -> None:
        self.label, self.run, self.value = label, run, value


class View:
    kind = ""
    actions: Actions
    topic = ""  # an id, for a renderer that has more to show on it, or a form of its own
    buttons = "list"  # which row of the controls' table says what each press means
    choices: Sequence[Option] = ()  # what comes round in scan mode, if not every button's action
    cursor = 0  # the row that CHOOSE takes, and the choice that scan mode starts from
    thinking = False  # it will change when the device has worked something out
    # For the lights, and for a picture of the board.
    faces: Sequence[str] = ()  # of the seven dice; "" for one in the air
    board: Board = NOTHING_PLACED  # each die's group
    final: Board = NOTHING_PLACED  # the part of that which cannot be taken back
    offered: Sequence[int] = ()  # the dice that are only proposed
    in_jail: Sequence[str] = ()
    groups: Sequence[tuple[str, int]] = ()  # so many dice of each, where none were rolled
    rules: RuleSet
    turn: Turn | None = None  # for a dump, which tells of a roll before the dice land
    paint: Callable[[Any], None] | None = None  # the wiring test works the box for itself


class GameView(View):
    """What every view of the game itself says, as against a menu over it."""

    names: Sequence[str] = ()
    totals: Sequence[int] = ()
    seat = 0  # whose turn is shown
    target = 0
    need = ""  # in the last round, the score needed
    standing: Phrase = ()  # who leads
    undo = ""  # where to find it, while there is one


class TurnView(GameView):
    kind = "turn"
    buttons = "turn"
    score = 0  # what STOP would bank; once the turn is over, what it made
    lost = 0  # to the jail
    made_of: Phrase = ()
    status: Phrase = ()  # the placing, or what a bot is doing
    warning: Phrase = ()  # what this placing would cost
    risk: Phrase = ()  # of the jail
    best: Board = NOTHING_PLACED  # the placing that STOP would score
    homes: Sequence[Sequence[str]] = ()  # on a touch screen, the groups open to each die
    rolling = False
    result = ""  # "banked" or "jailed", once the turn is over


class ScoresView(GameView):
    kind = "scores"
    buttons = "between turns"
    note = ""  # the round, or the number of players
    last_turn: Phrase = ()  # what it made or lost
    text = ""  # before the first roll, what the game is; after the last, who won
    remarks: Sequence[Phrase] = ()  # the run of rematches, or how a game alone compares
    order: Sequence[int] = ()  # the seats, as they are to be listed
    started = False
    winners: Sequence[int] = ()
    celebrating = False


class ListView(View):
    kind = "list"
    note: Phrase = ()  # under the title
    sheet: Game | None = None  # for a renderer with room to show the score sheet as a table

    def __init__(self, title: str, rows: list[Row]) -> None:
        self.title, self.rows = title, rows
        self.stepped = len(rows)  # how many of them the buttons go round


class Message(View):
    kind = "message"
    buttons = "pages"
    page = pages = 1
    every_page: Callable[[], list[View]] | None = None  # for a renderer that can scroll

    def __init__(self, title: str, text: str = "", figures: Sequence[tuple[str, str]] = ()) -> None:
        self.title, self.text, self.figures = title, text, figures


class EntryView(GameView):
    kind = "entry"
    keys: Sequence[Sequence[str]] = ()  # rows of what can be chosen by stepping to it
    row = column = -1  # the key that is marked; with no column, the whole row is
    place = 0  # the digit of a number that is being chosen
    hints: Sequence[str] = ()  # how to go on, a line for each
    refusal = ""
    score = 0  # on the pad, what STOP would enter
    made_of: Phrase = ()
    jailed = False

    def __init__(self, what: str, title: str, text: str) -> None:
        """`what` is "name", "number" or, on the pad, "turn". `text` is what is entered so far."""
        self.what, self.title, self.text = what, title, text
