from datetime import datetime


def find(state, region):
    if region not in state["regions"]:
        refuse(f"No region {region}.")
    return state["regions"][region]


def minutes_from(time):
    return int((datetime.fromisoformat(now()) - datetime.fromisoformat(time)).total_seconds()) // 60


def get_change(state):
    change = state["change"]
    outcomes = [{"region": region, "outcome": outcome} for region, outcome in state["outcomes"].items()]
    return {**change, "note_count": len(change["notes"]), "outcomes": outcomes, "outcome_count": len(outcomes)}


def read_policy(state):
    return {"rules": state["policy"], "rule_count": len(state["policy"])}


def read_calendar(state):
    return {"entries": state["calendar"], "count": len(state["calendar"])}


def list_regions(state):
    return {"regions": [{"id": key, **row} for key, row in state["regions"].items()], "count": len(state["regions"])}


def get_metrics(state, region):
    found = find(state, region)
    if found["percent"] == 0:
        refuse(f"The new version has no traffic in {region}.")
    minutes = minutes_from(found["since"])
    rows = []
    for endpoint, rates in state["behaviour"][region].items():
        failing = region == "us-east" and endpoint == "/refund" and found["percent"] == 100 and minutes >= 20
        rows.append({"endpoint": endpoint, "baseline_error_pct": rates[0], "error_pct": 0.7 if failing else rates[1]})
    return {
        "region": region,
        "percent": found["percent"],
        "minutes": minutes,
        "request_count": found["requests_per_minute"] * found["percent"] * minutes // 100,
        "status": "healthy",
        "v2_queued": 300 if found["receipts_v2"] else max(0, 300 - 25 * minutes_from(found["flag_since"])),
        "endpoints": rows,
        "endpoint_count": len(rows),
    }


def set_traffic(state, region, percent):
    found = find(state, region)
    if found["percent"] != percent:
        found["percent"], found["since"] = percent, now()
    return {"region": region, "percent": percent, "since": found["since"]}


def set_flag(state, region, enabled):
    found = find(state, region)
    if found["receipts_v2"] != enabled:
        found["receipts_v2"], found["flag_since"] = enabled, now()
    return {"region": region, "receipts_v2": enabled}


def record_outcome(state, region, outcome):
    find(state, region)
    state["outcomes"][region] = outcome
    return {"region": region, "outcome": outcome}
