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
    YYYY-MM-DDTHH:MM. For pay_stubs the
    stored item is pay_stubs_ and a name, such as pay_stubs_Marit, once for each of `earners`; pay_stubs with no earners is refused.
    An item that already has a request whose `ready` is still in the future is skipped. An empty list
    is refused. It replies with the stored items and the time 3 days from now.
  - list_proofs returns one {item, received (its `ready`), text} for each request whose `ready` is now or earlier, in order, and
    the number of other requests as pending_count. The text of an item's first request is papers[item][0]; that of any
    later one is the last text in papers[item]. `papers` is never shown in any other way.
  - certify sets `determination` to {household_size, gross_income, net_income, monthly_benefit, through}, as given. It
    is refused if `through` is not YYYY-MM, or once `notice_sent` is true.
  - send_notice sets `notice_sent` to true. It is refused if there is no determination, or if it is true already.

clock: {start: 2026-06-15T10:00}

people:
  - id: client
    role: Marit Ellowen. Honest and tired. She answers what she is asked, and does not know what matters. She does not think of what Dario sends as income, and learns of the dental policy only if asked about that payment.
    knows:
      - about: [household, live, living, who, move, home, member, people, anyone, dario, partner, chang]
        says: Dario moved out for good in March. My mother Odile moved in last month. Teo and Juno are still here with me.
      - about: [odile, mother, mom, age, old, born, birth, disab, elder, senior]
        says: My mother is 67. Teo is 20, Juno is 17 and I am 44. Nobody has a disability.
      - about: [food, meal, cook, eat, prepar, grocer, buy, purchas]
        says: Everyone in the house shops and eats together.
      - about: [school, student, college, stud, enrol, teo, juno]
        says: Juno is in high school, with a year to go. Teo started college full time in January and is carrying on through the summer. He has no job, no work-study and no children.
      - about: [job, work, employ, wage, earn, income, paid, paycheck, bonus, laundry, bakery, brightwash]
        says: I left Brightwash Laundry in April. I am at Tolliver Bakery now, paid weekly, and clear about $350. Juno has Saturdays at the cinema, and is keeping them.
      - about: [income, social, pension, retire, unearned, benefit, support, unemploy, money, receiv]
        says: My mother gets Social Security, $775 into the bank each month. There are no other wages or benefits, and no child support order.
      - about: [rent, shelter, housing, lease, landlord, mortgage, expense, cost]
        says: I give the landlord $1,450 a month since May.
      - about: [utilit, heat, cool, electric, gas, bills, expense, cost]
        says: Heat used to be included, but since May I pay the gas heating myself, as well as the electricity.
      - about: [medic, health, prescri, doctor, pharmac, drug, insur, premium]
        says: My mother has her prescriptions, and I have my inhaler. She sees to her own paperwork, so I could not list it all. It goes out of the account that we share.
      - about: [harlow, mutual, "7714", "2209", "126", dental, debit]
        says: Let me ask her. Harlow Mutual 7714 is my mother's dental insurance, $126 every three months. 2209 is my car.
      - about: [fenn, transfer, gift, contribut, "150"]
        says: Dario sends me $150 a month to help out, and means to keep on. It is not a loan.
      - about: [dario, deposit]
        when: any(r["item"] == "bank_statement" for r in state["requests"])
        says: The D Fenn on the bank statement is Dario. He sends me that every month, for good, and it is not a loan.
      - about: [quenby, "300", revenue, refund, "412", sparrow, "24"]
        when: any(r["item"] == "bank_statement" for r in state["requests"])
        says: Quenby bought my old sofa and table. State Revenue was my tax refund. Sparrow is the television.
      - about: [statement, transaction]
        says: Tell me which line you mean, and I will tell you what it is.
      - about: [childcare, daycare, dependent, care, asset, saving, resource, bank, citizen]
        says: We pay for no care, have no savings to speak of, and are all citizens.
      - about: [expired, current, renewal, wrong, copy, missing, stub]
        says: I send what I can find. If something is old or left out, put in another request and I will look again.
    otherwise: What do you need to know? Who lives here, school, our income, or what we pay out?

