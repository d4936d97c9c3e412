"""Where two JSON values differ in substance. Wording, the order of records and freshly made ids do not count."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from occusim_core.jsontext import Json, brief, canonical, walk
from occusim_core.patches import pointer
from occusim_core.scenario import Scenario

Path = tuple[str | int, ...]
_EMPTY: tuple[Json, ...] = (None, "", [], {})
_ID_KEY = re.compile(r"(?i:(^|_)(id|ids|ref|reference|number|no|uuid|token|hash|sha|fingerprint))$|[a-z]Ids?$")
_ID = re.compile(r"(?=.*\d)(?=.*[A-Za-z#])(?!\d{4}-\d\d-\d\d)[\w#/.:-]{2,64}")
_FIELD = re.compile(r"[a-z][A-Za-z_]*")
_NUMBER = re.compile(r"-?\d+(\.\d+)?")
_FIGURE = re.compile(r"(?<![\w.-])\d[\d,]*(?:\.\d+)?")
_MINUTE = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d")
_PROSE_WORDS = 4


@dataclass(frozen=True)
class Difference:
    kind: Literal["value", "omitted", "added", "field"]
    """`omitted` and `added` are of records. `field` is one more field, which is no disagreement in itself."""
    path: Path
    expected: Json = None
    got: Json = None

    def __str__(self) -> str:
        where = pointer(self.path) or "/"
        if self.kind == "value":
            return f"{where} is {brief(self.got, 100)}, not {brief(self.expected, 100)}"
        return (
            f"{where} lacks {brief(self.expected, 140)}"
            if self.kind == "omitted"
            else f"{where} has {brief(self.got, 140)}"
        )


def words(text: str) -> str:
    """The text's words, set off by spaces so that `in` finds whole ones."""
    return " ".join(["", *re.findall(r"[^\W_]+", text.casefold()), ""])


def _atoms(value: Json) -> set[str]:
    return {words(str(atom)) for path, leaf in walk(value) for atom in (*path[-1:], leaf) if isinstance(atom, str)}


