"""Two recorded agents meet one silent fault, through a real MCP client and server."""

import textwrap
from pathlib import Path

from mcp import Client

from occusim import catalog
from occusim.explain import damage, explain
from occusim.proof.player import Move, Player, Renaming
from occusim.terminal import plain, say
from occusim_clients.results import text_of
from occusim_core.jsontext import brief
from occusim_core.scenario import Run, Scenario
from occusim_core.settings import SCRIPT, FaultRule, Settings
from occusim_server import http
from occusim_server.hub import Hub
from occusim_server.runtime import Runtime
from occusim_server.session import Session
from occusim_verifier.grading import Grader
from occusim_verifier.scoring import Scorer

SCENARIO = "refund-desk"
_FAULT = FaultRule(kind="truncated", tools=["list_refunds"], at=1, duration=1)
_AGENTS = {
    "The careful agent sees that the count and the list disagree, and asks again": "asks twice",
    "The trusting agent takes the reply as it comes": "misses the earlier refund",
}
_NEXT = f"""\
Connect your own agent, unchanged:
  occusim run {SCENARIO} --agent-cmd "python my_agent.py" --faults E0,E1,E2,E3 --out runs/first
      your program finds its MCP server in OCCUSIM_MCP_URL and its task in OCCUSIM_TASK
  occusim serve {SCENARIO} --faults E2 --http 8000
      any MCP client connects to http://127.0.0.1:8000/mcp; then: occusim score
  occusim install claude-desktop {SCENARIO}
      also claude-code, cursor, vscode, codex and gemini-cli"""


async def run(world: str, folder: Path) -> bool:
    """False if a session was left without a fair verdict."""
    scenario = catalog.load(SCENARIO)
    settings = Settings(world=world, faults="demo", fault_rules=[_FAULT])
    fair = True
    async with Runtime() as runtime:
        if world != SCRIPT:
            await runtime.gateway.model(world).ready()
        say(textwrap.fill(f"Task: {scenario.task.strip()}", 100), bold=True)
        player = "the scenario's script" if world == SCRIPT else runtime.gateway.model(world).spec.label
        say(f"\nBoth agents are recorded. The MCP client, server and verifier are real; {player} plays the world.")
        say("The first reply of list_refunds is silently cut short.")
        hub, scorer = Hub(runtime, None), Scorer(Grader(runtime.sandbox))
        async with http.serving(hub, http.Address()) as url:
            for heading, name in _AGENTS.items():
                say(f"\n{heading}", bold=True)
                recording = next(run for run in scenario.runs if run.name == name)
                moves = await Player(runtime, scenario, settings).moves(recording)
                session = await runtime.start(scenario, settings, folder)
                session.log.header.labels["agent"] = f"recorded: {name}"
                with hub.lend(session) as token:
                    async with Client(http.session_url(url, token)) as client:
                        await _play(client, session, scenario, recording, moves)
                assert session.path
                scored = await scorer.score(session.path)
                explain(scored.verdict, scored.log)
                fair &= scored.verdict.verdict != "error"
    say(f"\nLogs: {folder}\n\n{_NEXT}")
    return fair


async def _play(client: Client, session: Session, scenario: Scenario, recording: Run, moves: list[Move]) -> None:
    renaming = Renaming.of(scenario)
    for move in moves:
        result = await client.call_tool(move.tool, arguments := renaming.apply(move.arguments))
        step = session.log.steps[-1]
        renaming.learn(move.scripted, step.observation)
        say(plain(f"  {step.n:2} {move.tool} {brief(arguments, 95 - len(move.tool))}"))
        if step.fault:
            say(plain(f"     ⚡ {damage(step.observation, step.delivered)}"), fg="yellow")
        elif result.is_error:
            say(plain(f"     {text_of(result)}"), fg="yellow")
    await client.call_tool("finish_task", {"report": renaming.apply(recording.report)})
