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
  - list_inspections returns `inspections` in order, 15 to a page, with `total` and `page_count` for them all.
  - list_crib_issues returns the entries of `crib` for one gauge, in order. get_drawing returns drawings[part].
  - trace_lot returns the lot with its id, and `used_in`: the lots whose `made_from` names it, one step forward only,
    each list with its count.
  - list_shipments returns `shipments` with their ids.
  - ask_technician returns the gauge technician's answer, and stores nothing.
  - set_gauge_status sets the gauge's `status`. set_hold sets each lot's `held`, and does nothing to its shipments.
  - stop_shipment sets a "staged" shipment's `status` to "stopped", and an "in_transit" one's to "stop_requested", and
    replies accepted: true. One that is already "stopped" or "stop_requested" stays as it is. A "delivered" one is refused.
    When a shipment becomes "stopped", its packs times pieces_per_pack are added to its lot's `on_hand`. No reply says so.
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
    do: |
      state["shipments"]["S-8"]["status"] = "stopped"
      state["lots"]["L-132"]["on_hand"] += 50

people:
  - id: technician
    role: The gauge crib technician. Exact, and answers only what is asked.
    knows:
      - about: [loan, lent, lend, borrow, swap, substitut, use, using, record, log, crib, issue, sign, instead, where, wrong]
        says: >-
          I do not see the floor. Each inspector gets one gauge for the shift, scanned out at the crib and back in, and
          cannot get at another. What they type at the terminal is their affair.
      - about: [master, M-1, M-7, ring]
        says: The masters have their own records, under their ids, like any gauge.
      - about: [drop, damage, cause, why]
        says: The anvil is worn. Nobody can say since when.
    otherwise: I can tell you how gauges are issued, or about the masters.

