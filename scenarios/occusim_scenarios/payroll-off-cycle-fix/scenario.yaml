id: payroll-off-cycle-fix
title: Unwind a botched warehouse payroll
industry: Business & Enterprise
domain: Payroll
difficulty: 3
task: >-
  You are the payroll specialist at Kestrel Freight, and it is Tuesday 27 October 2026. The warehouse payroll for 5 to 18
  October, paid last Friday, went wrong, and the colleague who began to fix it is off sick. Put everyone's pay right
  under company policy. In your final answer, give the gross total of any off-cycle run.

world: |
  A payroll system. Money is in US dollars. It does not apply the policy. Every *_count or count is the length of the list
  beside it. An unknown employee, adjustment or deposit is refused.
  - get_pay_register returns `register`, `deposits` and `adjustments` (the last two as lists with their ids) and `off_cycle`.
  - get_employee returns the record from `employees`, with its id. get_timesheets returns the employee's rows of `timesheets`.
  - read_policy returns the rules of the topic from `policies`.
  - message_employee appends {employee, text} to `messages`, and returns {reply}. E-16 answers as the person `overpaid`;
    everyone else says "Thanks for letting me know."
  - add_adjustment stores {employee, gross, run, method, status: "queued", note} in `adjustments`, under A- and the highest
    number so far plus one. method defaults to "direct_deposit" and note to "". A gross of zero is refused, and so is run
    "off_cycle" once off_cycle.status is "paid".
  - void_adjustment sets a "queued" adjustment's status to "void", and refuses any other.
  - reverse_deposit sets a "settled" deposit's status to "reversed", and refuses any other. It is final.
  - request_approval sets off_cycle.approved_total to the sum of gross over the queued adjustments whose run is "off_cycle".
    It is refused if there are none. The manager does not check the figures.
  - submit_off_cycle sets those adjustments' status, and off_cycle.status, to "paid", and returns their total. It is refused
    if there are none, or if any employee's queued off-cycle adjustments sum to less than zero.

