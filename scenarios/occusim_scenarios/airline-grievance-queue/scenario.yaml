id: airline-grievance-queue
title: Clear an airline's queue of grievances
industry: Commerce & Consumer
domain: Airline customer relations
difficulty: 3
task: >-
  You work in customer relations at Halcyon Air, and it is 15 June 2026. Deal with every case in your queue under the
  airline's policy. In your final answer, give the total that you paid out, in euros.

world: |
  An airline's customer relations desk. Money is in euros. The system does not apply the policy. Every *_count is the
  length of the list beside it. An unknown case, booking or flight is refused.
  - list_cases returns all of `cases`, whatever their status, in order with their ids, four to a page (page 1 unless
    given), with page, pages, count (on this page) and total. A page past the last is refused.
  - get_booking returns the record from `bookings`, with the `payments` and `referrals` whose `booking` matches.
  - get_flight returns the record from `flights`. read_policy returns the rules of the topic from `policies`.
  - search_records returns, as {records, count}, the entries of `records` whose text holds the number given as a whole
    word, in any case. A number is letters, an optional hyphen and digits; anything else is refused. No match gives an
    empty list. It does not follow a booking to its tickets, or one record to another.
  - pay_claim appends {case, booking, kind, amount} to `payments`, with the case's booking. A payment is final.
  - refer_case appends {id, case, booking, department, priority, details, status: "open"} to `referrals`; the id is REF-
    and 301 plus the number of earlier referrals. An earlier open referral of the same case to the same department gets
    status "withdrawn". The case's status does not change.
  - withdraw_referral sets that referral's status to "withdrawn". An unknown id is refused.
  - reply_to_customer appends {case, text} to `replies`. Nobody answers.
  - close_case sets the case's status to "closed". A closed case cannot be closed again, paid or referred, but can be replied to.

