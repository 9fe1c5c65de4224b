"""Start-up: brings the saved game and the settings together.

A setting counts when it changes; until then, what was chosen on the device stands.
"""

import json
from binascii import crc32

from rules import RULE_SETS
from rules.hints import Callable, Sequence

from .. import memory
from ..catalogues import use
from ..settings.defaults import Settings
from ..storage.journal import PREFERENCES, SETUP, SIZE, Journal
from ..words import _
from .game_state import GameState
from .model import Setup

FALLBACK_MODE = "quick"  # every box can play it
HIGHEST_TURN = 9_000_000  # that can be stored
GAME_SETTINGS = ("players", "target", "rules", "mode")
PREFERENCE_SETTINGS = ("brightness", "sound", "coach", "scan_ms", "language")
WATCHED = GAME_SETTINGS + PREFERENCE_SETTINGS  # their marks are stored in this order
# The marks of a line that is missing and of one that cannot be used. Any other is its value's.
ABSENT, REFUSED = 0, 1


def start(
    storage: bytearray | None,
    settings: Settings,
    modes: Sequence[str],
    quiet: bool = False,
    drop_turn: bool = False,
    drop_game: bool = False,
) -> tuple[GameState, Setup | None, Callable[[], list[tuple[str, str]]]]:
    """The state, any new game that changed settings ask for, and what words the notices.

    `modes` are those that this box can play. After a crash the start is `quiet`, and it may drop
    the turn that keeps failing, or the game.
    """
    fits = storage is not None and len(storage) >= SIZE
    too_high = [
        name
        for name, rules in RULE_SETS.items()  # a maker may have edited them
        if sum(rules.match.values()) + 7 * max(rules.single.values()) > HIGHEST_TURN
    ]
    setup = Setup(settings.players, settings.target, settings.rules, settings.mode)
    journal = Journal(storage if fits and not too_high else None)
    state = GameState(journal, setup)

    reader = None
    if journal.written():
        memory.load("scorekeeper.state.restoring")
        from .restoring import Restorer

        reader = Restorer(state).restore(drop_turn or drop_game)
    if state.setup.mode not in modes:
        state.setup.mode = FALLBACK_MODE
        state.unsaved.append(SETUP)
    changed, removed = _follow_file(state, settings)

    lacks_language = not (use(state.preferences.language) or use(settings.language))
    lacks_buttons = "mode" in changed and "mode" in settings.given and settings.mode not in modes
    if lacks_buttons:
        changed.remove("mode")
    lost_turn = drop_turn and not (drop_game or state.setup.mode == "pad" or state.game.winners)

    def notices() -> list[tuple[str, str]]:
        found = []
        if lacks_language and not quiet:
            text = f"The language {settings.language} is missing or damaged, so this is English."
            found.append(("DGTJ_LANGUAGE", text))
        if journal.storage is None and not quiet:
            text = _("This board has no storage, so a power cut loses the game.")
            if fits:
                text = _("The {rules} rules score too much to store, so a power cut loses the game.")
            found.append((_("Not saving"), text.format(rules=", ".join(too_high))))
        if reader and reader.has_trouble:
            memory.load("scorekeeper.storage.damage")
            from ..storage.damage import describe_loss

            found.append((_("Saved data"), describe_loss(reader)))
        if reader and lost_turn:
            found.append((_("Saved data"), _("The game failed twice, so this turn starts afresh.")))
        if lacks_buttons:
            text = _("The mode in settings.toml needs three buttons, so it is not used.")
            found.append((_("One button"), text))
        return found

    # A removed line leaves a game under way alone, so `dgtj sim` resumes `dgtj sim --players 3`.
    names = changed + ([] if state.started else _taken_back(removed, state.setup))
    current = state.setup.copy()
    current.first = 0
    wanted = _with_settings(current, settings, names, modes)
    is_new = drop_game or wanted != current
    wanted = _with_settings(wanted, settings, _declined(state.preferences.draft, settings), modes)
    draft = state.preferences.draft or state.setup
    names = _taken_back(removed, draft)
    updated = _with_settings(draft, settings, changed + names, modes)
    if updated != draft and (state.preferences.draft or names and state.started):
        state.preferences.draft = updated
    if is_new and state.started and not drop_game:
        return state, wanted, notices
    if is_new:
        memory.load("scorekeeper.state.seating")
        from .seating import new_game

        new_game(state, wanted, asked=False)
    return state, None, notices


def _follow_file(state: GameState, settings: Settings) -> tuple[list[str], dict[str, int]]:
    """Update the preferences. For a line that is removed or refused, `settings` has the default.

    Returns the settings that are new, different or refused, and the old marks of the removed.
    """
    preferences, marks, changed, removed = state.preferences, [], [], {}
    old_marks = dict(zip(WATCHED, preferences.seen or ()))
    for name in WATCHED:
        mark = REFUSED if name in settings.refused else ABSENT
        marks.append(_mark(getattr(settings, name)) if name in settings.given else mark)
        if marks[-1] != old_marks.get(name, ABSENT):
            if name in PREFERENCE_SETTINGS:
                setattr(preferences, name, getattr(settings, name))
            elif marks[-1] == ABSENT:
                removed[name] = old_marks[name]
            else:
                changed.append(name)
    if preferences.seen or any(marks):
        preferences.seen = marks
        state.unsaved.append(PREFERENCES)
    return changed, removed


def _mark(value: object) -> int:
    return (crc32(json.dumps(value).encode()) & 0xFFFFFF) + 1


def _taken_back(removed: dict[str, int], setup: Setup) -> list[str]:
    """The removed lines whose values this set-up still has. The rest were chosen on the device."""
    return [name for name, mark in removed.items() if mark == _mark(getattr(setup, name))]


def _declined(draft: Setup | None, settings: Settings) -> list[str]:
    """The file's values that wait in the draft. The rest of it was left behind in the menu."""
    return [
        name
        for name in GAME_SETTINGS
        if draft
        and (name in settings.given or name in settings.refused)
        and getattr(draft, name) == getattr(settings, name)
    ]


def _with_settings(setup: Setup, settings: Settings, names: list[str], modes: Sequence[str]) -> Setup:
    """A copy in which these settings are as the file has them, as far as the box can play that."""
    setup = setup.copy()
    for name in names:
        setattr(setup, name, getattr(settings, name))
    if setup.mode not in modes:
        setup.mode = FALLBACK_MODE
    return setup
