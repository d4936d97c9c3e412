import csv
import json
import resource
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

import occusim
from standin import Status, ToolCalls, vote
from support import OCCUSIM, ORDERS, REFUND, lines, shop_data, shop_file

AGENTS = Path(__file__).with_name("agents.py")
SAYS = {"name": "says so", "expect": "reported(45)"}
PAID = {"observation": {"refund_id": "R-1"}, "patch": [{"op": "add", "path": "/refunds/-", "value": REFUND[1]}]}


def agent(*words):
    return ["--agent-cmd", shlex.join([sys.executable, "-S", str(AGENTS), *map(str, words)])]


def retrying(request):
    """A model that refunds until a reply is no error."""
    last = request.messages[-1]
    return "Refunded 45." if last["role"] == "tool" and "error" not in last["content"] else ToolCalls([REFUND])


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def run(cli, tmp_path, out):
    def start(*words, **changes):
        scenario = shop_file(tmp_path, **{"checks": [*shop_data()["checks"], SAYS]} | changes)
        return cli("run", scenario, "--out", out, "--json", *words)

    return start


def overall(out):
    return [line for line in json.loads((out / "results.json").read_text())["lines"] if line["industry"] is None]


def test_every_agent_meets_the_same_seeds_and_its_last_output_is_its_report(run, out, standin):
    standin.answer = retrying
    result = run(*agent("good"), "--name", "mine", "--agent", standin.model, "--faults", "E0,E1", "--trials", 2)
    rows = lines(result)
    assert (result.exit_code, [row["verdict"] for row in rows]) == (0, ["pass"] * 8)
    met = {}
    for row in rows:
        met.setdefault((row["faults"], row["trial"]), set()).add(str(occusim.read_log(row["log"]).header.plan))
    assert [len(plans) for plans in met.values()] == [1] * 4
    assert {(row["agent"], row["agent_tokens"] is None) for row in rows} == {("mine", True), ("openai/standin", False)}
    with (out / "results.csv").open() as table:
        assert [line["completion"] for line in csv.DictReader(table) if not line["industry"]] == ["1.0"] * 4


def test_a_command_runs_in_an_empty_folder_with_no_pointer_to_anything_else(run, tmp_path, monkeypatch):
    monkeypatch.setenv("OCCUSIM_OPERATOR_TOKEN", "x" * 20)
    task = "--help; $(touch pwned) 'x'"
    run(*agent("spy", tmp_path / "seen", "{url}", "{task}", "{config}", "a{url}"), task=task)
    seen = json.loads((tmp_path / "seen").read_text())
    url = seen["env"]["OCCUSIM_MCP_URL"]
    assert {k: v for k, v in seen["env"].items() if k.startswith("OCCUSIM_")} == {
        "OCCUSIM_MCP_URL": url,
        "OCCUSIM_TASK": task,
    }
    assert (seen["files"], seen["args"][:2], seen["args"][3]) == ([], [url, f" {task}"], "a{url}")
    assert json.loads(seen["config"])["mcpServers"]["occusim"]["url"] == url
    assert str(tmp_path) not in json.dumps(seen)


def test_a_relative_script_is_found_and_a_key_in_the_command_is_not_kept(run, out, monkeypatch):
    monkeypatch.chdir(AGENTS.parent)
    [row] = lines(run("--agent-cmd", f"env KEY=sk-secret {sys.executable} agents.py good sk-secret"))
    assert (row["verdict"], row["agent"].endswith(" agents.py")) == ("pass", True)
    assert not any("sk-secret" in path.read_text() for path in out.rglob("*") if path.is_file())


def test_the_report_is_what_came_after_the_last_call_and_holds_no_key(run, standin, monkeypatch):
    monkeypatch.setenv("MY_API_KEY", "sk-the-agents")
    monkeypatch.setenv("JUDGE_API_KEY", "sk-the-judges")
    [row] = lines(run(*agent("chatty"), "--judge", f"{standin.model},key_env=JUDGE_API_KEY"))
    assert (row["verdict"], occusim.read_log(row["log"]).report) == ("fail", "I refunded 99 with *** None")


