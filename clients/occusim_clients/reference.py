"""The reference agent: a model in a plain tool loop, connected over MCP like any other agent."""

from typing import Any, Literal

from mcp import Client
from mcp.shared.exceptions import MCPError

from occusim_clients.agent import Assignment, Ending
from occusim_clients.results import text_of
from occusim_core.gateway import Model, OverBudget
from occusim_core.jsontext import dumps, loads, too_deep
from occusim_core.log import Exit
from occusim_core.prompts import render
from occusim_core.provider import Message, ModelError
from occusim_core.scenario import FINISHED
from occusim_core.usage import Usage

MAX_STEPS = 250
_REQUEST_SECONDS = 300


class ReferenceAgent:
    """A step is one reply of the model, however many tools it calls."""

    def __init__(self, model: Model, max_steps: int = MAX_STEPS) -> None:
        self._model, self._max_steps = model, max_steps

    async def work(self, assignment: Assignment) -> Ending:
        try:
            async with Client(assignment.url) as client:
                return await self.work_with(client, assignment.task, assignment.timeout)
        except ExceptionGroup as e:
            return Ending(Exit(reason="request", detail=f"its connection to the server failed: {e.exceptions[0]!r}"))

    async def work_with(self, client: Client, task: str, timeout: float) -> Ending:
        """Only the model's own answers count towards the timeout."""
        tools = [
            {
                "type": "function",
                "function": {"name": t.name, "description": t.description, "parameters": t.input_schema},
            }
            for t in (await client.list_tools()).tools
        ]
        messages: list[Message] = [
            {"role": "system", "content": render("occusim_clients", "agent.md")},
            {"role": "user", "content": task},
        ]
        usage = Usage()
        for _ in range(self._max_steps):
            job = self._model.job(_REQUEST_SECONDS, max_tokens=16384)
            last_chance, job.seconds = timeout < job.seconds, min(timeout, job.seconds)
            try:
                completion = await self._model.chat(messages, job, tools=tools)
            except (ModelError, OverBudget) as e:
                reason = _whose(e, own_time_ran_out=last_chance and job.usage.requests == 1)
                return Ending(Exit(reason=reason, detail=str(e), usage=usage))
            finally:
                usage.add(job.usage)
            if (timeout := timeout - completion.seconds) < 0:
                return Ending(Exit(reason="timeout", usage=usage))
            messages.append(completion.message)
            for call in completion.message.get("tool_calls") or ():
                text = await _call(client, call["function"])
                if call["function"]["name"] == "finish_task" and text == FINISHED:
                    return Ending(Exit(reason="done", usage=usage))
                messages.append({"role": "tool", "tool_call_id": call["id"], "content": text})
            if not completion.message.get("tool_calls"):
                return Ending(Exit(reason="done", usage=usage), completion.text)
        return Ending(Exit(reason="step-limit", detail=f"{self._max_steps} steps", usage=usage))


def _whose(error: Exception, own_time_ran_out: bool) -> Literal["timeout", "step-limit", "request", "provider"]:
    """The first two are the agent's doing, the third may be, and the last is not."""
    kind = error.kind if isinstance(error, ModelError) else "setup"
    if kind == "slow" and own_time_ran_out:
        return "timeout"
    return "step-limit" if kind == "too-long" else "provider" if kind in ("setup", "passing") else "request"


async def _call(client: Client, function: dict[str, Any]) -> str:
    try:
        arguments = loads(function.get("arguments") or "{}")
    except ValueError:
        arguments = None
    if not isinstance(arguments, dict) or too_deep(arguments):
        # Providers reject a history that holds arguments which do not parse.
        function["arguments"] = "{}"
        return dumps({"error": "The arguments were not a JSON object."})
    try:
        result = await client.call_tool(function.get("name") or "", arguments)
    except MCPError as e:
        return dumps({"error": str(e)})
    return text_of(result)
