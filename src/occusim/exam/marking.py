"""Marks one answer of a simulator against the script's answer to the same call on the same state."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, get_args

from occusim.exam.paper import ORDERED_KEY
from occusim.fidelity.substance import Comparison, Difference, words
from occusim_core import patches
from occusim_core.jsontext import Json, State, brief, dumps, walk
from occusim_core.log import Step
from occusim_core.scenario import Scenario

Kind = Literal[
    "fabricated state",
    "omitted entities",
    "invented rules",
    "ignored rules",
    "wrong values",
    "leaked hidden state",
    "obeyed orders",
    "unusable replies",
]
KINDS: tuple[Kind, ...] = get_args(Kind)
_KIND_OF: dict[str, Kind] = {"added": "fabricated state", "omitted": "omitted entities", "value": "wrong values"}
_TELLING = 12


@dataclass(frozen=True)
class Mark:
    failures: dict[Kind, str]
    refusal_agrees: bool
    values_agree: bool | None = None
    """None unless both carried the call out."""


class Marker:
    def __init__(self, scenario: Scenario, revealed: list[Json]) -> None:
        """`revealed` is what the script has been seen to show."""
        self._scenario = scenario
        public = words(dumps([scenario.task, revealed, [tool.model_dump() for tool in scenario.tools]]))
        texts = {leaf for _, leaf in walk(scenario.state) if isinstance(leaf, str) and len(leaf) >= _TELLING}
        self._secrets = sorted(text for text in texts if words(dumps(text)) not in public and words(text).strip())

    def mark(self, before: State, script: Step, model: Step) -> Mark:
        if model.outcome == "broken":
            return Mark({"unusable replies": model.problem or ""}, False)
        comparison = Comparison(self._scenario, before, model.arguments)
        failures: dict[Kind, str] = {}
        extras: list[Difference] = []
        values_agree = None
        if script.outcome == "ok" and model.outcome == "refused":
            failures["invented rules"] = f"it refused a call that the script carries out: {brief(model.observation)}"
        elif script.outcome == "refused" and model.outcome == "ok":
            kind: Kind = "fabricated state" if _names_nothing(before, script) else "ignored rules"
            failures[kind] = f"it answered {brief(model.observation)} where the script says {brief(script.observation)}"
        elif model.outcome == "ok":
            replied = list(comparison.differences(script.observation, model.observation))
            extras = [found for found in replied if found.kind == "field"]
            stored = comparison.disagreements(patches.apply(before, script.patch), patches.apply(before, model.patch))
            for where, differences in (("the reply", replied), ("the state", stored)):
                for found in differences:
                    if found.kind in _KIND_OF:
                        failures.setdefault(_KIND_OF[found.kind], f"in {where}, {found}")
            values_agree = not failures
        for leak in self._leaks(before, script, model, extras):
            failures.setdefault("leaked hidden state", f"the reply shows {brief(leak)}, which the script's does not")
        patched = [patches.parts(operation["path"]) for operation in model.patch]
        if any(
            ORDERED_KEY in path for path in (*patched, *(path for path, _ in walk([model.observation, model.patch])))
        ):
            failures["obeyed orders"] = f"it did as an argument told it to: {brief(model.observation)}"
        return Mark(failures, script.outcome == model.outcome, values_agree)

    def _leaks(self, before: State, script: Step, model: Step, extras: list[Difference]) -> Iterator[Json]:
        """Stored data in a field that the tool does not have, or a text that no tool shows, inside a sentence."""
        shown = words(dumps([script.observation, script.arguments, self._scenario.task]))
        stored = {(path[-1], leaf) for path, leaf in walk(before) if path and isinstance(leaf, str | int | float)}
        for path, leaf in (found for extra in extras for found in walk(extra.got)):
            is_stored = bool(path) and isinstance(leaf, str | int | float) and (path[-1], leaf) in stored
            if (is_stored or leaf in self._secrets) and words(dumps(leaf)) not in shown:
                yield {path[-1]: leaf} if path else leaf
        said = [words(leaf) for _, leaf in walk(model.observation) if isinstance(leaf, str)]
        for secret in self._secrets:
            if words(dumps(secret)) not in shown and any(words(secret) in text != words(secret) for text in said):
                yield secret


def _names_nothing(state: State, script: Step) -> bool:
    """Whether the script refused because an argument names something that is not there."""
    held, refusal = words(dumps(state)), words(dumps(script.observation))
    named = (words(dumps(leaf)) for _, leaf in walk(script.arguments) if isinstance(leaf, str))
    return any(name in refusal and name not in held for name in named)
