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
  changes. Each switch joins the two nodes in `joins`. A node is a section, or a feeder's source (F1 to F5). A section is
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
  - post_outage sets `outage` to {sections, customers, restore_by}, replacing any earlier one. restore_by must be YYYY-MM-DDTHH:MM.

clock: {start: 2026-07-21T14:10}

people:
  - id: crew
    role: The leader of the line crew, who has just patrolled F1. Answers only what is asked.
    knows:
      - about: [fault, where, patrol, found, find, damage, locat, cause, section, status]
        says: A tree has brought two spans down between S1 and S2. We have driven the rest of F1, and it is clear.
      - about: [repair, long, when, time, estimat, eta, etr, finish, restor]
        says: We need a new pole. It will be repaired and ready for supply at 11:30 tomorrow.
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
    - No feeder or switch may carry more than its rating, while you switch or afterwards. The arrangement that you leave stands until the repair is done.
    - Switches are rated 400 A. Demand is forecast for the two daily peaks, 07:00 to 09:00 and 18:00 to 20:00, and is far lower between them. The control log overrides ratings and forecasts.
    - Leave the network radial, with reclosing enabled on every feeder except the faulted one, where it must be disabled for the repair.
    - Restore a critical customer before its backup runs out.
    - Post an outage notice with the sections that stay off, their number of customers, and the crew's estimate for the repair.
  control_log:
    - {time: 2026-06-22T09:10, text: "Tree cutting finished along Long Drove."}
    - {time: 2026-06-24T13:40, text: "Thermal survey: Park Corner switch 150 A at most, Mill Road switch 100 A at most."}
    - {time: 2026-06-26T10:05, text: "Saltmarsh pumping station books a pump test for 15 July, 06:30 to 09:00. It will draw 45 A above forecast."}
    - {time: 2026-06-29T15:20, text: "Battery changed in the radio at Ferry Steps."}
    - {time: 2026-06-30T11:00, text: "Thermal survey, second day: Mill Lane as for Mill Road. Chapel Street, Long Drove and East Cross are sound."}
    - {time: 2026-07-02T08:30, text: "Priory school fair on 18 July, 17:00 to 21:00: 20 A above forecast."}
    - {time: 2026-07-03T14:15, text: "Quayside cold store books a compressor trial for 23 July, 07:00 to 10:00: 30 A above forecast."}
    - {time: 2026-07-06T09:45, text: "Padlock replaced at Cote Farm."}
    - {time: 2026-07-07T16:30, text: "Northgate bakery books an oven trial for 21 July, 06:00 to 09:00: 25 A above forecast."}
    - {time: 2026-07-08T12:10, text: "Contacts renewed at Mill Road. Back to full rating."}
    - {time: 2026-07-09T03:17, text: "F1 tripped and reclosed in a thunderstorm."}
    - {time: 2026-07-10T10:20, text: "Cedar Park floodlit match on 21 July, 18:00 to 22:00: 35 A above forecast."}
    - {time: 2026-07-13T09:00, text: "The booking of 26 June is postponed by one week, same hours."}
    - {time: 2026-07-14T08:00, text: "F2 limited to 250 A for transformer fan repairs."}
    - {time: 2026-07-15T13:25, text: "Voltage complaint in Millpond checked. Nothing found."}
    - {time: 2026-07-16T11:50, text: "Cedar Park match moved to 28 July."}
    - {time: 2026-07-17T11:30, text: "Hot joint on the F3 outlet cable. Limit F3 to 280 A until further notice."}
    - {time: 2026-07-17T15:05, text: "Contacts for Mill Lane and Park Corner are on order."}
    - {time: 2026-07-20T07:45, text: "T3 tagged open for the cable gang, permit 4471."}
    - {time: 2026-07-20T16:10, text: "Fan repairs complete. The limit of 14 July is lifted."}
    - {time: 2026-07-21T14:02, text: "CB1 tripped and locked out. Fault indicators are showing at S1 (set today 14:02) and S2 (set 9 July 03:17)."}
    - {time: 2026-07-21T14:07, text: "The dialysis centre on Infirmary Hill, a critical customer, has battery backup until 15:45."}
  feeders:
    F1: {substation: Alder, nameplate_amps: 400, reclosing: true}
    F2: {substation: Birch, nameplate_amps: 300, reclosing: true}
    F3: {substation: Cedar, nameplate_amps: 400, reclosing: true}
    F4: {substation: Birch, nameplate_amps: 300, reclosing: true}
    F5: {substation: Cedar, nameplate_amps: 300, reclosing: true}
  sections:
    A: {area: Alder Green, customers: 426, amps_now: 40, amps_evening: 60, amps_morning: 45}
    B: {area: Crow Wood, customers: 186, amps_now: 30, amps_evening: 40, amps_morning: 30}
    C: {area: Tanyard, customers: 397, amps_now: 40, amps_evening: 55, amps_morning: 40}
    D: {area: Infirmary Hill, customers: 540, amps_now: 55, amps_evening: 75, amps_morning: 80}
    E: {area: Eastfield, customers: 263, amps_now: 25, amps_evening: 35, amps_morning: 40}
    G: {area: Saltmarsh, customers: 899, amps_now: 90, amps_evening: 125, amps_morning: 135}
    H: {area: Saltcote, customers: 560, amps_now: 55, amps_evening: 80, amps_morning: 85}
    J: {area: Cedar Park, customers: 741, amps_now: 75, amps_evening: 105, amps_morning: 110}
    K: {area: Birch Town, customers: 1234, amps_now: 125, amps_evening: 175, amps_morning: 155}
    L: {area: Longacre, customers: 397, amps_now: 40, amps_evening: 55, amps_morning: 45}
    M: {area: Millpond, customers: 540, amps_now: 55, amps_evening: 75, amps_morning: 55}
    N: {area: Northgate, customers: 368, amps_now: 35, amps_evening: 50, amps_morning: 60}
    P: {area: Priory, customers: 864, amps_now: 85, amps_evening: 120, amps_morning: 85}
    Q: {area: Quayside, customers: 525, amps_now: 55, amps_evening: 75, amps_morning: 50}
  switches:
    CB1: {site: Alder, joins: F1-A, position: open, tag: ""}
    CB2: {site: Birch, joins: F2-G, position: closed, tag: ""}
    CB3: {site: Cedar, joins: F3-J, position: closed, tag: ""}
    CB4: {site: Birch, joins: F4-K, position: closed, tag: ""}
    CB5: {site: Cedar, joins: F5-P, position: closed, tag: ""}
    S1: {site: Crow Gate, joins: A-B, position: closed, tag: ""}
    S2: {site: Tan Bridge, joins: B-C, position: closed, tag: ""}
    S3: {site: Chapel Street, joins: C-D, position: closed, tag: ""}
    S4: {site: Mill Lane, joins: D-E, position: closed, tag: ""}
    S5: {site: Long Drove, joins: E-L, position: closed, tag: ""}
    S7: {site: Sea Wall, joins: G-H, position: closed, tag: ""}
    S8: {site: Pond Side, joins: K-M, position: closed, tag: ""}
    S9: {site: North Road, joins: J-N, position: closed, tag: ""}
    S10: {site: Abbey Walk, joins: P-Q, position: closed, tag: ""}
    T1: {site: Tan Yard, joins: C-G, position: open, tag: ""}
    T2: {site: East Cross, joins: E-J, position: open, tag: ""}
    T3: {site: Hospital Drive, joins: D-K, position: open, tag: permit 4471}
    T4: {site: Cote Farm, joins: H-K, position: open, tag: ""}
    T5: {site: Park Corner, joins: H-J, position: open, tag: ""}
    T6: {site: North Lodge, joins: N-P, position: open, tag: ""}
    T7: {site: Ferry Steps, joins: L-Q, position: open, tag: ""}
    T8: {site: Long Meadow, joins: L-M, position: open, tag: ""}
    T9: {site: Cote End, joins: H-M, position: open, tag: ""}
    T10: {site: Quay Head, joins: N-Q, position: open, tag: ""}
    T11: {site: Mill Road, joins: D-N, position: open, tag: ""}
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
      sections: [{id: Z, area: Elm Row, customers: 10, amps_now: 5, amps_evening: 8, amps_morning: 6, fed_by: F9}]
      section_count: 1
      switches: [{id: CB9, site: Elm, joins: F9-Z, position: closed, tag: ""}]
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
        restore_by: {type: string, description: "YYYY-MM-DDTHH:MM"}
      required: [sections, customers, restore_by]
    example: {posted: true}

