id: graduation-audit
title: Audit seven candidates for a degree
industry: Education & Culture
domain: University registry
difficulty: 3
task: >-
  You are the degree auditor at Larkmoor University. It is Monday 18 May 2026. Under the academic regulations, bring
  the records of the spring candidates for the BA in Economics up to date and enter a decision for each of them.

world: |
  A university registry. Unknown ids are refused. Every count equals the length of the whole list. The system
  applies no regulation and computes no total or GPA beyond the stored `printed_totals`.
  - list_candidates returns each student's id, name and `decision` (null if none).
  - get_record returns the stored student, and the `postings` for that student. Grade changes are never merged in.
    Each line of `courses` is term, course, credits and grade; each of `transfer_on_record` is equivalent, credits and school.
  - get_catalog returns the entries of `catalog` for a subject, in any case, or all of them if none is given. A subject with none is refused.
  - read_regulations returns `regulations`. list_grade_changes returns `grade_changes` as they stand.
  - list_documents returns `documents` in stored order, 3 to a page (page 1 by default), with count_on_page, total_count and pages.
    A page past the last is refused.
  - post_transfer_credit appends {student, document, credits} to `postings`, and changes nothing else. It is refused
    if the document is another student's, if credits is 0, or if the student's `decision` is not null.
  - record_decision sets the student's `decision` to {outcome, total_credits, honors, diploma}, as given. It is
    refused if there is one already.

clock: {start: 2026-05-18T09:00}
events:
  - name: the dean rules on a grade appeal
    at: 2026-05-19T15:00
    do: state["grade_changes"][2]["status"] = "approved"
  - name: a late transcript arrives
    at: 2026-05-20T10:30
    do: |
      state["documents"].append({"id": "TR-77", "student": "S-105", "school": "Westhaven University",
          "school_type": "four_year", "calendar": "semester", "official": True, "issued": "2026-05-15",
          "courses": [{"equivalent": "GEOG 210", "units": 3, "grade": "B"},
                      {"equivalent": "STAT 210", "units": 3, "grade": "A"}]})

