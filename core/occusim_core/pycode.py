"""Parses a scenario's Python, without running it, and fits it to the sandbox's dialect."""

import ast
import keyword
import re
import warnings
from dataclasses import dataclass

from occusim_core import limits
from occusim_core.jsontext import digest

_NO_CLOCK = "2026-01-01T09:00"


class CodeError(ValueError):
    def __init__(self, message: str, line: int | None) -> None:
        super().__init__(message)
        self.line = line or 1


def identifier(name: str) -> str:
    """The name of the function that answers a tool."""
    word = re.sub(r"\W", "_", name)
    return f"_{word}" if word[0].isdigit() or keyword.iskeyword(word) else word


def statements(source: str) -> list[ast.stmt]:
    if len(source) > limits.CODE_BYTES:
        raise CodeError(f"more than {limits.CODE_BYTES:,} bytes of code", 1)
    try:
        with warnings.catch_warnings(action="ignore"):
            body = _Dialect().visit(ast.parse(source)).body
    except SyntaxError as e:
        raise CodeError(f"invalid Python: {e.msg}", e.lineno) from None
    except (RecursionError, MemoryError):
        raise CodeError("the code is nested too deeply", 1) from None
    return [s for s in body if not (isinstance(s, ast.ImportFrom) and s.module == "__future__")]


def expression(source: str) -> ast.expr:
    """One expression, which may run over several lines without brackets of its own."""
    match statements(f"(\n{source}\n)"):
        case [ast.Expr(value=value)] if not isinstance(value, (ast.Tuple, ast.GeneratorExp)):
            return value
    raise CodeError("expected one Python expression; join conditions with `and`", 1)


def inline(source: str | None) -> str:
    """An expression as one bracketed line. None is true."""
    return f"({ast.unparse(expression(source))})" if source else "True"


class _Dialect(ast.NodeTransformer):
    def visit_Delete(self, node: ast.Delete) -> list[ast.stmt]:
        """The sandbox has no `del`."""
        pops: list[ast.stmt] = []
        for target in node.targets:
            if not isinstance(target, ast.Subscript) or isinstance(target.slice, ast.Slice):
                raise CodeError("the sandbox can `del` only one key or index at a time", node.lineno)
            call = ast.Call(ast.Attribute(target.value, "pop", ast.Load()), [target.slice], [])
            pops.append(ast.copy_location(ast.Expr(call), node))
        return pops

    def visit_Global(self, node: ast.Global) -> None:
        raise CodeError("nothing outside `state` lasts between calls: keep it there, not in a global", node.lineno)

    def visit_Yield(self, node: ast.Yield | ast.YieldFrom) -> None:
        raise CodeError("the sandbox has no `yield`: return a list", node.lineno)

    def visit_YieldFrom(self, node: ast.YieldFrom) -> None:
        self.visit_Yield(node)


@dataclass(frozen=True)
class Program:
    """Sandbox source that defines `_main(text)`, and the author's line for each of its own."""

    source: str
    author_lines: dict[int, int]
    clock: str
    family: str
    """Programs of one family come from one author, and may share an interpreter."""


def build(frame: str, body: list[ast.stmt], clock: str | None = None, family: str | None = None) -> Program:
    """Put an author's statements where the frame has the statement `AUTHOR`.

    Frames place it inside a function, so that every call starts from fresh module-level values
    without the source being parsed again.
    """

    class Fill(ast.NodeTransformer):
        def visit_Expr(self, node: ast.Expr) -> ast.AST | list[ast.stmt]:
            return body if isinstance(node.value, ast.Name) and node.value.id == "AUTHOR" else node

    tree = ast.fix_missing_locations(Fill().visit(ast.parse(frame)))
    source = ast.unparse(tree)
    authored = {id(node) for statement in body for node in ast.walk(statement)}
    before, after = ([n for n in ast.walk(t) if isinstance(n, ast.stmt)] for t in (tree, ast.parse(source)))
    lines = ((new.lineno, old.lineno) for old, new in zip(before, after, strict=True) if id(old) in authored)
    clock = clock or _NO_CLOCK
    return Program(source, dict(lines), clock, family or digest(source, clock))
