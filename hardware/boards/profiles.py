"""The only list of boards. The firmware, the simulator and deploy all read it."""

# For each layout, its keys and the number of its lights. "ring" is a row of buttons inside a ring
# of lights. "keys" is four rows of three lit keys, from the top left, and a knob.
KEYS = {
    "ring": "roll place stop".split(),
    "keys": "go to jail die1 die2 die3 die4 die5 die6 stop die7 roll knob".split(),
}
LIGHTS = {"ring": 32, "keys": 12}


class Profile:
    def __init__(
        self,
        ids: list[str],
        pins: dict[str, str],
        layout: str = "ring",
        is_fixed: bool = False,
        boot_button: str = "",
        uf2: tuple[str, int] | None = None,
    ) -> None:
        self.ids = ids  # as boot_out.txt gives them; the simulator takes the first
        self.pins = pins  # by part, as the module `board` names them
        self.layout = layout
        self.is_fixed = is_fixed  # it comes wired, with a screen of its own: no setting moves a part
        self.boot_button = boot_button  # held at power-on to install CircuitPython
        self.uf2 = uf2  # for deploy --uf2 on an RP2040: its name in CircuitPython, its drive's MiB


PROFILES = {
    "pico": Profile(
        ["raspberry_pi_pico", "raspberry_pi_pico_w", "raspberry_pi_pico2", "raspberry_pi_pico2_w"],
        dict(
            roll="GP10", place="GP11", stop="GP12", pixels="GP16", sda="GP4", scl="GP5", buzzer="GP15"
        ),
        boot_button="BOOTSEL",
        uf2=("Raspberry Pi Pico", 1),
    ),
    "macropad": Profile(
        ["adafruit_macropad_rp2040"],
        dict(
            zip(KEYS["keys"], [f"KEY{number}" for number in range(1, 13)] + ["BUTTON"]),
            knob_a="ROTA",
            knob_b="ROTB",
            pixels="NEOPIXEL",
            buzzer="SPEAKER",
            amplifier="SPEAKER_ENABLE",
        ),
        layout="keys",
        is_fixed=True,
        boot_button="the knob down",
        uf2=("Adafruit Macropad RP2040", 7),
    ),
}
USUAL = "pico"  # a board with no profile is wired like this one, on the pins in settings.toml


def name_of(board_id: str) -> str | None:
    for name, profile in PROFILES.items():
        if board_id in profile.ids:
            return name
    return None
