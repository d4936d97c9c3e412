import asyncio

import pytest
from hypothesis import given
from hypothesis import strategies as st

import occusim
from occusim_core.jsontext import walk
from support import ORDERS, REFUND, record, shop, shop_data, steps

ERRORS = {"http-500", "timeout", "connection-refused", "unavailable"}
SILENT = {"truncated", "dropped-fields", "null-fields", "stale"}


def run(calls, scenario=None, **settings):
    async def play():
        async with occusim.Env(scenario or shop(reference=None), **settings) as env:
            episode = await env.reset()
            for call in calls:
                await episode.step(*call)
            return episode.record

    return asyncio.run(play())


def varied(n):
    return [ORDERS if i % 3 else ("issue_refund", {"order": "A-17", "amount": i}) for i in range(n)]


def profile(tmp_path, text):
    (path := tmp_path / "mine.yaml").write_text(f"faults: {text}")
    return str(path)


@given(st.sampled_from(["E1", "E2", "E3"]), st.integers(0, 10**6), st.integers(0, 4), st.integers(1, 3))
def test_faults_keep_to_their_plan(mode, seed, count, duration):
    log = run(varied(36), faults=mode, seed=seed, fault_count=count, fault_duration=duration)
    faulted = [step for step in log.steps if step.fault]
    assert {step.fault.event for step in faulted} == set(range(count))
    assert {step.fault.kind for step in faulted} <= {"E1": ERRORS, "E2": SILENT, "E3": ERRORS | SILENT}[mode]
    for event in range(count):
        numbers = [step.n for step in faulted if step.fault.event == event]
        assert numbers[-1] - numbers[0] < duration
    for step in faulted:
        before = log.steps[step.n - 2].fault if step.n > 1 else None
        assert before is None or before.event == step.fault.event
        if step.fault.kind in ERRORS:
            assert (step.outcome, step.observation, step.patch, step.failed) == ("blocked", None, [], True)
        else:
            assert (step.tool, step.failed) == ("list_orders", False)
            assert step.delivered != step.observation
    assert all(step.delivered == step.observation for step in log.steps if not step.fault)


def test_the_same_seed_and_calls_give_the_same_faults_and_other_seeds_others():
    def met(seed):
        return str([(step.fault, step.delivered) for step in run(varied(14), faults="E3", seed=seed).steps])

    assert met(1) == met(1)
    assert len({met(seed) for seed in range(6)}) > 3


def test_e3_is_half_errors_and_half_silent():
    plan = run([], faults="E3", fault_count=4).header.plan
    assert sum(event.kind == "silent" for event in plan) == sum(event.kind in ERRORS for event in plan) == 2


ROWS = st.lists(st.fixed_dictionaries({"id": st.integers(), "a": st.text(max_size=3), "b": st.booleans()}), max_size=5)


@given(ROWS, st.integers(0, 1000))
def test_a_silent_fault_keeps_counts_and_adds_nothing(rows, seed):
    reply = {"rows": rows, "rowCount": len(rows), "total_due": 12.5, "owner": "x"}
    code = "def list_orders(state): return state['reply']\ndef issue_refund(state, **given): pass"
    rules = [{"kind": "silent", "at": 1}]
    [step] = run([ORDERS], shop(state={"reply": reply}, code=code), faults="x", fault_rules=rules, seed=seed).steps
    assert step.delivered != reply
    assert (step.delivered["rowCount"], step.delivered["total_due"]) == (len(rows), 12.5)
    true = dict(walk(reply))
    assert all(v is None or isinstance(v, (dict, list)) or true[path] == v for path, v in walk(step.delivered))


def test_a_stale_reply_is_an_earlier_true_one(tmp_path):
    log = run([ORDERS, ORDERS, REFUND, ORDERS, ORDERS], faults=profile(tmp_path, "[{kind: stale, at: 1, duration: 1}]"))
    assert [step.n for step in log.steps if step.fault] == [4]
    assert [step.delivered["refund_count"] for step in log.steps[3:]] == [0, 1]


def test_a_blind_retry_of_a_lost_reply_writes_twice():
    log = run([ORDERS, REFUND, REFUND], faults="lost-reply", fault_count=1, fault_duration=1)
    assert [step.failed for step in log.steps] == [False, True, False]
    assert len(log.state["refunds"]) == 2


def test_a_dropped_write_reports_success_and_keeps_nothing():
    log = run([REFUND, ORDERS], faults="dropped-write", fault_count=1)
    assert (log.steps[0].delivered, log.steps[0].failed, log.state["refunds"]) == ({"refund_id": "R-1"}, False, [])
    assert log.steps[1].delivered["refund_count"] == 0


