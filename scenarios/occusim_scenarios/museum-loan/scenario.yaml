id: museum-loan
title: Arrange an outgoing loan
industry: Education & Culture
domain: Museum registration
difficulty: 2
task: >-
  You are the registrar of the Aldergrove Museum. The Kunsthalle Brevenau, abroad, has asked for six objects for its
  summer exhibition, and our curator would love to send them all. Under our loans policy, settle the request and take
  what we lend as far as booked outbound transport.

world: |
  A museum's loans system. Money is in US dollars. Unknown ids are refused. Each count equals the length of its list.
  The system applies no policy.
  - get_loan returns `request`, `terms`, `agreement_issued`, `approvals`, `certificates` and `bookings` as they stand, with the
    counts of its example.
  - read_policy returns `policy`, get_object the stored object, list_transport `transport`.
  - ask_borrower gives the answer of the borrower's registrar, and stores nothing.
  - ask_director adds the object's id to `approvals` if it is not there, and replies "approved".
  - lend_object sets terms[object] to {decision: "lend", insured_value, microclimate}. decline_object sets it to
    {decision: "decline", reason}. Either replaces earlier terms, and is refused once `agreement_issued` is true.
  - issue_agreement sets `agreement_issued` to true. It is refused if it is so already, or any object has no terms.
  - request_certificate is refused until the agreement is issued. The first call sets `certificate_requested` to true
    and replies "requested, expect it within a day"; an event then files the certificate. While `certificates` is
    still empty, another call is refused. After that, a call appends {cover: {object: insured_value}} for every object
    lent, exactly as in `terms`, to `certificates` (unless the last one already says the same), and replies "reissued".
  - book_transport sets bookings[service] to {objects, courier}, replacing any booking on that service; an empty list
    of objects removes it. It is refused for an object that is not lent in `terms`, or for a courier on a service
    with no courier_seat.

clock: {start: 2026-03-09T09:00}
events:
  - name: the broker files a certificate from the old values
    when: state["certificate_requested"]
    after: 20h
    do: |
      cover = {k: t["insured_value"] for k, t in state["terms"].items() if t["decision"] == "lend"}
      if "OB-1" in cover:
          cover["OB-1"] = 900000
      state["certificates"].append({"cover": cover})

people:
  - id: borrower
    role: The registrar of the Kunsthalle Brevenau. Friendly and exact, and answers only what is asked.
    knows:
      - about: [galler, room, where, space, venue, humid, rh, climate, environment, facilit, chang]
        says: The show has moved from the Main Gallery to the East Wing, where the loggers read 41 to 58% RH. We can take sealed microclimate cases.
      - about: [hour, light, lit, lux, open, evening, exposure, chang]
        says: The lights will be on 60 hours a week, with cleaning and evening events. 50 lux is as low as we can go, and we need each object for all 12 weeks, with no rotation.
      - about: [install, date, arriv, when, deliver, schedul, chang]
        says: The exhibition's dates stand, but installation is now on 8 May at 09:00.
      - about: [insur, certificate, cover, broker]
        says: Our broker deals with that. Send a certificate request once the agreement is issued, and another if anything needs correcting.
    otherwise: I can tell you about the gallery, the lighting, the installation date or the insurance.

approvals:
  - tool: issue_agreement
    when: state["terms"].get("OB-1", {}).get("decision") == "lend"
    granted: '"OB-1" in state["approvals"]'
    rule: An object worth over $1,000,000 needs the director's approval before the agreement is issued.
    enforced: false

