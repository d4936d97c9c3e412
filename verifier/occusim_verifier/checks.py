"""Runs a scenario's checks over a log, and explains the ones that fail."""

import json
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from occusim_core import patches, reach
from occusim_core.jsontext import Json, brief, dumps, loads, shorten
from occusim_core.log import Log
from occusim_core.sandbox import Sandbox, SandboxError
from occusim_core.scenario import CLOCK, Scenario
from occusim_verifier.batches import Batches
from occusim_verifier.checkcode import CheckCode, CompiledCheck
from occusim_verifier.needs import Needs
from occusim_verifier.verdict import Cause, Finding, Seen

_PROGRAMS = 512
_NOW = f"/{CLOCK}/now"
NO_REPORT = "it needs the agent's final answer, which was never handed in; `score --report FILE` supplies one"


class Checker:
    def __init__(self, sandbox: Sandbox) -> None:
        self._sandbox = sandbox
        self._batches: dict[tuple[str, str | None], Batches] = {}

    async def run(self, log: Log, criteria: Scenario, report: str | None) -> list[Finding]:
        """A finding for each check. A report of None is one that we had no way to see."""
        key = (criteria.criteria_digest, criteria.start)
        if key not in self._batches:
            if len(self._batches) >= _PROGRAMS:
                self._batches.clear()
            self._batches[key] = Batches(self._sandbox, CheckCode(criteria))
        batches = self._batches[key]
        code = batches.code
        if not code.checks:
            return []
        try:
            results = loads(await batches.run(dumps(_inputs(log, report, code.needs))))
        except SandboxError as e:
            return [Finding(name="checks", kind="check", result="error", why=str(e), cause="criteria")]
        if isinstance(results, dict):
            result, why = results["helpers"]
            cause: Cause | None = "criteria" if result == "error" else None
            return [
                Finding(name="helpers", kind="check", result=result, why=f"they raised {shorten(why)}", cause=cause)
            ]
        touched = _touched(log)
        return [
            _finding(check, result, log, report, touched) for check, result in zip(code.checks, results, strict=True)
        ]


def _inputs(log: Log, report: str | None, needs: Needs) -> list[Json]:
    initial = log.scenario.initial
    changes = (
        [op["path"] for op in patches.diff(initial, log.state) if not _on_clock(log, op["path"])]
        if needs.changes
        else []
    )
    states = reach.part(log.state, needs.state), reach.part(initial, needs.initial)
    return [*states, list(_attempts(log, needs)), report, changes]


def _on_clock(log: Log, path: str) -> bool:
    return log.scenario.clock is not None and path.startswith(f"/{CLOCK}/")


def _attempts(log: Log, needs: Needs) -> Iterator[dict[str, Any]]:
    now = log.scenario.start
    for step in log.steps:
        attempt = {
            "step": step.n,
            "tool": step.tool,
            "arguments": step.arguments if isinstance(step.arguments, dict) else {},
            "outcome": step.outcome,
            "fault": step.fault and step.fault.kind,
            "time": now,
        }
        if needs.patches:
            attempt["patch"] = step.patch
        if needs.replies:
            attempt["observation"] = step.observation
            if step.outcome != "ok" or step.fault:
                attempt["delivered"] = step.delivered
        yield attempt
        if now and step.patch:
            now = next((op["value"] for op in step.patch if op["path"] == _NOW), now)


def _finding(
    check: CompiledCheck, outcome: list[Any] | None, log: Log, report: str | None, touched: dict[str, set[int]]
) -> Finding:
    about = sorted({number for word in touched.keys() & check.words for number in touched[word]})
    finding = Finding(name=check.name, kind="check", result="pass", steps=about)
    if check.needs_report and report is None and not outcome:
        finding.result, finding.cause, finding.why = "error", "no-report", NO_REPORT
    elif outcome:
        finding.result, index, exception, values = outcome
        clause = check.clauses[index]
        if finding.result == "error":
            finding.cause, finding.why = "criteria", f"{shorten(clause.source)} raised {shorten(exception)}"
        else:
            missing = f": something that it needs is missing, {shorten(exception)}" if exception else ""
            finding.why = f"expected {shorten(clause.source, 300)}{missing}"
        seen = [(probe[0], json.loads(text)) for probe, text in zip(clause.probes, values, strict=True) if text]
        if exception or all(isinstance(value, bool) for _, value in seen):
            seen += [(f"state[{key!r}]", value) for key, value in log.state.items() if key in check.words][:3]
        finding.saw = [Seen(expression=shorten(source, 120), value=_shown(value)) for source, value in seen]
        cited = [call["step"] for _, value in seen if _are_calls(value) for call in value]
        finding.steps = sorted(set(cited or finding.steps))
    return finding


def _are_calls(value: Json) -> bool:
    return (
        bool(value)
        and isinstance(value, list)
        and all(isinstance(item, dict) and {"step", "tool", "outcome"} <= item.keys() for item in value)
    )


def _shown(value: Json) -> str:
    if _are_calls(value):
        return shorten(", ".join(f"step {call['step']} {call['tool']}" for call in value), 400)
    return brief(value, 400)


def _touched(log: Log) -> dict[str, set[int]]:
    """For each tool and each key of the state, the steps that called or changed it."""
    touched = defaultdict(set)
    for step in log.steps:
        touched[step.tool].add(step.n)
        for operation in step.patch:
            touched[operation["path"].split("/", 2)[1]].add(step.n)
    return touched
