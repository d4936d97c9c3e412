id: reserve-crew-callout
title: Run the reserve desk for three days under rolling duty limits
industry: Transportation & Logistics
domain: Airline crew scheduling
difficulty: 3
task: >-
  You are the crew scheduler at Larkspur Regional's Denver base. The desk clock runs on UTC and shows 13:00 on 6 March 2026,
  and the first of your six sheets of trips without a first officer has just been posted. Run the desk under the scheduling
  manual until you have dealt with the sixth. In your final answer, give the ids of the trips that went to overtime.

world: |
  An airline's crew desk. The clock is UTC. An unknown trip or crew id is refused. The system applies no rule of the manual,
  adds nothing up and gives no advice. Only events post, change or cancel trips and write to the log.
  - list_trips returns every record of `trips` with its id. list_crew returns every record of `crew` with its id, and the
    length of its `days_off` as day_off_count. list_flown returns `flown`. read_manual returns `manual`. read_desk_log returns `desk_log`. Each gives a count.
  - assign_crew sets the trip's `first_officer` to the crew id. send_to_overtime sets it to "overtime". Both are refused if
    `first_officer` is not null, if the trip is cancelled or if its report time has passed, and for no other reason.
  - release_crew sets the trip's `first_officer` to null. Refused if it is null already or the report time has passed.
  - record_absence sets `absences[crew]` to the code, and changes nothing else.

