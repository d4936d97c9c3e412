"""Stand-in models for `new`, `compile` and `exam`: one endpoint that plays whichever part it is asked for."""

import json
import re

from standin import ToolCalls, vote

_JOBS = {
    "fix what is left open": "ground",
    "write this world down": "script",
    "write two runs": "probes",
    "audit the replacement": "audit",
    "rule on each case": "arbiter",
    "write the workplace": "world",
    "write a task of level": "task",
    "sub-topics of this material": "topics",
    "Write the reference document": "document",
}


def part_of(request):
    if request.part("CALL"):
        return "simulator"
    if request.is_judge:
        return "judge"
    if "tools" in request.body:
        return "agent"
    part = next(part for sign, part in _JOBS.items() if sign in request.text)
    return "repair" if "# What is wrong with it" in request.text else part


def blocks(data=None, **code):
    return "\n".join(
        [f"```json\n{json.dumps(data or {})}\n```", *(f"```python {n}\n{c}\n```" for n, c in code.items())]
    )


def shop_simulator(request):
    """Plays `support.shop` in words and ids of its own."""
    state, call = request.part("STATE"), request.part("CALL")
    given = call["arguments"]
    if call["tool"] == "list_orders":
        orders = [{"id": id, **order} for id, order in state["orders"].items()]
        return {"observation": {"orders": orders, "count": len(orders), "refund_count": len(state["refunds"])}}
    if given["order"] not in state["orders"]:
        return {"refusal": f"Sorry, {given['order']} is not an order that we know."}
    refund = {"order": given["order"], "amount": given["amount"]}
    return {
        "observation": {"refund_id": f"REF-90{len(state['refunds'])}"},
        "patch": [{"op": "add", "path": "/refunds/-", "value": refund}],
    }


def shop_judge(request):
    steps = request.text.partition("# Steps")[2].partition("# State at the end")[0]
    return vote(re.findall(r'issue_refund {"order":"(.*?)","amount":(\d+)', steps) == [("A-17", "45")])


def excusing(request, wrong="neither"):
    return blocks({"cases": {n: {"wrong": wrong} for n in re.findall(r"^## Case (\d+)", request.text, re.MULTILINE)}})


def refunding(*amounts):
    """An agent whose attempts refund these amounts in turn."""
    left = list(amounts)

    def agent(request):
        if request.messages[-1]["role"] == "tool":
            return "Refunded it."
        left.append(amount := left.pop(0))
        return ToolCalls([("issue_refund", {"order": "A-17", "amount": amount})])

    return agent


def cast(standin, **parts):
    """Each part is a reply, or a function of the request."""
    parts = {"simulator": shop_simulator, "judge": shop_judge, "repair": blocks()} | parts

    def answer(request):
        reply = parts[part_of(request)]
        return reply(request) if callable(reply) else reply

    standin.answer = answer


def asked(standin, part):
    return [request for request in standin.requests if part_of(request) == part]
