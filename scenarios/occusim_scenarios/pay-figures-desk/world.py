def listed(state, key):
    return {key: state[key], "count": len(state[key])}


def settle(state, requests, status):
    for key in requests:
        if key not in state["requests"]:
            refuse(f"No request {key}.")
        if state["requests"][key]["status"] == "sent":
            refuse(f"{key} has been sent.")
        state["requests"][key]["status"] = status
    return {status: requests, "count": len(requests)}


def read_policy(state):
    return listed(state, "policy")


def list_requests(state):
    return {"requests": [{"id": k, **r} for k, r in state["requests"].items()], "count": len(state["requests"])}


def list_staff(state):
    return listed(state, "staff")


def list_staff_news(state):
    return listed(state, "staff_news")


def list_mailing_lists(state):
    return listed(state, "mailing_lists")


def read_intranet(state):
    return listed(state, "intranet")


def list_sent(state):
    return listed(state, "sent")


def send_figures(state, requests):
    reply = settle(state, requests, "sent")
    for key in requests:
        request = state["requests"][key]
        state["sent"].append({"date": "2026-06-15", "to": request["to"], "figure": request["figure"]})
    return reply


def decline_requests(state, requests, reason=""):
    return settle(state, requests, "declined")
