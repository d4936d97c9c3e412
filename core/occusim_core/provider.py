"""All that knows litellm: loading it quietly, sending one request, and reading its failures."""

import email.utils
import logging
import os
import re
import time
import warnings
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from occusim_core.errors import OccusimError
from occusim_core.jsontext import shorten
from occusim_core.modelspec import ModelSpec
from occusim_core.usage import Usage

Message = dict[str, Any]
_SELF_HOSTED = ("hosted_vllm", "ollama", "ollama_chat", "llamafile", "lm_studio")
_NO_KEY = "none"


class ModelError(OccusimError):
    """The model gave no usable answer.

    `setup` will not mend without the user, `passing` may on a retry, `slow` ran out of time, `request` is a
    refusal of this request, `too-long` is a full context window, and `reply` is an answer that was no good.
    """

    def __init__(
        self,
        message: str,
        kind: Literal["setup", "passing", "slow", "request", "too-long", "reply"],
        retry_after: float | None = None,
    ) -> None:
        super().__init__(message)
        self.kind, self.retry_after = kind, retry_after


@dataclass(frozen=True)
class Completion:
    message: Message
    cut_short: bool
    usage: Usage
    seconds: float

    @property
    def text(self) -> str:
        return str(self.message.get("content") or "")


@cache
def _litellm() -> Any:
    # Without these, importing it reaches for the network and for any .env file nearby.
    os.environ.setdefault("LITELLM_OFFLINE_MODE", "true")
    os.environ.setdefault("LITELLM_MODE", "PRODUCTION")
    import litellm

    litellm.suppress_debug_info = True
    logging.getLogger("LiteLLM").setLevel(logging.CRITICAL)
    warnings.filterwarnings("ignore", message="Pydantic serializer warnings|.* on TypedDict class ")
    return litellm


def endpoint(spec: ModelSpec) -> str | None:
    """The address that the user chose for the model, if any."""
    provider = spec.name.partition("/")[0].upper().removesuffix("_CHAT") if "/" in spec.name else "OPENAI"
    return spec.base or os.environ.get(f"{provider}_API_BASE") or os.environ.get(f"{provider}_BASE_URL")


def key_variables(spec: ModelSpec) -> list[str]:
    """The environment variables that reach the model: its key, and its address if one is set."""
    if spec.key_env or spec.base:
        return [spec.key_env] if spec.key_env else []
    prefix = Provider.name_of(spec).upper().removesuffix("_CHAT")
    prefix = prefix.removesuffix("_AI")
    prefixes = {"BEDROCK": ("AWS_",), "VERTEX": ("VERTEX", "GOOGLE_"), "GEMINI": ("GEMINI_", "GOOGLE_")}
    return sorted(name for name in os.environ if name.startswith(prefixes.get(prefix, (f"{prefix}_", f"{prefix}AI_"))))


def is_usual_variable(name: str) -> bool:
    """Whether it is where some provider's own clients look for their key."""
    return name.removesuffix("_API_KEY").lower() in {"google", *(p.value for p in _litellm().provider_list)}


