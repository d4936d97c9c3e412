def find(table, key, what):
    if key not in table:
        refuse(f"No {what} {key}.")
    return table[key]


def get_ticket(state, ticket):
    return {"id": ticket, **find(state["tickets"], ticket, "ticket")}


def get_order(state, order):
    found = find(state["orders"], order, "order")
    return {"id": order, **found, "line_count": len(found["lines"])}


def read_policy(state, topic):
    rules = state["policies"][topic]
    return {"topic": topic, "rules": rules, "rule_count": len(rules)}


def list_refunds(state, order):
    find(state["orders"], order, "order")
    refunds = [refund for refund in state["refunds"] if refund["order"] == order]
    return {"refunds": refunds, "count": len(refunds), "total": round(sum(r["amount"] for r in refunds), 2)}


def issue_refund(state, order, amount, method, note):
    paid = find(state["orders"], order, "order")["paid"]
    if list_refunds(state, order)["total"] + amount > paid:
        refuse(f"Refunds on {order} cannot come to more than the {paid:.2f} that was paid.")
    refund_id = f"RF-{max(int(refund['id'][3:]) for refund in state['refunds']) + 1}"
    state["refunds"].append({"id": refund_id, "order": order, "amount": amount, "method": method, "note": note})
    return {"refund_id": refund_id, "amount": amount}


def message_customer(state, ticket, text):
    find(state["tickets"], ticket, "ticket")
    state["messages"].append({"ticket": ticket, "text": text})
    return {"sent": True}


def close_ticket(state, ticket, resolution):
    found = find(state["tickets"], ticket, "ticket")
    if found["status"] == "closed":
        refuse(f"{ticket} is already closed.")
    found["status"], found["resolution"] = "closed", resolution
    return {"id": ticket, "status": "closed"}
