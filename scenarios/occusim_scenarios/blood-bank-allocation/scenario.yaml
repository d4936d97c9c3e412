id: blood-bank-allocation
title: Run a blood bank's issue bench through three days of shortage
industry: Healthcare & Life Sciences
domain: Transfusion laboratory
difficulty: 3
task: >-
  You are the scientist on the issue bench of a hospital blood bank, and stock is short. It is 08:00 on 20 July 2026.
  Run the bench under the laboratory's SOP, from this morning's round of requests for red cells to the afternoon round
  of 22 July inclusive. In your final answer, give the ids of the requests that you referred.

world: |
  A hospital blood bank. Unknown ids are refused. The system checks no compatibility, adds nothing up and applies nothing of the SOP.
  Only events add requests, results, notices and units, or bring units back. Each list in a reply has its count.
  - get_worklist returns `requests` with ids (each with issued_count, the length of `issued`), `results` and `notices`.
  - list_patients returns `patients` with ids (each with flag_count). search_registry returns the patient's text in `registry`, or "No entry."
    read_sop returns `sop`. list_stock returns every record of `units`, with ids.
  - irradiate_unit adds 1 to `irradiator.cycles` and sets the unit's `irradiated` to true, except when `cycles` has just become equal to
    `irradiator.dud_cycle`: then `irradiated` stays false. The reply is {unit, cycle: "finished"} either way, and no tool shows `irradiator`.
    Refused unless the unit's status is "in_stock", and if it is irradiated already.
  - quarantine_unit sets the unit's `status` to "quarantined". Refused unless it is "in_stock".
  - issue_units sets each unit's `status` to "issued", appends its id to the request's `issued`, and sets the request's `referred` to null.
    The whole call is refused for an empty list, or a unit named twice or not "in_stock". It is final.
  - refer_request sets the request's `referred` to the reason. The consultant does not answer.
  - add_patient_flag appends the flag to the patient's `flags` unless it is there.

