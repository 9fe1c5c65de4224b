"""Packs a solved turn into the table that `rules.strategy.tables` reads."""

import struct
from binascii import crc32
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dgtj.rules import RuleSet
from dgtj.rules.strategy.table_check import CHECKED_FROM, HEADER, ODDS_KIND, fingerprint
from dgtj.rules.strategy.tables import CONTENTS, CONTENTS_BYTES, HEADER_BYTES, SECTION, SECTION_BYTES
from dgtj.solver.positions import SHAPE

# Of the 5,040 orders of the dice, those that give the smallest tables.
_BEST_ORDERS = {"classic": (5, 6, 0, 1, 3, 2, 4), "simple": (0, 1, 5, 6, 3, 2, 4)}

Numbers = NDArray[np.int64]


class Section(NamedTuple):
    """By number and spot, the number after placing this die; 0 for an over-full group."""

    die: int
    links: Numbers


def die_order(rules: RuleSet) -> tuple[int, ...]:
    """Any order gives a right table, so a rule set that is not listed takes the classic one."""
    return _BEST_ORDERS.get(rules.name, _BEST_ORDERS["classic"])


def pack(rules: RuleSet, rolling: NDArray[np.float64]) -> bytes:
    """The table of `exact.solve(rules)`, with its values rounded to a point."""
    sections, scores = _sections(rules, rolling)
    score_bits = int(scores.max()).bit_length()
    start = 8 * (HEADER_BYTES + CONTENTS_BYTES + 7 * SECTION_BYTES)
    directory, body = b"", []
    for (die, links), after in zip(sections, [*(one.links for one in sections[1:]), scores]):
        bits = (len(after) - 1).bit_length()
        directory += struct.pack(SECTION, die, SHAPE[die] - 1, bits, start)
        body.append(as_bits(links, bits))
        start += body[-1].size
    body.append(as_bits(scores, score_bits))
    entries = np.packbits(np.concatenate(body), bitorder="little").tobytes()
    return with_header(
        ODDS_KIND, rules, struct.pack(CONTENTS, scores[0, 0], start, score_bits) + directory + entries
    )


def board_numbers(rules: RuleSet, rolling: NDArray[np.float64]) -> Numbers:
    """The number that the table gives each legal position."""
    numbers = np.zeros((), np.int64)
    for _, links in _sections(rules, rolling)[0]:
        numbers = np.concatenate([numbers[..., None], links[numbers]], axis=-1)
    return numbers.transpose(np.argsort(die_order(rules)))


def _sections(rules: RuleSet, rolling: NDArray[np.float64]) -> tuple[list[Section], Numbers]:
    """The seven sections, and the scores by number and jail count."""
    order = die_order(rules)
    points = np.rint(rolling).astype(np.int64)
    scores, nodes = _diagram(points.transpose(0, *(die + 1 for die in order)).reshape(3, -1).T, order)
    legal = [scores[:, 0] >= 0]
    for level in reversed(nodes[1:]):
        legal.insert(0, legal[0][level[:, 0]])

    # A die left in the cup keeps the board's number, so only placed dice need entries.
    numbered = np.zeros(1, np.int64)  # the node that each number stands for
    sections = []
    for die, level, allowed in zip(order, nodes, legal):
        kept, placed = level[numbered, 0], level[numbered, 1:]
        numbered = np.concatenate([kept, np.setdiff1d(placed[allowed[placed]], kept[1:])])
        number = np.zeros(len(allowed), np.int64)  # stays 0 for an over-full group
        distinct, first = np.unique(numbered[1:], return_index=True)
        number[distinct] = first + 1
        sections.append(Section(die, number[placed]))
    return sections, scores[numbered]


def with_header(kind: bytes, rules: RuleSet, content: bytes) -> bytes:
    unchecked = struct.pack(HEADER, kind, 0, fingerprint(rules)) + content
    return struct.pack(HEADER, kind, crc32(unchecked[CHECKED_FROM:]), fingerprint(rules)) + content


def _diagram(points: Numbers, order: tuple[int, ...]) -> tuple[Numbers, list[Numbers]]:
    """The different triples of scores and, by die, the different rows of links to the next die."""
    scores, links = _distinct(points)
    nodes: list[Numbers] = []
    for die in reversed(order):
        level, links = _distinct(links.reshape(-1, SHAPE[die]))
        nodes.insert(0, level)
    return scores, nodes


def _distinct(rows: Numbers) -> tuple[Numbers, Numbers]:
    """As `np.unique(rows, axis=0, return_inverse=True)`, which is ten times slower."""
    ranked = np.lexsort(rows.T)
    rows = rows[ranked]
    new = np.concatenate([[True], (rows[1:] != rows[:-1]).any(axis=1)])
    links = np.empty(len(rows), np.int64)
    links[ranked] = np.cumsum(new) - 1
    return rows[new], links


def as_bits(entries: Numbers, width: int) -> NDArray[np.uint8]:
    return (entries.reshape(-1, 1) >> np.arange(width) & 1).astype(np.uint8).ravel()
