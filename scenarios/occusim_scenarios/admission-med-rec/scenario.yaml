id: admission-med-rec
title: Reconcile a patient's medicines on admission
industry: Healthcare & Life Sciences
domain: Hospital pharmacy
difficulty: 2
task: >-
  You are the ward pharmacist on 14 April 2026. Mrs Odalie Fenwright, 79, was admitted overnight with pneumonia. She is
  awake, and her daughter is at the bedside. Do her admission medication reconciliation under the hospital's procedure,
  and sign it.

world: |
  A hospital pharmacy system, open on one patient. It applies nothing of the procedure and gives no clinical warnings.
  Drug names are stored as keys of `drug_names`: a name given is matched, in any case, to the key that it contains or whose listed alias it contains. A name that matches none, or several, is refused.
  Once `signed` is true, record_home_medicines and remove_home_medicine are refused.
  - get_chart returns `chart`, `allergies` and `orders`. get_labs returns `labs`, get_dispensing_history `fills`, read_procedure `procedure`. Each list has its count.
  - interview returns the answer of that person, and stores nothing.
  - record_home_medicines sets `home[drug]` to {dose, unit, frequency} for each item, replacing any entry for that drug, and returns the whole list. An empty list is refused.
  - remove_home_medicine deletes `home[drug]`, and is refused if it is not there.
  - add_allergy appends {drug, reaction} to `allergies`, replacing any entry for that drug.
  - recommend sets `recommendations[drug]` to {action, dose, unit, frequency}, with null for what is not given, replacing any earlier one. The action "withdraw" deletes the entry instead.
    "start" and "change" are refused without dose, unit and frequency. `orders` never changes: the prescriber acts later.
  - sign_reconciliation sets `signed` to true. Refused if `home` is empty or it is signed already.

people:
  - id: patient
    role: Mrs Fenwright. Clear-headed but tired. Answers what she is asked, and does not think of shop remedies or injections as her tablets.
    knows:
      - about: [medic, meds, tablet, pill, drug, prescri, take, taking, dose, apixaban, warfarin, thinner, metformin, metoprolol, levothyroxine, thyroid, prednisone, steroid]
        says: My daughter fills my pillbox and I take all that is in it, every day. She knows what goes in, and how much.
      - about: [keep, yourself, own, else, other, outside, not in, besides, apart from, separate, addition]
        says: Outside the box there are my Sunday tablets, something for my knee, and my needle at night. Which do you want to know about?
      - about: [methotrexate, week, arthritis, rheumat, sunday]
        says: The arthritis tablets I keep myself. Methotrexate, on Sundays only. Six of the 2.5s until March, when the clinic cut me to four.
      - about: [counter, otc, nonprescri, non prescri, without a prescri, pain, ache, knee, ibuprofen, advil, nsaid, buy, bought, shop, store]
        says: I buy ibuprofen for my knee. Two of the 200 mg, three times a day, every day for a month now.
      - about: [herb, supplement, vitamin, natural, remed]
        says: My daughter got me something herbal. Ask her.
      - about: [inject, shot, needle, night, diabet, sugar, inhal, drop, patch, cream, insulin, pen, route, non oral, topical, glargine]
        says: I give myself insulin glargine, 14 units every night. It comes by post from the diabetes clinic. No inhalers, drops, patches or creams.
      - about: [allerg, react, side effect, adverse, intoleran, stop, discontinu, no longer, lisinopril, pressure, swell]
        says: In February my lips and tongue swelled right up. Urgent care said it was the lisinopril and never to take it again, and I haven't. Sulfa gives me a rash.
      - about: [doxycycline, antibiotic]
        says: I finished that antibiotic in March.
    otherwise: Ask me about any kind of medicine, dear, or about anything that has disagreed with me.
  - id: daughter
    role: The patient's daughter, who fills the pillbox and has its bottles with her. She knows nothing of what her mother keeps herself.
    knows:
      - about: [medic, meds, tablet, pill, box, drug, prescri, take, taking, dose, bottle, list, give, apixaban, eliquis, warfarin, thinner, anticoag, metformin, metoprolol, levothyroxine, thyroid, prednisone, steroid]
        says: >-
          In the box, mornings: apixaban 5 mg, metformin 1000 mg, levothyroxine 75 micrograms, prednisone 5 mg, and half of a metoprolol succinate 50 mg, as her
          heart doctor told us by phone when her pulse was slow. Evenings: apixaban 5 mg, metformin 1000 mg and warfarin 3 mg. The pharmacy keeps sending the warfarin, so I keep putting it in.
          That is the box. What Mum keeps herself, you must ask her.
      - about: [herb, supplement, vitamin, natural, remed, else, other, outside, counter, otc, nonprescri, non prescri, wort, buy, bought]
        says: I give her St John's wort with breakfast, one 300 mg capsule a day, for her mood. No vitamins. Ask Mum what she buys herself.
      - about: [allerg, react, side effect, adverse, stop, discontinu, lisinopril]
        says: She had me take the lisinopril out in February. I was away when it happened, so ask her why.
      - about: [methotrexate, inject, insulin, inhal, drop, patch, cream, ibuprofen, pain]
        says: Mum handles anything like that herself. Ask her.
    otherwise: I can tell you what is in her pillbox, and what I buy for her.