def test_a_model_that_thinks_past_the_agents_timeout_fails(run, standin):
    standin.answer = lambda request: time.sleep(2) or "Late."
    [row] = lines(run("--agent", standin.model, "--timeout", 0.3))
    assert (row["verdict"], "ran out of time" in row["reason"]) == ("fail", True)


def test_a_request_that_the_agent_may_have_spoilt_earns_no_free_redo(run, out, standin):
    standin.replies(Status(400), ToolCalls([REFUND]), "Refunded 45.")
    run("--agent", standin.model)
    assert [overall(out)[0][key] for key in ("passed", "redone", "strict")] == [1, 1, 0]


def alive(pids):
    psutil.wait_procs([psutil.Process(pid) for pid in pids if psutil.pid_exists(pid)], timeout=0.5)
    return [pid for pid in pids if psutil.pid_exists(pid) and psutil.Process(pid).status() != "zombie"]


def test_at_the_timeout_the_whole_process_tree_ends_and_the_agent_fails(run, tmp_path):
    [row] = lines(run(*agent("stuck", tmp_path / "pids"), "--timeout", 3))
    assert (row["verdict"], "ran out of time" in row["reason"]) == ("fail", True)
    assert alive(json.loads((tmp_path / "pids").read_text())) == []


def test_at_the_timeout_a_program_can_tidy_up_but_not_go_on_working(run, out, tmp_path):
    [row] = lines(run(*agent("lingering", tmp_path / "tidied"), "--timeout", 2))
    log = occusim.read_log(next(out.rglob("*.jsonl")))
    assert (row["verdict"], len(log.steps), log.report, (tmp_path / "tidied").exists()) == ("fail", 1, "", True)


@pytest.mark.slow
def test_a_slow_simulator_is_not_held_against_the_agent(run, standin):
    standin.answer = lambda request: time.sleep(3) or PAID
    assert lines(run(*agent("good"), "--timeout", 2, "--world", standin.model))[0]["verdict"] == "pass"


def test_a_program_that_never_connects_is_an_error_that_shows_its_stderr(run, out):
    result = run(*agent("absent"))
    [row] = lines(result)
    assert (result.exit_code, row["cause"], "no module named brains" in row["reason"]) == (3, "never-connected", True)
    assert len(list(out.rglob("*.attempt"))) == 2


def test_an_agent_cannot_raise_its_rate_by_provoking_errors(run, out, tmp_path):
    fragile = shop_data()["code"].replace("    if order not", "    1 / amount\n    if order not")
    words = [*agent("saboteur", tmp_path / "starts"), "--trials", 3, "--concurrency", 1, "--fail-under", "1%"]
    result = run(*words, code=fragile)
    [line] = overall(out)
    assert (result.exit_code, line["passed"], line["redone"], line["strict"], line["pass_k"]["1"]) == (1, 3, 3, 0, 0)


def test_a_session_that_stays_broken_is_tried_three_times_for_good(run, out):
    broken = "def list_orders(state): pass\ndef issue_refund(state, **given): 1 / 0"
    for _ in range(2):
        assert [row["cause"] for row in lines(run(*agent("good"), code=broken))] == ["simulator"]
    assert len(list(out.rglob("*.attempt"))) == 2


def test_an_outage_is_redone_and_not_held_against_the_agent(run, out, standin):
    standin.replies(Status(429, headers={"retry-after": "3600"}), PAID)
    assert run(*agent("good"), "--world", standin.model, "--fail-under", "100%").exit_code == 0
    assert len(list(out.rglob("*.attempt"))) == 1


def test_a_judges_error_rescores_and_never_reruns_the_agent(run, out, standin):
    standin.replies("prose", "prose", "prose", vote(True))
    assert lines(run(*agent("good"), "--judge", standin.model, rubric=["Polite."]))[0]["verdict"] == "pass"
    assert list(out.rglob("*.attempt")) == []


