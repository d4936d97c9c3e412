"""`occusim run --cluster`, on a real scheduler and two real workers on loopback."""

import os
import subprocess
import sys
import threading
import time
from contextlib import ExitStack

import pytest

from standin import ToolCalls, vote
from support import REFUND, lines, shop_file

pytestmark = pytest.mark.slow
PAID = {"observation": {"refund_id": "R-1"}, "patch": [{"op": "add", "path": "/refunds/-", "value": REFUND[1]}]}


@pytest.fixture
def cluster(tmp_path):
    """The scheduler's address and the workers. Each worker has a home of its own, and the only copies of the key."""
    from distributed import Client, LocalCluster

    with ExitStack() as stack:
        scheduler = stack.enter_context(
            LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None, protocol="tcp://")
        )
        address, workers = scheduler.scheduler_address, []
        for name in "ab":
            command = [sys.executable, "-m", "distributed.cli.dask_worker", address, "--host", "127.0.0.1"]
            command += ["--nthreads", "4", "--no-nanny", "--no-dashboard", "--local-directory", tmp_path / name]
            env = os.environ | {"OCCUSIM_HOME": str(tmp_path / name), "THE_KEY": f"key-of-{name}"}
            workers.append(stack.enter_context(subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL)))
            stack.callback(workers[-1].kill)
        with Client(address) as client:
            client.wait_for_workers(2, timeout=120)
        yield address, workers


def models(request):
    """An agent that gives up at the first error, a simulator and a judge."""
    if request.is_judge:
        return vote(True)
    if request.part("CALL"):
        return PAID
    return "Refunded 45." if request.messages[-1]["role"] == "tool" else ToolCalls([REFUND])


def verdicts(result):
    assert result.exit_code == 0, result.stderr
    return sorted((row["session"], row["verdict"]) for row in lines(result))


@pytest.fixture
def words(tmp_path, standin):
    for n in range(6):
        shop_file(tmp_path / "all", id=f"shop-{n}", rubric=["Polite."], reference=None, task=f"Task {n}.")
    standin.answer, model = models, f"{standin.model},key_env=THE_KEY"
    words = ["run", tmp_path / "all", "--agent", model, "--world", model, "--world", "script", "--judge", model]
    return [*words, "--faults", "E0,E1", "--trials", "3", "--json"]


def test_a_cluster_gives_a_local_runs_verdicts(cli, cluster, words, standin, tmp_path, monkeypatch):
    remote = verdicts(cli(*words, "--cluster", cluster[0], "--out", tmp_path / "remote"))
    assert {request.headers["authorization"] for request in standin.requests} == {"Bearer key-of-a", "Bearer key-of-b"}
    assert sum(request.part("CALL") is not None for request in standin.requests) == 6
    asked = len(standin.requests)
    assert verdicts(cli(*words, "--cluster", cluster[0], "--out", tmp_path / "remote")) == remote
    assert len(standin.requests) == asked
    monkeypatch.setenv("THE_KEY", "key-of-the-laptop")
    assert verdicts(cli(*words, "--out", tmp_path / "local")) == remote
    assert (len(remote), {verdict for _, verdict in remote}) == (72, {"pass", "fail"})


def test_a_killed_worker_loses_and_doubles_nothing(cli, cluster, words, standin, tmp_path, monkeypatch):
    killed = threading.Event()

    def answer(request):
        if len(standin.requests) > 60 and request.headers["authorization"] == "Bearer key-of-a":
            cluster[1][0].kill()
            killed.set()
            time.sleep(0.2)
        return models(request)

    standin.answer = answer
    remote = verdicts(cli(*words, "--cluster", cluster[0], "--out", tmp_path / "remote"))
    assert killed.is_set() and len(list((tmp_path / "remote").rglob("*.jsonl"))) == 72
    monkeypatch.setenv("THE_KEY", "key-of-the-laptop")
    assert verdicts(cli(*words, "--out", tmp_path / "local")) == remote


def test_a_worker_without_its_key_stops_the_run_at_the_start(cli, cluster, tmp_path):
    result = cli(
        "run", "refund-desk", "--agent", "openai/x,key_env=ABSENT", "--cluster", cluster[0], "--out", tmp_path / "o"
    )
    assert (result.exit_code, "set ABSENT" in result.stderr) == (2, True)
