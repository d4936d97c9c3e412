"""One thing that both the script and the simulator answered, and the ruling on whether they agree."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from occusim.authoring.parts import typed
from occusim.authoring.workshop import Workshop
from occusim.authoring.writer import Parts
from occusim.fidelity.substance import Comparison
from occusim.fidelity.turns import call_keys
from occusim_core.jsontext import Json, brief, canonical, digest
from occusim_core.log import Log, Step
from occusim_core.prompts import render
from occusim_core.scenario import Scenario
from occusim_verifier.verdict import Verdict

_SHOWN = 3000


class Ruling(BaseModel):
    wrong: Literal["neither", "script", "simulator"]
    why: str = ""


@dataclass(frozen=True)
class Case:
    kind: Literal["call", "verdict"]
    key: str
    """The same wherever the same call follows the same writes."""
    route: str
    text: str
    ruling: Ruling | None = None
    """Set where code can tell."""
    stark: bool = False
    """Code can tell that the two disagree, though not which is wrong."""


def of_calls(route: str, scripted: Log, simulated: Log) -> Iterator[Case]:
    for key, state, ours, theirs in zip(
        call_keys(scripted), scripted.states(), scripted.steps, simulated.steps, strict=False
    ):
        if ours.outcome == "invalid":
            continue
        earlier = [f"{s.tool} {brief(s.arguments, 300)}" for s in scripted.steps[: ours.n - 1] if s.wrote]
        text = "\n".join(
            [
                f"after the writes: {'; '.join(earlier) or 'none'}",
                f"call: {ours.tool} {brief(ours.arguments, _SHOWN)}",
                f"script: {_answer(ours)}",
                f"simulator: {_answer(theirs)}",
            ]
        )
        if theirs.outcome == "broken":
            yield Case("call", key, route, text, Ruling(wrong="simulator", why=theirs.problem or ""))
            return
        if ours.outcome == theirs.outcome == "refused" or _effect(ours) == _effect(theirs):
            yield Case("call", key, route, text, Ruling(wrong="neither"))
            continue
        found = Comparison(scripted.scenario, state, ours.arguments).disagreements(ours.observation, theirs.observation)
        records = any(d.kind in ("added", "omitted") and isinstance(d.expected or d.got, dict) for d in found)
        # An empty result and a refusal may say the same thing. A write and a refusal never do.
        stark = records if ours.outcome == theirs.outcome else ours.wrote or theirs.wrote
        yield Case("call", key, route, text, stark=stark)


def of_verdicts(route: str, log: Log, ours: Verdict, theirs: Verdict) -> Case:
    text = "\n".join(
        [
            f"whole run: {'; '.join(f'{step.tool} {brief(step.arguments, 300)}' for step in log.steps)}",
            f"report: {brief(log.report, _SHOWN)}",
            f"script, under the compiled criteria: {ours.verdict} ({ours.reason})",
            f"simulator, under the source's criteria: {theirs.verdict} ({theirs.reason})",
        ]
    )
    ruling = Ruling(wrong="neither") if ours.verdict == theirs.verdict else None
    if ours.verdict == "error":
        ruling = Ruling(wrong="script", why="the criteria raised an error")
    return Case("verdict", digest(route), route, text, ruling, stark=True)


def _effect(step: Step) -> str:
    return canonical([step.observation, sorted(map(canonical, step.patch))])


def _answer(step: Step) -> str:
    changes: Json = step.patch or "nothing"
    return f"{step.outcome} {brief(step.observation, _SHOWN)}, changing {brief(changes, _SHOWN)}"


class Arbiter:
    """Rules on the cases that code cannot, all in one request, and on none twice."""

    def __init__(self, shop: Workshop) -> None:
        self._shop = shop
        self._rulings: dict[tuple[str, str], Ruling] = {}

    async def rule(self, scenario: Scenario, cases: list[Case]) -> list[Ruling]:
        world = scenario.world_digest
        if new := [case for case in cases if not case.ruling and (world, case.text) not in self._rulings]:

            def read(parts: Parts) -> list[Ruling]:
                given = typed(parts, "cases", dict[int, Ruling])
                if missing := [n for n in range(1, len(new) + 1) if n not in given]:
                    raise ValueError(f"`cases` must rule on every case, and lacks {missing}")
                return [given[n] for n in range(1, len(new) + 1)]

            prompt = render("occusim.compiler", "arbiter.md", scenario=scenario, cases=new)
            for case, ruling in zip(new, await self._shop.reviewer.ask(prompt, ["cases"], read), strict=True):
                excused = case.stark and ruling.wrong == "neither"
                self._rulings[world, case.text] = (
                    Ruling(wrong="script", why="they differ plainly") if excused else ruling
                )
        return [case.ruling or self._rulings[world, case.text] for case in cases]
