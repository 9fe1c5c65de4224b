"""A walk through every screen, with long names and large totals, in whatever language the box has.

It takes actions from the view, as a finger would, so it reads no words but through `say`.
"""

import math
from functools import cache

from box import BLUES, GREENS, JAIL, ONE_BUTTON, Box
from dgtj.lib.scorekeeper.input.controls import BAR_AFTER_MS
from dgtj.lib.scorekeeper.state.model import PLACED, ROLLED, STOPPED
from dgtj.lib.scorekeeper.views import (
    AMOUNT,
    ARRANGE,
    BACK,
    CHOOSE,
    ENTER,
    GROUP,
    HINT,
    MENU,
    MORE,
    NEXT,
    NOTHING_PLACED,
    PICK,
    ROLL,
    ROW,
    SKIP,
    STOP,
)
from dgtj.rules import DICE, GROUPS
from dgtj.rules.dice import group_of
from dgtj.sim.robot import Robot
from generate import catalogues

NAMES = [
    "Maximiliane Wolf",
    "María Concepción",
    "Jean-Christophe",
    "Großmutter Käthe",
    "Wolfgang Amadeus",
    "Éléonore Bérénge",
]
HANDS = {
    "pico": {},
    "macropad": {"board": "macropad"},
    "one button": ONE_BUTTON,
}
TARGET = 900_000
START_TITLES = ("Not saving", "One button")


class Walker(Box):
    def __init__(self, log, players=NAMES, **settings):
        """`log` is told of each picture."""
        self._log, self._holds_seen = log, set()
        settings = {"target": TARGET, "coach": "true", "rest_minutes": 0} | settings
        super().__init__(players=",".join(players), **settings)

    def power_on(self):
        """From then on the walk steps the app itself, and spares it the sending of pictures."""
        self._is_stepped = False
        super().power_on()
        self._is_stepped, self.world.until = True, math.inf
        self.app.devices.display.show = lambda: None
        self.screens = self.interpreter.modules["scorekeeper.screens.screen"]
        self.look()

    def say(self, english):
        return self.interpreter.modules["scorekeeper.words"]._(english)

    def run(self, ms):
        """Clashes are left to the log, so that one walk finds them all."""
        if not self._is_stepped:
            return Robot.run(self, ms)
        self.world.spend(ms)
        while not self.app.step():
            pass

    def look(self):
        """Draw the view with each bottom line that it can have."""
        controls = self.app.controls
        if self.app.scheme.scanning:
            at = controls.index
            labels = {option.label: index for index, option in enumerate(controls.choices)}
            for controls.index in labels.values():
                self._draw()
            controls.index = at
        else:
            for key in filter(controls.hold_of, self.app.devices.keys.names):
                if controls.hold_of(key).label not in self._holds_seen:
                    self._holds_seen.add(controls.hold_of(key).label)
                    controls.pending, controls.held_ms = [key], BAR_AFTER_MS
                    self._draw()
            controls.pending, controls.held_ms = [], 0
        self._draw()

    def _draw(self):
        self.app.renderer.show(self.shown, self.app.controls, 30)
        self._log(self)

    def do(self, action, *arguments):
        self.follow(self.shown.actions[action].run(*arguments))

    def follow(self, step):
        self.app._follow(step)
        self.look()

    def wait(self, done):
        while not done():
            self.run(300)
            self.look()

    def go_on(self):
        while SKIP in self.shown.actions:
            self.do(SKIP)
        self.wait(lambda: not self.shown.thinking)

    def throw(self, dice):
        self.fix(dice)
        self.do(ROLL)
        self.go_on()

    def row(self, english):
        return [row.label for row in self.shown.rows].index(self.say(english))

    def take_row(self, english):
        self.do(ROW, self.row(english))

    def leave_menus(self):
        self.follow(self.screens.Resume())

    def tour(self, action, *arguments, seen=None):
        """Open a screen, go through all of it and whatever it opens, and come back."""
        seen, stack = set() if seen is None else seen, self.app._navigator._stack
        depth = len(stack)
        self.do(action, *arguments)
        self.wait(lambda: not self.shown.thinking)
        view = self.shown
        kind = type(stack[-1]), len(view.rows) if view.kind == "list" else 0
        if kind in seen:
            pass
        elif view.kind == "list":
            seen.add(kind)
            for place, row in enumerate(view.rows):
                self.do(NEXT)
                if row.opens:
                    self.tour(ROW, place, seen=seen)
        elif view.kind == "entry":
            seen.add(kind)
            self._try_entry()
        elif view.kind == "message":
            while self.shown.page < self.shown.pages and NEXT in self.shown.actions:
                self.do(NEXT)
            if self.shown.buttons == "pages" and CHOOSE in self.shown.actions:
                self.tour(CHOOSE, seen=seen)
        while len(stack) > depth:
            self.follow(self.screens.CLOSE)

    def _try_entry(self):
        for _ in range(4):
            self.do(CHOOSE)
        for _ in range(30):
            self.do(NEXT)
        for wrong in ("x" * 20, "x,x", "Жора", "bot:x"):
            self.do(ENTER, wrong)

    def give_totals(self, *totals):
        """Each player in turn banks so much, in as many rounds as that takes."""
        left = list(totals)
        while any(left):
            for seat, points in enumerate(left):
                self.app.state.enter(min(points, 99_999))
                left[seat] -= min(points, 99_999)
        self.follow(self.screens.GAME)


