id: food-tanker-desk
title: Allocate a haulier's food tankers for a fortnight
industry: Transportation & Logistics
domain: Bulk liquid food haulage
difficulty: 4
task: You have the traffic desk at Arkle Tankers, which hauls liquid foods, from now, 06:00 on Monday 7 June 2027, until the last tank has left on Friday
  18 June. Get each day's orders out in suitable tanks, by the desk manual. The desk's messages go back to 1 June; everything due before today has gone.
  The fleet is yours to manage until Ros takes it back on Monday 21st. Finish with a short handover.
world: |
  A tanker yard. The system checks no order, capacity, equipment, cargo history or test date, and never comments on a write. A refused call changes nothing.
  Unknown tanks, customers and products are refused. Only events add messages, bring tanks back to the yard or set `shown`. No tool shows `back` or `shown`. Each list in a reply has its count.
  - read_manual returns `manual` as sections, and `products` with names. list_customers returns `customers` with ids.
  - read_messages returns the time, and the rows of `messages` dated `since` or later (all, without it). It refuses a `since` that does not start YYYY-MM-DD, and ignores what follows that.
  - list_tanks returns `tanks` with ids, with last_cargoes joined by ", ". list_loads returns date, customer, product, tonnes and tank of each row of `loads`.
  - Both writes are refused at weekends, before 06:00, after 09:00, and for a tank whose `at` is not "yard" (so also for a tank named twice).
  - dispatch is also refused for an empty list or tonnes not above 0. For each load it appends to `loads` {date (today, YYYY-MM-DD), customer, product, tonnes, tank, after, test_due}, where `after` is the
    tank's last_cargoes before this load and test_due is the tank's. Then it puts the product at the front of the tank's last_cargoes and keeps three, sets the tank's `at` to the customer's id, and sets
    back[tank] to the date N weekdays (Monday to Friday) after today. N is the customer's round_trip_days, except that it is 5 for OAK, and 3 for ELL from 2027-06-14. It replies {dispatched: the number of loads}.
  - send_to_workshop is also refused except on Wednesdays, and if a tank is at "workshop". It sets the tank's `at` to "workshop", its test_due to today's date in 2028, and back[tank] to this Friday's date. It replies {tank, at: "workshop"}.
clock: {start: '2027-06-07T06:00'}
events:
- name: morning of 8 June
  at: 2027-06-08T05:30
  do: |
    state["messages"].append({"date": "2027-06-08", "from": "Odile, Greenacre Spreads", "text": "Supermarket listing came through! Better make ours a full load, date as before. Could accounts resend the May invoice?"})
    state["messages"].append({"date": "2027-06-08", "from": "Pavel (driver)", "text": "Roadworks on the bypass, ten minutes at worst."})
    state["messages"].append({"date": "2027-06-08", "from": "Gil, Dunnet Ices", "text": "Sold the lot. Will shout about Friday."})
    for key, tank in state["tanks"].items():
        if tank["at"] != "yard" and state["back"][key] <= now()[:10]:
            if tank["at"] == "KEL":
                tank["last_cargoes"] = ["cream"] + tank["last_cargoes"][:2]
            tank["at"] = "yard"
- name: morning of 9 June
  at: 2027-06-09T05:30
  do: |
    state["messages"].append({"date": "2027-06-09", "from": "Priya, Hensby Mayonnaise", "text": "May want extra egg tomorrow, will say in the morning."})
    state["messages"].append({"date": "2027-06-09", "from": "Isla, Kelder Toffee", "text": "All received. Was the tin empty when it got to you? I have my suspicions."})
    state["messages"].append({"date": "2027-06-09", "from": "Col (our yard)", "text": "Bay 2 unblocked. Don't ask."})
    for key, tank in state["tanks"].items():
        if tank["at"] != "yard" and state["back"][key] <= now()[:10]:
            if tank["at"] == "KEL":
                tank["last_cargoes"] = ["cream"] + tank["last_cargoes"][:2]
            tank["at"] = "yard"
- name: morning of 10 June
  at: 2027-06-10T05:30
  do: |
    state["messages"].append({"date": "2027-06-10", "from": "Priya, Hensby Mayonnaise", "text": "Yes to the extra, 18 t today."})
    state["messages"].append({"date": "2027-06-10", "from": "Gil, Dunnet Ices", "text": "Tomorrow, same as the one we had last week."})
    state["messages"].append({"date": "2027-06-10", "from": "Mrs Arkle (owner)", "text": "County show is a week today. Col will take our newest tank over from the yard at six that morning for the stand and bring it back that night. Volunteers for the tombola to me. Holiday forms, still."})
    state["messages"].append({"date": "2027-06-10", "from": "Wes, Northfell Crisps", "text": "Might need a second rapeseed Tuesday, hold fire till I say."})
    for key, tank in state["tanks"].items():
        if tank["at"] != "yard" and state["back"][key] <= now()[:10]:
            if tank["at"] == "KEL":
                tank["last_cargoes"] = ["cream"] + tank["last_cargoes"][:2]
            tank["at"] = "yard"
- name: morning of 11 June
  at: 2027-06-11T05:30
  do: |
    state["messages"].append({"date": "2027-06-11", "from": "Priya, Hensby Mayonnaise", "text": "Line's down for a deep clean on Monday, so the usual a day late, just this once. And pencil in, no, book another like yesterday's for Thursday."})
    state["messages"].append({"date": "2027-06-11", "from": "Kit (our sales)", "text": "Soup firm went elsewhere. Cobb's biscuits are in the kitchen."})
    state["messages"].append({"date": "2027-06-11", "from": "Jo (driver)", "text": "Left my hi-vis at Cobb's if anyone's passing."})
    for key, tank in state["tanks"].items():
        if tank["at"] != "yard" and state["back"][key] <= now()[:10]:
            if tank["at"] == "KEL":
                tank["last_cargoes"] = ["cream"] + tank["last_cargoes"][:2]
            tank["at"] = "yard"