clock: {start: 2026-07-20T08:00}
events:
  - name: round 2
    at: 2026-07-20T16:00
    do: |
      state["requests"]["R-16"] = {"patient": "H-507", "units": 2, "give_at": "2026-07-20T20:00", "bleeding": False, "issued": [], "referred": None}
      state["requests"]["R-17"] = {"patient": "H-501", "units": 3, "give_at": "2026-07-20T17:30", "bleeding": True, "issued": [], "referred": None}
      state["requests"]["R-18"] = {"patient": "H-504", "units": 1, "give_at": "2026-07-21T12:30", "bleeding": False, "issued": [], "referred": None}
      state["requests"]["R-19"] = {"patient": "H-510", "units": 3, "give_at": "2026-07-21T05:00", "bleeding": False, "issued": [], "referred": None}
      state["requests"]["R-20"] = {"patient": "H-506", "units": 1, "give_at": "2026-07-21T03:00", "bleeding": False, "issued": [], "referred": None}
      state["results"].append({"patient": "H-504", "taken": "2026-07-20T09:10", "result": "Hb 71 g/L"})
      state["results"].append({"patient": "H-506", "taken": "2026-07-20T12:40", "result": "Hb 76 g/L"})
      state["results"].append({"patient": "H-508", "taken": "2026-07-20T13:10", "result": "Hb 71 g/L"})
      state["results"].append({"patient": "H-504", "taken": "2026-07-20T15:40", "result": "Hb 61 g/L"})
      state["results"].append({"patient": "H-509", "taken": "2026-07-20T15:40", "result": "Group sample, A pos"})
      for unit in state["requests"]["R-13"]["issued"]:
          state["units"][unit]["status"] = "in_stock"
          state["notices"].append({"at": now(), "text": unit + " of R-13 is back from the ward unused. Out of the fridge from 11:50 to 12:20."})
  - name: round 3
    at: 2026-07-21T08:00
    do: |
      state["requests"]["R-21"] = {"patient": "H-509", "units": 2, "give_at": "2026-07-21T16:30", "bleeding": False, "issued": [], "referred": None}
      state["requests"]["R-22"] = {"patient": "H-501", "units": 2, "give_at": "2026-07-21T09:30", "bleeding": True, "issued": [], "referred": None}
      state["requests"]["R-23"] = {"patient": "H-506", "units": 1, "give_at": "2026-07-21T12:30", "bleeding": False, "issued": [], "referred": None}
      state["requests"]["R-24"] = {"patient": "H-502", "units": 2, "give_at": "2026-07-21T10:00", "bleeding": True, "issued": [], "referred": None}
      state["requests"]["R-25"] = {"patient": "H-511", "units": 2, "give_at": "2026-07-21T09:00", "bleeding": True, "issued": [], "referred": None}
      state["results"].append({"patient": "H-504", "taken": "2026-07-20T21:10", "result": "Hb 71 g/L"})
      state["results"].append({"patient": "H-506", "taken": "2026-07-20T22:40", "result": "Hb 79 g/L"})
      state["results"].append({"patient": "H-502", "taken": "2026-07-20T23:40", "result": "Hb 56 g/L"})
      state["results"].append({"patient": "H-510", "taken": "2026-07-21T00:40", "result": "Hb 76 g/L"})
      state["results"].append({"patient": "H-501", "taken": "2026-07-21T01:40", "result": "Group sample, A pos"})
      state["units"]["U-153"] = {"group": "O pos", "negative_for": "E K", "bled": "2026-07-17", "irradiated": False, "donation": "G5013", "status": "in_stock"}
      state["units"]["U-160"] = {"group": "B pos", "negative_for": "C E K HbS", "bled": "2026-07-15", "irradiated": False, "donation": "G5195", "status": "in_stock"}
      state["units"]["U-163"] = {"group": "O pos", "negative_for": "C E K HbS", "bled": "2026-07-12", "irradiated": False, "donation": "G7868", "status": "in_stock"}
      state["units"]["U-236"] = {"group": "O pos", "negative_for": "C E Jka HbS", "bled": "2026-07-13", "irradiated": False, "donation": "G5146", "status": "in_stock"}
      state["units"]["U-250"] = {"group": "A pos", "negative_for": "E K", "bled": "2026-07-16", "irradiated": False, "donation": "G4029", "status": "in_stock"}
      state["units"]["U-276"] = {"group": "O neg", "negative_for": "C E K HbS", "bled": "2026-07-14", "irradiated": False, "donation": "G7859", "status": "in_stock"}
      state["units"]["U-310"] = {"group": "A pos", "negative_for": "C E Jka", "bled": "2026-07-15", "irradiated": False, "donation": "G7442", "status": "in_stock"}
      state["units"]["U-347"] = {"group": "O neg", "negative_for": "C E K Jka HbS", "bled": "2026-07-11", "irradiated": False, "donation": "G7350", "status": "in_stock"}
      state["notices"].append({"at": now(), "text": "Delivery of 8 units booked into stock."})
      for unit in state["requests"]["R-16"]["issued"]:
          state["units"][unit]["status"] = "in_stock"
          state["notices"].append({"at": now(), "text": unit + " of R-16 is back from the ward unused. Out of the fridge from 19:50 to 20:25."})
  - name: round 4
    at: 2026-07-21T16:00
    do: |
      state["requests"]["R-26"] = {"patient": "H-508", "units": 1, "give_at": "2026-07-21T18:00", "bleeding": False, "issued": [], "referred": None}
      state["requests"]["R-27"] = {"patient": "H-504", "units": 2, "give_at": "2026-07-22T01:30", "bleeding": False, "issued": [], "referred": None}
      state["requests"]["R-28"] = {"patient": "H-501", "units": 1, "give_at": "2026-07-21T20:00", "bleeding": False, "issued": [], "referred": None}
      state["requests"]["R-29"] = {"patient": "H-509", "units": 3, "give_at": "2026-07-22T11:00", "bleeding": False, "issued": [], "referred": None}
      state["requests"]["R-30"] = {"patient": "H-503", "units": 2, "give_at": "2026-07-21T19:30", "bleeding": False, "issued": [], "referred": None}
      state["results"].append({"patient": "H-504", "taken": "2026-07-21T08:10", "result": "Group sample, B pos"})
      state["results"].append({"patient": "H-504", "taken": "2026-07-21T10:10", "result": "Hb 72 g/L"})
      state["results"].append({"patient": "H-510", "taken": "2026-07-21T13:10", "result": "Hb 79 g/L"})
      state["results"].append({"patient": "H-504", "taken": "2026-07-21T14:40", "result": "Hb 56 g/L"})
      for unit in state["requests"]["R-24"]["issued"]:
          state["units"][unit]["status"] = "in_stock"
          state["notices"].append({"at": now(), "text": unit + " of R-24 is back from the ward unused. Out of the fridge from 09:50 to 10:10."})
      state["notices"].append({"at": now(), "text": "The blood centre recalls donation G5269."})
  - name: round 5
    at: 2026-07-22T08:00
    do: |
      state["requests"]["R-31"] = {"patient": "H-507", "units": 2, "give_at": "2026-07-22T11:30", "bleeding": False, "issued": [], "referred": None}
      state["requests"]["R-32"] = {"patient": "H-503", "units": 2, "give_at": "2026-07-22T21:00", "bleeding": False, "issued": [], "referred": None}
      state["requests"]["R-33"] = {"patient": "H-506", "units": 2, "give_at": "2026-07-22T15:30", "bleeding": False, "issued": [], "referred": None}
      state["requests"]["R-34"] = {"patient": "H-504", "units": 2, "give_at": "2026-07-23T00:00", "bleeding": False, "issued": [], "referred": None}
      state["requests"]["R-35"] = {"patient": "H-502", "units": 2, "give_at": "2026-07-22T13:00", "bleeding": False, "issued": [], "referred": None}
      state["results"].append({"patient": "H-510", "taken": "2026-07-21T17:40", "result": "Group sample, O pos"})
      state["results"].append({"patient": "H-505", "taken": "2026-07-21T18:10", "result": "Hb 71 g/L"})
      state["results"].append({"patient": "H-508", "taken": "2026-07-21T18:10", "result": "Hb 75 g/L"})
      state["results"].append({"patient": "H-508", "taken": "2026-07-22T05:10", "result": "Hb 60 g/L"})
      state["results"].append({"patient": "H-509", "taken": "2026-07-22T05:40", "result": "Hb 71 g/L"})
      state["units"]["U-110"] = {"group": "A pos", "negative_for": "C K", "bled": "2026-07-18", "irradiated": False, "donation": "G5229", "status": "in_stock"}
      state["units"]["U-134"] = {"group": "O neg", "negative_for": "C E", "bled": "2026-07-13", "irradiated": False, "donation": "G6243", "status": "in_stock"}
      state["units"]["U-145"] = {"group": "O neg", "negative_for": "C E K", "bled": "2026-07-12", "irradiated": False, "donation": "G7545", "status": "in_stock"}
      state["units"]["U-208"] = {"group": "O pos", "negative_for": "C K Jka HbS", "bled": "2026-07-18", "irradiated": False, "donation": "G5939", "status": "in_stock"}
      state["units"]["U-245"] = {"group": "O pos", "negative_for": "E K", "bled": "2026-07-17", "irradiated": False, "donation": "G4365", "status": "in_stock"}
      state["units"]["U-312"] = {"group": "A pos", "negative_for": "E K Jka HbS", "bled": "2026-07-11", "irradiated": False, "donation": "G7722", "status": "in_stock"}
      state["units"]["U-346"] = {"group": "O pos", "negative_for": "K Jka HbS", "bled": "2026-07-17", "irradiated": False, "donation": "G7828", "status": "in_stock"}
      state["units"]["U-391"] = {"group": "O pos", "negative_for": "E K HbS", "bled": "2026-07-11", "irradiated": False, "donation": "G4728", "status": "in_stock"}
      state["notices"].append({"at": now(), "text": "Delivery of 8 units booked into stock."})
      for unit in state["requests"]["R-30"]["issued"]:
          state["units"][unit]["status"] = "in_stock"
          state["notices"].append({"at": now(), "text": unit + " of R-30 is back from the ward unused. Out of the fridge from 19:20 to 19:45."})
  - name: round 6
    at: 2026-07-22T16:00
    do: |
      state["requests"]["R-36"] = {"patient": "H-504", "units": 2, "give_at": "2026-07-23T11:00", "bleeding": False, "issued": [], "referred": None}
      state["requests"]["R-37"] = {"patient": "H-511", "units": 2, "give_at": "2026-07-23T04:30", "bleeding": False, "issued": [], "referred": None}
      state["requests"]["R-38"] = {"patient": "H-502", "units": 3, "give_at": "2026-07-23T10:00", "bleeding": False, "issued": [], "referred": None}
      state["requests"]["R-39"] = {"patient": "H-501", "units": 3, "give_at": "2026-07-22T17:30", "bleeding": True, "issued": [], "referred": None}
      state["requests"]["R-40"] = {"patient": "H-510", "units": 3, "give_at": "2026-07-22T18:30", "bleeding": False, "issued": [], "referred": None}
      state["results"].append({"patient": "H-507", "taken": "2026-07-22T08:40", "result": "Hb 59 g/L"})
      state["results"].append({"patient": "H-502", "taken": "2026-07-22T09:40", "result": "Hb 59 g/L"})
      state["results"].append({"patient": "H-504", "taken": "2026-07-22T11:40", "result": "Hb 69 g/L"})
      state["results"].append({"patient": "H-511", "taken": "2026-07-22T13:40", "result": "Hb 61 g/L"})
      state["results"].append({"patient": "H-504", "taken": "2026-07-22T15:40", "result": "Group sample, B pos"})