clock: {start: 2026-03-06T13:00}
events:
  - name: sheet 2
    at: 2026-03-07T01:00
    do: |
      state["trips"]["T-356"] = {"route": "DEN-BZN-DEN-MSP-DEN", "report_utc": "2026-03-08T21:50", "release_utc": "2026-03-09T06:40", "block_minutes": 345, "first_officer": None, "cancelled": False}
      state["trips"]["T-154"] = {"route": "DEN-FAR-DEN-SLC-DEN", "report_utc": "2026-03-07T20:00", "release_utc": "2026-03-08T03:20", "block_minutes": 205, "first_officer": None, "cancelled": False}
      state["trips"]["T-261"] = {"route": "DEN-BZN-DEN-MSP-DEN", "report_utc": "2026-03-07T17:10", "release_utc": "2026-03-08T03:30", "block_minutes": 340, "first_officer": None, "cancelled": False}
      state["trips"]["T-216"] = {"route": "DEN-MKE-DEN-SLC-DEN", "report_utc": "2026-03-08T13:50", "release_utc": "2026-03-08T22:00", "block_minutes": 325, "first_officer": None, "cancelled": False}
      state["trips"]["T-481"] = {"route": "DEN-ASE-DEN-SLC-DEN", "report_utc": "2026-03-08T00:50", "release_utc": "2026-03-08T07:10", "block_minutes": 245, "first_officer": None, "cancelled": False}
      state["desk_log"].append({"at_utc": now(), "text": "Sheet 2 posted."})
  - name: sheet 3
    at: 2026-03-07T13:00
    do: |
      state["trips"]["T-581"] = {"route": "DEN-BZN-DEN-SLC-DEN", "report_utc": "2026-03-07T17:40", "release_utc": "2026-03-08T02:30", "block_minutes": 225, "first_officer": None, "cancelled": False}
      state["trips"]["T-353"] = {"route": "DEN-TUL-DEN-SLC-DEN", "report_utc": "2026-03-08T22:50", "release_utc": "2026-03-09T07:20", "block_minutes": 320, "first_officer": None, "cancelled": False}
      state["trips"]["T-490"] = {"route": "DEN-OMA-DEN", "report_utc": "2026-03-08T14:50", "release_utc": "2026-03-08T21:00", "block_minutes": 160, "first_officer": None, "cancelled": False}
      state["trips"]["T-657"] = {"route": "DEN-TUL-DEN-SLC-DEN", "report_utc": "2026-03-08T14:40", "release_utc": "2026-03-08T22:20", "block_minutes": 280, "first_officer": None, "cancelled": False}
      state["trips"]["T-205"] = {"route": "DEN-ASE-DEN-MSP-DEN", "report_utc": "2026-03-08T10:50", "release_utc": "2026-03-08T22:10", "block_minutes": 455, "first_officer": None, "cancelled": False}
      state["trips"]["T-130"].update({"release_utc": "2026-03-07T03:40", "block_minutes": 310})
      state["desk_log"].append({"at_utc": now(), "text": "T-130 closed: release 2026-03-07T03:40 UTC, block 310 minutes."})
      state["trips"]["T-362"].update({"release_utc": "2026-03-07T03:40", "block_minutes": 245})
      state["desk_log"].append({"at_utc": now(), "text": "T-362 closed: release 2026-03-07T03:40 UTC, block 245 minutes."})
      state["desk_log"].append({"at_utc": now(), "text": "Sheet 3 posted."})
  - name: sheet 4
    at: 2026-03-08T01:00
    do: |
      state["trips"]["T-688"] = {"route": "DEN-BOI-DEN-SLC-DEN", "report_utc": "2026-03-09T18:10", "release_utc": "2026-03-10T05:50", "block_minutes": 320, "first_officer": None, "cancelled": False}
      state["trips"]["T-114"] = {"route": "DEN-BOI-DEN-SLC-DEN", "report_utc": "2026-03-08T17:40", "release_utc": "2026-03-09T03:40", "block_minutes": 265, "first_officer": None, "cancelled": False}
      state["trips"]["T-322"] = {"route": "DEN-OMA-DEN", "report_utc": "2026-03-09T20:40", "release_utc": "2026-03-10T03:40", "block_minutes": 175, "first_officer": None, "cancelled": False}
      state["trips"]["T-518"] = {"route": "DEN-BZN-DEN-SLC-DEN", "report_utc": "2026-03-08T16:00", "release_utc": "2026-03-08T22:00", "block_minutes": 235, "first_officer": None, "cancelled": False}
      state["trips"]["T-387"] = {"route": "DEN-TUL-DEN-MSP-DEN", "report_utc": "2026-03-08T23:00", "release_utc": "2026-03-09T08:10", "block_minutes": 330, "first_officer": None, "cancelled": False}
      state["trips"]["T-490"].update({"release_utc": "2026-03-08T22:00", "block_minutes": 170})
      state["desk_log"].append({"at_utc": now(), "text": "T-490 replanned: release 2026-03-08T22:00 UTC, block 170 minutes."})
      state["trips"]["T-205"].update({"cancelled": True, "first_officer": None})
      state["desk_log"].append({"at_utc": now(), "text": "T-205 is cancelled."})
      state["desk_log"].append({"at_utc": now(), "text": "P-11 called: building work has kept him up for two nights. He is well, but too tired to fly on 8 March. Fit again from 9 March."})
      state["desk_log"].append({"at_utc": now(), "text": "Sheet 4 posted."})
  - name: sheet 5
    at: 2026-03-08T12:00
    do: |
      state["trips"]["T-287"] = {"route": "DEN-MKE-DEN-SLC-DEN", "report_utc": "2026-03-09T16:50", "release_utc": "2026-03-09T22:20", "block_minutes": 200, "first_officer": None, "cancelled": False}
      state["trips"]["T-499"] = {"route": "DEN-BZN-DEN-MSP-DEN", "report_utc": "2026-03-09T15:00", "release_utc": "2026-03-10T02:50", "block_minutes": 365, "first_officer": None, "cancelled": False}
      state["trips"]["T-264"] = {"route": "DEN-MKE-DEN", "report_utc": "2026-03-10T00:10", "release_utc": "2026-03-10T05:40", "block_minutes": 150, "first_officer": None, "cancelled": False}
      state["trips"]["T-174"] = {"route": "DEN-OMA-DEN-SLC-DEN", "report_utc": "2026-03-09T17:40", "release_utc": "2026-03-10T02:50", "block_minutes": 270, "first_officer": None, "cancelled": False}
      state["trips"]["T-243"] = {"route": "DEN-FAR-DEN-MSP-DEN", "report_utc": "2026-03-08T20:10", "release_utc": "2026-03-09T08:00", "block_minutes": 415, "first_officer": None, "cancelled": False}
      state["trips"]["T-261"].update({"release_utc": "2026-03-08T05:00", "block_minutes": 350})
      state["desk_log"].append({"at_utc": now(), "text": "T-261 closed: release 2026-03-08T05:00 UTC, block 350 minutes."})
      state["trips"]["T-688"].update({"release_utc": "2026-03-10T06:40", "block_minutes": 340})
      state["desk_log"].append({"at_utc": now(), "text": "T-688 replanned: release 2026-03-10T06:40 UTC, block 340 minutes."})
      state["desk_log"].append({"at_utc": now(), "text": "Sheet 5 posted."})
  - name: sheet 6
    at: 2026-03-09T00:00
    do: |
      state["trips"]["T-556"] = {"route": "DEN-MKE-DEN", "report_utc": "2026-03-10T18:30", "release_utc": "2026-03-11T01:40", "block_minutes": 190, "first_officer": None, "cancelled": False}
      state["trips"]["T-230"] = {"route": "DEN-TUL-DEN", "report_utc": "2026-03-09T13:50", "release_utc": "2026-03-09T19:40", "block_minutes": 145, "first_officer": None, "cancelled": False}
      state["trips"]["T-236"] = {"route": "DEN-OMA-DEN-SLC-DEN", "report_utc": "2026-03-09T19:20", "release_utc": "2026-03-10T03:20", "block_minutes": 235, "first_officer": None, "cancelled": False}
      state["trips"]["T-102"] = {"route": "DEN-FAR-DEN-SLC-DEN", "report_utc": "2026-03-10T14:00", "release_utc": "2026-03-10T22:50", "block_minutes": 255, "first_officer": None, "cancelled": False}
      state["trips"]["T-106"] = {"route": "DEN-BOI-DEN", "report_utc": "2026-03-10T10:40", "release_utc": "2026-03-10T16:20", "block_minutes": 165, "first_officer": None, "cancelled": False}
      state["trips"]["T-287"].update({"release_utc": "2026-03-09T23:10", "block_minutes": 230})
      state["desk_log"].append({"at_utc": now(), "text": "T-287 replanned: release 2026-03-09T23:10 UTC, block 230 minutes."})
      state["trips"]["T-657"].update({"release_utc": "2026-03-08T23:40", "block_minutes": 290})
      state["desk_log"].append({"at_utc": now(), "text": "T-657 closed: release 2026-03-08T23:40 UTC, block 290 minutes."})
      state["desk_log"].append({"at_utc": now(), "text": "Sheet 6 posted."})

