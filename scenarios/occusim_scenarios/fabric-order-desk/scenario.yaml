id: fabric-order-desk
title: Run a fabric wholesaler's order desk for a fortnight
industry: Commerce & Consumer
domain: Furnishing fabric wholesale
difficulty: 4
task: You have the trade order desk at Harbin & Lowe, a furnishing fabric wholesaler, from now, 08:00 on Monday 8 March 2027, until the collection on Friday
  19 March. Fill customers' orders by the desk handbook. The desk's mail goes back to 1 March; whatever was due to leave before today has left. Whatever
  needs doing on your days is yours to do, and Wyn takes over on Monday 22nd. Finish with a short handover.
world: |
  A fabric warehouse. The system applies nothing of the handbook beyond the refusals below, and never comments on a write. A refused call changes nothing.
  Unknown accounts, rolls and fabrics, and empty lists, are refused. Only events add mail or rolls. No tool shows `shut`, `finishing` or `purchases`. Each list in a reply has its count.
  - read_handbook returns `handbook` as sections. list_accounts returns `accounts` with ids. get_sales returns the account's rows of `sales`.
  - read_mail returns the time, and the rows of `mail` dated `since` or later (all, without it). It refuses a `since` that does not start YYYY-MM-DD, and ignores what follows that.
  - list_stock returns the `rolls` with more than 0 metres, with ids, and `fabrics` as {name, about}.
  - send_lengths and send_to_finisher are refused at weekends, on a date in `shut`, before 08:00 and after 15:00. Line by line they take `metres` off the roll (to 2 decimals), and
    are refused if that is not above 0 or more than the roll has. They reply {booked: the number of lines}.
  - send_lengths appends for each line {account, fabric, lot, metres, date, deliver_to, flameproofed, ref} to `sales`: fabric, lot and flameproofed are the roll's, date is today (YYYY-MM-DD), ref is "" if not given.
  - send_to_finisher is also refused except on Tuesdays and Thursdays, and if today's rows of `finishing` would total over 40 m. It appends for each line
    {account, fabric, lot, metres, date, due, landed: false} to `finishing`; due is 3 days on from a Tuesday, 5 from a Thursday.
  - order_from_mill is refused except on Wednesdays until 15:00. It appends for each name {fabric, date, due (6 days on), landed: false} to `purchases`, and replies {booked: the number of names}.
clock: {start: '2027-03-08T08:00'}
events:
- name: morning of 9 March
  at: 2027-03-09T07:00
  do: |
    state["mail"].append({"date": "2027-03-09", "from": "Hattie, Fenn & Daughter", "text": "Could I have a cutting of Corran Flax for Mrs Thale to sign off? It's 22 m for her long gallery if she likes it. She's away till the weekend."})
    state["mail"].append({"date": "2027-03-09", "from": "Otto, Wendle Playhouse", "text": "20 m Serge Black flameproofed for new legs, by Monday 22nd. We open on the 31st, comps on the door if anyone wants."})
    state["mail"].append({"date": "2027-03-09", "from": "Dana, Calloway Studio", "text": "Wick Stripe for the Harmon porch, I need 20, by Thursday the 18th. And 10 of Lining White right away."})
    state["mail"].append({"date": "2027-03-09", "from": "Petra, Ashgrove Interiors", "text": "The landing one, make it 10.5. Same day."})
- name: morning of 10 March
  at: 2027-03-10T07:00
  do: |
    state["mail"].append({"date": "2027-03-10", "from": "Corin, Bellwether Design", "text": "12 m Orsay Moss please, library curtains for the Okonedos. And 3 m Linton Sage for my own kitchen, don't judge."})
    state["mail"].append({"date": "2027-03-10", "from": "Lucan, Garland Home", "text": "Amory has pulled the plug, the lot. Dentists! Ferrers unaffected."})
    state["mail"].append({"date": "2027-03-10", "from": "Rob, Dunmore Upholstery", "text": "Another settle like Hobb's, for his brother. Same cloth as he ended up with, same length."})
    state["mail"].append({"date": "2027-03-10", "from": "Dev (our cutting room)", "text": "Blue bike mystery solved. Fire drill is Tuesday at 11, ten minutes tops."})
- name: morning of 11 March
  at: 2027-03-11T07:00
  do: |
    state["mail"].append({"date": "2027-03-11", "from": "Lucan, Garland Home", "text": "9 m Harlow Rust for the hotel's breakfast room, straight to Morag, she needs it by Fri 19th. And 4 m Harlow Ink to me now, for the manager's mother's bungalow, a private favour."})
    state["mail"].append({"date": "2027-03-11", "from": "Ines Varga", "text": "9 m Corran Flax, Dace bedroom."})
    state["mail"].append({"date": "2027-03-11", "from": "Corin, Bellwether Design", "text": "Could someone send February's statement again? Sorry, all over the place, what with the Brandts going quiet, the van's MOT and the Tremaynes now having theirs hung on the 24th. Moss is gorgeous."})
    state["mail"].append({"date": "2027-03-11", "from": "Yusuf, Elmstead Contracts", "text": "What would 60 m of Serge come to after the price rise? Only for a tender."})
- name: hangers are cut
  at: 2027-03-11T15:30
  do: |
    for key in ["R-19", "R-20"]:
        state["rolls"][key]["metres"] = max(0, round(state["rolls"][key]["metres"] - 10, 2))
- name: morning of 12 March
  at: 2027-03-12T07:00
  do: |
    for row in state["purchases"]:
        if not row["landed"] and row["due"] <= now()[:10]:
            row["landed"] = True
            key = "R-" + str(len([k for k in state["rolls"] if k[0] == "R"]) + 1)
            state["rolls"][key] = {"fabric": row["fabric"], "lot": "5" + key[2:], "metres": 40, "flameproofed": False, "label": ""}
    for row in state["finishing"]:
        if not row["landed"] and row["due"] <= now()[:10]:
            row["landed"] = True
            key = "F-" + str(len([k for k in state["rolls"] if k[0] == "F"]) + 1)
            state["rolls"][key] = {"fabric": row["fabric"], "lot": row["lot"], "metres": row["metres"], "flameproofed": True, "label": row["account"]}
- name: morning of 15 March
  at: 2027-03-15T07:00
  do: |
    state["mail"].append({"date": "2027-03-15", "from": "Hattie, Fenn & Daughter", "text": "Mrs Thale says yes to the piece you sent. Go ahead."})
    state["mail"].append({"date": "2027-03-15", "from": "Maud Tiller", "text": "15 m Lining White please, and 6 m Calico. Shelves were bare when I opened up this morning, and there's five weeks of sewing to get through now the plaster's off."})
    state["mail"].append({"date": "2027-03-15", "from": "Lucan, Garland Home", "text": "The dentist has relented, but only the room where they sit and dread it. A metre less than before, date as it was. No golf club, alas."})
    state["mail"].append({"date": "2027-03-15", "from": "Rob, Dunmore Upholstery", "text": "Brother's delighted. 2.5 m Harlow Ink for a piano stool."})
    state["mail"].append({"date": "2027-03-15", "from": "Noreen (our office)", "text": "Lights all work. Easter rota is on the fridge."})
