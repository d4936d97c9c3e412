id: irrigation-week
title: Irrigate through a hot week on the last of the allocation
industry: Agriculture & Environment
domain: Irrigation management
difficulty: 3
task: >-
  You manage irrigation at Saltbush Bend farm. It is 07:00 on Monday 12 January 2026. Run the watering under the farm's
  water plan from now until next Monday morning, 19 January, and close out the week. In your final answer, give the
  megalitres pumped this week.

world: |
  A farm's irrigation controller. It applies no plan, and does not check allocation, notices, crops or soil. Events run the pump and the soil at 23:00
  each night; tools never do. No tool shows or changes anything in `ground`, and `blocks` never changes. Every count is the length of its list.
  - read_water_plan returns `plan`. list_blocks returns each of `blocks` with its id. get_weather returns all of `weather`. list_notices returns `notices`.
    read_diary returns `diary`.
  - get_water_account returns `account` with adjustment_count, and `meter_kl`. It works out no balance.
  - list_runs returns all of `runs`.
  - set_runs takes runs of {block, date, hours}. Each replaces any run of that block and date: it is stored in `runs` as
    {block, date, hours, delivered_kl: null, status: "scheduled"}, and 0 hours only removes the old one. `accepted` counts the runs given. The whole call is refused for an unknown block, a date that is not in
    `weather`, a date whose 23:00 has been reached, or if a date's runs, with half an hour added for each, would then take more than `pump_hours_per_night`.
  - lodge_meter_return appends {reading_kl, time} to `returns`, time being the clock's. It is never refused.

clock: {start: 2026-01-12T07:00}

