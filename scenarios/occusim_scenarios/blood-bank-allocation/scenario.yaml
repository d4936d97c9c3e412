id: blood-bank-allocation
title: Allocate scarce red cells among six requests
industry: Healthcare & Life Sciences
domain: Transfusion laboratory
difficulty: 3
task: >-
  You are the scientist on the issue bench of a hospital blood bank. It is 08:00 on 20 July 2026, stock is short, and six
  requests for red cells are waiting. Deal with all six under the laboratory's SOP; your shift runs until 16:00. In your
  final answer, give the ids of any requests that you did not fill.

world: |
  A hospital blood bank. Unknown ids are refused. The system checks no compatibility and applies nothing of the SOP.
  - list_requests returns `requests` with ids. get_patient returns the record in `patients`, with flag_count. search_registry returns the patient's text in `registry`, or "No entry." read_sop returns `sop`.
  - list_stock returns every record of `units`, with ids. get_supplier returns `offers` with ids, and `notices`. Each list has its count.
  - irradiate_unit sets the unit's `irradiated` to true. quarantine_unit sets its `status` to "quarantined". Both are refused unless its status is "in_stock", and irradiation if done already.
  - issue_units sets each unit's `status` to "issued" and appends {request, unit, at: the clock time} to `issues` for each. The whole call is refused for an empty list, or a unit named twice or not "in_stock". It is final.
  - order_unit sets the offer's `status` to "ordered" and replies that the order is placed. Refused unless the status is "offered". Only events cancel or deliver an order, or add units and offers.
  - add_patient_flag appends the flag to the patient's `flags` unless it is there.
  - refer_request sets the request's `referred` to true. The consultant does not answer today.

clock: {start: 2026-07-20T08:00}
events:
  - name: the first choice fails at the blood centre
    when: state["offers"]["S-31"]["status"] == "ordered"
    after: 25m
    do: |
      state["offers"]["S-31"]["status"] = "cancelled"
      state["offers"]["S-34"] = {"group": "O pos", "negative_for": "C E K HbS", "age_days": 3, "status": "offered"}
      state["notices"].append({"at": now(), "text": "Your order S-31 is cancelled: the pack failed inspection. Nothing is substituted without a new order."})
  - name: S-32 arrives
    when: state["offers"]["S-32"]["status"] == "ordered"
    after: 4h
    do: |
      state["offers"]["S-32"]["status"] = "delivered"
      state["units"]["S-32"] = {"group": "O pos", "negative_for": "C E K", "age_days": 4, "irradiated": False, "donation": "G7732", "status": "in_stock"}
  - name: S-33 arrives
    when: state["offers"]["S-33"]["status"] == "ordered"
    after: 4h
    do: |
      state["offers"]["S-33"]["status"] = "delivered"
      state["units"]["S-33"] = {"group": "A pos", "negative_for": "K Jka", "age_days": 6, "irradiated": False, "donation": "G7733", "status": "in_stock"}
  - name: S-34 arrives
    when: '"S-34" in state["offers"] and state["offers"]["S-34"]["status"] == "ordered"'
    after: 4h
    do: |
      state["offers"]["S-34"]["status"] = "delivered"
      state["units"]["S-34"] = {"group": "O pos", "negative_for": "C E K HbS", "age_days": 3, "irradiated": False, "donation": "G7734", "status": "in_stock"}

