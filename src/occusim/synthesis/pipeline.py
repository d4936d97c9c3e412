"""Joins the stages: from the hardest level down, until one is solvable and not trivial."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from occusim.authoring import output
from occusim.authoring.journal import together
from occusim.authoring.workshop import WORK, Cast, Workshop, workshop
from occusim.authoring.writer import Unusable
from occusim.synthesis import difficulty, solvable, task, topics, world
from occusim.synthesis.brief import LARGEST, Brief
from occusim.synthesis.record import Outcome, Record
from occusim.synthesis.task import Candidate
from occusim_core.errors import OccusimError
from occusim_core.modelspec import ModelSpec
from occusim_core.prompts import render
from occusim_core.scenariofile import FILE_NAME

RECORD_NAME = "synthesis.json"
_MEASUREMENTS = 2


@dataclass(frozen=True)
class Wanted:
    count: int = 1
    level: int = 3
    trials: int = 3
    repairs: int = 3
    keep_easy: bool = False


async def synthesise(brief: Brief, out: Path, cast: Cast, wanted: Wanted, progress: Callable[[str], None]) -> Record:
    if brief.twin and sum(len(tool.model_dump_json()) for tool in brief.twin.tools) > LARGEST:
        raise OccusimError(f"the tools come to over {LARGEST:,} characters, too many for a model: choose with --tools")
    # A scenario there would hide those in the folders below it.
    output.require_free([out / FILE_NAME, *([] if (out / WORK).exists() else [out / brief.id / FILE_NAME])])
    roles = ("writer", "simulator", "judge", "agent")
    record = Record(models={role: ModelSpec.parse(getattr(cast, role)).label for role in roles})
    async with workshop(cast, out / WORK, progress) as shop:
        shop.say(", ".join(f"{role} {name}" for role, name in record.models.items()))
        pipeline = _Pipeline(shop, out, wanted, record)
        try:
            await together(map(pipeline.make, await topics.subtopics(shop, brief, wanted.count)))
        finally:
            record.candidates.sort(key=lambda outcome: outcome.id)
            record.usage = shop.journal.by_role()
            if record.usage:
                output.record(record, out / RECORD_NAME)
    return record


class _Pipeline:
    def __init__(self, shop: Workshop, out: Path, wanted: Wanted, record: Record) -> None:
        self._shop, self._out, self._wanted, self._outcomes = shop, out, wanted, record.candidates

    async def make(self, brief: Brief) -> None:
        documented = await topics.documented(self._shop, brief)
        try:
            parts = await world.write(self._shop, documented)
        except Unusable as e:
            self._outcomes.append(Outcome(id=brief.id, dropped="invalid", reason=str(e)))
            return
        above: Outcome | None = None
        for level in range(self._wanted.level, 0, -1):
            outcome = Outcome(id=brief.id, level=level)
            if above and above.dropped in (None, "always-solved"):
                outcome.dropped = "not-needed"
                outcome.reason = f"not written, since level {above.level} was {'too easy' if above.dropped else 'kept'}"
            else:
                candidate = await self._level(
                    Candidate(documented, level, parts), outcome, above.reason if above else ""
                )
                if candidate and outcome.dropped:
                    outcome.path = str(output.set_aside(candidate.scenario, self._out / "dropped"))
                elif candidate:
                    outcome.path = str(output.save(candidate.scenario, self._out / brief.id))
                    if documented.document != brief.document:
                        output.publish(self._out / brief.id, {"reference.md": f"{documented.document}\n"})
                above = outcome
            self._outcomes.append(outcome)

    async def _level(self, bare: Candidate, outcome: Outcome, harder: str) -> Candidate | None:
        """The last draft that could be read. The outcome says what became of it."""
        shop, name = self._shop, f"{outcome.id}, level {outcome.level}"
        candidate, easy, measured = None, None, 0
        try:
            shop.say(f"{name}: writing the task")
            candidate = await task.write(shop, bare, harder=harder)
            while True:
                shop.say(f"{name}: running it with the plan")
                outcome.dropped = outcome.solved = outcome.trials = None
                if problems := await solvable.problems(shop, candidate.scenario):
                    outcome.dropped, outcome.reason = "unsound", problems[0].splitlines()[0]
                else:
                    problems, measured = await self._measure(candidate, outcome, name), measured + 1
                    easy = (candidate, outcome.model_copy()) if problems and outcome.solved else easy
                outcome.rounds.append(problems)
                if not problems or outcome.repairs == self._wanted.repairs or measured == _MEASUREMENTS:
                    break
                outcome.repairs += 1
                shop.say(f"{name}: repair {outcome.repairs}: {outcome.reason}")
                candidate = await task.write(shop, candidate, problems)
        except Unusable as e:
            outcome.dropped, outcome.reason = "invalid", str(e)
        # A sound task that was too easy is worth more than a failed attempt to harden it.
        if easy and outcome.dropped:
            candidate, then = easy
            outcome.dropped, outcome.reason = then.dropped, then.reason
            outcome.solved, outcome.trials = then.solved, then.trials
        return candidate

    async def _measure(self, candidate: Candidate, outcome: Outcome, name: str) -> list[str]:
        trials = self._wanted.trials
        if not trials:
            outcome.reason = "it passes with the plan; its difficulty was not measured"
            return []
        self._shop.say(f"{name}: {trials} attempts without the plan")
        attempts = await difficulty.attempts(self._shop, candidate.scenario, trials)
        if broken := [attempt for attempt in attempts if attempt.verdict.verdict == "error"]:
            outcome.dropped, outcome.reason = "unsound", f"an attempt has no verdict: {broken[0].verdict.reason}"
            return [broken[0].account]
        outcome.solved, outcome.trials = sum(attempt.verdict.verdict == "pass" for attempt in attempts), trials
        outcome.reason = f"it passes with the plan, and was solved in {outcome.solved} of {trials} attempts without"
        if 0 < outcome.solved < trials or (outcome.solved and self._wanted.keep_easy):
            return []
        outcome.dropped = "always-solved" if outcome.solved else "never-solved"
        outcome.reason += ": too easy (--keep-easy keeps such a task)" if outcome.solved else ": too hard, or unfair"
        return [render("occusim.synthesis", "extreme.md", solved=outcome.solved, attempts=attempts)]
