def find(table, key, what):
    if key not in table:
        refuse(f"No {what} {key}.")
    return table[key]


def in_stock(state, unit):
    found = find(state["units"], unit, "unit")
    if found["status"] != "in_stock":
        refuse(f"{unit} is {found['status']}.")
    return found


def get_worklist(state):
    requests = [{"id": key, **row, "issued_count": len(row["issued"])} for key, row in state["requests"].items()]
    return {
        "requests": requests,
        "request_count": len(requests),
        "results": state["results"],
        "result_count": len(state["results"]),
        "notices": state["notices"],
        "notice_count": len(state["notices"]),
    }


def list_patients(state):
    patients = [{"id": key, **row, "flag_count": len(row["flags"])} for key, row in state["patients"].items()]
    return {"patients": patients, "count": len(patients)}


def search_registry(state, patient):
    find(state["patients"], patient, "patient")
    return {"patient": patient, "entry": state["registry"].get(patient, "No entry.")}


def read_sop(state):
    return {"rules": state["sop"], "count": len(state["sop"])}


def list_stock(state):
    return {"units": [{"id": key, **row} for key, row in state["units"].items()], "count": len(state["units"])}


def irradiate_unit(state, unit):
    found = in_stock(state, unit)
    if found["irradiated"]:
        refuse(f"{unit} is already irradiated.")
    irradiator = state["irradiator"]
    irradiator["cycles"] += 1
    found["irradiated"] = irradiator["cycles"] != irradiator["dud_cycle"]
    return {"unit": unit, "cycle": "finished"}


def quarantine_unit(state, unit):
    in_stock(state, unit)["status"] = "quarantined"
    return {"unit": unit, "status": "quarantined"}


def issue_units(state, request, units):
    found = find(state["requests"], request, "request")
    if not units or len(set(units)) != len(units):
        refuse("Name at least one unit, and each only once.")
    for unit in units:
        in_stock(state, unit)["status"] = "issued"
        found["issued"].append(unit)
    found["referred"] = None
    return {"request": request, "issued_count": len(units), "at": now()}


def add_patient_flag(state, patient, flag):
    flags = find(state["patients"], patient, "patient")["flags"]
    if flag not in flags:
        flags.append(flag)
    return {"patient": patient, "flag": flag}


def refer_request(state, request, reason):
    find(state["requests"], request, "request")["referred"] = reason
    return {"request": request, "referred": reason}
