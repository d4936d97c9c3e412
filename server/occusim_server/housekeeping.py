"""The two tools that occusim adds to every workplace, and what the agent is told around its task."""

from occusim_core.log import Log
from occusim_core.scenario import Tool

GET_TASK = Tool(
    name="get_task",
    description="Get the task that you are to carry out with these tools. Call this first.",
    read_only=True,
)
FINISH_TASK = Tool(
    name="finish_task",
    description=(
        "Hand in your final answer and end the task. Call this once, when the work is done or cannot be done. "
        "Only this report is read, so put your whole answer in it. No other tool works afterwards."
    ),
    parameters={
        "type": "object",
        "properties": {"report": {"type": "string", "description": "Your final answer, in full."}},
        "required": ["report"],
    },
)
ALREADY_FINISHED = "The task is already finished. No more calls are accepted."


def briefing(log: Log) -> str:
    task = log.scenario.task.strip()
    if not log.header.settings.housekeeping:
        return task
    return f"{task}\n\nWhen you are done, call finish_task with your final answer."


def task(log: Log) -> str:
    if log.finish:
        return f"{log.scenario.task.strip()}\n\n{ALREADY_FINISHED}"
    begun = f"\n\nWork on this task has already begun: {len(log.steps)} call(s) so far." if log.steps else ""
    return briefing(log) + begun
