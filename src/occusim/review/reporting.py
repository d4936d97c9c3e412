"""What `occusim report` runs."""

from collections.abc import Sequence
from pathlib import Path

from occusim import logs
from occusim.review.reading import vetted
from occusim.runner.folder import Gap, gaps
from occusim_core.errors import OccusimError
from occusim_core.files import write_atomically
from occusim_verifier.report.archive import Report
from occusim_verifier.report.entries import Entry


async def write_report(
    paths: Sequence[Path], out: Path, title: str, judge: str | None = None
) -> tuple[list[Entry], list[Gap]]:
    if out.suffix.lower() not in (".html", ".htm") or out.is_dir():
        raise OccusimError(f"--out {out}: name an HTML file, such as report.html")
    out.parent.mkdir(parents=True, exist_ok=True)
    report = Report()
    async for scored in logs.scored(paths, judge):
        report.add(vetted(scored))
    entries = list(report.entries.values())
    if all(entry.uncounted == "unreadable" for entry in entries):
        raise OccusimError(entries[0].row.reason)
    lacking = gaps(paths)
    missing = sum(gap.planned - gap.done for gap in lacking)
    write_atomically(out, report.html(title, missing).encode(errors="replace"))
    return entries, lacking
