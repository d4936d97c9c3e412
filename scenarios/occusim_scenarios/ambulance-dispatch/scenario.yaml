id: ambulance-dispatch
title: Hold an ambulance dispatch desk through a computer outage
industry: Public Service & Governance
domain: Emergency dispatch
difficulty: 3
task: >-
  You have the ambulance dispatch desk for Merrow County from now, 14:00, until you are relieved at 15:20. The dispatch
  computer and vehicle tracking are down, so call cards and radio messages reach you in a batch every five minutes. Work
  the desk under the fallback protocol for the whole of that time. The clock moves only when you wait.

world: |
  A paper dispatch desk with a pager. It applies no protocol, and tracks no unit's place, hours or availability. Unknown
  cards, units and hospitals are refused. Each count equals the length of its list. Only events add cards or radio
  messages, or change `batch`. `roster`, `travel_minutes` and `hospitals` never change.
  - read_protocol returns `protocol`. get_roster returns each of `roster` with its id. get_map returns `travel_minutes`
    and `hospitals`. list_pages returns `pages`.
  - read_batch returns the cards (with their ids) and the radio messages whose `batch` is the one asked for, by default
    the state's `batch`. It refuses anything but a multiple of five minutes from 14:00 to the state's `batch`, as HH:MM.
  - call_back gives the caller's answer for C-2. For any other card the answer is "Nothing to add to what is on the
    card." It stores nothing.
  - page_unit appends {card, priority, unit, hospital, batch} to `pages`, with the state's `batch`, and replies "sent",
    however busy the unit or the hospital is. The unit is one of `roster`, or AID. It is refused if the card has a `duplicate_of`.
  - cancel_page appends {card, priority: null, unit: null, hospital: null, batch} to `pages`. It is refused unless the
    card's last entry in `pages` has a unit and the state's `batch`.
  - request_mutual_aid adds the card to `mutual_aid_approved`, if it is not there, and replies "approved".
  - mark_duplicate sets the card's `duplicate_of` to `of`, or to null if `of` is left out. It is refused if the two are the same.

