"""The settings, and what each is when settings.toml does not give it. A board knows its own pins."""

MODES = ("table", "quick", "scan", "pad")
PARTS = ("roll", "place", "stop", "pixels", "sda", "scl", "buzzer", "reset")
NO_PIN = "NONE"


class Problem:
    def __init__(self, line: int, text: str) -> None:
        """The line is 0 when the trouble is one that the file lacks."""
        self.line, self.text = line, text
        self.place = f"settings.toml line {line}" if line else "settings.toml"


class Settings:
    target = 15000
    rules = "classic"
    mode = "table"
    controls = "direct"
    quick_undo = False
    language = "en"
    brightness = 30  # per cent
    sound = True
    coach = False
    scan_ms = 1500
    rest_minutes = 10
    pixel_order = "GRB"
    i2c_address = 0x3C
    upside_down = False
    display = "ssd1306"

    def __init__(self, default_pins: dict[str, str]) -> None:
        self.players = ["P1", "P2"]
        self.pins = {part: default_pins.get(part, NO_PIN) for part in PARTS}
        self.given: set[str] = set()  # the attributes and parts that the file sets
        self.refused: set[str] = set()  # those whose line could not be used
        self.problems: list[Problem] = []
