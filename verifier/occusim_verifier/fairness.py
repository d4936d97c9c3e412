"""Finds what keeps a session from having a fair verdict, whatever its criteria say."""

from typing import NamedTuple

from occusim_core.log import Log
from occusim_core.settings import SCRIPT
from occusim_verifier.verdict import Cause

_PATIENCE = "raise the client's tool timeout to 60 s, or use a faster simulator"


class Unfair(NamedTuple):
    cause: Cause
    reason: str
    steps: tuple[int, ...] = ()


def unfairness(log: Log) -> Unfair | None:
    for step in log.steps:
        if step.outcome == "broken":
            cause: Cause = "simulator-outage" if step.outage else "simulator"
            return Unfair(cause, f"the simulator broke at step {step.n}: {step.problem}", (step.n,))
    if log.noted("unlogged"):
        return Unfair("log", "a call was refused because the log could not be written")
    if log.exit and log.exit.reason == "provider":
        return Unfair("agent-provider", f"the agent's model broke: {log.exit.detail}")
    if log.exit and log.exit.reason == "request":
        return Unfair("agent-request", f"the agent's model could not answer it: {log.exit.detail}")
    if log.exit and log.exit.reason == "never-connected":
        return Unfair("never-connected", f"the agent never connected: {log.exit.detail}")
    if log.unanswered:
        return Unfair("gave-up-waiting", f"the log ends a call while the simulator is still answering; {_PATIENCE}")
    # An agent that the runner stopped for its own slowness did not give up on us.
    if log.header.settings.world != SCRIPT and not (log.exit and log.exit.reason == "timeout"):
        for number in sorted(log.unheard):
            if not log.steps[number - 1].fault:
                reason = f"the client gave up waiting for the simulator at step {number}; {_PATIENCE}"
                return Unfair("gave-up-waiting", reason, (number,))
    if log.header.unnamed_stdio and _calls_made(log) == 1:
        return Unfair(
            "respawning-client",
            "the client left after a single call, as one that restarts the server for every call does; "
            "add --session NAME to `occusim serve`, so that all its calls reach one session",
        )
    return None


def _calls_made(log: Log) -> int:
    inherited = log.header.labels.get("forked_at")
    own_steps = len(log.steps) - (inherited if isinstance(inherited, int) else 0)
    return own_steps + len(log.noted("task-read")) + (log.finish is not None and log.finish.by == "agent")


def report_unknown(log: Log) -> bool:
    """The agent may have given a final answer where MCP never showed it to us."""
    return log.report is None and log.exit is None and not (log.finish and log.finish.by == "limit")