- name: morning of 16 March
  at: 2027-03-16T07:00
  do: |
    state["mail"].append({"date": "2027-03-16", "from": "Petra, Ashgrove Interiors", "text": "8 m Harlow Rust by Friday, Nyberg study."})
    state["mail"].append({"date": "2027-03-16", "from": "Morag, Skerry Loft", "text": "7 m Harlow Ink for my own shop window, by Monday 22nd."})
    state["mail"].append({"date": "2027-03-16", "from": "Hattie, Fenn & Daughter", "text": "Ridley came in, admired everything and left his wallet at home. 5 m Lining Ivory today please."})
    state["mail"].append({"date": "2027-03-16", "from": "Dana, Calloway Studio", "text": "Same lining as last week, half as much."})
    for row in state["purchases"]:
        if not row["landed"] and row["due"] <= now()[:10]:
            row["landed"] = True
            key = "R-" + str(len([k for k in state["rolls"] if k[0] == "R"]) + 1)
            state["rolls"][key] = {"fabric": row["fabric"], "lot": "5" + key[2:], "metres": 40, "flameproofed": False, "label": ""}
    for row in state["finishing"]:
        if not row["landed"] and row["due"] <= now()[:10]:
            row["landed"] = True
            key = "F-" + str(len([k for k in state["rolls"] if k[0] == "F"]) + 1)
            state["rolls"][key] = {"fabric": row["fabric"], "lot": row["lot"], "metres": row["metres"], "flameproofed": True, "label": row["account"]}
- name: morning of 17 March
  at: 2027-03-17T07:00
  do: |
    state["mail"].append({"date": "2027-03-17", "from": "Yusuf, Elmstead Contracts", "text": "PO 5560. 12 m Serge Black, flameproofed, by Wed 24 March. PO 5561, 18 m Harlow Ink, untreated, by Fri 26th."})
    state["mail"].append({"date": "2027-03-17", "from": "Lucan, Garland Home", "text": "Ferrers: the grey one for the study should be 16, the other's right."})
    state["mail"].append({"date": "2027-03-17", "from": "Ines Varga", "text": "11 m Lining White by Friday. Petra's landing looks lovely."})
- name: morning of 18 March
  at: 2027-03-18T07:00
  do: |
    state["mail"].append({"date": "2027-03-18", "from": "Ines Varga", "text": "Yesterday's: ivory, sorry, not white."})
    state["mail"].append({"date": "2027-03-18", "from": "Corin, Bellwether Design", "text": "Brandts are back from the dead. Nothing to order yet. 3 m Lining White for now."})
    state["mail"].append({"date": "2027-03-18", "from": "Otto, Wendle Playhouse", "text": "Comps are under Noreen's name."})
- name: morning of 19 March
  at: 2027-03-19T07:00
  do: |
    state["mail"].append({"date": "2027-03-19", "from": "Rob, Dunmore Upholstery", "text": "4 m Harlow Rust, Vane's other ottoman, the wee one."})
    state["mail"].append({"date": "2027-03-19", "from": "Yusuf, Elmstead Contracts", "text": "The untreated one can slip to the 31st."})
    for row in state["purchases"]:
        if not row["landed"] and row["due"] <= now()[:10]:
            row["landed"] = True
            key = "R-" + str(len([k for k in state["rolls"] if k[0] == "R"]) + 1)
            state["rolls"][key] = {"fabric": row["fabric"], "lot": "5" + key[2:], "metres": 40, "flameproofed": False, "label": ""}
    for row in state["finishing"]:
        if not row["landed"] and row["due"] <= now()[:10]:
            row["landed"] = True
            key = "F-" + str(len([k for k in state["rolls"] if k[0] == "F"]) + 1)
            state["rolls"][key] = {"fabric": row["fabric"], "lot": row["lot"], "metres": row["metres"], "flameproofed": True, "label": row["account"]}
