"""Ground, write, try, repair. The tests that cost nothing come first, and the simulator last."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from occusim.authoring import output
from occusim.authoring.journal import together
from occusim.authoring.scrutiny import Scrutiny
from occusim.authoring.workshop import WORK, Cast, Workshop, workshop
from occusim.authoring.writer import Unusable
from occusim.compiler import criteria, writing
from occusim.compiler.agreement import Hearing
from occusim.compiler.draft import Draft, Unsatisfiable
from occusim.compiler.probes import probes
from occusim.compiler.report import Report, break_even
from occusim.proof import shapes
from occusim.proof.player import Move
from occusim_core import patches
from occusim_core.errors import OccusimError
from occusim_core.jsontext import digest
from occusim_core.modelspec import ModelSpec
from occusim_core.scenario import Run, Scenario
from occusim_core.scenariofile import FILE_NAME

REPORT_NAME = "compile.json"
LARGEST = 400_000


async def compile_scenario(
    source: Scenario, out: Path, cast: Cast, repairs: int, progress: Callable[[str], None]
) -> Report:
    if done := _finished(source, out):
        return done
    _require_compilable(source)
    output.require_free([out / FILE_NAME, out / output.SCRIPT_NAME])
    models = {role: ModelSpec.parse(getattr(cast, role)).label for role in ("writer", "simulator", "judge")}
    report = Report(scenario=source.id, source_digest=digest(source.text), models=models)
    async with workshop(cast, out / WORK, progress) as shop:
        shop.say(", ".join(f"{role} {name}" for role, name in models.items()))
        compiled = await _Compilation(shop, report).run(source, repairs)
        report.usage = shop.journal.by_role()
    if compiled and report.accepted:
        report.path = str(output.save(compiled, out))
        report.break_even_sessions = break_even(report.usage, len((compiled.reference or Run()).calls))
    elif compiled:
        report.path = str(output.set_aside(compiled, out / "rejected"))
    output.record(report, out / REPORT_NAME)
    return report


def _finished(source: Scenario, out: Path) -> Report | None:
    try:
        report = Report.model_validate_json((out / REPORT_NAME).read_bytes())
    except (FileNotFoundError, ValidationError):
        return None
    same = report.source_digest == digest(source.text)
    return report if same and report.accepted and (out / FILE_NAME).exists() else None


def _require_compilable(source: Scenario) -> None:
    if source.code is not None:
        raise OccusimError(
            f"{source.id} has a script already; `occusim exam MODEL {source.id}` compares a model with it"
        )
    if not source.gradable:
        raise OccusimError(f"{source.id} has no checks and no rubric: write down what a good run is, then compile it")
    if len(source.text) > LARGEST:
        raise OccusimError(f"{source.id} is over the limit of {LARGEST:,} characters that can be put to a model")
    for tool in source.tools if source.origin != "twin" else ():
        for problem in shapes.unportable(tool):
            raise OccusimError(f"{source.id} could not pass `occusim check`, so mend it first: {tool.name}: {problem}")


class _Compilation:
    def __init__(self, shop: Workshop, report: Report) -> None:
        self._shop, self._report = shop, report

    async def run(self, source: Scenario, repairs: int) -> Scenario | None:
        """The last draft that could be read. The report says whether it is accepted."""
        shop, report, compiled = self._shop, self._report, None
        try:
            shop.say("fixing the facts that the task needs")
            draft = await writing.ground(shop, source)
            shop.say("writing the script and the checks, and runs to try them on")
            work: list[Awaitable[Any]] = [writing.write(shop, draft), probes(shop, draft.grounded)]
            draft, routes = await together(work)
            hearing = Hearing(shop, routes)
            while True:
                compiled = draft.compiled
                report.facts_added = [op["path"] for op in patches.diff(source.state, compiled.state)]
                report.checks, report.left_to_judge = len(compiled.checks), len(compiled.rubric)
                report.rounds.append(problems := await self._problems(draft, hearing))
                if not problems or report.repairs == repairs:
                    break
                report.repairs += 1
                shop.say(f"repair {report.repairs} of {repairs}, for {len(problems)} problem(s)")
                draft = await writing.write(shop, draft, problems)
            report.accepted = not problems
            report.reason = (
                f"{len(problems)} problem(s) are left; a higher --repairs goes on from here" if problems else ""
            )
        except (Unsatisfiable, Unusable) as e:
            report.reason = str(e)
        return compiled

    async def _problems(self, draft: Draft, hearing: Hearing) -> list[str]:
        shop, compiled = self._shop, draft.compiled
        self._report.agreement, self._report.caveats = None, draft.caveats
        scrutiny, run = Scrutiny(shop.runtime, compiled), compiled.reference or Run()
        reference = await shop.scripted(compiled, [Move(call.tool, call.arguments) for call in run.calls], run.report)
        played = await hearing.rehearse(draft, reference)
        faults = await scrutiny.faults() or await scrutiny.unfailing(draft.checks)
        if problems := faults + hearing.crashes(played):
            return problems
        shop.say("it passes `occusim check`; holding its criteria to the source's")
        review = await criteria.review(shop, draft, reference)
        self._report.caveats = list(dict.fromkeys([*draft.caveats, *review.caveats]))
        if review.problems:
            return review.problems
        shop.say(f"playing {len(played)} runs against the script and the simulator")
        self._report.agreement, problems = await hearing.hold(draft, played)
        return problems