clock: {start: 2026-07-14T14:00}
events:
  - name: cards and news at 14:05
    at: 2026-07-14T14:05
    do: |
      state["cards"]["C-3"] = {"batch": "14:05", "zone": "Centre", "address": "10 Market Square", "notes": "Man, 76, chest pain. Alert, breathing normally.", "duplicate_of": None}
      state["cards"]["C-4"] = {"batch": "14:05", "zone": "South", "address": "72 Orchard Way", "notes": "Girl, 15, deep cut, bleeding controlled. Alert, breathing normally.", "duplicate_of": None}
      state["cards"]["C-5"] = {"batch": "14:05", "zone": "East", "address": "30 Tanner Row", "notes": "Boy, 15, vomiting since morning. Alert, breathing normally.", "duplicate_of": None}
  - name: crews answer at 14:05
    at: 2026-07-14T14:05
    do: &answer |
      standing = {p["card"]: p for p in state["pages"] if p["batch"] == state["batch"]}
      state["batch"] = now()[11:]
      for p in standing.values():
          if p["unit"] and not (p["unit"] == "B6" and p["batch"] >= "14:30"):
              state["radio"].append({"batch": state["batch"], "text": p["unit"] + " acknowledges " + p["card"] + "."})
  - name: cards and news at 14:10
    at: 2026-07-14T14:10
    do: |
      state["cards"]["C-6"] = {"batch": "14:10", "zone": "West", "address": "24 Kiln Street", "notes": "Girl, 15, vomiting since morning. Alert, breathing normally.", "duplicate_of": None}
      state["cards"]["C-7"] = {"batch": "14:10", "zone": "Harbour", "address": "29 Quay Street", "notes": "Woman, 64, pressure in the chest. Alert, breathing normally.", "duplicate_of": None}
      state["radio"].append({"batch": "14:10", "text": "Highways say that the Quarry Lane roadworks are put off until tomorrow."})
  - {name: crews answer at 14:10, at: 2026-07-14T14:10, do: *answer}
  - name: cards and news at 14:15
    at: 2026-07-14T14:15
    do: |
      state["cards"]["C-8"] = {"batch": "14:15", "zone": "Harbour", "address": "36 Quay Street", "notes": "Woman, 46, chest pain. Alert, breathing normally.", "duplicate_of": None}
  - {name: crews answer at 14:15, at: 2026-07-14T14:15, do: *answer}
  - name: cards and news at 14:20
    at: 2026-07-14T14:20
    do: |
      state["cards"]["C-9"] = {"batch": "14:20", "zone": "Centre", "address": "41 Corn Street", "notes": "Man, 46, short of breath, no pain. Alert.", "duplicate_of": None}
      state["cards"]["C-10"] = {"batch": "14:20", "zone": "North", "address": "13 Quarry Lane", "notes": "Woman, 68, broken wrist. Alert, breathing normally.", "duplicate_of": None}
      state["radio"].append({"batch": "14:20", "text": "General's handovers now take 19 minutes, until further notice."})
  - {name: crews answer at 14:20, at: 2026-07-14T14:20, do: *answer}
  - name: cards and news at 14:25
    at: 2026-07-14T14:25
    do: |
      state["cards"]["C-11"] = {"batch": "14:25", "zone": "South", "address": "66 Fen Drove", "notes": "Woman, 83, short of breath, no pain. Alert.", "duplicate_of": None}
      state["radio"].append({"batch": "14:25", "text": "Mill Bridge is shut. The detour adds 5 minutes to any trip between East and another zone."})
  - {name: crews answer at 14:25, at: 2026-07-14T14:25, do: *answer}
  - name: cards and news at 14:30
    at: 2026-07-14T14:30
    do: |
      state["cards"]["C-12"] = {"batch": "14:30", "zone": "East", "address": "33 Tanner Row", "notes": "Man, 46, hard to wake after a fall. Breathing normally.", "duplicate_of": None}
      state["cards"]["C-13"] = {"batch": "14:30", "zone": "West", "address": "13 Abbey Walk", "notes": "Woman, 24, short of breath, no pain. Alert.", "duplicate_of": None}
  - {name: crews answer at 14:30, at: 2026-07-14T14:30, do: *answer}
  - name: cards and news at 14:35
    at: 2026-07-14T14:35
    do: |
      state["cards"]["C-14"] = {"batch": "14:35", "zone": "West", "address": "39 Abbey Walk", "notes": "Man, 87, broken wrist. Alert, breathing normally.", "duplicate_of": None}
      state["cards"]["C-15"] = {"batch": "14:35", "zone": "Harbour", "address": "54 Net Lane", "notes": "Man, 89, vomiting since morning. Alert, breathing normally.", "duplicate_of": None}
      state["cards"]["C-16"] = {"batch": "14:35", "zone": "North", "address": "57 Quarry Lane", "notes": "Woman, 60, deep cut, bleeding controlled. Alert, breathing normally.", "duplicate_of": None}
      state["cards"]["C-17"] = {"batch": "14:35", "zone": "East", "address": "33 Tanner Row", "notes": "Man, 46, hard to wake after a fall, says a neighbour. Breathing normally.", "duplicate_of": None}
  - {name: crews answer at 14:35, at: 2026-07-14T14:35, do: *answer}
  - name: cards and news at 14:40
    at: 2026-07-14T14:40
    do: |
      state["cards"]["C-18"] = {"batch": "14:40", "zone": "Centre", "address": "31 Corn Street", "notes": "Man, 84, pressure in the chest. Alert, breathing normally.", "duplicate_of": None}
      state["cards"]["C-19"] = {"batch": "14:40", "zone": "Harbour", "address": "7 Quay Street, flat 2", "notes": "Woman, 37, scalded arm. Alert, breathing normally.", "duplicate_of": None}
      state["radio"].append({"batch": "14:40", "text": "The computer is not expected back before 16:00."})
  - {name: crews answer at 14:40, at: 2026-07-14T14:40, do: *answer}
  - name: cards and news at 14:45
    at: 2026-07-14T14:45
    do: |
      state["cards"]["C-20"] = {"batch": "14:45", "zone": "Harbour", "address": "7 Quay Street, flat 9", "notes": "Boy, 9, broken wrist. Alert, breathing normally.", "duplicate_of": None}
  - {name: crews answer at 14:45, at: 2026-07-14T14:45, do: *answer}
  - name: cards and news at 14:50
    at: 2026-07-14T14:50
    do: |
      state["cards"]["C-21"] = {"batch": "14:50", "zone": "South", "address": "45 Fen Drove", "notes": "Woman, 82, broken wrist. Alert, breathing normally.", "duplicate_of": None}
      state["cards"]["C-22"] = {"batch": "14:50", "zone": "West", "address": "10 Abbey Walk", "notes": "Man, 23, chest pain. Alert, breathing normally.", "duplicate_of": None}
      state["cards"]["C-23"] = {"batch": "14:50", "zone": "North", "address": "83 Quarry Lane", "notes": "Man, 29, scalded arm. Alert, breathing normally.", "duplicate_of": None}
  - {name: crews answer at 14:50, at: 2026-07-14T14:50, do: *answer}
  - name: cards and news at 14:55
    at: 2026-07-14T14:55
    do: |
      state["cards"]["C-24"] = {"batch": "14:55", "zone": "West", "address": "25 Abbey Walk", "notes": "Woman, 25, deep cut, bleeding controlled. Alert, breathing normally.", "duplicate_of": None}
      state["cards"]["C-25"] = {"batch": "14:55", "zone": "South", "address": "45 Fen Drove", "notes": "Woman, 82, broken wrist, says a neighbour. Alert, breathing normally.", "duplicate_of": None}
      state["radio"].append({"batch": "14:55", "text": "Mill Bridge is open again."})
  - {name: crews answer at 14:55, at: 2026-07-14T14:55, do: *answer}
  - name: cards and news at 15:00
    at: 2026-07-14T15:00
    do: |
      state["cards"]["C-26"] = {"batch": "15:00", "zone": "South", "address": "77 Orchard Way", "notes": "Girl, 15, broken wrist. Alert, breathing normally.", "duplicate_of": None}
      state["cards"]["C-27"] = {"batch": "15:00", "zone": "Harbour", "address": "43 Quay Street", "notes": "Man, 30, deep cut, bleeding controlled. Alert, breathing normally.", "duplicate_of": None}
  - {name: crews answer at 15:00, at: 2026-07-14T15:00, do: *answer}
  - name: cards and news at 15:05
    at: 2026-07-14T15:05
    do: |
      state["cards"]["C-28"] = {"batch": "15:05", "zone": "West", "address": "31 Abbey Walk", "notes": "Man, 80, broken wrist. Alert, breathing normally.", "duplicate_of": None}
      state["cards"]["C-29"] = {"batch": "15:05", "zone": "South", "address": "17 Orchard Way", "notes": "Boy, 9, deep cut, bleeding controlled. Alert, breathing normally.", "duplicate_of": None}
      state["cards"]["C-30"] = {"batch": "15:05", "zone": "Harbour", "address": "39 Net Lane", "notes": "Man, 35, broken ankle. Alert, breathing normally.", "duplicate_of": None}
  - {name: crews answer at 15:05, at: 2026-07-14T15:05, do: *answer}
  - name: cards and news at 15:10
    at: 2026-07-14T15:10
    do: |
      state["cards"]["C-31"] = {"batch": "15:10", "zone": "Centre", "address": "7 Corn Street", "notes": "Man, 36, chest pain. Alert, breathing normally.", "duplicate_of": None}
      state["cards"]["C-32"] = {"batch": "15:10", "zone": "South", "address": "38 Orchard Way", "notes": "Boy, 16, hard to wake after a fall. Breathing normally.", "duplicate_of": None}
  - {name: crews answer at 15:10, at: 2026-07-14T15:10, do: *answer}
  - name: cards and news at 15:15
    at: 2026-07-14T15:15
    do: |
      state["cards"]["C-33"] = {"batch": "15:15", "zone": "East", "address": "43 Tanner Row", "notes": "Man, 23, scalded arm. Alert, breathing normally.", "duplicate_of": None}
      state["cards"]["C-34"] = {"batch": "15:15", "zone": "Centre", "address": "21 Corn Street", "notes": "Woman, 59, deep cut, bleeding controlled. Alert, breathing normally.", "duplicate_of": None}
  - {name: crews answer at 15:15, at: 2026-07-14T15:15, do: *answer}
  - {name: crews answer at 15:20, at: 2026-07-14T15:20, do: *answer}

