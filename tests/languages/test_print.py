"""What is printed in each language has room on its sheet."""

from itertools import combinations

import pytest

from dgtj.faceplate import card, layout, macropad
from dgtj.faceplate.artwork import artwork
from dgtj.faceplate.layout import Box
from dgtj.faceplate.marks import Block, Label
from dgtj.faceplate.screens import screens_on
from dgtj.lib.scorekeeper.words import group_mark, group_name
from dgtj.rules import CLASSIC, GROUPS, SIMPLE
from generate import catalogues, faceplate, key_labels, printouts
from generate.sheets import EITHER_PAPER
from geometry import extent, inside, overlap


@pytest.fixture(autouse=True, params=catalogues.read_all())
def language(request):
    with catalogues.speaking(request.param):
        yield


def labels_of(marks):
    return [mark for mark in marks if isinstance(mark, Label)]


def assert_apart_and_within(marks, room, others=()):
    boxes = [(label.text, extent(label)) for label in labels_of(marks)]
    assert [text for text, box in boxes if not inside(box, room)] == []
    boxes += [("an opening", box) for box in others]
    assert [(a[0], b[0]) for a, b in combinations(boxes, 2) if overlap(a[1], b[1])] == []


@pytest.mark.parametrize("rules", [CLASSIC, SIMPLE], ids=["classic", "simple"])
def test_the_card_and_the_faceplates_have_the_screens_names_and_marks_and_room_for_them(rules):
    said = {*map(group_name, GROUPS), *map(group_mark, GROUPS[:8])}
    marks = card.values_card(rules)
    assert said <= {label.text for label in labels_of(marks)}
    room = Box(card.WIDTH / 2, card.HEIGHT / 2, card.WIDTH - 4, card.HEIGHT - 4)
    assert_apart_and_within(marks, room)
    for plate in layout.PLATES:
        marks = artwork(rules, plate)
        assert said <= {label.text for label in labels_of(marks)}
        room = plate.outline._replace(width=plate.width - 4, height=plate.height - 4)
        assert_apart_and_within(marks, room, [*plate.slots, screens_on(plate)[-1].window])
        for label in labels_of(marks):
            under = [one.box for one in marks if isinstance(one, Block) and one.box.width > 12]
            for box in under:
                if overlap(box, extent(label)):
                    assert box.left < extent(label).left < extent(label).right < box.right, label


def test_each_key_label_fits_its_key():
    for name in macropad.KEYS:
        assert_apart_and_within(macropad.key_label(name), Box(0, 0, macropad.LABEL, macropad.LABEL))


def test_the_quick_start_is_one_page_and_no_sheet_runs_into_a_margin():
    width, height = EITHER_PAPER
    room = Box(width / 2, height / 2, width - 30, height - 30)
    for page in [printouts.quick_start(), *key_labels.pages(), *faceplate.pages(layout.LARGE)]:
        assert [one.text for one in labels_of(page) if not inside(extent(one), room)] == []
