import os
import random
import signal

import anyio
import psutil
import pytest
from mcp import Client
from mcp.shared.exceptions import MCPError

import occusim
from support import ORDERS, REFUND, body, shop, shop_file, stdio


@pytest.mark.slow
@pytest.mark.anyio
async def test_after_kill_9_no_answered_step_is_missing_and_the_session_resumes(tmp_path, home):
    words = (shop_file(tmp_path), "--session", "s", "--faults", "E1", "--fault-count", 9, "--max-calls", 50_000)
    rng, answered, sent = random.Random(1), [], 0
    for _ in range(8):
        async with stdio(*words) as client, anyio.create_task_group() as group:
            [server] = [child for child in psutil.Process().children() if str(words[0]) in child.cmdline()]

            async def kill(pid=server.pid):
                await anyio.sleep(rng.uniform(0.05, 0.4))
                os.kill(pid, signal.SIGKILL)

            group.start_soon(kill)
            with pytest.raises(MCPError):
                while True:
                    sent += 1
                    arguments = {"order": "A-17", "amount": sent, "note": "x" * rng.choice([1, 50_000])}
                    if not (await client.call_tool("issue_refund", arguments)).is_error:
                        answered.append(sent)
    async with stdio(*words) as client:
        while (result := await client.call_tool(*ORDERS)).is_error:
            pass
    amounts = [refund["amount"] for refund in occusim.read_log(home / "logs/s.jsonl").state["refunds"]]
    assert len(answered) > 20 and set(answered) <= set(amounts)
    assert amounts == sorted(set(amounts)) and body(result)["refund_count"] == len(amounts)


@pytest.mark.anyio
async def test_a_session_goes_on_after_a_torn_line_with_the_same_faults(tmp_path, home):
    words = (shop_file(tmp_path, reference=None), "--faults", "E3", "--fault-count", 3, "--session")
    async with stdio(*words, "s") as client:
        replies = [body(await client.call_tool(*ORDERS)) for _ in range(12)]
    log = home / "logs/s.jsonl"
    kept = log.read_bytes().splitlines(keepends=True)
    log.write_bytes(b"".join(kept[:5]) + kept[5][:40])
    async with stdio(*words, "s") as client:
        assert [body(await client.call_tool(*ORDERS)) for _ in range(9)] == replies[3:]
    assert any(step.fault for step in occusim.read_log(log).steps[3:])


@pytest.mark.anyio
async def test_a_log_that_is_moved_away_loses_no_step_and_a_late_call_revives_no_session():
    async with occusim.serve(shop()) as live, Client(live.url) as client:
        await client.call_tool(*REFUND)
        live.log.unlink()
        await client.call_tool(*ORDERS)
        assert (await live.verdict("Done.")).verdict == "pass"
        live.log.unlink()
        assert (await client.call_tool(*REFUND)).is_error
        assert not live.log.exists()
