"""So many of so many."""

from collections.abc import Iterable

from pydantic import BaseModel


class Tally(BaseModel):
    agree: int
    of: int

    @classmethod
    def count(cls, agreed: Iterable[bool]) -> "Tally":
        results = list(agreed)
        return cls(agree=sum(results), of=len(results))

    @property
    def share(self) -> float:
        return self.agree / self.of if self.of else 0.0

    def __str__(self) -> str:
        return f"{self.agree} of {self.of}" + (f" ({100 * self.agree // self.of}%)" if self.of else "")
