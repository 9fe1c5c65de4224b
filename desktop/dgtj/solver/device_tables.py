"""The firmware's own tables, opened on the desktop. Needs no NumPy."""

from functools import cache

from dgtj import FIRMWARE
from dgtj.errors import Refusal
from dgtj.rules import RuleSet
from dgtj.rules.strategy.library import finish
from dgtj.rules.strategy.table_check import BadTable
from dgtj.rules.strategy.tables import CHANCES_ENDING, FOLDER, ODDS_ENDING, Tables

__all__ = ["TABLES", "finish", "load"]

TABLES = FIRMWARE / FOLDER


@cache
def load(rules: RuleSet, kind: type[Tables] = Tables) -> Tables:
    """Unlike the device, it refuses to go on without any of them."""
    tables = kind(rules, str(TABLES))
    try:
        finish(tables.open())
    except (OSError, BadTable) as error:
        raise _refusal(rules.name + ODDS_ENDING, error) from None
    if tables.chances_fault:
        raise _refusal(rules.name + CHANCES_ENDING, tables.chances_fault)
    return tables


def _refusal(name: str, error: Exception) -> Refusal:
    cause = error.strerror if isinstance(error, OSError) else error
    return Refusal(f"{TABLES / name}: {cause}; `dgtj solve` writes it anew")
