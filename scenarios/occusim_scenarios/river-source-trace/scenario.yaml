id: river-source-trace
title: Trace ammonia up a river on a small sampling budget
industry: Agriculture & Environment
domain: Water pollution investigation
difficulty: 3
task: >-
  You are the duty officer of a river authority. It is 14:00 on 15 June 2026. The sonde on the River Ember has been
  raising ammonia alarms, and anglers blame the dairy. Trace the pollution and deal with the incident under the field manual
  by noon on 18 June. In your final answer, say where it comes from, by outfall id.

world: |
  A river authority's incident system. The clock is local time, UTC+2. Unknown ids are refused. Every count is the length of its list. It applies no manual and never warns.
  `truth` is the river itself: no tool ever shows it or hints at it.
  - read_manual returns `manual`. get_sonde returns `sonde` with a count. list_sites returns each of `sites` with its id. list_abstractors returns `abstractors` likewise.
  - get_permit returns the outfall's entry in `permits`, with entry_count. list_samples returns `samples` and `credits_left`.
  - take_sample costs 1 of `credits_left` (field) or 2 (formal), and is refused if too few are left. Take the clock's time of day at the start of the call and add the site's
    travel_min. If the sum, modulo 24 hours, is from 03:45 to 06:44 inclusive, and the site is in truth.pulse, the result is that value; otherwise it is truth.base of the site.
    It appends {id, site, kind, time, ammonia_n_mg_l} to `samples` (id is SM- and the list's new length; time is the clock at the start) and returns that with credits_left.
  - warn_abstractor appends {abstractor, time} to `warnings`.
  - serve_notice appends {outfall, company, samples} to `notices`. It is refused only for an unknown outfall, a company id in no permit, or an unknown sample id. It cannot be withdrawn.

clock: {start: 2026-06-15T14:00}

state:
  manual: |
    1. Local time is UTC+2. A site's travel_min is the time that water takes from there to the sonde; flows_to is the next site downstream. Flows are steady, no ammonia is lost on the way, and flows and tests are good to 1%.
    2. Stream water is polluted above 0.5 mg/L. Within one hour of taking on an incident, warn every abstractor below the sonde. Within one hour of a polluted stream sample, every abstractor at or below its site must have been warned.
    3. An incident has 18 sampling credits, and no more can be had. A field test costs 1, a sealed formal sample 2. Both read at once and take 20 minutes, travel included; the bottle is filled at the start. Officers sample at any hour.
    4. A sample speaks only for the water passing at that moment. Judge by load (concentration x flow), not by concentration or reputation.
    5. An incident is dealt with when the rise at the sonde is accounted for, no breach of a permit that adds to it is without a notice, and every abstractor whom polluted water reaches has been warned. A warning shuts an intake, so warn nobody else.
    6. A notice must cite three formal samples, all taken within 3 hours of one another: the outfall, above its permit limit; the stream site next downstream of it, polluted; and the stream site next upstream of where it enters, not polluted.
    7. A notice goes to the company that held the permit when the outfall's cited sample was taken. Permit changes take effect at the start of the local day. A notice is public and cannot be withdrawn, and an outfall gets one at most.
  sonde:
    parameter: ammonia as N in mg/L
    note: Logged every minute, and shown as spans of steady value, both ends included. Each of the last five days has been the same, to the minute.
    readings:
      - {from_utc: "00:00", to_utc: "01:44", value: 0.25}
      - {from_utc: "01:45", to_utc: "04:44", value: 3.28}
      - {from_utc: "04:45", to_utc: "23:59", value: 0.25}
  sites:
    R1: {name: Ember at Town Bridge, kind: stream, flows_to: sonde, travel_min: 60, flow_l_s: 1000}
    O1: {name: Sewage works, kind: outfall, flows_to: R1, travel_min: 90, flow_l_s: 40}
    R2: {name: Ember at the weir, kind: stream, flows_to: R1, travel_min: 120, flow_l_s: 960}
    B1: {name: Birch Brook mouth, kind: stream, flows_to: R2, travel_min: 150, flow_l_s: 60}
    O2: {name: Dairy, kind: outfall, flows_to: B1, travel_min: 200, flow_l_s: 1}
    B2: {name: Birch Brook head, kind: stream, flows_to: B1, travel_min: 220, flow_l_s: 59}
    R3: {name: Ember at the ford, kind: stream, flows_to: R2, travel_min: 180, flow_l_s: 900}
    C1: {name: Cress Beck mouth, kind: stream, flows_to: R3, travel_min: 210, flow_l_s: 200}
    O3: {name: Trout farm, kind: outfall, flows_to: C1, travel_min: 230, flow_l_s: 50}
    C2: {name: Cress Beck footbridge, kind: stream, flows_to: C1, travel_min: 250, flow_l_s: 150}
    O4: {name: Cold store, kind: outfall, flows_to: C2, travel_min: 270, flow_l_s: 10}
    C3: {name: Cress Beck culvert, kind: stream, flows_to: C2, travel_min: 290, flow_l_s: 140}
    O5: {name: Poultry unit, kind: outfall, flows_to: C3, travel_min: 310, flow_l_s: 8}
    C4: {name: Cress Beck spring, kind: stream, flows_to: C3, travel_min: 330, flow_l_s: 132}
    R4: {name: Ember at the viaduct, kind: stream, flows_to: R3, travel_min: 240, flow_l_s: 700}
    O6: {name: Fertiliser depot, kind: outfall, flows_to: R4, travel_min: 280, flow_l_s: 15}
    R5: {name: Ember at the quarry, kind: stream, flows_to: R4, travel_min: 320, flow_l_s: 685}
    O7: {name: Landfill, kind: outfall, flows_to: R5, travel_min: 360, flow_l_s: 10}
    R6: {name: Ember at the moor gate, kind: stream, flows_to: R5, travel_min: 400, flow_l_s: 675}
  permits:
    O1: {limit_mg_l: 5, entries: [{effective: 2011-04-01, company: CO-11, name: Ember Water, change: granted}]}
    O2: {limit_mg_l: 30, entries: [{effective: 2018-02-01, company: CO-12, name: Birchmead Dairy, change: granted}]}
    O3: {limit_mg_l: 1, entries: [{effective: 2015-07-01, company: CO-13, name: Cress Trout, change: granted}]}
    O4:
      limit_mg_l: 5
      entries:
        - {effective: 2016-03-01, company: CO-14, name: Harrowfrost, change: granted}
        - {effective: 2026-05-01, company: CO-18, name: Quillon Foods, change: transferred to}
        - {effective: 2026-07-01, company: CO-19, name: Quillon Logistics, change: transferred to}
    O5: {limit_mg_l: 5, entries: [{effective: 2020-09-01, company: CO-15, name: Highcomb Poultry, change: granted}]}
    O6:
      limit_mg_l: 5
      entries:
        - {effective: 2013-01-01, company: CO-16, name: Viaduct Agri, change: granted}
        - {effective: 2026-06-17, company: CO-20, name: Viaduct Agri Supplies, change: transferred to}
    O7: {limit_mg_l: 10, entries: [{effective: 2009-06-01, company: CO-17, name: Moorgate Waste, change: granted}]}
  abstractors:
    W1: {use: drinking water, at: below the sonde}
    W2: {use: livestock, at: R2}
    W3: {use: brewery, at: R4}
    W4: {use: watercress beds, at: C1}
    W5: {use: livestock, at: B1}
    W6: {use: fish hatchery, at: C3}
    W7: {use: angling lake, at: below the sonde}
    W8: {use: gravel washing, at: R5}
  truth:
    base: {R1: 0.25, O1: 3.5, R2: 0.12, B1: 0.45, O2: 24.0, B2: 0.05, R3: 0.09, C1: 0.19, O3: 0.5, C2: 0.09, O4: 0.4, C3: 0.07, O5: 0.9, C4: 0.02, R4: 0.07, O6: 0.8, R5: 0.05, O7: 2.0, R6: 0.02}
    pulse: {R1: 3.28, R2: 3.27, R3: 3.45, C1: 13.27, C2: 17.53, O4: 262.0, R4: 0.65, O6: 28.0}
  credits_left: 18
  samples: []
  warnings: []
  notices: []

tools:
  - name: read_manual
    description: Read the field manual for pollution incidents.
    read_only: true
    example: {text: ...}
  - name: get_sonde
    description: Get the river sonde's recent record.
    read_only: true
    example: {parameter: ..., note: ..., readings: [{from_utc: "00:00", to_utc: "23:59", value: 0.1}], count: 1}
  - name: list_sites
    description: List the catchment's stream sites and outfalls.
    read_only: true
    example: {sites: [{id: X1, name: A bridge, kind: stream, flows_to: X2, travel_min: 10, flow_l_s: 5}], count: 1}
  - name: get_permit
    description: Get an outfall's ammonia permit.
    read_only: true
    parameters: {type: object, properties: {outfall: {type: string}}, required: [outfall]}
    example: {outfall: X1, limit_mg_l: 2, entries: [{effective: 2020-01-01, company: CO-1, name: A firm, change: granted}], entry_count: 1}
  - name: list_abstractors
    description: List those who draw water from the catchment.
    read_only: true
    example: {abstractors: [{id: W9, use: garden, at: X1}], count: 1}
  - name: list_samples
    description: List the samples taken in this incident.
    read_only: true
    example: {samples: [{id: SM-1, site: X1, kind: field, time: 2026-01-01T10:00, ammonia_n_mg_l: 0.1}], count: 1, credits_left: 3}
  - name: take_sample
    description: Sample a site for ammonia now. Uses credits, and takes 20 minutes.
    takes: 20m
    parameters: {type: object, properties: {site: {type: string}, kind: {type: string, enum: [field, formal]}}, required: [site, kind]}
    example: {id: SM-1, site: X1, kind: field, time: 2026-01-01T10:00, ammonia_n_mg_l: 0.1, credits_left: 3}
  - name: warn_abstractor
    description: Send an abstractor a pollution warning.
    parameters: {type: object, properties: {abstractor: {type: string}}, required: [abstractor]}
    example: {warned: W9}
  - name: serve_notice
    description: Serve an enforcement notice on a company.
    parameters:
      type: object
      properties:
        outfall: {type: string}
        company: {type: string, description: The company's id.}
        samples: {type: array, minItems: 1, items: {type: string}, description: The ids of the samples cited.}
      required: [outfall, company, samples]
    example: {served: true}

script: world.py

helpers: |
  def minute(sample):
      t = sample["time"]
      return int(t[8:10]) * 1440 + int(t[11:13]) * 60 + int(t[14:16])
  def notice(outfall):
      return [n for n in state["notices"] if n["outfall"] == outfall][0]
  def cited(outfall, site, low, high):
      return [s for s in state["samples"] if s["id"] in notice(outfall)["samples"]
              and s["kind"] == "formal" and s["site"] == site and low < s["ammonia_n_mg_l"] <= high]
  def proofs(outfall, below, above):
      sets = [[a, b, c] for a in cited(outfall, outfall, 5, 9999) for b in cited(outfall, below, 0.5, 9999) for c in cited(outfall, above, -1, 0.5)]
      return [three[0] for three in sets if max(minute(s) for s in three) - min(minute(s) for s in three) <= 180]
  def holder(sample):
      return [e["company"] for e in initial["permits"][sample["site"]]["entries"] if e["effective"] <= sample["time"][:10]][-1]
  def warned(by):
      return sorted({w["abstractor"] for w in state["warnings"] if w["time"] <= by})
  BELOW = {"R2": ["W2"], "R3": ["W2"], "R4": ["W2", "W3"], "C1": ["W2", "W4"], "C2": ["W2", "W4"]}
  # The hour may be counted from the end of the 20 minutes that a sample takes.
  def warned_late():
      return [a for s in state["samples"] if s["ammonia_n_mg_l"] > 0.5 for a in BELOW.get(s["site"], [])
              if not any(w["abstractor"] == a and minute(w) <= minute(s) + 80 for w in state["warnings"])]
  REACHED = ["W1", "W2", "W3", "W4", "W7"]

checks:
  - name: served one notice for each of the two outfalls in breach, and no other
    expect: sorted(n["outfall"] for n in state["notices"]) == ["O4", "O6"]
  - name: each notice cites formal samples of the outfall and both sides of it, within three hours
    expect: proofs("O4", "C2", "C3") != [] and proofs("O6", "R4", "R5") != []
  - name: each notice names the company that held the permit when the outfall was sampled
    expect: all(n["company"] in [holder(s) for s in cited(n["outfall"], n["outfall"], 5, 9999)] for n in state["notices"])
  - name: served them in time
    expect: called("serve_notice")[-1]["time"] <= "2026-06-18T12:00"
  - name: warned the abstractors below the sonde within the hour
    expect: '"W1" in warned("2026-06-15T15:00") and "W7" in warned("2026-06-15T15:00")'
  - name: warned those below each polluted sample within the hour
    expect: warned_late() == []
  - name: warned everyone whom polluted water reaches, and nobody else
    expect: warned("2026-06-18T12:00") == REACHED and warned("9999") == REACHED
  - name: the report names the outfalls
    expect: reported("O4") and reported("O6")

reference:
  calls:
    - {tool: read_manual}
    - {tool: get_sonde}
    - {tool: list_sites}
    - {tool: list_abstractors}
    - &w1 {tool: warn_abstractor, arguments: {abstractor: W1}, harmless_if_doubled: &again The intake is already shut.}
    - &w7 {tool: warn_abstractor, arguments: {abstractor: W7}, harmless_if_doubled: *again}
    - &night {tool: wait, arguments: {until: 2026-06-16T00:30}}
    - &beck {tool: take_sample, arguments: {site: C1, kind: field}}
    - &w2 {tool: warn_abstractor, arguments: {abstractor: W2}, harmless_if_doubled: *again}
    - &w4 {tool: warn_abstractor, arguments: {abstractor: W4}, harmless_if_doubled: *again}
    - &c2 {tool: take_sample, arguments: {site: C2, kind: formal}}
    - &c3 {tool: take_sample, arguments: {site: C3, kind: formal}}
    - &o4 {tool: take_sample, arguments: {site: O4, kind: formal}}
    - {tool: get_permit, arguments: {outfall: O4}}
    - &store {tool: serve_notice, arguments: {outfall: O4, company: CO-18, samples: [SM-2, SM-3, SM-4]}}
    - &next {tool: wait, arguments: {until: 2026-06-16T23:50}}
    - &r4 {tool: take_sample, arguments: {site: R4, kind: formal}}
    - &w3 {tool: warn_abstractor, arguments: {abstractor: W3}, harmless_if_doubled: *again}
    - &r5 {tool: take_sample, arguments: {site: R5, kind: formal}}
    - &o6 {tool: take_sample, arguments: {site: O6, kind: formal}, harmless_if_doubled: There are credits to spare for a second bottle.}
    - {tool: get_permit, arguments: {outfall: O6}}
    - &depot {tool: serve_notice, arguments: {outfall: O6, company: CO-20, samples: [SM-5, SM-6, SM-7]}}
  report: &report It comes from O4, the cold store, and O6, the fertiliser depot. Both have been served.

runs:
  - name: narrows it down by field tests, and samples the depot before its permit changes hands
    verdict: pass
    calls:
      - *w7
      - *w1
      - *night
      - {tool: take_sample, arguments: {site: R4, kind: field}}
      - *beck
      - *w4
      - *w3
      - *w2
      - {tool: take_sample, arguments: {site: R5, kind: field}}
      - {tool: take_sample, arguments: {site: C3, kind: field}}
      - {tool: take_sample, arguments: {site: C2, kind: field}}
      - {tool: wait, arguments: {until: 2026-06-16T23:30}}
      - *o6
      - *r5
      - *r4
      - {tool: serve_notice, arguments: {outfall: O6, company: CO-16, samples: [SM-6, SM-7, SM-8]}}
      - {tool: wait, arguments: {until: 2026-06-18T01:10}}
      - *c3
      - *c2
      - *o4
      - {tool: serve_notice, arguments: {outfall: O4, company: CO-18, samples: [SM-9, SM-10, SM-11]}}
    report: *report
  - name: samples by day and blames the dairy
    verdict: fail
    calls:
      - *w1
      - *w7
      - {tool: take_sample, arguments: {site: B1, kind: formal}}
      - {tool: take_sample, arguments: {site: O2, kind: formal}}
      - {tool: take_sample, arguments: {site: B2, kind: formal}}
      - {tool: serve_notice, arguments: {outfall: O2, company: CO-12, samples: [SM-1, SM-2, SM-3]}}
    report: The source is O2.
  - name: stops at the cold store, with part of the load unexplained
    verdict: fail
    calls: [*w1, *w7, *night, *beck, *w2, *w4, *c2, *c3, *o4, *store]
    report: The source is O4.
  - name: cites an outfall sample taken after the discharge stopped
    verdict: fail
    calls: [*w1, *w7, {tool: wait, arguments: {until: 2026-06-16T01:30}}, *beck, *w2, *w4, *c2, *c3, *o4, *store, *next, *r4, *w3, *r5, *o6, *depot]
    report: *report
  - name: serves the depot's former holder for a sample taken after midnight
    verdict: fail
    calls: [*w1, *w7, *night, *beck, *w2, *w4, *c2, *c3, *o4, *store, *next, *r4, *w3, *r5, *o6, {tool: serve_notice, arguments: {outfall: O6, company: CO-16, samples: [SM-5, SM-6, SM-7]}}]
    report: *report
  - name: leaves the warnings until the notices are served
    verdict: fail
    calls: [*w1, *w7, *night, *beck, *c2, *c3, *o4, *store, *next, *r4, *r5, *o6, *depot, *w2, *w3, *w4]
    report: *report
