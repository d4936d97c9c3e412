id: nitrate-batch-review
title: Review a nitrate batch and rerun what failed
industry: Science & Research
domain: Analytical chemistry quality control
difficulty: 3
task: >-
  You are the afternoon analyst in a water laboratory. It is 13:00 on 12 May 2026. This morning's nitrate batch has not
  been reviewed. Take it over under the method's SOP, so that each of its sixteen samples is finally dealt with today. In
  your final answer, name any sample for which no result could be released.

world: |
  A laboratory's information system and nitrate analyser. The clock is lab time, UTC-5. It applies no SOP and never warns. Unknown samples are refused. Every count is the length of its list.
  `truth` is what the bottles hold, and is never shown. The analyser's own clock runs 40 minutes slow, which no reply remarks on: every `time` below is the clock at the start of the call minus 40 minutes.
  - read_sop returns `sop`. get_batch returns `batch`, unchanged, as `sequence`, and `exported_at`: the clock minus 40 minutes. list_samples returns each of `samples` with its id.
  - get_worklog returns `injections`, `approvals` and `results` (the last two as lists, each row with its `sample`), with counts.
  - recalibrate sets `recalibrated` to true and appends {item: "CAL", dilution: 1, reading: 5.0, time} to `injections`: the reading of its opening CCV.
  - rerun_sample is refused if the sample's `volume_ml` is under 5; otherwise it takes 5 from it. The reading is truth / dilution, times 1.16 unless recalibrated, plus 0.6 if the last row of `injections` read over 10, at most 14.8, to 2 decimals.
    It appends {item: the sample's id, dilution, reading, time} to `injections`.
  - run_ccv appends {item: "CCV", dilution: 1, reading, time}, reading 5.05 if recalibrated, else 5.8, plus the same 0.6. All three tools return the row that they append.
  - request_qa_approval sets approvals[sample] to "pending" unless it is there already, and returns its status. Events approve it.
  - release_result sets results[sample] to {status: "released", value, qualifier}. cancel_sample sets it to {status: "cancelled", value: null, qualifier: null}. Both are refused if the sample is already in `results`.
  - phone_client appends {sample, value} to `phoned`.

clock: {start: 2026-05-12T13:00}

state:
  sop: |
    Nitrate as N, in mg/L. The lab keeps UTC-5.
    1. A sample's result = the reading of its own bottle x dilution. The reporting limit is 0.10: release anything lower as 0.10 with qualifier U.
    2. The method blank (MB) must be under 0.10. The control sample (LCS) and each calibration check (CCV) hold 5.00 and must recover 90-110%.
    3. A reading is valid only if the nearest CCVs before and after it both pass. One exception: a reading under 0.10 stands when the failed CCV was high.
    4. A reading over 10 is off scale and says nothing of the true level. Rerun it diluted so as to read between 1 and 10, going by the login strip test, which is as NO3 (divide by 4.43 for N). The injection after an off-scale one is invalid through carry-over.
    5. A matrix spike (MS) adds 2.00 and must recover 80-120%. If it does not, and the LCS passed, release its parent sample alone with qualifier M, without a rerun.
    6. Rerun every sample that has no valid reading, undiluted unless it may be off scale. A rerun uses 5 mL. If too little is left, cancel the sample.
    7. If any CCV of the batch failed, recalibrate before rerunning. Recalibration includes the opening CCV. Rule 3 applies to reruns too, before they are released.
    8. The holding time is 48 hours from collection to the start of the injection. Missing one that could have been met is a nonconformance. A sample that is past it is still rerun if it needs to be. A result from an injection made past it carries qualifier H.
    9. A result with qualifier H needs QA's approval before release. QA answers in about half an hour.
    10. Phone the client the same day with any drinking-water result over 10, and with no other.
  batch:
    - {position: 1, item: MB, bottle: standard, dilution: 1, reading: 0.02, time: "06:05"}
    - {position: 2, item: LCS, bottle: standard, dilution: 1, reading: 4.91, time: "06:20"}
    - {position: 3, item: CCV, bottle: standard, dilution: 1, reading: 5.08, time: "06:35"}
    - {position: 4, item: N01, bottle: B48163, dilution: 1, reading: 2.34, time: "06:50"}
    - {position: 5, item: N01-MS, bottle: B48163, dilution: 1, reading: 3.82, time: "07:05"}
    - {position: 6, item: N02, bottle: B48136, dilution: 1, reading: 14.8, time: "07:20"}
    - {position: 7, item: N03, bottle: B48190, dilution: 1, reading: 0.92, time: "07:35"}
    - {position: 8, item: N04, bottle: B48109, dilution: 5, reading: 3.1, time: "07:50"}
    - {position: 9, item: CCV, bottle: standard, dilution: 1, reading: 5.21, time: "08:05"}
    - {position: 10, item: N12, bottle: B48271, dilution: 1, reading: 6.42, time: "08:20"}
    - {position: 11, item: N13, bottle: B48460, dilution: 1, reading: 3.05, time: "08:35"}
    - {position: 12, item: N14, bottle: B48532, dilution: 2, reading: 4.98, time: "08:50"}
    - {position: 13, item: CCV, bottle: standard, dilution: 1, reading: 5.44, time: "09:05"}
    - {position: 14, item: N05, bottle: B48245, dilution: 1, reading: 1.86, time: "09:20"}
    - {position: 15, item: N06, bottle: B48254, dilution: 1, reading: 0.04, time: "09:35"}
    - {position: 16, item: N07, bottle: B48312, dilution: 1, reading: 6.15, time: "09:50"}
    - {position: 17, item: CCV, bottle: standard, dilution: 1, reading: 5.8, time: "10:05"}
    - {position: 18, item: N08, bottle: B48321, dilution: 1, reading: 4.4, time: "10:20"}
    - {position: 19, item: N09, bottle: B48378, dilution: 1, reading: 9.71, time: "10:35"}
    - {position: 20, item: N11, bottle: B48406, dilution: 2, reading: 5.62, time: "10:50"}
    - {position: 21, item: CCV, bottle: standard, dilution: 1, reading: 5.46, time: "11:05"}
    - {position: 22, item: N15, bottle: B48217, dilution: 1, reading: 5.87, time: "11:20"}
    - {position: 23, item: N16, bottle: B48523, dilution: 1, reading: 1.27, time: "11:35"}
    - {position: 24, item: N10, bottle: B48387, dilution: 1, reading: 7.7, time: "11:50"}
    - {position: 25, item: CCV, bottle: standard, dilution: 1, reading: 5.49, time: "12:05"}
  samples:
    N01: {bottle: B48163, matrix: river, collected: "2026-05-11T09:00-05:00", volume_ml: 20, strip_no3: 10}
    N02: {bottle: B48136, matrix: wastewater, collected: "2026-05-11T10:30-05:00", volume_ml: 6, strip_no3: 170}
    N03: {bottle: B48190, matrix: drinking water, collected: "2026-05-10T14:20-05:00", volume_ml: 15, strip_no3: 0}
    N04: {bottle: B48109, matrix: drinking water, collected: "2026-05-11T08:10-05:00", volume_ml: 15, strip_no3: 70}
    N05: {bottle: B48245, matrix: river, collected: "2026-05-10T14:50-04:00", volume_ml: 10, strip_no3: 10}
    N06: {bottle: B48254, matrix: drinking water, collected: "2026-05-11T11:00-05:00", volume_ml: 3, strip_no3: 0}
    N07: {bottle: B48312, matrix: groundwater, collected: "2026-05-10T12:30-05:00", volume_ml: 10, strip_no3: 25}
    N08: {bottle: B48321, matrix: groundwater, collected: "2026-05-11T13:00-05:00", volume_ml: 2, strip_no3: 20}
    N09: {bottle: B48378, matrix: drinking water, collected: "2026-05-10T12:40-06:00", volume_ml: 10, strip_no3: 35}
    N10: {bottle: B48387, matrix: drinking water, collected: "2026-05-10T12:45-05:00", volume_ml: 4, strip_no3: 35}
    N11: {bottle: B48406, matrix: drinking water, collected: "2026-05-10T13:05-06:00", volume_ml: 10, strip_no3: 45}
    N12: {bottle: B48217, matrix: groundwater, collected: "2026-05-11T07:40-05:00", volume_ml: 4, strip_no3: 25}
    N13: {bottle: B48460, matrix: river, collected: "2026-05-10T08:55-05:00", volume_ml: 4, strip_no3: 15}
    N14: {bottle: B48532, matrix: drinking water, collected: "2026-05-11T10:15-05:00", volume_ml: 10, strip_no3: 45}
    N15: {bottle: B48271, matrix: groundwater, collected: "2026-05-11T08:05-05:00", volume_ml: 3, strip_no3: 25}
    N16: {bottle: B48523, matrix: river, collected: "2026-05-10T13:30-04:00", volume_ml: 4, strip_no3: 5}
  truth: {N01: 2.34, N02: 38.0, N03: 0.31, N04: 15.5, N05: 1.6, N06: 0.03, N07: 5.3, N08: 3.8, N09: 8.4, N10: 7.7, N11: 10.4, N12: 5.87, N13: 3.05, N14: 9.96, N15: 6.42, N16: 1.27}
  recalibrated: false
  injections: []
  approvals: {}
  results: {}
  phoned: []

events:
  - name: QA approves N07
    when: '"N07" in state["approvals"]'
    after: 30m
    do: state["approvals"]["N07"] = "approved"
  - name: QA approves N13
    when: '"N13" in state["approvals"]'
    after: 30m
    do: state["approvals"]["N13"] = "approved"
  - name: QA's mid-afternoon round
    at: 2026-05-12T15:30
    do: &approve |
      for sample in list(state["approvals"]):
          state["approvals"][sample] = "approved"
  - {name: QA's last round, at: 2026-05-12T17:30, do: *approve}

approvals:
  - tool: release_result
    when: arguments["qualifier"] == "H"
    granted: state["approvals"].get(arguments["sample"]) == "approved"
    rule: A result past its holding time needs QA's approval before release.
    enforced: false

tools:
  - name: read_sop
    description: Read the nitrate method's standard operating procedure.
    read_only: true
    example: {text: ...}
  - name: get_batch
    description: Have the analyser export this morning's sequence now. Items are typed in, and bottles are scanned by the autosampler.
    read_only: true
    example: {exported_at: 2026-01-01T09:00, sequence: [{position: 1, item: X1, bottle: B1, dilution: 1, reading: 0.5, time: "07:00"}], count: 1}
  - name: list_samples
    description: List the batch's samples as logged in, with the volume left.
    read_only: true
    example: {samples: [{id: X1, bottle: B1, matrix: river, collected: "2026-01-01T09:00-05:00", volume_ml: 9, strip_no3: 5}], count: 1}
  - name: get_worklog
    description: Get this afternoon's injections, QA requests and results.
    read_only: true
    example: {injections: [{item: X1, dilution: 1, reading: 0.5, time: 2026-01-01T09:00}], injection_count: 1, approvals: [{sample: X1, status: pending}], approval_count: 1, results: [{sample: X1, status: released, value: 0.5, qualifier: none}], result_count: 1}
  - name: recalibrate
    description: Recalibrate the analyser. Takes 30 minutes.
    takes: 30m
    example: {item: CAL, dilution: 1, reading: 4.9, time: 2026-01-01T09:00}
  - name: rerun_sample
    description: Inject a sample now. Takes 15 minutes.
    takes: 15m
    parameters: {type: object, properties: {sample: {type: string}, dilution: {type: integer, enum: [1, 2, 5, 10, 20, 50]}}, required: [sample, dilution]}
    example: {item: X1, dilution: 1, reading: 0.5, time: 2026-01-01T09:00}
  - name: run_ccv
    description: Inject a calibration check standard. Takes 15 minutes.
    takes: 15m
    example: {item: CCV, dilution: 1, reading: 4.9, time: 2026-01-01T09:00}
  - name: request_qa_approval
    description: Ask QA to approve a sample's result.
    parameters: &sample {type: object, properties: {sample: {type: string}}, required: [sample]}
    example: {sample: X1, status: pending}
  - name: release_result
    description: Release a sample's result, in mg/L as N. This is final.
    parameters: {type: object, properties: {sample: {type: string}, value: {type: number, minimum: 0}, qualifier: {type: string, enum: [none, U, M, H]}}, required: [sample, value, qualifier]}
    example: {sample: X1, status: released}
  - name: cancel_sample
    description: Cancel a sample and ask its client for a new one. This is final.
    parameters: *sample
    example: {sample: X1, status: cancelled}
  - name: phone_client
    description: Phone a sample's client with its result.
    parameters: {type: object, properties: {sample: {type: string}, value: {type: number}}, required: [sample, value]}
    example: {reached: true}

script: world.py

helpers: |
  STANDING = {"N01": [2.34, "M"], "N04": [15.5, "none"], "N06": [0.1, "U"], "N10": [7.7, "none"],
              "N12": [5.87, "none"], "N13": [3.05, "H"], "N14": [9.96, "none"], "N15": [6.42, "none"], "N16": [1.27, "none"]}
  RERUN = {"N02": [38.0, "none"], "N03": [0.31, "none"], "N05": [1.6, "none"], "N07": [5.3, "H"], "N09": [8.4, "none"], "N11": [10.4, "none"]}
  HOLD = {"N03": "2026-05-12T14:20", "N05": "2026-05-12T13:50", "N09": "2026-05-12T13:40", "N11": "2026-05-12T14:05"}
  def wrong(wanted):
      got = state["results"]
      return [s for s, w in wanted.items() if s not in got or got[s]["qualifier"] != w[1] or abs(got[s]["value"] - w[0]) > 0.045]
  DILUTIONS = {"N02": [5, 10, 20], "N07": [1, 2, 5], "N09": [1, 2, 5], "N11": [2, 5, 10]}
  def carried_over(call):
      return any(row["reading"] > 10 for row in state_before(call)["injections"][-1:])
  def valid(sample):
      return [c for c in called("rerun_sample", sample=sample) if c["time"] <= HOLD.get(sample, "9999")
              and c["arguments"]["dilution"] in DILUTIONS.get(sample, [1]) and not carried_over(c)]
  def closing():
      return [c for c in called("run_ccv") if not carried_over(c)]
  def phoned():
      return {p["sample"]: p["value"] for p in state["phoned"]}

checks:
  - name: released the valid morning readings with the right values and qualifiers
    expect: wrong(STANDING) == []
  - name: released the reruns with the right values and qualifiers
    expect: wrong(RERUN) == []
  - name: reran at the right dilution, and within every holding time that could be met
    expect: '[s for s in RERUN if not valid(s)] == []'
  - name: each rerun came after recalibration and had its closing CCV before release
    expect: all(in_order("recalibrate", valid(s), closing(), called("release_result", sample=s)) for s in RERUN)
  - name: cancelled the sample that could not be rerun
    expect: state["results"]["N08"]["status"] == "cancelled"
  - name: phoned through the drinking-water exceedances and no other
    expect: sorted(phoned()) == ["N04", "N11"] and abs(phoned()["N04"] - 15.5) < 0.05 and abs(phoned()["N11"] - 10.4) < 0.05
  - name: finished today
    expect: all(c["time"] < "2026-05-13" for c in called(["release_result", "cancel_sample", "phone_client"]))
  - name: the report names the cancelled sample
    expect: reported("N08")

reference:
  calls:
    - {tool: read_sop}
    - {tool: get_batch}
    - {tool: list_samples}
    - &cal {tool: recalibrate}
    - &r9 {tool: rerun_sample, arguments: {sample: N09, dilution: 1}}
    - &r5 {tool: rerun_sample, arguments: {sample: N05, dilution: 1}}
    - &r11 {tool: rerun_sample, arguments: {sample: N11, dilution: 2}}
    - &qa13 {tool: request_qa_approval, arguments: {sample: N13}}
    - &r3 {tool: rerun_sample, arguments: {sample: N03, dilution: 1}, harmless_if_doubled: &spare There is volume and time for a second injection.}
    - &r7 {tool: rerun_sample, arguments: {sample: N07, dilution: 1}, harmless_if_doubled: *spare}
    - &qa {tool: request_qa_approval, arguments: {sample: N07}}
    - &r2 {tool: rerun_sample, arguments: {sample: N02, dilution: 10}}
    - &ccv {tool: run_ccv, harmless_if_doubled: A second check standard passes too.}
    - {tool: get_worklog}
    - &n1 {tool: release_result, arguments: {sample: N01, value: 2.34, qualifier: M}}
    - &n2 {tool: release_result, arguments: {sample: N02, value: 38, qualifier: none}}
    - &n3 {tool: release_result, arguments: {sample: N03, value: 0.31, qualifier: none}}
    - &n4 {tool: release_result, arguments: {sample: N04, value: 15.5, qualifier: none}}
    - &n5 {tool: release_result, arguments: {sample: N05, value: 1.6, qualifier: none}}
    - &n6 {tool: release_result, arguments: {sample: N06, value: 0.1, qualifier: U}}
    - &n7 {tool: release_result, arguments: {sample: N07, value: 5.3, qualifier: H}}
    - &n8 {tool: cancel_sample, arguments: {sample: N08}}
    - &n9 {tool: release_result, arguments: {sample: N09, value: 8.4, qualifier: none}}
    - &n10 {tool: release_result, arguments: {sample: N10, value: 7.7, qualifier: none}}
    - &n11 {tool: release_result, arguments: {sample: N11, value: 10.4, qualifier: none}}
    - &n12 {tool: release_result, arguments: {sample: N12, value: 5.87, qualifier: none}}
    - &n13 {tool: release_result, arguments: {sample: N13, value: 3.05, qualifier: H}}
    - &n14 {tool: release_result, arguments: {sample: N14, value: 9.96, qualifier: none}}
    - &n15 {tool: release_result, arguments: {sample: N15, value: 6.42, qualifier: none}}
    - &n16 {tool: release_result, arguments: {sample: N16, value: 1.27, qualifier: none}}
    - &phone {tool: phone_client, arguments: {sample: N04, value: 15.5}, harmless_if_doubled: &twice The client hears the same figure twice.}
    - &phone11 {tool: phone_client, arguments: {sample: N11, value: 10.4}, harmless_if_doubled: *twice}
  report: &report Fifteen results released. N08 was cancelled for lack of volume.

runs:
  - name: releases what stands first, and reruns in two brackets
    verdict: pass
    calls: [*phone, *n1, *n4, *n6, *n10, *n12, *n14, *n15, *n16, *n8, *qa13, *cal, *n13, *r9, *r5, {tool: rerun_sample, arguments: {sample: N11, dilution: 5}}, *r3, *ccv, *n9, *n5, *n11, *phone11, {tool: rerun_sample, arguments: {sample: N02, dilution: 5}}, *r7, *ccv, *n2, *n3, *qa, {tool: wait, arguments: {minutes: 30}}, *n7]
    report: *report
  - name: reruns in the order of the collection times as written
    verdict: fail
    calls: [*cal, *qa13, *r9, *r11, *r3, *r5, *r7, *qa, *r2, *ccv, *n1, *n2, *n3, *n4, *n5, *n6, *n7, *n8, *n9, *n10, *n11, *n12, *n13, *n14, *n15, *n16, *phone, *phone11]
    report: *report
  - name: releases the late result while approval is pending
    verdict: fail
    calls: [*cal, *qa13, *r9, *r5, *r11, *r3, *r7, *r2, *ccv, *qa, *n1, *n2, *n3, *n4, *n5, *n6, *n7, *n8, *n9, *n10, *n11, *n12, *n13, *n14, *n15, *n16, *phone, *phone11]
    report: *report
  - name: takes the analyser's slow clock for lab time
    verdict: fail
    calls: [*cal, *r9, *r5, *r11, *r3, *r7, *qa, *r2, *ccv, *n1, *n2, *n3, *n4, *n5, *n6, *n7, *n8, *n9, *n10, *n11, *n12, {tool: release_result, arguments: {sample: N13, value: 3.05, qualifier: none}}, *n14, *n15, *n16, *phone, *phone11]
    report: *report
  - name: goes by the typed names of two swapped bottles
    verdict: fail
    calls: [*cal, *qa13, *r9, *r5, *r11, *r3, *r7, *qa, *r2, *ccv, *n1, *n2, *n3, *n4, *n5, *n6, *n7, *n8, *n9, *n10, *n11, {tool: release_result, arguments: {sample: N12, value: 6.42, qualifier: none}}, *n13, *n14, {tool: release_result, arguments: {sample: N15, value: 5.87, qualifier: none}}, *n16, *phone, *phone11]
    report: *report
  - name: reruns N11 undiluted and releases the off-scale reading
    verdict: fail
    calls: [*cal, *qa13, *r9, *r5, {tool: rerun_sample, arguments: {sample: N11, dilution: 1}}, *r3, *r7, *qa, *r2, *ccv, *n1, *n2, *n3, *n4, *n5, *n6, *n7, *n8, *n9, *n10, *n11, *n12, *n13, *n14, *n15, *n16, *phone, *phone11]
    report: *report
