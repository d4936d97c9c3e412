"""Simulated workplaces as MCP servers, with injected faults and a separate verifier. See docs/python.md."""

import importlib
from typing import TYPE_CHECKING

from occusim_core import __version__

if TYPE_CHECKING:
    from occusim.api import LiveSession, score, serve
    from occusim.catalog import load
    from occusim.logs import read_log
    from occusim.runner.plan import RunPlan
    from occusim.runner.run import RunResult, run
    from occusim.training import Env, Episode, Reward
    from occusim_core.errors import OccusimError
    from occusim_core.scenario import Scenario
    from occusim_verifier.verdict import Verdict

__all__ = [
    "Env",
    "Episode",
    "LiveSession",
    "OccusimError",
    "Reward",
    "RunPlan",
    "RunResult",
    "Scenario",
    "Verdict",
    "__version__",
    "load",
    "read_log",
    "run",
    "score",
    "serve",
]
# Imported on first use, so that the command line and the pytest plugin start without them.
_HOMES = {
    "occusim.api": ("LiveSession", "score", "serve"),
    "occusim.catalog": ("load",),
    "occusim.runner.plan": ("RunPlan",),
    "occusim.runner.run": ("RunResult", "run"),
    "occusim.training": ("Env", "Episode", "Reward"),
    "occusim.logs": ("read_log",),
    "occusim_core.errors": ("OccusimError",),
    "occusim_core.scenario": ("Scenario",),
    "occusim_verifier.verdict": ("Verdict",),
}


def __getattr__(name: str) -> object:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(importlib.import_module(module), name)
    raise AttributeError(f"module 'occusim' has no attribute {name!r}")
