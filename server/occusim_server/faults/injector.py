"""Decides which planned fault meets a call. All that it knows comes from the steps so far, so a log restores it."""

import random
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import Any

from occusim_core.jsontext import Json, canonical
from occusim_core.log import Fault, Header, Step
from occusim_core.scenario import CLOCK, Scenario
from occusim_core.settings import SILENT_KINDS, FaultEvent, SilentKind
from occusim_server.faults.cues import nullable_keys
from occusim_server.faults.degrade import degrade
from occusim_server.faults.plan import WRITE_KINDS

_ERRORS: dict[str, dict[str, Any]] = {
    "http-500": {"error": "HTTP 500 Internal Server Error"},
    "timeout": {"error": "The request timed out."},
    "connection-refused": {"error": "Connection refused."},
    "unavailable": {"error": "HTTP 503 Service Unavailable"},
    "rate-limit": {"error": "HTTP 429 Too Many Requests"},
}
# How many calls a silent fault waits for a reply that is safe to ask for again.
_PATIENCE = 2
_SILENT_WEIGHTS = {"truncated": 4, "dropped-fields": 1, "null-fields": 1, "stale": 2}


class Injector:
    def __init__(self, header: Header, scenario: Scenario) -> None:
        self._plan, self._seed, self._tools = header.plan, header.settings.seed, scenario.served
        self._reads_declared = any(tool.read_only for tool in scenario.tools)
        self._scenario = scenario
        self._waiting = list(range(len(header.plan)))
        self._calls_left: dict[int, int] = {}
        self._advanced: Counter[tuple[str, bool]] = Counter()
        self._last_was_clean = True
        self._last_altered: str | None = None
        self._replies: dict[str, tuple[Json, Json]] = {}

    def before(self, tool: str) -> tuple[Fault, Json] | None:
        """A fault that keeps this call from the world, and the error that the agent gets."""
        for index, event in self._due(tool):
            if event.kind in _ERRORS:
                wait = {"retry_after_seconds": event.seconds} if event.kind == "rate-limit" else {}
                return Fault(kind=event.kind, event=index, seconds=event.seconds), _ERRORS[event.kind] | wait
        return None

    async def after(self, step: Step, checkable: Callable[[], Awaitable[bool]]) -> tuple[Fault, Json] | None:
        """A fault on the world's answer, and the reply that the agent gets. A write is lost only if `checkable`."""
        for index, event in self._due(step.tool):
            losing = event.kind in WRITE_KINDS and step.wrote and (bool(event.tools) or await checkable())
            if losing or event.kind == "latency":
                reply = _ERRORS["timeout"] if event.kind == "lost-reply" else step.observation
                return Fault(kind=event.kind, event=index, seconds=event.seconds), reply
            silent = event.kind in ("silent", *SILENT_KINDS) and step.outcome == "ok"
            if silent and self._may_degrade(index, step) and (found := self._degraded(index, step)):
                return Fault(kind=found[0], event=index), found[1]
        return None

    def observe(self, step: Step) -> None:
        if step.outcome in ("invalid", "broken") or not (self._waiting or self._calls_left):
            return
        if step.fault and step.fault.event in self._waiting:
            self._waiting.remove(step.fault.event)
            self._calls_left[step.fault.event] = self._plan[step.fault.event].duration
        for index in [index for index in self._calls_left if _aims_at(self._plan[index], step.tool)]:
            self._calls_left[index] -= 1
            if not self._calls_left[index]:
                del self._calls_left[index]
        self._last_was_clean = step.fault is None
        if self._reads_declared and any(op["path"].startswith(f"/{CLOCK}/") for op in step.patch):
            # A reply from before time passed would hide what happened meanwhile, and nothing would show it.
            self._replies.clear()
        if step.outcome == "blocked":
            return
        call = canonical([step.tool, step.arguments])
        if call != self._last_altered:
            self._advanced[step.tool, step.wrote] += 1
            self._last_altered = call if step.fault else None
        if step.outcome == "ok" and not step.wrote:
            self._replies[call] = step.observation, self._earlier(call, step.observation)

    def _due(self, tool: str) -> list[tuple[int, FaultEvent]]:
        """The events under way; failing those, and after a clean call, the ones whose turn has come."""
        if not (self._waiting or self._calls_left):
            return []
        due = [index for index in self._calls_left if _aims_at(self._plan[index], tool)]
        if not due and self._last_was_clean:
            due = [i for i in self._waiting if _aims_at(self._plan[i], tool) and self._overdue(i) >= 0]
        return [(index, self._plan[index]) for index in due]

    def _overdue(self, index: int) -> int:
        event = self._plan[index]
        counted = (
            calls
            for (tool, wrote), calls in self._advanced.items()
            if _aims_at(event, tool) and (wrote or event.kind not in WRITE_KINDS)
        )
        return sum(counted) - event.after

    def _may_degrade(self, index: int, step: Step) -> bool:
        if self._plan[index].tools:
            return True
        if self._reads_declared:
            return self._tools[step.tool].read_only
        return not step.wrote or (index in self._waiting and self._overdue(index) >= _PATIENCE)

    def _earlier(self, call: str, observation: Json) -> Json:
        """The last reply to this call that differs from the present one."""
        latest, previous = self._replies.get(call, (None, None))
        return previous if latest == observation else latest

    def _degraded(self, index: int, step: Step) -> tuple[SilentKind, Json] | None:
        call = canonical([step.tool, step.arguments])
        # Seeded by the call, so that asking again within one event meets the same damage.
        rng = random.Random(f"{self._seed}/{index}/{call}")
        kinds = [kind for kind in SILENT_KINDS if self._plan[index].kind in ("silent", kind)]
        nullable = nullable_keys(self._scenario) if self._reads_declared else None
        for kind in sorted(kinds, key=lambda kind: rng.expovariate(_SILENT_WEIGHTS[kind])):
            earlier = None if step.wrote else self._earlier(call, step.observation)
            if (reply := degrade(kind, step.observation, earlier, rng, nullable)) is not None:
                return kind, reply
        return None


def _aims_at(event: FaultEvent, tool: str) -> bool:
    return not event.tools or tool in event.tools
