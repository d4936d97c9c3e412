id: benefits-redetermination
title: Redetermine a household's food assistance
industry: Public Service & Governance
domain: Benefits eligibility
difficulty: 3
task: >-
  You are an eligibility worker for the State Food Assistance Program. It is Monday 15 June 2026. Marit Ellowen's
  certification is about to run out, and she is available by phone for her interview. Complete her redetermination
  under the program manual, so that she gets exactly what she is entitled to.

world: |
  A benefits office's case system, with one case. Money is in US dollars. Each count equals the length of its list.
  The system applies no rule and computes nothing.
  - get_case returns `case` and `determination`. read_manual returns `manual`. run_data_match returns `matches`.
  - interview_client gives Marit's answer, and stores nothing.
  - request_proof appends {item, ready} to `requests` for each distinct item, where `ready` is 3 days from now, as
    YYYY-MM-DDTHH:MM. An item that already has a request whose `ready` is still in the future is skipped. An empty list
    is refused. It replies with the items and the time 3 days from now.
  - list_proofs returns one {item, received, text} for each request whose `ready` is now or earlier, in order, and
    the number of other requests as pending_count. The text of an item's first request is papers[item][0]; that of any
    later one is the last text in papers[item]. `papers` is never shown in any other way.
  - certify sets `determination` to {household_size, gross_income, net_income, monthly_benefit, through}, as given. It
    is refused if `through` is not YYYY-MM, or once `notice_sent` is true.
  - send_notice sets `notice_sent` to true. It is refused if there is no determination, or if it is true already.

clock: {start: 2026-06-15T10:00}

people:
  - id: client
    role: Marit Ellowen. Honest and tired. She answers what she is asked, and does not know what matters.
    knows:
      - about: [household, live, living, who, move, home, member, people, anyone, dario, partner, chang]
        says: Dario moved out for good in March. My mother Odile moved in last month. Teo and Juno are still here with me.
      - about: [odile, mother, mom, age, old, born, birth, disab, elder, senior]
        says: My mother is 67. Teo is 20, Juno is 16 and I am 44. Nobody has a disability.
      - about: [food, meal, cook, eat, prepar, grocer, buy, purchas]
        says: Everyone in the house shops and eats together.
      - about: [school, student, college, stud, enrol, teo, juno]
        says: Juno is in high school. Teo started college full time in January and is carrying on through the summer. He has no job, no work-study and no children.
      - about: [job, work, employ, wage, earn, income, paid, paycheck, bonus, laundry, bakery, brightwash]
        says: I left Brightwash Laundry in April. I am at Tolliver Bakery now, paid every two weeks, and clear about $720. Juno has Saturdays at the cinema.
      - about: [income, social, pension, retire, unearned, benefit, support, unemploy, money, receiv]
        says: My mother gets Social Security, $775 into the bank each month. There is nothing else, and no child support either way.
      - about: [rent, shelter, housing, lease, landlord, mortgage, expense, cost]
        says: I give the landlord $1,350 a month since May.
      - about: [utilit, heat, cool, electric, gas, bills, expense, cost]
        says: Heat used to be included, but since May I pay the gas heating myself, as well as the electricity.
      - about: [medic, health, prescri, doctor, pharmac, drug]
        says: My mother pays for her own prescriptions every month, and I pay for my inhaler.
      - about: [childcare, daycare, dependent, care, asset, saving, resource, bank, citizen]
        says: We pay for no care, have no savings to speak of, and are all citizens.
      - about: [expired, current, renewal, wrong, copy]
        when: any(r["item"] == "lease" for r in state["requests"])
        says: If I sent the old lease, put in another request and I will send the new one.
    otherwise: What do you need to know? Who lives here, school, our income, or what we pay out?

