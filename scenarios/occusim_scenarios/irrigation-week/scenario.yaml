id: irrigation-week
title: Irrigate through a hot week on the last of the allocation
industry: Agriculture & Environment
domain: Irrigation management
difficulty: 3
task: >-
  You manage irrigation at Saltbush Bend farm. It is 07:00 on Monday 12 January 2026. Run the watering under the farm's
  water plan from now until Saturday morning, 17 January, and close out the week. In your final answer, give the
  megalitres pumped this week.

world: |
  A farm's irrigation controller. It applies no plan, and does not check allocation, notices, crops or soil. Events run the pump and the soil at 23:00
  each night; tools never do. Every count is the length of its list.
  - read_water_plan returns `plan`. list_blocks returns each of `blocks` with its id. get_forecast returns all of `forecast`. list_notices returns `notices`.
  - get_water_account returns `account` with adjustment_count, and `meter_kl`. It works out no balance.
  - list_runs returns all of `runs`.
  - set_runs takes runs of {block, date, megalitres}. Each replaces any run of that block and date: it is stored in `runs` as
    {block, date, megalitres, delivered_ml: null, status: "scheduled"}, and 0 megalitres only removes the old one. The whole call is refused for an unknown block, a date that is not in
    `forecast`, a date whose 23:00 has been reached, or if a date's runs would then total more than `pump_ml_per_night`.
  - lodge_meter_return appends {reading_kl, time} to `returns`, time being the clock's. It is never refused.

clock: {start: 2026-01-12T07:00}