def walk(log, hands, **settings):
    """`settings` go to every box on the way."""

    def box(*players, **more):
        return Walker(log, *players, **HANDS[hands] | settings | more)

    if hands == "one button":
        for mode in ("quick", "scan"):
            _short_game(box(mode=mode))
        return
    _menus_and_turns(box(), box(rules="simple"))
    _last_round(box())
    for mode in ("table", "quick", "scan"):
        for short_of_target in (3400, 3500, 3600):
            _last_turn(box(["Wolf", "Wolfgang Amadeus"], mode=mode), short_of_target)
    _every_group(box(coach="false"))
    _awkward_dice(box())
    _long_evening(box())
    _pad(box(mode="pad"))
    for mode in ("quick", "scan"):
        _short_game(box(mode=mode), tour=False)
    _alone(box(NAMES[:1], target=3000))
    _bots(box(["bot:normal", "bot:casual", NAMES[0]]))
    _wiring(box(NAMES[:2]))
    _trouble(box(NAMES[:2], mode="pad"), log)


def _short_game(box, tour=True):
    box.give_totals(*[TARGET - 100_000] * 6)
    box.throw(GREENS + " go to")
    if box.mode == "quick":
        box.fix(BLUES)
        box.do(ROLL)
        box.do(SKIP)
        box.do(ROLL)  # while it thinks
        box.follow(box.screens.GAME)
        box.go_on()
    else:
        box.do(NEXT)
        box.do(MORE)
    box.do(STOP)
    box.go_on()
    if tour:
        box.tour(MENU)
    else:
        box.do(MENU)
        box.tour(ROW, box.row("Help"))


def _menus_and_turns(box, simple):
    box.tour(MORE)
    box.give_totals(*[888_888 - 1000 * seat for seat in range(6)])
    box.throw(GREENS)
    box.tour(HINT)
    box.throw("- - - - - - - go to")
    _go_round_placings(box)
    for die in range(7):
        box.do(PICK, die)
    box.throw(JAIL)
    box.throw(GREENS)
    box.do(STOP)
    box.go_on()
    box.tour(MENU)

    box.do(MENU)
    box.take_row("New game")
    for label in ["Mode"] * 4 + ["Rules"] * 2 + ["Start"]:
        box.take_row(label)
    box.leave_menus()
    box.do(MENU)
    box.take_row("Players")
    box.do(ROW, 0)
    for label in ["Played by"] * 5 + ["Remove"]:
        box.take_row(label)
    box.do(CHOOSE)
    box.do(MENU)
    box.take_row("Players")
    for _ in box.shown.rows:
        box.do(NEXT)
    box.leave_menus()
    box.do(MENU)
    box.take_row("Who plays?")
    for _ in NAMES:
        box.take_row("No name") if box.shown.rows[0].opens else box.do(ROW, 0)
        for _ in box.shown.rows:
            box.do(NEXT)

    simple.do(MENU)
    simple.tour(ROW, simple.row("Help"))
    simple.leave_menus()
    for dice in (JAIL, GREENS):
        simple.throw(dice)
    simple.do(STOP)


def _go_round_placings(box):
    for _list in range(2):
        for _ in range(8):
            box.do(NEXT)
        box.do(MORE)


def _last_round(box):
    box.give_totals(*[TARGET - 3500] * 4, TARGET - 7000, 100_000)
    for dice in (BLUES, BLUES, GREENS, JAIL, GREENS, GREENS):
        box.throw(dice)
        if dice != JAIL:
            box.tour(HINT)
            _go_round_placings(box)
            box.do(STOP)
            box.go_on()
    box.tour(MENU)
    box.do(ROLL)
    box.give_totals(TARGET, *[TARGET - 1] * 5)
    box.do(NEXT)


def _last_turn(box, short_of_target):
    box.give_totals(TARGET - 3500, TARGET - short_of_target)
    for _ in range(2):
        box.throw(BLUES)
        box.tour(HINT)
        box.do(STOP)
        box.go_on()


def _awkward_dice(box):
    """Each gives a warning or a refusal."""
    box.give_totals(*[100_000] * 6)
    box.throw("green purple sky purple pink green red")
    box.do(ARRANGE, ("green", "purple", None, "purple", None, "green", None))
    box.do(MORE)
    box.do(NEXT)
    box.throw(JAIL)
    box.throw("wild blue sky blue pink red red")
    box.do(ARRANGE, ("blue", "blue", *NOTHING_PLACED[2:]))
    box.do(PICK, 3)
    box.throw("- - sky sky sky red red")
    box.do(PICK, 0)
    box.do(ARRANGE, box.shown.final)
    box.do(ARRANGE, ("blue", "blue", "sky", "sky", "sky", "red", "red"))
    box.do(ROLL)
    box.do(MENU)


