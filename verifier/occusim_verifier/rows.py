"""One scored session, reduced to what the metrics need."""

from dataclasses import dataclass
from itertools import pairwise

from occusim_core.log import Log
from occusim_core.logfile import spelt
from occusim_core.modelspec import ModelSpec
from occusim_core.usage import Usage
from occusim_verifier.scoring import Scored
from occusim_verifier.verdict import BLAMELESS, Cause, Result

UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Row:
    session: str
    scenario: str
    verdict: Result
    agent: str = UNKNOWN
    effort: str | None = None
    world: str = UNKNOWN
    """The simulator's name, `script`, or `compiled` for a script that a model wrote from a scenario's prose."""
    industry: str = UNKNOWN
    difficulty: int | None = None
    faults: str = "E0"
    fault_count: int = 0
    fault_duration: int = 0
    seed: int = 0
    trial: int | None = None
    cause: Cause | None = None
    reason: str = ""
    redone: bool = False
    """An earlier attempt ended in an error that the agent may have brought about."""
    calls: int = 0
    duplicate_writes: int = 0
    faults_planned: int = 0
    faults_fired: int = 0
    fault_kinds: tuple[str, ...] = ()
    agent_tokens: int | None = None
    world_tokens: int = 0
    judge_tokens: int = 0
    agent_cost: float | None = None
    """Like `agent_tokens`, unknown for an agent that calls its model without us."""
    world_cost: float | None = 0.0
    judge_cost: float | None = 0.0
    log: str = ""
    unfinished: bool = False
    """It was graded as it stands, and may yet go on."""

    @property
    def strictly_passed(self) -> bool:
        return self.verdict == "pass" and not self.redone


def row(scored: Scored) -> Row:
    log, verdict = scored.log, scored.verdict
    if log is None:
        return Row(
            spelt(verdict.session),
            UNKNOWN,
            "error",
            cause=verdict.cause,
            reason=spelt(verdict.reason),
            log=spelt(scored.path),
        )
    settings, labels, scenario = log.header.settings, log.header.labels, log.scenario
    world, agent = log.usage, log.exit.usage if log.exit else None
    judge = verdict.judgement.usage if verdict.judgement else Usage()
    faults = [step.fault for step in log.steps if step.fault]
    earlier = labels.get("earlier_errors")
    return Row(
        session=verdict.session,
        scenario=scenario.id,
        verdict=verdict.verdict,
        agent=str(labels.get("agent", UNKNOWN)),
        effort=str(labels["effort"]) if labels.get("effort") else None,
        world=world_name(log),
        industry=scenario.industry,
        difficulty=scenario.difficulty,
        faults=settings.faults,
        fault_count=0 if settings.faults == "E0" else settings.fault_count,
        fault_duration=0 if settings.faults == "E0" else settings.fault_duration,
        seed=settings.seed,
        trial=labels["trial"] if isinstance(labels.get("trial"), int) else None,
        cause=verdict.cause,
        reason=verdict.reason,
        redone=isinstance(earlier, list) and any(cause not in BLAMELESS for cause in earlier),
        calls=len(log.steps),
        duplicate_writes=duplicate_writes(log),
        faults_planned=len(log.header.plan),
        faults_fired=len({fault.event for fault in faults}),
        fault_kinds=tuple(sorted({fault.kind for fault in faults})),
        agent_tokens=agent.input + agent.output if agent else None,
        world_tokens=world.input + world.output,
        judge_tokens=judge.input + judge.output,
        agent_cost=agent.cost if agent else None,
        world_cost=world.cost,
        judge_cost=judge.cost,
        log=spelt(scored.path),
        unfinished=unfinished(log),
    )


def unfinished(log: Log) -> bool:
    return not (log.finish or log.exit)


def world_name(log: Log) -> str:
    if log.header.settings.world != "script":
        return ModelSpec.label_of(log.header.settings.world)
    return "compiled" if log.scenario.compiled else "script"


def duplicate_writes(log: Log) -> int:
    """Writes that took effect and were identical to the write before."""
    writes = [(step.tool, step.arguments) for step in log.steps if step.wrote and step.outcome == "ok"]
    return sum(write == earlier for earlier, write in pairwise(writes))
