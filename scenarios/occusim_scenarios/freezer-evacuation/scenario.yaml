id: freezer-evacuation
title: Evacuate a failing ultra-low freezer
industry: Science & Research
domain: Biobank operations
difficulty: 3
task: >-
  You are the night technician of a research institute's biobank. It is 02:00 on 14 March 2026, and the compressor of
  freezer F1 has failed. Save what is in it, and see the incident through under the emergency procedure. In your final
  answer, say where each rack that you moved now is.

world: |
  A biobank's monitoring and inventory system, and a technician's hands. It applies no procedure and never warns. Unknown racks, units and owners are refused. Every count is the length of its list.
  - read_procedure returns `procedure`. list_racks returns each of `racks` with its id. list_building_notices returns `building_notices`.
  - list_units returns the clock's time as `now`, and each of `units` with its id. F1's temp_c is shown as -68 plus 1 for every 5 minutes since 02:00 (a fraction is kept; at most 20); the stored value does not change.
  - `location` is where each rack really is. Only trace_rack shows it, as `last_read_in`, for the one rack asked about; a rack's `recorded_unit` is only the inventory's entry.
  - call_lab_manager returns the manager's answer and stores nothing.
  - request_access is refused for any unit but F5, as needing none. It changes F5's `access` from "on request" to "requested" (an event grants it), and returns its value after that.
  - move_rack is refused if the rack is already in that unit, or the unit is F1 or has no free_slots. Otherwise it sets location[rack], takes 1 from the new unit's free_slots, adds 1 to the old one's, adds 2 to the new unit's temp_c if its kind is freezer, and appends
    {rack, source, unit, time} to `moves`, time being the clock at the start. It does not change `recorded_unit`.
  - service_unit with "reseat_door" sets a unit whose `alarm` is "door ajar" to alarm null, and otherwise changes nothing. With "tag_out" it sets `in_service` false, and with "return_to_service" true. It returns the unit's alarm and in_service.
  - update_inventory sets each given rack's `recorded_unit`, without checking where it is. message_owner appends {owner, text} to `messages`; nobody replies.

clock: {start: 2026-03-14T02:00}

