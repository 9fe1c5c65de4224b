"""The screens that the manual pictures, each reached by the buttons."""

from collections.abc import Iterator

from dgtj.sim.machine import Machine
from dgtj.sim.profiles import deployed_files
from dgtj.sim.robot import Robot

Scenes = Iterator[tuple[str, Machine]]
FAMILY = "Ann,Bo,Zoë,Grandpa"
CROWD = "Ann,Maximiliana Wood,Zoë,Christopher,Bo,bot:hard"
FIRST_ROLL = "green railroad sky blue pink green red go"
SECOND_ROLL = "- wild bulb - faucet - green to"
BLUES = "orange blue sky blue pink red yellow"
JAIL = "- - - - - - - go to jail"


def a_game() -> Scenes:
    box = Robot(players=FAMILY, target=6000)
    yield "A new game", box
    box.roll(FIRST_ROLL)
    yield "The dice have landed", box
    box.tap("place")
    yield "Another placing", box
    for die, kept in enumerate(box.dump()["placed"]):
        if bool(kept) != (die in (0, 3, 5)):
            box.touch_die(die)
    box.fix(SECOND_ROLL)
    box.tap()
    box.run(200)
    yield "Tumbling", box
    box.settle()
    yield "Two in jail", box
    box.tap("stop")
    yield "Banked", box
    box.settle()
    yield "The last round", box
    box.roll(BLUES + " go")
    yield "Points needed", box
    box.fix(JAIL)
    box.tap()
    box.run(900)
    yield "Jail", box
    box.settle()
    box.roll("pink purple bulb purple sky railroad railroad")
    for die in (1, 3):
        if not box.dump()["placed"][die]:
            box.touch_die(die)
    box.roll("green - bulb - faucet green red")
    yield "Out of reach", box
    box.play_game()
    box.run(6000)
    yield "The winner", box
    box.tap("place")
    yield "Final scores", box
    box = Robot(players=CROWD, target=900000)
    for _ in range(7):
        box.play_turn()
    yield "Six players", box
    box.roll(BLUES)
    box.touch_die(1)
    yield "A warning", box
    box.press("place")
    box.run(330)
    yield "Holding PLACE", box
    box.run(300)
    box.release("place")
    box.run(60)
    box.tap("place")
    box.tap("place")
    yield "Every offer", box


def other_modes() -> Scenes:
    box = Robot(players="Ann,bot:hard", pin_place="none", pin_stop="none")
    yield "One button", box
    box.roll(FIRST_ROLL)
    yield "Quick play", box
    box.stop()
    box.fix(BLUES)
    box.wait_until(lambda: box.says("Keeps"))
    box.run(50)
    yield "A computer player", box
    box = Robot(players=FAMILY, mode="scan")
    box.roll(FIRST_ROLL)
    box.wait_until(lambda: box.says("keep these"))
    box.run(50)
    yield "Scan mode", box
    box.take("every offer")
    yield "Every offer, in scan mode", box
    box = Robot(players=FAMILY, mode="pad")
    box.tap()
    yield "The score pad", box
    box.tap("place")
    box.hold("place")
    box.tap("place")
    yield "Two matches on the pad", box


def macropad() -> Scenes:
    box = Robot(board="macropad", players=FAMILY)
    yield "MacroPad: a new game", box
    box.roll(FIRST_ROLL)
    yield "MacroPad: the dice have landed", box
    box.touch_die(0)
    box.touch_die(5)
    yield "MacroPad: two dice picked", box
    box.tap("knob")
    yield "MacroPad: the menu", box
    box.choose("Who plays?", "Type a name")
    for key in ("die2", "go", "die5", "die5", "die5"):
        box.tap(key)
    yield "MacroPad: spelling", box
    box = Robot(board="macropad", players=FAMILY, mode="pad")
    for key in ("die4", "go"):
        box.tap(key)
    yield "MacroPad: the score pad", box
    box.hold()
    for key in ("go", "to", "die2"):
        box.tap(key)
    yield "MacroPad: any amount", box
    box = Robot(board="macropad", players="Ann,Annemarie Wagner", target=900000)
    box.play_turn()
    box.roll(BLUES + " go to")
    yield "MacroPad: a long name", box
    box = Robot(board="macropad", prepare=lambda machine: machine.press("roll"))
    box.release("roll")
    for key in ("go", "to", "jail", "die1", "place"):
        box.tap(key)
    yield "MacroPad: the wiring test", box


