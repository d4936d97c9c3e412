"""What a careful agent could notice in a scenario that marks its reads. Faults keep within it."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import Any

from occusim_core import patches
from occusim_core.jsontext import canonical
from occusim_core.log import Log, Step
from occusim_core.sandbox import Sandbox
from occusim_core.scenario import Scenario
from occusim_server.worlds.base import Question, WorldError
from occusim_server.worlds.script import ScriptWorld

_READS_TRIED = 100


@lru_cache(maxsize=64)
def _nullable(text: str) -> frozenset[str]:
    return frozenset(re.findall(r'"([^"]+)":null', text))


def nullable_keys(scenario: Scenario) -> frozenset[str]:
    """The fields that can truly be null, going by the scenario's state and examples."""
    return _nullable(scenario.text)


class ReadBack:
    """Whether an agent could tell if a write took effect. Only a script can show that it could not."""

    def __init__(self, scenario: Scenario, sandbox: Sandbox) -> None:
        self._script = ScriptWorld(scenario, sandbox)
        self._reads = {tool.name: tool for tool in scenario.tools if tool.read_only and scenario.code}

    async def shows(self, log: Log, write: Step) -> bool:
        if not self._reads:
            return True
        states = log.state, patches.apply(log.state, write.patch)
        for tool, arguments in islice(self._likely_reads(log, write), _READS_TRIED):
            with suppress(WorldError):
                without, within = [await self._script.answer(Question(state, tool, arguments)) for state in states]
                if without.observation != within.observation:
                    return True
        return False

    def _likely_reads(self, log: Log, write: Step) -> Iterable[tuple[str, dict[str, Any]]]:
        """The reads that need no more than the write's own arguments, then those made before, latest first."""
        needs = {name: tool.parameters.get("required", []) for name, tool in self._reads.items()}
        calls = [
            (name, {key: write.arguments[key] for key in keys})
            for name, keys in needs.items()
            if write.arguments.keys() >= set(keys)
        ]
        calls += [(s.tool, s.arguments) for s in reversed(log.steps) if s.tool in self._reads and s.outcome == "ok"]
        return {canonical(call): call for call in calls}.values()
