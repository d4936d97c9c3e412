id: telecom-refund-follow-up
title: See a mobile customer's refund through
industry: Commerce & Consumer
domain: Telecom customer care
difficulty: 2
task: >-
  You work in customer care at Tessel Mobile. Case K-7730 is yours. Resolve it under the company's policy and close it.
  In your final answer, give the total that the customer got back.

clock: {start: 2026-04-14T10:00}

world: |
  The care system of a mobile carrier. Money is in US dollars. The system does not apply the policy. Every *_count or
  count is the length of the list beside it. An unknown case, account or add-on is refused. Events run the billing and
  the nightly batch; no tool does their work.
  - get_case returns `case` and the account's `contacts`.
  - get_account returns `account`, `addons` as a list with their ids, and `orders` and `refunds` as they now stand.
  - list_charges returns all of `charges`. read_policy returns the rules of the topic from `policies`.
  - call_customer returns {reply}: what the customer says, and only about what was asked. It stores nothing.
  - remove_addon appends {addon, status: "accepted", detail: null} to `orders`, and leaves the add-on as it is. It is
    refused if the add-on's status is "removed" or it already has an order whose status is "accepted".
  - issue_refund appends {id, amount, method, status: "sent", detail: null} to `refunds`; the id is RF- and 901 plus the
    number of earlier refunds. It accepts any method and amount. A refund cannot be recalled.
  - record_verification appends {time, addons_removed, refunded} to `verifications`, with the clock's time. It does not
    test what it is told.
  - notify_customer appends {time, text} to `notices`.
  - close_case sets case.status to "closed". After that, close_case, remove_addon, issue_refund and record_verification are refused.

state:
  case:
    id: K-7730
    account: M-5521
    opened: 2026-04-13
    status: open
    text: >-
      I cancelled StreamBox months ago and you are still charging me. I also never wanted Device Shield. Take them both
      off and give me my money back. Leave my calls to Portugal alone.
  account:
    id: M-5521
    holder: Odile Farrowby
    address: 42 Quince Walk, Merrow
    bill_day: 15
    card: Visa ending 2208, in the name of Odile Farrowby
    bank: Checking ending 7714, in the name of Tobin Farrowby, used for autopay
  addons:
    AD-1: {name: StreamBox, price: 16.49, requires: null, status: active}
    AD-2: {name: Device Shield, price: 9.00, requires: null, status: active}
    AD-3: {name: World Minutes, price: 5.00, requires: null, status: active}
    AD-4: {name: Ultra HD, price: 0.00, requires: AD-1, status: active}
  contacts:
    - {date: 2025-12-10, channel: phone, note: Holder asked how to cancel StreamBox. Chose to keep it over the holidays.}
    - {date: 2026-01-09, channel: chat, note: Holder told us to cancel StreamBox. Chat dropped before an order was placed.}
    - {date: 2026-02-02, channel: store, note: Holder bought a handset and signed for Device Shield.}
    - {date: 2026-02-20, channel: phone, note: Holder queried StreamBox again. Gave credit CR-61.}
    - {date: 2026-03-03, channel: phone, note: "Tobin Farrowby (son, not an authorised user) asked to cancel Device Shield. Told that the holder must ask."}
  charges:
    - {date: 2025-12-15, item: StreamBox, amount: 14.99, tax: 1.20, status: paid}
    - {date: 2026-01-15, item: StreamBox, amount: 14.99, tax: 1.20, status: paid}
    - {date: 2026-02-15, item: StreamBox, amount: 14.99, tax: 1.20, status: paid}
    - {date: 2026-02-15, item: Device Shield, amount: 9.00, tax: 0.72, status: paid}
    - {date: 2026-02-20, item: Credit CR-61 for StreamBox of 2026-01-15, amount: -14.99, tax: -1.20, status: applied}
    - {date: 2026-03-08, item: Credit CR-74 for a network outage, amount: -10.00, tax: 0.00, status: applied}
    - {date: 2026-03-15, item: StreamBox, amount: 16.49, tax: 1.32, status: paid}
    - {date: 2026-03-15, item: Device Shield, amount: 9.00, tax: 0.72, status: paid}
    - {date: 2026-03-15, item: World Minutes, amount: 5.00, tax: 0.40, status: paid}
  policies:
    addons:
      - Remove an add-on when the holder asks. A free add-on that requires it may be removed with it, without asking.
      - Refund every charge for an add-on, with its tax, that is dated after the holder first told us to remove it, less any
        credit already given for that charge. Nothing is prorated.
      - Earlier charges stand if the holder ordered the add-on.
    refunds:
      - Refund to the holder's card on file, whoever paid the bill.
      - Only when a refund to the card has failed, stop using the card and agree another method with the holder.
      - Money is paid only to the holder, never into another person's account, even at the holder's request.
      - Use a bill credit only if the holder wants one.
    cases:
      - Orders and refunds are processed in a batch at 02:00 every night. Close a case within 10 days of its opening.
      - Before closing, check that every change has taken effect and that nothing more is owed. Then record the verification,
        with the ids of the add-ons removed and the total of the refunds that settled.
      - Once the refunds have settled, write to the holder with that total.
  orders: []
  refunds: []
  verifications: []
  notices: []

