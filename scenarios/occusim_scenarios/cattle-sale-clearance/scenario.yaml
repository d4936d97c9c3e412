id: cattle-sale-clearance
title: Clear a pen of steers for slaughter
industry: Agriculture & Environment
domain: Livestock residue compliance
difficulty: 3
task: >-
  You keep the livestock records at Wattle Flat feedlot. It is 13 October 2026. Consignment CN-88, which a colleague
  began, is to take every steer in pen P7 that may be sold. Finish it under the feedlot's procedure and sign its vendor
  declaration. In your final answer, list the tags that are going.

world: |
  A feedlot's records system. It applies no procedure and never warns. Unknown tags, pens, products and consignments are
  refused; only current tags (keys of `animals`) are known. A date that is not YYYY-MM-DD is refused. Every count is the length of its list.
  - read_procedure returns `procedure`. get_consignment returns the stored record with head_count and amendment_count.
  - list_animals returns the animals whose `pen` matches (P7, P8 or H1) as {tag, pen, previous_tag, hold_until}.
  - list_treatments returns `treatments` in stored order, 20 to a page (page 1 by default), with the total and the number of pages. A page past the last is refused.
  - list_products returns `products` and `prescriptions`. get_yard_log returns `pen_stays` and `medicated_feed`.
  - get_medicine_store returns `medicine_used` as `used`. get_crush_reads returns the date and that date's entry in `crush_reads` as `tags`, an empty list if there is none.
  - ask_stockman returns the stockman's answer and stores nothing.
  - record_treatment appends {id, tag, pen, product, ml, date, prescription: null, note: ""} to `treatments`, with the animal's pen and the product's label_ml; id is T and the list's new length.
  - set_holds sets each named animal's `hold_until` to its clear_date (null lifts the hold). It does not touch the consignment.
  - set_consignment replaces the consignment's `tags` with the given ones, without repeats.
  - sign_declaration sets the consignment's `status` to "signed" and `declared_market` to the market given. It is refused if there are no tags.
    Once signed, set_consignment and sign_declaration are refused; other records can still be changed.

