"""One HTTP server for many sessions."""

import asyncio
import socket
import threading

import anyio
import httpx
import pytest
from mcp import Client

import occusim
from support import ORDERS, REFUND, body, http_server, shop_file

pytestmark = pytest.mark.anyio
TOKEN = "operator-token-for-tests"
PING = {"jsonrpc": "2.0", "id": 1, "method": "ping"}


@pytest.fixture(autouse=True)
def operator_token(home, monkeypatch):
    monkeypatch.setenv("OCCUSIM_OPERATOR_TOKEN", TOKEN)


def operator(url):
    headers = {"authorization": f"Bearer {TOKEN}"}
    return httpx.AsyncClient(base_url=url, headers=headers, timeout=60, limits=httpx.Limits(max_connections=None))


async def call(web, url, tool, arguments):
    message = PING | {"method": "tools/call", "params": {"name": tool, "arguments": arguments}}
    return (await web.post(url, json=message)).json()["result"]["content"][0]["text"]


@pytest.mark.slow
async def test_200_concurrent_sessions_show_no_cross_talk(tmp_path):
    scenarios = [str(shop_file(tmp_path, id=f"shop-{n}", task=f"Task {n}.")) for n in range(3)]

    async def one(api, n):
        created = (await api.post("/api/sessions", json={"scenario": scenarios[n % 3]})).json()
        assert (await call(api, created["url"], "get_task", {})).startswith(f"Task {n % 3}.")
        for count in (1, 2):
            assert f"R-{count}" in await call(api, created["url"], "issue_refund", {"order": "A-17", "amount": n})
        state = (await api.get(f"/api/sessions/{created['id']}")).json()["state"]
        assert [refund["amount"] for refund in state["refunds"]] == [n, n]

    with http_server() as (_, url):
        async with operator(url) as api:
            await asyncio.gather(*(one(api, n) for n in range(200)))
            assert [s["steps"] for s in (await api.get("/api/sessions")).json()["sessions"]] == [2] * 200


async def test_a_token_opens_its_own_session_and_nothing_else(tmp_path, home):
    with http_server("--max-sessions", 2) as (_, url):
        async with operator(url) as api, httpx.AsyncClient(base_url=url) as stranger:
            asked = {"scenario": str(shop_file(tmp_path))}
            mine, other = [(await api.post("/api/sessions", json=asked)).json() for _ in range(2)]
            for headers in ({}, {"authorization": f"Bearer {mine['token']}"}, {"authorization": b"Bearer \xff"}):
                for method, path in [
                    ("GET", ""),
                    ("POST", ""),
                    ("GET", f"/{mine['id']}"),
                    ("POST", f"/{other['id']}/finish"),
                ]:
                    assert (await stranger.request(method, f"/api/sessions{path}", headers=headers)).status_code == 401
            for path in ("/mcp", f"/mcp?session={other['id']}", f"/mcp?session={TOKEN}", "/mcp?session="):
                assert (await stranger.post(path, json=PING)).status_code == 404
            stranger.headers["authorization"] = f"Bearer {mine['token']}"
            await call(stranger, "/mcp", *REFUND)
            assert [(await api.get(f"/api/sessions/{s['id']}")).json()["steps"] for s in (mine, other)] == [1, 0]
            assert (await api.get("/api/sessions", headers={"origin": "https://evil.example"})).status_code == 403
            assert (await api.post("/api/sessions", json=asked)).status_code == 429
            assert (await api.post(f"/api/sessions/{mine['id']}/finish", json={"report": "x"})).json()["finished"]
            assert (await api.post("/api/sessions", json=asked)).status_code == 201
            misspelt = await api.post("/api/sessions", json=asked | {"fault": "E1"})
            assert (misspelt.status_code, "did you mean 'faults'" in misspelt.text) == (400, True)
    stored = "".join(f"{path} {path.read_text()}" for path in home.rglob("*") if path.is_file())
    assert mine["token"] not in stored and TOKEN not in stored


async def test_sessions_come_back_after_idleness_and_after_a_restart(tmp_path):
    with http_server("--idle", 0.05) as (process, url):
        async with operator(url) as api:
            asked = {"scenario": str(shop_file(tmp_path))}
            begun, unbegun = [(await api.post("/api/sessions", json=asked)).json() for _ in range(2)]
            await call(api, begun["url"], *REFUND)
            while (await api.get(f"/api/sessions/{begun['id']}")).json()["in_memory"]:
                await anyio.sleep(0.02)
            assert "R-2" in await call(api, begun["url"], *REFUND)
        process.kill()
    with http_server() as (_, url):
        for session, count in ((begun, 2), (unbegun, 0)):
            async with Client(f"{url}/mcp?session={session['token']}") as client:
                assert body(await client.call_tool(*ORDERS))["refund_count"] == count


@pytest.mark.slow
async def test_shutdown_lets_a_running_step_finish(tmp_path, home, standin):
    release = threading.Event()
    with http_server(shop_file(tmp_path), "--world", standin.model) as (process, url):

        def answer(request):
            process.terminate()
            release.wait(0.5)
            return {"observation": {"late": True}}

        standin.answer = answer
        async with httpx.AsyncClient(timeout=60) as web:
            assert await call(web, f"{url}/mcp", *ORDERS) == '{"late":true}'
        assert process.wait(30) == 0
    assert len(occusim.read_log(next((home / "logs").glob("*.jsonl"))).steps) == 1


async def test_beyond_loopback_nothing_is_served_without_a_token(tmp_path):
    with http_server(shop_file(tmp_path), "--allow-host", "sim.test", port="0.0.0.0:0") as (process, url):
        async with httpx.AsyncClient(base_url=url) as web:
            assert (await web.post("/mcp", json=PING)).status_code == 404
            own = process.first_line.split()[-1]
            statuses = [
                (await web.post(own, json=PING, headers={"host": h})).status_code for h in ("sim.test:1", "x.test")
            ]
            assert statuses == [200, 421]


def test_endless_headers_are_cut_off():
    with http_server() as (_, url), socket.create_connection(("127.0.0.1", int(url.rpartition(":")[2]))) as client:
        client.sendall(b"POST /mcp HTTP/1.1\r\nHost: localhost\r\nX-Long: " + b"x" * 70_000)
        assert client.recv(100).startswith(b"HTTP/1.1 400")