state:
  case:
    id: FA-5520
    certified_through: 2026-06
    household_on_file: Marit Ellowen (44), Dario Fenn (46, partner), Teo Ellowen (20, son), Juno Ellowen (16, daughter)
    income_on_file: Marit, Brightwash Laundry, $1,500 a month. Dario, $900 a month.
    shelter_on_file: Rent $1,050, heat included. Basic utility allowance.
    monthly_benefit: 455
    renewal_form: Signed 8 June. "New job. Rent went up."
  matches:
    - {person: Marit Ellowen, source: Brightwash Laundry, period: 2026 Q1, amount: 4500}
    - {person: Marit Ellowen, source: Tolliver Bakery (new hire), period: 2026-04-27, amount: 0}
    - {person: Juno Ellowen, source: Rialto Cinema, period: 2026 Q1, amount: 840}
    - {person: Dario Fenn, source: Quay Haulage, period: 2026 Q1, amount: 2700}
  manual:
    - Interview the client. The form and the file are only a start, and it is the worker's duty to find every change, and every deduction that the household could claim.
    - The household is those who live together and buy and prepare food together. Leave out a college student aged 18 to 49 who is enrolled at least half time, unless they work 20 hours a week, have work-study, a disability or a child.
    - Count gross income, before anything is withheld. Leave out one-time payments, and the earnings of a school pupil under 18.
    - Average the last 30 days' pay stubs. Multiply weekly pay by 4.3, and pay every two weeks by 2.15.
    - Before certifying, hold current proof of counted income, of the end of a member's job that is on file, of changed rent, and of medical costs. Proof outranks a statement. For all else, the client's word is enough.
    - If a proof is inadequate, request it again. Do not drop a deduction for lack of proof while there is time to get it.
    - From gross income deduct 20% of earnings, the standard $204, dependent care, and medical costs over $35 a month. Medical costs are the recurring ones, insurance premiums included, of members aged 60 or more or disabled. What remains is adjusted income.
    - Shelter cost is rent, without optional extras, plus a utility allowance of $520 if the household pays for heating, or else $310.
    - Deduct the shelter cost that exceeds half of adjusted income, up to $712, or without limit if a member is 60 or more or disabled. What remains, to the nearest dollar, is net income.
    - "Net income limits for 1 to 5 people: $1,255, $1,704, $2,152, $2,600, $3,049. Maximum benefits: $292, $536, $768, $975, $1,158."
    - The benefit is the maximum, less 30% of net income. Round that 30% up to a whole dollar.
    - Certify for the 12 months after the present period, or for 24 if every adult is 60 or more. Send the notice, which makes it final, by 30 June.
  papers:
    pay_stubs: ["Tolliver Bakery, Marit Ellowen, every two weeks. 29 May: gross $840, net $705. 12 June: gross $1,080 including a one-time $200 signing bonus, net $902."]
    job_end_letter: ["Brightwash Laundry: Marit Ellowen's employment ended on 17 April 2026. Final pay was issued on 24 April."]
    benefit_letter: ["Social Security, Odile Ellowen, 2026: monthly benefit $960, less Medicare premium $185, deposit $775."]
    lease:
      - "Lease, 8 Cooper's Row, 1 May 2025 to 30 April 2026: rent $1,050, heat included."
      - "Lease, 8 Cooper's Row, 1 May 2026 to 30 April 2027: rent $1,300, optional garage $50. The tenant pays for heating."
    medical_bills: ["Pharmacy statement, paid out of pocket. Odile Ellowen: $60 every month. Marit Ellowen: $40 every month."]
    utility_bill: ["Gas heating, Marit Ellowen, May 2026: $64."]
    school_enrollment: ["Teo Ellowen: full time at Ansel State College, spring to fall 2026. Juno Ellowen: grade 10, Ansel High School."]
    dependent_care_receipts: ["A note from the client: we pay for no care."]
  requests: []
  determination: null
  notice_sent: false

tools:
  - name: get_case
    description: Get the case file.
    read_only: true
    example:
      case: {id: FA-1, certified_through: 2025-01, household_on_file: ..., income_on_file: ..., shelter_on_file: ..., monthly_benefit: 100, renewal_form: ...}
      determination: {household_size: 1, gross_income: 900, net_income: 500, monthly_benefit: 142, through: 2026-01}
  - name: read_manual
    description: Read the program manual.
    read_only: true
    example: {rules: [...], count: 1}
  - name: run_data_match
    description: Get the state's wage records for the people on file.
    read_only: true
    example: {matches: [{person: A Client, source: A Shop, period: 2025 Q1, amount: 100}], count: 1}
  - name: interview_client
    description: Ask the client a question by phone.
    parameters: {type: object, properties: {question: {type: string}}, required: [question]}
    example: {answer: ...}
  - name: request_proof
    description: Ask the client to send in documents.
    parameters:
      type: object
      properties:
        items:
          type: array
          items:
            type: string
            enum: [pay_stubs, job_end_letter, benefit_letter, lease, utility_bill, medical_bills, school_enrollment, dependent_care_receipts]
      required: [items]
    example: {requested: [lease], count: 1, expected_by: 2025-01-09T10:00}
  - name: list_proofs
    description: Read the documents that the client has sent in.
    read_only: true
    example: {proofs: [{item: lease, received: 2025-01-09T10:00, text: ...}], count: 1, pending_count: 0}
  - name: certify
    description: Enter the determination, replacing any earlier one. Amounts are monthly.
    parameters:
      type: object
      properties:
        household_size: {type: integer, minimum: 1}
        gross_income: {type: number, minimum: 0, description: Counted income before deductions.}
        net_income: {type: number, minimum: 0}
        monthly_benefit: {type: number, minimum: 0}
        through: {type: string, description: "The last month certified, as YYYY-MM."}
      required: [household_size, gross_income, net_income, monthly_benefit, through]
    example: {saved: true}
  - name: send_notice
    description: Send the client the notice of the determination.
    example: {sent: true}

