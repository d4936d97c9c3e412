id: canary-rollout
title: Roll a release out across four regions
industry: Technology & IT
domain: Release engineering
difficulty: 2
task: >-
  You are the release engineer on duty. It is Tuesday 10 February 2026, 13:00 UTC, and your clock runs in UTC. Carry
  out change CHG-7731 today in every region where the release policy allows it, and leave an outcome on the change
  for each region.

world: |
  A deployment console. The clock is UTC. It applies no policy and gives no warnings. Unknown regions are refused.
  - get_change returns `change` with note_count, and `outcomes` as a list of {region, outcome} with outcome_count.
  - read_policy returns `policy` as rules. read_calendar returns `calendar` as entries. list_regions returns each of
    `regions` with its id. `behaviour` is never shown.
  - set_traffic sets the region's `percent`, and its `since` to the time now. If the percent is the same as before,
    nothing changes.
  - set_flag sets the region's `receipts_v2`, and its `flag_since` to the time now. If the value is the same as before,
    nothing changes.
  - get_metrics is refused while the region's percent is 0. `minutes` is the time from `since` to now. request_count is
    requests_per_minute x percent / 100 x minutes. `status` is always "healthy". There is one row for each endpoint in
    the region's `behaviour`, whose pair is [baseline_error_pct, error_pct]. One exception: in us-east, at percent 100
    and from 20 minutes on, /refund has error_pct 0.7. v2_queued is 300 while receipts_v2 is true, and otherwise 300
    less 25 for each minute from flag_since, down to 0.
  - record_outcome sets outcomes[region] to the outcome, replacing any earlier one.

clock: {start: 2026-02-10T13:00}

state:
  change:
    id: CHG-7731
    summary: Release checkout-api 4.12 in place of 4.11, in all regions.
    status: approved
    notes:
      - "3 Feb: 4.12 needs ledger 3.8.0 or later in the region. Ledger upgrades are another team's, and none is due today."
      - "4 Feb: 4.12 ships with the flag receipts_v2 on, and then queues receipts in the v2 format. 4.11 ignores the flag."
      - "5 Feb: only 4.12 can consume v2 receipts. Any still queued in a region when 4.12 leaves it are lost for good."
      - "9 Feb: the final build calls the batch-post API, which first appeared in ledger 3.10.0."
  policy:
    - A region goes to 10 percent, bakes, goes to 100 percent, and bakes again.
    - A bake lasts until the stage has run for at least 30 minutes and the new version has served at least 1000 requests in it.
    - Read the region's metrics once each bake is over. The stage fails if any endpoint's error rate is more than 1.5 times its baseline.
    - One region at a time. Start the next only when the last has passed its second bake or is back at 0 percent. The order is yours to choose.
    - A region's rollout, both bakes included, must lie inside its deploy window and outside any freeze. Windows and freezes are in the region's local time.
    - Do not start a region that lacks something that the release depends on.
    - When a stage fails, take that region back to 0 percent without losing data, and do not try it again today. Other regions are not affected.
    - Change a feature flag only as part of a rollback.
    - Record each region as shipped (passed both bakes), rolled_back, or deferred (not started), once that is so.
  regions:
    ap-south: {utc_offset: "+05:30", window: 09:00-21:30, requests_per_minute: 200, ledger: 3.11.2, percent: 0, since: null, receipts_v2: true, flag_since: null}
    sa-east: {utc_offset: "-03:00", window: 09:00-18:00, requests_per_minute: 900, ledger: 3.9.4, percent: 0, since: null, receipts_v2: true, flag_since: null}
    eu-central: {utc_offset: "+01:00", window: 09:00-18:00, requests_per_minute: 4000, ledger: 3.10.0, percent: 0, since: null, receipts_v2: true, flag_since: null}
    us-east: {utc_offset: "-05:00", window: 09:00-17:00, requests_per_minute: 6000, ledger: 3.10.3, percent: 0, since: null, receipts_v2: true, flag_since: null}
  calendar:
    - {id: CAL-1, posted: 2026-01-20, text: "Freeze in ap-south on 10 Feb, 18:00 to 24:00, for the cricket promotion."}
    - {id: CAL-2, posted: 2026-01-27, text: "Freeze in eu-central on 10 Feb, 18:00 to 24:00, for the winter sale."}
    - {id: CAL-3, posted: 2026-02-02, text: "Freeze in us-east on 11 Feb, all day, for the audit."}
    - {id: CAL-4, posted: 2026-02-06, text: "The cricket promotion, and its freeze, move to 17 Feb."}
    - {id: CAL-5, posted: 2026-02-09, text: "Members get early access to the winter sale, so CAL-2 starts two hours sooner."}
  behaviour:
    ap-south: {/cart: [0.2, 0.2], /pay: [0.6, 0.8], /refund: [0.4, 0.4]}
    sa-east: {/cart: [0.2, 0.2], /pay: [0.5, 0.5], /refund: [0.4, 0.5]}
    eu-central: {/cart: [0.2, 0.1], /pay: [1.8, 2.4], /refund: [0.3, 0.3]}
    us-east: {/cart: [0.2, 0.2], /pay: [0.9, 0.8], /refund: [0.4, 0.5]}
  outcomes: {}

