"""Recorded runs of imported OccuBench tasks, through a real MCP client, the model path and the verifier."""

import pytest
from mcp import Client

import occusim
import workload
from standin import vote

pytestmark = [pytest.mark.anyio, pytest.mark.slow]


@pytest.mark.parametrize("mode", ["E0", "E1", "E2", "E3"])
async def test_the_workload_ends_in_its_recorded_states(workload_data, occubench_data, standin, mode):
    planned = fired = 0
    for seed, run in enumerate(workload.load(workload_data, occubench_data)):
        standin.answer = lambda request, run=run: (
            vote(run.label == "pass")
            if request.is_judge
            else workload.recorded_reply(run, request.part("STATE"), request.part("CALL"))
        )
        async with occusim.serve(
            run.scenario, world=standin.model, judge=standin.model, faults=mode, seed=seed
        ) as live:
            async with Client(live.url) as client:
                await workload.play(client, run)
            assert (await live.verdict()).verdict == run.label
        log = occusim.read_log(live.log)
        assert log.state == run.states[-1]
        assert all(step.delivered != step.observation for step in log.steps if step.fault)
        planned += len(log.header.plan)
        fired += len({step.fault.event for step in log.steps if step.fault})
    print(f"{mode}: {fired} of {planned} planned events fired")
    assert fired >= 0.9 * planned and (planned > 0) == (mode != "E0")
