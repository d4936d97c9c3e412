"""Serves one desk over standard input and output."""

import asyncio
import logging
import os

from mcp.server.stdio import stdio_server

from occusim_core.errors import OccusimError
from occusim_server.wire import Desk, Wire
from occusim_server.worlds.model import ModelWorld

logger = logging.getLogger("occusim")


async def serve(desk: Desk, stopping: asyncio.Event) -> None:
    wire = Wire(lambda ctx: desk)
    helpers = [asyncio.create_task(_warm_up(wire, desk)), asyncio.create_task(_stop(wire, stopping))]
    try:
        async with stdio_server() as (incoming, outgoing):
            await wire.server.run(incoming, outgoing, wire.server.create_initialization_options())
    finally:
        await wire.drain(hung_up=True)
        for task in helpers:
            task.cancel()


async def _warm_up(wire: Wire, desk: Desk) -> None:
    """Load the model's library once the client has its tools, so that neither start-up nor the first call waits."""
    if isinstance(world := desk.workplace.world, ModelWorld):
        await wire.listed.wait()
        await asyncio.sleep(0.1)
        try:
            await world.model.ready()
        except OccusimError as e:
            logger.error("%s", e)


async def _stop(wire: Wire, stopping: asyncio.Event) -> None:
    await stopping.wait()
    await wire.drain(hung_up=True)
    # The thread that reads standard input cannot be interrupted, and the logs are whole.
    os._exit(0)
