"""Any mix of turns, corrections, joins, leavers, undos and power cuts, against a sheet of paper."""

import random
from collections import Counter

import pytest

from scorekeeper.state import seating
from storage.rig import Bare

NAMES = "Ann Bo Cy Di Zoë 李 Gus".split()


class Person:
    def __init__(self, name, start=0):
        self.name, self.start, self.scores = name, start, []

    @property
    def total(self):
        return self.start + sum(self.scores)


class Paper:
    """It shares no code with the game. `waiting` are those yet to play in this round."""

    def __init__(self, setup):
        self.target, self.finish_round = setup.target, setup.rules == "classic"
        self.people = [Person(name) for name in setup.players]
        self.waiting = self.people[setup.first :] + self.people[: setup.first]
        self.done = []

    @property
    def result(self):
        top = max(person.total for person in self.people)
        if top >= self.target and not (self.finish_round and self.done):
            return [(person.name, person.total, person.total == top) for person in self.people]

    def score(self, points):
        self.last = self.waiting.pop(0)
        self.last.scores.append(points)
        self.done.append(self.last)
        self._turn_page()

    def undo(self):
        self.last.scores.pop()
        if not self.done:
            after = self.waiting.index(self.last) + 1
            self.done, self.waiting = self.waiting[:after], self.waiting[after:]
        self.waiting.insert(0, self.done.pop())

    def join(self, name, level):
        self.people.append(Person(name, min(one.total for one in self.people) if level else 0))
        self.waiting.append(self.people[-1])

    def leave(self, seat):
        person = self.people.pop(seat)
        (self.done if person in self.done else self.waiting).remove(person)
        self._turn_page()

    def _turn_page(self):
        if not self.waiting:
            self.waiting, self.done = self.done, []


def check(box, paper, finished):
    game, results = box.game, [paper.result] * bool(paper.result) + finished
    assert box.state.names == [person.name for person in paper.people]
    assert paper.people[game.player] is paper.waiting[0]
    for seat, person in enumerate(paper.people):
        assert game.totals[seat] == person.total == game.carried[seat] + sum(game.sheet[seat])
        assert game.sheet[seat] == person.scores[game.turns_carried[seat] :]
    assert bool(game.winners) == bool(paper.result)

    book = box.book
    assert book.recent == results[: len(book.recent)] and len(book.recent) >= min(len(results), 3)
    rows = [row for result in results if len(result) > 1 for row in result]
    played, won = Counter(row[0] for row in rows), Counter(row[0] for row in rows if row[2])
    assert sorted(book.wins) == sorted((won[name], played[name], name) for name in played)


def do_something(box, paper, chance):
    """Returns what it was."""
    state, game = box.state, box.game
    seat, luck = chance.randrange(len(paper.people)), chance.random()
    newcomer = chance.choice([name for name in NAMES if name not in state.names])
    if luck < 0.1 and game.sheet[seat]:
        turn, points = chance.randrange(len(game.sheet[seat])), chance.choice((0, 0, 50, 777, 6000))
        paper.people[seat].scores[game.turns_carried[seat] + turn] = points
        was_over = game.winners
        seating.correct(state, seat, turn, points)
        if bool(was_over) == bool(game.winners):
            return "corrected"
        return "reopened" if was_over else "ended"
    if luck < 0.2 and state.can_undo:
        state.undo()
        paper.undo()
        return "undone"
    if 0.2 < luck < 0.22:
        seating.replace_player(state, seat, newcomer)
        paper.people[seat].name = newcomer
        return "renamed"
    if game.winners:
        return "nothing"
    if 0.22 < luck < 0.27 and len(paper.people) < 6:
        level = chance.random() < 0.5
        seating.add_player(state, newcomer, level)
        paper.join(newcomer, level)
        return "joined"
    if 0.27 < luck < (0.32 if game.target == 5000 else 0.275) and len(paper.people) > 1:
        seating.remove_player(state, seat)
        paper.leave(seat)
        return "left"
    turn, turns = game.turn, game.turns
    box.move()
    if game.turns > turns:
        paper.score(turn.bank)
    return "moved"


@pytest.mark.sampled
@pytest.mark.parametrize("mode", ["table", "pad"])
@pytest.mark.parametrize("rules", ["classic", "simple"])
def test_totals_are_sums_nobody_is_skipped_and_each_game_counts_once(rules, mode, full):
    counts = Counter()
    for seed in range(50 if full else 2):
        chance, finished = random.Random(f"{rules} {mode} {seed}"), []
        target = 900_000 if seed % 2 else 5000
        box = Bare(seed=seed, players="Ann,Bo,Cy", rules=rules, mode=mode, target=target)
        paper = Paper(box.state.setup)
        for _ in range(900):
            luck = chance.random()
            if luck < 0.03:
                box = box.restarted()
                counts["cuts"] += 1
            elif luck < 0.3 and paper.result or luck < 0.033 and target == 5000:
                finished[:0] = [paper.result] * bool(paper.result)
                paper = Paper(box.rematch().state.setup)
            else:
                counts[do_something(box, paper, chance)] += 1
            check(box, paper, finished)
            counts["carrying"] += any(box.game.turns_carried)
        counts["games"] += len(finished)
    print(rules, mode, dict(counts))
    assert all(counts[what] for what in "cuts games ended undone joined left carrying".split())
