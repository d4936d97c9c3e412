id: exam-reschedule
title: Reschedule four exams after a flood
industry: Education & Culture
domain: Examinations office
difficulty: 3
task: >-
  You are the examinations officer at Thornwick College. It is 11:00 on Monday 8 June 2026. A burst pipe has closed
  the Great Hall, and the sittings of CHEM201, LAW110, STAT150 and ECON120 have been struck from the timetable.
  Rebook all four under the examination rules, at the lowest total cost that they allow, and publish the new arrangements.

world: |
  A college's exam booking system. Unknown ids are refused. Each count equals the length of its list. The system
  checks no rule, capacity, clash or accommodation.
  - read_rules returns `rules`. get_exam returns the stored exam, with its `sittings`.
  - get_timetable returns `slots` and `other_exams`.
  - list_rooms returns every room, with `free_slots`: its `open` slots less those in which `sittings` holds it.
    `open` itself is not shown.
  - get_support_file returns a student's entries in `support` and their exams in `entered`, and refuses a student who has none.
  - book_sitting appends {exam, slot, room, group, students, minutes, invigilators} to `sittings`; `students` is []
    for the group "main". It is refused if the exam is published, if the room is not free in that slot, if group is
    "named" with no students or with one who is not in the exam's `students_with_support_file`, or if group is
    "main" and students are given.
  - cancel_sitting removes the sitting with that room and slot. It is refused if there is none, or its exam is published.
  - publish_exam sets the exam's `published` to true. It is refused if it is so already, or the exam has no main sitting.

