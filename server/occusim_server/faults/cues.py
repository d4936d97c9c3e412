"""What a careful agent could notice in a scenario that marks its reads. Faults keep within it."""

import re
from functools import lru_cache

from occusim_core import patches, pycode, reach
from occusim_core.scenario import Scenario


@lru_cache(maxsize=64)
def _nullable(text: str) -> frozenset[str]:
    return frozenset(re.findall(r'"([^"]+)":null', text))


def nullable_keys(scenario: Scenario) -> frozenset[str]:
    """The fields that can truly be null, going by the scenario's state and examples."""
    return _nullable(scenario.text)


@lru_cache(maxsize=64)
def _readable(code: str, tools: tuple[str, ...]) -> reach.Keys:
    follow = reach.Reach(pycode.statements(code))
    return reach.union(follow.of_function(pycode.identifier(tool)) for tool in tools)


def can_be_read_back(scenario: Scenario, patch: patches.Patch) -> bool:
    """False only where the script shows that no read touches anything that the patch changes."""
    reads = tuple(tool.name for tool in scenario.tools if tool.read_only)
    keys = _readable(scenario.code, reads) if scenario.code and reads else None
    return keys is None or any(patches.parts(operation["path"])[0] in keys for operation in patch)