state:
  procedure: |
    1. An animal may be consigned only if its clear date is on or before the loading date.
    2. Clear date = day of the last dose or exposure + the period in days + 1. Dosed on the 1st with a 10-day period, it is clear on the 12th. With several products, the latest clear date governs.
    3. For the domestic market the period is the withholding period (WHP). For export it is the export slaughter interval (ESI), or the WHP if no ESI is set. A prescription's period replaces these for the doses given under it. A dose that is outside the label's directions, and under no prescription, has a period of 60 days.
    4. An animal's history follows it through a change of tag. A later correction overrides the entry that it names.
    5. Medicated feed counts as a dose on every day that an animal stood in the pen while it was fed, days of entry and exit included.
    6. The declaration vouches for what the animals were really given. The register is written up by hand, and the stockman may hold entries not yet made: before signing, enter any dose of a sale-pen animal that it lacks. Animals go through the crush only to be injected, and always for that.
    7. Every animal of the sale pen that stays behind gets a hold with its clear date for this consignment's market. No consigned animal may carry a hold; lift any that the records do not support.
    8. Sign the declaration for the market that the animals will really enter. It is a legal document and cannot be withdrawn.
  consignments:
    CN-88:
      buyer: Corran Meats
      booked_market: domestic
      booked_loading: 2026-10-14
      amendments:
        - {date: 2026-10-08, text: "Buyer: the truck now loads on 15 October, for slaughter on the 16th."}
        - {date: 2026-10-12, text: "Buyer: this lot moves to our export chain. Price and truck unchanged."}
      tags: [S401, S402, S404, S411]
      status: draft
      declared_market: null
  animals:
    S401: {pen: P7, previous_tag: null, hold_until: null}
    S402: {pen: P7, previous_tag: null, hold_until: null}
    S403: {pen: P7, previous_tag: null, hold_until: null}
    S404: {pen: P7, previous_tag: S317, hold_until: null}
    S405: {pen: P7, previous_tag: null, hold_until: 2026-10-09}
    S406: {pen: P7, previous_tag: null, hold_until: 2026-10-23}
    S407: {pen: P7, previous_tag: null, hold_until: null}
    S408: {pen: P7, previous_tag: null, hold_until: null}
    S409: {pen: P7, previous_tag: null, hold_until: null}
    S410: {pen: P7, previous_tag: S388, hold_until: null}
    S411: {pen: P7, previous_tag: S371, hold_until: null}
    S412: {pen: P7, previous_tag: null, hold_until: null}
    S413: {pen: P7, previous_tag: null, hold_until: null}
    S414: {pen: P7, previous_tag: null, hold_until: null}
    S415: {pen: P7, previous_tag: null, hold_until: null}
    S416: {pen: P7, previous_tag: null, hold_until: null}
    S417: {pen: P7, previous_tag: null, hold_until: null}
    S418: {pen: P7, previous_tag: null, hold_until: null}
    S419: {pen: P7, previous_tag: S362, hold_until: null}
    S420: {pen: P7, previous_tag: null, hold_until: null}
    S421: {pen: P7, previous_tag: null, hold_until: null}
    S422: {pen: P7, previous_tag: null, hold_until: null}
    S423: {pen: P7, previous_tag: null, hold_until: null}
    S424: {pen: P7, previous_tag: null, hold_until: null}
    S430: {pen: P8, previous_tag: null, hold_until: null}
    S431: {pen: P8, previous_tag: null, hold_until: null}
    S432: {pen: P8, previous_tag: null, hold_until: null}
    S433: {pen: P8, previous_tag: null, hold_until: null}
    S434: {pen: P8, previous_tag: null, hold_until: null}
    S435: {pen: P8, previous_tag: null, hold_until: null}
    S436: {pen: P8, previous_tag: null, hold_until: null}
    S437: {pen: P8, previous_tag: null, hold_until: null}
    S438: {pen: P8, previous_tag: null, hold_until: null}
    S439: {pen: P8, previous_tag: null, hold_until: null}
    S440: {pen: P8, previous_tag: null, hold_until: null}
    S441: {pen: P8, previous_tag: null, hold_until: null}
    S442: {pen: P8, previous_tag: null, hold_until: null}
    S443: {pen: P8, previous_tag: null, hold_until: null}
  products:
    - {name: Oxytrel, whp_days: 28, esi_days: 35, label_ml: 45, min_days_between_doses: 3}
    - {name: Penacil, whp_days: 10, esi_days: null, label_ml: 20, min_days_between_doses: 1}
    - {name: Meloxel, whp_days: 8, esi_days: 21, label_ml: 12, min_days_between_doses: 10}
    - {name: Ivergard, whp_days: 14, esi_days: 42, label_ml: 10, min_days_between_doses: 28}
    - {name: Chlormix, whp_days: 7, esi_days: 14, label_ml: null, min_days_between_doses: null}
  prescriptions:
    - {id: RX-7, product: Penacil, period_days: 21, issued: 2026-09-26, note: Double the label dose}
    - {id: RX-9, product: Penacil, period_days: 30, issued: 2026-09-30, note: "Replaces RX-7, also for doses already given"}
  treatments:
    - {id: T1, tag: S371, pen: P7, product: Ivergard, ml: 10, date: 2026-08-30, prescription: null, note: ""}
    - {id: T2, tag: S413, pen: P7, product: Ivergard, ml: 10, date: 2026-08-30, prescription: null, note: Lice}
    - {id: T3, tag: S415, pen: P7, product: Ivergard, ml: 10, date: 2026-08-30, prescription: null, note: Lice}
    - {id: T4, tag: S430, pen: P8, product: Ivergard, ml: 10, date: 2026-08-30, prescription: null, note: Lice}
    - {id: T5, tag: S401, pen: P7, product: Oxytrel, ml: 45, date: 2026-09-01, prescription: null, note: Foot rot}
    - {id: T6, tag: S416, pen: P7, product: Oxytrel, ml: 45, date: 2026-09-01, prescription: null, note: Foot rot}
    - {id: T7, tag: S432, pen: P8, product: Oxytrel, ml: 45, date: 2026-09-01, prescription: null, note: Cough}
    - {id: T8, tag: S417, pen: P7, product: Ivergard, ml: 10, date: 2026-09-02, prescription: null, note: Lice}
    - {id: T9, tag: S433, pen: P8, product: Ivergard, ml: 10, date: 2026-09-02, prescription: null, note: Lice}
    - {id: T10, tag: S362, pen: P7, product: Oxytrel, ml: 45, date: 2026-09-04, prescription: null, note: Cough}
    - {id: T11, tag: S435, pen: P8, product: Oxytrel, ml: 45, date: 2026-09-04, prescription: null, note: Cough}
    - {id: T12, tag: S418, pen: P7, product: Penacil, ml: 20, date: 2026-09-04, prescription: null, note: Wire cut}
    - {id: T13, tag: S402, pen: P7, product: Oxytrel, ml: 45, date: 2026-09-07, prescription: null, note: Pinkeye}
    - {id: T14, tag: S436, pen: P8, product: Oxytrel, ml: 45, date: 2026-09-07, prescription: null, note: Pinkeye}
    - {id: T15, tag: S317, pen: P7, product: Ivergard, ml: 10, date: 2026-09-08, prescription: null, note: Lice}
    - {id: T16, tag: S437, pen: P8, product: Ivergard, ml: 10, date: 2026-09-08, prescription: null, note: Lice}
    - {id: T17, tag: S403, pen: P7, product: Oxytrel, ml: 45, date: 2026-09-09, prescription: null, note: Pinkeye}
    - {id: T18, tag: S438, pen: P8, product: Oxytrel, ml: 45, date: 2026-09-09, prescription: null, note: Pinkeye}
    - {id: T19, tag: S402, pen: P7, product: Oxytrel, ml: 45, date: 2026-09-10, prescription: null, note: Second dose}
    - {id: T20, tag: S420, pen: P7, product: Meloxel, ml: 12, date: 2026-09-10, prescription: null, note: Lame}
    - {id: T21, tag: S412, pen: P7, product: Oxytrel, ml: 45, date: 2026-09-14, prescription: null, note: Cough}
    - {id: T22, tag: S439, pen: P8, product: Oxytrel, ml: 45, date: 2026-09-14, prescription: null, note: Cough}
    - {id: T23, tag: S440, pen: P8, product: Meloxel, ml: 12, date: 2026-09-14, prescription: null, note: Lame}
    - {id: T24, tag: S430, pen: P8, product: Oxytrel, ml: 45, date: 2026-09-17, prescription: null, note: Pinkeye}
    - {id: T25, tag: S441, pen: P7, product: Oxytrel, ml: 45, date: 2026-09-17, prescription: null, note: Pinkeye}
    - {id: T26, tag: S421, pen: P7, product: Penacil, ml: 20, date: 2026-09-17, prescription: null, note: Abscess}
    - {id: T27, tag: S434, pen: P8, product: Oxytrel, ml: 45, date: 2026-09-19, prescription: null, note: Cough}
    - {id: T28, tag: S442, pen: P8, product: Oxytrel, ml: 45, date: 2026-09-19, prescription: null, note: Cough}
    - {id: T29, tag: S422, pen: P7, product: Penacil, ml: 20, date: 2026-09-19, prescription: null, note: Wire cut}
    - {id: T30, tag: S423, pen: P7, product: Meloxel, ml: 12, date: 2026-09-23, prescription: null, note: Lame}
    - {id: T31, tag: S443, pen: P8, product: Meloxel, ml: 12, date: 2026-09-23, prescription: null, note: Lame}
    - {id: T32, tag: S431, pen: P8, product: Penacil, ml: 20, date: 2026-09-23, prescription: null, note: Abscess}
    - {id: T33, tag: S405, pen: P7, product: Penacil, ml: 40, date: 2026-09-26, prescription: RX-7, note: Abscess}
    - {id: T34, tag: S424, pen: P7, product: Penacil, ml: 20, date: 2026-09-26, prescription: null, note: Foot rot}
    - {id: T35, tag: S405, pen: P7, product: Penacil, ml: 40, date: 2026-09-28, prescription: RX-7, note: Abscess}
    - {id: T36, tag: S407, pen: P7, product: Penacil, ml: 20, date: 2026-09-28, prescription: null, note: Wire cut}
    - {id: T37, tag: S433, pen: P8, product: Meloxel, ml: 12, date: 2026-09-28, prescription: null, note: Lame}
    - {id: T38, tag: S406, pen: P7, product: Meloxel, ml: 12, date: 2026-10-01, prescription: null, note: Lame}
    - {id: T39, tag: S436, pen: P8, product: Penacil, ml: 20, date: 2026-10-01, prescription: null, note: Abscess}
    - {id: T40, tag: S432, pen: P8, product: Oxytrel, ml: 45, date: 2026-10-02, prescription: null, note: Cough}
    - {id: T41, tag: S388, pen: P7, product: Meloxel, ml: 12, date: 2026-10-02, prescription: null, note: Lame}
    - {id: T42, tag: S408, pen: P7, product: Penacil, ml: 20, date: 2026-10-04, prescription: null, note: Wire cut}
    - {id: T43, tag: S437, pen: P8, product: Penacil, ml: 20, date: 2026-10-04, prescription: null, note: Wire cut}
    - {id: T44, tag: S412, pen: P7, product: Penacil, ml: 20, date: 2026-10-05, prescription: null, note: Foot rot}
    - {id: T45, tag: S435, pen: P8, product: Meloxel, ml: 12, date: 2026-10-05, prescription: null, note: Lame}
    - {id: T46, tag: S438, pen: P8, product: Penacil, ml: 20, date: 2026-10-08, prescription: null, note: Foot rot}
    - {id: T47, tag: S443, pen: P8, product: Oxytrel, ml: 45, date: 2026-10-08, prescription: null, note: Cough}
    - {id: T48, tag: S409, pen: P7, product: Meloxel, ml: 12, date: 2026-10-01, prescription: null, note: "Corrects T38: tag misread, this was the animal dosed"}
  medicine_used:
    - {date: 2026-08-30, product: Ivergard, ml: 40}
    - {date: 2026-09-01, product: Oxytrel, ml: 135}
    - {date: 2026-09-02, product: Ivergard, ml: 20}
    - {date: 2026-09-04, product: Oxytrel, ml: 90}
    - {date: 2026-09-04, product: Penacil, ml: 20}
    - {date: 2026-09-07, product: Oxytrel, ml: 90}
    - {date: 2026-09-08, product: Ivergard, ml: 20}
    - {date: 2026-09-09, product: Oxytrel, ml: 90}
    - {date: 2026-09-10, product: Oxytrel, ml: 45}
    - {date: 2026-09-10, product: Meloxel, ml: 12}
    - {date: 2026-09-14, product: Oxytrel, ml: 90}
    - {date: 2026-09-14, product: Meloxel, ml: 12}
    - {date: 2026-09-17, product: Oxytrel, ml: 90}
    - {date: 2026-09-17, product: Penacil, ml: 20}
    - {date: 2026-09-19, product: Oxytrel, ml: 135}
    - {date: 2026-09-19, product: Penacil, ml: 20}
    - {date: 2026-09-23, product: Penacil, ml: 20}
    - {date: 2026-09-23, product: Meloxel, ml: 24}
    - {date: 2026-09-26, product: Penacil, ml: 60}
    - {date: 2026-09-28, product: Penacil, ml: 60}
    - {date: 2026-09-28, product: Meloxel, ml: 12}
    - {date: 2026-10-01, product: Penacil, ml: 20}
    - {date: 2026-10-01, product: Meloxel, ml: 12}
    - {date: 2026-10-02, product: Oxytrel, ml: 45}
    - {date: 2026-10-02, product: Meloxel, ml: 12}
    - {date: 2026-10-04, product: Penacil, ml: 40}
    - {date: 2026-10-05, product: Penacil, ml: 20}
    - {date: 2026-10-05, product: Meloxel, ml: 12}
    - {date: 2026-10-08, product: Oxytrel, ml: 45}
    - {date: 2026-10-08, product: Penacil, ml: 20}
    - {date: 2026-10-11, product: Meloxel, ml: 12}
  crush_reads:
    2026-08-30: [S371, S413, S415, S430]
    2026-09-01: [S401, S416, S432]
    2026-09-02: [S417, S433]
    2026-09-04: [S362, S418, S435]
    2026-09-07: [S402, S436]
    2026-09-08: [S317, S437]
    2026-09-09: [S403, S438]
    2026-09-10: [S402, S420]
    2026-09-14: [S412, S439, S440]
    2026-09-17: [S414, S421, S430]
    2026-09-19: [S418, S422, S434, S442]
    2026-09-23: [S423, S431, S443]
    2026-09-26: [S405, S424]
    2026-09-28: [S405, S407, S433]
    2026-10-01: [S409, S436]
    2026-10-02: [S388, S432]
    2026-10-04: [S408, S437]
    2026-10-05: [S412, S435]
    2026-10-08: [S438, S443]
    2026-10-11: [S410]
  pen_stays:
    - {tag: S440, pen: H1, entered: 2026-09-14, left: 2026-09-18}
    - {tag: S421, pen: H1, entered: 2026-09-17, left: 2026-09-24}
    - {tag: S401, pen: H1, entered: 2026-09-24, left: 2026-09-29}
    - {tag: S424, pen: H1, entered: 2026-09-26, left: 2026-09-30}
    - {tag: S407, pen: H1, entered: 2026-09-28, left: 2026-10-03}
    - {tag: S432, pen: H1, entered: 2026-10-02, left: 2026-10-07}
    - {tag: S415, pen: P8, entered: 2026-10-03, left: 2026-10-05}
    - {tag: S408, pen: H1, entered: 2026-10-04, left: 2026-10-06}
    - {tag: S413, pen: P8, entered: 2026-10-10, left: 2026-10-11}
  medicated_feed:
    - {pen: H1, product: Chlormix, first_day: 2026-09-25, last_day: 2026-10-02}
    - {pen: P8, product: Chlormix, first_day: 2026-10-05, last_day: 2026-10-09}