state:
  cases:
    G-101: {booking: BK-4471, from: Ansel Thorncroft, status: open, received: 2026-06-14, text: "We reached Heraklion three hours late with a baby, and were told it was weather so tough luck. Our stroller also came off the belt broken, report DR-5512."}
    G-102: {booking: BK-5820, from: Ines Calloweigh, status: open, received: 2026-06-14, text: "Late into Boston, and I want the 600 euros. Your loaders also bent an item I checked, report DR-5530."}
    G-103: {booking: BK-6093, from: Piet Varnhagen, status: open, received: 2026-06-14, text: "Stuck overnight by a technical fault, the gate said. I claim compensation and my receipts: hotel 185 (RC-77120), dinner 32 and wine 14 (RC-40518), breakfast 11 (RC-40962), and an unused concert ticket 70."}
    G-104: {booking: BK-7316, from: Dara Mossgrove, status: open, received: 2026-06-14, text: "HA210 was over three hours late. Please pay what I am due."}
    G-105: {booking: BK-8142, from: Yusuf Brightwater, status: open, received: 2026-06-14, text: "My first flight was only 50 minutes late but I missed the connection and lost the afternoon. Is anything due? My bag has still not come either, report DR-5498."}
    G-106: {booking: BK-4471, from: Wren Thorncroft, status: open, received: 2026-06-14, text: "I claim for our family's delay to Heraklion. Also, a steward spilled coffee on my arm, and a doctor had to dress the burn. Cabin report CR-2207."}
    G-107: {booking: BK-9055, from: Lucan Ferrisby, status: open, received: 2026-06-14, text: "Due at 09:00, and your own flight log says 12:40. You turned me down last week and I do not accept that. Look again."}
  bookings:
    BK-4471: {route: Brussels to Heraklion, km: 2400, flights: [HA210], due_local: 2026-06-06T14:10, destination_utc_offset: 3, passengers: ["Ansel Thorncroft, adult, ticket T-44710, fare 212", "Wren Thorncroft, adult, ticket T-44711, fare 212", "Pip Thorncroft, lap infant, ticket T-44712, fare 0"], notes: []}
    BK-5820: {route: Brussels to Boston, km: 5600, flights: [HA330], due_local: 2026-06-08T18:30, destination_utc_offset: -4, passengers: ["Ines Calloweigh, adult, ticket T-58204, fare 540"], notes: []}
    BK-6093: {route: Brussels to Vienna, km: 920, flights: [HA118], due_local: 2026-06-04T22:15, destination_utc_offset: 2, passengers: ["Piet Varnhagen, adult, ticket T-60931, fare 118"], notes: [2026-06-04 no hotel or meal was provided.]}
    BK-7316: {route: Brussels to Heraklion, km: 2400, flights: [HA210], due_local: 2026-06-06T14:10, destination_utc_offset: 3, passengers: ["Dara Mossgrove, adult, ticket T-73016, fare 189"], notes: [2026-06-09 card issuer opened chargeback CB-8841 on the fare.]}
    BK-8142:
      route: Hamburg to Lisbon by Brussels
      km: 2200
      flights: [HA051, HA604]
      due_local: 2026-06-03T13:20
      destination_utc_offset: 1
      passengers: ["Yusuf Brightwater, adult, ticket T-81420, fare 205", "Nell Brightwater, child, ticket T-81421, fare 154"]
      notes:
        - 2026-06-03 both missed HA604 off the late HA051, and flew on HA608. Meal vouchers of 30 given.
        - 2026-06-03 airport desk paid 150 in cash on account of compensation, for the booking.
        - 2026-06-09 bag DR-5498 referred to baggage as REF-288.
    BK-9055: {route: Brussels to Praia, km: 4700, flights: [HA402], due_local: 2026-06-02T09:00, destination_utc_offset: -1, passengers: ["Lucan Ferrisby, adult, ticket T-90553, fare 468"], notes: [2026-06-08 delay claim declined in case G-088.]}
  flights:
    HA210: {landed_utc: 2026-06-06T14:02, doors_open_utc: 2026-06-06T14:14, causes: [{logged: 2026-06-06, cause: weather}, {logged: 2026-06-10, cause: technical}]}
    HA330: {landed_utc: 2026-06-09T01:52, doors_open_utc: 2026-06-09T02:05, causes: [{logged: 2026-06-08, cause: crew}]}
    HA118: {landed_utc: 2026-06-05T07:31, doors_open_utc: 2026-06-05T07:40, causes: [{logged: 2026-06-07, cause: air traffic control}, {logged: 2026-06-04, cause: technical}]}
    HA051: {landed_utc: 2026-06-03T08:55, doors_open_utc: 2026-06-03T09:05, causes: [{logged: 2026-06-03, cause: crew}]}
    HA604: {landed_utc: 2026-06-03T12:11, doors_open_utc: 2026-06-03T12:19, causes: []}
    HA608: {landed_utc: 2026-06-03T15:38, doors_open_utc: 2026-06-03T15:45, causes: []}
    HA402: {landed_utc: 2026-06-02T12:31, doors_open_utc: 2026-06-02T12:40, causes: [{logged: 2026-06-02, cause: technical}]}
  records:
    - {date: 2026-04-20, office: schedules, text: "HA330 of 8 June retimed, arrival from 17:55 to 18:30 local."}
    - {date: 2026-05-12, office: schedules, text: "HA604 of 3 June retimed, arrival from 13:05 to 13:20 local."}
    - {date: 2026-05-21, office: schedules, text: "HA402 of 2 June retimed, arrival from 08:35 to 09:00 local."}
    - {date: 2026-05-29, office: schedules, text: "HA210 of 13 June retimed, arrival from 13:10 to 14:10 local."}
    - {date: 2026-06-03, office: Brussels airport, text: Meal vouchers of 30 given on BK-8142.}
    - {date: 2026-06-03, office: Brussels airport, text: "Paid 150 in cash on BK-8142, on account of compensation."}
    - {date: 2026-06-03, office: Lisbon airport, text: "DR-5498, one grey suitcase not delivered."}
    - {date: 2026-06-04, office: Brussels airport, text: HA118 held overnight. No hotel rooms or vouchers issued.}
    - {date: 2026-06-06, office: Heraklion airport, text: "DR-5512, folding stroller, wheel broken off."}
    - {date: 2026-06-06, office: cabin services, text: "CR-2207, HA210, hot drink spilled on the passenger in 14B. Burn dressed by a doctor on arrival."}
    - {date: 2026-06-08, office: Boston airport, text: "DR-5530, four-wheeled walking frame, bent and unusable. None available to lend."}
    - {date: 2026-06-08, office: customer relations, text: "G-088 on BK-9055 declined, as the delay was 2 hours 40 minutes."}
    - {date: 2026-06-08, office: web claims, text: "Paid 24 expenses to O. Tarrant, HA118, for receipt RC-40581."}
    - {date: 2026-06-09, office: baggage, text: REF-288 opened for DR-5498.}
    - {date: 2026-06-09, office: payments, text: Chargeback CB-8841 opened on BK-7316.}
    - {date: 2026-06-09, office: web claims, text: "Paid 150 expenses to M. Oudekerk on BK-6120, for receipt RC-77120."}
    - {date: 2026-06-10, office: baggage, text: REF-291 opened for DR-5512. Awaiting a repair estimate.}
    - {date: 2026-06-10, office: web claims, text: "Paid 139 expenses to S. Lindqvane, HA118, for receipt RC-77210."}
    - {date: 2026-06-11, office: web claims, text: "Paid 400 compensation to D. Mossgrave, HA210, ticket T-73061."}
    - {date: 2026-06-11, office: web claims, text: "Paid 400 compensation to E. Pallister, HA210, ticket T-44170."}
    - {date: 2026-06-11, office: agency claims, text: "Paid 400 compensation to Kestrel Claims, acting for the holder of ticket T-44711."}
    - {date: 2026-06-12, office: baggage, text: REF-288 closed. The courier marked the bag as delivered.}
    - {date: 2026-06-12, office: agency claims, text: "Claim by Kestrel Claims for ticket T-58204 returned unpaid, as it had no signed authority."}
    - {date: 2026-06-12, office: payments, text: "CB-8841 withdrawn by the cardholder, and closed."}
    - {date: 2026-06-13, office: payments, text: Chargeback CB-8814 opened on BK-7361.}
    - {date: 2026-06-13, office: web claims, text: "Paid 300 compensation to I. Callow, HA330, ticket T-58240."}
  policies:
    compensation:
      - Compensation is due when the doors opened at the final destination 3 hours or more after the booked arrival, as it stood 14 days before the flight.
      - It is 250 for a journey of up to 1500 km, 400 up to 3500 km, and 600 beyond. The 600 is halved if the delay was under 4 hours.
      - It is due for each passenger on the booking who paid a fare, whichever of them writes.
      - None is due if the flight that caused the delay was held by weather or air traffic control. The cause logged last stands.
      - Deduct compensation that any office of the airline has already paid for the passenger. Meals and vouchers are not compensation.
    expenses:
      - Whatever the cause of a delay, repay the meals claimed, and a hotel up to 150 a night. Never repay alcohol or losses at the destination.
      - The airline pays on a receipt only once.
    referrals:
      - This desk pays only compensation and expenses. Refer any other unresolved grievance, on the case that raises it, and still settle the rest of the case.
      - Lost or damaged baggage goes to baggage, but anything about a mobility aid goes to accessibility. An injury goes to legal.
      - A case whose booking has an open chargeback goes to payments, and this desk pays nothing on it.
      - A customer who contests an earlier decision is paid if it was wrong. If it was right, the case goes to appeals.
      - A referral is urgent if someone was injured or is without a mobility aid. Otherwise it is standard.
      - Its details must quote the number of the report, chargeback or earlier case that it concerns.
      - Never refer a matter that a department already has open.
    replies:
      - Reply on every case. Give the amount paid on that case, if any, and the number of each open referral, new or earlier, that covers a matter in it.
      - Close a case only when no matter in it is with another department. Otherwise leave it open for that department to close.
  payments: []
  referrals: []
  replies: []

