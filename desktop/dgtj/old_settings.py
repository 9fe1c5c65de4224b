"""Turns a settings.toml that earlier versions read in another encoding into UTF-8."""

import codecs
import re

from dgtj.errors import printable

# PowerShell 5's `>>` adds UTF-16 to a file of any encoding, and other shells add to that in UTF-8.
_UTF16 = re.compile(
    rb"(?:(?P<mark>\A\xff\xfe|\A\xfe\xff|(?:\xff\xfe|\xfe\xff)(?=.{0,3}\0))"
    rb"|\A(?=\0[^\0]\0[^\0]\0)|(?=[^\0]\0[^\0]\0))"
    rb"(?P<text>(?:(?!\xef\xbb\xbf|\xff\xfe|DGTJ|(?:(?<=\n\0)|(?<=\0\n))[\t\r\n -~]{2})..)*)",
    re.DOTALL,
)
# What names in other code pages look like when read as Western: Micha³, Èâàí, Zo‘.
_NOT_WESTERN = re.compile(
    r"[^\W\d_][£¥¯³¹¼¾¿„‘‚‰]|[£¥¯³¹¼¾¿][A-Za-z]|[a-z][ŠŽ]|\w[“”]\w|\b[À-ÿ]{2,}\b|\ufffd"
)


def to_utf8(data: bytes) -> tuple[bytes, list[str]]:
    """The file, with its lines where they were, and what to tell its owner.

    A line that makes no sense as Western (Windows-1252) stays, so that the game names it.
    """
    notes = []
    if b"\0" in data.rstrip(b"\0"):
        data = _UTF16.sub(_from_utf16, data).replace(b"\0", b"")
    lines = data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    is_changed = False
    for index, line in enumerate(lines):
        try:
            line.decode()
        except UnicodeDecodeError:
            text = line.replace(codecs.BOM_UTF8, b"").decode("cp1252", "replace")
            code = re.split(r"(?:^|\s)#", text)[0].strip()
            if not _NOT_WESTERN.search(code):
                lines[index], is_changed = text.encode(), True
                if not code.isascii() and "PASSWORD" not in code.upper():
                    notes.append(f"Line {index + 1} is read as Western text: {printable(code)}")
    return b"".join(lines) if is_changed else data, notes


def _from_utf16(found: re.Match[bytes]) -> bytes:
    is_big_endian = found["mark"] == codecs.BOM_UTF16_BE or found.string[:1] == b"\0"
    text = found["text"].decode("utf-16-be" if is_big_endian else "utf-16-le", "replace")
    before = found.string[: found.start()].rstrip(b"\0")
    lacks_newline = found["mark"] and before and not before.endswith(b"\n")
    return b"\n" * bool(lacks_newline) + text.encode()