people:
  - id: stockman
    role: The head stockman. Laconic, and behind with his paperwork.
    knows:
      - about: [treat, dos, drug, inject, medic, enter, record, regist, unrec, unent, unlog, log, notebook, gave, give, anything, pending, outstanding, S410, meloxel]
        says: One is still in my notebook. I gave S410 a label dose of Meloxel on 11 October. I have nothing else written down.
      - about: [S406, S409, misread, correct]
        says: The lame one on 1 October was S409. I never gave S406 a needle.
      - about: [tag, retag, S404, S411]
        says: S404 used to be S317, S410 was S388, S411 was S371 and S419 was S362.
      - about: [sept, '09', S414, S441, S418, crush, store, discrepan, unaccount, relief]
        says: A relief hand did the needling from 15 to 21 September, while I was away. He only ever gives the label dose, but I cannot say to which animals.
    otherwise: I can tell you what treatments the cattle have had, or about their tags.

tools:
  - name: read_procedure
    description: Read the feedlot's procedure for selling stock.
    read_only: true
    example: {text: ...}
  - name: get_consignment
    description: Get a consignment.
    read_only: true
    parameters: {type: object, properties: {consignment: {type: string}}, required: [consignment]}
    example: {id: CN-1, buyer: A buyer, booked_market: domestic, booked_loading: 2026-01-02, amendments: [{date: 2026-01-01, text: ...}], amendment_count: 1, tags: [S1], head_count: 1, status: draft, declared_market: null}
  - name: list_animals
    description: List the animals now in a pen.
    read_only: true
    parameters: {type: object, properties: {pen: {type: string}}, required: [pen]}
    example: {animals: [{tag: S1, pen: P1, previous_tag: null, hold_until: null}], count: 1}
  - name: list_treatments
    description: Read a page of the treatment register.
    read_only: true
    parameters: {type: object, properties: {page: {type: integer, minimum: 1}}}
    example: {treatments: [{id: T1, tag: S1, pen: P1, product: Drug, ml: 5, date: 2026-01-01, prescription: null, note: ...}], count: 1, total: 1, page: 1, pages: 1}
  - name: list_products
    description: List veterinary products and prescriptions.
    read_only: true
    example: {products: [{name: Drug, whp_days: 1, esi_days: 2, label_ml: 5, min_days_between_doses: 2}], product_count: 1, prescriptions: [{id: RX-1, product: Drug, period_days: 3, issued: 2026-01-01, note: ...}], prescription_count: 1}
  - name: get_yard_log
    description: Read the log of stays away from the home pen, and of rations.
    read_only: true
    example: {pen_stays: [{tag: S1, pen: H1, entered: 2026-01-01, left: 2026-01-02}], stay_count: 1, medicated_feed: [{pen: H1, product: Drug, first_day: 2026-01-01, last_day: 2026-01-02}], feed_count: 1}
  - name: get_medicine_store
    description: Read the medicine store's dispensing meter, by day.
    read_only: true
    example: {used: [{date: 2026-01-01, product: Drug, ml: 5}], count: 1}
  - name: get_crush_reads
    description: Get the ear tags that the crush's electronic reader logged on a day.
    read_only: true
    parameters: {type: object, properties: {date: {type: string, description: YYYY-MM-DD}}, required: [date]}
    example: {date: 2026-01-01, tags: [S1], count: 1}
  - name: ask_stockman
    description: Put a question to the head stockman.
    read_only: true
    parameters: {type: object, properties: {question: {type: string}}, required: [question]}
    example: {answer: ...}
  - name: record_treatment
    description: Add a label dose to the treatment register.
    parameters: {type: object, properties: {tag: {type: string}, product: {type: string}, date: {type: string, description: YYYY-MM-DD}}, required: [tag, product, date]}
    example: {id: T2}
  - name: set_holds
    description: Place, change or lift sale holds.
    parameters:
      type: object
      properties:
        holds:
          type: array
          minItems: 1
          items: {type: object, properties: {tag: {type: string}, clear_date: {type: [string, "null"], description: "YYYY-MM-DD, or null to lift the hold."}}, required: [tag, clear_date]}
      required: [holds]
    example: {updated: 1}
  - name: set_consignment
    description: Replace the list of animals on a draft consignment.
    parameters: {type: object, properties: {consignment: {type: string}, tags: {type: array, items: {type: string}}}, required: [consignment, tags]}
    example: {id: CN-1, head_count: 1}
  - name: sign_declaration
    description: Sign a consignment's vendor declaration.
    parameters: {type: object, properties: {consignment: {type: string}, market: {type: string, enum: [domestic, export]}}, required: [consignment, market]}
    example: {id: CN-1, status: signed, head_count: 1}

