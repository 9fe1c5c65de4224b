"""What a person at the table can see and hear of the simulated device."""

from dataclasses import dataclass

BUTTONS = ("roll", "place", "stop")
DIE_KEYS = ("die1", "die2", "die3", "die4", "die5", "die6", "die7")
KEYS = (*BUTTONS, "knob", *DIE_KEYS, "go", "to", "jail")  # of either layout
WIDTH, HEIGHT = 128, 64


@dataclass(frozen=True)
class View:
    picture: bytes  # WIDTH x HEIGHT, row by row from the top left: 1 is lit, 0 is dark
    contrast: int  # 0 to 255; at 0 a lit dot is faint, not dark
    pixels: tuple[tuple[int, int, int], ...]  # all of the board's, as sent, in RGB
    wired: tuple[str, ...]  # the KEYS that this box has
    down: frozenset[str]
    rules: str  # the rule set in play, which picks the faceplate
    layout: str = "ring"  # or "keys"
    controls: str = "direct"
    takes_text: bool = False  # typing goes to a name
    dice: tuple[str, ...] = ()  # the seven faces, once they have been rolled
    placed: tuple[str | None, ...] = ()  # each die's group


@dataclass(frozen=True)
class Tone:
    """The buzzer's pin changed at `ms` on the machine's clock. 0 Hz is silence."""

    ms: float
    hertz: int