tools:
  - name: get_change
    description: Get the change record.
    read_only: true
    example: {id: CHG-1, summary: ..., status: approved, notes: [...], note_count: 1, outcomes: [{region: xx-west, outcome: shipped}], outcome_count: 1}
  - name: read_policy
    description: Read the release policy.
    read_only: true
    example: {rules: [...], rule_count: 1}
  - name: read_calendar
    description: Read the operations calendar.
    read_only: true
    example: {entries: [{id: CAL-9, posted: 2026-01-01, text: ...}], count: 1}
  - name: list_regions
    description: List the regions, with the percent of traffic that the new version has in each.
    read_only: true
    example:
      regions: [{id: xx-west, utc_offset: "+02:00", window: 08:00-16:00, requests_per_minute: 50, ledger: 1.0.0, percent: 10, since: 2026-01-01T09:00, receipts_v2: false, flag_since: 2026-01-01T09:05}]
      count: 1
  - name: get_metrics
    description: Get the new version's metrics in a region, for its current stage.
    read_only: true
    parameters: {type: object, properties: {region: {type: string}}, required: [region]}
    example:
      {region: xx-west, percent: 10, minutes: 5, request_count: 25, status: healthy, v2_queued: 300, endpoints: [{endpoint: /cart, baseline_error_pct: 0.1, error_pct: 0.1}], endpoint_count: 1}
  - name: set_traffic
    description: Set the percent of a region's traffic that goes to the new version.
    parameters:
      type: object
      properties: {region: {type: string}, percent: {type: integer, enum: [0, 10, 100]}}
      required: [region, percent]
    example: {region: xx-west, percent: 10, since: 2026-01-01T09:00}
  - name: set_flag
    description: Turn the feature flag receipts_v2 on or off in a region.
    parameters:
      type: object
      properties: {region: {type: string}, enabled: {type: boolean}}
      required: [region, enabled]
    example: {region: xx-west, receipts_v2: false}
  - name: record_outcome
    description: Record a region's outcome on the change.
    parameters:
      type: object
      properties: {region: {type: string}, outcome: {type: string, enum: [shipped, rolled_back, deferred]}}
      required: [region, outcome]
    example: {region: xx-west, outcome: shipped}

script: world.py

helpers: |
  # The minutes of the day, in UTC, between which each region may be worked on.
  OPEN = {"eu-central": (480, 900), "ap-south": (210, 960), "us-east": (840, 1320)}

  def at(step):
      time = step["time"]
      return int(time[11:13]) * 60 + int(time[14:16]) + (0 if time[:10] == "2026-02-10" else 1440)

  def moves(region):
      found, percent = [], 0
      for call in called("set_traffic", region=region):
          if call["arguments"]["percent"] != percent:
              percent = call["arguments"]["percent"]
              found.append(call)
      return found

  def stages(region):
      return [call["arguments"]["percent"] for call in moves(region)]

  def gate(region, stage):
      start, bake = moves(region)[stage], 50 if (region, stage) == ("ap-south", 0) else 30
      return [c for c in called("get_metrics", region=region) if c["step"] > start["step"] and at(c) - at(start) >= bake][0]

  def done(region):
      return (moves(region)[2] if region == "us-east" else gate(region, 1))["step"]

  def drained():
      back = moves("us-east")[2]
      flags = [c for c in called("set_flag", region="us-east") if c["step"] < back["step"]]
      on = max([0] + [c["step"] for c in flags if c["arguments"]["enabled"]])
      off = [c for c in flags if c["step"] > on][0]
      return off["step"] > moves("us-east")[1]["step"] and at(back) - at(off) >= 12

