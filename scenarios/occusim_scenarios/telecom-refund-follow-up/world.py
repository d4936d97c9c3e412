def own(state, kind, key):
    if key != state[kind]["id"]:
        refuse(f"No {kind} {key}.")
    return state[kind]


def still_open(state):
    if state["case"]["status"] == "closed":
        refuse("The case is closed.")


def get_case(state, case):
    return {**own(state, "case", case), "contacts": state["contacts"], "contact_count": len(state["contacts"])}


def get_account(state, account):
    return {
        **own(state, "account", account),
        "addons": [{"id": key, **addon} for key, addon in state["addons"].items()],
        "addon_count": len(state["addons"]),
        "orders": state["orders"],
        "order_count": len(state["orders"]),
        "refunds": state["refunds"],
        "refund_count": len(state["refunds"]),
    }


def list_charges(state, account):
    own(state, "account", account)
    return {"charges": state["charges"], "count": len(state["charges"])}


def read_policy(state, topic):
    rules = state["policies"][topic]
    return {"topic": topic, "rules": rules, "rule_count": len(rules)}


def call_customer(state, say):
    return {"reply": ask("customer", say)}


def remove_addon(state, addon):
    still_open(state)
    if addon not in state["addons"]:
        refuse(f"No add-on {addon}.")
    if state["addons"][addon]["status"] == "removed":
        refuse(f"{addon} is already removed.")
    if any(order["addon"] == addon and order["status"] == "accepted" for order in state["orders"]):
        refuse(f"{addon} already has an order.")
    state["orders"].append({"addon": addon, "status": "accepted", "detail": None})
    return state["orders"][-1]


def issue_refund(state, amount, method):
    still_open(state)
    number = f"RF-{901 + len(state['refunds'])}"
    state["refunds"].append({"id": number, "amount": amount, "method": method, "status": "sent", "detail": None})
    return state["refunds"][-1]


def record_verification(state, addons_removed, refunded):
    still_open(state)
    for addon in addons_removed:
        if addon not in state["addons"]:
            refuse(f"No add-on {addon}.")
    state["verifications"].append({"time": now(), "addons_removed": addons_removed, "refunded": refunded})
    return {"recorded": True}


def notify_customer(state, text):
    state["notices"].append({"time": now(), "text": text})
    return {"sent": True}


def close_case(state, case):
    still_open(state)
    own(state, "case", case)["status"] = "closed"
    return {"id": case, "status": "closed"}