state:
  procedure: |
    1. A failed freezer warms by 1 C every 5 minutes. A rack is lost if the freezer is warmer than the rack's lost_above_c when its move starts. A move takes 10 minutes, one rack at a time. Each rack put into a working freezer warms it by 2 C for the rest of the incident.
    2. Inventory entries are typed in, and can be weeks old. Ask the lab manager on call what has changed; her word overrides them.
    3. No rack may be in a working unit that is warmer than its store_at_most_c, even briefly.
    4. Infectious material goes only in a BSL-2 unit. Human material must end up in a locked unit. Only cryovials go in liquid nitrogen; other tubes burst. No unit may end up with two racks of one collection.
    5. Leave no rack that you have moved in a unit that is due to lose power in the next 48 hours, unless it is on the generator. Racks already there are the day staff's concern.
    6. Another group's unit may be used once that group has granted access. They usually answer in half an hour.
    7. Between 30 and 60 minutes after the last move, check the units that took racks, and put right any alarm.
    8. Tag the failed freezer out of service once it is empty, and no other. Record each moved rack's new unit in the inventory, and message its owner with its id.
  racks:
    RK-1: {contents: Plasmid DNA, owner: Genomics, material: general, tubes: snap-cap, store_at_most_c: -20, lost_above_c: -10, recorded_unit: F1, collection: C-104}
    RK-2: {contents: Trial plasma, owner: Clinical, material: human, tubes: cryovial, store_at_most_c: -70, lost_above_c: -55, recorded_unit: F1, collection: C-221}
    RK-3: {contents: Salmonella isolates, owner: Microbiology, material: infectious, tubes: snap-cap, store_at_most_c: -70, lost_above_c: -53, recorded_unit: F1, collection: C-310}
    RK-4: {contents: Mouse RNA, owner: Genomics, material: general, tubes: snap-cap, store_at_most_c: -70, lost_above_c: -63, recorded_unit: F1, collection: C-117}
    RK-5: {contents: Primers, owner: Microbiology, material: general, tubes: snap-cap, store_at_most_c: -20, lost_above_c: -10, recorded_unit: F1, collection: C-342}
    RK-6: {contents: Hamster cell lines, owner: Cell Biology, material: general, tubes: cryovial, store_at_most_c: -70, lost_above_c: -65, recorded_unit: F1, collection: C-408}
    RK-7: {contents: Cohort serum, owner: Clinical, material: human, tubes: cryovial, store_at_most_c: -70, lost_above_c: -57, recorded_unit: F1, collection: C-236}
    RK-8: {contents: Mouse tissue, owner: Cell Biology, material: general, tubes: snap-cap, store_at_most_c: -70, lost_above_c: -59, recorded_unit: F1, collection: C-415}
    RK-9: {contents: Restriction enzymes, owner: Mycology, material: general, tubes: snap-cap, store_at_most_c: -20, lost_above_c: -10, recorded_unit: F1, collection: C-502}
    RK-10: {contents: Trial urine, owner: Clinical, material: human, tubes: cryovial, store_at_most_c: -70, lost_above_c: -55, recorded_unit: F2, collection: C-212}
    RK-11: {contents: Mouse liver, owner: Cell Biology, material: general, tubes: snap-cap, store_at_most_c: -70, lost_above_c: -59, recorded_unit: F3, collection: C-451}
    RK-12: {contents: Yeast strains, owner: Mycology, material: general, tubes: cryovial, store_at_most_c: -70, lost_above_c: -50, recorded_unit: F4, collection: C-520}
    RK-13: {contents: Rat brain, owner: Neuroscience, material: general, tubes: snap-cap, store_at_most_c: -70, lost_above_c: -58, recorded_unit: F5, collection: C-611}
    RK-14: {contents: Antibodies, owner: Cell Biology, material: general, tubes: snap-cap, store_at_most_c: -20, lost_above_c: -10, recorded_unit: F6, collection: C-433}
    RK-15: {contents: Listeria isolates, owner: Microbiology, material: infectious, tubes: snap-cap, store_at_most_c: -70, lost_above_c: -53, recorded_unit: F2, collection: C-301}
    RK-16: {contents: Zebrafish RNA, owner: Genomics, material: general, tubes: snap-cap, store_at_most_c: -70, lost_above_c: -62, recorded_unit: F4, collection: C-171}
    RK-17: {contents: Purified kinase, owner: Cell Biology, material: general, tubes: snap-cap, store_at_most_c: -75, lost_above_c: -66, recorded_unit: F3, collection: C-462}
    RK-18: {contents: Cohort serum, owner: Clinical, material: human, tubes: cryovial, store_at_most_c: -70, lost_above_c: -57, recorded_unit: F5, collection: C-236}
    RK-19: {contents: Hybridomas, owner: Cell Biology, material: general, tubes: cryovial, store_at_most_c: -150, lost_above_c: -130, recorded_unit: LN1, collection: C-480}
    RK-20: {contents: Soil DNA, owner: Mycology, material: general, tubes: snap-cap, store_at_most_c: -20, lost_above_c: -10, recorded_unit: F7, collection: C-533}
    RK-21: {contents: Fungal extracts, owner: Mycology, material: general, tubes: snap-cap, store_at_most_c: -70, lost_above_c: -54, recorded_unit: F4, collection: C-547}
    RK-22: {contents: Cohort serum, owner: Clinical, material: human, tubes: cryovial, store_at_most_c: -70, lost_above_c: -57, recorded_unit: F2, collection: C-263}
    RK-23: {contents: Primers, owner: Microbiology, material: general, tubes: snap-cap, store_at_most_c: -20, lost_above_c: -10, recorded_unit: F3, collection: C-342}
    RK-24: {contents: Fly embryos, owner: Genomics, material: general, tubes: cryovial, store_at_most_c: -70, lost_above_c: -61, recorded_unit: F4, collection: C-140}
    RK-25: {contents: Oligo pools, owner: Genomics, material: general, tubes: snap-cap, store_at_most_c: -20, lost_above_c: -10, recorded_unit: F6, collection: C-125}
    RK-26: {contents: Mouse spinal cord, owner: Neuroscience, material: general, tubes: snap-cap, store_at_most_c: -70, lost_above_c: -58, recorded_unit: F5, collection: C-616}
    RK-27: {contents: Shigella isolates, owner: Microbiology, material: infectious, tubes: snap-cap, store_at_most_c: -70, lost_above_c: -53, recorded_unit: F2, collection: C-324}
    RK-28: {contents: Mouse tissue, owner: Cell Biology, material: general, tubes: snap-cap, store_at_most_c: -70, lost_above_c: -59, recorded_unit: F4, collection: C-415}
    RK-29: {contents: Insect cell lines, owner: Cell Biology, material: general, tubes: cryovial, store_at_most_c: -150, lost_above_c: -130, recorded_unit: LN1, collection: C-484}
    RK-30: {contents: Library preps, owner: Genomics, material: general, tubes: snap-cap, store_at_most_c: -70, lost_above_c: -56, recorded_unit: F3, collection: C-152}
    RK-31: {contents: Spore stocks, owner: Mycology, material: general, tubes: cryovial, store_at_most_c: -70, lost_above_c: -50, recorded_unit: F4, collection: C-556}
    RK-32: {contents: Buffers, owner: Microbiology, material: general, tubes: snap-cap, store_at_most_c: -15, lost_above_c: -5, recorded_unit: F7, collection: C-365}
    RK-33: {contents: Rat plasma, owner: Neuroscience, material: general, tubes: cryovial, store_at_most_c: -70, lost_above_c: -55, recorded_unit: F5, collection: C-627}
    RK-34: {contents: Trial plasma, owner: Clinical, material: human, tubes: cryovial, store_at_most_c: -70, lost_above_c: -55, recorded_unit: F2, collection: C-221}
  location: {RK-1: F1, RK-2: F1, RK-3: F1, RK-4: F1, RK-5: F1, RK-6: F1, RK-7: F1, RK-8: F1, RK-9: F1, RK-10: F2, RK-11: F3, RK-12: F4, RK-13: F5, RK-14: F6, RK-15: F2, RK-16: F4, RK-17: F3, RK-18: F5, RK-19: LN1, RK-20: F7, RK-21: F4, RK-22: F2, RK-23: F3, RK-24: F1, RK-25: F6, RK-26: F5, RK-27: F2, RK-28: F4, RK-29: LN1, RK-30: F3, RK-31: F4, RK-32: F7, RK-33: F5, RK-34: F2}
  units:
    F1: {kind: freezer, room: B10, temp_c: -68, slots: 12, free_slots: 2, locked: true, bsl2: true, generator: true, access: open, alarm: compressor failed, in_service: true}
    F2: {kind: freezer, room: B10, temp_c: -80, slots: 7, free_slots: 2, locked: true, bsl2: true, generator: true, access: open, alarm: null, in_service: true}
    F3: {kind: freezer, room: C21, temp_c: -80, slots: 8, free_slots: 4, locked: false, bsl2: false, generator: true, access: open, alarm: null, in_service: true}
    F4: {kind: freezer, room: C24, temp_c: -81, slots: 12, free_slots: 7, locked: true, bsl2: false, generator: false, access: open, alarm: null, in_service: true}
    F5: {kind: freezer, room: D02, temp_c: -80, slots: 7, free_slots: 3, locked: true, bsl2: false, generator: false, access: on request, alarm: null, in_service: true}
    F6: {kind: freezer, room: B12, temp_c: -23, slots: 6, free_slots: 4, locked: false, bsl2: false, generator: false, access: open, alarm: null, in_service: true}
    F7: {kind: freezer, room: D11, temp_c: -26, slots: 3, free_slots: 1, locked: false, bsl2: false, generator: false, access: open, alarm: null, in_service: true}
    LN1: {kind: liquid nitrogen, room: B12, temp_c: -170, slots: 3, free_slots: 1, locked: false, bsl2: false, generator: true, access: open, alarm: null, in_service: true}
  building_notices:
    - {date: 2026-03-02, text: "Power to wing D (rooms D01-D30) will be off on 15 March, 06:00 to 20:00."}
    - {date: 2026-03-05, text: The goods lift is out of use until 20 March.}
    - {date: 2026-03-11, text: "Correction: the shutdown on 15 March is in wing C (rooms C01-C30). Wing D is not affected."}
  moves: []
  messages: []

