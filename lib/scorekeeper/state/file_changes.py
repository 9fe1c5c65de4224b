"""What has changed in settings.toml since the state last took note of it.

A setting counts when it changes; until then, what was chosen on the device stands.
"""

from __future__ import annotations

import json
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..settings.defaults import Settings

TRANSIENT = True
GAME_SETTINGS = ("players", "target", "rules", "mode")
PREFERENCE_SETTINGS = ("brightness", "sound", "coach", "scan_ms")
WATCHED = GAME_SETTINGS + PREFERENCE_SETTINGS  # their marks are stored in this order
# The marks of a line that is missing and of one that cannot be used. Any other is its value's.
ABSENT, REFUSED = 0, 1


class FileChanges:
    def __init__(self, settings: Settings, seen: list[int] | None) -> None:
        """`seen` are the marks that were last stored."""
        self.marks = [_mark_of_line(settings, name) for name in WATCHED]
        self._old_marks = dict(zip(WATCHED, seen or ()))
        self.changed: list[str] = []  # the line is new, different or refused
        self.removed: list[str] = []
        for name, mark in zip(WATCHED, self.marks):
            if mark != self._old_marks.get(name, ABSENT):
                (self.removed if mark == ABSENT else self.changed).append(name)

    def used_to_give(self, name: str, value: object) -> bool:
        return self._old_marks.get(name) == _mark_of_value(value)


def _mark_of_line(settings: Settings, name: str) -> int:
    if name in settings.given:
        return _mark_of_value(getattr(settings, name))
    return REFUSED if name in settings.refused else ABSENT


def _mark_of_value(value: object) -> int:
    return (crc32(json.dumps(value).encode()) & 0xFFFFFF) + 1
