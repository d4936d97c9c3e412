"""Serves one desk over standard input and output."""

import asyncio
import logging
import os
import sys
from contextlib import suppress

from mcp.server.stdio import stdio_server

from occusim_core.errors import OccusimError
from occusim_server.wire import Desk, Wire
from occusim_server.worlds.model import ModelWorld

logger = logging.getLogger("occusim")
_QUIET_SECONDS = 2


async def serve(desk: Desk, stopping: asyncio.Event) -> None:
    wire = Wire(lambda ctx: desk)
    if sys.stdin.isatty():
        logger.warning("Waiting for an MCP client on standard input. For a URL, pass --http PORT.")
    helpers = [asyncio.create_task(_warm_up(wire, desk)), asyncio.create_task(_stop(wire, stopping))]
    try:
        async with stdio_server() as (incoming, outgoing):
            await wire.server.run(incoming, outgoing, wire.server.create_initialization_options())
        if not wire.listed.is_set():
            # No client came, so this is a person trying the command: tell them if it could not work.
            await _ready(desk)
    finally:
        await wire.drain(hung_up=True)
        for task in helpers:
            task.cancel()


async def _ready(desk: Desk) -> None:
    if isinstance(world := desk.workplace.world, ModelWorld):
        await world.model.ready()


async def _warm_up(wire: Wire, desk: Desk) -> None:
    """Load the model's library once the client has its tools, so that neither start-up nor the first call waits."""
    with suppress(TimeoutError):
        await asyncio.wait_for(wire.listed.wait(), _QUIET_SECONDS)
    await asyncio.sleep(0.1)
    try:
        await _ready(desk)
    except OccusimError as e:
        logger.error("%s", e)


async def _stop(wire: Wire, stopping: asyncio.Event) -> None:
    await stopping.wait()
    await wire.drain(hung_up=True)
    # The thread that reads standard input cannot be interrupted, and the logs are whole.
    os._exit(0)
