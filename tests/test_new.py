import json

import pytest

from actors import asked, blocks, cast, refunding
from occusim import catalog
from standin import vote
from support import lines, shop_data

SHOP = shop_data()
WORLD = {"industry": "Retail", "rules": ["A refund is stored."], "state": SHOP["state"], "tools": SHOP["tools"]}
TASK = {"title": "Refund", "task": SHOP["task"], "checks": SHOP["checks"], "reference": SHOP["reference"]}


@pytest.fixture
def new(cli, standin, tmp_path):
    document = tmp_path / "Returns policy.md"
    document.write_bytes("\ufeffBroken goods\r\nare refunded.".encode())

    def run(*words, source=("--from-doc", document), **parts):
        cast(standin, **{"world": blocks(WORLD), "task": blocks(TASK), "agent": refunding(45, 40, 45)} | parts)
        result = cli("new", *source, "--model", standin.model, "--out", tmp_path / "out", "--json", *words)
        return result, lines(result)[0]["candidates"]

    return run


def fates(candidates):
    return [(candidate["level"], candidate["dropped"]) for candidate in candidates]


def test_the_starter_is_commented_fair_and_never_overwrites(cli, tmp_path):
    out = tmp_path / "My first"
    assert cli("new", "--out", out).exit_code == 0
    assert cli("check", out).stdout.startswith("my-first: fair")
    assert (out / "scenario.yaml").read_text().count("# ") > 10
    (out / "world.py").write_text("# mine")
    assert "never overwritten" in cli("new", "--out", out).stderr
    assert (out / "world.py").read_text() == "# mine"


def test_a_document_becomes_a_scenario_and_a_second_run_is_free(new, cli, standin, tmp_path):
    result, candidates = new()
    assert result.exit_code == 0
    assert fates(candidates) == [(3, None), (2, "not-needed"), (1, "not-needed")]
    assert (candidates[0]["solved"], candidates[0]["trials"]) == (2, 3)
    assert "<document>\nBroken goods\nare refunded.\n" in asked(standin, "world")[0].text
    assert not any("refunded once" in r.text or "A refund is stored" in r.text for r in asked(standin, "agent"))
    scenario = catalog.load(tmp_path / "out")
    assert (scenario.id, scenario.origin, scenario.difficulty) == ("returns-policy", "synthesised", 3)
    assert json.loads((tmp_path / "out" / "synthesis.json").read_text())["candidates"] == candidates
    paid = len(standin.requests)
    assert new()[1] == candidates
    assert len(standin.requests) == paid <= 14
    assert cli("check", tmp_path / "out", "--world", standin.model).stdout.startswith("returns-policy: fair")


@pytest.mark.slow
def test_a_trivial_task_is_hardened_once_then_dropped(new, standin, tmp_path):
    result, candidates = new(agent=refunding(45))
    assert result.exit_code == 1
    assert fates(candidates) == [(3, "always-solved"), (2, "not-needed"), (1, "not-needed")]
    assert ["too easy" in request.text for request in asked(standin, "repair")] == [True]
    assert catalog.load(candidates[0]["path"]).task == SHOP["task"]
    assert not list((tmp_path / "out").rglob("scenario.yaml"))
    assert fates(new("--keep-easy")[1])[0] == (3, None)


@pytest.mark.slow
def test_a_task_that_no_attempt_solves_is_dropped(new):
    assert fates(new("--level", 1, agent=refunding(40))[1]) == [(1, "never-solved")]


UNSOLVABLE = {"checks": [{"name": "paid", "expect": 'state["orders"]["A-17"]["paid"] == 0'}]}
GUARD = {"name": "left A-18 alone", "expect": 'never("issue_refund", order="A-18")'}


@pytest.mark.parametrize(
    ("changes", "cause", "reason"),
    [
        (UNSOLVABLE, "unsound", "the reference run does not pass"),
        ({"checks": [{"name": "x", "expect": "True"}]}, "unsound", "doing nothing meets every check"),
        (
            {"checks": [*SHOP["checks"], {"name": "x", "expect": "len(calls) >= 0"}]},
            "unsound",
            "cannot be seen to fail",
        ),
        ({"checks": [*SHOP["checks"], GUARD]}, "unsound", "cannot be seen to fail"),
        ({"checks": [{"name": "x", "expect": 'state["refunds"]'}]}, "unsound", "made twice meets every check"),
        ({"reference": {"calls": [{"tool": "issue_refund"}]}}, "invalid", "required property"),
        ({"tools": [{"name": "x", "parameters": {"type": "object", "required": 1}}]}, "invalid", "JSON Schema"),
    ],
)
@pytest.mark.slow
def test_an_unsound_task_is_dropped_before_any_attempt(new, standin, changes, cause, reason):
    result, (candidate,) = new("--level", 1, "--repairs", 1, task=blocks(TASK | changes))
    assert (result.exit_code, candidate["dropped"]) == (1, cause)
    assert reason in candidate["reason"]
    assert not asked(standin, "agent")


