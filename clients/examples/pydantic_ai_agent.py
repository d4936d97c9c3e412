# /// script
# requires-python = ">=3.12"
# dependencies = ["pydantic-ai-slim[mcp,openai]==2.85.0"]
# ///
"""An agent on Pydantic AI. Set OPENAI_MODEL and OPENAI_API_KEY; OPENAI_BASE_URL is optional."""

import os

from pydantic_ai import Agent, UsageLimits
from pydantic_ai.mcp import MCPToolset

# By default a tool's second error in a row ends the run, before the model can decide what to do.
tools = MCPToolset(os.environ["OCCUSIM_MCP_URL"], tool_error_behavior="failed")
agent = Agent(f"openai-chat:{os.environ['OPENAI_MODEL']}", toolsets=[tools])
print(agent.run_sync(os.environ["OCCUSIM_TASK"], usage_limits=UsageLimits(request_limit=250)).output)
