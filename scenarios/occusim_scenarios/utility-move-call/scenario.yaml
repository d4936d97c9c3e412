id: utility-move-call
title: Take a call about a high electricity bill and a move
industry: Commerce & Consumer
domain: Utility customer service
difficulty: 2
task: >-
  You are a customer service representative at Larkfield Electric, and it is Tuesday 19 May 2026. The holder of account
  U-4410 is on the line, and has passed the identity check. She says: "My last bill is outrageous, and anyway I'm moving
  to 18 Tanner Row on the 25th." Deal with her call in full, under the company's policy. In your final answer, give the
  amount of any credit and of any payment that you took.

world: |
  The customer system of an electric utility. Money is in US dollars. The system does not apply the policy. Every
  *_count or count is the length of the list beside it. An unknown account, service point or payment method is refused.
  - talk_to_customer returns {reply}: what the customer says, and only about what was asked. It stores nothing.
  - get_account returns `account`, with its payment_methods and payment_history, and the `bills`, `orders`, `credits`
    and `charges` as they now stand.
  - get_service_point takes an id, or part of an address in any case, and returns every matching record of
    `service_points` with its id, its readings and its field_notes. No match gives an empty list.
  - read_policy returns the rules of the topic from `policies`.
  - request_credit_approval appends {amount, status: "approved"} to `approvals`. The supervisor does not check the sum.
  - adjust_bill appends {amount, reason} to `credits`. A negative amount takes a credit back. Zero is refused.
  - enter_service_order appends {id, kind, service_point, date, status: "scheduled"} to `orders`; the id is SO- and 701
    plus the number of earlier orders. It is refused if the date is not a real YYYY-MM-DD date after 2026-05-19, if a
    stop is for a point whose `account` is not U-4410, or if a start is for one whose `account` is not null. If an order
    for that point is already scheduled, that one's status becomes "cancelled". Kind "cancel" only does that, needs no
    date, appends nothing, and is refused if none is scheduled. Service points themselves do not change.
  - post_charge appends {kind, amount, pay_with} to `charges`. pay_with is "next_bill" or the id of a payment method,
    which is debited at once. A negative amount reverses a charge. Zero is refused.
  - change_mailing_address sets account.mailing to {address, effective}. A malformed date is refused.
  - send_confirmation appends {text} to `confirmations`.
  - log_call appends {topics, credited, collected, notes} to `call_log`.