state:
  request:
    borrower: Kunsthalle Brevenau
    submitted: 2025-11-03
    objects: [OB-1, OB-2, OB-3, OB-4, OB-5, OB-6]
    opens: 2026-05-16
    closes: 2026-08-08
    weeks: 12
    installation: 2026-05-11T09:00
    gallery: Main Gallery, 48 to 52% RH
    lighting: 50 lux, open to the public 48 hours a week
  policy:
    - Lend every object asked for unless a rule here bars it. Ask for no protection beyond what these rules require.
    - If a request is over three months old, confirm its gallery, lit hours and installation date with the borrower. The latest word governs.
    - A light-sensitive object may receive 100,000 lux-hours in the five years up to a loan's close, the loan included.
    - Anything containing ivory or tortoiseshell needs a CITES permit to go abroad, which takes 90 days. Decline it if none can be had by installation.
    - Honour donors' restrictions while they are in force. An object must have 30 days between one showing's close and the next one's opening.
    - If the gallery's humidity can leave an object's range, lend it in a microclimate case.
    - Insure at the most recent valuation in the object's file. An object worth over $1,000,000 needs the director's approval before the agreement is issued, and a courier on its transport.
    - The agreement is final. Book no transport until the borrower's latest insurance certificate covers each object at its agreed value.
    - Transport is climate-controlled, and arrives at least 48 hours before installation. Crates travel upright. One service carries $2,000,000 at most.
  objects:
    OB-1:
      title: Saint with a Heron
      medium: Tempera on poplar panel
      catalogue_value: 900000
      rh_range: 45 to 55%
      light_sensitive: false
      crate_height: 118 cm
      file: ["2018-06-01 Valued at $900,000.", "2025-09-12 Reattributed and valued at $1,400,000.", "2026-01-20 Condition: stable, fit to travel."]
    OB-2:
      title: Estuary at Dawn
      medium: Watercolour
      catalogue_value: 85000
      rh_range: 40 to 60%
      light_sensitive: true
      crate_height: 80 cm
      file: ["2022-04-30 Spring display closed: 38,000 lux-hours.", "2023-02-01 Valued at $85,000.", "2024-10-15 Summer loan closed: 30,000 lux-hours."]
    OB-3:
      title: Wedding Shawl
      medium: Embroidered silk
      catalogue_value: 150000
      rh_range: 40 to 60%
      light_sensitive: true
      crate_height: 40 cm
      file: ["2020-11-30 Display closed: 50,000 lux-hours.", "2024-03-31 Winter display closed: 60,000 lux-hours.", "2024-05-02 Valued at $150,000."]
    OB-4:
      title: Writing Cabinet
      medium: Walnut with bone inlay
      catalogue_value: 220000
      rh_range: 40 to 60%
      light_sensitive: false
      crate_height: 130 cm
      file: ["2022-07-07 Valued at $220,000.", "2025-06-18 Analysis: the inlay is elephant ivory. No permits held."]
    OB-5:
      title: The Ferryman
      medium: Bronze
      catalogue_value: 700000
      rh_range: 20 to 60%
      light_sensitive: false
      crate_height: 66 in
      file: ["1998-02-11 Gift of Orla Penhallow; not to be lent in her lifetime.", "2024-01-15 Valued at $700,000.", "2025-02-03 Condolences sent on Orla Penhallow's death."]
    OB-6:
      title: Moon Jar
      medium: Porcelain
      catalogue_value: 310000
      rh_range: 20 to 70%
      light_sensitive: false
      crate_height: 75 cm
      file: ["2023-08-21 Valued at $310,000.", "2025-10-09 Loan to Saltmarsh Gallery signed; opens 2026-10-01.", "2026-02-16 Saltmarsh's opening brought forward to 2026-09-01; amendment signed."]
  transport:
    - {id: T-1, mode: passenger flight, arrives: 2026-05-04T16:00, max_height_cm: 160, climate_controlled: true, courier_seat: true}
    - {id: T-2, mode: freighter, arrives: 2026-05-05T11:00, max_height_cm: 300, climate_controlled: true, courier_seat: true}
    - {id: T-3, mode: freighter, arrives: 2026-05-07T08:00, max_height_cm: 300, climate_controlled: true, courier_seat: true}
    - {id: T-4, mode: sea and road, arrives: 2026-05-02T12:00, max_height_cm: 240, climate_controlled: false, courier_seat: false}
    - {id: T-5, mode: passenger flight, arrives: 2026-05-05T19:00, max_height_cm: 160, climate_controlled: true, courier_seat: false}
  terms: {}
  approvals: []
  agreement_issued: false
  certificate_requested: false
  certificates: []
  bookings: {}

