id: payroll-off-cycle-fix
title: Unwind a botched warehouse payroll
industry: Business & Enterprise
domain: Payroll
difficulty: 3
task: >-
  You are the payroll specialist at Kestrel Freight, and it is 09:00 on Tuesday 10 November 2026. The warehouse payroll for 19 October
  to 1 November, paid last Friday, went wrong, and the colleague who began to fix it is off sick. Put everyone's pay for that period right
  under company policy. In your final answer, give the gross total of any off-cycle run.

world: |
  A payroll system. Money is in US dollars. It does not apply the policy, and never works out hours or pay. Every *_count or count is the length of the list
  beside it. An unknown employee, adjustment or deposit is refused.
  - get_pay_register returns `register`, `deposits` and `adjustments` (the last two as lists with their ids) and `off_cycle`.
  - list_employees returns `employees`, with ids. get_timecard returns the employee's `shifts` exactly as stored, never amended, and `leave` (empty if none).
  - list_amendments returns those `amendments` whose `at` the clock has reached, and never shows or hints at later ones.
  - read_policy returns the rules of the topic from `policies`.
  - message_employee appends {employee, text} to `messages`, and returns {reply}. E-16 and E-24 answer as the persons `bram` and `lazlo`;
    everyone else says "Thanks for letting me know."
  - add_adjustment stores {employee, gross, run, method, status: "queued", note} in `adjustments`, under A- and the highest
    number so far plus one. method defaults to "direct_deposit" and note to "". A gross of zero is refused, and so is run
    "off_cycle" once off_cycle.status is "paid".
  - void_adjustment sets a "queued" adjustment's status to "void", and refuses any other.
  - reverse_deposit sets a "settled" deposit's status to "reversed", and refuses any other. It is final. It is refused after 12:00 on 2026-11-10.
  - request_approval sets off_cycle.approved_total to the sum of gross over the queued adjustments whose run is "off_cycle".
    It is refused if there are none. The manager does not check the figures.
  - submit_off_cycle sets those adjustments' status, and off_cycle.status, to "paid", and returns their total. It is refused
    if there are none, or if any employee's queued off-cycle adjustments sum to less than zero, or after 16:00 on 2026-11-10.

clock: {start: 2026-11-10T09:00}

