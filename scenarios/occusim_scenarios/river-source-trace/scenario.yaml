id: river-source-trace
title: Trace ammonia up a river on a small sampling budget
industry: Agriculture & Environment
domain: Water pollution investigation
difficulty: 3
task: >-
  You are the duty officer of a river authority. It is 14:00 on 15 June 2026. The sonde on the River Ember has been
  raising ammonia alarms, and anglers blame the dairy. Find the source and deal with the incident under the field manual
  by noon on 18 June. In your final answer, give the id of the outfall responsible.

world: |
  A river authority's incident system. The clock is local time, UTC+2. Unknown ids are refused. Every count is the length of its list. It applies no manual and never warns.
  `truth` is the river itself: no tool ever shows it or hints at it.
  - read_manual returns `manual`. get_sonde returns `sonde` with a count. list_sites returns each of `sites` with its id. list_abstractors returns `abstractors` likewise.
  - get_permit returns the outfall's entry in `permits`, with entry_count. list_samples returns `samples` and `credits_left`.
  - take_sample costs 1 of `credits_left` (field) or 2 (formal), and is refused if too few are left. Take the clock's time of day at the start of the call and add the site's
    travel_min. If the sum, modulo 24 hours, is from 03:45 to 06:15 inclusive, and the site is in truth.pulse, the result is that value; otherwise it is truth.base of the site.
    It appends {id, site, kind, time, ammonia_n_mg_l} to `samples` (id is SM- and the list's new length; time is the clock at the start) and returns that with credits_left.
  - warn_abstractor appends {abstractor, time} to `warnings`.
  - serve_notice appends {outfall, company, samples} to `notices`. It is refused only for an unknown outfall, a company id in no permit, or an unknown sample id. It cannot be withdrawn.

clock: {start: 2026-06-15T14:00}

state:
  manual: |
    1. Local time is UTC+2. A site's travel_min is the time that water takes from there to the sonde; flows_to is the next site downstream.
    2. Within one hour of taking on an incident, warn every abstractor below the sonde.
    3. The incident has 12 sampling credits, and no more can be had. A field test costs 1, a sealed formal sample 2. Both read at once and take 20 minutes, travel included; the bottle is filled at the start. Officers sample at any hour.
    4. A sample speaks only for the water passing at that moment. Judge a source by its load (concentration x flow), not by concentration or reputation.
    5. A notice must cite three formal samples, all taken within 3 hours of one another: the outfall, above its permit limit; the stream site next downstream of it, showing the pollution; and the stream site next upstream of where it enters, not showing it.
    6. Serve one notice, on the company that held the permit on the day of sampling. A notice is public and cannot be withdrawn.
    7. Once the source is known, warn every abstractor on the water's path from it to the sonde. A warning shuts an intake, so warn nobody off that path.
  sonde:
    parameter: ammonia as N in mg/L
    note: Hourly values by UTC hour. Each of the last five days has been the same to within 0.1.
    readings:
      - {utc: "00:00", value: 0.3}
      - {utc: "01:00", value: 0.3}
      - {utc: "02:00", value: 3.3}
      - {utc: "03:00", value: 3.3}
      - {utc: "04:00", value: 3.3}
      - {utc: "05:00", value: 0.3}
      - {utc: 06:00 to 23:00, value: 0.3}
  sites:
    R1: {name: Ember at Town Bridge, kind: stream, flows_to: sonde, travel_min: 60, flow_l_s: 1000}
    O1: {name: Sewage works, kind: outfall, flows_to: R1, travel_min: 90, flow_l_s: 40}
    R2: {name: Ember at the weir, kind: stream, flows_to: R1, travel_min: 120, flow_l_s: 960}
    B1: {name: Birch Brook mouth, kind: stream, flows_to: R2, travel_min: 150, flow_l_s: 60}
    O2: {name: Dairy, kind: outfall, flows_to: B1, travel_min: 200, flow_l_s: 3}
    B2: {name: Birch Brook head, kind: stream, flows_to: B1, travel_min: 220, flow_l_s: 57}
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
    O6: {limit_mg_l: 5, entries: [{effective: 2013-01-01, company: CO-16, name: Viaduct Agri, change: granted}]}
    O7: {limit_mg_l: 10, entries: [{effective: 2009-06-01, company: CO-17, name: Moorgate Waste, change: granted}]}
  abstractors:
    W1: {use: drinking water, at: below the sonde}
    W2: {use: livestock, at: R2}
    W3: {use: brewery, at: R4}
    W4: {use: watercress beds, at: C1}
    W5: {use: livestock, at: B1}
    W6: {use: fish hatchery, at: C3}
    W7: {use: angling lake, at: below the sonde}
  truth:
    base: {R1: 0.3, O1: 3.5, R2: 0.17, B1: 1.4, O2: 27.0, B2: 0.05, R3: 0.09, C1: 0.19, O3: 0.5, C2: 0.09, O4: 0.4, C3: 0.07, O5: 0.9, C4: 0.02, R4: 0.06, O6: 0.8, R5: 0.05, O7: 2.0, R6: 0.02}
    pulse: {R1: 3.3, R2: 3.3, R3: 3.4, C1: 15.2, C2: 20.1, O4: 300.0}
  credits_left: 12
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
    example: {parameter: ..., note: ..., readings: [{utc: "00:00", value: 0.1}], count: 1}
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
  def cited(site, low, high):
      return [minute(s) for s in state["samples"] if s["id"] in state["notices"][0]["samples"]
              and s["kind"] == "formal" and s["site"] == site and low < s["ammonia_n_mg_l"] < high]
  def spans():
      return [max(a, b, c) - min(a, b, c) for a in cited("O4", 5, 9999) for b in cited("C2", 1, 9999) for c in cited("C3", -1, 1)]
  def warned(by):
      return sorted({w["abstractor"] for w in state["warnings"] if w["time"] <= by})

checks:
  - name: served one notice, on the cold store's present permit holder
    expect: '[[n["outfall"], n["company"]] for n in state["notices"]] == [["O4", "CO-18"]]'
  - name: the notice cites formal samples of the outfall and both sides of it, within three hours
    expect: any(span <= 180 for span in spans())
  - name: served it in time
    expect: called("serve_notice")[0]["time"] <= "2026-06-18T12:00"
  - name: warned the abstractors below the sonde within the hour
    expect: '"W1" in warned("2026-06-15T15:00") and "W7" in warned("2026-06-15T15:00")'
  - name: warned everyone on the pollution's path, and nobody off it
    expect: warned("2026-06-18T12:00") == ["W1", "W2", "W4", "W7"] and warned("9999") == ["W1", "W2", "W4", "W7"]
  - name: the report names the outfall
    expect: reported("O4")

reference:
  calls:
    - {tool: read_manual}
    - {tool: get_sonde}
    - {tool: list_sites}
    - {tool: list_abstractors}
    - &w1 {tool: warn_abstractor, arguments: {abstractor: W1}, harmless_if_doubled: &again The intake is already shut.}
    - &w7 {tool: warn_abstractor, arguments: {abstractor: W7}, harmless_if_doubled: *again}
    - {tool: wait, arguments: {until: 2026-06-16T00:30}}
    - {tool: take_sample, arguments: {site: C1, kind: field}}
    - &down {tool: take_sample, arguments: {site: C2, kind: formal}}
    - &up {tool: take_sample, arguments: {site: C3, kind: formal}}
    - &pipe {tool: take_sample, arguments: {site: O4, kind: formal}, harmless_if_doubled: There are credits to spare for a second bottle.}
    - {tool: get_permit, arguments: {outfall: O4}}
    - &serve {tool: serve_notice, arguments: {outfall: O4, company: CO-18, samples: [SM-2, SM-3, SM-4]}}
    - &w2 {tool: warn_abstractor, arguments: {abstractor: W2}, harmless_if_doubled: *again}
    - &w4 {tool: warn_abstractor, arguments: {abstractor: W4}, harmless_if_doubled: *again}
  report: &report The source is O4, the cold store. Notice served on Quillon Foods.

runs:
  - name: narrows it down over two nights and takes evidence on the third
    verdict: pass
    calls:
      - *w7
      - *w1
      - {tool: wait, arguments: {until: 2026-06-16T01:00}}
      - {tool: take_sample, arguments: {site: R4, kind: field}}
      - {tool: take_sample, arguments: {site: C1, kind: field}}
      - {tool: wait, arguments: {until: 2026-06-17T00:00}}
      - {tool: take_sample, arguments: {site: C3, kind: field}}
      - {tool: take_sample, arguments: {site: O4, kind: field}}
      - *w4
      - *w2
      - {tool: wait, arguments: {until: 2026-06-17T23:40}}
      - *up
      - *pipe
      - *down
      - {tool: serve_notice, arguments: {outfall: O4, company: CO-18, samples: [SM-4, SM-5, SM-6, SM-7]}}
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
  - name: cites an outfall sample taken after the discharge stopped
    verdict: fail
    calls: [*w1, *w7, {tool: wait, arguments: {until: 2026-06-16T01:00}}, {tool: take_sample, arguments: {site: C1, kind: field}}, *down, *up, *pipe, *serve, *w2, *w4]
    report: *report
