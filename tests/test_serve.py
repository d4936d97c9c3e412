"""`occusim serve` with real MCP clients."""

import json
import stat
import subprocess
import threading

import anyio
import httpx
import pytest
from mcp import Client

import occusim
from support import OCCUSIM, ORDERS, REFUND, body, http_server, lines, shop, shop_file, stdio

pytestmark = pytest.mark.anyio
PAID = {"observation": {"refund_id": "R-1"}, "patch": [{"op": "add", "path": "/refunds/-", "value": REFUND[1]}]}


def logs(home):
    return sorted((home / "logs").glob("*.jsonl"))


async def score(cli, *words):
    return lines(await anyio.to_thread.run_sync(lambda: cli("score", "--json", *words)))


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_a_session_over_stdio_from_task_to_verdict(cli, tmp_path, home, mode):
    async with stdio(shop_file(tmp_path), mode=mode) as client:
        tools = (await client.list_tools()).tools
        task = (await client.call_tool("get_task", {})).content[0].text
        prompt = (await client.get_prompt("task")).messages[0].content.text
        assert [tool.name for tool in tools] == ["list_orders", "issue_refund", "get_task", "finish_task"]
        assert "A-17 arrived broken" in task and task == prompt == client.instructions
        assert not any(word in str(tools) + task for word in ("SECRET-RULE", "refunded once", "R-0", "Oslo"))
        assert logs(home) == []
        assert body(await client.call_tool(*REFUND)) == {"refund_id": "R-1"}
        assert "already begun" in (await client.call_tool("get_task", {})).content[0].text
        await client.call_tool("finish_task", {"report": "Done."})
        late = await client.call_tool(*REFUND)
    assert late.is_error and "already finished" in late.content[0].text
    [log] = logs(home)
    step = next(line for line in map(json.loads, log.read_text().splitlines()) if line["type"] == "step")
    assert {"tool", "arguments", "observation", "delivered", "patch", "fault"} <= step.keys()
    assert (stat.S_IMODE(log.stat().st_mode), "Refunded 45." in log.read_text()) == (0o600, False)
    assert [verdict["verdict"] for verdict in await score(cli)] == ["pass"]


async def test_a_client_that_respawns_needs_a_name(cli, tmp_path):
    scenario = shop_file(tmp_path)
    for call in (ORDERS, REFUND):
        async with stdio(scenario, "--session", "one", "--logs", tmp_path / "named") as client:
            await client.call_tool(*call)
    async with stdio(scenario, "--logs", tmp_path / "unnamed") as client:
        await client.call_tool(*REFUND)
    named, unnamed = await score(cli, tmp_path / "named", tmp_path / "unnamed")
    assert (named["session"], named["verdict"], unnamed["verdict"]) == ("one", "pass", "error")
    assert "--session NAME" in unnamed["reason"]
    changed = await anyio.to_thread.run_sync(
        lambda: cli("serve", scenario, "--session", "one", "--logs", tmp_path / "named", "--faults", "E1")
    )
    assert (changed.exit_code, "started with another faults" in changed.stderr) == (2, True)


async def test_two_processes_share_a_desktop_entry_chat_after_chat(tmp_path, home):
    words = (shop_file(tmp_path), "--session", "desk", "--desktop")
    async with stdio(*words) as one, stdio(*words) as two:
        async with anyio.create_task_group() as group:
            for client in (one, two) * 10:
                group.start_soon(client.call_tool, *REFUND)
        await one.call_tool("finish_task", {"report": "First chat."})
        assert (await two.call_tool(*ORDERS)).is_error
        assert "already" not in (await two.call_tool("get_task", {})).content[0].text
        assert len(logs(home)) == 1
        assert body(await one.call_tool(*ORDERS))["refund_count"] == 0
    first, second = map(occusim.read_log, logs(home))
    assert [step.observation["refund_id"] for step in first.steps] == [f"R-{n}" for n in range(1, 21)]
    assert (second.header.id, len(second.steps)) == ("desk-2", 1)


async def test_http_serves_old_and_new_clients_one_session(cli, tmp_path):
    with http_server(shop_file(tmp_path), "--no-housekeeping") as (_, url):
        async with Client(f"{url}/mcp", mode="legacy") as old, Client(f"{url}/mcp/") as new:
            assert [tool.name for tool in (await new.list_tools()).tools] == ["list_orders", "issue_refund"]
            assert old.instructions == new.instructions == shop().task
            await old.call_tool(*REFUND)
            assert body(await new.call_tool(*ORDERS))["refund_count"] == 1
            assert "Unknown tool" in (await new.call_tool("get_task", {})).content[0].text
        async with httpx.AsyncClient(base_url=url) as raw:
            ping = {"jsonrpc": "2.0", "id": 1, "method": "ping"}
            for headers, status in [
                ({"host": "localhost"}, 200),
                ({"host": "evil.example"}, 421),
                ({"origin": "http://evil.example"}, 403),
                ({"origin": "null"}, 403),
            ]:
                assert (await raw.post("/mcp", json=ping, headers=headers)).status_code == status
            assert (await raw.post("/mcp", json=ping | {"params": {"x": "y" * 5_000_000}})).status_code == 413
    assert [verdict["verdict"] for verdict in await score(cli)] == ["pass"]


