"""The requests to the writer: the missing facts, then the script and checks, then repairs."""

from occusim.authoring.workshop import Workshop
from occusim.authoring.writer import Parts
from occusim.compiler.draft import GROUNDING, REMARKS, WRITING, Draft
from occusim_core.prompts import render
from occusim_core.scenario import Scenario


async def ground(shop: Workshop, source: Scenario) -> Draft:
    def read(parts: Parts) -> Draft:
        draft = Draft(source, {}).with_changes(parts)
        assert draft.grounded
        return draft

    prompt = render("occusim.compiler", "ground.md", scenario=source)
    return await shop.writer.ask(prompt, (*GROUNDING, *REMARKS), read)


async def write(shop: Workshop, draft: Draft, problems: list[str] | None = None) -> Draft:
    """The draft with its script and criteria; or, given problems, with those mended."""

    def read(parts: Parts) -> Draft:
        written = draft.with_changes(parts)
        assert written.compiled
        return written

    prompt = render("occusim.compiler", "write.md", scenario=draft.grounded, parts=draft.parts, problems=problems)
    keys = (*WRITING, *GROUNDING, *REMARKS)
    return await shop.writer.ask(prompt, keys, read, guide=True)
