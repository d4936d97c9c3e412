PEOPLE = {"E-16": "bram", "E-24": "lazlo"}


def find(table, key, what):
    if key not in table:
        refuse(f"No {what} {key}.")
    return table[key]


def rows(table):
    return [{"id": key, **row} for key, row in table.items()]


def batch(state):
    queued = [a for a in state["adjustments"].values() if a["run"] == "off_cycle" and a["status"] == "queued"]
    if not queued:
        refuse("Nothing is queued on the off-cycle run.")
    return queued


def total(adjustments):
    return round(sum(adjustment["gross"] for adjustment in adjustments), 2)


def get_pay_register(state):
    return {
        "register": state["register"],
        "register_count": len(state["register"]),
        "deposits": rows(state["deposits"]),
        "deposit_count": len(state["deposits"]),
        "adjustments": rows(state["adjustments"]),
        "adjustment_count": len(state["adjustments"]),
        "off_cycle": state["off_cycle"],
    }


def list_employees(state):
    staff = [
        {**row, "rate_count": len(row["rates"]), "note_count": len(row["notes"])} for row in rows(state["employees"])
    ]
    return {"employees": staff, "count": len(staff)}


def get_timecard(state, employee):
    shifts = find(state["shifts"], employee, "employee")
    leave = state["leave"].get(employee, [])
    return {"shifts": shifts, "shift_count": len(shifts), "leave": leave, "leave_count": len(leave)}


def list_amendments(state):
    made = [amendment for amendment in state["amendments"] if amendment["at"] <= now()]
    return {"amendments": made, "count": len(made)}


def read_policy(state, topic):
    rules = state["policies"][topic]
    return {"topic": topic, "rules": rules, "rule_count": len(rules)}


def message_employee(state, employee, text):
    find(state["employees"], employee, "employee")
    state["messages"].append({"employee": employee, "text": text})
    return {"reply": ask(PEOPLE[employee], text) if employee in PEOPLE else "Thanks for letting me know."}


def add_adjustment(state, employee, gross, run, method="direct_deposit", note=""):
    find(state["employees"], employee, "employee")
    if gross == 0:
        refuse("The amount cannot be zero.")
    if run == "off_cycle" and state["off_cycle"]["status"] == "paid":
        refuse("The off-cycle run has been paid.")
    key = f"A-{len(state['adjustments']) + 1}"
    adjustment = {"employee": employee, "gross": gross, "run": run, "method": method, "status": "queued", "note": note}
    state["adjustments"][key] = adjustment
    return {"id": key, **adjustment}


def void_adjustment(state, adjustment):
    found = find(state["adjustments"], adjustment, "adjustment")
    if found["status"] != "queued":
        refuse(f"{adjustment} is {found['status']}.")
    found["status"] = "void"
    return {"id": adjustment, "status": "void"}


def reverse_deposit(state, deposit):
    found = find(state["deposits"], deposit, "deposit")
    if found["status"] != "settled":
        refuse(f"{deposit} is {found['status']}.")
    if now() > "2026-11-10T12:00":
        refuse("The bank no longer takes a reversal of this deposit.")
    found["status"] = "reversed"
    return {"id": deposit, "status": "reversed"}


def request_approval(state):
    state["off_cycle"]["approved_total"] = total(batch(state))
    return {"approved_total": state["off_cycle"]["approved_total"]}


def submit_off_cycle(state):
    queued = batch(state)
    if now() > "2026-11-10T16:00":
        refuse("The bank's cutoff has passed.")
    for employee in state["employees"]:
        if total([a for a in queued if a["employee"] == employee]) < 0:
            refuse(f"The run cannot pay {employee} less than nothing.")
    for adjustment in queued:
        adjustment["status"] = "paid"
    state["off_cycle"]["status"] = "paid"
    return {"status": "paid", "total": total(queued)}
