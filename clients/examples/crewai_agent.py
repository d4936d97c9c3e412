# /// script
# requires-python = ">=3.12"
# dependencies = ["crewai==1.15.44"]
# ///
"""An agent on CrewAI. Set OPENAI_MODEL and OPENAI_API_KEY; OPENAI_BASE_URL is optional."""

import os

os.environ.setdefault("CREWAI_DISABLE_TELEMETRY", "true")
os.environ.setdefault("CREWAI_TRACING_ENABLED", "false")

from crewai import LLM, Agent, Crew, Task
from crewai.mcp import MCPServerHTTP

agent = Agent(
    role="Worker",
    goal="Carry out the task with the tools.",
    backstory="You are careful and finish what you start.",
    llm=LLM(os.environ["OPENAI_MODEL"], provider="openai"),
    mcps=[MCPServerHTTP(url=os.environ["OCCUSIM_MCP_URL"])],
    max_iter=250,
)
task = Task(description=os.environ["OCCUSIM_TASK"], expected_output="Your final answer.", agent=agent)
print(Crew(agents=[agent], tasks=[task]).kickoff().raw)
