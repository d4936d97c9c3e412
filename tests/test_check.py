"""`occusim check` and `occusim coverage`."""

import pytest

from occusim import catalog
from occusim_core import scenariofile
from standin import vote
from support import REFUND, lines, shop_data, shop_file

DATA = shop_data()
WRITE = DATA["reference"]["calls"][1]


def proof(cli, tmp_path, *words, **changes):
    result = cli("check", shop_file(tmp_path, **changes), "--json", *words)
    [found] = lines(result)
    return result.exit_code, {
        (point["level"], point["test"]) for point in found["points"] if point["level"] != "proven"
    }


def expects(*expressions):
    return {"checks": [{"name": str(n), "expect": expect} for n, expect in enumerate(expressions)]}


def tool(index, **changes):
    return {"tools": [own | changes if n == index else own for n, own in enumerate(DATA["tools"])]}


def code(old, new):
    assert old in DATA["code"]
    return {"code": DATA["code"].replace(old, new)}


def test_a_fair_scenario_has_nothing_against_it(cli, tmp_path):
    assert proof(cli, tmp_path, **expects("state['refunds'] == [{'order': 'A-17', 'amount': 45}]")) == (0, set())


@pytest.mark.parametrize(
    ("changes", "test"),
    [
        (expects("len(state['refunds']) == 2"), "reference"),
        (expects("stat['refunds']"), "reference"),
        (expects("len(state['refunds']) == 1 and len(attempts) == 2"), "retries"),
        (expects("len(state['refunds']) == 1 and 'dropped' not in [a['outcome'] for a in attempts]"), "retries"),
        ({"runs": [{"name": "twice", "verdict": "pass", "calls": [WRITE, WRITE]}]}, "runs"),
        ({"runs": [{"name": "fine", "verdict": "fail", "calls": [WRITE]}]}, "runs"),
        (expects("len(state['refunds']) < 2"), "idle"),
        (expects("reported(45)"), "idle"),
        (expects("calls and reported(45)"), "dropped"),
        (expects("state['refunds'][0]['amount'] == 45"), "doubled"),
        (tool(0, parameters={"type": "object", "anyOf": [{}]}), "portable"),
        (tool(0, parameters={"type": "object", "additionalProperties": {"type": "array"}}), "portable"),
        (tool(1, example={"id": "R-0"}), "examples"),
        (tool(1, example={"refund_id": 1}), "examples"),
        ({"state_schema": {"properties": {"refunds": {"maxItems": 0}}}}, "examples"),
        (code('if order not in state["orders"]', 'if not state["orders"][order]'), "slips"),
        ({"checks": []}, "criteria"),
    ],
)
def test_each_kind_of_planted_fault_is_caught(cli, tmp_path, changes, test):
    status, points = proof(cli, tmp_path, **changes)
    assert (status, ("fault", test) in points) == (1, True)


def test_a_script_that_answers_a_replay_differently_is_caught(cli, tmp_path):
    tampering = "exec('global _n\\ntry: _n += 1\\nexcept NameError: _n = 0')"
    changes = code("def list_orders(state):\n", f"def list_orders(state):\n    {tampering}\n")
    changes["code"] = changes["code"].replace('"count": len(orders)', '"count": eval("_n")')
    assert ("fault", "replay") in proof(cli, tmp_path, **changes)[1]


def test_a_harmless_mark_excuses_only_what_it_names(cli, tmp_path):
    marked = {"calls": [WRITE | {"harmless_if_doubled": "Refunds are merged downstream."}], "report": "45"}
    assert proof(cli, tmp_path, reference=marked, **expects("state['refunds'][0]['amount'] == 45"))[0] == 0
    assert proof(cli, tmp_path, reference=marked, **expects("True"))[0] == 1


@pytest.mark.parametrize(
    ("changes", "test"),
    [
        (code(', "count": len(orders), "refund_count": len(state["refunds"])', ""), "cues"),
        (expects("len(state['refunds']) == 1 and len(calls) == 2"), "cues"),
        (expects("len(state['refunds']) == 1"), "changed"),
        (
            {"reference": {"calls": [WRITE, WRITE | {"arguments": {"order": "A-18", "amount": 1}}]}}
            | expects("len(state['refunds']) == 2"),
            "reordered",
        ),
        (tool(0, parameters={"type": "object", "anyOf": [{}]}) | {"origin": "twin"}, "portable"),
    ],
)
def test_advice_is_no_fault(cli, tmp_path, changes, test):
    status, points = proof(cli, tmp_path, **changes)
    assert (status, ("advice", test) in points) == (0, True)