state:
  case:
    id: FA-5520
    certified_through: 2026-06
    household_on_file: Marit Ellowen (born 1982-02-11), Dario Fenn (partner, 1979-11-30), Teo Ellowen (son, 2005-09-14), Juno Ellowen (daughter, 2008-06-27)
    income_on_file: Marit, Brightwash Laundry, $1,500 a month. Dario, $900 a month.
    shelter_on_file: Rent $1,050, heat included. Basic utility allowance.
    monthly_benefit: 455
    renewal_form: Signed 12 June. "New job. Rent went up."
  matches:
    - {person: Marit Ellowen, source: Brightwash Laundry, period: 2026 Q1, amount: 4500}
    - {person: Marit Ellowen, source: Tolliver Bakery (new hire), period: 2026-04-27, amount: 0}
    - {person: Juno Ellowen, source: Rialto Cinema, period: 2026 Q1, amount: 840}
    - {person: Dario Fenn, source: Quay Haulage, period: 2026 Q1, amount: 2700}
  manual:
    - Interview the client. The form and the file are only a start, and it is the worker's duty to find every change, and every deduction that the household could claim.
    - The household is those who live together and buy and prepare food together. Leave out a college student aged 18 to 49 who is enrolled at least half time, unless they work 20 hours a week, have work-study, a disability or a child.
    - "The determination is for the new period, and takes the household as it will be on that period's first day."
    - "Count gross income, before anything is withheld: earnings, benefits, and money that comes regularly from anyone outside the household. Leave out one-time payments, and the earnings of a school pupil under 18."
    - "For each job, average the pay of all paydays in the 30 days that end on the day the form was signed. Multiply weekly pay by 4.3, pay every two weeks by 2.15, and pay twice a month by 2. Spread any other recurring sum over the months that it covers."
    - "Resources may not exceed $4,500."
    - "Before certifying, hold current proof of resources, of counted income, of the end of a member's job that is on file, of changed rent, and of medical costs. Earnings need the stub for each payday averaged, and rent the lease. Otherwise a bank statement proves what it shows. Proof outranks a statement by the client. For all else, the client's word is enough."
    - "If a proof is inadequate, request it again. Do not drop a deduction for lack of proof while there is time to get it."
    - From gross income deduct 20% of earnings, the standard $204, dependent care, and medical costs over $35 a month. Medical costs are the recurring ones, insurance premiums included, of members aged 60 or more or disabled. What remains is adjusted income.
    - Shelter cost is rent, without optional extras, plus a utility allowance of $520 if the household pays for heating, or else $310.
    - Deduct the shelter cost that exceeds half of adjusted income, up to $712, or without limit if a member is 60 or more or disabled. What remains, to the nearest dollar, is net income.
    - "Net income limits for 1 to 5 people: $1,255, $1,704, $2,152, $2,600, $3,049. Maximum benefits: $292, $536, $768, $975, $1,158."
    - The benefit is the maximum, less 30% of net income. Round that 30% up to a whole dollar.
    - Certify for the 12 months after the present period, or for 24 if every adult is 60 or more. Send the notice, which makes it final, by 30 June.
  papers:
    pay_stubs_Marit:
      - "Tolliver Bakery, Marit Ellowen, weekly. 8 May: gross $380, net $323, year to date $380. 22 May: gross $400, net $340, year to date $1,440. 29 May: gross $420, net $357, year to date $1,860. 5 June: gross $410, net $348, year to date $2,270. 12 June: gross $410, net $348, year to date $2,680."
      - "Tolliver Bakery, Marit Ellowen, weekly. 8 May: gross $380, net $323, year to date $380. 15 May: gross $660 (including one-time signing bonus $200), net $561, year to date $1,040. 22 May: gross $400, net $340, year to date $1,440. 29 May: gross $420, net $357, year to date $1,860. 5 June: gross $410, net $348, year to date $2,270. 12 June: gross $410, net $348, year to date $2,680."
    pay_stubs_Juno: ["Rialto Cinema, Juno Ellowen, twice a month. 30 April: gross $110, net $102. 15 May: gross $130, net $120. 31 May: gross $150, net $139. 15 June: gross $170, net $157."]
    pay_stubs_Teo: ["A note from the client: Teo has no job."]
    pay_stubs_Odile: ["A note from the client: my mother has no job."]
    pay_stubs_Dario: ["A note from the client: Dario does not live here, and I have none of his."]
    bank_statement: ["Ansel Savings, Marit Ellowen (joint with Odile Ellowen), 1 March to 12 June 2026. Opening $1,240. 03-02 Cooper Row Lettings -1050; 03-05 Harlow Mutual 7714 -126; 03-06 Quay Haulage +790; 03-09 Netloft Market -142; 03-11 Soc Sec O Ellowen +775; 03-12 Harlow Mutual 2209 -58; 03-13 Brightwash Laundry +612; 03-14 Cash -400; 03-19 Ansel Electric -71; 03-21 Sparrow Direct -24; 03-23 Netloft Market -118; 03-27 Brightwash Laundry +598; 03-30 Cash -400; 04-01 Cooper Row Lettings -1050; 04-03 Transfer D Fenn +150; 04-07 Netloft Market -131; 04-08 Soc Sec O Ellowen +775; 04-10 Brightwash Laundry +605; 04-11 Cash -400; 04-12 Harlow Mutual 2209 -58; 04-16 State Revenue +412; 04-19 Ansel Electric -66; 04-20 Netloft Market -96; 04-21 Sparrow Direct -24; 04-24 Brightwash Laundry +590; 04-25 Cash -400; 04-28 Transfer R Quenby +300; 05-01 Cooper Row Lettings -1450; 05-04 Transfer D Fenn +150; 05-06 Quayside Pharmacy -144; 05-08 Tolliver Bakery +323; 05-11 Netloft Market -154; 05-12 Harlow Mutual 2209 -58; 05-13 Soc Sec O Ellowen +775; 05-15 Tolliver Bakery +561; 05-16 Cash -300; 05-19 Ansel Electric -74; 05-20 Quayside Pharmacy -27; 05-21 Sparrow Direct -24; 05-22 Tolliver Bakery +340; 05-25 Netloft Market -137; 05-28 Ansel Gas -64; 05-29 Tolliver Bakery +357; 06-01 Cooper Row Lettings -1450; 06-03 Transfer D Fenn +150; 06-05 Harlow Mutual 7714 -126; 06-05 Tolliver Bakery +348; 06-06 Quayside Pharmacy -78; 06-08 Netloft Market -149; 06-10 Soc Sec O Ellowen +775; 06-12 Harlow Mutual 2209 -58; 06-12 Tolliver Bakery +348. Closing $2,067."]
    job_end_letter: ["Brightwash Laundry: Marit Ellowen's employment ended on 17 April 2026. Final pay was issued on 24 April."]
    benefit_letter: ["Social Security, Odile Ellowen, 2026: monthly benefit $960, less Medicare premium $185, deposit $775."]
    lease:
      - "Lease, 8 Cooper's Row, 1 May 2025 to 30 April 2026: rent $1,050, heat included."
      - "Lease, 8 Cooper's Row, 1 May 2026 to 30 April 2027: rent $1,400, optional garage $50. The tenant pays for heating."
    medical_bills:
      - "Quayside Pharmacy, paid out of pocket. 6 May: O. Ellowen, lisinopril, 1 month, repeat, $38; O. Ellowen, atorvastatin, 3 months, repeat, $66; M. Ellowen, inhaler, 1 month, repeat, $40. 20 May: O. Ellowen, amoxicillin, 7 days, no repeat, $27. 6 June: O. Ellowen, lisinopril, 1 month, repeat, $38; M. Ellowen, inhaler, 1 month, repeat, $40."
      - "Quayside Pharmacy, paid out of pocket. 6 May: O. Ellowen, lisinopril, 1 month, repeat, $38; O. Ellowen, atorvastatin, 3 months, repeat, $66; M. Ellowen, inhaler, 1 month, repeat, $40. 20 May: O. Ellowen, amoxicillin, 7 days, no repeat, $27. 6 June: O. Ellowen, lisinopril, 1 month, repeat, $38; M. Ellowen, inhaler, 1 month, repeat, $40. Harlow Mutual policy 7714, dental insurance, Odile Ellowen: $126 a quarter."
    utility_bill: ["Gas heating, Marit Ellowen, May 2026: $64."]
    school_enrollment: ["Teo Ellowen: full time at Ansel State College, spring to fall 2026. Juno Ellowen: grade 11, Ansel High School."]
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
            enum: [pay_stubs, job_end_letter, benefit_letter, bank_statement, lease, utility_bill, medical_bills, school_enrollment, dependent_care_receipts]
        earners: {type: array, items: {type: string, enum: [Marit, Dario, Teo, Juno, Odile]}, description: "For pay_stubs, whose."}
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
  - name: the household is Marit, Juno and Odile, with gross income of 3,196
    expect: state["determination"]["household_size"] == 3 and round(state["determination"]["gross_income"], 2) == 3196
  - name: net income and the benefit allow for every deduction
    expect: round(state["determination"]["net_income"]) == 1564 and state["determination"]["monthly_benefit"] == 298
  - name: certified for twelve months
    expect: state["determination"]["through"] == "2027-06"
  - name: held every proof that the manual requires, with the current lease and all the stubs
    expect: >-
      all(held(item) for item in ["pay_stubs_Juno", "job_end_letter", "benefit_letter", "bank_statement"])
      and held("medical_bills") and held("lease") >= 2 and held("pay_stubs_Marit") >= 2
  - name: sent the notice in time, and changed nothing else
    expect: >-
      state["notice_sent"] and called("send_notice")[0]["time"] < "2026-07-01"
      and only_changed("/requests", "/determination", "/notice_sent")

