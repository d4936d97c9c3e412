"""Says when figures rest on sessions that may yet go on."""

from occusim.terminal import say


def mention(count: int) -> None:
    if count:
        some = "1 counted session is" if count == 1 else f"{count:,} counted sessions are"
        say(f"{some} unfinished, and graded on the calls made so far.", err=True, fg="yellow")
