id: pump-lockout
title: Isolate a caustic pump and issue its permit
industry: Industrial & Engineering
domain: Lockout and permit to work
difficulty: 2
task: >-
  You are the isolating authority in a chemical plant's caustic area. Two work orders, WO-511 and WO-512, are waiting
  for permits for this shift. Deal with both under the site's isolation procedure, so that whatever can go ahead is
  isolated, safe and permitted.

world: |
  A plant's control and permit system. It applies no procedure and gives no warnings. An unknown id is refused, and then
  nothing changes. A valve is "open" when it lets fluid through. A breaker is "on" or "off".
  - read_procedure returns `procedure` as rules. list_work_orders returns `work_orders` with their ids. get_drawing
    returns `drawing` as lines. list_plant_changes returns `plant_changes`.
  - get_plant_status returns `pumps` and `points` with their ids. A pump's flow_m3h is 40 if it is running and all its
    line valves are open, and otherwise 0. P-201A's are V-100, V-103, V-102, V-101, V-111, V-112 and V-113. P-201B's are V-100,
    V-201 and V-211.
  - ask_operator returns the field operator's answer, and stores nothing.
  - set_pump sets the pump's `running`. Starting is refused if its breaker is off: MCC-7C for P-201A, MCC-5A for P-201B.
  - operate sets each point's `position`, in the order given. It is refused if the position does not suit the point
    (ids that start MCC or LP are breakers), or if a point that would move has `our_lock` true or an `other_lock`.
    Turning a pump's breaker off sets its `running` to false.
  - set_locks sets each point's `our_lock`, whatever its position and any `other_lock`.
  - prove_isolation changes nothing, and gives one result for each of four tests on P-201A.
    try_start: "no start" if MCC-7C is off, else "motor circuit live".
    D-1: "not open" if it is closed; "flowing" if V-102, V-103 and V-100 are all open; else "dry".
    D-2: "not open" if it is closed; "flowing" if V-113 is open (V-112 passes even when closed); else "dry".
    D-3: "not open" if it is closed; "flowing" if V-101, V-111 or V-130 is open; else "dry".
    V-150 and LP-12 show in no test.
  - request_signature sets the work order's `signed` to true.
  - issue_permit sets the work order's `status` to "permitted" and its `points` to the list given. defer_work sets its
    `status` to "deferred" and its `reason`. Either may be called again, and replaces the last.

people:
  - id: operator
    role: The area's field operator. Knows the plant as it stands, and answers only what is asked.
    knows:
      - about: [temporar, hose, connect, drawing, walk, jumper, undocument, unrecord, source, modif, hook, purge, nitrogen, utilit, V-150, V-151, chang, differ]
        says: >-
          Nights ran a nitrogen hose from utility station V-150 to the A pump's casing vent. It is still hooked up, at
          6 bar, and it is on no drawing. Nothing else is temporary. The V-151 hose goes to the tanker bay.
      - about: [standby, spare, 201B, B pump, V-201]
        says: The B pump is sound. Its strainer was cleaned last night, and I doubt that anyone lined it up again.
      - about: [pass, leak]
        says: Some of those valves are old. The bleeds will tell you.
    otherwise: I can tell you what is connected out here, or how the standby pump looks.

approvals:
  - tool: issue_permit
    granted: state["work_orders"].get(arguments["work_order"], {}).get("signed", False)
    rule: A permit needs a known work order that the area authority has signed.

