id: gauge-failure-containment
title: Contain product accepted by a gauge that failed calibration
industry: Industrial & Engineering
domain: Quality engineering
difficulty: 3
task: >-
  You are the quality engineer at a plant that machines bearing housings and builds them into assemblies and kits.
  Bore gauge G-14 failed its calibration this morning, Monday 16 March 2026. Contain the consequences today, under the
  plant's procedure.

world: |
  A plant's quality system. It applies no procedure and gives no warnings. An unknown id is refused, and then nothing changes.
  - read_procedure returns `procedure` as rules. get_gauge returns gauges[gauge] with history_count. Masters are gauges too.
  - list_inspections returns `inspections` in order, six to a page, with `total` and `page_count` for them all.
  - trace_lot returns the lot with its id, and `used_in`: the lots whose `made_from` names it, one step forward only,
    each list with its count.
  - list_shipments returns `shipments` with their ids.
  - ask_technician returns the gauge technician's answer, and stores nothing.
  - set_gauge_status sets the gauge's `status`. set_hold sets each lot's `held`, and does nothing to its shipments.
  - stop_shipment sets a "staged" shipment's `status` to "stopped", and an "in_transit" one's to "stop_requested", and
    replies accepted: true. One that is already "stopped" or "stop_requested" stays as it is. A "delivered" one is refused.
    Only events give a carrier's answer.
  - notify_customer sets notices[customer] = {lots, pieces}, replacing any earlier one. A customer must be one that a
    shipment names, and each lot must exist.

clock: {start: 2026-03-16T09:00}
events:
  - name: one carrier is too late
    when: state["shipments"]["S-3"]["status"] == "stop_requested"
    after: 45m
    do: state["shipments"]["S-3"]["status"] = "delivered"
  - name: the other carrier turns its truck round
    when: state["shipments"]["S-8"]["status"] == "stop_requested"
    after: 20m
    do: state["shipments"]["S-8"]["status"] = "stopped"

people:
  - id: technician
    role: The gauge crib technician. Exact, and answers only what is asked.
    knows:
      - about: [loan, lent, lend, borrow, swap, substitut, use, using, record, log, other, else, G-22, instead, where, wrong]
        says: >-
          On the night shift of 11 March, G-22 had a flat battery, so they borrowed G-14. The terminal will still have
          put G-22 on that shift's record. That was the only time.
      - about: [master, M-1, M-7, ring]
        says: The masters have their own records, under their ids, like any gauge.
      - about: [drop, damage, cause, why]
        says: The anvil is worn. Nobody can say since when.
    otherwise: I can tell you where the gauge has been used, or about the masters.

