"""Speed, as ratios taken in one run.

    uv run --group benchmarks python benchmarks/speed.py [FIGURE...] [--occubench DIR]

The scripted calls are the reference runs of the whole bundled library, writes, clocks and faults included.
"""

import argparse
import asyncio
import os
import statistics
import subprocess
import sys
import time

import aiohttp
from mcp import Client, StdioServerParameters

import harness
import occusim
import peers
from harness import OCCUSIM, cpu_seconds, report
from occusim import catalog

TOKEN = "token-of-the-benchmark"
ROUNDS = 3


async def call_cpu(options):
    """Server CPU for one call over HTTP, from the SDK's client in each era of the protocol."""
    scenarios = catalog.load_all([options.scenarios])
    scenarios *= max(1, 1000 // sum(len(scenario.reference.calls) for scenario in scenarios))
    count = sum(len(scenario.reference.calls) for scenario in scenarios)

    async def ours(process, url, mode):
        spent, made = 0.0, 0
        async with aiohttp.ClientSession(headers={"authorization": f"Bearer {TOKEN}"}) as api:
            for seed, scenario in enumerate(scenarios):
                asked = {"scenario": scenario.id, "faults": "E2", "seed": seed}
                created = await (await api.post(f"{url}/api/sessions", json=asked)).json()
                async with Client(created["url"], mode=mode) as client:
                    await client.list_tools()
                    before = cpu_seconds(process.pid)
                    for call in scenario.reference.calls:
                        await client.call_tool(call.tool, call.arguments)
                    spent, made = spent + cpu_seconds(process.pid) - before, made + len(scenario.reference.calls)
        return spent / made

    async def theirs(process, url, mode):
        async with Client(f"{url}/mcp", mode=mode) as client:
            await client.list_tools()
            before = cpu_seconds(process.pid)
            for _ in range(count):
                await client.call_tool("nothing", {})
            return (cpu_seconds(process.pid) - before) / count

    peer = [sys.executable, harness.HERE / "peers.py"]
    with (
        harness.server(*OCCUSIM, "serve", "--http") as own,
        harness.server(*peer, "fastmcp") as fast,
        harness.server(*peer, "sdk") as sdk,
    ):
        for mode, era in (("auto", "2026 protocol"), ("legacy", "2025 protocol")):
            rounds = [
                [await ours(*own, mode), await theirs(*fast, mode), await theirs(*sdk, mode)] for _ in range(ROUNDS + 1)
            ]
            a, b, c = (1000 * statistics.median(column) for column in zip(*rounds[1:], strict=True))
            report(
                f"CPU per call over FastMCP's, {era}", a / b, "≤ 1", f"occusim {a:.2f} ms, FastMCP {b:.2f}, SDK {c:.2f}"
            )


async def in_process(options):
    """Steps a second, one after another."""
    import fastmcp

    scenarios = catalog.load_all([options.scenarios])
    scenarios *= max(1, 1000 // sum(len(scenario.reference.calls) for scenario in scenarios))
    count = sum(len(scenario.reference.calls) for scenario in scenarios)
    rounds = []
    async with occusim.Env(scenarios[0], faults="E2") as env, fastmcp.Client(peers.fastmcp()) as client:
        for seed in range(2 * ROUNDS):
            started = time.perf_counter()
            for scenario in scenarios:
                episode = await env.reset(scenario, seed=seed)
                for call in scenario.reference.calls:
                    await episode.step(call.tool, call.arguments)
                assert not episode.done, "a broken step is no measure of a whole one"
            between = time.perf_counter()
            for _ in range(count):
                await client.call_tool("nothing", {})
            rounds.append((count / (between - started), count / (time.perf_counter() - between)))
    ours, theirs = map(statistics.median, zip(*rounds[1:], strict=True))
    report(
        "In-process steps over FastMCP's calls", ours / theirs, "≥ 2", f"occusim {ours:,.0f}/s, FastMCP {theirs:,.0f}/s"
    )


async def start_up(options):
    """From spawning a stdio server to its list of tools."""
    model = ["--world", "openai/any,base=http://127.0.0.1:9/v1"]
    commands = {"SDK": [sys.executable, str(harness.HERE / "peers.py"), "sdk"]}
    commands["a script"] = [*OCCUSIM, "serve", "refund-desk"]
    commands["--world"] = [*commands["a script"], *model]
    if options.occubench:
        subprocess.run([*OCCUSIM, "import", "occubench", options.occubench], check=True, capture_output=True)
        commands["OccuBench imported"] = [*OCCUSIM, "serve", list(catalog.known())[-1], *model]
    times = {name: [] for name in commands}
    for _ in range(11):
        for name, (command, *args) in commands.items():
            started = time.perf_counter()
            async with Client(StdioServerParameters(command=command, args=args, env=dict(os.environ))) as client:
                await client.list_tools()
                times[name].append(time.perf_counter() - started)
    bare = statistics.median(times.pop("SDK"))
    for name, own in times.items():
        ours = statistics.median(own)
        report(f"Start-up over the SDK's, {name}", ours / bare, "≤ 1.2", f"occusim {ours:.2f} s, SDK {bare:.2f} s")


async def scoring(options):
    """`occusim score`, start-up included, on logs that have no verdict yet."""
    scenarios, folder = catalog.load_all([options.scenarios]), f"{os.environ['OCCUSIM_HOME']}/to-score"
    async with occusim.Env(scenarios[0], faults="E2") as env:
        for scenario in scenarios:
            runs = [scenario.reference, *scenario.runs]
            for seed in range(4650 // len(scenarios)):
                episode, run = await env.reset(scenario, seed=seed), runs[seed % len(runs)]
                for call in run.calls:
                    await episode.step(call.tool, call.arguments)
                await episode.step("finish_task", {"report": run.report})
                episode.save(f"{folder}/{scenario.id}/{seed}.jsonl")
    for name in ("Sessions scored a second", "and again, from stored verdicts"):
        started = time.perf_counter()
        count = len(subprocess.run([*OCCUSIM, "score", folder, "--json"], capture_output=True).stdout.splitlines())
        report(name, count / (time.perf_counter() - started), "≥ 500", f"{count:,} sessions")


FIGURES = {"call-cpu": call_cpu, "in-process": in_process, "start-up": start_up, "scoring": scoring}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("figures", nargs="*", metavar="FIGURE", help=", ".join(FIGURES))
    parser.add_argument("--occubench")
    parser.add_argument("--scenarios", default="bundled", help="whose reference runs are the scripted calls")
    options = parser.parse_args()
    os.environ["OCCUSIM_OPERATOR_TOKEN"] = TOKEN
    for figure in options.figures or FIGURES:
        with harness.fresh_home():
            asyncio.run(FIGURES[figure](options))