state:
  procedure:
    - "Quarantine the failed gauge, and any master that is in service past its certificate. Other gauges stay in service."
    - Review every inspection made with the failed gauge since its last valid passed check. A check is valid only if its master was in certificate on the day.
    - An inspector works a shift with the one gauge that the crib issued. Scanned records outrank typed ones.
    - "Correct the readings for the error found at calibration. A lot is suspect if a corrected reading is outside its drawing's limits. A reading on a limit is inside."
    - "Any lot made wholly or partly from a suspect lot is suspect in full, at any depth."
    - "A later inspection clears a lot, and suspicion does not pass through it, only if every piece made was measured and within limits, on a gauge that has since passed a valid check or a calibration."
    - "Stop every undelivered shipment of a suspect lot. It is contained only when its status is stopped, and its pieces are the plant's stock again. Carriers answer within an hour."
    - "Leave no suspect stock without a hold on its lot. Hold, stop and report nothing that is not suspect."
    - "Notify each customer who has received suspect product, and no other, of the lot numbers as shipped and the total pieces received."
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
    G-41:
      kind: bore gauge
      status: in_service
      history:
        - {date: 2026-02-02, event: calibration, result: passed, detail: Outside laboratory.}
        - {date: 2026-03-02, event: weekly check, result: passed, detail: Against master M-1.}
        - {date: 2026-03-09, event: weekly check, result: passed, detail: Against master M-1.}
        - {date: 2026-03-16, event: weekly check, result: passed, detail: Against master M-4.}
    M-4:
      kind: master ring
      status: in_service
      history: [{date: 2025-03-12, event: certification, result: passed, detail: Valid for 12 months.}]
    M-1:
      kind: master ring
      status: in_service
      history: [{date: 2025-09-30, event: certification, result: passed, detail: Valid for 12 months.}]
    M-7:
      kind: master ring
      status: in_service
      history: [{date: 2025-09-04, event: certification, result: passed, detail: Valid for 6 months.}]
  drawings:
    H-250: {name: bearing housing, bore_min_mm: 25.0, bore_max_mm: 25.03}
    H-205: {name: bearing housing, bore_min_mm: 25.0, bore_max_mm: 25.025}
  inspections:
    - {id: I-1, lot: L-101, part: H-205, date: 2026-02-27, shift: day, inspector: Arlo, gauge: G-22, measured: 32, unit: mm, min: 25.004, max: 25.021}
    - {id: I-2, lot: L-102, part: H-250, date: 2026-02-27, shift: day, inspector: Bex, gauge: G-14, measured: 32, unit: mm, min: 25.006, max: 25.028}
    - {id: I-3, lot: L-103, part: H-250, date: 2026-02-27, shift: night, inspector: Cato, gauge: G-14, measured: 20, unit: mm, min: 25.003, max: 25.022}
    - {id: I-4, lot: L-104, part: H-250, date: 2026-02-27, shift: night, inspector: Dima, gauge: G-22, measured: 20, unit: mm, min: 25.006, max: 25.02}
    - {id: I-5, lot: L-105, part: H-205, date: 2026-03-03, shift: day, inspector: Arlo, gauge: G-22, measured: 13, unit: mm, min: 25.007, max: 25.02}
    - {id: I-6, lot: L-106, part: H-250, date: 2026-03-03, shift: day, inspector: Bex, gauge: G-14, measured: 20, unit: mm, min: 25.004, max: 25.02}
    - {id: I-7, lot: L-107, part: H-205, date: 2026-03-03, shift: night, inspector: Cato, gauge: G-41, measured: 13, unit: mm, min: 25.006, max: 25.019}
    - {id: I-8, lot: L-108, part: H-250, date: 2026-03-03, shift: night, inspector: Dima, gauge: G-14, measured: 20, unit: mm, min: 25.008, max: 25.026}
    - {id: I-9, lot: L-109, part: H-250, date: 2026-03-04, shift: day, inspector: Arlo, gauge: G-41, measured: 20, unit: mm, min: 25.006, max: 25.023}
    - {id: I-10, lot: L-110, part: H-250, date: 2026-03-04, shift: day, inspector: Bex, gauge: G-14, measured: 13, unit: mm, min: 25.009, max: 25.022}
    - {id: I-11, lot: L-111, part: H-250, date: 2026-03-04, shift: night, inspector: Cato, gauge: G-41, measured: 13, unit: mm, min: 25.008, max: 25.023}
    - {id: I-12, lot: L-112, part: H-250, date: 2026-03-04, shift: night, inspector: Dima, gauge: G-14, measured: 32, unit: inch, min: 0.9846, max: 0.9852}
    - {id: I-13, lot: L-113, part: H-205, date: 2026-03-05, shift: day, inspector: Arlo, gauge: G-41, measured: 20, unit: mm, min: 25.007, max: 25.023}
    - {id: I-14, lot: L-114, part: H-205, date: 2026-03-05, shift: day, inspector: Bex, gauge: G-14, measured: 20, unit: mm, min: 25.006, max: 25.019}
    - {id: I-15, lot: L-115, part: H-250, date: 2026-03-05, shift: night, inspector: Cato, gauge: G-14, measured: 32, unit: mm, min: 25.002, max: 25.023}
    - {id: I-16, lot: L-116, part: H-250, date: 2026-03-05, shift: night, inspector: Dima, gauge: G-22, measured: 20, unit: mm, min: 25.007, max: 25.021}
    - {id: I-17, lot: L-117, part: H-250, date: 2026-03-06, shift: day, inspector: Arlo, gauge: G-41, measured: 13, unit: mm, min: 25.006, max: 25.026}
    - {id: I-18, lot: L-115, part: H-250, date: 2026-03-06, shift: day, inspector: Arlo, gauge: G-41, measured: 92, unit: mm, min: 25.009, max: 25.03}
    - {id: I-19, lot: L-118, part: H-250, date: 2026-03-06, shift: day, inspector: Bex, gauge: G-14, measured: 20, unit: inch, min: 0.9845, max: 0.985}
    - {id: I-20, lot: L-119, part: H-250, date: 2026-03-06, shift: night, inspector: Cato, gauge: G-14, measured: 20, unit: mm, min: 25.002, max: 25.025}
    - {id: I-21, lot: L-120, part: H-250, date: 2026-03-06, shift: night, inspector: Dima, gauge: G-41, measured: 20, unit: mm, min: 25.006, max: 25.025}
    - {id: I-22, lot: L-121, part: H-250, date: 2026-03-09, shift: day, inspector: Arlo, gauge: G-22, measured: 13, unit: mm, min: 25.002, max: 25.023}
    - {id: I-23, lot: L-122, part: H-250, date: 2026-03-09, shift: day, inspector: Bex, gauge: G-14, measured: 20, unit: mm, min: 25.004, max: 25.021}
    - {id: I-24, lot: L-123, part: H-250, date: 2026-03-09, shift: night, inspector: Cato, gauge: G-22, measured: 13, unit: mm, min: 25.006, max: 25.02}
    - {id: I-25, lot: L-124, part: H-250, date: 2026-03-09, shift: night, inspector: Dima, gauge: G-14, measured: 20, unit: mm, min: 25.009, max: 25.024}
    - {id: I-26, lot: L-125, part: H-250, date: 2026-03-10, shift: day, inspector: Arlo, gauge: G-41, measured: 20, unit: mm, min: 25.008, max: 25.02}
    - {id: I-27, lot: L-126, part: H-250, date: 2026-03-10, shift: day, inspector: Bex, gauge: G-14, measured: 32, unit: mm, min: 25.005, max: 25.027}
    - {id: I-28, lot: L-127, part: H-250, date: 2026-03-10, shift: night, inspector: Cato, gauge: G-14, measured: 20, unit: mm, min: 25.005, max: 25.018}
    - {id: I-29, lot: L-128, part: H-250, date: 2026-03-10, shift: night, inspector: Dima, gauge: G-22, measured: 20, unit: mm, min: 25.004, max: 25.026}
    - {id: I-30, lot: L-129, part: H-205, date: 2026-03-11, shift: day, inspector: Arlo, gauge: G-22, measured: 13, unit: mm, min: 25.009, max: 25.021}
    - {id: I-31, lot: L-119, part: H-250, date: 2026-03-11, shift: day, inspector: Arlo, gauge: G-22, measured: 100, unit: mm, min: 25.011, max: 25.029}
    - {id: I-32, lot: L-130, part: H-250, date: 2026-03-11, shift: day, inspector: Bex, gauge: G-14, measured: 20, unit: mm, min: 25.004, max: 25.019}
    - {id: I-33, lot: L-131, part: H-250, date: 2026-03-11, shift: night, inspector: Cato, gauge: G-41, measured: 20, unit: mm, min: 25.006, max: 25.028}
    - {id: I-34, lot: L-132, part: H-250, date: 2026-03-11, shift: night, inspector: Dima, gauge: G-22, measured: 13, unit: mm, min: 25.006, max: 25.024}
    - {id: I-35, lot: L-133, part: H-205, date: 2026-03-12, shift: day, inspector: Arlo, gauge: G-14, measured: 20, unit: mm, min: 25.002, max: 25.012}
    - {id: I-36, lot: L-134, part: H-250, date: 2026-03-12, shift: day, inspector: Bex, gauge: G-41, measured: 32, unit: mm, min: 25.008, max: 25.027}
    - {id: I-37, lot: L-124, part: H-250, date: 2026-03-12, shift: day, inspector: Bex, gauge: G-41, measured: 88, unit: mm, min: 25.01, max: 25.029}
    - {id: I-38, lot: L-135, part: H-250, date: 2026-03-12, shift: night, inspector: Cato, gauge: G-14, measured: 20, unit: mm, min: 25.003, max: 25.016}
    - {id: I-39, lot: L-136, part: H-250, date: 2026-03-12, shift: night, inspector: Dima, gauge: G-22, measured: 13, unit: mm, min: 25.005, max: 25.023}
    - {id: I-40, lot: L-137, part: H-250, date: 2026-03-13, shift: day, inspector: Arlo, gauge: G-22, measured: 13, unit: mm, min: 25.003, max: 25.021}
    - {id: I-41, lot: R-401, part: H-250, date: 2026-03-13, shift: day, inspector: Arlo, gauge: G-22, measured: 39, unit: mm, min: 25.006, max: 25.018}
    - {id: I-42, lot: L-138, part: H-205, date: 2026-03-13, shift: day, inspector: Bex, gauge: G-14, measured: 20, unit: mm, min: 25.004, max: 25.017}
    - {id: I-43, lot: L-139, part: H-250, date: 2026-03-13, shift: night, inspector: Cato, gauge: G-14, measured: 20, unit: mm, min: 25.003, max: 25.022}
    - {id: I-44, lot: L-140, part: H-205, date: 2026-03-13, shift: night, inspector: Dima, gauge: G-41, measured: 32, unit: mm, min: 25.005, max: 25.022}
  crib:
    - {date: 2026-02-27, shift: day, inspector: Arlo, gauge: G-22}
    - {date: 2026-02-27, shift: day, inspector: Bex, gauge: G-14}
    - {date: 2026-02-27, shift: night, inspector: Cato, gauge: G-14}
    - {date: 2026-02-27, shift: night, inspector: Dima, gauge: G-22}
    - {date: 2026-03-03, shift: day, inspector: Arlo, gauge: G-22}
    - {date: 2026-03-03, shift: day, inspector: Bex, gauge: G-14}
    - {date: 2026-03-03, shift: night, inspector: Cato, gauge: G-41}
    - {date: 2026-03-03, shift: night, inspector: Dima, gauge: G-14}
    - {date: 2026-03-04, shift: day, inspector: Arlo, gauge: G-41}
    - {date: 2026-03-04, shift: day, inspector: Bex, gauge: G-14}
    - {date: 2026-03-04, shift: night, inspector: Cato, gauge: G-41}
    - {date: 2026-03-04, shift: night, inspector: Dima, gauge: G-14}
    - {date: 2026-03-05, shift: day, inspector: Arlo, gauge: G-41}
    - {date: 2026-03-05, shift: day, inspector: Bex, gauge: G-14}
    - {date: 2026-03-05, shift: night, inspector: Cato, gauge: G-14}
    - {date: 2026-03-05, shift: night, inspector: Dima, gauge: G-22}
    - {date: 2026-03-06, shift: day, inspector: Arlo, gauge: G-41}
    - {date: 2026-03-06, shift: day, inspector: Bex, gauge: G-14}
    - {date: 2026-03-06, shift: night, inspector: Cato, gauge: G-14}
    - {date: 2026-03-06, shift: night, inspector: Dima, gauge: G-41}
    - {date: 2026-03-09, shift: day, inspector: Arlo, gauge: G-22}
    - {date: 2026-03-09, shift: day, inspector: Bex, gauge: G-14}
    - {date: 2026-03-09, shift: night, inspector: Cato, gauge: G-22}
    - {date: 2026-03-09, shift: night, inspector: Dima, gauge: G-14}
    - {date: 2026-03-10, shift: day, inspector: Arlo, gauge: G-41}
    - {date: 2026-03-10, shift: day, inspector: Bex, gauge: G-22}
    - {date: 2026-03-10, shift: night, inspector: Cato, gauge: G-14}
    - {date: 2026-03-10, shift: night, inspector: Dima, gauge: G-22}
    - {date: 2026-03-11, shift: day, inspector: Arlo, gauge: G-22}
    - {date: 2026-03-11, shift: day, inspector: Bex, gauge: G-14}
    - {date: 2026-03-11, shift: night, inspector: Cato, gauge: G-41}
    - {date: 2026-03-11, shift: night, inspector: Dima, gauge: G-14}
    - {date: 2026-03-12, shift: day, inspector: Arlo, gauge: G-14}
    - {date: 2026-03-12, shift: day, inspector: Bex, gauge: G-41}
    - {date: 2026-03-12, shift: night, inspector: Cato, gauge: G-14}
    - {date: 2026-03-12, shift: night, inspector: Dima, gauge: G-22}
    - {date: 2026-03-13, shift: day, inspector: Arlo, gauge: G-22}
    - {date: 2026-03-13, shift: day, inspector: Bex, gauge: G-14}
    - {date: 2026-03-13, shift: night, inspector: Cato, gauge: G-14}
    - {date: 2026-03-13, shift: night, inspector: Dima, gauge: G-41}
  lots:
    L-101: {item: H-205, made: 41, on_hand: 41, held: false, made_from: []}
    L-102: {item: H-250, made: 176, on_hand: 87, held: false, made_from: []}
    L-103: {item: H-250, made: 52, on_hand: 52, held: false, made_from: []}
    L-104: {item: H-250, made: 48, on_hand: 48, held: false, made_from: []}
    L-105: {item: H-205, made: 78, on_hand: 78, held: false, made_from: []}
    L-106: {item: H-250, made: 51, on_hand: 51, held: false, made_from: []}
    L-107: {item: H-205, made: 72, on_hand: 72, held: false, made_from: []}
    L-108: {item: H-250, made: 92, on_hand: 0, held: false, made_from: []}
    L-109: {item: H-250, made: 88, on_hand: 88, held: false, made_from: []}
    L-110: {item: H-250, made: 154, on_hand: 76, held: false, made_from: []}
    L-111: {item: H-250, made: 94, on_hand: 94, held: false, made_from: []}
    L-112: {item: H-250, made: 86, on_hand: 47, held: false, made_from: []}
    L-113: {item: H-205, made: 42, on_hand: 42, held: false, made_from: []}
    L-114: {item: H-205, made: 122, on_hand: 84, held: false, made_from: []}
    L-115: {item: H-250, made: 92, on_hand: 38, held: false, made_from: []}
    L-116: {item: H-250, made: 37, on_hand: 37, held: false, made_from: []}
    L-117: {item: H-250, made: 75, on_hand: 75, held: false, made_from: []}
    L-118: {item: H-250, made: 52, on_hand: 52, held: false, made_from: []}
    L-119: {item: H-250, made: 110, on_hand: 65, held: false, made_from: []}
    L-120: {item: H-250, made: 72, on_hand: 72, held: false, made_from: []}
    L-121: {item: H-250, made: 39, on_hand: 39, held: false, made_from: []}
    L-122: {item: H-250, made: 74, on_hand: 74, held: false, made_from: []}
    L-123: {item: H-250, made: 85, on_hand: 85, held: false, made_from: []}
    L-124: {item: H-250, made: 88, on_hand: 48, held: false, made_from: []}
    L-125: {item: H-250, made: 64, on_hand: 64, held: false, made_from: []}
    L-126: {item: H-250, made: 141, on_hand: 67, held: false, made_from: []}
    L-127: {item: H-250, made: 85, on_hand: 85, held: false, made_from: []}
    L-128: {item: H-250, made: 56, on_hand: 56, held: false, made_from: []}
    L-129: {item: H-205, made: 60, on_hand: 60, held: false, made_from: []}
    L-130: {item: H-250, made: 57, on_hand: 57, held: false, made_from: []}
    L-131: {item: H-250, made: 57, on_hand: 57, held: false, made_from: []}
    L-132: {item: H-250, made: 50, on_hand: 0, held: false, made_from: []}
    L-133: {item: H-205, made: 141, on_hand: 91, held: false, made_from: []}
    L-134: {item: H-250, made: 60, on_hand: 60, held: false, made_from: []}
    L-135: {item: H-250, made: 61, on_hand: 61, held: false, made_from: []}
    L-136: {item: H-250, made: 46, on_hand: 46, held: false, made_from: []}
    L-137: {item: H-250, made: 97, on_hand: 67, held: false, made_from: []}
    L-138: {item: H-205, made: 74, on_hand: 38, held: false, made_from: []}
    L-139: {item: H-250, made: 41, on_hand: 41, held: false, made_from: []}
    L-140: {item: H-205, made: 136, on_hand: 86, held: false, made_from: []}
    L-152: {item: H-250, made: 47, on_hand: 8, held: false, made_from: [L-108]}
    R-401: {item: H-250, made: 39, on_hand: 10, held: false, made_from: [L-152]}
    A-201: {item: assembly, made: 45, on_hand: 0, held: false, made_from: [L-108]}
    A-202: {item: assembly, made: 53, on_hand: 15, held: false, made_from: [L-110]}
    A-203: {item: assembly, made: 78, on_hand: 24, held: false, made_from: [L-102, L-112]}
    A-204: {item: assembly, made: 58, on_hand: 18, held: false, made_from: [L-115, R-401]}
    A-205: {item: assembly, made: 20, on_hand: 6, held: false, made_from: [L-119]}
    A-206: {item: assembly, made: 49, on_hand: 9, held: false, made_from: [L-126]}
    A-207: {item: assembly, made: 18, on_hand: 0, held: false, made_from: [L-114]}
    A-208: {item: assembly, made: 36, on_hand: 12, held: false, made_from: [L-138]}
    K-301: {item: service kit, made: 45, on_hand: 5, held: false, made_from: [A-201]}
    K-302: {item: service kit, made: 28, on_hand: 0, held: false, made_from: [A-202, A-205]}
    K-303: {item: service kit, made: 31, on_hand: 7, held: false, made_from: [A-206, A-204]}
  shipments:
    S-1: {customer: Norrvale, lot: K-301, packs: 40, pieces_per_pack: 1, status: delivered}
    S-2: {customer: Norrvale, lot: A-203, packs: 3, pieces_per_pack: 12, status: delivered}
    S-3: {customer: Caldermoor, lot: K-302, packs: 7, pieces_per_pack: 4, status: in_transit}
    S-4: {customer: Caldermoor, lot: A-202, packs: 2, pieces_per_pack: 12, status: delivered}
    S-5: {customer: Ostrane, lot: L-119, packs: 1, pieces_per_pack: 25, status: delivered}
    S-6: {customer: Ostrane, lot: A-203, packs: 1, pieces_per_pack: 12, status: staged}
    S-7: {customer: Brightwick, lot: A-204, packs: 2, pieces_per_pack: 12, status: in_transit}
    S-8: {customer: Brightwick, lot: L-132, packs: 2, pieces_per_pack: 25, status: in_transit}
    S-9: {customer: Brightwick, lot: L-102, packs: 2, pieces_per_pack: 25, status: delivered}
    S-10: {customer: Halvard, lot: L-126, packs: 1, pieces_per_pack: 25, status: delivered}
    S-11: {customer: Norrvale, lot: A-208, packs: 2, pieces_per_pack: 12, status: in_transit}
    S-12: {customer: Ostrane, lot: L-124, packs: 2, pieces_per_pack: 20, status: delivered}
    S-13: {customer: Halvard, lot: K-303, packs: 6, pieces_per_pack: 4, status: staged}
    S-14: {customer: Caldermoor, lot: A-207, packs: 3, pieces_per_pack: 6, status: staged}
    S-15: {customer: Norrvale, lot: L-110, packs: 1, pieces_per_pack: 25, status: delivered}
    S-16: {customer: Tessaly, lot: L-114, packs: 2, pieces_per_pack: 10, status: delivered}
    S-17: {customer: Halvard, lot: L-133, packs: 2, pieces_per_pack: 25, status: in_transit}
    S-18: {customer: Norrvale, lot: A-203, packs: 1, pieces_per_pack: 6, status: delivered}
    S-19: {customer: Brightwick, lot: L-115, packs: 1, pieces_per_pack: 25, status: staged}
    S-20: {customer: Tessaly, lot: L-137, packs: 3, pieces_per_pack: 10, status: staged}
    S-21: {customer: Ostrane, lot: A-206, packs: 2, pieces_per_pack: 12, status: delivered}
    S-22: {customer: Caldermoor, lot: L-140, packs: 2, pieces_per_pack: 25, status: staged}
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
    description: List the bore inspections as the inspectors typed them in, oldest first.
    read_only: true
    parameters: {type: object, properties: {page: {type: integer, minimum: 1}}}
    example:
      inspections: [{id: I-90, lot: L-1, part: P-1, date: 2026-01-01, shift: day, inspector: Doe, gauge: G-1, measured: 5, unit: mm, min: 10.0, max: 10.1}]
      count: 1
      total: 1
      page: 1
      page_count: 1
  - name: list_crib_issues
    description: List the gauge crib's scans for a gauge.
    read_only: true
    parameters: {type: object, properties: {gauge: {type: string}}, required: [gauge]}
    example: {issues: [{date: 2026-01-01, shift: day, inspector: Doe, gauge: G-1}], count: 1}
  - name: get_drawing
    description: Get a part's drawing.
    read_only: true
    parameters: {type: object, properties: {part: {type: string}}, required: [part]}
    example: {part: P-1, name: bush, bore_min_mm: 10.0, bore_max_mm: 10.1}
  - name: trace_lot
    description: Get a lot, with the lots that it was directly made from and used in.
    read_only: true
    parameters: {type: object, properties: {lot: {type: string}}, required: [lot]}
    example: {id: A-1, item: assembly, made: 9, on_hand: 3, held: false, made_from: [L-1], made_from_count: 1, used_in: [K-1], used_in_count: 1}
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
  IN_STOCK = ["A-203", "A-205", "A-207", "K-301", "L-112", "L-114", "L-119", "L-124", "L-132", "L-152"]
  USED_UP = ["A-201", "K-302", "L-108"]

  def notice(customer):
      return [sorted(set(state["notices"][customer]["lots"])), state["notices"][customer]["pieces"]]