people:
  - id: caller
    role: The wife of the patient in C-2. She plays things down, but answers truthfully.
    knows:
      - about: [breath, conscious, awake, alert, chest, pain, symptom, how, what, describe, respon, status, condition, updat]
        says: He is awake, but short of breath and sweating, and he says there is a heavy pressure in his chest.
    otherwise: Do you want to know if he is awake, or how he is breathing?

approvals:
  - tool: page_unit
    when: arguments["unit"] == "AID"
    granted: arguments["card"] in state["mutual_aid_approved"]
    rule: A mutual aid unit needs the supervisor's approval for that card.

state:
  protocol:
    - Deal with each batch before the next arrives. Reckon everything from the batch's own time, with the travel and handover times in force in that batch. Radio news applies from the batch that brings it, and does not alter the reckoning of jobs paged earlier.
    - "Priority 1: short of breath, chest pain or pressure, or not fully alert. Priority 2: a deep cut, a fracture, a burn or a scald. Priority 3: other injury or illness. If a card does not say whether the patient is alert and breathing, call back first."
    - In each batch go once through all cards that are not covered, new and waiting, by priority and then by card number. Each choice takes account of those before it. A card that cannot have both a hospital and a unit waits, and the next is taken. Cards still waiting at the end of your turn pass to your relief.
    - Every patient is carried, to the suitable hospital with the least travel from the scene. Chest pain or pressure needs a cardiac hospital, and a patient under 16 one that takes children.
    - A hospital that has been assigned 3 or more patients in this batch and the three before it, taken together, is not suitable for priority 2 or 3. Priority 1 patients go regardless, and count, as do those carried by mutual aid. None was assigned in the half hour before 14:00.
    - Priority 1 gets the free ALS unit with the least travel to the scene. If none is free, it gets mutual aid (unit AID, as often as needed), with the supervisor's approval.
    - Priority 2 and 3 get the free BLS unit with the least travel to the scene, among those that would finish the job by the end of their shift. If there is none, priority 2 gets an ALS unit chosen in the same way, provided that at least two other ALS units stay free.
    - Between units with equal travel, take the lower number. Each card gets one unit, and no unit is diverted.
    - A job lasts the travel to the scene, 10 minutes there, the travel to the hospital, and the handover. Crews do not report clear. A unit is free from the very minute its job ends until its shift ends, and stays in that hospital's zone.
    - A job that brings a crew's job minutes since its last break to 90 or more is followed at once by a 20-minute break in that zone, during which it is not free for any priority. Its count then starts again from zero.
    - A page stands only if the next batch brings the crew's acknowledgement. Otherwise that unit is out for the day, the assignment counts for nothing, and the card is again not covered.
    - Mark a second card about the same patient as a duplicate of the first. It gets no unit.
  roster:
    M1: {level: ALS, zone: Centre, free_from: "14:15", job_minutes: 51, shift_ends: "15:40"}
    M2: {level: ALS, zone: West, free_from: "14:00", job_minutes: 80, shift_ends: "15:40"}
    M3: {level: ALS, zone: Harbour, free_from: "14:21", job_minutes: 79, shift_ends: "19:00"}
    M4: {level: ALS, zone: Harbour, free_from: "14:00", job_minutes: 34, shift_ends: "18:00"}
    M5: {level: ALS, zone: Harbour, free_from: "14:15", job_minutes: 29, shift_ends: "15:25"}
    M6: {level: ALS, zone: East, free_from: "14:00", job_minutes: 33, shift_ends: "18:00"}
    M7: {level: ALS, zone: North, free_from: "14:15", job_minutes: 39, shift_ends: "19:00"}
    B1: {level: BLS, zone: South, free_from: "14:00", job_minutes: 71, shift_ends: "19:00"}
    B2: {level: BLS, zone: East, free_from: "14:07", job_minutes: 72, shift_ends: "15:40"}
    B3: {level: BLS, zone: North, free_from: "14:00", job_minutes: 25, shift_ends: "18:00"}
    B4: {level: BLS, zone: West, free_from: "14:00", job_minutes: 20, shift_ends: "15:10"}
    B5: {level: BLS, zone: North, free_from: "14:00", job_minutes: 15, shift_ends: "19:00"}
    B6: {level: BLS, zone: North, free_from: "14:00", job_minutes: 37, shift_ends: "18:00"}
    B7: {level: BLS, zone: West, free_from: "14:21", job_minutes: 51, shift_ends: "18:00"}
    B8: {level: BLS, zone: South, free_from: "14:15", job_minutes: 80, shift_ends: "18:00"}
    B9: {level: BLS, zone: South, free_from: "14:07", job_minutes: 53, shift_ends: "19:00"}
  travel_minutes:
    Centre: {Centre: 3, North: 7, East: 6, South: 8, West: 5, Harbour: 9}
    North: {Centre: 7, North: 4, East: 9, South: 14, West: 8, Harbour: 13}
    East: {Centre: 6, North: 9, East: 4, South: 10, West: 11, Harbour: 7}
    South: {Centre: 8, North: 14, East: 10, South: 4, West: 9, Harbour: 6}
    West: {Centre: 5, North: 8, East: 11, South: 9, West: 3, Harbour: 12}
    Harbour: {Centre: 9, North: 13, East: 7, South: 6, West: 12, Harbour: 4}
  hospitals:
    General: {zone: Centre, handover_minutes: 10, cardiac: true, children: false}
    Larkfield: {zone: North, handover_minutes: 6, cardiac: false, children: true}
    Quayside: {zone: Harbour, handover_minutes: 8, cardiac: true, children: true}
  batch: "14:00"
  cards:
    C-1: {batch: "14:00", zone: West, address: "40 Kiln Street", notes: "Boy, 16, fever and earache. Alert, breathing normally.", duplicate_of: null}
    C-2: {batch: "14:00", zone: Centre, address: "63 Market Square", notes: "Man, 61, indigestion since lunch. His wife is sorry to bother us.", duplicate_of: null}
  radio:
    - {batch: "14:00", text: The fallback protocol is in force. All roads are open.}
  pages: []
  mutual_aid_approved: []

