"""Asks a model for parts of a scenario. Data comes as JSON, and code in blocks of its own, free of escapes."""

import re
from collections.abc import Callable, Collection
from typing import Any, TypeVar

from pydantic import ValidationError

from occusim_core import yamlfile
from occusim_core.errors import OccusimError
from occusim_core.gateway import REPAIRS, Model
from occusim_core.jsontext import loads, shorten, too_deep
from occusim_core.prompts import render
from occusim_core.provider import Completion, Message
from occusim_core.scenario import Scenario
from occusim_core.yamlfile import Misplaced

T = TypeVar("T")
Parts = dict[str, Any]
_SECONDS = 900
_TOKENS = 16384
_THOUGHT = re.compile(r"\A\s*<think>.*?</think>", re.DOTALL)
_BLOCK = re.compile(r"^```(json|python)[ \t]*(\w*)[ \t]*\n(.*?)^```[ \t]*$", re.DOTALL | re.MULTILINE)


class Unusable(OccusimError):
    """The model's replies stayed invalid, though it was told why."""


class Writer:
    def __init__(self, model: Model) -> None:
        self._model = model

    async def prose(self, prompt: str) -> str:
        return _text(await self._chat([{"role": "user", "content": prompt}]))

    async def ask(self, prompt: str, keys: Collection[str], read: Callable[[Parts], T], guide: bool = False) -> T:
        """What `read` makes of the reply. If it raises ValueError, the model sends the parts that it corrects.

        With `guide`, the model is first taught the scenario format and the sandbox's dialect.
        """
        system = [{"role": "system", "content": render("occusim.authoring", "guide.md")}] if guide else []
        messages: list[Message] = [*system, {"role": "user", "content": prompt}]
        parts: Parts = {}
        for _ in range(REPAIRS + 1):
            completion, taken = await self._chat(messages), False
            try:
                parts, taken = parts | _parts(completion, keys), True
                return read(parts)
            except ValueError as e:
                reason = reason_of(e)
            messages = [
                *messages,
                {"role": "assistant", "content": completion.text or "(nothing)"},
                {"role": "user", "content": render("occusim.authoring", "again.md", reason=reason, taken=taken)},
            ]
        raise Unusable(f"{self._model.spec.name} gave {REPAIRS + 1} invalid replies; the last: {shorten(reason, 600)}")

    async def _chat(self, messages: list[Message]) -> Completion:
        return await self._model.chat(messages, self._model.job(_SECONDS, _TOKENS))


def reason_of(error: ValueError) -> str:
    if isinstance(error, ValidationError):
        return "; ".join(yamlfile.explain(found, Scenario)[1] for found in error.errors()[:5])
    return f"{'.'.join(map(str, error.location))}: {error}" if isinstance(error, Misplaced) else str(error)


def _text(completion: Completion) -> str:
    return _THOUGHT.sub("", completion.text).replace("\r\n", "\n").strip()


def _parts(completion: Completion, keys: Collection[str]) -> Parts:
    if completion.cut_short:
        raise ValueError("the reply ran past the limit on tokens (`,max_tokens=N` raises it); be briefer")
    text, parts = _text(completion), {}
    for language, name, body in _BLOCK.findall(text) or [("json", "", text)]:
        if language == "python":
            parts[name or ("script" if "script" in keys else "helpers")] = body
            continue
        try:
            data = loads(body)
        except ValueError as e:
            raise ValueError(f"the JSON does not parse: {e}") from None
        if not isinstance(data, dict) or too_deep([[data]]):
            raise ValueError("the JSON must be one object, not deeply nested")
        parts |= data
    if unknown := [key for key in parts if key not in keys]:
        raise ValueError(f"{shorten(unknown[0], 40)!r} is not asked for; the keys are {', '.join(keys)}")
    return {key: value for key, value in parts.items() if value is not None}