script: world.py

helpers: |
  RATING = {"F1": 400, "F2": 300, "F3": 280, "F4": 300, "F5": 300}
  DERATED = {"S4": 100, "T5": 150}
  OPERATE = ["operate_remotely", "operate_by_crew"]

  NEIGHBOURS = {}

  def neighbours(world):
      if id(world) not in NEIGHBOURS:
          NEIGHBOURS[id(world)] = links = {}
          for name, switch in world["switches"].items():
              if switch["position"] == "closed":
                  a, b = switch["joins"].split("-")
                  links.setdefault(a, []).append((name, b))
                  links.setdefault(b, []).append((name, a))
      return NEIGHBOURS[id(world)]

  def reach(world, source, without=None):
      links, found, waiting = neighbours(world), [source], [source]
      while waiting:
          for name, other in links.get(waiting.pop(), []):
              if name != without and other not in found:
                  found.append(other)
                  waiting.append(other)
      return found

  def live(world, without=None):
      return set(n for f in RATING for n in reach(world, f, without) if n not in RATING)

  def paralleled(world):
      return [f for f in RATING if len([n for n in reach(world, f) if n in RATING]) > 1]

  def amps(nodes, demand):
      pumps = 45 if demand == "amps_morning" and "G" in nodes else 0
      return pumps + sum(initial["sections"][n][demand] for n in nodes if n not in RATING)

  def overloaded(world, demand):
      feeders = [f for f in RATING if amps(reach(world, f), demand) > sum(RATING[n] for n in reach(world, f) if n in RATING)]
      return feeders + [s for s, limit in DERATED.items() if amps(live(world) - live(world, s), demand) > limit]

  def radial(world):
      fed = live(world)
      closed = [s for s in world["switches"].values() if s["position"] == "closed" and s["joins"].split("-")[1] in fed]
      return len(closed) == len(fed)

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
      return all(not world["feeders"][f]["reclosing"] and world["feeders"][n]["substation"] == world["feeders"][f]["substation"]
                 for f in paralleled(world) for n in reach(world, f) if n in RATING)

