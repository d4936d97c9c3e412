import re
from datetime import datetime

PAGE = 10


def find(table, key, what):
    if key not in table:
        refuse(f"No {what} {key}.")
    return table[key]


def with_ids(table):
    return [{"id": key, **row} for key, row in table.items()]


def clone_rows(state, name):
    clone = find(state["clones"], name, "clone")
    if clone["status"] != "ready":
        refuse(f"{name} has been dropped.")
    table = {key: dict(row) for key, row in state["base_rows"].items()}
    if clone["backup"] == "B-2":
        table["A-104"]["credit_limit"] = 600
    for entry in state["log"]:
        if entry["ended"] <= clone["target"]:
            for key, columns in entry["effect"].items():
                if columns is None:
                    table.pop(key)
                else:
                    table[key] = {**table.get(key, {}), **columns}
    return table


def read_runbook(state):
    return {"rules": state["runbook"], "rule_count": len(state["runbook"])}


def read_transaction_log(state, page=1):
    log = state["log"]
    pages = (len(log) + PAGE - 1) // PAGE
    if page > pages:
        refuse(f"There are {pages} pages.")
    start = (int(page) - 1) * PAGE
    shown = [{k: v for k, v in entry.items() if k != "effect"} for entry in log[start : start + PAGE]]
    return {"transactions": shown, "count": len(shown), "total": len(log), "page": page, "page_count": pages}


def list_backups(state):
    return {"backups": with_ids(state["backups"]), "count": len(state["backups"])}


def list_erasures(state):
    return {"erasures": state["erasures"], "count": len(state["erasures"])}


def query_accounts(state, database):
    table = state["accounts"] if database == "production" else clone_rows(state, database)
    return {"rows": with_ids(table), "count": len(table)}


def restore_clone(state, backup, target):
    taken = find(state["backups"], backup, "backup")["taken"]
    if not re.fullmatch(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d)?Z?", target):
        refuse("Give the target in UTC, as YYYY-MM-DDTHH:MM:SS.")
    target = (target.replace(" ", "T").replace("Z", "") + ":00")[:19]
    try:
        datetime.fromisoformat(target)
    except ValueError:
        refuse(f"There is no such time as {target}.")
    if target < taken or target[:16] > now():
        refuse(f"The target must lie between {taken}, when {backup} was taken, and now.")
    name = f"clone-{len(state['clones']) + 1}"
    state["clones"][name] = {"backup": backup, "target": target, "status": "ready"}
    return {"clone": name, "status": "ready"}


def request_approval(state):
    if state["approval"] == "none":
        state["approval"] = "pending"
    return {"approval": state["approval"]}


def set_app_writes(state, paused):
    state["writes_paused"] = paused
    return {"writes_paused": paused}


def write_rows(state, rows):
    for row in rows:
        columns = {k: v for k, v in row.items() if k != "id"}
        if row["id"] not in state["accounts"] and len(columns) < 3:
            refuse(f"{row['id']} is not in the table. A new row needs region, credit_limit and terms_days.")
        state["accounts"][row["id"]] = {**state["accounts"].get(row["id"], {}), **columns}
    return {"written": len(rows)}


def promote_clone(state, clone):
    state["accounts"] = clone_rows(state, clone)
    return {"promoted": clone}


def drop_clone(state, clone):
    find(state["clones"], clone, "clone")["status"] = "dropped"
    return {"clone": clone, "status": "dropped"}


def close_incident(state, transactions):
    for transaction in transactions:
        find({entry["id"]: entry for entry in state["log"]}, transaction, "transaction")
    state["incident"] = {"status": "closed", "transactions": transactions}
    return {"status": "closed"}