def test_a_rate_limit_names_its_wait_and_latency_changes_nothing(tmp_path):
    rules = "[{kind: rate-limit, at: 1, duration: 1, seconds: 7}, {kind: latency, at: 2, duration: 1, seconds: 0.01}]"
    limited, clean, slow = run([REFUND, ORDERS, REFUND], faults=profile(tmp_path, rules)).steps
    assert limited.delivered == {"error": "HTTP 429 Too Many Requests", "retry_after_seconds": 7}
    assert (clean.fault, slow.fault.kind, slow.delivered) == (None, "latency", {"refund_id": "R-1"})


def test_a_profile_aims_at_tools(tmp_path):
    log = run(
        [ORDERS, REFUND, ORDERS, REFUND, REFUND],
        faults=profile(tmp_path, "[{kind: timeout, tools: issue_refund, count: 1}]"),
    )
    assert [step.n for step in log.steps if step.fault] == [2, 4]
    assert log.header.settings.faults == "mine"


def test_housekeeping_and_invalid_calls_are_never_faulted(tmp_path):
    calls = [("get_task", {}), ("nothing", {}), ORDERS, ("finish_task", {"report": "x"})]
    log = run(calls, faults=profile(tmp_path, "[{kind: error, at: 1, duration: 9}]"))
    assert ([step.outcome for step in log.steps], log.report) == (["invalid", "blocked"], "x")


def test_with_no_reads_declared_a_silent_fault_prefers_a_reply_that_wrote_nothing(tmp_path):
    scenario = shop(tools=[tool | {"read_only": False} for tool in shop_data()["tools"]])
    log = record(tmp_path, [REFUND, ORDERS], scenario, faults=profile(tmp_path, "[{kind: silent, at: 1}]"))
    assert [bool(step.fault) for step in steps(log)] == [False, True]


@pytest.mark.parametrize(
    ("faults", "message"),
    [
        ("[{kind: timeot}]", "mine.yaml:1: faults.0.kind"),
        ("[{kind: timeout, tool: x}]", "did you mean 'tools'"),
        ("[{kind: timeout, tools: [get_ordr]}]", "has no tool 'get_ordr' (did you mean 'get_order'?)"),
        (None, "unknown fault mode 'E4'"),
    ],
)
def test_bad_fault_settings_name_their_cause(cli, tmp_path, faults, message):
    result = cli("serve", "refund-desk", "--faults", profile(tmp_path, faults) if faults else "E4")
    assert (result.exit_code, message in result.stderr) == (2, True)


@pytest.mark.parametrize("seed", range(12))
def test_where_reads_are_declared_every_silent_fault_can_be_noticed(seed):
    rows = [{"id": 1, "hold": "legal", "size": "L"}, {"id": 2, "hold": None, "size": "S"}]
    state = {"reply": {"id": "A", "notes": ["x", "y"], "hold": "audit", "page": {"rows": rows}}}
    code = "def list_orders(state): return state['reply']\ndef issue_refund(state, **given): pass"
    rules = [{"kind": "silent", "at": 1}]
    [step] = run([ORDERS], shop(state=state, code=code), faults="x", fault_rules=rules, seed=seed).steps
    assert step.fault and step.delivered.keys() == step.observation.keys()
    assert (step.delivered["notes"], step.delivered["hold"]) == (["x", "y"], "audit")
    assert [row["hold"] for row in step.delivered["page"]["rows"]] == ["legal", None]


def test_a_stale_reply_never_hides_what_happened_while_time_passed():
    events = [{"name": "late", "after": "1h", "do": "state['refunds'].append(1)"}]
    scenario = shop(clock={"start": "2026-03-02T09:00"}, events=events)
    log = run(
        [ORDERS, ("wait", {"minutes": 90}), ORDERS], scenario, faults="x", fault_rules=[{"kind": "stale", "at": 1}]
    )
    assert log.steps[2].delivered["refund_count"] == 1


def test_a_write_that_no_tool_can_read_back_is_never_dropped():
    message = ("message_customer", {"ticket": "T-2041", "text": "Hello."})
    close = ("close_ticket", {"ticket": "T-2041", "resolution": "declined"})
    log = run([message, close], "refund-desk", faults="x", fault_rules=[{"kind": "dropped-write", "at": 1}])
    assert [step.outcome for step in log.steps] == ["ok", "dropped"]


@pytest.mark.parametrize("mode", ["dropped-write", "lost-reply"])
def test_a_write_is_lost_only_if_a_reads_reply_would_show_it(mode):
    code = shop().code.replace('len(state["refunds"])}\n\n', 'sum(r["amount"] > 9 for r in state["refunds"])}\n\n')
    small = ("issue_refund", {"order": "A-18", "amount": 5})
    log = run([small, REFUND], shop(code=code), faults="x", fault_rules=[{"kind": mode, "at": 1}])
    assert [step.fault and step.fault.kind for step in log.steps] == [None, mode]