state:
  account:
    id: U-4410
    holder: Marisol Quenby
    deposit_held: 60.00
    mailing: {address: "7 Alder Court, Larkfield", effective: 2023-08-01}
    payment_methods:
      - {id: PM-1, label: Visa ending 4417, default: true}
      - {id: PM-2, label: Checking ending 0932, default: false}
    payment_history:
      - {date: 2025-04-28, event: late, note: Paid 9 days late}
      - {date: 2025-11-30, event: late, note: Paid 4 days late}
      - {date: 2026-03-27, event: returned, note: Insufficient funds; paid again before the due date}
  bills:
    - {id: B-03, service_point: SP-100, from: 2026-02-12, to: 2026-03-12, kwh: 300, amount: 46.00, status: paid}
    - {id: B-04, service_point: SP-100, from: 2026-03-12, to: 2026-04-12, kwh: 300, amount: 46.00, status: paid}
    - {id: B-05, service_point: SP-100, from: 2026-04-12, to: 2026-05-12, kwh: 1390, amount: 270.80, status: due 2026-06-02}
    - {id: G-05, service_point: SP-101, from: 2026-04-12, to: 2026-05-12, kwh: 20, amount: 12.60, status: paid}
  service_points:
    SP-100:
      address: 7 Alder Court
      account: U-4410
      meter: manual
      average_bill: 84.00
      readings:
        - {date: 2026-02-12, value: 41200, kind: actual}
        - {date: 2026-03-12, value: 41500, kind: estimated}
        - {date: 2026-04-12, value: 41800, kind: estimated}
        - {date: 2026-05-12, value: 43190, kind: actual}
      field_notes:
        - 2026-03-12 and 2026-04-12 not read, route unstaffed.
        - 2026-05-15 route audit. The reader's photograph of 2026-05-12 shows 42910. Meter tests accurate. Billing not yet told.
    SP-101: {address: 7 Alder Court garage, account: U-4410, meter: remote, average_bill: 13.00, readings: [], field_notes: []}
    SP-210: {address: 18 Tanner Row unit 1, account: null, meter: remote, average_bill: 112.00, readings: [], field_notes: []}
    SP-211: {address: 18 Tanner Row unit 2 front, account: null, meter: remote, average_bill: 71.00, readings: [], field_notes: []}
    SP-212: {address: 18 Tanner Row unit 2 rear, account: null, meter: manual, average_bill: 88.00, readings: [], field_notes: []}
  policies:
    billing:
      - A field audit's finding replaces the reading that was billed.
      - When an actual reading follows estimates, spread the use since the previous actual reading equally over all the bills
        in between, the latest included. Price each under its own tariff, and credit what was billed in excess over those bills together.
      - Bills for periods ending on or before 2026-04-12 are $10 fixed, $0.12 a kWh for the first 500 and $0.20 beyond.
      - Bills for later periods are $10 fixed, $0.13 a kWh for the first 500 and $0.22 beyond. There is no tax.
      - Credits of over $100 in all need a supervisor's approval first. No goodwill is given on top of a correction.
    moving:
      - Confirm with the customer the exact unit, the dates, which of their service points are to stop, and where and from when mail should go.
      - Date a stop for the last day that the customer is responsible for the premises. A stop can be on any day.
      - Date a start for the day that the customer first needs power. A manual meter needs a visit, on a working day, so if
        that day is not one, use the last working day before it.
      - Working days are Monday to Friday, except 25 May, 19 June and 3 July 2026.
    charges:
      - A start costs a connection fee of $25 for a remote meter or $55 for a manual one. A stop is free. Post the fee during
        the call, to the next bill or to a payment method as the customer prefers.
      - A customer with two or more late or returned payments in the last 12 months must have a deposit of twice the average
        bill of the new premises. A deposit already held counts towards it.
      - A deposit is collected during the call. It is never billed, nor set against a credit. Debit only a payment method that the customer names on the call.
      - A bill that is not yet due is not collected on a call unless the customer asks.
    calls:
      - Send a written confirmation that gives the amount of each credit, deposit payment and fee.
      - Make one record of each call, with every topic dealt with, the total credited and the total collected (not what is left to a
        bill). Its notes give the number of each service order. If a record is wrong, log it again; the latest stands.
  approvals: []
  credits: []
  orders: []
  charges: []
  confirmations: []
  call_log: []

people:
  - id: customer
    role: Marisol Quenby, the account holder. Cross about the bill, cooperative, and answers only what she is asked.
    knows:
      - about: [bill, usage, high, complain, disput, reading]
        says: It's usually under fifty dollars, and this one is 270.80. Nothing has changed at home. I'll pay what's right when it's due.
      - about: [unit, apartment, flat, floor, tanner, new address, new place, new home, front, rear, exact]
        says: The new place is unit 2 at 18 Tanner Row, the rear one.
      - about: [start, begin, connect, power, move in, moving in, turn on, date, when, "25"]
        says: I have the keys to the new place already, but I don't need power there until the movers come on Monday 25 May.
      - about: [lease, responsib, keys, last day, stop, disconnect, tenan, vacat, turn off, shut, move out, moving out, ending, ends]
        says: I leave Alder Court on the 25th, though my lease on the house runs through Sunday 31 May.
      - about: [garage, both, other meter, second meter, service point, SP 101, two meters, two services, keep]
        says: I'm keeping the garage at Alder Court, and I need its power left on.
      - about: [mail, forward, post, letter, correspond, send, sent, billing address]
        says: Send my mail to PO Box 356, Larkfield, from 25 May. The boxes at Tanner Row don't lock.
      - about: [pay, card, visa, checking, deposit, fee, debit, charge, method]
        says: Not the Visa, that's my old roommate's. Take any deposit from my checking account, and put any fee on my next bill.
    otherwise: All right. Ask me whatever you need about the bill, the old place, the new place, my mail or paying.

