"""The names that only the code loaded in mid-game has. See `learn_names` in pieces.py."""

import io
import keyword
import tokenize

from dgtj.deploy import bundle
from dgtj.deploy.linking.module import module_name
from dgtj.lib.scorekeeper import memory, pieces

LONGEST_KEPT_TEXT = 10  # the board keeps a text up to this long among its names
NOT_IN_MID_GAME = ("hardware", "settings", "storage", "startup", "restoring", "replay", "documents")


def files() -> dict[str, bytes]:
    late: set[str] = set()
    resident: set[str] = set()
    for path, source in bundle.firmware().items():
        if path.endswith(".py") and not memory.is_occasional(module_name(path)):
            resident |= _names_in(source)
        elif path.endswith(".py") and not any(word in path for word in NOT_IN_MID_GAME):
            late |= _names_in(source) | {module_name(path), module_name(path).rpartition(".")[2]}
    return {pieces.LATE_NAMES: "\n".join(sorted(late - resident)).encode()}


def _names_in(source: bytes) -> set[str]:
    names = set()
    for token in tokenize.tokenize(io.BytesIO(source).readline):
        text = token.string.strip('"')
        if token.type == tokenize.NAME and not keyword.iskeyword(text):
            names.add(text)
        elif token.type == tokenize.STRING and text.isidentifier() and len(text) <= LONGEST_KEPT_TEXT:
            names.add(text)
    return names