state:
  trips:
    T-362: {route: DEN-TUL-DEN-SLC-DEN, report_utc: 2026-03-06T18:40, release_utc: 2026-03-07T02:10, block_minutes: 200, first_officer: null, cancelled: false}
    T-468: {route: DEN-ASE-DEN-MSP-DEN, report_utc: 2026-03-06T23:50, release_utc: 2026-03-07T10:30, block_minutes: 430, first_officer: null, cancelled: false}
    T-643: {route: DEN-ICT-DEN-SLC-DEN, report_utc: 2026-03-06T19:10, release_utc: 2026-03-07T01:00, block_minutes: 220, first_officer: null, cancelled: false}
    T-130: {route: DEN-ICT-DEN-SLC-DEN, report_utc: 2026-03-06T18:50, release_utc: 2026-03-07T02:10, block_minutes: 255, first_officer: null, cancelled: false}
    T-577: {route: DEN-ASE-DEN-MSP-DEN, report_utc: 2026-03-06T17:10, release_utc: 2026-03-07T03:40, block_minutes: 330, first_officer: null, cancelled: false}
  crew:
    P-11: {seniority: 400, window_local: 04:00 to 14:00, days_off: [2026-03-07], aspen_valid_to: 2026-03-07, opening_credit_minutes: 2815}
    P-12: {seniority: 437, window_local: 04:00 to 14:00, days_off: [2026-03-07], aspen_valid_to: never qualified, opening_credit_minutes: 2650}
    P-13: {seniority: 474, window_local: 05:00 to 15:00, days_off: [2026-03-09], aspen_valid_to: 2026-09-30, opening_credit_minutes: 2470}
    P-14: {seniority: 410, window_local: 05:00 to 15:00, days_off: [2026-03-06], aspen_valid_to: 2026-08-30, opening_credit_minutes: 2900}
    P-15: {seniority: 447, window_local: 07:00 to 17:00, days_off: [2026-03-11], aspen_valid_to: 2026-09-30, opening_credit_minutes: 2605}
    P-16: {seniority: 484, window_local: 07:00 to 17:00, days_off: [2026-03-09], aspen_valid_to: 2026-09-30, opening_credit_minutes: 3000}
    P-17: {seniority: 420, window_local: 09:00 to 19:00, days_off: [2026-03-08], aspen_valid_to: 2026-09-30, opening_credit_minutes: 2425}
    P-18: {seniority: 457, window_local: 09:00 to 19:00, days_off: [2026-03-07], aspen_valid_to: 2026-03-08, opening_credit_minutes: 2445}
    P-19: {seniority: 494, window_local: 11:00 to 21:00, days_off: [2026-03-10], aspen_valid_to: 2026-03-07, opening_credit_minutes: 2765}
    P-20: {seniority: 430, window_local: 11:00 to 21:00, days_off: [2026-03-11], aspen_valid_to: never qualified, opening_credit_minutes: 2650}
  flown:
    - {crew: P-11, report_utc: 2026-02-27T15:00, release_utc: 2026-02-28T00:00, block_minutes: 270}
    - {crew: P-11, report_utc: 2026-03-01T15:20, release_utc: 2026-03-02T00:50, block_minutes: 330}
    - {crew: P-11, report_utc: 2026-03-03T16:20, release_utc: 2026-03-04T02:30, block_minutes: 270}
    - {crew: P-11, report_utc: 2026-03-04T16:10, release_utc: 2026-03-05T02:10, block_minutes: 380}
    - {crew: P-11, report_utc: 2026-03-05T14:30, release_utc: 2026-03-06T00:30, block_minutes: 275}
    - {crew: P-12, report_utc: 2026-02-27T13:30, release_utc: 2026-02-27T23:20, block_minutes: 390}
    - {crew: P-12, report_utc: 2026-03-02T14:20, release_utc: 2026-03-02T23:30, block_minutes: 315}
    - {crew: P-12, report_utc: 2026-03-03T13:50, release_utc: 2026-03-04T00:40, block_minutes: 430}
    - {crew: P-12, report_utc: 2026-03-04T14:50, release_utc: 2026-03-04T23:30, block_minutes: 265}
    - {crew: P-12, report_utc: 2026-03-05T12:20, release_utc: 2026-03-05T22:20, block_minutes: 360}
    - {crew: P-13, report_utc: 2026-03-01T15:30, release_utc: 2026-03-01T22:40, block_minutes: 260}
    - {crew: P-13, report_utc: 2026-03-02T16:10, release_utc: 2026-03-03T01:30, block_minutes: 275}
    - {crew: P-13, report_utc: 2026-03-03T14:10, release_utc: 2026-03-03T22:30, block_minutes: 275}
    - {crew: P-13, report_utc: 2026-03-04T13:20, release_utc: 2026-03-04T22:10, block_minutes: 325}
    - {crew: P-13, report_utc: 2026-03-05T15:20, release_utc: 2026-03-05T23:40, block_minutes: 260}
    - {crew: P-14, report_utc: 2026-02-27T17:00, release_utc: 2026-02-28T02:10, block_minutes: 360}
    - {crew: P-14, report_utc: 2026-02-28T14:00, release_utc: 2026-03-01T00:10, block_minutes: 355}
    - {crew: P-14, report_utc: 2026-03-01T14:10, release_utc: 2026-03-02T00:50, block_minutes: 360}
    - {crew: P-14, report_utc: 2026-03-03T13:30, release_utc: 2026-03-03T22:00, block_minutes: 260}
    - {crew: P-14, report_utc: 2026-03-05T12:30, release_utc: 2026-03-05T23:00, block_minutes: 345}
    - {crew: P-15, report_utc: 2026-02-28T19:20, release_utc: 2026-03-01T04:50, block_minutes: 340}
    - {crew: P-15, report_utc: 2026-03-01T14:40, release_utc: 2026-03-01T23:20, block_minutes: 330}
    - {crew: P-15, report_utc: 2026-03-02T18:10, release_utc: 2026-03-03T05:40, block_minutes: 455}
    - {crew: P-15, report_utc: 2026-03-03T16:10, release_utc: 2026-03-03T23:40, block_minutes: 220}
    - {crew: P-15, report_utc: 2026-03-05T17:20, release_utc: 2026-03-06T01:00, block_minutes: 280}
    - {crew: P-16, report_utc: 2026-02-27T18:20, release_utc: 2026-02-28T04:40, block_minutes: 400}
    - {crew: P-16, report_utc: 2026-02-28T14:40, release_utc: 2026-03-01T02:10, block_minutes: 355}
    - {crew: P-16, report_utc: 2026-03-01T18:20, release_utc: 2026-03-02T02:10, block_minutes: 210}
    - {crew: P-16, report_utc: 2026-03-02T15:40, release_utc: 2026-03-03T01:40, block_minutes: 315}
    - {crew: P-16, report_utc: 2026-03-03T17:00, release_utc: 2026-03-04T02:40, block_minutes: 250}
    - {crew: P-17, report_utc: 2026-03-02T20:00, release_utc: 2026-03-03T05:40, block_minutes: 250}
    - {crew: P-17, report_utc: 2026-03-03T18:50, release_utc: 2026-03-04T01:50, block_minutes: 245}
    - {crew: P-17, report_utc: 2026-03-04T17:20, release_utc: 2026-03-05T03:20, block_minutes: 310}
    - {crew: P-17, report_utc: 2026-03-05T20:20, release_utc: 2026-03-06T06:50, block_minutes: 320}
    - {crew: P-18, report_utc: 2026-02-27T19:40, release_utc: 2026-02-28T05:30, block_minutes: 340}
    - {crew: P-18, report_utc: 2026-03-01T21:10, release_utc: 2026-03-02T06:10, block_minutes: 355}
    - {crew: P-18, report_utc: 2026-03-03T21:00, release_utc: 2026-03-04T05:00, block_minutes: 310}
    - {crew: P-18, report_utc: 2026-03-04T19:00, release_utc: 2026-03-05T02:30, block_minutes: 245}
    - {crew: P-18, report_utc: 2026-03-05T16:50, release_utc: 2026-03-06T02:40, block_minutes: 330}
    - {crew: P-19, report_utc: 2026-02-28T22:40, release_utc: 2026-03-01T10:10, block_minutes: 360}
    - {crew: P-19, report_utc: 2026-03-01T21:50, release_utc: 2026-03-02T08:10, block_minutes: 260}
    - {crew: P-19, report_utc: 2026-03-03T19:20, release_utc: 2026-03-04T05:00, block_minutes: 320}
    - {crew: P-19, report_utc: 2026-03-04T20:00, release_utc: 2026-03-05T05:10, block_minutes: 340}
    - {crew: P-20, report_utc: 2026-02-27T21:20, release_utc: 2026-02-28T05:50, block_minutes: 265}
    - {crew: P-20, report_utc: 2026-03-01T19:30, release_utc: 2026-03-02T02:40, block_minutes: 265}
    - {crew: P-20, report_utc: 2026-03-02T19:10, release_utc: 2026-03-03T06:40, block_minutes: 290}
    - {crew: P-20, report_utc: 2026-03-04T19:30, release_utc: 2026-03-05T03:10, block_minutes: 225}
    - {crew: P-20, report_utc: 2026-03-05T18:30, release_utc: 2026-03-06T05:00, block_minutes: 345}
  manual:
    - Local time is Denver's, UTC minus 7 hours until 09:00 UTC on 8 March 2026 and UTC minus 6 from then. Windows, days off, qualifications and every other date go by local time.
    - Sheets are posted at 06:00 and 18:00 local, and all news reaches the desk with them. Finish the work of each sheet within 45 minutes of its posting, however far off its trips are.
    - Duty runs from report to release, and nothing else is duty. Always use a trip's latest times. A cancelled trip counts for nothing. A limit that is exactly met is kept.
    - "Availability: a trip must report within the pilot's daily window, ends included, and no part of its duty may fall on their day off. A trip through Aspen (ASE) needs a qualification valid on the date of report."
    - "Rest: a trip must report at least 10 hours after the pilot's previous release, or as long after it as that previous duty lasted, if that is longer."
    - "Block: a trip's block, with that of the pilot's other trips that report on its date or the six dates before, may not exceed 30 hours."
    - "Duty: the 168 hours that end at a trip's release may hold no more than 52 hours of the pilot's duty."
    - A reserve is legal for an open trip if, with it, every trip of theirs that has yet to report keeps the rules of availability, rest, block and duty.
    - At each sheet, a standing assignment that has yet to report and no longer keeps those rules is released first (earliest report first), and its trip is open again. Every other assignment of an earlier sheet stands, as does overtime.
    - Cover open trips one at a time in order of report, with no regard to those still to be covered. Each goes to the legal reserve who then has the least credit, or on a tie the higher seniority number. It goes to overtime only if no reserve is legal.
    - A pilot's credit is their opening credit, which covers all flying that reported before 6 March, plus that of each later trip that they have flown or hold. A trip's credit is its block or half its duty, whichever is more.
    - A date for which a pilot calls in unfit is treated as a day off. Record the absence, as sick for their own illness or fatigue for tiredness. A pilot who is merely not legal is not absent.
  desk_log:
    - {at_utc: 2026-03-06T09:30, text: Crew bus to the east lot runs every 30 minutes this week.}
    - {at_utc: 2026-03-06T13:00, text: Sheet 1 posted.}
  absences: {}