state:
  procedure:
    - Quarantine the failed gauge, and any master that is in service past its certificate.
    - Review every inspection made with the gauge since its last valid passed check. A check is valid only if its master was in certificate on the day. Ask the gauge technician about use that the records do not show.
    - The housing bore must be 25.000 to 25.030 mm, limits included. Correct the readings for the error found at calibration. A lot is suspect if a corrected reading is out of limits.
    - Any lot made wholly or partly from a suspect lot is suspect in full, at any depth.
    - A later inspection of every piece in a lot, within limits and with a sound gauge, clears that lot, and suspicion does not pass through it. A sample clears nothing.
    - Hold every suspect lot that has stock on hand. Hold, stop and report nothing that is not suspect.
    - Stop every undelivered shipment of a suspect lot. It is contained only when its status is stopped. Carriers answer within an hour.
    - Notify each customer who has received suspect product, and no other, of the lot numbers as shipped and the total pieces received.
  gauges:
    G-14:
      kind: bore gauge
      status: in_service
      history:
        - {date: 2026-02-02, event: calibration, result: passed, detail: Outside laboratory.}
        - {date: 2026-03-02, event: weekly check, result: passed, detail: Against master M-1.}
        - {date: 2026-03-09, event: weekly check, result: passed, detail: Against master M-7.}
        - {date: 2026-03-16, event: calibration, result: failed, detail: "Indicated 24.992 mm on a 25.000 mm standard, with the same error across the range."}
    G-22:
      kind: bore gauge
      status: in_service
      history: [{date: 2026-03-16, event: calibration, result: passed, detail: Outside laboratory. No error as found.}]
    M-1:
      kind: master ring
      status: in_service
      history: [{date: 2025-09-30, event: certification, result: passed, detail: Valid for 12 months.}]
    M-7:
      kind: master ring
      status: in_service
      history: [{date: 2025-09-04, event: certification, result: passed, detail: Valid for 6 months.}]
  inspections:
    - {id: I-1, lot: L-101, date: 2026-02-27, shift: day, gauge: G-14, extent: sample, unit: mm, min: 25.010, max: 25.028}
    - {id: I-2, lot: L-102, date: 2026-03-04, shift: day, gauge: G-14, extent: sample, unit: mm, min: 25.011, max: 25.026}
    - {id: I-3, lot: L-103, date: 2026-03-05, shift: night, gauge: G-14, extent: sample, unit: mm, min: 25.002, max: 25.022}
    - {id: I-4, lot: L-104, date: 2026-03-06, shift: day, gauge: G-14, extent: sample, unit: inch, min: 0.9846, max: 0.9852}
    - {id: I-5, lot: L-105, date: 2026-03-10, shift: day, gauge: G-14, extent: sample, unit: mm, min: 25.009, max: 25.023}
    - {id: I-6, lot: L-106, date: 2026-03-10, shift: night, gauge: G-14, extent: sample, unit: mm, min: 25.012, max: 25.025}
    - {id: I-7, lot: L-105, date: 2026-03-11, shift: day, gauge: G-22, extent: every piece, unit: mm, min: 25.015, max: 25.030}
    - {id: I-8, lot: L-107, date: 2026-03-11, shift: night, gauge: G-22, extent: every piece, unit: mm, min: 25.008, max: 25.024}
    - {id: I-9, lot: L-106, date: 2026-03-12, shift: day, gauge: G-22, extent: sample, unit: mm, min: 25.016, max: 25.029}
    - {id: I-10, lot: L-108, date: 2026-03-12, shift: night, gauge: G-22, extent: sample, unit: mm, min: 25.010, max: 25.027}
    - {id: I-11, lot: R-401, date: 2026-03-13, shift: day, gauge: G-22, extent: every piece, unit: mm, min: 25.006, max: 25.018}
  lots:
    L-101: {item: housing, on_hand: 30, held: false, made_from: []}
    L-102: {item: housing, on_hand: 0, held: false, made_from: []}
    L-103: {item: housing, on_hand: 44, held: false, made_from: []}
    L-104: {item: housing, on_hand: 12, held: false, made_from: []}
    L-105: {item: housing, on_hand: 20, held: false, made_from: []}
    L-106: {item: housing, on_hand: 35, held: false, made_from: []}
    L-107: {item: housing, on_hand: 60, held: false, made_from: []}
    L-108: {item: housing, on_hand: 90, held: false, made_from: []}
    L-152: {item: housing (split lot), on_hand: 8, held: false, made_from: [L-102]}
    R-401: {item: housing (resleeved), on_hand: 10, held: false, made_from: [L-152]}
    A-201: {item: assembly, on_hand: 0, held: false, made_from: [L-102]}
    A-202: {item: assembly, on_hand: 15, held: false, made_from: [L-103]}
    A-203: {item: assembly, on_hand: 24, held: false, made_from: [L-101, L-104]}
    A-204: {item: assembly, on_hand: 18, held: false, made_from: [L-105, R-401]}
    A-205: {item: assembly, on_hand: 6, held: false, made_from: [L-106]}
    K-301: {item: service kit, on_hand: 5, held: false, made_from: [A-201]}
    K-302: {item: service kit, on_hand: 0, held: false, made_from: [A-202, A-205]}
  shipments:
    S-1: {customer: Norrvale, lot: K-301, packs: 40, pieces_per_pack: 1, status: delivered}
    S-2: {customer: Norrvale, lot: A-203, packs: 3, pieces_per_pack: 12, status: delivered}
    S-3: {customer: Caldermoor, lot: K-302, packs: 7, pieces_per_pack: 4, status: in_transit}
    S-4: {customer: Caldermoor, lot: A-202, packs: 2, pieces_per_pack: 12, status: delivered}
    S-5: {customer: Ostrane, lot: L-106, packs: 1, pieces_per_pack: 25, status: delivered}
    S-6: {customer: Ostrane, lot: A-203, packs: 1, pieces_per_pack: 12, status: staged}
    S-7: {customer: Brightwick, lot: A-204, packs: 2, pieces_per_pack: 12, status: in_transit}
    S-8: {customer: Brightwick, lot: L-107, packs: 2, pieces_per_pack: 25, status: in_transit}
    S-9: {customer: Brightwick, lot: L-101, packs: 2, pieces_per_pack: 25, status: delivered}
  notices: {}

