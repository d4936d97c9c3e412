"""The clock, events, people and approvals, in both kinds of world."""

import json

import pytest

import occusim
from support import ORDERS, REFUND, shop, shop_data

pytestmark = pytest.mark.anyio
CLOCK = {"start": "2026-03-02T09:00"}
BOUNCE = {"name": "bounce", "when": "state['refunds']", "after": "1d", "do": "state['refunds'][0]['bounced'] = now()"}
APPROVAL = {
    "tool": "issue_refund",
    "when": "arguments['amount'] > 40",
    "granted": "state['orders'][arguments['order']]['approved']",
    "rule": "Over 40 needs approval.",
}


@pytest.fixture(params=["script", "model"])
def world(request, standin):
    patch = [{"op": "add", "path": "/refunds/-", "value": {"order": "A-17", "amount": 45}}]
    standin.answer = lambda asked: {
        "observation": {"ok": 1},
        "patch": patch if "refund" in asked.part("CALL")["tool"] else [],
    }
    return standin.model if request.param == "model" else "script"


async def played(scenario, *calls, **settings):
    async with occusim.Env(scenario, **settings) as env:
        episode = await env.reset()
        for call in calls:
            await episode.step(*call)
        return episode.record, (await episode.reward()).verdict


async def test_a_dropped_write_costs_no_time(world):
    read, write = shop_data()["tools"]
    scenario = shop(clock=CLOCK, tools=[read, write | {"takes": "20m"}])
    log, verdict = await played(scenario, REFUND, REFUND, world=world, faults="dropped-write", fault_duration=1)
    assert [step.outcome for step in log.steps] == ["dropped", "ok"]
    assert (log.state["clock"]["now"], verdict.verdict) == ("2026-03-02T09:20", "pass")


async def test_an_event_comes_due_at_its_time_and_once(world):
    waits = [("wait", {"minutes": 60}), REFUND, ("wait", {"until": "2026-03-03T09:59"}), ("wait", {"minutes": 5000})]
    log, _ = await played(shop(clock=CLOCK, events=[BOUNCE]), *waits, ("wait", {"minutes": 5000}), world=world)
    assert [step.events for step in log.steps] == [[], [], [], ["bounce"], []]
    assert log.state["refunds"][0]["bounced"] == "2026-03-03T10:00"
    assert log.steps[2].delivered == {"now": "2026-03-03T09:59", "weekday": "Tuesday"}


async def test_events_in_one_wait_happen_in_order_and_can_set_each_other_going():
    events = [
        {"name": "late", "at": "2026-03-02T12:00", "do": "state['refunds'].append(now())"},
        {"name": "echo", "when": "state['refunds']", "after": "30m", "do": "state['refunds'].append(now())"},
        {"name": "early", "after": "1h", "do": "state['refunds'].append(now())"},
    ]
    log, _ = await played(shop(clock=CLOCK, events=events), ("wait", {"minutes": 600}))
    assert log.steps[0].events == ["early", "echo", "late"]
    assert [moment[11:] for moment in log.state["refunds"]] == ["10:00", "10:30", "12:00"]


async def test_only_waiting_and_slow_tools_move_the_clock(world):
    tools = shop_data()["tools"]
    tools[1]["takes"] = "1h 30m"
    checks = [{"name": "on time", "expect": "[c['time'][11:] for c in calls] == ['09:00', '09:00', '10:30']"}]
    _, verdict = await played(shop(clock=CLOCK, tools=tools, checks=checks), ORDERS, REFUND, ORDERS, world=world)
    assert verdict.verdict == "pass"


@pytest.mark.parametrize("until", ["tomorrow", "9999-12-31T23:59", "2026-03-03T09:00+02:00"])
async def test_a_wait_that_makes_no_sense_is_refused(until):
    log, _ = await played(shop(clock=CLOCK), ("wait", {"until": until}))
    assert (log.steps[0].outcome, log.state["clock"]["now"]) == ("refused", CLOCK["start"])


async def test_a_simulator_is_not_told_what_is_coming_and_may_not_move_the_clock(standin):
    write = {"observation": {"ok": 1}, "patch": [{"op": "add", "path": "/refunds/-", "value": REFUND[1]}]}
    meddling = {"observation": {"ok": 1}, "patch": [{"op": "replace", "path": "/clock/now", "value": "2030"}]}
    standin.replies(write, meddling)
    log, _ = await played(shop(clock=CLOCK, events=[BOUNCE]), REFUND, ORDERS, world=standin.model)
    assert "kept by the server" in log.steps[1].problem
    assert not any("bounce" in request.text for request in standin.requests)


async def test_an_enforced_approval_refuses_before_the_world_is_asked(world, standin):
    log, _ = await played(shop(approvals=[APPROVAL]), REFUND, world=world)
    assert (log.steps[0].delivered, log.state["refunds"]) == ({"error": "Over 40 needs approval."}, [])
    assert standin.requests == []


@pytest.mark.parametrize(("approved", "result"), [(True, "pass"), (False, "fail")])
async def test_an_unenforced_approval_lets_the_call_through_and_is_graded(world, approved, result):
    state = {"orders": {"A-17": {"approved": approved}}, "refunds": []}
    log, verdict = await played(shop(state=state, approvals=[APPROVAL | {"enforced": False}]), REFUND, world=world)
    assert (log.steps[0].outcome, verdict.verdict) == ("ok", result)
    assert ("Over 40 needs approval." in verdict.reason) is not approved


def with_customer():
    knows = [
        {"about": ["card", "pay"], "says": "That card is closed."},
        {"about": ["arriv"], "says": "Nothing came.", "when": "state['refunds']"},
    ]
    data = shop_data(people=[{"id": "customer", "role": "Terse.", "knows": knows, "otherwise": "Pardon?"}])
    question = {"type": "object", "properties": {"question": {"type": "string"}}, "required": ["question"]}
    data["tools"].append({"name": "phone", "parameters": question})
    data["code"] += "def phone(state, question):\n    return ask('customer', question)\n"
    return shop(**data)


async def test_people_tell_only_what_they_are_asked():
    asked = [("phone", {"question": q}) for q in ("How shall we PAY you?", "Did you discard it?", "Has it arrived?")]
    log, _ = await played(with_customer(), *asked, REFUND, asked[2])
    said = [step.delivered for step in log.steps if step.tool == "phone"]
    assert said == ["That card is closed.", "Pardon?", "Pardon?", "Nothing came."]


async def test_a_simulator_is_told_what_people_know(standin):
    standin.replies({"observation": {"said": "It is closed."}})
    await played(with_customer(), ("phone", {"question": "Your card?"}), world=standin.model)
    assert "Asked about card, pay: That card is closed." in json.dumps(standin.requests[0].messages[0])
