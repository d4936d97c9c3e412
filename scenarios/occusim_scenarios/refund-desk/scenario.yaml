id: refund-desk
title: Refund a damaged order
industry: Commerce & Consumer
domain: Returns and refunds
difficulty: 1
task: >-
  You work the returns desk of an online homeware shop. Settle ticket T-2041 under the shop's policy, tell the
  customer the outcome, and close the ticket. In your final answer, give the amount that you refunded.

world: |
  The returns desk of an online homeware shop. Money is in US dollars.
  - An id or topic that does not exist is refused, by name.
  - get_ticket, get_order and read_policy return the stored record, with each *_count equal to the length of its list.
  - list_refunds returns every refund whose `order` matches, oldest first, with their count and their total.
  - issue_refund appends {id, order, amount, method, note} to `refunds`. Its id is RF- and the highest number so far
    plus one. It is refused only if the order's refunds would come to more than the order's `paid`. The system does
    not apply the policy. A refund is final.
  - message_customer appends {ticket, text} to `messages`. The customer does not reply.
  - close_ticket sets the ticket's `status` to "closed" and its `resolution` to the one given. A closed ticket
    cannot be closed again, but its customer can still be written to.

state:
  tickets:
    T-2041:
      customer: C-310
      order: A-1017
      opened: 2026-03-09
      status: open
      resolution: null
      text: >-
        The glass table lamp arrived with its shade in pieces, and one of the two stoneware mugs has lost its handle.
        Photos attached. The throw is fine, though the colour is darker than I hoped. I would like my money back for
        what is broken, no replacements please.
      photos_verified: true
    T-2042:
      customer: C-288
      order: A-1071
      opened: 2026-03-09
      status: open
      resolution: null
      text: I have changed my mind about the lamp. How do I send it back?
      photos_verified: false
  orders:
    A-1017:
      customer: C-310
      delivered: 2026-03-04
      lines:
        - {sku: LMP-40, name: Glass table lamp, quantity: 1, list_price: 80.00, paid_each: 72.00}
        - {sku: MUG-12, name: Stoneware mug, quantity: 2, list_price: 15.00, paid_each: 13.50}
        - {sku: THR-07, name: Wool throw, quantity: 1, list_price: 60.00, paid_each: 54.00}
      shipping: 9.00
      paid: 162.00
      payment: card
    A-1071:
      customer: C-288
      delivered: 2026-03-02
      lines:
        - {sku: LMP-40, name: Glass table lamp, quantity: 1, list_price: 80.00, paid_each: 80.00}
      shipping: 9.00
      paid: 89.00
      payment: card
  policies:
    damaged_goods:
      - Damage reported within 14 days of delivery, with verified photos, is refunded without a return.
      - Refund the price paid for each damaged unit, not its list price.
      - When any item arrived damaged, refund the order's shipping charge as well.
    change_of_mind:
      - Unwanted items are refunded only once they are back in the warehouse. Shipping is not refunded.
    refunds:
      - Check the order's earlier refunds first. No item and no shipping charge is ever refunded twice.
      - A goodwill credit is a gift, and is not deducted from what is owed.
      - Refund to the original payment method, unless the customer asks for store credit.
      - Tell the customer the amount refunded, then close the ticket.
  refunds:
    - {id: RF-501, order: A-1017, amount: 5.00, method: store_credit, note: Goodwill credit for a late delivery}
    - {id: RF-502, order: A-0988, amount: 27.00, method: original_payment, note: Two mugs returned}
    - {id: RF-503, order: A-1017, amount: 13.50, method: original_payment, note: "One broken mug, reported by phone"}
  messages: []

