"""From a log to a verdict: fairness first, then the checks, and the judge only if those leave it open."""

from collections.abc import Sequence

from occusim_core.gateway import Model
from occusim_core.log import Log
from occusim_core.sandbox import Sandbox
from occusim_core.scenario import Scenario
from occusim_verifier.checks import Checker
from occusim_verifier.fairness import report_unknown, unfairness
from occusim_verifier.judge import judge
from occusim_verifier.verdict import Cause, Finding, Judgement, Result, Verdict

_ENDINGS = {
    "timeout": "the agent ran out of time",
    "step-limit": "the agent ran out of steps",
    "crashed": "the agent crashed",
}


class Grader:
    def __init__(self, sandbox: Sandbox, judge: Model | None = None) -> None:
        self.judge = judge
        self._checker = Checker(sandbox)

    async def grade(
        self,
        log: Log,
        criteria: Scenario | None = None,
        report: str | None = None,
        judgement: Judgement | None = None,
    ) -> Verdict:
        """`criteria` and `report` stand in for the log's own. `judgement` is one already paid for."""
        criteria = criteria or log.scenario
        if report is None and not report_unknown(log):
            report = log.report or ""

        def verdict(result: Result, reason: str, cause: Cause | None = None, steps: Sequence[int] = ()) -> Verdict:
            if result == "fail" and log.exit and log.exit.reason in _ENDINGS:
                reason = f"{_ENDINGS[log.exit.reason]}; {reason}"
            return Verdict(
                session=log.header.id,
                scenario=log.scenario.id,
                verdict=result,
                reason=reason,
                cause=cause,
                steps=list(steps),
                checks=checks,
                judgement=judged,
            )

        checks: list[Finding] = []
        judged: Judgement | None = None
        if unfair := unfairness(log):
            return verdict("error", unfair.reason, unfair.cause, unfair.steps)
        if not any(step.outcome in ("ok", "refused", "dropped") for step in log.steps):
            return verdict("fail", "no call ever reached the world", steps=[step.n for step in log.steps])
        checks = await self._checker.run(log, criteria, report)
        if not checks and not criteria.rubric:
            return verdict("error", "the scenario has no checks and no rubric", "criteria")
        failed = [finding for finding in checks if finding.result == "fail"]
        if criteria.rubric and not failed:
            if judgement:
                judged = judgement
            elif self.judge:
                judged = await judge(self.judge, log, criteria.rubric, report)
            else:
                return verdict("error", "the rubric needs a judge: pass --judge MODEL", "awaiting-judge")
        findings = checks + (judged.findings if judged else [])
        # One criterion that is surely not met is a fair fail, whatever became of the others.
        if failed := [finding for finding in findings if finding.result == "fail"]:
            reasons = [f"{f.name}: {f.why}" if f.kind == "rubric" else f"check failed: {f.name}" for f in failed]
            return verdict("fail", "; ".join(reasons), steps=sorted({n for f in failed for n in f.steps}))
        for finding in findings:
            if finding.result == "error":
                return verdict("error", f"{finding.name}: {finding.why}", finding.cause)
        counts = [f"{len(checks)} of {len(checks)} checks"] if checks else []
        counts += [f"the rubric, by {judged.votes.count('pass')} votes of {len(judged.votes)}"] if judged else []
        return verdict("pass", f"met {' and '.join(counts)}")
