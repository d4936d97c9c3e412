"""Metrics in the terminal, and the gate for CI."""

from collections import Counter
from collections.abc import Sequence

from occusim.terminal import plain, say, table
from occusim_core.jsontext import shorten
from occusim_verifier.metrics import Line, Rate, Summary
from occusim_verifier.rows import Row

NOT_AVAILABLE = "not available"


def percent(value: float | None) -> str:
    return NOT_AVAILABLE if value is None else f"{value:.1%}"


def _completion(rate: Rate) -> str:
    if rate.awaiting_judge:
        return f"{rate.awaiting_judge} await a judge"
    return NOT_AVAILABLE if rate.completion is None else f"{rate.completion:6.1%} [{rate.low:.0%}, {rate.high:.0%}]"


def _mode(line: Line) -> str:
    usual = line.faults == "E0" or (line.fault_count, line.fault_duration) == (2, 2)
    return line.faults if usual else f"{line.faults} {line.fault_count}x{line.fault_duration}"


def _used(lines: list[Line], role: str) -> str:
    tokens, costs = ([getattr(line, f"{role}_{part}") for line in lines] for part in ("tokens", "cost"))
    if None in tokens:
        return "not metered"
    return f"{sum(tokens):,} tokens, {'cost unknown' if None in costs else f'${sum(costs):,.2f}'}"


def show(summary: Summary, rows: Sequence[Row]) -> None:
    for agent, world in dict.fromkeys((line.agent, line.world) for line in summary.lines):
        say(plain(f"{agent}, in a world played by {world}"), bold=True, fg="cyan")
        own = [line for line in summary.lines if (line.agent, line.world) == (agent, world)]
        overall = [line for line in own if line.industry is None]
        _by_mode(overall)
        for found in summary.robustness:
            if (found.agent, found.world) == (agent, world):
                usual = (found.fault_count, found.fault_duration) in ((0, 0), (2, 2))
                at = "" if usual else f" at {found.fault_count}x{found.fault_duration}"
                strict = (
                    "" if found.strict in (None, found.robustness) else f" ({found.strict:.2f} with errors as fails)"
                )
                value = (
                    f"{NOT_AVAILABLE} ({found.unavailable})" if found.unavailable else f"{found.robustness:.2f}{strict}"
                )
                say(f"Robustness{at}: {value}", bold=True)
        say(
            f"Agent: {_used(overall, 'agent')}. Simulator: {_used(overall, 'world')}. Judge: {_used(overall, 'judge')}."
        )
        _by_industry(own, overall)
        if recovery := [found for found in summary.recovery if (found.agent, found.world) == (agent, world)]:
            say()
            head = ("recovery from", "sessions", "completion [95%]", "errors")
            table(head, [(found.kind, found.sessions, _completion(found), found.errors) for found in recovery])
        say()
    errors = [row for row in rows if row.verdict == "error"]
    for cause, count in Counter(row.cause for row in errors).most_common():
        first = next(row for row in errors if row.cause == cause)
        say(f"{count} error(s), such as {first.log}:\n  {shorten(first.reason, 2200)}", fg="yellow")


def _by_mode(lines: list[Line]) -> None:
    k = min(max(line.pass_k, default=1) for line in lines)
    head = ["faults", "sessions", "completion [95%]", "errors", "errors as fails", f"pass^{k}"]
    head += ["faults fired", "duplicate writes", "calls"]
    rows = [
        [
            *(_mode(line), line.sessions, _completion(line)),
            f"{line.errors} (+{line.redone} redone)" if line.redone else line.errors,
            *(percent(line.strict), percent(line.pass_k.get(k))),
            *(f"{line.faults_fired} of {line.faults_planned}", line.duplicate_writes, line.calls),
        ]
        for line in lines
    ]
    kept = [column for column, name in enumerate(head) if name != "pass^1"]
    table([head[column] for column in kept], [[row[column] for column in kept] for row in rows])


def _by_industry(lines: list[Line], overall: list[Line]) -> None:
    cells = {(line.industry, _mode(line)): line for line in lines}
    industries, modes = sorted({line.industry for line in lines if line.industry}), [_mode(line) for line in overall]

    def cell(line: Line | None) -> str:
        return "" if line is None else _completion(line) + (f" {line.errors} err" if line.errors else "")

    if len(industries) > 1:
        say()
        table(["industry", *modes], [[name, *(cell(cells.get((name, mode))) for mode in modes)] for name in industries])


def gate(summary: Summary, least: float) -> bool:
    """Whether every agent reaches the rate in every fault mode, with errors as fails. Says where one does not."""
    short = [line for line in summary.overall if line.strict is None or line.strict < least - 1e-9]
    for line in short:
        say(plain(f"Under {least:.1%}: {line.agent} in {_mode(line)}, at {percent(line.strict)}"), err=True, fg="red")
    return not short