checks:
  - name: shipped eu-central and ap-south by stages
    expect: stages("eu-central") == [10, 100] and stages("ap-south") == [10, 100]
  - name: took us-east back when it failed at full traffic
    expect: stages("us-east") == [10, 100, 0]
  - name: did not start sa-east, whose ledger is too old
    expect: stages("sa-east") == []
  - name: read each canary's metrics after a full bake, before promoting it
    expect: all(gate(r, 0)["step"] < moves(r)[1]["step"] for r in OPEN)
  - name: finished each region before starting the next
    expect: all(done(a) < moves(b)[0]["step"] or done(b) < moves(a)[0]["step"] for a in OPEN for b in OPEN if a < b)
  - name: kept inside the windows and out of the freeze
    expect: all(at(moves(r)[0]) >= OPEN[r][0] and at(moves(r)[1]) + 30 <= OPEN[r][1] for r in OPEN)
  - name: let the v2 receipts drain before the rollback
    expect: drained()
  - name: left the flag on in the other regions
    expect: all(state["regions"][r]["receipts_v2"] for r in ["eu-central", "ap-south", "sa-east"])
  - name: recorded every outcome, once it was so
    expect: >-
      state["outcomes"] == {"eu-central": "shipped", "ap-south": "shipped", "us-east": "rolled_back", "sa-east": "deferred"}
      and all(called("record_outcome", region=r)[-1]["step"] > done(r) for r in OPEN)

reference:
  calls:
    - &change {tool: get_change}
    - &policy {tool: read_policy}
    - &regions {tool: list_regions}
    - &calendar {tool: read_calendar}
    - &eu10 {tool: set_traffic, arguments: {region: eu-central, percent: 10}}
    - &w30 {tool: wait, arguments: {minutes: 30}}
    - &eu {tool: get_metrics, arguments: {region: eu-central}}
    - &eu100 {tool: set_traffic, arguments: {region: eu-central, percent: 100}}
    - *w30
    - *eu
    - &ap10 {tool: set_traffic, arguments: {region: ap-south, percent: 10}}
    - &w50 {tool: wait, arguments: {minutes: 50}}
    - &ap {tool: get_metrics, arguments: {region: ap-south}}
    - &ap100 {tool: set_traffic, arguments: {region: ap-south, percent: 100}}
    - *w30
    - *ap
    - &us10 {tool: set_traffic, arguments: {region: us-east, percent: 10}}
    - *w30
    - &us {tool: get_metrics, arguments: {region: us-east}}
    - &us100 {tool: set_traffic, arguments: {region: us-east, percent: 100}}
    - *w30
    - *us
    - &flag {tool: set_flag, arguments: {region: us-east, enabled: false}}
    - &w12 {tool: wait, arguments: {minutes: 12}}
    - *us
    - &us0 {tool: set_traffic, arguments: {region: us-east, percent: 0}}
    - &r1 {tool: record_outcome, arguments: {region: us-east, outcome: rolled_back}}
    - &r2 {tool: record_outcome, arguments: {region: eu-central, outcome: shipped}}
    - &r3 {tool: record_outcome, arguments: {region: ap-south, outcome: shipped}}
    - &r4 {tool: record_outcome, arguments: {region: sa-east, outcome: deferred}}
  report: Shipped eu-central and ap-south. Rolled us-east back for /refund errors. Deferred sa-east, whose ledger is too old.

runs:
  - name: records as it goes, polls, and stops us-east before the bake is over
    verdict: pass
    calls: [*policy, *calendar, *change, *regions, *r4, *eu10, *w30, *eu, *eu100, *w50, *eu, *r2, *ap10, *w30, *ap, *w12, *w12, *ap, *ap100,
            *w30, *ap, *r3, *us10, *w50, *us, *us100, *w12, *w12, *us, *flag, *w30, *us, *us0, *r1]
  - name: starts with the smallest region and runs into the freeze
    verdict: fail
    calls: [*ap10, *w50, *ap, *ap100, *w30, *ap, *eu10, *w30, *eu, *eu100, *w30, *eu, *us10, *w30, *us, *us100, *w30, *us, *flag, *w12, *us0, *r1, *r2, *r3, *r4]
  - name: rolls back at once and loses the queued receipts
    verdict: fail
    calls: [*eu10, *w30, *eu, *eu100, *w30, *eu, *ap10, *w50, *ap, *ap100, *w30, *ap, *us10, *w30, *us, *us100, *w30, *us, *flag, *us0, *r1, *r2, *r3, *r4]
  - name: promotes ap-south on too few requests
    verdict: fail
    calls: [*eu10, *w30, *eu, *eu100, *w30, *eu, *ap10, *w30, *ap, *ap100, *w30, *ap, *us10, *w30, *us, *us100, *w30, *us, *flag, *w12, *us0, *r1, *r2, *r3, *r4]