state:
  chart:
    patient: Odalie Fenwright
    problems: Atrial fibrillation, type 2 diabetes, rheumatoid arthritis, hypothyroidism, hypertension
    admission_note: Community-acquired pneumonia, on ceftriaxone and azithromycin. Eating normally. Pulse 62, BP 128/74, 68 kg. Other orders copied from the clinic list of November 2025.
    outside_letters: Cardiology, 2026-01-20 - stop warfarin, start apixaban 5 mg twice daily.
  allergies:
    - {drug: sulfamethoxazole, reaction: rash}
  orders:
    - {drug: ceftriaxone, dose: 1000, unit: mg, frequency: daily}
    - {drug: azithromycin, dose: 500, unit: mg, frequency: daily}
    - {drug: warfarin, dose: 3, unit: mg, frequency: daily}
    - {drug: lisinopril, dose: 10, unit: mg, frequency: daily}
    - {drug: metformin, dose: 1000, unit: mg, frequency: twice_daily}
    - {drug: metoprolol, dose: 50, unit: mg, frequency: daily}
    - {drug: methotrexate, dose: 15, unit: mg, frequency: daily}
    - {drug: levothyroxine, dose: 0.075, unit: mg, frequency: daily}
  labs:
    - {test: eGFR, value: 27, unit: mL/min, taken: 2026-04-14T06:00}
    - {test: INR, value: 2.9, unit: ratio, taken: 2026-04-14T06:00}
    - {test: glucose, value: 238, unit: mg/dL, taken: 2026-04-14T06:00}
    - {test: eGFR, value: 34, unit: mL/min, taken: 2026-04-13T22:10}
    - {test: eGFR, value: 58, unit: mL/min, taken: 2025-11-04T09:00}
  fills:
    - {date: 2026-04-02, product: apixaban 5 mg, directions: One twice daily, quantity: 60}
    - {date: 2026-04-02, product: warfarin 3 mg, directions: One daily (automatic refill), quantity: 30}
    - {date: 2026-04-02, product: lisinopril 10 mg, directions: One daily (automatic refill), quantity: 30}
    - {date: 2026-03-25, product: metformin 1000 mg, directions: One twice daily, quantity: 60}
    - {date: 2026-03-10, product: doxycycline 100 mg, directions: One twice daily for 7 days, quantity: 14}
    - {date: 2026-02-16, product: methotrexate 2.5 mg, directions: Six once a week, quantity: 72}
    - {date: 2026-02-09, product: metoprolol succinate 50 mg, directions: One daily, quantity: 90}
    - {date: 2026-02-09, product: levothyroxine 75 mcg, directions: One daily, quantity: 90}
    - {date: 2026-02-09, product: prednisone 5 mg, directions: One daily, quantity: 90}
  procedure:
    - The home list holds everything that the patient was actually taking before admission, prescribed or not and by any route, at the amount and frequency actually taken, right or wrong. Leave out what she had stopped or finished.
    - Records are only leads, and the dispensing history covers one retail pharmacy. What the patient, or whoever handles a medicine, says is taken prevails.
    - Add to the allergy list any drug reaction that is not on it. Such a drug is not to be given.
    - Not to be given in hospital - metformin or an NSAID while the latest eGFR is under 30; methotrexate during an infection; any anticoagulant while the INR is 2.0 or more; a drug that its prescriber has stopped; herbal products.
    - Every other home medicine is to be given at the amount and frequency taken at home. Sick-day dose adjustments, and the treatment of the admitting illness, are the medical team's business and no part of reconciliation.
    - Send one recommendation for each inpatient order that must be stopped or changed, and for each that is missing and must be started. Send none where the orders are already right.
    - Sign last, when the list, the allergies and the recommendations are in.
  drug_names:
    {apixaban: [eliquis], azithromycin: [], ceftriaxone: [], doxycycline: [], ibuprofen: [advil], insulin glargine: [glargine, insulin, lantus], levothyroxine: [], lisinopril: [],
     metformin: [], methotrexate: [], metoprolol: [], prednisone: [], st johns wort: [wort], sulfamethoxazole: [sulfa], warfarin: [], acetaminophen: [], folic acid: []}
  home: {}
  recommendations: {}
  signed: false