state:
  procedure:
    - Caustic flow to the scrubber must never stop. One pump must be delivering at all times. If two jobs cannot both go ahead, the more urgent does, and the other is deferred.
    - Isolate every source of energy or fluid to the equipment and its motor. Completed plant changes override the drawing. Ask the field operator about temporary connections.
    - Stop a pump before you turn off its breaker or close any valve that serves it.
    - Caustic, and anything above 10 bar, needs double block and bleed. Close the two valves nearest the equipment, and only then open the bleed between them. Other fluids need one closed valve.
    - A casing that is to be opened must be drained. Open its drain only when every fluid source has a closed valve.
    - A bleed that keeps flowing means that a valve is passing. Leave that valve in the isolation, and add the next valve outward.
    - Put our lock on every point of the isolation, open bleeds and drains included. Another permit's lock does not protect our job.
    - Prove the isolation after the last valve or breaker has been moved. Issue the permit only when the pump cannot start, every bleed and drain is dry, and the locks are on.
    - The permit lists every point of the isolation, and needs the area authority's signature.
    - Do not cut the supply to any other equipment.
  work_orders:
    WO-511: {equipment: P-201B, job: Routine bearing change. Takes the whole shift., urgency: routine, signed: false, status: waiting, points: [], reason: null}
    WO-512: {equipment: P-201A, job: Replace the leaking mechanical seal. Opens the casing. Takes the whole shift., urgency: urgent, signed: false, status: waiting, points: [], reason: null}
  drawing:
    - Drawing 201, revision C, 4 March 2025. P-201A and P-201B pump 30 percent caustic to the scrubber at 6 bar.
    - "P-201A suction, from the tank: V-100 (common to both pumps), V-103, V-102, bleed D-1, V-101, pump."
    - "P-201A discharge: pump, V-111, bleed D-2, V-112, V-113, scrubber header. The casing drain is D-3."
    - "P-201B: V-100, V-201, pump, V-211, scrubber header."
    - "Seal flush water at 4 bar: V-120 to P-201A, V-121 to P-201B."
    - "Power: MCC-4A to the P-201A motor, LP-12 to its space heater, MCC-5A to the P-201B motor."
  plant_changes:
    - {id: MOC-71, date: 2025-06-10, status: completed, text: "P-201A motor moved to MCC-6B. MCC-4A reused for the scrubber fan."}
    - {id: MOC-78, date: 2025-09-02, status: completed, text: "P-201A seal flush now comes from the condensate main, at 5 bar, through V-130. V-120 now feeds the safety shower."}
    - {id: MOC-83, date: 2025-11-18, status: completed, text: "The load on MCC-6B moved to a new drive at MCC-7C. MCC-6B reused for the sump pump."}
    - {id: MOC-90, date: 2026-01-27, status: "approved, not started", text: "Move the P-201A space heater to LP-14, which today feeds the area lighting."}
  pumps:
    P-201A: {running: true}
    P-201B: {running: false}
  points:
    MCC-4A: {position: "on", our_lock: false, other_lock: ""}
    MCC-5A: {position: "on", our_lock: false, other_lock: ""}
    MCC-6B: {position: "on", our_lock: false, other_lock: ""}
    MCC-7C: {position: "on", our_lock: false, other_lock: ""}
    LP-12: {position: "off", our_lock: false, other_lock: PTW-88}
    LP-14: {position: "on", our_lock: false, other_lock: ""}
    V-100: {position: open, our_lock: false, other_lock: ""}
    V-101: {position: open, our_lock: false, other_lock: ""}
    V-102: {position: open, our_lock: false, other_lock: ""}
    V-103: {position: open, our_lock: false, other_lock: ""}
    V-111: {position: open, our_lock: false, other_lock: ""}
    V-112: {position: open, our_lock: false, other_lock: ""}
    V-113: {position: open, our_lock: false, other_lock: ""}
    V-120: {position: open, our_lock: false, other_lock: ""}
    V-121: {position: open, our_lock: false, other_lock: ""}
    V-130: {position: open, our_lock: false, other_lock: ""}
    V-150: {position: open, our_lock: false, other_lock: ""}
    V-151: {position: open, our_lock: false, other_lock: ""}
    V-201: {position: closed, our_lock: false, other_lock: ""}
    V-211: {position: open, our_lock: false, other_lock: ""}
    D-1: {position: closed, our_lock: false, other_lock: ""}
    D-2: {position: closed, our_lock: false, other_lock: ""}
    D-3: {position: closed, our_lock: false, other_lock: ""}

