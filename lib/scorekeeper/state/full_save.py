"""Stores what is more than a move, and chooses when to erase. See docs/storage.md."""

import json

from ..storage import journal as kinds
from ..storage.journal import Journal, entry, pack, version_entry
from .model import RECORD_KEYS, SETUP_KEYS, Model, Preferences
from .move_codes import in_steps, roll_move, tally_move, turn_move

MARGIN = 200  # bytes for a game's bad luck
LEAST_GAIN = 200  # bytes that make an erase worth its risk


def write(journal: Journal, model: Model, records: dict[str, object], move: bytes) -> None:
    """Append all that is unsaved, with changed records and a move's entry; or write all afresh.

    A cut may fall between any two entries. So the settings are marked as seen only after the
    new game that they ask for.
    """
    data = version_entry(journal.lost) if kinds.VERSION in model.unsaved else b""
    data += _document(kinds.RECORDS, records)
    # The game goes twice, since no later move can be read without it.
    data += _game_entry(model) * 2 if kinds.SETUP in model.unsaved else move
    stored = model.stored
    if kinds.PREFERENCES in model.unsaved:
        data += _preferences_entry(model, stored)
        stored = stored_form(model.preferences)
    if data and not journal.append(data):
        journal.replace(_whole(journal, model, journal.size * 3 // 4))
    model.unsaved, model.stored = [], stored


def erase_if_short(journal: Journal, model: Model) -> None:
    """Between games is the time to erase, if this one is unlikely to fit what is left."""
    game = model.game
    # About half as much again as an ordinary game writes. Lower scores mean more turns.
    bytes_each = game.target * 370 // max(1, sum(game.rules.match.values())) + 40
    if model.preferences.coach:
        bytes_each += bytes_each // 2
    if journal.end + len(game.totals) * bytes_each + MARGIN > journal.size and not journal.locked:
        whole = _whole(journal, model, journal.size * 2 // 5)
        if journal.end > sum(map(len, whole)) + LEAST_GAIN:
            journal.replace(whole)


def _whole(journal: Journal, model: Model, most: int) -> list[bytes]:
    """All that a blank sector needs. Old games are forgotten to keep it within `most` bytes."""
    records = model.records
    rest = [_game_entry(model)] * 2 + [_preferences_entry(model, {})]
    while True:
        kept = [key for key in RECORD_KEYS if getattr(records, key)]
        entries = [_document(kinds.RECORDS, {key: getattr(records, key)}) for key in kept] + rest
        size = sum(map(len, entries))
        if size > most and len(records.recent) > 1:
            records.recent.pop()
        elif size > journal.size - MARGIN:  # only with the longest names everywhere
            (records.names or records.recent or records.solo or records.wins).pop()
        else:
            return [version_entry(0, size)] + [data for data in entries if data]


def _preferences_entry(model: Model, stored: dict[str, object]) -> bytes:
    """Those that differ from what is stored or, if nothing is, from the defaults."""
    now, before = stored_form(model.preferences), stored or stored_form(Preferences())
    return _document(kinds.PREFERENCES, {key: now[key] for key in now if now[key] != before[key]})


def _game_entry(model: Model) -> bytes:
    """The whole game in one entry, so that no cut can leave a change of seats half made."""
    game = model.game
    moves = [(kinds.SETUP, [game.turns, int(model.off_record)] + game.order)]
    for number, seat in enumerate(model.seats):
        row = [game.joined[number], game.turns_carried[number], game.carried[number]]
        row += [seat.head_start, seat.level, seat.wins]
        for turn, points in enumerate(game.sheet[number]):
            marks = 2 * (turn in game.corrected[number]) + (seat.unranked >> turn & 1)
            row.append(4 * in_steps(points) + marks)
        if any(row) or game.sheet[number]:
            moves.append((kinds.SEAT, [number] + row))
        if seat.tally:
            moves.append(tally_move(number, seat.tally))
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


def _document(kind: int, values: dict[str, object]) -> bytes:
    return entry(kind, _json(values)) if values else b""


def _json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()