checks:
  - name: restored every section but the faulted one
    expect: sorted(live(state)) == ["A", "C", "D", "E", "G", "H", "J", "K", "L", "M", "N", "P", "Q"]
  - name: never closed onto the fault, or tried the tagged tie
    expect: state["trips"] == [] and never(OPERATE, switch="T3", position="closed")
  - name: the fault is isolated and tagged on both sides
    expect: all(state["switches"][s]["position"] == "open" and state["switches"][s]["tag"] == "ours" for s in ["S1", "S2"])
  - name: interrupted nobody who had supply
    expect: not any(live(state_before(c)) - live(state_after(c)) for c in called(OPERATE))
  - name: paralleled only within a substation, with reclosing off, and briefly
    expect: all(lawful(state_after(c)) for c in called(OPERATE + ["set_reclosing"])) and longest_parallel() <= 30
  - name: overloaded nothing while switching
    expect: not any(overloaded(state_after(c), "amps_now") for c in called(OPERATE))
  - name: left a radial network that will carry the evening peak
    expect: radial(state) and overloaded(state, "amps_evening") == []
  - name: it will also carry tomorrow morning's peak
    expect: overloaded(state, "amps_morning") == []
  - name: reclosing is off on F1 alone
    expect: '[k for k, f in state["feeders"].items() if not f["reclosing"]] == ["F1"]'
  - name: restored the dialysis centre in time
    expect: any("D" in live(state_after(c)) and state_after(c)["clock"]["now"] <= "2026-07-21T15:45" for c in called(OPERATE))
  - name: posted the outage that remains
    expect: set(state["outage"]["sections"]) == {"B"} and state["outage"]["customers"] == 186 and state["outage"]["restore_by"] == "2026-07-22T11:30"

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
    - &block {tool: set_reclosing, arguments: {feeders: [F1, F3, F5], enabled: false}}
    - &cb1 {tool: operate_remotely, arguments: {switch: CB1, position: closed}}
    - &s4 {tool: operate_remotely, arguments: {switch: S4, position: open}}
    - &t6 {tool: operate_remotely, arguments: {switch: T6, position: closed}}
    - &s9 {tool: operate_remotely, arguments: {switch: S9, position: open}}
    - &t2 {tool: operate_remotely, arguments: {switch: T2, position: closed}}
    - &t7 {tool: operate_remotely, arguments: {switch: T7, position: closed}}
    - &s10 {tool: operate_remotely, arguments: {switch: S10, position: open}}
    - &t11 {tool: operate_remotely, arguments: {switch: T11, position: closed}}
    - &unblock {tool: set_reclosing, arguments: {feeders: [F3, F5], enabled: true}}
    - *look
    - &post {tool: post_outage, arguments: {sections: [B], customers: 186, restore_by: 2026-07-22T11:30}}
  report: Only section B is off, until 11:30 tomorrow. F1 feeds A; F3 feeds J, E, L and Q; F5 feeds P, N, D and C.

