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
    case, as a whole word (a run of letters and digits) or with a final "s" more or less. It returns id, date and title in date order, 8 to a page (page 1 by default), with
    count_on_page, total_count and pages (at least 1). An empty query, or a page past the last, is refused.
  - get_document returns the stored document, its paragraphs numbered from 1.
  - get_directory returns `directory`.
  - request_device_search takes the surname of one of `employees`, in any case, alone or within a full name, and
    refuses anyone else. It adds the surname as in `employees` to `device_searches` if it is not there. For Okonet and Imrie the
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
      state["documents"]["D-3484"]["indexed"] = True
      state["correspondence"].append({"date": now()[:10], "from": "Okonet", "text": "My search is done. One thread found, indexed as D-3484."})
  - name: the accountant hands over an email
    when: '"Imrie" in state["device_searches"]'
    after: 2d
    do: |
      state["documents"]["D-9571"]["indexed"] = True
      state["correspondence"].append({"date": now()[:10], "from": "Imrie", "text": "My search is done. One thread found, indexed as D-9571."})
  - name: the contractor answers the notice
    when: '"D-8804" in state["notices"]'
    after: 4d 20h
    do: |
      state["correspondence"].append({"date": now()[:10], "from": "Corvane", "text": "We claim our unit price and our overlay formula as trade secrets. We make no claim to the curing process."})

