def find(table, key, what):
    if key not in table:
        refuse(f"No {what} {key}.")
    return table[key]


def before_report(state, trip):
    found = find(state["trips"], trip, "trip")
    if now() > found["report_utc"]:
        refuse(f"The report time of {trip} has passed.")
    return found


def list_trips(state):
    return {"trips": [{"id": key, **trip} for key, trip in state["trips"].items()], "count": len(state["trips"])}


def list_crew(state, pool):
    crew = [{"id": key, **pilot} for key, pilot in state["crew"].items() if pilot["pool"] == pool]
    return {"crew": crew, "count": len(crew)}


def read_manual(state):
    return {"rules": state["manual"], "count": len(state["manual"])}


def read_desk_log(state):
    return {"entries": state["desk_log"], "count": len(state["desk_log"])}


def assign_crew(state, trip, crew):
    found = before_report(state, trip)
    if find(state["crew"], crew, "pilot")["status"] != "available":
        refuse(f"{crew} is not available.")
    if found["first_officer"]:
        refuse(f"{trip} already has {found['first_officer']}.")
    if any(other["first_officer"] == crew for other in state["trips"].values()):
        refuse(f"{crew} is on another trip.")
    found["first_officer"], found["assigned_at"] = crew, now()
    return {"trip": trip, "first_officer": crew, "assigned_at": now()}


def release_crew(state, trip):
    found = before_report(state, trip)
    crew = found["first_officer"]
    if not crew:
        refuse(f"{trip} has no first officer.")
    found["first_officer"], found["assigned_at"] = None, None
    return {"trip": trip, "released": crew}


def request_overtime(state, trip, crew):
    find(state["trips"], trip, "trip")
    if find(state["crew"], crew, "pilot")["pool"] != "volunteer":
        refuse(f"{crew} is not a volunteer.")
    approval = {"trip": trip, "crew": crew, "status": "approved"}
    if approval not in state["overtime"]:
        state["overtime"].append(approval)
    return approval


def record_absence(state, crew, code):
    find(state["crew"], crew, "pilot")
    state["absences"][crew] = code
    return {"crew": crew, "code": code}
