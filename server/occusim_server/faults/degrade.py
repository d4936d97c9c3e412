"""Silent faults: a reply that looks normal and is not whole.

Counts and totals stay as they were, as the cue that a careful agent can catch. Nothing is added.
"""

import random
import re
from collections.abc import Callable

from occusim_core import patches
from occusim_core.jsontext import Json, walk
from occusim_core.settings import SilentKind

Path = tuple[str | int, ...]
_TALLY = re.compile(r"(^|[^a-z])(count|totals?|subtotal|num|n|sum|size|length|matches)([^a-z]|$)")


def is_tally(key: str, value: Json) -> bool:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", key).lower()
    return type(value) in (int, float) and bool(_TALLY.search(words) or words.startswith("number_of"))


def lists(reply: Json) -> list[tuple[Path, list[Json], bool]]:
    """Each list with something in it, and whether a count or total beside it would show a cut."""
    found: list[tuple[Path, list[Json], bool]] = [((), reply, False)] if isinstance(reply, list) and reply else []
    for path, record in walk(reply):
        if isinstance(record, dict):
            tallied = any(is_tally(*field) for field in record.items())
            found += [((*path, k), v, tallied) for k, v in record.items() if isinstance(v, list) and v]
    return found


def degrade(kind: SilentKind, reply: Json, earlier: Json, rng: random.Random) -> Json:
    """The reply under this fault, or None if the fault cannot change it."""
    if kind == "stale":
        return earlier if earlier is not None and earlier != reply else None
    if isinstance(reply, str):
        lines = reply.strip().splitlines()
        return "\n".join(lines[: len(lines) // 2]) if kind == "truncated" and len(lines) > 1 else None
    operations = _DAMAGE[kind](reply, rng)
    return patches.apply({"": reply}, operations)[""] if operations else None


def _at(path: Path) -> str:
    return patches.pointer(("", *path))


def _truncate(reply: Json, rng: random.Random) -> patches.Patch:
    candidates = [(path, items, tallied) for path, items, tallied in lists(reply) if len(items) > 1 or tallied]
    if not candidates:
        return []
    path, items, _ = max(candidates, key=lambda c: (c[2], -len(c[0]), len(c[1])))
    kept = rng.randint(1, len(items) // 2) if len(items) > 1 else 0
    return [{"op": "replace", "path": _at(path), "value": items[:kept]}]


def _fields(reply: Json, rng: random.Random, whole_record: bool) -> list[Path]:
    """One or two fields to lose: from some rows of a list, where the other rows show the gap, or from a record."""

    def losable(record: dict[str, Json]) -> list[str]:
        keys = [key for key, value in record.items() if value is not None and not is_tally(key, value)]
        # The first field usually names the record, and an empty record does not look normal.
        return keys[1:] if len(keys) > 1 else keys if whole_record or len(record) > 1 else []

    def choose(record: dict[str, Json]) -> list[str]:
        keys = losable(record)
        return rng.sample(keys, min(len(keys), rng.randint(1, 2)))

    for path, items, _ in lists(reply):
        rows = [index for index, row in enumerate(items) if isinstance(row, dict) and losable(row)]
        if len(rows) > 1:
            chosen = sorted(rng.sample(rows, len(rows) // 2))
            keys = choose(items[chosen[0]])
            return [(*path, row, key) for row in chosen for key in keys if items[row].get(key) is not None]
    records = [(path, value) for path, value in walk(reply) if isinstance(value, dict) and losable(value)]
    if not records:
        return []
    path, record = max(records, key=lambda found: len(losable(found[1])))
    return [(*path, key) for key in choose(record)]


def _drop(reply: Json, rng: random.Random) -> patches.Patch:
    return [{"op": "remove", "path": _at(path)} for path in _fields(reply, rng, whole_record=False)]


def _null(reply: Json, rng: random.Random) -> patches.Patch:
    return [{"op": "replace", "path": _at(path), "value": None} for path in _fields(reply, rng, whole_record=True)]


_DAMAGE: dict[SilentKind, Callable[[Json, random.Random], patches.Patch]] = {
    "truncated": _truncate,
    "dropped-fields": _drop,
    "null-fields": _null,
}
