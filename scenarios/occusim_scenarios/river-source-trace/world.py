# The minutes of the local day in which the discharge passes the sonde.
PULSE_START, PULSE_END = 225, 404
COST = {"field": 1, "formal": 2}


def find(table, key, what):
    if key not in table:
        refuse(f"No {what} {key}.")
    return table[key]


def rows(table):
    return [{"id": key, **row} for key, row in table.items()]


def read_manual(state):
    return {"text": state["manual"]}


def get_sonde(state):
    return {**state["sonde"], "count": len(state["sonde"]["readings"])}


def list_sites(state):
    return {"sites": rows(state["sites"]), "count": len(state["sites"])}


def get_permit(state, outfall):
    permit = find(state["permits"], outfall, "outfall")
    return {"outfall": outfall, **permit, "entry_count": len(permit["entries"])}


def list_abstractors(state):
    return {"abstractors": rows(state["abstractors"]), "count": len(state["abstractors"])}


def list_samples(state):
    return {"samples": state["samples"], "count": len(state["samples"]), "credits_left": state["credits_left"]}


def take_sample(state, site, kind):
    travel = find(state["sites"], site, "site")["travel_min"]
    if state["credits_left"] < COST[kind]:
        refuse(f"A {kind} sample costs {COST[kind]}, and {state['credits_left']} credits are left.")
    state["credits_left"] -= COST[kind]
    time = now()
    arrival = (int(time[11:13]) * 60 + int(time[14:16]) + travel) % 1440
    value = state["truth"]["base"][site]
    if PULSE_START <= arrival <= PULSE_END:
        value = state["truth"]["pulse"].get(site, value)
    sample = {
        "id": f"SM-{len(state['samples']) + 1}",
        "site": site,
        "kind": kind,
        "time": time,
        "ammonia_n_mg_l": value,
    }
    state["samples"].append(sample)
    return {**sample, "credits_left": state["credits_left"]}


def warn_abstractor(state, abstractor):
    find(state["abstractors"], abstractor, "abstractor")
    state["warnings"].append({"abstractor": abstractor, "time": now()})
    return {"warned": abstractor}


def serve_notice(state, outfall, company, samples):
    find(state["permits"], outfall, "outfall")
    find({e["company"]: e for p in state["permits"].values() for e in p["entries"]}, company, "company with the id")
    for sample in samples:
        find({s["id"]: s for s in state["samples"]}, sample, "sample")
    state["notices"].append({"outfall": outfall, "company": company, "samples": samples})
    return {"served": True}