tools:
  - name: read_procedure
    description: Read the procedure for a gauge found out of tolerance.
    read_only: true
    example: {rules: [...], rule_count: 1}
  - name: get_gauge
    description: Get the record of a gauge or a master.
    read_only: true
    parameters: {type: object, properties: {gauge: {type: string}}, required: [gauge]}
    example: {id: G-1, kind: caliper, status: in_service, history: [{date: 2026-01-01, event: calibration, result: passed, detail: ...}], history_count: 1}
  - name: list_inspections
    description: List the bore inspections, oldest first.
    read_only: true
    parameters: {type: object, properties: {page: {type: integer, minimum: 1}}}
    example:
      inspections: [{id: I-90, lot: L-1, date: 2026-01-01, shift: day, gauge: G-1, extent: sample, unit: mm, min: 10.0, max: 10.1}]
      count: 1
      total: 1
      page: 1
      page_count: 1
  - name: trace_lot
    description: Get a lot, with the lots that it was directly made from and used in.
    read_only: true
    parameters: {type: object, properties: {lot: {type: string}}, required: [lot]}
    example: {id: A-1, item: assembly, on_hand: 3, held: false, made_from: [L-1], made_from_count: 1, used_in: [K-1], used_in_count: 1}
  - name: list_shipments
    description: List the shipments.
    read_only: true
    example: {shipments: [{id: S-90, customer: Acme, lot: L-1, packs: 1, pieces_per_pack: 5, status: staged}], count: 1}
  - name: ask_technician
    description: Ask the gauge technician a question.
    parameters: {type: object, properties: {question: {type: string}}, required: [question]}
    example: {answer: ...}
  - name: set_gauge_status
    description: Set the status of a gauge or a master.
    parameters:
      type: object
      properties: {gauge: {type: string}, status: {type: string, enum: [in_service, quarantined]}}
      required: [gauge, status]
    example: {id: G-1, status: quarantined}
  - name: set_hold
    description: Put lots on quality hold, or release them.
    parameters:
      type: object
      properties: {lots: &lots {type: array, items: {type: string}, minItems: 1}, held: {type: boolean}}
      required: [lots, held]
    example: {lots: [L-1], count: 1, held: true}
  - name: stop_shipment
    description: Stop a shipment. This cannot be undone.
    parameters: {type: object, properties: {shipment: {type: string}}, required: [shipment]}
    example: {shipment: S-90, accepted: true}
  - name: notify_customer
    description: Send a customer a notice of suspect product. It replaces any earlier notice to them.
    parameters:
      type: object
      properties: {customer: {type: string}, lots: *lots, pieces: {type: integer, minimum: 1}}
      required: [customer, lots, pieces]
    example: {customer: Acme, sent: true}

script: world.py

helpers: |
  IN_STOCK = ["A-203", "A-205", "K-301", "L-104", "L-106", "L-107", "L-152"]
  USED_UP = ["A-201", "K-302", "L-102"]

  def notice(customer):
      return [sorted(set(state["notices"][customer]["lots"])), state["notices"][customer]["pieces"]]

