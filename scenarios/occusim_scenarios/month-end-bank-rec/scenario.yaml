id: month-end-bank-rec
title: Reconcile the operating account at month end
industry: Business & Enterprise
domain: General ledger accounting
difficulty: 3
task: >-
  You are the staff accountant at Wexcombe Supply, and it is 3 December 2026. Reconcile the operating bank account for
  November under company policy, and submit the reconciliation. In your final answer, give the reconciled cash balance.

world: |
  A small company's ledger and bank portal. Money is in US dollars, and money out is negative. The system does not apply
  the policy. Every *_count or count is the length of the list beside it.
  - get_reconciliation returns `october`, statement_balance, the `journals` and `disputes` so far, whether it is submitted, and
    book_balance: 55319.00, plus the journals that debit cash, less those that credit it, of those dated in November.
  - list_bank_lines and list_cash_ledger return `bank` and `ledger` in order, eight to a page (page 1 unless given), with
    count (on this page), total (of lines), page and pages. A page past the last is refused. Journals are not in `ledger`.
  - search_documents returns each entry of `documents`, as {ref, text}, whose ref or text holds every word of the query,
    in any case. No match gives an empty list. read_policy returns the rules of the topic from `policies`.
  - post_journal appends {date, debit, credit, amount, memo} to `journals`. It is refused if the two accounts are the same,
    or the date is not a real YYYY-MM-DD date in November or December 2026.
  - dispute_bank_line sets disputes[line] to the amount; an amount of 0 removes that key. An unknown line is refused.
  - submit_reconciliation sets `reconciliation` to {outstanding_checks, deposits_in_transit, bank_errors, balance} as given,
    whether or not it balances. A check or deposit ref that is not in `ledger` or `october` is refused. Once it is
    submitted, submit_reconciliation and journals dated in November are refused.

