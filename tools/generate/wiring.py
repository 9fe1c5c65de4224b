"""The wiring diagram, drawn by schemdraw from the firmware's default pins, and the power budget."""

import schemdraw
from schemdraw import elements
from schemdraw.segments import SegmentText
from schemdraw.types import Halign

from dgtj.faceplate.colours import BUTTON_COLOURS
from dgtj.sim.profiles import profile_of
from generate.power import files as power_files

# The Pico's header from pin 1: down the left side from the USB socket, then up the right.
HEADER = """
    GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15
    GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 AGND GP28 VREF 3V3 3V3_EN GND VSYS VBUS
""".split()
DEFAULT_PINS = profile_of("pico").pins
# The physical pin of every wire. Each part has the nearest ground to itself.
PINS = {use: HEADER.index(name) + 1 for use, name in DEFAULT_PINS.items()} | {
    "reset": HEADER.index("GP6") + 1,  # only a suggestion: most screens have no such pin
    "pixel power": 40,
    "pixel ground": 23,
    "screen power": 36,
    "screen ground": 8,
    "button ground": 13,
    "buzzer ground": 18,
}

RED, ORANGE, GREEN, BLUE, BLACK, GREY = (
    "#c62828",
    "#d96a00",
    "#1b7a34",
    "#1558c0",
    "#111111",
    "#777777",
)
FONT = "Arial, Helvetica, sans-serif"
ROW = 0.75
PICO_WIDTH = 4.8
STICKS, STICKS_LEFT, STICK_LENGTH, STICK_STEP = 4, 10.4, 8.8, 3.9

Point = tuple[float, float]


def pin_at(number: int) -> Point:
    return (0, -number * ROW) if number <= 20 else (PICO_WIDTH, (number - 41) * ROW)


def row_of(use: str) -> float:
    return pin_at(PINS[use])[1]


class Sheet(schemdraw.Drawing):
    def text(
        self, words: str, at: Point, align: Halign = "center", size: int = 14, colour: str = BLACK
    ) -> None:
        label = elements.Element().at(at).theta(0)
        label.segments.append(
            SegmentText((0, 0), words, align=(align, "center"), fontsize=size, color=colour)
        )
        self.add(label)

    def wire(self, colour: str, *points: Point) -> None:
        for start, end in zip(points, points[1:]):
            self.add(elements.Line(color=colour, lw=2.5).at(start).to(end))

    def lead(self, use: str, colour: str, x: float) -> None:
        """A wire straight out from the Pico, as far as `x`."""
        self.wire(colour, pin_at(PINS[use]), (x, row_of(use)))

    def joint(self, colour: str, at: Point) -> None:
        self.add(elements.Dot(radius=0.1, color=colour).at(at))

    def box(self, corner: Point, opposite: Point, fill: str) -> None:
        self.add(elements.Rect(corner, opposite, fill=fill, lw=1.2).at((0, 0)).theta(0).zorder(1))


def draw_pico(sheet: Sheet) -> None:
    middle = PICO_WIDTH / 2
    sheet.box((0, 0), (PICO_WIDTH, -21 * ROW), "#e6f3e8")
    sheet.box((middle - 0.7, 0.3), (middle + 0.7, -0.4), "#dddddd")
    sheet.text("USB", (middle, -0.05), size=12)
    sheet.text("Raspberry Pi Pico,\nchip side up", (middle, -22 * ROW))
    for number, name in enumerate(HEADER, 1):
        x, y = pin_at(number)
        inwards = 1 if number <= 20 else -1
        size, colour = (14, BLACK) if number in PINS.values() else (10, GREY)
        sheet.text(str(number), (x + 0.45 * inwards, y), size=size, colour=colour)
        sheet.text(name, (x + 0.9 * inwards, y), "left" if inwards > 0 else "right", size, colour)
        if number in PINS.values():
            sheet.joint(BLACK, (x, y))


def draw_screen(sheet: Sheet) -> None:
    edge, power = -2.2, row_of("sda") + ROW
    bottom = row_of("reset") - ROW
    sheet.box((edge - 4.2, power + ROW), (edge, bottom), "#e5edfa")
    sheet.text("Screen", (edge - 2.8, row_of("sda")))
    sheet.text("if it has one:", (edge - 1.3, row_of("reset")), "right", 12, GREY)
    for use, name, colour in (
        ("sda", "SDA", BLUE),
        ("scl", "SCL", BLUE),
        ("screen ground", "GND", BLACK),
        ("reset", "RES", GREY),
    ):
        sheet.lead(use, colour, edge)
        sheet.text(name, (edge - 0.15, row_of(use)), "right")
    sheet.text("VCC", (edge - 0.15, power), "right")
    x, top = PICO_WIDTH + 0.8, 1.0
    sheet.lead("screen power", ORANGE, x)
    sheet.wire(
        ORANGE, (x, row_of("screen power")), (x, top), (-1.1, top), (-1.1, power), (edge, power)
    )
    # A break, where it passes under the 5 V wire.
    sheet.add(elements.Dot(radius=0.2, color="white").at((x, row_of("pixel power"))).zorder(2))
    sheet.text("3.3 V", (PICO_WIDTH / 2, top + 0.35), colour=ORANGE)


