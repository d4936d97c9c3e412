"""Stage 5: how often an agent does the job with no plan."""

from dataclasses import dataclass

from mcp import Client

from occusim.authoring.journal import together
from occusim.authoring.scrutiny import account
from occusim.authoring.workshop import Workshop, uninterrupted
from occusim_clients.reference import ReferenceAgent
from occusim_core.log import Finish, Log
from occusim_core.scenario import Run, Scenario
from occusim_server.wire import Wire
from occusim_verifier.verdict import Verdict

_SECONDS = 3600
_SPARE_STEPS = 10


@dataclass(frozen=True)
class Attempt:
    log: Log
    verdict: Verdict

    @property
    def account(self) -> str:
        return account(f"an agent's run, which got `{self.verdict.verdict}`", self.verdict, self.log)


async def attempts(shop: Workshop, scenario: Scenario, trials: int) -> list[Attempt]:
    return await together(_attempt(shop, scenario, take) for take in range(trials))


async def _attempt(shop: Workshop, scenario: Scenario, take: int) -> Attempt:
    steps = 3 * len((scenario.reference or Run()).calls) + _SPARE_STEPS
    agent = ReferenceAgent(shop.journal.model(shop.cast.agent, "agent", take), steps)
    session = await shop.runtime.start(scenario, shop.simulated)
    async with Client(Wire(lambda _: session).server) as client:
        ending = await agent.work_with(client, scenario.task, _SECONDS)
    await session.finish(Finish(by="runner", report=ending.output), ending.exit)
    return Attempt(session.log, await shop.grade(uninterrupted(session.log)))