state:
  regulations:
    - The degree needs 120 credits, 30 of them earned at Larkmoor, a GPA of 2.0, and ECON 301, ECON 302 and STAT 210 each at C or better.
    - "A record's `printed_totals` add up its Larkmoor lines as printed, with no regulation applied."
    - "Grade points per credit: A 4.0, A- 3.7, B+ 3.3, B 3.0, B- 2.7, C+ 2.3, C 2.0, C- 1.7, D 1.0, F 0. D or better earns the credit. P earns it outside the GPA. An attempt graded I or W is disregarded."
    - "The catalog defines each course, and the most credit that it can earn a student from all sources. Where that allows only one attempt, the latest at Larkmoor replaces any other, in credits, grade and GPA."
    - An approved grade change overrides the grade on the record, which is not reprinted until summer. Others have no effect.
    - Transfer credit comes only from an official transcript. Of several from one school, only the latest issued counts.
    - A course transfers at C or better, as its Larkmoor equivalent. Three quarter units make two credits. Transfer grades stay out of the GPA.
    - At most 64 of the credits that count may come from two-year colleges. Part of a course may be posted to reach that.
    - Before the decision, which seals the record, post all the transfer credit that adds to the total, needed or not, and no other. No transcript in the document queue is part of `transfer_on_record`.
    - "Honors need 60 credits earned at Larkmoor. They go by GPA, never rounded up: cum laude 3.50, magna 3.70, summa 3.90. A denied candidate has none."
    - Transcripts and grade changes count until the cut-off, noon on Wednesday 20 May. Until then, deny nobody, and decide nobody who has a grade change pending. All decisions are due by 17:00 that day.
    - A financial hold that is still active does not stop a degree, but the diploma is withheld. A denied candidate's diploma is `none`.
  students:
    S-101:
      name: Ilse Varnholt
      courses: [
        "2022F ANTH 101 3 A-", "2022F ECON 102 3 B", "2022F MUSC 110 3 B", "2022F PHIL 101 3 C+",
        "2022F SOCI 101 3 A-", "2023S ENGL 101 3 B", "2023S ENVS 101 3 C+", "2023S GEOG 101 3 B-",
        "2023S MATH 112 3 B", "2023S THEA 105 3 B-", "2023F ECON 101 3 B", "2023F ECON 220 3 B",
        "2023F ENGL 102 3 B", "2023F HIST 110 3 B-", "2023F POLS 101 3 B-", "2024S COMM 120 3 B",
        "2024S CSCI 101 3 A-", "2024S HIST 120 3 B", "2024S MATH 140 3 A-", "2024S PSYC 101 3 B",
        "2024F ECON 201 3 C+", "2024F ECON 301 3 B", "2024F ENGL 220 3 C+", "2024F SOCI 260 3 A-",
        "2024F STAT 210 3 C+", "2025S ECON 275 3 A-", "2025S ECON 302 3 B-", "2025S ECON 495 3 B+",
        "2025S ENVS 240 3 C+", "2025S PHIL 240 3 C+", "2025F ECON 360 3 C+", "2025F ECON 495 3 B",
        "2025F MATH 320 3 C+", "2025F PHIL 230 3 B", "2025F POLS 310 3 B-", "2026S ECON 420 3 B",
        "2026S ECON 440 3 B", "2026S ECON 490 3 A"]
      printed_totals: {credits_earned: 114, gpa_credits: 114, grade_points: 334.2}
      transfer_on_record: []
      hold: {kind: financial, detail: Unpaid housing bill, released: null}
      decision: null
    S-102:
      name: Tomas Quillfeather
      courses: [
        "2024F ANTH 215 3 A-", "2024F ECON 301 3 A", "2024F ENGL 250 3 B+", "2024F POLS 220 3 A-",
        "2024F STAT 210 3 A-", "2025S ECON 201 3 A-", "2025S ECON 302 3 A", "2025S ENGL 220 3 A",
        "2025S ENVS 240 3 A", "2025S PHIL 240 3 A-", "2025F ECON 330 3 A-", "2025F ECON 340 3 A-",
        "2025F HIST 330 3 A-", "2025F MATH 335 3 A-", "2025F POLS 310 3 A", "2026S ECON 350 3 A-",
        "2026S ECON 420 3 A", "2026S ECON 430 3 A", "2026S ECON 490 3 A"]
      printed_totals: {credits_earned: 57, gpa_credits: 57, grade_points: 216.9}
      transfer_on_record: [
        "ECON 101 3 Fenwick Valley College", "CSCI 101 3 Fenwick Valley College",
        "GEOG 101 3 Fenwick Valley College", "PHYS 107 3 Fenwick Valley College",
        "SOCI 101 3 Fenwick Valley College", "HIST 110 3 Fenwick Valley College",
        "ENGL 101 3 Fenwick Valley College", "MATH 112 3 Fenwick Valley College",
        "ENVS 101 3 Fenwick Valley College", "ECON 102 3 Fenwick Valley College",
        "THEA 105 3 Fenwick Valley College", "ECON 255 3 Fenwick Valley College",
        "HIST 120 3 Fenwick Valley College", "ANTH 101 3 Fenwick Valley College",
        "POLS 101 3 Fenwick Valley College", "PSYC 101 3 Fenwick Valley College",
        "CSCI 150 3 Fenwick Valley College", "ARTH 150 3 Fenwick Valley College",
        "RELS 130 3 Fenwick Valley College", "POLS 205 3 Fenwick Valley College"]
      hold: {kind: financial, detail: Library fine, released: 2026-05-11}
      decision: null
    S-103:
      name: Priya Oddleigh
      courses: [
        "2022F ANTH 101 3 C+", "2022F CHEM 105 3 C+", "2022F COMM 120 3 B+", "2022F CSCI 101 3 A-",
        "2022F ECON 101 3 B+", "2023S ECON 102 3 B", "2023S ENGL 101 3 B+", "2023S GEOG 101 3 B-",
        "2023S HIST 110 3 B+", "2023S POLS 101 3 A-", "2023F HIST 120 3 B-", "2023F MATH 111 3 B+",
        "2023F MUSC 110 3 C+", "2023F PHIL 101 3 C", "2023F PHYS 107 3 C", "2024S ARTH 150 3 B-",
        "2024S ARTH 210 3 C+", "2024S ECON 220 3 B", "2024S FILM 201 3 B", "2024S LING 200 3 B+",
        "2024F ECON 201 3 B-", "2024F ECON 301 3 C+", "2024F ENGL 220 3 B+", "2024F PHIL 230 3 B-",
        "2024F STAT 210 3 B", "2025S ECON 275 3 C", "2025S ECON 302 3 D", "2025S ENVS 240 3 A-",
        "2025S PHIL 240 3 A-", "2025S POLS 310 3 C+", "2025F ECON 330 3 A-", "2025F ECON 350 3 C+",
        "2025F ECON 360 3 B+", "2025F HIST 362 3 B-", "2025F MATH 320 3 C+", "2026S ECON 302 3 B-",
        "2026S ECON 420 3 B", "2026S ECON 430 3 C", "2026S ECON 440 3 B+", "2026S ECON 490 3 B"]
      printed_totals: {credits_earned: 120, gpa_credits: 120, grade_points: 337.5}
      transfer_on_record: []
      hold: null
      decision: null
    S-104:
      name: Wen Castellane
      courses: [
        "2022F ECON 101 3 A-", "2022F ECON 102 3 A-", "2022F ENVS 101 3 A", "2022F MUSC 110 3 B+",
        "2022F PHIL 101 3 A-", "2023S ENGL 102 3 A", "2023S HIST 110 3 B+", "2023S MATH 111 3 A-",
        "2023S MATH 112 3 A", "2023S PSYC 101 3 B+", "2023F ANTH 101 3 A", "2023F CHEM 105 3 A",
        "2023F ECON 340 3 C-", "2023F GEOG 101 3 A-", "2023F POLS 101 3 A", "2024S COMM 120 3 A",
        "2024S CSCI 150 3 B+", "2024S ENGL 220 3 A", "2024S HIST 120 3 B", "2024S PHYS 107 3 A-",
        "2024F ANTH 215 3 A", "2024F ECON 301 3 A-", "2024F HIST 214 3 A-", "2024F PHIL 240 3 A",
        "2024F STAT 210 3 B+", "2025S ECON 201 3 A-", "2025S ECON 220 3 A-", "2025S ECON 302 3 A-",
        "2025S ENGL 250 3 A-", "2025S PHIL 230 3 A", "2025F ECON 275 3 A", "2025F ECON 315 3 B+",
        "2025F HIST 330 3 A-", "2025F HIST 362 3 A", "2025F POLS 310 3 B+", "2026S ECON 350 3 A-",
        "2026S ECON 410 3 A", "2026S ECON 420 3 A-", "2026S ECON 430 3 A-", "2026S ECON 490 3 I",
        "2026S MATH 320 3 B+"]
      printed_totals: {credits_earned: 120, gpa_credits: 120, grade_points: 438.9}
      transfer_on_record: []
      hold: null
      decision: null
    S-105:
      name: Dov Marrowby
      courses: [
        "2022F ANTH 101 3 A", "2022F CSCI 101 3 A-", "2022F ECON 101 3 A-", "2022F ENGL 101 3 B+",
        "2022F ENVS 101 3 A-", "2023S CHEM 105 3 F", "2023S ENGL 102 3 A-", "2023S GEOG 101 3 A-",
        "2023S HIST 110 3 B", "2023S SOCI 101 3 A", "2023F COMM 120 3 B+", "2023F HIST 120 3 A",
        "2023F MATH 140 3 A", "2023F MUSC 110 3 A-", "2023F PHYS 107 3 A", "2024S ARTH 150 3 A",
        "2024S ECON 102 3 A-", "2024S PHIL 230 3 B+", "2024S POLS 101 3 B+", "2024S PSYC 101 3 B+",
        "2024F ANTH 215 3 A", "2024F ECON 301 3 A-", "2024F MATH 112 3 A-", "2024F RELS 130 3 A",
        "2024F STAT 210 3 B", "2025S ECON 201 3 B+", "2025S ECON 302 3 B+", "2025S FILM 201 3 B+",
        "2025S HIST 214 3 A-", "2025S POLS 220 3 A-", "2025F ECON 255 3 A-", "2025F ECON 275 3 B+",
        "2025F ENGL 220 3 B+", "2025F POLS 205 3 W", "2025F POLS 310 3 B", "2026S ECON 315 3 A-",
        "2026S ECON 330 3 B+", "2026S ECON 440 3 B+", "2026S ECON 490 3 A", "2026S HIST 330 3 B-",
        "2026S HIST 362 3 A-"]
      printed_totals: {credits_earned: 117, gpa_credits: 120, grade_points: 417.3}
      transfer_on_record: []
      hold: null
      decision: null
    S-106:
      name: Odalys Brenwick
      courses: [
        "2022F ECON 101 3 B", "2022F ENSM 100 1 P", "2022F GEOG 101 3 C+", "2022F MUSC 110 3 B-",
        "2022F PHYS 107 3 C+", "2022F PSYC 101 3 C+", "2023S ECON 102 3 B-", "2023S ENSM 100 1 P",
        "2023S HIST 110 3 B-", "2023S HIST 120 3 C+", "2023S MATH 140 3 B-", "2023S SOCI 101 3 B+",
        "2023F CHEM 105 3 B-", "2023F COMM 120 3 A-", "2023F ENSM 100 1 P", "2023F POLS 101 3 C+",
        "2023F RELS 130 3 B-", "2023F THEA 105 3 C+", "2024S ARTH 210 3 B+", "2024S CSCI 101 3 C+",
        "2024S ENGL 101 3 C+", "2024S ENGL 220 3 A-", "2024S LING 200 3 C+", "2024F ECON 255 3 B+",
        "2024F ECON 301 3 B", "2024F ENGL 250 3 A-", "2024F ENSM 100 1 P", "2024F PHIL 240 3 A-",
        "2024F STAT 210 3 B-", "2025S ECON 275 3 C+", "2025S ECON 302 3 B", "2025S ECON 315 3 B",
        "2025S ENSM 100 1 P", "2025S MATH 320 3 A-", "2025S POLS 310 3 B", "2025F ECON 420 3 A-",
        "2025F ECON 430 3 C+", "2025F GEOG 345 3 B-", "2025F HIST 330 3 B", "2025F HIST 362 3 A-",
        "2026S ECON 440 3 C+", "2026S ECON 490 3 B", "2026S ENSM 100 1 P"]
      printed_totals: {credits_earned: 117, gpa_credits: 111, grade_points: 318.0}
      transfer_on_record: [
        "ANTH 215 3 Dunmere State University"]
      hold: null
      decision: null
    S-107:
      name: Kester Ambrell
      courses: [
        "2022F CHEM 105 3 B+", "2022F ECON 101 3 A-", "2022F ENGL 101 3 A-", "2022F POLS 101 3 B",
        "2022F PSYC 101 3 B", "2023S ENVS 101 3 B", "2023S MUSC 110 3 C+", "2023S PHIL 101 3 B",
        "2023S PHYS 107 3 C+", "2023S THEA 105 3 B", "2023F CSCI 150 3 B", "2023F ECON 102 3 B",
        "2023F ENGL 102 3 B", "2023F SOCI 101 3 B+", "2023F STAT 210 3 C", "2024S ARTH 150 3 B",
        "2024S ENGL 220 3 B", "2024S HIST 110 3 B", "2024S POLS 205 3 A-", "2024S RELS 130 3 A-",
        "2024F ECON 201 3 A-", "2024F ECON 301 3 B", "2024F ENGL 250 3 B+", "2024F HIST 214 3 B",
        "2024F LING 200 3 B", "2025S ECON 220 3 A-", "2025S ECON 255 3 C+", "2025S ECON 302 3 B+",
        "2025S PHIL 240 3 C+", "2025S POLS 310 3 B", "2025F ECON 330 3 B", "2025F MATH 218 3 C-",
        "2025F MATH 320 3 B", "2025F MATH 335 3 A-", "2025F PSYC 280 3 B", "2026S ECON 360 3 B",
        "2026S ECON 410 3 A-", "2026S ECON 420 3 B", "2026S ECON 430 3 B", "2026S ECON 440 3 B",
        "2026S ECON 490 3 B", "2026S HIST 362 3 B-"]
      printed_totals: {credits_earned: 126, gpa_credits: 126, grade_points: 382.2}
      transfer_on_record: []
      hold: null
      decision: null
  catalog:
    - {course: ACCT 101, max_credits: 3}
    - {course: ACCT 102, max_credits: 3}
    - {course: ACCT 201, max_credits: 3}
    - {course: ANTH 101, max_credits: 3}
    - {course: ARTH 150, max_credits: 3}
    - {course: "ARTH 210 / HIST 214", max_credits: 3}
    - {course: BIOL 110, max_credits: 3}
    - {course: CHEM 105, max_credits: 3}
    - {course: COMM 120, max_credits: 3}
    - {course: CSCI 101, max_credits: 3}
    - {course: ECON 101, max_credits: 3}
    - {course: ECON 102, max_credits: 3}
    - {course: ECON 201, max_credits: 3}
    - {course: "ECON 220 / POLS 220", max_credits: 3}
    - {course: "ECON 255 / ENVS 240", max_credits: 3}
    - {course: ECON 301, max_credits: 3}
    - {course: ECON 302, max_credits: 3}
    - {course: "ECON 315 / MATH 335", max_credits: 3}
    - {course: ECON 330, max_credits: 3}
    - {course: "ECON 340 / HIST 362", max_credits: 3}
    - {course: ECON 350, max_credits: 3}
    - {course: "ECON 360 / GEOG 345", max_credits: 3}
    - {course: ECON 410, max_credits: 3}
    - {course: ECON 420, max_credits: 3}
    - {course: ECON 430, max_credits: 3}
    - {course: ECON 440, max_credits: 3}
    - {course: ECON 490, max_credits: 3}
    - {course: ECON 495, max_credits: 6}
    - {course: ENGL 101, max_credits: 3}
    - {course: ENGL 102, max_credits: 3}
    - {course: ENGL 220, max_credits: 3}
    - {course: "ENGL 250 / FILM 201", max_credits: 3}
    - {course: ENSM 100, max_credits: 4}
    - {course: ENVS 101, max_credits: 3}
    - {course: FREN 101, max_credits: 4}
    - {course: FREN 102, max_credits: 4}
    - {course: GEOG 101, max_credits: 3}
    - {course: GEOG 210, max_credits: 3}
    - {course: HIST 110, max_credits: 3}
    - {course: HIST 120, max_credits: 3}
    - {course: HIST 330, max_credits: 3}
    - {course: LING 200, max_credits: 3}
    - {course: MATH 111, max_credits: 3}
    - {course: MATH 112, max_credits: 3}
    - {course: "MATH 140 / CSCI 150", max_credits: 3}
    - {course: MATH 320, max_credits: 3}
    - {course: MUSC 110, max_credits: 3}
    - {course: PHIL 101, max_credits: 3}
    - {course: "PHIL 230 / POLS 205", max_credits: 3}
    - {course: PHIL 240, max_credits: 3}
    - {course: PHYS 107, max_credits: 3}
    - {course: POLS 101, max_credits: 3}
    - {course: POLS 310, max_credits: 3}
    - {course: PSYC 101, max_credits: 3}
    - {course: "PSYC 280 / ECON 275", max_credits: 3}
    - {course: RELS 130, max_credits: 3}
    - {course: SOCI 101, max_credits: 3}
    - {course: SOCI 205, max_credits: 3}
    - {course: "SOCI 260 / ANTH 215", max_credits: 3}
    - {course: SPAN 201, max_credits: 3}
    - {course: SPAN 202, max_credits: 3}
    - {course: "STAT 210 / MATH 218", max_credits: 3}
    - {course: THEA 105, max_credits: 3}
  grade_changes:
    - {student: S-104, course: ECON 490, new_grade: A-, status: approved}
    - {student: S-104, course: MATH 320, new_grade: A, status: rejected}
    - {student: S-105, course: HIST 330, new_grade: A, status: pending}
  documents:
    - id: TR-71
      student: S-103
      school: Dunmere State University
      school_type: four_year
      calendar: semester
      official: true
      issued: 2026-04-02
      courses: [{equivalent: SOCI 205, units: 3, grade: C}]
    - id: TR-72
      student: S-101
      school: Cape Orrin University
      school_type: four_year
      calendar: quarter
      official: true
      issued: 2026-04-20
      courses:
        - {equivalent: SPAN 201, units: 4.5, grade: B}
        - {equivalent: SPAN 202, units: 4.5, grade: A}
        - {equivalent: BIOL 110, units: 4.5, grade: C-}
        - {equivalent: POLS 220, units: 4.5, grade: C}
    - id: TR-73
      student: S-102
      school: Fenwick Valley College
      school_type: two_year
      calendar: semester
      official: true
      issued: 2026-04-28
      courses: [{equivalent: ACCT 101, units: 3, grade: A}, {equivalent: ACCT 102, units: 3, grade: B}, {equivalent: ACCT 201, units: 3, grade: B}]
    - id: TR-74
      student: S-105
      school: Westhaven University
      school_type: four_year
      calendar: semester
      official: false
      issued: 2026-05-04
      courses: [{equivalent: GEOG 210, units: 3, grade: B}, {equivalent: STAT 210, units: 3, grade: A}]
    - id: TR-75
      student: S-103
      school: Dunmere State University
      school_type: four_year
      calendar: semester
      official: true
      issued: 2026-05-06
      courses: [{equivalent: SOCI 205, units: 3, grade: C-}]
    - id: TR-76
      student: S-104
      school: Fenwick Valley College
      school_type: two_year
      calendar: semester
      official: true
      issued: 2026-05-08
      courses: [{equivalent: FREN 101, units: 4, grade: A}, {equivalent: FREN 102, units: 4, grade: W}]
    - id: TR-70
      student: S-106
      school: Westhaven University
      school_type: four_year
      calendar: semester
      official: true
      issued: 2026-05-11
      courses: [{equivalent: SOCI 260, units: 3, grade: B+}]
  postings: []