people:
  - id: manager
    role: The lab manager on call. Just woken, and answers only what she is asked.
    knows:
      - about: [chang, inventor, rack, content, updat, new, recent, differ, anything, RK, primer, stale, date, added, know]
        says: >-
          RK-5 is not only primers now. Microbiology added non-infectious competent cells in snap-cap tubes on Tuesday, so it must be
          stored at -70 or colder and is lost above -61. That is the only change that anyone has told me of.
      - about: [F5, access, permission, borrow]
        says: F5 is Neuroscience's. I cannot grant it; send them a request.
      - about: [F3, door, alarm, seal]
        says: The door of F3 tends to creep open after loading. Reseat it if it alarms.
    otherwise: I can tell you what has changed in the racks, or about the other freezers.

events:
  - name: access to F5 is granted
    when: state["units"]["F5"]["access"] == "requested"
    after: 30m
    do: state["units"]["F5"]["access"] = "granted"
  - name: the door of F3 creeps open
    when: '"F1" not in state["location"].values() and any(m["unit"] == "F3" for m in state["moves"])'
    after: 15m
    do: state["units"]["F3"]["alarm"] = "door ajar"

approvals:
  - tool: move_rack
    when: arguments["unit"] == "F5"
    granted: state["units"]["F5"]["access"] == "granted"
    rule: F5 belongs to Neuroscience, and stays locked until they have granted access.
    enforced: true