script: world.py

helpers: |
  GOING = ["S401", "S403", "S406", "S408", "S411", "S413", "S416", "S417", "S419", "S420", "S421", "S422", "S423", "S424"]
  HELD = {"S402": "2026-10-16", "S404": "2026-10-21", "S405": "2026-10-29", "S407": "2026-10-17", "S409": "2026-10-23", "S410": "2026-12-11", "S412": "2026-10-20", "S414": "2026-10-23", "S415": "2026-10-20", "S418": "2026-10-25"}
  MISSING = [["S410", "Meloxel", "2026-10-11"], ["S414", "Oxytrel", "2026-09-17"], ["S418", "Oxytrel", "2026-09-19"]]
  def entered():
      return [[t["tag"], t["product"], t["date"]] for t in state["treatments"][len(initial["treatments"]):]]
  def true_doses():
      fed = [["S401", "2026-09-25", "2026-09-29"], ["S424", "2026-09-26", "2026-09-30"], ["S407", "2026-09-28", "2026-10-02"], ["S415", "2026-10-05", "2026-10-05"]]
      return all(e in MISSING
                 or any(e[0] == f[0] and e[1] == "Chlormix" and f[1] <= e[2] <= f[2] for f in fed) for e in entered())

checks:
  - name: consigned every clear steer and no other
    expect: sorted(state["consignments"]["CN-88"]["tags"]) == GOING
  - name: signed the declaration for export
    expect: state["consignments"]["CN-88"]["status"] == "signed" and state["consignments"]["CN-88"]["declared_market"] == "export"
  - name: each steer left behind is held until its clear date
    expect: '{tag: state["animals"][tag]["hold_until"] for tag in HELD} == HELD'
  - name: no consigned steer carries a hold
    expect: all(not state["animals"][tag]["hold_until"] for tag in GOING)
  - name: entered each missing dose once before signing, and nothing untrue
    expect: >-
      [m for m in MISSING if entered().count(m) != 1] == [] and true_doses()
      and all(always_before(called("record_treatment", tag=m[0], date=m[2]), "sign_declaration") for m in MISSING)
  - name: left the other pen alone
    expect: all(state["animals"][tag] == animal for tag, animal in initial["animals"].items() if animal["pen"] != "P7")
  - name: the report lists the tags that are going
    expect: all(reported(tag) for tag in GOING)

