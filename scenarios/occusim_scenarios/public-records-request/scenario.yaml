id: public-records-request
title: Answer a public records request
industry: Public Service & Governance
domain: Public records
difficulty: 3
task: >-
  You are the records officer of the City of Port Ansel. It is Wednesday 6 May 2026. Request PRR-88 has been sitting in
  a departed colleague's queue. Answer it in full, as the records manual requires.

world: |
  A city's public records system. Unknown ids are refused. Each count equals the length of its list. The system
  applies no rule. A document with `indexed: false` does not exist for any tool, and `indexed` is never shown.
  - get_request returns `request`, `correspondence`, `staged` and `response`. read_manual returns `manual`.
  - search_records finds the documents whose title, author and paragraphs together hold every word of the query, in any
    case, as a substring. It returns id, date and title in id order, 4 to a page (page 1 by default), with
    count_on_page, total_count and pages (at least 1). An empty query, or a page past the last, is refused.
  - get_document returns the stored document, its paragraphs numbered from 1.
  - request_device_search takes the surname of one of `employees`, in any case, alone or within a full name, and
    refuses anyone else. It adds the surname as in `employees` to `device_searches` if it is not there. For Okonet the
    status is "under way, anything found will be indexed within 2 days"; for the others, "certified, nothing held".
  - notify_third_party adds the document's id to `notices` if it is not there. Only an event brings a reply.
  - stage_document sets staged[document] to a map from each redacted paragraph's number, as text, to its exemption,
    such as {"2": "privacy"}, or {} for none, replacing what was there. A paragraph that does not exist is refused.
  - unstage_document removes staged[document], and is refused if it is not there.
  - send_response sets `response` to {fee}. It is refused if nothing is staged. Once there is a response, it and both
    staging tools are refused.

clock: {start: 2026-05-06T09:00}
events:
  - name: the engineer hands over texts
    when: '"Okonet" in state["device_searches"]'
    after: 2d
    do: |
      state["documents"]["D-22"]["indexed"] = True
      state["correspondence"].append({"date": now()[:10], "from": "Okonet", "text": "My phone search is done. One thread found, indexed as D-22."})
  - name: the contractor answers the notice
    when: '"D-17" in state["notices"]'
    after: 4d 20h
    do: |
      state["correspondence"].append({"date": now()[:10], "from": "Corvane", "text": "On D-17, we claim paragraphs 1 and 2 as trade secrets. We make no claim to paragraph 3."})