@pytest.mark.parametrize(
    ("reply", "verdict", "reason"),
    [
        (ToolCalls([ORDERS]), "fail", "ran out of steps"),
        (ToolCalls([("issue_refund", "{not json")]), "fail", "ran out of steps"),
        ("I give up.", "fail", "no call ever reached"),
        (ToolCalls([REFUND, ("finish_task", {"report": "45"})]), "pass", "met 2 of 2"),
        (Status(400, "tool_use_failed"), "error", "could not answer it"),
        (ToolCalls([("issue_refund", '{"a":' + "[" * 190 + "]" * 190 + "}")]), "fail", "ran out of steps"),
        (Status(500, headers={"retry-after": "0"}), "error", "the agent's model broke"),
    ],
)
def test_the_reference_agent(run, standin, reply, verdict, reason):
    standin.replies(reply)
    [row] = lines(run("--agent", standin.model, "--effort", "high", "--max-steps", 3))
    assert (row["verdict"], row["agent"], reason in row["reason"]) == (verdict, "openai/standin (high)", True)
    assert standin.requests[0].body["reasoning_effort"] == "high"


def test_a_bad_key_stops_the_run_before_anything_is_spent(run, standin, out):
    standin.probe = Status(401)
    result = run("--agent", standin.model)
    assert (result.exit_code, "rejected the key" in result.stderr, standin.requests, out.exists()) == (
        2,
        True,
        [],
        False,
    )


def test_the_cap_stops_the_run_counts_across_starts_and_a_higher_one_resumes_it(cli, run, standin, out):
    standin.answer = retrying
    words = ["--agent", f"{standin.model},price=10000/0", "--trials", 4, "--concurrency", 1, "--max-cost"]
    for _ in range(2):
        stopped = run(*words, 5.5)
        assert (stopped.exit_code, "spending cap of $5.5" in stopped.stderr, len(standin.requests)) == (2, True, 5)
    gated = cli("metrics", out, "--fail-under", "50%")
    assert (gated.exit_code, "2 of its 4 sessions" in gated.stderr) == (1, True)
    assert [row["verdict"] for row in lines(run(*words, 50))] == ["pass"] * 4
    assert len(standin.requests) == 9


def test_requests_to_a_provider_are_limited(run, standin):
    flying = []

    def answer(request):
        flying.append(1)
        most.append(len(flying))
        time.sleep(0.05)
        flying.pop()
        return "No."

    standin.answer, most = answer, []
    run("--agent", standin.model, "--trials", 8, "--provider-concurrency", 2)
    assert (len(most), max(most) <= 2) == (8, True)


@pytest.mark.parametrize(
    ("words", "changes", "message"),
    [
        ([], {"rubric": ["x"]}, "pass --judge MODEL"),
        ([], {"code": None}, "pass --world MODEL"),
        ([], {"checks": []}, "no checks and no rubric"),
        (["--industry", "mining"], {}, "they are in Commerce & Consumer"),
        (["--difficulty", "3"], {}, "none of the 1 scenarios"),
        (["--faults", "E1,e1"], {}, "results would be mixed"),
        (["--trials", "0"], {}, "trials"),
        (["--timeout", "inf"], {}, "timeout"),
        (["--agent-cmd", "no-such-program"], {}, "there is no program"),
        (["--agent", "openai/x,base=http://127.0.0.1:9/v1", "--max-cost", 1], {}, "no known price"),
    ],
)
def test_a_run_that_cannot_work_does_not_start(run, out, words, changes, message):
    result = run(*agent("good"), *words, **changes)
    assert (result.exit_code, message in result.stderr, out.exists()) == (2, True, False)


def test_changed_settings_are_never_mixed_into_a_folder(run, out):
    run(*agent("good"))
    before = {path: path.read_bytes() for path in out.rglob("*.jsonl")}
    assert run(*agent("good"), "--concurrency", 2).exit_code == 0
    for result, named in [
        (run(*agent("good"), "--seed", 1), "(seed)"),
        (run(*agent("good"), task="Another."), "(scenarios shop)"),
        (run(*agent("good", "--fast")), "(agents"),
    ]:
        assert (result.exit_code, named in result.stderr) == (2, True)
    assert {path: path.read_bytes() for path in out.rglob("*.jsonl")} == before


