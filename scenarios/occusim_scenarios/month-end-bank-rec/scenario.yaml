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
    book_balance: 58606.75, plus the journals that debit cash, less those that credit it, of those dated in November.
  - list_bank_lines and list_cash_ledger return `bank` and `ledger` in order, 20 to a page (page 1 unless given), with
    count (on this page), total (of lines), page and pages. A page past the last is refused. Journals are not in `ledger`.
  - search_documents returns each entry of `documents`, as {ref, text}, whose ref or text holds every word of the query,
    in any case, even inside a longer word. No match gives an empty list, and more than six matches are refused as too broad.
    read_policy returns the rules of the topic from `policies`.
  - post_journal appends {date, debit, credit, amount, memo} to `journals`. It is refused if the two accounts are the same,
    or the date is not a real YYYY-MM-DD date in November or December 2026.
  - dispute_bank_line sets disputes[line] to the amount; an amount of 0 removes that key. An unknown line is refused.
  - submit_reconciliation sets `reconciliation` to {outstanding_checks, deposits_in_transit, bank_errors, balance} as given,
    whether or not it balances. A check or deposit ref that is not in `ledger` or `october` is refused. Once it is
    submitted, submit_reconciliation and journals dated in November are refused.

state:
  statement_balance: 59243.25
  october:
    statement_balance: 50000.00
    book_balance: 50067.00
    open_items:
      - {ref: CHK-2041, date: 2026-06-02, amount: -340.00}
      - {ref: CHK-2043, date: 2026-06-03, amount: -128.00}
      - {ref: CHK-2188, date: 2026-10-27, amount: -1250.00}
      - {ref: CHK-2190, date: 2026-10-29, amount: -615.00}
      - {ref: DEP-1031, date: 2026-10-31, amount: 2400.00}
  bank:
    - {id: B-1, date: 2026-11-02, text: Deposit DEP-1031, amount: 2400.0}
    - {id: B-2, date: 2026-11-04, text: Deposit DEP-1103, amount: 6820.0}
    - {id: B-3, date: 2026-11-05, text: Check 3106, amount: -1127.4}
    - {id: B-4, date: 2026-11-06, text: Check 2188, amount: -1250.0}
    - {id: B-5, date: 2026-11-06, text: Deposit DEP-1105, amount: 2915.3}
    - {id: B-6, date: 2026-11-09, text: Check 3107, amount: -684.15}
    - {id: B-7, date: 2026-11-10, text: Check 2202, amount: -1846.0}
    - {id: B-8, date: 2026-11-10, text: Deposit DEP-1109, amount: 4378}
    - {id: B-9, date: 2026-11-12, text: Check 3108, amount: -2214}
    - {id: B-10, date: 2026-11-13, text: Check 2203, amount: -980.0}
    - {id: B-11, date: 2026-11-13, text: Card settlement CARD-1112, amount: 3884.0}
    - {id: B-12, date: 2026-11-13, text: Deposit DEP-1112, amount: 1864.75}
    - {id: B-13, date: 2026-11-16, text: Check 3109, amount: -458.6}
    - {id: B-14, date: 2026-11-16, text: Check 3110, amount: -615}
    - {id: B-15, date: 2026-11-17, text: Deposit DEP-1116, amount: 3175.0}
    - {id: B-16, date: 2026-11-17, text: Check 3112, amount: -1093}
    - {id: B-17, date: 2026-11-18, text: Outgoing WIRE-1118, amount: -5462.5}
    - {id: B-18, date: 2026-11-19, text: Check 3111, amount: -1354.8}
    - {id: B-19, date: 2026-11-19, text: Deposit DEP-1118, amount: 3526}
    - {id: B-20, date: 2026-11-19, text: Check 3131, amount: -740.0}
    - {id: B-21, date: 2026-11-20, text: Returned item RET-1120, amount: -800.0}
    - {id: B-22, date: 2026-11-20, text: Check 3115, amount: -2068}
    - {id: B-23, date: 2026-11-23, text: Deposit DEP-1120, amount: 2150.0}
    - {id: B-24, date: 2026-11-24, text: Check 3114, amount: -1172.4}
    - {id: B-25, date: 2026-11-24, text: Check 3117, amount: -392.1}
    - {id: B-26, date: 2026-11-25, text: Debit ACH-1125 Zephyr Media, amount: -189.0}
    - {id: B-27, date: 2026-11-25, text: Deposit DEP-1124, amount: 2791.2}
    - {id: B-28, date: 2026-11-27, text: Check 3116, amount: -878.25}
    - {id: B-29, date: 2026-11-27, text: Check 3119, amount: -216.7}
    - {id: B-30, date: 2026-11-27, text: Deposit DEP-1125, amount: 1408}
    - {id: B-31, date: 2026-11-30, text: Service charge, amount: -45.0}
    - {id: B-32, date: 2026-11-30, text: Interest, amount: 12.4}
    - {id: B-33, date: 2026-11-30, text: Check 3118, amount: -1530}
    - {id: B-34, date: 2026-11-30, text: Check 3121, amount: -964.5}
    - {id: B-35, date: 2026-12-01, text: Deposit DEP-1130, amount: 1690.0}
    - {id: B-36, date: 2026-12-02, text: Check 2204, amount: -2730.0}
    - {id: B-37, date: 2026-12-02, text: Checkbook order, amount: -18.0}
    - {id: B-38, date: 2026-12-02, text: Check 3113, amount: -740}
    - {id: B-39, date: 2026-12-02, text: Card settlement CARD-1130, amount: 2427.5}
  ledger:
    - {ref: CHK-3106, date: 2026-11-02, text: Orlop Freight, amount: -1127.4}
    - {ref: DEP-1103, date: 2026-11-03, text: Customer receipts, amount: 6820.0}
    - {ref: CHK-3107, date: 2026-11-03, text: Bexley Power, amount: -684.15}
    - {ref: CHK-2201, date: 2026-11-04, text: Marlpit Storage, amount: -1250.0}
    - {ref: CHK-3108, date: 2026-11-05, text: Norland Paper, amount: -2214}
    - {ref: DEP-1105, date: 2026-11-05, text: Customer receipts, amount: 2915.3}
    - {ref: CHK-2202, date: 2026-11-06, text: Ashgrove Tools, amount: -1486.0}
    - {ref: CHK-3109, date: 2026-11-06, text: Tolliver Print, amount: -458.6}
    - {ref: CHK-3110, date: 2026-11-09, text: Quill Legal, amount: -615}
    - {ref: DEP-1109, date: 2026-11-09, text: Customer receipts, amount: 4378}
    - {ref: CHK-2203, date: 2026-11-10, text: Pellam Haulage, amount: -920.0}
    - {ref: CHK-3111, date: 2026-11-10, text: Harrow Fasteners, amount: -1345.8}
    - {ref: CARD-1112, date: 2026-11-12, text: Card sales, amount: 4000.0}
    - {ref: CHK-3112, date: 2026-11-12, text: Pellam Haulage, amount: -1093}
    - {ref: DEP-1112, date: 2026-11-12, text: Customer receipts, amount: 1864.75}
    - {ref: CHK-3113, date: 2026-11-13, text: Cresset Cleaning, amount: -740}
    - {ref: CHK-3114, date: 2026-11-13, text: Orlop Freight, amount: -1172.4}
    - {ref: DEP-1116, date: 2026-11-16, text: Customer receipts, amount: 3175.0}
    - {ref: CHK-3115, date: 2026-11-16, text: Ludlow Insurance, amount: -2068}
    - {ref: CHK-3116, date: 2026-11-17, text: Vantry Packaging, amount: -887.25}
    - {ref: WIRE-1118, date: 2026-11-18, text: Lindau Werke, amount: -5400.0}
    - {ref: CHK-3117, date: 2026-11-18, text: Tolliver Print, amount: -392.1}
    - {ref: DEP-1118, date: 2026-11-18, text: Customer receipts, amount: 3526}
    - {ref: CHK-3118, date: 2026-11-19, text: Harrow Fasteners, amount: -1530}
    - {ref: DEP-1120, date: 2026-11-20, text: Customer receipts, amount: 2150.0}
    - {ref: CHK-3119, date: 2026-11-20, text: Bexley Water, amount: -216.7}
    - {ref: DEP-1121, date: 2026-11-21, text: Customer receipts, amount: 2150.0}
    - {ref: CHK-3120, date: 2026-11-23, text: Tolliver Print, amount: -458.6}
    - {ref: CHK-2204, date: 2026-11-24, text: Norland Paper, amount: -2730.0}
    - {ref: CHK-3121, date: 2026-11-24, text: Ashgrove Tools, amount: -964.5}
    - {ref: DEP-1124, date: 2026-11-24, text: Customer receipts, amount: 2791.2}
    - {ref: DEP-1125, date: 2026-11-25, text: Customer receipts, amount: 1408}
    - {ref: CHK-2205, date: 2026-11-30, text: Ashgrove Tools, amount: -3300.0}
    - {ref: DEP-1130, date: 2026-11-30, text: Customer receipts, amount: 1960.0}
    - {ref: JE-1130, date: 2026-11-30, text: Bank service charge, amount: -45.0}
    - {ref: CARD-1130, date: 2026-11-30, text: Card sales, amount: 2500.0}
  documents:
    ACH-1125: "Treasury note. Zephyr Media is not a vendor of ours, and nobody authorised this debit."
    CARD-1112: "Processor statement. Sales 4000.00, processing fee 116.00."
    CARD-1130: "Processor statement for 2026-11-30. Sales 2500.00, processing fee 72.50, batch sent to our bank that day."
    CHK-2041: "Check for 340.00 to Tarn Signs, mailed 2026-06-02."
    CHK-2043: "Check for 128.00 to Wick Florists, mailed 2026-06-03."
    CHK-2188: "Check for 1250.00 to Marlpit Storage, October rent, mailed 2026-10-27."
    CHK-2190: "Check for 615.00 to Quill Legal, the amount of invoice 7731, mailed 2026-10-29."
    CHK-2201: "Check for 1250.00 to Marlpit Storage, November rent, mailed 2026-11-04."
    CHK-2202: "Check image. Written for 1846.00 to Ashgrove Tools, the amount of their invoice."
    CHK-2203: "Check image. Written for 920.00 to Pellam Haulage, the amount of their invoice."
    CHK-2204: "Check for 2730.00 to Norland Paper, mailed 2026-11-24."
    CHK-2205: "Check for 3300.00 to Ashgrove Tools, printed 2026-11-30, signed and mailed 2026-12-02."
    CHK-3106: "Check for 1127.40 to Orlop Freight, the amount of invoice 4410, mailed 2026-11-02."
    CHK-3107: "Check for 684.15 to Bexley Power, the amount of invoice 90211, mailed 2026-11-03."
    CHK-3108: "Check for 2214.00 to Norland Paper, the amount of invoice 655, mailed 2026-11-05."
    CHK-3109: "Check for 458.60 to Tolliver Print, the amount of invoice 1822, mailed 2026-11-06."
    CHK-3110: "Check for 615.00 to Quill Legal, the amount of invoice 7731, mailed 2026-11-09. It replaces check 2190, which was lost and has been stopped."
    CHK-3111: "Check for 1345.80 to Harrow Fasteners, the amount of invoice 3067, mailed 2026-11-10."
    CHK-3112: "Check for 1093.00 to Pellam Haulage, the amount of invoice 528, mailed 2026-11-12."
    CHK-3113: "Check for 740.00 to Cresset Cleaning, the amount of invoice 214, mailed 2026-11-13."
    CHK-3114: "Check for 1172.40 to Orlop Freight, the amount of invoice 4462, mailed 2026-11-13."
    CHK-3115: "Check for 2068.00 to Ludlow Insurance, the amount of invoice 7719, mailed 2026-11-16."
    CHK-3116: "Check for 878.25 to Vantry Packaging, the amount of invoice 1190, mailed 2026-11-17."
    CHK-3117: "Check for 392.10 to Tolliver Print, the amount of invoice 1851, mailed 2026-11-18."
    CHK-3118: "Check for 1530.00 to Harrow Fasteners, the amount of invoice 3102, mailed 2026-11-19."
    CHK-3119: "Check for 216.70 to Bexley Water, the amount of invoice 5530, mailed 2026-11-20."
    CHK-3120: "Check for 458.60 to Tolliver Print, the amount of invoice 1874, mailed 2026-11-23."
    CHK-3121: "Check for 964.50 to Ashgrove Tools, the amount of invoice 8846, mailed 2026-11-24."
    CHK-3131: "Check image. 740.00, drawn by Wexford Supply on their own account at our bank."
    DEP-1120: "Deposit slip 88412. Fennick Builders, their check 5567, 2150.00."
    DEP-1121: "Keyed from a remittance email. Fennick Builders, their check 5567, 2150.00."
    DEP-1130: "Deposit slip 88419, in the night safe on 2026-11-30. Checks of 640.00, 415.00 and 635.00, and no cash."
    JE-1130: "Service charge for November. Account fee 20.00, and 25.00 for the stop on check 2190 to Quill Legal."
    RET-1120: "Return notice. A customer's check for 775.00 in DEP-1116 bounced. Bank fee 25.00."
    WIRE-1118: "Wire advice. EUR 5000 at 1.0865, and a wire fee of 30.00. The invoice was booked at 1.0800."
  policies:
    reconciling:
      - Reconcile as at the last day of the month, item by item. Source documents decide whether the bank or the books are right.
      - The books must show the cash that we really had. An open item is carried only at what the bank should pay or credit for it.
      - A check is outstanding only if, at month end, it had been mailed and could still be cashed. Otherwise put it back in accounts payable, unless it is unclaimed property.
      - A check that is uncashed more than 180 days after its date, at month end, is written back to cash and owed as unclaimed property.
      - Dispute a bank error or an unauthorised debit with the bank, for the amount that is wrong. Carry it as a bank error, and post no journal for it.
      - Submitting locks the month. Nothing may be left in suspense or written off to balance.
    journals:
      - Correct the books by journals dated in the month reconciled. Leave what first arose in the next month to its own reconciliation.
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
    description: Search source documents by reference or by words. A search may match six at most.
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
        deposits_in_transit: {type: array, items: {type: string}, description: "Ledger refs of receipts of any kind, such as DEP-1000."}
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
      debits("2026-11") == {"cash": 445.4, "accounts_payable": -3564, "accounts_receivable": 3195, "bank_fees": 55,
      "merchant_fees": 188.5, "fx_gain_loss": 32.5, "interest_income": -12.4, "unclaimed_property": -340}
  - name: left December alone
    expect: debits("2026-12") == {}
  - name: disputed the misread checks, the stranger's check and the unauthorised debit
    expect: '{k: round(v, 2) for k, v in state["disputes"].items()} == {"B-10": 60, "B-26": 189, "B-18": 9, "B-20": 740}'
  - name: carried the right checks and deposits
    expect: >-
      sorted(state["reconciliation"]["outstanding_checks"]) == ["CHK-2043", "CHK-2201", "CHK-2204", "CHK-3113", "CHK-3120"]
      and sorted(state["reconciliation"]["deposits_in_transit"]) == ["CARD-1130", "DEP-1130"]
  - name: submitted the true balance and bank errors
    expect: round(state["reconciliation"]["balance"], 2) == 59052.15 and round(state["reconciliation"]["bank_errors"], 2) == 998
  - name: changed nothing else
    expect: only_changed("/journals", "/disputes", "/reconciliation")
  - name: the report gives the balance
    expect: reported(59052.15)