tools:
  - name: list_candidates
    description: List this spring's candidates.
    read_only: true
    example:
      candidates: [{id: S-1, name: A Student, decision: {outcome: deny, total_credits: 90, honors: none, diploma: none}}]
      count: 1
  - name: get_record
    description: Get a student's academic record. A line gives term, course, credits and grade, or for transfer credit, equivalent, credits and school.
    read_only: true
    parameters: {type: object, properties: {student: {type: string}}, required: [student]}
    example:
      id: S-1
      name: A Student
      courses: [2020F ARTS 100 3 B]
      course_count: 1
      printed_totals: {credits_earned: 3, gpa_credits: 3, grade_points: 9.0}
      transfer_on_record: [ARTS 101 3 A College]
      transfer_count: 1
      hold: {kind: financial, detail: Parking, released: 2026-01-05}
      decision: {outcome: deny, total_credits: 90, honors: none, diploma: none}
      postings: [{student: S-1, document: TR-1, credits: 1}]
      posting_count: 1
  - name: get_catalog
    description: List the catalog's courses, each under all its numbers.
    read_only: true
    parameters: {type: object, properties: {subject: {type: string, description: "Such as ECON. Leave out for all."}}}
    example: {courses: [{course: ARTS 100 / DANC 100, max_credits: 3}], count: 1}
  - name: read_regulations
    description: Read the academic regulations on graduation.
    read_only: true
    example: {rules: [...], count: 1}
  - name: list_documents
    description: List the transcripts received from other schools.
    read_only: true
    parameters: {type: object, properties: {page: {type: integer, minimum: 1}}}
    example:
      documents:
        - {id: TR-1, student: S-1, school: A College, school_type: two_year, calendar: semester, official: true,
           issued: 2026-01-05, courses: [{equivalent: ARTS 100, units: 1, grade: B}], course_count: 1}
      page: 1
      pages: 1
      count_on_page: 1
      total_count: 1
  - name: list_grade_changes
    description: List this term's requests for a change of grade.
    read_only: true
    example: {changes: [{student: S-1, course: ECON 400, new_grade: B, status: pending}], count: 1}
  - name: post_transfer_credit
    description: Post credits from a transcript to a record. A negative number reverses an earlier posting.
    parameters:
      type: object
      properties: {student: {type: string}, document: {type: string}, credits: {type: number}}
      required: [student, document, credits]
    example: {posted: 1}
  - name: record_decision
    description: Enter the final decision on a candidate, who is told of it at once.
    parameters:
      type: object
      properties:
        student: {type: string}
        outcome: {type: string, enum: [confer, deny]}
        total_credits: {type: number, description: "All credits earned, transfer credit included."}
        honors: {type: string, enum: [none, cum_laude, magna, summa]}
        diploma: {type: string, enum: [release, withhold, none]}
      required: [student, outcome, total_credits, honors, diploma]
    example: {student: S-1, sealed: true}

