"""Replaces one top-level key of a YAML file, and leaves every other byte of it alone."""

import codecs
import json
import re
import stat
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from occusim_core import yamlfile
from occusim_core.errors import OccusimError
from occusim_core.files import write_atomically
from occusim_core.jsontext import Json
from occusim_core.yamlfile import Location

Edit = tuple[int, int, str]
_WORD = re.compile(r"(?!(?i:true|false|null|yes|no|on|off|y|n)\Z)[A-Za-z_][\w.-]*( [\w.-]+)*", re.ASCII)
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


def flow(value: Json) -> str:
    """YAML on one line."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{flow(key)}: {flow(part)}" for key, part in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(flow, value)) + "]"
    if isinstance(value, str) and _WORD.fullmatch(value):
        return value
    return _json(value)


def _json(value: Json) -> str:
    """YAML takes neither these characters as they are, nor the surrogate pairs of plain ASCII JSON."""
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value, ensure_ascii=False))


def replace_key(path: Path, key: str, value: dict[str, Json]) -> None:
    """The file changes only if the result reads back as the old data with this value in it."""
    path = path.resolve()
    data, raw = yamlfile.read(path).data, path.read_bytes()
    mark = codecs.BOM_UTF8 if raw.startswith(codecs.BOM_UTF8) else b""
    try:
        text = raw.removeprefix(mark).decode()
    except UnicodeDecodeError:
        raise OccusimError(f"{path}: not UTF-8 text, so it was left alone; save the file as UTF-8") from None
    newline = "\r\n" if "\r\n" in text else "\n"
    for start, end, new in sorted(_edits(text, data, key, value), reverse=True):
        text = text[:start] + new.replace("\n", newline) + text[end:]
    if _read_back(text) != data | {key: value}:
        raise OccusimError(f"{path}: `{key}` cannot be written into this layout; remove the old one and try again")
    write_atomically(path, mark + text.encode(), stat.S_IMODE(path.stat().st_mode))


def _read_back(text: str) -> Json:
    with TemporaryDirectory() as folder:
        (draft := Path(folder) / "draft.yaml").write_bytes(text.encode())
        try:
            return yamlfile.read(draft).data
        except OccusimError:
            return None


def _nodes(events: Iterator[Any], event: Any, location: Location) -> Iterator[tuple[Location, Any]]:
    """The events of one value and of all inside it, keys too, each with where it lies."""
    yield location, event
    if isinstance(event, yaml.CollectionStartEvent):
        index = 0
        while not isinstance(item := next(events), yaml.CollectionEndEvent):
            if isinstance(event, yaml.MappingStartEvent):
                yield (*location, item.value), item
                yield from _nodes(events, next(events), (*location, item.value))
            else:
                yield from _nodes(events, item, (*location, index))
            index += 1
        # A block's end lies past the comments that follow it.
        if event.flow_style:
            yield location, item


def _edits(text: str, data: Json, key: str, value: dict[str, Json]) -> list[Edit]:
    events: Iterator[Any] = yaml.parse(text, Loader=yaml.CSafeLoader)
    root: Any = next(event for event in events if isinstance(event, yaml.MappingStartEvent))
    nodes = list(_nodes(events, root, ()))
    margin = " " * nodes[1][1].start_mark.column
    new = f"{_json(key)}: {_json(value)}" if root.flow_style else _block(key, value, margin)
    if own := [(location, event) for location, event in nodes if location[:1] == (key,)]:
        start, end = own[0][1].start_mark.index, len(text[: own[-1][1].end_mark.index].rstrip())
        later = [event for _, event in nodes if event.start_mark.index >= end]
        return [(start, end, new), *_rehomed(own, later, data)]
    if root.flow_style:
        return [(root.end_mark.index, root.end_mark.index, f"{new}, ")]
    end = next(events).start_mark.index
    gap = "" if text[:end].endswith("\n") else "\n"
    return [(end, end, f"{gap}{margin}{new}\n")]


def _block(key: str, value: dict[str, Json], margin: str) -> str:
    lines = [f"{key}:" if value else f"{key}: {{}}"]
    for name, part in value.items():
        listed = isinstance(part, list) and part
        lines += [f"  {name}:", *(f"    - {flow(item)}" for item in part)] if listed else [f"  {name}: {flow(part)}"]
    return f"\n{margin}".join(lines)


def _rehomed(removed: list[tuple[Location, Any]], later: list[Any], data: Json) -> Iterator[Edit]:
    """An anchor that goes with the old value is defined anew where it is first used."""
    anchors = {
        event.anchor: location
        for location, event in removed
        if getattr(event, "anchor", None) and not isinstance(event, yaml.AliasEvent)
    }
    for event in later:
        span = event.start_mark.index, event.end_mark.index
        location = anchors.pop(getattr(event, "anchor", None), None)
        if location and isinstance(event, yaml.AliasEvent):
            found = data
            for part in location:
                found = found.get(part) if isinstance(found, dict) else found and found[part]
            yield *span, f"&{event.anchor} {flow(found)}"
