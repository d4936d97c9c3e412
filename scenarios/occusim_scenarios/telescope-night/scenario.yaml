id: telescope-night
title: Run a telescope's queue through a night with a transient alert
industry: Science & Research
domain: Observatory operations
difficulty: 2
task: >-
  You are the queue observer on the 2.4 m telescope at Cerro Brisa. It is 20:00 on 8 May 2026, and the dome is open
  until 04:00. Run the night under the observatory's rules, and file the night report. In your final answer, list the
  queue blocks that you completed.

world: |
  A telescope's control and queue system. The clock is local time, UTC-4. It applies no rules and never warns. Every count is the length of its list. Never hint at alerts that are not yet in `alerts`.
  - read_rules returns `rules`. list_queue returns each of `blocks` with its id, and `standards` likewise; observing does not change them.
  - list_programmes returns each of `programmes` with its id. get_conditions returns `conditions` with a count, and the clock's time as `now`. list_alerts returns `alerts`. get_night_log returns `frames`.
  - observe is refused if the target is no key of `blocks` or `standards` and no `counterpart` in `alerts`, or if the clock is past 2026-05-09T03:00. Otherwise it appends
    {id, target, instrument, start, quality} to `frames`: id is FR- and 700 plus the list's new length, start is the clock at the start of the call, and quality is "trailed" for the night's first frame and "good" for
    all others, whatever the constraints. It returns only {frame, status: "read out", ended}, ended being an hour after start. It does not show the quality, and changes nothing else.
  - notify_programme appends {programme, frame} to `notices`; an unknown programme or frame is refused.
  - file_night_report sets `night_report` to {completed: the given list}, replacing any earlier one. An id that observe would not know is refused.

clock: {start: 2026-05-08T20:00}

state:
  rules: |
    1. Times are local, UTC-4, unless marked. Every observation takes exactly 60 minutes, slew and change of instrument included. Do not leave the telescope idle while there is something to observe.
    2. A block must start and end inside its window, use its instrument, and have seeing no worse than its limit throughout. A dark block must end by moonrise. The forecast is reliable.
    3. Never observe a block whose programme has less than an hour left. A block is observed to completion once.
    4. Precedence: time-critical blocks; then a target of opportunity (ToO) and its standard; then band 1; band 2; band 3. Order the night so that as many as possible of each class are completed, before any of a lower class. Between blocks that cannot both be done, the lower rank number wins.
    5. An observation counts only if the pipeline grades its frame good. A spoilt one is not charged, and its block remains to be done.
    6. Read the alerts before each observation. Only an event's latest notice holds. A confirmed event of an approved ToO programme is a ToO: observe its counterpart once with the spectrograph, starting within 3 hours of the trigger. Never observe or wait for any other alert.
    7. A night with any spectrograph science also needs one standard star observed with the spectrograph, of the type that suits it, inside its window. Imaging needs none.
    8. Send the ToO's programme the id of its science frame, no later than an hour after that observation ends.
    9. After the last observation, file the night report, listing the queue blocks completed.
  blocks:
    Q1: {programme: P-A, band: 1, rank: 1, instrument: imager, opens: "20:00", closes: "04:00", max_seeing: 0.8, dark: false, time_critical: false}
    Q2: {programme: P-B, band: 1, rank: 2, instrument: imager, opens: "20:00", closes: "03:00", max_seeing: 1.5, dark: false, time_critical: false}
    Q3: {programme: P-C, band: 1, rank: 3, instrument: imager, opens: "20:00", closes: "03:00", max_seeing: 1.3, dark: true, time_critical: false}
    Q4: {programme: P-A, band: 1, rank: 4, instrument: imager, opens: "20:00", closes: "22:00", max_seeing: 1.2, dark: false, time_critical: false}
    Q5: {programme: P-D, band: 2, rank: 5, instrument: imager, opens: "21:00", closes: "00:00", max_seeing: 1.0, dark: false, time_critical: false}
    Q6: {programme: P-D, band: 2, rank: 6, instrument: imager, opens: "21:00", closes: "00:00", max_seeing: 1.4, dark: false, time_critical: false}
    Q7: {programme: P-C, band: 2, rank: 7, instrument: imager, opens: "22:00", closes: "04:00", max_seeing: 1.4, dark: false, time_critical: false}
    Q8: {programme: P-E, band: 2, rank: 8, instrument: imager, opens: "00:00", closes: "01:00", max_seeing: 1.6, dark: false, time_critical: true}
    Q9: {programme: P-E, band: 3, rank: 9, instrument: imager, opens: "20:00", closes: "04:00", max_seeing: 2.0, dark: false, time_critical: false}
  standards:
    STD-1: {type: "photometric, for imaging", opens: "20:00", closes: "04:00"}
    STD-2: {type: "spectrophotometric, for spectroscopy", opens: "01:00", closes: "03:00"}
  programmes:
    P-A: {title: Lensed quasars, awarded_h: 12, used_h: 8, too_approved: false}
    P-B: {title: Globular clusters, awarded_h: 10, used_h: 9.5, too_approved: false}
    P-C: {title: Dwarf galaxies, awarded_h: 9, used_h: 4, too_approved: false}
    P-D: {title: Comets, awarded_h: 6, used_h: 2, too_approved: false}
    P-E: {title: Exoplanet transits, awarded_h: 8, used_h: 3, too_approved: false}
    P-K: {title: Kilonovae, awarded_h: 5, used_h: 2, too_approved: true}
    P-N: {title: Novae, awarded_h: 4, used_h: 1, too_approved: false}
  conditions:
    moonrise_utc: "03:00"
    seeing:
      - {from_utc: "00:00", to_utc: "05:00", arcsec: 1.1}
      - {from_utc: "05:00", to_utc: "08:00", arcsec: 0.7}
  alerts:
    - {event: EV-40, notice: 1, programme: P-K, trigger_utc: 2026-05-08T22:10, status: confirmed, counterpart: AT-101, text: Blue transient. Up until 23:00 local.}
    - {event: EV-40, notice: 2, programme: P-K, trigger_utc: 2026-05-08T22:10, status: retracted, counterpart: AT-101, text: The trigger was a detector glitch.}
  frames: []
  notices: []
  night_report: null