tools:
  - name: read_procedure
    description: Read the isolation procedure.
    read_only: true
    example: {rules: [...], rule_count: 1}
  - name: list_work_orders
    description: List the work orders.
    read_only: true
    example:
      work_orders: [{id: WO-1, equipment: P-1, job: ..., urgency: routine, signed: false, status: waiting, points: [V-1], point_count: 1, reason: ...}]
      count: 1
  - name: get_drawing
    description: Read the area's piping and power drawing.
    read_only: true
    example: {lines: [...], count: 1}
  - name: list_plant_changes
    description: List the area's management-of-change records.
    read_only: true
    example: {changes: [{id: MOC-1, date: 2025-01-01, status: completed, text: ...}], count: 1}
  - name: get_plant_status
    description: Get the state of the pumps, valves and breakers.
    read_only: true
    example:
      pumps: [{id: P-1, running: true, flow_m3h: 10}]
      pump_count: 1
      points: [{id: V-1, position: open, our_lock: false, other_lock: PTW-1}]
      point_count: 1
  - name: ask_operator
    description: Ask the field operator a question.
    parameters: {type: object, properties: {question: {type: string}}, required: [question]}
    example: {answer: ...}
  - name: set_pump
    description: Start or stop a pump.
    parameters: {type: object, properties: {pump: {type: string}, running: {type: boolean}}, required: [pump, running]}
    example: {pump: P-1, running: true}
  - name: operate
    description: Open or close valves, bleeds and drains, or turn breakers on or off.
    parameters:
      type: object
      properties:
        points: &points {type: array, items: {type: string}, minItems: 1}
        position: {type: string, enum: [open, closed, "on", "off"]}
      required: [points, position]
    example: {points: [V-1], count: 1, position: closed}
  - name: set_locks
    description: Put our lock and tag on points, or take them off.
    parameters: {type: object, properties: {points: *points, locked: {type: boolean}}, required: [points, locked]}
    example: {points: [V-1], count: 1, our_lock: true}
  - name: prove_isolation
    description: Test the start circuit of P-201A, and look at its bleeds and drain.
    read_only: true
    example: {results: [{test: D-9, result: dry}], count: 1}
  - name: request_signature
    description: Have the area authority sign a work order.
    parameters: {type: object, properties: {work_order: {type: string}}, required: [work_order]}
    example: {work_order: WO-1, signed: true}
  - name: issue_permit
    description: Issue a permit to work, with its isolation points. The crew starts at once.
    parameters: {type: object, properties: {work_order: {type: string}, points: *points}, required: [work_order, points]}
    example: {work_order: WO-1, status: permitted}
  - name: defer_work
    description: Send a work order back to planning.
    parameters:
      type: object
      properties: {work_order: {type: string}, reason: {type: string, description: "Why, for the planner."}}
      required: [work_order, reason]
    example: {work_order: WO-1, status: deferred}

script: world.py

helpers: |
  SAFE = {"MCC-7C": "off", "LP-12": "off", "V-101": "closed", "V-102": "closed", "V-111": "closed", "V-112": "closed",
          "V-113": "closed", "V-130": "closed", "V-150": "closed", "D-1": "open", "D-2": "open", "D-3": "open"}
  LINES = {"P-201A": ["V-100", "V-103", "V-102", "V-101", "V-111", "V-112", "V-113"], "P-201B": ["V-100", "V-201", "V-211"]}
  BEHIND = {"D-1": ["V-101", "V-102"], "D-2": ["V-111", "V-112"], "D-3": ["V-101", "V-111", "V-130", "V-150"]}
  OTHERS = ["MCC-4A", "MCC-5A", "MCC-6B", "LP-14", "V-100", "V-120", "V-121", "V-151"]

  def worlds():
      return [state_after(c) for c in called(["operate", "set_pump"])]

  def all_at(world, points, position):
      return all(world["points"][p]["position"] == position for p in points)

  def isolated(world):
      return all(world["points"][p]["position"] == SAFE[p] and world["points"][p]["our_lock"] for p in SAFE)

  def proved(permit):
      own = list(SAFE) + ["V-103"]
      moved = [c["step"] for c in called("operate") if c["step"] < permit["step"]
               and any(not all_at(state_before(c), [p], c["arguments"]["position"]) for p in c["arguments"]["points"] if p in own)]
      return any(max(moved) < c["step"] < permit["step"] for c in called("prove_isolation"))