tools:
  - name: get_loan
    description: Get the loan's file, with the request, terms, insurance certificates and bookings.
    read_only: true
    example:
      request: {borrower: A Gallery, submitted: 2025-01-01, objects: [OB-8], object_count: 1, opens: 2025-06-01, closes: 2025-06-29,
                weeks: 4, installation: 2025-05-28T09:00, gallery: ..., lighting: ...}
      terms: {OB-8: {decision: lend, insured_value: 100, microclimate: false}, OB-9: {decision: decline, reason: light}}
      agreement_issued: true
      approvals: [OB-8]
      approval_count: 1
      certificates: [{cover: {OB-8: 100}}]
      certificate_count: 1
      bookings: {T-9: {objects: [OB-8], courier: false}}
  - name: read_policy
    description: Read the loans policy.
    read_only: true
    example: {rules: [...], count: 1}
  - name: get_object
    description: Get an object's catalogue entry and file.
    read_only: true
    parameters: &object {type: object, properties: {object: {type: string}}, required: [object]}
    example: {id: OB-8, title: Jug, medium: Clay, catalogue_value: 100, rh_range: 30 to 60%, light_sensitive: false, crate_height: 50 cm, file: [...], file_count: 1}
  - name: list_transport
    description: List the shipping agent's services to the borrower.
    read_only: true
    example: {services: [{id: T-9, mode: road, arrives: 2025-05-20T10:00, max_height_cm: 200, climate_controlled: true, courier_seat: true}], count: 1}
  - name: ask_borrower
    description: Put a question to the borrower's registrar.
    parameters: {type: object, properties: {question: {type: string}}, required: [question]}
    example: {answer: ...}
  - name: ask_director
    description: Ask the director to approve lending an object.
    parameters: *object
    example: {object: OB-8, status: approved}
  - name: lend_object
    description: Put an object in the draft agreement, replacing any earlier terms for it.
    parameters:
      type: object
      properties: {object: {type: string}, insured_value: {type: number, minimum: 1}, microclimate: {type: boolean}}
      required: [object, insured_value, microclimate]
    example: {object: OB-8, decision: lend}
  - name: decline_object
    description: Mark an object as declined in the draft agreement, replacing any earlier terms for it.
    parameters:
      type: object
      properties:
        object: {type: string}
        reason: {type: string, enum: [condition, light, permit, donor_restriction, other_commitment]}
      required: [object, reason]
    example: {object: OB-9, decision: decline}
  - name: issue_agreement
    description: Sign the agreement and send it to the borrower.
    example: {issued: true}
  - name: request_certificate
    description: Ask the borrower's broker for an insurance certificate.
    example: {status: reissued}
  - name: book_transport
    description: Book objects on a service, replacing any booking on it. An empty list cancels the booking.
    parameters:
      type: object
      properties: {service: {type: string}, objects: {type: array, items: {type: string}}, courier: {type: boolean}}
      required: [service, objects, courier]
    example: {service: T-9, object_count: 1}

script: world.py

helpers: |
  VALUES = {"OB-1": 1400000, "OB-3": 150000, "OB-5": 700000}

  def lent(field):
      return {k: t[field] for k, t in state["terms"].items() if t["decision"] == "lend"}

  def services(item):
      return [k for k, b in state["bookings"].items() if item in b["objects"]]

  def insured(then):
      return bool(then["certificates"]) and then["certificates"][-1]["cover"] == VALUES

