"""Holds the compiled criteria to the source's rubric, so that no rubric is bent to let a script pass."""

from dataclasses import dataclass, field

from occusim.authoring.journal import together
from occusim.authoring.parts import typed
from occusim.authoring.scrutiny import account
from occusim.authoring.workshop import Workshop
from occusim.authoring.writer import Parts
from occusim.compiler.draft import Draft
from occusim_core.log import Log
from occusim_core.prompts import render
from occusim_core.scenario import Texts


@dataclass(frozen=True)
class Review:
    problems: list[str] = field(default_factory=list)
    caveats: list[str] = field(default_factory=list)
    """Flaws of the source itself, which no repair may mend."""


async def review(shop: Workshop, draft: Draft, reference: Log) -> Review:
    unmet, audit = await together([_unmet(shop, draft, reference), _audit(shop, draft)])
    return Review(unmet.problems + audit.problems, audit.caveats)


async def _unmet(shop: Workshop, draft: Draft, reference: Log) -> Review:
    criteria = {"the source's own criteria": draft.grounded, "the compiled criteria": draft.compiled}
    verdicts = await together(shop.grade(reference, scenario) for scenario in criteria.values())
    problems = [
        account(f"the reference run does not meet {name}", verdict, reference)
        for name, verdict in zip(criteria, verdicts, strict=True)
        # A source with no criteria at all has none to meet.
        if verdict.verdict != "pass" and (verdict.findings or verdict.verdict == "fail")
    ]
    return Review(problems)


async def _audit(shop: Workshop, draft: Draft) -> Review:
    if not draft.source.rubric:
        return Review()

    def read(parts: Parts) -> Review:
        found = typed(parts, "problems", list[str])
        problems = [f"the criteria depart from the source's rubric: {problem}" for problem in found]
        return Review(problems, typed(parts, "caveats", Texts, []))

    values = {"scenario": draft.grounded, "compiled": draft.compiled, "caveats": draft.caveats}
    prompt = render("occusim.compiler", "audit.md", language=render("occusim.authoring", "checks.md"), **values)
    return await shop.reviewer.ask(prompt, ["problems", "caveats"], read)
