"""One sitting of an exam. If it is cut short, its replies wait for the next; a finished one leaves nothing behind."""

import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from occusim.authoring.workshop import Cast, workshop
from occusim.exam import judge, paper, simulator
from occusim.exam.results import Results
from occusim.fidelity.tally import Tally
from occusim_core import files
from occusim_core.jsontext import digest
from occusim_core.modelspec import ModelSpec
from occusim_core.provider import endpoint
from occusim_core.scenario import Scenario

_EXAMS = {"simulator": simulator.examine, "judge": judge.examine}


async def sit(
    cast: Cast, role: str, scenarios: list[Scenario], calls: int | None, progress: Callable[[str], None]
) -> Results:
    spec, ordered = ModelSpec.parse(cast.simulator), paper.examinable(scenarios, cast.seed)
    folder = files.home("cache") / "exams" / digest(spec.label, endpoint(spec), role, cast.seed)
    # What the model told earlier sessions must not answer for it here.
    with tempfile.TemporaryDirectory() as memory:
        async with workshop(cast, folder, progress, Path(memory)) as shop:
            sheet = await _EXAMS[role](shop, ordered, calls)
    shutil.rmtree(folder, ignore_errors=True)
    return Results.model_validate(
        {
            "model": spec.label,
            "role": role,
            "scenarios": sheet.scenarios,
            "mark": Tally.count(sheet.marks),
            "agreement": {name: Tally.count(agreed) for name, agreed in sheet.agreement.items()},
            "failures": {kind: sorted(found, key=lambda e: e.scenario) for kind, found in sheet.failures.items()},
        }
        | Results.spending(shop.journal.used.values())
    )