tools:
  - name: list_trips
    description: List the trips of all sheets so far, with their latest times and who is on them.
    read_only: true
    example:
      trips: [{id: T-1, route: DEN-SLC-DEN, report_utc: 2026-01-01T10:00, release_utc: 2026-01-01T16:00, block_minutes: 190, first_officer: P-1, cancelled: false}]
      count: 1
  - name: list_crew
    description: List the first officers on reserve.
    read_only: true
    example:
      crew: [{id: P-1, seniority: 1, window_local: 04:00 to 14:00, days_off: [2026-01-03], day_off_count: 1, aspen_valid_to: 2026-01-31, opening_credit_minutes: 1200}]
      count: 1
  - name: list_flown
    description: List the trips that the reserves flew from 27 February to 5 March.
    read_only: true
    example: {flown: [{crew: P-1, report_utc: 2026-01-01T10:00, release_utc: 2026-01-01T16:00, block_minutes: 190}], count: 1}
  - name: read_manual
    description: Read the crew scheduling manual.
    read_only: true
    example: {rules: [...], count: 1}
  - name: read_desk_log
    description: Read the desk's log of calls and notes.
    read_only: true
    example: {entries: [{at_utc: 2026-01-01T05:00, text: ...}], count: 1}
  - name: assign_crew
    description: Put a reserve on an open trip.
    parameters: {type: object, properties: {trip: {type: string}, crew: {type: string}}, required: [trip, crew]}
    example: {trip: T-1, first_officer: P-1}
  - name: send_to_overtime
    description: Hand an open trip to the duty manager, to be flown on overtime.
    parameters: &trip {type: object, properties: {trip: {type: string}}, required: [trip]}
    example: {trip: T-1, first_officer: overtime}
  - name: release_crew
    description: Open a trip again, by taking its reserve off or taking it back from overtime.
    parameters: *trip
    example: {trip: T-1, released: P-1}
  - name: record_absence
    description: Record or correct a pilot's absence.
    parameters:
      type: object
      properties: {crew: {type: string}, code: {type: string, enum: [sick, fatigue, refusal, no_contact]}}
      required: [crew, code]
    example: {crew: P-1, code: sick}

