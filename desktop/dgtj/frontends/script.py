"""`dgtj sim --script`: lines of presses and questions, on the virtual clock."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path

from dgtj.errors import Refusal
from dgtj.frontends.script_file import arrivals, blocks
from dgtj.lib.scorekeeper.views import ENTER, ROW
from dgtj.rules import DICE, GROUPS, RULE_SETS
from dgtj.rules.dice import group_of
from dgtj.sim.dice_source import sides_of
from dgtj.sim.machine import Machine
from dgtj.sim.presses import HOLD_MS, TAP_MS, push
from dgtj.sim.view import BUTTONS

Step = Callable[[Machine], object]
LONGEST_WAIT_MS = 86_400_000
LONGEST_TEXT = 80
MOST_WORDS = 12  # more than any line has; the rest of a longer one is left in one piece
COMMENT = re.compile(r"#(?<!\S#)")  # a # within a word, as in a file's name, starts none
DIE_NUMBERS = [str(number) for number in range(1, len(DICE) + 1)]
MOST_TOUCHES = len(GROUPS) + 3  # a WILD's whole round, after one to wake and one to end a tumble
VERBS = "tap, hold, down, up, pick, choose, type, wait, dice, power-cut, screenshot or dump"


def read(source: str) -> Iterator[tuple[int, Step]]:
    """The steps, with their line numbers. A bad file is refused here, before any of it runs.

    A pipe is checked as its lines come, so that a program can play by the dumps.
    """
    batches = _checked_batches(source)
    return chain(next(batches), chain.from_iterable(batches))


def play(machine: Machine, steps: Iterable[tuple[int, Step]]) -> None:
    for number, step in steps:
        try:
            step(machine)
        except Refusal as refusal:
            raise Refusal(f"script line {number}: {refusal}") from None


def _checked_batches(source: str) -> Iterator[Iterator[tuple[int, Step]]]:
    """The text is parsed twice, since a long script's steps would not fit in memory."""
    first = 1
    for text in arrivals(source):
        for number, lines in blocks(text, first):
            _steps_by_line(number, lines)
        yield _numbered_steps(text, first)
        first += text.count("\n")


def _numbered_steps(text: str, first: int) -> Iterator[tuple[int, Step]]:
    for start, lines in blocks(text, first):
        if steps := _steps_by_line(start, lines):
            for number, line in enumerate(lines, start):
                if line in steps:
                    yield number, steps[line]


def _steps_by_line(first: int, lines: list[str]) -> dict[str, Step]:
    """Each different line is parsed once. Blank lines and comments are left out."""
    steps = {}
    for line in dict.fromkeys(lines):
        comment = COMMENT.search(line)
        if command := (line[: comment.start()] if comment else line).strip():
            try:
                steps[line] = _parse(command)
            except ValueError as error:
                number = first + lines.index(line)
                raise Refusal(f"script line {number}: {str(error)[:200]}") from None
    return steps


def _parse(line: str) -> Step:
    verb, *words = line.lower().split(maxsplit=MOST_WORDS)
    if verb in ("tap", "hold", "down", "up"):
        if len(words) != 1 or words[0] not in BUTTONS:
            raise ValueError(f"{verb} takes roll, place or stop, not '{' '.join(words)}'")
        if verb in ("tap", "hold"):
            return partial(push, button=words[0], ms=TAP_MS if verb == "tap" else HOLD_MS)
        return partial(Machine.press if verb == "down" else Machine.release, button=words[0])
    if verb == "pick":
        return _parse_pick(words)
    if verb in ("choose", "type"):
        text = line[len(verb) :].strip()
        if not 0 < len(text) <= LONGEST_TEXT:
            raise ValueError(f"{verb} takes from 1 to {LONGEST_TEXT} characters")
        return partial(_choose, label=text) if verb == "choose" else partial(_type, text=text)
    if verb == "wait":
        ms = " ".join(words)
        if not re.fullmatch(r"[0-9]{1,8}(\.[0-9]{1,2})?", ms) or float(ms) > LONGEST_WAIT_MS:
            raise ValueError(f"wait takes milliseconds from 0 to {LONGEST_WAIT_MS}, not '{ms}'")
        return partial(Machine.run, ms=float(ms))
    if verb == "dice":
        sides = sides_of(words)
        return lambda machine: machine.dice.fixed.extend(sides)
    if verb == "screenshot":
        name = line[len(verb) :].strip().strip("\"'")
        if not name.lower().endswith(".png") or "\0" in name:
            raise ValueError("screenshot takes a file name that ends in .png")
        return partial(_screenshot, path=Path(name))
    if verb not in ("dump", "power-cut"):
        raise ValueError(f"'{verb[:30]}' is not {VERBS}")
    if words:
        raise ValueError(f"{verb} takes nothing after it")
    return _dump if verb == "dump" else Machine.power_cut


def _parse_pick(words: list[str]) -> Step:
    if not 1 <= len(words) <= 2 or words[0] not in DIE_NUMBERS:
        given = " ".join(words)
        raise ValueError(f"pick takes a die from 1 to 7, and for a WILD its group, not '{given}'")
    die = DIE_NUMBERS.index(words[0])
    if len(words) == 1:
        return partial(_pick, die=die)
    if words[1] not in GROUPS:
        raise ValueError(f"no group is called '{words[1][:30]}'; there are {', '.join(GROUPS)}")
    return partial(_pick_onto, die=die, group=words[1])


def _pick(machine: Machine, die: int) -> None:
    if not machine.takes_text:  # on a Pico the touch would reach the name as a digit
        machine.touch_die(die)


def _pick_onto(machine: Machine, die: int, group: str) -> None:
    refusal = f"die {die + 1} will not go on {group}"
    faces = machine.dump()["dice"]
    if not faces:
        raise Refusal(f"{refusal}: no dice have been rolled")
    if group_of(faces[die]) not in (group, "wild"):
        raise Refusal(f"{refusal}: it shows {faces[die]}")
    for _ in range(MOST_TOUCHES):
        if machine.dump()["placed"][die] == group:
            return
        _pick(machine, die)
    is_full = machine.dump()["board"].get(group) == RULE_SETS[machine.view().rules].spaces[group]
    raise Refusal(f"{refusal}: {'that group is full' if is_full else 'it cannot be moved now'}")


def _choose(machine: Machine, label: str) -> None:
    view = machine.app and machine.app.view
    if not view or view.kind != "list":
        raise Refusal(f"no row is called '{label}': the screen shows no list")
    for place, row in [*enumerate(view.rows), *enumerate(machine.app.view_in_english().rows)]:
        if row.label.casefold().split() == label.casefold().split():
            machine.app.touch(ROW, place)
            machine.run(2 * TAP_MS)
            return
    raise Refusal(
        f"no row is called '{label}'; there are {', '.join(row.label for row in view.rows)}"
    )


def _type(machine: Machine, text: str) -> None:
    if not machine.app or ENTER not in machine.app.view.actions:
        raise Refusal("the screen asks for no name or number")
    machine.app.touch(ENTER, text)
    machine.run(2 * TAP_MS)


def _dump(machine: Machine) -> None:
    print(json.dumps(machine.dump()), flush=True)


def _screenshot(machine: Machine, path: Path) -> None:
    from dgtj.frontends.screenshot import save_screenshot  # pygame is slow to import

    try:
        save_screenshot(machine.view(), path)
    except OSError as error:
        raise Refusal(f"cannot write {path}: {error.strerror or error}") from None
