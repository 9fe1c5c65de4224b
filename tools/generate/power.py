"""The power budget in the build guide, from the frames that the firmware sends in a whole game."""

import re
from collections.abc import Iterable
from contextlib import closing
from statistics import fmean

from dgtj.lib.scorekeeper.settings.defaults import Settings
from dgtj.sim.machine import Machine
from generate import ROOT

PAGE = "docs/build/power.md"
SEED = 1
SAMPLE_MS = 10
THINK_MS = 3000  # after each press: longer than any animation
MOST_PRESSES = 1000
CHANNEL_MA, DARK_MA = 20, 1
PICO_AND_SCREEN_MA = 40
# A 5,000 mAh bank is rated at its cell's 3.7 V, and loses some of that in making 5 V.
BANK_MAH = 5000 * 3.7 / 5 * 0.85


def milliamps(pixels: Iterable[Iterable[int]]) -> float:
    return sum(DARK_MA + CHANNEL_MA * sum(pixel) / 255 for pixel in pixels)


def currents(brightness: int) -> list[float]:
    """The lights' current, sample by sample, from power-on to the end of the winner's show."""
    samples: list[float] = []
    with closing(Machine(f'DGTJ_BRIGHTNESS = "{brightness}%"'.encode(), SEED)) as machine:

        def wait(ms: int) -> None:
            for _ in range(ms // SAMPLE_MS):
                machine.run(SAMPLE_MS)
                samples.append(milliamps(machine.pixels()))

        def tap(button: str) -> None:
            machine.press(button)
            wait(60)
            machine.release(button)
            wait(THINK_MS)

        for _ in range(MOST_PRESSES):
            if machine.dump()["winners"]:
                wait(2 * THINK_MS)
                break
            tap("roll")
            if machine.dump()["bank"]:  # not in jail
                tap("place")
                seen = machine.dump()
                if seen["jail"] == 2 or seen["bank"] >= 2500 or sum(seen["board"].values()) == 7:
                    tap("stop")
        else:
            raise RuntimeError("the game did not end")
        if machine.errors:
            raise machine.errors[0]
    return samples


def row(brightness: int) -> str:
    samples = currents(brightness)
    mean, peak = fmean(samples), max(samples)
    whole = mean + PICO_AND_SCREEN_MA
    default = " (default)" if brightness == Settings.brightness else ""
    figures = " | ".join(f"{figure:.0f} mA" for figure in (mean, peak, whole))
    return f"| {brightness / 100:g}{default} | {figures} | {BANK_MAH / whole:.0f} |\n"


def files() -> dict[str, bytes]:
    """The page as written, with the rows of its one table measured again."""
    rows = row(Settings.brightness) + row(100)
    page = (ROOT / PAGE).read_text("utf-8")
    page, tables = re.subn(r"(?<=---\|\n)(\|.*\n)+", rows, page)
    if tables != 1:
        raise ValueError(f"{PAGE} must have one table")
    return {PAGE: page.encode()}