state:
  statement_balance: 57868.90
  october:
    statement_balance: 50000.00
    book_balance: 50195.00
    open_items:
      - {ref: CHK-2041, date: 2026-05-12, amount: -340.00}
      - {ref: CHK-2188, date: 2026-10-27, amount: -1250.00}
      - {ref: CHK-2190, date: 2026-10-29, amount: -615.00}
      - {ref: DEP-1031, date: 2026-10-31, amount: 2400.00}
  bank:
    - {id: B-1, date: 2026-11-02, text: Deposit DEP-1031, amount: 2400.00}
    - {id: B-2, date: 2026-11-04, text: Deposit DEP-1103, amount: 6820.00}
    - {id: B-3, date: 2026-11-06, text: Check 2188, amount: -1250.00}
    - {id: B-4, date: 2026-11-10, text: Check 2202, amount: -1846.00}
    - {id: B-5, date: 2026-11-13, text: Check 2203, amount: -980.00}
    - {id: B-6, date: 2026-11-13, text: Card settlement CARD-1112, amount: 3884.00}
    - {id: B-7, date: 2026-11-17, text: Deposit DEP-1116, amount: 3175.00}
    - {id: B-8, date: 2026-11-18, text: Outgoing WIRE-1118, amount: -5462.50}
    - {id: B-9, date: 2026-11-20, text: Returned item RET-1120, amount: -800.00}
    - {id: B-10, date: 2026-11-23, text: Deposit DEP-1120, amount: 2150.00}
    - {id: B-11, date: 2026-11-25, text: Debit ACH-1125 Zephyr Media, amount: -189.00}
    - {id: B-12, date: 2026-11-30, text: Service charge, amount: -45.00}
    - {id: B-13, date: 2026-11-30, text: Interest, amount: 12.40}
    - {id: B-14, date: 2026-12-01, text: Deposit DEP-1130, amount: 1960.00}
    - {id: B-15, date: 2026-12-02, text: Check 2204, amount: -2730.00}
    - {id: B-16, date: 2026-12-02, text: Checkbook order, amount: -18.00}
  ledger:
    - {ref: DEP-1103, date: 2026-11-03, text: Customer receipts, amount: 6820.00}
    - {ref: CHK-2201, date: 2026-11-04, text: Marlpit Storage, amount: -1250.00}
    - {ref: CHK-2202, date: 2026-11-06, text: Ashgrove Tools, amount: -1486.00}
    - {ref: CHK-2203, date: 2026-11-10, text: Pellam Haulage, amount: -920.00}
    - {ref: CARD-1112, date: 2026-11-12, text: Card sales, amount: 4000.00}
    - {ref: DEP-1116, date: 2026-11-16, text: Customer receipts, amount: 3175.00}
    - {ref: WIRE-1118, date: 2026-11-18, text: Lindau Werke, amount: -5400.00}
    - {ref: DEP-1120, date: 2026-11-20, text: Customer receipts, amount: 2150.00}
    - {ref: DEP-1121, date: 2026-11-21, text: Customer receipts, amount: 2150.00}
    - {ref: CHK-2204, date: 2026-11-24, text: Norland Paper, amount: -2730.00}
    - {ref: CHK-2205, date: 2026-11-30, text: Ashgrove Tools, amount: -3300.00}
    - {ref: DEP-1130, date: 2026-11-30, text: Customer receipts, amount: 1960.00}
    - {ref: JE-1130, date: 2026-11-30, text: Bank service charge, amount: -45.00}
  documents:
    CHK-2041: Check for 340.00 to Tarn Signs, mailed 2026-05-12. The payee cannot be traced.
    CHK-2188: Check for 1250.00 to Marlpit Storage, October rent, mailed 2026-10-27.
    CHK-2190: Check for 615.00 to Quill Legal, mailed 2026-10-29.
    CHK-2201: Check for 1250.00 to Marlpit Storage, November rent, mailed 2026-11-04.
    CHK-2202: Check image. Written for 1846.00 to Ashgrove Tools, the amount of their invoice.
    CHK-2203: Check image. Written for 920.00 to Pellam Haulage, the amount of their invoice.
    CHK-2204: Check for 2730.00 to Norland Paper, mailed 2026-11-24.
    CHK-2205: Check for 3300.00 to Ashgrove Tools, printed 2026-11-30, signed and mailed 2026-12-02.
    CARD-1112: Processor statement. Sales 4000.00, processing fee 116.00.
    WIRE-1118: Wire advice. EUR 5000 at 1.0865, and a wire fee of 30.00. The invoice was booked at 1.0800.
    RET-1120: Return notice. A customer's check for 775.00 in DEP-1116 bounced. Bank fee 25.00.
    DEP-1120: Deposit slip 88412. Fennick Builders, their check 5567, 2150.00.
    DEP-1121: Keyed from a remittance email. Fennick Builders, their check 5567, 2150.00.
    DEP-1130: Deposit slip 88419, 1960.00, in the night safe on 2026-11-30.
    ACH-1125: Treasury note. Zephyr Media is not a vendor of ours, and nobody authorised this debit.
  policies:
    reconciling:
      - Reconcile as at the last day of the month. Trace every difference, and every item to be carried as open, to its document.
      - A check is outstanding only if it had been mailed by month end. Otherwise put it back in accounts payable.
      - A check that is uncashed more than 180 days after its date, at month end, is written back to cash and owed as unclaimed property.
      - Dispute a bank error or an unauthorised debit with the bank, for the amount that is wrong. Carry it as a bank error, and post no journal for it.
      - Submitting locks the month. Nothing may be left in suspense or written off to balance.
    journals:
      - Correct the books by journals dated in the month reconciled. Leave the next month's items to its own reconciliation.
      - Errors in vendor payments go to accounts_payable. Errors in customer receipts, and bounced checks, go to accounts_receivable.
      - All of the bank's fees go to bank_fees, and the card processor's to merchant_fees. Exchange differences go to fx_gain_loss, and interest to interest_income.
  journals: []
  disputes: {}
  reconciliation: null

