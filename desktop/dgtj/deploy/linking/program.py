"""All the firmware's modules: where each name is defined, and which names are plain constants."""

import ast
from collections import Counter
from collections.abc import Iterator, Mapping

from dgtj.deploy.linking.module import Module, Symbol

Constant = int | str | None
LONGEST_SHARED_TEXT = 10  # bytes; the board would hold a longer one again for each module
LARGEST_SMALL_INT = 2**30 - 1
_ARITHMETIC = (ast.Constant, ast.Name, ast.Load, ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop)


class Program:
    def __init__(self, sources: Mapping[str, bytes]) -> None:
        modules = [Module(path, source) for path, source in sorted(sources.items())]
        self.modules = {module.name: module for module in modules}
        self._imported = {module.name: self._imports_of(module) for module in modules}
        self.constants: dict[Symbol, Constant] = {}
        # The names in each call such as memory.load("rules.reach").
        self.loads = [text for node in self.nodes() for text in self._names_loaded_by(node)]
        # There is no knowing which names of these modules are used, so they keep them all.
        self.handed_on = {name for module in modules for name in self._imported_whole_later(module)}
        for name in self.in_import_order(list(self.modules)):
            if name not in self.handed_on:
                self._find_constants(self.modules[name])
        self.classes = {
            Symbol(module.name, node.name): node
            for module in modules
            for node in module.body
            if isinstance(node, ast.ClassDef)
        }
        literals = [node.value for node in self.nodes() if isinstance(node, ast.Constant)]
        self.texts = Counter(value for value in literals if isinstance(value, str))
        self.attributes = {node.attr for node in self.nodes() if isinstance(node, ast.Attribute)}

    def nodes(self) -> Iterator[ast.AST]:
        for module in self.modules.values():
            for statement in module.body:
                yield from ast.walk(statement)

    def is_own_import(self, module: Module, node: ast.AST) -> bool:
        return isinstance(node, ast.ImportFrom) and module.source_of(node) in self.modules

    def resolve(self, module: str, name: str) -> Symbol:
        """Where a name that can be imported from that module is defined."""
        found = self._imported[module].get(name)
        if found and found != Symbol(module, name):
            return self.resolve(found.module, found.name)
        if f"{module}.{name}" in self.modules and (found or name not in self.modules[module].defined):
            return Symbol(f"{module}.{name}")
        return Symbol(module, name)

    def in_import_order(self, names: list[str]) -> list[str]:
        """These modules and all that loading them loads, each after those that it needs."""
        ordered: list[str] = []
        seen: set[str] = set()

        def add(name: str) -> None:
            if name not in seen:
                seen.add(name)
                for imported in self._imported[name]:
                    add(self.resolve(name, imported).module)
                ordered.append(name)

        for name in names:
            add(name)
        return ordered

    def _names_loaded_by(self, node: ast.AST) -> list[ast.Constant]:
        if not (isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] == "load"):
            return []
        texts = [part for part in ast.walk(node) if isinstance(part, ast.Constant)]
        return [text for text in texts if text.value in self.modules]

    def _imports_of(self, module: Module) -> dict[str, Symbol]:
        return {
            alias.asname or alias.name: Symbol(module.source_of(node), alias.name)
            for node in module.body
            if isinstance(node, ast.ImportFrom) and self.is_own_import(module, node)
            for alias in node.names
        }

    def _imported_whole_later(self, module: Module) -> list[str]:
        nodes = [
            node for statement in module.body for node in ast.walk(statement) if node is not statement
        ]
        symbols = [
            self.resolve(module.source_of(node), alias.name)
            for node in nodes
            if isinstance(node, ast.ImportFrom) and self.is_own_import(module, node)
            for alias in node.names
        ]
        return [symbol.module for symbol in symbols if not symbol.name]

    def _find_constants(self, module: Module) -> None:
        """Note each small number or text that has a name in capitals, and drop its assignment."""
        module.body = [part for node in module.body for part in _one_name_at_a_time(node)]
        for node in list(module.body):
            match node:
                case ast.Assign([ast.Name(name)], value) if (
                    name.isupper() and module.defined.count(name) == 1
                ):
                    if found := self._evaluate(module, value):
                        self.constants[Symbol(module.name, name)] = found[0]
                        module.body.remove(node)

    def _evaluate(self, module: Module, value: ast.expr) -> tuple[Constant] | None:
        known = {}
        for node in ast.walk(value):
            if not isinstance(node, _ARITHMETIC):
                return None
            if isinstance(node, ast.Name):
                symbol = self.resolve(module.name, node.id)
                if symbol not in self.constants:
                    return None
                known[node.id] = self.constants[symbol]
        result = eval(ast.unparse(value), {}, known)  # nothing but arithmetic on constants
        is_small_int = isinstance(result, int) and 0 <= result <= LARGEST_SMALL_INT
        is_short_text = isinstance(result, str) and len(result.encode()) <= LONGEST_SHARED_TEXT
        return (result,) if is_small_int or is_short_text else None


def _one_name_at_a_time(node: ast.stmt) -> list[ast.stmt]:
    """`A, B = 1, 2` as two statements, unless a value uses one of the names."""
    match node:
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values) as right):
            names = {target.id for target in targets if isinstance(target, ast.Name)}
            used = {part.id for part in ast.walk(right) if isinstance(part, ast.Name)}
            if len(names) == len(targets) == len(values) and not names & used:
                pairs = zip(targets, values)
                return [ast.copy_location(ast.Assign([name], value), node) for name, value in pairs]
    return [node]
