"""Where a run's sessions are played and scored: one process's server, agents and verifier."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, Protocol

from occusim.runner.plan import AgentSpec, Cell, RunPlan
from occusim_clients.agent import Agent, Assignment, Ending
from occusim_clients.command import CommandAgent
from occusim_clients.reference import ReferenceAgent
from occusim_core.errors import OccusimError
from occusim_core.gateway import Gateway, OverBudget
from occusim_core.log import Exit, Finish
from occusim_core.modelspec import ModelSpec
from occusim_core.provider import is_usual_variable
from occusim_core.usage import Usage
from occusim_server import http
from occusim_server.hub import Hub
from occusim_server.runtime import Runtime
from occusim_server.session import Session
from occusim_verifier.fairness import unfairness
from occusim_verifier.grading import Grader
from occusim_verifier.scoring import Scored, Scorer


class Bench(Protocol):
    mark: str
    """What tells this bench's agent processes from all others."""

    @property
    def usage(self) -> Usage: ...
    @property
    def spent(self) -> float: ...
    async def prepare(self) -> None:
        """Raise if a model or a command cannot work, having spent next to nothing."""

    async def play(self, cell: Cell, labels: dict[str, Any], path: Path) -> None:
        """Leave one attempt's whole log at the path. Raises if the run cannot go on."""

    async def score(self, cell: Cell, path: Path) -> Scored: ...


@asynccontextmanager
async def local_bench(plan: RunPlan, budget: float | None) -> AsyncIterator["LocalBench"]:
    async with Runtime(Gateway(plan.provider_concurrency, plan.provider_rpm, budget)) as runtime:
        hub = Hub(runtime, None)
        async with http.serving(hub, http.Address()) as url:
            yield LocalBench(plan, hub, url)


class LocalBench:
    def __init__(self, plan: RunPlan, hub: Hub, url: str) -> None:
        self._plan, self._hub, self._url = plan, hub, url
        self.mark = secrets.token_hex(8)
        self.gateway = hub.runtime.gateway
        self._agents = {spec.labels["agent"]: self._agent(spec) for spec in plan.agents}
        self._scorer = Scorer(Grader(hub.runtime.sandbox, self.gateway.model(plan.judge) if plan.judge else None))

    def _agent(self, spec: AgentSpec) -> Agent:
        if spec.model:
            return ReferenceAgent(self.gateway.model(spec.model), self._plan.max_steps)
        # A provider's usual variable stays, since the agent may need it too.
        own = (ModelSpec.parse(name).key_env or "" for name in self._plan.models)
        return CommandAgent(spec.cmd or "", self.mark, [name for name in own if name and not is_usual_variable(name)])

    @property
    def usage(self) -> Usage:
        return self.gateway.usage

    @property
    def spent(self) -> float:
        return self.gateway.spent

    async def prepare(self) -> None:
        models = [self.gateway.model(name) for name in self._plan.models]
        for model in models:
            if not (await model.ready()).priced and self._plan.max_cost:
                raise OccusimError(f"{model.spec.name} has no known price for --max-cost to count: add `,price=IN/OUT`")
        for model in models:
            await model.probe()

    def _raise_if_stuck(self) -> None:
        for name in self._plan.models:
            if rejected := self.gateway.model(name).rejected:
                raise OccusimError(str(rejected))
        if self.gateway.over_budget:
            raise OverBudget

    async def play(self, cell: Cell, labels: dict[str, Any], path: Path) -> None:
        self._raise_if_stuck()
        runtime = self._hub.runtime
        log = await runtime.begin(cell.scenario, cell.settings, f"{cell.scenario.id}.{cell.name}", labels)
        session = runtime.session(log, path)
        with self._hub.lend(session) as token:
            assignment = Assignment(
                http.session_url(self._url, token),
                log.scenario.task,
                self._plan.timeout,
                session.waited,
                lambda: len(log.steps),
                lambda: self._hub.revoke(token),
            )
            ending = await _until_broken(self._agents[labels["agent"]], assignment, session)
            if ending and not self._hub.reached(token) and ending.exit.reason != "provider":
                ending = Ending(Exit(reason="never-connected", detail=ending.exit.detail))
        await session.finish(
            Finish(by="runner", report=ending.output if ending else None), ending.exit if ending else None
        )
        if session.write_failure:
            raise session.write_failure
        if unfairness(log):
            # Cut short by the cap or a revoked key, the attempt is no one's result.
            self._raise_if_stuck()

    async def score(self, cell: Cell, path: Path) -> Scored:
        return await self._scorer.score(path)


async def _until_broken(agent: Agent, assignment: Assignment, session: Session) -> Ending | None:
    """Once a session can have no verdict, its agent is stopped, not paid for."""
    working, broken = asyncio.create_task(agent.work(assignment)), asyncio.create_task(session.broken.wait())
    try:
        await asyncio.wait([working, broken], return_when=asyncio.FIRST_COMPLETED)
        return working.result() if working.done() else None
    finally:
        for task in (working, broken):
            task.cancel()
        await asyncio.gather(working, broken, return_exceptions=True)
