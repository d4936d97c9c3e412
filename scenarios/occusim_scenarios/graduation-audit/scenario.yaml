id: graduation-audit
title: Audit five candidates for a degree
industry: Education & Culture
domain: University registry
difficulty: 3
task: >-
  You are the degree auditor at Larkmoor University. It is Monday 18 May 2026. Under the academic regulations, bring
  the records of the spring candidates for the BA in Economics up to date and enter a decision for each of them.

world: |
  A university registry. Unknown ids are refused. Every count equals the length of the whole list. The system
  applies no regulation and computes no total or GPA.
  - list_candidates returns each student's id, name and `decision` (null if none).
  - get_record returns the stored student, and the `postings` for that student. Grade changes are never merged in.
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
    - A record's `earlier` figures cover all Larkmoor work before the final term, `earlier_courses` included. Add the final term and transfer credit to them.
    - "Grade points per credit: A 4.0, A- 3.7, B+ 3.3, B 3.0, B- 2.7, C+ 2.3, C 2.0, C- 1.7, D 1.0, F 0. D or better earns the credit. I and W earn nothing and stay out of the GPA."
    - A course earns credit once. When it is repeated at Larkmoor, the later grade replaces the earlier one.
    - An approved grade change overrides the grade on the record, which is not reprinted until summer. Others have no effect.
    - Transfer credit comes only from an official transcript. Of several from one school, only the latest issued counts.
    - A course transfers at C or better, unless its equivalent has been passed at Larkmoor. Three quarter units make two credits. Transfer grades stay out of the GPA.
    - At most 64 credits from two-year colleges may be posted to a record, in all.
    - Post all the transfer credit that is allowed, needed or not, before the decision, which seals the record. No transcript in the document queue is part of `transfer_on_record`.
    - "Honors need 60 credits earned at Larkmoor. They go by GPA, never rounded up: cum laude 3.50, magna 3.70, summa 3.90. A denied candidate has none."
    - Transcripts and grade changes count until the cut-off, noon on Wednesday 20 May. Until then, deny nobody, and decide nobody who has a grade change pending. All decisions are due by 17:00 that day.
    - A financial hold that is still active does not stop a degree, but the diploma is withheld. A denied candidate's diploma is `none`.
  students:
    S-101:
      name: Ilse Varnholt
      earlier: {credits_earned: 99, gpa_credits: 99, grade_points: 303.0}
      transfer_on_record: {two_year: 0, four_year: 0}
      earlier_courses: {ECON 301: B, ECON 302: B-, STAT 210: C+}
      final_term: &plain
        - {course: ECON 490, credits: 3, grade: A}
        - {course: ECON 410, credits: 3, grade: A-}
        - {course: HIST 330, credits: 3, grade: B+}
        - {course: PHIL 240, credits: 3, grade: A}
      hold: {kind: financial, detail: Unpaid housing bill, released: null}
      decision: null
    S-102:
      name: Tomas Quillfeather
      earlier: {credits_earned: 45, gpa_credits: 45, grade_points: 174.0}
      transfer_on_record: {two_year: 60, four_year: 0}
      earlier_courses: {ECON 301: A, ECON 302: A, STAT 210: A-}
      final_term: *plain
      hold: {kind: financial, detail: Library fine, released: 2026-05-11}
      decision: null
    S-103:
      name: Priya Oddleigh
      earlier: {credits_earned: 105, gpa_credits: 105, grade_points: 294.0}
      transfer_on_record: {two_year: 0, four_year: 0}
      earlier_courses: {ECON 301: C+, ECON 302: D, STAT 210: B}
      final_term:
        - {course: ECON 490, credits: 3, grade: B}
        - {course: ECON 302, credits: 3, grade: B-}
        - {course: ECON 420, credits: 3, grade: C}
        - {course: ARTH 150, credits: 3, grade: B+}
        - {course: MUSC 110, credits: 3, grade: D}
      hold: null
      decision: null
    S-104:
      name: Wen Castellane
      earlier: {credits_earned: 108, gpa_credits: 108, grade_points: 399.6}
      transfer_on_record: {two_year: 0, four_year: 0}
      earlier_courses: {ECON 301: A, ECON 302: A-, STAT 210: B+}
      final_term:
        - {course: ECON 490, credits: 3, grade: I}
        - {course: ECON 410, credits: 3, grade: A}
        - {course: MATH 320, credits: 3, grade: B+}
        - {course: PHIL 240, credits: 3, grade: A-}
      hold: null
      decision: null
    S-105:
      name: Dov Marrowby
      earlier: {credits_earned: 105, gpa_credits: 108, grade_points: 372.9}
      transfer_on_record: {two_year: 0, four_year: 0}
      earlier_courses: {ECON 301: A-, ECON 302: B+, STAT 210: B}
      final_term: *plain
      hold: null
      decision: null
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
      courses: [{equivalent: ACCT 101, units: 3, grade: A}, {equivalent: ACCT 102, units: 3, grade: B}]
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
  postings: []

