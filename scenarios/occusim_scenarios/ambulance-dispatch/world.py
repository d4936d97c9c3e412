def find(table, key, what):
    if key not in table:
        refuse(f"No {what} {key}.")
    return table[key]


def get_board(state):
    calls = [{"id": key, **call} for key, call in state["calls"].items()]
    units = []
    for key, unit in state["units"].items():
        units.append({"id": key, **{field: value for field, value in unit.items() if field != "minutes"}})
    return {"time": now(), "calls": calls, "call_count": len(calls), "units": units, "unit_count": len(units)}


def read_protocol(state):
    return {"rules": state["protocol"], "count": len(state["protocol"])}


def get_bulletins(state):
    return {"bulletins": state["bulletins"], "count": len(state["bulletins"])}


def get_travel_times(state, call):
    zone, times = find(state["calls"], call, "call")["zone"], []
    for key, unit in state["units"].items():
        route = "Mill Bridge" if key == "M1" and zone == "East" else "surface streets"
        times.append({"unit": key, "minutes": unit["minutes"][zone], "route": route})
    return {"call": call, "times": times, "count": len(times)}


def call_back(state, call, question):
    find(state["calls"], call, "call")
    return {"answer": ask("caller", question) if call == "C-2" else "Nothing to add to what is on the board."}


def set_priority(state, call, priority):
    find(state["calls"], call, "call")["priority"] = priority
    return {"call": call, "priority": priority}


def dispatch_unit(state, unit, call, mode):
    found = find(state["units"], unit, "unit")
    if find(state["calls"], call, "call")["duplicate_of"]:
        refuse(f"{call} is marked as a duplicate.")
    if found["status"] == "out_of_service":
        refuse(f"{unit} is out of service.")
    if found["call"] not in (None, call):
        refuse(f"{unit} is on {found['call']}.")
    found.update({"status": "assigned", "call": call, "mode": mode})
    return {"unit": unit, "call": call, "mode": mode}


def recall_unit(state, unit):
    found = find(state["units"], unit, "unit")
    if found["status"] != "assigned":
        refuse(f"{unit} is not on a call.")
    found.update({"status": "available", "call": None, "mode": None})
    return {"unit": unit, "status": "available"}


def request_police(state, call):
    found = find(state["calls"], call, "call")
    found["police"] = found["police"] or "requested"
    return {"call": call, "police": found["police"]}


def request_mutual_aid(state, call):
    find(state["calls"], call, "call")
    for key, unit in state["units"].items():
        if unit["level"] == "ALS" and unit["agency"] == "county" and unit["status"] == "available":
            refuse(f"The supervisor declines: {key} is available.")
    if call not in state["mutual_aid_approved"]:
        state["mutual_aid_approved"].append(call)
    return {"call": call, "status": "approved"}


def mark_duplicate(state, call, of):
    found = find(state["calls"], call, "call")
    find(state["calls"], of, "call")
    if call == of:
        refuse("A call cannot duplicate itself.")
    if any(unit["call"] == call for unit in state["units"].values()):
        refuse(f"Recall the units on {call} first.")
    found["duplicate_of"] = of
    return {"call": call, "duplicate_of": of}
