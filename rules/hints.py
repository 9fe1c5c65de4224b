"""The names that type hints need. A board has none of them, and never evaluates a hint."""

try:
    from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
    from typing import Any, TypeAlias
except ImportError:
    Any = Callable = Generator = Iterator = Mapping = Sequence = TypeAlias = None  # type: ignore

__all__ = ["Any", "Callable", "Generator", "Iterator", "Mapping", "Sequence", "TypeAlias"]