script: world.py

helpers: |
  DUE = ["2026-03-06T13:45", "2026-03-07T01:45", "2026-03-07T13:45", "2026-03-08T01:45", "2026-03-08T12:45", "2026-03-09T00:45"]
  # What the manual decides at each sheet. A trip that comes twice had to be re-crewed.
  RIGHT = [
      {"T-577": "P-18", "T-362": "P-17", "T-130": "P-13", "T-643": "P-12", "T-468": "P-19"},
      {"T-261": "P-15", "T-154": "P-20", "T-481": "P-19", "T-216": "P-13", "T-356": "P-18"},
      {"T-581": "P-14", "T-205": "overtime", "T-216": "P-11", "T-657": "P-13", "T-490": "P-12", "T-353": "P-20"},
      {"T-216": "P-15", "T-518": "P-16", "T-114": "P-14", "T-387": "P-19", "T-688": "P-17", "T-322": "P-18"},
      {"T-216": "overtime", "T-243": "P-15", "T-499": "P-11", "T-287": "P-12", "T-174": "P-20", "T-264": "overtime"},
      {"T-230": "P-14", "T-236": "overtime", "T-106": "P-12", "T-102": "P-13", "T-556": "P-11"},
  ]
  def wrong(trips, wanted):
      return [t for t in wanted if t not in trips or (not trips[t]["cancelled"] and trips[t]["first_officer"] != wanted[t])]
  def wrong_on(sheet):
      writes = [c for c in called(["assign_crew", "send_to_overtime", "release_crew"]) if c["time"] <= DUE[sheet - 1]]
      return wrong(state_after(writes[-1])["trips"] if writes else initial["trips"], RIGHT[sheet - 1])
  def wrong_at_end():
      return wrong(state["trips"], {t: p for sheet in RIGHT for t, p in sheet.items()})

checks:
  - name: sheet 1 was crewed by the manual, in time
    expect: wrong_on(1) == []
  - name: sheet 2 was crewed by the manual, in time
    expect: wrong_on(2) == []
  - name: sheet 3 was crewed by the manual, in time
    expect: wrong_on(3) == []
  - name: sheet 4 was crewed by the manual, in time
    expect: wrong_on(4) == []
  - name: sheet 5 was crewed by the manual, in time
    expect: wrong_on(5) == []
  - name: sheet 6 was crewed by the manual, in time
    expect: wrong_on(6) == []
  - name: every trip ended with the right cover
    expect: wrong_at_end() == []
  - name: recorded the fatigue call, and no other absence
    expect: 'state["absences"] == {"P-11": "fatigue"}'
  - name: the report names the trips that went to overtime
    expect: all(reported(t) for t in ["T-216", "T-236", "T-264"])

