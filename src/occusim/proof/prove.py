"""Runs every test of fairness on one scenario."""

import asyncio
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from occusim.proof import damage, shapes
from occusim.proof.player import Move, Player
from occusim_core import logfile, patches
from occusim_core.jsontext import Json, State, brief, shorten
from occusim_core.log import Log
from occusim_core.sandbox import remembering
from occusim_core.scenario import CLOCK, Run, Scenario
from occusim_core.scenariofile import validator
from occusim_core.settings import SCRIPT, Settings
from occusim_server.faults.degrade import lists
from occusim_server.runtime import Runtime
from occusim_verifier.checks import Checker
from occusim_verifier.grading import Grader
from occusim_verifier.verdict import Verdict

Level = Literal["proven", "advice", "unproven", "broke", "fault"]
_RETRY_SEEDS = 3


class Point(BaseModel):
    level: Level
    test: str
    message: str
    verdict: Verdict | None = None


class Proof(BaseModel):
    scenario: str
    world: str
    points: list[Point] = []

    def of(self, level: Level) -> list[Point]:
        return [point for point in self.points if point.level == level]

    @property
    def fair(self) -> bool:
        return not self.of("fault") and not self.of("broke")


async def prove(scenario: Scenario, runtime: Runtime, grader: Grader, settings: Settings | None = None) -> Proof:
    return await _Prover(scenario, runtime, grader, settings or Settings()).run()


