"""The chain of NeoPixels, kept within what any USB port can feed."""

import neopixel
from microcontroller import Pin

BUDGET_MA = 300
FULL_CHANNEL_MA = 20
DARK_PIXEL_MA = 1


class Lights:
    def __init__(self, pin: Pin | None, count: int, order: str) -> None:
        self.count = count
        self._budget = (BUDGET_MA - count * DARK_PIXEL_MA) * 255 // FULL_CHANNEL_MA  # in steps
        self._chain = None
        self._shown = [0] * count
        self._scaled = [0] * count
        if pin:
            self._chain = neopixel.NeoPixel(pin, count, auto_write=False, pixel_order=order)
            self._chain.show()  # the chain keeps its colours across a restart

    def show(self, colours: list[int], level: int) -> None:
        """Show 0xRRGGBB colours at a level from 0 to 256. Allocates nothing."""
        chain, scaled = self._chain, self._scaled
        if chain is None:
            return
        drawn = self._scale(colours, level)
        if drawn > self._budget:
            # Rounding up adds at most one to each channel, so leave room for that.
            self._scale(colours, level * (self._budget - 3 * self.count) // drawn)
        if scaled != self._shown:
            shown = self._shown
            for pixel in range(self.count):
                if scaled[pixel] != shown[pixel]:
                    chain[pixel] = shown[pixel] = scaled[pixel]
            chain.show()

    def _scale(self, colours: list[int], level: int) -> int:
        """Returns the sum of channels. Rounds up, unlike the driver, so a dim light stays lit."""
        scaled = self._scaled
        drawn = 0
        for pixel in range(self.count):
            colour = colours[pixel]
            if colour:
                red = ((colour >> 16) * level + 255) >> 8
                green = ((colour >> 8 & 255) * level + 255) >> 8
                blue = ((colour & 255) * level + 255) >> 8
                drawn += red + green + blue
                colour = red << 16 | green << 8 | blue
            scaled[pixel] = colour
        return drawn