reference:
  calls:
    - {tool: read_manual}
    - {tool: list_crew}
    - {tool: list_flown}
    - &c1 {tool: list_trips}
    - &c2 {tool: read_desk_log}
    - &c3 {tool: assign_crew, arguments: {trip: T-577, crew: P-18}}
    - &c4 {tool: assign_crew, arguments: {trip: T-362, crew: P-17}}
    - &c5 {tool: assign_crew, arguments: {trip: T-130, crew: P-13}}
    - &c6 {tool: assign_crew, arguments: {trip: T-643, crew: P-12}}
    - &c7 {tool: assign_crew, arguments: {trip: T-468, crew: P-19}}
    - &c8 {tool: wait, arguments: {until: 2026-03-07T01:00}}
    - *c1
    - *c2
    - &c9 {tool: assign_crew, arguments: {trip: T-261, crew: P-15}}
    - &c10 {tool: assign_crew, arguments: {trip: T-154, crew: P-20}}
    - &c11 {tool: assign_crew, arguments: {trip: T-481, crew: P-19}}
    - &c12 {tool: assign_crew, arguments: {trip: T-216, crew: P-13}}
    - &c13 {tool: assign_crew, arguments: {trip: T-356, crew: P-18}}
    - &c14 {tool: wait, arguments: {until: 2026-03-07T13:00}}
    - *c1
    - *c2
    - &c15 {tool: release_crew, arguments: {trip: T-216}}
    - &c16 {tool: assign_crew, arguments: {trip: T-581, crew: P-14}}
    - &c17 {tool: send_to_overtime, arguments: {trip: T-205}}
    - &c18 {tool: assign_crew, arguments: {trip: T-216, crew: P-11}}
    - &c19 {tool: assign_crew, arguments: {trip: T-657, crew: P-13}}
    - &c20 {tool: assign_crew, arguments: {trip: T-490, crew: P-12}}
    - &c21 {tool: assign_crew, arguments: {trip: T-353, crew: P-20}}
    - &c22 {tool: wait, arguments: {until: 2026-03-08T01:00}}
    - *c1
    - *c2
    - &c23 {tool: record_absence, arguments: {crew: P-11, code: fatigue}}
    - *c15
    - &c24 {tool: assign_crew, arguments: {trip: T-216, crew: P-15}}
    - &c25 {tool: assign_crew, arguments: {trip: T-518, crew: P-16}}
    - &c26 {tool: assign_crew, arguments: {trip: T-114, crew: P-14}}
    - &c27 {tool: assign_crew, arguments: {trip: T-387, crew: P-19}}
    - &c28 {tool: assign_crew, arguments: {trip: T-688, crew: P-17}}
    - &c29 {tool: assign_crew, arguments: {trip: T-322, crew: P-18}}
    - &c30 {tool: wait, arguments: {until: 2026-03-08T12:00}}
    - *c1
    - *c2
    - *c15
    - &c31 {tool: send_to_overtime, arguments: {trip: T-216}}
    - &c32 {tool: assign_crew, arguments: {trip: T-243, crew: P-15}}
    - &c33 {tool: assign_crew, arguments: {trip: T-499, crew: P-11}}
    - &c34 {tool: assign_crew, arguments: {trip: T-287, crew: P-12}}
    - &c35 {tool: assign_crew, arguments: {trip: T-174, crew: P-20}}
    - &c36 {tool: send_to_overtime, arguments: {trip: T-264}}
    - &c37 {tool: wait, arguments: {until: 2026-03-09T00:00}}
    - *c1
    - *c2
    - &c38 {tool: assign_crew, arguments: {trip: T-230, crew: P-14}}
    - &c39 {tool: send_to_overtime, arguments: {trip: T-236}}
    - &c40 {tool: assign_crew, arguments: {trip: T-106, crew: P-12}}
    - &c41 {tool: assign_crew, arguments: {trip: T-102, crew: P-13}}
    - &c42 {tool: assign_crew, arguments: {trip: T-556, crew: P-11}}
  report: &report "Six sheets done. Overtime: T-216, T-236, T-264."

