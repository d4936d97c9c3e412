import csv
import json
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from reviewing import CUT, HOSTILE, WRONG, hostile, record_many, rewrite
from support import ORDERS, REFUND, record, shop

HARBOR = "harbor==0.25.0"
LOAD = """
import pathlib, sys
from harbor.models.trajectories import Trajectory
for path in sorted(pathlib.Path(sys.argv[1]).iterdir()):
    print(len(Trajectory.model_validate_json(path.read_text()).steps))
"""


@pytest.fixture
def logs(tmp_path):
    return tmp_path / "logs"


@pytest.fixture
def export(cli, logs, tmp_path):
    def run(format, code=0):
        result = cli("export", logs, "--format", format, "--out", tmp_path / format)
        assert result.exit_code == code, result.output
        return sorted((tmp_path / format).iterdir())

    return run


def test_atif_shows_what_was_delivered_and_keeps_the_truth_in_extra(export, logs):
    record(logs, [ORDERS, WRONG], labels={"agent": "a (high)", "model": "a", "forked_from": "x", "forked_at": 1}, **CUT)
    found = json.loads(export("atif")[0].read_text())
    task, read, write, answer = found["steps"]
    assert [step["step_id"] for step in found["steps"]] == [1, 2, 3, 4]
    assert (task["source"], task["message"], answer["message"]) == ("user", shop().task, "Refunded 45.")
    (result,) = read["observation"]["results"]
    assert result["source_call_id"] == read["tool_calls"][0]["tool_call_id"]
    assert len(json.loads(result["content"])["orders"]) == 1
    assert len(read["extra"]["occusim"]["true_observation"]["orders"]) == 2
    assert read["is_copied_context"] and "is_copied_context" not in write
    assert (found["agent"]["model_name"], found["extra"]["occusim"]["verdict"]["verdict"]) == ("a", "fail")


def test_an_id_cannot_choose_or_share_a_file(export, logs, tmp_path):
    for _ in range(2):
        rewrite(record(logs, [REFUND]), 0, lambda header: header.update(id="../../outside"))
    assert [path.name for path in export("atif")] == [
        "______outside.2.trajectory.json",
        "______outside.trajectory.json",
    ]


@pytest.mark.slow
def test_atif_loads_in_harbors_own_models(export, logs, tmp_path):
    hostile(logs)
    record(logs, [("issue_refund", "not an object"), ORDERS], report=None, labels={"forked_at": 1})
    record(logs, [], report="Gave up.")
    record_many(logs, [{"agent": "a", "passes": True, "cost": 0.1, "faults": mode} for mode in ("E1", "lost-reply")])
    files = export("atif")
    # Harbor as a whole needs Python 3.12 and many packages. Its trajectory models need only pydantic.
    uv, environment = shutil.which("uv") or pytest.fail("this test needs uv"), tmp_path / "harbor"
    subprocess.run([uv, "venv", "-q", "--no-project", "--python", sys.executable, environment], check=True)
    for words in (["pydantic>=2.12,<3"], ["--no-deps", "--python-version", "3.12", HARBOR]):
        subprocess.run([uv, "pip", "install", "-q", "--python", environment, *words], check=True)
    loaded = subprocess.run(
        [environment / "bin" / "python", "-c", LOAD, files[0].parent], capture_output=True, text=True
    )
    assert loaded.stdout.split() == [str(len(json.loads(path.read_text())["steps"])) for path in files], loaded.stderr
    assert len(files) == 5


def test_junit_lets_no_error_or_redone_session_pass(export, logs):
    record_many(logs, [{"agent": "a", "passes": p, "exit": e} for p, e in [(1, "done"), (0, "done"), (1, "provider")]])
    record(logs, [REFUND], labels={"agent": "a", "earlier_errors": ["simulator"]})
    record(logs, [REFUND], labels={"agent": "a", "forked_from": "s1"})
    root = ElementTree.parse(export("junit")[0]).getroot()
    assert [root.get(name) for name in ("tests", "failures", "errors")] == ["4", "1", "2"]
    assert len({case.get("name") for case in root.iter("testcase")}) == 4
    assert {error.get("type") for error in root.iter("error")} == {"redone", "agent-provider"}
    (failure,) = root.iter("failure")
    assert "refunded once" in failure.get("message") and "[20]" in failure.text


