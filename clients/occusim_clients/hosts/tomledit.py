"""Edits TOML, and leaves the other tables and their comments where they were.

tomlkit counts the comments above a table as part of the table before, and would move or delete them with it.
So whole tables are added and removed as text, and only what lies inside a table is left to tomlkit.
"""

import re
import tomllib
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import tomlkit

from occusim_core.jsontext import Json

_HEADER = re.compile(r"(?m)^[ \t]*\[.*\][ \t]*(?:#.*)?\r?$")


def parse(text: str) -> Json:
    return tomllib.loads(text)


def _inline(value: Json) -> Any:
    if not isinstance(value, dict):
        return value
    table = tomlkit.inline_table()
    table.update({key: _inline(inner) for key, inner in value.items()})
    return table


def _edit(text: str, path: tuple[str, ...], change: Callable[[Any], object]) -> str:
    crlf = text.count("\r\n") == text.count("\n") > 0
    document = tomlkit.parse(text.replace("\r\n", "\n") if crlf else text)
    parent: Any = document
    for key in path[:-1]:
        parent = parent[key]
    change(parent)
    return document.as_string().replace("\n", "\r\n") if crlf else document.as_string()


def put(text: str, path: tuple[str, ...], value: Json) -> str:
    """Set a section, a server in it, or one key of a server."""
    if len(path) == 1:
        for name, entry in value.items():
            text = put(text, (*path, name), entry)
        return text
    if len(path) == 2:
        keys = {key: _inline(inner) for key, inner in value.items()}
        table = ("\n" if text else "") + tomlkit.dumps({path[0]: {path[1]: keys}})
        appended = text + (table.replace("\n", "\r\n") if "\r\n" in text else table)
        # A section that is written inline can take no table after it.
        with suppress(tomllib.TOMLDecodeError):
            tomllib.loads(appended)
            return appended
    return _edit(_without_tables(text, path), path, lambda parent: parent.__setitem__(path[-1], _inline(value)))


def remove(text: str, path: tuple[str, ...]) -> str:
    text = _without_tables(text, path)
    return _edit(text, path, lambda parent: parent.pop(path[-1])) if _holds(text, path) else text


def _holds(text: str, path: tuple[str, ...]) -> bool:
    try:
        found = tomllib.loads(text)
        for key in path:
            found = found[key]
    except (tomllib.TOMLDecodeError, KeyError, TypeError):
        return False
    return True


def _without_tables(text: str, path: tuple[str, ...]) -> str:
    """The text less each table at or below the path, from its header to its last value."""
    end = len(text)
    for header in reversed(list(_HEADER.finditer(text))):
        # What only looks like a header, in a string or an array, has no whole document before it.
        if not _holds(text[: header.start()], ()):
            continue
        start = header.start()
        if _holds(header[0].strip(), path):
            lines = re.findall(r".*\n|.+", text[start:end])
            while lines[-1].strip()[:1] in ("", "#"):
                end -= len(lines.pop())
            head = re.sub(r"(?<=\n)\r?\n\Z", "", text[:start])
            text, start = head + text[end:], len(head)
        end = start
    return text
