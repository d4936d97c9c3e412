"""Builds a host's entry for a scenario, and knows one of ours again."""

import asyncio
import re
import secrets
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

from occusim import catalog
from occusim.installing import keys, launch
from occusim_clients.hosts.known import HOSTS, Host
from occusim_core import files, scenariofile
from occusim_core.errors import OccusimError
from occusim_core.jsontext import Json, digest
from occusim_core.scenario import Scenario
from occusim_core.settings import MODES, SCRIPT, Settings
from occusim_server.faults.plan import resolve
from occusim_server.runtime import Runtime


@dataclass
class Entry:
    host: Host
    name: str
    scenario: Scenario
    command: list[str]
    env: dict[str, str]
    housekeeping: bool
    keys_file: Path | None = None
    variables: dict[str, str] = field(default_factory=dict, repr=False)

    def written(self, kept_env: dict[str, str] | None = None) -> dict[str, Json]:
        entry = self.host.entry(self.command, self.env)
        return entry | {"env": (kept_env or {}) | self.env}

    def prepare(self, check: bool) -> None:
        """Store the keys that the entry names, once the server is seen to start."""
        if check:
            launch.try_out(self.command[:-2] if self.keys_file else self.command, self.env)
        if self.keys_file:
            keys.save(self.keys_file, self.variables)


def build(host: Host, file: Path, scenario: str, settings: Settings, name: str | None, label: str | None) -> Entry:
    """Raises now for whatever would stop the server later, where only the host's own log would show it."""
    if name is not None and not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,49}", name):
        raise OccusimError("--name is up to 50 letters, digits, dashes and underscores")
    path = catalog.locate(scenario).absolute()
    loaded = scenariofile.load(path)
    tools, housekeeping = asyncio.run(_served(loaded, settings))
    settings = settings.model_copy(update={"housekeeping": housekeeping})
    variables = {} if settings.world == SCRIPT else keys.gather(settings.world)
    name = name or host.entry_name(loaded.id, tools)
    # Entries of one name in two projects must not share a session.
    owner = f"{host.name}-{loaded.id}-{digest(str(file.resolve()), name)[:6]}"
    # With no get_task to start the next session, each install starts one.
    session = [owner, "--desktop"] if settings.housekeeping else [f"{owner}.{secrets.token_hex(3)}"]
    keys_file = keys.place(owner) if variables else None
    command = [
        str(launch.interpreter()),
        *launch.SERVE,
        # An id outlasts an upgrade that moves the library.
        loaded.id if path.parent == catalog.BUNDLED / loaded.id else str(path),
        *_flags(settings),
        *("--session", *session),
        *("--label", label or host.name),
        *("--logs", str(files.home("logs"))),
        *(("--keys", str(keys_file)) if keys_file else ()),
    ]
    if bad := next((word for word in command if re.search("[\ud800-\udfff]", word)), None):
        raise OccusimError(f"{bad} is not UTF-8, so no host's file can hold it; rename it")
    return Entry(host, name, loaded, command, launch.environment(), housekeeping, keys_file, variables)


async def _served(scenario: Scenario, settings: Settings) -> tuple[list[str], bool]:
    """The tools' names, and whether ours are among them: a twin may have its own of those names."""
    async with Runtime() as runtime:
        session = await runtime.start(scenario, settings)
        return [tool.name for tool in session.workplace.tools], session.log.header.settings.housekeeping


def _flags(settings: Settings) -> list[str]:
    mode = resolve(settings).faults
    settings = settings.model_copy(update={"faults": mode if mode in MODES else str(Path(settings.faults).absolute())})
    # Always named, or else an OCCUSIM_WORLD in the host's environment would choose it.
    words = ["--world", settings.world]
    for key, value in settings.model_dump(exclude_defaults=True, exclude={"world", "housekeeping"}).items():
        words += [f"--{key.replace('_', '-')}", str(value)]
    return words if settings.housekeeping else [*words, "--no-housekeeping"]


def is_session_of(session: str, scenario: str | None = None) -> bool:
    """Whether `build` gives this name to an entry's session or series: for this scenario, or else for any."""
    hosts, named = "|".join(host.name for host in HOSTS), re.escape(scenario) if scenario else r"[\w.-]+"
    return bool(re.fullmatch(rf"({hosts})-{named}-[0-9a-f]{{6}}(\.[0-9a-f]+)?", session))


def is_ours(entry: Json) -> bool:
    args = entry.get("args") if isinstance(entry, dict) else None
    return isinstance(args, list) and args[: len(launch.SERVE)] == launch.SERVE


def word_after(entry: Json, word: str) -> str:
    """What follows `serve` or an option in an entry of ours; empty if it is not there."""
    return next((str(after) for before, after in pairwise(entry["args"]) if before == word), "")