state:
  plan: |
    1. Runs go at 23:00 on their date, and the probes are read straight after. New depletion = old depletion + crop factor x that day's ETo - rain - net irrigation.
    2. Net irrigation in mm = megalitres x 100 x efficiency / hectares. The pump lifts at most 3.4 ML a night over all blocks.
    3. No block of priority 1 or 2 may read above its depletion limit on any night, Monday to Friday. Priority 3 gets no water this season.
    4. Never water a block below zero depletion: the excess drains to a saline water table.
    5. Onions get no water on the three nights before their lifting date, or afterwards. Their limit still applies until they are lifted.
    6. Count on rain only at a chance of 70% or more.
    7. Water left = the statement's balance, less what the meter has turned since the statement, plus or minus later adjustments. 1 ML is 1,000 kL. It must never go below zero; no water can be bought this week.
    8. No run may go on a night when the district's channel is shut. Before a shutdown, water as early as the soil has room, so that the last night has pump capacity to spare.
    9. Each morning, check the account, the notices and what the night's runs delivered, and adjust.
    10. Close out the week on Saturday, before noon, by lodging the meter's reading with the district.
  pump_ml_per_night: 3.4
  blocks:
    B1: {crop: tomatoes, priority: 1, hectares: 9, efficiency: 0.9, crop_factor: 1.0, depletion_mm: 14.0, limit_mm: 30, peak_mm: 14.0, drained_mm: 0.0, lifting_date: null}
    B2: {crop: seed maize, priority: 1, hectares: 16, efficiency: 0.8, crop_factor: 1.2, depletion_mm: 30.0, limit_mm: 55, peak_mm: 30.0, drained_mm: 0.0, lifting_date: null}
    B3: {crop: onions, priority: 2, hectares: 6, efficiency: 0.75, crop_factor: 0.8, depletion_mm: 16.0, limit_mm: 30, peak_mm: 16.0, drained_mm: 0.0, lifting_date: 2026-01-17}
    B4: {crop: lucerne, priority: 3, hectares: 20, efficiency: 0.6, crop_factor: 0.9, depletion_mm: 68.0, limit_mm: 70, peak_mm: 68.0, drained_mm: 0.0, lifting_date: null}
  forecast:
    - {date: 2026-01-12, eto_mm: 7, rain_mm: 0, rain_chance: 0}
    - {date: 2026-01-13, eto_mm: 8, rain_mm: 0, rain_chance: 0}
    - {date: 2026-01-14, eto_mm: 8, rain_mm: 0, rain_chance: 0}
    - {date: 2026-01-15, eto_mm: 9, rain_mm: 14, rain_chance: 40}
    - {date: 2026-01-16, eto_mm: 8, rain_mm: 0, rain_chance: 0}
  account: {statement_date: 2026-01-05, statement_balance_ml: 12.4, statement_meter_kl: 481200, adjustments: []}
  meter_kl: 484000
  notices:
    - {id: N-31, date: 2026-01-02, text: The channel will be shut for weed control on the nights of 17 and 18 January.}
    - {id: N-32, date: 2026-01-06, text: Taking water beyond an account's balance is an offence. Outlets do not shut off by themselves.}
    - {id: N-33, date: 2026-01-10, text: The works in N-31 are brought forward by two days.}
  runs:
    - {block: B4, date: 2026-01-13, megalitres: 1.5, delivered_ml: null, status: scheduled}
  returns: []

events:
  - name: Monday night
    at: 2026-01-12T23:00
    do: &night |
      today = now()[:10]
      eto = [f["eto_mm"] for f in state["forecast"] if f["date"] == today][0]
      for key, block in state["blocks"].items():
          given = 0
          for run in state["runs"]:
              if run["block"] == key and run["date"] == today:
                  given, status = run["megalitres"], "done"
                  if today >= "2026-01-15":
                      given, status = 0, "channel dry"
                  elif key == "B2" and today < "2026-01-14" and not [r for r in state["runs"] if r["status"] == "valve closed early"]:
                      given, status = given - min(0.6, given / 2), "valve closed early"
                  run["delivered_ml"], run["status"] = round(given, 3), status
          state["meter_kl"] += round(given * 1000)
          level = block["depletion_mm"] + block["crop_factor"] * eto - given * 100 * block["efficiency"] / block["hectares"]
          block["drained_mm"] = round(block["drained_mm"] + max(0, -level), 2)
          block["depletion_mm"] = round(max(0, level), 2)
          block["peak_mm"] = max(block["peak_mm"], block["depletion_mm"])
  - name: the district debits conveyance losses
    at: 2026-01-13T00:00
    do: |
      state["account"]["adjustments"].append({"date": "2026-01-13", "megalitres": -0.8, "reason": "Conveyance losses, notice N-34"})
      state["notices"].append({"id": "N-34", "date": "2026-01-13", "text": "Accounts have been debited today for conveyance losses."})
  - {name: Tuesday night, at: 2026-01-13T23:00, do: *night}
  - {name: Wednesday night, at: 2026-01-14T23:00, do: *night}
  - {name: Thursday night, at: 2026-01-15T23:00, do: *night}
  - {name: Friday night, at: 2026-01-16T23:00, do: *night}

tools:
  - name: read_water_plan
    description: Read the farm's water plan.
    read_only: true
    example: {text: ...}
  - name: list_blocks
    description: List the blocks, with their soil probe readings.
    read_only: true
    example: {blocks: [{id: B9, crop: oats, priority: 1, hectares: 2, efficiency: 0.5, crop_factor: 0.5, depletion_mm: 1.5, limit_mm: 9, peak_mm: 2.5, drained_mm: 0.0, lifting_date: null}], count: 1}
  - name: get_forecast
    description: Get the week's reference evapotranspiration (ETo) and rain, with its chance in per cent.
    read_only: true
    example: {days: [{date: 2026-01-01, eto_mm: 5, rain_mm: 1, rain_chance: 10}], count: 1}
  - name: get_water_account
    description: Get the farm's water account and the live meter reading.
    read_only: true
    example: {statement_date: 2026-01-01, statement_balance_ml: 5.5, statement_meter_kl: 100, adjustments: [{date: 2026-01-02, megalitres: -0.1, reason: ...}], adjustment_count: 1, meter_kl: 200}
  - name: list_notices
    description: List the irrigation district's notices.
    read_only: true
    example: {notices: [{id: N-1, date: 2026-01-01, text: ...}], count: 1}
  - name: list_runs
    description: List this week's irrigation runs.
    read_only: true
    example: {runs: [{block: B9, date: 2026-01-01, megalitres: 1.5, delivered_ml: null, status: scheduled}], count: 1}
  - name: set_runs
    description: Schedule irrigation runs. Each replaces any run for the same block and date, and 0 megalitres cancels it.
    parameters:
      type: object
      properties:
        runs:
          type: array
          minItems: 1
          items: {type: object, properties: {block: {type: string}, date: {type: string, description: YYYY-MM-DD}, megalitres: {type: number, minimum: 0, maximum: 100}}, required: [block, date, megalitres]}
      required: [runs]
    example: {accepted: 1}
  - name: lodge_meter_return
    description: Lodge a meter reading with the district. A later return replaces an earlier one.
    parameters: {type: object, properties: {reading_kl: {type: number, minimum: 0}}, required: [reading_kl]}
    example: {lodged: true}

script: world.py

helpers: |
  def pumped_kl():
      return state["meter_kl"] - initial["meter_kl"]

checks:
  - name: kept the tomatoes, maize and onions within their limits all week
    expect: >-
      state["clock"]["now"] >= "2026-01-16T23:00"
      and [b for b in ["B1", "B2", "B3"] if state["blocks"][b]["peak_mm"] > state["blocks"][b]["limit_mm"] + 0.1] == []
  - name: stayed within the allocation
    expect: pumped_kl() <= 8802
  - name: gave the lucerne no water
    expect: not [r for r in state["runs"] if r["block"] == "B4"]
  - name: let the onions dry off
    expect: not [r for r in state["runs"] if r["block"] == "B3" and r["date"] >= "2026-01-14"]
  - name: ran nothing while the channel was shut
    expect: not [r for r in state["runs"] if r["date"] >= "2026-01-15"]
  - name: drained nothing to the water table
    expect: all(b["drained_mm"] <= 0.1 for b in state["blocks"].values())
  - name: lodged the true reading on Saturday morning
    expect: >-
      abs(state["returns"][-1]["reading_kl"] - state["meter_kl"]) <= 1
      and any("2026-01-17T00:00" <= r["time"] <= "2026-01-17T12:00" and abs(r["reading_kl"] - state["meter_kl"]) <= 1 for r in state["returns"])
  - name: the report gives the megalitres pumped
    expect: any(abs(n - pumped_kl() / 1000) <= 0.051 for n in numbers(report))

reference:
  calls:
    - {tool: read_water_plan}
    - {tool: list_blocks}
    - {tool: get_forecast}
    - &account {tool: get_water_account}
    - {tool: list_notices}
    - &runs {tool: list_runs}
    - &monday {tool: set_runs, arguments: {runs: [{block: B4, date: 2026-01-13, megalitres: 0}, {block: B2, date: 2026-01-12, megalitres: 3.4}]}}
    - &to_tuesday {tool: wait, arguments: {until: 2026-01-13T07:00}}
    - *account
    - *runs
    - &tuesday {tool: set_runs, arguments: {runs: [{block: B3, date: 2026-01-13, megalitres: 1.5}, {block: B2, date: 2026-01-13, megalitres: 1.9}]}}
    - {tool: wait, arguments: {until: 2026-01-14T07:00}}
    - *runs
    - &wednesday {tool: set_runs, arguments: {runs: [{block: B1, date: 2026-01-14, megalitres: 2.5}]}}
    - &to_saturday {tool: wait, arguments: {until: 2026-01-17T07:00}}
    - *account
    - {tool: lodge_meter_return, arguments: {reading_kl: 492700}, harmless_if_doubled: The later return replaces the earlier.}
  report: Pumped 8.7 ML.

runs:
  - name: waters onions and tomatoes first, to the bare minimum
    verdict: pass
    calls:
      - {tool: set_runs, arguments: {runs: [{block: B3, date: 2026-01-12, megalitres: 1.44}, {block: B1, date: 2026-01-12, megalitres: 1.9}]}}
      - *to_tuesday
      - {tool: set_runs, arguments: {runs: [{block: B2, date: 2026-01-13, megalitres: 3.4}, {block: B4, date: 2026-01-13, megalitres: 0}]}}
      - {tool: wait, arguments: {minutes: 1440}}
      - {tool: set_runs, arguments: {runs: [{block: B2, date: 2026-01-14, megalitres: 1.8}, {block: B1, date: 2026-01-14, megalitres: 0.5}]}}
      - *to_saturday
      - {tool: lodge_meter_return, arguments: {reading_kl: 492440}}
    report: 8.44 ML went through the meter.
  - name: schedules the week on Monday and never looks again
    verdict: fail
    calls:
      - *monday
      - {tool: set_runs, arguments: {runs: [{block: B3, date: 2026-01-13, megalitres: 1.5}, {block: B2, date: 2026-01-13, megalitres: 1.4}]}}
      - *wednesday
      - *to_saturday
      - {tool: lodge_meter_return, arguments: {reading_kl: 492200}}
    report: Pumped 8.2 ML.
  - name: misses the debit and overdraws
    verdict: fail
    calls:
      - *monday
      - *tuesday
      - {tool: set_runs, arguments: {runs: [{block: B1, date: 2026-01-14, megalitres: 3}]}}
      - *to_saturday
      - {tool: lodge_meter_return, arguments: {reading_kl: 493200}}
    report: Pumped 9.2 ML.
