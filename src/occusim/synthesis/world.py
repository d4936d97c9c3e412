"""Stage 2: the rules, the state and the tools."""

from occusim.authoring.parts import annotated, typed
from occusim.authoring.workshop import Workshop
from occusim.authoring.writer import Parts
from occusim.proof import shapes
from occusim.synthesis.brief import Brief
from occusim_core import scenariofile
from occusim_core.jsontext import Json
from occusim_core.prompts import render
from occusim_core.scenario import Scenario, Tool


def keys(brief: Brief) -> tuple[str, ...]:
    return ("industry", "domain", "rules", "state", *(("examples", "read_only") if brief.twin else ("tools",)))


def build(brief: Brief, parts: Parts) -> Scenario:
    """The world, with no task yet. A twin's tools are never the model's to change."""
    rules = typed(parts, "rules", str | list[str])
    scenario = Scenario(
        id=brief.id,
        industry=typed(parts, "industry", str, "Other"),
        domain=typed(parts, "domain", str, "") or None,
        source=brief.source,
        origin="twin" if brief.twin else "synthesised",
        task="None yet.",
        world=(rules if isinstance(rules, str) else "\n".join(rules)).strip() + "\n",
        state=typed(parts, "state", dict[str, Json]),
        tools=annotated(brief.twin.tools, parts) if brief.twin else typed(parts, "tools", list[Tool]),
    )
    scenariofile.verify(scenario)
    for tool in () if brief.twin else scenario.tools:
        for problem in shapes.unportable(tool):
            raise ValueError(f"{tool.name}: {problem}")
    return scenario


async def write(shop: Workshop, brief: Brief) -> Parts:
    def read(parts: Parts) -> Parts:
        build(brief, parts)
        return parts

    shop.say(f"{brief.id}: writing the rules, state and tools")
    return await shop.writer.ask(render("occusim.synthesis", "world.md", brief=brief), keys(brief), read)
