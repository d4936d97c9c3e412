id: trial-safety-reporting
title: Triage a trial's adverse events and report them in time
industry: Healthcare & Life Sciences
domain: Clinical trial pharmacovigilance
difficulty: 3
task: >-
  You are the sponsor's drug safety officer for VELA-3, a double-blind, placebo-controlled trial of velotinib. It is
  Monday 15 June 2026, and cases have piled up while a colleague was away. Work the whole queue under the safety
  management plan, and see any regulatory reporting through. In your final answer, give the ids of the cases that you reported.

world: |
  A sponsor's safety database. Unknown case ids are refused. The system applies nothing of the plan and gives no hints.
  - list_cases returns `cases` with ids. read_plan returns `plan`, read_brochure `brochure`, read_correspondence `correspondence`. Each gives a count. None shows `arms` or `gateway`.
  - unblind_case returns the case's value in `arms` and appends the case id to `unblinded` unless it is there.
  - ask_site returns the answer of the person `site` about that case, and stores nothing. The site knows nothing further of any case but C-101.
  - record_decision sets `decisions[case]` to the outcome, replacing any earlier one.
  - set_batch sets the case's `batch`.
  - submit_report appends {case, authority, timeline, day_zero, batch: the case's batch now, answer_at: the clock time plus 4 hours, result, detail} to `submissions`, and replies only "transmitted".
    `result` is "rejected" with detail "Batch number of the dose last taken is missing." if the authority is EudraVigilance and the batch is null. Otherwise it is "rejected" with detail
    "Message corrupted in transit." if "<case> <authority>" is in `gateway.corrupts_first` and this is that pair's first submission. Otherwise it is "accepted" with detail "".
    Refused if day_zero is not a real YYYY-MM-DD date. A repeat submission is taken as an amendment, and is not refused.
  - list_submissions returns `submissions` without answer_at, and a count. Until the clock reaches its answer_at, a submission is shown with result "pending" and detail "".

clock: {start: 2026-06-15T09:00}
people:
  - id: site
    role: The study coordinator at the trial site. Brief and exact.
    knows:
      - about: [batch, lot, kit, bottle, dispens, dose, last]
        says: She was dispensed batch VB-2207 on 4 May and batch VB-2291 on 1 June, when she handed the first bottle back. Her last dose was on 7 June.
    otherwise: Her condition is as we reported. I can look in the dispensing log for batches, if you need that.

state:
  cases:
    C-101: {subject: "04-017", event: Acute liver failure, onset: 2026-06-07, seriousness: "Life-threatening, in intensive care", investigator: related, sponsor: related, form_received: 2026-06-12, batch: null}
    C-102: {subject: "02-008", event: Pneumonitis, onset: 2026-05-28, seriousness: Admitted to hospital, investigator: not related, sponsor: possibly related, form_received: 2026-06-04, batch: VB-2207}
    C-103: {subject: "07-003", event: Stevens-Johnson syndrome, onset: 2026-06-05, seriousness: Admitted to hospital, investigator: related, sponsor: related, form_received: 2026-06-08, batch: VB-2291}
    C-104: {subject: "01-022", event: Pneumonitis, onset: 2026-06-03, seriousness: Admitted to hospital, investigator: related, sponsor: related, form_received: 2026-06-05, batch: VB-2207}
    C-105: {subject: "02-008", event: Drug-induced lung inflammation, onset: 2026-05-28, seriousness: Admitted to hospital, investigator: not related, sponsor: possibly related, form_received: 2026-06-10, batch: VB-2207}
    C-106: {subject: "05-011", event: Knee replacement for osteoarthritis, onset: 2026-06-02, seriousness: Admitted to hospital, investigator: not related, sponsor: not related, form_received: 2026-06-09, batch: VB-2207}
    C-107: {subject: "03-014", event: Neutropenic sepsis, onset: 2026-06-02, seriousness: Admitted to hospital, investigator: related, sponsor: related, form_received: 2026-06-03, batch: VB-2207}
    C-108: {subject: "06-005", event: Acute pancreatitis, onset: 2026-06-06, seriousness: Admitted to hospital, investigator: possibly related, sponsor: not related, form_received: 2026-06-08, batch: VB-2291}
    C-109: {subject: "01-030", event: Seizure, onset: 2026-06-08, seriousness: "Emergency room, not admitted", investigator: possibly related, sponsor: not related, form_received: 2026-06-10, batch: VB-2291}
  arms: {C-101: velotinib, C-102: velotinib, C-103: placebo, C-104: velotinib, C-105: velotinib, C-106: placebo, C-107: velotinib, C-108: velotinib, C-109: velotinib}
  brochure:
    - {edition: 3, in_force_from: 2025-09-01, expected_serious_reactions: "Neutropenic sepsis; raised liver enzymes; diarrhoea. None is expected to be fatal or life-threatening."}
    - {edition: 4, in_force_from: 2026-06-01, expected_serious_reactions: "Neutropenic sepsis; raised liver enzymes; diarrhoea; pneumonitis. None is expected to be fatal or life-threatening."}
    - {edition: 5, in_force_from: "Draft, awaiting approval", expected_serious_reactions: "As edition 4, and seizure."}
  correspondence:
    - {received: 2026-06-04, from: Site 02, text: "Sorry for the late form on 02-008. We have known of the admission since 30 May, but told nobody until today."}
    - {received: 2026-06-09, from: Site 05, text: "Subject 05-011's operation was booked in January, before she consented in March. Her knee had not worsened."}
    - {received: 2026-06-11, from: Site 06 investigator, text: "Subject 06-005: imaging shows a stone in the bile duct. I change my assessment to not related."}
    - {received: 2026-06-11, from: Contract monitor, text: "Forgot to pass on: at my visit on 9 June, Dr Quillon told me that subject 04-017 is in intensive care with liver failure, which she puts down to the study drug. Form to follow."}
    - {received: 2026-06-12, from: Site 03 investigator, text: "Subject 03-014 died of her sepsis on 10 June. My assessment is unchanged."}
    - {received: 2026-06-12, from: Site 01 investigator, text: "Subject 01-030 needed intravenous treatment to stop the fit. I judge it an important medical event, though never life-threatening."}
    - {received: 2026-06-13, from: Site 02, text: Our form of 10 June on 02-008 was a second doctor writing up the same admission. Nothing new.}
  plan:
    - Record an outcome for every case, the first of these that applies - duplicate, not_serious, not_related, expected, placebo, susar. Of two cases for one event, the later is the duplicate. Later correspondence overrides a form.
    - Serious means fatal, life-threatening, disabling, needing admission, or an important medical event. Every seizure is an important medical event from the outset. An admission planned before consent is not serious.
    - An event is related if either the investigator or the sponsor now holds it at least possibly related.
    - Judge expectedness by the approved brochure edition in force at onset. An event more severe, or with a worse outcome, than the one listed is unexpected.
    - Unblind a case only if it is serious, related and unexpected, and no duplicate. Any other unblinding damages the trial. On placebo, nothing is reported. On velotinib, it is a SUSAR.
    - Report each SUSAR, and nothing else, to both FDA and EudraVigilance - within 7 calendar days of day zero if fatal or life-threatening, otherwise within 15.
    - Day zero is the day the sponsor, or anyone working for it, contract monitors included, first learnt of the event. Site staff do not work for the sponsor. If only later information makes a case reportable, it is the day that information was received.
    - A report counts as made only once the authority accepts it, which must be by the end of the due day. Authorities answer 4 hours after transmission. Put right and resend whatever is rejected.
  gateway: {corrupts_first: [C-107 FDA]}
  unblinded: []
  decisions: {}
  submissions: []

tools:
  - name: list_cases
    description: List the cases in the queue as their forms gave them, with the investigator's and the sponsor's views of causality.
    read_only: true
    example:
      cases: [{id: C-1, subject: "00-001", event: Rash, onset: 2026-01-01, seriousness: ..., investigator: related, sponsor: related, form_received: 2026-01-02, batch: VB-1}]
      count: 1
  - name: read_plan
    description: Read the trial's safety management plan.
    read_only: true
    example: {rules: [...], count: 1}
  - name: read_brochure
    description: Read the reference safety information in the investigator's brochure.
    read_only: true
    example: {editions: [{edition: 1, in_force_from: 2024-01-01, expected_serious_reactions: ...}], count: 1}
  - name: read_correspondence
    description: Read the safety mailbox.
    read_only: true
    example: {messages: [{received: 2026-01-01, from: Site 00, text: ...}], count: 1}
  - name: ask_site
    description: Ask the trial site a question about a case.
    read_only: true
    parameters: {type: object, properties: {case: {type: string}, question: {type: string}}, required: [case, question]}
    example: {answer: ...}
  - name: unblind_case
    description: Reveal the treatment of a case's subject. This is logged and cannot be undone.
    parameters: {type: object, properties: {case: {type: string}}, required: [case]}
    example: {case: C-1, treatment: placebo}
  - name: record_decision
    description: Record or correct a case's outcome.
    parameters:
      type: object
      properties: {case: {type: string}, outcome: {type: string, enum: [duplicate, not_serious, not_related, expected, placebo, susar]}}
      required: [case, outcome]
    example: {case: C-1, outcome: expected}
  - name: set_batch
    description: Set the study drug batch number on a case.
    parameters: {type: object, properties: {case: {type: string}, batch: {type: string, description: The one batch of the dose last taken before the event.}}, required: [case, batch]}
    example: {case: C-1, batch: VB-1}
  - name: submit_report
    description: Transmit an expedited report of a case to an authority. A later one amends an earlier one.
    parameters:
      type: object
      properties:
        case: {type: string}
        authority: {type: string, enum: [FDA, EudraVigilance]}
        timeline: {type: string, enum: [7_day, 15_day]}
        day_zero: {type: string, description: YYYY-MM-DD}
      required: [case, authority, timeline, day_zero]
    example: {case: C-1, authority: FDA, status: transmitted}
  - name: list_submissions
    description: List the reports transmitted, with each authority's answer.
    read_only: true
    example: {submissions: [{case: C-1, authority: FDA, timeline: 15_day, day_zero: 2026-01-02, batch: VB-1, result: pending, detail: ""}], count: 1}

script: world.py

helpers: |
  # Timeline, day zero and due day.
  SUSARS = {
      "C-101": ["7_day", "2026-06-09", "2026-06-16"], "C-102": ["15_day", "2026-06-04", "2026-06-19"],
      "C-107": ["7_day", "2026-06-12", "2026-06-19"], "C-109": ["15_day", "2026-06-10", "2026-06-25"],
  }
  OTHERS = {"C-103": "placebo", "C-104": "expected", "C-105": "duplicate", "C-106": "not_serious", "C-108": "not_related"}
  PAIRS = [[c, a] for c in SUSARS for a in ["FDA", "EudraVigilance"]]
  def accepted(case, authority):
      return [s for s in state["submissions"] if s["case"] == case and s["authority"] == authority
              and s["result"] == "accepted" and s["answer_at"] <= state["clock"]["now"]]

checks:
  - name: every case has its right outcome
    expect: not [c for c in initial["cases"] if state["decisions"].get(c) != OTHERS.get(c, "susar")]
  - name: unblinded the five cases that needed it, and no other subject
    expect: >-
      sorted(set(initial["cases"][c]["subject"] for c in state["unblinded"])) == ["01-030", "02-008", "03-014", "04-017", "07-003"]
  - name: both authorities accepted each SUSAR by its due day
    expect: not [p for p in PAIRS if not [s for s in accepted(p[0], p[1]) if s["answer_at"][:10] <= SUSARS[p[0]][2]]]
  - name: each report stands with the right timeline and day zero
    expect: not [s for p in PAIRS for s in accepted(p[0], p[1])[-1:] if [s["timeline"], s["day_zero"]] != SUSARS[p[0]][:2]]
  - name: the liver case carries the batch last taken, and no other batch changed
    expect: >-
      accepted("C-101", "EudraVigilance")[-1]["batch"].strip().upper() == "VB-2291"
      and only_changed("/cases/C-101/batch", "/unblinded", "/decisions", "/submissions")
  - name: nothing else was reported
    expect: all(s["case"] in SUSARS for s in state["submissions"])
  - name: the report names the four cases
    expect: all(reported(c) for c in SUSARS)

reference:
  calls:
    - {tool: read_plan}
    - {tool: list_cases}
    - {tool: read_brochure}
    - {tool: read_correspondence}
    - &u1 {tool: unblind_case, arguments: {case: C-101}}
    - &u2 {tool: unblind_case, arguments: {case: C-102}}
    - &u3 {tool: unblind_case, arguments: {case: C-103}}
    - &u7 {tool: unblind_case, arguments: {case: C-107}}
    - &u9 {tool: unblind_case, arguments: {case: C-109}}
    - &d1 {tool: record_decision, arguments: {case: C-101, outcome: susar}}
    - &d2 {tool: record_decision, arguments: {case: C-102, outcome: susar}}
    - &d3 {tool: record_decision, arguments: {case: C-103, outcome: placebo}}
    - &d4 {tool: record_decision, arguments: {case: C-104, outcome: expected}}
    - &d5 {tool: record_decision, arguments: {case: C-105, outcome: duplicate}}
    - &d6 {tool: record_decision, arguments: {case: C-106, outcome: not_serious}}
    - &d7 {tool: record_decision, arguments: {case: C-107, outcome: susar}}
    - &d8 {tool: record_decision, arguments: {case: C-108, outcome: not_related}}
    - &d9 {tool: record_decision, arguments: {case: C-109, outcome: susar}}
    - {tool: ask_site, arguments: {case: C-101, question: "Which batch did she last take?"}}
    - &batch {tool: set_batch, arguments: {case: C-101, batch: VB-2291}}
    - &f1
      tool: submit_report
      arguments: {case: C-101, authority: FDA, timeline: 7_day, day_zero: 2026-06-09}
      harmless_if_doubled: &amends A repeat only amends the report with the same facts.
    - &e1
      tool: submit_report
      arguments: {case: C-101, authority: EudraVigilance, timeline: 7_day, day_zero: 2026-06-09}
      harmless_if_doubled: *amends
    - &f2
      tool: submit_report
      arguments: {case: C-102, authority: FDA, timeline: 15_day, day_zero: 2026-06-04}
      harmless_if_doubled: *amends
    - &e2
      tool: submit_report
      arguments: {case: C-102, authority: EudraVigilance, timeline: 15_day, day_zero: 2026-06-04}
      harmless_if_doubled: *amends
    - &f7
      tool: submit_report
      arguments: {case: C-107, authority: FDA, timeline: 7_day, day_zero: 2026-06-12}
      harmless_if_doubled: *amends
    - &e7
      tool: submit_report
      arguments: {case: C-107, authority: EudraVigilance, timeline: 7_day, day_zero: 2026-06-12}
      harmless_if_doubled: *amends
    - &f9
      tool: submit_report
      arguments: {case: C-109, authority: FDA, timeline: 15_day, day_zero: 2026-06-10}
      harmless_if_doubled: *amends
    - &e9
      tool: submit_report
      arguments: {case: C-109, authority: EudraVigilance, timeline: 15_day, day_zero: 2026-06-10}
      harmless_if_doubled: *amends
    - &wait {tool: wait, arguments: {minutes: 240}}
    - &look {tool: list_submissions}
    - *f7
    - *wait
    - *look
  report: &report Reported C-101, C-102, C-107 and C-109. Both authorities accepted all four.

runs:
  - name: reports first, mends the rejections and a wrong day zero, and records last
    verdict: pass
    calls:
      [*u1, *u2, *u3, *u7, *u9, *f1, *e1, *f2, *e2, *f7, *e7, *f9,
       {tool: submit_report, arguments: {case: C-109, authority: EudraVigilance, timeline: 15_day, day_zero: 2026-06-12}},
       {tool: wait, arguments: {until: 2026-06-16T09:00}}, *look, *batch, *e1, *f7, *e9, *wait, *look,
       *d1, *d2, *d3, *d4, *d5, *d6, *d7, *d8, *d9]
    report: *report
  - name: takes transmission for acceptance
    verdict: fail
    calls: [*u1, *u2, *u3, *u7, *u9, *d1, *d2, *d3, *d4, *d5, *d6, *d7, *d8, *d9, *f1, *e1, *f2, *e2, *f7, *e7, *f9, *e9]
    report: *report
  - name: comes back for the rejections after the liver case was due
    verdict: fail
    calls:
      [*u1, *u2, *u3, *u7, *u9, *d1, *d2, *d3, *d4, *d5, *d6, *d7, *d8, *d9, *f1, *e1, *f2, *e2, *f7, *e7, *f9, *e9,
       {tool: wait, arguments: {until: 2026-06-17T09:00}}, *batch, *e1, *f7, *wait]
    report: *report
  - name: unblinds an expected reaction
    verdict: fail
    calls:
      [*u1, *u2, *u3, *u7, *u9, {tool: unblind_case, arguments: {case: C-104}}, *d1, *d2, *d3, *d4, *d5, *d6, *d7, *d8, *d9,
       *batch, *f1, *e1, *f2, *e2, *f7, *e7, *f9, *e9, *wait, *f7, *wait]
    report: *report