def coaching() -> Scenes:
    box = Robot(players="Ann,bot:easy", target=6000, coach=True)
    box.roll(FIRST_ROLL)
    box.hold()
    box.settle()
    yield "A hint", box
    box.tap("stop")
    box.stop()
    box.play_game()
    box.open_menu()
    box.choose("Review")
    yield "The review", box
    box = Robot(players="Ann,Bo", target=3000, coach=True)
    box.roll(BLUES)
    box.stop()
    box.roll(FIRST_ROLL)
    box.hold()
    box.settle()
    yield "A hint in the last round", box


def setting_up() -> Scenes:
    box = Robot(players=FAMILY, target=3000, rules="simple")
    box.play_game()
    box.open_menu()
    box.choose("Rematch")
    yield "A rematch, from the menu", box
    box.tap()
    box.open_menu()
    box.choose("Who plays?", "Bo", "Zoë")
    yield "Who plays", box
    box.choose("Short names")
    yield "Short names", box
    box.choose("Fox", "Type a name")
    for button in ("place", "roll", "place", "place", "roll", "place", "place", "roll"):
        box.tap(button)
    yield "Spelling a name", box
    box = Robot(players=FAMILY)
    box.play_turn()
    box.open_menu()
    box.choose("New game")
    yield "New game", box
    box.choose("Names and bots")
    yield "Names and bots", box
    box.choose("Done", "Start")
    yield "Asking first", box


def menus() -> Scenes:
    box = Robot(players=FAMILY)
    box.roll(BLUES)
    box.stop()
    yield "Between turns", box
    box.tap("place")
    yield "What groups are worth", box
    box.tap("stop")
    box.open_menu()
    yield "The menu", box
    box.choose("More")
    yield "More", box
    box.choose("Back", "Help")
    for page in range(6):
        yield f"Help, page {page + 1}", box
        box.tap()


def keeping_score() -> Scenes:
    box = Robot(players=FAMILY)
    for _ in range(6):
        box.play_turn()
    box.open_menu()
    box.choose("Score sheet", "1 Zoë")
    for digit in (0, 1, 2):
        box.step_to(digit, 10)
    yield "Correcting a turn", box
    for digit in (5, 0):
        box.step_to(digit, 10)
    yield "The score sheet", box
    box.choose("Back", "Players")
    for _ in range(4):
        box.tap("place")
    yield "Players come and go", box
    box.choose("2  Bo")
    yield "One player", box
    box.choose("Place their dice")
    yield "Help for a young player", box
    box.choose("Remove")
    yield "A player leaves", box
    box = Robot(players="Ann,Bo", target=3000, rules="simple")
    for game in range(3):
        box.play_game()
        if game < 2:
            box.tap()
    box.run(6000)
    yield "A run of rematches", box
    box.open_menu()
    box.choose("More", "Records")
    for caption in ("The best turn", "Games won", "A past game"):
        yield caption, box
        box.tap()
    box = Robot(players="Ann", target=6000)
    box.play_game()
    box.tap()
    box.roll(BLUES)
    box.stop()
    yield "Playing alone", box
    box.roll(BLUES)
    box.stop()
    box.run(6000)
    yield "A new best", box


def faults() -> Scenes:
    box = Robot(prepare=lambda machine: machine.press("roll"))
    box.release("roll")
    box.tap("place")
    yield "Wiring: buttons", box
    for caption, words in (
        ("pixels", "Pixel 3"),
        ("colour order", "GREEN"),
        ("edges", "four sides"),
        ("memory", "Memory"),
    ):
        while not box.says(words):
            box.run(100)
        box.run(50)
        yield f"Wiring: {caption}", box
    yield "A setting that cannot be used", Robot(brightness=900, taget=5000)
    box = Robot()
    box.roll(BLUES)
    yield "The settings have changed", Robot(players=4, prepare=box.hand_over_storage)
    broken = dict(deployed_files())
    del broken["lib/scorekeeper/screens/menus/help.py"]
    box = Robot(drive=broken)
    box.play_turn()
    box.tap("place")
    yield "A crash", box


SECTIONS = {
    "A game": a_game,
    "Other ways to play": other_modes,
    "On the MacroPad": macropad,
    "The coach": coaching,
    "Keeping the score": keeping_score,
    "Setting up": setting_up,
    "Menus and help": menus,
    "Tests and faults": faults,
}
