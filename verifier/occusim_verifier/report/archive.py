"""A report as one file. Sessions are packed in parts, and a browser unpacks a part only to open one of them."""

import base64
import gzip
from pathlib import Path
from typing import Any

from occusim_core import limits
from occusim_core.jsontext import Json, encode
from occusim_core.log import timestamp
from occusim_verifier.report.detail import scenario_detail, session_detail
from occusim_verifier.report.entries import Entry, entry
from occusim_verifier.report.overview import overview
from occusim_verifier.report.page import page
from occusim_verifier.scoring import Scored

_PART_BYTES = 512 * limits.KB


def _packed(data: bytes) -> str:
    return base64.b64encode(gzip.compress(data, compresslevel=6, mtime=0)).decode()


class Report:
    """Takes sessions one at a time, and keeps no log."""

    def __init__(self) -> None:
        self.entries: dict[str, Entry] = {}
        self._listed: list[dict[str, Any]] = []
        self._scenarios: dict[int, tuple[int, int]] = {}
        self._parts: list[str] = []
        self._open: list[bytes] = []
        self._size = 0

    def add(self, scored: Scored) -> None:
        added = entry(scored, self.entries)
        detail = session_detail(scored, _place(scored.path))
        if scored.log:
            scenario = scored.log.scenario
            if (key := hash(scenario.text)) not in self._scenarios:
                self._scenarios[key] = self._put(scenario_detail(scenario))
            detail["scenario"] = self._scenarios[key]
        self.entries[added.key] = added
        self._listed.append(added.listed() | {"at": self._put(detail)})

    def html(self, title: str, missing: int) -> str:
        """`missing` counts the sessions that a run planned and has no log of."""
        self._seal()
        figures = overview(self.entries.values()) | {"missing": missing}
        index = {"made": timestamp(), "sessions": self._listed, "overview": figures}
        return page(title, _packed(encode(index)), self._parts)

    def _put(self, value: Json) -> tuple[int, int]:
        """The part that holds the value, and its place there."""
        if self._size > _PART_BYTES:
            self._seal()
        self._open.append(encode(value))
        self._size += len(self._open[-1])
        return len(self._parts), len(self._open) - 1

    def _seal(self) -> None:
        self._parts.append(_packed(b"[" + b",".join(self._open) + b"]"))
        self._open, self._size = [], 0


def _place(path: Path) -> str:
    """A report gets mailed, so it names no folder above the one that it was made in."""
    full, here = path.absolute(), Path.cwd()
    return full.relative_to(here).as_posix() if full.is_relative_to(here) else path.name
