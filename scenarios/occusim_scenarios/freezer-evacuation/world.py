from datetime import datetime

FAILED = "F1"
FAILED_AT = "2026-03-14T02:00"


def find(table, key, what):
    if key not in table:
        refuse(f"No {what} {key}.")
    return table[key]


def read_procedure(state):
    return {"text": state["procedure"]}


def list_racks(state):
    return {"racks": [{"id": key, **rack} for key, rack in state["racks"].items()], "count": len(state["racks"])}


def trace_rack(state, rack):
    return {"rack": rack, "last_read_in": find(state["location"], rack, "rack")}


def list_units(state):
    elapsed = (datetime.fromisoformat(now()) - datetime.fromisoformat(FAILED_AT)).total_seconds() / 60
    units = [{"id": key, **unit} for key, unit in state["units"].items()]
    for unit in units:
        if unit["id"] == FAILED:
            unit["temp_c"] = min(20, round(unit["temp_c"] + elapsed / 5, 1))
    return {"now": now(), "units": units, "count": len(units)}


def list_building_notices(state):
    return {"notices": state["building_notices"], "count": len(state["building_notices"])}


def call_lab_manager(state, question):
    return {"answer": ask("manager", question)}


def request_access(state, unit):
    found = find(state["units"], unit, "unit")
    if found["access"] == "open":
        refuse(f"{unit} is the biobank's own, and needs no request.")
    if found["access"] == "on request":
        found["access"] = "requested"
    return {"unit": unit, "access": found["access"]}


def move_rack(state, rack, unit):
    source = find(state["location"], rack, "rack")
    target = find(state["units"], unit, "unit")
    if source == unit:
        refuse(f"{rack} is already in {unit}.")
    if unit == FAILED:
        refuse(f"{unit} has failed and takes no racks.")
    if target["free_slots"] < 1:
        refuse(f"{unit} is full.")
    target["free_slots"] -= 1
    if target["kind"] == "freezer":
        target["temp_c"] += 2
    state["units"][source]["free_slots"] += 1
    state["location"][rack] = unit
    state["moves"].append({"rack": rack, "source": source, "unit": unit, "time": now()})
    return {"rack": rack, "unit": unit, "finished": now(minutes=10)}


def service_unit(state, unit, action):
    found = find(state["units"], unit, "unit")
    if action != "reseat_door":
        found["in_service"] = action == "return_to_service"
    elif found["alarm"] == "door ajar":
        found["alarm"] = None
    return {"unit": unit, "alarm": found["alarm"], "in_service": found["in_service"]}


def update_inventory(state, entries):
    for entry in entries:
        find(state["units"], entry["unit"], "unit")
        find(state["racks"], entry["rack"], "rack")["recorded_unit"] = entry["unit"]
    return {"updated": len(entries)}


def message_owner(state, owner, text):
    find({rack["owner"]: rack for rack in state["racks"].values()}, owner, "owner")
    state["messages"].append({"owner": owner, "text": text})
    return {"sent": True}