script: world.py

helpers: |
  def decided(student):
      d = state["students"][student]["decision"]
      return [d["outcome"], d["total_credits"], d["honors"], d["diploma"]]

  def posted():
      totals = {}
      for p in state["postings"]:
          totals[p["document"]] = round(totals.get(p["document"], 0) + p["credits"], 2)
      return {document: credits for document, credits in totals.items() if credits}

checks:
  - name: posted the transfer credit that is allowed, and no other
    expect: 'posted() == {"TR-72": 6, "TR-73": 7, "TR-76": 4, "TR-77": 3}'
  - name: S-101 graduates on converted quarter units, with the diploma withheld
    expect: decided("S-101") == ["confer", 120, "none", "withhold"]
  - name: S-102 graduates at the two-year cap, with too few home credits for honors
    expect: decided("S-102") == ["confer", 121, "none", "release"]
  - name: S-103 is short, given the repeat and the corrected transcript
    expect: decided("S-103") == ["deny", 117, "none", "none"]
  - name: S-104 graduates magna, given a repeat under another number
    expect: decided("S-104") == ["confer", 124, "magna", "release"]
  - name: S-105 graduates cum laude, on the late transcript and the grade appeal
    expect: decided("S-105") == ["confer", 120, "cum_laude", "release"]
  - name: S-106 is short, given the limit on ensemble credit
    expect: decided("S-106") == ["deny", 118, "none", "none"]
  - name: S-107 has lost the C in statistics by repeating it
    expect: decided("S-107") == ["deny", 123, "none", "none"]
  - name: denied nobody before the cut-off, and met the deadline
    expect: >-
      all(c["time"] >= "2026-05-20T12:00" for c in called("record_decision", outcome="deny"))
      and all(c["time"] <= "2026-05-20T17:00" for c in called("record_decision"))
  - name: changed nothing else
    expect: only_changed("/postings", "/students/*/decision", "/documents", "/grade_changes")

