from itertools import combinations

import pytest

from dgtj.faceplate import layout
from dgtj.faceplate.artwork import artwork
from dgtj.faceplate.layout import Box
from dgtj.faceplate.marks import Block, Label
from dgtj.faceplate.screens import screens_on
from dgtj.lib.scorekeeper.render.lights import FIRST_PIXEL, JAIL_PIXEL
from dgtj.rules import GROUPS, RULE_SETS
from geometry import extent, overlap

pytestmark = [
    pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS),
    pytest.mark.parametrize("plate", layout.PLATES, ids=lambda plate: plate.name),
]


def labels(rules, plate):
    return [mark for mark in artwork(rules, plate) if isinstance(mark, Label)]


def card_named(rules, plate, name):
    (label,) = (label for label in labels(rules, plate) if label.text == name)
    blocks = [mark.box for mark in artwork(rules, plate) if isinstance(mark, Block)]
    (card,) = (box for box in blocks if overlap(box, extent(label)))
    return card


def pixels_beside(plate, box):
    """Those within reach of the box, straight across or straight down."""
    reaches = box._replace(width=box.width + 10), box._replace(height=box.height + 10)
    return [
        number
        for number, centre in enumerate(plate.pixels)
        if overlap(reaches[number // 8 % 2 == 0], Box(*centre, 0, 0))
    ]


def test_each_group_has_its_values_beside_its_own_pixels(rules, plate):
    for group in GROUPS:
        card, first = card_named(rules, plate, group.title()), FIRST_PIXEL[group]
        assert pixels_beside(plate, card) == list(range(first, first + rules.spaces[group]))
        expected = {group.title(), str(rules.match[group])}
        if rules.single[group]:
            expected.add(f"{rules.single[group]} each")
        if group not in ("railroad", "utility"):
            expected.add(group[:2].title())
        on_card = [label for label in labels(rules, plate) if overlap(card, extent(label))]
        assert {label.text for label in on_card} == expected
        assert all(
            card.left < extent(label).left < extent(label).right < card.right for label in on_card
        )


def test_each_jail_word_is_beside_its_pixel(rules, plate):
    words = [label for label in labels(rules, plate) if label.upwards]
    assert [(word.text, pixels_beside(plate, extent(word)._replace(width=6))) for word in words] == [
        ("GO", [JAIL_PIXEL]),
        ("TO", [JAIL_PIXEL + 1]),
        ("JAIL", [JAIL_PIXEL + 2]),
    ]


def test_no_label_touches_another_or_an_opening(rules, plate):
    across = layout.BUTTON_BEZEL
    buttons = [Box(*centre, across, across) for centre in plate.buttons.values()]
    boxes = [*map(extent, labels(rules, plate)), *plate.slots, screens_on(plate)[-1].window, *buttons]
    assert [pair for pair in combinations(boxes, 2) if overlap(*pair)] == []
    assert (
        min(
            min(box.left, box.top, plate.width - box.right, plate.height - box.bottom)
            for box in boxes
        )
        > 3
    )