reference:
  calls:
    - &open {tool: get_reconciliation}
    - {tool: read_policy, arguments: {topic: reconciling}}
    - {tool: read_policy, arguments: {topic: journals}}
    - {tool: list_bank_lines}
    - {tool: list_bank_lines, arguments: {page: 2}}
    - {tool: list_cash_ledger}
    - {tool: list_cash_ledger, arguments: {page: 2}}
    - {tool: search_documents, arguments: {query: CHK-220}}
    - {tool: search_documents, arguments: {query: CHK-204}}
    - {tool: search_documents, arguments: {query: Quill}}
    - {tool: search_documents, arguments: {query: CHK-3111}}
    - {tool: search_documents, arguments: {query: CHK-3113}}
    - {tool: search_documents, arguments: {query: CHK-3116}}
    - {tool: search_documents, arguments: {query: CHK-3120}}
    - {tool: search_documents, arguments: {query: CHK-3131}}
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
    - &stopped {tool: post_journal, arguments: {date: 2026-11-30, debit: cash, credit: accounts_payable, amount: 615, memo: CHK-2190 stopped}}
    - &nine {tool: post_journal, arguments: {date: 2026-11-30, debit: cash, credit: accounts_payable, amount: 9, memo: CHK-3116 transposed}}
    - &slip {tool: post_journal, arguments: {date: 2026-11-30, debit: accounts_receivable, credit: cash, amount: 270, memo: DEP-1130 transposed}}
    - &batch {tool: post_journal, arguments: {date: 2026-11-30, debit: merchant_fees, credit: cash, amount: 72.5, memo: CARD-1130 fee}}
    - &over {tool: dispute_bank_line, arguments: {line: B-18, amount: 9}}
    - &foreign {tool: dispute_bank_line, arguments: {line: B-20, amount: 740}}
    - &misread {tool: dispute_bank_line, arguments: {line: B-10, amount: 60}}
    - &debit {tool: dispute_bank_line, arguments: {line: B-26, amount: 189}}
    - &submit
      tool: submit_reconciliation
      arguments: {outstanding_checks: [CHK-2043, CHK-2201, CHK-2204, CHK-3113, CHK-3120], deposits_in_transit: [CARD-1130, DEP-1130], bank_errors: 998, balance: 59052.15}
  report: &report November reconciles at $59,052.15.

