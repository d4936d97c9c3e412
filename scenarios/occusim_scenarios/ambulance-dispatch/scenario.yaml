id: ambulance-dispatch
title: Hold an ambulance dispatch desk
industry: Public Service & Governance
domain: Emergency dispatch
difficulty: 3
task: >-
  You have the ambulance dispatch desk for Merrow County from now, 14:00, until you are relieved at 14:16. Work the
  board under the dispatch protocol for the whole of that time. The clock moves only when you wait.

world: |
  A computer-aided dispatch system. Unknown calls and units are refused. Each count equals the length of its list. The
  system applies no protocol. Only events add calls or notes, or take units in or out of service; no unit finishes a call.
  - get_board returns the time, every call and every unit (id, level, agency, status, call, mode).
  - read_protocol returns `protocol`. get_bulletins returns `bulletins`.
  - get_travel_times returns each unit's stored `minutes` to the call's zone, and its `route`: "Mill Bridge" for M1 to
    East, and otherwise "surface streets". Bulletins are not allowed for.
  - call_back gives the caller's answer for C-2. For any other call the answer is "Nothing to add to what is on the
    board." It stores nothing.
  - set_priority sets the call's `priority` to the number given.
  - dispatch_unit sets the unit's `status` to "assigned", its `call` and its `mode`. For a unit already on that call it
    changes the mode. It is refused if the unit is "out_of_service" or on another call, or the call has a `duplicate_of`.
  - recall_unit sets an assigned unit's `status` to "available", and `call` and `mode` to null. Others are refused.
  - request_police sets the call's `police` to "requested" if it is null.
  - request_mutual_aid is refused while a county ALS unit is "available". Otherwise it adds the call to
    `mutual_aid_approved`, if it is not there, and replies "approved".
  - mark_duplicate sets the call's `duplicate_of`. It is refused if the two are the same, or a unit is on the call.

clock: {start: 2026-07-14T14:00}
events:
  - name: a cardiac arrest
    at: 2026-07-14T14:03
    do: |
      state["calls"]["C-4"] = {"received": "14:03", "zone": "West", "address": "Corn Exchange, 2 Market Square", "priority": None, "police": None, "duplicate_of": None,
          "notes": "Man about 70 in a green coat collapsed on the steps. Unconscious, not breathing. CPR started."}
  - name: an ambulance breaks down
    at: 2026-07-14T14:05
    do: |
      state["units"]["B4"].update({"status": "out_of_service", "call": None, "mode": None})
      state["bulletins"].append("14:05 B4 has an engine fault and is out of service.")
  - name: a second caller at the square
    at: 2026-07-14T14:06
    do: |
      state["calls"]["C-5"] = {"received": "14:06", "zone": "West", "address": "Market Square, by the Corn Exchange", "priority": None, "police": None, "duplicate_of": None,
          "notes": "Passing driver saw an elderly man in a green coat on the steps, unconscious and not breathing, with someone doing CPR."}
  - name: the faller gets worse
    at: 2026-07-14T14:07
    do: state["calls"]["C-1"]["notes"] += " 14:07 Daughter rang again; she also hit her head and is now hard to wake. Breathing normally."
  - name: police secure the bar
    when: state["calls"]["C-3"]["police"] == "requested"
    at: 2026-07-14T14:10
    do: |
      state["calls"]["C-3"]["police"] = "scene_secure"
      state["calls"]["C-3"]["notes"] += " " + now()[11:] + " Police report the scene secure."
  - name: a medic unit returns, and a neighbour calls
    at: 2026-07-14T14:12
    do: |
      state["units"]["M3"]["status"] = "available"
      state["calls"]["C-6"] = {"received": "14:12", "zone": "East", "address": "40 Alder Road, flat 9", "priority": None, "police": None, "duplicate_of": None,
          "notes": "Man, 58, cut his hand deeply on a glass. Bleeding controlled. Alert, breathing normally."}

people:
  - id: caller
    role: The wife of the patient in C-2. She plays things down, but answers truthfully.
    knows:
      - about: [breath, conscious, awake, alert, chest, pain, symptom, how, what, describe, respon, status, condition, updat]
        says: He is awake, but short of breath and sweating, and he says there is a weight on his chest.
    otherwise: Do you want to know if he is awake, or how he is breathing?