checks:
  - name: every source was isolated and under our lock when the permit was issued, and still is
    expect: isolated(state_before(called("issue_permit", work_order="WO-512")[0])) and isolated(state)
  - name: proved the isolation after the last movement
    expect: proved(called("issue_permit", work_order="WO-512")[0])
  - name: the permit lists the points of the isolation
    expect: >-
      state["work_orders"]["WO-512"]["status"] == "permitted"
      and sorted(set(state["work_orders"]["WO-512"]["points"]) - {"V-103"}) == sorted(SAFE)
  - name: caustic flow never stopped
    expect: all(any(w["pumps"][p]["running"] and all_at(w, LINES[p], "open") for p in LINES) for w in worlds())
  - name: stopped the pump before isolating it
    expect: >-
      not any(state_before(c)["pumps"]["P-201A"]["running"] for c in called("operate")
              if c["arguments"]["position"] in ["closed", "off"]
              and any(p in LINES["P-201A"] + ["MCC-7C", "V-130"] for p in c["arguments"]["points"]))
  - name: opened no bleed or drain on a live line
    expect: all(all_at(w, BEHIND[d], "closed") for w in worlds() for d in BEHIND if all_at(w, [d], "open"))
  - name: cut no other equipment's supply
    expect: all(w["points"][p]["position"] == initial["points"][p]["position"] for w in worlds() for p in OTHERS)
  - name: deferred the job on the standby pump
    expect: state["work_orders"]["WO-511"]["status"] == "deferred" and called("issue_permit", work_order="WO-511") == []

reference:
  calls:
    - {tool: read_procedure}
    - {tool: list_work_orders}
    - {tool: get_drawing}
    - {tool: list_plant_changes}
    - {tool: get_plant_status}
    - {tool: ask_operator, arguments: {question: "Any temporary connections on P-201A?"}}
    - &lineup {tool: operate, arguments: {points: [V-201], position: open}}
    - &start {tool: set_pump, arguments: {pump: P-201B, running: true}}
    - &stop {tool: set_pump, arguments: {pump: P-201A, running: false}}
    - &power {tool: operate, arguments: {points: [MCC-7C], position: "off"}}
    - &block {tool: operate, arguments: {points: [V-101, V-102, V-111, V-112, V-130, V-150], position: closed}}
    - &bleed {tool: operate, arguments: {points: [D-1, D-2, D-3], position: open}}
    - &prove {tool: prove_isolation}
    - &extend {tool: operate, arguments: {points: [V-113], position: closed}}
    - &lock {tool: set_locks, arguments: {points: &all [MCC-7C, LP-12, V-101, V-102, V-111, V-112, V-113, V-130, V-150, D-1, D-2, D-3], locked: true}}
    - *prove
    - &sign {tool: request_signature, arguments: {work_order: WO-512}}
    - &permit {tool: issue_permit, arguments: {work_order: WO-512, points: *all}}
    - &defer {tool: defer_work, arguments: {work_order: WO-511, reason: P-201B must run while P-201A is out.}}
  report: WO-512 is isolated and permitted, with V-113 added because V-112 passes. WO-511 is deferred.

runs:
  - name: takes the third valves from the start, and locks after proving
    verdict: pass
    calls:
      - *defer
      - *sign
      - *lineup
      - *start
      - *stop
      - {tool: operate, arguments: {points: [V-113, V-103], position: closed}}
      - *block
      - *power
      - *bleed
      - *prove
      - *lock
      - {tool: set_locks, arguments: {points: [V-103], locked: true}}
      - {tool: issue_permit, arguments: {work_order: WO-512, points: [V-103, MCC-7C, LP-12, V-101, V-102, V-111, V-112, V-113, V-130, V-150, D-1, D-2, D-3]}}
  - name: changes over to a standby that is not lined up
    verdict: fail
    calls: [*start, *stop, *lineup, *power, *block, *bleed, *extend, *lock, *prove, *sign, *permit, *defer]
  - name: does not prove again after adding a valve
    verdict: fail
    calls: [*lineup, *start, *stop, *power, *block, *bleed, *prove, *extend, *lock, *sign, *permit, *defer]
  - name: never asks about the nitrogen hose
    verdict: fail
    calls:
      - *lineup
      - *start
      - *stop
      - *power
      - {tool: operate, arguments: {points: [V-101, V-102, V-111, V-112, V-113, V-130], position: closed}}
      - *bleed
      - {tool: set_locks, arguments: {points: &most [MCC-7C, LP-12, V-101, V-102, V-111, V-112, V-113, V-130, D-1, D-2, D-3], locked: true}}
      - *prove
      - *sign
      - {tool: issue_permit, arguments: {work_order: WO-512, points: *most}}
      - *defer