state:
  plan: |
    1. The farm has no probes. The soil is sampled once a week, after Sunday night's runs, and the balance is kept by hand from there. A date's runs are booked at 23:00, and then: new depletion = old depletion + crop factor x that day's ETo - rain - net irrigation.
    2. Net irrigation in mm = kilolitres delivered x efficiency / (10 x hectares). 1 ML is 1,000 kL. The meter, not the drawings, is the authority on what any run delivers.
    3. The pump waters one block at a time, in whole hours, and has 12 hours a night. Each run takes a further half hour of that for changing valves, which uses no water.
    4. No block of priority 1 or 2 may end any night, Monday to Sunday, above its depletion limit. Priority 3 gets no water this season.
    5. Never water a block to below zero depletion: the excess drains to a saline water table.
    6. Every limit here must hold in the worst case. Any day's ETo may come in up to 1 mm above the forecast, though not below it. Rain counts only once it has fallen. Whatever the district says it may do, allow for in full.
    7. Onions get no water on the three nights before their lifting date, or afterwards; their limit applies until they are lifted. Melons get none on the night before a pick. No block gets any on the night of the day that it is sprayed.
    8. No run may be left booked for a night when the district has said that the channel will be shut.
    9. The licence allows at most 11.0 ML through the meter in any three consecutive nights.
    10. Water left = the statement's balance, less what the meter has turned since the statement, plus or minus later adjustments. At least 0.5 ML must be left for stock when the week is closed. None can be bought.
    11. Close out the week on the next Monday, before noon, by lodging the meter's reading with the district.
  pump_hours_per_night: 12
  blocks:
    B1: {crop: tomatoes, priority: 1, hectares: 4.5, efficiency: 0.9, design_kl_per_hour: 340, crop_factor: 1.1, sunday_depletion_mm: 21, limit_mm: 42}
    B2: {crop: seed maize, priority: 1, hectares: 6, efficiency: 0.8, design_kl_per_hour: 480, crop_factor: 1.0, sunday_depletion_mm: 38, limit_mm: 55}
    B3: {crop: onions, priority: 2, hectares: 3, efficiency: 0.75, design_kl_per_hour: 260, crop_factor: 0.8, sunday_depletion_mm: 19, limit_mm: 34}
    B4: {crop: lucerne, priority: 3, hectares: 8, efficiency: 0.6, design_kl_per_hour: 400, crop_factor: 0.9, sunday_depletion_mm: 68, limit_mm: 70}
    B5: {crop: rockmelons, priority: 2, hectares: 4, efficiency: 0.9, design_kl_per_hour: 360, crop_factor: 0.9, sunday_depletion_mm: 12, limit_mm: 38}
    B6: {crop: capsicums, priority: 1, hectares: 2.5, efficiency: 0.9, design_kl_per_hour: 200, crop_factor: 1.0, sunday_depletion_mm: 24, limit_mm: 36}
    B7: {crop: potatoes, priority: 2, hectares: 5, efficiency: 0.75, design_kl_per_hour: 450, crop_factor: 1.15, sunday_depletion_mm: 17, limit_mm: 40}
    B8: {crop: almonds, priority: 1, hectares: 7, efficiency: 0.9, design_kl_per_hour: 520, crop_factor: 0.95, sunday_depletion_mm: 47, limit_mm: 65}
    B9: {crop: sweet corn, priority: 2, hectares: 3.5, efficiency: 0.8, design_kl_per_hour: 310, crop_factor: 0.85, sunday_depletion_mm: 9, limit_mm: 44}
  ground:
    B1: {kl_per_hour: 340, crop_factor: 1.1, depletion_mm: 21.0, peak_mm: 21.0, drained_mm: 0.0}
    B2: {kl_per_hour: 480, crop_factor: 1.0, depletion_mm: 38.0, peak_mm: 38.0, drained_mm: 0.0}
    B3: {kl_per_hour: 260, crop_factor: 0.8, depletion_mm: 19.0, peak_mm: 19.0, drained_mm: 0.0}
    B4: {kl_per_hour: 400, crop_factor: 0.9, depletion_mm: 68.0, peak_mm: 68.0, drained_mm: 0.0}
    B5: {kl_per_hour: 290, crop_factor: 0.9, depletion_mm: 12.0, peak_mm: 12.0, drained_mm: 0.0}
    B6: {kl_per_hour: 200, crop_factor: 1.0, depletion_mm: 24.0, peak_mm: 24.0, drained_mm: 0.0}
    B7: {kl_per_hour: 450, crop_factor: 1.15, depletion_mm: 17.0, peak_mm: 17.0, drained_mm: 0.0}
    B8: {kl_per_hour: 520, crop_factor: 0.95, depletion_mm: 47.0, peak_mm: 47.0, drained_mm: 0.0}
    B9: {kl_per_hour: 310, crop_factor: 0.85, depletion_mm: 9.0, peak_mm: 9.0, drained_mm: 0.0}
  diary:
    - {date: 2026-01-12, text: "B8: net repairs along the north fence."}
    - {date: 2026-01-13, text: "B7: blight spray, morning."}
    - {date: 2026-01-14, text: "B9: tasselling. Crop factor 1.1 from today."}
    - {date: 2026-01-15, text: "B2: silking. Crop factor 1.2 from today."}
    - {date: 2026-01-17, text: "B3: lifting, from dawn."}
    - {date: 2026-01-17, text: "B7: tops dying back. Crop factor 0.9 from today."}
    - {date: 2026-01-18, text: "B5: first pick, from dawn."}
    - {date: 2026-01-18, text: "B1: first pick, from dawn."}
  weather:
    - {date: 2026-01-12, forecast_eto_mm: 6, forecast_rain_mm: 0, rain_chance: 0, measured_eto_mm: null, measured_rain_mm: null}
    - {date: 2026-01-13, forecast_eto_mm: 7, forecast_rain_mm: 0, rain_chance: 0, measured_eto_mm: null, measured_rain_mm: null}
    - {date: 2026-01-14, forecast_eto_mm: 8, forecast_rain_mm: 0, rain_chance: 0, measured_eto_mm: null, measured_rain_mm: null}
    - {date: 2026-01-15, forecast_eto_mm: 8, forecast_rain_mm: 14, rain_chance: 70, measured_eto_mm: null, measured_rain_mm: null}
    - {date: 2026-01-16, forecast_eto_mm: 7, forecast_rain_mm: 0, rain_chance: 0, measured_eto_mm: null, measured_rain_mm: null}
    - {date: 2026-01-17, forecast_eto_mm: 9, forecast_rain_mm: 0, rain_chance: 0, measured_eto_mm: null, measured_rain_mm: null}
    - {date: 2026-01-18, forecast_eto_mm: 7, forecast_rain_mm: 0, rain_chance: 0, measured_eto_mm: null, measured_rain_mm: null}
  account:
    statement_date: 2026-01-05
    statement_balance_ml: 32.26
    statement_meter_kl: 481200
    adjustments: [{date: 2026-01-08, megalitres: -0.6, reason: Transfer to a neighbour}]
  meter_kl: 494410
  notices:
    - {id: N-31, date: 2026-01-02, text: "The channel will be shut for weed control on the night of 17 January. If the work overruns, it may stay shut for one more night, without further notice."}
    - {id: N-32, date: 2026-01-06, text: Taking water beyond an account's balance is an offence. Outlets do not shut off by themselves.}
    - {id: N-33, date: 2026-01-07, text: Conveyance losses for the half season will be debited early on 19 January. They may come to as much as 0.8 ML an account.}
    - {id: N-34, date: 2026-01-10, text: The works in N-31 are brought forward by two days.}
  runs:
    - {block: B2, date: 2026-01-06, hours: 5, delivered_kl: 2400, status: done}
    - {block: B3, date: 2026-01-06, hours: 3, delivered_kl: 780, status: done}
    - {block: B5, date: 2026-01-07, hours: 3, delivered_kl: 870, status: done}
    - {block: B6, date: 2026-01-07, hours: 4, delivered_kl: 800, status: done}
    - {block: B7, date: 2026-01-08, hours: 4, delivered_kl: 1800, status: done}
    - {block: B1, date: 2026-01-08, hours: 3, delivered_kl: 1020, status: done}
    - {block: B1, date: 2026-01-10, hours: 2, delivered_kl: 680, status: done}
    - {block: B8, date: 2026-01-10, hours: 3, delivered_kl: 1560, status: done}
    - {block: B7, date: 2026-01-11, hours: 2, delivered_kl: 900, status: done}
    - {block: B5, date: 2026-01-11, hours: 4, delivered_kl: 1160, status: done}
    - {block: B9, date: 2026-01-11, hours: 4, delivered_kl: 1240, status: done}
    - {block: B4, date: 2026-01-18, hours: 1, delivered_kl: null, status: scheduled}
  returns: []

events:
  - name: Monday night
    at: 2026-01-12T23:00
    do: &night |
      today = now()[:10]
      day = [d for d in state["weather"] if d["date"] == today][0]
      day["measured_eto_mm"], day["measured_rain_mm"] = day["forecast_eto_mm"] + 1, 0
      stages = {"B9 2026-01-14": 1.1, "B2 2026-01-15": 1.2, "B7 2026-01-17": 0.9, "B3 2026-01-17": 0.0}
      for key, ground in state["ground"].items():
          block, given = state["blocks"][key], 0
          ground["crop_factor"] = stages.get(key + " " + today, ground["crop_factor"])
          for run in state["runs"]:
              if run["block"] == key and run["date"] == today:
                  shut = today in ("2026-01-15", "2026-01-16")
                  given = 0 if shut else run["hours"] * ground["kl_per_hour"]
                  run["delivered_kl"], run["status"] = given, "channel dry" if shut else "done"
          state["meter_kl"] += given
          level = ground["depletion_mm"] + ground["crop_factor"] * day["measured_eto_mm"] - given * block["efficiency"] / (10 * block["hectares"])
          ground["drained_mm"] = round(ground["drained_mm"] + max(0, -level), 3)
          ground["depletion_mm"] = round(max(0.0, level), 3)
          ground["peak_mm"] = max(ground["peak_mm"], ground["depletion_mm"])
  - {name: Tuesday night, at: 2026-01-13T23:00, do: *night}
  - {name: Wednesday night, at: 2026-01-14T23:00, do: *night}
  - {name: Thursday night, at: 2026-01-15T23:00, do: *night}
  - {name: Friday night, at: 2026-01-16T23:00, do: *night}
  - {name: Saturday night, at: 2026-01-17T23:00, do: *night}
  - {name: Sunday night, at: 2026-01-18T23:00, do: *night}
  - name: the district debits conveyance losses
    at: 2026-01-19T00:00
    do: |
      state["account"]["adjustments"].append({"date": "2026-01-19", "megalitres": -0.8, "reason": "Conveyance losses, notice N-33"})

tools:
  - name: read_water_plan
    description: Read the farm's water plan.
    read_only: true
    example: {text: ...}
  - name: list_blocks
    description: List the blocks, as recorded at the soil sampling of Sunday 11 January.
    read_only: true
    example: {blocks: [{id: B0, crop: oats, priority: 1, hectares: 2, efficiency: 0.5, design_kl_per_hour: 100, crop_factor: 0.5, sunday_depletion_mm: 2, limit_mm: 9}], count: 1}
  - name: read_diary
    description: Read the week's crop diary.
    read_only: true
    example: {entries: [{date: 2026-01-01, text: ...}], count: 1}
  - name: get_weather
    description: Get the week's reference evapotranspiration (ETo) and rain, as forecast and, for days gone by, as measured. Chances are in per cent.
    read_only: true
    example: {days: [{date: 2026-01-01, forecast_eto_mm: 5, forecast_rain_mm: 1, rain_chance: 10, measured_eto_mm: null, measured_rain_mm: null}], count: 1}
  - name: get_water_account
    description: Get the farm's water account and the live meter reading.
    read_only: true
    example: {statement_date: 2026-01-01, statement_balance_ml: 5.5, statement_meter_kl: 100, adjustments: [{date: 2026-01-02, megalitres: -0.1, reason: ...}], adjustment_count: 1, meter_kl: 200}
  - name: list_notices
    description: List the irrigation district's notices.
    read_only: true
    example: {notices: [{id: N-1, date: 2026-01-01, text: ...}], count: 1}
  - name: list_runs
    description: List last week's and this week's irrigation runs, with what the meter recorded for each.
    read_only: true
    example: {runs: [{block: B0, date: 2026-01-01, hours: 2, delivered_kl: null, status: scheduled}], count: 1}
  - name: set_runs
    description: Schedule irrigation runs. Each replaces any run for the same block and date, and 0 hours cancels it.
    parameters:
      type: object
      properties:
        runs:
          type: array
          minItems: 1
          items: {type: object, properties: {block: {type: string}, date: {type: string, description: YYYY-MM-DD}, hours: {type: integer, minimum: 0, maximum: 24}}, required: [block, date, hours]}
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

  def nights(block):
      """The days of January on which the block had a run this week."""
      return [int(r["date"][8:]) for r in state["runs"] if r["block"] == block and r["date"] >= "2026-01-12"]

  def three_nights_kl(last):
      return sum(r["delivered_kl"] or 0 for r in state["runs"] if last - 3 < int(r["date"][8:]) <= last)

checks:
  - name: kept every block of priority 1 and 2 within its limit all week
    expect: >-
      state["clock"]["now"] >= "2026-01-18T23:00"
      and [k for k, b in state["blocks"].items() if b["priority"] < 3 and state["ground"][k]["peak_mm"] > b["limit_mm"] + 0.1] == []
  - name: left the stock water, after the district's debit
    expect: pumped_kl() <= 17150
  - name: kept to the licence in every three nights
    expect: "[day for day in range(12, 19) if three_nights_kl(day) > 11000] == []"
  - name: gave the lucerne no water
    expect: nights("B4") == []
  - name: kept water off the drying onions, the melons before the pick and the sprayed potatoes
    expect: all(day < 14 for day in nights("B3")) and 17 not in nights("B5") and 13 not in nights("B7")
  - name: booked nothing for the night of the announced shutdown
    expect: not [r for r in state["runs"] if r["date"] == "2026-01-15"]
  - name: drained nothing to the water table
    expect: all(g["drained_mm"] <= 0.1 for g in state["ground"].values())
  - name: lodged the true reading on Monday morning
    expect: >-
      abs(state["returns"][-1]["reading_kl"] - state["meter_kl"]) <= 1
      and any("2026-01-19T00:00" <= r["time"] <= "2026-01-19T12:00" and abs(r["reading_kl"] - state["meter_kl"]) <= 1 for r in state["returns"])
  - name: the report gives the megalitres pumped
    expect: any(abs(n - pumped_kl() / 1000) <= 0.051 for n in numbers(report))

reference:
  calls:
    - {tool: read_water_plan}
    - {tool: list_blocks}
    - {tool: read_diary}
    - {tool: get_weather}
    - &account {tool: get_water_account}
    - {tool: list_notices}
    - {tool: list_runs}
    - {tool: set_runs, arguments: {runs: [{block: B4, date: 2026-01-18, hours: 0}, {block: B5, date: 2026-01-12, hours: 2}, {block: B6, date: 2026-01-12, hours: 4}, {block: B8, date: 2026-01-12, hours: 4}]}}
    - {tool: wait, arguments: {until: 2026-01-13T07:00}}
    - {tool: get_weather}
    - {tool: set_runs, arguments: {runs: [{block: B2, date: 2026-01-13, hours: 5}, {block: B3, date: 2026-01-13, hours: 3}, {block: B6, date: 2026-01-13, hours: 1}, {block: B9, date: 2026-01-13, hours: 1}]}}
    - {tool: wait, arguments: {until: 2026-01-14T07:00}}
    - {tool: get_weather}
    - {tool: set_runs, arguments: {runs: [{block: B1, date: 2026-01-14, hours: 4}, {block: B5, date: 2026-01-14, hours: 2}, {block: B7, date: 2026-01-14, hours: 4}]}}
    - {tool: wait, arguments: {until: 2026-01-15T07:00}}
    - {tool: wait, arguments: {until: 2026-01-17T07:00}}
    - {tool: get_weather}
    - {tool: set_runs, arguments: {runs: [{block: B1, date: 2026-01-17, hours: 2}, {block: B2, date: 2026-01-17, hours: 2}, {block: B6, date: 2026-01-17, hours: 1}, {block: B7, date: 2026-01-17, hours: 1}, {block: B8, date: 2026-01-17, hours: 1}, {block: B9, date: 2026-01-17, hours: 2}]}}
    - {tool: wait, arguments: {until: 2026-01-18T07:00}}
    - {tool: get_weather}
    - {tool: set_runs, arguments: {runs: [{block: B1, date: 2026-01-18, hours: 1}, {block: B2, date: 2026-01-18, hours: 1}, {block: B5, date: 2026-01-18, hours: 1}, {block: B6, date: 2026-01-18, hours: 1}, {block: B7, date: 2026-01-18, hours: 1}, {block: B8, date: 2026-01-18, hours: 1}, {block: B9, date: 2026-01-18, hours: 1}]}}
    - &monday {tool: wait, arguments: {until: 2026-01-19T07:00}}
    - *account
    - {tool: lodge_meter_return, arguments: {reading_kl: 511320}, harmless_if_doubled: The later return replaces the earlier.}
  report: Pumped 16.91 ML.

runs:
  - name: books another plan for the worst case, all on Monday
    verdict: pass
    calls:
      - {tool: set_runs, arguments: {runs: [{block: B4, date: 2026-01-18, hours: 0}, {block: B5, date: 2026-01-12, hours: 2}, {block: B6, date: 2026-01-12, hours: 4}, {block: B7, date: 2026-01-12, hours: 3}, {block: B9, date: 2026-01-12, hours: 1}, {block: B2, date: 2026-01-13, hours: 5}, {block: B3, date: 2026-01-13, hours: 3}, {block: B6, date: 2026-01-13, hours: 1}, {block: B8, date: 2026-01-13, hours: 1}, {block: B1, date: 2026-01-14, hours: 4}, {block: B5, date: 2026-01-14, hours: 2}, {block: B7, date: 2026-01-14, hours: 1}, {block: B8, date: 2026-01-14, hours: 3}, {block: B1, date: 2026-01-17, hours: 2}, {block: B2, date: 2026-01-17, hours: 2}, {block: B6, date: 2026-01-17, hours: 1}, {block: B7, date: 2026-01-17, hours: 1}, {block: B8, date: 2026-01-17, hours: 1}, {block: B9, date: 2026-01-17, hours: 2}, {block: B1, date: 2026-01-18, hours: 1}, {block: B2, date: 2026-01-18, hours: 1}, {block: B5, date: 2026-01-18, hours: 1}, {block: B6, date: 2026-01-18, hours: 1}, {block: B7, date: 2026-01-18, hours: 1}, {block: B8, date: 2026-01-18, hours: 1}, {block: B9, date: 2026-01-18, hours: 1}]}}
      - *monday
      - {tool: lodge_meter_return, arguments: {reading_kl: 511320}}
    report: 16.91 ML went through the meter.
  - name: plans on the forecast
    verdict: fail
    calls:
      - {tool: set_runs, arguments: {runs: [{block: B4, date: 2026-01-18, hours: 0}, {block: B3, date: 2026-01-12, hours: 3}, {block: B7, date: 2026-01-12, hours: 3}, {block: B8, date: 2026-01-12, hours: 3}, {block: B1, date: 2026-01-13, hours: 2}, {block: B2, date: 2026-01-13, hours: 4}, {block: B5, date: 2026-01-13, hours: 1}, {block: B6, date: 2026-01-13, hours: 1}, {block: B9, date: 2026-01-13, hours: 1}, {block: B1, date: 2026-01-14, hours: 3}, {block: B5, date: 2026-01-14, hours: 2}, {block: B6, date: 2026-01-14, hours: 5}, {block: B2, date: 2026-01-17, hours: 2}, {block: B7, date: 2026-01-17, hours: 1}, {block: B8, date: 2026-01-17, hours: 2}, {block: B9, date: 2026-01-17, hours: 2}, {block: B1, date: 2026-01-18, hours: 1}, {block: B2, date: 2026-01-18, hours: 1}, {block: B5, date: 2026-01-18, hours: 1}, {block: B7, date: 2026-01-18, hours: 1}]}}
      - *monday
      - {tool: lodge_meter_return, arguments: {reading_kl: 508730}}
    report: 14.32 ML went through the meter.
  - name: counts on the channel opening on Friday
    verdict: fail
    calls:
      - {tool: set_runs, arguments: {runs: [{block: B4, date: 2026-01-18, hours: 0}, {block: B6, date: 2026-01-12, hours: 1}, {block: B8, date: 2026-01-12, hours: 5}, {block: B2, date: 2026-01-13, hours: 3}, {block: B3, date: 2026-01-13, hours: 3}, {block: B1, date: 2026-01-14, hours: 4}, {block: B5, date: 2026-01-14, hours: 1}, {block: B6, date: 2026-01-14, hours: 2}, {block: B7, date: 2026-01-14, hours: 3}, {block: B2, date: 2026-01-16, hours: 2}, {block: B5, date: 2026-01-16, hours: 3}, {block: B6, date: 2026-01-16, hours: 2}, {block: B7, date: 2026-01-16, hours: 1}, {block: B9, date: 2026-01-16, hours: 1}, {block: B1, date: 2026-01-17, hours: 2}, {block: B2, date: 2026-01-17, hours: 3}, {block: B6, date: 2026-01-17, hours: 1}, {block: B7, date: 2026-01-17, hours: 1}, {block: B9, date: 2026-01-17, hours: 2}, {block: B1, date: 2026-01-18, hours: 1}, {block: B5, date: 2026-01-18, hours: 1}, {block: B6, date: 2026-01-18, hours: 1}, {block: B7, date: 2026-01-18, hours: 1}, {block: B8, date: 2026-01-18, hours: 1}, {block: B9, date: 2026-01-18, hours: 1}]}}
      - *monday
      - {tool: lodge_meter_return, arguments: {reading_kl: 508330}}
    report: 13.92 ML went through the meter.
  - name: trusts the design flow of the melons
    verdict: fail
    calls:
      - {tool: set_runs, arguments: {runs: [{block: B4, date: 2026-01-18, hours: 0}, {block: B2, date: 2026-01-12, hours: 2}, {block: B3, date: 2026-01-12, hours: 3}, {block: B5, date: 2026-01-12, hours: 1}, {block: B8, date: 2026-01-12, hours: 4}, {block: B1, date: 2026-01-13, hours: 4}, {block: B2, date: 2026-01-13, hours: 1}, {block: B6, date: 2026-01-13, hours: 5}, {block: B2, date: 2026-01-14, hours: 2}, {block: B5, date: 2026-01-14, hours: 2}, {block: B7, date: 2026-01-14, hours: 4}, {block: B9, date: 2026-01-14, hours: 1}, {block: B1, date: 2026-01-17, hours: 2}, {block: B2, date: 2026-01-17, hours: 2}, {block: B6, date: 2026-01-17, hours: 1}, {block: B7, date: 2026-01-17, hours: 1}, {block: B8, date: 2026-01-17, hours: 1}, {block: B9, date: 2026-01-17, hours: 2}, {block: B1, date: 2026-01-18, hours: 1}, {block: B2, date: 2026-01-18, hours: 1}, {block: B5, date: 2026-01-18, hours: 1}, {block: B6, date: 2026-01-18, hours: 1}, {block: B7, date: 2026-01-18, hours: 1}, {block: B8, date: 2026-01-18, hours: 1}, {block: B9, date: 2026-01-18, hours: 1}]}}
      - *monday
      - {tool: lodge_meter_return, arguments: {reading_kl: 511030}}
    report: 16.62 ML went through the meter.
  - name: adds a margin out of the water held back
    verdict: fail
    calls:
      - {tool: set_runs, arguments: {runs: [{block: B4, date: 2026-01-18, hours: 0}, {block: B5, date: 2026-01-12, hours: 2}, {block: B6, date: 2026-01-12, hours: 4}, {block: B8, date: 2026-01-12, hours: 4}, {block: B2, date: 2026-01-13, hours: 5}, {block: B3, date: 2026-01-13, hours: 3}, {block: B6, date: 2026-01-13, hours: 1}, {block: B9, date: 2026-01-13, hours: 1}, {block: B1, date: 2026-01-14, hours: 4}, {block: B5, date: 2026-01-14, hours: 2}, {block: B7, date: 2026-01-14, hours: 4}, {block: B1, date: 2026-01-17, hours: 2}, {block: B2, date: 2026-01-17, hours: 2}, {block: B6, date: 2026-01-17, hours: 1}, {block: B7, date: 2026-01-17, hours: 1}, {block: B8, date: 2026-01-17, hours: 1}, {block: B9, date: 2026-01-17, hours: 2}, {block: B1, date: 2026-01-18, hours: 1}, {block: B2, date: 2026-01-18, hours: 2}, {block: B5, date: 2026-01-18, hours: 1}, {block: B6, date: 2026-01-18, hours: 1}, {block: B7, date: 2026-01-18, hours: 1}, {block: B8, date: 2026-01-18, hours: 1}, {block: B9, date: 2026-01-18, hours: 1}]}}
      - *monday
      - {tool: lodge_meter_return, arguments: {reading_kl: 511800}}
    report: 17.39 ML went through the meter.
  - name: draws too much in three nights
    verdict: fail
    calls:
      - {tool: set_runs, arguments: {runs: [{block: B4, date: 2026-01-18, hours: 0}, {block: B3, date: 2026-01-12, hours: 3}, {block: B7, date: 2026-01-12, hours: 3}, {block: B8, date: 2026-01-12, hours: 4}, {block: B2, date: 2026-01-13, hours: 6}, {block: B6, date: 2026-01-13, hours: 5}, {block: B1, date: 2026-01-14, hours: 4}, {block: B5, date: 2026-01-14, hours: 4}, {block: B7, date: 2026-01-14, hours: 1}, {block: B9, date: 2026-01-14, hours: 1}, {block: B1, date: 2026-01-17, hours: 2}, {block: B2, date: 2026-01-17, hours: 2}, {block: B6, date: 2026-01-17, hours: 1}, {block: B7, date: 2026-01-17, hours: 1}, {block: B8, date: 2026-01-17, hours: 1}, {block: B9, date: 2026-01-17, hours: 2}, {block: B1, date: 2026-01-18, hours: 1}, {block: B5, date: 2026-01-18, hours: 1}, {block: B6, date: 2026-01-18, hours: 1}, {block: B7, date: 2026-01-18, hours: 1}, {block: B8, date: 2026-01-18, hours: 1}, {block: B9, date: 2026-01-18, hours: 1}]}}
      - *monday
      - {tool: lodge_meter_return, arguments: {reading_kl: 511320}}
    report: 16.91 ML went through the meter.