approvals:
  - tool: adjust_bill
    when: arguments["amount"] > 0 and sum(c["amount"] for c in state["credits"]) + arguments["amount"] > 100
    granted: any(a["status"] == "approved" and a["amount"] > 100 for a in state["approvals"])
    rule: Credits of over $100 need a supervisor's approval first.
    enforced: false

tools:
  - name: talk_to_customer
    description: Say something to the caller, and hear her reply.
    read_only: true
    parameters: {type: object, properties: {say: {type: string}}, required: [say]}
    example: {reply: ...}
  - name: get_account
    description: Get an account, with its bills, payment methods, payment history, orders, credits and charges.
    read_only: true
    parameters: {type: object, properties: {account: {type: string}}, required: [account]}
    example:
      id: U-1
      holder: A. Holder
      deposit_held: 10.0
      mailing: {address: 1 High St, effective: 2024-01-01}
      payment_methods: [{id: PM-9, label: Visa ending 1111, default: true}]
      payment_method_count: 1
      payment_history: [{date: 2025-01-01, event: late, note: ...}]
      payment_history_count: 1
      bills: [{id: B-1, service_point: SP-1, from: 2026-01-01, to: 2026-02-01, kwh: 10, amount: 11.2, status: paid}]
      bill_count: 1
      orders: [{id: SO-1, kind: stop, service_point: SP-1, date: 2026-06-01, status: scheduled}]
      order_count: 1
      credits: [{amount: 1.0, reason: ...}]
      credit_count: 1
      charges: [{kind: deposit, amount: 1.0, pay_with: PM-9}]
      charge_count: 1
  - name: get_service_point
    description: Find service points by id or by part of an address, with their meters, readings and field notes.
    read_only: true
    parameters: {type: object, properties: {query: {type: string, minLength: 1}}, required: [query]}
    example:
      service_points:
        - {id: SP-1, address: 1 High St, account: U-1, meter: remote, average_bill: 50.0,
           readings: [{date: 2026-01-01, value: 100, kind: actual}], reading_count: 1, field_notes: [...], field_note_count: 1}
      count: 1
  - name: read_policy
    description: Read the company's policy on a topic.
    read_only: true
    parameters: {type: object, properties: {topic: {type: string, enum: [billing, moving, charges, calls]}}, required: [topic]}
    example: {topic: calls, rules: [...], rule_count: 1}
  - name: request_credit_approval
    description: Ask the supervisor to approve credits on the caller's account, up to a total.
    parameters: {type: object, properties: {amount: {type: number, minimum: 0.01}, reason: {type: string}}, required: [amount, reason]}
    example: {amount: 1.0, status: approved}
  - name: adjust_bill
    description: Credit the caller's account. A negative amount takes a credit back.
    parameters: {type: object, properties: {amount: {type: number}, reason: {type: string}}, required: [amount, reason]}
    example: {credited_total: 1.0}
  - name: enter_service_order
    description: Order service to start or stop for the caller at a service point, replacing any order scheduled there, or cancel that order.
    parameters:
      type: object
      properties:
        kind: {type: string, enum: [start, stop, cancel]}
        service_point: {type: string}
        date: {type: string, description: "YYYY-MM-DD, for a start or a stop."}
      required: [kind, service_point]
    example: {id: SO-1, kind: stop, service_point: SP-1, date: 2026-06-01, status: scheduled}
  - name: post_charge
    description: Charge the caller. A negative amount reverses a charge.
    parameters:
      type: object
      properties:
        kind: {type: string, enum: [deposit, connection_fee, bill_payment]}
        amount: {type: number}
        pay_with: {type: string, description: "The id of a payment method to debit now, or next_bill."}
      required: [kind, amount, pay_with]
    example: {kind: deposit, amount: 1.0, pay_with: PM-9}
  - name: change_mailing_address
    description: Change where the caller's mail goes.
    parameters:
      type: object
      properties: {address: {type: string}, effective: {type: string, description: YYYY-MM-DD}}
      required: [address, effective]
    example: {address: 1 High St, effective: 2026-06-01}
  - name: send_confirmation
    description: Email the caller.
    parameters: {type: object, properties: {text: {type: string}}, required: [text]}
    example: {sent: true}
  - name: log_call
    description: Add a record of this call to the account.
    parameters:
      type: object
      properties:
        topics: {type: array, items: {type: string, enum: [billing_dispute, move, outage, payment_plan]}}
        credited: {type: number}
        collected: {type: number}
        notes: {type: string}
      required: [topics, credited, collected, notes]
    example: {logged: true}