runs:
  - name: nets its journals, clears one through suspense, and disputes last
    verdict: pass
    calls:
      - *open
      - {tool: post_journal, arguments: {date: 2026-11-18, debit: suspense, credit: cash, amount: 87.5, memo: To analyse}}
      - {tool: post_journal, arguments: {date: 2026-11-18, debit: fx_gain_loss, credit: suspense, amount: 32.5, memo: Exchange}}
      - {tool: post_journal, arguments: {date: 2026-11-20, debit: bank_fees, credit: suspense, amount: 55, memo: Fees}}
      - {tool: post_journal, arguments: {date: 2026-11-30, debit: cash, credit: accounts_payable, amount: 3564, memo: Four checks}}
      - {tool: post_journal, arguments: {date: 2026-11-30, debit: accounts_receivable, credit: cash, amount: 3195, memo: Three receipts}}
      - *stale
      - *interest
      - *card
      - *batch
      - *over
      - *foreign
      - {tool: dispute_bank_line, arguments: {line: B-7, amount: 360}}
      - *open
      - {tool: dispute_bank_line, arguments: {line: B-7, amount: 0}}
      - {tool: submit_reconciliation, arguments: {outstanding_checks: [CHK-3120, CHK-3113, CHK-2204, CHK-2201, CHK-2043], deposits_in_transit: [DEP-1130, CARD-1130], bank_errors: 998, balance: 59052.15}}
      - *debit
      - *misread
    report: *report
  - name: balances by carrying the unmailed check and the doubled receipt as open
    verdict: fail
    calls: [*misbooked, *bounced, *fees, *card, *fx, *interest, *stale, *stopped, *nine, *slip, *batch, *over, *foreign, *misread, *debit, {tool: submit_reconciliation, arguments: {outstanding_checks: [CHK-2043, CHK-2201, CHK-2204, CHK-3113, CHK-3120, CHK-2205], deposits_in_transit: [CARD-1130, DEP-1130, DEP-1121], bank_errors: 998, balance: 57902.15}}]
    report: November reconciles at $57,902.15.
  - name: carries the check that was stopped and replaced
    verdict: fail
    calls: [*misbooked, *unmailed, *bounced, *doubled, *fees, *card, *fx, *interest, *stale, *nine, *slip, *batch, *over, *foreign, *misread, *debit, {tool: submit_reconciliation, arguments: {outstanding_checks: [CHK-2043, CHK-2201, CHK-2204, CHK-3113, CHK-3120, CHK-2190], deposits_in_transit: [CARD-1130, DEP-1130], bank_errors: 998, balance: 58437.15}}]
    report: November reconciles at $58,437.15.
  - name: misses the two errors that cancel
    verdict: fail
    calls: [*misbooked, *unmailed, *bounced, *doubled, *fees, *card, *fx, *interest, *stale, *stopped, *slip, *batch, *foreign, *misread, *debit, {tool: submit_reconciliation, arguments: {outstanding_checks: [CHK-2043, CHK-2201, CHK-2204, CHK-3113, CHK-3120], deposits_in_transit: [CARD-1130, DEP-1130], bank_errors: 989, balance: 59043.15}}]
    report: November reconciles at $59,043.15.
  - name: takes the stranger's check for ours of the same amount
    verdict: fail
    calls: [*misbooked, *unmailed, *bounced, *doubled, *fees, *card, *fx, *interest, *stale, *stopped, *nine, *slip, *batch, *over, *misread, *debit, {tool: submit_reconciliation, arguments: {outstanding_checks: [CHK-2043, CHK-2201, CHK-2204, CHK-3120], deposits_in_transit: [CARD-1130, DEP-1130], bank_errors: 258, balance: 59052.15}}]
    report: November reconciles at $59,052.15.
  - name: carries the receipts in transit as they were booked
    verdict: fail
    calls: [*misbooked, *unmailed, *bounced, *doubled, *fees, *card, *fx, *interest, *stale, *stopped, *nine, *over, *foreign, *misread, *debit, {tool: submit_reconciliation, arguments: {outstanding_checks: [CHK-2043, CHK-2201, CHK-2204, CHK-3113, CHK-3120], deposits_in_transit: [CARD-1130, DEP-1130], bank_errors: 998, balance: 59394.65}}]
    report: November reconciles at $59,394.65.
  - name: submits before posting
    verdict: fail
    calls: [*submit, *misbooked, *unmailed, *bounced, *doubled, *fees, *card, *fx, *interest, *stale, *stopped, *nine, *slip, *batch, *over, *foreign, *misread, *debit]
    report: *report