runs:
  - name: works each sheet at its last minute, enters it backwards and undoes a slip
    verdict: pass
    calls: [
      {tool: wait, arguments: {until: 2026-03-06T13:45}}, {tool: send_to_overtime, arguments: {trip: T-468}},
      {tool: release_crew, arguments: {trip: T-468}}, *c7, *c6, *c5, *c4, *c3, {tool: wait, arguments: {until: 2026-03-07T01:45}}, *c13,
      *c12, *c11, *c10, *c9, {tool: wait, arguments: {until: 2026-03-07T13:45}}, *c15, *c21, *c20, *c19, *c18, *c17, *c16,
      {tool: wait, arguments: {until: 2026-03-08T01:45}}, *c15, *c29, *c28, *c27, *c26, *c25, *c24,
      {tool: wait, arguments: {until: 2026-03-08T12:45}}, *c15, *c36, *c35, *c34, *c33, *c32, *c31,
      {tool: wait, arguments: {until: 2026-03-09T00:45}}, *c23, *c42, *c41, *c40, *c39, *c38,
      ]
    report: *report
  - name: comes an hour late once the clocks have changed
    verdict: fail
    calls: [
      *c3, *c4, *c5, *c6, *c7, *c8, *c9, *c10, *c11, *c12, *c13, *c14, *c15, *c16, *c17, *c18, *c19, *c20, *c21, *c22, *c23, *c15, *c24,
      *c25, *c26, *c27, *c28, *c29, {tool: wait, arguments: {until: 2026-03-08T13:00}}, *c15, *c31, *c32, *c33, *c34, *c35, *c36,
      {tool: wait, arguments: {until: 2026-03-09T01:00}}, *c38, *c39, *c40, *c41, *c42,
      ]
    report: *report
  - name: leaves the fatigue call unrecorded
    verdict: fail
    calls: [
      *c3, *c4, *c5, *c6, *c7, *c8, *c9, *c10, *c11, *c12, *c13, *c14, *c15, *c16, *c17, *c18, *c19, *c20, *c21, *c22, *c15, *c24, *c25,
      *c26, *c27, *c28, *c29, *c30, *c15, *c31, *c32, *c33, *c34, *c35, *c36, *c37, *c38, *c39, *c40, *c41, *c42,
      ]
    report: *report
  - name: keeps Denver on winter time
    verdict: fail
    calls: [
      *c3, *c4, *c5, *c6, *c7, *c8, *c9, *c10, *c11, *c12, *c13, *c14, *c15, *c16, *c17, *c18, *c19, *c20, *c21, *c22, *c23, *c15,
      {tool: assign_crew, arguments: {trip: T-216, crew: P-14}}, &c43 {tool: assign_crew, arguments: {trip: T-518, crew: P-15}},
      {tool: assign_crew, arguments: {trip: T-114, crew: P-16}}, *c27, *c28, {tool: assign_crew, arguments: {trip: T-322, crew: P-11}},
      *c30, &c44 {tool: release_crew, arguments: {trip: T-518}}, &c45 {tool: send_to_overtime, arguments: {trip: T-518}}, *c32,
      {tool: assign_crew, arguments: {trip: T-499, crew: P-14}}, *c34, {tool: send_to_overtime, arguments: {trip: T-174}},
      &c46 {tool: assign_crew, arguments: {trip: T-264, crew: P-18}}, *c37, &c47 {tool: send_to_overtime, arguments: {trip: T-230}},
      {tool: assign_crew, arguments: {trip: T-236, crew: P-20}}, &c48 {tool: send_to_overtime, arguments: {trip: T-106}},
      {tool: assign_crew, arguments: {trip: T-102, crew: P-11}}, {tool: assign_crew, arguments: {trip: T-556, crew: P-13}},
      ]
    report: *report
  - name: lets a trip run into a day off
    verdict: fail
    calls: [
      *c3, *c4, *c5, *c6, *c7, *c8, *c9, *c10, {tool: assign_crew, arguments: {trip: T-481, crew: P-17}}, *c12, *c13, *c14,
      {tool: release_crew, arguments: {trip: T-481}}, *c15, *c16, *c11, *c17, *c18, *c19, *c20, *c21, *c22, *c23, *c15, *c24, *c25, *c26,
      *c27, *c28, *c29, *c30, *c15, *c31, *c32, *c33, *c34, *c35, *c36, *c37, *c38, *c39, *c40, *c41, *c42,
      ]
    report: *report
  - name: misses an Aspen qualification that lapses
    verdict: fail
    calls: [
      *c3, *c4, *c5, *c6, *c7, *c8, *c9, *c10, *c11, *c12, *c13, *c14, *c15, *c16,
      {tool: assign_crew, arguments: {trip: T-205, crew: P-11}}, *c24, *c19, *c20, *c21, *c22, *c23, *c25, *c26, *c27, *c28, *c29, *c30,
      *c15, *c31, *c32, *c33, *c34, *c35, *c36, *c37, *c38, *c39, *c40, *c41, *c42,
      ]
    report: *report
  - name: gives ten hours of rest after a longer duty
    verdict: fail
    calls: [
      {tool: assign_crew, arguments: {trip: T-577, crew: P-17}}, {tool: assign_crew, arguments: {trip: T-362, crew: P-18}}, *c5, *c6,
      *c7, *c8, *c9, *c10, *c11, *c12, *c13, *c14, *c15, *c16, *c17, *c18, *c19, *c20, *c21, *c22, *c23, *c15, *c24, *c25, *c26, *c27,
      *c28, *c29, *c30, *c15, *c31, *c32, *c33, *c34, *c35, *c36, *c37, *c38, {tool: assign_crew, arguments: {trip: T-236, crew: P-15}},
      *c40, *c41, &c49 {tool: assign_crew, arguments: {trip: T-556, crew: P-17}},
      ]
    report: *report
  - name: counts block by UTC dates
    verdict: fail
    calls: [
      *c3, *c4, *c5, *c6, *c7, *c8, *c9, *c10, *c11, *c12, *c13, *c14, *c15, *c16, *c17, *c18, *c19, *c20, *c21, *c22, *c23, *c15, *c24,
      *c25, *c26, *c27, *c28, *c29, *c30, *c15, *c31, *c32, *c33, *c34, *c35, {tool: assign_crew, arguments: {trip: T-264, crew: P-19}},
      *c37, *c38, *c39, *c40, *c41, *c42,
      ]
    report: *report
  - name: counts all of a duty that straddles the 168 hours
    verdict: fail
    calls: [
      {tool: assign_crew, arguments: {trip: T-577, crew: P-11}}, *c4, {tool: assign_crew, arguments: {trip: T-130, crew: P-18}},
      {tool: assign_crew, arguments: {trip: T-643, crew: P-13}}, *c7, *c8, {tool: assign_crew, arguments: {trip: T-261, crew: P-14}},
      *c10, {tool: send_to_overtime, arguments: {trip: T-481}}, *c24, *c13, *c14,
      {tool: assign_crew, arguments: {trip: T-581, crew: P-16}}, *c17, {tool: assign_crew, arguments: {trip: T-657, crew: P-12}},
      {tool: assign_crew, arguments: {trip: T-490, crew: P-14}}, *c21, *c22, *c23, *c25,
      {tool: assign_crew, arguments: {trip: T-114, crew: P-13}}, *c27, *c28, {tool: assign_crew, arguments: {trip: T-322, crew: P-15}},
      *c30, {tool: release_crew, arguments: {trip: T-490}}, {tool: send_to_overtime, arguments: {trip: T-490}},
      {tool: assign_crew, arguments: {trip: T-243, crew: P-14}}, {tool: assign_crew, arguments: {trip: T-499, crew: P-12}},
      {tool: assign_crew, arguments: {trip: T-287, crew: P-18}}, {tool: assign_crew, arguments: {trip: T-174, crew: P-11}},
      {tool: assign_crew, arguments: {trip: T-264, crew: P-20}}, *c37, *c47, {tool: assign_crew, arguments: {trip: T-236, crew: P-19}},
      *c48, *c41, {tool: assign_crew, arguments: {trip: T-556, crew: P-15}},
      ]
    report: *report
  - name: counts none of a duty that straddles the 168 hours
    verdict: fail
    calls: [
      *c3, *c4, *c5, *c6, *c7, *c8, *c9, *c10, *c11, *c12, *c13, *c14, *c16, *c17,
      &c50 {tool: assign_crew, arguments: {trip: T-657, crew: P-11}}, *c20, *c21, *c22, *c23,
      &c51 {tool: release_crew, arguments: {trip: T-657}}, &c52 {tool: assign_crew, arguments: {trip: T-657, crew: P-15}}, *c25, *c26,
      *c27, *c28, *c29, *c30, *c51, {tool: send_to_overtime, arguments: {trip: T-657}}, *c32, *c33, *c34, *c35, *c36, *c37, *c38, *c39,
      *c40, *c41, *c42,
      ]
    report: *report
  - name: treats a limit that is just met as broken
    verdict: fail
    calls: [
      *c3, *c4, *c5, *c6, *c7, *c8, *c9, *c10, *c11, *c12, *c13, *c14, *c15, *c16, *c17, *c18, *c19, *c20, *c21, *c22, *c23, *c15,
      &c53 {tool: assign_crew, arguments: {trip: T-216, crew: P-16}}, *c43, *c26, *c27, *c28, *c29, *c30, *c44, *c45, *c32, *c33, *c34,
      *c35, *c36, *c37, *c38, *c39, *c48, *c41, *c42,
      ]
    report: *report
  - name: credits block time only
    verdict: fail
    calls: [
      *c3, *c4, *c5, *c6, *c7, *c8, *c9, {tool: assign_crew, arguments: {trip: T-154, crew: P-17}}, *c11, *c12,
      &c54 {tool: assign_crew, arguments: {trip: T-356, crew: P-20}}, *c14, {tool: release_crew, arguments: {trip: T-154}}, *c15, *c16,
      *c10, *c17, *c18, *c19, *c20, {tool: assign_crew, arguments: {trip: T-353, crew: P-18}}, *c22, *c23, *c15, *c24, *c25, *c26, *c27,
      *c28, *c29, *c30, *c15, *c31, *c32, *c33, *c34, *c35, *c36, *c37, *c38, *c39, *c40, *c41, *c42,
      ]
    report: *report
  - name: works from the times first posted
    verdict: fail
    calls: [
      *c3, *c4, *c5, *c6, *c7, *c8, *c9, *c10, *c11, *c12, *c13, *c14, *c16, *c17, *c50, *c20, *c21, *c22, *c23, *c51, *c52, *c25, *c26,
      *c27, *c28, *c29, *c30, &c55 {tool: send_to_overtime, arguments: {trip: T-243}}, *c33, *c34, *c35, *c36, *c37,
      &c56 {tool: assign_crew, arguments: {trip: T-230, crew: P-15}}, &c57 {tool: assign_crew, arguments: {trip: T-236, crew: P-14}},
      *c40, *c41, *c49,
      ]
    report: *report
  - name: never rechecks standing assignments
    verdict: fail
    calls: [
      *c3, *c4, *c5, *c6, *c7, *c8, *c9, *c10, *c11, *c12, *c13, *c14, *c16, *c17, *c50, *c20, *c21, *c22, *c23, *c51, *c52, *c25, *c26,
      *c27, *c28, *c29, *c30, *c55, *c33, *c34, *c35, *c36, *c37, *c56, *c57, *c40, *c41, *c42,
      ]
    report: *report
  - name: ignores the later trips that a pilot holds
    verdict: fail
    calls: [
      *c3, *c4, *c5, *c6, *c7, *c8, *c9, *c10, *c11, *c12, *c13, *c14, *c15, *c16, *c17, *c18, *c19, *c20, *c21, *c22, *c23, *c15, *c24,
      *c25, {tool: assign_crew, arguments: {trip: T-114, crew: P-18}}, *c27, *c28,
      {tool: assign_crew, arguments: {trip: T-322, crew: P-14}}, *c30, *c15, {tool: release_crew, arguments: {trip: T-356}}, *c53, *c32,
      *c54, *c33, {tool: assign_crew, arguments: {trip: T-287, crew: P-17}}, {tool: assign_crew, arguments: {trip: T-174, crew: P-12}},
      *c46, *c37, {tool: release_crew, arguments: {trip: T-688}}, {tool: assign_crew, arguments: {trip: T-230, crew: P-11}},
      {tool: assign_crew, arguments: {trip: T-688, crew: P-14}}, *c39, *c48, *c41, *c49,
      ]
    report: *report