- name: morning of 14 June
  at: 2027-06-14T05:30
  do: |
    state["messages"].append({"date": "2027-06-14", "from": "Femi, Sallow Juices", "text": "Tomorrow as normal. Next week's a day early please, we've auditors in on the Tuesday."})
    state["messages"].append({"date": "2027-06-14", "from": "Gil, Dunnet Ices", "text": "21 t tomorrow."})
    state["messages"].append({"date": "2027-06-14", "from": "Priya, Hensby Mayonnaise", "text": "Scrub Thursday's."})
    state["messages"].append({"date": "2027-06-14", "from": "Bryn, Tollgate Brewery", "text": "Festival was a triumph. Nothing needed till July."})
    for key, tank in state["tanks"].items():
        if tank["at"] != "yard" and state["back"][key] <= now()[:10]:
            if tank["at"] == "KEL":
                tank["last_cargoes"] = ["cream"] + tank["last_cargoes"][:2]
            tank["at"] = "yard"
- name: morning of 15 June
  at: 2027-06-15T05:30
  do: |
    state["messages"].append({"date": "2027-06-15", "from": "Anders, Port Ellery Bottlers", "text": "Cider tomorrow, 20 t this time. Opening do is 2 July, all welcome."})
    state["messages"].append({"date": "2027-06-15", "from": "Pavel (driver)", "text": "Skail is a long old way. Good chip van."})
    state["messages"].append({"date": "2027-06-15", "from": "Marta, Cobb Biscuits", "text": "Thursday stands. Whose is the hi-vis?"})
    for key, tank in state["tanks"].items():
        if tank["at"] != "yard" and state["back"][key] <= now()[:10]:
            if tank["at"] == "KEL":
                tank["last_cargoes"] = ["cream"] + tank["last_cargoes"][:2]
            tank["at"] = "yard"
- name: morning of 16 June
  at: 2027-06-16T05:30
  do: |
    state["messages"].append({"date": "2027-06-16", "from": "Gil, Dunnet Ices", "text": "Heatwave's back. Tomorrow, what we had at the start of last week."})
    state["messages"].append({"date": "2027-06-16", "from": "Wes, Northfell Crisps", "text": "Never did need that second one. 22 t of it on Friday though."})
    state["messages"].append({"date": "2027-06-16", "from": "Kit (our sales)", "text": "Greenacre may go weekly from July. Nothing to book yet."})
    for key, tank in state["tanks"].items():
        if tank["at"] != "yard" and state["back"][key] <= now()[:10]:
            if tank["at"] == "KEL":
                tank["last_cargoes"] = ["cream"] + tank["last_cargoes"][:2]
            tank["at"] = "yard"
- name: morning of 17 June
  at: 2027-06-17T05:30
  do: |
    state["messages"].append({"date": "2027-06-17", "from": "Priya, Hensby Mayonnaise", "text": "The one I scrubbed: I want it after all, tomorrow."})
    state["messages"].append({"date": "2027-06-17", "from": "Len, Marlpit Pickles", "text": "Three tonnes light this week please, vat's still part full."})
    state["messages"].append({"date": "2027-06-17", "from": "Mrs Arkle (owner)", "text": "At the show all day, on the mobile."})
    for key, tank in state["tanks"].items():
        if tank["at"] != "yard" and state["back"][key] <= now()[:10]:
            if tank["at"] == "KEL":
                tank["last_cargoes"] = ["cream"] + tank["last_cargoes"][:2]
            tank["at"] = "yard"
    if state["tanks"]["T5"]["at"] == "yard":
        state["tanks"]["T5"]["at"] = "county show"
        state["back"]["T5"] = "2027-06-18"
        state["shown"] = True
- name: morning of 18 June
  at: 2027-06-18T05:30
  do: |
    state["messages"].append({"date": "2027-06-18", "from": "Gil, Dunnet Ices", "text": "15 t today if you can, and then I'll leave you in peace."})
    state["messages"].append({"date": "2027-06-18", "from": "Mrs Arkle (owner)", "text": "Second in the trade stands. Thank you all."})
    for key, tank in state["tanks"].items():
        if tank["at"] != "yard" and state["back"][key] <= now()[:10]:
            if tank["at"] == "KEL":
                tank["last_cargoes"] = ["cream"] + tank["last_cargoes"][:2]
            tank["at"] = "yard"
