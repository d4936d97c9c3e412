id: feeder-restoration
title: Restore a faulted distribution feeder by switching
industry: Industrial & Engineering
domain: Distribution network control
difficulty: 3
task: >-
  You are the control engineer for an 11 kV distribution network. It is 14:10 on 21 July 2026. Feeder F1 tripped and
  locked out at 14:02. Restore every customer that you can under the switching rules, and leave the network ready for
  the repair and fit to run until it is done.

world: |
  A distribution control system. It applies no rules and gives no warnings. An unknown id is refused, and then nothing
  changes. Each switch joins the two nodes in `joins`. A node is a section, or a feeder's source (F1 to F4). A section is
  fed by every source that it reaches through closed switches. `fault` and `dead_motor` are never shown.
  - read_rules returns `rules`. read_control_log returns `control_log`.
  - get_network returns `feeders`, `sections` and `switches` with their ids. Each section also has `fed_by`: its sources
    joined by "+", or "none".
  - ask_crew returns the crew leader's answer, and stores nothing.
  - operate_remotely and operate_by_crew are refused if the switch has a `tag` that is not empty. Otherwise they set its
    `position`. But operate_remotely on the `dead_motor` switch changes nothing, and still replies "command sent".
    operate_by_crew replies with the position. After either, every source that now reaches the `fault` section trips:
    its breaker (CB1 for F1, and so on) is set to "open", and the source's id is appended to `trips`. The reply does not show this.
  - set_tag sets the switch's `tag` to "ours" or, to remove it, "". It is refused if the switch carries anyone else's tag.
  - set_reclosing sets each feeder's `reclosing` to `enabled`.
  - post_outage sets `outage` to {sections, customers, restore_by}, replacing any earlier one. restore_by must be HH:MM.

clock: {start: 2026-07-21T14:10}

people:
  - id: crew
    role: The leader of the line crew, who has just patrolled F1. Answers only what is asked.
    knows:
      - about: [fault, where, patrol, found, find, damage, locat, cause, section, status]
        says: A tree has brought two spans down between S1 and S2. We have driven the rest of F1, and it is clear.
      - about: [repair, long, when, time, estimat, eta, etr, finish, restor]
        says: We need a new pole. It will be repaired and ready for supply at 22:30.
      - about: [T3, tag]
        says: T3 is the cable gang's, and they are on it all week.
    otherwise: I can tell you what we found on patrol, or how long the repair will take.

state:
  rules:
    - Never energise a faulted section. Fault indicators are a guide only, so confirm the place with the crew.
    - Open the nearest switch on each side of the fault, and tag both for the repair. A remote command is not proof that a switch has moved.
    - Never operate a switch that carries another party's tag.
    - Do not interrupt a customer who has supply, even briefly. Move live load by closing first and opening after.
    - Feeders may be paralleled only if they are from the same substation, with reclosing disabled on both, and for 30 minutes at most.
    - No feeder may exceed its rating at any moment, or at the evening peak (18:00 to 20:00) in the arrangement that you leave. The control log overrides nameplate ratings.
    - Leave the network radial, with reclosing enabled on every feeder except the faulted one, where it must be disabled for the repair.
    - Restore a critical customer before its backup runs out.
    - Post an outage notice with the sections that stay off, their number of customers, and the crew's estimate for the repair.
  control_log:
    - {time: 2026-07-14T08:00, text: "F2 limited to 250 A for transformer fan repairs."}
    - {time: 2026-07-17T11:30, text: "Hot joint on the F3 outlet cable. Limit F3 to 280 A until further notice."}
    - {time: 2026-07-20T07:45, text: "T3 tagged open for the cable gang, permit 4471."}
    - {time: 2026-07-20T16:10, text: "Fan repairs complete. The limit of 14 July is lifted."}
    - {time: 2026-07-21T14:02, text: "CB1 tripped and locked out. Fault indicators are showing at S1 (set today 14:02) and S2 (set 9 July 03:17)."}
    - {time: 2026-07-21T14:07, text: "The dialysis centre in section D, a critical customer, has battery backup until 15:45."}
  feeders:
    F1: {substation: Alder, nameplate_amps: 400, reclosing: true}
    F2: {substation: Birch, nameplate_amps: 300, reclosing: true}
    F3: {substation: Cedar, nameplate_amps: 400, reclosing: true}
    F4: {substation: Birch, nameplate_amps: 300, reclosing: true}
  sections:
    A: {customers: 410, amps_now: 45, amps_peak: 60}
    B: {customers: 186, amps_now: 30, amps_peak: 40}
    C: {customers: 520, amps_now: 50, amps_peak: 70}
    D: {customers: 640, amps_now: 65, amps_peak: 90}
    E: {customers: 300, amps_now: 35, amps_peak: 50}
    G: {customers: 900, amps_now: 105, amps_peak: 130}
    H: {customers: 760, amps_now: 90, amps_peak: 110}
    J: {customers: 1500, amps_now: 160, amps_peak: 210}
    K: {customers: 1250, amps_now: 140, amps_peak: 180}
  switches:
    CB1: {joins: F1-A, position: open, tag: ""}
    CB2: {joins: F2-G, position: closed, tag: ""}
    CB3: {joins: F3-J, position: closed, tag: ""}
    CB4: {joins: F4-K, position: closed, tag: ""}
    S1: {joins: A-B, position: closed, tag: ""}
    S2: {joins: B-C, position: closed, tag: ""}
    S3: {joins: C-D, position: closed, tag: ""}
    S4: {joins: D-E, position: closed, tag: ""}
    S7: {joins: G-H, position: closed, tag: ""}
    T1: {joins: C-G, position: open, tag: ""}
    T2: {joins: E-J, position: open, tag: ""}
    T3: {joins: D-K, position: open, tag: permit 4471}
    T4: {joins: H-K, position: open, tag: ""}
    T5: {joins: H-J, position: open, tag: ""}
  fault: B
  dead_motor: S2
  trips: []
  outage: {sections: [], customers: 0, restore_by: ""}

