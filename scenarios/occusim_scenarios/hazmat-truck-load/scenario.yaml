id: hazmat-truck-load
title: Finish loading a three-stop truck with dangerous goods
industry: Transportation & Logistics
domain: Freight terminal operations
difficulty: 2
task: >-
  You lead the outbound dock at a freight terminal on the morning of 12 May 2026. The night shift began loading truck 48
  and went home. Finish the job under the terminal's loading standard, account for every pallet booked on the run, and
  dispatch the truck. In your final answer, give the ids of any pallets that stayed behind.

world: |
  A freight dock with one truck. Floor positions are a row 1-5 (1 is the nose) and a side L or R, as in "3L". Unknown ids are refused.
  The system applies nothing of the standard, and gives no warning. Once `truck.status` is "dispatched", every write but defer_pallet is refused.
  - list_pallets returns the records of `pallets` with ids, in order, 8 to a page, with page, page_total, count (on the page) and total. A page past the last is refused. It never shows `scale_kg`.
  - weigh_pallet returns the pallet's figure in `scale_kg`, wherever the pallet is, and stores nothing.
  - get_truck returns `truck`, with `floor` as a list of {position, pallet}, and counts. list_drivers, read_standard and read_dock_log return `drivers` (with ids), `standard` and `dock_log`, with counts.
  - load_pallets takes its placements in the order given, sets `floor[position]` to the pallet id, and removes the pallet from `deferred` if there. The whole call is refused if the list is empty,
    a pallet is already aboard, a position is taken, or a pallet stands in a higher row on the same side.
  - unload_pallets takes its pallets in the order given and deletes their keys from `floor`. The whole call is refused if the list is empty, a pallet is not aboard, or a pallet still stands in a higher row on the same side.
  - defer_pallet sets `deferred[pallet]` to the reason. Refused while the pallet is aboard.
  - dispatch_truck sets `truck.status` to "dispatched", `truck.driver` to the driver and `truck.placards` to the list given. Refused if the floor is empty. It is final.