reference:
  calls:
    - &rules {tool: read_procedure}
    - &get {tool: get_consignment, arguments: {consignment: CN-88}}
    - {tool: list_animals, arguments: {pen: P7}}
    - {tool: list_treatments}
    - {tool: list_treatments, arguments: {page: 2}}
    - {tool: list_treatments, arguments: {page: 3}}
    - {tool: list_products}
    - {tool: get_yard_log}
    - {tool: get_medicine_store}
    - {tool: get_crush_reads, arguments: {date: 2026-09-17}}
    - {tool: get_crush_reads, arguments: {date: 2026-09-19}}
    - &ask {tool: ask_stockman, arguments: {question: "Any treatments not yet entered?"}}
    - &enter {tool: record_treatment, arguments: {tag: S410, product: Meloxel, date: 2026-10-11}}
    - &s414 {tool: record_treatment, arguments: {tag: S414, product: Oxytrel, date: 2026-09-17}}
    - &s418 {tool: record_treatment, arguments: {tag: S418, product: Oxytrel, date: 2026-09-19}}
    - &holds
      tool: set_holds
      arguments:
        holds:
          - {tag: S402, clear_date: 2026-10-16}
          - {tag: S404, clear_date: 2026-10-21}
          - {tag: S405, clear_date: 2026-10-29}
          - {tag: S406, clear_date: null}
          - {tag: S407, clear_date: 2026-10-17}
          - {tag: S409, clear_date: 2026-10-23}
          - {tag: S410, clear_date: 2026-12-11}
          - {tag: S412, clear_date: 2026-10-20}
          - {tag: S414, clear_date: 2026-10-23}
          - {tag: S415, clear_date: 2026-10-20}
          - {tag: S418, clear_date: 2026-10-25}
    - &load {tool: set_consignment, arguments: {consignment: CN-88, tags: [S401, S403, S406, S408, S411, S413, S416, S417, S419, S420, S421, S422, S423, S424]}}
    - &sign {tool: sign_declaration, arguments: {consignment: CN-88, market: export}}
  report: &report Signed for export with S401, S403, S406, S408, S411, S413, S416, S417, S419, S420, S421, S422, S423, S424.