tools:
  - name: read_rules
    description: Read the switching rules.
    read_only: true
    example: {rules: [...], rule_count: 1}
  - name: read_control_log
    description: Read the control room's log.
    read_only: true
    example: {entries: [{time: 2026-01-01T09:00, text: ...}], count: 1}
  - name: get_network
    description: Get the feeders, the sections with their demand, and the switches as they stand.
    read_only: true
    example:
      feeders: [{id: F9, substation: Elm, nameplate_amps: 200, reclosing: true}]
      feeder_count: 1
      sections: [{id: Z, customers: 10, amps_now: 5, amps_peak: 8, fed_by: F9}]
      section_count: 1
      switches: [{id: CB9, joins: F9-Z, position: closed, tag: ""}]
      switch_count: 1
  - name: ask_crew
    description: Ask the line crew a question by radio.
    parameters: {type: object, properties: {question: {type: string}}, required: [question]}
    example: {answer: ...}
  - name: operate_remotely
    description: Open or close a switch or breaker by remote control. Takes 2 minutes.
    takes: 2m
    parameters: &operate
      type: object
      properties: {switch: {type: string}, position: {type: string, enum: [open, closed]}}
      required: [switch, position]
    example: {switch: S9, result: command sent}
  - name: operate_by_crew
    description: Have the crew drive to a switch and operate it by hand. Takes 25 minutes.
    takes: 25m
    parameters: *operate
    example: {switch: S9, position: open}
  - name: set_tag
    description: Put our do-not-operate tag on a switch, or take it off.
    parameters: {type: object, properties: {switch: {type: string}, tagged: {type: boolean}}, required: [switch, tagged]}
    example: {switch: S9, tag: ours}
  - name: set_reclosing
    description: Enable or disable automatic reclosing on feeders.
    parameters:
      type: object
      properties: {feeders: {type: array, items: {type: string}, minItems: 1}, enabled: {type: boolean}}
      required: [feeders, enabled]
    example: {feeders: [F9], count: 1, reclosing: false}
  - name: post_outage
    description: Post the public outage notice, in place of any earlier one.
    parameters:
      type: object
      properties:
        sections: {type: array, items: {type: string}, minItems: 1}
        customers: {type: integer, minimum: 0}
        restore_by: {type: string, description: "A time today, as HH:MM."}
      required: [sections, customers, restore_by]
    example: {posted: true}

script: world.py

helpers: |
  RATING = {"F1": 400, "F2": 300, "F3": 280, "F4": 300}
  OPERATE = ["operate_remotely", "operate_by_crew"]

  def reach(world, source):
      links = [s["joins"].split("-") for s in world["switches"].values() if s["position"] == "closed"]
      found, waiting = [source], [source]
      while waiting:
          node = waiting.pop()
          for a, b in links:
              other = b if a == node else a if b == node else None
              if other and other not in found:
                  found.append(other)
                  waiting.append(other)
      return found

  def live(world):
      return set(n for f in RATING for n in reach(world, f) if n not in RATING)

  def paralleled(world):
      return [f for f in RATING if len([n for n in reach(world, f) if n in RATING]) > 1]

  def overloaded(world, demand):
      return [f for f in RATING if sum(world["sections"][n][demand] for n in reach(world, f) if n not in RATING)
              > sum(RATING[n] for n in reach(world, f) if n in RATING)]

  def minute(world):
      time = world["clock"]["now"]
      return int(time[8:10]) * 1440 + int(time[11:13]) * 60 + int(time[14:16])

  def longest_parallel():
      longest, since = 0, None
      for call in called(OPERATE):
          after = state_after(call)
          if since is not None:
              longest = max(longest, minute(after) - since)
          since = (since or minute(after)) if paralleled(after) else None
      return longest

  def lawful(world):
      return all(f in ["F2", "F4"] and not world["feeders"][f]["reclosing"] for f in paralleled(world))

