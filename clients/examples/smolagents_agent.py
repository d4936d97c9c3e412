# /// script
# requires-python = ">=3.12"
# dependencies = ["smolagents[mcp,openai]==1.26.0", "mcp[ws]<2"]
# ///
"""An agent on smolagents. Set OPENAI_MODEL and OPENAI_API_KEY; OPENAI_BASE_URL is optional."""

import os

from smolagents import LogLevel, MCPClient, OpenAIModel, ToolCallingAgent

server = {"url": os.environ["OCCUSIM_MCP_URL"], "transport": "streamable-http"}
with MCPClient(server, structured_output=False) as tools:
    # Its log goes to standard output, where it would become part of the report.
    agent = ToolCallingAgent(
        tools, OpenAIModel(os.environ["OPENAI_MODEL"]), max_steps=250, verbosity_level=LogLevel.OFF
    )
    print(agent.run(os.environ["OCCUSIM_TASK"]))