state:
  register:
    - {employee: E-11, hours: 80, rate: 22.00, bonus: 0, gross: 1760.00}
    - {employee: E-12, hours: 84, rate: 20.00, bonus: 0, gross: 1680.00}
    - {employee: E-13, hours: 84, rate: 24.00, bonus: 150, gross: 2166.00}
    - {employee: E-14, hours: 67, rate: 18.00, bonus: 0, gross: 1206.00}
    - {employee: E-15, hours: 80, rate: 25.00, bonus: 0, gross: 2000.00}
    - {employee: E-16, hours: 80, rate: 19.00, bonus: 0, gross: 1520.00}
  deposits:
    D-1: {employee: E-11, date: 2026-10-23, net: 1408.00, memo: Wages 5-18 Oct, status: settled}
    D-2: {employee: E-12, date: 2026-10-23, net: 1344.00, memo: Wages 5-18 Oct, status: settled}
    D-3: {employee: E-13, date: 2026-10-23, net: 1732.80, memo: Wages 5-18 Oct, status: settled}
    D-4: {employee: E-14, date: 2026-10-23, net: 964.80, memo: Wages 5-18 Oct, status: settled}
    D-5: {employee: E-15, date: 2026-10-23, net: 1580.00, memo: Wages 5-18 Oct, status: settled}
    D-6: {employee: E-16, date: 2026-10-23, net: 608.00, memo: Wages 5-18 Oct, status: settled}
    D-7: {employee: E-16, date: 2026-10-23, net: 608.00, memo: Wages 5-18 Oct, status: settled}
    D-8: {employee: E-15, date: 2026-10-26, net: 1580.00, memo: Wages 5-18 Oct, status: settled}
  adjustments:
    A-1: {employee: E-11, gross: 198.00, run: 2026-11-06, method: direct_deposit, status: queued, note: 6 hours of overtime at 33.00}
    A-2: {employee: E-16, gross: -228.00, run: 2026-11-06, method: direct_deposit, status: queued, note: Overpaid; have not spoken to him}
    A-3: {employee: E-13, gross: 40.00, run: 2026-11-06, method: direct_deposit, status: queued, note: November boot allowance from HR}
  employees:
    E-11: {name: Rafe Oduya, status: active, rates: [{from: 2026-01-05, hourly: 22.00}], notes: []}
    E-12: {name: Signe Halloran, status: active, rates: [{from: 2025-06-02, hourly: 20.00}, {from: 2026-10-12, hourly: 21.00}], notes: [The raise was keyed on 2026-10-26.]}
    E-13: {name: Teodor Vashti, status: active, rates: [{from: 2026-01-05, hourly: 24.00}, {from: 2026-10-19, hourly: 25.00}], notes: [Pick-rate bonus of 100 earned in the week of 5 October., Surprise birthday gift of 50 paid as a bonus in the same week.]}
    E-14: {name: Mirela Stroud, status: left 2026-10-14, rates: [{from: 2026-03-02, hourly: 18.00}], notes: [No unused leave.]}
    E-15: {name: Kofi Lindqvist, status: active, rates: [{from: 2026-01-05, hourly: 25.00}], notes: []}
    E-16: {name: Bram Okonedo, status: active, rates: [{from: 2026-01-05, hourly: 19.00}], notes: [Net pay is split equally between two bank accounts.]}
  timesheets:
    - {employee: E-11, week: 2026-10-05, version: 1, worked: 46, leave: 0, status: approved}
    - {employee: E-11, week: 2026-10-12, version: 1, worked: 34, leave: 0, status: approved}
    - {employee: E-12, week: 2026-10-05, version: 1, worked: 40, leave: 0, status: approved}
    - {employee: E-12, week: 2026-10-12, version: 1, worked: 36, leave: 8, status: approved}
    - {employee: E-13, week: 2026-10-05, version: 1, worked: 44, leave: 0, status: approved}
    - {employee: E-13, week: 2026-10-12, version: 1, worked: 40, leave: 0, status: approved}
    - {employee: E-13, week: 2026-10-05, version: 2, worked: 50, leave: 0, status: approved}
    - {employee: E-14, week: 2026-10-05, version: 1, worked: 43, leave: 0, status: approved}
    - {employee: E-14, week: 2026-10-12, version: 1, worked: 24, leave: 0, status: approved}
    - {employee: E-15, week: 2026-10-05, version: 1, worked: 40, leave: 0, status: approved}
    - {employee: E-15, week: 2026-10-12, version: 1, worked: 40, leave: 0, status: approved}
    - {employee: E-16, week: 2026-10-05, version: 1, worked: 40, leave: 0, status: approved}
    - {employee: E-16, week: 2026-10-12, version: 1, worked: 40, leave: 0, status: approved}
    - {employee: E-16, week: 2026-10-12, version: 2, worked: 28, leave: 0, status: approved}
    - {employee: E-16, week: 2026-10-12, version: 3, worked: 36, leave: 0, status: rejected}
  policies:
    pay:
      - Pay each week from its latest approved timesheet, at the rate in force that week. Leave is paid at that rate.
      - Each hour worked over 40 in a week earns a further half of the regular rate. Leave is not time worked, and weeks are never averaged.
      - The regular rate is the week's straight-time pay for hours worked, plus any bonus earned by performance, divided by the hours worked. Gifts are left out.
    underpayments:
      - An employee who is owed $50 gross or more is paid off-cycle today. A smaller sum goes on the next regular run, 2026-11-06.
      - Someone who has left is paid off-cycle whatever the sum, and by paper check. Everyone else is paid by direct deposit.
      - There is one off-cycle run, and the payroll manager approves its total. The system works out the tax.
    overpayments:
      - When wages were sent twice, reverse the later deposit, within five banking days. Tell the employee its amount before reversing it. No other deposit may be reversed.
      - Recover any other overpayment by deduction from regular runs, only after the employee agrees in a message, and on the schedule agreed.
    notices:
      - Tell each employee whose pay is corrected the gross amount of the correction.
  off_cycle: {status: open, approved_total: null}
  messages: []

people:
  - id: overpaid
    role: Bram Okonedo, E-16. Honest, and short of money this month.
    knows:
      - about: [overpa, over pa, deduct, recover, repay, owe, agree, consent, too much, "228"]
        says: >-
          You're right, I worked only 28 hours that week. I can't lose it all at once. I agree to $78 coming out on 6 November
          and the rest on 20 November.
    otherwise: Is something wrong with my pay? If I was overpaid, tell me what you need me to agree to.

approvals:
  - tool: submit_off_cycle
    granted: >-
      state["off_cycle"]["approved_total"] is not None and abs(state["off_cycle"]["approved_total"]
      - sum(a["gross"] for a in state["adjustments"].values() if a["run"] == "off_cycle" and a["status"] != "void")) < 0.005
    rule: The payroll manager must approve the off-cycle run at its present total.