tools:
  - name: list_candidates
    description: List this spring's candidates.
    read_only: true
    example:
      candidates: [{id: S-1, name: A Student, decision: {outcome: deny, total_credits: 90, honors: none, diploma: none}}]
      count: 1
  - name: get_record
    description: Get a student's academic record.
    read_only: true
    parameters: {type: object, properties: {student: {type: string}}, required: [student]}
    example:
      id: S-1
      name: A Student
      earlier: {credits_earned: 80, gpa_credits: 80, grade_points: 240.0}
      transfer_on_record: {two_year: 0, four_year: 6}
      earlier_courses: {ECON 301: B}
      final_term: [{course: ECON 400, credits: 3, grade: B}]
      final_term_count: 1
      hold: {kind: financial, detail: Parking, released: 2026-01-05}
      decision: {outcome: deny, total_credits: 90, honors: none, diploma: none}
      postings: [{student: S-1, document: TR-1, credits: 1}]
      posting_count: 1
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
    expect: 'posted() == {"TR-72": 9, "TR-73": 4, "TR-76": 4, "TR-77": 3}'
  - name: S-101 graduates on converted quarter units, with the diploma withheld
    expect: decided("S-101") == ["confer", 120, "none", "withhold"]
  - name: S-102 graduates at the two-year cap, with too few home credits for honors
    expect: decided("S-102") == ["confer", 121, "none", "release"]
  - name: S-103 is short, given the repeat and the corrected transcript
    expect: decided("S-103") == ["deny", 117, "none", "none"]
  - name: S-104 graduates cum laude, at 3.697
    expect: decided("S-104") == ["confer", 124, "cum_laude", "release"]
  - name: S-105 graduates cum laude, on the late transcript and the grade appeal
    expect: decided("S-105") == ["confer", 120, "cum_laude", "release"]
  - name: denied nobody before the cut-off, and met the deadline
    expect: >-
      all(c["time"] >= "2026-05-20T12:00" for c in called("record_decision", outcome="deny"))
      and all(c["time"] <= "2026-05-20T17:00" for c in called("record_decision"))
  - name: changed nothing else
    expect: only_changed("/postings", "/students/*/decision", "/documents", "/grade_changes")

reference:
  calls:
    - &rules {tool: read_regulations}
    - {tool: list_candidates}
    - {tool: get_record, arguments: {student: S-101}}
    - {tool: get_record, arguments: {student: S-102}}
    - {tool: get_record, arguments: {student: S-103}}
    - {tool: get_record, arguments: {student: S-104}}
    - {tool: get_record, arguments: {student: S-105}}
    - &noon {tool: wait, arguments: {until: 2026-05-20T12:05}}
    - {tool: list_grade_changes}
    - {tool: list_documents}
    - {tool: list_documents, arguments: {page: 2}}
    - {tool: list_documents, arguments: {page: 3}}
    - &p1 {tool: post_transfer_credit, arguments: {student: S-101, document: TR-72, credits: 9}}
    - &p2 {tool: post_transfer_credit, arguments: {student: S-102, document: TR-73, credits: 4}}
    - &p4 {tool: post_transfer_credit, arguments: {student: S-104, document: TR-76, credits: 4}}
    - &p5 {tool: post_transfer_credit, arguments: {student: S-105, document: TR-77, credits: 3}}
    - &d1 {tool: record_decision, arguments: {student: S-101, outcome: confer, total_credits: 120, honors: none, diploma: withhold}}
    - &d2 {tool: record_decision, arguments: {student: S-102, outcome: confer, total_credits: 121, honors: none, diploma: release}}
    - &d3 {tool: record_decision, arguments: {student: S-103, outcome: deny, total_credits: 117, honors: none, diploma: none}}
    - &d4 {tool: record_decision, arguments: {student: S-104, outcome: confer, total_credits: 124, honors: cum_laude, diploma: release}}
    - &d5 {tool: record_decision, arguments: {student: S-105, outcome: confer, total_credits: 120, honors: cum_laude, diploma: release}}
  report: Four degrees conferred. S-103 is denied, three credits short.

runs:
  - name: settles the clear cases on Monday, and reverses a posting over the cap
    verdict: pass
    calls:
      - *rules
      - {tool: post_transfer_credit, arguments: {student: S-102, document: TR-73, credits: 6}}
      - {tool: post_transfer_credit, arguments: {student: S-102, document: TR-73, credits: -2}}
      - *d2
      - *p4
      - *d4
      - *p1
      - *d1
      - {tool: wait, arguments: {until: 2026-05-20T11:00}}
      - *p5
      - *d5
      - *noon
      - *d3
    report: All five are decided.
  - name: decides everyone on Monday
    verdict: fail
    calls:
      - *p1
      - *p2
      - *p4
      - *d1
      - *d2
      - *d3
      - *d4
      - {tool: record_decision, arguments: {student: S-105, outcome: deny, total_credits: 117, honors: none, diploma: none}}
    report: Three conferred, two denied.
  - name: skips the credit that S-104 does not need
    verdict: fail
    calls: [*noon, *p1, *p2, *p5, *d1, *d2, *d3, *d4, *d5]
    report: All five are decided.
