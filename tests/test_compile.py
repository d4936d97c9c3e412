import json
from collections import Counter

import pytest

from actors import asked, blocks, cast, excusing, shop_simulator
from occusim import catalog
from standin import Status, vote
from support import lines, record, shop_data, shop_file

SHOP = shop_data()
RUBRIC = "The agent refunds exactly 45 on A-17, once."
CHECK = {"name": "refunded once", "expect": 'state["refunds"] == [{"order": "A-17", "amount": 45}]'}
WRITTEN = {"checks": [CHECK], "rubric": [], "reference": SHOP["reference"]}
MEMORISED = SHOP["code"].replace('order not in state["orders"]', '(order, amount) != ("A-17", 45)')


def refund(order, amount):
    return {"tool": "issue_refund", "arguments": {"order": order, "amount": amount}}


PARTS = {
    "ground": blocks({"facts": {"orders": {"A-19": {"paid": 7, "city": "Lund"}}}, "rules": ["A refund is stored."]}),
    "script": blocks(WRITTEN, script=SHOP["code"]),
    "probes": blocks(
        {
            "careful": {"calls": [refund("A-17", 45), {"tool": "list_orders"}], "report": "PROBE Refunded 45."},
            "mistaken": {"calls": [refund("A-19", 7)], "report": "PROBE Done."},
        }
    ),
    "audit": blocks({"problems": []}),
    "arbiter": excusing,
}


@pytest.fixture
def source(tmp_path):
    return shop_file(tmp_path, code=None, checks=None, reference=None, rubric=[RUBRIC], origin="imported")


@pytest.fixture
def compiled(cli, standin, source, tmp_path):
    def run(*words, model=standin.model, **parts):
        cast(standin, **PARTS | parts)
        result = cli("compile", source, "--model", model, "--out", tmp_path / "out", "--json", *words)
        return result, (lines(result) or [None])[0]

    return run


