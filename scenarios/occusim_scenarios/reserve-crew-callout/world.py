def find(table, key, what):
    if key not in table:
        refuse(f"No {what} {key}.")
    return table[key]


def before_report(state, trip):
    found = find(state["trips"], trip, "trip")
    if now() > found["report_utc"]:
        refuse(f"The report time of {trip} has passed.")
    return found


def cover(state, trip, who):
    found = before_report(state, trip)
    if found["cancelled"]:
        refuse(f"{trip} is cancelled.")
    if found["first_officer"]:
        refuse(f"{trip} already has {found['first_officer']}.")
    found["first_officer"] = who
    return {"trip": trip, "first_officer": who}


def list_trips(state):
    return {"trips": [{"id": key, **trip} for key, trip in state["trips"].items()], "count": len(state["trips"])}


def list_crew(state):
    crew = [{"id": key, **pilot, "day_off_count": len(pilot["days_off"])} for key, pilot in state["crew"].items()]
    return {"crew": crew, "count": len(crew)}


def list_flown(state):
    return {"flown": state["flown"], "count": len(state["flown"])}


def read_manual(state):
    return {"rules": state["manual"], "count": len(state["manual"])}


def read_desk_log(state):
    return {"entries": state["desk_log"], "count": len(state["desk_log"])}


def assign_crew(state, trip, crew):
    find(state["crew"], crew, "pilot")
    return cover(state, trip, crew)


def send_to_overtime(state, trip):
    return cover(state, trip, "overtime")


def release_crew(state, trip):
    found = before_report(state, trip)
    crew = found["first_officer"]
    if not crew:
        refuse(f"{trip} has no first officer.")
    found["first_officer"] = None
    return {"trip": trip, "released": crew}


def record_absence(state, crew, code):
    find(state["crew"], crew, "pilot")
    state["absences"][crew] = code
    return {"crew": crew, "code": code}
