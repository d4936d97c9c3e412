"""Rebuilds a session from its log. The log may be a stranger's, so no model that it names is ever called."""

from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from occusim.explain import explain
from occusim.review.reading import peek
from occusim.review.timeline import check_step
from occusim.terminal import plain, say
from occusim_core import logfile, scenariofile
from occusim_core.errors import OccusimError
from occusim_core.jsontext import State, brief, canonical
from occusim_core.log import Log, Step
from occusim_core.settings import SCRIPT
from occusim_core.yamlfile import Misplaced
from occusim_server.arguments import InvalidCall
from occusim_server.faults.injector import Injector
from occusim_server.runtime import Runtime
from occusim_verifier.grading import Grader

_COMPARED = ("outcome", "fault", "observation", "delivered", "patch")


@dataclass(frozen=True)
class Difference:
    step: int
    field: str
    logged: str
    found: str


def read_servable(path: Path) -> Log:
    """The log, with its scenario checked as one from a file would be."""
    log = logfile.read(path)
    try:
        scenariofile.verify(log.scenario)
    except Misplaced as e:
        raise OccusimError(f"{path}:2: its scenario cannot be served: {'.'.join(map(str, e.location))}: {e}") from None
    return log


def state_after(path: Path, step: int) -> State:
    log = logfile.read(path)
    check_step(log, step, "--state")
    return next(islice(log.states(), step, None))


def _inherited(log: Log) -> int:
    """A fork's first steps may have been answered by another world."""
    kept = log.header.labels.get("forked_at")
    return min(max(kept, 0), len(log.steps)) if isinstance(kept, int) else 0


async def first_difference(runtime: Runtime, log: Log) -> Difference | None:
    """Make the calls again, through the log's own script, clock and fault plan."""
    workplace = runtime.workplace(log.scenario, log.header.settings.model_copy(update={"world": SCRIPT}))
    rebuilt, faults, inherited = Log(log.header, log.scenario), Injector(log.header, log.scenario), _inherited(log)
    for logged in log.steps:
        if logged.n > inherited and logged.outcome != "invalid":
            try:
                arguments = workplace.arguments.check(logged.tool, logged.arguments)
            except InvalidCall as e:
                return Difference(logged.n, "outcome", logged.outcome, f"invalid ({e})")
            if logged.tool not in log.scenario.served:
                return Difference(logged.n, "tool", logged.tool, "no tool of the world")
            step, _ = await workplace.step(rebuilt, faults, logged.tool, arguments)
            if found := _difference(logged, step):
                return found
        rebuilt.add(logged)
        faults.observe(logged)
    return None


def _difference(logged: Step, found: Step) -> Difference | None:
    old, new = (step.model_dump(include=set(_COMPARED)) for step in (logged, found))
    name = next((name for name in _COMPARED if canonical(old[name]) != canonical(new[name])), None)
    return Difference(logged.n, name, brief(old[name], 400), brief(new[name], 400)) if name else None


async def replay(path: Path) -> bool:
    """False if the script does not bear the log out."""
    log = read_servable(path)
    async with Runtime() as runtime:
        if log.header.settings.world != SCRIPT:
            say(f"Rebuilt {len(log.steps)} step(s) from the logged replies and patches. No model was called.")
        elif found := await first_difference(runtime, log):
            say(f"The script does not bear the log out: at step {found.step}, the {found.field} differs.", fg="red")
            say(plain(f"  logged:   {found.logged}"))
            say(plain(f"  replayed: {found.found}"))
            return False
        else:
            replayed = len(log.steps) - _inherited(log)
            say(f"Replayed {replayed} step(s) through the script: same replies, faults and state.")
        # A stored verdict came with the log, so it is used only for what cannot be had again without a judge.
        grader = Grader(runtime.sandbox)
        stored = (await peek(path, grader)).verdict
        verdict = await grader.grade(log, judgement=stored.judgement)
        explain(stored if verdict.cause == "no-report" else verdict, log)
    return True
