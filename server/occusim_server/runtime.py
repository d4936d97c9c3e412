"""What one process shares between its sessions: the sandbox, the models, their memory and the workplaces."""

import secrets
import time
from pathlib import Path
from typing import Any, Self

from occusim_core import files, logfile
from occusim_core.errors import OccusimError
from occusim_core.gateway import Gateway
from occusim_core.jsontext import State
from occusim_core.log import Header, Log
from occusim_core.sandbox import Sandbox
from occusim_core.scenario import HOUSEKEEPING, Scenario
from occusim_core.settings import SCRIPT, Settings
from occusim_server.faults import plan
from occusim_server.session import Session
from occusim_server.workplace import Workplace
from occusim_server.worlds import shape
from occusim_server.worlds.base import World
from occusim_server.worlds.memory import Memory
from occusim_server.worlds.model import ModelWorld
from occusim_server.worlds.script import ScriptWorld

_WORKPLACES = 512


def new_id(scenario: Scenario) -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{scenario.id}-{secrets.token_hex(3)}"


class Runtime:
    def __init__(self, gateway: Gateway | None = None, cache: Path | None = None) -> None:
        self.gateway = gateway or Gateway()
        self.sandbox = Sandbox()
        self.memory = Memory(cache or files.home("cache"))
        self._workplaces: dict[tuple[str, str, int, bool], Workplace] = {}
        self._shaped: dict[str, Scenario] = {}

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        self.memory.close()
        await self.sandbox.__aexit__()

    async def begin(
        self,
        scenario: Scenario,
        settings: Settings,
        id: str | None = None,
        labels: dict[str, Any] | None = None,
    ) -> Log:
        """The log of a session that has taken no step yet."""
        settings = plan.resolve(settings)
        if any(name in scenario.served for name in HOUSEKEEPING):
            # The twin of a server that has a tool of the same name keeps its own.
            settings = settings.model_copy(update={"housekeeping": False})
        header = Header(
            id=id or new_id(scenario),
            settings=settings,
            plan=plan.plan(scenario, settings),
            labels=labels or {},
        )
        served = scenario.as_served if settings.world == SCRIPT else await self._with_shape(scenario)
        return Log(header, served)

    def session(self, log: Log, path: Path | None = None, shared: bool = False) -> Session:
        return Session(self.workplace(log.scenario, log.header.settings), log, path, shared)

    async def start(self, scenario: Scenario, settings: Settings, folder: Path | None = None) -> Session:
        log = await self.begin(scenario, settings)
        return self.session(log, folder and folder / f"{log.header.id}{logfile.SUFFIX}")

    def workplace(self, scenario: Scenario, settings: Settings) -> Workplace:
        key = (scenario.text, settings.world, settings.world_seed, settings.housekeeping)
        if key not in self._workplaces:
            if len(self._workplaces) >= _WORKPLACES:
                del self._workplaces[next(iter(self._workplaces))]
            world = self._world(scenario, settings)
            self._workplaces[key] = Workplace(scenario, world, self.sandbox, settings.housekeeping)
        return self._workplaces[key]

    def _world(self, scenario: Scenario, settings: Settings) -> World:
        if settings.world != SCRIPT:
            return ModelWorld(scenario, self.gateway.model(settings.world), self.memory, settings.world_seed)
        if scenario.code is None:
            raise OccusimError(
                f"{scenario.id} has no script, so a model must play its world: "
                "pass --world MODEL (a litellm name) or set OCCUSIM_WORLD"
            )
        return ScriptWorld(scenario, self.sandbox, settings.world_seed)

    async def _with_shape(self, scenario: Scenario) -> Scenario:
        """The scenario as served, with the shape that its script gives the state if it declares none."""
        if scenario.state_schema is not None or scenario.code is None or not scenario.reference:
            return scenario.as_served
        if scenario.text not in self._shaped:
            states: list[State] = []
            for run in (scenario.reference, *scenario.runs):
                session = await self.start(scenario, Settings())
                for call in run.calls:
                    await session.call(call.tool, call.arguments)
                states += session.log.states()
            schema = shape.infer(scenario.initial, states)
            self._shaped[scenario.text] = scenario.as_served.changed(state_schema=schema)
        return self._shaped[scenario.text]
