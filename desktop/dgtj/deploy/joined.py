"""How the firmware's modules are joined for a compiled drive."""

from collections.abc import Mapping
from functools import cache

from dgtj import rules
from dgtj.deploy.linking.linker import Plan, link
from dgtj.errors import Refusal
from dgtj.lib.scorekeeper import memory

PLAN = Plan(
    # In the order that the board loads them.
    groups=(
        ("hardware.clock", "hardware.keyboard", "hardware.display"),
        ("hardware.boards.profiles", "hardware.boards.board"),
        (
            "scorekeeper.settings.defaults",
            "scorekeeper.players",
            "scorekeeper.words",
            "scorekeeper.render.canvas",
            "scorekeeper.supervisor",
        ),
        ("hardware.keys", "hardware.lights", "hardware.buzzer", "hardware.devices"),
        ("rules",),
        ("scorekeeper.render.lights", "scorekeeper.render.box"),
        ("scorekeeper.state.game_state", "scorekeeper.app"),
        (
            "scorekeeper.storage.reading",
            "scorekeeper.state.documents",
            "scorekeeper.state.replay",
            "scorekeeper.state.restoring",
        ),
    ),
    is_dropped=memory.is_occasional,
    public=(
        "hardware.boards.this_board",
        "scorekeeper.view_data.as_data",
        *(f"rules.{name}" for name in rules.__all__),
    ),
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
