def read_water_plan(state):
    return {"text": state["plan"]}


def list_blocks(state):
    return {"blocks": [{"id": key, **block} for key, block in state["blocks"].items()], "count": len(state["blocks"])}


def get_forecast(state):
    return {"days": state["forecast"], "count": len(state["forecast"])}


def get_water_account(state):
    account = state["account"]
    return {**account, "adjustment_count": len(account["adjustments"]), "meter_kl": state["meter_kl"]}


def list_notices(state):
    return {"notices": state["notices"], "count": len(state["notices"])}


def list_runs(state):
    return {"runs": state["runs"], "count": len(state["runs"])}


def set_runs(state, runs):
    dates = [day["date"] for day in state["forecast"]]
    for run in runs:
        block, date, volume = run["block"], run["date"], run["megalitres"]
        if block not in state["blocks"]:
            refuse(f"No block {block}.")
        if date not in dates:
            refuse(f"The date must be one of {', '.join(dates)}.")
        if now() >= f"{date}T23:00":
            refuse(f"The runs of {date} have already gone.")
        state["runs"] = [r for r in state["runs"] if r["block"] != block or r["date"] != date]
        if volume > 0:
            state["runs"].append(
                {"block": block, "date": date, "megalitres": volume, "delivered_ml": None, "status": "scheduled"}
            )
    for date in dates:
        total = round(sum(r["megalitres"] for r in state["runs"] if r["date"] == date), 4)
        if total > state["pump_ml_per_night"]:
            refuse(f"The runs of {date} would total {total} ML. The pump lifts {state['pump_ml_per_night']} a night.")
    return {"accepted": len(runs)}


def lodge_meter_return(state, reading_kl):
    state["returns"].append({"reading_kl": reading_kl, "time": now()})
    return {"lodged": True}