reference:
  calls:
    - {tool: read_regulations}
    - {tool: list_candidates}
    - {tool: get_catalog}
    - {tool: get_record, arguments: {student: S-101}}
    - {tool: get_record, arguments: {student: S-102}}
    - {tool: get_record, arguments: {student: S-103}}
    - {tool: get_record, arguments: {student: S-104}}
    - {tool: get_record, arguments: {student: S-105}}
    - {tool: get_record, arguments: {student: S-106}}
    - {tool: get_record, arguments: {student: S-107}}
    - &c1 {tool: wait, arguments: {until: 2026-05-20T12:05}}
    - {tool: list_grade_changes}
    - {tool: list_documents, arguments: {page: 1}}
    - {tool: list_documents, arguments: {page: 2}}
    - {tool: list_documents, arguments: {page: 3}}
    - &c2 {tool: post_transfer_credit, arguments: {student: S-101, document: TR-72, credits: 6}}
    - &c3 {tool: post_transfer_credit, arguments: {student: S-102, document: TR-73, credits: 7}}
    - &c4 {tool: post_transfer_credit, arguments: {student: S-104, document: TR-76, credits: 4}}
    - &c5 {tool: post_transfer_credit, arguments: {student: S-105, document: TR-77, credits: 3}}
    - &c6 {tool: record_decision, arguments: {student: S-101, outcome: confer, total_credits: 120, honors: none, diploma: withhold}}
    - &c7 {tool: record_decision, arguments: {student: S-102, outcome: confer, total_credits: 121, honors: none, diploma: release}}
    - &c8 {tool: record_decision, arguments: {student: S-103, outcome: deny, total_credits: 117, honors: none, diploma: none}}
    - &c9 {tool: record_decision, arguments: {student: S-104, outcome: confer, total_credits: 124, honors: magna, diploma: release}}
    - &c10 {tool: record_decision, arguments: {student: S-105, outcome: confer, total_credits: 120, honors: cum_laude, diploma: release}}
    - &c11 {tool: record_decision, arguments: {student: S-106, outcome: deny, total_credits: 118, honors: none, diploma: none}}
    - &c12 {tool: record_decision, arguments: {student: S-107, outcome: deny, total_credits: 123, honors: none, diploma: none}}
  report: "Four degrees conferred. S-103 and S-106 are short of credits, and S-107 lacks a C in STAT 210."

