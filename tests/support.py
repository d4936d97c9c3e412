"""A small scenario, and short ways to serve and play it."""

import asyncio
import copy
import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager

from mcp import Client, StdioServerParameters

from occusim_core import logfile, yamlfile
from occusim_core.log import Finish
from occusim_core.scenario import Scenario
from occusim_core.settings import Settings
from occusim_server.runtime import Runtime

OCCUSIM = [sys.executable, "-m", "occusim"]
REFUND = ("issue_refund", {"order": "A-17", "amount": 45})
ORDERS = ("list_orders", {})
_SHOP = {
    "id": "shop",
    "industry": "Commerce & Consumer",
    "task": "Order A-17 arrived broken. Refund it in full.",
    "world": "SECRET-RULE: a refund is final.",
    "state": {"orders": {"A-17": {"paid": 45, "city": "Oslo"}, "A-18": {"paid": 20, "city": "Graz"}}, "refunds": []},
    "tools": [
        {
            "name": "list_orders",
            "description": "List the orders.",
            "read_only": True,
            "example": {"orders": [{"id": "A-1", "paid": 1, "city": "Bern"}], "count": 1, "refund_count": 0},
        },
        {
            "name": "issue_refund",
            "description": "Refund an order.",
            "parameters": {
                "type": "object",
                "properties": {"order": {"type": "string"}, "amount": {"type": "number"}, "note": {"type": "string"}},
                "required": ["order", "amount"],
            },
            "example": {"refund_id": "R-0"},
        },
    ],
    "code": """\
def list_orders(state):
    orders = [{"id": id, **order} for id, order in state["orders"].items()]
    return {"orders": orders, "count": len(orders), "refund_count": len(state["refunds"])}

def issue_refund(state, order, amount, note=""):
    if order not in state["orders"]:
        refuse(f"No order {order}")
    state["refunds"].append({"order": order, "amount": amount})
    return {"refund_id": f"R-{len(state['refunds'])}"}
""",
    "checks": [{"name": "refunded once", "expect": '[r["amount"] for r in state["refunds"]] == [45]'}],
    "reference": {
        "calls": [{"tool": "list_orders"}, {"tool": "issue_refund", "arguments": REFUND[1]}],
        "report": "Refunded 45.",
    },
}


def shop_data(**changes):
    return {key: value for key, value in (copy.deepcopy(_SHOP) | changes).items() if value is not None}


def shop(**changes):
    return Scenario.model_validate(shop_data(**changes))


def shop_file(folder, **changes):
    path = folder / changes.get("id", "shop") / "scenario.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(yamlfile.dump(shop_data(**changes)), encoding="utf-8")
    return path


def record(folder, calls, scenario=None, report="Refunded 45.", labels=None, **settings):
    """Play calls with no transport, and return the log's path. A report of None leaves it unfinished."""

    async def play():
        async with Runtime() as runtime:
            session = await runtime.start(scenario or shop(), Settings(**settings), folder)
            session.log.header.labels.update(labels or {})
            for call in calls:
                await session.call(*call)
            if report is not None:
                await session.finish(Finish(by="agent", report=report))
            return session.path

    return asyncio.run(play())


def steps(path):
    return logfile.read(path).steps


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def body(result):
    return json.loads(result.content[0].text)


def stdio(*words, **options):
    """A real MCP client of `occusim serve` in another process."""

    command, *args = [*OCCUSIM, "serve", *map(str, words)]
    return Client(StdioServerParameters(command=command, args=args, env=dict(os.environ)), **options)


@contextmanager
def http_server(*words, port=0):
    """Runs `occusim serve --http`. Yields the process, and its URL without a path."""
    command = [*OCCUSIM, "serve", *map(str, words), "--http", str(port)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            process.first_line = process.stderr.readline()
            found = re.search(r"http://[^/\s]+", process.first_line)
            assert found, process.first_line + process.stderr.read()
            yield process, found[0]
        finally:
            process.terminate()
