import traceback


class Refusal(Exception):
    """Bad input. The command line prints the message as one line, and exits 2."""


def printable(text: object) -> str:
    """Escaped, so that quoted input can neither break the line nor steer the terminal."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in str(text))


def describe(error: BaseException, path: str) -> str:
    """An exception from a user's file, with the last line of that file that it passed through."""
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == path]
    cause = str(error)
    if isinstance(error, SyntaxError) and error.filename == path:
        lines, cause = [error.lineno], error.msg
    place = f"{path}, line {lines[-1]}" if lines else path
    return f"{place}: {type(error).__name__}: {cause}".removesuffix(": ")
