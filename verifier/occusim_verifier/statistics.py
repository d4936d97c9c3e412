"""Estimates that treat the scenario, not the session, as the unit: trials of one scenario are not independent."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean, variance

Z = NormalDist().inv_cdf(0.975)
Tally = tuple[int, int]
"""One scenario's passes and trials."""


def t_quantile(freedom: int) -> float:
    """The 97.5% point of Student's t: exact for one and two degrees of freedom, then within 1% by expansion."""
    if freedom <= 2:
        return (math.tan(0.475 * math.pi), 0.95 * math.sqrt(2 / (1 - 0.95**2)))[freedom - 1]
    terms = ((Z**3 + Z) / 4, (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96, (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384)
    return Z + sum(term / freedom**power for power, term in enumerate(terms, 1))


def completion(tallies: Sequence[Tally]) -> float:
    """Each scenario weighs the same, however often it was tried."""
    return fmean(passes / trials for passes, trials in tallies)


def wilson(rate: float, n: float) -> tuple[float, float]:
    centre, spread = rate + Z**2 / (2 * n), Z * math.sqrt(rate * (1 - rate) / n + Z**2 / (4 * n**2))
    return max(0.0, (centre - spread) / (1 + Z**2 / n)), min(1.0, (centre + spread) / (1 + Z**2 / n))


def interval(tallies: Sequence[Tally]) -> tuple[float, float]:
    """A 95% Wilson interval on the effective sample size, after Korn and Graubard.

    That size lies between the number of scenarios, where trials always agree, and the number of
    sessions, where they are as varied as scenarios. With one scenario, it is about that scenario alone.
    """
    rate, scenarios, sessions = completion(tallies), len(tallies), sum(trials for _, trials in tallies)
    if scenarios == 1:
        return wilson(rate, sessions)
    spread = variance(passes / trials for passes, trials in tallies) / scenarios
    size = min(sessions, rate * (1 - rate) / spread) if spread else sessions if 0 < rate < 1 else scenarios
    return wilson(rate, max(scenarios, size * (Z / t_quantile(scenarios - 1)) ** 2))


def pass_k(tallies: Sequence[Tally], k: int) -> float:
    """The chance that k trials of one scenario all pass, estimated without bias."""
    return fmean(math.comb(passes, k) / math.comb(trials, k) for passes, trials in tallies)


def mean_interval(values: Sequence[float]) -> tuple[float, float] | None:
    """For differences of rates. None where they do not vary, which says nothing of their spread."""
    if len(values) < 2 or not (spread := variance(values)):
        return None
    margin = t_quantile(len(values) - 1) * math.sqrt(spread / len(values))
    return max(-1.0, fmean(values) - margin), min(1.0, fmean(values) + margin)


def sign_test(better: int, worse: int) -> float:
    """The exact two-sided p-value."""
    tail: float = sum(math.comb(better + worse, n) for n in range(min(better, worse) + 1)) / 2 ** (better + worse)
    return min(1.0, 2 * tail)
