"""Rows with the fields of OccuBench's `results.jsonl`."""

import re
from typing import Any

from occusim_core.jsontext import dumps
from occusim_core.log import Log
from occusim_verifier.export.atif import reply_text
from occusim_verifier.rows import Row


def result(log: Log, row: Row) -> dict[str, Any]:
    scenario = log.scenario
    imported = re.fullmatch(r"occubench-(\d+)", scenario.id)
    return {
        "task_id": int(imported[1]) if imported else scenario.id,
        "task_scenario_name": scenario.title or scenario.id,
        "category": scenario.industry,
        "domain": scenario.domain or "Unknown",
        "difficulty_level": scenario.difficulty,
        "agent_model": row.agent,
        "world_model": row.world,
        "env_mode": row.faults,
        "fault_count": row.fault_count,
        "fault_duration": row.fault_duration,
        "with_plan": False,
        "is_correct": row.strictly_passed,
        "feedback": row.reason,
        "step_count": row.calls,
        "trajectory": _trajectory(log),
        "verdict": row.verdict,
        "session": row.session,
    }


def _trajectory(log: Log) -> str:
    """With the markers that readers of OccuBench's results split on."""
    parts = []
    for step in log.steps:
        parts.append(f"[Agent Action]: Call tool `{step.tool}` with arguments: {dumps(step.arguments)}")
        parts.append(f"[Environment Observation] (from {step.tool}): {reply_text(step)}")
    parts += [f"[Agent Response]: {log.report}"] if log.report else []
    return "".join(f"\n{part}\n" for part in parts)
