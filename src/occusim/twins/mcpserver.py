"""Lists a real MCP server's tools. It never calls one."""

import asyncio
import logging
import os
import shlex
import tempfile
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import TextIO
from urllib.parse import urlsplit

import httpx2
import mcp_types as types
from mcp import Client, StdioServerParameters
from mcp.client.sse import sse_client
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamable_http_client

from occusim.twins.references import inlined
from occusim.twins.toolset import Toolset, example_of
from occusim_core.errors import OccusimError
from occusim_core.jsontext import shorten
from occusim_core.provider import without_secrets

SECONDS = 120
_MOST_PAGES = 2000


async def read(server: str, headers: Sequence[str] = (), patterns: Sequence[str] = ()) -> Toolset:
    sent = _headers(headers)
    # The SDK logs a traceback for every line of a program that is no MCP server.
    logging.getLogger("mcp").addHandler(logging.NullHandler())
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as stderr:
        try:
            async with asyncio.timeout(SECONDS), _connected(server, sent, stderr) as client:
                info = client.server_info
                toolset = Toolset(
                    info.name if info and info.name else "MCP server", client.instructions or "", patterns
                )
                listed = await _pages(client)
        except Exception as e:
            stderr.seek(0)
            raise OccusimError(f"cannot list the server's tools: {_cause(e, stderr.read(), server, sent)}") from None
    for tool in listed:
        if toolset.wants(tool.name):
            example = None
            with suppress(ValueError):
                example = example_of(inlined(tool.output_schema, tool.output_schema))
            toolset.add(
                name=tool.name,
                description=tool.description,
                parameters=tool.input_schema,
                example=example,
                read_only=bool(tool.annotations and tool.annotations.read_only_hint),
            )
    return toolset.require_some()


def _headers(headers: Sequence[str]) -> dict[str, str]:
    if not all(":" in header and header.isprintable() for header in headers):
        raise OccusimError("--header takes 'Name: value', on one line")
    return {name.strip(): value.strip() for name, _, value in (header.partition(":") for header in headers)}


@asynccontextmanager
async def _connected(server: str, headers: dict[str, str], stderr: TextIO) -> AsyncIterator[Client]:
    if not server.lower().startswith(("http://", "https://")):
        command, *arguments = shlex.split(server, posix=os.name != "nt")
        async with Client(stdio_client(StdioServerParameters(command=command, args=arguments), stderr)) as client:
            yield client
    elif urlsplit(server).path.rstrip("/").endswith("/sse"):
        async with Client(sse_client(server, headers)) as client:
            yield client
    else:
        async with (
            httpx2.AsyncClient(headers=headers, timeout=SECONDS) as http,
            Client(streamable_http_client(server, http_client=http)) as client,
        ):
            yield client


async def _pages(client: Client) -> list[types.Tool]:
    tools: list[types.Tool] = []
    cursor = None
    for _ in range(_MOST_PAGES):
        page = await client.list_tools(cursor=cursor)
        tools += page.tools
        if not (cursor := page.next_cursor):
            return tools
    raise OccusimError(f"its list did not end within {_MOST_PAGES:,} pages")


def _cause(error: BaseException, stderr: str, server: str, headers: dict[str, str]) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    cause = f"no answer in {SECONDS} s" if isinstance(error, TimeoutError) else shorten(str(error) or repr(error), 300)
    if stderr.strip():
        cause += f"; it printed: {stderr.strip()[-600:]}"
    for secret in (server.partition("?")[2], *headers.values()):
        cause = without_secrets(cause, secret)
    return f"{cause}. --from-mcp takes a URL (--header adds a token) or a command, which runs without a shell"