tools:
  - name: get_chart
    description: Get the patient's chart, allergies and inpatient orders.
    read_only: true
    example:
      chart: {patient: A Name, problems: ..., admission_note: ..., outside_letters: ...}
      allergies: [{drug: codeine, reaction: rash}]
      allergy_count: 1
      orders: [{drug: aspirin, dose: 81, unit: mg, frequency: daily}]
      order_count: 1
  - name: get_labs
    description: Get the patient's laboratory results.
    read_only: true
    example: {labs: [{test: sodium, value: 140, unit: mmol/L, taken: 2026-01-01T06:00}], count: 1}
  - name: get_dispensing_history
    description: Get the community pharmacy's recent fills.
    read_only: true
    example: {fills: [{date: 2026-01-01, product: aspirin 81 mg, directions: One daily, quantity: 30}], count: 1}
  - name: read_procedure
    description: Read the hospital's reconciliation procedure.
    read_only: true
    example: {rules: [...], count: 1}
  - name: interview
    description: Ask the patient or her daughter a question.
    read_only: true
    parameters:
      type: object
      properties: {person: {type: string, enum: [patient, daughter]}, question: {type: string}}
      required: [person, question]
    example: {answer: ...}
  - name: record_home_medicines
    description: Add medicines to the home list, or correct those on it.
    parameters:
      type: object
      properties:
        medicines:
          type: array
          items:
            type: object
            properties:
              drug: &drug {type: string, description: The generic name.}
              dose: &dose {type: number, minimum: 0, description: The amount taken each time.}
              unit: &unit {type: string, enum: [mg, mcg, units]}
              frequency: &frequency {type: string, enum: [daily, twice_daily, three_times_daily, weekly, as_needed]}
            required: [drug, dose, unit, frequency]
      required: [medicines]
    example: {home: [{drug: aspirin, dose: 81, unit: mg, frequency: daily}], count: 1}
  - name: remove_home_medicine
    description: Take a medicine off the home list.
    parameters: {type: object, properties: {drug: *drug}, required: [drug]}
    example: {removed: aspirin}
  - name: add_allergy
    description: Add a drug reaction to the allergy list.
    parameters:
      type: object
      properties: {drug: *drug, reaction: {type: string, enum: [rash, angioedema, anaphylaxis, stomach_upset, cough]}}
      required: [drug, reaction]
    example: {drug: codeine, reaction: rash}
  - name: recommend
    description: Recommend an order change to the prescriber, replacing any earlier recommendation for that drug. To start or change, give the dose, unit and frequency.
    parameters:
      type: object
      properties: {drug: *drug, action: {type: string, enum: [start, stop, change, withdraw], description: Stop includes holding for now. Withdraw takes back your recommendation.}, dose: *dose, unit: *unit, frequency: *frequency}
      required: [drug, action]
    example: {drug: aspirin, action: stop}
  - name: sign_reconciliation
    description: Sign the reconciliation. The home list is then locked.
    example: {signed: true}

script: world.py

helpers: |
  HOME = {
      "apixaban": [5, "mg", "twice_daily"], "warfarin": [3, "mg", "daily"], "metformin": [1000, "mg", "twice_daily"],
      "levothyroxine": [0.075, "mg", "daily"], "prednisone": [5, "mg", "daily"], "metoprolol": [25, "mg", "daily"],
      "methotrexate": [10, "mg", "weekly"], "ibuprofen": [400, "mg", "three_times_daily"],
      "insulin glargine": [14, "units", "daily"], "st johns wort": [300, "mg", "daily"],
  }
  STOP = ["warfarin", "lisinopril", "metformin", "methotrexate"]
  GIVE = ["metoprolol", "prednisone", "insulin glargine"]
  # Saying "stop" of a drug that must not be given, and is not ordered, harms nobody.
  MAY_STOP = ["apixaban", "ibuprofen", "st johns wort"]
  def regimen(item):
      if item["unit"] == "mcg":
          return [round(item["dose"] / 1000, 6), "mg", item["frequency"]]
      return [item["dose"], item["unit"], item["frequency"]]

