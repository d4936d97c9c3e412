import asyncio
import textwrap

import pytest

import occusim
from support import ORDERS, REFUND, shop

pytestmark = pytest.mark.anyio


def scripted(code, **changes):
    tools = [{"name": "act", "parameters": {"type": "object", "properties": {"n": {"type": "integer"}}}}]
    return shop(tools=tools, code=textwrap.dedent(code), reference=None, **changes)


async def last_step(scenario, *calls, **settings):
    async with occusim.Env(scenario, **settings) as env:
        episode = await env.reset()
        for call in calls or [("act",)]:
            await episode.step(*call)
        return episode.record.steps[-1]


async def test_a_write_is_logged_as_its_patch():
    step = await last_step(shop(), REFUND)
    assert step.patch == [{"op": "add", "path": "/refunds/0", "value": {"order": "A-17", "amount": 45}}]
    assert step.delivered == {"refund_id": "R-1"}


async def test_a_refusal_undoes_what_came_before_it_and_cannot_be_caught():
    step = await last_step(
        scripted("""
        def act(state, n=0):
            state["refunds"].append(1)
            try:
                refuse("No.")
            except BaseException:
                return {"ok": True}
        """)
    )
    assert (step.outcome, step.delivered, step.patch) == ("refused", {"error": "No."}, [])


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("return state['missing']", "KeyError: missing (line 4)"),
        ("while True: pass", "Timeout"),
        ("return 'x' * 10**10", "Memory"),
        ("return act(state)", "Recursion"),
        ("return open('/etc/passwd').read()", "Error"),
        ("raise SystemExit(1)", "failed in act"),
        ("return {1, 2}", "not JSON serializable"),
        ("return float('nan')", "not JSON compliant"),
        ("state['x'] = 'y' * 30_000_000", "limit of size"),
        ("for _ in range(99): state['refunds'] = [state['refunds']]", "nested more than 64"),
    ],
)
async def test_a_script_that_breaks_is_the_simulators_failure_and_tells_the_agent_nothing(statement, cause):
    step = await last_step(scripted(f"# A comment.\n\ndef act(state, n=0):\n    {statement}\n"))
    assert (step.outcome, step.patch) == ("broken", [])
    assert cause in step.problem
    assert step.delivered == {"error": "The simulator could not answer this call. The operator's log says why."}


async def test_a_runaway_script_holds_up_no_other_session():
    async with occusim.Env(scripted("def act(state, n=0):\n    while n: pass\n    return {'ok': True}")) as env:
        stuck, other = await env.reset(), await env.reset()
        runaway = asyncio.create_task(stuck.step("act", {"n": 1}))
        replies = [await other.step("act") for _ in range(5)]
        assert not runaway.done()
        assert (await runaway).failed
        assert not any(reply.failed for reply in [*replies, await other.step("act")])


async def test_nothing_but_the_state_lasts_between_calls_or_sessions():
    code = "SEEN = []\ndef act(state, n=0, also=[]):\n    SEEN.append(n)\n    also.append(n)\n    return [SEEN, also]"
    assert (await last_step(scripted(code), ("act", {"n": 1}), ("act", {"n": 2}))).delivered == [[2], [2]]


async def test_time_and_chance_are_pinned(capfd):
    scenario = scripted("""
        import random, datetime
        def act(state, n=0):
            print("noise")
            return [random.random(), datetime.datetime.now().year]
        """)
    first = await last_step(scenario)
    assert first.delivered == (await last_step(scenario, ("act", {"n": 3}), ("act",))).delivered
    assert first.delivered != (await last_step(scenario, world_seed=1)).delivered
    assert (first.delivered[1], capfd.readouterr().out) == (2026, "")


async def test_everyday_python_that_the_sandbox_lacks_works():
    step = await last_step(
        scripted("""
        def act(state, n=0):
            del state["orders"]["A-18"]
            return [next((x for x in [1, 2] if x > 5), None), list(range(n))]
        """),
        ("act", {"n": 2.0}),
    )
    assert (step.delivered, step.patch) == ([None, [0, 1]], [{"op": "remove", "path": "/orders/A-18"}])