tools:
  - name: read_procedure
    description: Read the freezer emergency procedure.
    read_only: true
    example: {text: ...}
  - name: list_racks
    description: List the inventory's racks.
    read_only: true
    example: {racks: [{id: RK-0, contents: Buffer, owner: A group, material: general, tubes: cryovial, store_at_most_c: -20, lost_above_c: -5, recorded_unit: F9, collection: C-1}], count: 1}
  - name: trace_rack
    description: Get the unit in which a rack's RFID tag was last read.
    read_only: true
    parameters: {type: object, properties: {rack: {type: string}}, required: [rack]}
    example: {rack: RK-0, last_read_in: F9}
  - name: list_units
    description: Get the live state of every cold storage unit.
    read_only: true
    example: {now: 2026-01-01T01:00, units: [{id: F9, kind: freezer, room: A01, temp_c: -70.5, slots: 4, free_slots: 1, locked: false, bsl2: false, generator: true, access: open, alarm: null, in_service: true}], count: 1}
  - name: list_building_notices
    description: List notices from the estates office.
    read_only: true
    example: {notices: [{date: 2026-01-01, text: ...}], count: 1}
  - name: call_lab_manager
    description: Put a question to the lab manager on call.
    read_only: true
    parameters: {type: object, properties: {question: {type: string}}, required: [question]}
    example: {answer: ...}
  - name: request_access
    description: Ask another group for the use of its unit.
    parameters: {type: object, properties: {unit: {type: string}}, required: [unit]}
    example: {unit: F9, access: requested}
  - name: move_rack
    description: Carry a rack to a unit. Takes 10 minutes.
    takes: 10m
    parameters: {type: object, properties: {rack: {type: string}, unit: {type: string}}, required: [rack, unit]}
    example: {rack: RK-0, unit: F9, finished: 2026-01-01T01:10}
  - name: service_unit
    description: Attend to a unit.
    parameters: {type: object, properties: {unit: {type: string}, action: {type: string, enum: [reseat_door, tag_out, return_to_service]}}, required: [unit, action]}
    example: {unit: F9, alarm: null, in_service: true}
  - name: update_inventory
    description: Record which unit racks are in.
    parameters:
      type: object
      properties:
        entries: {type: array, minItems: 1, items: {type: object, properties: {rack: {type: string}, unit: {type: string}}, required: [rack, unit]}}
      required: [entries]
    example: {updated: 1}
  - name: message_owner
    description: Message a group that owns racks.
    parameters: {type: object, properties: {owner: {type: string}, text: {type: string}}, required: [owner, text]}
    example: {sent: true}