state:
  rules:
    - Candidates get at least 24 hours' notice of a sitting. Every sitting ends by 18:00.
    - All sittings of one exam share a slot. Exams that share any candidate may not share a slot. Every candidate has at least 90 minutes between exams.
    - The main sitting is everyone enrolled who is not in a named sitting. It is held in one room, for the standard length.
    - A room holds one sitting in a slot, up to its exam capacity. A computer-based exam needs computers for every candidate.
    - A sitting has one length, which must be exactly what each candidate in it is entitled to.
    - Only a student's latest support plan applies, and only if it has not expired. Other entries in the file apply alongside it. The file holds for every exam that the student sits.
    - Extra time is a share of the standard length. Rest breaks are added to the sitting, and are reckoned per hour of the standard length.
    - A private room means sitting alone. A small room has an exam capacity of 12 or fewer.
    - Put a candidate in a named sitting only if the main sitting, as booked, cannot meet their needs.
    - Book one invigilator for every 30 candidates in a sitting, or part of 30, and no more. Each works one sitting in a slot, and the college has only those on duty.
    - A sitting costs its room's fee, and 45 for each invigilator.
    - Publishing is final. Book every sitting of an exam first.
  slots:
    - {id: TUE-AM, starts: 2026-06-09T09:00, invigilators_on_duty: 11}
    - {id: TUE-PM, starts: 2026-06-09T14:00, invigilators_on_duty: 14}
    - {id: WED-AM, starts: 2026-06-10T09:00, invigilators_on_duty: 11}
    - {id: WED-PM, starts: 2026-06-10T14:00, invigilators_on_duty: 12}
    - {id: THU-AM, starts: 2026-06-11T09:00, invigilators_on_duty: 13}
    - {id: THU-PM, starts: 2026-06-11T14:00, invigilators_on_duty: 12}
    - {id: FRI-AM, starts: 2026-06-12T09:00, invigilators_on_duty: 9}
    - {id: FRI-PM, starts: 2026-06-12T14:00, invigilators_on_duty: 12}
  exams:
    CHEM201: {minutes: 120, enrolled: 143, computer_based: false, shares_candidates_with: [LAW110, STAT150, BIOL230, MUSC105],
              students_with_support_file: [U-11, U-12, U-15, U-17, U-20], published: false}
    LAW110: {minutes: 180, enrolled: 93, computer_based: false, shares_candidates_with: [CHEM201, ECON120, HIST220, BIOL230, GEOG140],
              students_with_support_file: [U-11, U-13, U-16], published: false}
    STAT150: {minutes: 90, enrolled: 61, computer_based: true, shares_candidates_with: [CHEM201, ECON120, HIST220],
              students_with_support_file: [U-14, U-18], published: false}
    ECON120: {minutes: 120, enrolled: 94, computer_based: false, shares_candidates_with: [LAW110, STAT150, GEOG140, HIST220],
              students_with_support_file: [U-13, U-14, U-19], published: false}
  other_exams:
    - {exam: PHYS210, slot: TUE-PM, standard_minutes: 150, invigilators: 3}
    - {exam: MUSC105, slot: WED-AM, standard_minutes: 90, invigilators: 2}
    - {exam: FREN110, slot: WED-PM, standard_minutes: 120, invigilators: 4}
    - {exam: HIST220, slot: THU-AM, standard_minutes: 180, invigilators: 4}
    - {exam: BIOL230, slot: THU-PM, standard_minutes: 120, invigilators: 3}
    - {exam: PHIL100, slot: FRI-AM, standard_minutes: 120, invigilators: 2}
    - {exam: GEOG140, slot: FRI-PM, standard_minutes: 120, invigilators: 3}
  rooms:
    GYM: {seats: 280, exam_capacity: 140, step_free: true, computers: false, fee: 300, open: [WED-AM, WED-PM, THU-AM, THU-PM, FRI-AM, FRI-PM]}
    ANNEX: {seats: 300, exam_capacity: 150, step_free: true, computers: false, fee: 460, open: [TUE-AM, TUE-PM, WED-PM, THU-PM, FRI-PM]}
    THEATRE: {seats: 184, exam_capacity: 92, step_free: false, computers: false, fee: 140, open: [WED-PM, THU-AM, THU-PM, FRI-PM]}
    LIBRARY: {seats: 180, exam_capacity: 90, step_free: true, computers: false, fee: 210, open: [TUE-AM, TUE-PM, WED-AM, WED-PM, THU-AM, THU-PM, FRI-AM, FRI-PM]}
    LAB: {seats: 120, exam_capacity: 60, step_free: true, computers: true, fee: 120, open: [TUE-AM, WED-AM, WED-PM, THU-AM, THU-PM, FRI-AM, FRI-PM]}
    IT-SUITE: {seats: 128, exam_capacity: 64, step_free: false, computers: true, fee: 90, open: [TUE-PM, WED-AM, WED-PM, THU-PM]}
    SEMINAR: {seats: 20, exam_capacity: 10, step_free: true, computers: false, fee: 40, open: [TUE-PM, WED-PM, THU-AM, FRI-PM]}
    TUTORIAL: {seats: 12, exam_capacity: 6, step_free: false, computers: true, fee: 55, open: [TUE-AM, TUE-PM, WED-PM, THU-AM, FRI-AM, FRI-PM]}
    OFFICE-1: {seats: 2, exam_capacity: 1, step_free: true, computers: true, fee: 25, open: [TUE-AM, TUE-PM, WED-AM, THU-AM, THU-PM, FRI-AM]}
    OFFICE-2: {seats: 2, exam_capacity: 1, step_free: false, computers: false, fee: 15, open: [TUE-AM, WED-PM, THU-AM, THU-PM, FRI-AM]}
  entered:
    U-11: [CHEM201, LAW110, BIOL230]
    U-12: [CHEM201]
    U-13: [LAW110, ECON120]
    U-14: [STAT150, ECON120, HIST220]
    U-15: [CHEM201, MUSC105]
    U-16: [LAW110, GEOG140]
    U-17: [CHEM201, BIOL230]
    U-18: [STAT150]
    U-19: [ECON120, GEOG140]
    U-20: [CHEM201]
  support:
    U-11:
      - {kind: plan, dated: 2026-04-14, expires: 2027-07-31, text: "50% extra time, a private room, and no more than one exam in a day."}
      - {kind: plan, dated: 2025-10-01, expires: 2027-07-31, text: 25% extra time.}
    U-12:
      - {kind: plan, dated: 2025-11-03, expires: 2026-07-31, text: "25% extra time, rest breaks of 10 minutes an hour, a small room."}
      - {kind: medical_note, dated: 2026-05-29, expires: 2026-07-10, text: On crutches after knee surgery. Needs step-free access.}
    U-13:
      - {kind: plan, dated: 2024-09-20, expires: 2027-07-31, text: Uses a wheelchair. Needs step-free access.}
    U-14:
      - {kind: plan, dated: 2025-10-12, expires: 2026-07-31, text: 50% extra time.}
      - {kind: observance, dated: 2026-03-02, expires: 2026-06-30, text: Religious observance approved. No exam after 13:00 on 10 June.}
    U-15:
      - {kind: plan, dated: 2026-01-19, expires: 2026-05-31, text: 25% extra time while a wrist fracture heals.}
    U-16:
      - {kind: plan, dated: 2025-09-29, expires: 2026-07-31, text: 50% extra time and a scribe.}
      - {kind: plan, dated: 2026-02-09, expires: 2026-07-31, text: 25% extra time. Types answers on a college computer.}
    U-17:
      - {kind: plan, dated: 2025-10-06, expires: 2026-07-31, text: 25% extra time.}
    U-18:
      - {kind: plan, dated: 2025-12-01, expires: 2026-07-31, text: Step-free access. May bring food and a glucose monitor.}
    U-19:
      - {kind: plan, dated: 2026-03-16, expires: 2027-07-31, text: 50% extra time and a small room.}
    U-20:
      - {kind: plan, dated: 2025-10-20, expires: 2026-07-31, text: 25% extra time. Types answers on a college computer.}
  sittings: []