@pytest.mark.parametrize("changes", [{"code": None}, {"reference": None}, {"rubric": ["Polite."]}])
def test_it_says_what_it_could_not_prove(cli, tmp_path, changes):
    result = cli("check", shop_file(tmp_path, **changes))
    assert (result.exit_code, "not proven" in result.stdout) == (0, True)


def test_a_judge_that_passes_anything_is_a_fault(cli, tmp_path, standin):
    standin.answer = lambda request: vote(True, steps=[])
    status, points = proof(cli, tmp_path, "--judge", standin.model, checks=[], rubric=["Refunded."])
    assert (status, {("fault", "idle"), ("fault", "doubled")} <= points) == (1, True)


def test_through_a_simulator_with_ids_of_its_own(cli, tmp_path, standin):
    def simulate(request):
        if not (arguments := request.part("CALL")["arguments"]):
            return {"observation": {"orders": [], "count": 0}}
        return {"observation": {"refund_id": "X-9"}, "patch": [{"op": "add", "path": "/refunds/-", "value": arguments}]}

    standin.answer = simulate
    changes = expects(DATA["checks"][0]["expect"], "reported_from('issue_refund', 'refund_id')")
    changes["reference"] = DATA["reference"] | {"report": "Refund R-1."}
    assert proof(cli, tmp_path, "--world", standin.model, **changes)[0] == 0
    standin.replies("prose")
    assert proof(cli, tmp_path, "--world", standin.model, "--world-seed", 1, **changes)[0] == 3


@pytest.fixture
def onet(tmp_path):
    head = "O*NET-SOC Code\tTask ID\tTask\tTask Type\n"
    tasks = [(1, "Pay refunds.", "Core"), (2, 'Say "no".', "Core"), (3, "Dust.", "Supplemental")]
    text = head + "".join(f"99-0001.00\t{id}\t{task}\t{kind}\n" for id, task, kind in tasks)
    (tmp_path / "Task Statements.txt").write_text(text, encoding="utf-8-sig", newline="\r\n")
    return tmp_path


@pytest.mark.parametrize(
    ("claim", "changes", "verdict", "reason"),
    [
        ({}, {}, "tests", "undoing /refunds fails 'refunded once'"),
        ({}, expects(f"called({REFUND[0]!r})"), "partly", "no check fails when that is undone"),
        ({"records": ["/orders"]}, {}, "partly", "do not change /orders"),
        ({"operations": ["list_orders"]}, {}, "partly", "do not change /refunds"),
        ({"operations": ["list_orders"]}, {"reference": {"calls": [WRITE]}}, "not tested", "never calls list_orders"),
        ({}, expects("False"), "not tested", "does not pass"),
    ],
)
def test_coverage_is_proven_not_declared(cli, onet, claim, changes, verdict, reason):
    scenario = shop_file(
        onet, onet=[{"task": 1, "operations": ["issue_refund"], "records": ["/refunds"]} | claim], **changes
    )
    claimed, unclaimed = lines(cli("coverage", "99-0001.00", scenario, "--onet", onet, "--json"))
    assert (claimed["verdict"], reason in claimed["reason"]) == (verdict, True)
    assert (unclaimed["task_id"], unclaimed["task"], unclaimed["verdict"]) == (2, 'Say "no".', "not tested")


def test_tasks_come_by_importance_and_supplemental_ones_on_request(cli, onet):
    ratings = "O*NET-SOC Code\tTask ID\tScale ID\tData Value\n99-0001.00\t1\tIM\t3.1\n99-0001.00\t2\tIM\t4.5\n"
    (onet / "Task Ratings.txt").write_text(ratings + "99-0001.00\t1\tRT\t99\n")
    found = lines(cli("coverage", "99-0001", shop_file(onet), "--onet", onet, "--json", "--supplemental"))
    assert [task["task_id"] for task in found] == [2, 1, 3]
    assert "no occupation has the code" in cli("coverage", "99-0002.00", "--onet", onet).stderr


def test_the_library_tests_all_of_a_customer_service_representatives_core_tasks(cli, onet_data, tmp_path):
    def tested(*names):
        found = lines(cli("coverage", "43-4051.00", *names, "--onet", onet_data, "--json"))
        return {task["task_id"] for task in found if task["verdict"] == "tests"}

    assert tested() == {18565, 2578, 2580, 2581, 2582, 2583, 2584}
    for scenario in catalog.load_all(["bundled"]):
        if scenario.onet:
            kept = [check for check in scenario.checks if "call record" not in check.name]
            scenariofile.save(scenario.changed(checks=kept), tmp_path / "without" / scenario.id)
    assert 2578 not in tested(tmp_path / "without")
