def find(state, key):
    if key not in state["objects"]:
        refuse(f"No object {key}.")
    return state["objects"][key]


def draft(state, key, terms):
    find(state, key)
    if state["agreement_issued"]:
        refuse("The agreement has been issued, and its terms are final.")
    state["terms"][key] = terms
    return {"object": key, "decision": terms["decision"]}


def lent(state):
    return {key: t["insured_value"] for key, t in state["terms"].items() if t["decision"] == "lend"}


def get_loan(state):
    return {
        "request": {**state["request"], "object_count": len(state["request"]["objects"])},
        **{key: state[key] for key in ("terms", "agreement_issued", "approvals", "certificates", "bookings")},
        "approval_count": len(state["approvals"]),
        "certificate_count": len(state["certificates"]),
    }


def read_policy(state):
    return {"rules": state["policy"], "count": len(state["policy"])}


def get_object(state, object):
    found = find(state, object)
    return {"id": object, **found, "file_count": len(found["file"])}


def list_transport(state):
    return {"services": state["transport"], "count": len(state["transport"])}


def ask_borrower(state, question):
    return {"answer": ask("borrower", question)}


def ask_director(state, object):
    find(state, object)
    if object not in state["approvals"]:
        state["approvals"].append(object)
    return {"object": object, "status": "approved"}


def lend_object(state, object, insured_value, microclimate):
    return draft(state, object, {"decision": "lend", "insured_value": insured_value, "microclimate": microclimate})


def decline_object(state, object, reason):
    return draft(state, object, {"decision": "decline", "reason": reason})


def issue_agreement(state):
    if state["agreement_issued"]:
        refuse("The agreement has already been issued.")
    missing = [key for key in state["objects"] if key not in state["terms"]]
    if missing:
        refuse(f"There is no decision on {', '.join(missing)}.")
    state["agreement_issued"] = True
    return {"issued": True}


def request_certificate(state):
    if not state["agreement_issued"]:
        refuse("The broker needs the issued agreement first.")
    if not state["certificate_requested"]:
        state["certificate_requested"] = True
        return {"status": "requested, expect it within a day"}
    if not state["certificates"]:
        refuse("The broker is still working on the first request.")
    if state["certificates"][-1]["cover"] != lent(state):
        state["certificates"].append({"cover": lent(state)})
    return {"status": "reissued"}


def book_transport(state, service, objects, courier):
    found = [s for s in state["transport"] if s["id"] == service]
    if not found:
        refuse(f"No service {service}.")
    objects = sorted(set(objects))
    for key in objects:
        if key not in lent(state):
            refuse(f"{key} is not being lent.")
    if not objects:
        state["bookings"].pop(service, None)
    elif courier and not found[0]["courier_seat"]:
        refuse(f"{service} has no seat for a courier.")
    else:
        state["bookings"][service] = {"objects": objects, "courier": courier}
    return {"service": service, "object_count": len(objects)}
