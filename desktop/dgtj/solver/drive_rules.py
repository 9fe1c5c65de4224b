"""The rule sets on a drive that was deployed as source, where a maker may have edited them."""

from pathlib import Path
from typing import Any

from dgtj.errors import Refusal, describe
from dgtj.rules import DICE, JAIL_DICE, RuleSet

RULE_SETS_FILE, DICE_FILE = "rule_sets.py", "dice.py"
LARGEST_FILE = 100_000


def read(folder: Path) -> list[RuleSet]:
    """`folder` is the drive's `rules`."""
    if not (folder / RULE_SETS_FILE).is_file():
        raise Refusal(
            f"there is no {folder / RULE_SETS_FILE}; only a game deployed with --source has rules "
            "to edit"
        )
    if (folder / DICE_FILE).is_file():
        dice = _run(folder / DICE_FILE)
        if (dice.get("DICE"), dice.get("JAIL_DICE")) != (DICE, JAIL_DICE):
            raise Refusal(
                f"{folder / DICE_FILE} has other dice, and the solver knows only the real ones"
            )
    names = _run(folder / RULE_SETS_FILE)
    rule_sets, kind = names.get("RULE_SETS"), names.get("RuleSet", RuleSet)
    if not isinstance(rule_sets, dict) or not rule_sets:
        raise Refusal(f"{folder / RULE_SETS_FILE} lists no RULE_SETS")
    for name, rules in rule_sets.items():
        if not (isinstance(rules, kind) and rules.name == name and name.isidentifier()):
            raise Refusal(
                f"{folder / RULE_SETS_FILE}: {name!r} in RULE_SETS must be one word, and the name of "
                "the RuleSet beside it"
            )
    return list(rule_sets.values())


def _run(file: Path) -> dict[str, Any]:
    if file.stat().st_size > LARGEST_FILE:
        raise Refusal(f"{file} is larger than {LARGEST_FILE:,} bytes")
    names: dict[str, Any] = {"__name__": "dgtj.rules.edited", "__package__": "dgtj.rules"}
    try:
        exec(compile(file.read_bytes(), str(file), "exec"), names)
    except Exception as error:
        raise Refusal(describe(error, str(file))) from None
    return names
