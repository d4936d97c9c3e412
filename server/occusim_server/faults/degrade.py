"""Silent faults: a reply that looks normal and is not whole.

Counts and totals stay as they were, as the cue that a careful agent can catch. Nothing is added.
"""

import random
import re
from collections.abc import Sequence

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


def degrade(
    kind: SilentKind, reply: Json, earlier: Json, rng: random.Random, nullable: frozenset[str] | None = None
) -> Json:
    """The reply under this fault, or None if the fault cannot change it.

    Given `nullable`, only damage that a careful agent could notice is done: no list without a count is
    cut, no field goes missing unless other rows have it, and none that can truly be null is nulled.
    """
    if kind == "stale":
        return earlier if earlier is not None and earlier != reply else None
    if isinstance(reply, str):
        lines = reply.strip().splitlines()
        return "\n".join(lines[: len(lines) // 2]) if kind == "truncated" and len(lines) > 1 else None
    if kind == "truncated":
        operations = _truncate(reply, rng, cued=nullable is not None)
    elif kind == "null-fields":
        nulled = _fields(reply, rng, nullable, dropping=False)
        operations = [{"op": "replace", "path": _at(path), "value": None} for path in nulled]
    else:
        operations = [{"op": "remove", "path": _at(path)} for path in _fields(reply, rng, nullable, dropping=True)]
    return patches.apply({"": reply}, operations)[""] if operations else None


def _at(path: Path) -> str:
    return patches.pointer(("", *path))


def _truncate(reply: Json, rng: random.Random, cued: bool) -> patches.Patch:
    candidates = [found for found in lists(reply) if found[2] or (len(found[1]) > 1 and not cued)]
    if not candidates:
        return []
    path, items, _ = max(candidates, key=lambda c: (c[2], -len(c[0]), len(c[1])))
    kept = rng.randint(1, len(items) // 2) if len(items) > 1 else 0
    return [{"op": "replace", "path": _at(path), "value": items[:kept]}]


def _fields(reply: Json, rng: random.Random, nullable: frozenset[str] | None, dropping: bool) -> list[Path]:
    """One or two fields to lose: from half the rows of a list, where the rest show the gap, or from a record."""
    cued = nullable is not None

    def losable(record: dict[str, Json], peers: Sequence[Json] = ()) -> list[str]:
        keys = [key for key, value in record.items() if value is not None and not is_tally(key, value)]
        # The first field usually names the record, and an empty record does not look normal.
        keys = keys[1:] if len(keys) > 1 else [] if dropping and len(record) == 1 else keys
        if nullable is None:
            return keys
        return [k for k in keys if k not in nullable and all(peer.get(k) is not None for peer in peers)]

    def some(keys: list[str]) -> list[str]:
        return rng.sample(keys, min(len(keys), rng.randint(1, 2)))

    tables = [(path, items) for path, items, _ in lists(reply) if all(isinstance(row, dict) for row in items)]
    for path, rows in tables:
        if len(rows) > 1 and (keys := some(losable(rows[0], rows))):
            chosen = sorted(rng.sample(range(len(rows)), len(rows) // 2))
            return [(*path, row, key) for row in chosen for key in keys if rows[row].get(key) is not None]
    records = [(path, value) for path, value in walk(reply) if isinstance(value, dict) and losable(value)]
    if cued:
        records = [] if dropping else [(path, record) for path, record in records if not path]
    if not records:
        return []
    path, record = max(records, key=lambda found: len(losable(found[1])))
    return [(*path, key) for key in some(losable(record))]
