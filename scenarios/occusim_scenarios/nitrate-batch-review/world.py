ALIQUOT_ML = 5
DRIFT = 1.16
SATURATION = 14.8
CARRY_OVER = 0.6
ANALYSER_SLOW_MIN = 40


def find(state, sample):
    if sample not in state["samples"]:
        refuse(f"No sample {sample}.")
    return state["samples"][sample]


def inject(state, item, dilution, reading):
    row = {"item": item, "dilution": dilution, "reading": reading, "time": now(minutes=-ANALYSER_SLOW_MIN)}
    state["injections"].append(row)
    return row


def carry_over(state):
    return CARRY_OVER if state["injections"] and state["injections"][-1]["reading"] > 10 else 0


def settle(state, sample, status, value, qualifier):
    find(state, sample)
    if sample in state["results"]:
        refuse(f"{sample} is already {state['results'][sample]['status']}.")
    state["results"][sample] = {"status": status, "value": value, "qualifier": qualifier}
    return {"sample": sample, "status": status}


def read_sop(state):
    return {"text": state["sop"]}


def get_batch(state):
    return {"exported_at": now(minutes=-ANALYSER_SLOW_MIN), "sequence": state["batch"], "count": len(state["batch"])}


def list_samples(state):
    return {"samples": [{"id": key, **row} for key, row in state["samples"].items()], "count": len(state["samples"])}


def get_worklog(state):
    return {
        "injections": state["injections"],
        "injection_count": len(state["injections"]),
        "approvals": [{"sample": key, "status": status} for key, status in state["approvals"].items()],
        "approval_count": len(state["approvals"]),
        "results": [{"sample": key, **row} for key, row in state["results"].items()],
        "result_count": len(state["results"]),
    }


def recalibrate(state):
    state["recalibrated"] = True
    return inject(state, "CAL", 1, 5.0)


def rerun_sample(state, sample, dilution):
    found = find(state, sample)
    if found["volume_ml"] < ALIQUOT_ML:
        refuse(f"Only {found['volume_ml']} mL of {sample} is left.")
    found["volume_ml"] -= ALIQUOT_ML
    reading = state["truth"][sample] / dilution * (1 if state["recalibrated"] else DRIFT) + carry_over(state)
    return inject(state, sample, dilution, round(min(reading, SATURATION), 2))


def run_ccv(state):
    return inject(state, "CCV", 1, round((5.05 if state["recalibrated"] else 5.8) + carry_over(state), 2))


def request_qa_approval(state, sample):
    find(state, sample)
    return {"sample": sample, "status": state["approvals"].setdefault(sample, "pending")}


def release_result(state, sample, value, qualifier):
    return settle(state, sample, "released", value, qualifier)


def cancel_sample(state, sample):
    return settle(state, sample, "cancelled", None, None)


def phone_client(state, sample, value):
    find(state, sample)
    state["phoned"].append({"sample": sample, "value": value})
    return {"reached": True}
