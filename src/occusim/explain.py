"""Tells a person in the terminal why a session got its verdict."""

from collections.abc import Iterator

import click

from occusim.terminal import badge, plain
from occusim_core import patches
from occusim_core.jsontext import Json, brief, shorten
from occusim_core.log import Log, Step
from occusim_verifier.verdict import Verdict

_STEPS_SHOWN = 8


def explain(verdict: Verdict, log: Log | None) -> None:
    click.echo(
        f"{badge(verdict.verdict)} {plain(verdict.session)}  {click.style(plain(verdict.scenario or ''), dim=True)}"
    )
    for line in details(verdict, log):
        click.echo(f"      {plain(line)}")


def details(verdict: Verdict, log: Log | None) -> Iterator[str]:
    unmet = [finding for finding in verdict.findings if finding.result != "pass"]
    if not unmet:
        yield verdict.reason
    elif log and log.exit and log.exit.reason != "done":
        yield f"the agent stopped: {log.exit.reason} {shorten(log.exit.detail, 300)}"
    if log and not log.finish and verdict.verdict == "fail":
        yield "the session is not finished, and is graded as it stands"
    for finding in unmet:
        yield f"{'✗' if finding.result == 'fail' else '?'} {finding.name}"
        yield f"    {finding.why}"
        for seen in finding.saw:
            yield f"    saw {seen.expression} = {seen.value}"
    if log and verdict.verdict != "pass":
        faulted = [step.n for step in log.steps if step.fault and verdict.verdict == "fail"]
        numbers = list(dict.fromkeys([*faulted[: _STEPS_SHOWN // 2], *reversed(verdict.steps), *faulted]))
        for number in sorted(numbers[:_STEPS_SHOWN]):
            yield from step_lines(log.steps[number - 1])
        if len(numbers) > _STEPS_SHOWN:
            yield f"and steps {shorten(', '.join(map(str, sorted(numbers[_STEPS_SHOWN:]))))}"


def step_lines(step: Step) -> Iterator[str]:
    yield f"step {step.n}: {step.tool} {brief(step.arguments, 140)}"
    if step.fault and not step.failed and step.delivered != step.observation:
        yield f"    silent fault, {step.fault.kind}: {damage(step.observation, step.delivered)}"
    elif step.fault:
        yield f"    fault, {step.fault.kind}: the agent got {brief(step.delivered, 120)}"
    elif step.outcome != "ok":
        yield f"    {step.outcome}: {brief(step.delivered, 160)}"


def damage(true: Json, delivered: Json) -> str:
    """What a silent fault kept from the agent."""
    lost = []
    for operation in reversed(patches.diff(true, delivered)):
        value = patches.resolve(true, operation["path"])
        if operation["op"] == "remove":
            lost.append(f"lost {operation['path']} = {brief(value, 150)}")
        else:
            was = "" if operation["op"] == "add" else f", not {brief(value, 80)}"
            lost.append(f"{operation['path'] or 'the reply'} read {brief(operation['value'], 80)}{was}")
    return "; ".join(lost[:2]) + (f"; and {len(lost) - 2} more" if len(lost) > 2 else "")