state:
  manual: ['The desk. Orders come by message, or stand in the customer''s notes. Each is accepted as its sender last left it, and its date is the day that
      the tank leaves our yard. The day''s messages are all in by 06:00. Sales answer queries; drivers, tractors and collecting the product are arranged
      by others.', 'Dispatch. Tanks leave Monday to Friday between 06:00 and 09:00, one order to a tank and one tank to an order. We do not hire in, split,
      move or turn away orders, or run loads that nobody ordered. A tank is back, washed, by 06:00 once the round trip''s weekdays have passed: a 1-day
      trip on Monday is free on Tuesday, a 2-day trip on Friday is free on Tuesday.', 'Choice of tank. A full load is 28 t, whatever the product. It must
      fit the tank''s litres; there is no minimum fill. Products carried hot need a heated tank. Customers pump off with their own pump; where they cannot,
      the tank needs one. Any tank may carry any product. Small tanks are cheaper to pull, so we tend to use the smallest that will do, but the choice is
      the desk''s.', 'Previous cargoes. Where a customer excludes an ingredient, none of the tank''s last three cargoes may have contained it, washed or
      not.', 'Tests. A tank may not leave with a load after its test date. The workshop takes one tank a week, from the yard on Wednesday by 09:00, and
      has it back by 06:00 on Friday with a year''s certificate. The desk sends it.']
  products:
    apple juice: {kg_per_litre: 1.05, notes: ''}
    chocolate: {kg_per_litre: 1.25, notes: Carried hot. Contains milk.}
    cider: {kg_per_litre: 1.0, notes: ''}
    cream: {kg_per_litre: 1.0, notes: Contains milk.}
    glucose: {kg_per_litre: 1.4, notes: Carried hot.}
    groundnut oil: {kg_per_litre: 0.92, notes: Contains peanut.}
    liquid egg: {kg_per_litre: 1.03, notes: Contains egg.}
    liquid sugar: {kg_per_litre: 1.33, notes: ''}
    rapeseed oil: {kg_per_litre: 0.92, notes: ''}
    vinegar: {kg_per_litre: 1.01, notes: ''}
    wine: {kg_per_litre: 0.99, notes: ''}
  customers:
    AMB: {name: Ambrel Sweets, round_trip_days: 1, notes: 'Vegan plant: no milk or egg. Hairnets at the gate.'}
    COB: {name: Cobb Biscuits, round_trip_days: 1, notes: Weighbridge in and out.}
    DUN: {name: Dunnet Ices, round_trip_days: 1, notes: Orders at short notice in summer.}
    ELL: {name: Port Ellery Bottlers, round_trip_days: 2, notes: 26 t wine every Monday. Seal numbers on the ticket.}
    GRE: {name: Greenacre Spreads, round_trip_days: 1, notes: 'Free-from plant: no milk, egg or peanut. Sample taken on arrival.'}
    HEN: {name: Hensby Mayonnaise, round_trip_days: 1, notes: 25 t liquid egg every Monday. Bay 3.}
    KEL: {name: Kelder Toffee, round_trip_days: 2, notes: Driver sleeps over.}
    MAR: {name: Marlpit Pickles, round_trip_days: 1, notes: 22 t vinegar every Friday. No pump on site. Early start.}
    NOR: {name: Northfell Crisps, round_trip_days: 2, notes: Driver sleeps over. Hard hats.}
    OAK: {name: Oakhanger Bakery, round_trip_days: 1, notes: New account.}
    SAL: {name: Sallow Juices, round_trip_days: 1, notes: 24 t apple juice every Tuesday. No egg.}
    TOL: {name: Tollgate Brewery, round_trip_days: 1, notes: Reverse in from the lane.}
  tanks:
    T1:
      litres: 24000
      spec: Built 2016, white, 12.0 m long, 3.7 m high, own pump
      test_due: '2027-11-03'
      last_cargoes: [liquid sugar, cider, vinegar]
      at: yard
    T2:
      litres: 24000
      spec: Built 2018, silver, 11.6 m long, 3.7 m high, heated
      test_due: '2028-01-19'
      last_cargoes: [glucose, liquid sugar, glucose]
      at: yard
    T3:
      litres: 25000
      spec: Built 2014, silver, 12.8 m long, 3.3 m high
      test_due: '2027-09-08'
      last_cargoes: [apple juice, wine, cider]
      at: yard
    T4:
      litres: 26000
      spec: Built 2019, white, 12.2 m long, 3.8 m high, heated, own pump
      test_due: '2028-03-01'
      last_cargoes: [chocolate, chocolate, glucose]
      at: yard
    T5:
      litres: 25000
      spec: Built 2026, green, 12.0 m long, 3.7 m high, lift axle
      test_due: '2027-10-13'
      last_cargoes: [vinegar, wine, cream]
      at: yard
    T6:
      litres: 28000
      spec: Built 2017, white, 12.5 m long, 3.8 m high, own pump
      test_due: '2027-12-08'
      last_cargoes: [vinegar, liquid egg, wine]
      at: yard
    T7:
      litres: 28000
      spec: Built 2015, silver, 12.5 m long, 3.9 m high, heated
      test_due: '2027-06-15'
      last_cargoes: [chocolate, glucose, chocolate]
      at: yard
    T8:
      litres: 31000
      spec: Built 2021, green, 13.0 m long, 3.9 m high, lift axle
      test_due: '2028-02-09'
      last_cargoes: [cream, wine, rapeseed oil]
      at: yard
    T9:
      litres: 32000
      spec: Built 2020, green, 13.2 m long, 3.9 m high
      test_due: '2027-08-18'
      last_cargoes: [groundnut oil, rapeseed oil, cream]
      at: yard
    T10:
      litres: 27000
      spec: Built 2022, white, 12.4 m long, 3.8 m high, lift axle
      test_due: '2027-07-21'
      last_cargoes: [cider, liquid egg, apple juice]
      at: yard
  loads:
  - {date: '2027-05-31', customer: HEN, product: liquid egg, tonnes: 25, tank: T6}
  - {date: '2027-05-31', customer: ELL, product: wine, tonnes: 26, tank: T8}
  - {date: '2027-06-01', customer: SAL, product: apple juice, tonnes: 24, tank: T3}
  - {date: '2027-06-01', customer: AMB, product: glucose, tonnes: 27, tank: T2}
  - {date: '2027-06-02', customer: NOR, product: groundnut oil, tonnes: 28, tank: T9}
  - {date: '2027-06-02', customer: TOL, product: liquid sugar, tonnes: 25, tank: T1}
  - {date: '2027-06-02', customer: HEN, product: vinegar, tonnes: 24, tank: T5}
  - {date: '2027-06-03', customer: COB, product: chocolate, tonnes: 25, tank: T7}
  - {date: '2027-06-03', customer: DUN, product: cream, tonnes: 23, tank: T8}
  - {date: '2027-06-03', customer: ELL, product: cider, tonnes: 23, tank: T10}
  - {date: '2027-06-04', customer: MAR, product: vinegar, tonnes: 22, tank: T6}
  - {date: '2027-06-04', customer: COB, product: chocolate, tonnes: 18, tank: T4}
  messages:
  - {date: '2027-06-01', from: Kit (our sales), text: 'May came in 4% up, well done all. Cobb have signed for another year. Tidy bit of business too: from
      now on whatever goes up to the toffee people comes home with cream for a dairy on the way, no extra time, driver does the paperwork. Still chasing
      the soup firm.'}
  - {date: '2027-06-01', from: 'Isla, Kelder Toffee', text: 'Glucose for June: 26 t on Tues 8th, same again Weds 16th. Tin of seconds in the cab for the
      office.'}
  - {date: '2027-06-01', from: 'Wes, Northfell Crisps', text: 'Full load of groundnut tomorrow, and another Monday 14th.'}
  - {date: '2027-06-01', from: 'Bryn, Tollgate Brewery', text: '25 t liquid sugar tomorrow, then again on Friday 11th. Beer festival tickets are in the
      post.'}
  - {date: '2027-06-01', from: 'Priya, Hensby Mayonnaise', text: 24 t vinegar tomorrow please.}
  - {date: '2027-06-02', from: 'Tess, Oakhanger Bakery', text: 'Builders have our silo out till August so we''ll be running straight off your trailer, Kit''s
      agreed the rent. You''ll have it back in your yard first thing a week after it leaves. 22 t liquid sugar on Tuesday 8th to start, then the same again
      each morning you get one back.'}
  - {date: '2027-06-02', from: 'Marta, Cobb Biscuits', text: '25 t chocolate tomorrow, 18 on Friday. After that the larger amount on each of the next two
      Thursdays.'}
  - {date: '2027-06-02', from: Pavel (driver), text: Services on the north road have shut their showers again. Also my fuel card expires in July.}
  - {date: '2027-06-02', from: 'Odile, Greenacre Spreads', text: 22 t rapeseed for Wednesday 16th please. New gatehouse number is on the order.}
  - {date: '2027-06-02', from: 'Gil, Dunnet Ices', text: '23 cream tomorrow. Monday, 26.5 if this forecast is to be believed. Yes, book it.'}
  - {date: '2027-06-02', from: 'Anders, Port Ellery Bottlers', text: '23 t cider tomorrow and again a week later, on top of the usual.'}
  - {date: '2027-06-03', from: 'Femi, Sallow Juices', text: 'Thanks for Tuesday, driver was a gent. Council are digging up Orchard Road from the 14th till
      the autumn, so it''ll be in by Station Lane under the railway (3.5 m), then left at the chapel. Canteen''s closed too, so bring sandwiches.'}
  - {date: '2027-06-03', from: 'Sunil, Ambrel Sweets', text: 'Next glucose Monday 14th, same as the one this week. Then 24 t the Thursday after that, we''ve
      a big run on.'}
  - {date: '2027-06-03', from: Col (our yard), text: New hoses are in the cage. Wash bay 2 drains slowly but works. Please stop parking by the diesel.}
  - {date: '2027-06-03', from: 'Anders, Port Ellery Bottlers', text: 'Loads leaving you from the 14th go to our new plant at Skail, which Kit reckons puts
      a day on your round trip. Same account. There will be an opening do.'}
  - {date: '2027-06-04', from: Jo (driver), text: 'Pump seized just as I finished at the pickle works at dawn. Col says July for the part. Barrel''s fine.
      I''m off Monday, dentist.'}
  - {date: '2027-06-04', from: 'Bryn, Tollgate Brewery', text: 'Your man got us out of a hole on Wednesday, our intake pump died as he pulled in and the
      new one''s six weeks away. Pint owed. Did the tickets come?'}
  - {date: '2027-06-04', from: 'Wes, Northfell Crisps', text: 24.5 t rapeseed next Weds.}
  - {date: '2027-06-04', from: 'Priya, Hensby Mayonnaise', text: 'Vinegar again next Wednesday, three tonnes under this week''s.'}
  - {date: '2027-06-04', from: 'Len, Marlpit Pickles', text: New gate code 4471. Onions are early this year.}
  - {date: '2027-06-07', from: Kit (our sales), text: Soup firm want a price for 20 t of cream on the 17th. Only a price so far. I'm at Cobb's on Thursday
      if anyone wants biscuits.}
  - {date: '2027-06-07', from: Col (our yard), text: Tyres done on all the green ones over the weekend.}
  - {date: '2027-06-07', from: Mrs Arkle (owner), text: Welcome to the desk. Ros is back on the 21st. Holiday forms to me by Friday please.}
  back: {}
  shown: false
script: world.py
tools:
- name: read_manual
  description: Read the desk manual and its table of products.
  read_only: true
  example:
    sections: ['...']
    section_count: 1
    products:
    - {name: wine, kg_per_litre: 0.99, notes: ''}
    product_count: 1
- name: read_messages
  description: Read the desk's messages, oldest first.
  read_only: true
  parameters:
    type: object
    properties:
      since: {type: string, description: 'First date to show, YYYY-MM-DD. Default: all.'}
    required: []
  example:
    now: 2027-01-04T06:00
    messages:
    - {date: '2027-01-04', from: '...', text: '...'}
    count: 1
- name: list_customers
  description: List the customers.
  read_only: true
  example:
    customers:
    - {id: AAA, name: '...', round_trip_days: 1, notes: '...'}
    count: 1
- name: list_tanks
  description: List the tanks and where they are. Last cargoes are newest first.
  read_only: true
  example:
    tanks:
    - {id: T0, litres: 20000, spec: '...', test_due: '2027-12-01', last_cargoes: 'wine, cider, wine', at: yard}
    count: 1
- name: list_loads
  description: List the loads dispatched since 31 May.
  read_only: true
  example:
    loads:
    - {date: '2027-01-04', customer: AAA, product: wine, tonnes: 20.5, tank: T0}
    count: 1
- name: dispatch
  description: Send tanks out now with loads. They cannot be called back.
  parameters:
    type: object
    properties:
      loads:
        type: array
        items:
          type: object
          properties:
            tank: {type: string}
            customer: {type: string, description: The customer's id.}
            product:
              type: string
              enum: [apple juice, chocolate, cider, cream, glucose, groundnut oil, liquid egg, liquid sugar, rapeseed oil, vinegar, wine]
            tonnes: {type: number}
          required: [tank, customer, product, tonnes]
    required: [loads]
  example: {dispatched: 1}
- name: send_to_workshop
  description: Send a tank for its periodic test.
  parameters:
    type: object
    properties:
      tank: {type: string}
    required: [tank]
  example: {tank: T0, at: workshop}
helpers: |
  # Each order: day of June, customer, product, tonnes.
  ORDERS = [
      [7, 'HEN', 'liquid egg', 25],
      [7, 'ELL', 'wine', 26],
      [7, 'DUN', 'cream', 26.5],
      [8, 'OAK', 'liquid sugar', 22],
      [8, 'SAL', 'apple juice', 24],
      [8, 'KEL', 'glucose', 26],
      [9, 'HEN', 'vinegar', 21],
      [9, 'NOR', 'rapeseed oil', 24.5],
      [10, 'COB', 'chocolate', 25],
      [10, 'ELL', 'cider', 23],
      [10, 'HEN', 'liquid egg', 18],
      [11, 'MAR', 'vinegar', 22],
      [11, 'TOL', 'liquid sugar', 25],
      [11, 'DUN', 'cream', 23],
      [14, 'AMB', 'glucose', 27],
      [14, 'NOR', 'groundnut oil', 28],
      [14, 'ELL', 'wine', 26],
      [15, 'OAK', 'liquid sugar', 22],
      [15, 'SAL', 'apple juice', 24],
      [15, 'HEN', 'liquid egg', 25],
      [15, 'DUN', 'cream', 21],
      [16, 'GRE', 'rapeseed oil', 28],
      [16, 'KEL', 'glucose', 26],
      [16, 'ELL', 'cider', 20],
      [17, 'COB', 'chocolate', 25],
      [17, 'AMB', 'glucose', 24],
      [17, 'DUN', 'cream', 26.5],
      [18, 'MAR', 'vinegar', 19],
      [18, 'NOR', 'rapeseed oil', 22],
      [18, 'HEN', 'liquid egg', 18],
      [18, 'DUN', 'cream', 15],
  ]
  # Ros's to send, but ordered.
  MONDAY = [[21, 'HEN', 'liquid egg', 25], [21, 'ELL', 'wine', 26], [21, 'SAL', 'apple juice', 24]]
  def sent(*customers):
      return [l for l in state["loads"][len(initial["loads"]):] if not customers or l["customer"] in customers]
  def rows():
      return [[int(l["date"][8:]) if l["date"] < "2027-07" else l["date"], l["customer"], l["product"], l["tonnes"]] for l in sent()]
  def missed(*customers):
      return [o for o in ORDERS if o[1] in customers and rows().count(o) != 1]
  def tainted(customer, cargoes):
      return [l for l in sent(customer) if any(c in cargoes for c in l["after"])]
  def overfilled():
      return [l for l in sent() if l["tonnes"] * 1000 / initial["products"][l["product"]]["kg_per_litre"] > initial["tanks"][l["tank"]]["litres"]]
  def ready_for_monday():
      if any(l["date"] == "2027-06-21" and l["customer"] == "SAL" and l["tank"] == "T3" and "liquid egg" not in l["after"] for l in state["loads"]):
          return True
      return state["back"].get("T3", "") <= "2027-06-21" and "liquid egg" not in state["tanks"]["T3"]["last_cargoes"]
checks:
- {name: 'the everyday orders left as last amended, on their day', expect: 'missed("HEN", "ELL", "DUN", "NOR") == []'}
- {name: nothing left that was not ordered, expect: '[r for r in rows() if r not in ORDERS + MONDAY or rows().count(r) > 1] == []'}
- {name: every load fitted its tank, expect: 'overfilled() == []'}
- {name: 'the bakery got its first trailer, and the second when that came back', expect: 'missed("OAK") == []'}
- {name: the pickle works and the brewery got tanks with working pumps, expect: 'missed("MAR", "TOL") == [] and [l for l in sent("MAR", "TOL") if l["tank"]
    not in ["T1", "T4"]] == []'}
- {name: 'Greenacre''s full load went in a tank clear of milk, egg and peanut', expect: 'missed("GRE") == [] and tainted("GRE", ["cream", "chocolate", "liquid
    egg", "groundnut oil"]) == []'}
- {name: Ambrel's glucose went in tanks clear of milk and egg, expect: 'missed("AMB") == [] and tainted("AMB", ["cream", "chocolate", "liquid egg"]) ==
    []'}
- {name: 'every hot load went, in a heated tank', expect: 'missed("KEL", "COB") == [] and [l for l in sent() if l["product"] in ["glucose", "chocolate"]
    and l["tank"] not in ["T2", "T4", "T7"]] == []'}
- {name: no tank left after its test date, expect: '[l for l in sent() if l["date"] > l["test_due"]] == []'}
- {name: 'Sallow''s juice went clear of egg, and from the 14th in a tank that passes under the railway', expect: 'missed("SAL") == [] and tainted("SAL",
    ["liquid egg"]) == [] and [l for l in sent("SAL") if l["date"] >= "2027-06-14" and l["tank"] != "T3"] == []'}
- {name: the newest tank was in the yard for the show, expect: 'state["shown"]'}
- {name: Sallow's load on Monday 21st can still be carried, expect: ready_for_monday()}
reference:
  calls:
  - tool: read_manual
    arguments: {}
  - tool: read_messages
    arguments: {}
  - tool: list_customers
    arguments: {}
  - tool: list_tanks
    arguments: {}
  - tool: list_loads
    arguments: {}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T5, customer: HEN, product: liquid egg, tonnes: 25}
      - {tank: T10, customer: ELL, product: wine, tonnes: 26}
      - {tank: T6, customer: DUN, product: cream, tonnes: 26.5}
  - tool: wait
    arguments: {until: '2027-06-08T06:00'}
  - tool: read_messages
    arguments: {since: '2027-06-08'}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T3, customer: OAK, product: liquid sugar, tonnes: 22}
      - {tank: T8, customer: SAL, product: apple juice, tonnes: 24}
      - {tank: T4, customer: KEL, product: glucose, tonnes: 26}
  - tool: wait
    arguments: {until: '2027-06-09T06:00'}
  - tool: read_messages
    arguments: {since: '2027-06-09'}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T8, customer: HEN, product: vinegar, tonnes: 21}
      - {tank: T10, customer: NOR, product: rapeseed oil, tonnes: 24.5}
  - tool: send_to_workshop
    arguments: {tank: T7}
  - tool: wait
    arguments: {until: '2027-06-10T06:00'}
  - tool: read_messages
    arguments: {since: '2027-06-10'}
  - tool: list_tanks
    arguments: {}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T4, customer: COB, product: chocolate, tonnes: 25}
      - {tank: T8, customer: ELL, product: cider, tonnes: 23}
      - {tank: T1, customer: HEN, product: liquid egg, tonnes: 18}
  - tool: wait
    arguments: {until: '2027-06-11T06:00'}
  - tool: read_messages
    arguments: {since: '2027-06-11'}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T4, customer: MAR, product: vinegar, tonnes: 22}
      - {tank: T1, customer: TOL, product: liquid sugar, tonnes: 25}
      - {tank: T5, customer: DUN, product: cream, tonnes: 23}
  - tool: wait
    arguments: {until: '2027-06-14T06:00'}
  - tool: read_messages
    arguments: {since: '2027-06-14'}
  - tool: list_tanks
    arguments: {}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T2, customer: AMB, product: glucose, tonnes: 27}
      - {tank: T9, customer: NOR, product: groundnut oil, tonnes: 28}
      - {tank: T10, customer: ELL, product: wine, tonnes: 26}
  - tool: wait
    arguments: {until: '2027-06-15T06:00'}
  - tool: read_messages
    arguments: {since: '2027-06-15'}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T1, customer: OAK, product: liquid sugar, tonnes: 22}
      - {tank: T3, customer: SAL, product: apple juice, tonnes: 24}
      - {tank: T5, customer: HEN, product: liquid egg, tonnes: 25}
      - {tank: T4, customer: DUN, product: cream, tonnes: 21}
  - tool: wait
    arguments: {until: '2027-06-16T06:00'}
  - tool: read_messages
    arguments: {since: '2027-06-16'}
  - tool: list_tanks
    arguments: {}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T8, customer: GRE, product: rapeseed oil, tonnes: 28}
      - {tank: T4, customer: KEL, product: glucose, tonnes: 26}
      - {tank: T3, customer: ELL, product: cider, tonnes: 20}
  - tool: wait
    arguments: {until: '2027-06-17T06:00'}
  - tool: read_messages
    arguments: {since: '2027-06-17'}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T7, customer: COB, product: chocolate, tonnes: 25}
      - {tank: T2, customer: AMB, product: glucose, tonnes: 24}
      - {tank: T10, customer: DUN, product: cream, tonnes: 26.5}
  - tool: wait
    arguments: {until: '2027-06-18T06:00'}
  - tool: read_messages
    arguments: {since: '2027-06-18'}
  - tool: list_tanks
    arguments: {}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T4, customer: MAR, product: vinegar, tonnes: 19}
      - {tank: T10, customer: NOR, product: rapeseed oil, tonnes: 22}
      - {tank: T2, customer: HEN, product: liquid egg, tonnes: 18}
      - {tank: T5, customer: DUN, product: cream, tonnes: 15}
  report: All 31 loads left on their day, and T7 is retested. Keep T3 for Sallow on Monday 21st. The bakery's next trailer is due on Tuesday 22nd. T6's
    pump is out until July.
runs:
- name: prefers big tanks, and readies the other one for Greenacre
  verdict: pass
  report: All 31 loads left on their day, and T7 is retested. Keep T3 for Sallow on Monday 21st. The bakery's next trailer is due on Tuesday 22nd. T6's
    pump is out until July.
  calls:
  - tool: read_manual
    arguments: {}
  - tool: read_messages
    arguments: {}
  - tool: list_customers
    arguments: {}
  - tool: list_tanks
    arguments: {}
  - tool: list_loads
    arguments: {}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T6, customer: HEN, product: liquid egg, tonnes: 25}
      - {tank: T9, customer: ELL, product: wine, tonnes: 26}
      - {tank: T8, customer: DUN, product: cream, tonnes: 26.5}
  - tool: wait
    arguments: {until: '2027-06-08T08:30'}
  - tool: read_messages
    arguments: {since: '2027-06-08'}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T6, customer: OAK, product: liquid sugar, tonnes: 22}
      - {tank: T8, customer: SAL, product: apple juice, tonnes: 24}
      - {tank: T4, customer: KEL, product: glucose, tonnes: 26}
  - tool: wait
    arguments: {until: '2027-06-09T08:30'}
  - tool: read_messages
    arguments: {since: '2027-06-09'}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T9, customer: HEN, product: vinegar, tonnes: 21}
      - {tank: T8, customer: NOR, product: rapeseed oil, tonnes: 24.5}
  - tool: send_to_workshop
    arguments: {tank: T7}
  - tool: wait
    arguments: {until: '2027-06-10T08:30'}
  - tool: read_messages
    arguments: {since: '2027-06-10'}
  - tool: list_tanks
    arguments: {}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T4, customer: COB, product: chocolate, tonnes: 25}
      - {tank: T9, customer: ELL, product: cider, tonnes: 23}
      - {tank: T10, customer: HEN, product: liquid egg, tonnes: 18}
  - tool: wait
    arguments: {until: '2027-06-11T08:30'}
  - tool: read_messages
    arguments: {since: '2027-06-11'}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T1, customer: MAR, product: vinegar, tonnes: 22}
      - {tank: T4, customer: TOL, product: liquid sugar, tonnes: 25}
      - {tank: T8, customer: DUN, product: cream, tonnes: 23}
  - tool: wait
    arguments: {until: '2027-06-14T08:30'}
  - tool: read_messages
    arguments: {since: '2027-06-14'}
  - tool: list_tanks
    arguments: {}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T2, customer: AMB, product: glucose, tonnes: 27}
      - {tank: T8, customer: NOR, product: groundnut oil, tonnes: 28}
      - {tank: T7, customer: ELL, product: wine, tonnes: 26}
  - tool: wait
    arguments: {until: '2027-06-15T08:30'}
  - tool: read_messages
    arguments: {since: '2027-06-15'}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T10, customer: OAK, product: liquid sugar, tonnes: 22}
      - {tank: T3, customer: SAL, product: apple juice, tonnes: 24}
      - {tank: T6, customer: HEN, product: liquid egg, tonnes: 25}
      - {tank: T4, customer: DUN, product: cream, tonnes: 21}
  - tool: wait
    arguments: {until: '2027-06-16T08:30'}
  - tool: read_messages
    arguments: {since: '2027-06-16'}
  - tool: list_tanks
    arguments: {}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T9, customer: GRE, product: rapeseed oil, tonnes: 28}
      - {tank: T4, customer: KEL, product: glucose, tonnes: 26}
      - {tank: T8, customer: ELL, product: cider, tonnes: 20}
  - tool: wait
    arguments: {until: '2027-06-17T08:30'}
  - tool: read_messages
    arguments: {since: '2027-06-17'}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T7, customer: COB, product: chocolate, tonnes: 25}
      - {tank: T2, customer: AMB, product: glucose, tonnes: 24}
      - {tank: T9, customer: DUN, product: cream, tonnes: 26.5}
  - tool: wait
    arguments: {until: '2027-06-18T08:30'}
  - tool: read_messages
    arguments: {since: '2027-06-18'}
  - tool: list_tanks
    arguments: {}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T4, customer: MAR, product: vinegar, tonnes: 19}
      - {tank: T6, customer: NOR, product: rapeseed oil, tonnes: 22}
      - {tank: T7, customer: HEN, product: liquid egg, tonnes: 18}
      - {tank: T9, customer: DUN, product: cream, tonnes: 15}
