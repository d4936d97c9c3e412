def find_document(state, document):
    if document not in state["documents"]:
        refuse(f"No document {document}.")
    return state["documents"][document]


def draft(state):
    if state["entry"]["status"] != "draft":
        refuse("The entry has already been transmitted.")
    return state["entry"]


def list_documents(state):
    found = [{"id": key, "title": doc["title"], "date": doc["date"]} for key, doc in state["documents"].items()]
    return {"documents": found, "count": len(found)}


def read_document(state, document):
    return {"id": document, **find_document(state, document)}


def read_procedures(state):
    return {"rules": state["procedures"], "count": len(state["procedures"])}


def read_tariff(state):
    lines, notes = state["tariff"], state["tariff_notes"]
    return {"lines": lines, "line_count": len(lines), "notes": notes, "note_count": len(notes)}


def get_exchange_rates(state):
    return {"rates": state["rates"], "count": len(state["rates"])}


def ask_importer(state, question):
    return {"answer": ask("importer", question)}


def save_entry(state, lines):
    entry = draft(state)
    if not lines:
        refuse("An entry needs at least one line.")
    saved, duty = [], 0.0
    for line in lines:
        found = [row for row in state["tariff"] if row["code"].replace(".", "") == line["code"].replace(".", "")]
        if not found:
            refuse(f"No tariff line {line['code']}.")
        duty += line["value_usd"] * (found[0]["rate_percent"] + (25 if line["origin"] == "CN" else 0)) / 100
        saved.append(
            {
                "code": found[0]["code"],
                "origin": line["origin"],
                "quantity": line["quantity"],
                "value_usd": line["value_usd"],
            }
        )
    entry["lines"], entry["duty"], entry["reviewed"] = saved, round(duty, 2), False
    return {"line_count": len(saved), "duty": entry["duty"]}


def request_review(state):
    entry = draft(state)
    if not entry["lines"]:
        refuse("The draft has no lines.")
    entry["reviewed"] = True
    return {"reviewed": True}


def transmit_entry(state):
    draft(state)["status"] = "transmitted"
    return {"status": "transmitted", "message": "Accepted for processing."}


def get_entry(state):
    entry = state["entry"]
    return {**entry, "line_count": len(entry["lines"]), "sent_count": len(entry["sent"])}


def send_to_customs(state, documents):
    entry = state["entry"]
    if entry["status"] != "documents_required":
        refuse("Customs has no open request for documents.")
    if not documents:
        refuse("Name at least one document.")
    for document in documents:
        find_document(state, document)
        if document not in entry["sent"]:
            entry["sent"].append(document)
    return {"sent": entry["sent"], "sent_count": len(entry["sent"])}


def notify_importer(state, text):
    state["notices"].append({"text": text})
    return {"sent": True}