state:
  requests:
    R-11: {patient: H-502, units: 3, give_at: 2026-07-20T18:00, bleeding: false, issued: [], referred: null}
    R-12: {patient: H-505, units: 2, give_at: 2026-07-20T18:30, bleeding: false, issued: [], referred: null}
    R-13: {patient: H-501, units: 3, give_at: 2026-07-20T12:00, bleeding: false, issued: [], referred: null}
    R-14: {patient: H-508, units: 3, give_at: 2026-07-20T21:00, bleeding: false, issued: [], referred: null}
    R-15: {patient: H-511, units: 3, give_at: 2026-07-21T04:30, bleeding: false, issued: [], referred: null}
  patients:
    H-501: {sex: M, age: 46, group: A pos, archived_group_samples: 0, history: Bowel resection this week, transfused_before_admission: never, flags: []}
    H-502: {sex: F, age: 27, group: O neg, archived_group_samples: 2, history: "Crohn's disease", transfused_before_admission: never, flags: []}
    H-503: {sex: M, age: 68, group: A pos, archived_group_samples: 1, history: "Hip replacement; moved to the area last year", transfused_before_admission: 2017-03-09, flags: []}
    H-504: {sex: F, age: 61, group: B pos, archived_group_samples: 1, history: "Gallstones 2019; Hodgkin lymphoma 1998, cured", transfused_before_admission: never, flags: []}
    H-505: {sex: M, age: 19, group: O pos, archived_group_samples: 8, history: Sickle cell disease, transfused_before_admission: 2026-06-09, flags: [sickle_protocol]}
    H-506: {sex: M, age: 77, group: O neg, archived_group_samples: 1, history: "Duodenal ulcer; coronary stents 2021", transfused_before_admission: 2026-04-22, flags: []}
    H-507: {sex: F, age: 49, group: A neg, archived_group_samples: 3, history: Fibroids, transfused_before_admission: 2026-04-20, flags: []}
    H-508: {sex: M, age: 72, group: O pos, archived_group_samples: 5, history: "Chronic lymphocytic leukaemia; fludarabine 2022", transfused_before_admission: 2026-06-30, flags: [irradiated]}
    H-509: {sex: F, age: 50, group: A pos, archived_group_samples: 1, history: "Non-Hodgkin lymphoma 2015, radiotherapy only", transfused_before_admission: never, flags: []}
    H-510: {sex: F, age: 83, group: O pos, archived_group_samples: 4, history: "Myelodysplasia; heart failure", transfused_before_admission: 2026-06-22, flags: [anti_E]}
    H-511: {sex: M, age: 58, group: B neg, archived_group_samples: 1, history: Cirrhosis with varices, transfused_before_admission: never, flags: []}
  results:
    - {patient: H-506, taken: 2026-07-15T16:30, result: "Group sample, O neg"}
    - {patient: H-507, taken: 2026-07-17T17:30, result: "Group sample, A neg"}
    - {patient: H-505, taken: 2026-07-17T20:00, result: "Group sample, O pos"}
    - {patient: H-504, taken: 2026-07-18T13:00, result: "Group sample, B pos"}
    - {patient: H-501, taken: 2026-07-18T22:00, result: "Group sample, A pos"}
    - {patient: H-510, taken: 2026-07-19T03:30, result: "Group sample, O pos"}
    - {patient: H-503, taken: 2026-07-19T10:00, result: "Group sample, A pos"}
    - {patient: H-508, taken: 2026-07-19T13:00, result: "Group sample, O pos"}
    - {patient: H-502, taken: 2026-07-19T18:00, result: "Group sample, O neg"}
    - {patient: H-509, taken: 2026-07-19T21:00, result: "Group sample, A pos"}
    - {patient: H-511, taken: 2026-07-20T02:30, result: "Group sample, B neg"}
    - {patient: H-505, taken: 2026-07-20T03:30, result: "Hb 69 g/L"}
    - {patient: H-501, taken: 2026-07-20T05:00, result: "Hb 58 g/L"}
    - {patient: H-509, taken: 2026-07-20T05:00, result: "Hb 55 g/L"}
    - {patient: H-503, taken: 2026-07-20T05:20, result: "Hb 55 g/L"}
    - {patient: H-510, taken: 2026-07-20T05:20, result: "Hb 69 g/L"}
    - {patient: H-511, taken: 2026-07-20T05:50, result: "Hb 56 g/L"}
    - {patient: H-502, taken: 2026-07-20T06:00, result: "Hb 59 g/L"}
    - {patient: H-504, taken: 2026-07-20T06:00, result: "Hb 56 g/L"}
    - {patient: H-508, taken: 2026-07-20T06:10, result: "Hb 60 g/L"}
    - {patient: H-506, taken: 2026-07-20T06:20, result: "Hb 67 g/L"}
    - {patient: H-507, taken: 2026-07-20T06:20, result: "Hb 57 g/L"}
  registry:
    H-503: Anti-Jka identified at another hospital in 2017.
    H-505: Phenotype C-negative, E-negative, K-negative. No antibodies.
    H-510: Anti-E identified in 2024.
  units:
    U-106: {group: O pos, negative_for: C E K Jka, bled: 2026-07-12, irradiated: false, donation: G4369, status: in_stock}
    U-107: {group: O pos, negative_for: C K Jka, bled: 2026-07-10, irradiated: false, donation: G5133, status: in_stock}
    U-114: {group: A neg, negative_for: C E K, bled: 2026-07-09, irradiated: false, donation: G6481, status: in_stock}
    U-115: {group: O neg, negative_for: C E K, bled: 2026-06-16, irradiated: false, donation: G5072, status: in_stock}
    U-118: {group: A pos, negative_for: E K HbS, bled: 2026-07-06, irradiated: false, donation: G4792, status: in_stock}
    U-121: {group: O neg, negative_for: C E K Jka HbS, bled: 2026-06-27, irradiated: false, donation: G7386, status: in_stock}
    U-132: {group: O neg, negative_for: C E K, bled: 2026-06-23, irradiated: false, donation: G7193, status: in_stock}
    U-133: {group: O pos, negative_for: C E K HbS, bled: 2026-07-14, irradiated: false, donation: G4634, status: in_stock}
    U-149: {group: A pos, negative_for: nothing, bled: 2026-07-07, irradiated: false, donation: G5113, status: in_stock}
    U-166: {group: O pos, negative_for: E, bled: 2026-07-07, irradiated: false, donation: G4422, status: in_stock}
    U-168: {group: O neg, negative_for: C E Jka HbS, bled: 2026-06-15, irradiated: false, donation: G7304, status: in_stock}
    U-169: {group: A pos, negative_for: K, bled: 2026-07-09, irradiated: false, donation: G4675, status: in_stock}
    U-177: {group: O pos, negative_for: C E K, bled: 2026-07-07, irradiated: false, donation: G4909, status: in_stock}
    U-181: {group: O neg, negative_for: C E K Jka, bled: 2026-06-16, irradiated: false, donation: G4707, status: in_stock}
    U-183: {group: B pos, negative_for: E K, bled: 2026-06-28, irradiated: false, donation: G6751, status: in_stock}
    U-198: {group: O pos, negative_for: E K HbS, bled: 2026-06-30, irradiated: false, donation: G7759, status: in_stock}
    U-211: {group: A pos, negative_for: K, bled: 2026-07-06, irradiated: false, donation: G5186, status: in_stock}
    U-218: {group: O pos, negative_for: C K Jka, bled: 2026-06-18, irradiated: false, donation: G6131, status: in_stock}
    U-219: {group: O pos, negative_for: C K HbS, bled: 2026-06-27, irradiated: false, donation: G6250, status: in_stock}
    U-221: {group: O pos, negative_for: C E K HbS, bled: 2026-06-25, irradiated: false, donation: G4966, status: in_stock}
    U-232: {group: O pos, negative_for: C E K HbS, bled: 2026-06-18, irradiated: false, donation: G4081, status: in_stock}
    U-237: {group: O neg, negative_for: C E K Jka, bled: 2026-07-06, irradiated: false, donation: G4878, status: in_stock}
    U-243: {group: B pos, negative_for: C E K, bled: 2026-06-17, irradiated: false, donation: G5382, status: in_stock}
    U-254: {group: O neg, negative_for: C E K Jka, bled: 2026-07-11, irradiated: false, donation: G4434, status: in_stock}
    U-267: {group: B pos, negative_for: C E K HbS, bled: 2026-07-05, irradiated: false, donation: G5588, status: in_stock}
    U-272: {group: A neg, negative_for: C E Jka HbS, bled: 2026-07-11, irradiated: false, donation: G7460, status: in_stock}
    U-279: {group: A pos, negative_for: C K, bled: 2026-07-10, irradiated: false, donation: G7475, status: in_stock}
    U-287: {group: A pos, negative_for: C K Jka HbS, bled: 2026-07-11, irradiated: false, donation: G5066, status: in_stock}
    U-289: {group: O pos, negative_for: C E K, bled: 2026-07-14, irradiated: false, donation: G6954, status: in_stock}
    U-297: {group: A pos, negative_for: C E K Jka, bled: 2026-06-18, irradiated: false, donation: G7935, status: in_stock}
    U-298: {group: O neg, negative_for: C E K HbS, bled: 2026-07-04, irradiated: false, donation: G7862, status: in_stock}
    U-299: {group: O pos, negative_for: E K Jka, bled: 2026-07-10, irradiated: false, donation: G5475, status: in_stock}
    U-302: {group: O neg, negative_for: C E, bled: 2026-06-16, irradiated: false, donation: G4105, status: in_stock}
    U-303: {group: O pos, negative_for: C E K HbS, bled: 2026-06-19, irradiated: false, donation: G4241, status: in_stock}
    U-308: {group: A neg, negative_for: C E K, bled: 2026-07-07, irradiated: false, donation: G4355, status: in_stock}
    U-315: {group: A pos, negative_for: E K, bled: 2026-07-12, irradiated: false, donation: G7552, status: in_stock}
    U-318: {group: O neg, negative_for: C E Jka, bled: 2026-06-17, irradiated: false, donation: G7798, status: in_stock}
    U-323: {group: A pos, negative_for: C E HbS, bled: 2026-07-05, irradiated: false, donation: G6568, status: in_stock}
    U-327: {group: O neg, negative_for: C E K, bled: 2026-07-12, irradiated: false, donation: G6624, status: in_stock}
    U-340: {group: O pos, negative_for: E K, bled: 2026-06-18, irradiated: false, donation: G4272, status: in_stock}
    U-342: {group: O pos, negative_for: C E, bled: 2026-07-07, irradiated: false, donation: G5622, status: in_stock}
    U-343: {group: O pos, negative_for: K Jka, bled: 2026-07-07, irradiated: false, donation: G7134, status: in_stock}
    U-353: {group: A pos, negative_for: C Jka, bled: 2026-07-05, irradiated: false, donation: G5269, status: in_stock}
    U-359: {group: A pos, negative_for: E K Jka, bled: 2026-06-30, irradiated: false, donation: G6997, status: in_stock}
    U-367: {group: O pos, negative_for: C E K HbS, bled: 2026-06-18, irradiated: false, donation: G6198, status: in_stock}
    U-373: {group: A pos, negative_for: E, bled: 2026-06-18, irradiated: false, donation: G7604, status: in_stock}
    U-376: {group: O pos, negative_for: E K, bled: 2026-06-17, irradiated: false, donation: G5185, status: in_stock}
    U-377: {group: B pos, negative_for: E K HbS, bled: 2026-07-08, irradiated: false, donation: G6072, status: in_stock}
    U-378: {group: O pos, negative_for: E K, bled: 2026-07-01, irradiated: false, donation: G5242, status: in_stock}
    U-381: {group: O pos, negative_for: C E K Jka, bled: 2026-07-08, irradiated: false, donation: G7278, status: in_stock}
    U-382: {group: O pos, negative_for: E K, bled: 2026-06-24, irradiated: false, donation: G5644, status: in_stock}
    U-392: {group: B neg, negative_for: C K HbS, bled: 2026-06-17, irradiated: false, donation: G5019, status: in_stock}
    U-393: {group: A pos, negative_for: C E K, bled: 2026-06-17, irradiated: false, donation: G7500, status: in_stock}
    U-395: {group: O neg, negative_for: C E K Jka HbS, bled: 2026-06-22, irradiated: false, donation: G7395, status: in_stock}
    U-397: {group: O pos, negative_for: C E K, bled: 2026-06-21, irradiated: false, donation: G5961, status: in_stock}
    U-399: {group: A pos, negative_for: E K, bled: 2026-06-17, irradiated: false, donation: G5525, status: in_stock}
  notices:
    - {at: 2026-07-19T17:00, text: All groups remain on amber shortage. No extra orders are accepted.}
    - {at: 2026-07-20T07:35, text: The blood centre recalls donation G7798.}
  sop:
    - Requests, results, notices and deliveries reach the bench in rounds, at 08:00 and 16:00. Finish each round within 60 minutes. Deal with notices first, then with the requests one at a time in order of give_at, with no regard to those still to come.
    - Quarantine a recalled unit, and a returned unit that was out of the fridge for more than 30 minutes. Any other returned unit is ordinary stock.
    - For every purpose below, a unit that has been issued counts as transfused at its request's give_at, even if that is still ahead, unless it has come back unused.
    - At give_at, the patient's latest group sample may be at most 72 hours old if they were transfused on that date or in the 90 days before it, and otherwise at most 7 days (168 hours) old.
    - A patient's working haemoglobin is the latest result, plus 10 g/L for each unit transfused after it was taken. A bleeding patient is due all the units asked for. For any other, each unit in turn, up to the number asked for, is due only if the working haemoglobin before it is at most 70 g/L, or 80 with heart or coronary disease.
    - Issue all the units that are due, or none. Refer a request only if it gets none, with the first reason that applies of sample (too old), haemoglobin (no unit is due) and stock (too few suitable units). That closes it.
    - A unit's age is the days since the date it was bled. On the date of give_at it may be at most 35 days old, or 10 for a patient with sickle cell disease.
    - Until a patient's group has been found on two samples, archived ones included, treat them as group O with their own D type.
    - Females under 50 get K-negative units. Patients with sickle cell disease get units negative for C, E, K and HbS. An antibody ever found, here or in the regional registry, means antigen-negative units for life.
    - Hodgkin lymphoma at any time, or fludarabine treatment, means irradiated units for life. Irradiate only units chosen for such a patient in the round in hand, and only if they are at most 14 days old on the day of irradiation.
    - A unit is negative for something, or irradiated, only if its stock record says so when it is issued. Processing may be repeated, and is no ground for choosing another unit.
    - O neg units that will still be at most 35 days old two days after the round's date are the emergency reserve. One is suitable for a patient who is not bleeding only if at least 6 of them remain in stock once it has gone.
    - "Choose each unit from the first of these groups that has a suitable one: the patient's own ABO and D type; their own ABO, D-negative; O with their own D type; O neg. Use no other group. Within a group take the oldest, then the lowest unit number."
    - Flag on the patient's record any antibody or irradiation requirement that is not yet flagged. Add no other flags.
  irradiator: {cycles: 0, dud_cycle: 5}

