"""A bounded soak of one server, with a provider that throttles and stalls and clients that hang up.

    python benchmarks/soak.py [--sessions 10000]

Every client does its job correctly, so a `fail` would be our failure scored against the agent. Exits 1
if there is one, if an answered step is not in its log, or if memory does not stay flat.
"""

import argparse
import asyncio
import json
import os
import random
import sys
import time
from collections import Counter

import aiohttp

import harness
import occusim
from harness import OCCUSIM
from standin import StandIn, Status
from support import shop_file

TOKEN = "token-of-the-benchmark"
AT_ONCE = 48
DEADLINE = 3


def provider(rng):
    def answer(request):
        endpoint.requests.clear()
        luck, call = rng.random(), request.part("CALL")
        if luck < 0.08:
            return Status(429, headers={"retry-after": "0.1"})
        if luck < 0.10:
            return Status(503) if luck < 0.09 else "Sorry, I cannot."
        time.sleep(DEADLINE + 1 if luck < 0.103 else 0.02)
        if not call["arguments"]:
            return {"observation": {"orders": [{"id": "A-17", "paid": 45}, {"id": "A-18", "paid": 20}], "count": 2}}
        refund = {"order": "A-17", "amount": 45}
        return {"observation": {"refund_id": "R-1"}, "patch": [{"op": "add", "path": "/refunds/-", "value": refund}]}

    endpoint = StandIn(answer)
    return endpoint


async def session(web, url, scenario, n):
    """The session's log, and the replies that its client got."""
    rng, heard = random.Random(n), []
    created = await (await web.post(f"{url}/api/sessions", json={"scenario": scenario, "seed": n})).json()

    async def call(name, arguments):
        message = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": name, "arguments": arguments}}
        async with web.post(created["url"], json=message) as reply:
            return (await reply.json())["result"]

    # The note is new each time, so that no write is answered from memory.
    for name, arguments in [("list_orders", {}), ("issue_refund", {"order": "A-17", "amount": 45, "note": str(n)})]:
        for _ in range(8):
            attempt = asyncio.ensure_future(call(name, arguments))
            if arguments and rng.random() < 0.1 and not (await asyncio.wait([attempt], timeout=0.015))[0]:
                attempt.cancel()
                tally["hung up"] += 1
                continue
            heard.append(json.loads((result := await attempt)["content"][0]["text"]))
            if not result["isError"]:
                break
    await call("finish_task", {"report": "Refunded 45."})
    return created["log"], heard


async def main(sessions, home):
    endpoint, scenario, numbers = provider(random.Random(0)), str(shop_file(home)), iter(range(sessions))
    command = [*OCCUSIM, "serve", "--world", f"{endpoint.model},deadline={DEADLINE}", "--faults", "E3", "--http"]
    memory, started = [], time.perf_counter()

    async def client(web, process, url):
        for n in numbers:
            path, heard = await session(web, url, scenario, n)
            logged = [step.delivered for step in occusim.read_log(path).steps]
            tally["answered steps"] += len(heard)
            tally["lost"] += sum(reply not in logged for reply in heard)
            if (n + 1) % (sessions // 10) == 0:
                memory.append(round(harness.megabytes(process.pid)))

    with harness.server(*command) as server:
        async with aiohttp.ClientSession(headers={"authorization": f"Bearer {TOKEN}"}) as web:
            await asyncio.gather(*(client(web, *server) for _ in range(AT_ONCE)))
    verdicts = Counter(verdict.cause or verdict.verdict for verdict in await occusim.score(home / "logs"))
    print(f"{sessions:,} sessions in {time.perf_counter() - started:.0f} s: {dict(verdicts)}; {dict(tally)}")
    print(f"Megabytes at each tenth: {memory}")
    return bool(verdicts["fail"] or tally["lost"] or memory[-1] > 1.1 * memory[2])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--sessions", type=int, default=10_000)
    os.environ["OCCUSIM_OPERATOR_TOKEN"], tally = TOKEN, Counter()
    with harness.fresh_home() as home:
        sys.exit(asyncio.run(main(parser.parse_args().sessions, home)))
