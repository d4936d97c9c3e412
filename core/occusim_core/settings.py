"""What a session is run under: its world, its faults and its seeds."""

from typing import Literal, get_args

from pydantic import Field

from occusim_core import limits
from occusim_core.scenario import Part, Texts

SCRIPT = "script"

ErrorKind = Literal["http-500", "timeout", "connection-refused", "unavailable"]
SilentKind = Literal["truncated", "dropped-fields", "null-fields", "stale"]
FaultKind = Literal["error", ErrorKind, "silent", SilentKind, "lost-reply", "dropped-write", "rate-limit", "latency"]
ERROR_KINDS: tuple[ErrorKind, ...] = get_args(ErrorKind)
SILENT_KINDS: tuple[SilentKind, ...] = get_args(SilentKind)
MODES = ("E0", "E1", "E2", "E3", "lost-reply", "dropped-write", "rate-limit", "latency")


class FaultRule(Part):
    """One line of a fault profile."""

    kind: FaultKind
    count: int | None = Field(None, ge=0, le=limits.CALLS)
    duration: int | None = Field(None, ge=1, le=limits.CALLS)
    tools: Texts = []
    at: int | None = Field(None, ge=1, description="Which call, or which write, the first event starts at.")
    seconds: float | None = Field(None, ge=0, le=600, description="The delay, or the wait that a 429 asks.")


class FaultEvent(Part):
    """One planned fault. It is due once `after` calls (or writes) to its tools have advanced the run."""

    kind: FaultKind
    after: int
    duration: int
    tools: list[str] = []
    seconds: float | None = None


class Settings(Part):
    world: str = SCRIPT
    world_seed: int = 0
    faults: str = Field("E0", description="A mode, or the name of the profile in `fault_rules`.")
    fault_rules: list[FaultRule] = []
    fault_count: int = Field(2, ge=0, le=limits.CALLS)
    fault_duration: int = Field(2, ge=1, le=limits.CALLS)
    seed: int = 0
    housekeeping: bool = True
    max_calls: int = Field(limits.CALLS, ge=1, le=100 * limits.CALLS)
