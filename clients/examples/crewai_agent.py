# /// script
# requires-python = ">=3.12"
# dependencies = ["crewai==1.15.44"]
# ///
"""An agent on CrewAI. Set OPENAI_MODEL and OPENAI_API_KEY; OPENAI_BASE_URL is optional."""

import os
import re

os.environ.setdefault("CREWAI_DISABLE_TELEMETRY", "true")
os.environ.setdefault("CREWAI_TRACING_ENABLED", "false")

from crewai import LLM, Agent, Crew, Task
from crewai.mcp import MCPServerHTTP

# CrewAI puts the URL before each tool's name and cuts the whole to 64 characters. With the session's token in
# the URL nothing of the name would be left, so the token goes in a header.
url, headers = os.environ["OCCUSIM_MCP_URL"], {}
if session := re.fullmatch(r"(.+)/sessions/([^/]+)/mcp", url):
    url, headers = f"{session[1]}/mcp", {"Authorization": f"Bearer {session[2]}"}

agent = Agent(
    role="Worker",
    goal="Carry out the task with the tools.",
    backstory="You are careful and finish what you start.",
    llm=LLM(os.environ["OPENAI_MODEL"], provider="openai"),
    mcps=[MCPServerHTTP(url=url, headers=headers)],
    max_iter=100,
)
task = Task(description=os.environ["OCCUSIM_TASK"], expected_output="Your final answer.", agent=agent)
print(Crew(agents=[agent], tasks=[task]).kickoff().raw)
