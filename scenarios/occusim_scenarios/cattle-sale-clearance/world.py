from datetime import datetime

PAGE = 20


def find(table, key, what):
    if key not in table:
        refuse(f"No {what} {key}.")
    return table[key]


def day(text):
    try:
        valid = datetime.fromisoformat(text).isoformat()[:10] == text
    except ValueError:
        valid = False
    if not valid:
        refuse(f"{text} is not a date in the form YYYY-MM-DD.")
    return text


def draft(state, consignment):
    found = find(state["consignments"], consignment, "consignment")
    if found["status"] == "signed":
        refuse(f"{consignment} is already signed.")
    return found


def read_procedure(state):
    return {"text": state["procedure"]}


def get_consignment(state, consignment):
    found = find(state["consignments"], consignment, "consignment")
    return {"id": consignment, **found, "amendment_count": len(found["amendments"]), "head_count": len(found["tags"])}


def list_animals(state, pen):
    if pen not in ("P7", "P8", "H1"):
        refuse(f"No pen {pen}.")
    animals = [{"tag": tag, **animal} for tag, animal in state["animals"].items() if animal["pen"] == pen]
    return {"animals": animals, "count": len(animals)}


def list_treatments(state, page=1):
    page, total = int(page), len(state["treatments"])
    pages = (total + PAGE - 1) // PAGE
    if page > pages:
        refuse(f"The register has {pages} pages.")
    rows = state["treatments"][(page - 1) * PAGE : page * PAGE]
    return {"treatments": rows, "count": len(rows), "total": total, "page": page, "pages": pages}


def list_products(state):
    return {
        "products": state["products"],
        "product_count": len(state["products"]),
        "prescriptions": state["prescriptions"],
        "prescription_count": len(state["prescriptions"]),
    }


def get_yard_log(state):
    return {
        "pen_stays": state["pen_stays"],
        "stay_count": len(state["pen_stays"]),
        "medicated_feed": state["medicated_feed"],
        "feed_count": len(state["medicated_feed"]),
    }


def get_medicine_store(state):
    return {"used": state["medicine_used"], "count": len(state["medicine_used"])}


def get_crush_reads(state, date):
    tags = state["crush_reads"].get(day(date), [])
    return {"date": date, "tags": tags, "count": len(tags)}


def ask_stockman(state, question):
    return {"answer": ask("stockman", question)}


def record_treatment(state, tag, product, date):
    pen = find(state["animals"], tag, "animal")["pen"]
    ml = find({p["name"]: p for p in state["products"]}, product, "product")["label_ml"]
    entry = f"T{len(state['treatments']) + 1}"
    state["treatments"].append(
        {
            "id": entry,
            "tag": tag,
            "pen": pen,
            "product": product,
            "ml": ml,
            "date": day(date),
            "prescription": None,
            "note": "",
        }
    )
    return {"id": entry}


def set_holds(state, holds):
    for hold in holds:
        animal = find(state["animals"], hold["tag"], "animal")
        animal["hold_until"] = None if hold["clear_date"] is None else day(hold["clear_date"])
    return {"updated": len(holds)}


def set_consignment(state, consignment, tags):
    found = draft(state, consignment)
    for tag in tags:
        find(state["animals"], tag, "animal")
    found["tags"] = sorted(set(tags))
    return {"id": consignment, "head_count": len(found["tags"])}


def sign_declaration(state, consignment, market):
    found = draft(state, consignment)
    if not found["tags"]:
        refuse(f"{consignment} has no animals.")
    found["status"], found["declared_market"] = "signed", market
    return {"id": consignment, "status": "signed", "head_count": len(found["tags"])}
