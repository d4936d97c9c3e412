"""A recorded workload: its runs, a simulator that gives their replies, and an agent that makes their calls."""

import json
from dataclasses import dataclass
from pathlib import Path

import jsonpatch

from occusim import occubench
from occusim_core.jsontext import canonical


@dataclass
class Run:
    scenario: object
    task_id: int
    calls: list
    report: str
    label: str
    why: str
    states: list
    """The state before each call, then the state at the end."""


def load(path: Path, occubench_dir: Path) -> list[Run]:
    source = occubench.read(occubench_dir, occubench.Imported())
    tasks = {task["task_id"]: task for _, task in source.tasks}
    runs, scenarios = [], {}
    for line in filter(str.strip, path.read_text(encoding="utf-8-sig").split("\n")):
        run = json.loads(line)
        task = run["task_id"]
        if task not in scenarios:
            scenarios[task] = source.scenario(tasks[task])
        states = [scenarios[task].initial]
        for call in run["calls"]:
            states.append(jsonpatch.apply_patch(states[-1], json.loads(json.dumps(call["patch"]))))
        runs.append(Run(scenarios[task], task, run["calls"], run["report"], run["label"], run.get("why", ""), states))
    return runs


def reply_of(call: dict) -> dict:
    """A recorded call's answer, as our simulator is asked to write it."""
    observation = call["observation"]
    if isinstance(observation, dict) and list(observation) == ["error"] and not call["patch"]:
        return {"refusal": observation["error"]}
    return {"observation": observation} | ({"patch": call["patch"]} if call["patch"] else {})


def recorded_reply(run: Run, state: dict, asked: dict) -> dict:
    """What the run was told for this call in this state."""
    for call, before in zip(run.calls, run.states, strict=False):
        if (call["tool"], call["arguments"]) == (asked["tool"], asked["arguments"]) and before == state:
            return reply_of(call)
    raise LookupError(f"task {run.task_id} has no recorded reply to {canonical(asked)} in this state")


def is_transient(text: str) -> bool:
    return any(sign in text for sign in ("HTTP 500", "HTTP 503", "HTTP 429", "timed out.", "Connection refused."))


async def play(client, run: Run) -> None:
    """Make the run's calls over MCP, trying again after each error that looks transient."""
    for call in run.calls:
        for _ in range(10):
            result = await client.call_tool(call["tool"], call["arguments"])
            if not (result.is_error and is_transient(result.content[0].text)):
                break
    await client.call_tool("finish_task", {"report": run.report})