def test_a_file_gives_the_matrix_and_flags_override_it(cli, tmp_path, out):
    shop_file(tmp_path / "mine")
    shop_file(tmp_path / "mine", id="mill", industry="Industrial & Engineering")
    (config := tmp_path / "run.yaml").write_text(
        f"scenarios: mine\nagents:\n  - {{name: '=cmd', cmd: {agent('good')[1]}}}\n"
        "faults: [E0, E1]\nfault_counts: [1, 2]\ntrials: 5\nindustries: commerce\n"
    )
    rows = lines(cli("run", "--config", config, "--trials", 1, "--out", out, "--json"))
    assert sorted((row["scenario"], row["fault_count"]) for row in rows) == [("shop", 0), ("shop", 1), ("shop", 2)]
    assert ",'=cmd," in (out / "sessions.csv").read_text()
    config.write_text(config.read_text() + "trails: 2\n")
    assert "run.yaml:8: unknown key 'trails'" in cli("run", "--config", config, "--out", out).stderr


def test_a_twin_is_served_with_no_housekeeping_tools(run, standin):
    standin.answer = retrying
    assert lines(run("--agent", standin.model, origin="twin"))[0]["verdict"] == "pass"
    assert [tool["function"]["name"] for tool in standin.requests[0].body["tools"]] == ["list_orders", "issue_refund"]


@pytest.mark.slow
def test_a_run_killed_three_times_ends_with_one_verdict_for_each_cell(cli, tmp_path, out):
    words = ["run", shop_file(tmp_path), *agent("slow"), "--trials", "30", "--faults", "E0,E1", "--out", out]
    done = {}
    for number in (signal.SIGKILL, signal.SIGINT, signal.SIGKILL, signal.SIGKILL):
        with subprocess.Popen([*OCCUSIM, *words, "--concurrency", "3"], stderr=subprocess.PIPE) as process:
            while len(list(out.rglob("*.jsonl"))) < len(done) + 4 or not list(out.rglob("*.partial")):
                assert process.poll() is None
                time.sleep(0.01)
            process.send_signal(number)
            assert b"Traceback" not in process.stderr.read()
        done |= {path: path.read_bytes() for path in out.rglob("*.jsonl") if path not in done}
    rows = lines(cli(*words, "--json"))
    assert sorted((row["faults"], row["trial"]) for row in rows) == [(m, t) for m in ("E0", "E1") for t in range(1, 31)]
    assert [verdict["verdict"] for verdict in lines(cli("score", out, "--json"))] == ["pass"] * 60
    assert all(path.read_bytes() == data for path, data in done.items())


@pytest.mark.slow
def test_the_agents_of_a_killed_run_are_ended_when_it_resumes(tmp_path, out):
    pids = tmp_path / "pids"
    command = [*OCCUSIM, "run", shop_file(tmp_path), *agent("stuck", pids), "--timeout", "4", "--out", out]
    with subprocess.Popen(command) as process:
        while not (pids.exists() and pids.read_text()):
            time.sleep(0.01)
        process.kill()
    orphans = json.loads(pids.read_text())
    assert alive(orphans) == orphans
    subprocess.run(command, check=True)
    assert alive(orphans) == []


def test_a_disk_that_takes_no_more_stops_the_run_and_leaves_the_logs_readable(cli, tmp_path, out):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))

    shop_file(tmp_path / "all", id="a-small")
    shop_file(tmp_path / "all", id="b-large", world="x" * 30_000)
    words = ["run", tmp_path / "all", *agent("good"), "--concurrency", "1", "--out", out]
    full = subprocess.run([*OCCUSIM, *words], preexec_fn=limit, capture_output=True, text=True)
    assert (full.returncode, "cannot write" in full.stderr, "Traceback" in full.stderr) == (2, True, False)
    assert [verdict["verdict"] for verdict in lines(cli("score", out, "--json"))] == ["pass"]
    assert [row["verdict"] for row in lines(cli(*words, "--json"))] == ["pass", "pass"]
