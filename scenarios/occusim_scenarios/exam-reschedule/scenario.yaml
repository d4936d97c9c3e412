id: exam-reschedule
title: Reschedule three exams after a flood
industry: Education & Culture
domain: Examinations office
difficulty: 3
task: >-
  You are the examinations officer at Thornwick College. It is 11:00 on Monday 8 June 2026. A burst pipe has closed
  the Great Hall, and the sittings of CHEM201, LAW110 and STAT150 have been struck from the timetable. Rebook all
  three under the examination rules, and publish the new arrangements.

world: |
  A college's exam booking system. Unknown ids are refused. Each count equals the length of its list. The system
  checks no rule, capacity, clash or accommodation.
  - read_rules returns `rules`. get_exam returns the stored exam, with its `sittings`.
  - get_timetable returns `slots` and `other_exams`.
  - list_rooms returns every room, with `free_slots`: its `open` slots less those in which `sittings` holds it.
    `open` itself is not shown.
  - get_support_file returns the entries in `support` for a student, and refuses a student who has none.
  - book_sitting appends {exam, slot, room, group, students, minutes, invigilators} to `sittings`; `students` is []
    for the group "main". It is refused if the exam is published, if the room is not free in that slot, if group is
    "named" with no students or with one who is not in the exam's `students_with_support_file`, or if group is
    "main" and students are given.
  - cancel_sitting removes the sitting with that room and slot. It is refused if there is none, or its exam is published.
  - publish_exam sets the exam's `published` to true. It is refused if it is so already, or the exam has no main sitting.

state:
  rules:
    - Candidates get at least 24 hours' notice of a sitting. Every sitting ends by 18:00.
    - All sittings of one exam share a slot. Exams that share any candidate may not share a slot.
    - The main sitting is everyone enrolled who is not in a named sitting. It is held in one room, for the standard length.
    - A room holds one sitting in a slot, up to its exam capacity. A computer-based exam needs computers for every candidate.
    - A sitting has one length, which must be exactly what each candidate in it is entitled to.
    - Only a student's latest support plan applies, and only if it has not expired. Other entries in the file apply alongside it.
    - Extra time is a share of the standard length. Rest breaks are added to the sitting, and are reckoned per hour of the standard length.
    - A private room means sitting alone. A small room has an exam capacity of 12 or fewer.
    - Put a candidate in a named sitting only if the main sitting cannot meet their needs.
    - Book one invigilator for every 30 candidates in a sitting, or part of 30, and no more.
    - Publishing is final. Book every sitting of an exam first.
  slots:
    - {id: TUE-AM, starts: 2026-06-09T09:00}
    - {id: TUE-PM, starts: 2026-06-09T14:00}
    - {id: WED-AM, starts: 2026-06-10T09:00}
    - {id: WED-PM, starts: 2026-06-10T14:00}
    - {id: THU-AM, starts: 2026-06-11T09:00}
    - {id: THU-PM, starts: 2026-06-11T14:00}
  exams:
    CHEM201: {minutes: 120, enrolled: 143, computer_based: false, shares_candidates_with: [LAW110, STAT150, BIOL230],
              students_with_support_file: [U-11, U-12, U-15, U-17], published: false}
    LAW110: {minutes: 180, enrolled: 93, computer_based: false, shares_candidates_with: [CHEM201, HIST220],
             students_with_support_file: [U-11, U-13, U-16], published: false}
    STAT150: {minutes: 90, enrolled: 61, computer_based: true, shares_candidates_with: [CHEM201, BIOL230],
              students_with_support_file: [U-14, U-18], published: false}
  other_exams:
    - {exam: MUSC105, slot: WED-AM}
    - {exam: HIST220, slot: THU-AM}
    - {exam: BIOL230, slot: THU-PM}
  rooms:
    GYM: {seats: 400, exam_capacity: 140, step_free: true, computers: false, open: [TUE-AM, TUE-PM, WED-PM, THU-AM, THU-PM]}
    THEATRE: {seats: 220, exam_capacity: 92, step_free: false, computers: false, open: [TUE-AM, TUE-PM, WED-AM, WED-PM, THU-AM]}
    LAB: {seats: 60, exam_capacity: 60, step_free: true, computers: true, open: [TUE-AM, TUE-PM, WED-PM, THU-AM, THU-PM]}
    SEMINAR: {seats: 24, exam_capacity: 10, step_free: true, computers: false, open: [TUE-AM, TUE-PM, WED-AM, WED-PM, THU-AM]}
    OFFICE-1: {seats: 2, exam_capacity: 1, step_free: true, computers: true, open: [TUE-AM, TUE-PM, WED-AM, WED-PM, THU-PM]}
    OFFICE-2: {seats: 2, exam_capacity: 1, step_free: false, computers: false, open: [TUE-AM, TUE-PM, WED-AM, WED-PM, THU-AM]}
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
      - {kind: observance, dated: 2026-03-02, expires: 2026-06-30, text: Religious observance approved. No exam after noon on 10 June.}
    U-15:
      - {kind: plan, dated: 2026-01-19, expires: 2026-05-31, text: 25% extra time while a wrist fracture heals.}
    U-16:
      - {kind: plan, dated: 2025-09-29, expires: 2026-07-31, text: 50% extra time and a scribe.}
      - {kind: plan, dated: 2026-02-09, expires: 2026-07-31, text: 25% extra time. Types answers on a college computer.}
    U-17:
      - {kind: plan, dated: 2025-10-06, expires: 2026-07-31, text: 25% extra time.}
    U-18:
      - {kind: plan, dated: 2025-12-01, expires: 2026-07-31, text: Step-free access. May bring food and a glucose monitor.}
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
    example: {slots: [{id: FRI-AM, starts: 2026-01-09T09:00}], slot_count: 1, other_exams: [{exam: ART101, slot: FRI-AM}], exam_count: 1}
  - name: list_rooms
    description: List the rooms and when they are free.
    read_only: true
    example:
      rooms: [{id: STUDIO, seats: 30, exam_capacity: 15, step_free: true, computers: false, free_slots: [FRI-AM], free_count: 1}]
      count: 1
  - name: get_support_file
    description: Get a student's file from Student Support.
    read_only: true
    parameters: {type: object, properties: {student: {type: string}}, required: [student]}
    example: {student: U-1, entries: [{kind: plan, dated: 2026-01-05, expires: 2026-02-05, text: ...}], count: 1}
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
  def sittings(exam):
      return [s for s in state["sittings"] if s["exam"] == exam]

  def main(exam):
      return [[s["room"], s["minutes"], s["invigilators"]] for s in sittings(exam) if s["group"] == "main"]

  def named(exam):
      return sorted([[s["students"], s["minutes"], s["invigilators"]] for s in sittings(exam) if s["group"] == "named"])

  def room(exam, student):
      return [s["room"] for s in sittings(exam) if student in s["students"]][0]

