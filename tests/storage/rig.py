"""What the storage tests share: tables to play at, restarts, and what a restart must bring back."""

from copy import deepcopy
from typing import NamedTuple

from scorekeeper.state.records import BestTurn, Solo, Wins
from scorekeeper.storage.limits import MOST_SOLOS, MOST_WINNERS

from box import Box
from scorekeeper.state.model import Preferences
from scorekeeper.storage.journal import RECORDS

MODES = ("table", "quick", "scan", "pad")
TABLES = {
    "table": {"mode": "table", "players": "Zoë,bot:hard,Bo", "coach": "true"},
    "quick": {"mode": "quick", "players": "bot:easy,Ann", "rules": "simple"},
    "scan": {"mode": "scan", "players": "Ann,bot:normal", "coach": "true", "scan_seconds": 0.5},
    "pad": {"mode": "pad", "players": 4},
}
LONG_NAMES = [chr(0xC0 + seat) + "é" * 15 for seat in range(22)]


class Play(NamedTuple):
    set_up: dict
    turns: int
    totals: tuple
    dice: tuple
    undo: tuple | None


def dice(turn):
    return turn.faces, turn.final, turn.in_jail, turn.bank


def play_of(box):
    game = box.game
    undo = dice(game.stopped) if game.stopped else None
    set_up = vars(box.app.state.setup.copy())
    return Play(set_up, game.turns, tuple(game.totals), dice(game.turn), undo)


def records_of(box):
    """Those that a player can see."""
    stored = box.app.state.records.stored()
    return {key: stored[key] for key in ("best", "wins", "solo") if stored[key]}


def preferences_of(box):
    """Those that are not at their defaults, by their stored keys."""
    stored, blank = deepcopy(box.app.state.preferences.stored()), Preferences().stored()
    return {key: value for key, value in stored.items() if value != blank[key]}


def tallies_of(box):
    return {seat: list(vars(tally).values()) for seat, tally in box.app.state.tallies.items()}


def all_of(box):
    return play_of(box), records_of(box), preferences_of(box), tallies_of(box)


def stored(box):
    return bytes(box.world.flash.data)


def boot(data=b"", step_ms=25, **settings):
    """Switch on a box whose storage begins with these bytes. Its memory is held until it closes."""

    def fill(machine):
        machine.world.flash.data[: len(data)] = data

    return Box(prepare=fill, step_ms=step_ms, **settings)


def trouble(box):
    """What the device has said of its storage since it was built."""
    return " ".join(line[12:] for line in box.console if line.startswith("Saved data: "))


def read_notices(box):
    box.run(30)
    if box.screen == "Notice":
        box.wait_until(lambda: box.screen != "Notice")
        box.run(320)
    return box


def survives_a_cut(box, **settings):
    """Whether another box, given this one's storage, has just the same and no complaint."""
    again = boot(stored(box), **settings)
    assert (all_of(again), trouble(again)) == (all_of(box), "")
    again.close()
    return True


def finish(box):
    read_notices(box).play_game()
    box.run(500)  # for the coach to catch up


def undo(box):
    box.open_menu()
    box.choose("Undo score" if box.mode == "pad" else "Undo STOP")
    box.settle()


def say_yes(box):
    box.take("yes") if box.mode == "scan" else box.hold()


def rematch(box):
    box.take("rematch") if box.mode == "scan" else box.tap()
    say_yes(box)


def whole_game(box):
    """With a preference changed, a stop taken back, and the first turn of the rematch."""
    box.open_menu()
    box.choose("Sound", "Back to game")
    undone = False
    while not box.game.winners:
        box.play_turn()
        if box.game.stopped and not undone:
            undo(box)
            undone = True
    assert undone
    rematch(box)
    box.play_turn()


class Write(NamedTuple):
    torn: list  # the storage at each moment at which a cut leaves something different
    before: tuple
    after: tuple
    erases: int  # so far


def watch_writes(box):
    """The list fills as the box plays."""
    writes, torn, flash = [], [], box.world.flash
    first = all_of(box)

    def written():
        writes.append(
            Write(torn[:], writes[-1].after if writes else first, all_of(box), flash.erases)
        )
        torn.clear()

    flash.on_progress = lambda: torn.append(bytes(flash.data))
    flash.on_written = written
    return writes


def cut_while_writing(box, moments, action):
    """Pull the plug so many moments into what `action` writes. Returns whether it wrote so much."""
    flash, seen = box.world.flash, []
    flash.on_progress = lambda: seen.append(bytes(flash.data))
    action()
    flash.on_progress = None
    box.power_off()
    if len(seen) > moments:
        flash.data[:] = seen[moments]
    box.power_on()
    return len(seen) > moments


def state_of(box):
    """For calling the state directly, where the buttons would take too long."""
    box.world.until = float("inf")  # there is no program to pause
    return box.app.state


def fill_records(box):
    """As large as they can be."""
    records = state_of(box).records
    records.best_turn = BestTurn(7300, LONG_NAMES[0])
    records.wins = [Wins(99999, name) for name in LONG_NAMES[:MOST_WINNERS]]
    records.solos = [Solo("classic", 900000 - n, 99999, LONG_NAMES[n]) for n in range(MOST_SOLOS)]
    records.names = LONG_NAMES[-6:]
    box.app.state.saver.save(RECORDS)
