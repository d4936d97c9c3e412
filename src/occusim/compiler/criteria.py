"""Holds the compiled criteria to the source's rubric, so that no rubric is bent to let a script pass."""

from occusim.authoring.journal import together
from occusim.authoring.parts import typed
from occusim.authoring.scrutiny import account
from occusim.authoring.workshop import Workshop
from occusim.compiler.draft import Draft
from occusim_core.log import Log
from occusim_core.prompts import render


async def bent(shop: Workshop, draft: Draft, reference: Log) -> list[str]:
    found = await together([_unmet(shop, draft, reference), _audit(shop, draft)])
    return [problem for problems in found for problem in problems]


async def _unmet(shop: Workshop, draft: Draft, reference: Log) -> list[str]:
    criteria = {"the source's own criteria": draft.grounded, "the compiled criteria": draft.compiled}
    verdicts = await together(shop.grade(reference, scenario) for scenario in criteria.values())
    return [
        account(f"the reference run does not meet {name}", verdict, reference)
        for name, verdict in zip(criteria, verdicts, strict=True)
        # A source with no criteria at all has none to meet.
        if verdict.verdict != "pass" and (verdict.findings or verdict.verdict == "fail")
    ]


async def _audit(shop: Workshop, draft: Draft) -> list[str]:
    if not draft.source.rubric:
        return []
    compiled = draft.compiled
    prompt = render("occusim.compiler", "audit.md", scenario=draft.grounded, compiled=compiled, parts=draft.parts)
    found = await shop.reviewer.ask(prompt, ["problems"], lambda parts: typed(parts, "problems", list[str]), guide=True)
    return [f"the criteria depart from the source's rubric: {problem}" for problem in found]
