"""Stage 1: distinct sub-topics, and a reference document for each that has none."""

from dataclasses import replace
from itertools import combinations

from occusim.authoring.output import slug
from occusim.authoring.parts import typed
from occusim.authoring.workshop import Workshop
from occusim.authoring.writer import Parts
from occusim.fidelity.substance import words
from occusim.synthesis.brief import Brief
from occusim_core.prompts import render

_ALIKE = 0.7


async def subtopics(shop: Workshop, brief: Brief, count: int) -> list[Brief]:
    if count == 1:
        return [brief]

    def read(parts: Parts) -> list[Brief]:
        topics = typed(parts, "topics", dict[str, str])
        briefs = [replace(brief, id=slug(name), topic=f"{name}: {about}") for name, about in topics.items()]
        if len({found.id for found in briefs}) != count or len(briefs) != count:
            raise ValueError(f"give exactly {count} topics, with different names in English")
        for one, other in combinations(topics, 2):
            first, second = (set(words(topics[name]).split()) for name in (one, other))
            if len(first & second) > _ALIKE * len(first | second):
                raise ValueError(f"{one!r} and {other!r} are too alike")
        return briefs

    shop.say(f"drafting {count} sub-topics")
    return await shop.writer.ask(render("occusim.synthesis", "topics.md", brief=brief, count=count), ["topics"], read)


async def documented(shop: Workshop, brief: Brief) -> Brief:
    if brief.document or brief.twin:
        return brief
    shop.say(f"{brief.id}: drafting a reference document")
    return replace(brief, document=await shop.writer.prose(render("occusim.synthesis", "document.md", brief=brief)))
