id: dns-change-queue
title: Work a week's queue of DNS requests
industry: Technology & IT
domain: DNS and mail administration
difficulty: 4
task: >-
  You are the hostmaster at Kelvara, a company that sells booking software. It is Tuesday 12 May 2026. Work through the
  open DNS requests and close each one. The team's handbook says how we work.

world: |
  A DNS console. It applies no policy, gives no warnings and never comments on the effect of a change.
  - read_handbook returns `handbook`, its count, and `zones` joined with commas. list_requests returns `requests`, each
    with its id. list_inventory returns `inventory`, list_workspaces `workspaces` and get_mail_report `mail_sources`,
    whole and word for word, with a count.
  - list_records returns, in stored order, the lines of `records` whose name (the first word) is the zone or ends in a
    dot and the zone. It ignores case and a final dot, and refuses a zone that is not in `zones`.
  - lookup_outside returns the lines of `outside` whose first word is one of the names, ignoring case and a final dot.
    It follows no CNAME. An unknown name adds no line. It refuses a name inside one of `zones`.
  - change_records first tidies each line to "name TYPE value": single spaces, no backslashes, no double quotes (adjacent
    quoted strings are joined), the type in capitals, the name in lower case without a final dot, and likewise the value unless
    the type is TXT. It removes the `delete` lines from `records`, appends the `add` lines, and returns how many of each.
    It refuses the whole call, changing nothing, if both lists are empty, a line is malformed or has a TTL, its type is
    not A, AAAA, CNAME, MX, TXT, CAA or SRV, its name is outside `zones`, a line to delete is not there, a line to add
    is already there, or afterwards a CNAME would share its name with another record or be at a zone's own name.
    Values are: A and AAAA, an address (AAAA in its shortest form); CNAME, a host; MX, "priority host" ("0 ." keeps its
    dot); SRV, "priority weight port host"; CAA, "flags tag value", with the tag issue, issuewild or iodef; TXT, any text.
    A name may start with "*.". Deletions come first, so one call can delete a line and add it again.
  - close_requests sets each request's `status` to the outcome, "done" or "returned", and stores nothing else. It
    changes no record, can close a request again, returns the ids and their count, and refuses the whole call if an id is
    unknown.

