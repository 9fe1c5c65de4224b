from itertools import combinations

import numpy as np
import pytest

from box import BLUES, GREENS, Box
from dgtj.rules import CLASSIC, DICE, GROUPS, group_of
from scorekeeper.render.keys import KEYS

# Full protanopia, deuteranopia and tritanopia on linear RGB: Machado, Oliveira and Fernandes, 2009.
VISION = {
    "typical": np.eye(3),
    "protan": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deutan": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritan": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_XYZ = np.array([[0.412, 0.358, 0.180], [0.213, 0.715, 0.072], [0.019, 0.119, 0.950]])
WHITE = 77  # a full channel at the default brightness


def lab(pixel, vision):
    xyz = TO_XYZ @ np.clip(np.array(VISION[vision]) @ pixel / WHITE, 0, None) / TO_XYZ.sum(axis=1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def over_time(box, group):
    seen = []
    for _ in range(40):
        seen.append(box.lights(group)[0])
        box.run(40)
    return seen


def roll_showing(group, count):
    """A roll with just so many of the group, no WILD, and one in jail."""
    faces = []
    for die in DICE:
        wanted = sum(group_of(face) == group for face in faces) < count
        own = [face for face in die if group_of(face) == group]
        others = [face for face in die if group_of(face) not in (group, "wild")]
        faces.append(own[0] if own and wanted else min(others, key=faces.count))
    return " ".join([*faces, "go"])


def lift_all(box):
    """And go to the list of offers."""
    for die in range(7):
        while box.placed[die]:
            box.touch_die(die)
    box.hold("place")


def offer(box, group, dice):
    for _ in range(20):
        if box.dump()["board"] != {group: dice}:
            box.tap("place")


@pytest.mark.parametrize("group", GROUPS)
def test_the_states_of_a_space_differ_for_every_kind_of_colour_vision(group):
    box = Box(step_ms=10)
    states = {"empty": box.lights(group)[0]}
    box.roll(roll_showing(group, 1))
    lift_all(box)
    (states["loose"],) = set(over_time(box, group))
    offer(box, group, 1)
    breath = over_time(box, group)
    states["offered"] = max(breath)
    box.hold("place")
    (states["placed"],) = set(over_time(box, group))
    jail = box.pixels()[29]
    box = Box(step_ms=10)
    box.roll(roll_showing(group, 7))
    lift_all(box)
    offer(box, group, CLASSIC.spaces[group])
    box.hold("place")
    (full,) = set(over_time(box, group))

    pairs = [*combinations(states.values(), 2), (max(breath), min(breath)), (full, states["placed"])]
    pairs += [(jail, states["empty"])]
    if group in ("red", "railroad"):  # the one of its colour, and the one beside it
        pairs += [(jail, states["loose"]), (jail, states["placed"])]
    for vision in VISION:
        for one, other in pairs:
            assert np.linalg.norm(lab(one, vision) - lab(other, vision)) > 10, (vision, one, other)


def test_each_group_lights_its_own_fixed_pixels():
    first = dict(zip(GROUPS, (0, 2, 5, 8, 11, 16, 19, 22, 24, 14)))
    for group in GROUPS:
        box = Box()
        box.roll(roll_showing(group, 7))
        lift_all(box)
        offer(box, group, CLASSIC.spaces[group])
        box.hold("place")
        bright = [n for n, pixel in enumerate(box.pixels()[:29]) if max(pixel) == WHITE]
        assert bright == list(range(first[group], first[group] + CLASSIC.spaces[group]))


def test_a_wild_is_white_among_its_group():
    box = Box()
    box.roll("wild blue sky railroad pink red orange")
    assert sorted(min(pixel) > 0 for pixel in box.lights("blue")) == [False, True]


def test_a_loose_die_stays_lit_at_the_lowest_brightness():
    box = Box(brightness="1%")
    box.roll(GREENS)
    assert box.lit() == [2, 5, 11, 19, 20, 22, 24]


def flashes_in_a_second(frames):
    """The most for any pixel. A flash is a rise and a fall of a tenth of full light or more."""
    times = np.array([time for time, _ in frames])
    worst = 0
    for levels in np.array([pixels for _, pixels in frames]).max(axis=2).T:
        turns, extreme, rising = [], levels[0], False
        for time, level in zip(times, levels):
            if (level > extreme) == rising:
                extreme = level
            elif abs(level - extreme) >= WHITE / 10:
                turns.append(time)
                extreme, rising = level, not rising
        for at, time in enumerate(turns):
            worst = max(worst, sum(later < time + 1000 for later in turns[at:]) // 2)
    return worst


def test_the_flash_counter_sees_a_strobe():
    assert flashes_in_a_second([(n * 100, [(n % 2 * 40, 0, 0)]) for n in range(30)]) == 5


@pytest.mark.parametrize("mode", ["table", "quick", "scan", "pad"])
def test_nothing_flashes_more_than_three_times_a_second(mode):
    box = Box(mode=mode, players="Ann,bot:hard", target=6000, scan_seconds=0.5, step_ms=10)
    frames = []
    box.world.on_chain = lambda: frames.append((box.now, box.pixels()))
    box.play_game()
    box.run(6000)
    box.open_menu()
    box.choose("More", "Wiring test")
    box.run(45_000)
    assert len(frames) > 100 and flashes_in_a_second(frames) <= 3


def test_brightness_is_in_the_menu():
    box = Box()
    box.roll(BLUES + " go")
    box.open_menu()
    box.choose("More", "Brightness")
    box.tap("stop")
    box.tap("stop")
    assert box.pixels()[29] == (128, 0, 0)


@pytest.mark.parametrize("placed", [False, True])
def test_a_keypad_s_ten_groups_differ_clearly_as_they_are_sent(placed):
    """Loose keys are dim, and are told apart by hue: they are compared at the strength of placed."""
    colours = {}
    for group in GROUPS:
        box, dice = Box(board="macropad"), roll_showing(group, 1)
        die = [group_of(face) for face in dice.split()[:7]].index(group)
        box.roll(dice)
        if bool(box.placed[die]) != placed:
            box.touch_die(die)
        colours[group] = np.array(box.pixels()[KEYS.index(f"die{die + 1}")])
        assert colours[group].max() == WHITE if placed else 15 < colours[group].max() < WHITE / 3
    for one, other in combinations(GROUPS, 2):
        first, second = (colours[group] * WHITE / colours[group].max() for group in (one, other))
        assert np.linalg.norm(lab(first, "typical") - lab(second, "typical")) > 30, (one, other)
        assert abs(colours[one] - colours[other]).max() >= 5, (one, other)