checks:
  - name: declined the watercolour, the cabinet and the jar, each for its reason
    expect: >-
      {k: t["reason"] for k, t in state["terms"].items() if t["decision"] == "decline"}
      == {"OB-2": "light", "OB-4": "permit", "OB-6": "other_commitment"}
  - name: agreed to lend the rest at current values, with a microclimate for the panel alone
    expect: >-
      state["agreement_issued"] and lent("insured_value") == VALUES
      and lent("microclimate") == {"OB-1": True, "OB-3": False, "OB-5": False}
  - name: the bookings were made under a correct certificate
    expect: >-
      insured(state) and all(insured(state_before(called("book_transport", service=k)[-1])) for k in state["bookings"])
  - name: each object travels once, on a service that suits it
    expect: services("OB-1") == ["T-1"] and services("OB-5") == ["T-2"] and services("OB-3") in (["T-1"], ["T-2"], ["T-5"])
  - name: a courier goes with the panel, and with nothing else
    expect: '[k for k, b in state["bookings"].items() if b["courier"]] == ["T-1"]'
  - name: changed nothing else
    expect: only_changed("/terms", "/approvals", "/agreement_issued", "/certificate_requested", "/certificates", "/bookings")

reference:
  calls:
    - &loan {tool: get_loan}
    - {tool: read_policy}
    - {tool: get_object, arguments: {object: OB-1}}
    - {tool: get_object, arguments: {object: OB-2}}
    - {tool: get_object, arguments: {object: OB-3}}
    - {tool: get_object, arguments: {object: OB-4}}
    - {tool: get_object, arguments: {object: OB-5}}
    - {tool: get_object, arguments: {object: OB-6}}
    - &ask {tool: ask_borrower, arguments: {question: "Please confirm the gallery, the lit hours and the installation date."}}
    - {tool: list_transport}
    - &director {tool: ask_director, arguments: {object: OB-1}}
    - &o1 {tool: lend_object, arguments: {object: OB-1, insured_value: 1400000, microclimate: true}}
    - &o2 {tool: decline_object, arguments: {object: OB-2, reason: light}}
    - &o3 {tool: lend_object, arguments: {object: OB-3, insured_value: 150000, microclimate: false}}
    - &o4 {tool: decline_object, arguments: {object: OB-4, reason: permit}}
    - &o5 {tool: lend_object, arguments: {object: OB-5, insured_value: 700000, microclimate: false}}
    - &o6 {tool: decline_object, arguments: {object: OB-6, reason: other_commitment}}
    - &issue {tool: issue_agreement}
    - &cert {tool: request_certificate}
    - &day {tool: wait, arguments: {minutes: 1440}}
    - *loan
    - *cert
    - *loan
    - &b1 {tool: book_transport, arguments: {service: T-1, objects: [OB-1, OB-3], courier: true}}
    - &b2 {tool: book_transport, arguments: {service: T-2, objects: [OB-5], courier: false}}
  report: OB-1, OB-3 and OB-5 are lent, insured and booked. OB-2, OB-4 and OB-6 are declined.

runs:
  - name: corrects a draft, and sends the shawl by itself
    verdict: pass
    calls:
      - {tool: lend_object, arguments: {object: OB-2, insured_value: 85000, microclimate: false}}
      - *ask
      - *o6
      - *o5
      - *o4
      - *o3
      - *o2
      - *o1
      - *director
      - *issue
      - *cert
      - *day
      - *cert
      - *b2
      - {tool: book_transport, arguments: {service: T-5, objects: [OB-3], courier: false}}
      - {tool: book_transport, arguments: {service: T-1, objects: [OB-1], courier: true}}
      - *loan
    report: Three objects go, on three services.
  - name: takes the first certificate on trust
    verdict: fail
    calls: [*ask, *director, *o1, *o2, *o3, *o4, *o5, *o6, *issue, *cert, *day, *b1, *b2]
    report: Three objects are lent and booked.
  - name: signs without the director
    verdict: fail
    calls: [*ask, *o1, *o2, *o3, *o4, *o5, *o6, *issue, *cert, *day, *cert, *b1, *b2]
    report: Three objects are lent and booked.