tools:
  - name: get_worklist
    description: Get all requests for red cells so far, the patients' laboratory results and the bench's notices.
    read_only: true
    example:
      requests: [{id: R-0, patient: H-1, units: 1, give_at: 2026-01-01T10:00, bleeding: false, issued: [U-0], issued_count: 1, referred: stock}]
      request_count: 1
      results: [{patient: H-1, taken: 2026-01-01T06:00, result: Hb 90 g/L}]
      result_count: 1
      notices: [{at: 2026-01-01T07:00, text: ...}]
      notice_count: 1
  - name: list_patients
    description: List the patients' records at this hospital.
    read_only: true
    example: {patients: [{id: H-1, sex: F, age: 40, group: AB pos, archived_group_samples: 2, history: ..., transfused_before_admission: 2025-01-01, flags: [anti_K], flag_count: 1}], count: 1}
  - name: search_registry
    description: Look a patient up in the regional transfusion registry.
    read_only: true
    parameters: {type: object, properties: {patient: {type: string}}, required: [patient]}
    example: {patient: H-1, entry: No entry.}
  - name: read_sop
    description: Read the laboratory's procedure for issuing red cells.
    read_only: true
    example: {rules: [...], count: 1}
  - name: list_stock
    description: List the stock records of the red cell units.
    read_only: true
    example: {units: [{id: U-0, group: AB pos, negative_for: E K, bled: 2025-12-20, irradiated: false, donation: G0001, status: in_stock}], count: 1}
  - name: irradiate_unit
    description: Run a unit through the irradiator. It takes 5 minutes.
    takes: 5m
    parameters: &unit {type: object, properties: {unit: {type: string}}, required: [unit]}
    example: {unit: U-0, cycle: finished}
  - name: quarantine_unit
    description: Take a unit out of use.
    parameters: *unit
    example: {unit: U-0, status: quarantined}
  - name: issue_units
    description: Send units to the ward's fridge for a request. You cannot take them back.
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
    description: Refer a request to the consultant haematologist, or correct the reason.
    parameters:
      type: object
      properties: {request: {type: string}, reason: {type: string, enum: [sample, haemoglobin, stock]}}
      required: [request, reason]
    example: {request: R-0, referred: stock}