@pytest.mark.parametrize("mode", ["auto", "legacy"])
@pytest.mark.parametrize(("then", "result"), [(REFUND, "pass"), (ORDERS, "error")])
async def test_a_client_that_gives_up_and_asks_again_gets_the_first_reply(standin, mode, then, result):
    asked, release = threading.Event(), threading.Event()
    standin.answer = lambda request: (
        asked.set() or (release.wait(20) and (PAID if request.part("CALL")["arguments"] else {"observation": [1]}))
    )
    async with occusim.serve(shop(), world=standin.model) as live:
        async with Client(live.url, mode=mode) as client:
            async with anyio.create_task_group() as group:
                group.start_soon(client.call_tool, *REFUND)
                await anyio.to_thread.run_sync(asked.wait)
                group.cancel_scope.cancel()
            await anyio.sleep(0.2)
            release.set()
            assert not (await client.call_tool(*then)).is_error
        assert len(live.record.state["refunds"]) == 1
        assert (await live.verdict()).verdict == result


async def test_a_retry_after_an_injected_delay_is_a_second_write():
    slow = [{"kind": "latency", "at": 1, "duration": 1, "seconds": 0.5}]
    async with occusim.serve(shop(), faults="slow", fault_rules=slow) as live:
        async with Client(live.url) as client:
            async with anyio.create_task_group() as group:
                group.start_soon(client.call_tool, *REFUND)
                while not live.record.steps:
                    await anyio.sleep(0.01)
                group.cancel_scope.cancel()
            await client.call_tool(*REFUND)
        assert (len(live.record.state["refunds"]), (await live.verdict()).verdict) == (2, "fail")


@pytest.mark.parametrize(("ending", "logged"), [("hang up", 1), ("kill", 0)])
@pytest.mark.slow
def test_a_client_that_leaves_while_the_model_thinks_gets_no_verdict(cli, standin, tmp_path, home, ending, logged):
    command = [*OCCUSIM, "serve", shop_file(tmp_path), "--world", standin.model, "--session", "s"]
    asked, release = threading.Event(), threading.Event()
    standin.answer = lambda request: asked.set() or (release.wait(20) and PAID)
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "t", "version": "1"}}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        for message in (
            {"id": 1, "method": "initialize", "params": hello},
            {"method": "notifications/initialized"},
            {"id": 2, "method": "tools/call", "params": {"name": REFUND[0], "arguments": REFUND[1]}},
        ):
            print(json.dumps({"jsonrpc": "2.0"} | message), file=process.stdin, flush=True)
        assert asked.wait(60)
        process.kill() if ending == "kill" else (process.stdin.close(), process.terminate())
        threading.Timer(0.5, release.set).start()
        assert all(json.loads(line)["jsonrpc"] for line in process.stdout)
    assert len(occusim.read_log(logs(home)[0]).steps) == logged
    assert lines(cli("score", "--json"))[0]["cause"] == "gave-up-waiting"


async def test_the_limit_on_calls_ends_the_session():
    async with occusim.Env(shop(), max_calls=2) as env:
        episode = await env.reset()
        replies = [await episode.step(*call) for call in (ORDERS, ORDERS, REFUND)]
        assert "The limit of 2 calls" in replies[2].text
        assert (episode.done, (await episode.reward()).value) == (True, 0)


def test_the_demo_passes_one_recorded_agent_and_fails_the_other(cli):
    result = cli("demo")
    assert result.exit_code == 0
    marks = ["recorded", "PASS", "FAIL", "= 94.5", "silent fault, truncated", "Connect your own agent"]
    assert sorted(marks, key=result.stdout.index) == marks


async def test_a_twin_keeps_its_own_tool_called_get_task():
    tracker = shop(origin="twin", tools=[{"name": "get_task"}], code="def get_task(state): return [1]", reference=None)
    async with occusim.serve(tracker) as live, Client(live.url) as client:
        assert [tool.name for tool in (await client.list_tools()).tools] == ["get_task"]
        assert body(await client.call_tool("get_task", {})) == [1]
