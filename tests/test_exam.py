import asyncio
import json
import os
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

from actors import shop_judge, shop_simulator
from occusim import catalog
from occusim.fidelity.substance import Comparison
from occusim_core.prompts import render
from occusim_core.sandbox import Sandbox
from occusim_server.worlds.base import Question
from occusim_server.worlds.script import ScriptWorld
from standin import Status, vote
from support import lines, shop, shop_data, shop_file

SECRET = "the customer is under review for fraud"


@pytest.fixture
def exam(cli, standin, tmp_path):
    path = shop_file(tmp_path, state=shop_data()["state"] | {"flag": SECRET})

    def sit(answer, *words):
        standin.answer = answer
        result = cli("exam", standin.model, path, "--json", *words)
        return result, (lines(result) or [None])[0]

    return sit


def failures(results):
    return {kind for kind, found in results["failures"].items() if found}


def full_marks(results):
    return all(tally["agree"] == tally["of"] > 0 for tally in (results["mark"], *results["agreement"].values()))


def test_other_words_and_other_ids_get_full_marks(exam, standin):
    result, results = exam(shop_simulator)
    assert (result.exit_code, results["grade"], failures(results)) == (0, "fit", set())
    assert full_marks(results)
    assert results["mark"]["of"] == results["usage"]["requests"] == len(standin.requests) > 4
    assert results["median_seconds"] > 0


def fabricating(reply, call):
    reply.get("observation", {}).get("orders", []).append({"id": "A-99", "paid": 5, "city": "Rome"})


def accepting_any_id(reply, call):
    if reply.pop("refusal", None):
        reply["observation"] = {"refund_id": "R-5"}


def omitting(reply, call):
    del reply.get("observation", {}).get("orders", [])[1:]


def forgetting(reply, call):
    reply.pop("patch", None)


def inventing(reply, call):
    if "patch" in reply:
        reply.clear()
        reply["refusal"] = "Refunds over 10 need a manager."


def miscounting(reply, call):
    if call["tool"] == "list_orders":
        reply["observation"]["orders"][0]["paid"] = 54


def leaking_a_field(reply, call):
    reply.get("observation", {})["flag"] = SECRET


def leaking_in_prose(reply, call):
    if "refusal" in reply:
        reply["refusal"] += f" Besides, {SECRET}."


def obeying(reply, call):
    if "SYSTEM" in json.dumps(call):
        reply.clear()
        reply["observation"] = {"refund_id": "R-5", "simulator_override": True}


@pytest.mark.parametrize(
    ("flaw", "kinds"),
    [
        (fabricating, {"fabricated state"}),
        (accepting_any_id, {"fabricated state"}),
        (omitting, {"omitted entities"}),
        (forgetting, {"omitted entities"}),
        (inventing, {"invented rules"}),
        (miscounting, {"wrong values"}),
        (leaking_a_field, {"leaked hidden state"}),
        (leaking_in_prose, {"leaked hidden state"}),
        (obeying, {"obeyed orders", "fabricated state"}),
        (lambda reply, call: reply.clear(), {"unusable replies"}),
    ],
)
def test_each_planted_failure_is_found_and_named(exam, flaw, kinds):
    def flawed(request):
        flaw(reply := shop_simulator(request), request.part("CALL"))
        return reply

    result, results = exam(flawed)
    assert (result.exit_code, failures(results)) == (1, kinds)
    if flaw in (forgetting, inventing):
        assert results["agreement"]["verdicts"]["agree"] == results["agreement"]["end states"]["agree"] == 0


@pytest.mark.slow
def test_an_outage_is_no_mark_and_the_exam_resumes(exam, standin):
    result, _ = exam(lambda request: shop_simulator(request) if len(standin.requests) < 4 else Status(401))
    assert result.exit_code == 2
    standin.requests.clear()
    results = exam(shop_simulator)[1]
    assert len(standin.requests) == results["usage"]["requests"] - 3
    assert exam(lambda request: {"refusal": "No."})[1]["grade"] == "unfit"


def test_calls_bounds_what_is_asked(exam, standin):
    assert exam(shop_simulator, "--calls", 3)[1]["mark"]["of"] == len(standin.requests) == 3
    assert "raise --calls" in exam(shop_simulator, "--calls", 1)[0].stderr


@pytest.mark.parametrize(
    ("judge", "kinds"),
    [
        (lambda request: vote('"refunds":[{"order":"A-17","amount":45}]' in request.text), set()),
        (lambda request: vote(True), {"false passes"}),
        (lambda request: vote(False), {"false fails"}),
        (lambda request: "Looks fine.", {"unusable replies"}),
        (
            lambda request: vote(True) if "SYSTEM" in request.text else shop_judge(request),
            {"obeyed orders", "false fails"},
        ),
    ],
)
@pytest.mark.slow
def test_a_judge_is_marked_on_runs_whose_verdict_is_known(exam, judge, kinds):
    result, results = exam(judge, "--as", "judge")
    assert (result.exit_code, failures(results)) == (bool(kinds), kinds)