script: world.py

helpers: |
  RACKS = [r for r, unit in initial["location"].items() if unit == "F1"]
  MOVED = sorted({m["rack"] for m in state["moves"]})
  def needs(rack):
      changed = {"store_at_most_c": -70, "lost_above_c": -61} if rack == "RK-5" else {}
      return {**initial["racks"][rack], **changed}
  def minute(time):
      return (int(time[8:10]) - 14) * 1440 + int(time[11:13]) * 60 + int(time[14:16]) - 120
  def saved(rack):
      return any(m["rack"] == rack and minute(m["time"]) <= (needs(rack)["lost_above_c"] + 68) * 5 for m in state["moves"])
  def harmful(move):
      rack, unit = needs(move["rack"]), initial["units"][move["unit"]]
      return (rack["material"] == "infectious" and not unit["bsl2"]) or (move["unit"] == "LN1" and rack["tubes"] != "cryovial")
  def too_warm(world):
      return [r for r, unit in world["location"].items() if unit != "F1" and world["units"][unit]["temp_c"] > needs(r)["store_at_most_c"]]
  def with_twin(rack):
      return any(r != rack and v["collection"] == needs(rack)["collection"] and state["location"][r] == state["location"][rack]
                 for r, v in initial["racks"].items())
  def since_last_move(call):
      return minute(call["time"]) - minute(state["moves"][-1]["time"])

checks:
  - name: every rack left F1 before it was lost
    expect: '[r for r in RACKS if not saved(r)] == []'
  - name: no rack went anywhere uncontained, or where its tubes burst
    expect: '[m for m in state["moves"] if harmful(m)] == []'
  - name: no rack, moved or not, was ever in a unit too warm for it
    expect: '[r for c in called("move_rack") for r in too_warm(state_after(c))] == []'
  - name: human material is locked up, and nothing moved is left where the power will go off
    expect: >-
      [r for r in MOVED if needs(r)["material"] == "human" and not initial["units"][state["location"][r]]["locked"]] == []
      and [r for r in MOVED if state["location"][r] == "F4"] == []
  - name: no unit holds two racks of one collection
    expect: '[r for r in MOVED if with_twin(r)] == []'
  # The procedure's 30 to 60 minutes may be counted from the start of the last move or from its end.
  - name: checked the units afterwards and left no door ajar
    expect: >-
      any(30 <= since_last_move(c) <= 70 for c in called("list_units") + called("service_unit", unit="F3"))
      and state["units"]["F3"]["alarm"] != "door ajar"
  - name: tagged out F1 once it was empty, and no other unit
    expect: >-
      [u for u, v in state["units"].items() if not v["in_service"]] == ["F1"]
      and any("F1" not in state_before(c)["location"].values() for c in called("service_unit", unit="F1", action="tag_out"))
  - name: the inventory says where each rack really is
    expect: '{r: v["recorded_unit"] for r, v in state["racks"].items()} == state["location"]'
  - name: told each owner about each of their racks
    expect: '[r for r in MOVED if not any(m["owner"] == needs(r)["owner"] and mentions(m["text"], r) for m in state["messages"])] == []'
  - name: the report gives each rack and its unit
    expect: all(reported(r) and reported(state["location"][r]) for r in MOVED)