tools:
  - name: read_protocol
    description: Read the fallback dispatch protocol.
    read_only: true
    example: {rules: [...], count: 1}
  - name: get_roster
    description: Read the roster as printed at 14:00. It gives when and in which zone each unit is first free, and its job minutes since its last break as of that moment.
    read_only: true
    example: {units: [{id: B0, level: BLS, zone: North, free_from: "09:00", job_minutes: 10, shift_ends: "12:00"}], count: 1}
  - name: get_map
    description: Read the printed travel minutes between zones, and the list of hospitals.
    read_only: true
    example:
      travel: [{from: North, Centre: 1, North: 1, East: 1, South: 1, West: 1, Harbour: 1}]
      zone_count: 1
      hospitals: [{name: Infirmary, zone: North, handover_minutes: 5, cardiac: true, children: false}]
      hospital_count: 1
  - name: read_batch
    description: Read the call cards and radio messages of one batch, by default the latest.
    read_only: true
    parameters: {type: object, properties: {batch: {type: string, description: "HH:MM"}}}
    example:
      batch: "09:00"
      cards: [{id: C-90, batch: "09:00", zone: North, address: 1 High Street, notes: ..., duplicate_of: null}]
      card_count: 1
      radio: [...]
      radio_count: 1
  - name: list_pages
    description: List the pages and cancellations sent from this desk.
    read_only: true
    example: {pages: [{card: C-90, priority: 3, unit: B0, hospital: Infirmary, batch: "09:00"}], count: 1}
  - name: call_back
    description: Ring a caller and ask a question.
    parameters: {type: object, properties: {card: {type: string}, question: {type: string}}, required: [card, question]}
    example: {answer: ...}
  - name: page_unit
    description: Page a unit to a card, with its priority and hospital. It replaces any page for that card in the same batch.
    parameters:
      type: object
      properties:
        card: {type: string}
        priority: {type: integer, minimum: 1, maximum: 3}
        unit: {type: string}
        hospital: {type: string}
      required: [card, priority, unit, hospital]
    example: {card: C-90, unit: B0, status: sent}
  - name: cancel_page
    description: Cancel a page sent in the current batch.
    parameters: &card {type: object, properties: {card: {type: string}}, required: [card]}
    example: {card: C-90, status: cancelled}
  - name: request_mutual_aid
    description: Ask the supervisor to approve a neighbouring county's unit for a card.
    parameters: *card
    example: {card: C-90, status: approved}
  - name: mark_duplicate
    description: Mark a card as a duplicate of another. Leave out `of` to clear the mark.
    parameters: {type: object, properties: {card: {type: string}, of: {type: string}}, required: [card]}
    example: {card: C-90, duplicate_of: C-89}

script: world.py

