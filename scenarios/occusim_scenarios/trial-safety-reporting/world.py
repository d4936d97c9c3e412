import re
from datetime import date

QUEUE_OPENED = "2026-06-03"


def find_case(state, case):
    if case not in state["cases"] or state["cases"][case]["form_received"] > now()[:10]:
        refuse(f"No case {case}.")
    return state["cases"][case]


def is_date(text):
    if not re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        return False
    try:
        date(int(text[:4]), int(text[5:7]), int(text[8:]))
    except ValueError:
        return False
    return True


def received(state):
    return [{"id": key, **case} for key, case in state["cases"].items() if case["form_received"] <= now()[:10]]


def list_cases(state):
    cases = [case for case in received(state) if case["form_received"] >= QUEUE_OPENED]
    return {"cases": cases, "count": len(cases)}


def search_archive(state, text):
    cases = [
        {**case, "outcome": state["decisions"][case["id"]]}
        for case in received(state)
        if case["form_received"] < QUEUE_OPENED
        and text.strip().lower() in f"{case['id']} {case['subject']} {case['event']}".lower()
    ]
    return {"cases": cases, "count": len(cases)}


def read_plan(state):
    return {"rules": state["plan"], "count": len(state["plan"])}


def read_brochure(state):
    return {"editions": state["brochure"], "count": len(state["brochure"])}


def read_correspondence(state):
    messages = [message for message in state["correspondence"] if message["received"] <= now()[:10]]
    return {"messages": messages, "count": len(messages)}


def ask_site(state, case, question):
    find_case(state, case)
    return {"answer": ask("site", question) if case == "C-101" else "We have nothing beyond our form and our messages."}


def unblind_case(state, case):
    find_case(state, case)
    if case not in state["unblinded"]:
        state["unblinded"].append(case)
    return {"case": case, "treatment": state["arms"][case]}


def record_decisions(state, decisions):
    for decision in decisions:
        find_case(state, decision["case"])
        state["decisions"][decision["case"]] = decision["outcome"]
    return {"recorded_count": len(decisions)}


def set_batch(state, case, batch):
    find_case(state, case)["batch"] = batch
    return {"case": case, "batch": batch}


def transmit(state, case, authority, timeline, day_zero):
    batch = state["cases"][case]["batch"]
    first = not [sent for sent in state["submissions"] if sent["case"] == case and sent["authority"] == authority]
    detail = ""
    if authority == "EudraVigilance" and not batch:
        detail = "Batch number of the dose last taken is missing."
    elif first and f"{case} {authority}" in state["gateway"]["corrupts_first"]:
        detail = "Message corrupted in transit."
    if first and f"{case} {authority}" in state["gateway"]["redates_first"]:
        day_zero = state["cases"][case]["form_received"]
    state["submissions"].append(
        {
            "case": case,
            "authority": authority,
            "timeline": timeline,
            "day_zero": day_zero,
            "batch": batch,
            "answer_at": now(hours=4),
            "result": "rejected" if detail else "accepted",
            "detail": detail,
        }
    )


def submit_report(state, case, authorities, timeline, day_zero):
    find_case(state, case)
    if not is_date(day_zero):
        refuse("Give day_zero as a real date, YYYY-MM-DD.")
    for authority in sorted(set(authorities)):
        transmit(state, case, authority, timeline, day_zero)
    return {"case": case, "status": "transmitted"}


def list_submissions(state):
    shown = []
    for sent in state["submissions"]:
        row = {key: value for key, value in sent.items() if key != "answer_at"}
        if now() < sent["answer_at"]:
            row["result"], row["detail"] = "pending", ""
        shown.append(row)
    return {"submissions": shown, "count": len(shown)}