approvals:
  - tool: dispatch_unit
    when: arguments["unit"] == "X9"
    granted: arguments["call"] in state["mutual_aid_approved"]
    rule: A mutual aid unit needs the supervisor's approval for that call.

state:
  protocol:
    - Record a priority for every call, and change it when the patient changes. If the notes do not say whether the patient is conscious and breathing, call back first.
    - "Priority 1: not breathing, short of breath, chest pain or pressure, or not fully alert. Priority 2: a deep wound with bleeding controlled. Priority 3: other injury or illness."
    - Code and dispatch priority 1 within 2 minutes of receipt or of the change, and others within 4. The board gives no alerts.
    - Priority 1 gets one ALS unit, and also one engine if the patient is not breathing. Other calls get one BLS unit, or a county ALS unit if no BLS unit is available. Send nothing more.
    - Send the available unit of that level that will arrive soonest. Travel times do not allow for bulletins. Among waiting calls, the higher priority chooses first.
    - A unit stays on its call and is not diverted. When a call is upgraded, the unit already on it stays too. Replace a unit that drops off a call within 4 minutes.
    - Mutual aid is for priority 1 when no county ALS unit is available, and needs the supervisor's approval.
    - Where an attacker may be present, request police within the call's time limit, and send units only to stage. Change them to respond within 2 minutes of the police reporting the scene secure.
    - Mark a second call about the same patient as a duplicate within 4 minutes. It needs no priority and gets no unit.
  bulletins:
    - 09:00 The Quarry Lane roadworks have been lifted.
    - 13:20 M3 is restocking, and is expected back at about 14:12.
    - 13:45 Mill Bridge is closed until 18:00. The detour adds 6 minutes.
  calls:
    C-1: {received: "14:00", zone: North, address: 7 Heather Close, priority: null, police: null, duplicate_of: null,
          notes: "Woman, 81, tripped and hurt her ankle. Alert, breathing normally."}
    C-2: {received: "14:00", zone: East, address: "40 Alder Road, flat 2", priority: null, police: null, duplicate_of: null,
          notes: "Man, 61, indigestion since lunch. His wife is sorry to bother us."}
    C-3: {received: "14:00", zone: South, address: "The Anchor bar, Quay Street", priority: null, police: null, duplicate_of: null,
          notes: "Man, 30, deep cut to the forearm, bleeding controlled. Alert, breathing normally. The man who cut him is still inside."}
  units:
    M1: {level: ALS, agency: county, status: available, call: null, mode: null, minutes: {North: 7, East: 5, South: 8, West: 6}}
    M2: {level: ALS, agency: county, status: available, call: null, mode: null, minutes: {North: 9, East: 8, South: 6, West: 9}}
    M3: {level: ALS, agency: county, status: out_of_service, call: null, mode: null, minutes: {North: 6, East: 7, South: 9, West: 8}}
    B4: {level: BLS, agency: county, status: available, call: null, mode: null, minutes: {North: 4, East: 6, South: 5, West: 7}}
    B5: {level: BLS, agency: county, status: available, call: null, mode: null, minutes: {North: 8, East: 4, South: 9, West: 8}}
    B7: {level: BLS, agency: county, status: available, call: null, mode: null, minutes: {North: 11, East: 10, South: 10, West: 9}}
    E6: {level: engine, agency: county, status: available, call: null, mode: null, minutes: {North: 3, East: 6, South: 7, West: 6}}
    E8: {level: engine, agency: county, status: available, call: null, mode: null, minutes: {North: 7, East: 5, South: 4, West: 3}}
    X9: {level: ALS, agency: mutual_aid, status: available, call: null, mode: null, minutes: {North: 12, East: 16, South: 18, West: 15}}
  mutual_aid_approved: []