class _Prover:
    def __init__(self, scenario: Scenario, runtime: Runtime, grader: Grader, settings: Settings) -> None:
        self.scenario, self.grader = scenario, grader
        self.player = Player(runtime, scenario, settings)
        self.scripted = settings.world == SCRIPT
        self.proof = Proof(scenario=scenario.id, world=settings.world)

    def note(self, level: Level, test: str, message: str, verdict: Verdict | None = None) -> None:
        if not any((point.test, point.message) == (test, message) for point in self.proof.points):
            self.proof.points.append(Point(level=level, test=test, message=message, verdict=verdict))

    def conclude(self, test: str, message: str) -> None:
        """Note the test as proven, unless something worse than advice came of it."""
        if all(point.test != test or point.level == "advice" for point in self.proof.points):
            self.note("proven", test, message)

    async def run(self) -> Proof:
        scenario = self.scenario
        for tool in scenario.tools:
            for problem in shapes.unportable(tool):
                self.note("advice" if scenario.origin == "twin" else "fault", "portable", f"{tool.name}: {problem}")
        self.conclude("portable", "the tools' schemas can be served")
        if not scenario.gradable:
            self.note("fault", "criteria", "there are no checks and no rubric, so nothing can pass")
            return self.proof
        await self.idleness()
        if self.scripted and scenario.code is None:
            self.note("unproven", "reference", "no run was played: there is no script, so pass --world MODEL")
        elif not scenario.reference:
            self.note("unproven", "reference", "that the task can be done: there is no `reference` run")
        else:
            await self.with_reference(scenario.reference)
        return self.proof

    async def expect(self, test: str, what: str, log: Log, wanted: str, level: Level = "fault") -> bool:
        """Whether the run gets the wanted verdict, as far as that can be known. Notes it if not."""
        verdict = await self.grader.grade(log)
        if verdict.cause == "awaiting-judge":
            if wanted == "pass":
                self.note("unproven", "rubric", "that the rubric can be met: pass --judge MODEL")
            elif level == "fault":
                self.note("unproven", test, f"that {what} fails: the checks let it by, so it rests on the judge")
            return wanted == "pass"
        if verdict.verdict == "error":
            ours = verdict.cause == "criteria" or (verdict.cause == "simulator" and self.scripted)
            self.note("fault" if ours else "broke", test, f"{what} has no verdict: {verdict.reason}", verdict)
        elif verdict.verdict != wanted:
            outcome = "still passes" if wanted == "fail" else f"fails: {verdict.reason}"
            self.note(level, test, f"{what} {outcome}", verdict if wanted == "pass" else None)
        return verdict.verdict == wanted

    async def idleness(self) -> None:
        """The verifier fails a session with no call at all, so the checks themselves are tried on one."""
        scenario = self.scenario
        empty, checker = await self.player.runtime.begin(scenario, Settings()), Checker(self.player.runtime.sandbox)
        claims = {"doing nothing": ""} | {"claiming success without acting": (scenario.reference or Run()).report}
        for what, report in claims.items():
            findings = await checker.run(empty, scenario, report)
            if any(finding.result == "fail" for finding in findings):
                continue
            if broken := next((finding for finding in findings if finding.result == "error"), None):
                self.note("fault", "idle", f"{what} has no verdict: {broken.name}: {broken.why}")
            elif not scenario.rubric:
                self.note("fault", "idle", f"{what} meets every check")
            elif not (self.grader.judge and scenario.reference):
                self.note("unproven", "idle", f"that {what} fails: it rests on the judge")

    async def with_reference(self, reference: Run) -> None:
        moves = await self.player.moves(reference)
        log = await self.player.play(moves, reference.report)
        for step in log.steps:
            if step.outcome == "invalid":
                self.note("fault", "reference", f"call {step.n} is invalid: {step.delivered['error']}")
        if not await self.expect("reference", "the reference run", log, "pass") or len(log.steps) != len(moves):
            return
        self.conclude("reference", "the reference run passes")
        for seed in range(_RETRY_SEEDS):
            retried = await self.player.play(moves, reference.report, faults="E1", seed=seed)
            await self.expect("retries", "the reference run, retrying under E1,", retried, "pass")
        redone = await self.player.play(moves, reference.report, faults="dropped-write")
        await self.expect("retries", "the reference run, redoing each dropped write,", redone, "pass")
        self.conclude("retries", "it passes under E1 and dropped writes when it retries")
        others = await self.other_runs()
        self.replies([log, *others])
        await self.replay(moves, log)
        with remembering():
            await self.reads(moves, log)
            if self.scripted:
                await self.slips(moves)
            await self.damaged(reference, moves, log)

    async def other_runs(self) -> list[Log]:
        logs = []
        for run in self.scenario.runs:
            logs.append(await self.player.play(await self.player.moves(run), run.report))
            await self.expect("runs", f"the run {run.name!r}", logs[-1], run.verdict)
        if logs:
            self.conclude("runs", f"{len(logs)} more recorded run(s) get the verdicts that they declare")
        return logs

    def replies(self, logs: list[Log]) -> None:
        scenario = self.scenario
        for step in (step for log in logs for step in log.steps if step.outcome == "ok"):
            example = scenario.served[step.tool].example
            if example is None and step.tool != scenario.wait_tool:
                self.note("advice", "examples", f"{step.tool} has no `example` to show a simulator its reply")
            for misfit in shapes.misfits(step.observation, [example]):
                self.note("fault", "examples", f"{step.tool}: {misfit}")
        shape = validator(scenario.state_schema or {})
        for error in (error for log in logs for state in log.states() for error in shape.iter_errors(state)):
            where = patches.pointer(error.instance_path)
            self.note("fault", "examples", f"the state breaks state_schema at {where}: {shorten(error.message)}")
        self.conclude("examples", "replies fit their examples")

    async def replay(self, moves: list[Move], log: Log) -> None:
        again = await self.player.play(moves, log.report or "")
        for first, second in zip(log.steps, again.steps, strict=True):
            if (first.observation, first.patch) != (second.observation, second.patch):
                self.note("fault", "replay", f"call {first.n} ({first.tool}) answers differently when replayed")
        if logfile.parse(logfile.serialise(log), Path(log.header.id)).state != log.state:
            self.note("fault", "replay", "the log does not lead back to the end state")
        self.conclude("replay", "a replay is identical")

    async def reads(self, moves: list[Move], log: Log) -> None:
        tools, report = self.scenario.served, log.report or ""
        declared = any(tool.read_only for tool in self.scenario.tools)
        for index, step in enumerate(log.steps):
            if step.outcome != "ok" or step.wrote or step.tool == self.scenario.wait_tool:
                continue
            if tools[step.tool].read_only or not declared:
                for path, items, tallied in lists(step.observation):
                    if len(items) > 1 and not tallied:
                        where = "/".join("*" if isinstance(part, int) else part for part in path) or "its list"
                        self.note("advice", "cues", f"{step.tool}: no count or total shows a cut in {where}")
                again = await self.player.branch(log, index + 1, moves[: index + 1] + moves[index:], report)
                await self.expect("cues", f"a run that asks {step.tool} again", again, "pass", "advice")
        if not any(point.test == "cues" for point in self.proof.points):
            self.note("proven", "cues", "its reads leave a cue to a silent fault, and can be asked again")

    async def slips(self, moves: list[Move]) -> None:
        """A script that raises on an unknown id would turn an agent's slip into an `error`."""
        session = await self.player.runtime.start(self.scenario, Settings())
        for index, move in enumerate(moves):
            for key, value, slip in damage.slips(self.scenario, move):
                await (fork := session.fork()).call(slip.tool, slip.arguments)
                if problem := fork.log.steps[-1].problem:
                    self.note("fault", "slips", f"{key}={brief(value, 40)} in {damage.name(moves, index)}: {problem}")
            await session.call(move.tool, move.arguments)
        self.conclude("slips", "the script refuses wrong arguments, and does not break on them")

    async def damaged(self, reference: Run, moves: list[Move], log: Log) -> None:
        writes = [index for index, step in enumerate(log.steps) if step.wrote]
        if writes:
            reading = [move for index, move in enumerate(moves) if index not in writes]
            claimed = await self.player.play(reading, reference.report)
            await self.expect("idle", "reading, then claiming success without acting,", claimed, "fail")
        self.conclude("idle", "doing nothing fails, and so does claiming success without acting")
        copies = list(damage.of_writes(self.scenario, moves, writes))
        played = await asyncio.gather(
            *(self.player.branch(log, copy.index, copy.moves, reference.report) for copy in copies)
        )
        failed = 0
        for copy, result in zip(copies, played, strict=True):
            call = reference.calls[copy.index]
            harmless = {"dropped": call.harmless_if_dropped, "doubled": call.harmless_if_doubled}
            same = copy.kind != "reordered" and self.substance(result.state) == self.substance(log.state)
            if (same or harmless.get(copy.kind)) and not any(step.problem for step in result.steps):
                continue
            level: Level = "fault" if copy.kind in harmless else "advice"
            failed += await self.expect(copy.kind, f"the reference {copy.what}", result, "fail", level)
        if not _any_of(self.proof, ("dropped", "doubled")):
            self.note("proven", "damage", f"{failed} of {len(copies)} damaged copies fail, and no other must")

    def substance(self, state: State) -> Json:
        return {key: value for key, value in state.items() if key != CLOCK or not self.scenario.clock}


def _any_of(proof: Proof, tests: Iterable[str]) -> bool:
    return any(point.test in tests for point in proof.points)
