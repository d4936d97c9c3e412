# /// script
# requires-python = ">=3.12"
# dependencies = ["google-adk[mcp]==2.17.1", "litellm==1.115.1"]
# ///
"""An agent on Google's ADK. Set OPENAI_MODEL and OPENAI_API_KEY; OPENAI_BASE_URL is optional."""

import asyncio
import os

from google.adk.agents import LlmAgent
from google.adk.models.lite_llm import LiteLlm
from google.adk.runners import InMemoryRunner
from google.adk.tools.mcp_tool import McpToolset, StreamableHTTPConnectionParams

os.environ.setdefault("LITELLM_OFFLINE_MODE", "true")


async def main() -> None:
    connection = StreamableHTTPConnectionParams(url=os.environ["OCCUSIM_MCP_URL"], timeout=120)
    model = LiteLlm(f"openai/{os.environ['OPENAI_MODEL']}")
    agent = LlmAgent(name="worker", model=model, tools=[McpToolset(connection_params=connection)])
    async with InMemoryRunner(agent) as runner:
        events = await runner.run_debug(os.environ["OCCUSIM_TASK"], quiet=True)
    print("".join(part.text for part in events[-1].content.parts if part.text and not part.thought))


asyncio.run(main())