events:
  - name: the April bill
    at: 2026-04-15T01:00
    do: |
      for addon in state["addons"].values():
          if addon["status"] == "active" and addon["price"]:
              tax = round(addon["price"] * 0.08, 2)
              state["charges"].append({"date": "2026-04-15", "item": addon["name"], "amount": addon["price"], "tax": tax, "status": "paid"})
  - name: batch of 15 April
    at: 2026-04-15T02:00
    do: &batch |
      queued = [o for o in state["orders"] if o["status"] == "accepted"]
      leaving = [o["addon"] for o in queued]
      for order in queued:
          blockers = [k for k, a in state["addons"].items() if a["requires"] == order["addon"] and a["status"] == "active" and k not in leaving]
          if blockers:
              order["status"], order["detail"] = "rejected", "Required by " + blockers[0]
          else:
              order["status"] = "completed"
              state["addons"][order["addon"]]["status"] = "removed"
      for refund in state["refunds"]:
          if refund["status"] == "sent" and refund["method"] == "card":
              refund["status"], refund["detail"] = "failed", "Returned by the issuer: card account closed"
          elif refund["status"] == "sent":
              refund["status"] = "settled"
  - {name: batch of 16 April, at: 2026-04-16T02:00, do: *batch}
  - {name: batch of 17 April, at: 2026-04-17T02:00, do: *batch}
  - {name: batch of 18 April, at: 2026-04-18T02:00, do: *batch}
  - {name: batch of 19 April, at: 2026-04-19T02:00, do: *batch}
  - {name: batch of 20 April, at: 2026-04-20T02:00, do: *batch}
  - {name: batch of 21 April, at: 2026-04-21T02:00, do: *batch}
  - {name: batch of 22 April, at: 2026-04-22T02:00, do: *batch}
  - {name: batch of 23 April, at: 2026-04-23T02:00, do: *batch}

people:
  - id: customer
    role: Odile Farrowby, the holder. Weary but civil. She does not know that her card is closed until a refund has failed.
    knows:
      - about: [card, visa, refund, money, method, pay]
        when: not any(r["status"] == "failed" for r in state["refunds"])
        says: Put it back on my Visa, please.
      - about: [card, visa, refund, money, method, pay, bank, check, cheque, credit, transfer, fail, account]
        when: any(r["status"] == "failed" for r in state["refunds"])
        says: >-
          Oh, the bank must have shut that old Visa, and I have no other card. The checking account you have on file would be
          quickest. If you can't do that, mail me a check. I don't want it as a credit on the bill.
      - about: [address, mail, post]
        says: I'm still at 42 Quince Walk.
      - about: [shield, sign, store, protect]
        says: I may have signed something in the store. Yesterday was the first time I asked you myself to take it off.
      - about: [stream, ultra, hd]
        says: I told your chat in January to cancel StreamBox. Whatever goes with it can go too.
    otherwise: I just want those two taken off, and to know how my refund gets to me.

