"""What a run is to do, and the cells that it comes to."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, product
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar

from pydantic import BeforeValidator, Field, model_validator

from occusim import catalog
from occusim_clients.reference import MAX_STEPS
from occusim_core import limits, yamlfile
from occusim_core.errors import OccusimError
from occusim_core.jsontext import Json, digest, shorten
from occusim_core.modelspec import ModelSpec
from occusim_core.scenario import Part, Scenario
from occusim_core.settings import SCRIPT, Settings
from occusim_server.faults import plan as faults

T = TypeVar("T")
OneOrMore = Annotated[list[T], BeforeValidator(lambda value: value if isinstance(value, (list, tuple)) else [value])]
# These change how fast a run goes, and never what it finds.
PACE = {"concurrency", "provider_concurrency", "provider_rpm", "max_cost"}
_SOURCE_FILE = r"[^-=][^=]*\.(py|[cm]?[jt]s|sh|rb|go|jar)"


class AgentSpec(Part):
    """A model for the reference agent, or a command. Text alone is a model."""

    model: str | None = None
    cmd: str | None = None
    name: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _text_is_a_model(cls, data: Json) -> Json:
        return {"model": data} if isinstance(data, str) else data

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if (self.model is None) == (self.cmd is None):
            raise ValueError("give an agent either `model` or `cmd`")
        return self

    @cached_property
    def labels(self) -> dict[str, Any]:
        if self.model is None:
            return {"agent": self.name or _command_name(self.cmd or "")}
        spec = ModelSpec.parse(self.model)
        return {"agent": self.name or spec.label, "model": spec.name, "effort": spec.effort}


def _command_name(command: str) -> str:
    """A command line may hold a key, and names go into reports: keep only its program and source files."""
    words = [word.strip("'\"") for word in command.split() if word != "env" and not re.match(r"\w+=", word)]
    files = [word for before, word in pairwise(words) if before == "-m" or re.fullmatch(_SOURCE_FILE, word)]
    return shorten(" ".join(Path(word).name for word in [*words[:1], *files[:2]]), 60) or "command"


class RunPlan(Part):
    scenarios: OneOrMore[str] = Field(min_length=1)
    agents: OneOrMore[AgentSpec] = Field(min_length=1)
    worlds: OneOrMore[str] = Field([SCRIPT], min_length=1)
    faults: OneOrMore[str] = Field(["E0"], min_length=1)
    fault_counts: OneOrMore[Annotated[int, Field(ge=0, le=limits.CALLS)]] = Field([2], min_length=1)
    fault_durations: OneOrMore[Annotated[int, Field(ge=1, le=limits.CALLS)]] = Field([2], min_length=1)
    trials: int = Field(1, ge=1)
    seed: int = 0
    world_seed: int = 0
    judge: str | None = None
    industries: OneOrMore[str] = []
    difficulties: OneOrMore[int] = []
    housekeeping: bool = True
    timeout: float = Field(3600, gt=0, allow_inf_nan=False)
    max_steps: int = Field(MAX_STEPS, ge=1)
    max_calls: int = Field(limits.CALLS, ge=1, le=100 * limits.CALLS)
    concurrency: int = Field(8, ge=1, le=limits.SESSIONS)
    provider_concurrency: int = Field(64, ge=1)
    provider_rpm: float | None = Field(None, gt=0, allow_inf_nan=False)
    max_cost: float | None = Field(None, gt=0, allow_inf_nan=False)

    @property
    def models(self) -> list[str]:
        named = [*(agent.model for agent in self.agents), *self.worlds, self.judge]
        return list(dict.fromkeys(name for name in named if name and name != SCRIPT))


def read(path: Path, defaults: dict[str, Any], overrides: dict[str, Any]) -> RunPlan:
    """A plan from a YAML file, in which paths are relative to the file."""
    document = yamlfile.read(path)
    if isinstance(document.data, dict):
        for key in {"scenarios", "faults"} & document.data.keys():
            names = document.data[key] if isinstance(document.data[key], list) else [document.data[key]]
            beside = [(name, path.parent / str(name)) for name in names]
            document.data[key] = [str(found) if found.exists() else name for name, found in beside]
        document.data = defaults | document.data | overrides
    return document.validate(RunPlan)


@dataclass(frozen=True)
class Cell:
    scenario: Scenario
    agent: AgentSpec
    settings: Settings
    trial: int

    @cached_property
    def name(self) -> str:
        """Readable, and unique within its scenario."""
        settings, agent = self.settings, self.agent.labels["agent"]
        strength = "" if settings.faults == "E0" else f"-{settings.fault_count}x{settings.fault_duration}"
        words = [agent, ModelSpec.label_of(settings.world), settings.faults + strength]
        slugs = (re.sub(r"[^A-Za-z0-9]+", "-", word).strip("-")[-32:] for word in words)
        return f"{'_'.join(slugs)}_t{self.trial}_{digest(words)[:6]}"


class Matrix:
    """A plan with its scenarios loaded. Making one finds all that is wrong with the plan, before any cost."""

    def __init__(self, plan: RunPlan) -> None:
        self.plan = plan
        self.scenarios = _chosen(plan)
        _distinct("agents", [agent.labels["agent"] for agent in plan.agents], "; name them with --name, or in a file")
        _distinct("simulators", [ModelSpec.label_of(world) for world in plan.worlds])
        self.conditions = list(self._conditions())
        _distinct("fault settings", [(c.faults, c.fault_count, c.fault_duration) for c in self.conditions])
        if SCRIPT in plan.worlds and (lacking := [s.id for s in self.scenarios if s.code is None]):
            raise OccusimError(f"no script plays the world of {_some(lacking)}: pass --world MODEL")
        if not plan.judge and (lacking := [s.id for s in self.scenarios if s.rubric]):
            raise OccusimError(f"a judge must grade the rubric of {_some(lacking)}: pass --judge MODEL")
        if lacking := [s.id for s in self.scenarios if not s.gradable]:
            raise OccusimError(f"nothing could pass {_some(lacking)}: there are no checks and no rubric")
        for scenario, condition in product(self.scenarios, self.conditions):
            if condition.fault_rules:
                faults.plan(scenario, condition)

    def _conditions(self) -> Iterator[Settings]:
        plan = self.plan
        for name in plan.faults:
            base = faults.resolve(Settings(faults=name, world_seed=plan.world_seed, max_calls=plan.max_calls))
            if base.faults == "E0":
                yield base
                continue
            for count, duration in product(plan.fault_counts, plan.fault_durations):
                yield base.model_copy(update={"fault_count": count, "fault_duration": duration})

    def __len__(self) -> int:
        plan = self.plan
        return len(self.scenarios) * len(plan.agents) * len(plan.worlds) * len(self.conditions) * plan.trials

    def __iter__(self) -> Iterator[Cell]:
        """Trial by trial, so that a run that is stopped early has been over every scenario."""
        plan = self.plan
        for trial, scenario, world in product(range(1, plan.trials + 1), self.scenarios, plan.worlds):
            housekeeping = plan.housekeeping and scenario.origin != "twin"
            own = {"world": world, "seed": plan.seed + trial - 1, "housekeeping": housekeeping}
            for condition, agent in product(self.conditions, plan.agents):
                yield Cell(scenario, agent, condition.model_copy(update=own), trial)

    def identity(self) -> dict[str, Json]:
        """All that decides what the run finds. A command may hold a key, so only its digest is kept."""
        plan = self.plan
        named = PACE | {"industries", "difficulties", "agents", "faults"}
        return plan.model_dump(exclude=named) | {
            "scenarios": {scenario.id: digest(scenario.text) for scenario in self.scenarios},
            "agents": {agent.labels["agent"]: agent.model or digest(agent.cmd) for agent in plan.agents},
            "faults": {c.faults: c.model_dump(exclude_defaults=True).get("fault_rules") for c in self.conditions},
        }


def _chosen(plan: RunPlan) -> list[Scenario]:
    loaded = catalog.load_all(plan.scenarios)
    industries = sorted({scenario.industry for scenario in loaded})
    for word in plan.industries:
        if not any(word.casefold() in industry.casefold() for industry in industries):
            raise OccusimError(f"no scenario is in the industry {word!r}; they are in {', '.join(industries)}")
    chosen = [
        scenario
        for scenario in loaded
        if (not plan.industries or any(word.casefold() in scenario.industry.casefold() for word in plan.industries))
        and (not plan.difficulties or scenario.difficulty in plan.difficulties)
    ]
    if not chosen:
        raise OccusimError(f"none of the {len(loaded)} scenarios has that industry and difficulty")
    return chosen


def _distinct(what: str, names: list[Any], hint: str = "") -> None:
    if repeated := [name for index, name in enumerate(names) if name in names[:index]]:
        raise OccusimError(f"two {what} are both called {repeated[0]!r}, so their results would be mixed{hint}")


def _some(ids: list[str]) -> str:
    return ids[0] if len(ids) == 1 else f"{ids[0]} and {len(ids) - 1} more"
