"""Refuses a rule set that makes no sense, and says which part is wrong."""

from .hints import Any


def by_group(part: str, values: Any, groups: tuple[str, ...]) -> dict[str, int]:
    """From a dict by group, or a sequence in the order of the groups."""
    if hasattr(values, "keys"):
        for group in values.keys():
            if group not in groups:
                raise ValueError(f"{part}: no group is called {repr(group)}")
        for group in groups:
            if group not in values:
                raise ValueError(f"{part} lacks {group}")
        values = [values[group] for group in groups]
    try:
        listed = None if isinstance(values, (str, set, frozenset)) else list(values)
    except TypeError:
        listed = None
    if listed is None:
        raise ValueError(f"{part} is a tuple or a dict by group, not {repr(values)}")
    if len(listed) != len(groups):
        raise ValueError(f"{part} has {len(listed)} values for {len(groups)} groups")
    return {group: _whole(f"{part} of {group}", value) for group, value in zip(groups, listed)}


def check(name: object, last_round: object, groups: list[tuple[str, int, int, int]]) -> None:
    """Each of `groups` is a group's name, spaces, match and single."""
    if not isinstance(name, str):
        raise ValueError(f"name is text, not {repr(name)}")
    if last_round not in (True, False):
        raise ValueError(f"last_round is True or False, not {repr(last_round)}")
    for group, spaces, match, single in groups:
        if not 1 <= spaces <= 7:
            raise ValueError(f"spaces of {group} is from 1 to 7, not {spaces}")
        if match < single * (spaces - 1):
            raise ValueError(f"match of {group} scores less than its single dice, one short of it")


def _whole(what: str, value: Any) -> int:
    try:
        if value == int(value) and value >= 0 and not isinstance(value, bool):
            return int(value)
    except (TypeError, ValueError, OverflowError):
        pass
    raise ValueError(f"{what} is a whole number from 0 up, not {repr(value)}")