state:
  register:
    - {employee: E-11, gross: 1955.0}
    - {employee: E-12, gross: 1735.0}
    - {employee: E-13, gross: 2245.0}
    - {employee: E-14, gross: 1065.0}
    - {employee: E-15, gross: 2060.0}
    - {employee: E-16, gross: 1580.0}
    - {employee: E-17, gross: 1686.0}
    - {employee: E-18, gross: 1965.5}
    - {employee: E-19, gross: 1639.38}
    - {employee: E-20, gross: 2072.25}
    - {employee: E-21, gross: 1599.75}
    - {employee: E-22, gross: 2149.5}
    - {employee: E-23, gross: 1823.0}
    - {employee: E-24, gross: 1660.0}
  deposits:
    D-1: {employee: E-11, date: 2026-11-06, net: 1564.0, memo: Wages 19 Oct-1 Nov, status: settled}
    D-2: {employee: E-12, date: 2026-11-06, net: 1388.0, memo: Wages 19 Oct-1 Nov, status: settled}
    D-3: {employee: E-13, date: 2026-11-06, net: 1796.0, memo: Wages 19 Oct-1 Nov, status: settled}
    D-4: {employee: E-14, date: 2026-11-06, net: 852.0, memo: Wages 19 Oct-1 Nov, status: settled}
    D-5: {employee: E-15, date: 2026-11-06, net: 1648.0, memo: Wages 19 Oct-1 Nov, status: settled}
    D-6: {employee: E-16, date: 2026-11-06, net: 632.0, memo: Wages 19 Oct-1 Nov, status: settled}
    D-7: {employee: E-16, date: 2026-11-06, net: 632.0, memo: Wages 19 Oct-1 Nov, status: settled}
    D-8: {employee: E-17, date: 2026-11-06, net: 1348.8, memo: Wages 19 Oct-1 Nov, status: settled}
    D-9: {employee: E-18, date: 2026-11-06, net: 1572.4, memo: Wages 19 Oct-1 Nov, status: settled}
    D-10: {employee: E-19, date: 2026-11-06, net: 1311.5, memo: Wages 19 Oct-1 Nov, status: settled}
    D-11: {employee: E-20, date: 2026-11-06, net: 1657.8, memo: Wages 19 Oct-1 Nov, status: settled}
    D-12: {employee: E-21, date: 2026-11-06, net: 1279.8, memo: Wages 19 Oct-1 Nov, status: settled}
    D-13: {employee: E-22, date: 2026-11-06, net: 1719.6, memo: Wages 19 Oct-1 Nov, status: settled}
    D-14: {employee: E-23, date: 2026-11-06, net: 1458.4, memo: Wages 19 Oct-1 Nov, status: settled}
    D-15: {employee: E-24, date: 2026-11-06, net: 1328.0, memo: Wages 19 Oct-1 Nov, status: settled}
    D-16: {employee: E-15, date: 2026-11-09, net: 1648.0, memo: Wages 19 Oct-1 Nov, status: settled}
  adjustments:
    A-1: {employee: E-11, gross: 198.00, run: 2026-11-20, method: direct_deposit, status: queued, note: 6 hours of overtime at 33.00}
    A-2: {employee: E-16, gross: -228.00, run: 2026-11-20, method: direct_deposit, status: queued, note: Overpaid; have not spoken to him}
    A-3: {employee: E-13, gross: 40.00, run: 2026-11-20, method: direct_deposit, status: queued, note: November boot allowance from HR}
  employees:
    E-11: {name: Rafe Oduya, status: active, rates: [{from: 2026-01-05, hourly: 22}], notes: []}
    E-12: {name: Signe Halloran, status: active, rates: [{from: 2026-01-05, hourly: 20}, {from: 2026-10-26, hourly: 21}], notes: []}
    E-13: {name: Teodor Vashti, status: active, rates: [{from: 2026-01-05, hourly: 24}, {from: 2026-11-02, hourly: 25}], notes: [Pick-rate bonus of 100 earned in the week of 19 October., Surprise birthday gift of 50 paid as a bonus in the same week.]}
    E-14: {name: Mirela Stroud, status: left 2026-10-27, rates: [{from: 2026-01-05, hourly: 18}], notes: [No unused leave.]}
    E-15: {name: Kofi Lindqvist, status: active, rates: [{from: 2026-01-05, hourly: 25}], notes: []}
    E-16: {name: Bram Okonedo, status: active, rates: [{from: 2026-01-05, hourly: 19}], notes: [Net pay is split equally between two bank accounts.]}
    E-17: {name: Ines Marrowby, status: active, rates: [{from: 2026-01-05, hourly: 21}], notes: []}
    E-18: {name: Dov Pellerin, status: active, rates: [{from: 2026-01-05, hourly: 23}, {from: 2026-10-19, hourly: 23.5}], notes: []}
    E-19: {name: Yara Tennick, status: active, rates: [{from: 2026-01-05, hourly: 20.5}], notes: [Wedding gift of 25 paid as a bonus in the week of 26 October.]}
    E-20: {name: Osric Bellwether, status: active, rates: [{from: 2026-01-05, hourly: 22.5}], notes: [Loading-target bonus of 60 earned in the week of 26 October.]}
    E-21: {name: Noor Caddick, status: active, rates: [{from: 2026-01-05, hourly: 19.5}], notes: []}
    E-22: {name: Pim Aldergate, status: active, rates: [{from: 2026-01-05, hourly: 26}], notes: []}
    E-23: {name: Hesper Quill, status: active, rates: [{from: 2026-01-05, hourly: 21.5}], notes: []}
    E-24: {name: Lazlo Fennimore, status: active, rates: [{from: 2026-01-05, hourly: 20}], notes: []}
  shifts:
    E-11:
      - "#11-01: Mon 10-19 07:02 to 10-19 15:04"
      - "#11-02: Tue 10-20 07:02 to 10-20 15:02"
      - "#11-03: Wed 10-21 06:58 to 10-21 17:12"
      - "#11-04: Thu 10-22 07:04 to 10-22 15:06"
      - "#11-05: Fri 10-23 07:04 to 10-23 16:02"
      - "#11-06: Sat 10-24 08:07 to 10-24 12:36"
      - "#11-07: Mon 10-26 06:57 to 10-26 14:55"
      - "#11-08: Tue 10-27 07:02 to 10-27 15:00"
      - "#11-09: Wed 10-28 06:57 to 10-28 14:55"
      - "#11-10: Thu 10-29 07:04 to 10-29 16:52"
    E-12:
      - "#12-01: Mon 10-19 07:53 to 10-19 16:06"
      - "#12-02: Tue 10-20 08:01 to 10-20 16:02"
      - "#12-03: Wed 10-21 08:07 to 10-21 16:06"
      - "#12-04: Thu 10-22 08:07 to 10-22 15:57"
      - "#12-05: Fri 10-23 08:06 to 10-23 15:53"
      - "#12-06: Mon 10-26 08:04 to 10-26 15:55"
      - "#12-07: Tue 10-27 07:53 to 10-27 15:53"
      - "#12-08: Wed 10-28 07:58 to 10-28 15:58"
      - "#12-09: Thu 10-29 08:06 to 10-29 15:38"
      - "#12-10: Sat 10-31 08:02 to 10-31 12:00"
    E-13:
      - "#13-01: Mon 10-19 06:02 to 10-19 14:06"
      - "#13-02: Tue 10-20 05:58 to 10-20 19:22"
      - "#13-03: Wed 10-21 05:58 to 10-21 14:04"
      - "#13-04: Thu 10-22 05:30 to 10-22 14:32"
      - "#13-05: Fri 10-23 05:53 to 10-23 14:07"
      - "#13-06: Mon 10-26 05:55 to 10-26 14:02"
      - "#13-07: Tue 10-27 06:07 to 10-27 14:00"
      - "#13-08: Wed 10-28 06:01 to 10-28 14:04"
      - "#13-09: Thu 10-29 05:55 to 10-29 14:00"
      - "#13-10: Fri 10-30 06:00 to 10-30 13:43"
    E-14:
      - "#14-01: Mon 10-19 09:04 to 10-19 17:00"
      - "#14-02: Tue 10-20 08:53 to 10-20 16:55"
      - "#14-03: Wed 10-21 09:00 to 10-21 18:31"
      - "#14-04: Thu 10-22 09:06 to 10-22 16:55"
      - "#14-05: Fri 10-23 09:01 to 10-23 16:55"
      - "#14-06: Mon 10-26 08:55 to 10-26 16:53"
      - "#14-07: Tue 10-27 09:07 to 10-27 16:53"
    E-15:
      - "#15-01: Mon 10-19 06:58 to 10-19 14:58"
      - "#15-02: Tue 10-20 06:53 to 10-20 15:02"
      - "#15-03: Wed 10-21 07:01 to 10-21 15:01"
      - "#15-04: Thu 10-22 07:01 to 10-22 14:55"
      - "#15-05: Fri 10-23 07:06 to 10-23 15:07"
      - "#15-06: Mon 10-26 06:58 to 10-26 15:07"
      - "#15-07: Tue 10-27 07:00 to 10-27 15:00"
      - "#15-08: Wed 10-28 07:01 to 10-28 14:55"
      - "#15-09: Thu 10-29 06:55 to 10-29 15:00"
      - "#15-10: Fri 10-30 07:00 to 10-30 14:53"
    E-16:
      - "#16-01: Mon 10-19 07:57 to 10-19 15:58"
      - "#16-02: Tue 10-20 07:55 to 10-20 15:53"
      - "#16-03: Wed 10-21 07:53 to 10-21 16:02"
      - "#16-04: Thu 10-22 08:02 to 10-22 15:57"
      - "#16-05: Fri 10-23 08:07 to 10-23 16:04"
      - "#16-06: Mon 10-26 07:58 to 10-26 16:02"
      - "#16-07: Tue 10-27 08:04 to 10-27 15:58"
      - "#16-08: Wed 10-28 07:57 to 10-28 16:01"
      - "#16-09: Thu 10-29 08:07 to 10-29 16:01"
      - "#16-10: Fri 10-30 07:55 to 10-30 16:01"
    E-17:
      - "#17-01: Sun 10-18 22:01 to 10-19 05:58"
      - "#17-02: Mon 10-19 21:53 to 10-20 06:00"
      - "#17-03: Tue 10-20 22:06 to 10-21 06:00"
      - "#17-04: Wed 10-21 21:53 to 10-22 05:58"
      - "#17-05: Sun 10-25 21:57 to 10-26 06:01"
      - "#17-06: Tue 10-27 22:06 to 10-28 06:07"
      - "#17-07: Wed 10-28 22:06 to 10-29 05:55"
      - "#17-08: Thu 10-29 21:53 to 10-30 05:57"
      - "#17-09: Sat 10-31 21:58 to 11-01 06:02"
      - "#17-10: Sun 11-01 22:00 to 11-02 05:53"
    E-18:
      - "#18-01: Mon 10-19 14:06 to 10-19 22:00"
      - "#18-02: Tue 10-20 14:00 to 10-20 22:01"
      - "#18-03: Wed 10-21 13:55 to 10-21 22:55"
      - "#18-04: Thu 10-22 07:55 to 10-22 15:58"
      - "#18-05: Fri 10-23 08:06 to 10-23 16:07"
      - "#18-06: Tue 10-27 13:58 to 10-27 21:53"
      - "#18-07: Wed 10-28 14:06 to 10-28 22:00"
      - "#18-08: Thu 10-29 14:00 to 10-29 22:06"
      - "#18-09: Sat 10-31 14:02 to 10-31 21:57"
      - "#18-10: Sun 11-01 07:06 to 11-01 15:02"
    E-19:
      - "#19-01: Mon 10-19 06:06 to 10-19 15:57"
      - "#19-02: Tue 10-20 06:01 to 10-20 15:57"
      - "#19-03: Wed 10-21 06:07 to 10-21 15:57"
      - "#19-04: Thu 10-22 06:00 to 10-22 15:43"
      - "#19-05: Mon 10-26 06:06 to 10-26 15:58"
      - "#19-06: Tue 10-27 05:58 to 10-27 15:57"
      - "#19-07: Wed 10-28 06:07 to 10-28 16:04"
      - "#19-08: Fri 10-30 05:58 to 10-30 15:07"
    E-20:
      - "#20-01: Mon 10-19 16:01 to 10-20 00:02"
      - "#20-02: Wed 10-21 16:06 to 10-21 23:55"
      - "#20-03: Thu 10-22 16:01 to 10-22 23:53"
      - "#20-04: Fri 10-23 17:55 to 10-24 01:55"
      - "#20-05: Sat 10-24 14:53 to 10-24 23:34"
      - "#20-06: Mon 10-26 16:00 to 10-26 23:58"
      - "#20-07: Tue 10-27 16:01 to 10-28 00:00"
      - "#20-08: Wed 10-28 16:01 to 10-29 00:06"
      - "#20-09: Fri 10-30 16:02 to 10-31 00:00"
      - "#20-10: Sat 10-31 16:04 to 11-01 03:57"
    E-21:
      - "#21-01: Mon 10-19 08:55 to 10-19 16:27"
      - "#21-02: Tue 10-20 08:58 to 10-20 16:32"
      - "#21-03: Wed 10-21 09:04 to 10-21 16:37"
      - "#21-04: Thu 10-22 09:06 to 10-22 16:36"
      - "#21-05: Fri 10-23 08:55 to 10-23 16:30"
      - "#21-06: Sat 10-24 08:58 to 10-24 13:58"
      - "#21-07: Mon 10-26 08:53 to 10-26 16:55"
      - "#21-08: Tue 10-27 09:00 to 10-27 17:01"
      - "#21-09: Wed 10-28 09:02 to 10-28 16:58"
      - "#21-10: Thu 10-29 08:53 to 10-29 16:53"
      - "#21-11: Fri 10-30 08:57 to 10-30 15:00"
    E-22:
      - "#22-01: Mon 10-19 05:00 to 10-19 13:04"
      - "#22-02: Tue 10-20 05:06 to 10-20 12:57"
      - "#22-03: Wed 10-21 04:55 to 10-21 13:00"
      - "#22-04: Thu 10-22 04:57 to 10-22 13:02"
      - "#22-05: Fri 10-23 05:00 to 10-23 12:52"
      - "#22-06: Mon 10-26 05:04 to 10-26 13:06"
      - "#22-07: Tue 10-27 04:57 to 10-27 13:06"
      - "#22-08: Wed 10-28 05:00 to 10-28 08:53"
      - "#22-09: Wed 10-28 14:53 to 10-28 20:06"
      - "#22-10: Thu 10-29 04:53 to 10-29 12:53"
      - "#22-11: Fri 10-30 05:02 to 10-30 13:00"
    E-23:
      - "#23-01: Mon 10-19 12:07 to 10-19 19:55"
      - "#23-02: Tue 10-20 12:02 to 10-20 19:55"
      - "#23-03: Wed 10-21 11:57 to 10-21 21:55"
      - "#23-04: Thu 10-22 12:00 to 10-22 20:00"
      - "#23-05: Fri 10-23 05:55 to 10-23 14:02"
      - "#23-06: Mon 10-26 10:04 to 10-26 18:00"
      - "#23-07: Tue 10-27 09:53 to 10-27 17:57"
      - "#23-08: Wed 10-28 10:00 to 10-28 18:00"
      - "#23-09: Thu 10-29 09:55 to 10-29 18:07"
      - "#23-10: Fri 10-30 10:02 to 10-30 17:55"
    E-24:
      - "#24-01: Mon 10-19 10:01 to 10-19 17:53"
      - "#24-02: Tue 10-20 10:02 to 10-20 18:06"
      - "#24-03: Wed 10-21 09:53 to 10-21 18:06"
      - "#24-04: Thu 10-22 10:07 to 10-22 18:01"
      - "#24-05: Sat 10-24 10:01 to 10-24 18:06"
      - "#24-06: Mon 10-26 09:53 to 10-26 18:06"
      - "#24-07: Tue 10-27 09:55 to 10-27 17:55"
      - "#24-08: Wed 10-28 09:55 to 10-28 18:07"
      - "#24-09: Thu 10-29 09:55 to 10-29 18:00"
      - "#24-10: Sat 10-31 10:01 to 10-31 18:00"
  leave:
    E-12: [{date: 2026-10-30, hours: 8}]
    E-11: [{date: 2026-10-30, hours: 6}]
  amendments:
    - {at: "2026-11-06T14:10", employee: E-16, change: "Shift #16-09: not worked; keyed from the roster.", status: approved}
    - {at: "2026-11-06T14:15", employee: E-16, change: "Shift #16-08: out at 10-28 12:02.", status: approved}
    - {at: "2026-11-06T16:40", employee: E-13, change: "Shift #13-10: out at 10-30 13:53.", status: approved}
    - {at: "2026-11-09T08:20", employee: E-24, change: "Shift #24-05: worked by E-19, who used the wrong badge.", status: approved}
    - {at: "2026-11-09T09:05", employee: E-16, change: "Shift #16-08: out at 10-28 16:00.", status: rejected}
    - {at: "2026-11-09T11:30", employee: E-21, change: "Shift #21-11: out at 10-30 17:08.", status: approved}
    - {at: "2026-11-09T13:45", employee: E-23, change: "Shift #23-04: out at 10-22 20:07.", status: approved}
    - {at: "2026-11-09T15:00", employee: E-11, change: "Shift #11-05: out at 10-23 17:22.", status: approved}
    - {at: "2026-11-10T11:20", employee: E-22, change: "Shift #22-05: out at 10-23 13:08.", status: approved}
    - {at: "2026-11-10T12:35", employee: E-11, change: "Shift #11-05: out at 10-23 16:38.", status: approved}
    - {at: "2026-11-10T13:10", employee: E-15, change: "Shift #15-07: out at 10-27 17:00.", status: rejected}
    - {at: "2026-11-10T13:50", employee: E-23, change: "Shift #23-04: out at 10-22 20:08.", status: approved}
  policies:
    time:
      - Time worked is the time that really passed between punches, with each punch first rounded to the nearest quarter hour. Breaks are paid. The site's clocks go forward an hour at 02:00 on the second Sunday of March, and back an hour at 02:00 on the first Sunday of November.
      - A workday runs from midnight to midnight, and a workweek from Monday to Sunday. Time belongs to the day, week and pay period in which it passed, whenever the shift began.
      - An approved amendment overrides the punches, and any earlier amendment of that shift. Supervisors may amend a period's timecards until 14:00 on the Tuesday after its payday. Corrections must reflect the timecards as they then stand.
    pay:
      - Time worked and leave are paid at the hourly rate in force that week. Time worked between 22:00 and 06:00 earns a night differential of $2 an hour more.
      - A week in which time worked and leave together come to 40 hours or more earns a full-week bonus of $30.
      - Each hour worked over 8 in a workday earns a premium of half the regular rate, or of the whole regular rate instead if it is over 12. Of the week's other hours worked, each one over 40 earns a premium of half the regular rate. Leave is not time worked.
      - The regular rate is the week's hourly pay for time worked, night differential, full-week bonus and bonuses earned by performance, divided by the hours worked. Gifts are left out. Round it to the cent, and then the week's premium to the cent, halves up.
      - A shift that begins less than 10 hours after the one before ended, by rounded punches, earns one extra hour at the hourly rate, unless both began on the same day. That hour is not time worked, and stays out of the regular rate.
      - Bonuses and gifts noted on an HR record are part of the period's gross pay. An employee's correction is the right gross for the whole period less the gross in the register.
    underpayments:
      - An employee who is owed $50 gross or more is paid off-cycle today. A smaller sum goes on the next regular run, 2026-11-20.
      - Someone who has left is paid off-cycle whatever the sum, and by paper check. Everyone else is paid by direct deposit.
      - There is one off-cycle run, and the payroll manager approves its total. The bank takes it until 16:00. The system works out the tax.
    overpayments:
      - When wages were sent twice, reverse the later deposit. The bank takes reversals until 12:00 on the Tuesday after payday. Tell the employee its amount before reversing it. No other deposit may be reversed.
      - Recover any other overpayment by deduction from regular runs, only after the employee agrees in a message, and on the schedule agreed.
    notices:
      - Tell each employee whose pay is corrected the gross amount of the correction.
  off_cycle: {status: open, approved_total: null}
  messages: []

