def find(table, key, what):
    if key not in table:
        refuse(f"No {what} {key}.")
    return table[key]


def unpublished(state, exam):
    found = find(state["exams"], exam, "displaced exam")
    if found["published"]:
        refuse(f"{exam} is already published.")
    return found


def free_slots(state, room):
    taken = [s["slot"] for s in state["sittings"] if s["room"] == room]
    return [slot for slot in find(state["rooms"], room, "room")["open"] if slot not in taken]


def read_rules(state):
    return {"rules": state["rules"], "count": len(state["rules"])}


def get_exam(state, exam):
    found = find(state["exams"], exam, "displaced exam")
    sittings = [s for s in state["sittings"] if s["exam"] == exam]
    return {
        "id": exam,
        **found,
        "shared_exam_count": len(found["shares_candidates_with"]),
        "support_file_count": len(found["students_with_support_file"]),
        "sittings": sittings,
        "sitting_count": len(sittings),
    }


def get_timetable(state):
    slots, exams = state["slots"], state["other_exams"]
    return {"slots": slots, "slot_count": len(slots), "other_exams": exams, "exam_count": len(exams)}


def list_rooms(state):
    rooms = []
    for key, room in state["rooms"].items():
        free = free_slots(state, key)
        fixed = {field: value for field, value in room.items() if field != "open"}
        rooms.append({"id": key, **fixed, "free_slots": free, "free_count": len(free)})
    return {"rooms": rooms, "count": len(rooms)}


def get_support_file(state, student):
    entries = find(state["support"], student, "support file for")
    exams = state["entered"][student]
    return {"student": student, "entries": entries, "count": len(entries), "exams": exams, "exam_count": len(exams)}


def book_sitting(state, exam, slot, room, group, minutes, invigilators, students=None):
    found, students = unpublished(state, exam), sorted(set(students or []))
    if slot not in free_slots(state, room):
        refuse(f"{room} is not free in {slot}.")
    if (group == "named") != bool(students):
        refuse("A named sitting lists its students, and a main sitting lists none.")
    for student in students:
        if student not in found["students_with_support_file"]:
            refuse(f"{student} is not a candidate for {exam} with a support file.")
    place = {"exam": exam, "slot": slot, "room": room, "group": group}
    state["sittings"].append({**place, "students": students, "minutes": minutes, "invigilators": invigilators})
    return {"booked": True}


def cancel_sitting(state, room, slot):
    found = [s for s in state["sittings"] if s["room"] == room and s["slot"] == slot]
    if not found:
        refuse(f"No sitting in {room} in {slot}.")
    unpublished(state, found[0]["exam"])
    state["sittings"] = [s for s in state["sittings"] if s != found[0]]
    return {"cancelled": True}


def publish_exam(state, exam):
    found = unpublished(state, exam)
    if not any(s["exam"] == exam and s["group"] == "main" for s in state["sittings"]):
        refuse(f"{exam} has no main sitting.")
    found["published"] = True
    return {"exam": exam, "published": True}