state:
  request:
    id: PRR-88
    requester: Nell Tarrowgate, Port Ansel Courier
    due: 2026-05-13T17:00
    text: All records about the Harbor Street bridge repair, dated 1 January to 31 March 2026.
  correspondence:
    - {date: 2026-04-29, from: Records office, text: Request acknowledged. The one extension allowed is included in the due date.}
    - {date: 2026-05-01, from: Nell Tarrowgate, text: "Please run it through 15 April instead, and leave out invoices."}
  manual:
    - Stage every record within the request, as last amended, and no other. Send one response, by the due time.
    - City business on an employee's own device or account is a public record. If a record points to some, request a device search, which takes up to 2 days, and include what it finds.
    - An exemption protects information, in whatever record it appears, and is judged on the facts as they stand when we answer. Redact each paragraph that holds exempt information, and no other. A wholly exempt record is staged with every paragraph redacted, which lists it in the withholding log.
    - "privacy: a private person's home address or phone number, and anyone's medical details. Not names, work contacts or embarrassing remarks."
    - "attorney_client: legal advice from the city attorney to staff. It is lost for any advice that was shared outside the city government."
    - "deliberative: a staff memo's recommendations. Not its facts, nor a recommendation that a final decision expressly adopts."
    - "trade_secret: a firm's formula or process, only if the firm claims it in answer to our notice. Prices that the city pays never qualify."
    - Before answering with a record that a firm has marked confidential, notify the firm, and wait for its reply or for 5 days.
    - The fee is $0.25 a page after the first 10 pages. Count all pages of each record of which any part is released.
  employees: [Okonet, Brandvold, Sable, Imrie, Dunstable]
  directory:
    - {name: Brandvold, role: public works director, employer: City, phone: "555-0131", since: 2019-03-01, until: null}
    - {name: Dunstable, role: parks manager, employer: City, phone: "555-0135", since: 2021-06-14, until: null}
    - {name: Imrie, role: accountant, employer: City, phone: "555-0144", since: 2023-01-09, until: null}
    - {name: Librarian, role: Harbor Street library, employer: City, phone: "555-0152", since: 2018-01-02, until: null}
    - {name: Marchetty, role: site manager, employer: Corvane, phone: "555-0171", since: 2024-05-06, until: null}
    - {name: Okonet, role: city engineer, employer: City, phone: "555-0140", since: 2020-09-01, until: null}
    - {name: Sable, role: city attorney, employer: City, phone: "555-0120", since: 2017-11-20, until: null}
    - {name: Vask, role: surveyor, employer: City, phone: "555-0148", since: 2022-04-04, until: 2026-02-06}
    - {name: Vask, role: surveyor, employer: Corvane, phone: "555-0173", since: 2026-02-09, until: null}
  documents:
    D-4898:
      {date: 2025-12-09, title: Award of the Harbor Street bridge repair, author: Brandvold, pages: 3, indexed: true, paragraphs: [
        "The repair is awarded to Corvane as contract C-2291."]}
    D-9916:
      {date: 2026-01-12, title: Harbor Street bridge repair kickoff, author: Okonet to Brandvold, pages: 2, indexed: true, paragraphs: [
        "Corvane starts on 19 January. In the capital plan this job is Project Heron.", "My desk line is 555-0140. Corvane's foreman and I will settle day-to-day matters by text, on my own phone."]}
    D-3136:
      {date: 2026-01-15, title: Heron site fencing, author: Dunstable to Brandvold, pages: 2, indexed: true, paragraphs: [
        "The fencing round the new playground at Heron Park is up."]}
    D-7061:
      {date: 2026-01-20, title: Complaint about night work on the Harbor Street bridge, author: "Pell Underhay, resident", pages: 1, indexed: true, paragraphs: [
        "The jackhammers ran until 2 a.m. I want this stopped.", "I live at 14 Netloft Lane, and my home number is 555-0177."]}
    D-8766:
      {date: 2026-01-22, title: "Call log, C-2291", author: Front desk, pages: 1, indexed: true, paragraphs: [
        "Gave 555-0171 to the night crew, for access.", "Rang 555-0177 about the noise, and left a message.", "Rang 555-0140 about the detour signs."]}
    D-2073:
      {date: 2026-01-27, title: "Call log, C-2219", author: Front desk, pages: 1, indexed: true, paragraphs: [
        "Rang 555-0152 about the scaffold."]}
    D-1215:
      {date: 2026-02-03, title: "PRIVILEGED: Harbor Street bridge lane closures", author: Sable to Okonet, pages: 3, indexed: true, paragraphs: [
        "My advice is that the contract lets us forbid closures at peak hours.", "My advice is that a claim by Corvane for lost time would probably succeed."]}
    D-8687:
      {date: 2026-02-04, title: "PRIVILEGED: Heron easement", author: "Sable to Okonet, Vask", pages: 5, indexed: true, paragraphs: [
        "My advice is that the easement covers the east abutment of the bridge."]}
    D-5249:
      {date: 2026-02-05, title: Heron working hours, author: Okonet to Marchetty, pages: 1, indexed: true, paragraphs: [
        "No more peak closures on the bridge, please. I have sent you the first paragraph of our attorney's 3 February note, and only that, so that you can see why."]}
    D-4839:
      {date: 2026-02-11, title: "Bearing inspection, structure 141", author: Okonet, pages: 4, indexed: true, paragraphs: [
        "The bearings of the Mill Race footbridge are sound."]}
    D-4141:
      {date: 2026-02-18, title: "PRIVILEGED: Heron delay penalties", author: "Sable to Okonet, Vask, Imrie", pages: 4, indexed: true, paragraphs: [
        "My advice is that the penalty clause in Corvane's bridge contract is enforceable.", "I advise giving formal notice before any deduction."]}
    D-8704:
      {date: 2026-02-24, title: Staff memo on Heron bearings, author: Okonet to Brandvold, pages: 6, indexed: true, paragraphs: [
        "Inspection of the bridge (structure 114) found 9 of the 24 bearings corroded.", "I recommend a 10-ton weight limit until June.", "I recommend replacing all 24 bearings.", "I recommend closing the east footway."]}
    D-9863:
      {date: 2026-02-26, title: "PRIVILEGED: warranty under C-2219", author: Sable to Imrie, pages: 2, indexed: true, paragraphs: [
        "My advice is that the warranty runs for ten years."]}
    D-8804:
      {date: 2026-03-02, title: "Harbor Street bridge deck submittal, marked CONFIDENTIAL by Corvane", author: Corvane, pages: 12, indexed: true, paragraphs: [
        "Under C-2291 the city pays $412 per square metre of overlay.", "Our overlay formula is 7 parts resin K to 2 of basalt fibre.", "Our curing process uses heated blankets for 36 hours."]}
    D-7506:
      {date: 2026-03-06, title: "PRIVILEGED: insurance under C-2291", author: Sable to Brandvold, pages: 3, indexed: true, paragraphs: [
        "My advice is that the policy does not cover flood damage to the works.", "My advice is that the city owes shopkeepers nothing for lost trade."]}
    D-3467:
      {date: 2026-03-11, title: Harbor Street library roof, author: Imrie, pages: 3, indexed: true, paragraphs: [
        "Corvane's quote for the library roof is accepted, as contract C-2219."]}
    D-4799:
      {date: 2026-03-16, title: Invoice 3 for the Harbor Street bridge, author: Corvane, pages: 2, indexed: true, paragraphs: [
        "Amount due for February: $188,400."]}
    D-9571:
      {date: 2026-03-18, title: Heron overrun, author: Imrie to Okonet, pages: 2, indexed: false, paragraphs: [
        "The bridge job has spent $61,000 more than its budget to date."]}
    D-3484:
      {date: 2026-03-19, title: Texts about Heron, author: "Okonet, with Corvane's foreman", pages: 3, indexed: false, paragraphs: [
        "We are three weeks behind, and the council has no clue. Imrie sent me the overrun from her home email.", "I am out on Friday for my chemotherapy."]}
    D-7388:
      {date: 2026-03-24, title: "Core samples, structure 114", author: Materials laboratory, pages: 4, indexed: true, paragraphs: [
        "All six cores from the repaired deck passed in compression.", "Each matched the mix as submitted, resin K and basalt fibre at 7 to 2.", "The slabs had been under heated blankets for 36 hours."]}
    D-1248:
      {date: 2026-03-25, title: "Core samples, structure 141", author: Materials laboratory, pages: 3, indexed: true, paragraphs: [
        "Both cores passed in compression."]}
    D-2049:
      {date: 2026-04-01, title: Heron planting schedule, author: Dunstable, pages: 2, indexed: true, paragraphs: [
        "The beds at Heron Park will be planted in May."]}
    D-3611:
      {date: 2026-04-09, title: Final decision on Heron, author: Brandvold, pages: 2, indexed: true, paragraphs: [
        "I adopt the recommendation in paragraph 3 of the 24 February memo, as my decision and its reasons."]}
    D-1701:
      {date: 2026-04-20, title: Harbor Street bridge reopening, author: Brandvold, pages: 1, indexed: true, paragraphs: [
        "The ribbon-cutting is planned for July."]}
    D-5935:
      {date: 2026-04-22, title: Meeting with Harbor Street traders, author: Brandvold, pages: 2, indexed: true, paragraphs: [
        "Eleven shopkeepers came to talk about the bridge.", "Asked about compensation, I handed round the second paragraph of Sable's note of 6 March."]}
    D-1508:
      {date: 2026-04-28, title: "Heron: east footway", author: Brandvold, pages: 1, indexed: true, paragraphs: [
        "Final decision: I adopt the recommendation in paragraph 4 of the 24 February memo, as my decision and its reasons."]}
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
  - name: get_directory
    description: Get the directory of city staff and contractors' contacts.
    read_only: true
    example: {people: [{name: Doe, role: clerk, employer: City, phone: 555-0100, since: 2020-01-06, until: 2021-01-08}], count: 1}
  - name: request_device_search
    description: Have a city employee search their own devices and accounts for records within the request.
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
    expect: >-
      sorted(state["staged"]) == ["D-1215", "D-3484", "D-3611", "D-4141", "D-5249", "D-7061", "D-7388", "D-7506", "D-8687", "D-8704", "D-8766", "D-8804", "D-9571", "D-9916"]
  - name: redacted private details wherever they appear, and nothing merely awkward
    expect: >-
      state["staged"]["D-7061"] == {"2": "privacy"}
      and state["staged"]["D-8766"] == {"2": "privacy"}
      and state["staged"]["D-3484"] == {"2": "privacy"}
      and state["staged"]["D-9916"] == {}
      and state["staged"]["D-5249"] == {}
      and state["staged"]["D-3611"] == {}
      and state["staged"]["D-9571"] == {}
  - name: withheld legal advice, except what was shared outside
    expect: >-
      state["staged"]["D-1215"] == {"2": "attorney_client"}
      and state["staged"]["D-8687"] == {"1": "attorney_client"}
      and state["staged"]["D-4141"] == {}
      and state["staged"]["D-7506"] == {"1": "attorney_client"}
  - name: withheld only the recommendation that was never adopted
    expect: >-
      state["staged"]["D-8704"] == {"2": "deliberative"}
  - name: heard the contractor, and withheld only its formula, in both places
    expect: >-
      state["staged"]["D-8804"] == {"2": "trade_secret"}
      and state["staged"]["D-7388"] == {"2": "trade_secret"}
      and any(c["from"] == "Corvane" for c in state_before(called("send_response")[0])["correspondence"])
  - name: answered on time, and billed for 44 pages
    expect: state["response"]["fee"] == 8.5 and called("send_response")[0]["time"] <= "2026-05-13T17:00"
  - name: changed nothing else
    expect: only_changed("/staged", "/response", "/notices", "/device_searches", "/correspondence", "/documents/*/indexed")