class Provider:
    """One model's connection. Making it imports litellm, which takes seconds: do so off the event loop."""

    def __init__(self, spec: ModelSpec) -> None:
        self.spec = spec
        self.name = self.name_of(spec)
        self.endpoint = endpoint(spec)
        self.self_hosted = self.name in _SELF_HOSTED or (self.name == "openai" and bool(self.endpoint))
        self._key, self._has_worked = self._find_key(), False

    @staticmethod
    def name_of(spec: ModelSpec) -> str:
        try:
            return str(_litellm().get_llm_provider(spec.name)[1])
        except Exception:
            raise ModelError(
                f"unknown model {spec.name!r}: name it as PROVIDER/MODEL, such as openai/{spec.name} with "
                "`,base=URL` for a server of your own (docs/models.md)",
                "setup",
            ) from None

    def _find_key(self) -> str | None:
        spec = self.spec
        if spec.key_env:
            if not os.environ.get(spec.key_env):
                raise ModelError(f"{spec.name} has no key: set {spec.key_env}", "setup")
            return os.environ[spec.key_env]
        if spec.base:
            # The provider's own key must not go to some other address unasked.
            return _NO_KEY
        missing = _litellm().validate_environment(spec.name)["missing_keys"]
        if missing and self.self_hosted:
            return _NO_KEY
        # Clouds with chains of credentials are left to say for themselves what they lack.
        if keys := [name for name in missing if name.endswith("_API_KEY") and not os.environ.get(name)]:
            raise ModelError(f"{spec.name} has no key: set {' or '.join(keys)}", "setup")
        return None

    @property
    def priced(self) -> bool:
        return self._cost(1, 1, None) is not None

    async def send(self, messages: list[Message], timeout: float, **options: Any) -> Completion:
        if self.spec.effort:
            options["reasoning_effort"] = self.spec.effort
            if self.self_hosted:
                options["allowed_openai_params"] = ["reasoning_effort"]
        if "claude" in self.spec.name and messages[0]["role"] == "system":
            marked = {"type": "text", "text": messages[0]["content"], "cache_control": {"type": "ephemeral"}}
            messages = [{"role": "system", "content": [marked]}, *messages[1:]]
        started = time.monotonic()
        try:
            response = await _litellm().acompletion(
                model=self.spec.name,
                messages=messages,
                api_base=self.spec.base,
                api_key=self._key,
                timeout=timeout,
                max_retries=0,
                **options,
            )
            choice = response.choices[0]
        except Exception as e:
            raise self._failure(e) from None
        self._has_worked, tokens = True, response.usage
        cached = getattr(tokens.prompt_tokens_details, "cached_tokens", None) or 0
        usage = Usage(input=tokens.prompt_tokens, cached=cached, output=tokens.completion_tokens)
        usage.cost = self._cost(usage.input, usage.output, tokens)
        return Completion(
            choice.message.model_dump(exclude_none=True),
            choice.finish_reason == "length",
            usage,
            time.monotonic() - started,
        )

    def _cost(self, sent: int, received: int, tokens: Any) -> float | None:
        if self.spec.price:
            per_input, per_output = map(float, self.spec.price.split("/"))
            return (sent * per_input + received * per_output) / 1e6
        if self.spec.name not in (prices := _litellm().model_cost) and self.spec.name.partition("/")[2] not in prices:
            return None
        try:
            parts = _litellm().cost_per_token(self.spec.name, sent, received, usage_object=tokens)
        except Exception:
            return None
        return float(sum(parts))

    def _failure(self, error: Exception) -> ModelError:
        litellm, name = _litellm(), self.spec.name
        status = getattr(error, "status_code", None)
        said = shorten(without_secrets(str(error), self._key).partition("\nTraceback")[0], 300)
        # Once the key has worked, a 403 is about this request: its content, for instance.
        if status == 403 and self._has_worked:
            return ModelError(f"{name} refused the request ({said})", "request")
        if status in (401, 402, 403) or "insufficient_quota" in said or "API key not valid" in said:
            variable = self.spec.key_env or ("`,key_env=NAME`" if self.spec.base else f"{self.name.upper()}_API_KEY")
            return ModelError(f"{name} rejected the key: check {variable} ({said})", "setup")
        if status == 404:
            return ModelError(f"the provider has no model {name}: check its name and address ({said})", "setup")
        if isinstance(error, litellm.ContextWindowExceededError):
            return ModelError(f"the request is too long for {name} ({said})", "too-long")
        if status in (400, 413, 422):
            return ModelError(f"{name} refused the request ({said})", "request")
        if re.search(r"Connection error|Cannot connect|connection attempts", said):
            where = without_secrets(self.endpoint or "its provider")
            return ModelError(f"cannot reach {name} at {where}: is the server running, at that address?", "passing")
        headers = getattr(error, "litellm_response_headers", None) or {}
        return ModelError(f"{name} failed ({said})", "passing", _seconds(headers.get("retry-after")))


def _seconds(retry_after: str | None) -> float | None:
    if not retry_after:
        return None
    if re.fullmatch(r"\d+(\.\d+)?", retry_after):
        return float(retry_after)
    date = email.utils.parsedate_tz(retry_after)
    return max(0.0, email.utils.mktime_tz(date) - time.time()) if date else None


def without_secrets(text: str, key: str | None = None) -> str:
    """Providers quote keys back in their errors, and errors go into logs."""
    named = (value for name, value in os.environ.items() if re.search(r"(KEY|TOKEN|SECRET|PASSWORD)(_|$)", name))
    for secret in (key or "", *named):
        if len(secret) >= 8:
            text = text.replace(secret, "***")
    return re.sub(r"(?<=://)[^/\s]+@", "***@", text)
