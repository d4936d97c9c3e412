"""Stage 3: a task at one level of difficulty, with its reference run and criteria; and its repairs."""

from dataclasses import dataclass
from functools import cached_property

from occusim.authoring.parts import revised, typed
from occusim.authoring.workshop import Workshop
from occusim.authoring.writer import Parts
from occusim.synthesis import world
from occusim.synthesis.brief import Brief
from occusim_core import scenariofile
from occusim_core.prompts import render
from occusim_core.scenario import Check, OtherRun, Run, Scenario, Texts
from occusim_server.arguments import ArgumentChecker, InvalidCall

KEYS = ("title", "task", "checks", "helpers", "rubric", "reference", "runs")
_MOST_CALLS = 100


@dataclass(frozen=True)
class Candidate:
    brief: Brief
    level: int
    parts: Parts

    @cached_property
    def world(self) -> Scenario:
        return world.build(self.brief, self.parts)

    @cached_property
    def scenario(self) -> Scenario:
        parts, reference = self.parts, typed(self.parts, "reference", Run)
        scenario = self.world.changed(
            title=typed(parts, "title", str, ""),
            difficulty=self.level,
            task=typed(parts, "task", str),
            helpers=typed(parts, "helpers", str, ""),
            checks=typed(parts, "checks", list[Check]),
            rubric=typed(parts, "rubric", Texts, []),
            reference=reference,
            runs=typed(parts, "runs", list[OtherRun], []),
        )
        scenariofile.verify(scenario)
        calls = [call for run in (reference, *scenario.runs) for call in run.calls]
        if len(calls) > _MOST_CALLS:
            raise ValueError(f"the reference and the runs may have {_MOST_CALLS} calls between them")
        checker = ArgumentChecker(scenario.tools)
        try:
            for call in calls:
                checker.check(call.tool, call.arguments)
        except InvalidCall as e:
            raise ValueError(str(e)) from None
        return scenario


async def write(shop: Workshop, candidate: Candidate, problems: list[str] | None = None, harder: str = "") -> Candidate:
    """The candidate with a task; or, given problems, with those mended. `harder` is why the level above was dropped."""

    def read(changes: Parts) -> Candidate:
        written = Candidate(candidate.brief, candidate.level, revised(candidate.parts, changes, ("state", "examples")))
        assert written.scenario
        return written

    values = {"brief": candidate.brief, "candidate": candidate, "keys": KEYS, "problems": problems, "harder": harder}
    prompt = render("occusim.synthesis", "task.md", **values)
    return await shop.writer.ask(prompt, (*KEYS, *world.keys(candidate.brief)), read, guide=True)