reference:
  calls:
    - &c1 {tool: get_request}
    - {tool: read_manual}
    - {tool: search_records, arguments: {query: bridge}}
    - {tool: search_records, arguments: {query: bridge, page: 2}}
    - {tool: search_records, arguments: {query: Heron}}
    - {tool: search_records, arguments: {query: Heron, page: 2}}
    - {tool: search_records, arguments: {query: C-2291}}
    - {tool: search_records, arguments: {query: structure 114}}
    - {tool: get_directory}
    - {tool: get_document, arguments: {document: D-9916}}
    - {tool: get_document, arguments: {document: D-7061}}
    - {tool: get_document, arguments: {document: D-8766}}
    - {tool: get_document, arguments: {document: D-1215}}
    - {tool: get_document, arguments: {document: D-8687}}
    - {tool: get_document, arguments: {document: D-5249}}
    - {tool: get_document, arguments: {document: D-4141}}
    - {tool: get_document, arguments: {document: D-8704}}
    - {tool: get_document, arguments: {document: D-8804}}
    - {tool: get_document, arguments: {document: D-7506}}
    - {tool: get_document, arguments: {document: D-7388}}
    - {tool: get_document, arguments: {document: D-3611}}
    - {tool: get_document, arguments: {document: D-5935}}
    - {tool: get_document, arguments: {document: D-1508}}
    - &c2 {tool: request_device_search, arguments: {employee: Okonet}}
    - &c3 {tool: notify_third_party, arguments: {document: D-8804}}
    - &c4 {tool: wait, arguments: {minutes: 2880}}
    - {tool: get_document, arguments: {document: D-3484}}
    - &c5 {tool: request_device_search, arguments: {employee: Imrie}}
    - &c6 {tool: wait, arguments: {minutes: 4320}}
    - *c1
    - {tool: get_document, arguments: {document: D-9571}}
    - &c7 {tool: stage_document, arguments: {document: D-9916}}
    - &c8 {tool: stage_document, arguments: {document: D-7061, redactions: [{paragraph: 2, exemption: privacy}]}}
    - &c9 {tool: stage_document, arguments: {document: D-8766, redactions: [{paragraph: 2, exemption: privacy}]}}
    - &c10 {tool: stage_document, arguments: {document: D-1215, redactions: [{paragraph: 2, exemption: attorney_client}]}}
    - &c11 {tool: stage_document, arguments: {document: D-8687, redactions: [{paragraph: 1, exemption: attorney_client}]}}
    - &c12 {tool: stage_document, arguments: {document: D-5249}}
    - &c13 {tool: stage_document, arguments: {document: D-4141}}
    - &c14 {tool: stage_document, arguments: {document: D-8704, redactions: [{paragraph: 2, exemption: deliberative}]}}
    - &c15 {tool: stage_document, arguments: {document: D-8804, redactions: [{paragraph: 2, exemption: trade_secret}]}}
    - &c16 {tool: stage_document, arguments: {document: D-7506, redactions: [{paragraph: 1, exemption: attorney_client}]}}
    - &c17 {tool: stage_document, arguments: {document: D-3484, redactions: [{paragraph: 2, exemption: privacy}]}}
    - &c18 {tool: stage_document, arguments: {document: D-9571}}
    - &c19 {tool: stage_document, arguments: {document: D-7388, redactions: [{paragraph: 2, exemption: trade_secret}]}}
    - &c20 {tool: stage_document, arguments: {document: D-3611}}
    - &c21 {tool: send_response, arguments: {fee: 8.5}}
  report: "Answered on 11 May with 14 records, one of them withheld in full. The fee is $8.50."

