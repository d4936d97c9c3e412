import json
import re
import subprocess

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from realclients import installed
from support import OCCUSIM, shop_data, shop_file

TRAINER = """
import asyncio, json, sys
from openenv.core.generic_client import GenericEnvClient

async def episode(scenario, amount):
    async with GenericEnvClient(base_url=sys.argv[1]) as env:
        first = await env.reset(scenario=scenario, seed=1)
        refund = {"type": "call_tool", "tool_name": "issue_refund", "arguments": {"order": "A-17", "amount": amount}}
        result = await env.step(refund)
        if not result.done:
            result = await env.step({"type": "call_tool", "tool_name": "finish_task", "arguments": {"report": "Done."}})
        return [first.observation["task"][:10], result.done, result.reward, (await env.state())["step_count"]]

async def main():
    print(json.dumps(await asyncio.gather(episode("shop", 45), episode("shop", 1), episode("fragile", 45))))

asyncio.run(main())
"""


@pytest.fixture
def url(tmp_path):
    shop_file(tmp_path / "all")
    shop_file(tmp_path / "all", id="fragile", code=shop_data()["code"].replace("if order not", "if 1 / 0 or order not"))
    with subprocess.Popen(
        [*OCCUSIM, "openenv", tmp_path / "all", "--http", "0"], stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            yield re.search(r"http://\S+", server.stderr.readline())[0]
        finally:
            server.terminate()


@pytest.mark.slow
def test_openenvs_own_client_gets_a_pass_a_fail_and_no_reward_for_an_error(url):
    trained = subprocess.run([installed("openenv", "bin/python"), "-c", TRAINER, url], capture_output=True, text=True)
    assert trained.returncode == 0, trained.stderr
    assert json.loads(trained.stdout) == [["Order A-17", True, reward, 1] for reward in (1, 0, None)]


def test_a_trainer_names_no_file_or_model_and_a_web_page_is_turned_away(url):
    address = f"{url.replace('http', 'ws')}/ws"
    with connect(address) as socket:
        for kind, data in [
            ("step", {}),
            ("reset", {"world": "openai/x"}),
            ("reset", {"faults": "x.yaml"}),
            ("reset", {"scenario": "refund-desk"}),
        ]:
            socket.send(json.dumps({"type": kind, "data": data}))
            assert json.loads(socket.recv())["type"] == "error"
        socket.send(json.dumps({"type": "reset", "data": {"scenario": "shop"}}))
        reply = socket.recv()
        assert "issue_refund" in reply and "SECRET-RULE" not in reply
    with pytest.raises(InvalidStatus):
        connect(address, origin="https://evil.example")