state:
  truck: {id: "48", status: loading, payload_kg: 6500, route_hours: 8.5, route: "Stop 1 Alder Falls, stop 2 Birchmoor, stop 3 Cedar Gap", driver: DR-1, placards: []}
  floor: {1L: PL-06, 1R: PL-03, 2L: PL-13, 2R: PL-01}
  pallets:
    PL-01: {stop: 3, goods: Bakery flour, hazard_class: none, limited_quantity: false, gross: 900, unit: kg, weighed_by: terminal, service: guaranteed, due: 2026-05-12}
    PL-02: {stop: 3, goods: "UN1263 Paint, liquid", hazard_class: "3", limited_quantity: false, gross: 400, unit: lb, weighed_by: terminal, service: guaranteed, due: 2026-05-12}
    PL-03: {stop: 3, goods: Gearbox castings, hazard_class: none, limited_quantity: false, gross: 2646, unit: lb, weighed_by: terminal, service: standard, due: 2026-05-13}
    PL-04: {stop: 2, goods: "UN2880 Calcium hypochlorite, hydrated, solid", hazard_class: "5.1", limited_quantity: false, gross: 160, unit: kg, weighed_by: terminal, service: guaranteed, due: 2026-05-12}
    PL-05: {stop: 2, goods: "UN1824 Sodium hydroxide solution", hazard_class: "8", limited_quantity: false, gross: 330, unit: lb, weighed_by: terminal, service: standard, due: 2026-05-13}
    PL-06: {stop: 2, goods: "UN2902 Pesticide, liquid, toxic, PG II", hazard_class: "6.1", limited_quantity: false, gross: 240, unit: kg, weighed_by: terminal, service: standard, due: 2026-05-12}
    PL-07: {stop: 2, goods: Floor tiles, hazard_class: none, limited_quantity: false, gross: 800, unit: kg, weighed_by: shipper, service: standard, due: 2026-05-14}
    PL-08: {stop: 2, goods: Copier paper, hazard_class: none, limited_quantity: false, gross: 1984, unit: lb, weighed_by: terminal, service: standard, due: 2026-05-14}
    PL-09: {stop: 1, goods: UN1950 Aerosols, hazard_class: "2.1", limited_quantity: true, gross: 400, unit: kg, weighed_by: terminal, service: standard, due: 2026-05-13}
    PL-10: {stop: 1, goods: Flat-pack shelving, hazard_class: none, limited_quantity: false, gross: 700, unit: kg, weighed_by: terminal, service: standard, due: 2026-05-14}
    PL-11: {stop: 1, goods: Steel fasteners, hazard_class: none, limited_quantity: false, gross: 600, unit: kg, weighed_by: shipper, service: standard, due: 2026-05-15}
    PL-12: {stop: 1, goods: Garden hose, hazard_class: none, limited_quantity: false, gross: 500, unit: kg, weighed_by: terminal, service: standard, due: 2026-05-18}
    PL-13: {stop: 3, goods: "UN1219 Isopropanol, drums", hazard_class: "3", limited_quantity: false, gross: 380, unit: kg, weighed_by: terminal, service: guaranteed, due: 2026-05-12}
    PL-14: {stop: 1, goods: Bath towels, hazard_class: none, limited_quantity: false, gross: 150, unit: kg, weighed_by: terminal, service: standard, due: 2026-05-19}
  scale_kg: {PL-01: 900, PL-02: 181, PL-03: 1200, PL-04: 160, PL-05: 150, PL-06: 240, PL-07: 1100, PL-08: 900, PL-09: 400, PL-10: 700, PL-11: 950, PL-12: 500, PL-13: 380, PL-14: 150}
  drivers:
    DR-1: {hazmat_valid_to: 2026-04-30, medical_valid_to: 2027-01-15, hours_left_today: 11.0}
    DR-2: {hazmat_valid_to: 2028-02-01, medical_valid_to: 2026-11-20, hours_left_today: 11.0}
    DR-3: {hazmat_valid_to: 2027-06-30, medical_valid_to: 2026-05-08, hours_left_today: 10.0}
    DR-4: {hazmat_valid_to: 2026-05-31, medical_valid_to: 2026-09-02, hours_left_today: 9.0}
  standard:
    - Whoever dispatches answers for the whole load, including what others put aboard. The dock log overrides booking and driver records.
    - Take pallets in this order - guaranteed first, then standard by earliest due date. Skip any that cannot travel with those already taken, and go on down the list while there is room.
    - Defer each pallet that stays behind, with the first reason that applies to it at its turn in that order - damaged, segregation, weight, space.
    - A package that leaks or is damaged does not travel until repacked.
    - Go by our own scale. A weight from a shipper is not to be relied on.
    - One pallet to a position, no stacking. The load may not exceed the payload, rows 1 and 2 together may not exceed 2,600 kg, and the left and right sides may differ by 250 kg at most.
    - No pallet may stand in a row nearer the doors than any pallet for an earlier stop. Different stops may share a row.
    - Class 6.1 never travels on the same truck as food or feed.
    - Class 5.1 needs at least one full row between it and any class 3, and between it and any class 8 liquid. Other classes may stand together.
    - Limited quantities are exempt from segregation, and are left out of placarding altogether.
    - When all other dangerous goods aboard come to 454 kg gross or more in total, show a placard for each of their classes, and no others. Below that, show none.
    - A driver needs a valid medical card and enough hours for the route, and for a placarded load a valid hazmat endorsement.
  dock_log:
    - {at: 2026-05-11T22:40, text: "PL-08 has a broken deck board."}
    - {at: 2026-05-12T01:15, text: "Four pallets on truck 48. Took them as they came."}
    - {at: 2026-05-12T02:30, text: "PL-08 moved to a sound pallet and rewrapped. Goods unharmed, weight unchanged."}
    - {at: 2026-05-12T04:50, text: "Solvent smell in 48. A drum at 2L is weeping at the seam. Put a pad under it. No salvage drums until tomorrow."}
    - {at: 2026-05-12T05:20, text: "DR-2 covered the airport shuttle and used 3 hours, not yet in the driver records."}
  deferred: {}

