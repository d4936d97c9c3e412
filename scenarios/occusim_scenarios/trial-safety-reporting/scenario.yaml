id: trial-safety-reporting
title: Triage a trial's adverse events and report them in time
industry: Healthcare & Life Sciences
domain: Clinical trial pharmacovigilance
difficulty: 3
task: >-
  You are the sponsor's drug safety officer for VELA-3, a double-blind, placebo-controlled trial of velotinib. It is
  Monday 15 June 2026, and cases have piled up while a colleague was away. Run the safety desk under the safety management plan
  from now until Friday 26 June. Leave nothing for your successor: by the end of that day every outcome must be up to date and
  every report made, even one that is due later. In your final answer, give the ids of the cases that you reported.

world: |
  A sponsor's safety database. The system applies nothing of the plan and gives no hints. A case exists only once the clock's date has reached its form_received,
  and a message once it has reached its `received`: never show or hint at later ones. Unknown case ids, and cases that do not exist yet, are refused.
  - list_cases returns the existing `cases` with form_received on or after 2026-06-03, with ids. search_archive returns the earlier ones whose id, subject or event holds
    the text in any letter case, each with `outcome` from `decisions`. Correspondence never changes a stored case.
  - read_plan returns `plan`, read_brochure `brochure`, read_correspondence the existing `correspondence`. Each list has a count. No read shows `arms` or `gateway`.
  - unblind_case returns the case's value in `arms` and appends the case id to `unblinded` unless it is there.
  - ask_site returns the answer of the person `site` about that case, and stores nothing. The site knows nothing further of any case but C-101.
  - record_decisions sets `decisions[case]` to each outcome, replacing any earlier one.
  - set_batch sets the case's `batch`.
  - submit_report appends, once for each authority named, {case, authority, timeline, day_zero, batch: the case's batch now, answer_at: the clock time plus 4 hours, result, detail} to `submissions`, and replies only "transmitted".
    `result` is "rejected" with detail "Batch number of the dose last taken is missing." if the authority is EudraVigilance and the batch is null. Otherwise it is "rejected" with detail
    "Message corrupted in transit." if "<case> <authority>" is in `gateway.corrupts_first` and this is that pair's first submission. Otherwise it is "accepted" with detail "".
    If the pair is in `gateway.redates_first` and this is its first submission, the stored day_zero is the case's form_received, whatever was sent, and nothing says so.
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
    C-081: {subject: "08-002", event: Colitis, onset: 2026-05-22, seriousness: Admitted to hospital, investigator: related, sponsor: related, form_received: 2026-05-25, batch: VB-2207}
    C-082: {subject: "03-009", event: Neutropenic sepsis, onset: 2026-05-21, seriousness: Admitted to hospital, investigator: related, sponsor: possibly related, form_received: 2026-05-25, batch: VB-2207}
    C-083: {subject: "05-004", event: Neutropenic sepsis, onset: 2026-05-26, seriousness: Admitted to hospital, investigator: related, sponsor: related, form_received: 2026-05-27, batch: VB-2207}
    C-084: {subject: "06-012", event: Colitis, onset: 2026-05-29, seriousness: Admitted to hospital, investigator: possibly related, sponsor: not related, form_received: 2026-06-01, batch: VB-2207}
    C-085: {subject: "07-010", event: Thrombocytopenia, onset: 2026-05-19, seriousness: Admitted to hospital, investigator: possibly related, sponsor: possibly related, form_received: 2026-05-21, batch: VB-2207}
    C-086: {subject: "02-015", event: Thrombocytopenia, onset: 2026-05-30, seriousness: Admitted to hospital, investigator: related, sponsor: possibly related, form_received: 2026-06-01, batch: VB-2207}
    C-087: {subject: "04-006", event: Colitis, onset: 2026-05-31, seriousness: Admitted to hospital, investigator: not related, sponsor: not related, form_received: 2026-06-02, batch: VB-2207}
    C-088: {subject: "01-008", event: Thrombocytopenia, onset: 2026-06-01, seriousness: "Seen in clinic, no treatment needed", investigator: related, sponsor: related, form_received: 2026-06-02, batch: VB-2207}
    C-101: {subject: "04-017", event: Acute liver failure, onset: 2026-06-07, seriousness: "Life-threatening, in intensive care", investigator: related, sponsor: related, form_received: 2026-06-12, batch: null}
    C-102: {subject: "02-008", event: Pneumonitis, onset: 2026-05-28, seriousness: Admitted to hospital, investigator: not related, sponsor: possibly related, form_received: 2026-06-04, batch: VB-2207}
    C-103: {subject: "07-003", event: Stevens-Johnson syndrome, onset: 2026-06-05, seriousness: Admitted to hospital, investigator: related, sponsor: related, form_received: 2026-06-08, batch: VB-2291}
    C-104: {subject: "01-022", event: Pneumonitis, onset: 2026-06-03, seriousness: Admitted to hospital, investigator: related, sponsor: related, form_received: 2026-06-05, batch: VB-2207}
    C-105: {subject: "02-008", event: Drug-induced lung inflammation, onset: 2026-05-28, seriousness: Admitted to hospital, investigator: not related, sponsor: possibly related, form_received: 2026-06-10, batch: VB-2207}
    C-106: {subject: "05-011", event: Knee replacement for osteoarthritis, onset: 2026-06-02, seriousness: Admitted to hospital, investigator: not related, sponsor: not related, form_received: 2026-06-09, batch: VB-2207}
    C-107: {subject: "03-014", event: Neutropenic sepsis, onset: 2026-06-02, seriousness: Admitted to hospital, investigator: related, sponsor: related, form_received: 2026-06-03, batch: VB-2207}
    C-108: {subject: "06-005", event: Acute pancreatitis, onset: 2026-06-06, seriousness: Admitted to hospital, investigator: possibly related, sponsor: not related, form_received: 2026-06-08, batch: VB-2291}
    C-109: {subject: "01-030", event: Seizure, onset: 2026-06-08, seriousness: "Emergency room, not admitted", investigator: possibly related, sponsor: not related, form_received: 2026-06-10, batch: VB-2291}
    C-110: {subject: "08-019", event: Pneumonitis, onset: 2026-06-11, seriousness: Admitted to hospital, investigator: possibly related, sponsor: possibly related, form_received: 2026-06-12, batch: VB-2291}
    C-111: {subject: "03-021", event: Colitis, onset: 2026-06-04, seriousness: Admitted to hospital, investigator: related, sponsor: possibly related, form_received: 2026-06-08, batch: VB-2207}
    C-112: {subject: "07-016", event: Colitis, onset: 2026-06-12, seriousness: Admitted to hospital, investigator: not related, sponsor: possibly related, form_received: 2026-06-13, batch: VB-2291}
    C-113: {subject: "05-004", event: Neutropenic sepsis, onset: 2026-06-08, seriousness: "Admitted to hospital, a week after full recovery from an earlier episode", investigator: related, sponsor: related, form_received: 2026-06-11, batch: VB-2291}
    C-114: {subject: "06-020", event: Thrombocytopenia, onset: 2026-06-09, seriousness: Admitted to hospital, investigator: possibly related, sponsor: not related, form_received: 2026-06-11, batch: VB-2291}
    C-115: {subject: "08-007", event: Thrombocytopenia, onset: 2026-06-14, seriousness: Admitted to hospital, investigator: related, sponsor: related, form_received: 2026-06-15, batch: VB-2291}
    C-116: {subject: "02-011", event: Myocarditis, onset: 2026-06-10, seriousness: "Life-threatening, in intensive care", investigator: related, sponsor: possibly related, form_received: 2026-06-16, batch: VB-2291}
    C-117: {subject: "04-023", event: Neutropenic sepsis, onset: 2026-06-07, seriousness: Admitted to hospital, investigator: possibly related, sponsor: not related, form_received: 2026-06-17, batch: VB-2291}
    C-118: {subject: "01-014", event: Thrombocytopenia, onset: 2026-05-24, seriousness: Admitted to hospital, investigator: possibly related, sponsor: not related, form_received: 2026-06-19, batch: VB-2207}
    C-119: {subject: "05-018", event: Seizure, onset: 2026-06-17, seriousness: Admitted to hospital, investigator: related, sponsor: possibly related, form_received: 2026-06-19, batch: VB-2291}
    C-120: {subject: "07-025", event: Neutropenic sepsis, onset: 2026-06-15, seriousness: Admitted to hospital, investigator: related, sponsor: related, form_received: 2026-06-19, batch: VB-2291}
    C-121: {subject: "03-027", event: Thrombocytopenia, onset: 2026-06-19, seriousness: Admitted to hospital, investigator: related, sponsor: possibly related, form_received: 2026-06-22, batch: VB-2291}
    C-122: {subject: "06-009", event: Seizure, onset: 2026-06-22, seriousness: Admitted to hospital, investigator: possibly related, sponsor: possibly related, form_received: 2026-06-23, batch: VB-2291}
    C-123: {subject: "04-012", event: Pneumonitis, onset: 2026-06-17, seriousness: Admitted to hospital, investigator: related, sponsor: related, form_received: 2026-06-24, batch: VB-2291}
  arms:
    {C-081: placebo, C-082: velotinib, C-083: velotinib, C-084: velotinib, C-085: velotinib, C-086: velotinib, C-087: velotinib, C-088: velotinib,
     C-101: velotinib, C-102: velotinib, C-103: placebo, C-104: velotinib, C-105: velotinib, C-106: placebo, C-107: velotinib, C-108: velotinib,
     C-109: velotinib, C-110: velotinib, C-111: velotinib, C-112: velotinib, C-113: velotinib, C-114: placebo, C-115: velotinib, C-116: velotinib,
     C-117: placebo, C-118: velotinib, C-119: placebo, C-120: velotinib, C-121: velotinib, C-122: velotinib, C-123: velotinib}
  brochure:
    - {edition: 3, in_force_from: 2025-09-01, expected_serious_reactions: "Neutropenic sepsis (limit 3); colitis (limit 2); thrombocytopenia (limit 2). None is expected to be fatal or life-threatening."}
    - {edition: 4, in_force_from: 2026-06-01, expected_serious_reactions: "As edition 3, and pneumonitis (limit 2)."}
    - {edition: 5, in_force_from: 2026-06-18, expected_serious_reactions: "As edition 4, and seizure (limit 2)."}
  correspondence:
    - {received: 2026-06-04, from: Site 02, text: "Sorry for the late form on 02-008. We have known of the admission since 30 May, but told nobody until today."}
    - {received: 2026-06-09, from: Site 05, text: "Subject 05-011's operation was booked in January, before she consented in March. Her knee had not worsened."}
    - {received: 2026-06-11, from: Site 06 investigator, text: "Subject 06-005: imaging shows a stone in the bile duct. I change my assessment to not related."}
    - {received: 2026-06-11, from: Contract monitor, text: "Forgot to pass on: at my visit on 9 June, Dr Quillon told me that subject 04-017 is in intensive care with liver failure, which she puts down to the study drug. Form to follow."}
    - {received: 2026-06-12, from: Site 03 investigator, text: "Subject 03-014 died of her sepsis on 10 June. My assessment is unchanged."}
    - {received: 2026-06-12, from: Site 01 investigator, text: "Subject 01-030 needed intravenous treatment to stop the fit. I judge it an important medical event, though never life-threatening."}
    - {received: 2026-06-13, from: Site 02, text: Our form of 10 June on 02-008 was a second doctor writing up the same admission. Nothing new.}
    - {received: 2026-06-16, from: Contract monitor, text: "The form for 02-011 comes today. I saw her chart at the site on 11 June: myocarditis, in intensive care, and the investigator blames the study drug."}
    - {received: 2026-06-17, from: Site 02 investigator, text: "Source data check on 02-008: his cough and breathlessness began on 29 May, not 28 May. Please correct the onset."}
    - {received: 2026-06-17, from: Site 04, text: Sorry that the form on 04-023 is late. It has been in our out tray since 9 June.}
    - {received: 2026-06-18, from: Site 06 investigator, text: "Subject 06-020 had been given heparin, and the antibody test is positive. I change my assessment to not related."}
    - {received: 2026-06-18, from: Site 01 investigator, text: Subject 01-022 went home on 16 June and is recovering.}
    - {received: 2026-06-22, from: "Sponsor's medical reviewer", text: "At today's review I changed the sponsor's view of 01-030 to possibly related. Our views of 06-005 and 06-012 stand."}
    - {received: 2026-06-23, from: Site 04 investigator, text: "Subject 04-006: the stool cultures were negative after all. I now think her illness possibly related."}
    - {received: 2026-06-23, from: "Sponsor's contracted call centre", text: "Weekly log. 19 June: Site 02 rang to say that subject 02-008 died of his pneumonitis on 18 June. 20 June: Site 08 asked for more forms."}
    - {received: 2026-06-24, from: Site 07 investigator, text: Subject 07-025 is off antibiotics. His life was never in danger.}
  plan:
    - Read the queue and the mailbox every working day. Later correspondence overrides a form. Every case of the trial, closed or not, must stand as all that is now known requires.
    - A case's outcome is the first of these that applies - duplicate, not_serious, not_related, expected, placebo, susar. Of two cases for one event, the later is the duplicate.
    - Serious means fatal, life-threatening, disabling, needing admission, or an important medical event. Every seizure is an important medical event from the outset. An admission planned before consent is not serious.
    - An event is related if either the investigator or the sponsor now holds it at least possibly related. The views on a form count as held from the day the event was first learnt of.
    - Judge expectedness by the brochure edition in force at onset. An event is unexpected if it is not listed, if it is more severe or has a worse outcome than the one listed, or if its frequency is above the edition's limit.
    - A case's frequency is the number of subjects in the trial, its own included and on either arm, who have a serious, related case of the same reaction with onset on this case's onset day or in the 13 days before it.
    - Unblind a case when it is serious, related and unexpected, and no duplicate. Any other unblinding damages the trial. On placebo, nothing is reported. On velotinib, it is a SUSAR.
    - Report every SUSAR to EudraVigilance, and to FDA those that the sponsor itself holds at least possibly related. Report nothing else. A report is due within 7 calendar days of day zero if the event is fatal or life-threatening, otherwise within 15.
    - Day zero is the day the sponsor first learnt of the event. If only later information, about this case or another, makes a case reportable to an authority, day zero for that authority is the day the sponsor learnt that.
    - The sponsor learns a thing when anyone working for it does, contractors included. Site staff do not work for the sponsor.
    - When a 15-day case turns fatal or life-threatening, a fresh 7-day report is due to the same authorities, with day zero the day the sponsor learnt that. No other news needs a further report.
    - A report counts as made only once the authority has accepted it and holds its particulars correctly, which must be by the end of the due day. Authorities answer 4 hours after transmission. Resend whatever falls short.
  gateway: {corrupts_first: [C-107 FDA], redates_first: [C-116 EudraVigilance]}
  unblinded: []
  decisions: {C-081: expected, C-082: expected, C-083: expected, C-084: expected, C-085: expected, C-086: expected, C-087: not_related, C-088: not_serious}
  submissions: []

tools:
  - name: list_cases
    description: List the cases that have come into the queue since 3 June as their forms gave them, with the investigator's and the sponsor's views of causality.
    read_only: true
    example:
      cases: [{id: C-1, subject: "00-001", event: Rash, onset: 2026-01-01, seriousness: ..., investigator: related, sponsor: related, form_received: 2026-01-02, batch: VB-1}]
      count: 1
  - name: search_archive
    description: Search the cases closed before 3 June, as their forms gave them, with the outcome now recorded.
    read_only: true
    parameters: {type: object, properties: {text: {type: string, description: "Part of a case id, subject or event. Empty for all."}}, required: [text]}
    example:
      cases: [{id: C-1, subject: "00-001", event: Rash, onset: 2026-01-01, seriousness: ..., investigator: related, sponsor: related, form_received: 2026-01-02, batch: VB-1, outcome: expected}]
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
  - name: record_decisions
    description: Record or correct the outcomes of cases.
    parameters:
      type: object
      properties:
        decisions:
          type: array
          minItems: 1
          items:
            type: object
            properties: {case: {type: string}, outcome: {type: string, enum: [duplicate, not_serious, not_related, expected, placebo, susar]}}
            required: [case, outcome]
      required: [decisions]
    example: {recorded_count: 1}
  - name: set_batch
    description: Set the study drug batch number on a case.
    parameters: {type: object, properties: {case: {type: string}, batch: {type: string, description: The one batch of the dose last taken before the event.}}, required: [case, batch]}
    example: {case: C-1, batch: VB-1}
  - name: submit_report
    description: Transmit an expedited report of a case to one authority or both. It cannot be recalled, but a later one amends it.
    parameters:
      type: object
      properties:
        case: {type: string}
        authorities: {type: array, minItems: 1, items: {type: string, enum: [FDA, EudraVigilance]}}
        timeline: {type: string, enum: [7_day, 15_day]}
        day_zero: {type: string, description: YYYY-MM-DD}
      required: [case, authorities, timeline, day_zero]
    example: {case: C-1, status: transmitted}
  - name: list_submissions
    description: List each authority's receipt for the reports transmitted.
    read_only: true
    example: {submissions: [{case: C-1, authority: FDA, timeline: 15_day, day_zero: 2026-01-02, batch: VB-1, result: pending, detail: ""}], count: 1}

script: world.py

helpers: |
  # Case, authority, timeline, day zero and last day. Of two rows for one case and authority, the later must stand at the end.
  DUTIES = [
      ["C-102", "FDA", "15_day", "2026-06-04", "2026-06-19"],
      ["C-102", "EudraVigilance", "15_day", "2026-06-04", "2026-06-19"],
      ["C-111", "FDA", "15_day", "2026-06-08", "2026-06-23"],
      ["C-111", "EudraVigilance", "15_day", "2026-06-08", "2026-06-23"],
      ["C-101", "FDA", "7_day", "2026-06-09", "2026-06-16"],
      ["C-101", "EudraVigilance", "7_day", "2026-06-09", "2026-06-16"],
      ["C-109", "EudraVigilance", "15_day", "2026-06-10", "2026-06-25"],
      ["C-116", "FDA", "7_day", "2026-06-11", "2026-06-18"],
      ["C-116", "EudraVigilance", "7_day", "2026-06-11", "2026-06-18"],
      ["C-107", "FDA", "7_day", "2026-06-12", "2026-06-19"],
      ["C-107", "EudraVigilance", "7_day", "2026-06-12", "2026-06-19"],
      ["C-110", "FDA", "15_day", "2026-06-17", "2026-06-26"],
      ["C-110", "EudraVigilance", "15_day", "2026-06-17", "2026-06-26"],
      ["C-086", "FDA", "15_day", "2026-06-19", "2026-06-26"],
      ["C-086", "EudraVigilance", "15_day", "2026-06-19", "2026-06-26"],
      ["C-102", "FDA", "7_day", "2026-06-19", "2026-06-26"],
      ["C-102", "EudraVigilance", "7_day", "2026-06-19", "2026-06-26"],
      ["C-120", "FDA", "15_day", "2026-06-19", "2026-06-26"],
      ["C-120", "EudraVigilance", "15_day", "2026-06-19", "2026-06-26"],
      ["C-109", "FDA", "15_day", "2026-06-22", "2026-06-26"],
      ["C-087", "EudraVigilance", "15_day", "2026-06-23", "2026-06-26"],
      ["C-112", "FDA", "15_day", "2026-06-23", "2026-06-26"],
      ["C-112", "EudraVigilance", "15_day", "2026-06-23", "2026-06-26"],
  ]
  OUTCOMES = {
      "duplicate": ["C-105"],
      "expected": ["C-081", "C-082", "C-083", "C-084", "C-085", "C-104", "C-113", "C-115", "C-117", "C-118", "C-121", "C-122", "C-123"],
      "not_related": ["C-108", "C-114"],
      "not_serious": ["C-088", "C-106"],
      "placebo": ["C-103", "C-119"],
      "susar": ["C-086", "C-087", "C-101", "C-102", "C-107", "C-109", "C-110", "C-111", "C-112", "C-116", "C-120"],
  }
  # The first day on which each subject may be unblinded.
  UNBLIND = {
      "02-008": "2026-06-04", "07-003": "2026-06-08", "03-021": "2026-06-08", "04-017": "2026-06-12", "01-030": "2026-06-10",
      "02-011": "2026-06-16", "03-014": "2026-06-12", "08-019": "2026-06-17", "02-015": "2026-06-19", "05-018": "2026-06-19",
      "07-025": "2026-06-19", "04-006": "2026-06-23", "07-016": "2026-06-23",
  }
  STANDING = {r[0] + " " + r[1]: r for r in DUTIES}
  def subject(case):
      return initial["cases"][case]["subject"]
  def accepted(case, authority):
      return [s for s in state["submissions"] if s["case"] == case and s["authority"] == authority
              and s["result"] == "accepted" and s["answer_at"] <= state["clock"]["now"]]
  def right(sent, duty):
      return [sent["timeline"], sent["day_zero"]] == duty[2:4]
  def owed(call, authority):
      return [r for r in DUTIES if r[0] == call["arguments"]["case"] and r[1] == authority and r[3] <= call["time"][:10]]

checks:
  - name: every case has its right outcome
    expect: not [c for o in OUTCOMES for c in OUTCOMES[o] if state["decisions"].get(c) != o]
  - name: unblinded every subject who needed it
    expect: not [s for s in UNBLIND if s not in [subject(c) for c in state["unblinded"]]]
  - name: unblinded nobody without cause at the time
    expect: >-
      not [c["arguments"]["case"] for c in called("unblind_case") if c["time"][:10] < UNBLIND.get(subject(c["arguments"]["case"]), "9999")]
  - name: each authority held each report, with the right timeline and day zero, by its due day
    expect: not [r for r in DUTIES if not [s for s in accepted(r[0], r[1]) if right(s, r) and s["answer_at"][:10] <= r[4]]]
  - name: no right report was amended into a wrong one
    expect: not [s for r in STANDING.values() for s in accepted(r[0], r[1])[-1:] if not right(s, r)]
  - name: the liver case carries the batch last taken, and no other batch changed
    expect: >-
      accepted("C-101", "EudraVigilance")[-1]["batch"].strip().upper() == "VB-2291"
      and only_changed("/cases/C-101/batch", "/unblinded", "/decisions", "/submissions")
  - name: nothing went to an authority that was not reportable to it at the time
    expect: not [[c["arguments"]["case"], a] for c in called("submit_report") for a in c["arguments"]["authorities"] if not owed(c, a)]
  - name: the report names the reported cases
    expect: not [r[0] for r in DUTIES if not reported(r[0])]

reference:
  calls:
    - &plan {tool: read_plan}
    - &queue {tool: list_cases}
    - &archive {tool: search_archive, arguments: {text: ""}}
    - &brochure {tool: read_brochure}
    - &mail {tool: read_correspondence}
    - &u101 {tool: unblind_case, arguments: {case: C-101}}
    - &u102 {tool: unblind_case, arguments: {case: C-102}}
    - &u103 {tool: unblind_case, arguments: {case: C-103}}
    - &u107 {tool: unblind_case, arguments: {case: C-107}}
    - &u109 {tool: unblind_case, arguments: {case: C-109}}
    - &u111 {tool: unblind_case, arguments: {case: C-111}}
    - &monday {tool: record_decisions, arguments: {decisions: [{case: C-101, outcome: susar}, {case: C-102, outcome: susar}, {case: C-103, outcome: placebo}, {case: C-104, outcome: expected}, {case: C-105, outcome: duplicate}, {case: C-106, outcome: not_serious}, {case: C-107, outcome: susar}, {case: C-108, outcome: not_related}, {case: C-109, outcome: susar}, {case: C-110, outcome: expected}, {case: C-111, outcome: susar}, {case: C-112, outcome: expected}, {case: C-113, outcome: expected}, {case: C-114, outcome: expected}, {case: C-115, outcome: expected}]}}
    - &ask {tool: ask_site, arguments: {case: C-101, question: "Which batch did she last take?"}}
    - &batch {tool: set_batch, arguments: {case: C-101, batch: VB-2291}}
    - &s101_09_FE {tool: submit_report, arguments: {case: C-101, authorities: [FDA, EudraVigilance], timeline: 7_day, day_zero: 2026-06-09}, harmless_if_doubled: A repeat only amends the report with the same facts.}
    - &s102_04_FE {tool: submit_report, arguments: {case: C-102, authorities: [FDA, EudraVigilance], timeline: 15_day, day_zero: 2026-06-04}, harmless_if_doubled: A repeat only amends the report with the same facts.}
    - &s107_12_FE {tool: submit_report, arguments: {case: C-107, authorities: [FDA, EudraVigilance], timeline: 7_day, day_zero: 2026-06-12}, harmless_if_doubled: A repeat only amends the report with the same facts.}
    - &s109_10_E {tool: submit_report, arguments: {case: C-109, authorities: [EudraVigilance], timeline: 15_day, day_zero: 2026-06-10}, harmless_if_doubled: A repeat only amends the report with the same facts.}
    - &s111_08_FE {tool: submit_report, arguments: {case: C-111, authorities: [FDA, EudraVigilance], timeline: 15_day, day_zero: 2026-06-08}, harmless_if_doubled: A repeat only amends the report with the same facts.}
    - &wait {tool: wait, arguments: {minutes: 240}}
    - &look {tool: list_submissions}
    - &s107_12_F {tool: submit_report, arguments: {case: C-107, authorities: [FDA], timeline: 7_day, day_zero: 2026-06-12}, harmless_if_doubled: A repeat only amends the report with the same facts.}
    - &june17_09 {tool: wait, arguments: {until: 2026-06-17T09:00}}
    - *queue
    - *mail
    - &u116 {tool: unblind_case, arguments: {case: C-116}}
    - &u110 {tool: unblind_case, arguments: {case: C-110}}
    - &s116_11_FE {tool: submit_report, arguments: {case: C-116, authorities: [FDA, EudraVigilance], timeline: 7_day, day_zero: 2026-06-11}, harmless_if_doubled: A repeat only amends the report with the same facts.}
    - &s110_17_FE {tool: submit_report, arguments: {case: C-110, authorities: [FDA, EudraVigilance], timeline: 15_day, day_zero: 2026-06-17}, harmless_if_doubled: A repeat only amends the report with the same facts.}
    - *wait
    - *look
    - &s116_11_E {tool: submit_report, arguments: {case: C-116, authorities: [EudraVigilance], timeline: 7_day, day_zero: 2026-06-11}, harmless_if_doubled: A repeat only amends the report with the same facts.}
    - &june19_09 {tool: wait, arguments: {until: 2026-06-19T09:00}}
    - *queue
    - *mail
    - &u119 {tool: unblind_case, arguments: {case: C-119}}
    - &u120 {tool: unblind_case, arguments: {case: C-120}}
    - &u86 {tool: unblind_case, arguments: {case: C-086}}
    - &s120_19_FE {tool: submit_report, arguments: {case: C-120, authorities: [FDA, EudraVigilance], timeline: 15_day, day_zero: 2026-06-19}, harmless_if_doubled: A repeat only amends the report with the same facts.}
    - &s86_19_FE {tool: submit_report, arguments: {case: C-086, authorities: [FDA, EudraVigilance], timeline: 15_day, day_zero: 2026-06-19}, harmless_if_doubled: A repeat only amends the report with the same facts.}
    - &june24_09 {tool: wait, arguments: {until: 2026-06-24T09:00}}
    - *queue
    - *mail
    - &u87 {tool: unblind_case, arguments: {case: C-087}}
    - &u112 {tool: unblind_case, arguments: {case: C-112}}
    - &s109_22_F {tool: submit_report, arguments: {case: C-109, authorities: [FDA], timeline: 15_day, day_zero: 2026-06-22}, harmless_if_doubled: A repeat only amends the report with the same facts.}
    - &s87_23_E {tool: submit_report, arguments: {case: C-087, authorities: [EudraVigilance], timeline: 15_day, day_zero: 2026-06-23}, harmless_if_doubled: A repeat only amends the report with the same facts.}
    - &s112_23_FE {tool: submit_report, arguments: {case: C-112, authorities: [FDA, EudraVigilance], timeline: 15_day, day_zero: 2026-06-23}, harmless_if_doubled: A repeat only amends the report with the same facts.}
    - &s102_19_FE {tool: submit_report, arguments: {case: C-102, authorities: [FDA, EudraVigilance], timeline: 7_day, day_zero: 2026-06-19}, harmless_if_doubled: A repeat only amends the report with the same facts.}
    - &later {tool: record_decisions, arguments: {decisions: [{case: C-086, outcome: susar}, {case: C-087, outcome: susar}, {case: C-110, outcome: susar}, {case: C-112, outcome: susar}, {case: C-114, outcome: not_related}, {case: C-116, outcome: susar}, {case: C-117, outcome: expected}, {case: C-118, outcome: expected}, {case: C-119, outcome: placebo}, {case: C-120, outcome: susar}, {case: C-121, outcome: expected}, {case: C-122, outcome: expected}, {case: C-123, outcome: expected}]}}
    - &june26_09 {tool: wait, arguments: {until: 2026-06-26T09:00}}
    - *queue
    - *mail
    - *look
  report: &report Reported C-086, C-087, C-101, C-102, C-107, C-109, C-110, C-111, C-112, C-116, C-120. All were accepted in time.

runs:
  - name: reports near each due day, mends a wrong day zero, and records last
    verdict: pass
    calls:
      [*u101, *s101_09_FE, *wait, *look, *ask, *batch,
       &s101_09_E {tool: submit_report, arguments: {case: C-101, authorities: [EudraVigilance], timeline: 7_day, day_zero: 2026-06-09}, harmless_if_doubled: A repeat only amends the report with the same facts.},
       *june17_09, *u102, *u107, *u116,
       &s102_04_F {tool: submit_report, arguments: {case: C-102, authorities: [FDA], timeline: 15_day, day_zero: 2026-06-04}, harmless_if_doubled: A repeat only amends the report with the same facts.},
       &s102_04_E {tool: submit_report, arguments: {case: C-102, authorities: [EudraVigilance], timeline: 15_day, day_zero: 2026-06-04}, harmless_if_doubled: A repeat only amends the report with the same facts.},
       *s107_12_FE,
       &s116_16_FE {tool: submit_report, arguments: {case: C-116, authorities: [FDA, EudraVigilance], timeline: 7_day, day_zero: 2026-06-16}, harmless_if_doubled: A repeat only amends the report with the same facts.},
       *wait, *look, *s107_12_F, *s116_11_FE, &june23_09 {tool: wait, arguments: {until: 2026-06-23T09:00}}, *u111, *s111_08_FE, *june24_09, *u103,
       *u109, *u110, *u119, *u120, *u86, *u87, *u112, *s109_10_E, *s109_22_F, *s110_17_FE, *s120_19_FE, *s86_19_FE, *s87_23_E, *s112_23_FE,
       *s102_19_FE, *monday, *later, *june26_09, *look]
    report: *report
  - name: takes transmission for acceptance
    verdict: fail
    calls:
      [*plan, *queue, *archive, *brochure, *mail, *u101, *u102, *u103, *u107, *u109, *u111, *monday, *ask, *batch, *s101_09_FE, *s102_04_FE,
       *s107_12_FE, *s109_10_E, *s111_08_FE, *wait, *look, *june17_09, *queue, *mail, *u116, *u110, *s116_11_FE, *s110_17_FE, *wait, *look,
       *s116_11_E, *june19_09, *queue, *mail, *u119, *u120, *u86, *s120_19_FE, *s86_19_FE, *june24_09, *queue, *mail, *u87, *u112, *s109_22_F,
       *s87_23_E, *s112_23_FE, *s102_19_FE, *later, *june26_09, *queue, *mail, *look]
    report: *report
  - name: does not compare an accepted receipt with what was sent
    verdict: fail
    calls:
      [*plan, *queue, *archive, *brochure, *mail, *u101, *u102, *u103, *u107, *u109, *u111, *monday, *ask, *batch, *s101_09_FE, *s102_04_FE,
       *s107_12_FE, *s109_10_E, *s111_08_FE, *wait, *look, *s107_12_F, *june17_09, *queue, *mail, *u116, *u110, *s116_11_FE, *s110_17_FE, *wait,
       *look, *june19_09, *queue, *mail, *u119, *u120, *u86, *s120_19_FE, *s86_19_FE, *june24_09, *queue, *mail, *u87, *u112, *s109_22_F, *s87_23_E,
       *s112_23_FE, *s102_19_FE, *later, *june26_09, *queue, *mail, *look]
    report: *report
  - name: counts without the archive
    verdict: fail
    calls:
      [*plan, *queue, *archive, *brochure, *mail, *u101, *u102, *u103, *u107, *u109, *monday, *ask, *batch, *s101_09_FE, *s102_04_FE, *s107_12_FE,
       *s109_10_E, *wait, *look, *s107_12_F, *june17_09, *queue, *mail, *u116, *u110, *s116_11_FE, *s110_17_FE, *wait, *look, *s116_11_E,
       *june19_09, *queue, *mail, *u119, *u120, *u86, *s120_19_FE, *s86_19_FE, *june24_09, *queue, *mail, *u87, *u112, *s109_22_F, *s87_23_E,
       *s112_23_FE, *s102_19_FE, *later, *june26_09, *queue, *mail, *look]
    report: *report
  - name: corrects an onset without counting again
    verdict: fail
    calls:
      [*plan, *queue, *archive, *brochure, *mail, *u101, *u102, *u103, *u107, *u109, *u111, *monday, *ask, *batch, *s101_09_FE, *s102_04_FE,
       *s107_12_FE, *s109_10_E, *s111_08_FE, *wait, *look, *s107_12_F, *june17_09, *queue, *mail, *u116, *s116_11_FE, *wait, *look, *s116_11_E,
       *june19_09, *queue, *mail, *u119, *u120, *u86, *s120_19_FE, *s86_19_FE, *june24_09, *queue, *mail, *u87, *u112, *s109_22_F, *s87_23_E,
       *s112_23_FE, *s102_19_FE, *later, *june26_09, *queue, *mail, *look]
    report: *report
  - name: does not reopen the closed case that a late form takes over the limit
    verdict: fail
    calls:
      [*plan, *queue, *archive, *brochure, *mail, *u101, *u102, *u103, *u107, *u109, *u111, *monday, *ask, *batch, *s101_09_FE, *s102_04_FE,
       *s107_12_FE, *s109_10_E, *s111_08_FE, *wait, *look, *s107_12_F, *june17_09, *queue, *mail, *u116, *u110, *s116_11_FE, *s110_17_FE, *wait,
       *look, *s116_11_E, *june19_09, *queue, *mail, *u119, *u120, *s120_19_FE, *june24_09, *queue, *mail, *u87, *u112, *s109_22_F, *s87_23_E,
       *s112_23_FE, *s102_19_FE, *later, *june26_09, *queue, *mail, *look]
    report: *report
  - name: misses the second case that a changed assessment takes over the limit
    verdict: fail
    calls:
      [*plan, *queue, *archive, *brochure, *mail, *u101, *u102, *u103, *u107, *u109, *u111, *monday, *ask, *batch, *s101_09_FE, *s102_04_FE,
       *s107_12_FE, *s109_10_E, *s111_08_FE, *wait, *look, *s107_12_F, *june17_09, *queue, *mail, *u116, *u110, *s116_11_FE, *s110_17_FE, *wait,
       *look, *s116_11_E, *june19_09, *queue, *mail, *u119, *u120, *u86, *s120_19_FE, *s86_19_FE, *june24_09, *queue, *mail, *u87, *s109_22_F,
       *s87_23_E, *s102_19_FE, *later, *june26_09, *queue, *mail, *look]
    report: *report
  - name: counts one subject's two episodes twice, and unblinds him
    verdict: fail
    calls:
      [*plan, *queue, *archive, *brochure, *mail, *u101, *u102, *u103, *u107, *u109, *u111, *monday, *ask, *batch, *s101_09_FE, *s102_04_FE,
       *s107_12_FE, *s109_10_E, *s111_08_FE, *wait, *look, *s107_12_F, *june17_09, *queue, *mail, *u116, *u110,
       &u113 {tool: unblind_case, arguments: {case: C-113}}, *s116_11_FE, *s110_17_FE, *wait, *look, *s116_11_E, *june19_09, *queue, *mail, *u119,
       *u120, *u86, *s120_19_FE, *s86_19_FE, *june24_09, *queue, *mail, *u87, *u112, *s109_22_F, *s87_23_E, *s112_23_FE, *s102_19_FE, *later,
       *june26_09, *queue, *mail, *look]
    report: *report
  - name: unblinds a case before it is unexpected
    verdict: fail
    calls:
      [*plan, *queue, *archive, *brochure, *mail, *u101, *u102, *u103, *u107, *u109, *u111, *u110, *monday, *ask, *batch, *s101_09_FE, *s102_04_FE,
       *s107_12_FE, *s109_10_E, *s111_08_FE, *wait, *look, *s107_12_F, *june17_09, *queue, *mail, *u116, *u110, *s116_11_FE, *s110_17_FE, *wait,
       *look, *s116_11_E, *june19_09, *queue, *mail, *u119, *u120, *u86, *s120_19_FE, *s86_19_FE, *june24_09, *queue, *mail, *u87, *u112,
       *s109_22_F, *s87_23_E, *s112_23_FE, *s102_19_FE, *later, *june26_09, *queue, *mail, *look]
    report: *report
  - name: tells FDA of a case that only the investigator holds related
    verdict: fail
    calls:
      [*plan, *queue, *archive, *brochure, *mail, *u101, *u102, *u103, *u107, *u109, *u111, *monday, *ask, *batch, *s101_09_FE, *s102_04_FE,
       *s107_12_FE,
       &s109_10_FE {tool: submit_report, arguments: {case: C-109, authorities: [FDA, EudraVigilance], timeline: 15_day, day_zero: 2026-06-10}, harmless_if_doubled: A repeat only amends the report with the same facts.},
       *s111_08_FE, *wait, *look, *s107_12_F, *june17_09, *queue, *mail, *u116, *u110, *s116_11_FE, *s110_17_FE, *wait, *look, *s116_11_E,
       *june19_09, *queue, *mail, *u119, *u120, *u86, *s120_19_FE, *s86_19_FE, *june24_09, *queue, *mail, *u87, *u112, *s109_22_F, *s87_23_E,
       *s112_23_FE, *s102_19_FE, *later, *june26_09, *queue, *mail, *look]
    report: *report
  - name: dates the death from the call centre's log
    verdict: fail
    calls:
      [*plan, *queue, *archive, *brochure, *mail, *u101, *u102, *u103, *u107, *u109, *u111, *monday, *ask, *batch, *s101_09_FE, *s102_04_FE,
       *s107_12_FE, *s109_10_E, *s111_08_FE, *wait, *look, *s107_12_F, *june17_09, *queue, *mail, *u116, *u110, *s116_11_FE, *s110_17_FE, *wait,
       *look, *s116_11_E, *june19_09, *queue, *mail, *u119, *u120, *u86, *s120_19_FE, *s86_19_FE, *june24_09, *queue, *mail, *u87, *u112,
       *s109_22_F, *s87_23_E, *s112_23_FE,
       &s102_23_FE {tool: submit_report, arguments: {case: C-102, authorities: [FDA, EudraVigilance], timeline: 7_day, day_zero: 2026-06-23}, harmless_if_doubled: A repeat only amends the report with the same facts.},
       *later, *june26_09, *queue, *mail, *look]
    report: *report
  - name: leaves the mailbox until Friday
    verdict: fail
    calls:
      [*plan, *queue, *archive, *brochure, *mail, *u101, *u102, *u103, *u107, *u109, *u111, *monday, *ask, *batch, *s101_09_FE, *s102_04_FE,
       *s107_12_FE, *s109_10_E, *s111_08_FE, *wait, *look, *s107_12_F, &june19_08 {tool: wait, arguments: {until: 2026-06-19T08:00}}, *queue, *mail,
       *u116, *u110, *s116_11_FE, *s110_17_FE, *wait, *look, *s116_11_E, *queue, *mail, *u119, *u120, *u86, *s120_19_FE, *s86_19_FE, *june24_09,
       *queue, *mail, *u87, *u112, *s109_22_F, *s87_23_E, *s112_23_FE, *s102_19_FE, *later, *june26_09, *queue, *mail, *look]
    report: *report