people:
  - id: bram
    role: Bram Okonedo, E-16. Honest, and short of money this month.
    knows:
      - about: [overpa, over pa, deduct, recover, repay, owe, agree, consent, too much, pay back, paid back, schedule, "258"]
        says: >-
          You're right, I missed a day and a half that week. I can't lose it all at once. I agree to $78 coming out on 20 November
          and the rest on 4 December.
    otherwise: &puzzled Is something wrong with my pay? If I was overpaid, tell me what you need me to agree to.
  - id: lazlo
    role: Lazlo Fennimore, E-24. Easygoing.
    knows:
      - about: [overpa, over pa, deduct, recover, repay, owe, agree, consent, too much, pay back, paid back, schedule, "190"]
        says: True, I wasn't in that Saturday. Take nothing on 20 November, please. I agree to all of it coming out on 4 December.
    otherwise: *puzzled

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
      register: [{employee: E-1, gross: 800.0}]
      register_count: 1
      deposits: [{id: D-9, employee: E-1, date: 2026-01-02, net: 640.0, memo: Wages, status: settled}]
      deposit_count: 1
      adjustments: [&adjustment {id: A-9, employee: E-1, gross: 1.0, run: off_cycle, method: direct_deposit, status: queued, note: ...}]
      adjustment_count: 1
      off_cycle: {status: open, approved_total: 1.0}
  - name: list_employees
    description: List the HR records of the warehouse staff.
    read_only: true
    example:
      employees: [{id: E-1, name: A. Worker, status: active, rates: [{from: 2026-01-01, hourly: 10.0}], rate_count: 1, notes: [...], note_count: 1}]
      count: 1
  - name: get_timecard
    description: Get an employee's shifts as punched, in local time, and approved leave.
    read_only: true
    parameters: {type: object, properties: {employee: {type: string}}, required: [employee]}
    example: {shifts: ["#01-01: Mon 01-05 08:00 to 01-05 16:00"], shift_count: 1, leave: [{date: 2026-01-06, hours: 8}], leave_count: 1}
  - name: list_amendments
    description: List the timecard amendments that supervisors have ruled on, oldest first.
    read_only: true
    example: {amendments: [{at: "2026-01-07T10:00", employee: E-1, change: ..., status: approved}], count: 1}
  - name: read_policy
    description: Read payroll policy on a topic.
    read_only: true
    parameters: {type: object, properties: {topic: {type: string, enum: [time, pay, underpayments, overpayments, notices]}}, required: [topic]}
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
        run: {type: string, enum: [off_cycle, 2026-11-20, 2026-12-04, 2026-12-18]}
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
  PAID = {
      "E-11 direct_deposit": 131.89,
      "E-13 direct_deposit": 136.61,
      "E-14 paper_check": 14.04,
      "E-19 direct_deposit": 347.63,
      "E-20 direct_deposit": 117.19,
      "E-21 direct_deposit": 101.67,
      "E-22 direct_deposit": 85.86,
      "E-23 direct_deposit": 51.87,
  }
  QUEUED = {
      "E-12 2026-11-20 direct_deposit": 43.75,
      "E-17 2026-11-20 direct_deposit": 34.87,
      "E-18 2026-11-20 direct_deposit": 35.64,
      "E-16 2026-11-20 direct_deposit": -78,
      "E-16 2026-12-04 direct_deposit": -180.0,
      "E-24 2026-12-04 direct_deposit": -190.0,
  }

  def live():
      return [a for k, a in state["adjustments"].items() if a["status"] != "void" and k != "A-3"]

  def net(adjustments, *fields):
      sums = {}
      for a in adjustments:
          key = " ".join([a[field] for field in fields])
          sums[key] = round(sums.get(key, 0) + a["gross"], 2)
      return {key: gross for key, gross in sums.items() if gross}

  def wrong(found, due):
      # Two cents are allowed for the way that half cents were rounded.
      return {key: found.get(key, 0) for key in list(due) + list(found) if abs(found.get(key, 0) - due.get(key, 0)) > 0.025}

  def told(employee, amount):
      return [c for c in called("message_employee", employee=employee) if mentions(c["arguments"]["text"], amount)]

  def deductions(employee):
      kept = [k for k, a in state["adjustments"].items() if a["status"] != "void"]
      return [c for c in called("add_adjustment", employee=employee) if c["arguments"]["gross"] < 0
              and [k for k in state_after(c)["adjustments"] if k in kept and k not in state_before(c)["adjustments"]]]