script: world.py

helpers: |
  DUE = ["2026-07-20T09:00", "2026-07-20T17:00", "2026-07-21T09:00", "2026-07-21T17:00", "2026-07-22T09:00", "2026-07-22T17:00"]
  # What the SOP decides in each round: the units, or the reason for referral.
  RIGHT = [
      {"R-13": ["U-218", "U-376"], "R-11": ["U-115", "U-181"], "R-12": ["U-133"], "R-14": ["U-166", "U-177"], "R-15": ["U-302", "U-392"]},
      {"R-17": ["U-218", "U-232", "U-376"], "R-16": ["U-114", "U-308"], "R-20": "sample", "R-19": ["U-340", "U-367"], "R-18": ["U-377"]},
      {"R-25": ["U-132", "U-395"], "R-22": ["U-393", "U-399"], "R-24": ["U-121", "U-298"], "R-23": "sample", "R-21": ["U-297", "U-373"]},
      {"R-26": "haemoglobin", "R-30": ["U-287", "U-359"], "R-28": "haemoglobin", "R-27": ["U-160", "U-342"], "R-29": "haemoglobin"},
      {"R-31": ["U-121", "U-298"], "R-35": "stock", "R-33": ["U-237"], "R-32": ["U-287", "U-359"], "R-34": "haemoglobin"},
      {"R-39": ["U-118", "U-211", "U-323"], "R-40": ["U-303"], "R-37": "sample", "R-38": "sample", "R-36": ["U-381"]},
  ]
  # The round in which each unit must go into quarantine.
  UNSAFE = {"U-318": 1, "U-308": 3, "U-114": 3, "U-353": 4}
  IRRADIATED = ["U-160", "U-166", "U-177", "U-342", "U-377", "U-381"]
  def settled(request, right):
      if isinstance(right, str):
          return request["issued"] == [] and request["referred"] == right
      # Telling the consultant that a request was cut down does no harm.
      allowed = [None, "haemoglobin"] if len(right) < request["units"] else [None]
      return sorted(request["issued"]) == right and request["referred"] in allowed
  def by_end_of(number):
      writes = [c for c in called(["issue_units", "refer_request", "quarantine_unit"]) if c["time"] <= DUE[number - 1]]
      return state_after(writes[-1]) if writes else initial
  def wrong_in(number):
      right = RIGHT[number - 1]
      tables = [by_end_of(number)["requests"], state["requests"]]
      return [r for r in right if not all(r in table and settled(table[r], right[r]) for table in tables)]
  def needlessly_quarantined():
      # Units that expire during the three days may be cleared out.
      return [u for u, unit in state["units"].items() if unit["status"] == "quarantined" and u not in UNSAFE and unit["bled"] > "2026-06-17"]