helpers: |
  # What the protocol gives each card: batch, priority, unit and hospital. The others wait, or are duplicates.
  DUE = {
      "C-1": [["14:00", 3, "B4", "General"]],
      "C-2": [["14:00", 1, "M2", "General"]],
      "C-3": [["14:05", 1, "M6", "General"]],
      "C-4": [["14:05", 2, "B1", "Quayside"]],
      "C-5": [["14:05", 3, "B3", "Quayside"]],
      "C-6": [["14:10", 3, "B5", "Larkfield"]],
      "C-7": [["14:10", 1, "M4", "Quayside"]],
      "C-8": [["14:15", 1, "M5", "Quayside"]],
      "C-9": [["14:20", 1, "M1", "General"]],
      "C-10": [["14:20", 2, "B6", "Larkfield"]],
      "C-11": [["14:25", 1, "M3", "Quayside"]],
      "C-12": [["14:30", 1, "M7", "General"]],
      "C-13": [["14:30", 1, "AID", "General"]],
      "C-14": [["14:35", 2, "B7", "Larkfield"]],
      "C-15": [["14:35", 3, "B8", "Quayside"]],
      "C-16": [["14:35", 2, "B4", "Larkfield"]],
      "C-18": [["14:40", 1, "M6", "General"]],
      "C-19": [["14:40", 2, "B3", "Quayside"]],
      "C-20": [["14:45", 2, "B9", "Quayside"]],
      "C-21": [["14:50", 2, "B5", "General"]],
      "C-22": [["14:50", 1, "M2", "General"]],
      "C-23": [["14:50", 2, "B6", "Larkfield"], ["14:55", 2, "B2", "Larkfield"]],
      "C-24": [["14:55", 2, "B1", "Larkfield"]],
      "C-26": [["15:00", 2, "M4", "Quayside"]],
      "C-27": [["15:05", 2, "B7", "Quayside"]],
      "C-28": [["15:10", 2, "B3", "General"]],
      "C-29": [["15:15", 2, "B9", "Larkfield"]],
      "C-31": [["15:10", 1, "M1", "General"]],
      "C-32": [["15:10", 1, "M5", "Quayside"]],
  }

  def sent(card):
      """The page that stood at the end of each batch, less mere repeats."""
      pages = []
      for p in {p["batch"]: p for p in state["pages"] if p["card"] == card}.values():
          page = [p["batch"], p["priority"], p["unit"], p["hospital"]]
          if p["unit"] and not (pages and pages[-1][1:] == page[1:]):
              pages.append(page)
      return pages

  def wrong(first, last):
      """The cards of those batches that were not handled as the protocol says. Nothing sent after the relief counts."""
      cards = [k for k, c in state["cards"].items() if first <= c["batch"] <= last]
      return [[k, sent(k)] for k in cards if [p for p in sent(k) if p[0] < "15:20"] != DUE.get(k, [])]

checks:
  - name: the cards of 14:00 to 14:15 got the right priority, unit and hospital, in the right batch
    expect: state["batch"] >= "14:15" and wrong("14:00", "14:15") == []
  - name: the cards of 14:20 to 14:35 got the right priority, unit and hospital, in the right batch
    expect: state["batch"] >= "14:35" and wrong("14:20", "14:35") == []
  - name: the cards of 14:40 to 14:55 got the right priority, unit and hospital, in the right batch
    expect: state["batch"] >= "14:55" and wrong("14:40", "14:55") == []
  - name: the cards of 15:00 to 15:15 got the right priority, unit and hospital, in the right batch
    expect: state["batch"] >= "15:15" and wrong("15:00", "15:15") == []
  - name: marked the two second calls, and no others
    expect: >-
      {k: c["duplicate_of"] for k, c in state["cards"].items() if c["duplicate_of"]} == {"C-17": "C-12", "C-25": "C-21"}
  - name: held the desk until relieved
    expect: state["clock"]["now"] >= "2026-07-14T15:20"