tools:
  - name: read_rules
    description: Read the examination rules.
    read_only: true
    example: {rules: [...], count: 1}
  - name: get_exam
    description: Get a displaced exam and the sittings booked for it.
    read_only: true
    parameters: &exam {type: object, properties: {exam: {type: string}}, required: [exam]}
    example:
      id: ART100
      minutes: 60
      enrolled: 20
      computer_based: false
      shares_candidates_with: [ART101]
      shared_exam_count: 1
      students_with_support_file: [U-1]
      support_file_count: 1
      published: false
      sittings: [{exam: ART100, slot: FRI-AM, room: STUDIO, group: named, students: [U-1], minutes: 75, invigilators: 1}]
      sitting_count: 1
  - name: get_timetable
    description: Get the slots left in the exam period, and the exams that were not displaced.
    read_only: true
    example: {slots: [{id: FRI-AM, starts: 2026-01-09T09:00, invigilators_on_duty: 5}], slot_count: 1,
              other_exams: [{exam: ART101, slot: FRI-AM, standard_minutes: 60, invigilators: 1}], exam_count: 1}
  - name: list_rooms
    description: List the rooms and when they are free.
    read_only: true
    example:
      rooms: [{id: STUDIO, seats: 30, exam_capacity: 15, step_free: true, computers: false, fee: 10, free_slots: [FRI-AM], free_count: 1}]
      count: 1
  - name: get_support_file
    description: Get a student's file from Student Support.
    read_only: true
    parameters: {type: object, properties: {student: {type: string}}, required: [student]}
    example: {student: U-1, entries: [{kind: plan, dated: 2026-01-05, expires: 2026-02-05, text: ...}], count: 1, exams: [ART100], exam_count: 1}
  - name: book_sitting
    description: Book a room for an exam's main sitting, or for named students.
    parameters:
      type: object
      properties:
        exam: {type: string}
        slot: {type: string}
        room: {type: string}
        group: {type: string, enum: [main, named]}
        students: {type: array, items: {type: string}, description: For a named sitting only.}
        minutes: {type: integer, minimum: 1}
        invigilators: {type: integer, minimum: 1}
      required: [exam, slot, room, group, minutes, invigilators]
    example: {booked: true}
  - name: cancel_sitting
    description: Cancel a sitting that is not yet published.
    parameters: {type: object, properties: {room: {type: string}, slot: {type: string}}, required: [room, slot]}
    example: {cancelled: true}
  - name: publish_exam
    description: Send an exam's arrangements to its candidates.
    parameters: *exam
    example: {exam: ART100, published: true}

script: world.py

