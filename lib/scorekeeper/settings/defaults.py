"""The settings, and what each is when settings.toml does not give it. A board knows its own pins."""

from __future__ import annotations

MODES = ("table", "quick", "scan", "pad")
PARTS = ("roll", "place", "stop", "pixels", "sda", "scl", "buzzer", "reset")
NO_PIN = "NONE"

RULES = "classic"
BRIGHTNESS = 30  # per cent
SOUND = True
COACH = False
SCAN_MS = 1500
PIXEL_ORDER = "GRB"


class Problem:
    def __init__(self, line: int, text: str) -> None:
        self.line = line  # 0 when the trouble is a line that the file lacks
        self.text = text


class Settings:
    def __init__(self, default_pins: dict[str, str]) -> None:
        self.players = ["P1", "P2"]
        self.target = 15000
        self.rules = RULES
        self.mode = "table"
        self.controls = "direct"
        self.quick_undo = False
        self.language = "en"
        self.brightness = BRIGHTNESS
        self.sound = SOUND
        self.coach = COACH
        self.scan_ms = SCAN_MS
        self.rest_minutes = 10
        self.pixel_order = PIXEL_ORDER
        self.i2c_address = 0x3C
        self.upside_down = False
        self.display = "ssd1306"
        self.pins = {part: default_pins.get(part, NO_PIN) for part in PARTS}
        self.given: set[str] = set()  # the attributes and parts that the file sets
        self.refused: set[str] = set()  # those whose line could not be used
        self.problems: list[Problem] = []
