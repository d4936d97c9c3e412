import re

PAGE = 8


def words_of(text):
    return {word.removesuffix("s") for word in re.findall("[a-z0-9]+", text.lower())}


def find(state, document):
    found = state["documents"].get(document)
    if not found or not found["indexed"]:
        refuse(f"No record {document}.")
    return found


def still_open(state):
    if state["response"]:
        refuse("The response has been sent, and the request is closed.")


def get_request(state):
    return {
        **{key: state[key] for key in ("request", "correspondence", "staged", "response")},
        "correspondence_count": len(state["correspondence"]),
        "staged_count": len(state["staged"]),
    }


def read_manual(state):
    return {"rules": state["manual"], "count": len(state["manual"])}


def search_records(state, query, page=1):
    words, page = words_of(query), int(page)
    if not words:
        refuse("Give at least one word.")
    hits = []
    for key, d in state["documents"].items():
        text = words_of(" ".join([d["title"], d["author"], *d["paragraphs"]]))
        if d["indexed"] and all(word in text for word in words):
            hits.append({"id": key, "date": d["date"], "title": d["title"]})
    pages = max(1, (len(hits) + PAGE - 1) // PAGE)
    if page > pages:
        refuse(f"The last page is {pages}.")
    rows = hits[(page - 1) * PAGE : page * PAGE]
    return {"results": rows, "page": page, "pages": pages, "count_on_page": len(rows), "total_count": len(hits)}


def get_document(state, document):
    found = find(state, document)
    paragraphs = [{"number": index + 1, "text": text} for index, text in enumerate(found["paragraphs"])]
    head = {key: found[key] for key in ("date", "title", "author", "pages")}
    return {"id": document, **head, "paragraphs": paragraphs, "paragraph_count": len(paragraphs)}


def get_directory(state):
    return {"people": state["directory"], "count": len(state["directory"])}


def request_device_search(state, employee):
    names = [name for name in state["employees"] if name.lower() in employee.lower()]
    if len(names) != 1:
        refuse(f"Name one city employee: {', '.join(state['employees'])}.")
    name = names[0]
    if name not in state["device_searches"]:
        state["device_searches"].append(name)
    if name in ("Okonet", "Imrie"):
        return {"employee": name, "status": "under way, anything found will be indexed within 2 days"}
    return {"employee": name, "status": "certified, nothing held"}


def notify_third_party(state, document):
    find(state, document)
    if document not in state["notices"]:
        state["notices"].append(document)
    return {"document": document, "notified": True}


def stage_document(state, document, redactions=None):
    still_open(state)
    found, marks = find(state, document), {}
    for redaction in redactions or []:
        number = int(redaction["paragraph"])
        if number > len(found["paragraphs"]):
            refuse(f"{document} has no paragraph {number}.")
        marks[str(number)] = redaction["exemption"]
    state["staged"][document] = marks
    return {"document": document, "redaction_count": len(marks)}


def unstage_document(state, document):
    still_open(state)
    if document not in state["staged"]:
        refuse(f"{document} is not staged.")
    state["staged"].pop(document)
    return {"document": document, "staged": False}


def send_response(state, fee):
    still_open(state)
    if not state["staged"]:
        refuse("Nothing is staged.")
    state["response"] = {"fee": fee}
    return {"sent": True, "document_count": len(state["staged"])}