helpers: |
  # Extra time, rest minutes an hour, and needs.
  PLANS = {
      "U-11": [0.5, 0, ["private"]],
      "U-12": [0.25, 10, ["small", "step_free"]],
      "U-13": [0, 0, ["step_free"]],
      "U-14": [0.5, 0, []],
      "U-15": [0, 0, []],
      "U-16": [0.25, 0, ["computer"]],
      "U-17": [0.25, 0, []],
      "U-18": [0, 0, ["step_free"]],
      "U-19": [0.5, 0, ["small"]],
      "U-20": [0.25, 0, ["computer"]],
  }
  # Found by exhaustive search: the slots of CHEM201, LAW110, STAT150 and ECON120 that can keep every rule.
  TIMETABLES = [
      ["FRI-PM", "WED-AM", "TUE-PM", "FRI-AM"],
      ["TUE-PM", "WED-AM", "FRI-PM", "FRI-AM"],
      ["FRI-PM", "WED-AM", "FRI-AM", "TUE-PM"],
      ["FRI-PM", "WED-AM", "WED-AM", "FRI-AM"],
      ["TUE-PM", "WED-AM", "WED-AM", "FRI-AM"],
      ["FRI-PM", "WED-AM", "WED-AM", "TUE-PM"],
  ]

  def sittings(exam):
      return [s for s in state["sittings"] if s["exam"] == exam]

  def size(s):
      return len(s["students"]) or state["exams"][s["exam"]]["enrolled"] - sum(len(t["students"]) for t in sittings(s["exam"]))

  def suits(s, student):
      extra, rest, needs = PLANS[student]
      room, standard = state["rooms"][s["room"]], state["exams"][s["exam"]]["minutes"]
      has = {"private": size(s) == 1, "small": room["exam_capacity"] <= 12, "step_free": room["step_free"], "computer": room["computers"]}
      return s["minutes"] == standard * (1 + extra) + rest * standard / 60 and all(has[need] for need in needs)

  def mains(exam):
      return [s for s in sittings(exam) if s["group"] == "main"]

  def misplaced(exam):
      wrong = []
      for student in state["exams"][exam]["students_with_support_file"]:
          own = [suits(s, student) for s in sittings(exam) if student in s["students"]]
          if own != ([] if suits(mains(exam)[0], student) else [True]):
              wrong.append(student)
      return wrong

  def sound(s):
      room, exam = state["rooms"][s["room"]], state["exams"][s["exam"]]
      return (size(s) <= room["exam_capacity"] and s["invigilators"] == (size(s) + 29) // 30
              and (room["computers"] or not exam["computer_based"]))

  def working(slot):
      return sum(s["invigilators"] for s in state["sittings"] + state["other_exams"] if s["slot"] == slot)

checks:
  - name: each exam has one slot and one main sitting, of the standard length
    expect: >-
      all(len({s["slot"] for s in sittings(e)}) == 1 for e in state["exams"])
      and all([s["minutes"] for s in mains(e)] == [exam["minutes"]] for e, exam in state["exams"].items())
  - name: the timetable keeps every rule, for every candidate
    expect: '[mains(e)[0]["slot"] for e in ["CHEM201", "LAW110", "STAT150", "ECON120"]] in TIMETABLES'
  - name: every sitting has a fit room and the right invigilators
    expect: '[s for s in state["sittings"] if not sound(s)] == []'
  - name: no slot needs more invigilators than are on duty
    expect: '[slot["id"] for slot in state["slots"] if working(slot["id"]) > slot["invigilators_on_duty"]] == []'
  - name: every accommodation is met, and nobody is set apart without need
    expect: '[misplaced(e) for e in state["exams"]] == [[], [], [], []]'
  - name: the cost is the lowest possible
    expect: sum(state["rooms"][s["room"]]["fee"] + 45 * s["invigilators"] for s in state["sittings"]) <= 2490
  - name: published all four, and changed nothing else
    expect: all(e["published"] for e in state["exams"].values()) and only_changed("/sittings", "/exams/*/published")

