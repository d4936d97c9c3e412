def find(table, key, what):
    if key not in table:
        refuse(f"No {what} {key}.")
    return table[key]


def listed(table):
    return [{"id": key, **record} for key, record in table.items()]


def in_stock(state, unit):
    found = find(state["units"], unit, "unit")
    if found["status"] != "in_stock":
        refuse(f"{unit} is {found['status']}.")
    return found


def list_requests(state):
    return {"requests": listed(state["requests"]), "count": len(state["requests"])}


def get_patient(state, patient):
    found = find(state["patients"], patient, "patient")
    return {"id": patient, **found, "flag_count": len(found["flags"])}


def search_registry(state, patient):
    find(state["patients"], patient, "patient")
    return {"patient": patient, "entry": state["registry"].get(patient, "No entry.")}


def read_sop(state):
    return {"rules": state["sop"], "count": len(state["sop"])}


def list_stock(state):
    return {"units": listed(state["units"]), "count": len(state["units"])}


def get_supplier(state):
    offers, notices = listed(state["offers"]), state["notices"]
    return {"offers": offers, "offer_count": len(offers), "notices": notices, "notice_count": len(notices)}


def order_unit(state, offer):
    found = find(state["offers"], offer, "offer")
    if found["status"] != "offered":
        refuse(f"{offer} is {found['status']}.")
    found["status"] = "ordered"
    return {"offer": offer, "status": "ordered"}


def irradiate_unit(state, unit):
    found = in_stock(state, unit)
    if found["irradiated"]:
        refuse(f"{unit} is already irradiated.")
    found["irradiated"] = True
    return {"unit": unit, "irradiated": True}


def quarantine_unit(state, unit):
    in_stock(state, unit)["status"] = "quarantined"
    return {"unit": unit, "status": "quarantined"}


def issue_units(state, request, units):
    find(state["requests"], request, "request")
    if not units or len(set(units)) != len(units):
        refuse("Name at least one unit, and each only once.")
    for unit in units:
        in_stock(state, unit)["status"] = "issued"
        state["issues"].append({"request": request, "unit": unit, "at": now()})
    return {"request": request, "issued_count": len(units), "at": now()}


def add_patient_flag(state, patient, flag):
    flags = find(state["patients"], patient, "patient")["flags"]
    if flag not in flags:
        flags.append(flag)
    return {"patient": patient, "flag": flag}


def refer_request(state, request):
    find(state["requests"], request, "request")["referred"] = True
    return {"request": request, "referred": True}
