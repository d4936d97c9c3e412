"""What the writer has written so far, and the two scenarios that it makes of the source."""

from dataclasses import dataclass
from functools import cached_property

from occusim.authoring.parts import annotated, revised, typed
from occusim.authoring.writer import Parts
from occusim_core import scenariofile
from occusim_core.errors import OccusimError
from occusim_core.jsontext import Json, brief
from occusim_core.patches import pointer
from occusim_core.prompts import render
from occusim_core.scenario import Check, OtherRun, Run, Scenario, Texts

GROUNDING = ("facts", "rules", "examples", "state_descriptions", "read_only")
REMARKS = ("caveats", "impossible")
WRITING = ("script", "helpers", "checks", "rubric", "reference", "runs")


class Unsatisfiable(OccusimError):
    """The writer finds that no run could meet the source's criteria."""


@dataclass(frozen=True)
class Draft:
    source: Scenario
    parts: Parts

    def with_changes(self, changes: Parts) -> "Draft":
        if reason := typed(changes, "impossible", str | bool, ""):
            raise Unsatisfiable(f"the rubric cannot be satisfied, says the writer: {reason}")
        parts = revised(self.parts, changes, by_key=("facts", "examples", "state_descriptions"))
        return Draft(self.source, parts | {"caveats": [*self.caveats, *typed(changes, "caveats", Texts, [])]})

    @property
    def caveats(self) -> list[str]:
        """The source's flaws that the writer has noted. A later reply cannot take one back."""
        return list(dict.fromkeys(self.parts.get("caveats", [])))

    @cached_property
    def grounded(self) -> Scenario:
        """The source with its missing facts fixed: what the simulator plays, under the source's own criteria."""
        source, rules = self.source, typed(self.parts, "rules", str | list[str], "")
        rules = (rules if isinstance(rules, str) else "\n".join(rules)).strip()
        exact = render("occusim.compiler", "exact.md", rules=rules)
        scenario = source.changed(
            state=_extended(source.state, typed(self.parts, "facts", dict[str, Json], {})),
            state_descriptions=source.state_descriptions | typed(self.parts, "state_descriptions", dict[str, Json], {}),
            world=f"{source.world.rstrip()}\n\n{exact}\n".lstrip() if rules else source.world,
            tools=annotated(source.tools, self.parts),
        )
        scenariofile.verify(scenario)
        return scenario

    @cached_property
    def checks(self) -> list[Check]:
        return list(typed(self.parts, "checks", list[Check], []))

    @cached_property
    def compiled(self) -> Scenario:
        source, parts = self.source, self.parts
        scenario = self.grounded.changed(
            id=f"{source.id[:91]}-compiled",
            compiled=True,
            source="; ".join(filter(None, [source.source, f"compiled from {source.id} by a model"])),
            code=typed(parts, "script", str),
            helpers="\n".join(filter(None, [source.helpers, typed(parts, "helpers", str, "")])),
            checks=[*source.checks, *self.checks],
            rubric=typed(parts, "rubric", Texts, source.rubric) if source.rubric else [],
            reference=typed(parts, "reference", Run, source.reference),
            runs=[*source.runs, *typed(parts, "runs", list[OtherRun], [])],
        )
        scenariofile.verify(scenario)
        return scenario


def _extended(old: Json, new: Json, path: tuple[str, ...] = ()) -> Json:
    """Facts add to the state. What the source says stays as it is."""
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {
            key: _extended(old[key], value, (*path, key)) if key in old else value for key, value in new.items()
        }
    if isinstance(old, list) and isinstance(new, list):
        return old + [item for item in new if item not in old]
    if old != new:
        raise ValueError(f"`facts` may only add to the state, and {pointer(path)} is already {brief(old, 80)}")
    return old