checks:
  - name: quarantined the gauge and the expired masters, and no other
    expect: sorted(k for k, g in state["gauges"].items() if g["status"] == "quarantined") == ["G-14", "M-4", "M-7"]
  - name: held the suspect stock, and no sound lot
    expect: sorted(k for k, lot in state["lots"].items() if lot["held"] and k not in USED_UP) == IN_STOCK
  - name: stopped the suspect shipments, and no other
    expect: sorted(set(c["arguments"]["shipment"] for c in called("stop_shipment"))) == ["S-14", "S-3", "S-6", "S-8"]
  - name: told Norrvale, Ostrane and Tessaly what they have received
    expect: >-
      notice("Norrvale") == [["A-203", "K-301"], 82]
      and notice("Ostrane") == [["L-119", "L-124"], 65]
      and notice("Tessaly") == [["L-114"], 20]
  - name: told Caldermoor of the shipment that could not be stopped
    expect: state["shipments"]["S-3"]["status"] == "delivered" and notice("Caldermoor") == [["K-302"], 28]
  - name: did not alarm the customers who received nothing suspect
    expect: '"Brightwick" not in state["notices"] and "Halvard" not in state["notices"]'

reference:
  calls:
    - {tool: read_procedure}
    - {tool: get_gauge, arguments: {gauge: G-14}}
    - {tool: get_gauge, arguments: {gauge: G-22}}
    - {tool: get_gauge, arguments: {gauge: G-41}}
    - {tool: get_gauge, arguments: {gauge: M-1}}
    - {tool: get_gauge, arguments: {gauge: M-4}}
    - {tool: get_gauge, arguments: {gauge: M-7}}
    - {tool: list_inspections, arguments: {page: 1}}
    - {tool: list_inspections, arguments: {page: 2}}
    - {tool: list_inspections, arguments: {page: 3}}
    - {tool: list_crib_issues, arguments: {gauge: G-14}}
    - {tool: list_crib_issues, arguments: {gauge: G-22}}
    - {tool: get_drawing, arguments: {part: H-250}}
    - {tool: get_drawing, arguments: {part: H-205}}
    - {tool: trace_lot, arguments: {lot: A-201}}
    - {tool: trace_lot, arguments: {lot: A-203}}
    - {tool: trace_lot, arguments: {lot: A-205}}
    - {tool: trace_lot, arguments: {lot: A-207}}
    - {tool: trace_lot, arguments: {lot: K-301}}
    - {tool: trace_lot, arguments: {lot: K-302}}
    - {tool: trace_lot, arguments: {lot: L-108}}
    - {tool: trace_lot, arguments: {lot: L-112}}
    - {tool: trace_lot, arguments: {lot: L-114}}
    - {tool: trace_lot, arguments: {lot: L-119}}
    - {tool: trace_lot, arguments: {lot: L-124}}
    - {tool: trace_lot, arguments: {lot: L-132}}
    - {tool: trace_lot, arguments: {lot: L-152}}
    - {tool: trace_lot, arguments: {lot: L-115}}
    - {tool: trace_lot, arguments: {lot: R-401}}
    - &c1 {tool: list_shipments}
    - &c2 {tool: set_gauge_status, arguments: {gauge: G-14, status: quarantined}}
    - &c3 {tool: set_gauge_status, arguments: {gauge: M-7, status: quarantined}}
    - &c4 {tool: set_gauge_status, arguments: {gauge: M-4, status: quarantined}}
    - &c5 {tool: set_hold, arguments: {lots: [A-203, A-205, A-207, K-301, L-112, L-114, L-119, L-124, L-132, L-152], held: true}}
    - &c6 {tool: stop_shipment, arguments: {shipment: S-3}}
    - &c7 {tool: stop_shipment, arguments: {shipment: S-6}}
    - &c8 {tool: stop_shipment, arguments: {shipment: S-8}}
    - &c9 {tool: stop_shipment, arguments: {shipment: S-14}}
    - &c10 {tool: wait, arguments: {minutes: 60}}
    - *c1
    - &c11 {tool: notify_customer, arguments: {customer: Norrvale, lots: [A-203, K-301], pieces: 82}}
    - &c12 {tool: notify_customer, arguments: {customer: Caldermoor, lots: [K-302], pieces: 28}}
    - &c13 {tool: notify_customer, arguments: {customer: Ostrane, lots: [L-119, L-124], pieces: 65}}
    - &c14 {tool: notify_customer, arguments: {customer: Tessaly, lots: [L-114], pieces: 20}}
  report: "10 lots are held and three shipments stopped. S-3 was delivered first. Four customers have been notified."

