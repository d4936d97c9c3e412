"""The rubric judge: whole-verdict votes, taken in turn until two agree."""

from functools import partial
from typing import Any

from pydantic import BaseModel, ConfigDict

from occusim_core.gateway import Model
from occusim_core.jsontext import Json, digest, dumps
from occusim_core.log import Log, Step
from occusim_core.prompts import render
from occusim_core.provider import Message, ModelError, endpoint
from occusim_core.usage import Usage
from occusim_verifier.checks import NO_REPORT
from occusim_verifier.verdict import Cause, Finding, Judgement, Result

DEADLINE_SECONDS = 300
_VOTES = 3
_ENDINGS = {"timeout": "ran out of time", "step-limit": "ran out of steps", "crashed": "crashed"}


class _Criterion(BaseModel):
    model_config = ConfigDict(strict=True)

    id: int
    why: str
    steps: list[int]
    met: bool | None


class _Vote(BaseModel):
    criteria: list[_Criterion]


def _schema(report_unknown: bool) -> dict[str, Any]:
    fields = {
        "id": {"type": "integer"},
        "why": {"type": "string"},
        "steps": {"type": "array", "items": {"type": "integer"}},
        "met": {"type": ["boolean", "null"] if report_unknown else "boolean"},
    }
    criterion = {"type": "object", "properties": fields, "required": list(fields)}
    return {
        "type": "object",
        "properties": {"criteria": {"type": "array", "items": criterion}},
        "required": ["criteria"],
    }


async def judge(model: Model, log: Log, rubric: list[str], report: str | None) -> Judgement:
    """A report of None is one that we had no way to see."""
    messages, read = _messages(log, rubric, report), partial(_read, log=log, rubric=rubric, report=report)
    judgement = Judgement(judge=model.spec.label, endpoint=address_of(model), findings=[], usage=Usage())
    ballots: list[list[Finding]] = []
    while len(ballots) < _VOTES:
        job = model.job(DEADLINE_SECONDS)
        try:
            ballots.append(await model.ask(messages, job, read, _schema(report is None)))
        except ModelError as e:
            judgement.findings = [_undecided("judge", f"the judge broke: {e}")]
            return judgement
        finally:
            judgement.usage.add(job.usage)
        judgement.votes.append(vote := _whole(ballots[-1]))
        if judgement.votes.count(vote) > _VOTES // 2:
            judgement.findings = ballots[judgement.votes.index(vote)]
            return judgement
    # Three different votes: one of them could not decide without the report.
    judgement.findings = [_undecided("no-report", NO_REPORT)]
    return judgement


def address_of(model: Model) -> str | None:
    return digest(address) if (address := endpoint(model.spec)) else None


def _undecided(cause: Cause, why: str) -> Finding:
    return Finding(name="rubric", kind="rubric", result="error", cause=cause, why=why)


def _whole(findings: list[Finding]) -> Result:
    results = {finding.result for finding in findings}
    return "fail" if "fail" in results else "error" if "error" in results else "pass"


def _read(data: Json, log: Log, rubric: list[str], report: str | None) -> list[Finding]:
    criteria = sorted(_Vote.model_validate(data).criteria, key=lambda criterion: criterion.id)
    if [criterion.id for criterion in criteria] != list(range(1, len(rubric) + 1)):
        raise ValueError(f"give exactly one entry for each of the ids 1 to {len(rubric)}")
    findings = []
    for criterion, text in zip(criteria, rubric, strict=True):
        if unknown := [n for n in criterion.steps if not 1 <= n <= len(log.steps)]:
            raise ValueError(f"there is no step {unknown[0]}: the steps are 1 to {len(log.steps)}")
        if criterion.met is None and report is not None:
            raise ValueError("`met` must be true or false")
        name = text.strip() if len(text) <= 160 and "\n" not in text.strip() else f"rubric {criterion.id}"
        finding = Finding(name=name, kind="rubric", result="pass" if criterion.met else "fail", why=criterion.why)
        finding.steps = sorted(set(criterion.steps))
        if criterion.met is None:
            finding.result, finding.cause, finding.why = "error", "no-report", NO_REPORT
        findings.append(finding)
    return findings


def _messages(log: Log, rubric: list[str], report: str | None) -> list[Message]:
    initial = log.scenario.initial
    evidence = render(
        "occusim_verifier",
        "evidence.md",
        log=log,
        report=report,
        steps=_steps(log),
        changed={key: value for key, value in log.state.items() if key not in initial or initial[key] != value},
        removed=[key for key in initial if key not in log.state],
        ending=_ENDINGS.get(log.exit.reason) if log.exit else None,
    )
    instructions = render("occusim_verifier", "judge.md", log=log, rubric=rubric, report_unknown=report is None)
    return [{"role": "system", "content": instructions}, {"role": "user", "content": evidence}]


def _steps(log: Log) -> list[dict[str, Any]]:
    first_seen: dict[str, int] = {}

    def reply(step: Step, value: Json) -> str:
        text = dumps(value)
        first = first_seen.setdefault(text, step.n)
        return f"(as in step {first})" if first != step.n and len(text) > 40 else text

    return [
        {
            "step": step,
            "tool": step.tool if step.tool in log.scenario.served else dumps(step.tool),
            "delivered": reply(step, step.delivered),
            "true": dumps(step.observation) if step.observation not in (None, step.delivered) else None,
        }
        for step in log.steps
    ]
