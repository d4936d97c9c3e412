"""Real tools, as a scenario can serve them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from occusim.authoring import output
from occusim.authoring.writer import reason_of
from occusim_core import scenariofile, yamlfile
from occusim_core.errors import OccusimError
from occusim_core.jsontext import Json, shorten, too_deep
from occusim_core.prompts import render
from occusim_core.scenario import Scenario, Tool

MOST_TOOLS = 2000
_PLACEHOLDERS = {"string": "text", "integer": 0, "number": 0.0, "boolean": False}
_EXAMPLE_DEPTH = 5


@dataclass
class Toolset:
    name: str
    about: str = ""
    patterns: Sequence[str] = ()
    tools: list[Tool] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    """The tools that cannot be served, each with the reason."""

    @property
    def id(self) -> str:
        return f"{output.slug(self.name, 'tools')}-twin"

    @property
    def source(self) -> str:
        """Not the command or the URL, which may hold a secret."""
        return f"A twin of {shorten(self.name, 100)}"

    def wants(self, name: str) -> bool:
        return not self.patterns or any(fnmatchcase(name, pattern) for pattern in self.patterns)

    def add(self, **fields: Any) -> None:
        try:
            if too_deep([[[fields]]]):
                raise ValueError("its schema is nested too deeply")
            if any(tool.name == fields["name"] for tool in self.tools):
                raise ValueError("another tool has that name")
            alone = Scenario.model_validate({"id": self.id, "origin": "twin", "task": "None.", "tools": [fields]})
            scenariofile.verify(alone)
        except ValueError as e:
            self.left_out.append(f"{shorten(fields['name'], 80)}: {reason_of(e).removeprefix('tools.0.')}")
            return
        self.tools += alone.tools
        if len(self.tools) > MOST_TOOLS:
            raise OccusimError(f"{self.name} has more than {MOST_TOOLS:,} tools: choose some with --tools")

    def require_some(self) -> "Toolset":
        if not self.tools:
            matching = f" that match {', '.join(self.patterns)}" if self.patterns else ""
            raise OccusimError("; ".join([f"{self.name} has no tools to serve{matching}", *self.left_out[:3]]))
        return self

    def write_draft(self, out: Path) -> Path:
        head = {"id": self.id, "title": self.name, "source": self.source, "origin": "twin"}
        tools = {"tools": [tool.model_dump(exclude_defaults=True) for tool in self.tools]}
        text = render("occusim.twins", "draft.yaml", head=yamlfile.dump(head), tools=yamlfile.dump(tools))
        output.publish(out, {scenariofile.FILE_NAME: f"{text}\n"})
        return out / scenariofile.FILE_NAME


def example_of(schema: Json, depth: int = _EXAMPLE_DEPTH) -> Json:
    """A reply of the shape that an output schema gives. Its references must have been put in place."""
    if not isinstance(schema, dict) or not depth:
        return None
    for key in ("enum", "anyOf", "oneOf", "allOf"):
        if isinstance(options := schema.get(key), list) and options:
            return options[0] if key == "enum" else example_of(options[0], depth - 1)
    if isinstance(schema.get("properties"), dict):
        return {name: example_of(part, depth - 1) for name, part in schema["properties"].items()}
    if "items" in schema:
        return [example_of(schema["items"], depth - 1)]
    kind = schema.get("type")
    return _PLACEHOLDERS.get(str(kind[0] if isinstance(kind, list) and kind else kind))