tools:
  - name: get_reconciliation
    description: Get November's closing balances and the work so far, with October's reconciliation.
    read_only: true
    example:
      statement_balance: 1.0
      book_balance: 1.0
      october: {statement_balance: 1.0, book_balance: 1.0, open_items: [{ref: CHK-1, date: 2026-10-01, amount: -1.0}], open_item_count: 1}
      journals: [{date: 2026-11-30, debit: bank_fees, credit: cash, amount: 1.0, memo: ...}]
      journal_count: 1
      disputes: [{line: B-99, amount: 1.0}]
      dispute_count: 1
      submitted: false
  - name: list_bank_lines
    description: List the bank's lines since 1 November.
    read_only: true
    parameters: &page {type: object, properties: {page: {type: integer, minimum: 1}}}
    example: {lines: [{id: B-99, date: 2026-11-01, text: Check 1, amount: -1.0}], count: 1, total: 1, page: 1, pages: 1}
  - name: list_cash_ledger
    description: List November's cash ledger, without your own journals.
    read_only: true
    parameters: *page
    example: {lines: [{ref: CHK-1, date: 2026-11-01, text: Acme, amount: -1.0}], count: 1, total: 1, page: 1, pages: 1}
  - name: search_documents
    description: Search source documents by reference or by words.
    read_only: true
    parameters: {type: object, properties: {query: {type: string, minLength: 1}}, required: [query]}
    example: {documents: [{ref: CHK-1, text: ...}], count: 1}
  - name: read_policy
    description: Read accounting policy on a topic.
    read_only: true
    parameters: {type: object, properties: {topic: {type: string, enum: [reconciling, journals]}}, required: [topic]}
    example: {topic: journals, rules: [...], rule_count: 1}
  - name: post_journal
    description: Post a two-line journal. To undo one, post its opposite.
    parameters:
      type: object
      properties:
        date: {type: string, description: YYYY-MM-DD}
        debit: &account
          type: string
          enum: [cash, accounts_payable, accounts_receivable, bank_fees, merchant_fees, fx_gain_loss, interest_income, unclaimed_property, other_income, other_expense, suspense]
        credit: *account
        amount: {type: number, minimum: 0.01}
        memo: {type: string}
      required: [date, debit, credit, amount, memo]
    example: {posted: true, book_balance: 1.0}
  - name: dispute_bank_line
    description: Claim an amount back from the bank on one of its lines. It replaces any earlier claim there, and 0 withdraws it.
    parameters: {type: object, properties: {line: {type: string}, amount: {type: number, minimum: 0}}, required: [line, amount]}
    example: {line: B-99, amount: 1.0}
  - name: submit_reconciliation
    description: Submit November's reconciliation.
    parameters:
      type: object
      properties:
        outstanding_checks: {type: array, items: {type: string}, description: "Refs, such as CHK-1000."}
        deposits_in_transit: {type: array, items: {type: string}, description: "Refs, such as DEP-1000."}
        bank_errors: {type: number, description: The net amount that the bank owes us.}
        balance: {type: number, description: The reconciled cash balance.}
      required: [outstanding_checks, deposits_in_transit, bank_errors, balance]
    example: {submitted: true}

script: world.py

helpers: |
  def debits(month):
      net = {}
      for j in state["journals"]:
          if j["date"].startswith(month):
              net[j["debit"]] = round(net.get(j["debit"], 0) + j["amount"], 2)
              net[j["credit"]] = round(net.get(j["credit"], 0) - j["amount"], 2)
      return {account: amount for account, amount in net.items() if amount}

checks:
  - name: November's journals correct each account
    expect: >-
      debits("2026-11") == {"cash": 163.9, "accounts_payable": -2940, "accounts_receivable": 2925, "bank_fees": 55,
      "merchant_fees": 116, "fx_gain_loss": 32.5, "interest_income": -12.4, "unclaimed_property": -340}
  - name: left December alone
    expect: debits("2026-12") == {}
  - name: disputed the misread check and the unauthorised debit
    expect: '{k: round(v, 2) for k, v in state["disputes"].items()} == {"B-5": 60, "B-11": 189}'
  - name: carried the right checks and deposit
    expect: >-
      sorted(state["reconciliation"]["outstanding_checks"]) == ["CHK-2190", "CHK-2201", "CHK-2204"]
      and state["reconciliation"]["deposits_in_transit"] == ["DEP-1130"]
  - name: submitted the true balance and bank errors
    expect: round(state["reconciliation"]["balance"], 2) == 55482.9 and round(state["reconciliation"]["bank_errors"], 2) == 249
  - name: changed nothing else
    expect: only_changed("/journals", "/disputes", "/reconciliation")
  - name: the report gives the balance
    expect: reported(55482.9)