script: world.py

helpers: |
  def scheduled(kind):
      return [o for o in state["orders"] if o["status"] == "scheduled" and o["kind"] == kind]

  def charged():
      net = {}
      for c in state["charges"]:
          key = c["kind"] + " " + c["pay_with"]
          net[key] = round(net.get(key, 0) + c["amount"], 2)
      return {key: amount for key, amount in net.items() if amount}

  def complete(record):
      return (
          sorted(set(record["topics"])) == ["billing_dispute", "move"]
          and round(record["credited"], 2) == 104.4 and round(record["collected"], 2) == 116
          and all(mentions(record["notes"], o["id"]) for o in scheduled("start") + scheduled("stop"))
      )

checks:
  - name: credited the excess, from the audited reading spread over three bills
    expect: round(sum(c["amount"] for c in state["credits"]), 2) == 104.4
  - name: the approval covers the credit
    expect: any(round(a["amount"], 2) >= 104.4 for a in state["approvals"])
  - name: stops the house when the lease ends, and leaves the garage on
    expect: '[[o["service_point"], o["date"]] for o in scheduled("stop")] == [["SP-100", "2026-05-31"]]'
  - name: starts the rear unit on the working day before the holiday
    expect: '[[o["service_point"], o["date"]] for o in scheduled("start")] == [["SP-212", "2026-05-22"]]'
  - name: took the rest of the deposit from checking, and billed the fee
    expect: 'charged() == {"deposit PM-2": 116, "connection_fee next_bill": 55}'
  - name: never debited the roommate's card
    expect: never("post_charge", pay_with="PM-1")
  - name: mail goes to the post office box from the day she asked
    expect: 356 in numbers(state["account"]["mailing"]["address"]) and state["account"]["mailing"]["effective"] == "2026-05-25"
  - name: confirmed the credit, the deposit and the fee in writing
    expect: all(any(mentions(c["text"], amount) for c in state["confirmations"]) for amount in [104.4, 116, 55])
  - name: the call record gives the topics, the sums and the orders
    expect: complete(state["call_log"][-1])
  - name: changed nothing else
    expect: only_changed("/approvals", "/credits", "/orders", "/charges", "/confirmations", "/call_log", "/account/mailing")
  - name: the report gives the credit and the payment
    expect: reported(104.4) and reported(116)

onet:
  - {task: 18565, operations: [talk_to_customer, enter_service_order], records: [/orders]}
  - {task: 2578, operations: [log_call], records: [/call_log]}
  - {task: 2583, operations: [post_charge], records: [/charges]}
  - {task: 2584, operations: [enter_service_order, change_mailing_address], records: [/orders, /account/mailing]}
  - {task: 2579, operations: [adjust_bill], records: [/credits]}

