"""Packs the chances of banking each score into the table that `rules.strategy.tables` reads.

Written out they would take a megabyte. So the scores are cut into bands, within a band the boards
are sorted into kinds with nearly the same chances, and a kind's three chances (by jail count) are
one of 128 shades. All sums are of whole numbers, so the result is the same on every machine.
"""

import struct
from collections.abc import Iterable
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from dgtj.rules import RuleSet
from dgtj.rules.strategy.table_check import CHANCES_KIND
from dgtj.rules.strategy.tables import COLUMN, COLUMN_COUNT, HEADER_BYTES, SHADE_BITS, SHADES, Chances
from dgtj.solver.positions import SHAPE, possible_scores, scores
from dgtj.solver.table import as_bits, with_header

Numbers = NDArray[np.int64]

BANDS = (0, 9, 13, 20, 26, 33)  # where each starts, among the possible scores
# How far a kind may be from its boards, in 255ths, by dice in the cup. Fuller cups matter more.
LEEWAY = (5, 5, 5, 5, 5, 4, 2, 0)
SURE = Chances.SURE
UNASKED = -1  # for a board that has the score already, or cannot roll


def pack(rules: RuleSet, numbers: Numbers, chances: Iterable[NDArray[np.float64]]) -> bytes:
    """From `table.board_numbers`, and `exact.chances` for each of the possible scores."""
    needs = possible_scores(rules)
    levels = np.stack([_levels(rules, numbers, *pair) for pair in zip(needs, chances)], axis=1)
    shades, cups = _shades(levels), _fullest_cups(rules, numbers)

    start = HEADER_BYTES + struct.calcsize(COLUMN_COUNT) + len(needs) * struct.calcsize(COLUMN)
    directory, body = b"", shades.T.astype(np.uint8).tobytes()
    for first, end in pairwise([*(at for at in BANDS if at < len(needs)), len(needs)]):
        kinds, columns = _band(levels[:, first:end], cups, shades)
        bits, kinds_at = int(kinds.max()).bit_length(), start + len(body)
        body += _packed(kinds, bits)
        for need, column in zip(needs[first:end], columns.T):
            directory += struct.pack(COLUMN, need, bits, kinds_at, start + len(body))
            body += _packed(column, SHADE_BITS)
    return with_header(CHANCES_KIND, rules, struct.pack(COLUMN_COUNT, len(needs)) + directory + body)


def _packed(entries: Numbers, bits: int) -> bytes:
    return np.packbits(as_bits(entries, bits), bitorder="little").tobytes()


def _levels(rules: RuleSet, numbers: Numbers, need: int, chances: NDArray[np.float64]) -> Numbers:
    """By number and jail count, the chance in 255ths.

    The boards of one number agree, with few exceptions. It gets their mean, but 0 if any has no
    chance: the table must never lead to a dead end.
    """
    asked = (scores(rules) >= 0) & (scores(rules) < need)
    asked[(slice(1, None),) * 7] = False
    rows, count = numbers[asked], numbers.max() + 1
    each = np.where(chances[:, asked] > 0, np.rint(SURE * chances[:, asked]).clip(min=1), 0)
    boards = np.bincount(rows, minlength=count)[:, None]
    totals = np.stack([np.bincount(rows, one, count) for one in each], axis=1).astype(np.int64)
    levels = (2 * totals + boards) // (2 * boards.clip(min=1))
    levels[rows[each[0] == 0]] = 0
    return np.where(boards > 0, levels, UNASKED)


def _fullest_cups(rules: RuleSet, numbers: Numbers) -> Numbers:
    legal = scores(rules) >= 0
    cups = np.zeros(numbers.max() + 1, np.int64)
    np.maximum.at(cups, numbers[legal], (np.indices(SHAPE, np.int8) == 0).sum(axis=0)[legal])
    return cups


def _shades(levels: Numbers) -> Numbers:
    """No chance at all, then again and again the triple that is furthest from those chosen."""
    triples = np.unique(levels[levels[..., 0] > 0], axis=0)
    shades = [np.zeros(3, np.int64), triples[0]]
    distance = np.full(len(triples), SURE**2 * 3)
    while len(shades) < SHADES:
        distance = np.minimum(distance, ((triples - shades[-1]) ** 2).sum(axis=1))
        shades.append(triples[distance.argmax()])
    return np.array(shades)


def _band(levels: Numbers, cups: Numbers, shades: Numbers) -> tuple[Numbers, Numbers]:
    """Each number's kind, and each kind's shade for each score.

    A number joins the nearest kind that still has, for every score, a shade to suit all its members.
    """
    triples, which = np.unique(levels.reshape(-1, 3), axis=0, return_inverse=True)
    which = which.reshape(levels.shape[:2])
    misfits = np.abs(triples[:, None] - shades).max(axis=2)
    misfits[(triples[:, :1] == 0) != (shades[:, 0] == 0)] = SURE
    misfits[triples[:, 0] == UNASKED] = 0
    least = misfits.min(axis=1, keepdims=True)
    # By cup and triple, the shades that suit it, a bit for each.
    suits = [np.packbits(misfits <= least.clip(min=one), axis=1).view(np.uint64) for one in LEEWAY]

    suiting = np.zeros((*which.shape, SHADES // 64), np.uint64)  # by kind
    founders = np.zeros_like(which)  # by kind, the shades nearest to its first member
    kinds, count = np.zeros(len(which), np.int64), 0
    for number in np.argsort(-cups, kind="stable"):
        own = suits[cups[number]][which[number]]
        open_kinds = np.arange(count)
        for score in reversed(range(len(own))):
            open_kinds = open_kinds[(suiting[open_kinds, score] & own[score]).any(axis=1)]
        if open_kinds.size:
            distances = (misfits[which[number], founders[open_kinds]] ** 2).sum(axis=1)
            kinds[number] = open_kinds[distances.argmin()]
            suiting[kinds[number]] &= own
        else:
            kinds[number], suiting[count] = count, own
            founders[count] = misfits[which[number]].argmin(axis=1)
            count += 1

    columns = np.zeros((count, levels.shape[1]), np.int64)
    for kind in range(count):
        members = kinds == kind
        cost = (misfits[which[members]] ** 2 << cups[members, None, None]).sum(axis=0)
        allowed = np.unpackbits(suiting[kind].view(np.uint8), axis=1)
        columns[kind] = np.where(allowed, cost, cost.max() + 1).argmin(axis=1)
    return kinds, columns