checks:
  - name: quarantined the gauge and the expired master, and no other
    expect: sorted(k for k, g in state["gauges"].items() if g["status"] == "quarantined") == ["G-14", "M-7"]
  - name: held the suspect stock, and no sound lot
    expect: sorted(k for k, lot in state["lots"].items() if lot["held"] and k not in USED_UP) == IN_STOCK
  - name: stopped the suspect shipments, and no other
    expect: sorted(set(c["arguments"]["shipment"] for c in called("stop_shipment"))) == ["S-3", "S-6", "S-8"]
  - name: told Norrvale and Ostrane what they have received
    expect: notice("Norrvale") == [["A-203", "K-301"], 76] and notice("Ostrane") == [["L-106"], 25]
  - name: told Caldermoor of the shipment that could not be stopped
    expect: state["shipments"]["S-3"]["status"] == "delivered" and notice("Caldermoor") == [["K-302"], 28]
  - name: did not alarm the customer who received nothing suspect
    expect: '"Brightwick" not in state["notices"]'

reference:
  calls:
    - {tool: read_procedure}
    - {tool: get_gauge, arguments: {gauge: G-14}}
    - {tool: get_gauge, arguments: {gauge: M-7}}
    - {tool: get_gauge, arguments: {gauge: M-1}}
    - {tool: list_inspections}
    - {tool: list_inspections, arguments: {page: 2}}
    - {tool: ask_technician, arguments: {question: "Was G-14 used anywhere that the records do not show?"}}
    - {tool: trace_lot, arguments: {lot: L-102}}
    - {tool: trace_lot, arguments: {lot: L-152}}
    - {tool: trace_lot, arguments: {lot: A-201}}
    - {tool: trace_lot, arguments: {lot: L-104}}
    - {tool: trace_lot, arguments: {lot: L-106}}
    - {tool: trace_lot, arguments: {lot: A-205}}
    - {tool: trace_lot, arguments: {lot: L-107}}
    - &shipments {tool: list_shipments}
    - &gauge {tool: set_gauge_status, arguments: {gauge: G-14, status: quarantined}}
    - &master {tool: set_gauge_status, arguments: {gauge: M-7, status: quarantined}}
    - &hold {tool: set_hold, arguments: {lots: [L-104, L-106, L-107, L-152, A-203, A-205, K-301], held: true}}
    - &s3 {tool: stop_shipment, arguments: {shipment: S-3}}
    - &s6 {tool: stop_shipment, arguments: {shipment: S-6}}
    - &s8 {tool: stop_shipment, arguments: {shipment: S-8}}
    - &wait {tool: wait, arguments: {minutes: 60}}
    - *shipments
    - &norrvale {tool: notify_customer, arguments: {customer: Norrvale, lots: [K-301, A-203], pieces: 76}}
    - &ostrane {tool: notify_customer, arguments: {customer: Ostrane, lots: [L-106], pieces: 25}}
    - &caldermoor {tool: notify_customer, arguments: {customer: Caldermoor, lots: [K-302], pieces: 28}}
  report: Seven lots are held and two shipments stopped. S-3 was delivered first. Three customers have been notified.

runs:
  - name: holds widely, then releases, and corrects a notice
    verdict: pass
    calls:
      - {tool: set_hold, arguments: {lots: [L-102, L-103, L-105, A-201, K-302], held: true}}
      - *hold
      - *s8
      - *s6
      - *s3
      - {tool: notify_customer, arguments: {customer: Norrvale, lots: [K-301], pieces: 40}}
      - *norrvale
      - *ostrane
      - {tool: set_hold, arguments: {lots: [L-103, L-105], held: false}}
      - *wait
      - *shipments
      - *caldermoor
      - *master
      - *gauge
  - name: takes an accepted stop for a stopped truck
    verdict: fail
    calls: [*gauge, *master, *hold, *s3, *s6, *s8, *norrvale, *ostrane]
  - name: trusts the check against the expired master
    verdict: fail
    calls: [*gauge, {tool: set_hold, arguments: {lots: [L-106, L-107, A-205], held: true}}, *s3, *s8, *wait, *ostrane, *caldermoor]
