import re
from datetime import date as Date

TODAY = "2026-05-19"


def day(text):
    if not re.fullmatch(r"\d{4}-\d\d-\d\d", text):
        refuse("Give the date as YYYY-MM-DD.")
    try:
        Date(int(text[:4]), int(text[5:7]), int(text[8:]))
    except ValueError:
        refuse(f"There is no date {text}.")
    return text


def talk_to_customer(state, say):
    return {"reply": ask("customer", say)}


def get_account(state, account):
    found = state["account"]
    if account != found["id"]:
        refuse(f"No account {account}.")
    reply = {
        **found,
        "payment_method_count": len(found["payment_methods"]),
        "payment_history_count": len(found["payment_history"]),
    }
    for key in ["bills", "orders", "credits", "charges"]:
        reply[key] = state[key]
        reply[key[:-1] + "_count"] = len(state[key])
    return reply


def get_service_point(state, query):
    words = [word for word in re.findall(r"\w+", query.lower()) if word != "larkfield"]
    found = [
        {"id": key, **point, "reading_count": len(point["readings"]), "field_note_count": len(point["field_notes"])}
        for key, point in state["service_points"].items()
        if key.lower() == query.strip().lower() or all(word in point["address"].lower() for word in words)
    ]
    return {"service_points": found, "count": len(found)}


def read_policy(state, topic):
    rules = state["policies"][topic]
    return {"topic": topic, "rules": rules, "rule_count": len(rules)}


def request_credit_approval(state, amount, reason):
    state["approvals"].append({"amount": amount, "status": "approved"})
    return state["approvals"][-1]


def adjust_bill(state, amount, reason):
    if amount == 0:
        refuse("The amount cannot be zero.")
    state["credits"].append({"amount": amount, "reason": reason})
    return {"credited_total": round(sum(credit["amount"] for credit in state["credits"]), 2)}


def enter_service_order(state, kind, service_point, date=""):
    if service_point not in state["service_points"]:
        refuse(f"No service point {service_point}.")
    earlier = [o for o in state["orders"] if o["service_point"] == service_point and o["status"] == "scheduled"]
    for order in earlier:
        order["status"] = "cancelled"
    if kind == "cancel":
        if not earlier:
            refuse(f"No order is scheduled at {service_point}.")
        return earlier[0]
    if day(date) <= TODAY:
        refuse("An order must be for a day after today.")
    holder = state["service_points"][service_point]["account"]
    if kind == "stop" and holder != state["account"]["id"]:
        refuse(f"{service_point} is not on this account.")
    if kind == "start" and holder is not None:
        refuse(f"{service_point} is already in service.")
    number = f"SO-{701 + len(state['orders'])}"
    order = {"id": number, "kind": kind, "service_point": service_point, "date": date, "status": "scheduled"}
    state["orders"].append(order)
    return order


def post_charge(state, kind, amount, pay_with):
    if amount == 0:
        refuse("The amount cannot be zero.")
    if pay_with != "next_bill" and pay_with not in [method["id"] for method in state["account"]["payment_methods"]]:
        refuse(f"No payment method {pay_with}.")
    state["charges"].append({"kind": kind, "amount": amount, "pay_with": pay_with})
    return state["charges"][-1]


def change_mailing_address(state, address, effective):
    state["account"]["mailing"] = {"address": address, "effective": day(effective)}
    return state["account"]["mailing"]


def send_confirmation(state, text):
    state["confirmations"].append({"text": text})
    return {"sent": True}


def log_call(state, topics, credited, collected, notes):
    state["call_log"].append({"topics": topics, "credited": credited, "collected": collected, "notes": notes})
    return {"logged": True}
