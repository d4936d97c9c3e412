# /// script
# requires-python = ">=3.12"
# dependencies = ["langchain[mcp]==1.7.1", "langchain-openai==1.8.11"]
# ///
"""An agent on LangChain. Set OPENAI_MODEL and OPENAI_API_KEY; OPENAI_BASE_URL is optional."""

import asyncio
import os

from langchain.agents import create_agent
from langchain.mcp import MCPAdapter
from langchain_openai import ChatOpenAI


async def main() -> None:
    async with MCPAdapter(os.environ["OCCUSIM_MCP_URL"]) as adapter:
        agent = create_agent(ChatOpenAI(model=os.environ["OPENAI_MODEL"]), await adapter.list_tools())
        task = {"role": "user", "content": os.environ["OCCUSIM_TASK"]}
        result = await agent.ainvoke({"messages": [task]}, {"recursion_limit": 500})
    print(result["messages"][-1].text)


asyncio.run(main())