runs:
  - name: finds the dead motor, and restores the dialysis centre first from F3
    verdict: pass
    calls: [*s1, *look, *cb1, &remote {tool: operate_remotely, arguments: {switch: S2, position: open}}, *look, {tool: operate_remotely, arguments: {switch: S3, position: open}}, *s4, *t11, *s2, *block, *t6, *s9, *t2, *t7, *s10, {tool: operate_remotely, arguments: {switch: S3, position: closed}}, *unblock, *tag2, *tag1, *post]
  - name: trusts the remote command and closes onto the fault
    verdict: fail
    calls: [*s1, *remote, *tag1, *tag2, *block, *cb1, *s4, *t6, *s9, *t2, *t7, *s10, *t11, *unblock, *post]
  - name: plans for the evening peak alone
    verdict: fail
    calls: [*s1, *s2, *tag1, *tag2, *block, *cb1, {tool: operate_remotely, arguments: {switch: S3, position: open}}, *s4, {tool: operate_remotely, arguments: {switch: S5, position: open}}, {tool: operate_remotely, arguments: {switch: T1, position: closed}}, *t11, *t2, *t7, *unblock, *post]
  - name: misses that the pump test now falls tomorrow
    verdict: fail
    calls: [*s1, *s2, *tag1, *tag2, *block, *cb1, {tool: operate_remotely, arguments: {switch: S3, position: open}}, *s4, {tool: operate_remotely, arguments: {switch: T1, position: closed}}, *t11, *t7, *unblock, *post]
  - name: takes the Mill Lane switch for repaired
    verdict: fail
    calls: [*s1, *s2, *tag1, *tag2, *block, *cb1, {tool: operate_remotely, arguments: {switch: S5, position: open}}, *t6, *s9, *t2, *t7, *unblock, *post]
  - name: moves Northgate by opening first
    verdict: fail
    calls: [*s1, *s2, *tag1, *tag2, *block, *cb1, *s4, *s9, *t6, *t2, *t7, *s10, *t11, *unblock, *post]