def deep(levels):
    return [deep(levels - 1)] if levels else []


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (("issue_refnd", {}), "Unknown tool 'issue_refnd' (did you mean 'issue_refund'?)"),
        (("issue_refund", {"order": "A-17"}), '"amount" is a required property'),
        (("issue_refund", {"order": "A-17", "amount": "45"}), 'amount: "45" is not of type "number"'),
        (("issue_refund", {"order": "A-17", "amount": float("nan")}), "is not of type"),
        (("issue_refund", REFUND[1] | {"dry_run": True}), "'dry_run' is not a parameter"),
        (("issue_refund", REFUND[1] | {"note": "x" * 1_000_000}), "over the limit of 262,144"),
        (("issue_refund", REFUND[1] | {"note": deep(100)}), "nested more than 64"),
        (("issue_refund", REFUND[1] | {"note": "\ud800"}), "not valid JSON"),
        (("issue_refund", []), 'is not of type "object"'),
        (("finish_task", {}), '"report" is a required property'),
    ],
)
async def test_an_invalid_call_gets_a_precise_error_and_is_logged(call, message):
    step = await last_step(shop(), ORDERS, call)
    assert (step.n, step.outcome, step.patch) == (2, "invalid", [])
    assert message in step.delivered["error"]
    assert len(step.model_dump_json()) < 2000


async def test_null_for_an_optional_argument_means_leaving_it_out():
    step = await last_step(shop(), ("issue_refund", REFUND[1] | {"note": None}))
    assert (step.outcome, step.arguments) == ("ok", REFUND[1])


@pytest.mark.parametrize(
    "body",
    [
        "return len(state['orders'])",
        "return len(state.get('orders'))",
        "key = 'ord' + 'ers'\n    return len(state[key])",
        "alias = state\n    return len(alias['orders'])",
        "return count(state)",
        "return count(s=state)",
        "return count(*[state])",
        "return second(0, state)",
        "return second(*[0], state)",
        "count = lambda s: len(s['orders'])\n    other = count\n    return other(state)",
        "def other(s): return len(s['orders'])\n    return other(state)",
        "return wrapped(state)",
        "return len(state) if 'orders' in state else 0",
        "return len([key for key in state])",
        "return (lambda: len(state['orders']))()",
    ],
)
async def test_a_script_sees_the_whole_state_however_it_reaches_for_it(body):
    helpers = """
def count(s): return len(s['orders'])
def second(a, b): return count(b) if a else second(1, b)
def other(s): return len(s['refunds'])
@(lambda f: count)
def wrapped(s): return 0
"""
    assert (await last_step(scripted(f"{helpers}def act(state, n=0):\n    {body}"))).delivered == 2


async def test_a_script_can_add_and_remove_top_level_keys():
    step = await last_step(scripted("def act(state, n=0):\n    state['new'] = state.pop('refunds')\n    return 1"))
    assert step.patch == [{"op": "remove", "path": "/refunds"}, {"op": "add", "path": "/new", "value": []}]


async def test_what_a_read_only_tool_changes_all_the_same_stays_in_its_own_session():
    code = "def act(state, n=0):\n    state['refunds'] += [n] * n\n"
    code += "    return refuse('No.') if n == 2 else state['refunds']"
    tools = [{"name": "act", "read_only": True, "parameters": {"type": "object", "properties": {"n": {}}}}]
    async with occusim.Env(shop(tools=tools, code=code, reference=None)) as env:
        replies = [(await (await env.reset()).step("act", {"n": n})).text for n in (0, 1, 0, 2, 0, 0)]
    assert replies == ["[]", "[1]", "[]", '{"error":"No."}', "[]", "[]"]


async def test_two_equal_values_that_a_script_made_one_are_two_again_in_the_next_call():
    code = """
        def act(state, n=0):
            box = state["box"]
            box["a"] = box["b"] if n == 0 else box["a"]
            box["a"].extend([1] * n)
            return box
        """
    step = await last_step(scripted(code, state={"box": {"a": [], "b": []}}), ("act",), ("act",), ("act", {"n": 1}))
    assert step.delivered == {"a": [1], "b": []}