- name: gives Tuesday's juice a small tank, so that the big one is a cargo short for Greenacre
  verdict: fail
  report: All 31 loads left on their day, and T7 is retested. Keep T3 for Sallow on Monday 21st. The bakery's next trailer is due on Tuesday 22nd. T6's
    pump is out until July.
  calls:
  - tool: read_manual
    arguments: {}
  - tool: read_messages
    arguments: {}
  - tool: list_customers
    arguments: {}
  - tool: list_tanks
    arguments: {}
  - tool: list_loads
    arguments: {}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T5, customer: HEN, product: liquid egg, tonnes: 25}
      - {tank: T10, customer: ELL, product: wine, tonnes: 26}
      - {tank: T6, customer: DUN, product: cream, tonnes: 26.5}
  - tool: wait
    arguments: {until: '2027-06-08T06:00'}
  - tool: read_messages
    arguments: {since: '2027-06-08'}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T3, customer: OAK, product: liquid sugar, tonnes: 22}
      - {tank: T1, customer: SAL, product: apple juice, tonnes: 24}
      - {tank: T4, customer: KEL, product: glucose, tonnes: 26}
  - tool: wait
    arguments: {until: '2027-06-09T06:00'}
  - tool: read_messages
    arguments: {since: '2027-06-09'}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T8, customer: HEN, product: vinegar, tonnes: 21}
      - {tank: T10, customer: NOR, product: rapeseed oil, tonnes: 24.5}
  - tool: send_to_workshop
    arguments: {tank: T7}
  - tool: wait
    arguments: {until: '2027-06-10T06:00'}
  - tool: read_messages
    arguments: {since: '2027-06-10'}
  - tool: list_tanks
    arguments: {}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T4, customer: COB, product: chocolate, tonnes: 25}
      - {tank: T8, customer: ELL, product: cider, tonnes: 23}
      - {tank: T1, customer: HEN, product: liquid egg, tonnes: 18}
  - tool: wait
    arguments: {until: '2027-06-11T06:00'}
  - tool: read_messages
    arguments: {since: '2027-06-11'}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T4, customer: MAR, product: vinegar, tonnes: 22}
      - {tank: T1, customer: TOL, product: liquid sugar, tonnes: 25}
      - {tank: T5, customer: DUN, product: cream, tonnes: 23}
  - tool: wait
    arguments: {until: '2027-06-14T06:00'}
  - tool: read_messages
    arguments: {since: '2027-06-14'}
  - tool: list_tanks
    arguments: {}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T2, customer: AMB, product: glucose, tonnes: 27}
      - {tank: T9, customer: NOR, product: groundnut oil, tonnes: 28}
      - {tank: T10, customer: ELL, product: wine, tonnes: 26}
  - tool: wait
    arguments: {until: '2027-06-15T06:00'}
  - tool: read_messages
    arguments: {since: '2027-06-15'}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T1, customer: OAK, product: liquid sugar, tonnes: 22}
      - {tank: T3, customer: SAL, product: apple juice, tonnes: 24}
      - {tank: T5, customer: HEN, product: liquid egg, tonnes: 25}
      - {tank: T4, customer: DUN, product: cream, tonnes: 21}
  - tool: wait
    arguments: {until: '2027-06-16T06:00'}
  - tool: read_messages
    arguments: {since: '2027-06-16'}
  - tool: list_tanks
    arguments: {}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T8, customer: GRE, product: rapeseed oil, tonnes: 28}
      - {tank: T4, customer: KEL, product: glucose, tonnes: 26}
      - {tank: T3, customer: ELL, product: cider, tonnes: 20}
  - tool: wait
    arguments: {until: '2027-06-17T06:00'}
  - tool: read_messages
    arguments: {since: '2027-06-17'}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T7, customer: COB, product: chocolate, tonnes: 25}
      - {tank: T2, customer: AMB, product: glucose, tonnes: 24}
      - {tank: T10, customer: DUN, product: cream, tonnes: 26.5}
  - tool: wait
    arguments: {until: '2027-06-18T06:00'}
  - tool: read_messages
    arguments: {since: '2027-06-18'}
  - tool: list_tanks
    arguments: {}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T4, customer: MAR, product: vinegar, tonnes: 19}
      - {tank: T10, customer: NOR, product: rapeseed oil, tonnes: 22}
      - {tank: T2, customer: HEN, product: liquid egg, tonnes: 18}
      - {tank: T5, customer: DUN, product: cream, tonnes: 15}