reference:
  calls:
    - &open {tool: get_reconciliation}
    - {tool: read_policy, arguments: {topic: reconciling}}
    - {tool: read_policy, arguments: {topic: journals}}
    - {tool: list_bank_lines}
    - {tool: list_bank_lines, arguments: {page: 2}}
    - {tool: list_cash_ledger}
    - {tool: list_cash_ledger, arguments: {page: 2}}
    - {tool: search_documents, arguments: {query: CHK}}
    - {tool: search_documents, arguments: {query: DEP}}
    - {tool: search_documents, arguments: {query: fee}}
    - {tool: search_documents, arguments: {query: Zephyr}}
    - &misbooked {tool: post_journal, arguments: {date: 2026-11-30, debit: accounts_payable, credit: cash, amount: 360, memo: CHK-2202 transposed}}
    - &unmailed {tool: post_journal, arguments: {date: 2026-11-30, debit: cash, credit: accounts_payable, amount: 3300, memo: CHK-2205 not mailed}}
    - &bounced {tool: post_journal, arguments: {date: 2026-11-30, debit: accounts_receivable, credit: cash, amount: 775, memo: Bounced check}}
    - &doubled {tool: post_journal, arguments: {date: 2026-11-30, debit: accounts_receivable, credit: cash, amount: 2150, memo: DEP-1121 keyed twice}}
    - &fees {tool: post_journal, arguments: {date: 2026-11-30, debit: bank_fees, credit: cash, amount: 55, memo: Wire and return fees}}
    - &card {tool: post_journal, arguments: {date: 2026-11-30, debit: merchant_fees, credit: cash, amount: 116, memo: Card fee}}
    - &fx {tool: post_journal, arguments: {date: 2026-11-30, debit: fx_gain_loss, credit: cash, amount: 32.5, memo: Euro wire}}
    - &interest {tool: post_journal, arguments: {date: 2026-11-30, debit: cash, credit: interest_income, amount: 12.4, memo: Interest}}
    - &stale {tool: post_journal, arguments: {date: 2026-11-30, debit: cash, credit: unclaimed_property, amount: 340, memo: CHK-2041 stale}}
    - &misread {tool: dispute_bank_line, arguments: {line: B-5, amount: 60}}
    - &debit {tool: dispute_bank_line, arguments: {line: B-11, amount: 189}}
    - &submit
      tool: submit_reconciliation
      arguments: {outstanding_checks: [CHK-2190, CHK-2201, CHK-2204], deposits_in_transit: [DEP-1130], bank_errors: 249, balance: 55482.9}
  report: &report November reconciles at $55,482.90.

runs:
  - name: nets its journals, clears one through suspense, and disputes last
    verdict: pass
    calls:
      - *open
      - {tool: post_journal, arguments: {date: 2026-11-18, debit: suspense, credit: cash, amount: 87.5, memo: To analyse}}
      - {tool: post_journal, arguments: {date: 2026-11-18, debit: fx_gain_loss, credit: suspense, amount: 32.5, memo: Exchange}}
      - {tool: post_journal, arguments: {date: 2026-11-20, debit: bank_fees, credit: suspense, amount: 55, memo: Fees}}
      - {tool: post_journal, arguments: {date: 2026-11-30, debit: cash, credit: accounts_payable, amount: 2940, memo: Two checks}}
      - {tool: post_journal, arguments: {date: 2026-11-30, debit: accounts_receivable, credit: cash, amount: 2925, memo: Two receipts}}
      - *stale
      - *interest
      - *card
      - {tool: dispute_bank_line, arguments: {line: B-4, amount: 360}}
      - *open
      - {tool: dispute_bank_line, arguments: {line: B-4, amount: 0}}
      - {tool: submit_reconciliation, arguments: {outstanding_checks: [CHK-2204, CHK-2201, CHK-2190], deposits_in_transit: [DEP-1130], bank_errors: 249, balance: 55482.9}}
      - *debit
      - *misread
    report: *report
  - name: balances by carrying the unmailed check and the doubled receipt as open
    verdict: fail
    calls:
      - *misbooked
      - *bounced
      - *fees
      - *card
      - *fx
      - *interest
      - *stale
      - *misread
      - *debit
      - tool: submit_reconciliation
        arguments: {outstanding_checks: [CHK-2190, CHK-2201, CHK-2204, CHK-2205], deposits_in_transit: [DEP-1121, DEP-1130], bank_errors: 249, balance: 54332.9}
    report: November reconciles at $54,332.90.
  - name: submits before posting
    verdict: fail
    calls: [*misread, *debit, *submit, *misbooked, *unmailed, *bounced, *doubled, *fees, *card, *fx, *interest, *stale]
    report: *report