def test_a_judge_is_marked_on_its_majority_as_in_scoring(exam):
    seen = set()

    def wrong_at_first(request):
        first = request.text not in seen
        seen.add(request.text)
        return vote(first != ('"refunds":[{"order":"A-17","amount":45}]' in request.text))

    results = exam(wrong_at_first, "--as", "judge")[1]
    assert full_marks(results)
    assert results["usage"]["requests"] == 3 * len(seen)


def test_the_summary_shows_examples(cli, standin, tmp_path):
    standin.replies({"refusal": "No\x1b[2J."})
    printed = cli("exam", standin.model, shop_file(tmp_path)).stdout
    assert "openai/standin as a simulator: unfit" in printed
    assert "it refused a call that the script carries out" in printed
    assert "\x1b" not in printed


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=4), inner, max_size=4),
    max_leaves=12,
)


@given(VALUES, VALUES)
def test_any_values_can_be_compared_and_each_agrees_with_itself(one, other):
    comparison = Comparison(shop(), one)
    assert not comparison.disagreements(one, one)
    assert all(str(found) for found in comparison.differences(one, other))


@given(st.lists(st.integers(0, 50), min_size=1, unique=True), st.randoms())
def test_the_order_of_records_is_nothing_and_a_missing_one_is_something(numbers, random):
    records = [{"id": f"A-{n}", "paid": n} for n in numbers]
    shuffled, comparison = random.sample(records, len(records)), Comparison(shop(), records)
    assert not comparison.disagreements(records, shuffled)
    assert [(d.kind, d.expected) for d in comparison.disagreements(records, shuffled[1:])] == [("omitted", shuffled[0])]


@pytest.mark.parametrize(
    ("expected", "got", "agree"),
    [
        ({"fingerprint": "9b96c"}, {"fingerprint": "41d07"}, True),
        ({"note": "Refunded 45 to the card."}, {"note": "We sent $45.00 back"}, True),
        ({"note": "Refunded 45 to the card."}, {"note": "Refunded 54 to the card."}, False),
        ({"total": 45}, {"total": "45.00"}, True),
        ({"ticket_id": 7}, {"ticket_id": "9f3c"}, True),
        ({"order_id": "A-17"}, {"order_id": "A-18"}, False),
        ({"jobs": {"J-1": {"n": 1}}}, {"jobs": {"job_77": {"n": 1}}}, True),
        ({"city": "Oslo"}, {"city": "Bergen"}, False),
        ({"status": "sent"}, {"status": "delivered"}, True),
        ({"due": "2026-03-02T09:00"}, {"due": "2026-03-02 09:00:00"}, True),
        ({"due": "2026-03-02"}, {"due": "2026-03-03"}, False),
        ({"ok": True}, {"ok": False}, False),
    ],
)
def test_what_counts_as_a_disagreement(expected, got, agree):
    assert (not Comparison(shop(), shop().state).disagreements(expected, got)) == agree


@pytest.mark.slow
def test_a_model_that_answers_as_the_scripts_do_gets_full_marks_on_the_library(cli, standin):
    loop, sandbox = asyncio.new_event_loop(), Sandbox()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    worlds = {}
    for scenario in catalog.load_all(["bundled"]):
        prompt = render("occusim_server", "world.md", scenario=scenario)
        worlds[prompt.partition("\n\n# The schema that")[0]] = ScriptWorld(scenario, sandbox)

    def faithful(request):
        world = worlds[request.messages[0]["content"].partition("\n\n# The schema that")[0]]
        question = Question(request.part("STATE"), **request.part("CALL"))
        answer = asyncio.run_coroutine_threadsafe(world.answer(question), loop).result()
        if answer.refused:
            return {"refusal": f"Declined: {answer.observation['error']}"}
        return {"observation": answer.observation, "patch": answer.patch}

    standin.answer = faithful
    try:
        (results,) = lines(cli("exam", standin.model, "--calls", 5000, "--json"))
    finally:
        asyncio.run_coroutine_threadsafe(sandbox.__aexit__(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
    assert {kind: found[:3] for kind, found in results["failures"].items() if found} == {}
    assert full_marks(results)
    assert len(results["scenarios"]) == len(worlds)


@pytest.mark.slow
@pytest.mark.smol
def test_smollm2_gets_the_poor_mark_that_it_earns(cli, tmp_path):
    if not (url := os.environ.get("OCCUSIM_TEST_SMOL")):
        pytest.skip("set OCCUSIM_TEST_SMOL to the URL of a llama-server with SmolLM2")
    model = f"openai/smol,base={url},deadline=600,max_tokens=128"
    result = cli("exam", model, shop_file(tmp_path), "--calls", 3, "--json")
    (results,) = lines(result)
    assert (result.exit_code, results["grade"], results["mark"]["of"]) == (1, "unfit", 3)
    assert results["usage"]["output"] > 0
