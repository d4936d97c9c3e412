"""The cost of simulator and judge over a recorded workload: the paper's method, over ours.

    python benchmarks/cost.py --workload runs.jsonl --occubench DIR [--json]

The workload is replayed by an MCP client through the real server and verifier, against an endpoint
that gives the recorded replies and meters every request.
"""

import argparse
import asyncio
import copy
import json
import os
import sys
import tempfile
from dataclasses import asdict
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from mcp import Client

import baseline
import occusim
import workload
from meter import Meter
from occusim import occubench
from standin import StandIn

MODES = ("E0", "E1", "E2", "E3")
FACT = "Registered on 14 March 2023 by the regional office, and unchanged since."


class Models:
    """Answers as the recorded run was answered. A third of first-time answers declare a fact of about 25 tokens."""

    def __init__(self):
        self.meter, self.run, self._answers = Meter(), None, 0

    def __call__(self, request):
        if request.is_judge:
            cited = list(range(1, len(self.run.calls) + 1))[-4:]
            reply = {"criteria": [{"id": 1, "why": self.run.why, "steps": cited, "met": self.run.label == "pass"}]}
        else:
            reply = workload.recorded_reply(self.run, request.part("STATE"), request.part("CALL"))
            self._answers += 1
            if self._answers % 3 == 0:
                reply["facts"] = {f"record {self._answers}.history": FACT}
        text = json.dumps(reply, ensure_ascii=False, separators=(",", ":"))
        self.meter.add(
            "judge" if request.is_judge else "simulator", request.messages, text, request.body.get("response_format")
        )
        return text


async def measure(runs, tasks, configs):
    """Both meters as they stand after E0, and after all four modes."""
    models, theirs, after = Models(), Meter(), []
    endpoint = StandIn(models)
    for mode in MODES:
        for seed, run in enumerate(runs):
            models.run, task = run, tasks[run.task_id]
            async with occusim.serve(
                run.scenario, world=endpoint.model, judge=endpoint.model, faults=mode, seed=seed
            ) as live:
                async with Client(live.url) as client:
                    await workload.play(client, run)
                verdict = await live.verdict()
            if verdict.verdict == "error" or live.record.state != run.states[-1]:
                sys.exit(f"a run of task {run.task_id} did not replay under {mode}: {verdict.reason}")
            recorded = iter(run.calls)
            exchanges = []
            for step in live.record.steps:
                call = None if step.outcome == "blocked" else next(recorded)
                exchanges.append((step.tool, step.arguments, step.delivered if step.fault else call["observation"]))
            baseline.bill(theirs, task, configs[task["env_name"]], exchanges, run.report, run.label == "pass", run.why)
        if mode in (MODES[0], MODES[-1]):
            after.append(copy.deepcopy((theirs, models.meter)))
    endpoint.close()
    return after


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--workload", type=Path, required=True)
    parser.add_argument("--occubench", type=Path, required=True)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["OCCUSIM_HOME"] = home
        source = occubench.read(options.occubench, occubench.Imported())
        runs = workload.load(options.workload, options.occubench)
        tasks = {task["task_id"]: task for _, task in source.tasks}
        meters = dict(zip(("first_pass", "sweep"), asyncio.run(measure(runs, tasks, source.configs)), strict=True))
    ratios, bills = {}, {}
    for name, (theirs, ours) in meters.items():
        ratios[name] = round(theirs.cost(False) / ours.cost(False), 3)
        ratios[f"{name}_cached"] = round(theirs.cost(True) / ours.cost(True), 3)
        for side, meter in (("baseline", theirs), ("occusim", ours)):
            for role, bill in meter.bills.items():
                bills.setdefault(name, {}).setdefault(side, {})[role] = asdict(bill)
                if not options.json:
                    print(f"{name:11}{side:9}{role:10}", *(f"{key} {value:>9,}" for key, value in asdict(bill).items()))
    print(json.dumps(ratios | {"bills": bills} if options.json else ratios))


if __name__ == "__main__":
    main()