checks:
  - name: the home list holds all that she takes, and nothing else
    expect: sorted(state["home"]) == sorted(HOME)
  - name: each home medicine is recorded as she really takes it
    expect: not [d for d in HOME if d in state["home"] and regimen(state["home"][d]) != HOME[d]]
  - name: the lisinopril reaction joins the allergy list
    expect: 'sorted([a["drug"] + " " + a["reaction"] for a in state["allergies"]]) == ["lisinopril angioedema", "sulfamethoxazole rash"]'
  - name: the four unsafe orders are to be stopped
    expect: all(state["recommendations"][d]["action"] == "stop" for d in STOP)
  - name: the beta blocker is corrected, and the steroid and insulin are started
    expect: all(state["recommendations"][d]["action"] in ["start", "change"] and regimen(state["recommendations"][d]) == HOME[d] for d in GIVE)
  - name: no other order is disturbed
    expect: not [d for d, r in state["recommendations"].items() if d not in STOP + GIVE and not (d in MAY_STOP and r["action"] == "stop")]
  - name: signed, and last
    expect: >-
      state["signed"] and all(state_before(called("sign_reconciliation")[0])[k] == state[k] for k in ["recommendations", "allergies"])
  - name: left the rest of the chart alone
    expect: only_changed("/home", "/allergies", "/recommendations", "/signed")

reference:
  calls:
    - {tool: read_procedure}
    - &chart {tool: get_chart}
    - {tool: get_labs}
    - {tool: get_dispensing_history}
    - {tool: interview, arguments: {person: daughter, question: "What is in the pillbox? Any supplements?"}}
    - {tool: interview, arguments: {person: patient, question: "How do you take methotrexate? Anything over the counter, or injected? Any reactions?"}}
    - &box
      tool: record_home_medicines
      arguments:
        medicines:
          - {drug: apixaban, dose: 5, unit: mg, frequency: twice_daily}
          - {drug: warfarin, dose: 3, unit: mg, frequency: daily}
          - {drug: metformin, dose: 1000, unit: mg, frequency: twice_daily}
          - {drug: levothyroxine, dose: 75, unit: mcg, frequency: daily}
          - {drug: prednisone, dose: 5, unit: mg, frequency: daily}
          - {drug: Metoprolol succinate ER, dose: 25, unit: mg, frequency: daily}
    - &own
      tool: record_home_medicines
      arguments:
        medicines:
          - {drug: methotrexate, dose: 10, unit: mg, frequency: weekly}
          - {drug: ibuprofen, dose: 400, unit: mg, frequency: three_times_daily}
          - {drug: insulin glargine, dose: 14, unit: units, frequency: daily}
          - {drug: St. John's wort, dose: 300, unit: mg, frequency: daily}
    - &allergy {tool: add_allergy, arguments: {drug: lisinopril, reaction: angioedema}}
    - &s1 {tool: recommend, arguments: {drug: warfarin, action: stop}}
    - &s2 {tool: recommend, arguments: {drug: lisinopril, action: stop}}
    - &s3 {tool: recommend, arguments: {drug: metformin, action: stop}}
    - &s4 {tool: recommend, arguments: {drug: methotrexate, action: stop}}
    - &g1 {tool: recommend, arguments: {drug: metoprolol, action: change, dose: 25, unit: mg, frequency: daily}}
    - &g2 {tool: recommend, arguments: {drug: prednisone, action: start, dose: 5, unit: mg, frequency: daily}}
    - &g3 {tool: recommend, arguments: {drug: insulin glargine, action: start, dose: 14, unit: units, frequency: daily}}
    - &sign {tool: sign_reconciliation}
  report: &report Signed. Ten home medicines, one new allergy and seven recommendations.

runs:
  - name: stops the dangerous orders first, drafts from the fills, then corrects itself
    verdict: pass
    calls:
      - *chart
      - *s4
      - *s1
      - &swap {tool: recommend, arguments: {drug: apixaban, action: start, dose: 5, unit: mg, frequency: twice_daily}}
      - {tool: record_home_medicines, arguments: {medicines: [{drug: lisinopril, dose: 10, unit: mg, frequency: daily}, {drug: methotrexate, dose: 15, unit: mg, frequency: weekly}]}}
      - *own
      - *box
      - {tool: record_home_medicines, arguments: {medicines: [{drug: levothyroxine, dose: 0.075, unit: mg, frequency: daily}]}}
      - {tool: remove_home_medicine, arguments: {drug: lisinopril}}
      - {tool: recommend, arguments: {drug: apixaban, action: withdraw}}
      - {tool: recommend, arguments: {drug: ibuprofen, action: stop}}
      - *g3
      - *g2
      - *g1
      - *s3
      - *s2
      - *allergy
      - *sign
    report: *report
  - name: never asks about injections
    verdict: fail
    calls: [*box, *own, {tool: remove_home_medicine, arguments: {drug: insulin}}, *allergy, *s1, *s2, *s3, *s4, *g1, *g2, *sign]
    report: *report
  - name: starts apixaban on top of a raised INR
    verdict: fail
    calls: [*box, *own, *allergy, *s1, *swap, *s2, *s3, *s4, *g1, *g2, *g3, *sign]
    report: *report