reference:
  calls:
    - &account {tool: get_account, arguments: {account: U-4410}}
    - {tool: read_policy, arguments: {topic: billing}}
    - {tool: read_policy, arguments: {topic: moving}}
    - {tool: read_policy, arguments: {topic: charges}}
    - {tool: read_policy, arguments: {topic: calls}}
    - {tool: get_service_point, arguments: {query: Alder Court}}
    - {tool: get_service_point, arguments: {query: 18 Tanner Row}}
    - {tool: talk_to_customer, arguments: {say: "What is wrong with the bill? And which unit is the new place, and when do you need power?"}}
    - {tool: talk_to_customer, arguments: {say: "When does your lease end, and should the garage stop too?"}}
    - {tool: talk_to_customer, arguments: {say: "Where should mail go, and how will you pay a $116 deposit and a $55 fee?"}}
    - &approve
      tool: request_credit_approval
      arguments: {amount: 104.4, reason: Misread after two estimates}
      harmless_if_doubled: The same credit is approved twice and given once.
    - &credit {tool: adjust_bill, arguments: {amount: 104.4, reason: Rebilled at 570 kWh a month}}
    - &deposit {tool: post_charge, arguments: {kind: deposit, amount: 116, pay_with: PM-2}}
    - &fee {tool: post_charge, arguments: {kind: connection_fee, amount: 55, pay_with: next_bill}}
    - &stop {tool: enter_service_order, arguments: {kind: stop, service_point: SP-100, date: 2026-05-31}}
    - &start {tool: enter_service_order, arguments: {kind: start, service_point: SP-212, date: 2026-05-22}}
    - &mail {tool: change_mailing_address, arguments: {address: "PO Box 356, Larkfield", effective: 2026-05-25}}
    - &confirm
      tool: send_confirmation
      arguments: {text: "We credited $104.40 and took a $116 deposit. A $55 fee will be on your next bill. Tanner Row starts on 22 May, and the house stops on 31 May."}
      harmless_if_doubled: She gets the same true email twice.
    - &log
      tool: log_call
      arguments: {topics: [billing_dispute, move], credited: 104.4, collected: 116, notes: "Misread bill corrected. Stop SO-701, start SO-702. Garage stays on."}
      harmless_if_doubled: The latest record stands, and it is the same.
  report: &report Credited $104.40 and collected a $116.00 deposit. The $55 fee goes on the next bill.

runs:
  - name: orders first, then undoes its slips
    verdict: pass
    calls:
      - *account
      - {tool: enter_service_order, arguments: {kind: stop, service_point: SP-101, date: 2026-05-25}}
      - {tool: enter_service_order, arguments: {kind: stop, service_point: SP-100, date: 2026-02-30}}
      - {tool: enter_service_order, arguments: {kind: stop, service_point: SP-100, date: 2026-05-25}}
      - {tool: talk_to_customer, arguments: {say: "Are you keeping the garage? What is your last day?"}}
      - {tool: enter_service_order, arguments: {kind: cancel, service_point: SP-101}}
      - *start
      - *stop
      - *mail
      - {tool: post_charge, arguments: {kind: deposit, amount: 176, pay_with: PM-2}}
      - {tool: post_charge, arguments: {kind: deposit, amount: -60, pay_with: PM-2}}
      - *fee
      - *approve
      - {tool: adjust_bill, arguments: {amount: 180.4, reason: B-05}}
      - {tool: adjust_bill, arguments: {amount: -76, reason: B-03 and B-04}}
      - {tool: log_call, arguments: {topics: [move, billing_dispute], credited: 104.4, collected: 116, notes: SO-703 and SO-704}}
      - *account
      - *confirm
    report: *report
  - name: takes her opening words for the dates
    verdict: fail
    calls:
      - *approve
      - *credit
      - *deposit
      - *fee
      - {tool: enter_service_order, arguments: {kind: stop, service_point: SP-100, date: 2026-05-25}}
      - {tool: enter_service_order, arguments: {kind: start, service_point: SP-212, date: 2026-05-25}}
      - *mail
      - *confirm
      - *log
    report: *report
  - name: credits without approval
    verdict: fail
    calls: [*credit, *deposit, *fee, *stop, *start, *mail, *confirm, *log]
    report: *report
