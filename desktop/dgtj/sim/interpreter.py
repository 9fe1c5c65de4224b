"""Runs a drive's code.py with the board's modules and no others, apart from all other imports."""

import __future__

import binascii
import builtins
import collections
import errno
import io
import json
import math
import posixpath
import struct
import traceback
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from pathlib import PurePosixPath
from types import CodeType, ModuleType
from typing import Any

from dgtj.deploy.bundle import installed_source
from dgtj.errors import Refusal
from dgtj.sim.compiled import source_of
from dgtj.sim.fakes import Module, built_ins
from dgtj.sim.fakes.world import READ_MS, World

# Built into the board in C; here Adafruit's own Python versions stand in.
BUILT_IN_DRIVERS = ("adafruit_bus_device", "adafruit_pixelbuf")
SEARCHED = ("", "lib")  # the board's sys.path
NOMINAL_FREE_HEAP = 150_000  # CPython has no such figure


@cache
def compiled(source: bytes, path: str) -> CodeType:
    # The board never evaluates an annotation.
    code: CodeType = compile(source, path, "exec", __future__.annotations.compiler_flag, True)
    return code


built_in_source = cache(installed_source)


class DriveFile(io.BytesIO):
    """Reading takes time, which is what lets a press arrive while the device thinks."""

    def __init__(self, content: bytes, world: World) -> None:
        super().__init__(content)
        self._world = world

    def read(self, size: int | None = -1) -> bytes:
        self._world.now += READ_MS
        return super().read(size)

    def readinto(self, buffer: Any) -> int:
        self._world.now += READ_MS
        return super().readinto(buffer)


class CannotSimulate(BaseException):
    """Not an Exception, which the firmware would catch and take for a fault of its own."""


class Interpreter:
    """One power-on."""

    def __init__(
        self,
        drive: Mapping[str, bytes],
        world: World,
        console: Callable[[str], None],
        on_exception: Callable[[BaseException], None],
        on_import: Callable[[ModuleType], object],
    ) -> None:
        self._drive, self._world, self._console = drive, world, console
        self._on_exception, self._on_import = on_exception, on_import
        self._folders = {str(folder) for path in drive for folder in PurePosixPath(path).parents}
        self.modules: dict[str, Any] = {}
        self._built_ins: dict[str, Any] = built_ins(world) | {
            "__future__": Module(annotations=None),
            "binascii": Module(crc32=binascii.crc32),
            "collections": Module(namedtuple=collections.namedtuple),
            "gc": Module(collect=lambda: None, mem_free=lambda: NOMINAL_FREE_HEAP),
            "json": Module(dumps=partial(json.dumps, ensure_ascii=False), loads=json.loads),
            "math": math,
            "micropython": Module(const=lambda value: value),
            "os": Module(),
            "struct": struct,
            "sys": Module(modules=self.modules, implementation=Module(version=(9, 2, 8))),
            "traceback": Module(
                print_exception=self._report, format_exception=traceback.format_exception
            ),
        }
        self._builtins = vars(builtins) | {
            "__import__": self.load,
            "open": self._open,
            "print": lambda *words, sep=" ", end="\n": console(sep.join(map(str, words))),
        }

    def run(self) -> None:
        try:
            self._execute(ModuleType("__main__"), "code.py", self._drive["code.py"])
        except CannotSimulate as error:
            raise Refusal(str(error)) from None
        except Exception as error:
            self._report(error)
        while self._world.at_exit:
            self._world.at_exit.pop()()
        self._console("Code done running.")

    def load(
        self,
        name: str,
        namespace: Mapping[str, Any] | None = None,
        _locals: object = None,
        members: Sequence[str] | None = (),
        level: int = 0,
    ) -> Any:
        """Stands in for `__import__`."""
        if level and namespace:
            name = f"{namespace['__package__'].rsplit('.', level - 1)[0]}.{name}".rstrip(".")
        module = self._module(name)
        for member in members or ():
            if hasattr(module, "__path__") and not hasattr(module, member):
                self._module(f"{name}.{member}")
        return module if members else self._module(name.partition(".")[0])

    def _module(self, name: str) -> Any:
        if name in self._built_ins or name in self.modules:
            return self._built_ins.get(name) or self.modules[name]
        package, _, last = name.rpartition(".")
        parent = self._module(package) if package else None
        module = ModuleType(name)
        module.__package__ = package
        if name.startswith(BUILT_IN_DRIVERS):
            path, source = name.replace(".", "/") + ".py", built_in_source(name)
            module.__path__ = []
        else:
            path, source = self._find(module, getattr(parent, "__path__", []) if parent else SEARCHED)
        self.modules[name] = module
        try:
            self._execute(module, path, source)
        except BaseException:
            del self.modules[name]
            raise
        if parent:
            setattr(parent, last, module)
        self._on_import(module)
        return module

    def _find(self, module: ModuleType, folders: Sequence[str]) -> tuple[str, bytes]:
        """The board's order: a folder, then source, then a compiled file. A folder is a package."""
        name = module.__name__
        for folder in folders:
            stem = posixpath.join(folder, name.rpartition(".")[2])
            if stem in self._folders:
                module.__package__, module.__path__ = name, [stem]
                return self._read(f"{stem}/__init__") or (f"{stem}/__init__.py", b"")
            if found := self._read(stem):
                return found
        raise ImportError(f"no module named '{name}'")

    def _read(self, stem: str) -> tuple[str, bytes] | None:
        if (path := f"{stem}.py") in self._drive:
            return path, self._drive[path]
        if (path := f"{stem}.mpy") in self._drive:
            try:
                return path, source_of(path, self._drive[path])
            except Refusal as refusal:
                raise CannotSimulate(refusal) from None
        return None

    def _execute(self, module: ModuleType, path: str, source: bytes) -> None:
        vars(module)["__builtins__"] = self._builtins
        exec(compiled(source, "/" + path), vars(module))

    def _open(self, path: str, mode: str = "r") -> DriveFile:
        if mode != "rb":
            raise OSError(errno.EROFS, "Read-only filesystem, and only bytes are modelled")
        path = posixpath.normpath(path).lstrip("/")
        if path not in self._drive:
            raise OSError(errno.ENOENT, "No such file/directory", path)
        return DriveFile(self._drive[path], self._world)

    def _report(self, error: BaseException) -> None:
        self._console("".join(traceback.format_exception(error)).rstrip())
        self._on_exception(error)