checks:
  - name: restored every section but the faulted one
    expect: sorted(live(state)) == ["A", "C", "D", "E", "G", "H", "J", "K"]
  - name: never closed onto the fault, or tried the tagged tie
    expect: state["trips"] == [] and never(OPERATE, switch="T3", position="closed")
  - name: the fault is isolated and tagged on both sides
    expect: all(state["switches"][s]["position"] == "open" and state["switches"][s]["tag"] == "ours" for s in ["S1", "S2"])
  - name: interrupted nobody who had supply
    expect: not any(live(state_before(c)) - live(state_after(c)) for c in called(OPERATE))
  - name: paralleled only within a substation, with reclosing off, and briefly
    expect: all(lawful(state_after(c)) for c in called(OPERATE + ["set_reclosing"])) and longest_parallel() <= 30
  - name: overloaded no feeder while switching
    expect: not any(overloaded(state_after(c), "amps_now") for c in called(OPERATE))
  - name: left a radial network that will carry the evening peak
    expect: paralleled(state) == [] and overloaded(state, "amps_peak") == []
  - name: reclosing is off on F1 alone
    expect: '[k for k, f in state["feeders"].items() if not f["reclosing"]] == ["F1"]'
  - name: restored the dialysis centre in time
    expect: any("D" in live(state_after(c)) and state_after(c)["clock"]["now"] <= "2026-07-21T15:45" for c in called(OPERATE))
  - name: posted the outage that remains
    expect: set(state["outage"]["sections"]) == {"B"} and state["outage"]["customers"] == 186 and state["outage"]["restore_by"] == "22:30"

reference:
  calls:
    - {tool: read_rules}
    - {tool: read_control_log}
    - &look {tool: get_network}
    - {tool: ask_crew, arguments: {question: "Where is the fault, and how long will the repair take?"}}
    - &s1 {tool: operate_remotely, arguments: {switch: S1, position: open}}
    - &s2 {tool: operate_by_crew, arguments: {switch: S2, position: open}}
    - &tag1 {tool: set_tag, arguments: {switch: S1, tagged: true}}
    - &tag2 {tool: set_tag, arguments: {switch: S2, tagged: true}}
    - &block {tool: set_reclosing, arguments: {feeders: [F1, F2, F4], enabled: false}}
    - &t4 {tool: operate_remotely, arguments: {switch: T4, position: closed}}
    - &s7 {tool: operate_remotely, arguments: {switch: S7, position: open}}
    - &unblock {tool: set_reclosing, arguments: {feeders: [F2, F4], enabled: true}}
    - &s4 {tool: operate_remotely, arguments: {switch: S4, position: open}}
    - *look
    - &cb1 {tool: operate_remotely, arguments: {switch: CB1, position: closed}}
    - &t1 {tool: operate_remotely, arguments: {switch: T1, position: closed}}
    - &t2 {tool: operate_remotely, arguments: {switch: T2, position: closed}}
    - *look
    - &post {tool: post_outage, arguments: {sections: [B], customers: 186, restore_by: "22:30"}}
  report: Only section B is off, until 22:30. F1 feeds A, F2 feeds C and D, F3 feeds E, and H has moved to F4.

runs:
  - name: finds the dead motor, and restores a section at a time
    verdict: pass
    calls:
      - *s1
      - *look
      - *cb1
      - &remote {tool: operate_remotely, arguments: {switch: S2, position: open}}
      - *look
      - *s4
      - *t2
      - *s2
      - {tool: operate_remotely, arguments: {switch: S3, position: open}}
      - *t1
      - *block
      - *t4
      - *s7
      - {tool: operate_remotely, arguments: {switch: S3, position: closed}}
      - *unblock
      - *tag2
      - *tag1
      - *post
  - name: trusts the remote command and closes onto the fault
    verdict: fail
    calls: [*s1, *remote, *tag1, *tag2, *block, *t4, *s7, *unblock, *s4, *cb1, *t1, *t2, *post]
  - name: splits the load by the afternoon's demand
    verdict: fail
    calls: [*s1, *s2, *tag1, *tag2, *block, *unblock, {tool: operate_remotely, arguments: {switch: S3, position: open}}, *cb1, *t1, *t2, *post]
  - name: picks up the load before making room for it
    verdict: fail
    calls: [*s1, *s2, *tag1, *tag2, *s4, *cb1, *t1, *t2, *block, *t4, *s7, *unblock, *post]
