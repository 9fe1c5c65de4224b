"""An SH1106 on SPI that CircuitPython has started itself, and lends to the game."""

from __future__ import annotations

import atexit

from .display import CONTRAST, ON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay


class BuiltInScreen:
    chip = "sh1106"

    def __init__(self, display: BusDisplay) -> None:
        display.auto_refresh = False  # or the console would be drawn over the game
        # With no group now, the console is drawn afresh, all of it, when it comes back.
        display.root_group = None  # type: ignore[assignment]
        self._bus = display.bus
        # CircuitPython sets the panel up only at power-on, so a dark one would stay dark for it.
        atexit.register(self.write, bytes((CONTRAST, 255, ON)))

    def open(self) -> bool:
        return True

    def write(self, commands: bytes, picture: bytes | memoryview = b"") -> None:
        """The bus sends one command and then picture data, so an argument goes as a command too."""
        for command in commands[:-1]:
            self._bus.send(command, b"")
        self._bus.send(commands[-1], picture)

    def close(self, error: Exception, has_worked: bool) -> str:
        return f"the built-in screen failed: {error}."