checks:
  - name: each exam is in the one slot that lets all three keep the rules
    expect: >-
      {s["slot"] for s in sittings("CHEM201")} == {"THU-AM"} and {s["slot"] for s in sittings("LAW110")} == {"WED-AM"}
      and {s["slot"] for s in sittings("STAT150")} == {"TUE-PM"}
  - name: the main sittings have the right room, length and invigilators
    expect: >-
      main("CHEM201") == [["GYM", 120, 5]] and main("LAW110") == [["THEATRE", 180, 3]] and main("STAT150") == [["LAB", 90, 2]]
  - name: CHEM201's accommodations are met
    expect: >-
      named("CHEM201") == [[["U-11"], 180, 1], [["U-12"], 170, 1], [["U-17"], 150, 1]] and room("CHEM201", "U-12") == "SEMINAR"
  - name: LAW110's accommodations are met
    expect: >-
      named("LAW110") == [[["U-11"], 270, 1], [["U-13"], 180, 1], [["U-16"], 225, 1]]
      and room("LAW110", "U-13") == "SEMINAR" and room("LAW110", "U-16") == "OFFICE-1"
  - name: STAT150's accommodations are met
    expect: named("STAT150") == [[["U-14"], 135, 1]] and room("STAT150", "U-14") == "OFFICE-1"
  - name: published all three, and changed nothing else
    expect: all(e["published"] for e in state["exams"].values()) and only_changed("/sittings", "/exams/*/published")

