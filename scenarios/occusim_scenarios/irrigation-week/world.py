def read_water_plan(state):
    return {"text": state["plan"]}


def list_blocks(state):
    return {"blocks": [{"id": key, **block} for key, block in state["blocks"].items()], "count": len(state["blocks"])}


def read_diary(state):
    return {"entries": state["diary"], "count": len(state["diary"])}


def get_weather(state):
    return {"days": state["weather"], "count": len(state["weather"])}


def get_water_account(state):
    account = state["account"]
    return {**account, "adjustment_count": len(account["adjustments"]), "meter_kl": state["meter_kl"]}


def list_notices(state):
    return {"notices": state["notices"], "count": len(state["notices"])}


def list_runs(state):
    return {"runs": state["runs"], "count": len(state["runs"])}


def set_runs(state, runs):
    dates = [day["date"] for day in state["weather"]]
    for run in runs:
        block, date, hours = run["block"], run["date"], run["hours"]
        if block not in state["blocks"]:
            refuse(f"No block {block}.")
        if date not in dates:
            refuse(f"The date must be one of {', '.join(dates)}.")
        if now() >= f"{date}T23:00":
            refuse(f"The runs of {date} have already gone.")
        state["runs"] = [r for r in state["runs"] if r["block"] != block or r["date"] != date]
        if hours > 0:
            state["runs"].append(
                {"block": block, "date": date, "hours": hours, "delivered_kl": None, "status": "scheduled"}
            )
    for date in dates:
        total = sum(r["hours"] + 0.5 for r in state["runs"] if r["date"] == date)
        if total > state["pump_hours_per_night"]:
            refuse(
                f"The runs of {date} would take {total} hours. The pump has {state['pump_hours_per_night']} a night."
            )
    return {"accepted": len(runs)}


def lodge_meter_return(state, reading_kl):
    state["returns"].append({"reading_kl": reading_kl, "time": now()})
    return {"lodged": True}
