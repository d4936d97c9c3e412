# /// script
# requires-python = ">=3.12"
# dependencies = ["openai-agents==0.30.0"]
# ///
"""An agent on the OpenAI Agents SDK. Set OPENAI_MODEL and OPENAI_API_KEY; OPENAI_BASE_URL is optional."""

import asyncio
import os

from agents.mcp import MCPServerStreamableHttp

from agents import Agent, Runner, set_default_openai_api, set_tracing_disabled

set_tracing_disabled(True)
set_default_openai_api("chat_completions")


async def main() -> None:
    # The default timeout of 5 s is shorter than a simulator's answer.
    server = MCPServerStreamableHttp(
        {"url": os.environ["OCCUSIM_MCP_URL"]}, client_session_timeout_seconds=120, cache_tools_list=True
    )
    async with server:
        agent = Agent(name="worker", model=os.environ["OPENAI_MODEL"], mcp_servers=[server])
        result = await Runner.run(agent, os.environ["OCCUSIM_TASK"], max_turns=250)
    print(result.final_output)


asyncio.run(main())
