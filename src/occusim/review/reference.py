"""Saves a session as its scenario's reference run."""

import shutil
from pathlib import Path

from occusim import catalog
from occusim.review.yamledit import replace_key
from occusim_core.errors import OccusimError
from occusim_core.jsontext import canonical
from occusim_core.scenario import Call, Run, Scenario
from occusim_core.scenariofile import FILE_NAME
from occusim_core.settings import Settings
from occusim_verifier.scoring import Scored


def destination(source: Path, scenario: Scenario, settings: Settings, out: Path | None) -> Path:
    """The file that will get the run. Asked before the play, so that no one's work is refused after it."""
    target = out / scenario.id / FILE_NAME if out else source
    if settings.faults != "E0":
        raise OccusimError("a reference run is one without faults: leave out --faults")
    if target.resolve().is_relative_to(catalog.BUNDLED.resolve()):
        raise OccusimError(f"{target} is part of the installed library; pass --out DIR to save a copy of your own")
    if out and target.parent.exists():
        raise OccusimError(f"{target.parent} exists: play that one with --save, or give another --out")
    return target


def save(scored: Scored, scenario: Scenario, source: Path, target: Path) -> None:
    log, verdict = scored.log, scored.verdict
    if log is None or not (verdict.verdict == "pass" or verdict.cause == "awaiting-judge"):
        raise OccusimError(f"not saved: a reference run must pass. To amend this one, add --from {scored.path}")
    # An unchanged call keeps its author's notes on why it may be dropped or doubled.
    known = {canonical([call.tool, call.arguments]): call for call in (scenario.reference or Run()).calls}
    calls = [
        known.get(canonical([step.tool, step.arguments])) or Call(tool=step.tool, arguments=step.arguments)
        for step in log.steps
        if step.outcome in ("ok", "refused")
    ]
    if target != source:
        for original, copy in [(source, target), *_script(scenario, source, target)]:
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(original, copy)
    replace_key(target, "reference", Run(calls=calls, report=log.report or "").model_dump(exclude_defaults=True))


def _script(scenario: Scenario, source: Path, target: Path) -> list[tuple[Path, Path]]:
    if not scenario.script:
        return []
    copy = target.parent / scenario.script
    if not copy.resolve().is_relative_to(target.parent.resolve()):
        raise OccusimError(f"{source}: to be copied, `script` must be a plain path inside the scenario's folder")
    return [(source.parent / scenario.script, copy)]
