"""Episodes over OpenEnv's WebSocket protocol: one connection, one episode at a time.

The `openenv` package needs version 1 of the MCP SDK and occusim needs 2, so this speaks the protocol
itself, and trainers keep their client in an environment of their own.
"""

from contextlib import suppress
from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError
from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from occusim.training import Env, Episode
from occusim_core import yamlfile
from occusim_core.errors import OccusimError
from occusim_core.jsontext import Json, dumps
from occusim_core.scenario import Part, Scenario
from occusim_core.settings import MODES
from occusim_server import guard


class _Message(BaseModel):
    type: Literal["reset", "step", "state", "close"]
    data: dict[str, Any] = {}


class _Reset(Part):
    """A trainer chooses among what the server was started with. It names no file and no model."""

    scenario: str | None = None
    seed: int | None = None
    episode_id: str | None = None
    faults: str | None = Field(None, pattern=f"^({'|'.join(MODES)})$")
    fault_count: int | None = None
    fault_duration: int | None = None


class _Action(BaseModel):
    type: Literal["call_tool", "list_tools"] = "call_tool"
    tool_name: str = ""
    arguments: Json = None


class _Connection:
    def __init__(self, env: Env, scenarios: dict[str, Scenario]) -> None:
        self._env, self._scenarios = env, scenarios
        self._episode: Episode | None = None
        self._id: str | None = None

    async def answer(self, message: _Message) -> dict[str, Any]:
        if message.type == "state":
            steps = len(self._episode.record.steps) if self._episode else 0
            return {"type": "state", "data": {"episode_id": self._id, "step_count": steps}}
        observation = await (self._reset if message.type == "reset" else self._step)(message.data)
        assert self._episode
        result: dict[str, Any] = {"observation": observation, "reward": 0.0, "done": self._episode.done}
        if self._episode.done:
            reward = await self._episode.reward()
            result |= {"reward": reward.value, "metadata": reward.verdict.model_dump(include={"verdict", "cause"})}
        return {"type": "observation", "data": result}

    async def _reset(self, data: dict[str, Any]) -> dict[str, Any]:
        asked, ids = _Reset.model_validate(data), list(self._scenarios)
        id = asked.scenario or ids[(asked.seed or 0) % len(ids)]
        if id not in ids:
            raise OccusimError(f"this server has no scenario {id!r}{yamlfile.suggest(id, ids)}")
        settings = asked.model_dump(exclude={"scenario", "episode_id"}, exclude_none=True)
        self._episode = await self._env.reset(
            self._scenarios[id], **settings, **({"fault_rules": []} if asked.faults else {})
        )
        self._id = asked.episode_id or self._episode.record.header.id
        return {"scenario": id, "task": self._episode.task, "tools": _tools(self._episode)}

    async def _step(self, data: dict[str, Any]) -> dict[str, Any]:
        if self._episode is None:
            raise OccusimError("reset before the first step")
        action = _Action.model_validate(data)
        if action.type == "list_tools":
            return {"tools": _tools(self._episode)}
        reply = await self._episode.step(action.tool_name, action.arguments)
        error = {"error_type": "execution_error", "message": reply.text} if reply.failed else None
        return {"tool_name": action.tool_name, "result": reply.text, "error": error}


def _tools(episode: Episode) -> list[dict[str, Any]]:
    return [
        {"name": t["name"], "description": t["description"], "input_schema": t["parameters"]} for t in episode.tools
    ]


def application(env: Env, scenarios: list[Scenario], token: str | None) -> Starlette:
    async def connect(socket: WebSocket) -> None:
        if token and not guard.matches(guard.bearer(socket.scope), token):
            await socket.close()
            return None
        await socket.accept()
        connection = _Connection(env, {scenario.id: scenario for scenario in scenarios})
        with suppress(WebSocketDisconnect):
            while True:
                try:
                    message = _Message.model_validate_json(await socket.receive_text())
                    if message.type == "close":
                        return await socket.close()
                    reply = await connection.answer(message)
                except ValidationError as e:
                    reply = _error("VALIDATION_ERROR", yamlfile.explain(e.errors()[0], _Reset)[1])
                except OccusimError as e:
                    reply = _error("EXECUTION_ERROR", str(e))
                await socket.send_text(dumps(reply))

    health = Route("/health", lambda request: JSONResponse({"status": "healthy"}))
    return Starlette(routes=[WebSocketRoute("/ws", connect), health])


def _error(code: str, message: str) -> dict[str, Any]:
    return {"type": "error", "data": {"code": code, "message": message}}