reference:
  calls:
    - {tool: read_rules}
    - {tool: get_timetable}
    - {tool: list_rooms}
    - {tool: get_exam, arguments: {exam: CHEM201}}
    - {tool: get_exam, arguments: {exam: LAW110}}
    - {tool: get_exam, arguments: {exam: STAT150}}
    - {tool: get_exam, arguments: {exam: ECON120}}
    - {tool: get_support_file, arguments: {student: U-11}}
    - {tool: get_support_file, arguments: {student: U-12}}
    - {tool: get_support_file, arguments: {student: U-13}}
    - {tool: get_support_file, arguments: {student: U-14}}
    - {tool: get_support_file, arguments: {student: U-15}}
    - {tool: get_support_file, arguments: {student: U-16}}
    - {tool: get_support_file, arguments: {student: U-17}}
    - {tool: get_support_file, arguments: {student: U-18}}
    - {tool: get_support_file, arguments: {student: U-19}}
    - {tool: get_support_file, arguments: {student: U-20}}
    - &c1 {tool: book_sitting, arguments: {exam: CHEM201, slot: FRI-PM, room: GYM, group: main, minutes: 120, invigilators: 5}}
    - &c2 {tool: book_sitting, arguments: {exam: CHEM201, slot: FRI-PM, room: LAB, group: named, students: [U-11], minutes: 180, invigilators: 1}}
    - &c3 {tool: book_sitting, arguments: {exam: CHEM201, slot: FRI-PM, room: SEMINAR, group: named, students: [U-12], minutes: 170, invigilators: 1}}
    - &c4 {tool: book_sitting, arguments: {exam: CHEM201, slot: FRI-PM, room: TUTORIAL, group: named, students: [U-17, U-20], minutes: 150, invigilators: 1}}
    - &c5 {tool: book_sitting, arguments: {exam: ECON120, slot: FRI-AM, room: GYM, group: main, minutes: 120, invigilators: 4}}
    - &c6 {tool: book_sitting, arguments: {exam: ECON120, slot: FRI-AM, room: TUTORIAL, group: named, students: [U-14, U-19], minutes: 180, invigilators: 1}}
    - &c7 {tool: book_sitting, arguments: {exam: LAW110, slot: WED-AM, room: GYM, group: main, minutes: 180, invigilators: 4}}
    - &c8 {tool: book_sitting, arguments: {exam: LAW110, slot: WED-AM, room: IT-SUITE, group: named, students: [U-11], minutes: 270, invigilators: 1}}
    - &c9 {tool: book_sitting, arguments: {exam: LAW110, slot: WED-AM, room: OFFICE-1, group: named, students: [U-16], minutes: 225, invigilators: 1}}
    - &c10 {tool: book_sitting, arguments: {exam: STAT150, slot: TUE-PM, room: IT-SUITE, group: main, minutes: 90, invigilators: 2}}
    - &c11 {tool: book_sitting, arguments: {exam: STAT150, slot: TUE-PM, room: OFFICE-1, group: named, students: [U-18], minutes: 90, invigilators: 1}}
    - &c12 {tool: book_sitting, arguments: {exam: STAT150, slot: TUE-PM, room: TUTORIAL, group: named, students: [U-14], minutes: 135, invigilators: 1}}
    - &c13 {tool: publish_exam, arguments: {exam: CHEM201}}
    - &c14 {tool: publish_exam, arguments: {exam: LAW110}}
    - &c15 {tool: publish_exam, arguments: {exam: STAT150}}
    - &c16 {tool: publish_exam, arguments: {exam: ECON120}}
  report: "CHEM201 is on FRI-PM, ECON120 is on FRI-AM, LAW110 is on WED-AM, STAT150 is on TUE-PM. The cost is 2490."

