"""Tells the players what is damaged: which part of the saved data, or which table of odds."""

from ..words import _
from . import journal
from .reading import CHECK_SIZE, GAP, Reader

# On a board no entry of each kind is longer, so a head that says otherwise is noise.
LONGEST = {journal.VERSION: 16, journal.PREFERENCES: 600, journal.RECORDS: 1700, journal.SETUP: 1000}
LONGEST.update(dict.fromkeys(range(journal.POSITION, journal.SEAT), 48))  # the moves
SCRAP = 0  # in place of a kind: too few bytes to have been an entry, or to say which was begun
MOST_PIECES = 4  # more than this is no run of bad luck with single entries


def describe_odds(file: str, fault: Exception, is_stale: bool) -> tuple[str, str]:
    cause = _("{file} is damaged. Deploy again to mend it.")
    if is_stale:
        cause = _("The rules have changed since {file} was made. Run dgtj solve --drive.")
    elif isinstance(fault, OSError):
        cause = _("{file} is missing. Run dgtj solve --drive.")
    effect = _("The device plays by rule of thumb.")
    if file.endswith(".need"):
        effect = _("The last round is played only for points.")
    return _("No odds table"), cause.format(file=file) + " " + effect


def describe_loss(reader: Reader) -> str:
    found = reader.found
    if reader.journal.locked:
        return _("It is from a later version. Nothing is saved over it until you start a new game.")
    if not (found or reader.nonsense):
        return _("It cannot be read. Any saved game, records and preferences are lost.")
    if reader.cut_short:  # a rewrite goes from the records to the preferences
        if journal.SETUP in found:
            return _("Saving was cut short, so any preferences may be lost.")
        return _("Saving was cut short. The game and preferences are lost, and records may be.")
    kinds = _kinds_lost(reader)
    if kinds is None:  # what survives may have been overruled by what does not
        sentences = (
            _("Could not read much of it."),
            _("The game may be out of date.") if journal.SETUP in found else _("The game is lost."),
            _("The records and preferences may be lost or out of date."),
        )
        return " ".join(sentences)
    score = _("Could not read a turn's score.")
    sentences_by_kind = {
        journal.PREFERENCES: _("Could not read the preferences."),
        journal.RECORDS: _("Could not read the records."),
        journal.SETUP: _("Could not read a game's set-up."),
        journal.POSITION: _("Could not read a roll."),
        journal.TALLY: _("Could not read the coach's notes."),
        journal.TOTALS: score,
        journal.TURN: score,
        journal.CORRECTION: score,
    }
    unknown = _("Could not read some bytes.")
    if reader.is_torn and len(reader.unreadable) == 1:
        unknown = _("Could not read the last change.")
    lost = sorted({sentences_by_kind.get(kind, unknown) for kind in kinds + reader.nonsense})
    rest = _("The rest is kept.") if journal.SETUP in found else _("No game is kept.")
    return " ".join((lost or [unknown]) + [rest])


def _kinds_lost(reader: Reader) -> list[int] | None:
    """The kind of each entry that is lost. None if the damage is too wide to tell."""
    kinds: list[int] = []
    for number, (start, end, serial) in enumerate(reader.unreadable):
        if end - start > max(LONGEST.values()):
            return None
        stretch = bytes(reader.journal.read(start, end))
        is_last = reader.is_torn and number == len(reader.unreadable) - 1
        for piece in stretch.split(b"\xff" * GAP):  # a gap follows each torn write
            if piece.strip(b"\xff"):
                kind = _kind_of(piece, serial)
                if kind is None or len(kinds) == MOST_PIECES:
                    return None
                # Records go out ahead of the change that they belong to, which is what is lost.
                kinds.append(SCRAP if kind == journal.RECORDS and is_last else kind)
        if not is_last and b"\xff" * 2 * GAP in stretch:  # entries have been erased
            return None
    return kinds


def _kind_of(piece: bytes, serial: int) -> int | None:
    for kind in LONGEST:
        # If only the head is damaged, the checksum still says what the entry was.
        for head_size in (1, 3):
            body = piece[head_size:-CHECK_SIZE]
            mended = journal.entry(kind, body, serial if kind >= journal.POSITION else 0)
            if len(mended) == len(piece) and mended[-CHECK_SIZE:] == piece[-CHECK_SIZE:]:
                return kind
    piece = piece.lstrip(b"\xff")
    if len(piece) == 1:  # a half-written head can look like any kind
        return SCRAP
    kind, size = piece[0] >> 4, 1 + (piece[0] & 15) + CHECK_SIZE
    if piece[0] & 15 == journal.LONG:
        if len(piece) <= 3:  # the length may be half written
            return kind if kind in LONGEST else SCRAP
        size = 3 + (piece[1] | piece[2] << 8) + CHECK_SIZE
    if len(piece) <= size <= LONGEST.get(kind, 0):
        return kind
    return SCRAP if len(piece) <= CHECK_SIZE else None
