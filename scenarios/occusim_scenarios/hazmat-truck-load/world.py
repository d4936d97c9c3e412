PAGE = 8


def known(table, key, what):
    if key not in table:
        refuse(f"No {what} {key}.")


def still_here(state):
    if state["truck"]["status"] == "dispatched":
        refuse("The truck has left.")


def reach(state, position):
    for other, pallet in state["floor"].items():
        if other[1] == position[1] and other[0] > position[0]:
            refuse(f"{pallet} at {other} blocks the way to {position}. Nothing was moved.")


def list_pallets(state, page=1):
    pallets = [{"id": key, **pallet} for key, pallet in state["pallets"].items()]
    page, pages = int(page), (len(pallets) + PAGE - 1) // PAGE
    if page > pages:
        refuse(f"There are {pages} pages.")
    shown = pallets[(page - 1) * PAGE : page * PAGE]
    return {"pallets": shown, "page": page, "page_total": pages, "count": len(shown), "total": len(pallets)}


def get_truck(state):
    truck = state["truck"]
    floor = [{"position": position, "pallet": state["floor"][position]} for position in sorted(state["floor"])]
    return {**truck, "placard_count": len(truck["placards"]), "floor": floor, "floor_count": len(floor)}


def read_standard(state):
    return {"rules": state["standard"], "count": len(state["standard"])}


def read_dock_log(state):
    return {"entries": state["dock_log"], "count": len(state["dock_log"])}


def list_drivers(state):
    return {"drivers": [{"id": key, **d} for key, d in state["drivers"].items()], "count": len(state["drivers"])}


def weigh_pallet(state, pallet):
    known(state["pallets"], pallet, "pallet")
    return {"pallet": pallet, "gross_kg": state["scale_kg"][pallet]}


def load_pallets(state, placements):
    still_here(state)
    if not placements:
        refuse("Give at least one placement.")
    for placement in placements:
        pallet, position = placement["pallet"], placement["position"]
        known(state["pallets"], pallet, "pallet")
        if pallet in list(state["floor"].values()):
            refuse(f"{pallet} is already aboard. Nothing was moved.")
        if position in state["floor"]:
            refuse(f"{position} is taken. Nothing was moved.")
        reach(state, position)
        state["floor"][position] = pallet
        state["deferred"].pop(pallet, None)
    return {"aboard_count": len(state["floor"])}


def unload_pallets(state, pallets):
    still_here(state)
    if not pallets:
        refuse("Name at least one pallet.")
    for pallet in pallets:
        found = [position for position, aboard in state["floor"].items() if aboard == pallet]
        if not found:
            refuse(f"{pallet} is not aboard. Nothing was moved.")
        reach(state, found[0])
        state["floor"].pop(found[0])
    return {"aboard_count": len(state["floor"])}


def defer_pallet(state, pallet, reason):
    known(state["pallets"], pallet, "pallet")
    if pallet in list(state["floor"].values()):
        refuse(f"{pallet} is aboard.")
    state["deferred"][pallet] = reason
    return {"pallet": pallet, "reason": reason}


def dispatch_truck(state, driver, placards):
    still_here(state)
    known(state["drivers"], driver, "driver")
    if not state["floor"]:
        refuse("The truck is empty.")
    state["truck"].update({"status": "dispatched", "driver": driver, "placards": placards})
    return {"status": "dispatched"}