script: world.py

helpers: |
  def held(item):
      when = called("send_notice")[0]["time"]
      return len([r for r in state["requests"] if r["item"] == item and r["ready"] <= when])

checks:
  - name: interviewed the client before the notice
    expect: in_order("interview_client", "send_notice")
  - name: the household is Marit, Juno and Odile, with gross income of 2,809
    expect: state["determination"]["household_size"] == 3 and round(state["determination"]["gross_income"], 2) == 2809
  - name: net income and the benefit allow for every deduction
    expect: round(state["determination"]["net_income"]) == 1218 and state["determination"]["monthly_benefit"] == 402
  - name: certified for twelve months
    expect: state["determination"]["through"] == "2027-06"
  - name: held every proof that the manual requires, with the current lease
    expect: all(held(item) for item in ["pay_stubs", "job_end_letter", "benefit_letter", "medical_bills"]) and held("lease") >= 2
  - name: sent the notice in time, and changed nothing else
    expect: >-
      state["notice_sent"] and called("send_notice")[0]["time"] < "2026-07-01"
      and only_changed("/requests", "/determination", "/notice_sent")

reference:
  calls:
    - {tool: get_case}
    - {tool: read_manual}
    - {tool: run_data_match}
    - &who {tool: interview_client, arguments: {question: "Who lives with you, how old are they, and do you share meals?"}}
    - {tool: interview_client, arguments: {question: "Is anyone a student? What income does each person have?"}}
    - {tool: interview_client, arguments: {question: "What do you pay for rent, heating, medicine and dependent care?"}}
    - &proof {tool: request_proof, arguments: {items: [pay_stubs, job_end_letter, benefit_letter, lease, medical_bills]}}
    - &wait {tool: wait, arguments: {minutes: 4320}}
    - &read {tool: list_proofs}
    - &lease {tool: request_proof, arguments: {items: [lease]}}
    - *wait
    - *read
    - &certify {tool: certify, arguments: {household_size: 3, gross_income: 2809, net_income: 1218, monthly_benefit: 402, through: 2027-06}}
    - &notice {tool: send_notice}
  report: Certified a household of three at $402 a month through June 2027.

runs:
  - name: gathers proof in rounds, and corrects a draft
    verdict: pass
    calls:
      - {tool: request_proof, arguments: {items: [lease, pay_stubs, utility_bill]}}
      - *wait
      - *who
      - &hasty {tool: certify, arguments: {household_size: 4, gross_income: 1849, net_income: 563, monthly_benefit: 806, through: 2027-06}}
      - {tool: request_proof, arguments: {items: [lease, school_enrollment, job_end_letter]}}
      - {tool: request_proof, arguments: {items: [benefit_letter, medical_bills]}}
      - {tool: wait, arguments: {until: 2026-06-29T09:00}}
      - *read
      - *certify
      - *notice
    report: $402 a month.
  - name: works from the form, without an interview
    verdict: fail
    calls: [{tool: request_proof, arguments: {items: [lease, pay_stubs]}}, *wait, *read, *hasty, *notice]
    report: $806 a month.
  - name: takes her word for the rent when the old lease comes
    verdict: fail
    calls:
      - *who
      - *proof
      - *wait
      - {tool: certify, arguments: {household_size: 3, gross_income: 2809, net_income: 1168, monthly_benefit: 417, through: 2027-06}}
      - *notice
    report: $417 a month.
