"""How long a report takes to make and to open, for 1,528 sessions and for ten times as many.

    python benchmarks/report.py [--keep DIR]

The bundled scenarios, repeated under 382 ids, are each played in E0 to E3 by a script that follows the reference run.
The larger set is that run copied under ten agents' names. Needs playwright, and chromium on the PATH.
"""

import argparse
import asyncio
import itertools
import json
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from occusim import catalog
from occusim.proof.player import Player
from occusim_core import logfile
from occusim_server.runtime import Runtime

SCENARIOS, MODES, REPEATS = 382, ("E0", "E1", "E2", "E3"), 3


async def play(folder: Path) -> int:
    steps, library = 0, itertools.cycle(catalog.load_all(["bundled"]))
    async with Runtime() as runtime:
        for number in range(SCENARIOS):
            scenario = next(library)
            # Its own task, so that the report cannot store the copies as one.
            scenario = scenario.changed(id=f"{scenario.id}-{number}", task=f"Case {number}. {scenario.task}")
            assert scenario.reference
            player = Player(runtime, scenario)
            moves = await player.moves(scenario.reference)
            (folder / scenario.id).mkdir(parents=True)
            for index, mode in enumerate(MODES):
                made = moves[: None if (number + index) % 3 else -2]
                log = await player.play(made, scenario.reference.report, faults=mode, seed=number)
                log.header.labels["agent"] = "scripted 0"
                (folder / scenario.id / f"{mode}.jsonl").write_bytes(logfile.serialise(log))
                steps += len(log.steps)
    return steps


def copy(source: Path, target: Path, number: int) -> None:
    for path in source.rglob("*.jsonl"):
        first, _, rest = path.read_bytes().partition(b"\n")
        header = json.loads(first)
        header |= {"id": f"{header['id']}-{number}", "labels": {"agent": f"scripted {number}"}}
        (target / path.parent.name).mkdir(parents=True, exist_ok=True)
        (target / path.relative_to(source)).write_bytes(json.dumps(header).encode() + b"\n" + rest)


def make(logs: Path, out: Path) -> tuple[float, float]:
    """Seconds on the clock, and of CPU."""
    started, before = time.perf_counter(), resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([sys.executable, "-m", "occusim", "report", logs, "--out", out], check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.perf_counter() - started, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def browse(report: Path) -> list[float]:
    """The median seconds until the overview is painted, then the list, then a session."""
    painted = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
    runs = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(REPEATS):
            page, marks = browser.new_page(), [time.perf_counter()]
            page.goto(report.as_uri())
            for link, awaited in ((None, ".board"), ("#nav-sessions", "#count"), (".subject a", ".verdict")):
                if link:
                    page.locator(link).first.dispatch_event("click")
                page.locator(awaited).wait_for()
                page.evaluate(painted)
                marks.append(time.perf_counter())
            runs.append([end - start for start, end in itertools.pairwise(marks)])
            page.close()
    return [statistics.median(column) for column in zip(*runs, strict=True)]


def measure(logs: Path, out: Path) -> None:
    sessions, size = len(found := list(logs.rglob("*.jsonl"))), sum(path.stat().st_size for path in found)
    for verdict in logs.rglob("*.verdict.json"):
        verdict.unlink()
    first = make(logs, out)
    wall, cpu = map(statistics.median, zip(*(make(logs, out) for _ in range(REPEATS)), strict=True))
    overview, listing, session = browse(out)
    print(f"{sessions:,} sessions, {size / 1e6:.0f} MB of logs: a report of {out.stat().st_size / 1e6:.1f} MB")
    print(f"  made in {wall:.1f} s ({cpu:.1f} s of CPU); with grading, {first[0]:.1f} s ({first[1]:.1f} s)")
    print(f"  opens in {overview:.2f} s; the list in {listing:.2f} s; a session in {session:.2f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, help="Make the logs here, or use those already made.")
    keep = parser.parse_args().keep
    with tempfile.TemporaryDirectory() as scratch:
        root = (keep or Path(scratch)).absolute()
        if not (root / "logs").exists():
            print(f"Played {asyncio.run(play(root / 'logs' / '0')):,} steps", flush=True)
            for number in range(1, 10):
                copy(root / "logs" / "0", root / "logs" / str(number), number)
        measure(root / "logs" / "0", root / "small.html")
        measure(root / "logs", root / "large.html")


if __name__ == "__main__":
    main()