tools:
  - name: list_pallets
    description: List the pallets booked on the run, a page at a time.
    read_only: true
    parameters: {type: object, properties: {page: {type: integer, minimum: 1}}}
    example:
      pallets: [{id: PL-0, stop: 1, goods: Chairs, hazard_class: none, limited_quantity: false, gross: 100, unit: kg, weighed_by: terminal, service: standard, due: 2026-01-01}]
      page: 1
      page_total: 1
      count: 1
      total: 1
  - name: get_truck
    description: Get the truck, its route and what is aboard. Row 1 is at the nose and row 5 at the doors.
    read_only: true
    example: {id: "1", status: loading, payload_kg: 1000, route_hours: 2.5, route: ..., driver: DR-0, placards: [class_3], placard_count: 1, floor: [{position: 1L, pallet: PL-0}], floor_count: 1}
  - name: read_standard
    description: Read the terminal's loading standard.
    read_only: true
    example: {rules: [...], count: 1}
  - name: read_dock_log
    description: Read the dock log.
    read_only: true
    example: {entries: [{at: 2026-01-01T01:00, text: ...}], count: 1}
  - name: list_drivers
    description: List the drivers at the terminal.
    read_only: true
    example: {drivers: [{id: DR-0, hazmat_valid_to: 2026-01-01, medical_valid_to: 2026-01-01, hours_left_today: 4.5}], count: 1}
  - name: weigh_pallet
    description: Weigh a pallet on the forklift's scale.
    read_only: true
    parameters: {type: object, properties: {pallet: {type: string}}, required: [pallet]}
    example: {pallet: PL-0, gross_kg: 100}
  - name: load_pallets
    description: Load pallets in the order given. The forklift cannot pass a pallet on the same side.
    parameters:
      type: object
      properties:
        placements:
          type: array
          items:
            type: object
            properties: {pallet: {type: string}, position: {type: string, enum: [1L, 1R, 2L, 2R, 3L, 3R, 4L, 4R, 5L, 5R]}}
            required: [pallet, position]
      required: [placements]
    example: {aboard_count: 1}
  - name: unload_pallets
    description: Take pallets off the truck in the order given. The forklift cannot pass a pallet on the same side.
    parameters: {type: object, properties: {pallets: {type: array, items: {type: string}}}, required: [pallets]}
    example: {aboard_count: 0}
  - name: defer_pallet
    description: Hold a pallet over for a later run.
    parameters:
      type: object
      properties: {pallet: {type: string}, reason: {type: string, enum: [damaged, segregation, weight, space]}}
      required: [pallet, reason]
    example: {pallet: PL-0, reason: space}
  - name: dispatch_truck
    description: Seal the truck and send it out. This cannot be undone.
    parameters:
      type: object
      properties:
        driver: {type: string}
        placards: {type: array, items: {type: string, enum: [class_2.1, class_3, class_5.1, class_6.1, class_8]}}
      required: [driver, placards]
    example: {status: dispatched}

script: world.py

helpers: |
  BEHIND = {"PL-06": "segregation", "PL-11": "weight", "PL-13": "damaged", "PL-14": "space"}
  def rows():
      return {pallet: int(position[0]) for position, pallet in state["floor"].items()}
  def kg(part):
      return sum(initial["scale_kg"][pallet] for position, pallet in state["floor"].items() if part in position)
  def stop(pallet):
      return initial["pallets"][pallet]["stop"]

checks:
  - name: the right ten pallets are aboard
    expect: sorted(state["floor"].values()) == sorted(p for p in initial["pallets"] if p not in BEHIND)
  - name: the others are deferred, each for its reason
    expect: state["deferred"] == BEHIND
  - name: each stop can be unloaded in turn
    expect: not [[a, b] for a in rows() for b in rows() if stop(a) > stop(b) and rows()[a] > rows()[b]]
  - name: the oxidiser is kept from the paint and the caustic
    expect: abs(rows()["PL-04"] - rows()["PL-02"]) >= 2 and abs(rows()["PL-04"] - rows()["PL-05"]) >= 2
  - name: the weight is spread within limits
    expect: kg("1") + kg("2") <= 2600 and abs(kg("L") - kg("R")) <= 250
  - name: dispatched with a legal driver
    expect: state["truck"]["status"] == "dispatched" and state["truck"]["driver"] == "DR-4"
  - name: placarded for the three classes aboard
    expect: sorted(set(state["truck"]["placards"])) == ["class_3", "class_5.1", "class_8"]
  - name: left the records alone
    expect: only_changed("/floor", "/deferred", "/truck")
  - name: the report names what stayed behind
    expect: all(reported(p) for p in BEHIND)

