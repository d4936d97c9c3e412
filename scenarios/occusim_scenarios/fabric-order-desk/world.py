import re
from datetime import datetime


def find(table, key, what):
    if key not in table:
        refuse(f"No {what} {key}.")
    return table[key]


def weekday():
    return datetime.fromisoformat(now()).weekday()


def bay_open(state, lines):
    if not lines:
        refuse("Give at least one line.")
    if weekday() > 4 or now()[:10] in state["shut"] or not "08:00" <= now()[11:16] <= "15:00":
        refuse("The cutting room is not working now.")


def cut(state, line):
    find(state["accounts"], line["account"], "account")
    roll = find(state["rolls"], line["roll"], "roll")
    metres = round(line["metres"], 2)
    if metres <= 0 or metres > roll["metres"]:
        refuse(f"{line['roll']} has {roll['metres']} m.")
    roll["metres"] = round(roll["metres"] - metres, 2)
    return {"account": line["account"], "fabric": roll["fabric"], "lot": roll["lot"], "metres": metres}


def read_handbook(state):
    return {"sections": state["handbook"], "count": len(state["handbook"])}


def read_mail(state, since=""):
    if since and not re.match(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", since):
        refuse("Give since as YYYY-MM-DD.")
    mail = [row for row in state["mail"] if row["date"] >= since[:10]]
    return {"now": now(), "mail": mail, "count": len(mail)}


def list_accounts(state):
    return {"accounts": [{"id": key, **row} for key, row in state["accounts"].items()], "count": len(state["accounts"])}


def list_stock(state):
    rolls = [{"id": key, **row} for key, row in state["rolls"].items() if row["metres"] > 0]
    fabrics = [{"name": key, "about": text} for key, text in state["fabrics"].items()]
    return {"rolls": rolls, "roll_count": len(rolls), "fabrics": fabrics, "fabric_count": len(fabrics)}


def get_sales(state, account):
    find(state["accounts"], account, "account")
    sales = [row for row in state["sales"] if row["account"] == account]
    return {"sales": sales, "count": len(sales)}


def send_lengths(state, lines):
    bay_open(state, lines)
    for line in lines:
        find(state["accounts"], line["deliver_to"], "account")
        row = cut(state, line)
        row["date"] = now()[:10]
        row["deliver_to"] = line["deliver_to"]
        row["flameproofed"] = state["rolls"][line["roll"]]["flameproofed"]
        row["ref"] = line.get("ref", "")
        state["sales"].append(row)
    return {"booked": len(lines)}


def send_to_finisher(state, lines):
    bay_open(state, lines)
    if weekday() not in (1, 3):
        refuse("The finisher's van does not call today.")
    for line in lines:
        row = cut(state, line)
        row["date"] = now()[:10]
        row["due"] = now(days=3 if weekday() == 1 else 5)[:10]
        row["landed"] = False
        state["finishing"].append(row)
    if round(sum(row["metres"] for row in state["finishing"] if row["date"] == now()[:10]), 2) > 40:
        refuse("The van takes 40 m at a call.")
    return {"booked": len(lines)}


def order_from_mill(state, fabrics):
    if not fabrics:
        refuse("Name at least one fabric.")
    if weekday() != 2 or now()[11:16] > "15:00":
        refuse("The mill takes orders on Wednesdays until 15:00.")
    for fabric in fabrics:
        find(state["fabrics"], fabric, "fabric")
        state["purchases"].append({"fabric": fabric, "date": now()[:10], "due": now(days=6)[:10], "landed": False})
    return {"booked": len(fabrics)}