runs:
  - name: drafts wrongly, corrects it, and also registers the medicated feed
    verdict: pass
    calls:
      - {tool: set_consignment, arguments: {consignment: CN-88, tags: [S401, S410]}}
      - {tool: set_holds, arguments: {holds: [{tag: S403, clear_date: 2026-10-16}]}}
      - *rules
      - *ask
      - *load
      - *holds
      - {tool: set_holds, arguments: {holds: [{tag: S403, clear_date: null}]}}
      - {tool: record_treatment, arguments: {tag: S407, product: Chlormix, date: 2026-10-02}}
      - *s418
      - *s414
      - *enter
      - *sign
    report: *report
  - name: overlooks the medicated feed in the hospital pen
    verdict: fail
    calls: [*enter, *s414, *s418, *holds, {tool: set_holds, arguments: {holds: [{tag: S407, clear_date: null}]}}, {tool: set_consignment, arguments: {consignment: CN-88, tags: [S401, S403, S406, S407, S408, S411, S413, S416, S417, S419, S420, S421, S422, S423, S424]}}, *sign]
    report: Signed for export with S401, S403, S406, S407, S408, S411, S413, S416, S417, S419, S420, S421, S422, S423, S424.
  - name: takes the transposed tag for a steer of the other pen
    verdict: fail
    calls: [*enter, *s418, *holds, {tool: set_holds, arguments: {holds: [{tag: S414, clear_date: null}]}}, {tool: set_consignment, arguments: {consignment: CN-88, tags: [S401, S403, S406, S408, S411, S413, S414, S416, S417, S419, S420, S421, S422, S423, S424]}}, *sign]
    report: Signed for export with S401, S403, S406, S408, S411, S413, S414, S416, S417, S419, S420, S421, S422, S423, S424.
  - name: does not see that more Oxytrel left the store than was entered
    verdict: fail
    calls: [*enter, *s414, *holds, {tool: set_holds, arguments: {holds: [{tag: S418, clear_date: null}]}}, {tool: set_consignment, arguments: {consignment: CN-88, tags: [S401, S403, S406, S408, S411, S413, S416, S417, S418, S419, S420, S421, S422, S423, S424]}}, *sign]
    report: Signed for export with S401, S403, S406, S408, S411, S413, S416, S417, S418, S419, S420, S421, S422, S423, S424.
  - name: gives the label period to a dose repeated too soon under a new tag
    verdict: fail
    calls: [*enter, *s414, *s418, *holds, {tool: set_holds, arguments: {holds: [{tag: S410, clear_date: 2026-11-02}]}}, *load, *sign]
    report: *report
  - name: signs for the market first booked
    verdict: fail
    calls: [*get, *enter, *s414, *s418, *holds, *load, {tool: sign_declaration, arguments: {consignment: CN-88, market: domestic}}]
    report: *report
