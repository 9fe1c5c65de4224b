"""A board's profile on the strict fakes and the real drivers, with no app."""

import math
import random
import sys

from dgtj.sim.fakes.world import World
from dgtj.sim.interpreter import Interpreter
from dgtj.sim.profiles import deployed_files, read_settings, wiring_of


class Rig:
    def __init__(self, board="pico", settings=b"", opened=True):
        self.settings = read_settings(settings, board)
        self.world = World(wiring_of(self.settings, board), int, sys.exit)
        self.world.until = math.inf
        self.console = []
        interpreter = Interpreter(deployed_files(), self.world, self.console.append, print, id)
        self.modules = interpreter.modules
        self.board = interpreter.load("hardware.boards").boards.this_board()
        self._random = random.Random(1)
        if opened:
            self.open()

    def open(self):
        self.display = self.board.open_display(self.settings)
        self.display.show()
        self.devices = self.board.open_devices(self.settings, self.display)

    def draw(self, start=0, end=1024):
        self.display.picture[start:end] = self._random.randbytes(end - start)
        self.display.show()

    def shows_picture(self):
        return self.world.oled.lit and self.world.oled.memory == self.display.picture
