"""The storage under the whole device: quick presses, power cuts and bus faults."""

import random
from collections import Counter

import pytest

from dgtj.sim.view import BUTTONS
from storage.rig import BLUES, GREENS, JAIL, Device, dice

MODES = ("table", "quick", "scan", "pad")
WRAP = 2**29  # of the board's tick counter


def play_of(box):
    game = box.game
    rows = [row[:] for row in game.sheet]
    return box.app.state.setup.values(), rows, game.totals[:], dice(game.turn), dice(game.stopped)


def drum(box, buttons, ms=25):
    for button in buttons:
        box.press(button)
        box.run(ms)
        box.release(button)
        box.run(ms)
    box.run(100)


@pytest.mark.parametrize(("ms", "presses", "erases"), [(25, 18, 0), (60, 90, 2)])
def test_each_press_is_saved_in_order_and_an_erase_misses_none_that_outlasts_it(ms, presses, erases):
    box, counts = Device(step_ms=2), []
    box.run(1000)
    box.world.flash.on_written = lambda: counts.append(len(box.game.totals))
    drum(box, ["place"] * presses, ms)
    assert counts == [3, 4, 5, 6, 1, 2] * (presses // 6) and box.world.flash.erases >= erases


def test_presses_during_a_hung_bus_wait_their_turn():
    box = Device(step_ms=2)
    box.run(1000)
    box.world.oled.fault = "stuck"
    drum(box, ["place"] * 15)
    box.run(2000)
    assert len(box.game.totals) == 5


@pytest.mark.parametrize("mode", MODES[:3])
@pytest.mark.parametrize("faces", [BLUES, JAIL])
def test_a_roll_is_stored_before_anything_shows(mode, faces):
    box = Device(mode=mode, step_ms=2)
    box.run(500)
    world, shown = box.world, []

    def picture():
        return bytes(world.oled.memory[: 7 * 128]), world.chain  # all but the button line

    ready = picture()
    world.flash.on_written = lambda: shown.append(picture())
    box.roll(faces)
    assert shown[-1] == ready != picture()
    before, drawn = play_of(box), box.dice.drawn
    box.power_cut()
    assert play_of(box) == before and box.dice.drawn == drawn


def test_a_cut_while_the_dice_tumble_does_not_dodge_jail():
    box = Device()
    box.roll(BLUES + " go to")
    box.fix(JAIL)
    box.tap()
    assert box.shown.rolling
    box.power_cut()
    assert (box.game.player, box.game.sheet, box.game.stopped) == (1, [[0], []], None)


@pytest.mark.parametrize("mode", MODES)
def test_a_finished_game_returns_to_its_winner(mode):
    box = Device(mode=mode, target=1000, scan_seconds=0.5, step_ms=25)
    box.play_game()
    before = play_of(box)
    box.power_cut()
    assert box.shown.winners == box.game.winners and play_of(box) == before


def test_a_loss_is_told_on_the_screen():
    box = Device()
    box.roll(GREENS)
    box.stop()
    box.power_off()
    data = box.world.flash.data
    data[len(data.rstrip(b"\xff")) - 1] = 0xFF
    box.power_on()
    box.run(50)
    assert box.says("Could not read a turn's score") and box.game.turn.bank == 800


class Faulty(Device):
    """A box in which showing a turn with these dice raises, so many times."""

    faces, faults = tuple(GREENS.split()), 0

    def _watch(self, module):
        super()._watch(module)
        if module.__name__ == "scorekeeper.input.controls":
            follow = module.Controls.follow

            def faulty(controls, view, now):
                if tuple(view.faces) == self.faces and self.faults:
                    self.faults -= 1
                    raise KeyError("on purpose")
                return follow(controls, view, now)

            module.Controls.follow = faulty


@pytest.mark.parametrize("faults", [1, 99])
def test_a_position_that_raises_twice_running_falls_back_to_the_start_of_its_turn(faults):
    box = Faulty(may_raise=True, step_ms=25)
    box.faults = faults
    box.roll(BLUES)
    box.stop()
    box.run(700)
    box.roll(GREENS)
    box.run(8000)
    assert len(box.errors) == min(faults, 2)
    assert (box.game.player, box.game.totals, box.game.stopped) == (1, [3500, 0], None)
    assert box.game.turn.faces == (box.faces if faults == 1 else ())
    assert any("starts afresh" in line for line in box.console) == (faults > 1)


class NearTheWrap(Device):
    def power_on(self):
        world = self.world
        world.ticks_at = lambda now: (WRAP - 3000 + int(now - world.booted)) % WRAP
        super().power_on()


@pytest.mark.sampled
@pytest.mark.parametrize("mode", MODES)
def test_random_presses_with_cuts_and_bus_faults_lose_nothing(mode, full):
    counts = Counter()
    for seed in range(25 if full else 1):
        chance = random.Random(f"{mode} {seed}")
        players = chance.choice((1, 2, 6, "Ann,bot:easy", "bot:hard,Zoë,bot:normal"))
        settings = {"players": players, "coach": chance.random() < 0.5, "scan_seconds": 0.5}
        box = NearTheWrap(seed=seed, mode=mode, target=3000, step_ms=20, **settings)
        writes = []
        box.world.flash.on_written = lambda box=box, writes=writes: writes.append(play_of(box))
        for _ in range(300):
            luck, button = chance.random(), chance.choices(BUTTONS, (4, 2, 4))[0]
            if luck < 0.05 and writes and not box.world.flash.busy:
                box.world.oled.fault = ""
                box.power_cut()
                assert play_of(box) == writes[-1]
                counts["cuts"] += 1
            elif luck < 0.07:
                box.world.oled.fault = chance.choice(("unplugged", "silent", "stuck"))
            elif luck < 0.3:
                box.world.oled.fault = ""
            box.hold(button) if chance.random() < 0.08 else box.tap(button)
            box.run(chance.choice((70, 700, 700, 1500)))
        assert not any("Saved data" in line for line in box.console)
        counts["writes"] += len(writes)
        box.close()
    print(mode, dict(counts))
    assert counts["cuts"] > 3 and counts["writes"] > 10
