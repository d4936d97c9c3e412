PAGE = 3


def student_record(state, student):
    if student not in state["students"]:
        refuse(f"No student {student}.")
    return state["students"][student]


def unsealed(state, student):
    record = student_record(state, student)
    if record["decision"]:
        refuse(f"The record of {student} is sealed.")
    return record


def list_candidates(state):
    rows = [{"id": key, "name": s["name"], "decision": s["decision"]} for key, s in state["students"].items()]
    return {"candidates": rows, "count": len(rows)}


def get_record(state, student):
    record = student_record(state, student)
    postings = [p for p in state["postings"] if p["student"] == student]
    counts = {"course_count": len(record["courses"]), "transfer_count": len(record["transfer_on_record"])}
    return {"id": student, **record, **counts, "postings": postings, "posting_count": len(postings)}


def get_catalog(state, subject=""):
    courses = [row for row in state["catalog"] if subject.strip().upper() in row["course"]]
    if not courses:
        refuse(f"No subject {subject}.")
    return {"courses": courses, "count": len(courses)}


def read_regulations(state):
    return {"rules": state["regulations"], "count": len(state["regulations"])}


def list_documents(state, page=1):
    page, total = int(page), len(state["documents"])
    pages = (total + PAGE - 1) // PAGE
    if page > pages:
        refuse(f"There are {pages} pages.")
    rows = [{**d, "course_count": len(d["courses"])} for d in state["documents"][(page - 1) * PAGE : page * PAGE]]
    return {"documents": rows, "page": page, "pages": pages, "count_on_page": len(rows), "total_count": total}


def list_grade_changes(state):
    return {"changes": state["grade_changes"], "count": len(state["grade_changes"])}


def post_transfer_credit(state, student, document, credits):
    unsealed(state, student)
    if not any(d["id"] == document and d["student"] == student for d in state["documents"]):
        refuse(f"{student} has no transcript {document}.")
    if not credits:
        refuse("There is nothing to post.")
    state["postings"].append({"student": student, "document": document, "credits": credits})
    return {"posted": credits}


def record_decision(state, student, outcome, total_credits, honors, diploma):
    record = unsealed(state, student)
    record["decision"] = {"outcome": outcome, "total_credits": total_credits, "honors": honors, "diploma": diploma}
    return {"student": student, "sealed": True}