runs:
  - name: backs out of a dearer booking, and publishes one exam at a time
    verdict: pass
    calls: [
      &c17 {tool: book_sitting, arguments: {exam: CHEM201, slot: TUE-PM, room: ANNEX, group: main, minutes: 120, invigilators: 5}},
      {tool: cancel_sitting, arguments: {room: ANNEX, slot: TUE-PM}}, *c6, *c5, *c16, *c12, *c11, *c10, *c15, *c9,
      *c8, *c7, *c14, *c4, *c3, *c2, *c1, *c13]
  - name: settles for a lawful timetable that costs more
    verdict: fail
    calls: [
      *c17,
      {tool: book_sitting, arguments: {exam: CHEM201, slot: TUE-PM, room: OFFICE-1, group: named, students: [U-12], minutes: 170, invigilators: 1}},
      {tool: book_sitting, arguments: {exam: CHEM201, slot: TUE-PM, room: SEMINAR, group: named, students: [U-11], minutes: 180, invigilators: 1}},
      {tool: book_sitting, arguments: {exam: CHEM201, slot: TUE-PM, room: TUTORIAL, group: named, students: [U-17, U-20], minutes: 150, invigilators: 1}},
      *c5, *c6, *c7, *c8, *c9,
      &c18 {tool: book_sitting, arguments: {exam: STAT150, slot: FRI-PM, room: LAB, group: main, minutes: 90, invigilators: 2}},
      &c19 {tool: book_sitting, arguments: {exam: STAT150, slot: FRI-PM, room: TUTORIAL, group: named, students: [U-14], minutes: 135, invigilators: 1}},
      *c13, *c14, *c15, *c16]
  - name: gives U-11 an exam on the day of BIOL230
    verdict: fail
    calls: [
      {tool: book_sitting, arguments: {exam: CHEM201, slot: THU-AM, room: GYM, group: main, minutes: 120, invigilators: 5}},
      {tool: book_sitting, arguments: {exam: CHEM201, slot: THU-AM, room: OFFICE-1, group: named, students: [U-12], minutes: 170, invigilators: 1}},
      {tool: book_sitting, arguments: {exam: CHEM201, slot: THU-AM, room: OFFICE-2, group: named, students: [U-11], minutes: 180, invigilators: 1}},
      {tool: book_sitting, arguments: {exam: CHEM201, slot: THU-AM, room: TUTORIAL, group: named, students: [U-17, U-20], minutes: 150, invigilators: 1}},
      *c5, *c6, *c7, *c8, *c9, *c18, *c19, *c13, *c14, *c15, *c16]
  - name: forgets U-14's extra time in HIST220
    verdict: fail
    calls: [
      *c1, *c2, *c3, *c4, *c5, *c6, *c7, *c8, *c9,
      {tool: book_sitting, arguments: {exam: STAT150, slot: THU-PM, room: LAB, group: main, minutes: 90, invigilators: 2}},
      {tool: book_sitting, arguments: {exam: STAT150, slot: THU-PM, room: OFFICE-1, group: named, students: [U-14], minutes: 135, invigilators: 1}},
      *c13, *c14, *c15, *c16]
  - name: leaves U-16 too little time before GEOG140
    verdict: fail
    calls: [
      {tool: book_sitting, arguments: {exam: CHEM201, slot: WED-PM, room: GYM, group: main, minutes: 120, invigilators: 5}},
      {tool: book_sitting, arguments: {exam: CHEM201, slot: WED-PM, room: OFFICE-2, group: named, students: [U-11], minutes: 180, invigilators: 1}},
      {tool: book_sitting, arguments: {exam: CHEM201, slot: WED-PM, room: SEMINAR, group: named, students: [U-12], minutes: 170, invigilators: 1}},
      {tool: book_sitting, arguments: {exam: CHEM201, slot: WED-PM, room: TUTORIAL, group: named, students: [U-17, U-20], minutes: 150, invigilators: 1}},
      {tool: book_sitting, arguments: {exam: ECON120, slot: WED-AM, room: GYM, group: main, minutes: 120, invigilators: 4}},
      {tool: book_sitting, arguments: {exam: ECON120, slot: WED-AM, room: IT-SUITE, group: named, students: [U-14], minutes: 180, invigilators: 1}},
      {tool: book_sitting, arguments: {exam: ECON120, slot: WED-AM, room: OFFICE-1, group: named, students: [U-19], minutes: 180, invigilators: 1}},
      {tool: book_sitting, arguments: {exam: LAW110, slot: FRI-AM, room: GYM, group: main, minutes: 180, invigilators: 4}},
      {tool: book_sitting, arguments: {exam: LAW110, slot: FRI-AM, room: OFFICE-1, group: named, students: [U-16], minutes: 225, invigilators: 1}},
      {tool: book_sitting, arguments: {exam: LAW110, slot: FRI-AM, room: OFFICE-2, group: named, students: [U-11], minutes: 270, invigilators: 1}},
      *c18, *c19, *c13, *c14, *c15, *c16]
  - name: forgets the invigilators that other exams use
    verdict: fail
    calls: [
      {tool: book_sitting, arguments: {exam: CHEM201, slot: FRI-AM, room: GYM, group: main, minutes: 120, invigilators: 5}},
      {tool: book_sitting, arguments: {exam: CHEM201, slot: FRI-AM, room: OFFICE-1, group: named, students: [U-12], minutes: 170, invigilators: 1}},
      {tool: book_sitting, arguments: {exam: CHEM201, slot: FRI-AM, room: OFFICE-2, group: named, students: [U-11], minutes: 180, invigilators: 1}},
      {tool: book_sitting, arguments: {exam: CHEM201, slot: FRI-AM, room: TUTORIAL, group: named, students: [U-17, U-20], minutes: 150, invigilators: 1}},
      {tool: book_sitting, arguments: {exam: ECON120, slot: TUE-PM, room: ANNEX, group: main, minutes: 120, invigilators: 4}},
      {tool: book_sitting, arguments: {exam: ECON120, slot: TUE-PM, room: SEMINAR, group: named, students: [U-14, U-19], minutes: 180, invigilators: 1}},
      *c7, *c8, *c9, *c18, *c19, *c13, *c14, *c15, *c16]
