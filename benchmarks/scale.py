"""How cost grows: with a session's length, with its state, and with the sessions in one process.

python benchmarks/scale.py [FIGURE...]
"""

import argparse
import asyncio
import json
import os
import resource
import subprocess
import sys
import time
from pathlib import Path

import aiohttp

import harness
import occusim
from harness import OCCUSIM, report
from meter import Meter
from occusim import catalog
from standin import StandIn, ToolCalls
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
        detail = f"{time_a:.1f} s to {time_b:.1f} s, {memory_a:.0f} MB to {memory_b:.0f} MB"
        report(f"Time for ten times the {name}", time_b / time_a, "about 10", detail)


async def cluster(options):
    """What a session costs the runner and a Dask worker, when the reference agent repeats a reference run."""
    from distributed import Client, LocalCluster

    runs = {scenario.task: scenario.reference for scenario in catalog.load_all(["bundled"])}

    def answer(request):
        endpoint.requests.clear()
        run, done = runs[request.messages[1]["content"]], len(request.messages) // 2 - 1
        return ToolCalls([(run.calls[done].tool, run.calls[done].arguments)]) if done < len(run.calls) else run.report

    def spent(pids):
        return sum(map(harness.cpu_seconds, pids))

    endpoint, home = StandIn(answer), Path(os.environ["OCCUSIM_HOME"])
    local = {"n_workers": 2, "threads_per_worker": 4, "host": "127.0.0.1", "dashboard_address": None}
    async with LocalCluster(**local, asynchronous=True) as workers, Client(workers, asynchronous=True) as client:
        pids, costs = (await client.run(os.getpid)).values(), []
        command = [*OCCUSIM, "run", "bundled", "--agent", endpoint.model, "--cluster", workers.scheduler_address]
        # The first run warms the workers. The other two differ by their sessions alone.
        for number, trials in enumerate((1, 1, 4)):
            before = resource.getrusage(resource.RUSAGE_CHILDREN), spent(pids)
            words = [*command, "--trials", str(trials), "--out", str(home / str(number))]
            await asyncio.to_thread(subprocess.run, words, check=True, capture_output=True)
            after = resource.getrusage(resource.RUSAGE_CHILDREN), spent(pids)
            costs.append((sum(after[0][:2]) - sum(before[0][:2]), after[1] - before[1]))
    endpoint.close()
    runner, worker = (1000 * (large - small) / (3 * len(runs)) for small, large in zip(*costs[1:], strict=True))
    stored = sum(path.stat().st_size for path in (home / "2/logs").rglob("*.json*")) / (4 * len(runs))
    calls = sum(len(run.calls) for run in runs.values()) / len(runs)
    print(
        f"A session of {calls:.0f} calls: worker {worker:.0f} ms of CPU, runner {runner:.0f} ms, {stored / 1000:.0f} KB"
    )


FIGURES = {"long-session": long_session, "live-sessions": live_sessions, "tenfold": tenfold, "cluster": cluster}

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