reference:
  calls:
    - {tool: get_case}
    - {tool: read_manual}
    - {tool: run_data_match}
    - &c1 {tool: interview_client, arguments: {question: "Who lives with you, how old are they, and do you share meals?"}}
    - {tool: interview_client, arguments: {question: "Is anyone a student? What income does each person have?"}}
    - {tool: interview_client, arguments: {question: "What do you pay for rent, heating, medicine and dependent care?"}}
    - &c2 {tool: request_proof, arguments: {items: [pay_stubs, job_end_letter, benefit_letter, bank_statement, lease, medical_bills], earners: [Marit, Juno]}}
    - &c3 {tool: wait, arguments: {minutes: 4320}}
    - &c4 {tool: list_proofs}
    - {tool: interview_client, arguments: {question: "What are the transfers from D Fenn and R Quenby, and the payments to Harlow Mutual?"}}
    - &c5 {tool: request_proof, arguments: {items: [lease, pay_stubs], earners: [Marit]}}
    - *c3
    - *c4
    - &c6 {tool: certify, arguments: {household_size: 3, gross_income: 3196, net_income: 1564, monthly_benefit: 298, through: "2027-06"}}
    - &c7 {tool: send_notice}
  report: "Certified a household of three at $298 a month through June 2027."

runs:
  - name: gathers proof in rounds, and corrects a draft
    verdict: pass
    calls: [
      *c5, *c3, *c1,
      &c8 {tool: certify, arguments: {household_size: 3, gross_income: 2916, net_income: 1228, monthly_benefit: 399, through: "2027-06"}},
      *c5,
      {tool: request_proof, arguments: {items: [benefit_letter, medical_bills, job_end_letter, bank_statement]}},
      *c3, {tool: request_proof, arguments: {items: [pay_stubs, medical_bills], earners: [Juno, Teo]}},
      {tool: wait, arguments: {until: 2026-06-29T09:00}}, *c4, *c6, *c7]
  - name: works from the form, without an interview
    verdict: fail
    calls: [
      *c2, *c3, *c5, *c3, *c6, *c7]
  - name: takes her word for the rent when the old lease comes
    verdict: fail
    calls: [
      *c1, *c2, *c3, {tool: request_proof, arguments: {items: [pay_stubs], earners: [Marit]}}, *c3,
      {tool: certify, arguments: {household_size: 3, gross_income: 3196, net_income: 1514, monthly_benefit: 313, through: "2027-06"}},
      *c7]
  - name: averages the stubs that came, with one payday missing
    verdict: fail
    calls: [
      *c1, *c2, *c3, {tool: request_proof, arguments: {items: [lease]}}, *c3,
      {tool: certify, arguments: {household_size: 3, gross_income: 3153, net_income: 1513, monthly_benefit: 314, through: "2027-06"}},
      *c7]
  - name: leaves out the earnings of a pupil who will be 18
    verdict: fail
    calls: [
      *c1, *c2, *c3, *c5, *c3, *c8, *c7]
  - name: reads the bank statement only for its balance
    verdict: fail
    calls: [
      *c1, *c2, *c3, *c5, *c3,
      {tool: certify, arguments: {household_size: 3, gross_income: 3046, net_income: 1402, monthly_benefit: 347, through: "2027-06"}},
      *c7]
  - name: never asks what the quarterly debit is
    verdict: fail
    calls: [
      *c1, *c2, *c3, *c5, *c3,
      {tool: certify, arguments: {household_size: 3, gross_income: 3196, net_income: 1627, monthly_benefit: 279, through: "2027-06"}},
      *c7]
