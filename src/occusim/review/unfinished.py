"""Says when figures rest on sessions that may yet go on, or on a run that lacks some."""

from collections.abc import Iterable
from pathlib import Path

from occusim.terminal import say


def mention(count: int, paths: Iterable[Path]) -> bool:
    """Returns whether a run among the paths lacks sessions."""
    from occusim.runner.folder import gaps

    if count:
        some = "1 counted session is" if count == 1 else f"{count:,} counted sessions are"
        say(f"{some} unfinished, and graded on the calls made so far.", err=True, fg="yellow")
    for gap in (found := gaps(paths)):
        say(str(gap), err=True, fg="yellow")
    return bool(found)
