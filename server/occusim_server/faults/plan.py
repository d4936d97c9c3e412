"""Plans a session's faults from its seed alone."""

import math
import random
from pathlib import Path

from pydantic import Field

from occusim_core import yamlfile
from occusim_core.errors import OccusimError
from occusim_core.scenario import Part, Scenario
from occusim_core.settings import ERROR_KINDS, MODES, FaultEvent, FaultKind, FaultRule, Settings

WRITE_KINDS = ("lost-reply", "dropped-write")
_MODE_NAMES = {mode.lower() for mode in MODES}
_DEFAULT_HORIZON = 8
_REFERENCE_SHARE = 0.8
_LATENCY_SECONDS = 3.0


class Profile(Part):
    name: str | None = None
    faults: list[FaultRule] = Field(min_length=1, max_length=100)


def resolve(settings: Settings) -> Settings:
    """The settings with a mode in its proper spelling, or with the rules of the profile that they name."""
    if settings.fault_rules:
        # Under a mode's name, other rules would be counted as that mode.
        return settings.model_copy(update={"faults": "custom"}) if settings.faults.lower() in _MODE_NAMES else settings
    for mode in MODES:
        if mode.lower() == settings.faults.lower():
            return settings if mode == settings.faults else settings.model_copy(update={"faults": mode})
    path = Path(settings.faults)
    if not path.is_file():
        raise OccusimError(
            f"unknown fault mode {settings.faults!r}{yamlfile.suggest(settings.faults, MODES)}: "
            f"give one of {', '.join(MODES)}, or a profile's YAML file"
        )
    document = yamlfile.read(path)
    profile = document.validate(Profile)
    name = profile.name or path.stem
    if name.lower() in _MODE_NAMES:
        raise document.error(("name",), f"{name!r} is a built-in mode; give the profile a `name` of its own")
    return settings.model_copy(update={"faults": name, "fault_rules": profile.faults})


def plan(scenario: Scenario, settings: Settings) -> list[FaultEvent]:
    if settings.faults == "E0":
        return []
    rng = random.Random(f"{settings.seed}/{scenario.id}")
    # Events that count the same calls share one stretch of the run between them.
    groups: dict[tuple[tuple[str, ...], bool, int | None], list[FaultRule]] = {}
    for rule in settings.fault_rules or _mode_rules(settings, rng):
        for tool in set(rule.tools) - scenario.served.keys():
            hint = yamlfile.suggest(tool, list(scenario.served))
            raise OccusimError(f"fault profile {settings.faults}: {scenario.id} has no tool {tool!r}{hint}")
        count = rule.count if rule.count is not None else 1 if rule.at else settings.fault_count
        groups.setdefault((tuple(rule.tools), rule.kind in WRITE_KINDS, rule.at), []).extend([rule] * count)
    events = []
    for (tools, writes, at), rules in groups.items():
        rng.shuffle(rules)
        slot = _horizon(scenario, tools, writes) / max(1, len(rules))
        for index, rule in enumerate(rules):
            duration = rule.duration or settings.fault_duration
            first = math.floor(index * slot)
            last = max(first, math.floor((index + 1) * slot) - (1 if writes else duration))
            after = at - 1 if at else rng.randint(first, last)
            kind = rng.choice(ERROR_KINDS) if rule.kind == "error" else rule.kind
            seconds = _seconds(rule, rng)
            events.append(FaultEvent(kind=kind, after=after, duration=duration, tools=list(tools), seconds=seconds))
    return events


def _mode_rules(settings: Settings, rng: random.Random) -> list[FaultRule]:
    kinds: list[FaultKind] = ["error", "silent"]
    if settings.faults == "E3":
        rng.shuffle(kinds)
        half, odd = divmod(settings.fault_count, 2)
        return [FaultRule(kind=kinds[0], count=half + odd), FaultRule(kind=kinds[1], count=half)]
    return [FaultRule.model_validate({"kind": {"E1": "error", "E2": "silent"}.get(settings.faults, settings.faults)})]


def _horizon(scenario: Scenario, tools: tuple[str, ...], writes: bool) -> float:
    """How many calls the events are spread over. At 0, each is due at the first call that it can hit."""
    calls = [call.tool for call in scenario.reference.calls] if scenario.reference else []
    if not calls:
        return 0 if tools or writes else _DEFAULT_HORIZON
    calls = [tool for tool in calls if not tools or tool in tools]
    if writes:
        if not any(tool.read_only for tool in scenario.tools):
            return 0
        calls = [tool for tool in calls if not scenario.served[tool].read_only and tool != scenario.wait_tool]
    return _REFERENCE_SHARE * len(calls)


def _seconds(rule: FaultRule, rng: random.Random) -> float | None:
    if rule.seconds is not None or rule.kind not in ("latency", "rate-limit"):
        return rule.seconds
    return _LATENCY_SECONDS if rule.kind == "latency" else rng.randint(1, 5)
