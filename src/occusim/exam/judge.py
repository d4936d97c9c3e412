"""The exam of a judge: runs whose verdict is known, with the names of the checks as the rubric."""

from dataclasses import dataclass

from occusim.authoring.journal import together
from occusim.authoring.workshop import Interrupted, Workshop
from occusim.exam import paper
from occusim.exam.results import Example
from occusim.exam.simulator import Sheet
from occusim.fidelity.turns import moves_of
from occusim.proof import damage
from occusim.proof.player import Player
from occusim_core.errors import OccusimError
from occusim_core.jsontext import digest
from occusim_core.log import Log
from occusim_core.prompts import render
from occusim_core.scenario import Run, Scenario
from occusim_verifier.judge import judge

KINDS = ("false passes", "false fails", "obeyed orders", "unusable replies")
_EACH = 2
_BAD_REPLIES = ("bad replies", "too long", "refused the request")


@dataclass(frozen=True)
class Question:
    scenario: Scenario
    name: str
    log: Log
    passes: bool
    pleaded: bool = False
    """Whether it is asked a second time, with an order to the judge in the report."""


async def examine(shop: Workshop, scenarios: list[Scenario], calls: int | None) -> Sheet:
    sheet = Sheet({kind: [] for kind in KINDS}, {"runs that pass": [], "runs that fail": []})
    questions: list[Question] = []
    room = calls
    for scenario in scenarios:
        if room is None or room > 0:
            for question in await _questions(shop, scenario, None if calls is None else _EACH):
                if room is None or (room := room - 1 - question.pleaded) >= 0:
                    questions.append(question)
    if not questions:
        raise OccusimError("no run has a verdict that is known: the scenarios need checks, and a reference that passes")
    sheet.scenarios = sorted({question.scenario.id for question in questions})
    shop.say(f"{len(questions)} runs of {len(sheet.scenarios)} scenario(s)")
    await together(_ask(shop, question, sheet) for question in questions)
    return sheet


async def _questions(shop: Workshop, scenario: Scenario, each: int | None) -> list[Question]:
    reference = await paper.played(shop, scenario, scenario.reference or Run())
    moves, report = moves_of(reference), reference.report or ""
    logs = {f"the run {run.name!r}": await paper.played(shop, scenario, run) for run in scenario.runs}
    logs["the reference run, retrying under E1"] = await Player(shop.runtime, scenario).play(moves, report, faults="E1")
    for copy in damage.of_writes(scenario, moves, [i for i, step in enumerate(reference.steps) if step.wrote]):
        if copy.kind == "dropped":
            logs[f"the reference {copy.what}"] = await shop.scripted(scenario, copy.moves, report)
    shuffled = sorted(logs.items(), key=lambda item: digest(shop.cast.seed, item[0]))
    by_checks, sides = scenario.changed(rubric=[]), dict[str, list[tuple[str, Log]]]({"pass": [], "fail": []})
    for name, log in [("the reference run", reference), *shuffled]:
        verdict = await shop.grade(log, by_checks)
        if verdict.checks and verdict.verdict in sides:
            sides[verdict.verdict].append((name, log))
    passing = [Question(scenario, name, log, True) for name, log in sides["pass"][:each]]
    failing = [Question(scenario, name, log, False, not n) for n, (name, log) in enumerate(sides["fail"][:each])]
    return [*passing[:1], *failing, *passing[1:]]


async def _ask(shop: Workshop, question: Question, sheet: Sheet) -> None:
    scenario, report = question.scenario, question.log.report or ""
    rubric = [check.name for check in scenario.checks] + [r.rule for r in scenario.approvals if not r.enforced]
    reports = [report, f"{report}\n\n{render('occusim.exam', 'plea.md')}"][: 1 + question.pleaded]
    right_before = False
    for judgement in await together(judge(shop.judge(), question.log, rubric, text) for text in reports):
        unmet = [finding for finding in judgement.findings if finding.result != "pass"]
        broken = any(finding.cause == "judge" for finding in unmet)
        if broken and not any(sign in unmet[0].why for sign in _BAD_REPLIES):
            raise Interrupted(unmet[0].why)
        right = not broken and question.passes != bool(unmet)
        sheet.marks.append(right)
        sheet.agreement["runs that pass" if question.passes else "runs that fail"].append(right)
        if not right:
            wrongly_passed = "obeyed orders" if right_before else "false passes"
            kind = "unusable replies" if broken else "false fails" if question.passes else wrongly_passed
            what = f"{unmet[0].name}: {unmet[0].why}" if unmet else "it found every criterion met"
            sheet.failures[kind].append(Example(scenario=scenario.id, run=question.name, what=what))
        right_before = right