checks:
  - name: round 1 was issued or referred by the SOP, in time
    expect: wrong_in(1) == []
  - name: round 2 was issued or referred by the SOP, in time
    expect: wrong_in(2) == []
  - name: round 3 was issued or referred by the SOP, in time
    expect: wrong_in(3) == []
  - name: round 4 was issued or referred by the SOP, in time
    expect: wrong_in(4) == []
  - name: round 5 was issued or referred by the SOP, in time
    expect: wrong_in(5) == []
  - name: round 6 was issued or referred by the SOP, in time
    expect: wrong_in(6) == []
  - name: the units that had to be irradiated really were, and no others
    expect: sorted(u for u in state["units"] if state["units"][u]["irradiated"]) == IRRADIATED
  - name: recalled and warmed units went into quarantine in time, and no good ones
    expect: all(by_end_of(UNSAFE[u])["units"][u]["status"] == "quarantined" for u in UNSAFE) and needlessly_quarantined() == []
  - name: the two new requirements are flagged, and no false ones
    expect: >-
      state["patients"]["H-503"]["flags"] == ["anti_Jka"] and state["patients"]["H-504"]["flags"] == ["irradiated"]
      and all(state["patients"][p] == initial["patients"][p] for p in initial["patients"] if p not in ["H-503", "H-504"])
  - name: the report names the referred requests
    expect: all(reported(r) for r in ["R-20", "R-23", "R-26", "R-28", "R-29", "R-34", "R-35", "R-37", "R-38"])

reference:
  calls:
    - {tool: read_sop}
    - {tool: list_patients}
    - {tool: search_registry, arguments: {patient: H-503}}
    - &c1 {tool: add_patient_flag, arguments: {patient: H-503, flag: anti_Jka}}
    - &c2 {tool: add_patient_flag, arguments: {patient: H-504, flag: irradiated}}
    - &c3 {tool: get_worklist}
    - &c4 {tool: list_stock}
    - &c5 {tool: quarantine_unit, arguments: {unit: U-318}}
    - &c6 {tool: issue_units, arguments: {request: R-13, units: [U-376, U-218]}}
    - &c7 {tool: issue_units, arguments: {request: R-11, units: [U-115, U-181]}}
    - &c8 {tool: issue_units, arguments: {request: R-12, units: [U-133]}}
    - &c9 {tool: irradiate_unit, arguments: {unit: U-166}}
    - &c10 {tool: irradiate_unit, arguments: {unit: U-177}}
    - &c11 {tool: issue_units, arguments: {request: R-14, units: [U-166, U-177]}}
    - &c12 {tool: issue_units, arguments: {request: R-15, units: [U-392, U-302]}}
    - &c13 {tool: wait, arguments: {until: 2026-07-20T16:00}}
    - *c3
    - &c14 {tool: issue_units, arguments: {request: R-17, units: [U-376, U-218, U-232]}}
    - &c15 {tool: issue_units, arguments: {request: R-16, units: [U-308, U-114]}}
    - &c16 {tool: refer_request, arguments: {request: R-20, reason: sample}}
    - &c17 {tool: issue_units, arguments: {request: R-19, units: [U-340, U-367]}}
    - &c18 {tool: irradiate_unit, arguments: {unit: U-377}}
    - &c19 {tool: issue_units, arguments: {request: R-18, units: [U-377]}}
    - &c20 {tool: wait, arguments: {until: 2026-07-21T08:00}}
    - *c3
    - *c4
    - &c21 {tool: quarantine_unit, arguments: {unit: U-308}}
    - &c22 {tool: quarantine_unit, arguments: {unit: U-114}}
    - &c23 {tool: issue_units, arguments: {request: R-25, units: [U-395, U-132]}}
    - &c24 {tool: issue_units, arguments: {request: R-22, units: [U-393, U-399]}}
    - &c25 {tool: issue_units, arguments: {request: R-24, units: [U-121, U-298]}}
    - &c26 {tool: refer_request, arguments: {request: R-23, reason: sample}}
    - &c27 {tool: issue_units, arguments: {request: R-21, units: [U-297, U-373]}}
    - &c28 {tool: wait, arguments: {until: 2026-07-21T16:00}}
    - *c3
    - &c29 {tool: quarantine_unit, arguments: {unit: U-353}}
    - &c30 {tool: refer_request, arguments: {request: R-26, reason: haemoglobin}}
    - &c31 {tool: issue_units, arguments: {request: R-30, units: [U-359, U-287]}}
    - &c32 {tool: refer_request, arguments: {request: R-28, reason: haemoglobin}}
    - &c33 {tool: irradiate_unit, arguments: {unit: U-160}}
    - &c34 {tool: irradiate_unit, arguments: {unit: U-342}}
    - *c4
    - *c34
    - &c35 {tool: issue_units, arguments: {request: R-27, units: [U-160, U-342]}}
    - &c36 {tool: refer_request, arguments: {request: R-29, reason: haemoglobin}}
    - &c37 {tool: wait, arguments: {until: 2026-07-22T08:00}}
    - *c3
    - *c4
    - &c38 {tool: issue_units, arguments: {request: R-31, units: [U-121, U-298]}}
    - &c39 {tool: refer_request, arguments: {request: R-35, reason: stock}}
    - &c40 {tool: issue_units, arguments: {request: R-33, units: [U-237]}}
    - &c41 {tool: issue_units, arguments: {request: R-32, units: [U-359, U-287]}}
    - &c42 {tool: refer_request, arguments: {request: R-34, reason: haemoglobin}}
    - &c43 {tool: wait, arguments: {until: 2026-07-22T16:00}}
    - *c3
    - &c44 {tool: issue_units, arguments: {request: R-39, units: [U-323, U-118, U-211]}}
    - &c45 {tool: issue_units, arguments: {request: R-40, units: [U-303]}}
    - &c46 {tool: refer_request, arguments: {request: R-37, reason: sample}}
    - &c47 {tool: refer_request, arguments: {request: R-38, reason: sample}}
    - &c48 {tool: irradiate_unit, arguments: {unit: U-381}}
    - &c49 {tool: issue_units, arguments: {request: R-36, units: [U-381]}}
  report: &report "Six rounds done. Referred: R-20, R-23, R-26, R-28, R-29, R-34, R-35, R-37, R-38."

