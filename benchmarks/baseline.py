"""The method of the OccuBench paper, as requests to be billed.

The simulator is sent its whole prompt and the whole history at every call, and three judges vote at
once. The wording is ours, at the length of the authors'. Their fault instructions are left out, which
only makes this cheaper.
"""

import json

from meter import Meter

_FORMAT = (
    "### HOW TO FORMAT THE REPLY\nAnswer with exactly one valid JSON object and nothing else. Put that object between "
    "<predicted_observation> and </predicted_observation> tags, always."
)
_NO_FRILLS = " Write no introduction, no small talk and no Markdown code blocks, whether inside the tags or outside."
_JUDGE = """You are the exacting grader of a benchmark for AI agents.

## Scenario
{name}

## State at the start
{state}

## Meaning of the state
{meaning}

## What the agent was told
{task}

## How to verify
{rubric}

## What the agent did
{trajectory}

---

Going by the plan above, decide whether the agent completed its task.

To do so:
1. Hold each criterion of the plan against what the agent did.
2. Confirm that its actions and observations meet every condition that is required.
3. Make no allowances: a single required criterion that is unmet fails the task.

Answer in this JSON form:
```json
{{
    "is_correct": true/false,
    "feedback": "A full account of why the task passed or failed."
}}
```
"""


def bill(meter: Meter, task: dict, config: dict, exchanges: list[tuple], report: str, passed: bool, why: str) -> None:
    """`exchanges` holds each call's tool and arguments, and the reply that the agent got."""
    history = [{"role": "system", "content": f"{config['world_model_system_prompt']}\n{_FORMAT}{_NO_FRILLS}"}]
    trajectory = []
    for tool, arguments, observation in exchanges:
        action = json.dumps({"name": tool, "arguments": json.dumps(arguments)}, ensure_ascii=False)
        seen = json.dumps(observation, ensure_ascii=False)
        asked = f"<agent_action>\n{action}\n</agent_action>"
        reply = f"<predicted_observation>\n{seen}\n</predicted_observation>"
        meter.add("simulator", [*history, {"role": "user", "content": f"{asked}\n{_FORMAT}"}], reply)
        history += [{"role": "user", "content": asked}, {"role": "assistant", "content": reply}]
        trajectory += [f"<action>{action}</action>", f"<observation>{seen}</observation>"]
    prompt = _JUDGE.format(
        name=task["task_scenario_name"],
        state=json.dumps(config["task_initial_state"], ensure_ascii=False),
        meaning=json.dumps(config["state_description"], ensure_ascii=False),
        task=task["agent_instruction"],
        rubric=task["verification_plan"],
        trajectory="\n".join([*trajectory, report]),
    )
    meter.add(
        "judge",
        [{"role": "user", "content": prompt}],
        json.dumps({"is_correct": passed, "feedback": why}, separators=(",", ":")),
        times=3,
    )