def test_occubench_rows(export, logs):
    record(logs, [ORDERS, REFUND], shop(id="occubench-11", title="Refunds", difficulty=2), labels={"agent": "a"})
    record_many(logs, [{"agent": "a", "passes": True, "exit": "provider", "faults": "E1"}])
    first, second = map(json.loads, export("occubench")[0].read_text().splitlines())
    trajectory = first.pop("trajectory")
    assert trajectory.count("[Agent Action]: Call tool `") == 2 and "[Agent Response]: Refunded 45." in trajectory
    assert first | {"session": None} == {
        **{"task_id": 11, "task_scenario_name": "Refunds", "category": "Commerce & Consumer", "domain": "Unknown"},
        **{"difficulty_level": 2, "agent_model": "a", "world_model": "script", "env_mode": "E0", "fault_count": 0},
        **{"fault_duration": 0, "with_plan": False, "is_correct": True, "feedback": "met 1 of 1 checks"},
        **{"step_count": 2, "verdict": "pass", "session": None},
    }
    assert (second["task_id"], second["is_correct"], second["verdict"]) == ("shop", False, "error")


def test_results_are_not_written_among_the_logs(cli, logs):
    record(logs, [REFUND])
    result = cli("export", logs, "--format", "occubench", "--out", logs / "export")
    assert (result.exit_code, (logs / "export").exists()) == (2, False)


def test_an_unreadable_log_is_an_error_and_the_rest_is_written(export, logs):
    record(logs, [REFUND])
    (logs / "torn.jsonl").write_text("{}\n")
    assert len(export("atif", code=2)) == 1
    assert ElementTree.parse(export("junit", code=2)[0]).getroot().get("errors") == "1"


def test_hostile_text_stays_text(export, logs):
    hostile(logs)
    for format in ("atif", "occubench", "junit"):
        assert not set("\x1b\x9b\u202e") & set(export(format)[0].read_text(encoding="utf-8"))
    assert json.loads(export("atif")[0].read_text())["steps"][-1]["message"] == HOSTILE
    root = ElementTree.parse(export("junit")[0]).getroot()
    assert {element.tag for element in root.iter()} == {"testsuites", "testsuite", "testcase", "failure", "system-out"}
    with export("csv")[0].open(encoding="utf-8", newline="") as file:
        (row,) = csv.DictReader(file)
    assert row["agent"].startswith("'=1+1") and row["industry"].startswith("'=1+1")


def test_results_are_never_read_as_a_log(cli, logs):
    log = record(logs, [REFUND])
    result = cli("export", log, "--format", "occubench", "--out", logs)
    assert (result.exit_code, "taken for a session's log" in result.stderr) == (2, True)
    assert not (logs / "results.jsonl").exists()
    assert cli("export", log, "--format", "occubench", "--out", logs / "below").exit_code == 0
    assert cli("metrics", logs, "--fail-under", "100%").exit_code == 0


def test_unfinished_sessions_count_and_each_command_says_so(cli, export, logs, tmp_path):
    record(logs, [REFUND])
    assert "unfinished" not in cli("metrics", logs).output
    record(logs, [ORDERS], report=None)
    record(logs, [ORDERS], report=None, labels={"forked_from": "x"})
    exports = [["export", "--format", name, "--out", tmp_path / name] for name in ("atif", "junit", "occubench")]
    for words in (["report", "--out", tmp_path / "r.html"], ["metrics", "--json"], ["compare", logs], *exports):
        assert "1 counted session is unfinished" in cli(*words, logs).stderr
    assert cli("metrics", logs, "--fail-under", "100%").exit_code == 1
    rows = csv.DictReader(export("csv")[0].read_text().splitlines())
    assert {(row["verdict"], row["unfinished"]) for row in rows} == {("pass", "False"), ("fail", "True")}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_file_names_that_are_not_utf8_stop_no_command(cli, export, logs, tmp_path):
    record(logs, [REFUND]).rename(logs / "caf\udce9.jsonl")
    (logs / "bad\udce9.jsonl").write_text("nonsense\n")
    rows = csv.DictReader(export("csv", 2)[0].read_text().splitlines())
    assert [(row["verdict"], row["log"]) for row in rows] == [
        ("error", f"{logs}/bad\\udce9.jsonl"),
        ("pass", f"{logs}/caf\\udce9.jsonl"),
    ]
    assert all(export(format, 2) for format in ("atif", "junit", "occubench"))
    assert "2 session(s)" in cli("report", logs, "--out", tmp_path / "r.html").stdout
    for words in (["score"], ["score", "--json"], ["metrics"], ["metrics", "--json"], ["metrics", "--csv=sessions"]):
        assert cli(*words, logs).exit_code == 3
