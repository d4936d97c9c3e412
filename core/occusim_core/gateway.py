"""Every model request goes through here: one retry policy, one repair loop, and the limits on spending."""

import asyncio
import random
import re
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from pydantic import ValidationError

from occusim_core.errors import OccusimError
from occusim_core.jsontext import Json, loads, shorten
from occusim_core.modelspec import ModelSpec
from occusim_core.prompts import render
from occusim_core.provider import Completion, Message, ModelError, Provider
from occusim_core.usage import Usage

T = TypeVar("T")
TRIES = 5
REPAIRS = 2
_FORMATS = ("schema", "json", "text")
_WRAPPING = re.compile(r"\A\s*(?:<think>.*?</think>\s*)?(?:```(?:json)?\s*)?", re.DOTALL)


class OverBudget(OccusimError):
    def __init__(self, message: str = "the spending cap is reached") -> None:
        super().__init__(message)


@dataclass
class Job:
    """One piece of work, however many requests it takes: the time it has left, and what it has used.

    Waiting for our own limit on a provider is not held against it.
    """

    seconds: float
    max_tokens: int = 8192
    usage: Usage = field(default_factory=Usage)


class _Lane:
    """The limits that all models of one provider share."""

    def __init__(self, concurrency: int, per_minute: float | None) -> None:
        self.slots = asyncio.Semaphore(concurrency)
        self._gap = 60 / per_minute if per_minute else 0.0
        self._next = 0.0

    async def pace(self) -> None:
        if self._gap:
            now = time.monotonic()
            start = max(now, self._next)
            self._next = start + self._gap
            await asyncio.sleep(start - now)


class Gateway:
    def __init__(self, concurrency: int = 64, per_minute: float | None = None, cap: float | None = None) -> None:
        self.concurrency, self.per_minute, self.cap = concurrency, per_minute, cap
        self.usage = Usage()
        self.spent = 0.0
        """The cost of the requests whose price is known."""
        self._models: dict[str, Model] = {}
        self._lanes: dict[tuple[str, str | None], _Lane] = {}

    def model(self, name: str) -> "Model":
        if name not in self._models:
            self._models[name] = Model(ModelSpec.parse(name), self)
        return self._models[name]

    @property
    def over_budget(self) -> bool:
        return self.cap is not None and self.spent >= self.cap

    def lane(self, provider: Provider) -> _Lane:
        key = (provider.name, provider.endpoint)
        if key not in self._lanes:
            self._lanes[key] = _Lane(self.concurrency, self.per_minute)
        return self._lanes[key]


class Model:
    def __init__(self, spec: ModelSpec, gateway: Gateway) -> None:
        self.spec = spec
        self.rejected: ModelError | None = None
        """A failure that only the user can mend. No request follows one."""
        self._gateway = gateway
        self._provider: asyncio.Future[Provider] | None = None
        self._format: str | None = spec.format

    def job(self, seconds: float, max_tokens: int = Job.max_tokens) -> Job:
        """A job with these limits, unless the user gave the model others."""
        return Job(self.spec.deadline or seconds, self.spec.max_tokens or max_tokens)

    async def ready(self) -> Provider:
        """Raise if the model is unknown or has no key. Sends nothing."""
        if self._provider is None:
            self._provider = asyncio.ensure_future(asyncio.to_thread(Provider, self.spec))
        return await asyncio.shield(self._provider)

    async def probe(self) -> None:
        """Raise unless the model answers, at the cost of a few tokens."""
        await self.chat([{"role": "user", "content": "Reply OK."}], self.job(60))

    async def chat(self, messages: list[Message], job: Job, **options: Any) -> Completion:
        """One completion. Passing failures are tried again while the job has time, as late as asked."""
        provider = await self.ready()
        attempt = 0
        while True:
            attempt += 1
            try:
                return await self._send(provider, messages, job, options)
            except ModelError as e:
                if e.kind == "setup":
                    self.rejected = e
                wait = 0.25 * 2**attempt * random.uniform(0.5, 1) if e.retry_after is None else e.retry_after
                if e.kind != "passing" or attempt == TRIES or wait >= job.seconds:
                    raise
                job.seconds -= wait
                await asyncio.sleep(wait)

    async def _send(self, provider: Provider, messages: list[Message], job: Job, options: dict[str, Any]) -> Completion:
        gateway, lane = self._gateway, self._gateway.lane(provider)
        async with lane.slots:
            await lane.pace()
            if self.rejected:
                raise ModelError(str(self.rejected), "setup")
            if gateway.over_budget:
                raise OverBudget(f"the spending cap of ${gateway.cap:g} is reached")
            started = time.monotonic()
            job.usage.requests += 1
            gateway.usage.requests += 1
            try:
                async with asyncio.timeout(job.seconds):
                    # Ours is the deadline that counts, so litellm's own is a little later.
                    completion = await provider.send(messages, job.seconds + 5, max_tokens=job.max_tokens, **options)
            except TimeoutError:
                message = f"{self.spec.name} did not answer in time; `,deadline=SECONDS` allows it longer"
                raise ModelError(message, "slow") from None
            finally:
                job.seconds -= time.monotonic() - started
        job.usage.add(completion.usage)
        gateway.usage.add(completion.usage)
        gateway.spent += completion.usage.cost or 0.0
        return completion

    async def ask(
        self,
        messages: list[Message],
        job: Job,
        read: Callable[[Json], T],
        schema: dict[str, Any] | None = None,
    ) -> T:
        """A JSON reply that `read` accepts. One that it rejects with ValueError goes back with the reason."""
        for _ in range(REPAIRS + 1):
            completion = await self._structured(messages, job, schema)
            try:
                return read(_json(completion))
            except ValidationError as e:
                reason = "; ".join(f"{'.'.join(map(str, x['loc']))}: {x['msg']}" for x in e.errors()[:3])
            except ValueError as e:
                reason = str(e)
            messages = [
                *messages,
                {"role": "assistant", "content": shorten(completion.text, 4 * job.max_tokens) or "(nothing)"},
                {"role": "user", "content": render("occusim_core", "repair.md", reason=reason)},
            ]
        raise ModelError(f"{self.spec.name} gave {REPAIRS + 1} bad replies; the last: {shorten(reason, 400)}", "reply")

    async def _structured(self, messages: list[Message], job: Job, schema: dict[str, Any] | None) -> Completion:
        """Constrain the reply as far as the provider allows, and remember how far that is.

        Our replies hold free-form JSON. Servers that decode under a grammar can hold a model to such a
        schema; hosted providers close its objects or reject it, so they get JSON mode.
        """
        start = self._format or ("schema" if (await self.ready()).self_hosted else "json")
        formats = [name for name in _FORMATS[_FORMATS.index(start) :] if schema or name != "schema"]
        for name in formats[:-1]:
            strict = {"type": "json_schema", "json_schema": {"name": "reply", "schema": schema}}
            try:
                wanted = strict if name == "schema" else {"type": "json_object"}
                completion = await self.chat(messages, job, response_format=wanted)
            except ModelError as e:
                if e.kind != "request":
                    raise
            else:
                if name != formats[0]:
                    self._format = name
                return completion
        completion = await self.chat(messages, job)
        self._format = "text"
        return completion


def _json(completion: Completion) -> Json:
    if completion.cut_short:
        raise ValueError("the reply ran past the limit on tokens (`,max_tokens=N` raises it); be briefer")
    try:
        return loads(_WRAPPING.sub("", completion.text).rstrip().removesuffix("```"))
    except ValueError as e:
        raise ValueError(f"the reply is not one JSON object ({e})") from None
