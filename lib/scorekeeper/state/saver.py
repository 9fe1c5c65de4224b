"""Writes the state to the journal as it changes, and chooses when to erase. See docs/storage.md."""

from __future__ import annotations

import json

from rules import DICE, GROUPS
from rules.dice import JAIL_WORDS

from .. import memory
from ..storage import journal as kinds
from ..storage.journal import entry, pack, version_entry
from .model import RECORD_KEYS, SETUP_KEYS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules import Turn
    from rules.scoring import Board

    from ..storage.journal import Journal
    from .model import Model, Preferences

    Move = tuple[int, list[int]]  # a kind of entry, and its numbers

THROWS = 6**7  # the ways in which seven dice can fall
ENDED, JAILED, UNDOABLE, ENTERED, SEATED = 1, 2, 4, 8, 16  # the bits of how the last turn ended
MARGIN = 200  # bytes for a game's bad luck
LEAST_GAIN = 200  # bytes that make an erase worth its risk


class Saver:
    def __init__(self, journal: Journal, model: Model) -> None:
        """The model's preferences must be as yet blank."""
        self.journal, self._model = journal, model
        self.unsaved = [kinds.VERSION, kinds.SETUP]  # kinds of entry that go out with the next write
        self.stored = self._blank = stored_form(model.preferences)

    def save(
        self, *parts: int, records: dict[str, object] | None = None, move: Move | None = None
    ) -> None:
        """Append these kinds as they are now, with changed records and a move; or all afresh.

        A cut may fall between any two entries. So the settings are marked as seen only after the
        new game that they ask for.
        """
        wanted = self.unsaved + list(parts)
        try:
            self._write(wanted, records or {}, move)
        except MemoryError:
            memory.make_room()
            self._write(wanted, records or {}, move)
        self.unsaved = []
        if kinds.PREFERENCES in wanted:
            self.stored = stored_form(self._model.preferences)

    def _write(self, wanted: list[int], records: dict[str, object], move: Move | None) -> None:
        data = version_entry(self.journal.lost) if kinds.VERSION in wanted else b""
        data += _document(kinds.RECORDS, records)
        if kinds.SETUP in wanted:
            data += self._game_entry() * 2  # since no later move can be read without it
        elif move:
            data += entry(move[0], pack(move[1]), self._model.serial)
        if kinds.PREFERENCES in wanted:
            data += self._preferences_entry(self.stored)
        if data and not self.journal.append(data):
            self.journal.replace(self._whole(self.journal.size * 3 // 4))

    def make_room(self) -> None:
        """Between games is the time to erase, if this one is unlikely to fit what is left."""
        self.save()
        journal, game = self.journal, self._model.game
        # About half as much again as an ordinary game writes. Lower scores mean more turns.
        bytes_each = game.target * 370 // max(1, sum(game.rules.match.values())) + 40
        if self._model.preferences.coach:
            bytes_each += bytes_each // 2
        if journal.end + len(game.totals) * bytes_each + MARGIN > journal.size and not journal.locked:
            whole = memory.with_room(lambda: self._whole(journal.size * 2 // 5))
            if journal.end > sum(map(len, whole)) + LEAST_GAIN:
                journal.replace(whole)

    def _whole(self, most: int) -> list[bytes]:
        """All that a blank sector needs. Old games are forgotten to keep it within `most` bytes."""
        records = self._model.records
        rest = [self._game_entry()] * 2 + [self._preferences_entry(self._blank)]
        while True:
            kept = [key for key in RECORD_KEYS if getattr(records, key)]
            entries = [_document(kinds.RECORDS, {key: getattr(records, key)}) for key in kept] + rest
            size = sum(map(len, entries))
            if size > most and len(records.recent) > 1:
                records.recent.pop()
            elif size > self.journal.size - MARGIN:  # only with the longest names everywhere
                (records.names or records.recent or records.solo or records.wins).pop()
            else:
                return [version_entry(0, size)] + [data for data in entries if data]

    def _preferences_entry(self, before: dict[str, object]) -> bytes:
        now = stored_form(self._model.preferences)
        return _document(kinds.PREFERENCES, {key: now[key] for key in now if now[key] != before[key]})

    def _game_entry(self) -> bytes:
        """The whole game in one entry, so that no cut can leave a change of seats half made."""
        model, game = self._model, self._model.game
        moves = [(kinds.SETUP, [game.turns, int(model.off_record)] + game.order)]
        for number, seat in enumerate(model.seats):
            row = [game.joined[number], game.turns_carried[number], game.carried[number]]
            row += [seat.head_start, seat.level, seat.wins]
            for turn, points in enumerate(game.sheet[number]):
                marks = 2 * (turn in game.corrected[number]) + (seat.unranked >> turn & 1)
                row.append(4 * _in_steps(points) + marks)
            if any(row) or game.sheet[number]:
                moves.append((kinds.SEAT, [number] + row))
            if seat.tally:
                moves.append(tally_move(model, number))
        if model.started:
            moves += [roll_move(model), turn_move(model)]
        people = [seat.person for seat in model.seats]
        body = _json(model.setup.values() + ([people] if any(people) else [])) + b"\n"
        for kind, numbers in moves:
            body += pack([kind, len(numbers)] + numbers)
        return entry(kinds.SETUP, bytes((model.serial,)) + body)


def stored_form(preferences: Preferences) -> dict[str, object]:
    stored = dict(preferences.__dict__)
    stored["scan_seconds"] = stored.pop("scan_ms")  # the key is the setting's; the value is in ms
    draft = stored.pop("draft")
    stored["next"] = draft and dict(zip(SETUP_KEYS, draft.values()))
    return stored


def roll_move(model: Model) -> Move:
    """The dice on the table, or those that an undo would bring back."""
    game = model.game
    turn = game.stopped or game.turn
    numbers = [game.turns - 1 if game.stopped else game.turns]
    if turn.faces:
        throw = sum([DICE[die].index(turn.faces[die]) * 6**die for die in range(7)])
        numbers.append(throw + sum([THROWS << JAIL_WORDS.index(word) for word in turn.in_jail]))
        if any(turn.final):
            numbers.append(_placing(turn, turn.final))
    return kinds.POSITION, numbers


def turn_move(model: Model) -> Move:
    """It has every total, so that a damaged entry costs nothing once another has followed it."""
    game, last, how, points = model.game, model.last_turn, 0, 0
    if last:
        how, points = ENDED + JAILED * last.jailed + SEATED * last.seat, last.points or last.lost
        if game.stopped:
            how += UNDOABLE if game.stopped.faces else UNDOABLE + ENTERED
    turn = game.stopped or game.turn
    numbers = [game.turns, how, _in_steps(points), _placing(turn, turn.board)]
    return kinds.TURN, numbers + [_in_steps(total) for total in game.totals]


def tally_move(model: Model, seat: int, in_full: bool = True) -> Move:
    tally = model.tallies[seat]
    numbers = [seat, tally.lost, tally.turns_before, tally.points_before]
    numbers += [tally.worst_loss, tally.worst_kind, tally.worst_turn]
    return kinds.TALLY, numbers if in_full else numbers[:2]


def _placing(turn: Turn, board: Board) -> int:
    """A bit for each placed die, and above them a decimal digit for the group of each WILD."""
    number = 0
    for die, group in enumerate(board):
        if group:
            number += 1 << die
            if turn.faces[die] == "wild":
                number += GROUPS.index(group) * 10**die << 7
    return number


def _in_steps(points: int) -> int:
    """Nearly all scores are in fifties, which saves bytes. An odd number marks one that is not."""
    return 2 * points + 1 if points % 50 else points // 25


def _document(kind: int, values: dict[str, object]) -> bytes:
    return entry(kind, _json(values)) if values else b""


def _json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()