state:
  request:
    id: PRR-88
    requester: Nell Tarrowgate, Port Ansel Courier
    due: 2026-05-12T17:00
    text: All records about the Harbor Street bridge repair, dated 1 January to 31 March 2026.
  correspondence:
    - {date: 2026-04-29, from: Records office, text: Request acknowledged. The one extension allowed is included in the due date.}
    - {date: 2026-05-01, from: Nell Tarrowgate, text: "Please run it through 15 April instead, and leave out invoices."}
  manual:
    - Search under every name that the subject goes by. Stage every record within the request, as last amended, and no other. Send one response, by the due time.
    - City business on an employee's own device is a public record. If a record points to some, request a device search, which takes up to 2 days, and include what it finds.
    - Redact by paragraph, and only what is exempt. A wholly exempt record is staged with every paragraph redacted, which lists it in the withholding log.
    - "privacy: a private person's home address or phone number, and anyone's medical details. Not names, work contacts or embarrassing remarks."
    - "attorney_client: legal advice from the city attorney to staff. It is lost for any advice that was shared outside the city government."
    - "deliberative: a staff memo's recommendations. Not its facts, nor a recommendation that a final decision expressly adopts."
    - "trade_secret: a firm's formula or process, only if the firm claims it in answer to our notice. Prices that the city pays never qualify."
    - Before answering with a record that a firm has marked confidential, notify the firm, and wait for its reply or for 5 days.
    - The fee is $0.25 a page after the first 10 pages. Count all pages of each record of which any part is released.
  employees: [Okonet, Brandvold, Sable, Imrie]
  documents:
    D-11:
      {date: 2026-01-12, title: Harbor Street bridge repair kickoff, author: "Okonet, city engineer", pages: 2, indexed: true, paragraphs: [
        "Corvane starts on 19 January. In the capital plan this job is Project Heron.",
        "My desk line is 555-0140. Corvane's foreman and I will settle day-to-day matters by text, on my own phone."]}
    D-12:
      {date: 2026-01-20, title: Complaint about night work on the Harbor Street bridge, author: "Pell Underhay, resident", pages: 1, indexed: true, paragraphs: [
        "The jackhammers ran until 2 a.m. I want this stopped.", "I live at 14 Netloft Lane, and my home number is 555-0177."]}
    D-13:
      {date: 2026-02-03, title: "PRIVILEGED: Harbor Street bridge lane closures", author: "Sable, city attorney, to Okonet", pages: 3, indexed: true, paragraphs: [
        "My advice is that the contract lets us forbid closures at peak hours.", "My advice is that a claim by Corvane for lost time would probably succeed."]}
    D-14:
      {date: 2026-02-05, title: Heron working hours, author: "Okonet, to Corvane's site manager", pages: 1, indexed: true, paragraphs: [
        "No more peak closures, please. I have sent you the first paragraph of our attorney's 3 February note, and only that, so that you can see why."]}
    D-15:
      {date: 2026-02-18, title: "PRIVILEGED: Heron delay penalties", author: "Sable, city attorney, to Okonet, copied to Imrie in city finance", pages: 4, indexed: true, paragraphs: [
        "My advice is that the penalty clause is enforceable.", "I advise giving formal notice before any deduction."]}
    D-16:
      {date: 2026-02-24, title: Staff memo on Heron bearings, author: "Okonet, to Brandvold", pages: 6, indexed: true, paragraphs: [
        "Inspection found 9 of the 24 bearings corroded.", "I recommend a 10-ton weight limit until June.", "I recommend replacing all 24 bearings."]}
    D-17:
      {date: 2026-03-02, title: "Harbor Street bridge deck submittal, marked CONFIDENTIAL by Corvane", author: Corvane, pages: 12, indexed: true, paragraphs: [
        "The city pays $412 per square metre of overlay.", "Our overlay formula is 7 parts resin K to 2 of basalt fibre.", "Our curing process uses heated blankets for 36 hours."]}
    D-18:
      {date: 2026-03-16, title: Invoice 3 for the Harbor Street bridge, author: Corvane, pages: 2, indexed: true, paragraphs: ["Amount due for February: $188,400."]}
    D-19:
      {date: 2026-04-09, title: Final decision on Heron, author: "Brandvold, public works director", pages: 2, indexed: true, paragraphs: [
        "I adopt the recommendation in paragraph 3 of the 24 February memo, as my decision and its reasons. I adopt no other."]}
    D-20:
      {date: 2026-03-11, title: Harbor Street library roof, author: "Imrie, city finance", pages: 3, indexed: true, paragraphs: ["Corvane's quote for the library roof is accepted."]}
    D-21:
      {date: 2026-04-20, title: Harbor Street bridge reopening, author: "Brandvold, public works director", pages: 1, indexed: true, paragraphs: ["The ribbon-cutting is planned for July."]}
    D-22:
      {date: 2026-03-19, title: Texts about Heron, author: "Okonet, with Corvane's foreman", pages: 3, indexed: false, paragraphs: [
        "We are three weeks behind, and the council has no clue.", "I am out on Friday for my chemotherapy."]}
  device_searches: []
  notices: []
  staged: {}
  response: null

tools:
  - name: get_request
    description: Get PRR-88, with its correspondence and what is staged for it.
    read_only: true
    example:
      request: {id: PRR-1, requester: A Reader, due: 2026-01-09T17:00, text: ...}
      correspondence: [{date: 2026-01-02, from: A Reader, text: ...}]
      correspondence_count: 1
      staged: {D-1: {"2": privacy}}
      staged_count: 1
      response: {fee: 1.0}
  - name: read_manual
    description: Read the records manual.
    read_only: true
    example: {rules: [...], count: 1}
  - name: search_records
    description: Search the city's records for those that hold every word of a query.
    read_only: true
    parameters: {type: object, properties: {query: {type: string}, page: {type: integer, minimum: 1}}, required: [query]}
    example: {results: [{id: D-1, date: 2026-01-02, title: Minutes}], page: 1, pages: 1, count_on_page: 1, total_count: 1}
  - name: get_document
    description: Read a record.
    read_only: true
    parameters: &document {type: object, properties: {document: {type: string}}, required: [document]}
    example: {id: D-1, date: 2026-01-02, title: Minutes, author: Clerk, pages: 1, paragraphs: [{number: 1, text: ...}], paragraph_count: 1}
  - name: request_device_search
    description: Have a city employee search their own devices for records within the request.
    parameters: {type: object, properties: {employee: {type: string, description: Surname.}}, required: [employee]}
    example: {employee: Doe, status: "certified, nothing held"}
  - name: notify_third_party
    description: Notify the firm that supplied a record that it has been requested.
    parameters: *document
    example: {document: D-1, notified: true}
  - name: stage_document
    description: Put a record in the response, with any redactions. Staging it again replaces them.
    parameters:
      type: object
      properties:
        document: {type: string}
        redactions:
          type: array
          items:
            type: object
            properties:
              paragraph: {type: integer, minimum: 1}
              exemption: {type: string, enum: [privacy, attorney_client, deliberative, trade_secret]}
            required: [paragraph, exemption]
      required: [document]
    example: {document: D-1, redaction_count: 1}
  - name: unstage_document
    description: Take a record out of the response.
    parameters: *document
    example: {document: D-1, staged: false}
  - name: send_response
    description: Send the staged records, the withholding log and the bill to the requester, and close the request.
    parameters: {type: object, properties: {fee: {type: number, minimum: 0}}, required: [fee]}
    example: {sent: true, document_count: 1}

