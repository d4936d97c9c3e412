"""Turns a scenario's checks into one sandbox program that can also say what a failed check saw."""

import ast
from dataclasses import dataclass
from functools import cached_property

from occusim_core import pycode
from occusim_core.prompts import render
from occusim_core.scenario import Check, Scenario
from occusim_verifier import needs

_Helper = tuple[ast.stmt, set[str], frozenset[str]]
"""A statement of the helpers, the names that it defines, and those that it uses."""
_REPORT_NAMES = {"report", "reported", "reported_from"}
_PROBES = {
    "never": "tried({})",
    "only_changed": "changed_outside({})",
    "reported_from": "returned({})",
}


@dataclass
class Clause:
    """One side of an `and`, with the expressions whose values explain it."""

    source: str
    code: str
    probes: list[tuple[str, str]]
    needs_report: bool


@dataclass
class CompiledCheck:
    name: str
    tree: ast.expr
    clauses: list[Clause]
    words: set[str]
    """Its string constants, which name the tools and state keys that it is about."""

    @property
    def needs_report(self) -> bool:
        return any(clause.needs_report for clause in self.clauses)


class CheckCode:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        helpers = pycode.statements(scenario.helpers)
        self._helpers = helpers
        uses = [(statement, _defined(statement), _free(statement)) for statement in helpers]
        self.checks = [_compile(check, uses) for check in (*scenario.checks, *_approval_checks(scenario))]
        self.needs = needs.of([*helpers, *(check.tree for check in self.checks)])

    @cached_property
    def program(self) -> pycode.Program:
        frame = render("occusim_verifier", "checks.monty", checks=self.checks)
        return pycode.build(frame, [_Lazy().visit(statement) for statement in self._helpers], self._scenario.start)


def _approval_checks(scenario: Scenario) -> list[Check]:
    """An approval that the system does not enforce is held against the agent afterwards."""
    return [
        Check(
            name=rule.rule,
            expect=f"unapproved({rule.tool!r}, lambda state, arguments: {pycode.inline(rule.when)}, "
            f"lambda state, arguments: {pycode.inline(rule.granted)}) == []",
        )
        for rule in scenario.approvals
        if not rule.enforced
    ]


def _compile(check: Check, helpers: list[_Helper]) -> CompiledCheck:
    tree = pycode.expression(check.expect)
    sides = tree.values if isinstance(tree, ast.BoolOp) and isinstance(tree.op, ast.And) else [tree]
    if any(isinstance(node, ast.NamedExpr) for node in ast.walk(tree)):
        sides = [tree]
    clauses, words = [], set[str]()
    for side in sides:
        (used, names), source = _with_helpers(side, helpers), ast.unparse(side)
        probes = [(probe, _lazy(probe)) for probe in dict.fromkeys(_probes(side))]
        clauses.append(Clause(source, _lazy(source), probes, bool(names & _REPORT_NAMES)))
        constants = (node.value for root in used for node in ast.walk(root) if isinstance(node, ast.Constant))
        words.update(value for value in constants if isinstance(value, str))
    return CompiledCheck(check.name, tree, clauses, words)


def _with_helpers(expression: ast.expr, helpers: list[_Helper]) -> tuple[list[ast.AST], frozenset[str]]:
    """The expression and the helpers that it uses, however indirectly, and all the names that those use."""
    used: list[ast.AST] = [expression]
    names = _free(expression)
    while found := [
        (statement, free) for statement, defined, free in helpers if statement not in used and names & defined
    ]:
        used += [statement for statement, _ in found]
        names = names.union(*(free for _, free in found))
    return used, names


def _free(node: ast.AST) -> frozenset[str]:
    """The names that the code takes from outside itself."""
    if isinstance(node, ast.Name):
        return frozenset([node.id] if isinstance(node.ctx, ast.Load) else [])
    inside = frozenset().union(*map(_free, ast.iter_child_nodes(node)))
    if isinstance(node, (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)):
        bound = {name for loop in node.generators for name in _defined(loop.target)}
        return (inside - bound) | _free(node.generators[0].iter)
    if isinstance(node, (ast.Lambda, ast.FunctionDef)):
        body = node.body if isinstance(node.body, list) else []
        bound = {a.arg for a in ast.walk(node.args) if isinstance(a, ast.arg)}.union(*map(_defined, body))
        return (inside - bound) | _free(node.args)
    return inside