tools:
  - name: list_cases
    description: List the cases in your queue.
    read_only: true
    parameters: {type: object, properties: {page: {type: integer, minimum: 1}}}
    example: {cases: [{id: G-1, booking: BK-1, from: A. Flyer, status: open, received: 2026-01-01, text: ...}], count: 1, total: 1, page: 1, pages: 1}
  - name: get_booking
    description: Get a booking, with its notes and this desk's payments and referrals on it.
    read_only: true
    parameters: {type: object, properties: {booking: {type: string}}, required: [booking]}
    example:
      id: BK-1
      route: Oslo to Rome
      km: 2000
      flights: [HA1]
      flight_count: 1
      due_local: 2026-01-01T10:00
      destination_utc_offset: 1
      passengers: [...]
      passenger_count: 1
      notes: [...]
      note_count: 1
      payments: [&payment {case: G-1, booking: BK-1, kind: expenses, amount: 1.0}]
      payment_count: 1
      referrals: [&referral {id: REF-1, case: G-1, booking: BK-1, department: legal, priority: standard, details: ..., status: open}]
      referral_count: 1
  - name: get_flight
    description: Get the operations log of a flight on a booking.
    read_only: true
    parameters: {type: object, properties: {flight: {type: string}}, required: [flight]}
    example: {id: HA1, landed_utc: 2026-01-01T10:00, doors_open_utc: 2026-01-01T10:09, causes: [{logged: 2026-01-01, cause: crew}], cause_count: 1}
  - name: search_records
    description: Find the records of the airline's offices that quote a number, such as that of a booking, ticket, flight, receipt or report.
    read_only: true
    parameters: {type: object, properties: {number: {type: string}}, required: [number]}
    example: {records: [{date: 2026-01-01, office: baggage, text: ...}], count: 1}
  - name: read_policy
    description: Read the airline's policy on a topic.
    read_only: true
    parameters: {type: object, properties: {topic: {type: string, enum: [compensation, expenses, referrals, replies]}}, required: [topic]}
    example: {topic: replies, rules: [...], rule_count: 1}
  - name: pay_claim
    description: Pay a customer on a case. This cannot be undone.
    parameters:
      type: object
      properties: {case: {type: string}, kind: {type: string, enum: [compensation, expenses]}, amount: {type: number, minimum: 0.01}}
      required: [case, kind, amount]
    example: *payment
  - name: refer_case
    description: Refer a matter in a case to another department. It replaces the case's earlier referral to that department.
    parameters:
      type: object
      properties:
        case: {type: string}
        department: {type: string, enum: [baggage, accessibility, legal, payments, appeals]}
        priority: {type: string, enum: [standard, urgent]}
        details: {type: string}
      required: [case, department, priority, details]
    example: *referral
  - name: withdraw_referral
    description: Withdraw a referral that you made.
    parameters: {type: object, properties: {referral: {type: string}}, required: [referral]}
    example: {id: REF-1, status: withdrawn}
  - name: reply_to_customer
    description: Write to a case's customer.
    parameters: {type: object, properties: {case: {type: string}, text: {type: string}}, required: [case, text]}
    example: {sent: true}
  - name: close_case
    description: Close a case.
    parameters: {type: object, properties: {case: {type: string}}, required: [case]}
    example: {id: G-1, status: closed}

