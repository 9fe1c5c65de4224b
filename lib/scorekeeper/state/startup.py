"""Start-up: brings the saved game and the settings together."""

from __future__ import annotations

from rules import RULE_SETS

from ..storage.journal import PREFERENCES, SETUP, SIZE, Journal
from ..storage.limits import HIGHEST_TURN
from .file_changes import GAME_SETTINGS, PREFERENCE_SETTINGS, FileChanges
from .game_state import GameState
from .setup import Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..settings.defaults import Settings

TRANSIENT = True
FALLBACK_MODE = "quick"  # every box can play it


class Start:
    def __init__(self, state: GameState) -> None:
        self.state = state
        self.offer: Setup | None = None  # a new game to ask about, since the settings have changed
        self.notices: list[tuple[str, str]] = []  # the title and text of each


def start(
    storage: bytearray | None,
    settings: Settings,
    modes: Sequence[str],
    quiet: bool = False,
    drop_turn: bool = False,
    drop_game: bool = False,
) -> Start:
    """`modes` are those that this box can play.

    After a crash the start is `quiet`. It may also drop the turn that keeps failing, or the game.
    """
    obstacle = _obstacle_to_saving(storage)
    if obstacle:
        storage = None
    setup = Setup(settings.players, settings.target, settings.rules, settings.mode)
    result = Start(GameState(Journal(storage), setup))
    state, notices = result.state, result.notices
    if obstacle and not quiet:
        notices.append(("Not saving", obstacle + ", so a power cut loses the game."))

    data = bytearray() if storage is None else storage[0:SIZE]
    if data.rstrip(b"\xff"):
        from .restoring import restore

        trouble = restore(state, data, drop_turn or drop_game)
        if trouble:
            notices.append(("Saved data", trouble))
        if drop_turn and not (drop_game or state.setup.mode == "pad" or state.game.winners):
            notices.append(("Saved data", "The game failed twice, so this turn starts afresh."))
    if state.setup.mode not in modes:
        state.setup.mode = FALLBACK_MODE
        state.saver.unsaved.append(SETUP)

    changes = FileChanges(settings, state.preferences.seen)
    if "mode" in changes.changed and "mode" in settings.given and settings.mode not in modes:
        changes.changed.remove("mode")
        text = f"Mode {settings.mode} needs three, so this is {state.setup.mode} play."
        notices.append(("One button", text))
    _update_preferences(state, settings, changes)
    current = state.setup.copy()
    current.first = 0
    wanted = _with_settings(current, settings, changes.changed, modes)
    is_new = drop_game or wanted != current
    wanted = _with_settings(wanted, settings, _declined(state.draft, settings), modes)
    _update_draft(state, settings, changes, modes)
    if is_new and state.started and not drop_game:
        result.offer = wanted
    elif is_new:
        state.new_game(wanted)
    return result


def _obstacle_to_saving(storage: bytearray | None) -> str:
    if storage is None or len(storage) < SIZE:
        return "This board has no storage"
    for rules in RULE_SETS.values():  # a maker may have edited them
        if sum(rules.match.values()) + 7 * max(rules.single.values()) > HIGHEST_TURN:
            return f"The {rules.name} rules score too much to store"
    return ""


def _update_preferences(state: GameState, settings: Settings, changes: FileChanges) -> None:
    """For a line that is removed or refused, `settings` has the default."""
    for name in changes.changed + changes.removed:
        if name in PREFERENCE_SETTINGS:
            setattr(state.preferences, name, getattr(settings, name))
    if state.preferences.seen or any(changes.marks):
        state.preferences.seen = changes.marks
        state.saver.unsaved.append(PREFERENCES)


def _update_draft(
    state: GameState, settings: Settings, changes: FileChanges, modes: Sequence[str]
) -> None:
    """A removed line takes its value out of the next game, and leaves the saved one alone.

    So `dgtj sim` resumes the game that `dgtj sim --players 3` began.
    """
    draft = state.draft or state.setup
    taken_back = [
        name
        for name in changes.removed
        if name in GAME_SETTINGS and changes.used_to_give(name, getattr(draft, name))
    ]
    updated = _with_settings(draft, settings, changes.changed + taken_back, modes)
    if updated != draft and (state.draft or taken_back):
        state.preferences.draft = updated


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
        if name in GAME_SETTINGS:
            setattr(setup, name, getattr(settings, name))
    if setup.mode not in modes:
        setup.mode = FALLBACK_MODE
    return setup