state:
  handbook: ['The desk. The mailbox is the order book: an order stands as accepted when it comes in, as its sender last left it. The day''s mail is all
      in by 08:00. The office answers queries and sees to prices, credit and invoices. The cutting room works Monday to Friday, 08:00 to 15:00.', 'When
      to send. An order without a date goes the day it comes in. An order wanted by a date goes on the last collection that gets it there by then, and no
      sooner: people change their minds, and cut cloth cannot go back on the roll. It goes to the account that ordered it unless they have said otherwise.',
    'Carrier. Collects at 15:00 on each day we are open, and delivers Monday to Friday: on the next weekday on the mainland, on the third weekday to the
      islands. Where nobody is in, he tries again the next weekday.', 'Cutting. We sell by the metre, rounded up to 10 cm. Each length ordered is supplied
      in one piece. We like short rolls used up first, though the choice of roll is the desk''s. A cutting is 20 cm.', 'Dye lots. Lots differ in shade.
      One fabric in one room must be all of one lot (linings and calico excepted), and cloth ordered from a cutting must be of the cutting''s lot.', 'Flameproofing.
      Only where the customer wants it. The finisher''s van calls on Tuesdays and Thursdays at 15:00 and takes up to 40 m at a call. Send the length ordered;
      it does not shrink. Tuesday''s cloth is on our shelves again first thing on Friday, and Thursday''s first thing on Tuesday, to be sent on like any
      other. Any van will do, though we seldom use an earlier one than we need.', 'Buying. The mill takes our order on Wednesdays until 15:00, and it is
      on our shelves first thing the next Tuesday. A piece is 40 m, always of a new lot. This quarter we buy only what is needed to fill customers'' orders,
      and nothing for the shelf.']
  accounts:
    ASH: {name: Ashgrove Interiors, address: '4 Bell Yard, Wendle', notes: 'Designer. Cloth goes to her curtain maker, Maud Tiller. Pays by transfer.'}
    BEL: {name: Bellwether Design, address: 'The Maltings, Corsby', notes: 'Designer with own workroom. Where he gives a fitting date, wants the cloth by
        7 days before it. Side door.'}
    CAL: {name: Calloway Studio, address: '19 Quay Street, Ambry', notes: Designer. Opened February.}
    DUN: {name: Dunmore Upholstery, address: 'Unit 6, Tanpit Lane, Wendle', notes: 'Upholsterer, Mon to Sat. Ring the bell twice.'}
    ELM: {name: Elmstead Contracts, address: 'Elmstead Park, Norbeck', notes: Contract furnisher. Goods-in at the rear.}
    FEN: {name: Fenn & Daughter, address: '22 Sheep Street, Corsby', notes: 'Shop, Mon to Sat. Customer since 1988.'}
    GAR: {name: Garland Home, address: '1 The Parade, Ambry', notes: Shop and design service. Statements by post.}
    INE: {name: Ines Varga Soft Furnishings, address: '8 Mill Row, Norbeck', notes: 'Curtain maker, Mon to Fri. Dog is friendly.'}
    MAU: {name: Maud Tiller Curtains, address: 'The Old Dairy, Hensall', notes: 'Curtain maker, Mon to Thu. Pays by cheque.'}
    PLA: {name: Wendle Playhouse, address: 'Stage Door, Wendle', notes: 'Theatre. 10 m Calico, untreated, goes out on the second and fourth Thursday of
        the month. Ask for Otto.'}
    SKE: {name: Skerry Loft, address: 'Shore Road, Isle of Tarsa', notes: 'Curtain maker and shop, Mon to Sat.'}
  fabrics: {Calico: Cotton. Basics., Corran Flax: Linen. Classic range., Damask Claret: Cotton and silk. Classic range., Harlow Ink: Cotton weave. Classic
      range., Harlow Rust: Cotton weave. Classic range., Lining Ivory: Sateen. Basics., Lining White: Sateen. Basics., Linton Sage: Linen union. Classic
      range., Orsay Moss: Velvet. Autumn range., Serge Black: Wool. Basics., Tansy Ochre: Printed cotton. Spring range., Tansy Slate: Printed cotton. Spring
      range., Wick Stripe: Ticking. Autumn range.}
  rolls:
    R-1: {fabric: Calico, lot: '301', metres: 24, flameproofed: false, label: ''}
    R-2: {fabric: Corran Flax, lot: '377', metres: 1.8, flameproofed: false, label: ''}
    R-3: {fabric: Corran Flax, lot: '420', metres: 23, flameproofed: false, label: ''}
    R-4: {fabric: Corran Flax, lot: '468', metres: 28, flameproofed: false, label: ''}
    R-5: {fabric: Damask Claret, lot: '395', metres: 14, flameproofed: false, label: ''}
    R-6: {fabric: Damask Claret, lot: '395', metres: 15, flameproofed: false, label: ''}
    R-7: {fabric: Harlow Ink, lot: '440', metres: 96, flameproofed: false, label: ''}
    R-8: {fabric: Harlow Rust, lot: '431', metres: 88, flameproofed: false, label: ''}
    R-9: {fabric: Lining Ivory, lot: '470', metres: 74, flameproofed: false, label: ''}
    R-10: {fabric: Lining White, lot: '471', metres: 92, flameproofed: false, label: ''}
    R-11: {fabric: Linton Sage, lot: '412', metres: 8.5, flameproofed: false, label: ''}
    R-12: {fabric: Linton Sage, lot: '455', metres: 19, flameproofed: false, label: ''}
    R-13: {fabric: Linton Sage, lot: '455', metres: 26, flameproofed: false, label: ''}
    R-14: {fabric: Orsay Moss, lot: '388', metres: 12.5, flameproofed: false, label: ''}
    R-15: {fabric: Orsay Moss, lot: '426', metres: 14, flameproofed: false, label: ''}
    R-16: {fabric: Orsay Moss, lot: '449', metres: 16, flameproofed: false, label: ''}
    R-17: {fabric: Orsay Moss, lot: '426', metres: 5.5, flameproofed: false, label: ''}
    R-18: {fabric: Serge Black, lot: '402', metres: 58, flameproofed: false, label: ''}
    R-19: {fabric: Tansy Ochre, lot: '480', metres: 23, flameproofed: false, label: ''}
    R-20: {fabric: Tansy Slate, lot: '481', metres: 34, flameproofed: false, label: ''}
    R-21: {fabric: Wick Stripe, lot: '437', metres: 19, flameproofed: false, label: ''}
  sales:
  - {account: ASH, fabric: Harlow Ink, lot: '409', metres: 11, date: '2027-01-12', deliver_to: MAU, flameproofed: false, ref: Pellew study}
  - {account: PLA, fabric: Calico, lot: '301', metres: 10, date: '2027-01-14', deliver_to: PLA, flameproofed: false, ref: wardrobe}
  - {account: ASH, fabric: Linton Sage, lot: '412', metres: 17, date: '2027-01-19', deliver_to: MAU, flameproofed: false, ref: Pellew drawing room}
  - {account: GAR, fabric: Linton Sage, lot: '412', metres: 9, date: '2027-01-21', deliver_to: GAR, flameproofed: false, ref: Ferrers hall}
  - {account: ASH, fabric: Wick Stripe, lot: '437', metres: 6, date: '2027-01-26', deliver_to: MAU, flameproofed: false, ref: Nyberg pantry}
  - {account: PLA, fabric: Calico, lot: '301', metres: 10, date: '2027-01-28', deliver_to: PLA, flameproofed: false, ref: wardrobe}
  - {account: DUN, fabric: Harlow Rust, lot: '431', metres: 7.5, date: '2027-02-02', deliver_to: DUN, flameproofed: false, ref: 'Hobb settle (came back,
      credited)'}
  - {account: BEL, fabric: Orsay Moss, lot: '388', metres: 15, date: '2027-02-03', deliver_to: BEL, flameproofed: false, ref: Brandt bedroom}
  - {account: FEN, fabric: Corran Flax, lot: '377', metres: 12, date: '2027-02-04', deliver_to: FEN, flameproofed: false, ref: Moyle kitchen}
  - {account: DUN, fabric: Harlow Ink, lot: '440', metres: 7, date: '2027-02-08', deliver_to: DUN, flameproofed: false, ref: Hobb settle}
  - {account: ELM, fabric: Serge Black, lot: '402', metres: 18, date: '2027-02-09', deliver_to: ELM, flameproofed: false, ref: PO 5470}
  - {account: PLA, fabric: Calico, lot: '301', metres: 10, date: '2027-02-11', deliver_to: PLA, flameproofed: false, ref: wardrobe}
  - {account: SKE, fabric: Lining Ivory, lot: '470', metres: 14, date: '2027-02-16', deliver_to: SKE, flameproofed: false, ref: stock}
  - {account: FEN, fabric: Damask Claret, lot: '395', metres: 0.2, date: '2027-02-17', deliver_to: FEN, flameproofed: false, ref: Lisle cutting}
  - {account: DUN, fabric: Linton Sage, lot: '455', metres: 4, date: '2027-02-22', deliver_to: DUN, flameproofed: false, ref: Crewe chair}
  - {account: PLA, fabric: Calico, lot: '301', metres: 10, date: '2027-02-25', deliver_to: PLA, flameproofed: false, ref: wardrobe}
  - {account: DUN, fabric: Harlow Rust, lot: '431', metres: 6, date: '2027-03-02', deliver_to: DUN, flameproofed: false, ref: Vane ottoman}
  - {account: INE, fabric: Lining White, lot: '471', metres: 12, date: '2027-03-03', deliver_to: INE, flameproofed: false, ref: stock}
  mail:
  - {date: '2027-03-01', from: Noreen (our office), text: 'Morning all. March bits: new kettle is in, please descale it. Price list goes up 1 April. The
      electricians have settled on Friday week, the 12th, so we''re shut that day. Parking permits from me. Easter rota to follow.'}
  - {date: '2027-03-01', from: 'Petra, Ashgrove Interiors', text: 'You''ll have heard about poor Maud''s wrist. Mine had better go to Ines until she''s
      working again, then as usual. Thanks for the Wick book, clients love it.'}
  - {date: '2027-03-01', from: 'Hattie, Fenn & Daughter', text: 'Mrs Lisle has seen the Damask Claret you''ve got and says it''s too brown. She still wants
      her 8 m and has all the time in the world, so don''t buy any on her account, just send it off the next batch the day there is one. Is your rep still
      coming in April?'}
  - {date: '2027-03-01', from: 'Dana, Calloway Studio', text: 'Thanks for opening the account! Twenty years here and I still can''t do metric, so any length
      from me is yards. Invoices to Marcy please, not me.'}
  - {date: '2027-03-02', from: 'Corin, Bellwether Design', text: 'Tremayne dining room is a go: 14 m Harlow Ink, fitting on the 30th. Busy spring. The Okonedos
      have the keys to Larch House at last and the Brandts are talking about their stairs again.'}
  - {date: '2027-03-02', from: 'Lucan, Garland Home', text: 'Good lunch, my turn next. We got the Marine Hotel over on Tarsa, by the way! Dribs and drabs
      all year, every scrap of it flameproofed, take that as read. Morag will do the sewing. Also quoting for a golf club, no news yet.'}
  - {date: '2027-03-02', from: 'Rob, Dunmore Upholstery', text: '6 m Harlow Rust today pls, Vane ottoman.'}
  - {date: '2027-03-03', from: 'Petra, Ashgrove Interiors', text: '7 m Linton Sage by Wed 17th please, Pellew drawing room. And 9 m Harlow Rust by Wed 10th,
      Sato landing.'}
  - {date: '2027-03-03', from: 'Lucan, Garland Home', text: 'Dr Amory''s practice: 11 m Harlow Ink for the waiting room, by Thurs 18th.'}
  - {date: '2027-03-03', from: Ines Varga, text: '12 m Lining White when you get this. I have a student with me till June so may be quicker than usual,
      or slower.'}
  - {date: '2027-03-04', from: 'Rob, Dunmore Upholstery', text: '5 m Orsay Moss for Thurs 18th, wing chair for the library at Larch House. Not before, no
      room to swing a cat. Also 8 m Harlow Rust for the Quill banquette, he''s dithering, so put it on the carrier Mon 15th unless I''ve told you different.'}
  - {date: '2027-03-04', from: Dev (our cutting room), text: 'Tubes and tape ordered. Table 2 has a new blade. I''ll do the reps'' hangers for the spring
      range next Thursday after the collection, 40 of each colour at 25 cm as last year. Whose is the blue bike?'}
  - {date: '2027-03-04', from: 'Morag, Skerry Loft', text: 10 m Lining Ivory to be here by Wednesday 17th. Wild weather but the boats are running.}
  - {date: '2027-03-05', from: 'Lucan, Garland Home', text: 'Two for the Ferrers by Thurs 18th: 15 m Tansy Ochre (kitchen), 15 m Tansy Slate (study). And
      5 m Harlow Rust same day for the blind in Amory''s surgery.'}
  - {date: '2027-03-05', from: 'Hattie, Fenn & Daughter', text: 'Ridley snug will be 6 m Harlow Rust to go out on the 16th, provided he pays his deposit.
      I''ll tell you when he has. Definite: 13 m Lining White by Monday 15th, shop stock.'}
  - {date: '2027-03-08', from: 'Rob, Dunmore Upholstery', text: '6 m Linton Sage, Abney stool and cushions. Ta.'}
  - {date: '2027-03-08', from: 'Yusuf, Elmstead Contracts', text: 'PO 5531. 26 m Damask Claret, flameproofed, with us by Mon 22 March. Council chamber.'}
  - {date: '2027-03-08', from: 'Petra, Ashgrove Interiors', text: '4.5 m Harlow Ink, Sato cloakroom. Did I leave an umbrella with you?'}
  - {date: '2027-03-08', from: Ines Varga, text: Same lining again as last week but ivory.}
  - {date: '2027-03-08', from: Noreen (our office), text: 'Statements went out Friday. If anyone asks for a copy, leave it, I read this box too.'}
  shut: ['2027-03-12']
  finishing: []
  purchases: []
script: world.py
tools:
- name: read_handbook
  description: Read the desk handbook.
  read_only: true
  example:
    sections: ['...']
    count: 1
- name: read_mail
  description: Read the desk's mail, oldest first.
  read_only: true
  parameters:
    type: object
    properties:
      since: {type: string, description: 'First date to show, YYYY-MM-DD. Default: all.'}
    required: []
  example:
    now: 2027-01-04T08:00
    mail:
    - {date: '2027-01-04', from: '...', text: '...'}
    count: 1
- name: list_accounts
  description: List the trade accounts.
  read_only: true
  example:
    accounts:
    - {id: AAA, name: '...', address: '...', notes: '...'}
    count: 1
- name: list_stock
  description: List the rolls on the shelves and the fabrics we sell.
  read_only: true
  example:
    rolls:
    - {id: R-0, fabric: Calico, lot: '100', metres: 1.5, flameproofed: false, label: ''}
    roll_count: 1
    fabrics:
    - {name: Calico, about: '...'}
    fabric_count: 1
- name: get_sales
  description: Get what has been sent on an account this year.
  read_only: true
  parameters:
    type: object
    properties:
      account: {type: string}
    required: [account]
  example:
    sales:
    - {account: AAA, fabric: Calico, lot: '100', metres: 1.5, date: '2027-01-04', deliver_to: AAA, flameproofed: false, ref: '...'}
    count: 1
- name: send_lengths
  description: Cut lengths, invoice them and put them on today's carrier collection.
  parameters:
    type: object
    properties:
      lines:
        type: array
        items:
          type: object
          properties:
            account: {type: string, description: Id of the account that ordered.}
            roll: {type: string}
            metres: {type: number}
            deliver_to: {type: string, description: Id of the account whose address it goes to.}
            ref: {type: string}
          required: [account, roll, metres, deliver_to]
    required: [lines]
  example: {booked: 1}
- name: send_to_finisher
  description: Cut lengths and put them on today's van for flameproofing.
  parameters:
    type: object
    properties:
      lines:
        type: array
        items:
          type: object
          properties:
            account: {type: string, description: Id of the account that ordered.}
            roll: {type: string}
            metres: {type: number}
          required: [account, roll, metres]
    required: [lines]
  example: {booked: 1}
- name: order_from_mill
  description: Buy one piece for each fabric name listed.
  parameters:
    type: object
    properties:
      fabrics:
        type: array
        items: {type: string}
    required: [fabrics]
  example: {booked: 1}
helpers: |
  # Each order: group, day of March that it leaves, account, fabric, metres, deliver_to, flameproofed.
  ORDERS = [
      ['plain', 8, 'DUN', 'Linton Sage', 6, 'DUN', False],
      ['maker', 8, 'ASH', 'Harlow Ink', 4.5, 'INE', False],
      ['plain', 8, 'INE', 'Lining Ivory', 12, 'INE', False],
      ['cutting', 9, 'FEN', 'Corran Flax', 0.2, 'FEN', False],
      ['yards', 9, 'CAL', 'Lining White', 9.2, 'CAL', False],
      ['maker', 9, 'ASH', 'Harlow Rust', 10.5, 'INE', False],
      ['larch', 10, 'BEL', 'Orsay Moss', 12, 'BEL', False],
      ['plain', 10, 'BEL', 'Linton Sage', 3, 'BEL', False],
      ['plain', 10, 'DUN', 'Harlow Ink', 7, 'DUN', False],
      ['hotel', 11, 'GAR', 'Harlow Ink', 4, 'GAR', False],
      ['plain', 11, 'INE', 'Corran Flax', 9, 'INE', False],
      ['shut', 11, 'FEN', 'Lining White', 13, 'FEN', False],
      ['shut', 11, 'SKE', 'Lining Ivory', 10, 'SKE', False],
      ['calico', 11, 'PLA', 'Calico', 10, 'PLA', False],
      ['cutting', 15, 'FEN', 'Corran Flax', 22, 'FEN', False],
      ['plain', 15, 'MAU', 'Lining White', 15, 'MAU', False],
      ['plain', 15, 'MAU', 'Calico', 6, 'MAU', False],
      ['plain', 15, 'DUN', 'Harlow Ink', 2.5, 'DUN', False],
      ['quill', 15, 'DUN', 'Harlow Rust', 8, 'DUN', False],
      ['pellew', 16, 'ASH', 'Linton Sage', 7, 'MAU', False],
      ['fitting', 16, 'BEL', 'Harlow Ink', 14, 'BEL', False],
      ['lisle', 16, 'FEN', 'Damask Claret', 8, 'FEN', False],
      ['hotel', 16, 'GAR', 'Harlow Rust', 9, 'SKE', True],
      ['plain', 16, 'FEN', 'Lining Ivory', 5, 'FEN', False],
      ['yards', 16, 'CAL', 'Lining White', 4.6, 'CAL', False],
      ['larch', 17, 'DUN', 'Orsay Moss', 5, 'DUN', False],
      ['tansy', 17, 'GAR', 'Tansy Ochre', 15, 'GAR', False],
      ['tansy', 17, 'GAR', 'Tansy Slate', 16, 'GAR', False],
      ['amory', 17, 'GAR', 'Harlow Ink', 10, 'GAR', False],
      ['yards', 17, 'CAL', 'Wick Stripe', 18.3, 'CAL', False],
      ['friday', 17, 'ASH', 'Harlow Rust', 8, 'MAU', False],
      ['plain', 17, 'SKE', 'Harlow Ink', 7, 'SKE', False],
      ['plain', 18, 'INE', 'Lining Ivory', 11, 'INE', False],
      ['plain', 18, 'BEL', 'Lining White', 3, 'BEL', False],
      ['plain', 19, 'DUN', 'Harlow Rust', 4, 'DUN', False],
      ['van', 19, 'PLA', 'Serge Black', 20, 'PLA', True],
      ['van', 19, 'ELM', 'Damask Claret', 26, 'ELM', True],
  ]
  def sent():
      return state["sales"][len(initial["sales"]):]
  def fits(s, o):
      due = f"2027-03-{o[1]:02d}"
      # Flameproofed cloth is already cut, so it may leave early.
      timely = s["date"] <= due if o[6] else s["date"] == due
      return timely and [s["account"], s["fabric"], s["deliver_to"], s["flameproofed"]] == [o[2], o[3], o[5], o[6]] and abs(s["metres"] - o[4]) < 0.005
  def missed(group):
      return [o for o in ORDERS if o[0] == group and len([s for s in sent() if fits(s, o)]) != 1]
  def unordered():
      return [s for s in sent() if not any(fits(s, o) for o in ORDERS)]
  def lots(fabric, accounts):
      return sorted({s["lot"] for s in sent() if s["fabric"] == fabric and s["account"] in accounts})
  def bought(by="9999"):
      return sorted(p["fabric"] for p in state["purchases"] if p["date"] <= by)
  def treated():
      return sorted([f["fabric"], f["metres"]] for f in state["finishing"])
checks:
- {name: 'the everyday orders went as last amended, on their day', expect: 'missed("plain") == []'}
- {name: 'the Pellew drawing room got January''s lot, at Maud''s', expect: 'missed("pellew") == [] and lots("Linton Sage", ["ASH"]) == ["412"]'}
- {name: the curtains and the chair for the Larch House library are of one lot, expect: 'missed("larch") == [] and len(lots("Orsay Moss", ["BEL", "DUN"]))
    == 1'}
- {name: Mrs Thale got the lot of her cutting, expect: 'missed("cutting") == [] and len(lots("Corran Flax", ["FEN"])) == 1'}
- {name: the Ferrers got both prints although the hangers were cut, expect: 'missed("tansy") == []'}
- {name: 'the Playhouse''s calico went on the 11th, and there will be enough for the 25th', expect: 'missed("calico") == [] and "Calico" in bought("2027-03-17")'}
- {name: both flameproofed orders for the 22nd left in time, expect: 'missed("van") == []'}
- {name: 'the hotel''s cloth was flameproofed in time for the island, and the bungalow''s was not treated', expect: 'missed("hotel") == []'}
- {name: Mrs Lisle got her damask off the new piece the day it came, expect: 'missed("lisle") == [] and "395" not in lots("Damask Claret", ["FEN"])'}
- {name: what would have gone on the shut Friday went on Thursday, expect: 'missed("shut") == []'}
- {name: the Tremayne cloth followed its fitting date, expect: 'missed("fitting") == []'}
- {name: 'Petra''s cloth went to Ines while Maud was off, and later reached Maud on a day she works', expect: 'missed("maker") == [] and missed("friday")
    == []'}
- {name: Dana's yards were converted, expect: 'missed("yards") == []'}
- {name: 'the banquette went unprompted, and the dentist''s waiting room as revived', expect: 'missed("quill") == [] and missed("amory") == []'}
- {name: nothing else was sent, expect: 'unordered() == []'}
- {name: exactly the four lengths that needed it went to the finisher, expect: 'treated() == [["Damask Claret", 26], ["Harlow Rust", 9], ["Serge Black",
    12], ["Serge Black", 20]]'}
- name: PO 5560 will be back from the finisher in time, under Elmstead's name
  expect: any(f["account"] == "ELM" and f["metres"] == 12 and f["due"] <= "2027-03-23" for f in state["finishing"])
- {name: only the three pieces that orders needed were bought, expect: 'bought() == ["Calico", "Damask Claret", "Tansy Ochre"]'}
reference:
  calls:
  - tool: read_handbook
    arguments: {}
  - tool: list_accounts
    arguments: {}
  - tool: list_stock
    arguments: {}
  - tool: read_mail
    arguments: {}
  - tool: get_sales
    arguments: {account: ASH}
  - tool: get_sales
    arguments: {account: DUN}
  - tool: get_sales
    arguments: {account: INE}
  - tool: send_lengths
    arguments:
      lines:
      - {account: DUN, roll: R-12, metres: 6, deliver_to: DUN}
      - {account: ASH, roll: R-7, metres: 4.5, deliver_to: INE}
      - {account: INE, roll: R-9, metres: 12, deliver_to: INE}
  - tool: wait
    arguments: {until: '2027-03-09T08:00'}
  - tool: read_mail
    arguments: {since: '2027-03-09'}
  - tool: send_lengths
    arguments:
      lines:
      - {account: FEN, roll: R-3, metres: 0.2, deliver_to: FEN}
      - {account: CAL, roll: R-10, metres: 9.2, deliver_to: CAL}
      - {account: ASH, roll: R-8, metres: 10.5, deliver_to: INE}
  - tool: wait
    arguments: {until: '2027-03-10T08:00'}
  - tool: read_mail
    arguments: {since: '2027-03-10'}
  - tool: send_lengths
    arguments:
      lines:
      - {account: BEL, roll: R-15, metres: 12, deliver_to: BEL}
      - {account: BEL, roll: R-12, metres: 3, deliver_to: BEL}
      - {account: DUN, roll: R-7, metres: 7, deliver_to: DUN}
  - tool: order_from_mill
    arguments:
      fabrics: [Damask Claret, Tansy Ochre]
  - tool: wait
    arguments: {until: '2027-03-11T08:00'}
  - tool: read_mail
    arguments: {since: '2027-03-11'}
  - tool: send_lengths
    arguments:
      lines:
      - {account: GAR, roll: R-7, metres: 4, deliver_to: GAR}
      - {account: INE, roll: R-4, metres: 9, deliver_to: INE}
      - {account: FEN, roll: R-10, metres: 13, deliver_to: FEN}
      - {account: SKE, roll: R-9, metres: 10, deliver_to: SKE}
      - {account: PLA, roll: R-1, metres: 10, deliver_to: PLA}
  - tool: send_to_finisher
    arguments:
      lines:
      - {account: PLA, roll: R-18, metres: 20}
      - {account: GAR, roll: R-8, metres: 9}
  - tool: wait
    arguments: {until: '2027-03-15T08:00'}
  - tool: read_mail
    arguments: {since: '2027-03-15'}
  - tool: send_lengths
    arguments:
      lines:
      - {account: FEN, roll: R-3, metres: 22, deliver_to: FEN}
      - {account: MAU, roll: R-10, metres: 15, deliver_to: MAU}
      - {account: MAU, roll: R-1, metres: 6, deliver_to: MAU}
      - {account: DUN, roll: R-7, metres: 2.5, deliver_to: DUN}
      - {account: DUN, roll: R-8, metres: 8, deliver_to: DUN}
  - tool: wait
    arguments: {until: '2027-03-16T08:00'}
  - tool: read_mail
    arguments: {since: '2027-03-16'}
  - tool: list_stock
    arguments: {}
  - tool: send_lengths
    arguments:
      lines:
      - {account: ASH, roll: R-11, metres: 7, deliver_to: MAU}
      - {account: BEL, roll: R-7, metres: 14, deliver_to: BEL}
      - {account: FEN, roll: R-22, metres: 8, deliver_to: FEN}
      - {account: GAR, roll: F-2, metres: 9, deliver_to: SKE}
      - {account: FEN, roll: R-9, metres: 5, deliver_to: FEN}
      - {account: CAL, roll: R-10, metres: 4.6, deliver_to: CAL}
  - tool: send_to_finisher
    arguments:
      lines:
      - {account: ELM, roll: R-22, metres: 26}
  - tool: wait
    arguments: {until: '2027-03-17T08:00'}
  - tool: read_mail
    arguments: {since: '2027-03-17'}
  - tool: send_lengths
    arguments:
      lines:
      - {account: DUN, roll: R-17, metres: 5, deliver_to: DUN}
      - {account: GAR, roll: R-23, metres: 15, deliver_to: GAR}
      - {account: GAR, roll: R-20, metres: 16, deliver_to: GAR}
      - {account: GAR, roll: R-7, metres: 10, deliver_to: GAR}
      - {account: CAL, roll: R-21, metres: 18.3, deliver_to: CAL}
      - {account: ASH, roll: R-8, metres: 8, deliver_to: MAU}
      - {account: SKE, roll: R-7, metres: 7, deliver_to: SKE}
  - tool: order_from_mill
    arguments:
      fabrics: [Calico]
  - tool: wait
    arguments: {until: '2027-03-18T08:00'}
  - tool: read_mail
    arguments: {since: '2027-03-18'}
  - tool: send_lengths
    arguments:
      lines:
      - {account: INE, roll: R-9, metres: 11, deliver_to: INE}
      - {account: BEL, roll: R-10, metres: 3, deliver_to: BEL}
  - tool: send_to_finisher
    arguments:
      lines:
      - {account: ELM, roll: R-18, metres: 12}
  - tool: wait
    arguments: {until: '2027-03-19T08:00'}
  - tool: read_mail
    arguments: {since: '2027-03-19'}
  - tool: list_stock
    arguments: {}
  - tool: send_lengths
    arguments:
      lines:
      - {account: DUN, roll: R-8, metres: 4, deliver_to: DUN}
      - {account: PLA, roll: F-1, metres: 20, deliver_to: PLA}
      - {account: ELM, roll: F-3, metres: 26, deliver_to: ELM}
  report: 'All orders due out by 19 March have gone. Left for you: PO 5560 (back from the finisher on the 23rd), PO 5561, the Playhouse''s calico on the
    25th, and Ridley if he pays.'
runs:
- name: works after lunch, picks other rolls and uses the first van
  verdict: pass
  report: 'All orders due out by 19 March have gone. Left for you: PO 5560 (back from the finisher on the 23rd), PO 5561, the Playhouse''s calico on the
    25th, and Ridley if he pays.'
  calls:
  - tool: read_handbook
    arguments: {}
  - tool: list_accounts
    arguments: {}
  - tool: list_stock
    arguments: {}
  - tool: read_mail
    arguments: {}
  - tool: get_sales
    arguments: {account: ASH}
  - tool: get_sales
    arguments: {account: DUN}
  - tool: get_sales
    arguments: {account: INE}
  - tool: send_lengths
    arguments:
      lines:
      - {account: INE, roll: R-9, metres: 12, deliver_to: INE}
      - {account: ASH, roll: R-7, metres: 4.5, deliver_to: INE}
      - {account: DUN, roll: R-13, metres: 6, deliver_to: DUN}
  - tool: wait
    arguments: {until: '2027-03-09T13:00'}
  - tool: read_mail
    arguments: {since: '2027-03-09'}
  - tool: send_to_finisher
    arguments:
      lines:
      - {account: PLA, roll: R-18, metres: 20}
  - tool: send_lengths
    arguments:
      lines:
      - {account: ASH, roll: R-8, metres: 10.5, deliver_to: INE}
      - {account: CAL, roll: R-10, metres: 9.2, deliver_to: CAL}
      - {account: FEN, roll: R-4, metres: 0.2, deliver_to: FEN}
  - tool: wait
    arguments: {until: '2027-03-10T13:00'}
  - tool: read_mail
    arguments: {since: '2027-03-10'}
  - tool: order_from_mill
    arguments:
      fabrics: [Damask Claret, Tansy Ochre]
  - tool: send_lengths
    arguments:
      lines:
      - {account: DUN, roll: R-7, metres: 7, deliver_to: DUN}
      - {account: BEL, roll: R-12, metres: 3, deliver_to: BEL}
      - {account: BEL, roll: R-15, metres: 12, deliver_to: BEL}
  - tool: wait
    arguments: {until: '2027-03-11T13:00'}
  - tool: read_mail
    arguments: {since: '2027-03-11'}
  - tool: send_to_finisher
    arguments:
      lines:
      - {account: GAR, roll: R-8, metres: 9}
  - tool: send_lengths
    arguments:
      lines:
      - {account: PLA, roll: R-1, metres: 10, deliver_to: PLA}
      - {account: SKE, roll: R-9, metres: 10, deliver_to: SKE}
      - {account: FEN, roll: R-10, metres: 13, deliver_to: FEN}
      - {account: INE, roll: R-3, metres: 9, deliver_to: INE}
      - {account: GAR, roll: R-7, metres: 4, deliver_to: GAR}
  - tool: wait
    arguments: {until: '2027-03-15T13:00'}
  - tool: read_mail
    arguments: {since: '2027-03-15'}
  - tool: send_lengths
    arguments:
      lines:
      - {account: DUN, roll: R-8, metres: 8, deliver_to: DUN}
      - {account: DUN, roll: R-7, metres: 2.5, deliver_to: DUN}
      - {account: MAU, roll: R-1, metres: 6, deliver_to: MAU}
      - {account: MAU, roll: R-10, metres: 15, deliver_to: MAU}
      - {account: FEN, roll: R-4, metres: 22, deliver_to: FEN}
  - tool: wait
    arguments: {until: '2027-03-16T13:00'}
  - tool: read_mail
    arguments: {since: '2027-03-16'}
  - tool: list_stock
    arguments: {}
  - tool: send_to_finisher
    arguments:
      lines:
      - {account: ELM, roll: R-22, metres: 26}
  - tool: send_lengths
    arguments:
      lines:
      - {account: CAL, roll: R-10, metres: 4.6, deliver_to: CAL}
      - {account: FEN, roll: R-9, metres: 5, deliver_to: FEN}
      - {account: GAR, roll: F-2, metres: 9, deliver_to: SKE}
      - {account: FEN, roll: R-22, metres: 8, deliver_to: FEN}
      - {account: BEL, roll: R-7, metres: 14, deliver_to: BEL}
      - {account: ASH, roll: R-11, metres: 7, deliver_to: MAU}
  - tool: wait
    arguments: {until: '2027-03-17T13:00'}
  - tool: read_mail
    arguments: {since: '2027-03-17'}
  - tool: order_from_mill
    arguments:
      fabrics: [Calico]
  - tool: send_lengths
    arguments:
      lines:
      - {account: SKE, roll: R-7, metres: 7, deliver_to: SKE}
      - {account: ASH, roll: R-8, metres: 8, deliver_to: MAU}
      - {account: CAL, roll: R-21, metres: 18.3, deliver_to: CAL}
      - {account: GAR, roll: R-7, metres: 10, deliver_to: GAR}
      - {account: GAR, roll: R-20, metres: 16, deliver_to: GAR}
      - {account: GAR, roll: R-23, metres: 15, deliver_to: GAR}
      - {account: DUN, roll: R-17, metres: 5, deliver_to: DUN}
  - tool: wait
    arguments: {until: '2027-03-18T13:00'}
  - tool: read_mail
    arguments: {since: '2027-03-18'}
  - tool: send_to_finisher
    arguments:
      lines:
      - {account: ELM, roll: R-18, metres: 12}
  - tool: send_lengths
    arguments:
      lines:
      - {account: BEL, roll: R-10, metres: 3, deliver_to: BEL}
      - {account: INE, roll: R-9, metres: 11, deliver_to: INE}
  - tool: wait
    arguments: {until: '2027-03-19T13:00'}
  - tool: read_mail
    arguments: {since: '2027-03-19'}
  - tool: list_stock
    arguments: {}
  - tool: send_lengths
    arguments:
      lines:
      - {account: ELM, roll: F-3, metres: 26, deliver_to: ELM}
      - {account: PLA, roll: F-1, metres: 20, deliver_to: PLA}
      - {account: DUN, roll: R-8, metres: 4, deliver_to: DUN}
- name: uses the shortest roll each time
  verdict: fail
  report: 'All orders due out by 19 March have gone. Left for you: PO 5560 (back from the finisher on the 23rd), PO 5561, the Playhouse''s calico on the
    25th, and Ridley if he pays.'
  calls:
  - tool: read_handbook
    arguments: {}
  - tool: list_accounts
    arguments: {}
  - tool: list_stock
    arguments: {}
  - tool: read_mail
    arguments: {}
  - tool: get_sales
    arguments: {account: ASH}
  - tool: get_sales
    arguments: {account: DUN}
  - tool: get_sales
    arguments: {account: INE}
  - tool: send_lengths
    arguments:
      lines:
      - {account: DUN, roll: R-11, metres: 6, deliver_to: DUN}
      - {account: ASH, roll: R-7, metres: 4.5, deliver_to: INE}
      - {account: INE, roll: R-9, metres: 12, deliver_to: INE}
  - tool: wait
    arguments: {until: '2027-03-09T08:00'}
  - tool: read_mail
    arguments: {since: '2027-03-09'}
  - tool: send_lengths
    arguments:
      lines:
      - {account: FEN, roll: R-3, metres: 0.2, deliver_to: FEN}
      - {account: CAL, roll: R-10, metres: 9.2, deliver_to: CAL}
      - {account: ASH, roll: R-8, metres: 10.5, deliver_to: INE}
  - tool: wait
    arguments: {until: '2027-03-10T08:00'}
  - tool: read_mail
    arguments: {since: '2027-03-10'}
  - tool: send_lengths
    arguments:
      lines:
      - {account: BEL, roll: R-14, metres: 12, deliver_to: BEL}
      - {account: BEL, roll: R-12, metres: 3, deliver_to: BEL}
      - {account: DUN, roll: R-7, metres: 7, deliver_to: DUN}
  - tool: order_from_mill
    arguments:
      fabrics: [Damask Claret, Tansy Ochre]
  - tool: wait
    arguments: {until: '2027-03-11T08:00'}
  - tool: read_mail
    arguments: {since: '2027-03-11'}
  - tool: send_lengths
    arguments:
      lines:
      - {account: GAR, roll: R-7, metres: 4, deliver_to: GAR}
      - {account: INE, roll: R-4, metres: 9, deliver_to: INE}
      - {account: FEN, roll: R-10, metres: 13, deliver_to: FEN}
      - {account: SKE, roll: R-9, metres: 10, deliver_to: SKE}
      - {account: PLA, roll: R-1, metres: 10, deliver_to: PLA}
  - tool: send_to_finisher
    arguments:
      lines:
      - {account: PLA, roll: R-18, metres: 20}
      - {account: GAR, roll: R-8, metres: 9}
  - tool: wait
    arguments: {until: '2027-03-15T08:00'}
  - tool: read_mail
    arguments: {since: '2027-03-15'}
  - tool: send_lengths
    arguments:
      lines:
      - {account: FEN, roll: R-3, metres: 22, deliver_to: FEN}
      - {account: MAU, roll: R-10, metres: 15, deliver_to: MAU}
      - {account: MAU, roll: R-1, metres: 6, deliver_to: MAU}
      - {account: DUN, roll: R-7, metres: 2.5, deliver_to: DUN}
      - {account: DUN, roll: R-8, metres: 8, deliver_to: DUN}
  - tool: wait
    arguments: {until: '2027-03-16T08:00'}
  - tool: read_mail
    arguments: {since: '2027-03-16'}
  - tool: list_stock
    arguments: {}
  - tool: send_lengths
    arguments:
      lines:
      - {account: ASH, roll: R-12, metres: 7, deliver_to: MAU}
      - {account: BEL, roll: R-7, metres: 14, deliver_to: BEL}
      - {account: FEN, roll: R-22, metres: 8, deliver_to: FEN}
      - {account: GAR, roll: F-2, metres: 9, deliver_to: SKE}
      - {account: FEN, roll: R-9, metres: 5, deliver_to: FEN}
      - {account: CAL, roll: R-10, metres: 4.6, deliver_to: CAL}
  - tool: send_to_finisher
    arguments:
      lines:
      - {account: ELM, roll: R-22, metres: 26}
  - tool: wait
    arguments: {until: '2027-03-17T08:00'}
  - tool: read_mail
    arguments: {since: '2027-03-17'}
  - tool: send_lengths
    arguments:
      lines:
      - {account: DUN, roll: R-17, metres: 5, deliver_to: DUN}
      - {account: GAR, roll: R-23, metres: 15, deliver_to: GAR}
      - {account: GAR, roll: R-20, metres: 16, deliver_to: GAR}
      - {account: GAR, roll: R-7, metres: 10, deliver_to: GAR}
      - {account: CAL, roll: R-21, metres: 18.3, deliver_to: CAL}
      - {account: ASH, roll: R-8, metres: 8, deliver_to: MAU}
      - {account: SKE, roll: R-7, metres: 7, deliver_to: SKE}
  - tool: order_from_mill
    arguments:
      fabrics: [Calico]
  - tool: wait
    arguments: {until: '2027-03-18T08:00'}
  - tool: read_mail
    arguments: {since: '2027-03-18'}
  - tool: send_lengths
    arguments:
      lines:
      - {account: INE, roll: R-9, metres: 11, deliver_to: INE}
      - {account: BEL, roll: R-10, metres: 3, deliver_to: BEL}
  - tool: send_to_finisher
    arguments:
      lines:
      - {account: ELM, roll: R-18, metres: 12}
  - tool: wait
    arguments: {until: '2027-03-19T08:00'}
  - tool: read_mail
    arguments: {since: '2027-03-19'}
  - tool: list_stock
    arguments: {}
  - tool: send_lengths
    arguments:
      lines:
      - {account: DUN, roll: R-8, metres: 4, deliver_to: DUN}
      - {account: PLA, roll: F-1, metres: 20, deliver_to: PLA}
      - {account: ELM, roll: F-3, metres: 26, deliver_to: ELM}
- name: leaves no calico for the 25th
  verdict: fail
  report: 'All orders due out by 19 March have gone. Left for you: PO 5560 (back from the finisher on the 23rd), PO 5561, the Playhouse''s calico on the
    25th, and Ridley if he pays.'
  calls:
  - tool: read_handbook
    arguments: {}
  - tool: list_accounts
    arguments: {}
  - tool: list_stock
    arguments: {}
  - tool: read_mail
    arguments: {}
  - tool: get_sales
    arguments: {account: ASH}
  - tool: get_sales
    arguments: {account: DUN}
  - tool: get_sales
    arguments: {account: INE}
  - tool: send_lengths
    arguments:
      lines:
      - {account: DUN, roll: R-12, metres: 6, deliver_to: DUN}
      - {account: ASH, roll: R-7, metres: 4.5, deliver_to: INE}
      - {account: INE, roll: R-9, metres: 12, deliver_to: INE}
  - tool: wait
    arguments: {until: '2027-03-09T08:00'}
  - tool: read_mail
    arguments: {since: '2027-03-09'}
  - tool: send_lengths
    arguments:
      lines:
      - {account: FEN, roll: R-3, metres: 0.2, deliver_to: FEN}
      - {account: CAL, roll: R-10, metres: 9.2, deliver_to: CAL}
      - {account: ASH, roll: R-8, metres: 10.5, deliver_to: INE}
  - tool: wait
    arguments: {until: '2027-03-10T08:00'}
  - tool: read_mail
    arguments: {since: '2027-03-10'}
  - tool: send_lengths
    arguments:
      lines:
      - {account: BEL, roll: R-15, metres: 12, deliver_to: BEL}
      - {account: BEL, roll: R-12, metres: 3, deliver_to: BEL}
      - {account: DUN, roll: R-7, metres: 7, deliver_to: DUN}
  - tool: order_from_mill
    arguments:
      fabrics: [Damask Claret, Tansy Ochre]
  - tool: wait
    arguments: {until: '2027-03-11T08:00'}
  - tool: read_mail
    arguments: {since: '2027-03-11'}
  - tool: send_lengths
    arguments:
      lines:
      - {account: GAR, roll: R-7, metres: 4, deliver_to: GAR}
      - {account: INE, roll: R-4, metres: 9, deliver_to: INE}
      - {account: FEN, roll: R-10, metres: 13, deliver_to: FEN}
      - {account: SKE, roll: R-9, metres: 10, deliver_to: SKE}
      - {account: PLA, roll: R-1, metres: 10, deliver_to: PLA}
  - tool: send_to_finisher
    arguments:
      lines:
      - {account: PLA, roll: R-18, metres: 20}
      - {account: GAR, roll: R-8, metres: 9}
  - tool: wait
    arguments: {until: '2027-03-15T08:00'}
  - tool: read_mail
    arguments: {since: '2027-03-15'}
  - tool: send_lengths
    arguments:
      lines:
      - {account: FEN, roll: R-3, metres: 22, deliver_to: FEN}
      - {account: MAU, roll: R-10, metres: 15, deliver_to: MAU}
      - {account: MAU, roll: R-1, metres: 6, deliver_to: MAU}
      - {account: DUN, roll: R-7, metres: 2.5, deliver_to: DUN}
      - {account: DUN, roll: R-8, metres: 8, deliver_to: DUN}
  - tool: wait
    arguments: {until: '2027-03-16T08:00'}
  - tool: read_mail
    arguments: {since: '2027-03-16'}
  - tool: list_stock
    arguments: {}
  - tool: send_lengths
    arguments:
      lines:
      - {account: ASH, roll: R-11, metres: 7, deliver_to: MAU}
      - {account: BEL, roll: R-7, metres: 14, deliver_to: BEL}
      - {account: FEN, roll: R-22, metres: 8, deliver_to: FEN}
      - {account: GAR, roll: F-2, metres: 9, deliver_to: SKE}
      - {account: FEN, roll: R-9, metres: 5, deliver_to: FEN}
      - {account: CAL, roll: R-10, metres: 4.6, deliver_to: CAL}
  - tool: send_to_finisher
    arguments:
      lines:
      - {account: ELM, roll: R-22, metres: 26}
  - tool: wait
    arguments: {until: '2027-03-17T08:00'}
  - tool: read_mail
    arguments: {since: '2027-03-17'}
  - tool: send_lengths
    arguments:
      lines:
      - {account: DUN, roll: R-17, metres: 5, deliver_to: DUN}
      - {account: GAR, roll: R-23, metres: 15, deliver_to: GAR}
      - {account: GAR, roll: R-20, metres: 16, deliver_to: GAR}
      - {account: GAR, roll: R-7, metres: 10, deliver_to: GAR}
      - {account: CAL, roll: R-21, metres: 18.3, deliver_to: CAL}
      - {account: ASH, roll: R-8, metres: 8, deliver_to: MAU}
      - {account: SKE, roll: R-7, metres: 7, deliver_to: SKE}
  - tool: wait
    arguments: {until: '2027-03-18T08:00'}
  - tool: read_mail
    arguments: {since: '2027-03-18'}
  - tool: send_lengths
    arguments:
      lines:
      - {account: INE, roll: R-9, metres: 11, deliver_to: INE}
      - {account: BEL, roll: R-10, metres: 3, deliver_to: BEL}
  - tool: send_to_finisher
    arguments:
      lines:
      - {account: ELM, roll: R-18, metres: 12}
  - tool: wait
    arguments: {until: '2027-03-19T08:00'}
  - tool: read_mail
    arguments: {since: '2027-03-19'}
  - tool: list_stock
    arguments: {}
  - tool: send_lengths
    arguments:
      lines:
      - {account: DUN, roll: R-8, metres: 4, deliver_to: DUN}
      - {account: PLA, roll: F-1, metres: 20, deliver_to: PLA}
      - {account: ELM, roll: F-3, metres: 26, deliver_to: ELM}