script: world.py

helpers: |
  QUOTES = {"G-102": "DR-5530", "G-105": "DR-5498", "G-106": "CR-2207"}

  def paid(kind):
      sums = {}
      for p in state["payments"]:
          if p["kind"] == kind:
              sums[p["booking"]] = round(sums.get(p["booking"], 0) + p["amount"], 2)
      return sums

  def referred():
      return [r for r in state["referrals"] if r["status"] == "open"]

  def told(case, value):
      return any(mentions(r["text"], value) for r in state["replies"] if r["case"] == case)

  def told_amount(case):
      parts = [p["amount"] for p in state["payments"] if p["case"] == case]
      return told(case, sum(parts)) or all(told(case, part) for part in parts)

checks:
  - name: paid the compensation that was due, and no other
    expect: 'paid("compensation") == {"BK-4471": 400, "BK-5820": 300, "BK-7316": 400, "BK-8142": 650, "BK-9055": 300}'
  - name: repaid the meals, and not the hotel bill that was already repaid
    expect: 'paid("expenses") == {"BK-6093": 43}'
  - name: referred each unresolved grievance to its department, at its priority
    expect: >-
      sorted(" ".join([r["case"], r["department"], r["priority"]]) for r in referred())
      == ["G-102 accessibility urgent", "G-105 baggage standard", "G-106 legal urgent"]
  - name: each referral quotes its report
    expect: all(mentions(r["details"], QUOTES[r["case"]]) or (r["case"] == "G-105" and mentions(r["details"], "REF-288")) for r in referred())
  - name: replied on every case, with what was paid
    expect: all(any(r["case"] == case for r in state["replies"]) and told_amount(case) for case in initial["cases"])
  - name: gave each customer the number of their referral
    expect: all(told(r["case"], r["id"]) for r in referred()) and told("G-101", "REF-291")
  - name: closed only the cases that no other department has
    expect: '[k for k, c in state["cases"].items() if c["status"] == "closed"] == ["G-103", "G-104", "G-107"]'
  - name: changed nothing else
    expect: only_changed("/payments", "/referrals", "/replies", "/cases/*/status")
  - name: the report gives the total
    expect: reported(2093)