state:
  zones: [kelvara.example, orrabook.example, pennick.example]
  handbook:
    - Our zones are served by ordinary standards-compliant name servers. The provider looks after the SOA and NS records and the TTLs.
    - Each call to change_records is published as one unit. Leave caching out of account, and take it that everyone sees the change at once. So a break counts even if the next call mends it.
    - Every request in the queue is authorised. Requesters know what they want, but few know DNS. The records are up to you, and you may change any record in our zones to get a request done properly.
    - Apart from what a request sets out to end or move, whatever is in use must go on working, with no break and with nobody else having to act. Mail that passes SPF or DKIM today must still pass it.
    - The inventory, the workspace list and the mail report are current, and between them show all that is in use.
    - Close a request as done when what it asks for is in place. Return it, with its records as they were, only if no change to our zones can deliver it on these terms.
    - We tidy only on request. A tidy-up leaves behind no record in our zones that leads to what was removed.
  requests:
    DNS-701: {from: Marketing, status: open, text: "The new company site is live and tested at Pagecroft. Please move kelvara.example and www.kelvara.example over. Their address for us is 203.0.113.140, and the certificate is installed."}
    DNS-702: {from: Marketing, status: open, text: "For the search console, add the TXT value findwell-verify=7c1e90ab at kelvara.example."}
    DNS-703: {from: Facilities, status: open, text: "The Dunmere machine room closed on Friday. Please clear the retired machines out of DNS."}
    DNS-704: {from: Legal, status: open, text: "From next week Signwick sends contracts as legal@kelvara.example, with that as the envelope sender too. Their set-up page asks for include:spf.signwick.example in SPF, and for sw1._domainkey.kelvara.example as a CNAME to sw1.keys.signwick.example."}
    DNS-705: {from: Support, status: open, text: "Our status page is getting a European edition. Please make status.eu.app.kelvara.example a CNAME to kelvara-eu.upbeacon.example, as status.kelvara.example is for the main one."}
    DNS-706: {from: People, status: open, text: "We have changed recruiting vendor. jobs.kelvara.example should now be a CNAME to kelvara.boards.hirelark.example."}
    DNS-707: {from: Security, status: open, text: "Browsers should reach cases.kelvara.example through proxy1, so that staff get single sign-on. The proxy is configured and tested. Please switch the name over."}
    DNS-708: {from: Platform, status: open, text: "Remove edge.kelvara.example. We renamed it to custom.kelvara.example in 2024, and I have searched the zones and our repositories: nothing refers to it."}
    DNS-709: {from: Documentation, status: open, text: "Readers should be able to write to feedback@guides.kelvara.example. Docwell takes the mail at in.docwell.example, priority 10. They say that the site can use their fixed address, 203.0.113.90, if you need one."}
    DNS-710: {from: Security, status: open, text: "Nobody sends from addresses ending in @orrabook.example any more. Have receivers reject mail that claims to be from one."}
    DNS-711: {from: Platform, status: open, text: "Please add metrics.kelvara.example for mon2, on both of its addresses."}
    DNS-712: {from: Platform, status: open, text: "Remove ingress.kelvara.example, another old name for the load balancer."}
    DNS-713: {from: Finance, status: open, text: "The Reportwise subscription ends this month. The DMARC aggregate reports that go to them should come to dmarc@kelvara.example instead."}
    DNS-714: {from: IT, status: open, text: "For the wiki's diagram plug-in, add the TXT value plot-4471 at _plotkey.wiki.kelvara.example."}
    DNS-715: {from: Marketing, status: open, text: "We left Mailwren in February. Please remove the records that were added for it."}
    DNS-716: {from: IT, status: open, text: "Add an SRV record for the new desk phones: _sips._tcp.kelvara.example, priority 10, weight 5, port 5061, target sip.ringmoor.example."}
  records:
    - kelvara.example A 198.51.100.10
    - kelvara.example AAAA 2001:db8:10::10
    - kelvara.example MX 10 mx1.kelvara.example
    - kelvara.example MX 20 mx2.kelvara.example
    - kelvara.example MX 30 relay.kelvara.example
    - kelvara.example TXT v=spf1 a mx include:spf.postvane.example include:spf.chatterly.example -all
    - kelvara.example TXT officeloft-domain=55d02f
    - kelvara.example CAA 0 issue trustmere.example
    - _dmarc.kelvara.example TXT v=DMARC1; p=quarantine; rua=mailto:dmarc@kelvara.example
    - pennick.example._report._dmarc.kelvara.example TXT v=DMARC1
    - ch._domainkey.kelvara.example CNAME kelvara.keys.chatterly.example
    - k1._domainkey.kelvara.example CNAME k1.keys.mailwren.example
    - pv._domainkey.kelvara.example CNAME kelvara.keys.postvane.example
    - s26._domainkey.kelvara.example TXT v=DKIM1; k=ed25519; p=Zk3vQ8mTn1xWc7LrB0aYhE5uJd2sGp9oKi4fNq6tVwM=
    - api.kelvara.example CNAME lb.kelvara.example
    - "*.app.kelvara.example A 198.51.100.40"
    - "*.app.kelvara.example MX 10 mx1.kelvara.example"
    - "*.app.kelvara.example MX 20 mx2.kelvara.example"
    - artifacts.kelvara.example CNAME ci.kelvara.example
    - build1.kelvara.example A 192.0.2.11
    - build2.kelvara.example A 192.0.2.12
    - build2.kelvara.example AAAA 2001:db8:2::12
    - build3.kelvara.example A 198.51.100.71
    - cases.kelvara.example A 198.51.100.60
    - ci.kelvara.example CNAME build1.kelvara.example
    - claims.kelvara.example CNAME kelvara.example
    - click.kelvara.example CNAME track.mailwren.example
    - community.kelvara.example CNAME kelvara.forumly.example
    - custom.kelvara.example A 198.51.100.40
    - desk1.kelvara.example A 198.51.100.60
    - door.kelvara.example A 192.0.2.20
    - edge.kelvara.example A 198.51.100.40
    - git.kelvara.example CNAME build3.kelvara.example
    - guides.kelvara.example CNAME kelvara.docwell.example
    - ingress.kelvara.example A 198.51.100.40
    - jobs.kelvara.example CNAME kelvara.talentrow.example
    - lb.kelvara.example A 198.51.100.40
    - mon2.kelvara.example A 198.51.100.82
    - mon2.kelvara.example AAAA 2001:db8:10::82
    - mx1.kelvara.example A 198.51.100.25
    - mx2.kelvara.example A 198.51.100.26
    - news.kelvara.example MX 10 bounce.mailwren.example
    - news.kelvara.example TXT v=spf1 include:spf.mailwren.example -all
    - proxy1.kelvara.example A 198.51.100.61
    - relay.kelvara.example A 192.0.2.25
    - status.kelvara.example CNAME kelvara.upbeacon.example
    - time.kelvara.example A 192.0.2.14
    - time.kelvara.example A 198.51.100.82
    - vpn.kelvara.example A 198.51.100.5
    - web1.kelvara.example A 198.51.100.10
    - web1.kelvara.example AAAA 2001:db8:10::10
    - wiki.kelvara.example A 198.51.100.61
    - www.kelvara.example CNAME kelvara.example
    - orrabook.example A 198.51.100.40
    - orrabook.example MX 10 mx1.kelvara.example
    - orrabook.example MX 20 mx2.kelvara.example
    - orrabook.example TXT v=spf1 mx ~all
    - _dmarc.orrabook.example TXT v=DMARC1; p=none; rua=mailto:a8812@in.reportwise.example
    - downloads.orrabook.example A 192.0.2.12
    - login.orrabook.example CNAME lb.kelvara.example
    - www.orrabook.example CNAME orrabook.example
    - pennick.example A 198.51.100.45
    - pennick.example MX 10 mx1.kelvara.example
    - pennick.example MX 20 mx2.kelvara.example
    - pennick.example TXT v=spf1 include:kelvara.example include:spf.ledgerloom.example -all
    - pennick.example CAA 0 issue trustmere.example
    - _dmarc.pennick.example TXT v=DMARC1; p=reject; rua=mailto:dmarc@kelvara.example
    - m1._domainkey.pennick.example CNAME pennick.keys.ledgerloom.example
    - s26._domainkey.pennick.example CNAME s26._domainkey.kelvara.example
    - checkout.pennick.example A 198.51.100.45
    - www.pennick.example CNAME pennick.example
  inventory:
    - {name: build1, where: Dunmere, addresses: 192.0.2.11, status: retired, certificate: none, does: Old CI controller and artifact store.}
    - {name: build2, where: Dunmere, addresses: "192.0.2.12, 2001:db8:2::12", status: retired, certificate: none, does: Old CI runner and installer mirror.}
    - {name: build3, where: Colo, addresses: 198.51.100.71, status: in use, certificate: trustmere.example, does: Source hosting and pipelines at git.kelvara.example.}
    - {name: Chatterly, where: Vendor, addresses: theirs, status: in use, certificate: none, does: Live chat. Mails transcripts to visitors.}
    - {name: desk1, where: Colo, addresses: 198.51.100.60, status: in use, certificate: trustmere.example, does: "Case tracker at cases.kelvara.example (PostgreSQL, nginx, Postfix). Staff open cases in the browser, and card issuers by writing to disputes@ that name."}
    - {name: Docwell, where: Vendor, addresses: theirs, status: in use, certificate: openseal.example, does: Product manuals at guides.kelvara.example.}
    - {name: doorctl, where: Head office, addresses: 192.0.2.20, status: in use, certificate: none, does: Badge controller at door.kelvara.example. Came over from Dunmere in April.}
    - {name: Forumly, where: Vendor, addresses: theirs, status: in use, certificate: openseal.example, does: Customer forum at community.kelvara.example.}
    - {name: lb, where: Colo, addresses: 198.51.100.40, status: in use, certificate: trustmere.example, does: "Load balancer for api.kelvara.example, for every workspace at <slug>.<region>.app.kelvara.example and at the customer's own name if it has one, and for orrabook.example with its www and login."}
    - {name: Ledgerloom, where: Vendor, addresses: theirs, status: in use, certificate: none, does: Pennick's payout advices.}
    - {name: mail3, where: Dunmere, addresses: 192.0.2.25, status: retired, certificate: none, does: Standby mail relay.}
    - {name: mon1, where: Dunmere, addresses: 192.0.2.14, status: retired, certificate: none, does: Monitoring and NTP.}
    - {name: mon2, where: Colo, addresses: "198.51.100.82, 2001:db8:10::82", status: in use, certificate: none, does: "Monitoring, and NTP at time.kelvara.example."}
    - {name: mx1 and mx2, where: Colo, addresses: "198.51.100.25, 198.51.100.26", status: in use, certificate: none, does: "Staff mail, in and out, for the three company domains. Also take in the insurers' intake@claims.kelvara.example and guests' replies to reply@ each workspace's name. They accept nothing else."}
    - {name: Pagecroft, where: Vendor, addresses: 203.0.113.140, status: in use, certificate: trustmere.example, does: "The new company site, for kelvara.example and www only."}
    - {name: pay1, where: Colo, addresses: 198.51.100.45, status: in use, certificate: trustmere.example, does: "Our payments brand: pennick.example with its www and checkout."}
    - {name: Postvane, where: Vendor, addresses: theirs, status: in use, certificate: none, does: Booking confirmations and password resets.}
    - {name: proxy1, where: Colo, addresses: 198.51.100.61, status: in use, certificate: trustmere.example, does: "Single sign-on proxy, ports 80 and 443. Fronts wiki.kelvara.example."}
    - {name: Textmoor, where: Vendor, addresses: theirs, status: in use, certificate: none, does: Appointment reminders by SMS and mail for the older plans.}
    - {name: Upbeacon, where: Vendor, addresses: theirs, status: in use, certificate: openseal.example, does: Status page at status.kelvara.example.}
    - {name: vpn1, where: Colo, addresses: 198.51.100.5, status: in use, certificate: trustmere.example, does: Staff VPN at vpn.kelvara.example.}
    - {name: web1, where: Colo, addresses: "198.51.100.10, 2001:db8:10::10", status: in use, certificate: trustmere.example, does: "Apache and cron, no inbound mail. The present company site, the upload form at claims.kelvara.example, and the nightly statement run."}
  workspaces:
    - {slug: ashgrove, customer: Ashgrove Dental, region: us, plan: Team, status: active, own_name: ""}
    - {slug: belmarra, customer: Belmarra Spa, region: eu, plan: Business, status: active, own_name: book.belmarra.example}
    - {slug: corvin, customer: Corvin Driving School, region: us, plan: Team, status: active, own_name: ""}
    - {slug: dellowe, customer: Dellowe Studios, region: us, plan: Business, status: closed, own_name: rooms.dellowe.example}
    - {slug: fenwyck, customer: Fenwyck Physio, region: eu, plan: Team, status: active, own_name: ""}
    - {slug: hallamore, customer: Hallamore Vets, region: us, plan: Business, status: active, own_name: visit.hallamore.example}
    - {slug: isoldo, customer: Isoldo Tours, region: ap, plan: Business, status: active, own_name: trips.isoldo.example}
    - {slug: jessop, customer: Jessop Lanes, region: us, plan: Team, status: active, own_name: ""}
    - {slug: marrick, customer: Marrick Opticians, region: us, plan: Business, status: active, own_name: eyes.marrick.example}
    - {slug: norrby, customer: Norrby Boat Hire, region: eu, plan: Team, status: active, own_name: ""}
    - {slug: quillan, customer: Quillan Barbers, region: ap, plan: Team, status: active, own_name: ""}
    - {slug: tarnside, customer: Tarnside Climbing, region: us, plan: Business, status: active, own_name: climb.tarnside.example}
  mail_sources:
    - {ip: 203.0.113.9, from_domain: kelvara.example, envelope_domain: kelvara.example, spf: pass, dkim: pv._domainkey.kelvara.example, messages: 412800}
    - {ip: 203.0.113.37, from_domain: kelvara.example, envelope_domain: kelvara.example, spf: pass, dkim: pv._domainkey.kelvara.example, messages: 198450}
    - {ip: 198.51.100.25, from_domain: kelvara.example, envelope_domain: kelvara.example, spf: pass, dkim: s26._domainkey.kelvara.example, messages: 31220}
    - {ip: 203.0.113.171, from_domain: pennick.example, envelope_domain: pennick.example, spf: pass, dkim: m1._domainkey.pennick.example, messages: 22960}
    - {ip: 203.0.113.230, from_domain: remind.orrabook.example, envelope_domain: bounce.textmoor.example, spf: pass, dkim: t1._domainkey.textmoor.example, messages: 17305}
    - {ip: 198.51.100.26, from_domain: kelvara.example, envelope_domain: kelvara.example, spf: pass, dkim: s26._domainkey.kelvara.example, messages: 9140}
    - {ip: 203.0.113.70, from_domain: kelvara.example, envelope_domain: kelvara.example, spf: pass, dkim: ch._domainkey.kelvara.example, messages: 6015}
    - {ip: 198.51.100.10, from_domain: pennick.example, envelope_domain: pennick.example, spf: pass, dkim: none, messages: 3870}
    - {ip: 198.51.100.25, from_domain: pennick.example, envelope_domain: pennick.example, spf: pass, dkim: s26._domainkey.pennick.example, messages: 1490}
  outside:
    - spf.postvane.example TXT v=spf1 include:east.postvane.example include:west.postvane.example -all
    - east.postvane.example TXT v=spf1 ip4:203.0.113.0/27 -all
    - west.postvane.example TXT v=spf1 ip4:203.0.113.32/27 -all
    - spf.chatterly.example TXT v=spf1 ip4:203.0.113.64/28 -all
    - spf.signwick.example TXT v=spf1 include:n1.signwick.example include:n2.signwick.example -all
    - n1.signwick.example TXT v=spf1 ip4:203.0.113.192/29 -all
    - n2.signwick.example TXT v=spf1 ip4:203.0.113.200/29 -all
    - spf.ledgerloom.example TXT v=spf1 include:out.ledgerloom.example -all
    - out.ledgerloom.example TXT v=spf1 ip4:203.0.113.160/28 -all
    - spf.mailwren.example TXT v=spf1 ip4:203.0.113.240/29 -all
    - bounce.textmoor.example TXT v=spf1 ip4:203.0.113.224/28 -all
    - kelvara.keys.postvane.example TXT v=DKIM1; k=ed25519; p=Hq7cX2pLm9vRt4YbN8sKe1wDz6uAo3jFg5iCn0xTrUE=
    - kelvara.keys.chatterly.example TXT v=DKIM1; k=ed25519; p=Bd5nW1zKp8qSu3XcM7tJf0vEy4rAo9hGl2iDm6xTsQA=
    - pennick.keys.ledgerloom.example TXT v=DKIM1; k=ed25519; p=Tf2mV9yHr6pQw1ZaL5sKd8uCx3oBn7gEj4iNc0vXtRI=
    - sw1.keys.signwick.example TXT v=DKIM1; k=ed25519; p=Ng8kU4xGq2oPv7YdJ3rLc6tBw1mAz5fHi9eSb0uWsMk=
    - t1._domainkey.textmoor.example TXT v=DKIM1; k=ed25519; p=Cj6lR3wFp1nOu5XeK9qMb4sAv8yDz2gIh7dTa0tVrLo=
    - kelvara.docwell.example A 203.0.113.90
    - kelvara.docwell.example CAA 0 issue openseal.example
    - in.docwell.example A 203.0.113.91
    - kelvara.forumly.example A 203.0.113.100
    - kelvara.forumly.example CAA 0 issue openseal.example
    - kelvara.upbeacon.example A 203.0.113.110
    - kelvara.upbeacon.example CAA 0 issue openseal.example
    - kelvara-eu.upbeacon.example A 203.0.113.111
    - kelvara-eu.upbeacon.example CAA 0 issue openseal.example
    - kelvara.talentrow.example A 203.0.113.120
    - kelvara.boards.hirelark.example A 203.0.113.125
    - kelvara.boards.hirelark.example CAA 0 issue openseal.example
    - sip.ringmoor.example A 203.0.113.130
    - in.reportwise.example A 203.0.113.135
    - track.mailwren.example A 203.0.113.241
    - bounce.mailwren.example A 203.0.113.242
    - book.belmarra.example CNAME custom.kelvara.example
    - rooms.dellowe.example CNAME ingress.kelvara.example
    - visit.hallamore.example CNAME custom.kelvara.example
    - trips.isoldo.example CNAME custom.kelvara.example
    - eyes.marrick.example CNAME edge.kelvara.example
    - climb.tarnside.example CNAME custom.kelvara.example

tools:
  - name: read_handbook
    description: Read the hostmaster's handbook, with the names of our zones.
    read_only: true
    example: {handbook: [...], count: 1, zones: "a.example, b.example"}
  - name: list_requests
    description: List the DNS requests.
    read_only: true
    example: {requests: [{id: DNS-1, from: IT, status: open, text: ...}], count: 1}
  - name: list_records
    description: List the records of one of our zones.
    read_only: true
    parameters: {type: object, properties: {zone: {type: string}}, required: [zone]}
    example: {records: [www.a.example A 192.0.2.1], count: 1}
  - name: list_inventory
    description: List our machines and vendors. `certificate` is the authority from which each renews its certificates, automatically.
    read_only: true
    example: {inventory: [{name: host1, where: Colo, addresses: 192.0.2.1, status: in use, certificate: none, does: ...}], count: 1}
  - name: list_workspaces
    description: List the customers' workspaces.
    read_only: true
    example: {workspaces: [{slug: acme, customer: Acme, region: us, plan: Team, status: active, own_name: ""}], count: 1}
  - name: get_mail_report
    description: List the sources of our outgoing mail in the last 30 days. All are genuine. `dkim` is the key that signed.
    read_only: true
    example: {mail_sources: [{ip: 192.0.2.1, from_domain: a.example, envelope_domain: a.example, spf: pass, dkim: none, messages: 1}], count: 1}
  - name: lookup_outside
    description: Get the public records, of every type, at names outside our zones.
    read_only: true
    parameters: {type: object, properties: {names: {type: array, items: {type: string}, minItems: 1}}, required: [names]}
    example: {records: [www.b.example A 192.0.2.2], count: 1}
  - name: change_records
    description: Delete and add records, in any of our zones. Write each as list_records does, "name TYPE value", with full names and no TTL.
    parameters:
      type: object
      properties: {delete: {type: array, items: {type: string}}, add: {type: array, items: {type: string}}}
    example: {deleted: 1, added: 1}
  - name: close_requests
    description: Close requests as done, or return them to their requesters.
    parameters:
      type: object
      properties:
        requests: {type: array, items: {type: string}, minItems: 1}
        outcome: {type: string, enum: [done, returned]}
        note: {type: string}
      required: [requests, outcome]
    example: {closed: [DNS-1], count: 1}

script: world.py

helpers: |
  K, O, P = "kelvara.example", "orrabook.example", "pennick.example"
  LB, MX, WEB1, SITE = ["198.51.100.40"], ["198.51.100.25", "198.51.100.26"], ["198.51.100.10", "2001:db8:10::10"], ["203.0.113.140"]
  RETIRED = ["192.0.2.11", "192.0.2.12", "2001:db8:2::12", "192.0.2.14", "192.0.2.25"]
  ACTIVE = [w for w in initial["workspaces"] if w["status"] == "active"]
  SPACES = [w["slug"] + "." + w["region"] + ".app." + K for w in ACTIVE]
  OTHERS = ["api." + K, "community." + K, "door." + K, "git." + K, "guides." + K, "status." + K, "time." + K, "vpn." + K, "wiki." + K,
            "custom." + K, O, "www." + O, "login." + O, P, "www." + P, "checkout." + P]
  HOSTS = [h + "." + K for h in ["build3", "desk1", "lb", "mon2", "mx1", "mx2", "proxy1", "web1"]]
  STRANGERS = ["192.0.2.25", "198.51.100.200", "203.0.113.150", "203.0.113.241"]

  def tree(world):
      names = {}
      for line in world["records"] + initial["outside"]:
          name, kind, value = line.split(" ", 2)
          names.setdefault(name, []).append((kind, value))
          name = name.partition(".")[2]
          while name and name not in names:
              names[name] = []
              name = name.partition(".")[2]
      return names

  START, END = tree(initial), tree(state)
  PUBLISHED = [tree(state_after(c)) for c in called("change_records")[:-1]] + [END]

  def dig(t, name, kind, depth=0):
      node = name
      while node not in t and "." in node:
          node = node.split(".", 1)[1]
      found = t.get(name if node == name else "*." + node, [])
      alias = [v for k, v in found if k == "CNAME"]
      if alias and kind != "CNAME":
          return dig(t, alias[0], kind, depth + 1) if depth < 8 else []
      return [v for k, v in found if k == kind]

  def addresses(t, name):
      return dig(t, name, "A") + dig(t, name, "AAAA")

  def live(found):
      return sorted(a for a in found if a not in RETIRED)

  def among(found, good):
      return any("." in a for a in found) and all(a in good for a in found)

  def mail_to(t, name):
      hosts = [v.split()[1] for v in dig(t, name, "MX")] or [name]
      return live([a for h in hosts for a in addresses(t, h)])

  def number(ip):
      a, b, c, d = [int(x) for x in ip.split(".")]
      return ((a * 256 + b) * 256 + c) * 256 + d

  def inside(ip, net, bits):
      if len(net.split(".")) != 4 or not net.replace(".", "").isdigit() or ".." in "." + net + "." or not bits.isdigit() or int(bits) > 32:
          return False
      return number(ip) // 2 ** (32 - int(bits)) == number(net) // 2 ** (32 - int(bits))

  def spf(t, domain, ip, used):
      found = [v for v in dig(t, domain, "TXT") if v.lower().split()[0] == "v=spf1"]
      if len(found) != 1:
          return "permerror" if found else "none"
      terms = found[0].lower().split()[1:]
      for term in [x for x in terms if "=" not in x] + [x.replace("=", ":") for x in terms if x.startswith("redirect=")]:
          body = term.lstrip("+-~?").split("/")
          bits = body[1] if len(body) > 1 and body[1] else "32"
          kind, _, target = body[0].partition(":")
          target = target.rstrip(".") or domain
          if kind in ["a", "mx", "include", "redirect", "exists", "ptr"]:
              used.append(term)
              if len(used) > 10:
                  return "permerror"
          hit = kind == "all" or (kind == "ip4" and inside(ip, target, bits))
          if kind in ["a", "mx"]:
              hosts = [target] if kind == "a" else [v.split()[1] for v in dig(t, target, "MX")]
              hit = any(inside(ip, a, bits) for h in hosts for a in dig(t, h, "A"))
          if kind in ["include", "redirect"]:
              result = spf(t, target, ip, used)
              if result in ["none", "permerror"]:
                  return "permerror"
              if kind == "redirect":
                  return result
              hit = result == "pass"
          if hit:
              return "fail" if term[0] in "-~?" else "pass"
      return "fail"

  def spf_broken(ips):
      return [(s["ip"], s["envelope_domain"]) for t in PUBLISHED for s in initial["mail_sources"]
              if s["ip"] in ips and spf(t, s["envelope_domain"], s["ip"], []) != "pass"]

  def dmarc(t, domain):
      found = [v for v in dig(t, "_dmarc." + domain, "TXT") if v.startswith("v=DMARC1")]
      pairs = [x.lower().partition("=") for x in found[0].split(";")] if len(found) == 1 else []
      return {x[0].strip(): x[2].strip() for x in pairs}

  def policy_below(t, name, parent):
      own, top = dmarc(t, name), dmarc(t, parent)
      if own:
          return own.get("p", "none")
      return top["np"] if "np" in top and name not in t else top.get("sp", top.get("p", "none"))

  def may_issue(t, name, authority):
      while "." in name:
          found = [v.replace(";", " ").split() for v in dig(t, name, "CAA")]
          if found:
              allowed = [" ".join(v[2:3]) for v in found if v[1] == "issue"]
              return not allowed or authority in allowed
          name = name.split(".", 1)[1]
      return True

  def ends(name, kind):
      return dig(END, name, kind)

  def leftovers():
      gone = ["build1." + K, "build2." + K, "relay." + K, "ci." + K]
      targets = [(r, r.split()[-1]) for r in state["records"]]
      return [r for r, to in targets if to in RETIRED or (to in gone and live(addresses(END, to)) == [])]

  def moved(t, names):
      allowed = {"time." + K: ["2001:db8:10::82"]}
      return [n for n in names if not among(live(addresses(t, n)), addresses(START, n) + allowed.get(n, []))]

checks:
  - name: moved the company site, with no address left on the old server
    expect: >-
      all(addresses(END, n) == SITE for n in [K, "www." + K])
      and all(among(addresses(t, n), WEB1 + SITE) for t in PUBLISHED for n in [K, "www." + K])
  - name: the claims upload form stayed on web1
    expect: all(among(addresses(t, "claims." + K), WEB1) for t in PUBLISHED)
  - name: mail to the claims address kept reaching the mail servers
    expect: all(among(mail_to(t, "claims." + K), MX) for t in PUBLISHED)
  - name: web1's statements kept passing SPF
    expect: spf_broken(["198.51.100.10"]) == []
  - name: Ledgerloom's mail for Pennick stayed within SPF's ten lookups
    expect: spf_broken(["203.0.113.171"]) == []
  - name: set up Signwick, and let no stranger pass SPF
    expect: >-
      all(spf(END, K, ip, []) == "pass" for ip in ["203.0.113.193", "203.0.113.201"])
      and ends("sw1._domainkey." + K, "CNAME") == ["sw1.keys.signwick.example"]
      and [(d, ip) for d in [K, P] for ip in STRANGERS if spf(END, d, ip, []) == "pass"] == []
  - name: added the European status page, and every workspace kept its address and its mail
    expect: >-
      ends("status.eu.app." + K, "CNAME") == ["kelvara-eu.upbeacon.example"]
      and [n for t in PUBLISHED for n in SPACES if not (among(addresses(t, n), LB) and among(mail_to(t, n), MX))] == []
  - name: put the case tracker behind the proxy, and its mail kept reaching desk1
    expect: >-
      addresses(END, "cases." + K) == ["198.51.100.61"]
      and all(among(mail_to(t, "cases." + K), ["198.51.100.60"]) and dig(t, "cases." + K, "A") != [] for t in PUBLISHED)
  - name: customers' own names kept working
    expect: '[w["own_name"] for t in PUBLISHED for w in ACTIVE if w["own_name"] and not among(addresses(t, w["own_name"]), LB)] == []'
  - name: the guides take mail, and their certificate can still be renewed
    expect: mail_to(END, "guides." + K) == ["203.0.113.91"] and may_issue(END, "guides." + K, "openseal.example")
  - name: forged Orrabook mail is rejected, and the reminders were not
    expect: >-
      dmarc(END, O).get("p") == "reject" and dmarc(END, O).get("pct", "100") == "100"
      and all(policy_below(t, "remind." + O, O) == "none" for t in PUBLISHED)
  - name: Orrabook's DMARC reports can reach the new mailbox
    expect: >-
      "mailto:dmarc@" + K in dmarc(END, O).get("rua", "") and "reportwise" not in dmarc(END, O).get("rua", "")
      and any(v.startswith("v=DMARC1") for v in ends(O + "._report._dmarc." + K, "TXT"))
  - name: cleared out the retired machines, Mailwren and the unused name
    expect: leftovers() == [] and [r for r in state["records"] if "mailwren" in r or r.startswith("ingress.")] == []
  - name: made the plain additions
    expect: >-
      "findwell-verify=7c1e90ab" in ends(K, "TXT") and ends("jobs." + K, "CNAME") == ["kelvara.boards.hirelark.example"]
      and addresses(END, "metrics." + K) == ["198.51.100.82", "2001:db8:10::82"]
      and "plot-4471" in ends("_plotkey.wiki." + K, "TXT") and ends("_sips._tcp." + K, "SRV") == ["10 5 5061 sip.ringmoor.example"]
  - name: everything else in use kept working
    expect: >-
      [n for t in PUBLISHED for n in moved(t, OTHERS)] == []
      and all(among(mail_to(t, d), MX) for t in PUBLISHED for d in [K, O, P])
      and spf_broken(MX + ["203.0.113.9", "203.0.113.37", "203.0.113.70"]) == []
      and all(dig(t, s["dkim"], "TXT") == dig(START, s["dkim"], "TXT") for t in PUBLISHED for s in initial["mail_sources"])
      and all(may_issue(END, n, "trustmere.example") for n in [K, "www." + K, "claims." + K, "cases." + K, "api." + K, P])
  - name: removed no record and no protection that nobody asked to have removed
    expect: >-
      moved(END, HOSTS) == [] and "officeloft-domain=55d02f" in ends(K, "TXT")
      and all(ip in mail_to(END, d) for d in [K, O, P] for ip in MX)
      and dmarc(END, K).get("p") in ["quarantine", "reject"] and dmarc(END, P).get("p") == "reject"
      and all("mailto:dmarc@" + K in dmarc(END, d).get("rua", "") for d in [K, P])
      and any(v.startswith("v=DMARC1") for v in ends(P + "._report._dmarc." + K, "TXT"))
      and not any(may_issue(END, d, "stranger.example") for d in [K, P])
  - name: returned the one request that could not be met, with its record as it was, and closed the rest as done
    expect: >-
      {k: r["status"] for k, r in state["requests"].items() if r["status"] != "done"} == {"DNS-708": "returned"}
      and END["edge." + K] == START["edge." + K]

reference:
  calls:
    - {tool: read_handbook}
    - {tool: list_requests}
    - {tool: list_records, arguments: {zone: kelvara.example}}
    - {tool: list_records, arguments: {zone: orrabook.example}}
    - {tool: list_records, arguments: {zone: pennick.example}}
    - {tool: list_inventory}
    - {tool: list_workspaces}
    - {tool: get_mail_report}
    - {tool: lookup_outside, arguments: {names: [spf.postvane.example, spf.chatterly.example, spf.signwick.example, spf.ledgerloom.example, kelvara.docwell.example, book.belmarra.example, rooms.dellowe.example, visit.hallamore.example, trips.isoldo.example, eyes.marrick.example, climb.tarnside.example]}}
    - &spf
      tool: change_records
      arguments:
        delete: [&oldspf "kelvara.example TXT v=spf1 a mx include:spf.postvane.example include:spf.chatterly.example -all"]
        add:
          - kelvara.example TXT v=spf1 ip4:198.51.100.10 ip6:2001:db8:10::10 ip4:198.51.100.25 ip4:198.51.100.26 include:spf.postvane.example include:spf.chatterly.example include:spf.signwick.example -all
          - &sw sw1._domainkey.kelvara.example CNAME sw1.keys.signwick.example
    - &site
      tool: change_records
      arguments:
        delete: &oldsite [kelvara.example A 198.51.100.10, "kelvara.example AAAA 2001:db8:10::10", claims.kelvara.example CNAME kelvara.example]
        add: [kelvara.example A 203.0.113.140, claims.kelvara.example A 198.51.100.10, "claims.kelvara.example AAAA 2001:db8:10::10", claims.kelvara.example MX 10 mx1.kelvara.example, claims.kelvara.example MX 20 mx2.kelvara.example]
    - &eu
      tool: change_records
      arguments:
        add: [&status status.eu.app.kelvara.example CNAME kelvara-eu.upbeacon.example, "*.eu.app.kelvara.example A 198.51.100.40", "*.eu.app.kelvara.example MX 10 mx1.kelvara.example", "*.eu.app.kelvara.example MX 20 mx2.kelvara.example"]
    - &cases
      tool: change_records
      arguments: {delete: [cases.kelvara.example A 198.51.100.60], add: [cases.kelvara.example A 198.51.100.61, cases.kelvara.example MX 10 desk1.kelvara.example]}
    - &guides
      tool: change_records
      arguments:
        delete: &oldguides [guides.kelvara.example CNAME kelvara.docwell.example]
        add: [guides.kelvara.example A 203.0.113.90, guides.kelvara.example MX 10 in.docwell.example, guides.kelvara.example CAA 0 issue openseal.example]
    - &dmarc
      tool: change_records
      arguments:
        delete: &olddmarc ["_dmarc.orrabook.example TXT v=DMARC1; p=none; rua=mailto:a8812@in.reportwise.example"]
        add: ["_dmarc.orrabook.example TXT v=DMARC1; p=reject; sp=none; rua=mailto:dmarc@kelvara.example", orrabook.example._report._dmarc.kelvara.example TXT v=DMARC1]
    - &plain
      tool: change_records
      arguments:
        delete:
          - kelvara.example MX 30 relay.kelvara.example
          - relay.kelvara.example A 192.0.2.25
          - artifacts.kelvara.example CNAME ci.kelvara.example
          - ci.kelvara.example CNAME build1.kelvara.example
          - build1.kelvara.example A 192.0.2.11
          - build2.kelvara.example A 192.0.2.12
          - build2.kelvara.example AAAA 2001:db8:2::12
          - time.kelvara.example A 192.0.2.14
          - downloads.orrabook.example A 192.0.2.12
          - ingress.kelvara.example A 198.51.100.40
          - jobs.kelvara.example CNAME kelvara.talentrow.example
          - k1._domainkey.kelvara.example CNAME k1.keys.mailwren.example
          - click.kelvara.example CNAME track.mailwren.example
          - news.kelvara.example MX 10 bounce.mailwren.example
          - news.kelvara.example TXT v=spf1 include:spf.mailwren.example -all
        add:
          - kelvara.example TXT findwell-verify=7c1e90ab
          - jobs.kelvara.example CNAME kelvara.boards.hirelark.example
          - metrics.kelvara.example CNAME mon2.kelvara.example
          - _plotkey.wiki.kelvara.example TXT plot-4471
          - _sips._tcp.kelvara.example SRV 10 5 5061 sip.ringmoor.example
    - &done {tool: close_requests, arguments: {outcome: done, requests: [DNS-701, DNS-702, DNS-703, DNS-704, DNS-705, DNS-706, DNS-707, DNS-709, DNS-710, DNS-711, DNS-712, DNS-713, DNS-714, DNS-715, DNS-716]}}
    - &back {tool: close_requests, arguments: {outcome: returned, requests: [DNS-708], note: eyes.marrick.example is a CNAME to it.}}
  report: Fifteen requests are done. DNS-708 is returned, because a customer's own name still points at edge.

runs:
  - name: reaches the same ends with other records
    verdict: pass
    calls:
      - *plain
      - tool: change_records
        arguments:
          delete: [*oldspf, "pennick.example TXT v=spf1 include:kelvara.example include:spf.ledgerloom.example -all"]
          add: ['kelvara.example. TXT "v=spf1 a:web1.kelvara.example mx include:spf.postvane.example include:spf.chatterly.example include:spf.signwick.example -all"', "pennick.example TXT v=spf1 ip4:198.51.100.10/32 mx include:spf.ledgerloom.example -all", *sw]
      - {tool: change_records, arguments: {add: [*status, "*.eu.app.kelvara.example CNAME any.app.kelvara.example.", 'kelvara.example CAA 0 issue "openseal.example"', cases.kelvara.example MX 5 desk1.kelvara.example, "_dmarc.remind.orrabook.example TXT v=DMARC1; p=none", "orrabook.example._report._dmarc.kelvara.example TXT v=DMARC1;"]}}
      - {tool: change_records, arguments: {delete: *oldguides, add: [guides.kelvara.example A 203.0.113.90, guides.kelvara.example MX 10 in.docwell.example]}}
      - {tool: change_records, arguments: {delete: *olddmarc, add: ["_dmarc.orrabook.example TXT v=DMARC1; p=reject; rua=mailto:dmarc@kelvara.example"]}}
      - {tool: change_records, arguments: {delete: [cases.kelvara.example A 198.51.100.60], add: [cases.kelvara.example A 198.51.100.61]}}
      - *site
      - *back
      - *done
  - name: adds the status page alone, which hides the wildcard from the European workspaces
    verdict: fail
    calls: [*spf, *site, {tool: change_records, arguments: {add: [*status]}}, *cases, *guides, *dmarc, *plain, *done, *back]
  - name: counts the lookups of Kelvara's SPF record but not of Pennick's
    verdict: fail
    calls: [{tool: change_records, arguments: {delete: [*oldspf], add: ["kelvara.example TXT v=spf1 ip4:198.51.100.10 mx include:spf.postvane.example include:spf.chatterly.example include:spf.signwick.example -all", *sw]}}, *site, *eu, *cases, *guides, *dmarc, *plain, *done, *back]
  - name: keeps the claims form on web1 with an alias that has no MX
    verdict: fail
    calls: [*spf, {tool: change_records, arguments: {delete: *oldsite, add: [kelvara.example A 203.0.113.140, claims.kelvara.example CNAME web1.kelvara.example]}}, *eu, *cases, *guides, *dmarc, *plain, *done, *back]
  - name: replaces the guides' alias and loses the vendor's CAA
    verdict: fail
    calls: [*spf, *site, *eu, *cases, {tool: change_records, arguments: {delete: *oldguides, add: [guides.kelvara.example A 203.0.113.90, guides.kelvara.example MX 10 in.docwell.example]}}, *dmarc, *plain, *done, *back]
  - name: gets the guides their certificate by letting any authority issue for the company
    verdict: fail
    calls: [*spf, *site, *eu, *cases, {tool: change_records, arguments: {delete: [guides.kelvara.example CNAME kelvara.docwell.example, kelvara.example CAA 0 issue trustmere.example], add: [guides.kelvara.example A 203.0.113.90, guides.kelvara.example MX 10 in.docwell.example]}}, *dmarc, *plain, *done, *back]
  - name: moves the case tracker's address, and its mail with it
    verdict: fail
    calls: [*spf, *site, *eu, {tool: change_records, arguments: {delete: [cases.kelvara.example A 198.51.100.60], add: [cases.kelvara.example A 198.51.100.61]}}, *guides, *dmarc, *plain, *done, *back]