def draw_buttons(sheet: Sheet) -> None:
    near, far = -2.6, -5.6
    sheet.lead("button ground", BLACK, far)
    joined = row_of("button ground")
    sheet.text("common", (near / 2, joined + 0.28))
    for button, cap in BUTTON_COLOURS.items():
        y, colour = row_of(button), f"#{bytes(cap).hex()}"
        sheet.lead(button, colour, near)
        sheet.text(button.upper(), (near / 2, y + 0.3))
        sheet.add(elements.Button(color=colour).at((far, y)).to((near, y)))
        sheet.wire(BLACK, (far, joined), (far, y))
        if joined != row_of("button ground"):
            sheet.joint(BLACK, (far, joined))
        joined = y


def draw_buzzer(sheet: Sheet) -> None:
    edge, top, bottom = -2.2, row_of("buzzer ground"), row_of("buzzer")
    sheet.box((edge - 4.2, top + 0.4), (edge, bottom - 0.4), "#eeeeee")
    sheet.text("Passive piezo\nbuzzer (optional)", (edge - 2.1, (top + bottom) / 2))
    sheet.lead("buzzer ground", BLACK, edge)
    sheet.lead("buzzer", GREEN, edge)
    sheet.text("−", (edge - 0.15, top), "right")
    sheet.text("+", (edge - 0.15, bottom), "right")


def draw_supply(sheet: Sheet) -> None:
    """The three wires from the Pico to the first stick, with the diode and the resistor."""
    power, data = row_of("pixel power"), row_of("pixels")
    x, down = PICO_WIDTH + 2.7, PICO_WIDTH + 3.7
    anode, cathode = (down, pad_row(0, 1) + 3.4), (down, pad_row(0, 1) + 1.4)
    sheet.lead("pixel power", RED, down)
    sheet.wire(RED, (down, power), anode)
    sheet.text("5 V", (x - 0.4, power + 0.4), colour=RED)
    diode = elements.Diode(color=RED, lw=2.5, fill=RED)  # type: ignore[no-untyped-call]
    sheet.add(diode.at(anode).to(cathode))
    sheet.text("1N4001,\nband towards\nthe sticks", (down - 0.5, cathode[1] + 1), "right")
    sheet.wire(RED, cathode, (down, pad_row(0, 1)), (STICKS_LEFT, pad_row(0, 1)))
    sheet.lead("pixel ground", BLACK, STICKS_LEFT)
    sheet.lead("pixels", GREEN, x - 1)
    resistor = elements.Resistor(color=GREEN, lw=2.5)  # type: ignore[no-untyped-call]
    sheet.add(resistor.at((x - 1, data)).to((down, data)))
    sheet.text("330 Ω", (x, data - 0.7))
    rise = down + 0.5
    sheet.wire(GREEN, (down, data), (rise, data), (rise, pad_row(0, -1)))
    sheet.wire(GREEN, (rise, pad_row(0, -1)), (STICKS_LEFT, pad_row(0, -1)))


def pad_row(stick: int, pad: int) -> float:
    """The sticks zigzag up the page, so every other one is turned round. `pad` is -1, 0 or 1."""
    return row_of("pixel ground") + stick * STICK_STEP + ROW * (-pad if stick % 2 else pad)


def draw_sticks(sheet: Sheet) -> None:
    left, right = STICKS_LEFT, STICKS_LEFT + STICK_LENGTH
    centre = (left + right) / 2
    for stick in range(STICKS):
        forwards, y = (-1) ** stick, pad_row(stick, 0)
        sheet.box((left, y - 1.2), (right, y + 1.2), "#f4f0e4")
        sheet.text(f"Stick {stick + 1}", (centre, y + 0.75))
        for place in range(8):
            x = centre + (place - 3.5) * 0.7 * forwards
            sheet.box((x - 0.3, y - 0.4), (x + 0.3, y + 0.2), "white")
            sheet.text(str(stick * 8 + place), (x, y - 0.1), size=11, colour=GREY)
        for pad, names, colour in (
            (1, ("5VDC", "5VDC"), RED),
            (0, ("GND", "GND"), BLACK),
            (-1, ("DIN", "DOUT"), GREEN),
        ):
            row = pad_row(stick, pad)
            on_left, on_right = names[::forwards]
            sheet.text(on_left, (left + 0.15, row), "left")
            sheet.text(on_right, (right - 0.15, row), "right")
            if stick + 1 < STICKS:
                end = right if forwards > 0 else left
                turn, above = end + 0.8 * forwards - 0.35 * pad, pad_row(stick + 1, pad)
                sheet.wire(colour, (end, row), (turn, row), (turn, above), (end, above))


def diagram() -> bytes:
    schemdraw.svgconfig.text = "text"  # not outlines, which would copy a font into the file
    sheet = Sheet(canvas="svg", show=False, font=FONT, margin=0)
    for draw in draw_pico, draw_screen, draw_buttons, draw_buzzer, draw_supply, draw_sticks:
        draw(sheet)
    # schemdraw's own background is a style, which some viewers ignore.
    left, bottom, right, top = sheet.get_bbox()
    paper = elements.Rect((left - 0.4, bottom - 0.4), (right + 0.4, top + 0.4), fill="white", lw=0)
    sheet.add(paper.at((0, 0)).theta(0).color("white"))
    sheet.elements.insert(0, sheet.elements.pop())  # beneath all the rest
    return sheet.get_imagedata("svg") + b"\n"


def files() -> dict[str, bytes]:
    return {"docs/build/wiring.svg": diagram()} | power_files()
