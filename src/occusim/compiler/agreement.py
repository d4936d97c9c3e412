"""Plays the same runs against the script and the simulator, and decides whether they agree."""

from collections.abc import Iterable

from pydantic import BaseModel

from occusim.authoring.journal import together
from occusim.authoring.workshop import Workshop
from occusim.compiler import cases
from occusim.compiler.cases import Arbiter, Case, Ruling
from occusim.compiler.draft import Draft
from occusim.fidelity.tally import Tally
from occusim.fidelity.turns import Route, call_keys, moves_of, wrong_turns
from occusim.proof.player import Move
from occusim_core.jsontext import brief
from occusim_core.log import Log

LEAST = 0.8
_TURNS = 6


class Disagreement(Ruling):
    run: str
    case: str


class Agreement(BaseModel):
    calls: Tally
    unseen: Tally
    """The calls that the writer neither wrote nor was shown."""
    verdicts: Tally
    by_code: int
    """Of the calls that agree, how many did so plainly. The rest are model-labelled."""
    disagreements: list[Disagreement]


class Hearing:
    """Lasts through the repairs, to know what the writer has been shown."""

    def __init__(self, shop: Workshop, probes: list[Route]) -> None:
        self._shop, self._probes, self._arbiter = shop, probes, Arbiter(shop)
        self._shown_keys: set[str] = set()
        self._shown_routes: dict[str, Route] = {}

    async def rehearse(self, draft: Draft, reference: Log) -> list[tuple[Route, Log]]:
        """The runs as the script plays them. A turn that the writer was shown stays, and a new one joins it."""
        shop, compiled = self._shop, draft.compiled
        shown = [route for route in self._shown_routes.values() if route.report is None]
        routes = [Route("the reference run", moves_of(reference), reference.report), *self._probes, *shown]
        played = [(route, await shop.scripted(compiled, route.moves, route.report or "")) for route in routes]
        taken = await self._seen(draft, reference) | {key for _, log in played for key in call_keys(log)}
        for turn in wrong_turns(reference, shop.cast.seed):
            log = await shop.scripted(compiled, turn.moves)
            if (key := call_keys(log)[-1]) not in taken and log.steps[-1].outcome != "invalid":
                played.append((turn, log))
                taken.add(key)
            if len(played) == len(routes) + _TURNS:
                break
        return played

    def crashes(self, played: list[tuple[Route, Log]]) -> list[str]:
        problems = {}
        for route, log in played:
            for key, step in zip(call_keys(log), log.steps, strict=True):
                if step.problem:
                    self._show(route, key)
                    problems[key] = f"{step.tool} {brief(step.arguments, 600)} must answer or refuse: {step.problem}"
        return list(problems.values())

    def _show(self, route: Route, key: str) -> None:
        self._shown_routes[route.name] = route
        self._shown_keys.add(key)

    async def hold(self, draft: Draft, played: list[tuple[Route, Log]]) -> tuple[Agreement, list[str]]:
        """The agreement, and the problems that keep the script from being accepted."""
        found = await together(self._cases(draft, route, log) for route, log in played)
        heard = list({case.text: case for some in reversed(found) for case in reversed(some)}.values())[::-1]
        ruled = list(zip(heard, await self._arbiter.rule(draft.grounded, heard), strict=True))
        seen = await self._seen(draft, played[0][1])
        calls = [(case, ruling) for case, ruling in ruled if case.kind == "call"]
        against = [(case, ruling) for case, ruling in ruled if ruling.wrong != "neither"]
        agreement = Agreement(
            calls=_tally(calls),
            unseen=_tally(pair for pair in calls if pair[0].key not in seen),
            verdicts=_tally(pair for pair in ruled if pair[0].kind == "verdict"),
            by_code=sum(case.ruling is not None and ruling.wrong == "neither" for case, ruling in calls),
            disagreements=[Disagreement(run=c.route, case=c.text, wrong=r.wrong, why=r.why) for c, r in against],
        )
        problems = []
        if not agreement.unseen.of:
            problems.append("no call was left that the writer had not seen, so the script is untested")
        elif min(agreement.calls.share, agreement.unseen.share) < LEAST:
            problems.append(
                f"the script and the simulator agree on {agreement.calls} calls, and on {agreement.unseen} unseen "
                f"ones, where {LEAST:.0%} must; if it is the simulator that errs, make the rules plainer"
            )
        routes, too_low = {route.name: route for route, _ in played}, bool(problems)
        for case, ruling in against:
            if too_low or ruling.wrong == "script":
                self._show(routes[case.route], case.key)
                side = "script" if case.kind == "call" else "script or a criterion"
                problems.append(
                    f"the {side if ruling.wrong == 'script' else 'simulator'} is wrong: {ruling.why}\n{case.text}"
                )
        return agreement, problems

    async def _seen(self, draft: Draft, reference: Log) -> set[str]:
        logs = [reference]
        for run in draft.compiled.runs:
            logs.append(await self._shop.scripted(draft.compiled, [Move(c.tool, c.arguments) for c in run.calls]))
        return self._shown_keys.union(*map(call_keys, logs))

    async def _cases(self, draft: Draft, route: Route, scripted: Log) -> list[Case]:
        shop = self._shop
        simulated = await shop.simulate(draft.grounded, moves_of(scripted), route.report or "")
        found = list(cases.of_calls(route.name, scripted, simulated))
        if route.report is not None:
            ours, theirs = await together([shop.grade(scripted), shop.grade(simulated)])
            if theirs.verdict != "error" or ours.verdict == "error":
                found.append(cases.of_verdicts(route.name, scripted, ours, theirs))
        return found


def _tally(ruled: Iterable[tuple[Case, Ruling]]) -> Tally:
    return Tally.count(ruling.wrong == "neither" for _, ruling in ruled)
