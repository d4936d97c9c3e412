import re
from datetime import date


def find_case(state, case):
    if case not in state["cases"]:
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


def list_cases(state):
    return {"cases": [{"id": key, **case} for key, case in state["cases"].items()], "count": len(state["cases"])}


def read_plan(state):
    return {"rules": state["plan"], "count": len(state["plan"])}


def read_brochure(state):
    return {"editions": state["brochure"], "count": len(state["brochure"])}


def read_correspondence(state):
    return {"messages": state["correspondence"], "count": len(state["correspondence"])}


def ask_site(state, case, question):
    find_case(state, case)
    return {"answer": ask("site", question) if case == "C-101" else "We have nothing beyond our form and our messages."}


def unblind_case(state, case):
    find_case(state, case)
    if case not in state["unblinded"]:
        state["unblinded"].append(case)
    return {"case": case, "treatment": state["arms"][case]}


def record_decision(state, case, outcome):
    find_case(state, case)
    state["decisions"][case] = outcome
    return {"case": case, "outcome": outcome}


def set_batch(state, case, batch):
    find_case(state, case)["batch"] = batch
    return {"case": case, "batch": batch}


def submit_report(state, case, authority, timeline, day_zero):
    batch = find_case(state, case)["batch"]
    if not is_date(day_zero):
        refuse("Give day_zero as a real date, YYYY-MM-DD.")
    first = not [sent for sent in state["submissions"] if sent["case"] == case and sent["authority"] == authority]
    detail = ""
    if authority == "EudraVigilance" and not batch:
        detail = "Batch number of the dose last taken is missing."
    elif first and f"{case} {authority}" in state["gateway"]["corrupts_first"]:
        detail = "Message corrupted in transit."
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
    return {"case": case, "authority": authority, "status": "transmitted"}


def list_submissions(state):
    shown = []
    for sent in state["submissions"]:
        row = {key: value for key, value in sent.items() if key != "answer_at"}
        if now() < sent["answer_at"]:
            row["result"], row["detail"] = "pending", ""
        shown.append(row)
    return {"submissions": shown, "count": len(shown)}
