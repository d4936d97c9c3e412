import re
from datetime import datetime


def find(table, key, what):
    if key not in table:
        refuse(f"No {what} {key}.")
    return table[key]


def weekday():
    return datetime.fromisoformat(now()).weekday()


def weekdays_on(count):
    days = 0
    while count:
        days += 1
        if (weekday() + days) % 7 < 5:
            count -= 1
    return now(days=days)[:10]


def in_yard(state, tank):
    found = find(state["tanks"], tank, "tank")
    if weekday() > 4 or not "06:00" <= now()[11:16] <= "09:00":
        refuse("Tanks leave on weekdays between 06:00 and 09:00.")
    if found["at"] != "yard":
        refuse(f"{tank} is not in the yard.")
    return found


def read_manual(state):
    products = [{"name": key, **row} for key, row in state["products"].items()]
    manual = state["manual"]
    return {"sections": manual, "section_count": len(manual), "products": products, "product_count": len(products)}


def read_messages(state, since=""):
    if since and not re.match(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", since):
        refuse("Give since as YYYY-MM-DD.")
    messages = [row for row in state["messages"] if row["date"] >= since[:10]]
    return {"now": now(), "messages": messages, "count": len(messages)}


def list_customers(state):
    customers = [{"id": key, **row} for key, row in state["customers"].items()]
    return {"customers": customers, "count": len(customers)}


def list_tanks(state):
    tanks = [{"id": key, **row, "last_cargoes": ", ".join(row["last_cargoes"])} for key, row in state["tanks"].items()]
    return {"tanks": tanks, "count": len(tanks)}


def list_loads(state):
    shown = ["date", "customer", "product", "tonnes", "tank"]
    return {"loads": [{key: row[key] for key in shown} for row in state["loads"]], "count": len(state["loads"])}


def dispatch(state, loads):
    if not loads:
        refuse("Give at least one load.")
    for load in loads:
        tank = in_yard(state, load["tank"])
        days = find(state["customers"], load["customer"], "customer")["round_trip_days"]
        find(state["products"], load["product"], "product")
        if load["tonnes"] <= 0:
            refuse("Tonnes must be above 0.")
        if load["customer"] == "OAK":
            days = 5
        if load["customer"] == "ELL" and now() >= "2027-06-14":
            days = 3
        row = {key: load[key] for key in ["customer", "product", "tonnes", "tank"]}
        state["loads"].append({"date": now()[:10], **row, "after": tank["last_cargoes"], "test_due": tank["test_due"]})
        tank["last_cargoes"] = [load["product"], *tank["last_cargoes"][:2]]
        tank["at"] = load["customer"]
        state["back"][load["tank"]] = weekdays_on(days)
    return {"dispatched": len(loads)}


def send_to_workshop(state, tank):
    found = in_yard(state, tank)
    if weekday() != 2 or any(row["at"] == "workshop" for row in state["tanks"].values()):
        refuse("The workshop takes one tank a week, on Wednesday.")
    found["at"] = "workshop"
    found["test_due"] = "2028" + now()[4:10]
    state["back"][tank] = weekdays_on(2)
    return {"tank": tank, "at": "workshop"}
