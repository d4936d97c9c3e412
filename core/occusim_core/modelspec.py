"""How a model is named: a litellm name, then options after commas.

openai/qwen3,base=http://localhost:8000/v1,key_env=QWEN_KEY,effort=high
"""

import re
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from occusim_core.errors import OccusimError
from occusim_core.yamlfile import suggest


def _endpoint(url: str) -> str:
    address = urlsplit(url)
    if address.scheme not in ("http", "https") or not address.hostname:
        raise ValueError("expected a URL such as http://localhost:8000/v1")
    if address.username or address.query:
        raise ValueError("the URL is logged, so it may hold no password or query; use key_env")
    return url


def _variable(name: str) -> str:
    if not re.fullmatch(r"[A-Z_][A-Z0-9_]*", name):
        raise ValueError("expected the name of an environment variable, in capitals, not the key itself")
    return name


class ModelSpec(BaseModel):
    model_config = ConfigDict(frozen=True)

    name: str = Field(min_length=1)
    base: Annotated[str, AfterValidator(_endpoint)] | None = None
    key_env: Annotated[str, AfterValidator(_variable)] | None = None
    effort: Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"] | None = None
    deadline: float | None = Field(None, gt=0)
    max_tokens: int | None = Field(None, gt=0)
    format: Literal["schema", "json", "text"] | None = None
    price: str | None = Field(None, pattern=r"^\d+(\.\d+)?/\d+(\.\d+)?$")
    """US dollars for a million input tokens, and for a million output tokens."""

    @classmethod
    def parse(cls, text: str) -> Self:
        name, *rest = (part.strip() for part in text.split(","))
        options = {key: value for key, _, value in (option.partition("=") for option in rest)}
        known = list(cls.model_fields)[1:]
        for key in options.keys() - known:
            hint = suggest(key, known) or f" (there are {', '.join(known)})"
            raise OccusimError(f"model {name}: unknown option {key[:20]!r}{hint}")
        try:
            return cls.model_validate({"name": name} | options)
        except ValidationError as e:
            error = e.errors()[0]
            cause = error["msg"].removeprefix("Value error, ")
            raise OccusimError(f"model {name}: {error['loc'][0]}: {cause}") from None

    @property
    def label(self) -> str:
        """What results call the model."""
        return f"{self.name} ({self.effort})" if self.effort else self.name

    @classmethod
    def label_of(cls, text: str) -> str:
        """The label of a model that a log names, whatever options its occusim knew."""
        name, *options = (part.strip() for part in text.split(","))
        return cls.parse(",".join([name, *(option for option in options if option.startswith("effort="))])).label
