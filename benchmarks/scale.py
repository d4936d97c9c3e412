"""How cost grows: with a session's length, with its state, and with the sessions in one process.

python benchmarks/scale.py [FIGURE...]
"""

import argparse
import asyncio
import json
import os
import subprocess
import sys
import time

import aiohttp

import harness
import occusim
from harness import OCCUSIM, report
from meter import Meter
from standin import StandIn
from support import ORDERS, REFUND, shop

TOKEN = "token-of-the-benchmark"


async def long_session(options):
    """Every call is new, changes the state without growing it, and on one call in three invents a fact."""
    meter, sizes = Meter(), []

    def answer(request):
        sizes.append(meter.add("simulator", request.messages, "", request.body["response_format"]))
        n = len(sizes)
        facts = {f"record {n}.history": "Registered on 14 March 2023 by the regional office, and unchanged since."}
        patch = [{"op": "add", "path": "/last_call", "value": n}]
        return {"observation": {"call": n}, "patch": patch, "facts": facts if n % 3 == 0 else {}}

    endpoint = StandIn(answer)
    scenario = occusim.load("refund-desk")
    async with occusim.Env(scenario, world=endpoint.model) as env:
        episode = await env.reset()
        for n in range(1000):
            await episode.step("get_order", {"order": f"A-{n}"})
    endpoint.close()
    for call in (160, 1000):
        report(
            f"Tokens for call {call} over call 16",
            sizes[call - 1] / sizes[15],
            "≤ 1.5",
            f"{sizes[call - 1]:,} and {sizes[15]:,}",
        )


async def live_sessions(options):
    """1,000 sessions at once, each of 5 calls that nothing has remembered, on a model that takes a second."""
    sessions, calls, allowed = 1000, 5, options.concurrency
    endpoint = StandIn(lambda request: time.sleep(1) or {"observation": {"refund_id": "R-1"}})
    command = [*OCCUSIM, "serve", "--world", endpoint.model, "--provider-concurrency", allowed, "--http"]

    async def one(web, url, n):
        errors = 0
        for k in range(calls):
            params = {"name": "get_order", "arguments": {"order": f"A-{n}-{k}"}}
            async with web.post(
                url, json={"jsonrpc": "2.0", "id": k, "method": "tools/call", "params": params}
            ) as reply:
                errors += (await reply.json())["result"]["isError"]
        return errors

    with harness.server(*command) as (process, url):
        unlimited = {"connector": aiohttp.TCPConnector(limit=0), "timeout": aiohttp.ClientTimeout()}
        async with aiohttp.ClientSession(headers={"authorization": f"Bearer {TOKEN}"}, **unlimited) as web:
            created = [
                await (await web.post(f"{url}/api/sessions", json={"scenario": "refund-desk"})).json()
                for _ in range(sessions)
            ]
            started = time.perf_counter()
            errors, most = await harness.peak(
                process.pid, asyncio.gather(*(one(web, s["url"], n) for n, s in enumerate(created)))
            )
            taken, ideal = time.perf_counter() - started, sessions * calls / allowed
    endpoint.close()
    report(
        "Wall time over the ideal",
        taken / ideal,
        "≤ 1.25",
        f"{taken:.1f} s, {allowed} requests at once, {sum(errors)} errors",
    )
    report("Megabytes", most, "< 500", f"{sessions:,} live sessions")


async def _job(orders: int, calls: int, sessions: int, path: str):
    """Play and score, and print the seconds and the megabytes that it took beyond a warmed-up process."""
    state = {"orders": {f"A-{n}": {"paid": n, "city": "Oslo"} for n in range(orders + 17)}, "refunds": []}
    code = shop().code.replace('state["refunds"].append(', 'state["last"] = (')
    async with occusim.Env(shop(state=state, code=code), faults="E3", max_calls=100_000) as env:
        await (await env.reset()).step(*ORDERS)
        before, started, episodes = harness.megabytes(os.getpid()), time.perf_counter(), []
        for n in range(sessions):
            episodes.append(episode := await env.reset(seed=n))
            for k in range(calls):
                await episode.step(*(ORDERS if k % 5 == 0 else (REFUND[0], REFUND[1] | {"amount": k})))
            await episode.reward()
            episode.save(f"{path}/{n}.jsonl")
        await occusim.score(path)
        print(json.dumps([time.perf_counter() - started, harness.megabytes(os.getpid()) - before]))


async def tenfold(options):
    def job(*sizes):
        path = f"{os.environ['OCCUSIM_HOME']}/{'-'.join(map(str, sizes))}"
        return json.loads(subprocess.check_output([sys.executable, __file__, "--job", json.dumps([*sizes, path])]))

    for name, small, large in [
        ("state", (5_000, 20, 2), (50_000, 20, 2)),
        ("calls", (20, 3000, 1), (20, 30_000, 1)),
        ("sessions", (20, 10, 300), (20, 10, 3000)),
    ]:
        (time_a, memory_a), (time_b, memory_b) = job(*small), job(*large)
        detail = f"{time_a:.1f} s to {time_b:.1f} s; memory {memory_b / memory_a:.1f} times, {memory_a:.0f} MB to {memory_b:.0f} MB"
        report(f"Time for ten times the {name}", time_b / time_a, "about 10", detail)


FIGURES = {"long-session": long_session, "live-sessions": live_sessions, "tenfold": tenfold}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("figures", nargs="*", metavar="FIGURE", help=", ".join(FIGURES))
    parser.add_argument("--concurrency", type=int, default=64, help="requests in flight to the model")
    parser.add_argument("--job", type=json.loads, help=argparse.SUPPRESS)
    options = parser.parse_args()
    os.environ["OCCUSIM_OPERATOR_TOKEN"] = TOKEN
    if options.job:
        sys.exit(asyncio.run(_job(*options.job)))
    for figure in options.figures or FIGURES:
        with harness.fresh_home():
            asyncio.run(FIGURES[figure](options))
