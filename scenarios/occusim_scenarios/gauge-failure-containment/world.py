def find(table, key, what):
    if key not in table:
        refuse(f"No {what} {key}.")
    return table[key]


def read_procedure(state):
    return {"rules": state["procedure"], "rule_count": len(state["procedure"])}


def get_gauge(state, gauge):
    found = find(state["gauges"], gauge, "gauge")
    return {"id": gauge, **found, "history_count": len(found["history"])}


def list_inspections(state, page=1):
    every = state["inspections"]
    pages = (len(every) + 14) // 15
    if page > pages:
        refuse(f"There are {pages} pages.")
    shown = every[int(page) * 15 - 15 : int(page) * 15]
    return {"inspections": shown, "count": len(shown), "total": len(every), "page": page, "page_count": pages}


def list_crib_issues(state, gauge):
    find(state["gauges"], gauge, "gauge")
    issues = [row for row in state["crib"] if row["gauge"] == gauge]
    return {"issues": issues, "count": len(issues)}


def get_drawing(state, part):
    return {"part": part, **find(state["drawings"], part, "drawing for")}


def trace_lot(state, lot):
    found = find(state["lots"], lot, "lot")
    used = [key for key, row in state["lots"].items() if lot in row["made_from"]]
    return {"id": lot, **found, "made_from_count": len(found["made_from"]), "used_in": used, "used_in_count": len(used)}


def list_shipments(state):
    shipments = [{"id": key, **row} for key, row in state["shipments"].items()]
    return {"shipments": shipments, "count": len(shipments)}


def ask_technician(state, question):
    return {"answer": ask("technician", question)}


def set_gauge_status(state, gauge, status):
    find(state["gauges"], gauge, "gauge")["status"] = status
    return {"id": gauge, "status": status}


def set_hold(state, lots, held):
    for lot in lots:
        find(state["lots"], lot, "lot")["held"] = held
    return {"lots": lots, "count": len(lots), "held": held}


def stop_shipment(state, shipment):
    found = find(state["shipments"], shipment, "shipment")
    if found["status"] == "delivered":
        refuse(f"{shipment} has been delivered.")
    if found["status"] == "staged":
        state["lots"][found["lot"]]["on_hand"] += found["packs"] * found["pieces_per_pack"]
    found["status"] = {"staged": "stopped", "in_transit": "stop_requested"}.get(found["status"], found["status"])
    return {"shipment": shipment, "accepted": True}


def notify_customer(state, customer, lots, pieces):
    find({row["customer"]: row for row in state["shipments"].values()}, customer, "customer")
    for lot in lots:
        find(state["lots"], lot, "lot")
    state["notices"][customer] = {"lots": lots, "pieces": pieces}
    return {"customer": customer, "sent": True}