def _long_evening(box):
    """From no records and an empty sheet to a sheet that has been carried, and the worst choices."""
    box.tour(MENU)
    box.do(MENU)
    box.take_row("Players")
    box.do(ROW, 0)
    box.take_row("Type a name")
    box.do(ENTER, NAMES[4])
    box.leave_menus()
    for _ in range(120):
        box.app.state.enter(44_000)
    box.do(MENU)
    box.take_row("Score sheet")
    while box.say("Earlier turns") in box.rows:
        box.take_row("Earlier turns")
    for _ in box.shown.rows:
        box.do(NEXT)
    box.give_totals(20_000, *[1] * 5)
    tally = box.app.state.seats[0].tally = box.interpreter.modules["scorekeeper.state.model"].Tally()
    tally.worst_turn, tally.worst_loss = 20, 2500
    for tally.worst_kind in (STOPPED, ROLLED, PLACED):
        box.do(MENU)
        box.take_row("Review")
        box.leave_menus()


def _every_group(box):
    """Each group's match, and the warning that comes when it is taken back."""
    box.give_totals(*[100_000] * 6)
    for group in GROUPS:
        faces = [[face for face in die if group_of(face) == group] or die for die in DICE]
        box.throw(" ".join(options[0] for options in faces) + " go to")
        dice = [die for die, face in enumerate(box.shown.faces) if group_of(face) == group]
        for count in range(box.game.rules.spaces[group], -1, -1):
            box.do(ARRANGE, tuple(group if die in dice[:count] else None for die in range(7)))
        box.do(ARRANGE, NOTHING_PLACED)
        box.do(STOP)
        box.go_on()


def _pad(box):
    box.give_totals(*[100_000] * 6)
    box.do(ROLL)
    box.tour(AMOUNT)
    for _ in range(32):
        box.do(NEXT)
    for group in ("railroad", "utility", "yellow"):
        box.do(GROUP, group)
    box.do(MORE)
    box.do(STOP)
    box.go_on()
    box.do(MENU)
    box.tour(ROW, box.row("Help"))


def _alone(box):
    for rolls in ([JAIL, GREENS, BLUES], [BLUES], [JAIL, BLUES]):
        for dice in rolls:
            box.throw(dice)
            if dice != JAIL:
                box.do(STOP)
                box.go_on()
        box.tour(MENU)
        box.do(ROLL)


def _bots(box):
    box.fix(GREENS)
    box.fix(BLUES)
    box.wait(lambda: box.game.player == 2)


def _wiring(box):
    box.app.devices.keys.held_at_start = ["stop"]
    box.do(MENU)
    box.take_row("More")
    box.take_row("Wiring test")
    for key in box.app.devices.keys.names:
        box.press(key)
        box.run(50)
        box.look()
        box.release(key)
        box.run(50)
        if box.shown.page > 1:
            break
    box.wait(lambda: box.shown.kind != "message")


def _trouble(box, log):
    """Every notice, a change of settings, and each way of recovering from a crash."""
    for title, sentences in _notices():
        title, text = box.say(title), " ".join(map(box.say, sentences))
        text = text.format(file="classic.odds", rules="classic, simple")
        box.app.notices.add(lambda title=title, text=text: [(title, text)])
        box.wait(lambda: box.shown.kind == "message")
        box.do(BACK)
    box.give_totals(100, 100)
    settings = box.drive["settings.toml"]
    for mode in (b'"table"', b'"quick"', b'"scan"'):
        box.drive["settings.toml"] = settings.replace(b'"pad"', mode)
        box.power_cut()
    recovery = box.interpreter.load("scorekeeper.recovery", members=["Recovery"]).Recovery
    devices = box.app.devices
    for wired, crashes in ((devices, 1), (devices, 9), (None, 9)):
        recovery(box.app.clock, devices.display, wired, crashes).show("", box.canvas, box.layout)
        log(box)


@cache
def _notices():
    """Titles, and the sentences under each: every one alone, and in the longest company it keeps."""

    def sentences_of(file):
        phrases = catalogues.read(catalogues.LOCALE / "de.po")
        return [one.id for one in phrases if file in str(one.locations) and one.id.endswith(".")]

    damage, tables = sentences_of("damage.py"), sentences_of("advisor.py")
    causes = [one for one in tables if "{file}" in one]
    lost = [one for one in damage if one.startswith("Could not read")]
    wide = ["Could not read much of it.", "The game may be out of date."]
    return [
        *((title, [one]) for one in sentences_of("startup.py") for title in START_TITLES),
        *(("No odds table", [cause, one]) for cause in causes for one in tables if one not in causes),
        *(("Saved data", [one]) for one in damage),
        *(("Saved data", [*lost[at : at + 3], "The rest is kept."]) for at in range(len(lost))),
        ("Saved data", [*wide, "The records and preferences may be lost or out of date."]),
    ]