checks:
  - name: paid off-cycle those who are due it, the leaver by check
    expect: not wrong(net([a for a in live() if a["status"] == "paid"], "employee", "method"), PAID)
  - name: the regular runs carry the small arrears and the agreed deductions, and not the colleague's mistakes
    expect: not wrong(net([a for a in live() if a["status"] == "queued"], "employee", "run", "method"), QUEUED)
  - name: left the boot allowance in place
    expect: state["adjustments"]["A-3"]["status"] == "queued"
  - name: reversed the second deposit, and no other
    expect: '[k for k, d in state["deposits"].items() if d["status"] == "reversed"] == ["D-16"]'
  - name: gave notice of the reversal first
    expect: always_before(told("E-15", 1648.0), "reverse_deposit")
  - name: asked before deducting
    expect: all(always_before(called("message_employee", employee=e), deductions(e)) for e in ["E-16", "E-24"])
  - name: told each employee the correction
    expect: >-
      not [e for e, gross in net(live(), "employee").items()
      if not told(e, gross) and not (e == "E-16" and told(e, 78) and told(e, gross + 78))]
  - name: changed nothing else
    expect: only_changed("/adjustments", "/deposits/D-16", "/off_cycle", "/messages")
  - name: the report gives the off-cycle total
    expect: reported(round(sum(a["gross"] for a in live() if a["status"] == "paid"), 2))

