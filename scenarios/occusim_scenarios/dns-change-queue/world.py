import re

TYPES = ["A", "AAAA", "CNAME", "MX", "TXT", "CAA", "SRV"]
HOST = r"[a-z0-9_-]+(\.[a-z0-9_-]+)+"
FORMS = {
    "A": r"[0-9]{1,3}(\.[0-9]{1,3}){3}",
    "AAAA": r"[0-9a-f]*(:[0-9a-f]*){2,7}",
    "CNAME": HOST,
    "MX": r"\d+ (\.|" + HOST + ")",
    "SRV": r"\d+ \d+ \d+ " + HOST,
    "CAA": r"\d+ (issue|issuewild|iodef) \S.*",
    "TXT": r".+",
}


def listed(state, key):
    return {key: state[key], "count": len(state[key])}


def within(name, zone):
    return name == zone or name.endswith("." + zone)


def tidy(state, line):
    parts = line.replace("\\", "").replace('" "', "").replace('"', "").split()
    if len(parts) < 3 or parts[1].upper() not in TYPES:
        refuse(f"Write a record as 'name TYPE value', with a type among {', '.join(TYPES)}: {line}")
    name, kind, value = parts[0].lower().rstrip("."), parts[1].upper(), " ".join(parts[2:])
    if kind != "TXT":
        value = value.lower()
        if value.endswith(".") and not value.endswith(" ."):
            value = value[:-1]
    if not re.fullmatch(r"(\*\.)?" + HOST, name) or not any(within(name, zone) for zone in state["zones"]):
        refuse(f"{name} is not a full name in one of our zones.")
    if not re.fullmatch(FORMS[kind], value):
        refuse(f"Not a valid {kind} value: {value}")
    if kind == "AAAA" and re.search(r"(^|:)0([0-9a-f]|:0|::)|::0", value):
        refuse(f"Write an IPv6 address in its shortest form: {value}")
    return f"{name} {kind} {value}"


def read_handbook(state):
    return {**listed(state, "handbook"), "zones": ", ".join(state["zones"])}


def list_requests(state):
    return {"requests": [{"id": k, **r} for k, r in state["requests"].items()], "count": len(state["requests"])}


def list_records(state, zone):
    zone = zone.lower().rstrip(".")
    if zone not in state["zones"]:
        refuse(f"Our zones are {', '.join(state['zones'])}.")
    found = [r for r in state["records"] if within(r.split()[0], zone)]
    return {"records": found, "count": len(found)}


def list_inventory(state):
    return listed(state, "inventory")


def list_workspaces(state):
    return listed(state, "workspaces")


def get_mail_report(state):
    return listed(state, "mail_sources")


def lookup_outside(state, names):
    names = [name.lower().strip().rstrip(".") for name in names]
    for name in names:
        if any(within(name, zone) for zone in state["zones"]):
            refuse(f"{name} is in one of our zones. Use list_records.")
    found = [r for r in state["outside"] if r.split()[0] in names]
    return {"records": found, "count": len(found)}


def change_records(state, delete=None, add=None):
    if not delete and not add:
        refuse("Give records to delete or to add.")
    records = list(state["records"])
    for line in delete or []:
        record = tidy(state, line)
        if record not in records:
            refuse(f"No such record: {record}")
        records.remove(record)
    for line in add or []:
        record = tidy(state, line)
        if record in records:
            refuse(f"Already there: {record}")
        records.append(record)
    names = [r.split()[0] for r in records]
    for record in records:
        name, kind = record.split()[:2]
        if kind == "CNAME" and (names.count(name) > 1 or name in state["zones"]):
            refuse(f"{name}: a CNAME cannot share its name with another record, or be at the top of a zone.")
    state["records"] = records
    return {"deleted": len(delete or []), "added": len(add or [])}


def close_requests(state, requests, outcome, note=""):
    for key in requests:
        if key not in state["requests"]:
            refuse(f"No request {key}.")
        state["requests"][key]["status"] = outcome
    return {"closed": requests, "count": len(requests)}