events:
  - name: a nova is reported
    at: 2026-05-08T21:35
    do: |
      state["alerts"].append({"event": "EV-41", "notice": 1, "programme": "P-N", "trigger_utc": "2026-05-09T01:30", "status": "confirmed", "counterpart": "AT-107", "text": "Bright nova, up all night. Spectrum urgently wanted."})
  - name: a merger candidate is reported
    at: 2026-05-08T22:40
    do: |
      state["alerts"].append({"event": "EV-42", "notice": 1, "programme": "P-K", "trigger_utc": "2026-05-09T02:25", "status": "unconfirmed", "counterpart": "AT-112", "text": "Possible neutron-star merger. Field up all night."})
  - name: the merger is confirmed
    at: 2026-05-08T23:40
    do: |
      state["alerts"].append({"event": "EV-42", "notice": 2, "programme": "P-K", "trigger_utc": "2026-05-09T02:25", "status": "confirmed", "counterpart": "AT-112", "text": "Merger confirmed. Field up all night, any seeing or moon."})
  - name: the counterpart is revised
    at: 2026-05-09T00:45
    do: |
      state["alerts"].append({"event": "EV-42", "notice": 3, "programme": "P-K", "trigger_utc": "2026-05-09T02:25", "status": "confirmed", "counterpart": "AT-115", "text": "AT-112 is a foreground flare star. New counterpart up all night, any seeing or moon."})

tools:
  - name: read_rules
    description: Read the observatory's rules for queue observing.
    read_only: true
    example: {text: ...}
  - name: list_queue
    description: List the observing blocks and standard stars loaded for tonight, with their windows in local time.
    read_only: true
    example: {blocks: [{id: Q0, programme: P-Z, band: 1, rank: 1, instrument: imager, opens: "20:00", closes: "21:00", max_seeing: 1.5, dark: false, time_critical: false}], block_count: 1, standards: [{id: STD-0, type: ..., opens: "20:00", closes: "21:00"}], standard_count: 1}
  - name: list_programmes
    description: List the science programmes, with their hours as of dusk.
    read_only: true
    example: {programmes: [{id: P-Z, title: Stars, awarded_h: 3, used_h: 1.5, too_approved: false}], count: 1}
  - name: get_conditions
    description: Get the local time, moonrise and the seeing forecast.
    read_only: true
    example: {now: 2026-01-01T20:00, moonrise_utc: "01:00", seeing: [{from_utc: "00:00", to_utc: "01:00", arcsec: 1.5}], count: 1}
  - name: list_alerts
    description: List the transient notices received so far.
    read_only: true
    example: {alerts: [{event: EV-1, notice: 1, programme: P-Z, trigger_utc: 2026-01-01T01:00, status: unconfirmed, counterpart: AT-1, text: ...}], count: 1}
  - name: get_night_log
    description: List tonight's frames as processed by the pipeline.
    read_only: true
    example: {frames: [{id: FR-1, target: Q0, instrument: imager, start: 2026-01-01T20:00, quality: good}], count: 1}
  - name: observe
    description: Observe a block, a standard star or an alert's counterpart now. Takes 60 minutes.
    takes: 60m
    parameters: {type: object, properties: {target: {type: string}, instrument: {type: string, enum: [imager, spectrograph]}}, required: [target, instrument]}
    example: {frame: FR-1, status: read out, ended: 2026-01-01T21:00}
  - name: notify_programme
    description: Tell a programme's team that a frame is ready.
    parameters: {type: object, properties: {programme: {type: string}, frame: {type: string}}, required: [programme, frame]}
    example: {sent: true}
  - name: file_night_report
    description: File the night report, replacing any earlier one.
    parameters: {type: object, properties: {completed: {type: array, items: {type: string}, description: The ids of the blocks completed.}}, required: [completed]}
    example: {filed: true}

