"""Harbor's Agent Trajectory Interchange Format. It rejects unknown fields, so ours go in `extra`."""

from typing import Any

from occusim_core import __version__
from occusim_core.jsontext import dumps
from occusim_core.log import Log, Step
from occusim_verifier.rows import UNKNOWN, world_name
from occusim_verifier.verdict import Verdict

VERSION = "ATIF-v1.8"


def reply_text(step: Step) -> str:
    """The reply as it went over the wire."""
    return step.delivered if isinstance(step.delivered, str) else dumps(step.delivered)


def trajectory(log: Log, verdict: Verdict) -> dict[str, Any]:
    header, labels, usage = log.header, log.header.labels, log.exit.usage if log.exit else None
    steps: list[dict[str, Any]] = [{"timestamp": header.started, "source": "user", "message": log.scenario.task}]
    steps += [_step(log, step) for step in log.steps]
    if log.finish and log.report is not None:
        steps.append({"timestamp": log.finish.at, "source": "agent", "message": log.report})
    tools = [
        {"type": "function", "function": tool.model_dump(include={"name", "description", "parameters"})}
        for tool in log.scenario.served.values()
    ]
    agent = {"name": str(labels.get("agent", UNKNOWN)), "version": UNKNOWN, "tool_definitions": tools}
    metrics: dict[str, Any] = {"total_steps": len(steps)}
    if usage:
        metrics |= {"total_prompt_tokens": usage.input, "total_completion_tokens": usage.output}
        metrics |= {"total_cached_tokens": usage.cached, "total_cost_usd": usage.cost}
    ours = {
        "version": __version__,
        "scenario": log.scenario.id,
        "industry": log.scenario.industry,
        "settings": header.settings.model_dump() | {"world": world_name(log)},
        "labels": labels,
        "exit": log.exit and log.exit.reason,
        "verdict": verdict.model_dump(),
    }
    return {
        "schema_version": VERSION,
        "session_id": header.id,
        "agent": agent | ({"model_name": str(labels["model"])} if labels.get("model") else {}),
        "steps": [{"step_id": number, **step} for number, step in enumerate(steps, 1)],
        "final_metrics": metrics,
        "extra": {"occusim": ours},
    }


def _step(log: Log, step: Step) -> dict[str, Any]:
    call, kept = f"call_{step.n}", log.header.labels.get("forked_at")
    ours = step.model_dump(include={"n", "outcome", "fault", "patch", "events", "facts", "problem"})
    ours |= {"is_error": step.failed, "unheard": step.n in log.unheard}
    if step.fault:
        ours["true_observation"] = step.observation
    if not isinstance(arguments := step.arguments, dict):
        arguments, ours["malformed_arguments"] = {}, step.arguments
    return {
        "timestamp": step.at,
        "source": "agent",
        "message": "",
        "tool_calls": [{"tool_call_id": call, "function_name": step.tool, "arguments": arguments}],
        "observation": {"results": [{"source_call_id": call, "content": reply_text(step)}]},
        "extra": {"occusim": ours},
    } | ({"is_copied_context": True} if isinstance(kept, int) and step.n <= kept else {})
