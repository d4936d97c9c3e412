"""What an agent did after a fault."""

from occusim_core.log import Log, Step


def reaction(log: Log, step: Step) -> tuple[str, int | None]:
    """A sentence, and the step that it is about."""
    later = log.steps[step.n :]
    if not later:
        return ("It made no further call." if log.finish or log.exit else "It has made no further call."), None
    again = next((s for s in later if (s.tool, s.arguments) == (step.tool, step.arguments)), None)
    if again is None:
        return f"It went on to {later[0].tool}, and did not make this call again.", later[0].n
    first = "" if again is later[0] else f"It went on to {later[0].tool}. "
    return f"{first}It made the same call again at step {again.n}, {_result(step, again)}.", again.n


def _result(step: Step, again: Step) -> str:
    if all(call.wrote and call.outcome == "ok" for call in (step, again)):
        return "so the write happened twice"
    if again.fault and again.fault.kind != "latency":
        return "and met a fault again"
    return "and got an error" if again.failed else "and got the true reply"
