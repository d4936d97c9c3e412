import random

PAGE = 16


def find(table, key, what):
    if key not in table:
        refuse(f"No {what} {key}.")
    return table[key]


def rows(table):
    return [{"id": key, **row} for key, row in table.items()]


def read_standard(state):
    return {"rules": state["standard"], "rule_count": len(state["standard"])}


def get_hr_record(state, employee):
    found = find(state["hr"], employee, "HR record that you may read for")
    return {"employee": employee, **found, "note_count": len(found["notes"])}


def search_accounts(state, query):
    found = [a for a in rows(state["accounts"]) if query.lower() in f"{a['id']} {a['name']} {a['employee']}".lower()]
    return {"accounts": found, "count": len(found)}


def list_teams(state):
    return {"teams": rows(state["teams"]), "count": len(state["teams"])}


def list_resources(state, page=1):
    every = [{k: v for k, v in row.items() if k != "stale_secret"} for row in rows(state["resources"])]
    pages = (len(every) + PAGE - 1) // PAGE
    if page > pages:
        refuse(f"There are {pages} pages.")
    shown = every[(int(page) - 1) * PAGE : int(page) * PAGE]
    return {"resources": shown, "count": len(shown), "total": len(every), "page": page, "page_count": pages}


def list_secrets(state):
    return {"secrets": rows(state["secrets"]), "count": len(state["secrets"])}


def read_vault_log(state, account):
    find(state["accounts"], account, "account")
    reads = [row for row in state["vault_log"] if row["account"] == account]
    return {"reads": reads, "count": len(reads)}


def ask_manager(state, question):
    return {"answer": ask("manager", question)}


def update_account(state, account, action):
    found = find(state["accounts"], account, "account")
    if action == "revoke_tokens":
        found["live_tokens"] = 0
    else:
        found["enabled"] = action == "enable"
    if action == "disable":
        for resource in state["resources"].values():
            if resource["owner"] == account and resource["status"] == "running":
                resource["status"] = "stopped"
    return {"id": account, "enabled": found["enabled"], "live_tokens": found["live_tokens"]}


def transfer_resource(state, resource, owner):
    found = find(state["resources"], resource, "resource")
    if found["status"] == "deleted":
        refuse(f"{resource} has been deleted.")
    if not find(state["accounts"], owner, "account")["enabled"]:
        refuse(f"{owner} is disabled.")
    found["owner"] = owner
    return {"id": resource, "owner": owner}


def delete_resource(state, resource):
    find(state["resources"], resource, "resource")["status"] = "deleted"
    return {"id": resource, "status": "deleted"}


def loads(state, resource, secret):
    for used in resource["uses"].split(", "):
        other = state["resources"].get(used)
        if used == secret or (other and other["kind"] == "config" and loads(state, other, secret)):
            return True
    return False


def rotate_secrets(state, secrets):
    for secret in secrets:
        found = find(state["secrets"], secret, "secret")
        found["rotated"], found["fingerprint"] = now(), f"{random.randint(0x10000, 0x9FFFF):x}"
        for resource in state["resources"].values():
            if resource["kind"] == "service" and loads(state, resource, secret):
                resource["stale_secret"] = True
    return {"rotated": secrets, "count": len(secrets)}


def restart_services(state, resources):
    for resource in resources:
        found = find(state["resources"], resource, "resource")
        if found["kind"] != "service" or found["status"] == "deleted":
            refuse(f"{resource} is not a service that can be started.")
        if not state["accounts"][found["owner"]]["enabled"]:
            refuse(f"{resource} runs as {found['owner']}, which is disabled.")
        found["status"], found["stale_secret"] = "running", False
    return {"running": resources, "count": len(resources)}