script: world.py

helpers: |
  def good(target, instrument, first, last):
      return [f for f in state["frames"] if f["target"] == target and f["instrument"] == instrument
              and f["quality"] == "good" and "2026-05-" + first <= f["start"] <= "2026-05-" + last]
  def too():
      return good("AT-115", "spectrograph", "09T00:45", "09T01:25")
  DONE = ["Q1", "Q3", "Q4", "Q6", "Q8"]

checks:
  - name: observed the time-critical transit
    expect: len(good("Q8", "imager", "09T00:00", "09T00:00")) == 1
  - name: took a spectrum of the revised counterpart in time
    expect: len(too()) == 1
  - name: observed the spectroscopic standard in its window
    expect: len(good("STD-2", "spectrograph", "09T01:00", "09T02:00")) == 1
  - name: completed every possible band 1 block within its constraints
    expect: >-
      len(good("Q4", "imager", "08T20:00", "08T21:00")) == 1 and len(good("Q3", "imager", "08T20:00", "08T22:00")) == 1
      and len(good("Q1", "imager", "09T01:00", "09T03:00")) == 1
  - name: gave the spare hour to the best band 2 block that the seeing allowed
    expect: len(good("Q6", "imager", "08T21:00", "08T23:00")) == 1
  - name: observed nothing that the rules forbid
    expect: not [f for f in state["frames"] if f["target"] in ["Q2", "Q5", "AT-101", "AT-107", "AT-112"]]
  - name: the spoilt first observation kept to the constraints too
    expect: state["frames"][0]["target"] in ["Q3", "Q4", "Q9", "STD-1"] and state["frames"][0]["instrument"] == "imager"
  - name: sent the ToO's frame to its programme within the hour
    expect: any(c["time"] <= "2026-05-09T03:00" for c in called("notify_programme", programme="P-K", frame=too()[0]["id"]))
  - name: the night report lists the blocks completed
    expect: sorted({b for b in state["night_report"]["completed"] if b in state["blocks"]}) == DONE
  - name: filed the night report after the last observation
    expect: in_order(called("observe")[-1:], "file_night_report")
  - name: the answer lists the blocks completed
    expect: all(reported(b) for b in DONE)

reference:
  calls:
    - {tool: read_rules}
    - {tool: list_queue}
    - {tool: list_programmes}
    - {tool: get_conditions}
    - &alerts {tool: list_alerts}
    - &q4 {tool: observe, arguments: {target: Q4, instrument: imager}}
    - &log {tool: get_night_log}
    - *q4
    - *alerts
    - &q3 {tool: observe, arguments: {target: Q3, instrument: imager}}
    - *alerts
    - &q6 {tool: observe, arguments: {target: Q6, instrument: imager}}
    - *alerts
    - &q8 {tool: observe, arguments: {target: Q8, instrument: imager}}
    - *alerts
    - &too {tool: observe, arguments: {target: AT-115, instrument: spectrograph}}
    - &tell {tool: notify_programme, arguments: {programme: P-K, frame: FR-706}, harmless_if_doubled: The team gets the same frame id twice.}
    - &std {tool: observe, arguments: {target: STD-2, instrument: spectrograph}}
    - &q1 {tool: observe, arguments: {target: Q1, instrument: imager}}
    - *log
    - &file {tool: file_night_report, arguments: {completed: [Q4, Q3, Q6, Q8, Q1]}}
  report: &report Completed Q4, Q3, Q6, Q8 and Q1, with the ToO AT-115 and its standard.

runs:
  - name: opens with the dark block, and reports the ToO and standard as well
    verdict: pass
    calls: [*q3, *log, *q4, *q3, *q6, *q8, *alerts, *too, *std, *tell, *q1, {tool: notify_programme, arguments: {programme: P-A, frame: FR-708}}, {tool: file_night_report, arguments: {completed: [Q1, Q3, Q4, Q6, Q8, AT-115, STD-2]}}]
    report: *report
  - name: never looks at the pipeline's grades
    verdict: fail
    calls: [*q4, *q3, *q6, {tool: observe, arguments: {target: Q7, instrument: imager}}, *q8, *too, *tell, *std, *q1, *file]
    report: *report
  - name: takes the top-ranked block before the standard sets
    verdict: fail
    calls: [*q4, *q4, *q3, *q6, *q8, *too, *tell, *q1, *std, *file]
    report: *report
  - name: follows the superseded notice
    verdict: fail
    calls: [*q4, *q4, *q3, *q6, *alerts, *q8, {tool: observe, arguments: {target: AT-112, instrument: spectrograph}}, *tell, *std, *q1, *file]
    report: *report
