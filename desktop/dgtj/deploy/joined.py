"""How the firmware's modules are joined for a compiled drive."""

from collections.abc import Mapping
from functools import cache

from dgtj import rules
from dgtj.deploy.linking.linker import Plan, link
from dgtj.errors import Refusal

PLAN = Plan(
    # In the order that the board loads them.
    groups=(
        ("hardware.display", "hardware.boards.board", "hardware.boards"),
        (
            "scorekeeper.settings.defaults",
            "scorekeeper.players",
            "scorekeeper.ui.canvas",
            "scorekeeper.supervisor",
        ),
        ("scorekeeper.settings.reader",),
        ("hardware.keys", "hardware.lights", "hardware.buzzer", "hardware.devices"),
        ("rules",),
        (
            "scorekeeper.state.game_state",
            "scorekeeper.ui.colours",
            "scorekeeper.ui.lights",
            "scorekeeper.ui.turn_view",
            "scorekeeper.ui.words",
            "scorekeeper.ui.turn_words",
            "scorekeeper.screens.screen",
            "scorekeeper.app",
        ),
        ("scorekeeper.state.startup",),
        ("scorekeeper.state.restoring",),
        ("scorekeeper.ui.light_layouts.ring_pixels", "scorekeeper.ui.light_layouts.ring"),
        ("scorekeeper.screens.play.warnings", "scorekeeper.screens.play.turn_screen"),
        ("scorekeeper.screens.play.last_round", "rules.reach"),
        ("rules.strategy.tables", "rules.strategy.advice"),
        ("scorekeeper.screens.play.lap",),
        ("scorekeeper.screens.play.bot",),
    ),
    # What is loaded by name, and the names' rules, which screens need without the whole reader.
    apart=(
        "scorekeeper.screens.menus.",
        "scorekeeper.screens.play.",
        "scorekeeper.screens.setup.",
        "scorekeeper.state.record_book",
        "scorekeeper.state.seating",
        "scorekeeper.ui.light_layouts.",
        "scorekeeper.ui.turn_pictures.",
    ),
    public=("hardware.boards.this_board", *(f"rules.{name}" for name in rules.__all__)),
)


def join(modules: Mapping[str, bytes]) -> dict[str, bytes]:
    """The sources to compile in place of these, by path."""
    return dict(_link(tuple(sorted(modules.items()))))


@cache
def _link(modules: tuple[tuple[str, bytes], ...]) -> dict[str, bytes]:
    try:
        return link(dict(modules), PLAN)
    except (SyntaxError, ValueError) as error:
        raise Refusal(f"cannot compile the game: {error}. --source copies it as it is") from None
