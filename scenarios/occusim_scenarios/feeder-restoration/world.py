import re


def find(table, key, what):
    if key not in table:
        refuse(f"No {what} {key}.")
    return table[key]


def with_ids(table):
    return [{"id": key, **row} for key, row in table.items()]


def sources(state, section):
    links = [switch["joins"].split("-") for switch in state["switches"].values() if switch["position"] == "closed"]
    found, waiting = [section], [section]
    while waiting:
        node = waiting.pop()
        for link in links:
            if node in link:
                new = [end for end in link if end not in found]
                found.extend(new)
                waiting.extend(new)
    return [feeder for feeder in state["feeders"] if feeder in found]


def move(state, switch, position, motor):
    found = find(state["switches"], switch, "switch")
    if found["tag"]:
        refuse(f"{switch} is tagged ({found['tag']}).")
    if not (motor and switch == state["dead_motor"]):
        found["position"] = position
    for feeder in sources(state, state["fault"]):
        state["switches"]["CB" + feeder[1:]]["position"] = "open"
        state["trips"].append(feeder)


def read_rules(state):
    return {"rules": state["rules"], "rule_count": len(state["rules"])}


def read_control_log(state):
    return {"entries": state["control_log"], "count": len(state["control_log"])}


def get_network(state):
    sections = [{**row, "fed_by": "+".join(sources(state, row["id"])) or "none"} for row in with_ids(state["sections"])]
    return {
        "feeders": with_ids(state["feeders"]),
        "feeder_count": len(state["feeders"]),
        "sections": sections,
        "section_count": len(sections),
        "switches": with_ids(state["switches"]),
        "switch_count": len(state["switches"]),
    }


def ask_crew(state, question):
    return {"answer": ask("crew", question)}


def operate_remotely(state, switch, position):
    move(state, switch, position, True)
    return {"switch": switch, "result": "command sent"}


def operate_by_crew(state, switch, position):
    move(state, switch, position, False)
    return {"switch": switch, "position": position}


def set_tag(state, switch, tagged):
    found = find(state["switches"], switch, "switch")
    if found["tag"] not in ("", "ours"):
        refuse(f"{switch} carries another party's tag ({found['tag']}).")
    found["tag"] = "ours" if tagged else ""
    return {"switch": switch, "tag": found["tag"]}


def set_reclosing(state, feeders, enabled):
    for feeder in feeders:
        find(state["feeders"], feeder, "feeder")["reclosing"] = enabled
    return {"feeders": feeders, "count": len(feeders), "reclosing": enabled}


def post_outage(state, sections, customers, restore_by):
    for section in sections:
        find(state["sections"], section, "section")
    if not re.fullmatch(r"\d{4}-\d\d-\d\dT([01]\d|2[0-3]):[0-5]\d", restore_by):
        refuse("Give restore_by as YYYY-MM-DDTHH:MM.")
    state["outage"] = {"sections": sections, "customers": customers, "restore_by": restore_by}
    return {"posted": True}
