"""What the runner needs of an agent."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from occusim_core.log import Exit


@dataclass(frozen=True)
class Assignment:
    url: str
    task: str
    timeout: float
    waited: Callable[[], float] = lambda: 0.0
    """The seconds that the agent has spent waiting for the server, which do not count towards its timeout."""
    calls: Callable[[], int] = lambda: 0
    """How many calls it has made."""
    revoke: Callable[[], None] = lambda: None
    """Closes its URL, so that nothing that it does while it is being ended counts."""


@dataclass(frozen=True)
class Ending:
    exit: Exit
    output: str = ""
    """Its last words: the report, if it never called `finish_task`."""


class Agent(Protocol):
    async def work(self, assignment: Assignment) -> Ending: ...