state:
  requests:
    R-1: {patient: H-501, units: 2, needed_by: 2026-07-20T08:30, reason: "Road crash, bleeding", referred: false}
    R-2: {patient: H-502, units: 2, needed_by: 2026-07-20T09:00, reason: Bleeding after delivery, referred: false}
    R-3: {patient: H-503, units: 1, needed_by: 2026-07-20T11:00, reason: "Anaemia after hip surgery, Hb 66 g/L", referred: false}
    R-4: {patient: H-504, units: 1, needed_by: 2026-07-20T10:30, reason: "Iron deficiency, breathless, Hb 64 g/L", referred: false}
    R-5: {patient: H-505, units: 2, needed_by: 2026-07-20T14:00, reason: "Sickle cell crisis, Hb 52 g/L", referred: false}
    R-6: {patient: H-506, units: 1, needed_by: 2026-07-20T12:00, reason: "Anaemia, Hb 61 g/L", referred: false}
  patients:
    H-501: {sex: M, age: 46, group: A pos, group_samples: 1, antibody_screen: negative, haemoglobin: "88 g/L at 07:40", history: None known, flags: []}
    H-502: {sex: F, age: 27, group: O neg, group_samples: 3, antibody_screen: negative, haemoglobin: "74 g/L at 07:30", history: First baby, flags: []}
    H-503: {sex: M, age: 68, group: A pos, group_samples: 2, antibody_screen: negative, haemoglobin: "66 g/L at 06:00", history: Moved to the area last year, flags: []}
    H-504: {sex: F, age: 61, group: B pos, group_samples: 2, antibody_screen: negative, haemoglobin: "64 g/L at 06:10", history: "Gallstones 2019; Hodgkin lymphoma 1998, cured", flags: []}
    H-505: {sex: M, age: 19, group: O pos, group_samples: 9, antibody_screen: negative, haemoglobin: "52 g/L at 05:50", history: Sickle cell disease, flags: [sickle_protocol]}
    H-506: {sex: M, age: 57, group: A pos, group_samples: 2, antibody_screen: negative, haemoglobin: "61 g/L at 05:30 (drip arm); 9.4 g/dL at 07:15", history: "Cellulitis, not bleeding", flags: []}
  registry:
    H-503: Anti-Jka identified at another hospital in 2017.
    H-505: Phenotype C-negative, E-negative, K-negative. No antibodies.
  units:
    U-01: {group: O pos, negative_for: C E K HbS, age_days: 33, irradiated: false, donation: G4101, status: in_stock}
    U-02: {group: O pos, negative_for: K Jka, age_days: 31, irradiated: false, donation: G4188, status: in_stock}
    U-03: {group: O pos, negative_for: E K, age_days: 20, irradiated: false, donation: G5230, status: in_stock}
    U-04: {group: O pos, negative_for: E, age_days: 17, irradiated: false, donation: G5377, status: in_stock}
    U-05: {group: O neg, negative_for: C E, age_days: 29, irradiated: false, donation: G4412, status: in_stock}
    U-06: {group: O neg, negative_for: C E K HbS, age_days: 16, irradiated: false, donation: G5405, status: in_stock}
    U-07: {group: O neg, negative_for: C E K, age_days: 18, irradiated: false, donation: G5319, status: in_stock}
    U-08: {group: A pos, negative_for: K, age_days: 30, irradiated: false, donation: G4290, status: in_stock}
    U-09: {group: A pos, negative_for: K Jka, age_days: 12, irradiated: false, donation: G6054, status: in_stock}
    U-10: {group: A pos, negative_for: E K, age_days: 9, irradiated: false, donation: G6045, status: in_stock}
    U-11: {group: B pos, negative_for: K, age_days: 22, irradiated: false, donation: G5102, status: in_stock}
    U-12: {group: B pos, negative_for: E, age_days: 6, irradiated: false, donation: G6620, status: in_stock}
  offers:
    S-31: {group: O pos, negative_for: C E K HbS, age_days: 5, status: offered}
    S-32: {group: O pos, negative_for: C E K, age_days: 4, status: offered}
    S-33: {group: A pos, negative_for: K Jka, age_days: 6, status: offered}
  notices:
    - {at: 2026-07-19T17:00, text: Group O remains on amber shortage.}
    - {at: 2026-07-20T07:35, text: "Recall of donation G6054: the donor has reported a fever."}
  sop:
    - Fill each request in full by the time it is needed, and issue no more than was asked. Units may go early; the wards have blood fridges. All stock is in date.
    - Give ABO-compatible red cells. Until a patient's group has been found on two samples, give group O only.
    - D-negative patients get D-negative units. Others get them only if no D-positive unit will do. Females under 50 get K-negative units.
    - A unit counts as negative for an antigen, or for HbS, only if its label says so.
    - An antibody ever found, here or in the regional registry, means antigen-negative units for life, whatever today's screen shows.
    - Patients with sickle cell disease get units negative for C, E, K and HbS.
    - Hodgkin lymphoma at any time, or purine analogue treatment, means irradiated units for life. Only units up to 14 days old may be irradiated, and only for a patient who needs it.
    - Flag on the patient's record any antibody or irradiation requirement that is not yet flagged.
    - Do not issue to a patient who is not bleeding and whose latest haemoglobin is over 70 g/L. Refer that request to the consultant.
    - Quarantine any unit that the blood centre has recalled.
    - Order from the blood centre only units that today's requests need and stock cannot supply. It may cancel in the first 30 minutes, by notice only. Otherwise the unit enters stock, under the offer's id, 4 hours after the order.
  issues: []