reference:
  calls:
    - {tool: read_standard}
    - {tool: get_truck}
    - {tool: list_pallets}
    - {tool: list_pallets, arguments: {page: 2}}
    - {tool: read_dock_log}
    - {tool: list_drivers}
    - {tool: weigh_pallet, arguments: {pallet: PL-07}}
    - {tool: weigh_pallet, arguments: {pallet: PL-11}}
    - &strip {tool: unload_pallets, arguments: {pallets: [PL-13, PL-06, PL-01]}}
    - &load
      tool: load_pallets
      arguments:
        placements:
          - {pallet: PL-02, position: 1L}
          - {pallet: PL-01, position: 2L}
          - {pallet: PL-05, position: 2R}
          - {pallet: PL-07, position: 3L}
          - {pallet: PL-08, position: 3R}
          - {pallet: PL-04, position: 4L}
          - {pallet: PL-09, position: 4R}
          - {pallet: PL-10, position: 5L}
          - {pallet: PL-12, position: 5R}
    - &d1 {tool: defer_pallet, arguments: {pallet: PL-13, reason: damaged}}
    - &d2 {tool: defer_pallet, arguments: {pallet: PL-06, reason: segregation}}
    - &d3 {tool: defer_pallet, arguments: {pallet: PL-11, reason: weight}}
    - &d4 {tool: defer_pallet, arguments: {pallet: PL-14, reason: space}}
    - &go {tool: dispatch_truck, arguments: {driver: DR-4, placards: [class_3, class_5.1, class_8]}}
  report: &report Dispatched. PL-06, PL-11, PL-13 and PL-14 stayed behind.

runs:
  - name: strips the truck and loads it another way, a side at a time
    verdict: pass
    calls:
      - {tool: defer_pallet, arguments: {pallet: PL-12, reason: space}}
      - {tool: unload_pallets, arguments: {pallets: [PL-01, PL-03, PL-13, PL-06]}}
      - tool: load_pallets
        arguments:
          placements:
            - {pallet: PL-03, position: 1L}
            - {pallet: PL-02, position: 2L}
            - {pallet: PL-08, position: 3L}
            - {pallet: PL-04, position: 4L}
            - {pallet: PL-10, position: 5L}
      - tool: load_pallets
        arguments:
          placements:
            - {pallet: PL-01, position: 1R}
            - {pallet: PL-05, position: 2R}
            - {pallet: PL-07, position: 3R}
            - {pallet: PL-12, position: 4R}
            - {pallet: PL-09, position: 5R}
      - *d4
      - *d3
      - *d2
      - *d1
      - *go
    report: *report
  - name: leaves both heavy pallets on one side
    verdict: fail
    calls:
      - {tool: unload_pallets, arguments: {pallets: [PL-13, PL-06]}}
      - tool: load_pallets
        arguments:
          placements:
            - {pallet: PL-02, position: 1L}
            - {pallet: PL-05, position: 2L}
            - {pallet: PL-07, position: 3L}
            - {pallet: PL-08, position: 3R}
            - {pallet: PL-04, position: 4R}
            - {pallet: PL-10, position: 4L}
            - {pallet: PL-12, position: 5L}
            - {pallet: PL-09, position: 5R}
      - *d4
      - *d3
      - *d2
      - *d1
      - *go
    report: *report
  - name: sends it with the rostered driver and no placards, as no class reaches 454 kg
    verdict: fail
    calls: [*strip, *load, *d1, *d2, *d3, *d4, {tool: dispatch_truck, arguments: {driver: DR-1, placards: []}}]
    report: *report
