"""Which of the state's top-level keys a piece of code can reach, so that the sandbox is sent no others.

The answer is None, for all of them, wherever the state is used in any way but the plainest.
"""

import ast
from collections import Counter
from collections.abc import Iterable

from occusim_core import pycode
from occusim_core.jsontext import State

Keys = frozenset[str] | None
_BY_KEY = ("get", "setdefault", "pop")
_REFLECTION = {"eval", "exec", "locals", "vars", "_state"}


def part(state: State, keys: Keys) -> State:
    return state if keys is None else {key: value for key, value in state.items() if key in keys}


def union(parts: Iterable[Keys]) -> Keys:
    found: frozenset[str] = frozenset()
    for keys in parts:
        if keys is None:
            return None
        found |= keys
    return found


def of_expressions(sources: Iterable[str | None]) -> Keys:
    return Reach([]).within([pycode.expression(source) for source in sources if source], "state")


class Reach:
    """Follows the state into the functions that a module defines once, at its top level."""

    def __init__(self, module: list[ast.stmt]) -> None:
        bound = Counter(name for statement in module for node in ast.walk(statement) for name in _binds(node))
        self._functions = {
            s.name: s for s in module if isinstance(s, ast.FunctionDef) and bound[s.name] == 1 and not s.decorator_list
        }

    def of_function(self, name: str, position: int = 0, seen: set[tuple[str, int]] | None = None) -> Keys:
        seen = set() if seen is None else seen
        if (name, position) in seen:
            return frozenset()
        seen.add((name, position))
        function = self._functions.get(name)
        parameters = [*function.args.posonlyargs, *function.args.args] if function else []
        if function is None or position >= len(parameters):
            return None
        return self.within(function.body, parameters[position].arg, seen)

    def within(self, code: Iterable[ast.AST], variable: str, seen: set[tuple[str, int]] | None = None) -> Keys:
        nodes = [node for root in code for node in ast.walk(root)]
        found: list[Keys] = []
        for node in nodes:
            match node:
                case ast.Subscript(value=ast.Name(id=name), slice=ast.Constant(value=str(key))) if name == variable:
                    found.append(frozenset([key]))
                case ast.Call(func=ast.Attribute(ast.Name(id=name), method), args=[ast.Constant(str(key)), *_]) if (
                    name == variable and method in _BY_KEY
                ):
                    found.append(frozenset([key]))
                case ast.Call(func=ast.Name(id=name), args=args) if not any(isinstance(a, ast.Starred) for a in args):
                    passed = [n for n, a in enumerate(args) if isinstance(a, ast.Name) and a.id == variable]
                    found += [self.of_function(name, position, seen) for position in passed]
        names = [node.id for node in nodes if isinstance(node, ast.Name)]
        # Each use of the variable must be one of the above.
        return union(found) if names.count(variable) == len(found) and _REFLECTION.isdisjoint(names) else None


def _binds(node: ast.AST) -> list[str]:
    match node:
        case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name) | ast.FunctionDef(name=name):
            return [name]
        case ast.ClassDef(name=name) | ast.MatchAs(name=str(name)) | ast.alias(asname=str(name)) | ast.alias(name=name):
            return [name]
    return []
