"""Decides which modules go together, and writes the files that take their place."""

import ast
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from dgtj.deploy.linking.module import Module, Symbol
from dgtj.deploy.linking.program import Program
from dgtj.deploy.linking.short_names import shorten_private_members
from dgtj.deploy.linking.unit import Unit


@dataclass(frozen=True)
class Plan:
    # The last module of a group takes in the others, and what they import that no earlier group has.
    groups: Sequence[Sequence[str]] = ()
    # Whether a module is dropped after use. It never joins one that stays, nor any unless named.
    is_dropped: Callable[[str], bool] = lambda name: False
    # What others import, as "module.name". Their modules keep their parameters' names too.
    public: Sequence[str] = ()


def link(sources: Mapping[str, bytes], plan: Plan) -> dict[str, bytes]:
    """Modules that do what these do, by path. Raises ValueError for code that cannot be joined."""
    program = Program(sources)
    public = [name.rsplit(".", 1) for name in plan.public]
    kept = {program.resolve(module, name) for module, name in public if module in program.modules}
    keywords = _possible_keywords(program, {symbol.module for symbol in kept})
    staying = _words_that_stay(program, plan)
    shorten_private_members(program)
    units = [Unit(program, members, kept) for members in _share_out(program, plan)]
    homes = {module.name: unit for unit in units for module in unit.members}
    for name in program.loads:
        name.value = homes[str(name.value)].host.name

    def locate(symbol: Symbol) -> Symbol:
        home = homes[symbol.module]
        if symbol.name:
            return Symbol(home.host.name, home.names[symbol])
        if len(home.members) > 1:
            raise ValueError(f"{symbol.module} is imported whole, so it cannot be joined")
        package, _, name = symbol.module.rpartition(".")
        return Symbol(package, name)

    def passing(text: str) -> bool:
        return len(text) > 1 and text not in staying

    return {unit.host.path: unit.write(locate, keywords, passing).encode() for unit in units}


def _words_that_stay(program: Program, plan: Plan) -> set[object]:
    """Every attribute, and the texts of the modules that are never dropped."""
    kept = [module for name, module in program.modules.items() if not plan.is_dropped(name)]
    nodes = ast.walk(ast.Module([node for module in kept for node in module.body], []))
    texts = {node.value for node in nodes if isinstance(node, ast.Constant)}
    return {*program.attributes, *program.constants.values(), *texts}


def _share_out(program: Program, plan: Plan) -> list[list[Module]]:
    unclaimed = dict(program.modules)
    shares = []
    for wanted in plan.groups:
        group = [name for name in wanted if name in unclaimed]
        if not group:
            continue
        host = unclaimed.pop(group[-1])
        members = [
            unclaimed.pop(name)
            for name in program.in_import_order(group)
            if name in unclaimed and (name in group or _goes_with(host.name, name, program, plan))
        ]
        if any(plan.is_dropped(member.name) != plan.is_dropped(host.name) for member in members):
            raise ValueError(f"the group of {host.name} mixes what is dropped with what stays")
        shares.append([*members, host])
    return shares + [[module] for module in unclaimed.values()]


def _goes_with(host: str, name: str, program: Program, plan: Plan) -> bool:
    return not (name in program.handed_on or plan.is_dropped(name) or plan.is_dropped(host))


def _possible_keywords(program: Program, public_modules: set[str]) -> set[str]:
    """Attributes and texts count, since a `**` may bring them, and the board has them anyway."""
    words = program.attributes | set(program.texts)
    words |= {node.arg for node in program.nodes() if isinstance(node, ast.keyword) and node.arg}
    for name in public_modules | program.handed_on:
        module = ast.Module(program.modules[name].body, [])
        words |= {node.arg for node in ast.walk(module) if isinstance(node, ast.arg)}
    return words