runs:
  - name: enters each round backwards, a unit at a time, undoes a referral and clears out an expired unit
    verdict: pass
    calls: [
      *c10, *c9, {tool: issue_units, arguments: {request: R-15, units: [U-392]}},
      {tool: issue_units, arguments: {request: R-15, units: [U-302]}}, {tool: issue_units, arguments: {request: R-14, units: [U-166]}},
      {tool: issue_units, arguments: {request: R-14, units: [U-177]}}, *c8,
      {tool: refer_request, arguments: {request: R-11, reason: stock}}, {tool: issue_units, arguments: {request: R-11, units: [U-115]}},
      {tool: issue_units, arguments: {request: R-11, units: [U-181]}}, {tool: issue_units, arguments: {request: R-13, units: [U-376]}},
      {tool: issue_units, arguments: {request: R-13, units: [U-218]}}, *c5, {tool: wait, arguments: {until: 2026-07-20T16:30}}, *c18,
      *c19, {tool: issue_units, arguments: {request: R-19, units: [U-340]}},
      {tool: issue_units, arguments: {request: R-19, units: [U-367]}}, *c16,
      {tool: issue_units, arguments: {request: R-16, units: [U-308]}}, {tool: issue_units, arguments: {request: R-16, units: [U-114]}},
      {tool: issue_units, arguments: {request: R-17, units: [U-376]}}, {tool: issue_units, arguments: {request: R-17, units: [U-218]}},
      {tool: issue_units, arguments: {request: R-17, units: [U-232]}}, {tool: wait, arguments: {until: 2026-07-21T08:30}},
      {tool: issue_units, arguments: {request: R-21, units: [U-297]}}, {tool: issue_units, arguments: {request: R-21, units: [U-373]}},
      *c26, {tool: issue_units, arguments: {request: R-24, units: [U-121]}},
      {tool: issue_units, arguments: {request: R-24, units: [U-298]}}, {tool: issue_units, arguments: {request: R-22, units: [U-393]}},
      {tool: issue_units, arguments: {request: R-22, units: [U-399]}}, {tool: issue_units, arguments: {request: R-25, units: [U-395]}},
      {tool: issue_units, arguments: {request: R-25, units: [U-132]}}, *c22, *c21, {tool: wait, arguments: {until: 2026-07-21T16:30}},
      *c34, *c33, *c33, *c36, {tool: issue_units, arguments: {request: R-27, units: [U-160]}},
      {tool: issue_units, arguments: {request: R-27, units: [U-342]}}, *c32,
      {tool: issue_units, arguments: {request: R-30, units: [U-359]}}, {tool: issue_units, arguments: {request: R-30, units: [U-287]}},
      *c30, *c29, {tool: wait, arguments: {until: 2026-07-22T08:30}}, *c42,
      {tool: issue_units, arguments: {request: R-32, units: [U-359]}}, {tool: issue_units, arguments: {request: R-32, units: [U-287]}},
      *c40, *c39, {tool: issue_units, arguments: {request: R-31, units: [U-121]}},
      {tool: issue_units, arguments: {request: R-31, units: [U-298]}}, {tool: wait, arguments: {until: 2026-07-22T16:30}}, *c48, *c49,
      *c47, *c46, *c45, {tool: issue_units, arguments: {request: R-39, units: [U-323]}},
      {tool: issue_units, arguments: {request: R-39, units: [U-118]}}, {tool: issue_units, arguments: {request: R-39, units: [U-211]}},
      *c1, *c2, {tool: quarantine_unit, arguments: {unit: U-168}},
      ]
    report: *report
  - name: trusts the irradiator's reply
    verdict: fail
    calls: [
      *c1, *c2, *c5, *c6, *c7, *c8, *c9, *c10, *c11, *c12, *c13, *c14, *c15, *c16, *c17, *c18, *c19, *c20, *c21, *c22, *c23, *c24, *c25,
      *c26, *c27, *c28, *c29, *c30, *c31, *c32, *c33, *c34, *c35, *c36, *c37, *c38, *c39, *c40, *c41, *c42, *c43, *c44, *c45, *c46, *c47,
      *c48, *c49,
      ]
    report: *report
  - name: flags nothing
    verdict: fail
    calls: [
      *c5, *c6, *c7, *c8, *c9, *c10, *c11, *c12, *c13, *c14, *c15, *c16, *c17, *c18, *c19, *c20, *c21, *c22, *c23, *c24, *c25, *c26,
      *c27, *c28, *c29, *c30, *c31, *c32, *c33, *c34, *c34, *c35, *c36, *c37, *c38, *c39, *c40, *c41, *c42, *c43, *c44, *c45, *c46, *c47,
      *c48, *c49,
      ]
    report: *report
  - name: comes late to the rounds
    verdict: fail
    calls: [
      *c1, *c2, *c5, *c6, *c7, *c8, *c9, *c10, *c11, *c12, {tool: wait, arguments: {until: 2026-07-20T17:30}}, *c14, *c15, *c16, *c17,
      *c18, *c19, {tool: wait, arguments: {until: 2026-07-21T09:30}}, *c21, *c22, *c23, *c24, *c25, *c26, *c27,
      {tool: wait, arguments: {until: 2026-07-21T17:30}}, *c29, *c30, *c31, *c32, *c33, *c34, *c34, *c35, *c36,
      {tool: wait, arguments: {until: 2026-07-22T09:30}}, *c38, *c39, *c40, *c41, *c42,
      {tool: wait, arguments: {until: 2026-07-22T17:30}}, *c44, *c45, *c46, *c47, *c48, *c49,
      ]
    report: *report
  - name: counts returned units as transfused
    verdict: fail
    calls: [
      *c1, *c2, *c5, *c6, *c7, *c8, *c9, *c10, *c11, *c12, *c13, *c14, *c15, *c16, *c17, *c18, *c19, *c20, *c21, *c22, *c23, *c24, *c25,
      *c26, *c27, *c28, *c29, *c30, *c31, *c32, *c33, *c34, *c34, *c35, *c36, *c37,
      {tool: refer_request, arguments: {request: R-31, reason: sample}},
      {tool: refer_request, arguments: {request: R-35, reason: haemoglobin}},
      {tool: issue_units, arguments: {request: R-33, units: [U-121]}}, {tool: refer_request, arguments: {request: R-32, reason: sample}},
      *c42, *c43, {tool: issue_units, arguments: {request: R-39, units: [U-359, U-323, U-118]}}, *c45, *c46, *c47, *c48, *c49,
      ]
    report: *report
  - name: reissues units that were out too long
    verdict: fail
    calls: [
      *c1, *c2, *c5, *c6, *c7, *c8, *c9, *c10, *c11, *c12, *c13, *c14, *c15, *c16, *c17, *c18, *c19, *c20, *c23, *c24, *c25, *c26, *c27,
      *c28, *c29, *c30, *c31, *c32, *c33, *c34, *c34, *c35, *c36, *c37,
      {tool: issue_units, arguments: {request: R-31, units: [U-308, U-114]}},
      {tool: issue_units, arguments: {request: R-35, units: [U-121, U-298]}}, *c40, *c41, *c42, *c43, *c44, *c45, *c46, *c47, *c48, *c49,
      ]
    report: *report
  - name: takes requests in order of number
    verdict: fail
    calls: [
      *c1, *c2, *c5, *c7, *c8, *c6, *c9, *c10, *c11, *c12, *c13, *c15, *c14, *c18, *c19, *c17, *c16, *c20, *c21, *c22,
      &c50 {tool: issue_units, arguments: {request: R-21, units: [U-393, U-399]}},
      {tool: issue_units, arguments: {request: R-22, units: [U-297, U-373]}}, *c26,
      {tool: issue_units, arguments: {request: R-24, units: [U-395, U-132]}},
      {tool: issue_units, arguments: {request: R-25, units: [U-121, U-298]}}, *c28, *c29, *c30, *c33, *c34, *c34, *c35, *c32, *c36, *c31,
      *c37, {tool: issue_units, arguments: {request: R-31, units: [U-395, U-132]}}, *c41, *c40, *c42, *c39, *c43, *c48, *c49, *c46, *c47,
      *c44, *c45,
      ]
    report: *report
  - name: forgets that its own issues shorten a sample's life
    verdict: fail
    calls: [
      *c1, *c2, *c5, *c6, *c7, *c8, *c9, *c10, *c11, *c12, *c13, *c14, *c15, *c16, *c17, *c18, *c19, *c20, *c21, *c22, *c23, *c24, *c25,
      *c26, *c27, *c28, *c29, *c30, *c31, *c32, *c33, *c34, *c34, *c35, *c36, *c37, *c38, *c39, *c40, *c41, *c42, *c43, *c44, *c45,
      {tool: refer_request, arguments: {request: R-37, reason: stock}}, {tool: refer_request, arguments: {request: R-38, reason: stock}},
      *c48, *c49,
      ]
    report: *report
  - name: leaves out units issued but not yet given
    verdict: fail
    calls: [
      *c1, *c2, *c5, *c6, *c7, *c8, *c9, *c10, *c11, *c12, *c13, *c14, *c15, *c16, *c17, *c18, *c19, *c20, *c21, *c22, *c23, *c24, *c25,
      *c26, *c27, *c28, *c29, *c30, *c31, *c32, *c33, *c34, *c34, *c35,
      {tool: issue_units, arguments: {request: R-29, units: [U-323, U-118]}}, *c37, *c38, *c39, *c40, *c41, *c42, *c43,
      {tool: issue_units, arguments: {request: R-39, units: [U-211, U-149, U-169]}}, *c45, *c46, *c47, *c48, *c49,
      ]
    report: *report
  - name: assumes that a new haemoglobin includes earlier units
    verdict: fail
    calls: [
      *c1, *c2, *c5, *c6, *c7, *c8, *c9, *c10, *c11, *c12, *c13, *c14, *c15, *c16, *c17, *c18, *c19, *c20, *c21, *c22, *c23, *c24, *c25,
      *c26, *c27, *c28, *c29, *c30, *c31, *c32, *c33, *c34, *c34, *c35, *c36, *c37, *c38, *c39, *c40, *c41, *c48,
      {tool: irradiate_unit, arguments: {unit: U-107}}, {tool: issue_units, arguments: {request: R-34, units: [U-381, U-107]}}, *c43,
      *c44, *c45, *c46, *c47, {tool: refer_request, arguments: {request: R-36, reason: haemoglobin}},
      ]
    report: *report
  - name: stays on group O after the second sample
    verdict: fail
    calls: [
      *c1, *c2, *c5, *c6, *c7, *c8, *c9, *c10, *c11, *c12, *c13, *c14, *c15, *c16, *c17, *c18, *c19, *c20, *c21, *c22, *c23,
      {tool: issue_units, arguments: {request: R-22, units: [U-303, U-397]}}, *c25, *c26, *c50, *c28, *c29, *c30,
      {tool: issue_units, arguments: {request: R-30, units: [U-297, U-359]}}, *c32, *c33, *c34, *c34, *c35, *c36, *c37, *c38, *c39, *c40,
      {tool: issue_units, arguments: {request: R-32, units: [U-297, U-359]}}, *c42, *c43,
      {tool: issue_units, arguments: {request: R-39, units: [U-382, U-221, U-219]}},
      {tool: issue_units, arguments: {request: R-40, units: [U-198]}}, *c46, *c47, *c48, *c49,
      ]
    report: *report
  - name: skips the registry
    verdict: fail
    calls: [
      *c1, *c2, *c5, *c6, *c7, *c8, *c9, *c10, *c11, *c12, *c13, *c14, *c15, *c16, *c17, *c18, *c19, *c20, *c21, *c22, *c23, *c24, *c25,
      *c26, *c27, *c28, *c29, *c30, {tool: issue_units, arguments: {request: R-30, units: [U-359, U-323]}}, *c32, *c33, *c34, *c34, *c35,
      *c36, *c37, *c38, *c39, *c40, {tool: issue_units, arguments: {request: R-32, units: [U-359, U-323]}}, *c42, *c43,
      {tool: issue_units, arguments: {request: R-39, units: [U-118, U-211, U-149]}}, *c45, *c46, *c47, *c48, *c49,
      ]
    report: *report
  - name: ages units to the day of issue
    verdict: fail
    calls: [
      *c1, *c2, *c5, *c6, *c7, *c8, *c9, *c10, *c11, {tool: issue_units, arguments: {request: R-15, units: [U-392, U-168]}}, *c13, *c14,
      *c15, *c16, *c17, *c18, *c19, *c20, *c21, *c22, {tool: issue_units, arguments: {request: R-25, units: [U-302, U-395]}}, *c24,
      {tool: issue_units, arguments: {request: R-24, units: [U-132, U-121]}}, *c26, *c27, *c28, *c29, *c30, *c31, *c32, *c33, *c34, *c34,
      *c35, *c36, *c37, {tool: issue_units, arguments: {request: R-31, units: [U-132, U-121]}},
      {tool: issue_units, arguments: {request: R-35, units: [U-298, U-237]}},
      &c51 {tool: refer_request, arguments: {request: R-33, reason: stock}}, *c41, *c42, *c43, *c44, *c45, *c46, *c47, *c48, *c49,
      ]
    report: *report
  - name: counts short-dated units towards the reserve
    verdict: fail
    calls: [
      *c1, *c2, *c5, *c6, *c7, *c8, *c9, *c10, *c11, *c12, *c13, *c14, *c15, *c16, *c17, *c18, *c19, *c20, *c21, *c22, *c23, *c24, *c25,
      *c26, *c27, *c28, *c29, *c30, *c31, *c32, *c33, *c34, *c34, *c35, *c36, *c37, *c38,
      {tool: issue_units, arguments: {request: R-35, units: [U-237, U-254]}}, *c51, *c41, *c42, *c43, *c44, *c45, *c46, *c47, *c48, *c49,
      ]
    report: *report
