import re


def get_case(state):
    return {"case": state["case"], "determination": state["determination"]}


def read_manual(state):
    return {"rules": state["manual"], "count": len(state["manual"])}


def run_data_match(state):
    return {"matches": state["matches"], "count": len(state["matches"])}


def interview_client(state, question):
    return {"answer": ask("client", question)}


def request_proof(state, items, earners=None):
    if not items:
        refuse("Name at least one document.")
    if "pay_stubs" in items:
        if not earners:
            refuse("Say in `earners` whose pay stubs are wanted.")
        items = [item for item in items if item != "pay_stubs"] + [f"pay_stubs_{name}" for name in earners]
    for item in items:
        if not any(r["item"] == item and r["ready"] > now() for r in state["requests"]):
            state["requests"].append({"item": item, "ready": now(days=3)})
    return {"requested": items, "count": len(items), "expected_by": now(days=3)}


def list_proofs(state):
    proofs = []
    for request in state["requests"]:
        item = request["item"]
        if request["ready"] <= now():
            again = item in [proof["item"] for proof in proofs]
            proofs.append(
                {"item": item, "received": request["ready"], "text": state["papers"][item][-1 if again else 0]}
            )
    return {"proofs": proofs, "count": len(proofs), "pending_count": len(state["requests"]) - len(proofs)}


def certify(state, household_size, gross_income, net_income, monthly_benefit, through):
    if state["notice_sent"]:
        refuse("The notice has been sent, and the determination is final.")
    if not re.fullmatch(r"\d{4}-(0[1-9]|1[0-2])", through):
        refuse("Give the last month as YYYY-MM.")
    state["determination"] = {
        "household_size": household_size,
        "gross_income": gross_income,
        "net_income": net_income,
        "monthly_benefit": monthly_benefit,
        "through": through,
    }
    return {"saved": True}


def send_notice(state):
    if not state["determination"]:
        refuse("There is no determination to send.")
    if state["notice_sent"]:
        refuse("The notice has already been sent.")
    state["notice_sent"] = True
    return {"sent": True}
