import asyncio
import json
import os
import re
import subprocess

import pytest
from mcp import Client, StdioServerParameters

from occusim import catalog
from occusim_core import logfile
from reviewing import CUT, WRONG, hostile, rewrite
from support import OCCUSIM, ORDERS, REFUND, record, shop


def fork(*words):
    command, *args = [*OCCUSIM, "replay", *map(str, words)]
    return Client(StdioServerParameters(command=command, args=args, env=dict(os.environ)))


def test_show_gives_the_timeline_of_the_latest_session(cli, home):
    path = record(home / "logs", [ORDERS, WRONG], **CUT)
    text = cli("show").stdout
    for part in [
        "  1 list_orders",
        "fault  truncated",
        "lost /orders/1",
        "+ /refunds/0",
        "did not make this call again",
    ]:
        assert part in text
    assert "FAIL" in text and "answer  Refunded 45." in text
    assert cli("show", path.stem).stdout == text
    one = cli("show", path, "--step", 2).stdout
    assert '"amount": 20' in one and "list_orders" not in one
    assert "has 2 step(s)" in cli("show", path, "--step", 3).stderr


def test_show_reads_an_attempt_and_writes_nothing(cli, tmp_path):
    attempt = record(tmp_path / "run", [REFUND]).rename(tmp_path / "run" / "cell.0.attempt")
    assert "not counted (superseded)" in cli("show", attempt).stdout
    assert list(attempt.parent.iterdir()) == [attempt]


@pytest.mark.parametrize("words", [["show"], ["show", "--full"], ["replay"], ["replay", "--state", 4]])
def test_nothing_in_a_log_drives_the_terminal(cli, tmp_path, words):
    text = cli(*words, hostile(tmp_path), color=True).output
    assert "window.hit" in text
    assert not set("\x1b\x9b\u202e") & set(re.sub(r"\x1b\[[\d;]*m", "", text))


def test_an_answer_cannot_pass_for_a_verdict(cli, tmp_path):
    text = cli("show", record(tmp_path, [WRONG], report="Done.\n\nPASS  all well")).stdout
    assert re.findall(r"(?m)^(PASS|FAIL)", text) == ["FAIL"]


@pytest.mark.parametrize("mode", ["E0", "E3", "lost-reply", "dropped-write"])
def test_the_script_bears_a_true_log_out(cli, tmp_path, mode):
    path = record(tmp_path, [ORDERS, ("nothing", {}), ORDERS, REFUND, ORDERS, REFUND, ORDERS], faults=mode)
    result = cli("replay", path)
    assert (result.exit_code, "Replayed 7 step(s)" in result.stdout) == (0, True)


def test_a_scenario_with_a_clock_replays(cli, tmp_path):
    scenario = next(s for s in map(catalog.load, reversed(catalog.bundled())) if s.events)
    calls = [(call.tool, call.arguments) for call in scenario.reference.calls]
    assert cli("replay", record(tmp_path, calls, scenario, faults="E2")).exit_code == 0


def test_a_doctored_log_is_found_out(cli, tmp_path):
    path = record(tmp_path, [ORDERS, WRONG])
    rewrite(path, 3, lambda step: step["patch"][0]["value"].update(amount=45))
    result = cli("replay", path)
    assert (result.exit_code, "at step 2, the patch differs" in result.stdout) == (1, True)


def test_the_state_after_any_step(cli, tmp_path):
    path = record(tmp_path, [ORDERS, REFUND])
    assert [len(json.loads(cli("replay", path, "--state", n).stdout)["refunds"]) for n in range(3)] == [0, 0, 1]