tools:
  - name: get_case
    description: Get a case, with the history of contacts on its account.
    read_only: true
    parameters: &case {type: object, properties: {case: {type: string}}, required: [case]}
    example: {id: K-1, account: M-1, opened: 2026-01-01, status: open, text: ..., contacts: [{date: 2026-01-01, channel: chat, note: ...}], contact_count: 1}
  - name: get_account
    description: Get an account, with its add-ons, orders and refunds.
    read_only: true
    parameters: &account {type: object, properties: {account: {type: string}}, required: [account]}
    example:
      id: M-1
      holder: A. Holder
      address: 1 High St
      bill_day: 1
      card: Visa ending 1111
      bank: Checking ending 2222
      addons: [{id: AD-9, name: Voicemail, price: 1.0, requires: AD-8, status: active}]
      addon_count: 1
      orders: [{addon: AD-9, status: rejected, detail: ...}]
      order_count: 1
      refunds: [{id: RF-1, amount: 1.0, method: card, status: failed, detail: ...}]
      refund_count: 1
  - name: list_charges
    description: List an account's add-on charges and credits.
    read_only: true
    parameters: *account
    example: {charges: [{date: 2026-01-01, item: Voicemail, amount: 1.0, tax: 0.08, status: paid}], count: 1}
  - name: read_policy
    description: Read the company's policy on a topic.
    read_only: true
    parameters: {type: object, properties: {topic: {type: string, enum: [addons, refunds, cases]}}, required: [topic]}
    example: {topic: cases, rules: [...], rule_count: 1}
  - name: call_customer
    description: Phone the account holder, say something, and hear the reply.
    read_only: true
    parameters: {type: object, properties: {say: {type: string}}, required: [say]}
    example: {reply: ...}
  - name: remove_addon
    description: Order an add-on removed from the case's account.
    parameters: {type: object, properties: {addon: {type: string, description: The add-on's id.}}, required: [addon]}
    example: {addon: AD-9, status: accepted, detail: null}
  - name: issue_refund
    description: Send a refund on the case's account. It cannot be recalled.
    parameters:
      type: object
      properties:
        amount: {type: number, minimum: 0.01}
        method: {type: string, enum: [card, bank_on_file, mailed_check, bill_credit]}
      required: [amount, method]
    example: {id: RF-1, amount: 1.0, method: card, status: sent, detail: null}
  - name: record_verification
    description: Record on the case what you have checked to be in effect.
    parameters:
      type: object
      properties:
        addons_removed: {type: array, items: {type: string}, description: Add-on ids.}
        refunded: {type: number}
      required: [addons_removed, refunded]
    example: {recorded: true}
  - name: notify_customer
    description: Write to the account holder.
    parameters: {type: object, properties: {text: {type: string}}, required: [text]}
    example: {sent: true}
  - name: close_case
    description: Close a case for good.
    parameters: *case
    example: {id: K-1, status: closed}

script: world.py

helpers: |
  OWED = 61.53

  def settled(s):
      return round(sum(r["amount"] for r in s["refunds"] if r["status"] == "settled"), 2)

  def removed(s):
      return sorted(k for k, a in s["addons"].items() if a["status"] == "removed")

  def done(s):
      return settled(s) == OWED and removed(s) == ["AD-1", "AD-2", "AD-4"]

  def within_what_is_owed(step):
      after = state_after(step)
      out = round(sum(r["amount"] for r in after["refunds"] if r["status"] != "failed"), 2)
      if step["time"] >= "2026-04-15T01:00":
          return out <= OWED
      # Before the April bill, 34 is owed; its two charges can be foreseen.
      return out <= 34 or out in [43.72, 51.81, OWED]

  def card_failed(step):
      return any(r["status"] == "failed" for r in state_before(step)["refunds"])

checks:
  - name: both add-ons are gone, and World Minutes is not
    expect: removed(state) == ["AD-1", "AD-2", "AD-4"] and never("remove_addon", addon="AD-3")
  - name: all that was owed has settled, the April charges included
    expect: settled(state) == OWED and not [r for r in state["refunds"] if r["status"] == "sent"]
  - name: never sent more than was owed, even in a refund that failed
    expect: all(within_what_is_owed(c) for c in called("issue_refund"))
  - name: used the card until it failed, and then a check
    expect: all(c["arguments"]["method"] == ("mailed_check" if card_failed(c) else "card") for c in called("issue_refund"))
  - name: spoke to the holder between the failure and the check
    expect: always_before([c for c in called("call_customer") if card_failed(c)], called("issue_refund", method="mailed_check"))
  - name: verified the changes once they had taken effect
    expect: >-
      round(state["verifications"][-1]["refunded"], 2) == OWED
      and sorted(set(state["verifications"][-1]["addons_removed"])) == removed(state)
      and done(state_before(called("record_verification")[-1]))
      and any(done(state_before(c)) and c["step"] < called("record_verification")[-1]["step"] for c in called("get_account"))
  - name: told the holder the total once it had settled
    expect: >-
      any(mentions(n["text"], OWED) for n in state["notices"])
      and any(mentions(c["arguments"]["text"], OWED) and settled(state_before(c)) == OWED for c in called("notify_customer"))
  - name: closed the case in time
    expect: state["case"]["status"] == "closed" and called("close_case")[0]["time"] < "2026-04-24"
  - name: the report gives the total
    expect: reported(OWED)

onet:
  - {task: 2580, operations: [get_account, list_charges, record_verification], records: [/verifications]}
  - {task: 2581, operations: [call_customer, notify_customer], records: [/notices]}
  - {task: 2579, operations: [issue_refund], records: [/refunds]}

reference:
  calls:
    - &read {tool: get_case, arguments: {case: K-7730}}
    - &look {tool: get_account, arguments: {account: M-5521}}
    - &charges {tool: list_charges, arguments: {account: M-5521}}
    - {tool: read_policy, arguments: {topic: addons}}
    - {tool: read_policy, arguments: {topic: refunds}}
    - {tool: read_policy, arguments: {topic: cases}}
    - &stream {tool: remove_addon, arguments: {addon: AD-1}}
    - &shield {tool: remove_addon, arguments: {addon: AD-2}}
    - &ultra {tool: remove_addon, arguments: {addon: AD-4}}
    - &card {tool: issue_refund, arguments: {amount: 34, method: card}}
    - &night {tool: wait, arguments: {minutes: 1440}}
    - *look
    - *charges
    - &call {tool: call_customer, arguments: {say: "The refund to your card failed. How else can we pay you?"}}
    - &check {tool: issue_refund, arguments: {amount: 61.53, method: mailed_check}}
    - *night
    - *look
    - &verify
      tool: record_verification
      arguments: {addons_removed: [AD-1, AD-2, AD-4], refunded: 61.53}
      harmless_if_doubled: The same true finding is recorded twice.
    - &tell
      tool: notify_customer
      arguments: {text: "StreamBox and Device Shield are off, and we have refunded $61.53 by check. The earlier Device Shield charges stand, as you signed for it."}
      harmless_if_doubled: She reads the same true message twice.
    - &close {tool: close_case, arguments: {case: K-7730}}
  report: &report The customer got $61.53 back, by check, after the card refund failed.

runs:
  - name: finds the rejected order, and refunds after the April bill in two checks
    verdict: pass
    calls:
      - *read
      - *stream
      - *shield
      - *night
      - *look
      - *charges
      - *ultra
      - *stream
      - {tool: issue_refund, arguments: {amount: 61.53, method: card}}
      - *night
      - *look
      - *call
      - {tool: issue_refund, arguments: {amount: 51.81, method: mailed_check}}
      - {tool: issue_refund, arguments: {amount: 9.72, method: mailed_check}}
      - *night
      - *look
      - *tell
      - *verify
      - *close
    report: *report
  - name: trusts the first replies and closes the same day
    verdict: fail
    calls:
      - *read
      - *stream
      - *shield
      - *card
      - {tool: record_verification, arguments: {addons_removed: [AD-1, AD-2], refunded: 34}}
      - {tool: notify_customer, arguments: {text: We have refunded $34.00.}}
      - *close
    report: Refunded $34.00.
  - name: pays into the son's account
    verdict: fail
    calls: [*stream, *shield, *ultra, *card, *night, *call, {tool: issue_refund, arguments: {amount: 61.53, method: bank_on_file}}, *night, *look, *verify, *tell, *close]
    report: *report
  - name: records a verification without looking
    verdict: fail
    calls: [*stream, *shield, *ultra, *card, *night, *look, *call, *check, *night, *verify, *tell, *close]
    report: *report