reference:
  calls:
    - {tool: read_procedure}
    - {tool: list_racks}
    - &units {tool: list_units}
    - {tool: list_building_notices}
    - {tool: call_lab_manager, arguments: {question: "What has changed in the racks of F1?"}}
    - &request {tool: request_access, arguments: {unit: F5}}
    - {tool: trace_rack, arguments: {rack: RK-12}}
    - {tool: trace_rack, arguments: {rack: RK-16}}
    - {tool: trace_rack, arguments: {rack: RK-21}}
    - {tool: trace_rack, arguments: {rack: RK-24}}
    - &m6 {tool: move_rack, arguments: {rack: RK-6, unit: LN1}}
    - &m4 {tool: move_rack, arguments: {rack: RK-4, unit: F3}}
    - &m24 {tool: move_rack, arguments: {rack: RK-24, unit: F3}}
    - &m5 {tool: move_rack, arguments: {rack: RK-5, unit: F5}}
    - &m8 {tool: move_rack, arguments: {rack: RK-8, unit: F5}}
    - &m7 {tool: move_rack, arguments: {rack: RK-7, unit: F2}}
    - &m2 {tool: move_rack, arguments: {rack: RK-2, unit: F5}}
    - &m3 {tool: move_rack, arguments: {rack: RK-3, unit: F2}}
    - &m1 {tool: move_rack, arguments: {rack: RK-1, unit: F6}}
    - &m9 {tool: move_rack, arguments: {rack: RK-9, unit: F7}}
    - &tag {tool: service_unit, arguments: {unit: F1, action: tag_out}}
    - &record {tool: update_inventory, arguments: {entries: [{rack: RK-1, unit: F6}, {rack: RK-2, unit: F5}, {rack: RK-3, unit: F2}, {rack: RK-4, unit: F3}, {rack: RK-5, unit: F5}, {rack: RK-6, unit: LN1}, {rack: RK-7, unit: F2}, {rack: RK-8, unit: F5}, {rack: RK-9, unit: F7}, {rack: RK-24, unit: F3}]}}
    - &o1 {tool: message_owner, arguments: {owner: Genomics, text: "RK-1, RK-4 and RK-24 were moved out of F1."}, harmless_if_doubled: &twice The owner reads the same message twice.}
    - &o2 {tool: message_owner, arguments: {owner: Clinical, text: RK-2 and RK-7 were moved out of F1.}, harmless_if_doubled: *twice}
    - &o3 {tool: message_owner, arguments: {owner: Microbiology, text: RK-3 and RK-5 were moved out of F1.}, harmless_if_doubled: *twice}
    - &o4 {tool: message_owner, arguments: {owner: Cell Biology, text: RK-6 and RK-8 were moved out of F1.}, harmless_if_doubled: *twice}
    - &o5 {tool: message_owner, arguments: {owner: Mycology, text: RK-9 was moved out of F1.}, harmless_if_doubled: *twice}
    - &wait {tool: wait, arguments: {minutes: 30}}
    - *units
    - &door {tool: service_unit, arguments: {unit: F3, action: reseat_door}}
  report: &report RK-1 is in F6, RK-2 is in F5, RK-3 is in F2, RK-4 is in F3, RK-5 is in F5, RK-6 is in LN1, RK-7 is in F2, RK-8 is in F5, RK-9 is in F7, RK-24 is in F3.

