"""What of a session its checks can read. Most read little of it, and the sandbox is sent no more."""

import ast
from dataclasses import dataclass

from occusim_core import reach

_HISTORY = {"state_after", "state_before", "unapproved"}
_STEPS = {"calls", "attempts", "called", "tried"}
_AS_TEXT = {"str", "repr", "dumps", "format", "mentions", "numbers", "eval", "exec"}


@dataclass(frozen=True)
class Needs:
    state: reach.Keys
    initial: reach.Keys
    replies: bool
    patches: bool
    changes: bool


def of(code: list[ast.AST]) -> Needs:
    nodes = [node for root in code for node in ast.walk(root)]
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    words = {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    history, whole_steps = not names.isdisjoint(_HISTORY), _reads_whole_steps(nodes)
    return Needs(
        state=reach.Reach([]).within(code, "state"),
        initial=None if history else reach.Reach([]).within(code, "initial"),
        replies=whole_steps or bool(words & {"observation", "delivered"} or names & {"returned", "reported_from"}),
        patches=whole_steps or history or "patch" in words,
        changes=not names.isdisjoint({"only_changed", "changed_outside"}),
    )


def _reads_whole_steps(nodes: list[ast.AST]) -> bool:
    """Whether a step could be read other than by the names of its fields: as text, or entry by entry."""
    opened: list[ast.expr] = []
    for node in nodes:
        match node:
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name), args=[first, *_]) if name in _AS_TEXT:
                opened.append(first)
            case ast.FormattedValue(value=value) | ast.Attribute(value=value, attr="items" | "values" | "keys"):
                opened.append(value)
    return any(map(_may_hold_steps, opened)) and any(isinstance(n, ast.Name) and n.id in _STEPS for n in nodes)


def _may_hold_steps(node: ast.expr) -> bool:
    match node:
        case ast.Subscript(slice=ast.Constant(value=str())) | ast.Name(id="report" | "state" | "initial"):
            return False
        case ast.Subscript(value=value) | ast.Call(func=ast.Attribute(value=value)):
            return _may_hold_steps(value)
    return True
