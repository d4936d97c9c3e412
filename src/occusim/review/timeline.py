"""One session in the terminal."""

import json
from collections.abc import Iterator
from pathlib import Path

import click

from occusim.explain import damage, explain
from occusim.review.reading import peek
from occusim.terminal import plain, say
from occusim_core import patches
from occusim_core.errors import OccusimError
from occusim_core.jsontext import Json, State, brief, shorten
from occusim_core.log import Log, Step
from occusim_core.sandbox import Sandbox
from occusim_verifier.grading import Grader
from occusim_verifier.report.entries import uncounted
from occusim_verifier.report.reactions import reaction
from occusim_verifier.rows import UNKNOWN, world_name

_WIDTH = 160
_CHANGES_SHOWN = 6
_MARGIN = " " * 15
_COLOURS = {"fault": "magenta", "true": "magenta", "damage": "magenta", "next": "magenta", "state": "cyan"}


def check_step(log: Log, number: int, option: str) -> None:
    if number > len(log.steps):
        raise OccusimError(f"{option} {number}: this session has {len(log.steps)} step(s)")


async def show(path: Path, full: bool, only: int | None) -> None:
    async with Sandbox() as sandbox:
        scored = await peek(path, Grader(sandbox))
    log, verdict = scored.log, scored.verdict
    if log is None:
        raise OccusimError(verdict.reason)
    check_step(log, only or 0, "--step")
    if not only:
        _heading(log, uncounted(scored), full)
    for step, before in zip(log.steps, log.states(), strict=False):
        if only in (None, step.n):
            _step(log, step, before, full or bool(only))
    if only:
        return
    if log.report is not None:
        _field("answer", log.report if full else shorten(log.report, 5 * _WIDTH))
    elif not log.finish and not log.exit:
        _field("answer", "none: the session is not finished, and is graded as it stands")
    say()
    explain(verdict, log)


def _heading(log: Log, why_uncounted: str | None, full: bool) -> None:
    scenario, settings, labels = log.scenario, log.header.settings, log.header.labels
    say(plain(f"{scenario.title or scenario.id} ({scenario.id})"), bold=True)
    _field("agent", str(labels.get("agent", UNKNOWN)))
    _field("world", plain(f"{world_name(log)}, faults {settings.faults}, seed {settings.seed}"))
    if "forked_from" in labels:
        _field("forked", plain(f"after step {labels.get('forked_at')} of {labels['forked_from']}"))
    if why_uncounted:
        _field("rates", f"not counted ({why_uncounted})")
    _field("task", scenario.task.strip() if full else shorten(scenario.task.strip(), 5 * _WIDTH))
    say()


def _field(name: str, text: str) -> None:
    """Every further line is indented, so that no text can pass for a step or a verdict."""
    label = click.style(f"{name:>{len(_MARGIN) - 2}}", fg=_COLOURS.get(name), dim=name not in _COLOURS)
    click.echo(f"{label}  " + plain(text, lines=True).replace("\n", f"\n{_MARGIN}"))


def _step(log: Log, step: Step, before: State, full: bool) -> None:
    def text(value: Json) -> str:
        return json.dumps(value, ensure_ascii=False, indent=2) if full else brief(value, _WIDTH)

    click.echo(
        click.style(f"{step.n:3} {plain(step.tool)}", bold=True) + ("" if full else f" {plain(text(step.arguments))}")
    )
    if full:
        _field("arguments", text(step.arguments))
    if step.fault:
        effect = {"blocked": "the world was not asked", "dropped": "nothing was kept"}.get(
            step.outcome, "the world acted"
        )
        _field("fault", f"{step.fault.kind}; {effect}")
        if step.outcome != "blocked" and step.observation != step.delivered:
            _field("true", text(step.observation))
    _field("delivered" if step.fault else "reply" if step.outcome == "ok" else step.outcome, text(step.delivered))
    if step.fault and not step.failed and step.observation != step.delivered:
        _field("damage", plain(damage(step.observation, step.delivered)))
    if step.n in log.unheard:
        _field("unheard", "the client had stopped waiting")
    if step.problem:
        _field("problem", step.problem)
    if step.facts:
        _field("invented", text(step.facts))
    if step.events:
        _field("meanwhile", "; ".join(step.events))
    changes = list(_changes(step, before, 10**9 if full else _WIDTH // 2))
    if not full and len(changes) > _CHANGES_SHOWN:
        changes[_CHANGES_SHOWN:] = [f"and {len(changes) - _CHANGES_SHOWN} more; --step {step.n} shows all"]
    if changes:
        _field("state", "\n".join(map(plain, changes)))
    if step.fault:
        _field("next", plain(reaction(log, step)[0]))


def _changes(step: Step, before: State, width: int) -> Iterator[str]:
    for change in patches.diff(before, patches.apply(before, step.patch)):
        path, old = change["path"], brief(patches.resolve(before, change["path"]), width)
        if change["op"] == "replace":
            yield f"~ {path}: {old} → {brief(change['value'], width)}"
        else:
            yield f"- {path}: {old}" if change["op"] == "remove" else f"+ {path}: {brief(change['value'], 2 * width)}"