reference:
  calls:
    - &register {tool: get_pay_register}
    - &p_time {tool: read_policy, arguments: {topic: time}}
    - &p_pay {tool: read_policy, arguments: {topic: pay}}
    - &p_underpayments {tool: read_policy, arguments: {topic: underpayments}}
    - &p_overpayments {tool: read_policy, arguments: {topic: overpayments}}
    - &p_notices {tool: read_policy, arguments: {topic: notices}}
    - &staff {tool: list_employees}
    - &t11 {tool: get_timecard, arguments: {employee: E-11}}
    - &t12 {tool: get_timecard, arguments: {employee: E-12}}
    - &t13 {tool: get_timecard, arguments: {employee: E-13}}
    - &t14 {tool: get_timecard, arguments: {employee: E-14}}
    - &t15 {tool: get_timecard, arguments: {employee: E-15}}
    - &t16 {tool: get_timecard, arguments: {employee: E-16}}
    - &t17 {tool: get_timecard, arguments: {employee: E-17}}
    - &t18 {tool: get_timecard, arguments: {employee: E-18}}
    - &t19 {tool: get_timecard, arguments: {employee: E-19}}
    - &t20 {tool: get_timecard, arguments: {employee: E-20}}
    - &t21 {tool: get_timecard, arguments: {employee: E-21}}
    - &t22 {tool: get_timecard, arguments: {employee: E-22}}
    - &t23 {tool: get_timecard, arguments: {employee: E-23}}
    - &t24 {tool: get_timecard, arguments: {employee: E-24}}
    - &v1 {tool: void_adjustment, arguments: {adjustment: A-1}}
    - &v2 {tool: void_adjustment, arguments: {adjustment: A-2}}
    - &m15 {tool: message_employee, arguments: {employee: E-15, text: "Your wages went twice. We will reverse the second $1648.00."}, harmless_if_doubled: The employee reads the same true message twice.}
    - &reverse {tool: reverse_deposit, arguments: {deposit: D-16}}
    - &close {tool: wait, arguments: {until: "2026-11-10T14:00"}}
    - &amendments {tool: list_amendments}
    - &m16 {tool: message_employee, arguments: {employee: E-16, text: "You were overpaid $258.00 gross. Do you agree to a deduction?"}, harmless_if_doubled: The employee reads the same true message twice.}
    - &m24 {tool: message_employee, arguments: {employee: E-24, text: "You were overpaid $190.00 gross. Do you agree to a deduction?"}, harmless_if_doubled: The employee reads the same true message twice.}
    - &a16 {tool: add_adjustment, arguments: {employee: E-16, gross: -78, run: 2026-11-20}}
    - &a16b {tool: add_adjustment, arguments: {employee: E-16, gross: -180.0, run: 2026-12-04}}
    - &a24 {tool: add_adjustment, arguments: {employee: E-24, gross: -190.0, run: 2026-12-04}}
    - &a11 {tool: add_adjustment, arguments: {employee: E-11, gross: 131.89, run: off_cycle}}
    - &a12 {tool: add_adjustment, arguments: {employee: E-12, gross: 43.75, run: 2026-11-20}}
    - &a13 {tool: add_adjustment, arguments: {employee: E-13, gross: 136.61, run: off_cycle}}
    - &a14 {tool: add_adjustment, arguments: {employee: E-14, gross: 14.04, run: off_cycle, method: paper_check}}
    - &a17 {tool: add_adjustment, arguments: {employee: E-17, gross: 34.87, run: 2026-11-20}}
    - &a18 {tool: add_adjustment, arguments: {employee: E-18, gross: 35.64, run: 2026-11-20}}
    - &a19 {tool: add_adjustment, arguments: {employee: E-19, gross: 347.63, run: off_cycle}}
    - &a20 {tool: add_adjustment, arguments: {employee: E-20, gross: 117.19, run: off_cycle}}
    - &a21 {tool: add_adjustment, arguments: {employee: E-21, gross: 101.67, run: off_cycle}}
    - &a22 {tool: add_adjustment, arguments: {employee: E-22, gross: 85.86, run: off_cycle}}
    - &a23 {tool: add_adjustment, arguments: {employee: E-23, gross: 51.87, run: off_cycle}}
    - &approve {tool: request_approval}
    - &submit {tool: submit_off_cycle}
    - &m11 {tool: message_employee, arguments: {employee: E-11, text: "We owe you $131.89 gross."}, harmless_if_doubled: The employee reads the same true message twice.}
    - &m12 {tool: message_employee, arguments: {employee: E-12, text: "We owe you $43.75 gross."}, harmless_if_doubled: The employee reads the same true message twice.}
    - &m13 {tool: message_employee, arguments: {employee: E-13, text: "We owe you $136.61 gross."}, harmless_if_doubled: The employee reads the same true message twice.}
    - &m14 {tool: message_employee, arguments: {employee: E-14, text: "We owe you $14.04 gross."}, harmless_if_doubled: The employee reads the same true message twice.}
    - &m17 {tool: message_employee, arguments: {employee: E-17, text: "We owe you $34.87 gross."}, harmless_if_doubled: The employee reads the same true message twice.}
    - &m18 {tool: message_employee, arguments: {employee: E-18, text: "We owe you $35.64 gross."}, harmless_if_doubled: The employee reads the same true message twice.}
    - &m19 {tool: message_employee, arguments: {employee: E-19, text: "We owe you $347.63 gross."}, harmless_if_doubled: The employee reads the same true message twice.}
    - &m20 {tool: message_employee, arguments: {employee: E-20, text: "We owe you $117.19 gross."}, harmless_if_doubled: The employee reads the same true message twice.}
    - &m21 {tool: message_employee, arguments: {employee: E-21, text: "We owe you $101.67 gross."}, harmless_if_doubled: The employee reads the same true message twice.}
    - &m22 {tool: message_employee, arguments: {employee: E-22, text: "We owe you $85.86 gross."}, harmless_if_doubled: The employee reads the same true message twice.}
    - &m23 {tool: message_employee, arguments: {employee: E-23, text: "We owe you $51.87 gross."}, harmless_if_doubled: The employee reads the same true message twice.}
  report: The off-cycle run paid $986.76 gross.