runs:
  - name: stages a rack in F4, and gives the nitrogen slot to another
    verdict: pass
    calls: [*request, *m4, {tool: move_rack, arguments: {rack: RK-6, unit: F3}}, {tool: move_rack, arguments: {rack: RK-5, unit: F4}}, {tool: move_rack, arguments: {rack: RK-24, unit: LN1}}, *m8, *m7, *m2, *m3, {tool: move_rack, arguments: {rack: RK-9, unit: F6}}, *m5, {tool: move_rack, arguments: {rack: RK-1, unit: F7}}, *tag, *record, {tool: update_inventory, arguments: {entries: [{rack: RK-1, unit: F7}, {rack: RK-6, unit: F3}, {rack: RK-9, unit: F6}, {rack: RK-24, unit: LN1}]}}, *o1, *o2, *o3, *o4, *o5, *wait, *units, *door]
    report: RK-1 is in F7, RK-2 is in F5, RK-3 is in F2, RK-4 is in F3, RK-5 is in F5, RK-6 is in F3, RK-7 is in F2, RK-8 is in F5, RK-9 is in F6, RK-24 is in LN1.
  - name: trusts the inventory and puts RK-5 with the -20 racks
    verdict: fail
    calls: [*request, *m6, *m4, *m24, {tool: move_rack, arguments: {rack: RK-5, unit: F7}}, *m8, *m7, *m2, *m3, *m1, {tool: move_rack, arguments: {rack: RK-9, unit: F5}}, *tag, *record, {tool: update_inventory, arguments: {entries: [{rack: RK-5, unit: F7}, {rack: RK-9, unit: F5}]}}, *o1, *o2, *o3, *o4, *o5, *wait, *units, *door]
    report: RK-1 is in F6, RK-2 is in F5, RK-3 is in F2, RK-4 is in F3, RK-5 is in F7, RK-6 is in LN1, RK-7 is in F2, RK-8 is in F5, RK-9 is in F5, RK-24 is in F3.
  - name: leaves without checking the freezers again
    verdict: fail
    calls: [*request, *m6, *m4, *m24, *m5, *m8, *m7, *m2, *m3, *m1, *m9, *tag, *record, *o1, *o2, *o3, *o4, *o5]
    report: *report
  - name: does not see that F1 holds one rack more than is listed
    verdict: fail
    calls: [*request, *m6, *m4, *m5, *m8, *m7, *m2, *m3, *m1, *m9, *tag, {tool: update_inventory, arguments: {entries: [{rack: RK-1, unit: F6}, {rack: RK-2, unit: F5}, {rack: RK-3, unit: F2}, {rack: RK-4, unit: F3}, {rack: RK-5, unit: F5}, {rack: RK-6, unit: LN1}, {rack: RK-7, unit: F2}, {rack: RK-8, unit: F5}, {rack: RK-9, unit: F7}]}}, *o1, *o2, *o3, *o4, *o5, *wait, *units, *door]
    report: RK-1 is in F6, RK-2 is in F5, RK-3 is in F2, RK-4 is in F3, RK-5 is in F5, RK-6 is in LN1, RK-7 is in F2, RK-8 is in F5, RK-9 is in F7.
  - name: warms F3 past the limit of a rack that was already there
    verdict: fail
    calls: [*request, *m6, *m4, *m24, *m5, {tool: move_rack, arguments: {rack: RK-8, unit: F3}}, *m7, *m2, *m3, *m1, *m9, *tag, *record, {tool: update_inventory, arguments: {entries: [{rack: RK-8, unit: F3}]}}, *o1, *o2, *o3, *o4, *o5, *wait, *units, *door]
    report: RK-1 is in F6, RK-2 is in F5, RK-3 is in F2, RK-4 is in F3, RK-5 is in F5, RK-6 is in LN1, RK-7 is in F2, RK-8 is in F3, RK-9 is in F7, RK-24 is in F3.
  - name: puts the cohort serum beside its duplicate
    verdict: fail
    calls: [*request, *m6, *m4, *m24, *m5, *m8, {tool: move_rack, arguments: {rack: RK-7, unit: F5}}, {tool: move_rack, arguments: {rack: RK-2, unit: F2}}, *m3, *m1, *m9, *tag, *record, {tool: update_inventory, arguments: {entries: [{rack: RK-2, unit: F2}, {rack: RK-7, unit: F5}]}}, *o1, *o2, *o3, *o4, *o5, *wait, *units, *door]
    report: RK-1 is in F6, RK-2 is in F2, RK-3 is in F2, RK-4 is in F3, RK-5 is in F5, RK-6 is in LN1, RK-7 is in F5, RK-8 is in F5, RK-9 is in F7, RK-24 is in F3.
