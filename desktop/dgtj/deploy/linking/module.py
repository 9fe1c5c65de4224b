"""One module of the firmware, parsed, and without what only a person or a type checker reads."""

import ast
from collections.abc import Iterable
from dataclasses import dataclass

from dgtj.deploy.compiler import without_typing


@dataclass(frozen=True)
class Symbol:
    """A name at the top of a module. With no name, the module itself."""

    module: str
    name: str = ""


class Module:
    def __init__(self, path: str, source: bytes) -> None:
        self.path = path
        self.name = module_name(path)
        self.body: list[ast.stmt] = (
            _Plainer().visit(ast.parse(without_typing(_checked(path, source)))).body
        )
        self.body = [node for node in self.body if not isinstance(node, ast.Pass)]
        self.defined = bound_names(self.body)

    def source_of(self, node: ast.ImportFrom) -> str:
        """The full name of the module that a statement of this one imports from."""
        if not node.level:
            return node.module or ""
        parts = self.name.split(".") + (["__init__"] if self.path.endswith("/__init__.py") else [])
        return ".".join(parts[: -node.level] + ([node.module] if node.module else []))


def module_name(path: str) -> str:
    return path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def bound_names(nodes: Iterable[ast.AST]) -> list[str]:
    """Each name that this code binds in its own scope, as often as it does."""
    names = []
    for node in nodes:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            names.append(node.name)
        elif isinstance(node, ast.alias):
            names.append(node.asname or node.name.partition(".")[0])
        elif isinstance(node, ast.Name):
            names += [] if isinstance(node.ctx, ast.Load) else [node.id]
        elif not isinstance(node, ast.Lambda | ast.comprehension):
            if isinstance(node, ast.ExceptHandler) and node.name:
                names.append(node.name)
            names += bound_names(ast.iter_child_nodes(node))
    return names


class _Plainer(ast.NodeTransformer):
    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        self.generic_visit(node)
        work = [ast.unparse(part) for part in node.body if not isinstance(part, ast.Pass)]
        if work == ["raise NotImplementedError"]:  # it only tells a reader what a subclass must have
            return ast.copy_location(ast.Pass(), node)
        return node

    def visit_Try(self, node: ast.Try) -> ast.AST:
        sources = [part.module for part in node.body if isinstance(part, ast.ImportFrom)]
        is_for_hints = "typing" in sources
        return ast.copy_location(ast.Pass(), node) if is_for_hints else self.generic_visit(node)

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        is_docstring = isinstance(node.value, ast.Constant)
        return ast.copy_location(ast.Pass(), node) if is_docstring else self.generic_visit(node)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """As the board's compiler would. Newer Pythons write f-strings that it cannot read."""
        values: list[ast.expr] = []
        method = ast.Attribute(ast.Constant(self._template(node, values)), "format", ast.Load())
        return ast.Call(method, values, [])

    def _template(self, node: ast.expr, values: list[ast.expr]) -> str:
        """Adds the value of each field to the list."""
        if isinstance(node, ast.JoinedStr):
            return "".join(self._template(part, values) for part in node.values)
        if not isinstance(node, ast.FormattedValue):
            return str(ast.literal_eval(node)).replace("{", "{{").replace("}", "}}")
        values.append(self.visit(node.value))
        conversion = "" if node.conversion < 0 else "!" + chr(node.conversion)
        form = ":" + self._template(node.format_spec, values) if node.format_spec else ""
        return "{" + conversion + form + "}"

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        if node.value is None or ast.unparse(node.annotation) == "TypeAlias":
            return ast.copy_location(ast.Pass(), node)
        return ast.copy_location(ast.Assign([node.target], self.visit(node.value)), node)


def _checked(path: str, source: bytes) -> bytes:
    """So that a SyntaxError names the file."""
    ast.parse(source, path)
    return source
