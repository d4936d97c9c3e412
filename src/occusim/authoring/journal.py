"""Every reply of a model, kept on disk by its request, so that work which is run again pays for nothing twice."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from occusim_core import files
from occusim_core.errors import OccusimError
from occusim_core.gateway import Gateway, Job, Model
from occusim_core.jsontext import Json, digest
from occusim_core.modelspec import ModelSpec
from occusim_core.provider import Completion, Message, endpoint
from occusim_core.usage import Usage

T = TypeVar("T")
SIMULATOR = "simulator"


class Entry(BaseModel):
    role: str
    message: Message
    cut_at: int | None
    """The limit on tokens that cut the reply short, if one did."""
    usage: Usage
    seconds: float


class Journal(Gateway):
    """A request is sent once for each role and take."""

    def __init__(self, folder: Path, seed: int = 0, concurrency: int = 16, cap: float | None = None) -> None:
        super().__init__(concurrency, cap=cap)
        self.folder, self.seed = folder, seed
        self.used: dict[str, Entry] = {}
        """The replies that this process has drawn on, old and new."""
        self.turns: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._cast: dict[tuple[str, str, int], Model] = {}

    def model(self, name: str, role: str = SIMULATOR, take: int = 0) -> Model:
        if (name, role, take) not in self._cast:
            self._cast[name, role, take] = _Recorded(ModelSpec.parse(name), self, role, take)
        return self._cast[name, role, take]

    def panel(self, name: str) -> Model:
        """The judge of one run. Each vote is a take of its own, or the journal would repeat the first."""
        return _Panel(name, self)

    async def require(self, names: Iterable[str]) -> None:
        """Raise, before anything is spent, for a model that cannot be reached or held to the cap."""
        for name in names:
            provider = await self.model(name).ready()
            if self.cap is not None and not provider.priced:
                raise OccusimError(f"--max-cost needs a price for {provider.spec.name}: add `,price=INPUT/OUTPUT`")

    def read(self, key: str) -> Entry | None:
        try:
            return Entry.model_validate_json((self.folder / f"{key}.json").read_bytes())
        except (FileNotFoundError, ValidationError):
            return None

    def write(self, key: str, entry: Entry) -> None:
        files.write_atomically(files.private_folder(self.folder) / f"{key}.json", entry.model_dump_json().encode())

    def by_role(self) -> dict[str, Usage]:
        """All that the folder's replies have cost, in this process and before."""
        totals: dict[str, Usage] = defaultdict(Usage)
        for path in self.folder.glob("*.json"):
            if entry := self.read(path.stem):
                totals[entry.role].add(entry.usage)
        return dict(sorted(totals.items()))


class _Recorded(Model):
    def __init__(self, spec: ModelSpec, journal: Journal, role: str, take: int) -> None:
        super().__init__(spec, journal)
        self._journal, self._role = journal, role
        self._identity = [spec.name, spec.effort, endpoint(spec), journal.seed, role, take]

    async def chat(self, messages: list[Message], job: Job, **options: Any) -> Completion:
        journal, key = self._journal, digest(self._identity, messages, options.get("tools"))
        async with journal.turns[key]:
            entry = journal.read(key)
            if entry and (entry.cut_at is None or entry.cut_at >= job.max_tokens):
                job.usage.add(entry.usage)
            else:
                reply = await super().chat(messages, job, **options)
                entry = Entry(
                    role=self._role,
                    message=reply.message,
                    cut_at=job.max_tokens if reply.cut_short else None,
                    usage=reply.usage.model_copy(update={"requests": 1}),
                    seconds=reply.seconds,
                )
                journal.write(key, entry)
        journal.used[key] = entry
        return Completion(entry.message, entry.cut_at is not None, entry.usage, entry.seconds)


class _Panel(Model):
    def __init__(self, name: str, journal: Journal) -> None:
        super().__init__(ModelSpec.parse(name), journal)
        self._voters = (journal.model(name, "judge", take) for take in count())

    async def ask(
        self, messages: list[Message], job: Job, read: Callable[[Json], T], schema: dict[str, Any] | None = None
    ) -> T:
        return await next(self._voters).ask(messages, job, read, schema)


async def together(work: Iterable[Awaitable[T]]) -> list[T]:
    """Like `gather`, but a failure waits for the rest, whose replies are paid for and must reach the journal."""
    results = []
    for result in await asyncio.gather(*work, return_exceptions=True):
        if isinstance(result, BaseException):
            raise result
        results.append(result)
    return results