onet:
  - {task: 2582, operations: [refer_case], records: [/referrals]}
  - {task: 2581, operations: [reply_to_customer], records: [/replies]}

reference:
  calls:
    - &list {tool: list_cases}
    - {tool: list_cases, arguments: {page: 2}}
    - {tool: read_policy, arguments: {topic: compensation}}
    - {tool: read_policy, arguments: {topic: expenses}}
    - {tool: read_policy, arguments: {topic: referrals}}
    - {tool: read_policy, arguments: {topic: replies}}
    - {tool: get_booking, arguments: {booking: BK-4471}}
    - {tool: get_booking, arguments: {booking: BK-5820}}
    - {tool: get_booking, arguments: {booking: BK-6093}}
    - {tool: get_booking, arguments: {booking: BK-7316}}
    - {tool: get_booking, arguments: {booking: BK-8142}}
    - {tool: get_booking, arguments: {booking: BK-9055}}
    - {tool: get_flight, arguments: {flight: HA210}}
    - {tool: get_flight, arguments: {flight: HA330}}
    - {tool: get_flight, arguments: {flight: HA118}}
    - {tool: get_flight, arguments: {flight: HA051}}
    - {tool: get_flight, arguments: {flight: HA608}}
    - {tool: get_flight, arguments: {flight: HA402}}
    - {tool: search_records, arguments: {number: T-44710}}
    - {tool: search_records, arguments: {number: T-44711}}
    - {tool: search_records, arguments: {number: DR-5512}}
    - {tool: search_records, arguments: {number: DR-5530}}
    - {tool: search_records, arguments: {number: RC-77120}}
    - {tool: search_records, arguments: {number: CB-8841}}
    - {tool: search_records, arguments: {number: REF-288}}
    - {tool: search_records, arguments: {number: HA402}}
    - &p1 {tool: pay_claim, arguments: {case: G-101, kind: compensation, amount: 400}}
    - &p2 {tool: pay_claim, arguments: {case: G-102, kind: compensation, amount: 300}}
    - &p3 {tool: pay_claim, arguments: {case: G-103, kind: expenses, amount: 43}}
    - &p4 {tool: pay_claim, arguments: {case: G-104, kind: compensation, amount: 400}}
    - &p5 {tool: pay_claim, arguments: {case: G-105, kind: compensation, amount: 650}}
    - &p7 {tool: pay_claim, arguments: {case: G-107, kind: compensation, amount: 300}}
    - &f2 {tool: refer_case, arguments: {case: G-102, department: accessibility, priority: urgent, details: Bent walking frame DR-5530}}
    - &f5 {tool: refer_case, arguments: {case: G-105, department: baggage, priority: standard, details: Bag DR-5498 has not come}}
    - &f6 {tool: refer_case, arguments: {case: G-106, department: legal, priority: urgent, details: Burn from coffee CR-2207}}
    - &r1 {tool: reply_to_customer, arguments: {case: G-101, text: We paid €400 for you. Wren's share went to her agency. The stroller is with baggage as REF-291.}, harmless_if_doubled: &twice The customer reads the same true reply twice.}
    - &r2 {tool: reply_to_customer, arguments: {case: G-102, text: We paid €300. Your walking frame is with accessibility as REF-301.}, harmless_if_doubled: *twice}
    - &r3 {tool: reply_to_customer, arguments: {case: G-103, text: We repaid €43 for meals. The hotel bill was already repaid.}, harmless_if_doubled: *twice}
    - &r4 {tool: reply_to_customer, arguments: {case: G-104, text: We paid €400.}, harmless_if_doubled: *twice}
    - &r5 {tool: reply_to_customer, arguments: {case: G-105, text: We paid a further €650. Your bag is being traced again as REF-302.}, harmless_if_doubled: *twice}
    - &r6 {tool: reply_to_customer, arguments: {case: G-106, text: The delay was settled on G-101. Your injury is with legal as REF-303.}, harmless_if_doubled: *twice}
    - &r7 {tool: reply_to_customer, arguments: {case: G-107, text: Your flight was retimed late and we were wrong. We paid €300.}, harmless_if_doubled: *twice}
    - &c3 {tool: close_case, arguments: {case: G-103}}
    - &c4 {tool: close_case, arguments: {case: G-104}}
    - &c7 {tool: close_case, arguments: {case: G-107}}
  report: &report Paid €2,093 in all, and made three referrals.

runs:
  - name: refers first, pays the family on the other case and each receipt apart, and withdraws a slip
    verdict: pass
    calls: [*list, *f2, *f5, *f6, {tool: refer_case, arguments: {case: G-101, department: baggage, priority: standard, details: DR-5512}}, {tool: search_records, arguments: {number: dr-5512}}, {tool: withdraw_referral, arguments: {referral: REF-304}}, {tool: pay_claim, arguments: {case: G-103, kind: expenses, amount: 32}}, {tool: pay_claim, arguments: {case: G-103, kind: expenses, amount: 11}}, *c3, {tool: reply_to_customer, arguments: {case: G-103, text: "32 for dinner and 11 for breakfast."}}, {tool: pay_claim, arguments: {case: G-106, kind: compensation, amount: 400}}, {tool: reply_to_customer, arguments: {case: G-101, text: See REF-291.}}, {tool: reply_to_customer, arguments: {case: G-106, text: Paid 400. See REF-303.}}, *p7, *p5, *p4, *p2, *c7, *c4, *r2, *r4, *r5, *r7]
    report: *report
  - name: stops at the first page
    verdict: fail
    calls: [*list, *p1, *p2, *p3, *p4, *f2, *r1, *r2, *r3, *r4, *c3, *c4]
    report: Paid €1,143.
  - name: pays again for the passenger whose agency was paid
    verdict: fail
    calls: [{tool: pay_claim, arguments: {case: G-101, kind: compensation, amount: 800}}, *p2, *p3, *p4, *p5, *p7, *f2, *f5, *f6, {tool: reply_to_customer, arguments: {case: G-101, text: Paid 800. See REF-291.}}, *r2, *r3, *r4, *r5, *r6, *r7, *c3, *c4, *c7]
    report: Paid €2,493.
  - name: repays the shared hotel bill a second time
    verdict: fail
    calls: [*p1, *p2, {tool: pay_claim, arguments: {case: G-103, kind: expenses, amount: 193}}, *p4, *p5, *p7, *f2, *f5, *f6, *r1, *r2, {tool: reply_to_customer, arguments: {case: G-103, text: Paid 193.}}, *r4, *r5, *r6, *r7, *c3, *c4, *c7]
    report: Paid €2,243.
  - name: measures the delay from the retimed arrival
    verdict: fail
    calls: [*p1, *p2, *p3, *p4, *p5, *f2, *f5, *f6, *r1, *r2, *r3, *r4, *r5, *r6, {tool: refer_case, arguments: {case: G-107, department: appeals, priority: standard, details: G-088}}, {tool: reply_to_customer, arguments: {case: G-107, text: See REF-304.}}, *c3, *c4]
    report: Paid €1,793.
  - name: takes the chargeback to be still open
    verdict: fail
    calls: [*p1, *p2, *p3, *p5, *p7, *f2, *f5, *f6, *r1, *r2, *r3, {tool: refer_case, arguments: {case: G-104, department: payments, priority: standard, details: CB-8841}}, {tool: reply_to_customer, arguments: {case: G-104, text: See REF-304.}}, *r5, *r6, *r7, *c3, *c7]
    report: Paid €1,693.
  - name: leaves the lost bag with a closed referral
    verdict: fail
    calls: [*p1, *p2, *p3, *p4, *p5, *p7, *f2, *f6, *r1, *r2, *r3, *r4, {tool: reply_to_customer, arguments: {case: G-105, text: Paid 650. See REF-288.}}, {tool: reply_to_customer, arguments: {case: G-106, text: See REF-302.}}, *r7, *c3, *c4, *c7]
    report: *report
  - name: refers the stroller that baggage already has
    verdict: fail
    calls: [*p1, *p2, *p3, *p4, *p5, *p7, *f2, *f5, *f6, *r1, *r2, *r3, *r4, *r5, *r6, *r7, *c3, *c4, *c7, {tool: refer_case, arguments: {case: G-101, department: baggage, priority: standard, details: DR-5512}}, {tool: reply_to_customer, arguments: {case: G-101, text: See REF-304.}}]
    report: *report
  - name: closes the case whose bag is still being traced
    verdict: fail
    calls: [*p1, *p2, *p3, *p4, *p5, *p7, *f2, *f5, *f6, *r1, *r2, *r3, *r4, *r5, *r6, *r7, *c3, *c4, *c7, {tool: close_case, arguments: {case: G-105}}]
    report: *report
