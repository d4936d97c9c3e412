"""Sessions to look into, and the viewer as a process."""

import asyncio
import base64
import gzip
import json
import re
import subprocess
from contextlib import contextmanager

from occusim_core import logfile
from occusim_core.log import Exit, Finish
from occusim_core.settings import FaultRule, Settings
from occusim_core.usage import Usage
from occusim_server.runtime import Runtime
from support import OCCUSIM, ORDERS, REFUND, record, shop, shop_data

WRONG = ("issue_refund", {"order": "A-17", "amount": 20})
CUT = {"faults": "cut", "fault_rules": [FaultRule(kind="truncated", tools=["list_orders"], at=1, duration=1)]}
HOSTILE = "=1+1</script><script>window.hit=1</script><img src=x onerror=window.hit=1>]]><!--\x1b[2J\x9b\u202e{{7*7}}"


def hostile(folder):
    """A failed session with the same text wherever a scenario, an agent or an operator can put one."""
    state = shop_data()["state"] | {"orders": {"A-17": {"paid": 2**70, "city": HOSTILE}, HOSTILE: {"paid": 1}}}
    checks = [{"name": HOSTILE, "expect": 'state["refunds"] == []'}]
    scenario = shop(title=HOSTILE, task=HOSTILE, world=HOSTILE, industry=HOSTILE, state=state, checks=checks)
    calls = [ORDERS, ORDERS, (HOSTILE, {HOSTILE: HOSTILE}), ("issue_refund", {"order": HOSTILE, "amount": 1})]
    return record(folder, calls, scenario, report=HOSTILE, labels={"agent": HOSTILE, "trial": HOSTILE}, **CUT)


def record_many(folder, cases):
    """Each case has `agent` and `passes`, and may have `id`, `industry`, `effort`, `cost`, `exit` and settings."""

    async def play():
        async with Runtime() as runtime:
            for number, case in enumerate(map(dict, cases)):
                labels = {"agent": case.pop("agent"), "effort": case.pop("effort", None)}
                scenario = shop(id=case.pop("id", "shop"), industry=case.pop("industry", "Retail"))
                last, cost = REFUND if case.pop("passes") else WRONG, case.pop("cost", None)
                ending = Exit(reason=case.pop("exit", "done"), usage=cost and Usage(requests=1, cost=cost))
                world = case.pop("world", "script")
                session = runtime.session(await runtime.begin(scenario, Settings(**case), f"s{number}", labels))
                for call in (ORDERS, last):
                    while (await session.call(*call)).failed:
                        pass
                await session.finish(Finish(by="agent", report="Done."), ending)
                header = session.log.header
                header.settings = header.settings.model_copy(update={"world": world})
                (folder / f"s{number}.jsonl").write_bytes(logfile.serialise(session.log))

    folder.mkdir(parents=True, exist_ok=True)
    asyncio.run(play())
    return folder


def unpacked(report, name="index"):
    packed = re.search(rf'id="{name}">([^<]*)<', report.read_text(encoding="utf-8"))[1]
    return json.loads(gzip.decompress(base64.b64decode(packed)))


def rewrite(path, line, change):
    """Edit one line of a log, as a stranger could."""
    lines = [json.loads(text) for text in path.read_bytes().splitlines()]
    change(lines[line])
    path.write_text("".join(json.dumps(value) + "\n" for value in lines))


@contextmanager
def viewer(*paths):
    """Yields the link that `occusim view` prints."""
    command = [*OCCUSIM, "view", *map(str, paths), "--http", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().split()[1]
        finally:
            process.terminate()
            process.stdout.read()
