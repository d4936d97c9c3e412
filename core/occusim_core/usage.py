"""Tokens and cost."""

from collections.abc import Iterable

from pydantic import BaseModel


class Usage(BaseModel):
    requests: int = 0
    input: int = 0
    cached: int = 0
    output: int = 0
    cost: float | None = 0.0
    """US dollars, or None once any part has no known price."""

    def add(self, other: "Usage") -> None:
        self.requests += other.requests
        self.input += other.input
        self.cached += other.cached
        self.output += other.output
        self.cost = None if self.cost is None or other.cost is None else self.cost + other.cost

    @classmethod
    def total(cls, parts: Iterable["Usage | None"]) -> "Usage":
        total = cls()
        for part in parts:
            if part:
                total.add(part)
        return total

    @property
    def price(self) -> str:
        return "unknown" if self.cost is None else f"${self.cost:,.4f}"
