"""Edits JSON that may hold comments and trailing commas, and leaves every other character where it was."""

import json
import re
from typing import NamedTuple

from occusim_core.jsontext import Json

_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_COMMENT = re.compile(rf"{_STRING}|(//[^\r\n]*|/\*(?s:.*?)\*/)|/\*(?s:.*)")
_TRAILING_COMMA = re.compile(rf"{_STRING}|[\[{{]\s*,|(,)(?=\s*[\]}}])")
_GAP = re.compile(r"[\s,:]*")
_SPACE = " \t\r\n"
_DECODER = json.JSONDecoder()


class _Member(NamedTuple):
    key: str
    start: int
    value: int
    end: int


def _blank(pattern: re.Pattern[str], text: str) -> str:
    """Spaces take the place of the pattern's group, so that positions and line numbers hold."""
    return pattern.sub(lambda found: re.sub(r"[^\r\n]", " ", found[0]) if found[1] else found[0], text)


def parse(text: str) -> Json:
    strict = _blank(_TRAILING_COMMA, _blank(_COMMENT, text))
    return json.loads(strict) if strict.strip(_SPACE) else {}


class _Object:
    """Where the object at a path, and each of its members, lies in the text."""

    def __init__(self, text: str, path: tuple[str, ...]) -> None:
        self.bare = _blank(_COMMENT, text)
        self._strict = _blank(_TRAILING_COMMA, self.bare)
        self._read(self._skip(0))
        for key in path:
            self._read(self.named(key)[-1].value)

    def named(self, key: str) -> list[_Member]:
        return [member for member in self.members if member.key == key]

    def comma_after(self, member: _Member) -> int | None:
        at = self.bare.find(",", member.end, self._skip(member.end))
        return at if at >= 0 else None

    def _skip(self, at: int) -> int:
        gap = _GAP.match(self._strict, at)
        assert gap
        return gap.end()

    def _read(self, start: int) -> None:
        self.open, at = start, self._skip(start + 1)
        self.members: list[_Member] = []
        while self._strict[at] != "}":
            key, end = _DECODER.raw_decode(self._strict, at)
            value = self._skip(end)
            self.members.append(_Member(key, at, value, _DECODER.raw_decode(self._strict, value)[1]))
            at = self._skip(self.members[-1].end)
        self.close = at


def _margin(text: str, at: int) -> str:
    line = text[text.rfind("\n", 0, at) + 1 : at]
    return line[: len(line) - len(line.lstrip(" \t"))]


def _ends_in_comment(text: str) -> bool:
    return not _blank(_COMMENT, text + "}").endswith("}")


def put(text: str, path: tuple[str, ...], value: Json) -> str:
    """Set the member at this path, whose parent exists."""
    newline = "\r\n" if "\r\n" in text else "\n"
    if not _blank(_COMMENT, text).strip(_SPACE):
        text += (newline if text and not text.endswith("\n") else "") + "{}" + newline
    parent = _Object(text, path[:-1])
    indented = re.search(r'(?m)^([ \t]+)"', parent.bare)
    step, outer = indented[1] if indented else "  ", _margin(text, parent.open)
    last = parent.members[-1] if parent.members else None
    one_line = last is not None and "\n" not in text[parent.open : parent.close]
    margin = _margin(text, last.start) if last and "\n" in text[parent.open : last.start] else outer + step
    written = json.dumps(value, ensure_ascii=False, indent=None if one_line else step).replace("\n", newline + margin)
    if same := parent.named(path[-1]):
        return text[: same[-1].value] + written + text[same[-1].end :]

    member = f"{' ' if one_line else newline + margin}{json.dumps(path[-1], ensure_ascii=False)}: {written}"
    head = text[: parent.close].rstrip(_SPACE)
    tail = text[len(head) :]
    if last and parent.comma_after(last):
        member += ","
    elif last:
        head = f"{head[: last.end]},{head[last.end :]}"
    elif "\n" not in text[len(head) : parent.close]:
        tail = newline + outer + text[parent.close :]
    return head + member + tail


def remove(text: str, path: tuple[str, ...]) -> str:
    while same := (parent := _Object(text, path[:-1])).named(path[-1]):
        member = same[0]
        head, tail = text[: member.start], text[member.end :]
        earlier = parent.members[: parent.members.index(member)]
        if comma := parent.comma_after(member):
            tail = text[member.end : comma] + text[comma + 1 :]
        elif earlier and (comma := parent.comma_after(earlier[-1])):
            head = head[:comma] + head[comma + 1 :]
        kept = head.rstrip(_SPACE)
        if len(kept) == parent.open + 1 and tail.lstrip(_SPACE).startswith("}"):
            head, tail = kept, tail.lstrip(_SPACE)
        elif tail.startswith(("\r", "\n")) or not _ends_in_comment(kept):
            head = kept
        text = head + tail
    return text