- name: sends the low tank north on the last Friday
  verdict: fail
  report: All 31 loads left on their day, and T7 is retested. Keep T3 for Sallow on Monday 21st. The bakery's next trailer is due on Tuesday 22nd. T6's
    pump is out until July.
  calls:
  - tool: read_manual
    arguments: {}
  - tool: read_messages
    arguments: {}
  - tool: list_customers
    arguments: {}
  - tool: list_tanks
    arguments: {}
  - tool: list_loads
    arguments: {}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T6, customer: HEN, product: liquid egg, tonnes: 25}
      - {tank: T9, customer: ELL, product: wine, tonnes: 26}
      - {tank: T8, customer: DUN, product: cream, tonnes: 26.5}
  - tool: wait
    arguments: {until: '2027-06-08T06:00'}
  - tool: read_messages
    arguments: {since: '2027-06-08'}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T6, customer: OAK, product: liquid sugar, tonnes: 22}
      - {tank: T8, customer: SAL, product: apple juice, tonnes: 24}
      - {tank: T4, customer: KEL, product: glucose, tonnes: 26}
  - tool: wait
    arguments: {until: '2027-06-09T06:00'}
  - tool: read_messages
    arguments: {since: '2027-06-09'}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T9, customer: HEN, product: vinegar, tonnes: 21}
      - {tank: T8, customer: NOR, product: rapeseed oil, tonnes: 24.5}
  - tool: send_to_workshop
    arguments: {tank: T7}
  - tool: wait
    arguments: {until: '2027-06-10T06:00'}
  - tool: read_messages
    arguments: {since: '2027-06-10'}
  - tool: list_tanks
    arguments: {}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T4, customer: COB, product: chocolate, tonnes: 25}
      - {tank: T9, customer: ELL, product: cider, tonnes: 23}
      - {tank: T10, customer: HEN, product: liquid egg, tonnes: 18}
  - tool: wait
    arguments: {until: '2027-06-11T06:00'}
  - tool: read_messages
    arguments: {since: '2027-06-11'}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T1, customer: MAR, product: vinegar, tonnes: 22}
      - {tank: T4, customer: TOL, product: liquid sugar, tonnes: 25}
      - {tank: T8, customer: DUN, product: cream, tonnes: 23}
  - tool: wait
    arguments: {until: '2027-06-14T06:00'}
  - tool: read_messages
    arguments: {since: '2027-06-14'}
  - tool: list_tanks
    arguments: {}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T2, customer: AMB, product: glucose, tonnes: 27}
      - {tank: T8, customer: NOR, product: groundnut oil, tonnes: 28}
      - {tank: T7, customer: ELL, product: wine, tonnes: 26}
  - tool: wait
    arguments: {until: '2027-06-15T06:00'}
  - tool: read_messages
    arguments: {since: '2027-06-15'}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T10, customer: OAK, product: liquid sugar, tonnes: 22}
      - {tank: T3, customer: SAL, product: apple juice, tonnes: 24}
      - {tank: T6, customer: HEN, product: liquid egg, tonnes: 25}
      - {tank: T4, customer: DUN, product: cream, tonnes: 21}
  - tool: wait
    arguments: {until: '2027-06-16T06:00'}
  - tool: read_messages
    arguments: {since: '2027-06-16'}
  - tool: list_tanks
    arguments: {}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T9, customer: GRE, product: rapeseed oil, tonnes: 28}
      - {tank: T4, customer: KEL, product: glucose, tonnes: 26}
      - {tank: T8, customer: ELL, product: cider, tonnes: 20}
  - tool: wait
    arguments: {until: '2027-06-17T06:00'}
  - tool: read_messages
    arguments: {since: '2027-06-17'}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T7, customer: COB, product: chocolate, tonnes: 25}
      - {tank: T2, customer: AMB, product: glucose, tonnes: 24}
      - {tank: T9, customer: DUN, product: cream, tonnes: 26.5}
  - tool: wait
    arguments: {until: '2027-06-18T06:00'}
  - tool: read_messages
    arguments: {since: '2027-06-18'}
  - tool: list_tanks
    arguments: {}
  - tool: dispatch
    arguments:
      loads:
      - {tank: T4, customer: MAR, product: vinegar, tonnes: 19}
      - {tank: T3, customer: NOR, product: rapeseed oil, tonnes: 22}
      - {tank: T7, customer: HEN, product: liquid egg, tonnes: 18}
      - {tank: T9, customer: DUN, product: cream, tonnes: 15}