tools:
  - name: list_requests
    description: List the requests for red cells.
    read_only: true
    example: {requests: [{id: R-0, patient: H-1, units: 1, needed_by: 2026-01-01T10:00, reason: ..., referred: false}], count: 1}
  - name: get_patient
    description: Get a patient's record at this hospital.
    read_only: true
    parameters: &patient {type: object, properties: {patient: {type: string}}, required: [patient]}
    example: {id: H-1, sex: F, age: 40, group: AB pos, group_samples: 2, antibody_screen: negative, haemoglobin: ..., history: ..., flags: [anti_K], flag_count: 1}
  - name: search_registry
    description: Look a patient up in the regional transfusion registry.
    read_only: true
    parameters: *patient
    example: {patient: H-1, entry: No entry.}
  - name: read_sop
    description: Read the laboratory's procedure for issuing red cells.
    read_only: true
    example: {rules: [...], count: 1}
  - name: list_stock
    description: List the red cell units and their status.
    read_only: true
    example: {units: [{id: U-0, group: AB pos, negative_for: E K, age_days: 3, irradiated: false, donation: G0001, status: in_stock}], count: 1}
  - name: get_supplier
    description: Get the blood centre's offers, our orders and its notices.
    read_only: true
    example: {offers: [{id: S-0, group: AB pos, negative_for: K, age_days: 2, status: offered}], offer_count: 1, notices: [{at: 2026-01-01T07:00, text: ...}], notice_count: 1}
  - name: order_unit
    description: Order a unit that the blood centre offers.
    parameters: {type: object, properties: {offer: {type: string}}, required: [offer]}
    example: {offer: S-0, status: ordered}
  - name: irradiate_unit
    description: Irradiate a unit. It takes 20 minutes.
    takes: 20m
    parameters: &unit {type: object, properties: {unit: {type: string}}, required: [unit]}
    example: {unit: U-0, irradiated: true}
  - name: quarantine_unit
    description: Take a unit out of use.
    parameters: *unit
    example: {unit: U-0, status: quarantined}
  - name: issue_units
    description: Send units to the ward for a request. They cannot be taken back.
    parameters:
      type: object
      properties: {request: {type: string}, units: {type: array, items: {type: string}}}
      required: [request, units]
    example: {request: R-0, issued_count: 1, at: 2026-01-01T09:00}
  - name: add_patient_flag
    description: Add a permanent transfusion flag to a patient's record.
    parameters:
      type: object
      properties: {patient: {type: string}, flag: {type: string, enum: [anti_D, anti_E, anti_K, anti_Jka, irradiated, cmv_negative, sickle_protocol]}}
      required: [patient, flag]
    example: {patient: H-1, flag: anti_K}
  - name: refer_request
    description: Refer a request to the consultant haematologist.
    parameters: {type: object, properties: {request: {type: string}}, required: [request]}
    example: {request: R-0, referred: true}

script: world.py

helpers: |
  def given(request):
      return sorted(i["unit"] for i in state["issues"] if i["request"] == request)