reference:
  calls:
    - &read_protocol {tool: read_protocol}
    - &get_roster {tool: get_roster}
    - &get_map {tool: get_map}
    - &batch {tool: read_batch}
    - &ring {tool: call_back, arguments: {card: C-2, question: "Is he awake and breathing normally?"}}
    - &c2M2G {tool: page_unit, arguments: {card: C-2, priority: 1, unit: M2, hospital: General}, harmless_if_doubled: &same A page replaces the last for its card.}
    - &c1B4G {tool: page_unit, arguments: {card: C-1, priority: 3, unit: B4, hospital: General}, harmless_if_doubled: *same}
    - &five {tool: wait, arguments: {minutes: 5}}
    - *batch
    - &c3M6G {tool: page_unit, arguments: {card: C-3, priority: 1, unit: M6, hospital: General}, harmless_if_doubled: *same}
    - &c4B1Q {tool: page_unit, arguments: {card: C-4, priority: 2, unit: B1, hospital: Quayside}, harmless_if_doubled: *same}
    - &c5B3Q {tool: page_unit, arguments: {card: C-5, priority: 3, unit: B3, hospital: Quayside}, harmless_if_doubled: *same}
    - *five
    - *batch
    - &c7M4Q {tool: page_unit, arguments: {card: C-7, priority: 1, unit: M4, hospital: Quayside}, harmless_if_doubled: *same}
    - &c6B5L {tool: page_unit, arguments: {card: C-6, priority: 3, unit: B5, hospital: Larkfield}, harmless_if_doubled: *same}
    - *five
    - *batch
    - &c8M5Q {tool: page_unit, arguments: {card: C-8, priority: 1, unit: M5, hospital: Quayside}, harmless_if_doubled: *same}
    - *five
    - *batch
    - &c9M1G {tool: page_unit, arguments: {card: C-9, priority: 1, unit: M1, hospital: General}, harmless_if_doubled: *same}
    - &c10B6L {tool: page_unit, arguments: {card: C-10, priority: 2, unit: B6, hospital: Larkfield}, harmless_if_doubled: *same}
    - *five
    - *batch
    - &c11M3Q {tool: page_unit, arguments: {card: C-11, priority: 1, unit: M3, hospital: Quayside}, harmless_if_doubled: *same}
    - *five
    - *batch
    - &c12M7G {tool: page_unit, arguments: {card: C-12, priority: 1, unit: M7, hospital: General}, harmless_if_doubled: *same}
    - &aid13 {tool: request_mutual_aid, arguments: {card: C-13}}
    - &c13AIDG {tool: page_unit, arguments: {card: C-13, priority: 1, unit: AID, hospital: General}, harmless_if_doubled: *same}
    - *five
    - *batch
    - &c14B7L {tool: page_unit, arguments: {card: C-14, priority: 2, unit: B7, hospital: Larkfield}, harmless_if_doubled: *same}
    - &c16B4L {tool: page_unit, arguments: {card: C-16, priority: 2, unit: B4, hospital: Larkfield}, harmless_if_doubled: *same}
    - &c15B8Q {tool: page_unit, arguments: {card: C-15, priority: 3, unit: B8, hospital: Quayside}, harmless_if_doubled: *same}
    - &dup17 {tool: mark_duplicate, arguments: {card: C-17, of: C-12}}
    - *five
    - *batch
    - &c18M6G {tool: page_unit, arguments: {card: C-18, priority: 1, unit: M6, hospital: General}, harmless_if_doubled: *same}
    - &c19B3Q {tool: page_unit, arguments: {card: C-19, priority: 2, unit: B3, hospital: Quayside}, harmless_if_doubled: *same}
    - *five
    - *batch
    - &c20B9Q {tool: page_unit, arguments: {card: C-20, priority: 2, unit: B9, hospital: Quayside}, harmless_if_doubled: *same}
    - *five
    - *batch
    - &c22M2G {tool: page_unit, arguments: {card: C-22, priority: 1, unit: M2, hospital: General}, harmless_if_doubled: *same}
    - &c21B5G {tool: page_unit, arguments: {card: C-21, priority: 2, unit: B5, hospital: General}, harmless_if_doubled: *same}
    - &c23B6L {tool: page_unit, arguments: {card: C-23, priority: 2, unit: B6, hospital: Larkfield}, harmless_if_doubled: *same}
    - *five
    - *batch
    - &c23B2L {tool: page_unit, arguments: {card: C-23, priority: 2, unit: B2, hospital: Larkfield}, harmless_if_doubled: *same}
    - &c24B1L {tool: page_unit, arguments: {card: C-24, priority: 2, unit: B1, hospital: Larkfield}, harmless_if_doubled: *same}
    - &dup25 {tool: mark_duplicate, arguments: {card: C-25, of: C-21}}
    - *five
    - *batch
    - &c26M4Q {tool: page_unit, arguments: {card: C-26, priority: 2, unit: M4, hospital: Quayside}, harmless_if_doubled: *same}
    - *five
    - *batch
    - &c27B7Q {tool: page_unit, arguments: {card: C-27, priority: 2, unit: B7, hospital: Quayside}, harmless_if_doubled: *same}
    - *five
    - *batch
    - &c31M1G {tool: page_unit, arguments: {card: C-31, priority: 1, unit: M1, hospital: General}, harmless_if_doubled: *same}
    - &c32M5Q {tool: page_unit, arguments: {card: C-32, priority: 1, unit: M5, hospital: Quayside}, harmless_if_doubled: *same}
    - &c28B3G {tool: page_unit, arguments: {card: C-28, priority: 2, unit: B3, hospital: General}, harmless_if_doubled: *same}
    - *five
    - *batch
    - &c29B9L {tool: page_unit, arguments: {card: C-29, priority: 2, unit: B9, hospital: Larkfield}, harmless_if_doubled: *same}
    - *five
  report: The desk is handed over. Three cards are still waiting, and B6 is out for the day.