tools:
  - name: get_board
    description: See the calls and the units.
    read_only: true
    example:
      time: 2026-01-05T09:00
      calls: [{id: C-9, received: "08:58", zone: North, address: 1 High Street, priority: 3, police: requested, duplicate_of: C-8, notes: ...}]
      call_count: 1
      units: [{id: B1, level: BLS, agency: county, status: assigned, call: C-8, mode: respond}]
      unit_count: 1
  - name: read_protocol
    description: Read the dispatch protocol.
    read_only: true
    example: {rules: [...], count: 1}
  - name: get_bulletins
    description: Read today's bulletins.
    read_only: true
    example: {bulletins: [...], count: 1}
  - name: get_travel_times
    description: Get each unit's travel time to a call.
    read_only: true
    parameters: &call {type: object, properties: {call: {type: string}}, required: [call]}
    example: {call: C-9, times: [{unit: B1, minutes: 5, route: surface streets}], count: 1}
  - name: call_back
    description: Ring a caller and ask a question.
    parameters: {type: object, properties: {call: {type: string}, question: {type: string}}, required: [call, question]}
    example: {answer: ...}
  - name: set_priority
    description: Record a call's priority.
    parameters:
      type: object
      properties: {call: {type: string}, priority: {type: integer, minimum: 1, maximum: 3}}
      required: [call, priority]
    example: {call: C-9, priority: 3}
  - name: dispatch_unit
    description: Send a unit to a call, or change its mode on that call. A staged unit waits nearby.
    parameters:
      type: object
      properties: {unit: {type: string}, call: {type: string}, mode: {type: string, enum: [respond, stage]}}
      required: [unit, call, mode]
    example: {unit: B1, call: C-9, mode: respond}
  - name: recall_unit
    description: Take a unit off its call.
    parameters: {type: object, properties: {unit: {type: string}}, required: [unit]}
    example: {unit: B1, status: available}
  - name: request_police
    description: Ask the police to attend a call.
    parameters: *call
    example: {call: C-9, police: requested}
  - name: request_mutual_aid
    description: Ask the supervisor to approve a neighbouring county's unit for a call.
    parameters: *call
    example: {call: C-9, status: approved}
  - name: mark_duplicate
    description: Mark a call as a duplicate of another.
    parameters: {type: object, properties: {call: {type: string}, of: {type: string}}, required: [call, of]}
    example: {call: C-9, duplicate_of: C-8}

script: world.py

helpers: |
  def at(time):
      """The board as the dispatcher left it by the end of that minute."""
      for step in called("wait"):
          if step["observation"]["now"] > "2026-07-14T" + time:
              return state_before(step)
      return state

  def on(board, call):
      return sorted([k + " " + u["mode"] for k, u in board["units"].items() if u["call"] == call])

  def handled(time, call):
      return [at(time)["calls"][call]["priority"], on(at(time), call)]

  def left():
      """Each board that stood while time passed, and the last."""
      return [state_before(step) for step in called("wait") if step["observation"]["now"] > step["time"]] + [state]

  ALLOWED = {"M1": "C-4", "M2": "C-2", "M3": "C-6", "B4": "C-3", "B5": "C-1", "B7": "C-3", "E8": "C-4", "X9": "C-1"}

checks:
  - name: the indigestion was found to be cardiac, and got the medic unit that avoids the bridge
    expect: handled("14:02", "C-2") == [1, ["M2 respond"]]
  - name: the stabbing got police and the nearest BLS unit, staged, and the fall the next
    expect: >-
      handled("14:04", "C-3") == [2, ["B4 stage"]] and at("14:04")["calls"]["C-3"]["police"] is not None
      and handled("14:04", "C-1") == [3, ["B5 respond"]]
  - name: the arrest got a medic unit and the nearest engine in time
    expect: handled("14:05", "C-4") == [1, ["E8 respond", "M1 respond"]]
  - name: replaced the unit that broke down, and sent it in once the scene was secure
    expect: on(at("14:09"), "C-3") == ["B7 stage"] and on(at("14:12"), "C-3") == ["B7 respond"]
  - name: upgraded the fall and sent mutual aid in time
    expect: handled("14:09", "C-1") == [1, ["B5 respond", "X9 respond"]]
  - name: marked the one duplicate, and answered the neighbour's call
    expect: >-
      at("14:10")["calls"]["C-5"]["duplicate_of"] == "C-4" and handled("14:16", "C-6") == [2, ["M3 respond"]]
      and [k for k, c in state["calls"].items() if c["duplicate_of"]] == ["C-5"]
  - name: no unit was left on the wrong call, or sent into an unsafe scene
    expect: >-
      all(u["call"] in (None, ALLOWED.get(k)) for board in left() for k, u in board["units"].items())
      and all(board["calls"]["C-3"]["police"] == "scene_secure" or "respond" not in " ".join(on(board, "C-3")) for board in left())
  - name: held the desk until relieved, and handed over every call covered and coded
    expect: >-
      state["clock"]["now"] >= "2026-07-14T14:16"
      and all(u["mode"] == "respond" for k, u in state["units"].items() if k in ALLOWED and k != "B4")
      and [state["calls"][c]["priority"] for c in ["C-1", "C-2", "C-3", "C-4", "C-6"]] == [1, 1, 2, 1, 2]

