"""What the benchmarks share."""

import asyncio
import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

HERE = Path(__file__).parent
OCCUSIM = [sys.executable, "-m", "occusim"]
sys.path.append(str(HERE.parent / "tests"))


@contextmanager
def fresh_home():
    with tempfile.TemporaryDirectory() as home:
        os.environ["OCCUSIM_HOME"] = home
        yield Path(home)


def family(pid):
    return [root := psutil.Process(pid), *root.children(recursive=True)]


def cpu_seconds(pid) -> float:
    """Of a process and its children, the sandbox's workers among them."""
    total = 0.0
    for process in family(pid):
        with suppress(psutil.Error):
            total += sum(process.cpu_times()[:4])
    return total


def megabytes(pid) -> float:
    total = 0
    for process in family(pid):
        with suppress(psutil.Error):
            total += process.memory_full_info().pss if sys.platform == "linux" else process.memory_info().rss
    return total / 1e6


@contextmanager
def server(*command):
    """Runs a command whose last argument is a port, and yields its process and URL once it listens."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen([*map(str, command), str(port)], stderr=subprocess.DEVNULL) as process:
        try:
            while process.poll() is None:
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.05)
            yield process, f"http://127.0.0.1:{port}"
        finally:
            process.terminate()


async def peak(pid, work):
    """The work's result, and the most megabytes that the process held meanwhile."""
    task, most = asyncio.ensure_future(work), 0.0
    while not task.done():
        most = max(most, await asyncio.to_thread(megabytes, pid))
        await asyncio.wait([task], timeout=0.5)
    return task.result(), most


def report(name: str, value: float, target: str, detail: str) -> None:
    print(f"{name}: {value:,.2f} (target {target})  {detail}", flush=True)