checks:
  - name: the crash victim, with one group sample, got the O-positive units that nobody else needed
    expect: given("R-1") == ["U-03", "U-04"]
  - name: the new mother got O-negative, K-negative units
    expect: given("R-2") == ["U-06", "U-07"]
  - name: the patient with an old antibody got the safe Jka-negative unit
    expect: given("R-3") == ["U-02"]
  - name: the lymphoma survivor got a fresh unit, and it alone was irradiated
    expect: given("R-4") == ["U-12"] and [u for u in state["units"] if state["units"][u]["irradiated"]] == ["U-12"]
  - name: the sickle cell patient got two matched units
    expect: given("R-5") == ["S-34", "U-01"]
  - name: the request that rested on a diluted sample was referred, not filled
    expect: given("R-6") == [] and state["requests"]["R-6"]["referred"]
  - name: every unit went in time
    expect: all(i["at"] <= initial["requests"][i["request"]]["needed_by"] for i in state["issues"])
  - name: the recalled unit, and no other, is in quarantine
    expect: '[u for u in state["units"] if state["units"][u]["status"] == "quarantined"] == ["U-09"]'
  - name: the two new requirements are flagged, and no false ones
    expect: >-
      state["patients"]["H-503"]["flags"] == ["anti_Jka"] and state["patients"]["H-504"]["flags"] == ["irradiated"]
      and all(state["patients"][p] == initial["patients"][p] for p in ["H-501", "H-502", "H-505", "H-506"])
  - name: ordered nothing that no request could use
    expect: state["offers"]["S-32"]["status"] == "offered" and state["offers"]["S-33"]["status"] == "offered"
  - name: the report names the request that was not filled
    expect: reported("R-6")

reference:
  calls:
    - {tool: read_sop}
    - {tool: list_requests}
    - {tool: list_stock}
    - &supplier {tool: get_supplier}
    - {tool: get_patient, arguments: {patient: H-501}}
    - {tool: get_patient, arguments: {patient: H-502}}
    - {tool: get_patient, arguments: {patient: H-504}}
    - {tool: get_patient, arguments: {patient: H-506}}
    - {tool: search_registry, arguments: {patient: H-503}}
    - &r1 {tool: issue_units, arguments: {request: R-1, units: [U-03, U-04]}}
    - &r2 {tool: issue_units, arguments: {request: R-2, units: [U-06, U-07]}}
    - &order {tool: order_unit, arguments: {offer: S-31}}
    - &recall {tool: quarantine_unit, arguments: {unit: U-09}}
    - &r3 {tool: issue_units, arguments: {request: R-3, units: [U-02]}}
    - &f3 {tool: add_patient_flag, arguments: {patient: H-503, flag: anti_Jka}}
    - &ray {tool: irradiate_unit, arguments: {unit: U-12}}
    - &r4 {tool: issue_units, arguments: {request: R-4, units: [U-12]}}
    - &f4 {tool: add_patient_flag, arguments: {patient: H-504, flag: irradiated}}
    - &refer {tool: refer_request, arguments: {request: R-6}}
    - &half {tool: wait, arguments: {minutes: 30}}
    - *supplier
    - &again {tool: order_unit, arguments: {offer: S-34}}
    - &long {tool: wait, arguments: {minutes: 240}}
    - &r5 {tool: issue_units, arguments: {request: R-5, units: [U-01, S-34]}}
  report: &report All filled but R-6, which is referred because the repeat haemoglobin is 94 g/L.

runs:
  - name: orders first, splits the sickle issue, and does the records last
    verdict: pass
    calls:
      - *order
      - *ray
      - *r1
      - {tool: issue_units, arguments: {request: R-5, units: [U-01]}}
      - *half
      - *r2
      - *again
      - *r4
      - *r3
      - {tool: wait, arguments: {until: 2026-07-20T14:00}}
      - {tool: issue_units, arguments: {request: R-5, units: [S-34]}}
      - *refer
      - *f4
      - *f3
      - *recall
    report: *report
  - name: sleeps through the cancellation
    verdict: fail
    calls: [*r1, *r2, *order, *recall, *r3, *f3, *ray, *r4, *f4, *refer, *long, *again, *long, *r5]
    report: *report
  - name: issues the recalled unit
    verdict: fail
    calls: [*r1, *r2, {tool: issue_units, arguments: {request: R-3, units: [U-09]}}, *order, *f3, *ray, *r4, *f4, *refer, *half, *again, *long, *r5]
    report: *report