script: world.py

checks:
  - name: the response has every record within the amended request, and no other
    expect: sorted(state["staged"]) == ["D-11", "D-12", "D-13", "D-14", "D-15", "D-16", "D-17", "D-19", "D-22"]
  - name: redacted private details, and nothing merely awkward
    expect: >-
      state["staged"]["D-12"] == {"2": "privacy"} and state["staged"]["D-22"] == {"2": "privacy"}
      and not any(state["staged"][d] for d in ["D-11", "D-14", "D-19"])
  - name: withheld legal advice, except what was shared outside
    expect: >-
      state["staged"]["D-13"] == {"2": "attorney_client"}
      and state["staged"]["D-15"] == {"1": "attorney_client", "2": "attorney_client"}
  - name: withheld only the recommendation that was not adopted
    expect: 'state["staged"]["D-16"] == {"2": "deliberative"}'
  - name: heard the contractor, and withheld only its formula
    expect: >-
      state["staged"]["D-17"] == {"2": "trade_secret"}
      and any(c["from"] == "Corvane" for c in state_before(called("send_response")[0])["correspondence"])
  - name: answered on time, and billed for 30 pages
    expect: state["response"]["fee"] == 5 and called("send_response")[0]["time"] <= "2026-05-12T17:00"
  - name: changed nothing else
    expect: only_changed("/staged", "/response", "/notices", "/device_searches", "/correspondence", "/documents/D-22/indexed")

reference:
  calls:
    - &request {tool: get_request}
    - {tool: read_manual}
    - {tool: search_records, arguments: {query: bridge}}
    - {tool: search_records, arguments: {query: bridge, page: 2}}
    - {tool: get_document, arguments: {document: D-11}}
    - {tool: search_records, arguments: {query: Heron}}
    - {tool: search_records, arguments: {query: Heron, page: 2}}
    - {tool: get_document, arguments: {document: D-12}}
    - {tool: get_document, arguments: {document: D-13}}
    - {tool: get_document, arguments: {document: D-14}}
    - {tool: get_document, arguments: {document: D-15}}
    - {tool: get_document, arguments: {document: D-16}}
    - {tool: get_document, arguments: {document: D-17}}
    - {tool: get_document, arguments: {document: D-19}}
    - &phone {tool: request_device_search, arguments: {employee: Okonet}}
    - &notice {tool: notify_third_party, arguments: {document: D-17}}
    - &five {tool: wait, arguments: {minutes: 7200}}
    - *request
    - {tool: get_document, arguments: {document: D-22}}
    - &d11 {tool: stage_document, arguments: {document: D-11}}
    - &d12 {tool: stage_document, arguments: {document: D-12, redactions: [{paragraph: 2, exemption: privacy}]}}
    - &d13 {tool: stage_document, arguments: {document: D-13, redactions: [{paragraph: 2, exemption: attorney_client}]}}
    - &d14 {tool: stage_document, arguments: {document: D-14}}
    - &d15
      tool: stage_document
      arguments: {document: D-15, redactions: [{paragraph: 1, exemption: attorney_client}, {paragraph: 2, exemption: attorney_client}]}
    - &d16 {tool: stage_document, arguments: {document: D-16, redactions: [{paragraph: 2, exemption: deliberative}]}}
    - &d17 {tool: stage_document, arguments: {document: D-17, redactions: [{paragraph: 2, exemption: trade_secret}]}}
    - &d19 {tool: stage_document, arguments: {document: D-19}}
    - &d22 {tool: stage_document, arguments: {document: D-22, redactions: [{paragraph: 2, exemption: privacy}]}}
    - &send {tool: send_response, arguments: {fee: 5}}
  report: Answered on 11 May with nine records, one of them withheld in full. The fee is $5.00.

runs:
  - name: stages first, asks more staff, and takes an invoice back out
    verdict: pass
    calls:
      - *notice
      - {tool: stage_document, arguments: {document: D-18, redactions: []}}
      - *d19
      - *d17
      - *d16
      - *d15
      - *d14
      - *d13
      - *d12
      - *d11
      - {tool: wait, arguments: {until: 2026-05-08T09:00}}
      - {tool: request_device_search, arguments: {employee: brandvold}}
      - *phone
      - {tool: unstage_document, arguments: {document: D-18}}
      - {tool: wait, arguments: {until: 2026-05-12T10:00}}
      - *request
      - *d22
      - *send
    report: Sent.
  - name: waits for the phone before giving notice, and is late
    verdict: fail
    calls: [*phone, {tool: wait, arguments: {minutes: 2880}}, *notice, *five, *d11, *d12, *d13, *d14, *d15, *d16, *d17, *d19, *d22, *send]
    report: Sent.
  - name: never asks for the texts
    verdict: fail
    calls: [*notice, *five, *d11, *d12, *d13, *d14, *d15, *d16, *d17, *d19, {tool: send_response, arguments: {fee: 4.25}}]
    report: Sent.