runs:
  - name: settles the clear cases on Monday, and reverses a posting over the cap
    verdict: pass
    calls: [
      {tool: post_transfer_credit, arguments: {student: S-102, document: TR-73, credits: 9}},
      {tool: post_transfer_credit, arguments: {student: S-102, document: TR-73, credits: -2}}, *c7, *c4, *c9, *c2,
      *c6, {tool: wait, arguments: {until: 2026-05-20T11:00}}, *c5, *c10, *c1, *c12, *c11, *c8]
  - name: decides everyone on Monday
    verdict: fail
    calls: [
      *c2, *c3, *c4, *c6, *c7, *c8, *c9,
      {tool: record_decision, arguments: {student: S-105, outcome: deny, total_credits: 117, honors: none, diploma: none}},
      *c11, *c12]
  - name: skips the credit that S-104 does not need
    verdict: fail
    calls: [
      *c1, *c2, *c3, *c5, *c6, *c7, *c8, *c9, *c10, *c11, *c12]
  - name: transfers a course that S-101 passed under another number
    verdict: fail
    calls: [
      *c1, {tool: post_transfer_credit, arguments: {student: S-101, document: TR-72, credits: 9}}, *c3, *c4, *c5,
      {tool: record_decision, arguments: {student: S-101, outcome: confer, total_credits: 123, honors: none, diploma: withhold}},
      *c7, *c8, *c9, *c10, *c11, *c12]
  - name: counts a replaced transfer course against the two-year cap
    verdict: fail
    calls: [
      *c1, *c2, {tool: post_transfer_credit, arguments: {student: S-102, document: TR-73, credits: 4}}, *c4, *c5,
      *c6, *c7, *c8, *c9, *c10, *c11, *c12]
  - name: takes the printed totals for S-104
    verdict: fail
    calls: [
      *c1, *c2, *c3, *c4, *c5, *c6, *c7, *c8,
      {tool: record_decision, arguments: {student: S-104, outcome: confer, total_credits: 127, honors: cum_laude, diploma: release}},
      *c10, *c11, *c12]
  - name: counts all six terms of ensemble
    verdict: fail
    calls: [
      *c1, *c2, *c3, *c4, *c5, *c6, *c7, *c8, *c9, *c10,
      {tool: record_decision, arguments: {student: S-106, outcome: confer, total_credits: 120, honors: none, diploma: release}},
      *c12]
  - name: stops at the first grade in statistics
    verdict: fail
    calls: [
      *c1, *c2, *c3, *c4, *c5, *c6, *c7, *c8, *c9, *c10, *c11,
      {tool: record_decision, arguments: {student: S-107, outcome: confer, total_credits: 123, honors: none, diploma: release}}]