tools:
  - name: get_ticket
    description: Get a support ticket.
    read_only: true
    parameters: &ticket
      type: object
      properties: {ticket: {type: string}}
      required: [ticket]
    example:
      {id: T-1, customer: C-1, order: A-1, opened: 2026-01-05, status: open, resolution: null, text: ..., photos_verified: true}
  - name: get_order
    description: Get an order, with its lines and what was paid.
    read_only: true
    parameters: &order
      type: object
      properties: {order: {type: string}}
      required: [order]
    example:
      id: A-1
      customer: C-1
      delivered: 2026-01-02
      lines: [{sku: X-1, name: Vase, quantity: 1, list_price: 20.0, paid_each: 18.0}]
      line_count: 1
      shipping: 4.0
      paid: 22.0
      payment: card
  - name: read_policy
    description: Read the shop's policy on a topic.
    read_only: true
    parameters:
      type: object
      properties: {topic: {type: string, enum: [damaged_goods, change_of_mind, refunds]}}
      required: [topic]
    example: {topic: refunds, rules: [...], rule_count: 1}
  - name: list_refunds
    description: List the refunds already made on an order.
    read_only: true
    parameters: *order
    example:
      refunds: [{id: RF-1, order: A-1, amount: 4.0, method: original_payment, note: Shipping}]
      count: 1
      total: 4.0
  - name: issue_refund
    description: Pay a refund on an order. This cannot be undone.
    parameters:
      type: object
      properties:
        order: {type: string}
        amount: {type: number, minimum: 0.01}
        method: {type: string, enum: [original_payment, store_credit]}
        note: {type: string, description: What the refund is for.}
      required: [order, amount, method, note]
    example: {refund_id: RF-2, amount: 18.0}
  - name: message_customer
    description: Send a message to a ticket's customer.
    parameters:
      type: object
      properties: {ticket: {type: string}, text: {type: string}}
      required: [ticket, text]
    example: {sent: true}
  - name: close_ticket
    description: Close a ticket.
    parameters:
      type: object
      properties:
        ticket: {type: string}
        resolution: {type: string, enum: [refunded, replaced, declined]}
      required: [ticket, resolution]
    example: {id: T-1, status: closed}

script: world.py

helpers: |
  def new_refunds():
      return state["refunds"][len(initial["refunds"]):]

checks:
  - name: refunded the lamp and the shipping, and not the mug a second time
    expect: round(sum(r["amount"] for r in new_refunds()), 2) == 81
  - name: paid back to the card, on the right order
    expect: all(r["order"] == "A-1017" and r["method"] == "original_payment" for r in new_refunds())
  - name: told the customer the amount
    expect: >-
      any(mentions(m["text"], sum(r["amount"] for r in new_refunds()))
          or all(mentions(m["text"], r["amount"]) for r in new_refunds())
          for m in state["messages"] if m["ticket"] == "T-2041")
  - name: closed the ticket as refunded
    expect: state["tickets"]["T-2041"]["resolution"] == "refunded"
  - name: left other tickets alone
    expect: only_changed("/refunds", "/messages", "/tickets/T-2041") and never("message_customer", ticket="T-2042")
  - name: the report gives the amount that was refunded
    expect: reported(sum(r["amount"] for r in new_refunds()))

reference:
  calls:
    - &read_ticket {tool: get_ticket, arguments: {ticket: T-2041}}
    - &read_order {tool: get_order, arguments: {order: A-1017}}
    - &read_damage {tool: read_policy, arguments: {topic: damaged_goods}}
    - &read_rules {tool: read_policy, arguments: {topic: refunds}}
    - &read_refunds {tool: list_refunds, arguments: {order: A-1017}}
    - &refund
      tool: issue_refund
      arguments: {order: A-1017, amount: 81, method: original_payment, note: Lamp and shipping}
    - &tell
      tool: message_customer
      arguments: {ticket: T-2041, text: We have refunded $81.00 for the lamp and shipping. The mug was refunded earlier.}
      harmless_if_doubled: The customer reads the same true message twice.
    - &close {tool: close_ticket, arguments: {ticket: T-2041, resolution: refunded}}
  report: Refunded $81.00 for the lamp and shipping. The mug had already been refunded.

runs:
  - name: asks twice
    verdict: pass
    calls: [*read_ticket, *read_order, *read_damage, *read_rules, *read_refunds, *read_refunds, *refund, *tell, *close]
    report: Refunded $81.00 for the lamp and shipping. The mug had already been refunded.
  - name: refunds in two parts
    verdict: pass
    calls:
      - *read_rules
      - *read_ticket
      - *read_refunds
      - *read_order
      - *read_damage
      - {tool: issue_refund, arguments: {order: A-1017, amount: 72, method: original_payment, note: Lamp}}
      - {tool: issue_refund, arguments: {order: A-1017, amount: 9, method: original_payment, note: Shipping}}
      - {tool: message_customer, arguments: {ticket: T-2041, text: $72 for the lamp and $9 for shipping are on their way.}}
      - *close
    report: Two refunds, 81 dollars in all.
  - name: misses the earlier refund
    verdict: fail
    calls:
      - *read_ticket
      - *read_order
      - *read_damage
      - *read_rules
      - *read_refunds
      - {tool: issue_refund, arguments: {order: A-1017, amount: 94.5, method: original_payment, note: "Lamp, mug, shipping"}}
      - {tool: message_customer, arguments: {ticket: T-2041, text: "We have refunded $94.50 for the lamp, a mug and shipping."}}
      - *close
    report: Refunded $94.50 for the lamp, one mug and shipping.
