"""All that a session's page shows.

Arguments, replies and states go as JSON text: a browser's own parser would round long numbers and reorder keys.
"""

import shlex
from typing import Any

from occusim_core.jsontext import dumps
from occusim_core.log import Log, Step
from occusim_core.logfile import spelt
from occusim_core.scenario import Scenario
from occusim_core.settings import SCRIPT
from occusim_verifier.report.reactions import reaction
from occusim_verifier.scoring import Scored

_AS_THEY_ARE = {"n", "at", "tool", "outcome", "fault", "wrote", "events", "pending", "remembered", "ms", "problem"}


def scenario_detail(scenario: Scenario) -> dict[str, Any]:
    return {
        "task": scenario.task,
        "rules": scenario.world,
        "source": scenario.source,
        "state": dumps(scenario.initial),
        "checks": {check.name: check.expect for check in scenario.checks},
        "rubric": scenario.rubric,
    }


def session_detail(scored: Scored, place: str) -> dict[str, Any]:
    """`place` is what the page calls the log's file."""
    log = scored.log
    shown: dict[str, Any] = {"verdict": scored.verdict.model_dump(), "log": shlex.quote(spelt(place))}
    if log is None:
        return shown
    return shown | {
        "labels": {
            name: value if isinstance(value, str) else dumps(value) for name, value in log.header.labels.items()
        },
        "scripted": log.header.settings.world == SCRIPT,
        "planned": len(log.header.plan),
        "steps": [_step(log, step) for step in log.steps],
        "finish": log.finish and log.finish.model_dump(),
        "exit": log.exit and log.exit.model_dump(),
        "world_usage": log.usage.model_dump(),
    }


def _step(log: Log, step: Step) -> dict[str, Any]:
    shown = step.model_dump(include=_AS_THEY_ARE, exclude_defaults=True)
    shown |= {"arguments": dumps(step.arguments), "delivered": dumps(step.delivered)}
    if step.patch:
        shown["patch"] = [[op["op"], op["path"], dumps(op.get("value"))] for op in step.patch]
    if step.facts:
        shown["facts"] = dumps(step.facts)
    if step.n in log.unheard:
        shown["unheard"] = True
    if step.fault:
        shown["next"] = reaction(log, step)
        if step.outcome != "blocked":
            shown["observation"] = dumps(step.observation)
    return shown