class Comparison:
    """`known` is what both sides were given: the state before, and the arguments."""

    def __init__(self, scenario: Scenario, *known: Json) -> None:
        self._data = _atoms(list(known))
        self._numbers = {leaf for _, leaf in walk(list(known)) if type(leaf) is int}
        told = [scenario.world, scenario.state_descriptions, [tool.model_dump() for tool in scenario.tools]]
        self._told = "".join(_atoms(told))

    def disagreements(self, expected: Json, got: Json) -> list[Difference]:
        return [found for found in self.differences(expected, got) if found.kind != "field"]

    def differences(self, expected: Json, got: Json, path: Path = ()) -> Iterator[Difference]:
        if canonical(expected) == canonical(got) or (expected in _EMPTY and got in _EMPTY):
            return
        if isinstance(expected, dict) and isinstance(got, dict):
            yield from self._objects(expected, got, path)
        elif isinstance(expected, list) and isinstance(got, list | None):
            yield from self._lists(expected, got or [], path)
        elif not self._alike(expected, got, path):
            yield Difference("value", path, expected, got)

    def _objects(self, expected: dict[str, Json], got: dict[str, Json], path: Path) -> Iterator[Difference]:
        spare = [key for key in got if key not in expected]
        for key, value in expected.items():
            twin = key if key in got else None
            if twin is None and self._fresh_key(key):
                twins = [other for other in spare if self._fresh_key(other)]
                if twin := min(twins, key=lambda other: len(self.disagreements(value, got[other])), default=None):
                    spare.remove(twin)
            if twin is not None:
                yield from self.differences(value, got[twin], (*path, key))
            elif isinstance(value, dict) and value:
                yield Difference("omitted", path, {key: value})
            elif not self._remark(value):
                yield from self.differences(value, None, (*path, key))
        records = bool(path) and all(isinstance(value, dict) for value in (*expected.values(), *got.values()))
        for key in spare:
            yield Difference("added" if records or not _FIELD.match(key) else "field", path, got={key: got[key]})

    def _lists(self, expected: list[Json], got: list[Json], path: Path) -> Iterator[Difference]:
        if len(expected) == len(got) and all(_number(item) is not None for item in expected):
            for index, (one, other) in enumerate(zip(expected, got, strict=True)):
                yield from self.differences(one, other, (*path, index))
            return
        spare, unmatched = list(got), []
        for index, item in enumerate(expected):
            spare.remove(item) if item in spare else unmatched.append((index, item))
        pairs = sorted(
            (len(self.disagreements(item, other)), index, place)
            for index, item in unmatched
            for place, other in enumerate(spare)
            if self._same_record(item, other, path)
        )
        partners: dict[int, int] = {}
        for _, index, place in pairs:
            if index not in partners and place not in partners.values():
                partners[index] = place
        for index, item in unmatched:
            if index in partners:
                yield from self.differences(item, spare[partners[index]], (*path, index))
            elif not self._remark(item):
                yield Difference("omitted", path, item)
        for place, item in enumerate(spare):
            if place not in partners.values():
                yield Difference("field" if self._remark(item) else "added", path, got=item)

    def _same_record(self, one: Json, other: Json, path: Path) -> bool:
        if isinstance(one, dict) and isinstance(other, dict):
            ids = [key for key in one if key in other and _ID_KEY.search(key)]
            return not ids or self._alike(one[ids[0]], other[ids[0]], (ids[0],))
        return (isinstance(one, list) and isinstance(other, list)) or self._alike(one, other, path)

    def _alike(self, expected: Json, got: Json, path: Path) -> bool:
        key = next((part for part in reversed(path) if isinstance(part, str)), "")
        if expected == got and isinstance(expected, bool) == isinstance(got, bool):
            return True
        if self._fresh_id(expected, key):
            return type(got) in (str, int) and got != "" and not self._known(got)
        one, other = _number(expected), _number(got)
        if one is not None and other is not None:
            return abs(one - other) <= (0.0051 if abs(one) >= 1 else 0.00051)
        if not (isinstance(expected, str) and isinstance(got, str)):
            return False
        wanted, given = words(expected), words(got)
        if wanted == given or (
            _MINUTE.match(expected) and wanted.replace("t", " ")[:17] == given.replace("t", " ")[:17]
        ):
            return True
        figures = [{float(n.replace(",", "")) for n in _FIGURE.findall(text)} for text in (expected, got)]
        if figures[0] - figures[1] and figures[1] - figures[0]:
            return False
        if len(wanted.split()) < _PROSE_WORDS or " " not in expected:
            # A simulator can be held only to words that it was shown.
            return not (wanted in self._data or wanted in self._told or re.search(r"\d", expected))
        stored = set(wanted.split())
        return wanted not in self._data or 3 * len(stored.intersection(given.split())) >= len(stored)

    def _known(self, value: Json) -> bool:
        return words(str(value)) in self._data or (type(value) is int and value in self._numbers)

    def _fresh_id(self, value: Json, key: str) -> bool:
        if type(value) not in (str, int) or self._known(value):
            return False
        if _ID_KEY.search(key):
            return " " not in str(value)
        return (
            isinstance(value, str)
            and bool(re.fullmatch(r"[A-Za-z#]+[-_#]?\d[\w-]*", value))
            and words(value) not in self._told
        )

    def _fresh_key(self, key: str) -> bool:
        return bool(_ID.fullmatch(key) or key.isdecimal()) and not self._known(key)

    def _remark(self, value: Json) -> bool:
        """A sentence of the world's own making, as against a stored text."""
        return isinstance(value, str) and len(value.split()) >= _PROSE_WORDS and not self._known(value)


def _number(value: Json) -> float | None:
    numeric = type(value) in (int, float) or (isinstance(value, str) and _NUMBER.fullmatch(value))
    return float(str(value)) if numeric else None
