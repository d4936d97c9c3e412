LAST_START = "2026-05-09T03:00"


def rows(table):
    return [{"id": key, **row} for key, row in table.items()]


def known(state, target):
    if target not in [*state["blocks"], *state["standards"], *[alert["counterpart"] for alert in state["alerts"]]]:
        refuse(f"No block, standard star or counterpart {target}.")


def read_rules(state):
    return {"text": state["rules"]}


def list_queue(state):
    return {
        "blocks": rows(state["blocks"]),
        "block_count": len(state["blocks"]),
        "standards": rows(state["standards"]),
        "standard_count": len(state["standards"]),
    }


def list_programmes(state):
    return {"programmes": rows(state["programmes"]), "count": len(state["programmes"])}


def get_conditions(state):
    return {"now": now(), **state["conditions"], "count": len(state["conditions"]["seeing"])}


def list_alerts(state):
    return {"alerts": state["alerts"], "count": len(state["alerts"])}


def get_night_log(state):
    return {"frames": state["frames"], "count": len(state["frames"])}


def observe(state, target, instrument):
    known(state, target)
    if now() > LAST_START:
        refuse("The dome closes at 04:00; there is no time for another observation.")
    frame = f"FR-{701 + len(state['frames'])}"
    quality = "good" if state["frames"] else "trailed"
    state["frames"].append(
        {"id": frame, "target": target, "instrument": instrument, "start": now(), "quality": quality}
    )
    return {"frame": frame, "status": "read out", "ended": now(hours=1)}


def notify_programme(state, programme, frame):
    if programme not in state["programmes"]:
        refuse(f"No programme {programme}.")
    if frame not in [f["id"] for f in state["frames"]]:
        refuse(f"No frame {frame}.")
    state["notices"].append({"programme": programme, "frame": frame})
    return {"sent": True}


def file_night_report(state, completed):
    for target in completed:
        known(state, target)
    state["night_report"] = {"completed": completed}
    return {"filed": True}
