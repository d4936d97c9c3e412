"""What one scenario is to be made from."""

from dataclasses import dataclass
from pathlib import Path

from occusim.authoring.output import slug
from occusim.twins.toolset import Toolset
from occusim_core import yamlfile
from occusim_core.errors import OccusimError
from occusim_core.jsontext import shorten

LARGEST = 200_000


@dataclass(frozen=True)
class Brief:
    id: str
    source: str
    topic: str = ""
    document: str = ""
    twin: Toolset | None = None

    @classmethod
    def of(cls, topic: str, path: Path | None, document: str, twin: Toolset | None) -> "Brief":
        if twin:
            return cls(twin.id, twin.source, topic, document, twin)
        origin = path.name if path else f"the topic {shorten(topic)!r}"
        return cls(slug(path.stem if path else topic), f"Written by a model from {origin}", topic, document)


def read_document(path: Path) -> str:
    if yamlfile.read_bytes(path).startswith((b"%PDF", b"PK\x03\x04")):
        raise OccusimError(f"{path}: only text is read; export the document as text or Markdown first")
    text = yamlfile.read_text(path).strip()
    if not text:
        raise OccusimError(f"{path}: the document is empty")
    if len(text) > LARGEST:
        raise OccusimError(
            f"{path}: over the limit of {LARGEST:,} characters; give the part that describes one workflow"
        )
    return text