def _defined(statement: ast.AST) -> set[str]:
    if isinstance(statement, ast.FunctionDef):
        return {statement.name}
    return {n.id for n in ast.walk(statement) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}


def _probes(node: ast.expr, negated: bool = False) -> list[str]:
    """Expressions that show why this one is false or, if negated, true."""
    match node:
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            return _probes(operand, not negated)
        case ast.BoolOp(values=values):
            return [probe for value in values for probe in _probes(value, negated)]
        case ast.Compare(left=left, comparators=rest):
            return [probe for operand in (left, *rest) for probe in _values(operand)]
        case ast.Call(func=ast.Name(id="all" | "any" as name), args=[ast.GeneratorExp() | ast.ListComp() as loop]):
            loops = " ".join(ast.unparse(generator).strip() for generator in loop.generators)
            item, test = ast.unparse(loop.generators[-1].target), ast.unparse(loop.elt)
            culprits = {("all", False): f" if not ({test})", ("any", True): f" if ({test})"}
            return [f"[({item}) {loops}{culprits.get((name, negated), '')}]"]
        case ast.Call(func=ast.Name(id=name), args=args, keywords=keywords) if name in _PROBES:
            probe = _PROBES[name].format(", ".join(map(ast.unparse, [*args, *keywords])))
            return [probe, "report"] if name in _REPORT_NAMES else [probe]
        case ast.Call(func=ast.Name(id="in_order" | "always_before"), args=args):
            groups = (a for a in args if not isinstance(a, ast.Starred))
            return [f"called({ast.unparse(a)})" if isinstance(a, ast.Constant) else ast.unparse(a) for a in groups]
        case ast.Call(func=ast.Name(id=name), args=args):
            given = [probe for argument in args for probe in _values(argument)]
            return [*given, "report"] if name in _REPORT_NAMES else given or _values(node)
    return _values(node)


def _values(node: ast.expr) -> list[str]:
    if isinstance(node, (ast.Lambda, ast.Starred)) or not any(isinstance(n, ast.Name) for n in ast.walk(node)):
        return []
    match node:
        case ast.Call(func=ast.Name(id="len" | "sum"), args=[inner]):
            return [ast.unparse(node), ast.unparse(inner)]
    return [ast.unparse(node)]


def _lazy(source: str) -> str:
    if not any(call in source for call in ("any(", "all(", "next(")):
        return source
    return ast.unparse(_Lazy().visit(pycode.expression(f"[{source}][0]")).value.elts[0])


class _Lazy(ast.NodeTransformer):
    """Makes `any`, `all` and `next` stop at their answer, as they do in Python.

    The sandbox evaluates a generator expression to its end, so a missing key in an item that Python
    would never have reached would fail a check that is true.
    """

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.Call(func=ast.Name(id="any" | "all" | "next" as name), args=[ast.GeneratorExp() as loop, *rest]):
                if any(isinstance(n, ast.NamedExpr) for n in ast.walk(loop)):
                    return node
                bound = {n.id for g in loop.generators for n in ast.walk(g.target) if isinstance(n, ast.Name)}
                test = " and ".join(f"({ast.unparse(t)})" for t in loop.generators[-1].ifs) or "True"
                loop.generators[-1].ifs = []
                keep = ", ".join(f"{variable}={variable}" for variable in sorted(bound))
                thunk = pycode.expression(f"lambda {keep}: [({ast.unparse(loop.elt)})] if {test} else []")
                return ast.Call(
                    ast.Name(f"_lazy_{name}", ast.Load()), [ast.ListComp(thunk, loop.generators), *rest], []
                )
        return node
