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
    """Sandbox source that defines `_main(text)`."""

    source: str
    clock: str
    family: str
    """Programs of one family come from one author, and may share an interpreter."""
    body: list[ast.stmt]
    body_lines: range

    def author_line(self, line: int) -> int | None:
        """Where the author wrote the statement that is on this line of the source."""
        placed = (
            n for n in ast.walk(ast.parse(self.source)) if isinstance(n, ast.stmt) and n.lineno in self.body_lines
        )
        written = (n for n in ast.walk(ast.Module(self.body, [])) if isinstance(n, ast.stmt))
        return {new.lineno: old.lineno for new, old in zip(placed, written, strict=False)}.get(line)


def build(frame: str, body: list[ast.stmt], clock: str | None = None, family: str | None = None) -> Program:
    """Put an author's statements where the frame has the line `AUTHOR`.

    Frames place it inside a function, so that every call starts from fresh module-level values
    without the source being parsed again.
    """
    source, first, lines = frame, 0, []
    if slot := re.search(r"(?m)^( +)AUTHOR$", frame):
        # Indenting the text instead would change any string that runs over several lines.
        depth, nested = len(slot[1]) // 4, body
        for _ in range(depth):
            nested = [ast.If(ast.Constant(True), nested, [])]
        lines = ast.unparse(ast.Module(nested, [])).split("\n")[depth:]
        source = frame[: slot.start()] + "\n".join(lines) + frame[slot.end() :]
        first = frame.count("\n", 0, slot.start()) + 1
    clock = clock or _NO_CLOCK
    return Program(source, clock, family or digest(source, clock), body, range(first, first + len(lines)))