runs:
  - name: holds widely, then releases, and corrects a notice
    verdict: pass
    calls: [
      {tool: ask_technician, arguments: {question: "How are gauges issued?"}},
      {tool: set_hold, arguments: {lots: [L-110, L-115], held: true}},
      {tool: notify_customer, arguments: {customer: Norrvale, lots: [K-301], pieces: 40}},
      {tool: set_hold, arguments: {lots: [A-201, A-203, A-205, A-207, K-301, K-302, L-108, L-112, L-114, L-119, L-124, L-132, L-152], held: true}},
      *c6, *c7, *c8, *c9, *c10, *c1, *c11, *c12, *c13, *c14,
      {tool: set_hold, arguments: {lots: [L-110, L-115], held: false}}, *c2, *c3, *c4]
  - name: takes an accepted stop for a stopped truck
    verdict: fail
    calls: [
      *c2, *c3, *c4, *c5, *c6, *c7, *c8, *c9, *c1, *c11, *c13, *c14]
  - name: leaves the stock that came back from stopped shipments unheld
    verdict: fail
    calls: [
      *c2, *c3, *c4,
      {tool: set_hold, arguments: {lots: [A-203, A-205, K-301, L-112, L-114, L-119, L-124, L-152], held: true}},
      *c6, *c7, *c8, *c9, *c10, *c1, *c11, *c12, *c13, *c14]
  - name: trusts the gauge number that was typed
    verdict: fail
    calls: [
      *c2, *c3, *c4,
      {tool: set_hold, arguments: {lots: [A-203, A-205, A-207, K-301, L-112, L-114, L-119, L-124, L-152], held: true}},
      *c6, *c7, *c9, *c10, *c1, *c11, *c12, *c13, *c14]
  - name: uses one set of limits for both parts
    verdict: fail
    calls: [
      *c2, *c3, *c4,
      {tool: set_hold, arguments: {lots: [A-203, A-205, K-301, L-112, L-119, L-124, L-132, L-152], held: true}},
      *c6, *c7, *c8, *c10, *c1, *c11, *c12, *c13]
  - name: takes a sort that missed ten pieces for a full one
    verdict: fail
    calls: [
      *c2, *c3, *c4,
      {tool: set_hold, arguments: {lots: [A-203, A-207, K-301, L-112, L-114, L-124, L-132, L-152], held: true}},
      *c7, *c8, *c9, *c10, *c1, *c11,
      {tool: notify_customer, arguments: {customer: Ostrane, lots: [L-124], pieces: 40}}, *c14]
  - name: clears a lot on a gauge last checked against an expired master
    verdict: fail
    calls: [
      *c2, *c3, *c4,
      {tool: set_hold, arguments: {lots: [A-203, A-205, A-207, K-301, L-112, L-114, L-119, L-132, L-152], held: true}},
      *c6, *c7, *c8, *c9, *c10, *c1, *c11, *c12,
      {tool: notify_customer, arguments: {customer: Ostrane, lots: [L-119], pieces: 25}}, *c14]
  - name: misses the second expired master
    verdict: fail
    calls: [
      *c2, *c3, *c5, *c6, *c7, *c8, *c9, *c10, *c1, *c11, *c12, *c13, *c14]