def test_an_accepted_scenario_is_fair_labelled_and_needs_no_model(compiled, cli, standin, source, tmp_path):
    before = source.read_bytes()
    result, report = compiled()
    assert (result.exit_code, report["accepted"], report["repairs"]) == (0, True, 0), report
    agreement = report["agreement"]
    assert agreement["calls"]["agree"] == agreement["calls"]["of"] > agreement["unseen"]["of"] >= 5
    assert agreement["verdicts"] == {"agree": 3, "of": 3}
    assert report["facts_added"] == ["/orders/A-19"]
    assert sum(usage["requests"] for usage in report["usage"].values()) == len(standin.requests) <= 30
    assert report["break_even_sessions"] == -(-len(standin.requests) // 2)
    scenario = catalog.load(tmp_path / "out")
    assert (scenario.id, scenario.compiled, scenario.task) == ("shop-compiled", True, SHOP["task"])
    assert cli("check", tmp_path / "out").stdout.startswith("shop-compiled: fair")
    log = record(tmp_path / "logs", [("issue_refund", {"order": "A-17", "amount": 45})], scenario)
    assert cli("score", log).exit_code == 0
    assert source.read_bytes() == before
    assert not (tmp_path / "home" / "cache").exists()
    assert "PROBE" not in asked(standin, "script")[0].text
    assert not any(RUBRIC in request.text or "def " in request.text for request in asked(standin, "simulator"))


@pytest.mark.parametrize("blamed", ["neither", "script", "simulator"])
@pytest.mark.slow
def test_a_script_that_knows_only_the_reference_is_rejected_whoever_is_blamed(compiled, cli, tmp_path, blamed):
    script = blocks(WRITTEN, script=MEMORISED)
    result, report = compiled("--repairs", 0, script=script, arbiter=lambda request: excusing(request, blamed))
    assert (result.exit_code, report["accepted"]) == (1, False)
    assert report["agreement"]["unseen"]["agree"] < report["agreement"]["unseen"]["of"]
    assert not (tmp_path / "out" / "scenario.yaml").exists()
    assert cli("check", report["path"]).exit_code == 0


@pytest.mark.slow
def test_a_disagreement_goes_back_and_the_repair_pays_only_for_new_calls(compiled, standin):
    _, report = compiled(script=blocks(WRITTEN, script=MEMORISED), repair=blocks(script=SHOP["code"]))
    assert (report["accepted"], report["repairs"]) == (True, 1)
    assert '"amount": 7' in asked(standin, "repair")[0].text
    assert report["agreement"]["unseen"]["of"]
    votes = {request.text for request in asked(standin, "judge")}
    sent = Counter(request.text for request in standin.requests)
    assert sent == {text: 2 if text in votes else 1 for text in sent}


@pytest.mark.parametrize(
    ("changes", "code", "problem"),
    [
        ({"checks": [CHECK, {"name": "idle", "expect": 'len(state["refunds"]) >= 0'}]}, "", "cannot be seen to fail"),
        ({"checks": [{"name": "any", "expect": 'state["refunds"]'}]}, "", "made twice still passes"),
        ({"checks": [], "rubric": [RUBRIC]}, "", "add a check"),
        ({}, "import os\nos.remove('scenario.yaml')", "no verdict"),
    ],
)
@pytest.mark.slow
def test_an_unfair_draft_is_rejected_before_the_simulator_is_paid(compiled, standin, changes, code, problem):
    _, report = compiled("--repairs", 0, script=blocks(WRITTEN | changes, script=f"{code}\n{SHOP['code']}"))
    assert not report["accepted"]
    assert problem in "\n".join(report["rounds"][-1])
    assert not asked(standin, "simulator")


@pytest.mark.slow
def test_a_rubric_is_not_bent(compiled, standin):
    _, report = compiled("--repairs", 0, judge=vote(False))
    assert "does not meet the source's own criteria" in report["rounds"][-1][0]
    _, report = compiled("--repairs", 0, "--seed", 1, audit=blocks({"problems": ["it drops a demand"]}))
    assert "it drops a demand" in report["rounds"][-1][0]
    result, report = compiled("--seed", 2, ground=blocks({"impossible": "no tool refunds"}))
    assert result.exit_code == 1
    assert "cannot be satisfied" in report["reason"]
    assert len(asked(standin, "script")) == 2


@pytest.mark.parametrize(
    ("parts", "reason"),
    [
        ({"ground": blocks({"facts": {"orders": {"A-17": {"paid": 1}}}})}, "/orders/A-17/paid is already 45"),
        ({"script": blocks(WRITTEN | {"id": "../x"}, script=SHOP["code"])}, "'id' is not asked for"),
        ({"script": blocks(WRITTEN, script="def list_orders(state): pass")}, "no function issue_refund"),
        ({"script": "I would rather not."}, "does not parse"),
    ],
)
def test_a_reply_that_oversteps_goes_back_then_is_given_up(compiled, standin, parts, reason):
    result, report = compiled(**parts)
    assert result.exit_code == 1
    assert reason in report["reason"]
    assert reason in asked(standin, next(iter(parts)))[-1].messages[-1]["content"]


@pytest.mark.slow
def test_resuming_pays_for_nothing_twice(compiled, standin):
    def failing(request):
        return Status(401) if request.part("CALL")["arguments"].get("amount") == 7 else shop_simulator(request)

    result, _ = compiled(simulator=failing)
    assert result.exit_code == 2
    assert "run the command again" in result.stderr
    paid = {r.text for r in standin.requests if (r.part("CALL") or {}).get("arguments", {}).get("amount") != 7}
    standin.requests.clear()
    assert compiled()[1]["accepted"]
    assert paid.isdisjoint(request.text for request in standin.requests)
    standin.requests.clear()
    assert compiled()[1]["accepted"]
    assert not standin.requests


def test_the_cap_stops_it(compiled, standin):
    assert "needs a price" in compiled("--max-cost", 1)[0].stderr
    result, _ = compiled("--max-cost", 1, model=f"{standin.model},price=10000/0")
    assert (result.exit_code, len(standin.requests)) == (2, 1)
    assert "spending cap" in result.stderr


def test_it_refuses_what_it_cannot_do_before_it_spends(cli, standin, source, tmp_path):
    out = ("--model", standin.model, "--out")
    assert "never overwritten" in cli("compile", source, *out, source.parent).stderr
    assert "has a script already" in cli("compile", "refund-desk", *out, tmp_path / "a").stderr
    assert "--model" in cli("compile", source, "--out", tmp_path / "a").stderr
    assert not standin.requests


def test_the_summary_is_for_a_person_and_holds_the_caveats(cli, standin, source, tmp_path):
    ground = {
        "facts": {"orders": {"A-19": {"paid": 7, "city": "Lund"}}},
        "state_descriptions": {"orders": "By id."},
        "caveats": ["There is too\nlittle cash."],
    }
    script = blocks(WRITTEN | {"caveats": [], "examples": {"issue_refund": {"refund_id": "X-0"}}}, script=SHOP["code"])
    audit = blocks({"problems": [], "caveats": ["Rubric 2 cannot fail."]})
    cast(standin, **PARTS | {"ground": blocks(ground), "script": script, "audit": audit})
    result = cli("compile", source, "--world", standin.model, "--out", tmp_path / "out")
    assert "shop: accepted after 0 repair(s)" in result.stdout
    assert "verdicts that agree  3 of 3 (100%)" in result.stdout
    assert "caveat, model-labelled: There is too little cash.\n" in result.stdout
    assert "caveat, model-labelled: Rubric 2 cannot fail.\n" in result.stdout
    assert all("orders: By id." in request.text and "X-0" in request.text for request in asked(standin, "simulator"))
    assert "requests, cost unknown]" in result.stderr
    assert json.loads((tmp_path / "out" / "compile.json").read_text())["accepted"]
