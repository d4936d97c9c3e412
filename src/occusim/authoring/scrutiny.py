"""What is wrong with a draft, in words that its writer can act on. Nothing here asks a model."""

from collections.abc import Iterable

from occusim.explain import details
from occusim.proof.prove import prove
from occusim_core.jsontext import brief
from occusim_core.log import Log
from occusim_core.prompts import render
from occusim_core.scenario import Check, Run, Scenario
from occusim_core.settings import Settings
from occusim_server.runtime import Runtime
from occusim_verifier.checks import Checker
from occusim_verifier.grading import Grader
from occusim_verifier.verdict import Finding, Judgement, Verdict

_MUST_FAIL = ("idle", "dropped", "doubled")
_SHOWN = 20_000


class Scrutiny(Grader):
    """Grades by the checks alone, and notes which of them it has seen fail."""

    def __init__(self, runtime: Runtime, scenario: Scenario) -> None:
        super().__init__(runtime.sandbox)
        self._runtime, self._scenario = runtime, scenario
        self._failed: set[str] = set()

    async def grade(
        self,
        log: Log,
        criteria: Scenario | None = None,
        report: str | None = None,
        judgement: Judgement | None = None,
    ) -> Verdict:
        verdict = await super().grade(log, criteria, report, judgement)
        self._note(verdict.checks)
        return verdict

    def _note(self, findings: list[Finding]) -> None:
        self._failed.update(finding.name for finding in findings if finding.result == "fail")

    async def faults(self) -> list[str]:
        """Those of `occusim check`. What must fail has to fail by code, so that it takes no judge to prove it."""
        found = []
        for point in (await prove(self._scenario, self._runtime, self)).points:
            if point.level in ("fault", "broke"):
                advice = f": {hint(point.test)}" if point.test in _MUST_FAIL and not point.verdict else ""
                found.append(
                    "\n".join([point.message + advice, *(details(point.verdict, None) if point.verdict else ())])
                )
            elif point.level == "unproven" and point.test in _MUST_FAIL:
                found.append(f"nothing shows {point.message}: {hint(point.test)}")
        return found

    async def unfailing(self, checks: Iterable[Check]) -> list[str]:
        """The checks that held on an idle run, and on every run graded so far."""
        scenario, checker = self._scenario, Checker(self._runtime.sandbox)
        idle = await self._runtime.begin(scenario, Settings())
        for report in ("", (scenario.reference or Run()).report):
            self._note(await checker.run(idle, scenario, report))
        return [
            f"the check {check.name!r} cannot be seen to fail: correct it, remove it, or add a run that breaks it"
            for check in checks
            if check.name not in self._failed
        ]


def hint(test: str) -> str:
    """What to do about an idle run or a damaged copy that no check fails."""
    return render("occusim.authoring", "hint.md", test=test).strip()


def account(what: str, verdict: Verdict, log: Log) -> str:
    """A run, and why it got its verdict."""
    steps = [
        f"{step.n}. {step.tool} {brief(step.arguments, _SHOWN)} -> {brief(step.delivered, _SHOWN)}"
        for step in log.steps
    ]
    return "\n".join(
        [f"{what}: {verdict.reason}", *details(verdict, None), *steps, f"report: {brief(log.report, _SHOWN)}"]
    )