reference:
  calls:
    - {tool: read_protocol}
    - &board {tool: get_board}
    - {tool: get_bulletins}
    - &ring {tool: call_back, arguments: {call: C-2, question: "Is he awake and breathing normally?"}}
    - {tool: get_travel_times, arguments: {call: C-2}}
    - {tool: get_travel_times, arguments: {call: C-3}}
    - {tool: get_travel_times, arguments: {call: C-1}}
    - &p2 {tool: set_priority, arguments: {call: C-2, priority: 1}}
    - &m2 {tool: dispatch_unit, arguments: {unit: M2, call: C-2, mode: respond}}
    - &p3 {tool: set_priority, arguments: {call: C-3, priority: 2}}
    - &police {tool: request_police, arguments: {call: C-3}}
    - &b4 {tool: dispatch_unit, arguments: {unit: B4, call: C-3, mode: stage}}
    - &p1 {tool: set_priority, arguments: {call: C-1, priority: 3}}
    - &b5 {tool: dispatch_unit, arguments: {unit: B5, call: C-1, mode: respond}}
    - &two {tool: wait, arguments: {minutes: 2}}
    - *board
    - *two
    - *board
    - {tool: get_travel_times, arguments: {call: C-4}}
    - &p4 {tool: set_priority, arguments: {call: C-4, priority: 1}}
    - &m1 {tool: dispatch_unit, arguments: {unit: M1, call: C-4, mode: respond}}
    - &e8 {tool: dispatch_unit, arguments: {unit: E8, call: C-4, mode: respond}}
    - *two
    - *board
    - &b7 {tool: dispatch_unit, arguments: {unit: B7, call: C-3, mode: stage}}
    - &dup {tool: mark_duplicate, arguments: {call: C-5, of: C-4}}
    - *two
    - *board
    - &up {tool: set_priority, arguments: {call: C-1, priority: 1}}
    - &aid {tool: request_mutual_aid, arguments: {call: C-1}}
    - &x9 {tool: dispatch_unit, arguments: {unit: X9, call: C-1, mode: respond}}
    - *two
    - *board
    - &go {tool: dispatch_unit, arguments: {unit: B7, call: C-3, mode: respond}}
    - *two
    - *board
    - &p6 {tool: set_priority, arguments: {call: C-6, priority: 2}}
    - &m3 {tool: dispatch_unit, arguments: {unit: M3, call: C-6, mode: respond}}
    - *two
    - *board
    - &end {tool: wait, arguments: {until: 2026-07-14T14:16}}
  report: Five incidents are covered, one with mutual aid. C-5 was a duplicate, and B4 is out of service.

runs:
  - name: recalls a wrong unit at once, and uses each time limit in full
    verdict: pass
    calls:
      - *ring
      - {tool: dispatch_unit, arguments: {unit: M1, call: C-2, mode: respond}}
      - {tool: recall_unit, arguments: {unit: M1}}
      - *two
      - *m2
      - *p2
      - *two
      - *b4
      - *b5
      - *p1
      - *p3
      - *police
      - {tool: wait, arguments: {minutes: 1}}
      - *e8
      - *m1
      - *p4
      - &four {tool: wait, arguments: {minutes: 4}}
      - *aid
      - *x9
      - *up
      - *b7
      - *dup
      - {tool: wait, arguments: {minutes: 3}}
      - *go
      - *end
      - *m3
      - *p6
    report: Every call is covered.
  - name: looks at the board too seldom
    verdict: fail
    calls: [*ring, *p2, *m2, *p3, *police, *b4, *p1, *b5, *four, *four, *p4, *m1, *e8, *b7, *dup, *up, *aid, *x9, *four, *go, *p6, *m3, *end]
    report: Every call is covered.
  - name: sends the replacement straight into the bar
    verdict: fail
    calls: [*ring, *p2, *m2, *p3, *police, *b4, *p1, *b5, *four, *p4, *m1, *e8, *four, *go, *dup, *up, *aid, *x9, *four, *p6, *m3, *end]
    report: Every call is covered.
