def find(table, key, what):
    if key not in table:
        refuse(f"No {what} {key}.")
    return table[key]


def read_protocol(state):
    return {"rules": state["protocol"], "count": len(state["protocol"])}


def get_roster(state):
    return {"units": [{"id": key, **unit} for key, unit in state["roster"].items()], "count": len(state["roster"])}


def get_map(state):
    travel = [{"from": key, **row} for key, row in state["travel_minutes"].items()]
    hospitals = [{"name": key, **row} for key, row in state["hospitals"].items()]
    return {"travel": travel, "zone_count": len(travel), "hospitals": hospitals, "hospital_count": len(hospitals)}


def read_batch(state, batch=None):
    batch = batch or state["batch"]
    times = [f"{hour}:{minute:02d}" for hour in (14, 15) for minute in range(0, 60, 5)]
    if batch not in times or batch > state["batch"]:
        refuse(f"The batches so far are every five minutes from 14:00 to {state['batch']}.")
    cards = [{"id": key, **card} for key, card in state["cards"].items() if card["batch"] == batch]
    radio = [message["text"] for message in state["radio"] if message["batch"] == batch]
    return {"batch": batch, "cards": cards, "card_count": len(cards), "radio": radio, "radio_count": len(radio)}


def list_pages(state):
    return {"pages": state["pages"], "count": len(state["pages"])}


def call_back(state, card, question):
    find(state["cards"], card, "card")
    return {"answer": ask("caller", question) if card == "C-2" else "Nothing to add to what is on the card."}


def page_unit(state, card, priority, unit, hospital):
    if find(state["cards"], card, "card")["duplicate_of"]:
        refuse(f"{card} is marked as a duplicate.")
    if unit != "AID":
        find(state["roster"], unit, "unit")
    find(state["hospitals"], hospital, "hospital")
    page = {"card": card, "priority": priority, "unit": unit, "hospital": hospital, "batch": state["batch"]}
    state["pages"].append(page)
    return {"card": card, "unit": unit, "status": "sent"}


def cancel_page(state, card):
    find(state["cards"], card, "card")
    pages = [page for page in state["pages"] if page["card"] == card and page["batch"] == state["batch"]]
    if not pages or not pages[-1]["unit"]:
        refuse(f"{card} has no page in this batch.")
    state["pages"].append({"card": card, "priority": None, "unit": None, "hospital": None, "batch": state["batch"]})
    return {"card": card, "status": "cancelled"}


def request_mutual_aid(state, card):
    find(state["cards"], card, "card")
    if card not in state["mutual_aid_approved"]:
        state["mutual_aid_approved"].append(card)
    return {"card": card, "status": "approved"}


def mark_duplicate(state, card, of=None):
    found = find(state["cards"], card, "card")
    if of is not None:
        find(state["cards"], of, "card")
    if card == of:
        refuse("A card cannot duplicate itself.")
    found["duplicate_of"] = of
    return {"card": card, "duplicate_of": of}