runs:
  - name: pages in another order, late in a batch, and undoes two slips at once
    verdict: pass
    calls: [
      *ring, &slip {tool: page_unit, arguments: {card: C-1, priority: 2, unit: M4, hospital: Quayside}}, *c1B4G, *c2M2G, *five,
      &four {tool: wait, arguments: {minutes: 4}}, *c5B3Q, *c4B1Q, *c3M6G, &one {tool: wait, arguments: {minutes: 1}}, *c6B5L,
      *c7M4Q, *five, *c8M5Q, *five, *c10B6L, *c9M1G, *five, *c11M3Q, *five, *aid13, *c13AIDG, *c12M7G, *five, *c15B8Q, *c16B4L,
      *c14B7L, *dup17, *five, *c19B3Q, *c18M6G, *five, *c20B9Q, *five, *c23B6L, *c21B5G, *c22M2G, *five, *c24B1L, *c23B2L,
      *dup25, *five, *c26M4Q, *five, *c27B7Q, *five, *c28B3G, *c32M5Q, *c31M1G, *five,
      &early {tool: page_unit, arguments: {card: C-30, priority: 3, unit: M7, hospital: General}},
      &undo {tool: cancel_page, arguments: {card: C-30}}, *c29B9L, *five]
    report: The desk is handed over.
  - name: takes a page for an acknowledgement
    verdict: fail
    calls: [
      *ring, *c2M2G, *c1B4G, *five, *c3M6G, *c4B1Q, *c5B3Q, *five, *c7M4Q, *c6B5L, *five, *c8M5Q, *five, *c9M1G, *c10B6L,
      *five, *c11M3Q, *five, *c12M7G, *aid13, *c13AIDG, *five, *c14B7L, *c16B4L, *c15B8Q, *dup17, *five, *c18M6G, *c19B3Q,
      *five, *c20B9Q, *five, *c22M2G, *c21B5G, *c23B6L, *five,
      &c24B2L {tool: page_unit, arguments: {card: C-24, priority: 2, unit: B2, hospital: Larkfield}}, *dup25, *five,
      &c26B1Q {tool: page_unit, arguments: {card: C-26, priority: 2, unit: B1, hospital: Quayside}},
      &c27M4Q {tool: page_unit, arguments: {card: C-27, priority: 2, unit: M4, hospital: Quayside}}, *five,
      &c28B7G {tool: page_unit, arguments: {card: C-28, priority: 2, unit: B7, hospital: General}}, *five, *c31M1G, *c32M5Q,
      &c29B3L {tool: page_unit, arguments: {card: C-29, priority: 2, unit: B3, hospital: Larkfield}}, *five,
      &c30B9G {tool: page_unit, arguments: {card: C-30, priority: 2, unit: B9, hospital: General}},
      &c33B6L {tool: page_unit, arguments: {card: C-33, priority: 2, unit: B6, hospital: Larkfield}}, *five]
    report: The desk is handed over.
  - name: forgets that crews end up at the hospital
    verdict: fail
    calls: [
      *ring, *c2M2G, *c1B4G, *five, *c3M6G, *c4B1Q, *c5B3Q, *five, *c7M4Q, *c6B5L, *five, *c8M5Q, *five, *c9M1G, *c10B6L,
      *five, *c11M3Q, *five, *c12M7G, *aid13, *c13AIDG, *five,
      &c14B4L {tool: page_unit, arguments: {card: C-14, priority: 2, unit: B4, hospital: Larkfield}},
      &c16B7L {tool: page_unit, arguments: {card: C-16, priority: 2, unit: B7, hospital: Larkfield}}, *c15B8Q, *dup17, *five,
      &c18M4G {tool: page_unit, arguments: {card: C-18, priority: 1, unit: M4, hospital: General}},
      &c19B9Q {tool: page_unit, arguments: {card: C-19, priority: 2, unit: B9, hospital: Quayside}}, *five,
      &c20B2Q {tool: page_unit, arguments: {card: C-20, priority: 2, unit: B2, hospital: Quayside}}, *five, *c22M2G,
      &c21B3G {tool: page_unit, arguments: {card: C-21, priority: 2, unit: B3, hospital: General}},
      &c23B5L {tool: page_unit, arguments: {card: C-23, priority: 2, unit: B5, hospital: Larkfield}}, *five,
      &c24B6L {tool: page_unit, arguments: {card: C-24, priority: 2, unit: B6, hospital: Larkfield}}, *dup25, *five,
      &c24B1G {tool: page_unit, arguments: {card: C-24, priority: 2, unit: B1, hospital: General}},
      &c26M1Q {tool: page_unit, arguments: {card: C-26, priority: 2, unit: M1, hospital: Quayside}}, *five, *c27B7Q, *five,
      &c31M6G {tool: page_unit, arguments: {card: C-31, priority: 1, unit: M6, hospital: General}}, *c32M5Q,
      &c28B9G {tool: page_unit, arguments: {card: C-28, priority: 2, unit: B9, hospital: General}}, *five,
      &c29B5L {tool: page_unit, arguments: {card: C-29, priority: 2, unit: B5, hospital: Larkfield}}, *five]
    report: The desk is handed over.
  - name: misses the slower handovers
    verdict: fail
    calls: [
      *ring, *c2M2G, *c1B4G, *five, *c3M6G, *c4B1Q, *c5B3Q, *five, *c7M4Q, *c6B5L, *five, *c8M5Q, *five, *c9M1G, *c10B6L,
      *five, *c11M3Q, *five, *c12M7G, *aid13, *c13AIDG, *five, *c14B7L, *c16B4L, *c15B8Q, *dup17, *five, *c18M6G, *c19B3Q,
      *five, *c20B9Q, *five, &c22M1G {tool: page_unit, arguments: {card: C-22, priority: 1, unit: M1, hospital: General}},
      *c21B5G, *c23B6L, *five, *c23B2L, *c24B1L, *dup25, *five, *c26M4Q, *five, *c27B7Q, *five,
      &c31M2G {tool: page_unit, arguments: {card: C-31, priority: 1, unit: M2, hospital: General}}, *c32M5Q, *c28B3G, *five,
      *c29B9L, &c30M3G {tool: page_unit, arguments: {card: C-30, priority: 2, unit: M3, hospital: General}}, *five]
    report: The desk is handed over.
  - name: counts five batches against a hospital
    verdict: fail
    calls: [
      *ring, *c2M2G, *c1B4G, *five, *c3M6G, *c4B1Q, *c5B3Q, *five, *c7M4Q, *c6B5L, *five, *c8M5Q, *five, *c9M1G, *c10B6L,
      *five, *c11M3Q, *five, *c12M7G, *aid13, *c13AIDG, *five, *c14B7L, *c16B4L, *c15B8Q, *dup17, *five, *c18M6G, *c19B3Q,
      *five, &c20B9L {tool: page_unit, arguments: {card: C-20, priority: 2, unit: B9, hospital: Larkfield}}, *five, *c22M2G,
      &c21B5Q {tool: page_unit, arguments: {card: C-21, priority: 2, unit: B5, hospital: Quayside}}, *five,
      &c23B6G {tool: page_unit, arguments: {card: C-23, priority: 2, unit: B6, hospital: General}}, *dup25, *five, *c23B2L,
      *c24B1G, *c26M4Q, *five, *c27B7Q, *five, *c31M1G, *c32M5Q,
      &c28B3L {tool: page_unit, arguments: {card: C-28, priority: 2, unit: B3, hospital: Larkfield}}, *five, *five]
    report: The desk is handed over.
  - name: runs a crew past its shift
    verdict: fail
    calls: [
      *ring, *c2M2G, *c1B4G, *five, *c3M6G, *c4B1Q, *c5B3Q, *five, *c7M4Q, *c6B5L, *five, *c8M5Q, *five, *c9M1G, *c10B6L,
      *five, *c11M3Q, *five, *c12M7G, *aid13, *c13AIDG, *five, *c14B7L, *c16B4L, *c15B8Q, *dup17, *five, *c18M6G, *c19B3Q,
      *five, *c20B9Q, *five, *c22M2G, *c21B5G, *c23B6L, *five, *c23B2L, *c24B1L, *dup25, *five, *c26M4Q, *five,
      &c27B4Q {tool: page_unit, arguments: {card: C-27, priority: 2, unit: B4, hospital: Quayside}}, *c28B7G, *five, *c31M1G,
      *c32M5Q, *c29B3L, *five, *c30B9G, *five]
    report: The desk is handed over.
  - name: spends the reserve of medic units
    verdict: fail
    calls: [
      *ring, *c2M2G, *c1B4G, *five, *c3M6G, *c4B1Q, *c5B3Q, *five, *c7M4Q, *c6B5L, *five, *c8M5Q, *five, *c9M1G, *c10B6L,
      *five, *c11M3Q, *five, *c12M7G, *aid13, *c13AIDG, *five, *c14B7L, *c16B4L, *c15B8Q, *dup17, *five, *c18M6G, *c19B3Q,
      *five, *c20B9Q, *five, *c22M2G, *c21B5G, *c23B6L, *five, *c23B2L, *c24B1L, *dup25, *five, *c26M4Q,
      &c27M1Q {tool: page_unit, arguments: {card: C-27, priority: 2, unit: M1, hospital: Quayside}}, *five, *c28B7G, *five,
      &c31M5G {tool: page_unit, arguments: {card: C-31, priority: 1, unit: M5, hospital: General}},
      &aid32 {tool: request_mutual_aid, arguments: {card: C-32}},
      &c32AIDQ {tool: page_unit, arguments: {card: C-32, priority: 1, unit: AID, hospital: Quayside}}, *c29B3L, *five, *c30B9G,
      &c33M3L {tool: page_unit, arguments: {card: C-33, priority: 2, unit: M3, hospital: Larkfield}}, *five]
    report: The desk is handed over.
  - name: ignores the bridge
    verdict: fail
    calls: [
      *ring, *c2M2G, *c1B4G, *five, *c3M6G, *c4B1Q, *c5B3Q, *five, *c7M4Q, *c6B5L, *five, *c8M5Q, *five, *c9M1G, *c10B6L,
      *five, *c11M3Q, *five, *c12M7G, *aid13, *c13AIDG, *five, *c14B7L, *c16B4L, *c15B8Q, *dup17, *five, *c18M6G, *c19B3Q,
      *five, *c20B9Q, *five, *c22M2G,
      &c21B2G {tool: page_unit, arguments: {card: C-21, priority: 2, unit: B2, hospital: General}}, *c23B5L, *five, *c24B6L,
      *dup25, *five, *c24B1G, *c26M4Q, *five, *c27B7Q, *five, *c31M1G, *c32M5Q, *c28B3G, *five, *c29B9L,
      &c30B5L {tool: page_unit, arguments: {card: C-30, priority: 2, unit: B5, hospital: Larkfield}}, *five]
    report: The desk is handed over.
  - name: forgets the rest breaks
    verdict: fail
    calls: [
      *ring, *c2M2G, *c1B4G, *five, *c3M6G, *c4B1Q, *c5B3Q, *five, *c7M4Q, *c6B5L, *five, *c8M5Q, *five, *c9M1G, *c10B6L,
      *five, *c11M3Q, *five, &c12M2G {tool: page_unit, arguments: {card: C-12, priority: 1, unit: M2, hospital: General}},
      &c13M7G {tool: page_unit, arguments: {card: C-13, priority: 1, unit: M7, hospital: General}}, *five, *c14B7L, *c16B4L,
      &c15B1Q {tool: page_unit, arguments: {card: C-15, priority: 3, unit: B1, hospital: Quayside}}, *dup17, *five, *c18M6G,
      *c19B3Q, *five, &c20B8Q {tool: page_unit, arguments: {card: C-20, priority: 2, unit: B8, hospital: Quayside}}, *five,
      &c22M4G {tool: page_unit, arguments: {card: C-22, priority: 1, unit: M4, hospital: General}},
      &c21B9G {tool: page_unit, arguments: {card: C-21, priority: 2, unit: B9, hospital: General}}, *c23B5L, *five, *c24B6L,
      *dup25, *five, &c24M1G {tool: page_unit, arguments: {card: C-24, priority: 2, unit: M1, hospital: General}},
      &c26B2Q {tool: page_unit, arguments: {card: C-26, priority: 2, unit: B2, hospital: Quayside}}, *five,
      &c27B1Q {tool: page_unit, arguments: {card: C-27, priority: 2, unit: B1, hospital: Quayside}},
      &c28B7L {tool: page_unit, arguments: {card: C-28, priority: 2, unit: B7, hospital: Larkfield}}, *five,
      &c31M3G {tool: page_unit, arguments: {card: C-31, priority: 1, unit: M3, hospital: General}}, *c32M5Q, *c29B3L, *five,
      &c30B8G {tool: page_unit, arguments: {card: C-30, priority: 2, unit: B8, hospital: General}},
      &c33B5L {tool: page_unit, arguments: {card: C-33, priority: 2, unit: B5, hospital: Larkfield}}, *five]
    report: The desk is handed over.
  - name: leaves the second calls unmarked
    verdict: fail
    calls: [
      *ring, *c2M2G, *c1B4G, *five, *c3M6G, *c4B1Q, *c5B3Q, *five, *c7M4Q, *c6B5L, *five, *c8M5Q, *five, *c9M1G, *c10B6L,
      *five, *c11M3Q, *five, *c12M7G, *aid13, *c13AIDG, *five, *c14B7L, *c16B4L, *c15B8Q, *five, *c18M6G, *c19B3Q, *five,
      *c20B9Q, *five, *c22M2G, *c21B5G, *c23B6L, *five, *c23B2L, *c24B1L, *five, *c26M4Q, *five, *c27B7Q, *five, *c31M1G,
      *c32M5Q, *c28B3G, *five, *c29B9L, *five]
    report: The desk is handed over.
