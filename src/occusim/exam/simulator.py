"""The exam of a simulator."""

from collections import defaultdict
from dataclasses import dataclass, field

from occusim.authoring.journal import together
from occusim.authoring.workshop import Workshop
from occusim.exam import paper
from occusim.exam.marking import KINDS, Marker
from occusim.exam.results import Example
from occusim.fidelity.substance import Comparison
from occusim.fidelity.turns import Route
from occusim_core.errors import OccusimError
from occusim_core.jsontext import State, brief, digest
from occusim_core.log import Log, Step
from occusim_core.scenario import Scenario
from occusim_core.settings import Settings

MEASURES = ("refusals", "values", "end states", "verdicts")


@dataclass
class Sheet:
    """What is noted during an exam."""

    failures: dict[str, list[Example]]
    agreement: dict[str, list[bool]] = field(default_factory=lambda: defaultdict(list))
    marks: list[bool] = field(default_factory=list)
    scenarios: list[str] = field(default_factory=list)


async def examine(shop: Workshop, scenarios: list[Scenario], calls: int | None) -> Sheet:
    sheet, papers, total = Sheet({kind: [] for kind in KINDS}, {name: [] for name in MEASURES}), [], 0
    for scenario in scenarios:
        if calls is None or total < calls:
            runs, size = await paper.questions(shop, scenario, calls and calls - total)
            if runs:
                papers.append((scenario, runs))
                total += size
    if not papers:
        raise OccusimError("no reference run could be set: raise --calls, and see that `occusim check` passes")
    sheet.scenarios = sorted(scenario.id for scenario, _ in papers)
    shop.say(f"about {total} calls on {len(papers)} scenario(s)")
    await together(_sit(shop, scenario, runs, sheet) for scenario, runs in papers)
    return sheet


async def _sit(shop: Workshop, scenario: Scenario, runs: list[tuple[Route, Log]], sheet: Sheet) -> None:
    marker = Marker(scenario, [step.observation for _, log in runs for step in log.steps])
    marked = set()
    # One run after another: they share their first calls, and the facts that the model invents.
    for route, scripted in runs:
        log = await shop.simulate(scenario, route.moves, route.report or "")
        for before, step in zip(log.states(), log.steps, strict=False):
            key = digest(before, step.tool, step.arguments)
            asked = step.remembered or step.usage is not None
            if asked and key not in marked:
                marked.add(key)
                expected = await _expected(shop, scenario, before, step)
                if expected.problem and step.outcome != "broken":
                    continue
                mark = marker.mark(before, expected, step)
                sheet.marks.append(not mark.failures)
                sheet.agreement["refusals"].append(mark.refusal_agrees)
                sheet.agreement["values"] += [] if mark.values_agree is None else [mark.values_agree]
                call = f"{step.tool} {brief(step.arguments, 120)}"
                for kind, what in mark.failures.items():
                    sheet.failures[kind].append(Example(scenario=scenario.id, run=route.name, call=call, what=what))
        if route.report is not None:
            await _endings(shop, scenario, scripted, log, sheet)
    shop.say(f"{scenario.id} is done")


async def _expected(shop: Workshop, scenario: Scenario, state: State, step: Step) -> Step:
    """The script's answer from the model's own state, so that one mistake is not counted again in every later call."""
    log = await shop.runtime.begin(scenario, Settings())
    log.state = state
    await shop.runtime.session(log).call(step.tool, step.arguments)
    return log.steps[-1]


async def _endings(shop: Workshop, scenario: Scenario, scripted: Log, simulated: Log, sheet: Sheet) -> None:
    comparison = Comparison(scenario, scenario.initial)
    whole = not any(step.problem for step in simulated.steps)
    sheet.agreement["end states"].append(whole and not comparison.disagreements(scripted.state, simulated.state))
    if scenario.checks:
        criteria = scenario.changed(rubric=[])
        ours, theirs = await shop.grade(scripted, criteria), await shop.grade(simulated, criteria)
        sheet.agreement["verdicts"].append(ours.verdict == theirs.verdict)
