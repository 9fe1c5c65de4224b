"""The firmware's source, for the checks that read it without running it."""

import ast

from dgtj.deploy.bundle import firmware

MODULES = {path: data.decode() for path, data in sorted(firmware().items()) if path.endswith(".py")}
SCREEN_FILES = {
    path.removeprefix("lib/scorekeeper/screens/").removesuffix(".py").replace("/", "."): text
    for path, text in MODULES.items()
    if path.startswith("lib/scorekeeper/screens/")
}
SCREENS = [name for name, text in SCREEN_FILES.items() if "." in name and "\nclass " in text]
DESKTOP_ONLY = ("TYPE_CHECKING", "__name__ == 'code'")


def _may_lack_modules(node):
    """It tries for the desktop's typing, and does without."""
    caught = [handler.type and ast.unparse(handler.type) for handler in node.handlers]
    return caught == ["ImportError"] and "from typing import" in ast.unparse(node)


def reached(node):
    """Every node that the board may run: no annotation, and no block that is for the desktop."""
    yield node
    for field, value in ast.iter_fields(node):
        if field in ("annotation", "returns"):
            continue
        if field == "body" and isinstance(node, ast.If) and ast.unparse(node.test) in DESKTOP_ONLY:
            continue
        if field == "body" and isinstance(node, ast.Try) and _may_lack_modules(node):
            continue
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST):
                yield from reached(child)
