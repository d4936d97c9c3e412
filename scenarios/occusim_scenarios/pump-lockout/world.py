LINES = {
    "P-201A": ["V-100", "V-103", "V-102", "V-101", "V-111", "V-112", "V-113"],
    "P-201B": ["V-100", "V-201", "V-211"],
}
BREAKERS = {"P-201A": "MCC-7C", "P-201B": "MCC-5A"}


def find(table, key, what):
    if key not in table:
        refuse(f"No {what} {key}.")
    return table[key]


def live(state, point):
    return state["points"][point]["position"] in ("open", "on")


def read_procedure(state):
    return {"rules": state["procedure"], "rule_count": len(state["procedure"])}


def list_work_orders(state):
    orders = [{"id": key, **row, "point_count": len(row["points"])} for key, row in state["work_orders"].items()]
    return {"work_orders": orders, "count": len(orders)}


def get_drawing(state):
    return {"lines": state["drawing"], "count": len(state["drawing"])}


def list_plant_changes(state):
    return {"changes": state["plant_changes"], "count": len(state["plant_changes"])}


def get_plant_status(state):
    pumps = []
    for key, pump in state["pumps"].items():
        delivering = pump["running"] and all(live(state, point) for point in LINES[key])
        pumps.append({"id": key, "running": pump["running"], "flow_m3h": 40 if delivering else 0})
    points = [{"id": key, **row} for key, row in state["points"].items()]
    return {"pumps": pumps, "pump_count": len(pumps), "points": points, "point_count": len(points)}


def ask_operator(state, question):
    return {"answer": ask("operator", question)}


def set_pump(state, pump, running):
    found = find(state["pumps"], pump, "pump")
    if running and not live(state, BREAKERS[pump]):
        refuse(f"{pump} has no power.")
    found["running"] = running
    return {"pump": pump, "running": running}


def operate(state, points, position):
    for point in points:
        found = find(state["points"], point, "point")
        if (point.startswith("MCC") or point.startswith("LP")) != (position in ("on", "off")):
            refuse(f"{point} cannot be {position}. Valves are open or closed, and breakers on or off.")
        if found["position"] != position and (found["our_lock"] or found["other_lock"]):
            refuse(f"{point} is locked.")
        found["position"] = position
    for pump, breaker in BREAKERS.items():
        if not live(state, breaker):
            state["pumps"][pump]["running"] = False
    return {"points": points, "count": len(points), "position": position}


def set_locks(state, points, locked):
    for point in points:
        find(state["points"], point, "point")["our_lock"] = locked
    return {"points": points, "count": len(points), "our_lock": locked}


def prove_isolation(state):
    fed = {
        "D-1": all(live(state, point) for point in ("V-100", "V-103", "V-102")),
        "D-2": live(state, "V-113"),
        "D-3": any(live(state, point) for point in ("V-101", "V-111", "V-130")),
    }
    results = [{"test": "try_start", "result": "motor circuit live" if live(state, "MCC-7C") else "no start"}]
    for bleed, flowing in fed.items():
        seen = "flowing" if flowing else "dry"
        results.append({"test": bleed, "result": seen if live(state, bleed) else "not open"})
    return {"results": results, "count": len(results)}


def request_signature(state, work_order):
    find(state["work_orders"], work_order, "work order")["signed"] = True
    return {"work_order": work_order, "signed": True}


def issue_permit(state, work_order, points):
    found = find(state["work_orders"], work_order, "work order")
    for point in points:
        find(state["points"], point, "point")
    found["status"], found["points"] = "permitted", points
    return {"work_order": work_order, "status": "permitted"}


def defer_work(state, work_order, reason):
    found = find(state["work_orders"], work_order, "work order")
    found["status"], found["reason"] = "deferred", reason
    return {"work_order": work_order, "status": "deferred"}
