"""Counts what a provider would bill: cl100k tokens, 4 more for each message, and a prefix cache."""

import hashlib
import json
import os
from dataclasses import dataclass
from functools import cache

OUTPUT_WEIGHT = 6
SHORTEST_CACHED = 1024


@cache
def _encoding():
    # litellm ships the vocabulary, so nothing is downloaded.
    os.environ.setdefault("LITELLM_OFFLINE_MODE", "true")
    from litellm.litellm_core_utils.default_encoding import encoding

    return encoding


@cache
def tokens(text: str) -> int:
    return len(_encoding().encode(text, disallowed_special=()))


@dataclass
class Bill:
    requests: int = 0
    input: int = 0
    cacheable: int = 0
    output: int = 0

    def cost(self, caching: bool) -> float:
        return self.input - 0.9 * self.cacheable * caching + OUTPUT_WEIGHT * self.output


class Meter:
    def __init__(self):
        self.bills = {"simulator": Bill(), "judge": Bill()}
        self._seen = set()

    def add(self, role: str, messages: list[dict], reply: str, schema: dict | None = None, times: int = 1) -> int:
        """Bill a request, or several sent at once. A reply schema is never counted as cached. Returns its input."""
        bill, prefix, length, cached = self.bills[role], hashlib.sha256(), 0, 0
        for message in messages:
            prefix.update(json.dumps(message).encode())
            length += tokens(message["content"]) + 4
            cached = length if prefix.digest() in self._seen and length >= SHORTEST_CACHED else cached
            self._seen.add(prefix.digest())
        length += tokens(json.dumps(schema, separators=(",", ":"))) if schema else 0
        bill.requests += times
        bill.input += times * length
        bill.cacheable += times * cached
        bill.output += times * tokens(reply)
        return length

    def cost(self, caching: bool) -> float:
        return sum(bill.cost(caching) for bill in self.bills.values())