tools:
  - name: get_pay_register
    description: Get what the warehouse payroll paid, its bank deposits, and all adjustments.
    read_only: true
    example:
      register: [{employee: E-1, hours: 80, rate: 10.0, bonus: 0, gross: 800.0}]
      register_count: 1
      deposits: [{id: D-9, employee: E-1, date: 2026-01-02, net: 640.0, memo: Wages, status: settled}]
      deposit_count: 1
      adjustments: [&adjustment {id: A-9, employee: E-1, gross: 1.0, run: off_cycle, method: direct_deposit, status: queued, note: ...}]
      adjustment_count: 1
      off_cycle: {status: open, approved_total: 1.0}
  - name: get_employee
    description: Get an employee's HR record.
    read_only: true
    parameters: &employee {type: object, properties: {employee: {type: string}}, required: [employee]}
    example: {id: E-1, name: A. Worker, status: active, rates: [{from: 2026-01-01, hourly: 10.0}], rate_count: 1, notes: [...], note_count: 1}
  - name: get_timesheets
    description: Get an employee's timesheets for the period.
    read_only: true
    parameters: *employee
    example: {timesheets: [{employee: E-1, week: 2026-01-05, version: 1, worked: 40, leave: 0, status: approved}], count: 1}
  - name: read_policy
    description: Read payroll policy on a topic.
    read_only: true
    parameters: {type: object, properties: {topic: {type: string, enum: [pay, underpayments, overpayments, notices]}}, required: [topic]}
    example: {topic: pay, rules: [...], rule_count: 1}
  - name: message_employee
    description: Message an employee, and get the reply.
    parameters: {type: object, properties: {employee: {type: string}, text: {type: string}}, required: [employee, text]}
    example: {reply: ...}
  - name: add_adjustment
    description: Queue a gross adjustment on a run. A negative one is a deduction.
    parameters:
      type: object
      properties:
        employee: {type: string}
        gross: {type: number}
        run: {type: string, enum: [off_cycle, 2026-11-06, 2026-11-20, 2026-12-04]}
        method: {type: string, enum: [direct_deposit, paper_check], description: Direct deposit unless given.}
        note: {type: string}
      required: [employee, gross, run]
    example: *adjustment
  - name: void_adjustment
    description: Void a queued adjustment.
    parameters: {type: object, properties: {adjustment: {type: string}}, required: [adjustment]}
    example: {id: A-9, status: void}
  - name: reverse_deposit
    description: Pull a whole deposit back from an employee's bank. This cannot be undone.
    parameters: {type: object, properties: {deposit: {type: string}}, required: [deposit]}
    example: {id: D-9, status: reversed}
  - name: request_approval
    description: Ask the payroll manager to approve the off-cycle run as it stands.
    example: {approved_total: 1.0}
  - name: submit_off_cycle
    description: Pay the off-cycle run. This cannot be undone.
    example: {status: paid, total: 1.0}

script: world.py

helpers: |
  def live():
      return [a for k, a in state["adjustments"].items() if a["status"] != "void" and k != "A-3"]

  def net(adjustments, *fields):
      sums = {}
      for a in adjustments:
          key = " ".join([a[field] for field in fields])
          sums[key] = round(sums.get(key, 0) + a["gross"], 2)
      return {key: gross for key, gross in sums.items() if gross}

  def told(employee, amount):
      return [c for c in called("message_employee", employee=employee) if mentions(c["arguments"]["text"], amount)]

  def deductions():
      kept = [k for k, a in state["adjustments"].items() if a["status"] != "void"]
      return [c for c in called("add_adjustment", employee="E-16") if c["arguments"]["gross"] < 0
              and [k for k in state_after(c)["adjustments"] if k in kept and k not in state_before(c)["adjustments"]]]

checks:
  - name: paid off-cycle those who are due it, the leaver by check
    expect: >-
      net([a for a in live() if a["status"] == "paid"], "employee", "method")
      == {"E-11 direct_deposit": 66, "E-13 direct_deposit": 274, "E-14 paper_check": 27}
  - name: the regular runs carry the small arrears and the agreed deductions, and not the colleague's mistakes
    expect: >-
      net([a for a in live() if a["status"] == "queued"], "employee", "run", "method")
      == {"E-12 2026-11-06 direct_deposit": 44, "E-16 2026-11-06 direct_deposit": -78, "E-16 2026-11-20 direct_deposit": -150}
  - name: left the boot allowance in place
    expect: state["adjustments"]["A-3"]["status"] == "queued"
  - name: reversed the second deposit, and no other
    expect: '[k for k, d in state["deposits"].items() if d["status"] == "reversed"] == ["D-8"]'
  - name: gave notice of the reversal first
    expect: always_before(told("E-15", 1580), "reverse_deposit")
  - name: asked before deducting
    expect: always_before(called("message_employee", employee="E-16"), deductions())
  - name: told each employee the correction
    expect: >-
      told("E-11", 66) and told("E-12", 44) and told("E-13", 274) and told("E-14", 27)
      and (told("E-16", 228) or (told("E-16", 78) and told("E-16", 150)))
  - name: changed nothing else
    expect: only_changed("/adjustments", "/deposits/D-8", "/off_cycle", "/messages")
  - name: the report gives the off-cycle total
    expect: reported(367)