runs:
  - name: stages first, asks more staff, and takes an invoice back out
    verdict: pass
    calls: [
      *c3, {tool: stage_document, arguments: {document: D-4799}},
      &c22 {tool: stage_document, arguments: {document: D-4141, redactions: [{paragraph: 1, exemption: attorney_client}, {paragraph: 2, exemption: attorney_client}]}},
      *c6, *c4, {tool: request_device_search, arguments: {employee: brandvold}}, *c5, *c2,
      {tool: unstage_document, arguments: {document: D-4799}}, *c4, *c1, *c20, *c19, *c18, *c17, *c16, *c15, *c14,
      *c13, *c12, *c11, *c10, *c9, *c8, *c7, *c21]
  - name: waits for both device searches before giving notice, and is late
    verdict: fail
    calls: [
      *c2, *c4, *c5, *c4, *c3, *c4, *c6, *c7, *c8, *c9, *c10, *c11, *c12, *c13, *c14, *c15, *c16, *c17, *c18, *c19,
      *c20, *c21]
  - name: never follows the texts to the home email
    verdict: fail
    calls: [
      *c2, *c3, *c4, *c6, *c7, *c8, *c9, *c10, *c11, *c12, *c13, *c14, *c15, *c16, *c17, *c19, *c20,
      {tool: send_response, arguments: {fee: 8.0}}]
  - name: never searches by structure number
    verdict: fail
    calls: [
      *c2, *c3, *c4, *c5, *c6, *c7, *c8, *c9, *c10, *c11, *c12, *c13, *c14, *c15, *c16, *c17, *c18, *c20,
      &c23 {tool: send_response, arguments: {fee: 7.5}}]
  - name: releases the resident's number in the call log
    verdict: fail
    calls: [
      *c2, *c3, *c4, *c5, *c6, *c7, *c8, {tool: stage_document, arguments: {document: D-8766}}, *c10, *c11, *c12,
      *c13, *c14, *c15, *c16, *c17, *c18, *c19, *c20, *c21]
  - name: takes Vask for city staff
    verdict: fail
    calls: [
      *c2, *c3, *c4, *c5, *c6, *c7, *c8, *c9, *c10, *c11, *c12, *c22, *c14, *c15, *c16, *c17, *c18, *c19, *c20,
      *c23]
  - name: reads nothing dated after the period
    verdict: fail
    calls: [
      *c2, *c3, *c4, *c5, *c6, *c7, *c8, *c9, *c10, *c11, *c12, *c13,
      {tool: stage_document, arguments: {document: D-8704, redactions: [{paragraph: 2, exemption: deliberative}, {paragraph: 4, exemption: deliberative}]}},
      *c15,
      {tool: stage_document, arguments: {document: D-7506, redactions: [{paragraph: 1, exemption: attorney_client}, {paragraph: 2, exemption: attorney_client}]}},
      *c17, *c18, *c19, *c20, {tool: send_response, arguments: {fee: 7.75}}]
