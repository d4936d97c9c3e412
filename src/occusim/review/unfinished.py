"""Says when figures rest on sessions that may yet go on, or on a run that lacks some."""

from collections.abc import Iterable

from occusim.runner.folder import Gap
from occusim.terminal import say


def mention(count: int, gaps: Iterable[Gap]) -> None:
    if count:
        some = "1 counted session is" if count == 1 else f"{count:,} counted sessions are"
        say(f"{some} unfinished, and graded on the calls made so far.", err=True, fg="yellow")
    for gap in gaps:
        say(str(gap), err=True, fg="yellow")