def test_the_model_that_a_log_names_is_never_called(cli, tmp_path, standin, monkeypatch):
    monkeypatch.setenv("PRIVATE_KEY", "private")
    path = record(tmp_path / "theirs", [ORDERS, WRONG])
    rewrite(path, 0, lambda header: header["settings"].update(world=f"{standin.model},key_env=PRIVATE_KEY"))
    assert "No model was called" in cli("replay", path).stdout
    refused = cli("replay", path, "--fork", 1)
    assert (refused.exit_code, "pass --world MODEL" in refused.stderr, standin.url in refused.stderr) == (
        2,
        True,
        False,
    )

    async def retry():
        async with fork(path, "--fork", 1, "--world", "script", "--logs", tmp_path / "ours") as client:
            assert not (await client.call_tool(*REFUND)).is_error

    asyncio.run(retry())
    (made,) = (tmp_path / "ours").glob("*.jsonl")
    assert standin.requests == [] and "PRIVATE_KEY" not in made.read_text()


@pytest.mark.slow
def test_a_fork_tells_only_what_was_delivered_and_lasts_across_processes(cli, tmp_path, home):
    path = record(tmp_path, [ORDERS, WRONG], labels={"agent": "first", "trial": 3}, **CUT)
    before, words = path.read_bytes(), [path, "--fork", 1, "--session", "again", "--label", "second"]

    async def retry():
        async with fork(*words) as client:
            told = [client.instructions, (await client.call_tool("get_task", {})).content[0].text]
            await client.call_tool(*REFUND)
        async with fork(*words) as client:
            await client.call_tool("finish_task", {"report": "Refunded 45."})
        return told

    for text in asyncio.run(retry()):
        assert shop().task in text and "list_orders" in text and "Oslo" in text
        assert not re.search("Graz|truncated|SECRET|issue_refund", text)
    made = home / "logs" / "again.jsonl"
    log = logfile.read(made)
    assert log.header.labels == {"agent": "second", "forked_from": path.stem, "forked_at": 1}
    assert (log.scenario.task, len(log.steps), path.read_bytes()) == (shop().task, 2, before)
    assert "PASS" in cli("replay", made).stdout
    assert "is not this fork" in cli("replay", path, "--fork", 0, "--session", "again").stderr


@pytest.mark.slow
def test_a_fork_adds_nothing_to_the_reply_of_a_twins_own_get_task(tmp_path):
    tools = [{"name": "get_task", "description": "Fetch a ticket."}]
    twin = shop(origin="twin", tools=tools, code="def get_task(state):\n    return {'id': 7}", reference=None)
    path = record(tmp_path, [("get_task", {})], twin, housekeeping=False)

    async def ask():
        async with fork(path, "--fork", 1) as client:
            return (await client.call_tool("get_task", {})).content[0].text

    assert asyncio.run(ask()) == '{"id":7}'


@pytest.mark.slow
def test_a_fork_over_http_keeps_the_invented_facts(tmp_path, standin):
    path = record(tmp_path / "theirs", [ORDERS, WRONG])
    rewrite(path, 0, lambda header: header["settings"].update(world="someone/else"))
    rewrite(path, 2, lambda step: step.update(facts={"courier": "Posten"}))
    with path.open("a") as file:
        file.write('{"type":"note","what":"abandoned","step":1}\n')
    standin.replies("no reply that fits")

    async def retry(url):
        async with Client(url) as client:
            await client.call_tool(*ORDERS)
            return client.instructions

    command = [*OCCUSIM, "replay", path, "--fork", "1", "--world", standin.model, "--http", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            told = asyncio.run(retry(re.search(r"http://\S+", process.stderr.readline())[0]))
        finally:
            process.terminate()
            process.stderr.read()
    assert "Posten" in standin.requests[0].text
    assert "No reply arrived" in told and not re.search("Posten|Oslo", told)


def test_forks_that_cannot_work_are_refused(cli, tmp_path):
    path = record(tmp_path, [ORDERS, REFUND], shop(code=shop().code.replace('"count": len(orders)', '"count": 1 / 0')))
    assert "--fork 0" in cli("replay", path, "--fork", 2).stderr
    assert "has 2 step(s)" in cli("replay", path, "--fork", 3).stderr
    assert "go with --fork" in cli("replay", path, "--world", "script").stderr
    rewrite(path, 1, lambda line: line["scenario"].update(code="def broken("))
    assert "cannot be served" in cli("replay", path).stderr