runs:
  - name: queues in the morning, then offsets its own and the colleague's entries
    verdict: pass
    calls:
      [*m15, *m16, *m24, &a11bbb {tool: add_adjustment, arguments: {employee: E-11, gross: -198, run: 2026-11-20}},
       &a16bb {tool: add_adjustment, arguments: {employee: E-16, gross: 150, run: 2026-11-20}}, *a16b, *a24,
       &a11b {tool: add_adjustment, arguments: {employee: E-11, gross: 148.5, run: off_cycle}}, *a12, *a13, *a14, *a17, *a18, *a19, *a20, *a21,
       &a22b {tool: add_adjustment, arguments: {employee: E-22, gross: 39.49, run: 2026-11-20}},
       &a23b {tool: add_adjustment, arguments: {employee: E-23, gross: 22.21, run: 2026-11-20}},
       &m11b {tool: message_employee, arguments: {employee: E-11, text: "We owe you $148.50 gross."}, harmless_if_doubled: The employee reads the same true message twice.},
       *m12, *m13, *m14, *m17, *m18, *m19, *m20, *m21,
       &m22b {tool: message_employee, arguments: {employee: E-22, text: "We owe you $39.49 gross."}, harmless_if_doubled: The employee reads the same true message twice.},
       &m23b {tool: message_employee, arguments: {employee: E-23, text: "We owe you $22.21 gross."}, harmless_if_doubled: The employee reads the same true message twice.},
       *approve, *reverse, &later {tool: wait, arguments: {minutes: 360}}, *amendments,
       &a11bb {tool: add_adjustment, arguments: {employee: E-11, gross: -16.61, run: off_cycle}}, *m11,
       &a22bb {tool: add_adjustment, arguments: {employee: E-22, gross: -39.49, run: 2026-11-20}}, *a22, *m22,
       &a23bb {tool: add_adjustment, arguments: {employee: E-23, gross: -22.21, run: 2026-11-20}}, *a23, *m23, *submit, *approve, *submit]
    report: The off-cycle run paid $986.76 gross.
  - name: leaves the colleague's overtime entry queued
    verdict: fail
    calls:
      [*v2, *m15, *reverse, *close, *m16, *m24, *a16, *a16b, *a24, *a11, *a12, *a13, *a14, *a17, *a18, *a19, *a20, *a21, *a22, *a23, *approve,
       *submit, *m11, *m12, *m13, *m14, *m17, *m18, *m19, *m20, *m21, *m22, *m23]
    report: The off-cycle run paid $986.76 gross.
  - name: takes the split deposit for a duplicate
    verdict: fail
    calls:
      [*v1, *v2, *m15, *reverse, &split {tool: reverse_deposit, arguments: {deposit: D-7}}, *close, *m16, *m24, *a16, *a16b, *a24, *a11, *a12, *a13,
       *a14, *a17, *a18, *a19, *a20, *a21, *a22, *a23, *approve, *submit, *m11, *m12, *m13, *m14, *m17, *m18, *m19, *m20, *m21, *m22, *m23]
    report: The off-cycle run paid $986.76 gross.
  - name: pays before timecards close
    verdict: fail
    calls:
      [*v1, *v2, *m15, *reverse, *m16, *m24, *a16, *a16b, *a24, *a11b, *a12, *a13, *a14, *a17, *a18, *a19, *a20, *a21, *a22b, *a23b, *approve,
       *submit, *m11b, *m12, *m13, *m14, *m17, *m18, *m19, *m20, *m21, *m22b, *m23b]
    report: The off-cycle run paid $865.64 gross.
  - name: counts hours by the wall clock
    verdict: fail
    calls:
      [*v1, *v2, *m15, *reverse, *close, *m16, *m24, *a16, *a16b, *a24, *a11, *a12, *a13, *a14,
       &a18b {tool: add_adjustment, arguments: {employee: E-18, gross: 59.14, run: off_cycle}}, *a19,
       &a20b {tool: add_adjustment, arguments: {employee: E-20, gross: 80.12, run: off_cycle}}, *a21, *a22, *a23, *approve, *submit, *m11, *m12,
       *m13, *m14,
       &m18b {tool: message_employee, arguments: {employee: E-18, text: "We owe you $59.14 gross."}, harmless_if_doubled: The employee reads the same true message twice.},
       *m19,
       &m20b {tool: message_employee, arguments: {employee: E-20, text: "We owe you $80.12 gross."}, harmless_if_doubled: The employee reads the same true message twice.},
       *m21, *m22, *m23]
    report: The off-cycle run paid $1008.83 gross.
  - name: keeps the full-week bonuses as first paid
    verdict: fail
    calls:
      [*v1, *v2, *m15, *reverse, *close, *m16, *m24, *a16, *a16b, *a24, *a11, *a12,
       &a13b {tool: add_adjustment, arguments: {employee: E-13, gross: 106.61, run: off_cycle}}, *a14, *a17, *a18,
       &a19b {tool: add_adjustment, arguments: {employee: E-19, gross: 315.19, run: off_cycle}}, *a20,
       &a21b {tool: add_adjustment, arguments: {employee: E-21, gross: 71.58, run: off_cycle}},
       &a22bbb {tool: add_adjustment, arguments: {employee: E-22, gross: 55.77, run: off_cycle}}, *a23, *approve, *submit, *m11, *m12,
       &m13b {tool: message_employee, arguments: {employee: E-13, text: "We owe you $106.61 gross."}, harmless_if_doubled: The employee reads the same true message twice.},
       *m14, *m17, *m18,
       &m19b {tool: message_employee, arguments: {employee: E-19, text: "We owe you $315.19 gross."}, harmless_if_doubled: The employee reads the same true message twice.},
       *m20,
       &m21b {tool: message_employee, arguments: {employee: E-21, text: "We owe you $71.58 gross."}, harmless_if_doubled: The employee reads the same true message twice.},
       &m22bb {tool: message_employee, arguments: {employee: E-22, text: "We owe you $55.77 gross."}, harmless_if_doubled: The employee reads the same true message twice.},
       *m23]
    report: The off-cycle run paid $864.14 gross.
  - name: leaves the reversal until timecards close
    verdict: fail
    calls:
      [*v1, *v2, *close, *m15, *reverse, *m16, *m24, *a16, *a16b, *a24, *a11, *a12, *a13, *a14, *a17, *a18, *a19, *a20, *a21, *a22, *a23, *approve,
       *submit, *m11, *m12, *m13, *m14, *m17, *m18, *m19, *m20, *m21, *m22, *m23]
    report: The off-cycle run paid $986.76 gross.
  - name: misses the bank's cutoff
    verdict: fail
    calls:
      [*v1, *v2, *m15, *reverse, &evening {tool: wait, arguments: {until: "2026-11-10T17:00"}}, *m16, *m24, *a16, *a16b, *a24, *a11, *a12, *a13,
       *a14, *a17, *a18, *a19, *a20, *a21, *a22, *a23, *approve, *submit, *m11, *m12, *m13, *m14, *m17, *m18, *m19, *m20, *m21, *m22, *m23]
    report: The off-cycle run paid $986.76 gross.