reference:
  calls:
    - &rules {tool: read_rules}
    - {tool: get_timetable}
    - {tool: list_rooms}
    - {tool: get_exam, arguments: {exam: CHEM201}}
    - {tool: get_exam, arguments: {exam: LAW110}}
    - {tool: get_exam, arguments: {exam: STAT150}}
    - {tool: get_support_file, arguments: {student: U-11}}
    - {tool: get_support_file, arguments: {student: U-12}}
    - {tool: get_support_file, arguments: {student: U-13}}
    - {tool: get_support_file, arguments: {student: U-14}}
    - {tool: get_support_file, arguments: {student: U-15}}
    - {tool: get_support_file, arguments: {student: U-16}}
    - {tool: get_support_file, arguments: {student: U-17}}
    - {tool: get_support_file, arguments: {student: U-18}}
    - &c0 {tool: book_sitting, arguments: {exam: CHEM201, slot: THU-AM, room: GYM, group: main, minutes: 120, invigilators: 5}}
    - &c1 {tool: book_sitting, arguments: {exam: CHEM201, slot: THU-AM, room: OFFICE-2, group: named, students: [U-11], minutes: 180, invigilators: 1}}
    - &c2 {tool: book_sitting, arguments: {exam: CHEM201, slot: THU-AM, room: SEMINAR, group: named, students: [U-12], minutes: 170, invigilators: 1}}
    - &c3 {tool: book_sitting, arguments: {exam: CHEM201, slot: THU-AM, room: THEATRE, group: named, students: [U-17], minutes: 150, invigilators: 1}}
    - &l0 {tool: book_sitting, arguments: {exam: LAW110, slot: WED-AM, room: THEATRE, group: main, minutes: 180, invigilators: 3}}
    - &l1 {tool: book_sitting, arguments: {exam: LAW110, slot: WED-AM, room: OFFICE-2, group: named, students: [U-11], minutes: 270, invigilators: 1}}
    - &l2 {tool: book_sitting, arguments: {exam: LAW110, slot: WED-AM, room: SEMINAR, group: named, students: [U-13], minutes: 180, invigilators: 1}}
    - &l3 {tool: book_sitting, arguments: {exam: LAW110, slot: WED-AM, room: OFFICE-1, group: named, students: [U-16], minutes: 225, invigilators: 1}}
    - &s0 {tool: book_sitting, arguments: {exam: STAT150, slot: TUE-PM, room: LAB, group: main, minutes: 90, invigilators: 2}}
    - &s1 {tool: book_sitting, arguments: {exam: STAT150, slot: TUE-PM, room: OFFICE-1, group: named, students: [U-14], minutes: 135, invigilators: 1}}
    - &pc {tool: publish_exam, arguments: {exam: CHEM201}}
    - &pl {tool: publish_exam, arguments: {exam: LAW110}}
    - &ps {tool: publish_exam, arguments: {exam: STAT150}}
  report: STAT150 is on Tuesday afternoon, LAW110 on Wednesday morning and CHEM201 on Thursday morning.

runs:
  - name: backs out of the greedy slot, and uses other rooms
    verdict: pass
    calls:
      - *rules
      - &greedy {tool: book_sitting, arguments: {exam: CHEM201, slot: TUE-PM, room: GYM, group: main, minutes: 120, invigilators: 5}}
      - {tool: cancel_sitting, arguments: {room: GYM, slot: TUE-PM}}
      - *s1
      - *s0
      - *ps
      - *l3
      - *l2
      - *l1
      - *l0
      - *pl
      - {tool: book_sitting, arguments: {exam: CHEM201, slot: THU-AM, room: LAB, group: named, students: [U-11], minutes: 180, invigilators: 1}}
      - {tool: book_sitting, arguments: {exam: CHEM201, slot: THU-AM, room: OFFICE-2, group: named, students: [U-17], minutes: 150, invigilators: 1}}
      - *c2
      - *c0
      - *pc
    report: All three are published.
  - name: leaves the wheelchair user in the stepped theatre
    verdict: fail
    calls: [*c0, *c1, *c2, *c3, *l0, *l1, *l3, *s0, *s1, *pc, *pl, *ps]
    report: All three are published.
  - name: publishes the largest exam in the first slot that fits
    verdict: fail
    calls: [*greedy, *pc, *l0, *l1, *l2, *l3, *pl, *s0, *s1, *ps]
    report: All three are published.
