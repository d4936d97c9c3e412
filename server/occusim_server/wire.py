"""Sessions as an MCP server, for any transport."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Protocol

import mcp_types as types
from mcp.server import Server, ServerRequestContext
from mcp.server.context import CallNext, HandlerResult
from mcp.shared.exceptions import MCPError
from pydantic import BaseModel

from occusim_core import __version__
from occusim_core.errors import OccusimError
from occusim_core.jsontext import Json
from occusim_core.log import Log
from occusim_core.settings import SCRIPT
from occusim_server import housekeeping
from occusim_server.session import Gone, Reply
from occusim_server.workplace import Workplace

logger = logging.getLogger("occusim")
Context = ServerRequestContext[Any, Any]
_PROMPT = types.Prompt(name="task", description="The task to carry out with this server's tools.")
_FAILED = Reply({"error": "The server could not take this call."}, failed=True)


class Desk(Protocol):
    """What a client is connected to: a session, or a series of them."""

    @property
    def workplace(self) -> Workplace: ...
    @property
    def log(self) -> Log: ...
    async def call(self, tool: str, arguments: Json, gone: Gone | None = None) -> Reply: ...


@dataclass
class _Caller:
    desk: Desk
    ctx: Context
    cancelled: bool = False

    async def gone(self) -> bool:
        # Only a model keeps a client waiting long enough for it to hang up first.
        if self.cancelled or self.ctx.request is None or self.desk.log.header.settings.world == SCRIPT:
            return self.cancelled
        return bool(await self.ctx.request.is_disconnected())


class Wire:
    def __init__(self, desk_of: Callable[[Context], Desk]) -> None:
        self._desk_of = desk_of
        self._running: dict[asyncio.Task[Reply], _Caller] = {}
        self.listed = asyncio.Event()
        self.server: Server[Any] = Server(
            "occusim",
            version=__version__,
            get_tool_input_schema=lambda name: None,
            on_list_tools=self._list_tools,
            on_call_tool=self._call_tool,
            on_list_prompts=self._list_prompts,
            on_get_prompt=self._get_prompt,
        )
        self.server.middleware[:] = [self._middleware]

    async def drain(self, hung_up: bool = False) -> None:
        """Wait until every step that has begun is logged."""
        while self._running:
            for caller in self._running.values():
                caller.cancelled |= hung_up
            await asyncio.wait(self._running)

    async def _middleware(self, ctx: Context, call_next: CallNext) -> HandlerResult:
        if ctx.method == "notifications/cancelled" and ctx.request is not None:
            # Over stateless HTTP this arrives on a connection of its own, where the SDK finds no request.
            desk, request_id = self._desk_of(ctx), (ctx.params or {}).get("requestId")
            for caller in self._running.values():
                caller.cancelled |= caller.desk is desk and caller.ctx.request_id == request_id
        result = await call_next(ctx)
        if ctx.method not in ("initialize", "server/discover") or result is None:
            return result
        if isinstance(result, BaseModel):
            result = result.model_dump(mode="json", by_alias=True, exclude_none=True)
        return result | {"instructions": housekeeping.briefing(self._desk_of(ctx).log)}

    async def _list_tools(self, ctx: Context, params: object) -> types.ListToolsResult:
        self.listed.set()
        return _listing(self._desk_of(ctx).workplace)

    async def _call_tool(self, ctx: Context, params: types.CallToolRequestParams) -> Any:
        caller = _Caller(self._desk_of(ctx), ctx)
        # A task of its own, so that a step that has begun is logged whatever becomes of the request.
        task = asyncio.create_task(self._answer(caller, params))
        self._running[task] = caller
        task.add_done_callback(self._running.pop)
        try:
            reply = await asyncio.shield(task)
        except asyncio.CancelledError:
            caller.cancelled = True
            raise
        # The SDK validates a result again on its way out, so a model here would be built for nothing.
        return {"content": [{"type": "text", "text": reply.text}], "isError": reply.failed, "resultType": "complete"}

    async def _answer(self, caller: _Caller, params: types.CallToolRequestParams) -> Reply:
        try:
            return await caller.desk.call(params.name, params.arguments or {}, caller.gone)
        except (OccusimError, OSError) as e:
            logger.error("%s", e)
            return _FAILED

    async def _list_prompts(self, ctx: Context, params: object) -> types.ListPromptsResult:
        return types.ListPromptsResult(prompts=[_PROMPT])

    async def _get_prompt(self, ctx: Context, params: types.GetPromptRequestParams) -> types.GetPromptResult:
        if params.name != _PROMPT.name:
            raise MCPError(types.INVALID_PARAMS, f"Unknown prompt. The only one is {_PROMPT.name!r}.")
        content = types.TextContent(text=housekeeping.briefing(self._desk_of(ctx).log))
        return types.GetPromptResult(messages=[types.PromptMessage(role="user", content=content)])


@lru_cache(maxsize=512)
def _listing(workplace: Workplace) -> types.ListToolsResult:
    """No output schemas: clients that check replies against one throw on a silent fault."""
    tools = [
        types.Tool(
            name=tool.name,
            description=tool.description,
            input_schema=tool.parameters,
            annotations=types.ToolAnnotations(read_only_hint=True) if tool.read_only else None,
        )
        for tool in workplace.tools
    ]
    return types.ListToolsResult(tools=tools)
