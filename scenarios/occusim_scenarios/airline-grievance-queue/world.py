import re

PAGE = 4


def find(table, key, what):
    if key not in table:
        refuse(f"No {what} {key}.")
    return table[key]


def open_case(state, case):
    found = find(state["cases"], case, "case")
    if found["status"] == "closed":
        refuse(f"{case} is closed.")
    return found


def list_cases(state, page=1):
    cases = [{"id": key, **case} for key, case in state["cases"].items()]
    page, pages = int(page), (len(cases) + PAGE - 1) // PAGE
    if page > pages:
        refuse(f"There are {pages} pages.")
    shown = cases[(page - 1) * PAGE : page * PAGE]
    return {"cases": shown, "count": len(shown), "total": len(cases), "page": page, "pages": pages}


def get_booking(state, booking):
    reply = {"id": booking, **find(state["bookings"], booking, "booking")}
    for key in ["payments", "referrals"]:
        reply[key] = [record for record in state[key] if record["booking"] == booking]
    for key in ["flights", "passengers", "notes", "payments", "referrals"]:
        reply[key[:-1] + "_count"] = len(reply[key])
    return reply


def get_flight(state, flight):
    found = find(state["flights"], flight, "flight")
    return {"id": flight, **found, "cause_count": len(found["causes"])}


def search_records(state, number):
    wanted = number.strip().upper()
    if not re.fullmatch(r"[A-Z]+-?\d+", wanted):
        refuse("Give one number with its prefix, such as BK-1000 or HA100.")
    found = [record for record in state["records"] if wanted in re.findall(r"[A-Z]+-?\d+", record["text"])]
    return {"records": found, "count": len(found)}


def read_policy(state, topic):
    rules = state["policies"][topic]
    return {"topic": topic, "rules": rules, "rule_count": len(rules)}


def pay_claim(state, case, kind, amount):
    state["payments"].append(
        {"case": case, "booking": open_case(state, case)["booking"], "kind": kind, "amount": amount}
    )
    return state["payments"][-1]


def refer_case(state, case, department, priority, details):
    booking = open_case(state, case)["booking"]
    for earlier in state["referrals"]:
        if earlier["case"] == case and earlier["department"] == department:
            earlier["status"] = "withdrawn"
    referral = {
        "id": f"REF-{301 + len(state['referrals'])}",
        "case": case,
        "booking": booking,
        "department": department,
        "priority": priority,
        "details": details,
        "status": "open",
    }
    state["referrals"].append(referral)
    return referral


def withdraw_referral(state, referral):
    find({made["id"]: made for made in state["referrals"]}, referral, "referral of yours")["status"] = "withdrawn"
    return {"id": referral, "status": "withdrawn"}


def reply_to_customer(state, case, text):
    find(state["cases"], case, "case")
    state["replies"].append({"case": case, "text": text})
    return {"sent": True}


def close_case(state, case):
    open_case(state, case)["status"] = "closed"
    return {"id": case, "status": "closed"}