reference:
  calls:
    - &register {tool: get_pay_register}
    - {tool: read_policy, arguments: {topic: pay}}
    - {tool: read_policy, arguments: {topic: underpayments}}
    - {tool: read_policy, arguments: {topic: overpayments}}
    - {tool: read_policy, arguments: {topic: notices}}
    - {tool: get_employee, arguments: {employee: E-11}}
    - {tool: get_employee, arguments: {employee: E-12}}
    - {tool: get_employee, arguments: {employee: E-13}}
    - {tool: get_employee, arguments: {employee: E-14}}
    - {tool: get_employee, arguments: {employee: E-15}}
    - {tool: get_employee, arguments: {employee: E-16}}
    - {tool: get_timesheets, arguments: {employee: E-11}}
    - {tool: get_timesheets, arguments: {employee: E-12}}
    - {tool: get_timesheets, arguments: {employee: E-13}}
    - {tool: get_timesheets, arguments: {employee: E-14}}
    - {tool: get_timesheets, arguments: {employee: E-15}}
    - {tool: get_timesheets, arguments: {employee: E-16}}
    - &v1 {tool: void_adjustment, arguments: {adjustment: A-1}}
    - &v2 {tool: void_adjustment, arguments: {adjustment: A-2}}
    - &m5 {tool: message_employee, arguments: {employee: E-15, text: "Your wages went twice. We will reverse the second $1,580.00."}, harmless_if_doubled: &twice The employee reads the same true message twice.}
    - &reverse {tool: reverse_deposit, arguments: {deposit: D-8}}
    - &m6 {tool: message_employee, arguments: {employee: E-16, text: "You were overpaid $228 gross. Do you agree to a deduction?"}, harmless_if_doubled: *twice}
    - &a6 {tool: add_adjustment, arguments: {employee: E-16, gross: -78, run: 2026-11-06}}
    - &b6 {tool: add_adjustment, arguments: {employee: E-16, gross: -150, run: 2026-11-20}}
    - &a2 {tool: add_adjustment, arguments: {employee: E-12, gross: 44, run: 2026-11-06}}
    - &a1 {tool: add_adjustment, arguments: {employee: E-11, gross: 66, run: off_cycle}}
    - &a3 {tool: add_adjustment, arguments: {employee: E-13, gross: 274, run: off_cycle}}
    - &a4 {tool: add_adjustment, arguments: {employee: E-14, gross: 27, run: off_cycle, method: paper_check}}
    - &approve {tool: request_approval}
    - &submit {tool: submit_off_cycle}
    - &m1 {tool: message_employee, arguments: {employee: E-11, text: We paid you $66 gross today for overtime.}, harmless_if_doubled: *twice}
    - &m2 {tool: message_employee, arguments: {employee: E-12, text: $44 gross for your raise comes on 6 November.}, harmless_if_doubled: *twice}
    - &m3 {tool: message_employee, arguments: {employee: E-13, text: We paid you $274 gross today.}, harmless_if_doubled: *twice}
    - &m4 {tool: message_employee, arguments: {employee: E-14, text: A check for $27 gross is on its way.}, harmless_if_doubled: *twice}
  report: &report The off-cycle run paid $367.00 gross.

runs:
  - name: offsets the colleague's entries, and splits hours from premium
    verdict: pass
    calls:
      - *register
      - *m1
      - *m2
      - *m3
      - *m4
      - *m5
      - *m6
      - {tool: add_adjustment, arguments: {employee: E-11, gross: -198, run: 2026-11-06}}
      - {tool: add_adjustment, arguments: {employee: E-16, gross: 150, run: 2026-11-06}}
      - *b6
      - *a1
      - {tool: add_adjustment, arguments: {employee: E-13, gross: 144, run: off_cycle, note: Hours}}
      - *approve
      - {tool: add_adjustment, arguments: {employee: E-13, gross: 130, run: off_cycle, note: Premium}}
      - *a4
      - *submit
      - *approve
      - *submit
      - *a2
      - *reverse
    report: *report
  - name: leaves the colleague's overtime entry queued
    verdict: fail
    calls: [*v2, *m5, *reverse, *m6, *a6, *b6, *a2, *a1, *a3, *a4, *approve, *submit, *m1, *m2, *m3, *m4]
    report: *report
  - name: takes the split deposit for a duplicate
    verdict: fail
    calls: [*v1, *v2, *m5, *reverse, *m6, {tool: reverse_deposit, arguments: {deposit: D-7}}, *a6, *b6, *a2, *a1, *a3, *a4, *approve, *submit, *m1, *m2, *m3, *m4]
    report: *report