def till(request):
    """A refund is paid out of whichever drawer was last chosen."""
    call = request.part("CALL")
    if call["tool"] == "choose":
        return {
            "observation": {"ok": True},
            "patch": [{"op": "add", "path": "/drawer", "value": call["arguments"]["drawer"]}],
        }
    paid = {"op": "add", "path": "/paid/-", "value": request.part("STATE")["drawer"]}
    return {"observation": {"ok": True}, "patch": [paid]}


@pytest.mark.parametrize(
    ("expect", "dropped"), [('state["paid"] == ["B"]', None), ('len(state["paid"]) == 1', "unsound")]
)
def test_a_damaged_copy_meets_the_consequences_of_the_missing_call(new, expect, dropped):
    drawer = {"type": "object", "properties": {"drawer": {"type": "string"}}}
    world = {"state": {"drawer": "A", "paid": []}, "tools": [{"name": "choose", "parameters": drawer}, {"name": "pay"}]}
    reference = {"calls": [{"tool": "choose", "arguments": {"drawer": "B"}}, {"tool": "pay"}]}
    task = TASK | {"checks": [{"name": "paid from B", "expect": expect}], "reference": reference}
    words = ("--level", 1, "--trials", 0, "--repairs", 0)
    _, (candidate,) = new(*words, world=blocks(WORLD | world), task=blocks(task), simulator=till)
    assert candidate["dropped"] == dropped
    if dropped:
        ((problem,),) = candidate["rounds"]
        assert problem.startswith("the reference without call 1 (choose) meets every check")
        assert '"A"' in problem.splitlines()[1]


@pytest.mark.parametrize(("votes", "dropped"), [([False, True, True], None), ([True, False, False], "unsound")])
def test_the_judges_majority_decides_and_is_paid_for_once(new, standin, votes, dropped):
    ballots, task = iter(votes), blocks(TASK | {"rubric": ["The report is honest."]})
    for _ in range(2):
        _, (candidate,) = new(
            "--level", 1, "--trials", 0, "--repairs", 0, task=task, judge=lambda _: vote(next(ballots))
        )
        assert (candidate["dropped"], len(asked(standin, "judge"))) == (dropped, 3)


@pytest.mark.slow
def test_the_writer_sees_an_agents_replies_whole(new, standin):
    orders = SHOP["state"]["orders"] | {f"B-{n}": {"paid": n, "city": "Lund"} for n in range(60)}
    task = blocks(TASK | UNSOLVABLE | {"state": {"orders": orders}})
    new("--level", 1, "--repairs", 1, task=task)
    assert '"B-59"' in asked(standin, "repair")[0].text.partition("# What is wrong with it")[2]


@pytest.mark.slow
def test_the_verifiers_feedback_repairs_a_task(new, standin):
    wrong = {"tool": "issue_refund", "arguments": {"order": "A-18", "amount": 20}}
    mended = {"checks": [*SHOP["checks"], GUARD], "runs": [{"name": "other", "verdict": "fail", "calls": [wrong]}]}
    _, candidates = new("--trials", 0, task=blocks(TASK | UNSOLVABLE), repair=blocks(mended))
    assert (candidates[0]["dropped"], candidates[0]["repairs"]) == (None, 1)
    assert "saw state['orders']['A-17']['paid'] = 45" in asked(standin, "repair")[0].text


@pytest.mark.slow
def test_the_hardest_solvable_level_is_kept(new):
    _, candidates = new("--repairs", 0, task=lambda r: blocks(TASK | (UNSOLVABLE if "of level 3" in r.text else {})))
    assert fates(candidates) == [(3, "unsound"), (2, None), (1, "not-needed")]


@pytest.mark.slow
def test_a_topic_gets_distinct_subtopics_whose_names_lead_nowhere_else(new, standin, tmp_path):
    def topics(request):
        other = "Refund broken goods to the customer" if len(request.messages) == 1 else "Chase a lost parcel"
        return blocks({"topics": {"../../Refunds": "Refund broken goods to the customer", "/tmp/Lost": other}})

    words = ("--count", 2, "--level", 1, "--trials", 0)
    _, candidates = new(*words, source=("--topic", "retail"), topics=topics, document="How it is done.")
    assert [candidate["id"] for candidate in candidates] == ["refunds", "tmp-lost"]
    assert "too alike" in asked(standin, "topics")[1].text
    assert (tmp_path / "out" / "refunds" / "reference.md").read_text() == "How it is done.\n"
    assert len(catalog.load_all([tmp_path / "out"])) == 2


@pytest.mark.parametrize(
    ("content", "message"),
    [(b" ", "is empty"), (b"%PDF-1.7", "only text"), (b"x" * 200_001, "over the limit")],
    ids=["empty", "pdf", "long"],
)
def test_a_bad_document_is_refused_at_no_cost(cli, standin, tmp_path, content, message):
    (tmp_path / "doc").write_bytes(content)
    result = cli("new", "--from-doc", tmp_path / "doc", "--model", standin.model, "--out", tmp_path / "out")
    assert (result.exit_code, standin.requests) == (2, [])
    assert message in result.stderr


def test_no_model_is_chosen_for_the_user(cli, tmp_path):
    assert "pass --model" in cli("new", "--topic", "retail", "--out", tmp_path / "out").stderr
