"""Several modules written as one, with a single set of top-level names."""

import ast
from collections import defaultdict
from collections.abc import Callable, Iterable

from dgtj.deploy.linking.module import Module, Symbol, bound_names
from dgtj.deploy.linking.program import LONGEST_SHARED_TEXT, Program
from dgtj.deploy.linking.references import Reference, ReferenceFinder
from dgtj.deploy.linking.short_names import first_free, shorten_parameters

Locate = Callable[[Symbol], Symbol]  # from where the source defines a name to where the drive has it


class Unit:
    def __init__(self, program: Program, members: list[Module], kept: set[Symbol]) -> None:
        """The members come in import order. The last one gives the unit its path and name."""
        self.program, self.members = program, members
        self.host = members[-1]
        self.names: dict[Symbol, str] = {}
        self._uses: dict[Symbol, list[Reference]] = defaultdict(list)
        self._taken: set[str] = set()
        self._outside_imports: dict[str, str] = {}
        for module in members:
            finder = ReferenceFinder(program, module)
            body = [node for node in module.body if not self._is_left_out(module, node)]
            module.body = [finder.visit(node) for node in body]
            self._taken |= finder.built_ins
            for reference in finder.references:
                self._uses[reference.symbol].append(reference)
        self._choose_names(kept)

    def write(self, locate: Locate, keywords: set[str], passing: Callable[[str], bool]) -> str:
        """`passing` says which texts need not stay in the board's table of names."""
        own = {module.name for module in self.members}
        wanted = defaultdict(list)
        for symbol, name in self.names.items():
            if symbol.module not in own:
                place = locate(symbol)
                wanted[place.module].append(_alias(place.name, name))
        lines = [ast.unparse(ast.ImportFrom(module, names, 0)) for module, names in wanted.items()]
        lines += self._repeated_texts()
        for module in self.members:
            body = _LateImports(self, module, locate).visit(ast.Module(module.body, [])).body
            shorten_parameters(body, keywords | set(self.names.values()))
            body = [_PassingTexts(passing).visit(node) for node in body]
            lines.append(ast.unparse(ast.fix_missing_locations(ast.Module(body, []))))
        return "\n".join([*lines, ""])

    def _repeated_texts(self) -> list[str]:
        """The board makes a new copy of each text in a tuple, unless it has met that text alone."""
        nodes = ast.walk(ast.Module([node for module in self.members for node in module.body], []))
        parts = [part for node in nodes if isinstance(node, ast.Tuple) for part in node.elts]
        values = dict.fromkeys(part.value for part in parts if isinstance(part, ast.Constant))
        texts = [
            value for value in values if isinstance(value, str) and len(value) <= LONGEST_SHARED_TEXT
        ]
        repeated = [text for text in texts if self.program.texts[text] > 1]
        return [repr(repeated)] if repeated else []

    def _is_left_out(self, module: Module, node: ast.stmt) -> bool:
        return self.program.is_own_import(module, node) or bound_names([node]) == ["__all__"]

    def _choose_names(self, kept: set[Symbol]) -> None:
        for module in self.members:
            self._keep_outside_imports(module)
        # The names that matter have first choice.
        for symbol in sorted(self._uses, key=lambda symbol: not self._keeps_name(symbol, kept)):
            if symbol in self.names:
                continue
            taken = self._taken.union(*(reference.hidden for reference in self._uses[symbol]))
            name = symbol.name
            if not self._keeps_name(symbol, kept):
                name = first_free(taken)
            elif name in taken:
                if symbol.module in {module.name for module in self.members}:
                    raise ValueError(f"{name} has two meanings in {self.host.path}")
                name = first_free(taken)
            self.names[symbol] = name
            self._taken.add(name)
            for reference in self._uses[symbol]:
                reference.rename(name)

    def _keeps_name(self, symbol: Symbol, kept: set[Symbol]) -> bool:
        """The firmware finds a screen's class by name."""
        if symbol in kept or symbol.module in self.program.handed_on:
            return True
        return symbol in self.program.classes

    def _keep_outside_imports(self, module: Module) -> None:
        """What comes from CircuitPython or a driver keeps its name, so that must mean one thing."""
        for node in _imports_outside_functions(module.body):
            for alias, name in zip(node.names, bound_names([node])):
                meaning = f"{getattr(node, 'module', '')} {alias.name}"
                if self._outside_imports.setdefault(name, meaning) != meaning:
                    raise ValueError(f"{name} has two meanings in {self.host.path}")
                self.names[Symbol(module.name, name)] = name
                self._taken.add(name)


class _PassingTexts(ast.NodeTransformer):
    """The board enters a short text in its table of names for good, unless it stands in a tuple."""

    def __init__(self, passing: Callable[[str], bool]) -> None:
        self.passing = passing

    def visit_Tuple(self, node: ast.Tuple) -> ast.AST:
        is_constant = all(isinstance(part, ast.Constant) for part in node.elts)
        return node if is_constant else self.generic_visit(node)

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        text = node.value
        if isinstance(text, str) and len(text.encode()) <= LONGEST_SHARED_TEXT and self.passing(text):
            return ast.Subscript(ast.Tuple([node], ast.Load()), ast.Constant(0), ast.Load())
        return node


class _LateImports(ast.NodeTransformer):
    """Points each import inside a function at the file that now has the name."""

    def __init__(self, unit: Unit, module: Module, locate: Locate) -> None:
        self.unit, self.module, self.locate = unit, module, locate

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | list[ast.stmt]:
        program = self.unit.program
        if not program.is_own_import(self.module, node):
            return node
        statements: list[ast.stmt] = []
        for alias in node.names:
            local = alias.asname or alias.name
            symbol = program.resolve(self.module.source_of(node), alias.name)
            if symbol in program.constants:
                value = ast.Constant(program.constants[symbol])
                statements.append(ast.Assign([ast.Name(local, ast.Store())], value))
                continue
            place = self.locate(symbol)
            last = statements[-1] if statements else None
            if isinstance(last, ast.ImportFrom) and last.module == place.module:
                last.names.append(_alias(place.name, local))
            else:
                statements.append(ast.ImportFrom(place.module, [_alias(place.name, local)], 0))
        return [ast.copy_location(statement, node) for statement in statements]


def _imports_outside_functions(
    nodes: Iterable[ast.AST],
) -> list[ast.Import | ast.ImportFrom]:
    found = []
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            found.append(node)
        elif not isinstance(node, ast.FunctionDef | ast.ClassDef):
            found += _imports_outside_functions(ast.iter_child_nodes(node))
    return found


def _alias(name: str, local: str) -> ast.alias:
    return ast.alias(name, None if local == name else local)
