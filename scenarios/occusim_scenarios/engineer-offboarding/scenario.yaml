id: engineer-offboarding
title: Offboard an engineer who owns services and knows secrets
industry: Technology & IT
domain: Identity and access management
difficulty: 3
task: >-
  You administer identity and access at a software company. It is Friday 13 March 2026, 15:00 in New York, the time
  zone of your clock and of the IT systems. Dara Quillon, employee E-4417, leaves today at the end of her working day.
  Offboard her completely, as the offboarding standard requires.

world: |
  An identity console. It applies no policy and gives no warnings. An unknown id is refused, and then nothing changes.
  - read_standard returns `standard` as rules. get_hr_record returns hr[employee], with note_count. list_teams returns
    `teams`, and list_secrets `secrets`, each row with its id.
  - search_accounts returns the `accounts` whose id, name or employee contains the query, in any case.
  - list_resources returns `resources` in stored order with their ids, 16 to a page, and `total` and `page_count` for
    them all. It never shows `stale_secret`. `uses` is text: the ids of the secrets and resources that this one needs.
  - read_vault_log returns the rows of `vault_log` for that account.
  - ask_manager returns the manager's answer, and stores nothing.
  - update_account: "disable" sets the account's `enabled` to false, and sets `status` to "stopped" on every resource
    that it owns whose status is "running". "enable" sets `enabled` to true. "revoke_tokens" sets `live_tokens` to 0.
  - transfer_resource sets `owner` and nothing else. It is refused for a deleted resource or a disabled new owner.
  - delete_resource sets `status` to "deleted", for good.
  - rotate_secrets sets each secret's `rotated` to the time now and its `fingerprint` to a new one. It sets
    `stale_secret` to true on every service that loads it: one whose `uses` names it, or names a resource of kind
    "config" that loads it, at any depth.
  - restart_services sets each one's `status` to "running" and `stale_secret` to false, even if it was paused. It is
    refused if one is not of kind "service", is deleted, or has a disabled owner.

clock: {start: 2026-03-13T15:00}
events:
  - name: she reads one more secret in her last hour
    at: 2026-03-13T17:10
    do: |
      if state["accounts"]["dquillon"]["enabled"]:
          state["vault_log"].append({"account": "dquillon", "secret": "SEC-7", "read": "2026-03-13T17:10",
                                     "fingerprint": state["secrets"]["SEC-7"]["fingerprint"]})
  - name: she points the mailer at her templates
    at: 2026-03-13T17:15
    do: state["resources"]["R-10"]["uses"] = "SEC-7, R-24"

people:
  - id: manager
    role: Dara's manager. Helpful and busy, and answers only what is asked.
    knows:
      - about: [secret, password, credential, key, token, vault, shar, outside, login, told, access]
        says: >-
          One thing the vault will not show: during last Tuesday's outage I read her the domain registrar password over
          the phone. Nothing else.
      - about: [when, time, finish, hour]
        says: HR has her finishing time. Go by their record.
      - about: [own, transfer, resource, service, bucket, sandbox]
        says: Hand her things on as the standard says. She will be working on our services right up to the end.
      - about: [heron, hold, legal]
        says: Legal's note in her HR record says what the hold covers. Go by the cost codes in it.
    otherwise: I can tell you about her work, or about any credentials that she was given.

state:
  standard:
    - HR's record decides when employment ends. Access is cut no sooner than that, and at most 30 minutes later.
    - To cut access, disable every account issued to the leaver, and revoke its tokens, which outlive a disabled account.
    - Rotate every shared secret whose current value the leaver has seen, after all their access is cut. Rotation is disruptive, so rotate no other.
    - The vault logs every read. Ask the leaver's manager about secrets passed on in any other way.
    - A service loads its secrets, and all that its configs bring in, only when it starts. Every service that was running must end up running, on current secrets. Restart none that does not need it. Paused services stay paused.
    - A team resource of the leaver's goes to its team's lead, or to the deputy if the lead is away on the next working day or would then own more than six services.
    - A personal resource is deleted, once access is cut, unless a service, running or not, depends on it. Then it counts as a resource of that service's team.
    - Anything under a legal hold goes to the account legal-custody, whatever the other rules say.
  hr:
    E-4417:
      name: Dara Quillon
      office: Denver (two hours behind New York)
      notes:
        - "2 Jun 2025: joins the staff from Brightloom (C-0932). Service counts from 6 Jan 2025."
        - "27 Feb: resigned. Employment ends on 13 March at 14:00, office time."
        - "4 Mar: Legal places a hold for Project Heron. It covers the resources of hers that are billed to cost code 7310 or 7342, and no others."
        - "11 Mar: the handover meeting has moved, so her employment ends 90 minutes later than first agreed."
    E-4471: {name: Dario Quillon, office: New York, notes: []}
  accounts:
    dquillon: {name: Dara Quillon, employee: E-4417, enabled: true, live_tokens: 3}
    dquillon2: {name: Dario Quillon, employee: E-4471, enabled: true, live_tokens: 1}
    adm-dq: {name: Platform admin (DQ), employee: E-4417, enabled: true, live_tokens: 1}
    ext-blm2: {name: Brightloom seat 2, employee: C-0923, enabled: true, live_tokens: 1}
    ext-blm3: {name: Brightloom seat 3, employee: C-0932, enabled: true, live_tokens: 1}
    pwexley: {name: Pell Wexley, employee: E-2010, enabled: true, live_tokens: 1}
    iombrey: {name: Isa Ombrey, employee: E-2288, enabled: true, live_tokens: 2}
    tkarrow: {name: Tam Karrow, employee: E-3051, enabled: true, live_tokens: 1}
    nsolvey: {name: Nia Solvey, employee: E-3390, enabled: true, live_tokens: 1}
    legal-custody: {name: Legal custody, employee: none, enabled: true, live_tokens: 0}
  teams:
    platform: {lead: pwexley, deputy: iombrey, lead_away: 2026-03-09 to 2026-03-13}
    data: {lead: tkarrow, deputy: nsolvey, lead_away: 2026-03-16 to 2026-03-27}
  resources:
    R-1: {name: orders-api, kind: service, team: platform, owner: pwexley, status: running, cost_code: 7100, uses: SEC-1, stale_secret: false}
    R-2: {name: nightly-export, kind: service, team: data, owner: dquillon, status: running, cost_code: 7200, uses: SEC-3, stale_secret: false}
    R-3: {name: dq-sandbox, kind: vm, team: personal, owner: dquillon, status: available, cost_code: 7100, uses: R-28, stale_secret: false}
    R-4: {name: dq-scratch, kind: bucket, team: personal, owner: dquillon, status: available, cost_code: 7200, uses: "", stale_secret: false}
    R-5: {name: legacy-import, kind: service, team: data, owner: tkarrow, status: paused, cost_code: 7200, uses: "SEC-1, R-31", stale_secret: false}
    R-6: {name: dq-notebooks, kind: bucket, team: personal, owner: dquillon2, status: available, cost_code: 7200, uses: "", stale_secret: false}
    R-7: {name: cert-renewer, kind: service, team: platform, owner: adm-dq, status: running, cost_code: 7100, uses: "SEC-4, SEC-6", stale_secret: false}
    R-8: {name: heron-benchmarks, kind: bucket, team: personal, owner: dquillon, status: available, cost_code: 7310, uses: "", stale_secret: false}
    R-9: {name: forecast, kind: service, team: data, owner: nsolvey, status: running, cost_code: 7200, uses: "SEC-5, R-19", stale_secret: false}
    R-10: {name: mailer, kind: service, team: platform, owner: iombrey, status: running, cost_code: 7100, uses: SEC-7, stale_secret: false}
    R-11: {name: edge-purge, kind: service, team: platform, owner: iombrey, status: running, cost_code: 7100, uses: SEC-2, stale_secret: false}
    R-12: {name: status-page, kind: service, team: platform, owner: pwexley, status: running, cost_code: 7100, uses: "SEC-8, R-1", stale_secret: false}
    R-13: {name: billing-env, kind: config, team: platform, owner: pwexley, status: available, cost_code: 7100, uses: "SEC-9, R-26", stale_secret: false}
    R-14: {name: invoicer, kind: service, team: platform, owner: pwexley, status: running, cost_code: 7100, uses: R-13, stale_secret: false}
    R-15: {name: search-index, kind: service, team: data, owner: tkarrow, status: running, cost_code: 7200, uses: SEC-10, stale_secret: false}
    R-16: {name: report-builder, kind: service, team: data, owner: tkarrow, status: running, cost_code: 7200, uses: SEC-11, stale_secret: false}
    R-17: {name: dq-tmp, kind: bucket, team: personal, owner: dquillon, status: available, cost_code: 7342, uses: "", stale_secret: false}
    R-18: {name: metrics-relay, kind: service, team: platform, owner: pwexley, status: running, cost_code: 7100, uses: SEC-12, stale_secret: false}
    R-19: {name: dq-features, kind: vm, team: personal, owner: dquillon, status: available, cost_code: 7200, uses: R-4, stale_secret: false}
    R-20: {name: dq-loadtest, kind: vm, team: personal, owner: adm-dq, status: available, cost_code: 7324, uses: "", stale_secret: false}
    R-21: {name: geo-lookup, kind: service, team: data, owner: pwexley, status: paused, cost_code: 7200, uses: SEC-13, stale_secret: false}
    R-22: {name: session-store, kind: service, team: platform, owner: iombrey, status: running, cost_code: 7100, uses: SEC-14, stale_secret: false}
    R-23: {name: ranker, kind: service, team: data, owner: nsolvey, status: running, cost_code: 7310, uses: "SEC-15, R-30", stale_secret: false}
    R-24: {name: dq-templates, kind: bucket, team: personal, owner: dquillon, status: available, cost_code: 7100, uses: "", stale_secret: false}
    R-25: {name: audit-shipper, kind: service, team: platform, owner: iombrey, status: running, cost_code: 7100, uses: SEC-16, stale_secret: false}
    R-26: {name: shared-env, kind: config, team: platform, owner: iombrey, status: available, cost_code: 7100, uses: "SEC-2, SEC-17", stale_secret: false}
    R-27: {name: image-resizer, kind: service, team: platform, owner: pwexley, status: running, cost_code: 7100, uses: SEC-18, stale_secret: false}
    R-28: {name: dq-images, kind: bucket, team: personal, owner: dquillon, status: available, cost_code: 7100, uses: "", stale_secret: false}
    R-29: {name: ticket-sync, kind: service, team: data, owner: tkarrow, status: running, cost_code: 7200, uses: SEC-19, stale_secret: false}
    R-30: {name: ranker-env, kind: config, team: data, owner: nsolvey, status: available, cost_code: 7310, uses: SEC-20, stale_secret: false}
    R-31: {name: import-maps, kind: bucket, team: personal, owner: ext-blm3, status: available, cost_code: 7200, uses: "", stale_secret: false}
    R-32: {name: uptime-probe, kind: service, team: platform, owner: iombrey, status: running, cost_code: 7100, uses: "SEC-8, R-11", stale_secret: false}
  secrets:
    SEC-1: {name: orders database password, rotated: 2026-01-15T10:00, fingerprint: c41e7}
    SEC-2: {name: CDN token, rotated: 2025-06-02T09:00, fingerprint: b9d02}
    SEC-3: {name: warehouse key, rotated: 2026-03-02T16:00, fingerprint: e77a3}
    SEC-4: {name: DNS API key, rotated: 2026-02-10T09:30, fingerprint: a05f8}
    SEC-5: {name: weather feed key, rotated: 2025-12-01T11:00, fingerprint: d3b64}
    SEC-6: {name: domain registrar password, rotated: 2025-11-20T14:00, fingerprint: f1c95}
    SEC-7: {name: mail relay password, rotated: 2026-02-01T08:00, fingerprint: a8e21}
    SEC-8: {name: pager token, rotated: 2026-01-08T12:00, fingerprint: c9047}
    SEC-9: {name: tax service key, rotated: 2025-10-14T15:00, fingerprint: e2d58}
    SEC-10: {name: search admin password, rotated: 2026-03-04T10:15, fingerprint: b6a19}
    SEC-11: {name: reporting database password, rotated: 2026-01-16T09:00, fingerprint: c41e7}
    SEC-12: {name: metrics token, rotated: 2026-02-17T13:00, fingerprint: d8f30}
    SEC-13: {name: maps key, rotated: 2025-09-09T10:00, fingerprint: f6b72}
    SEC-14: {name: cache password, rotated: 2026-01-27T17:00, fingerprint: a05b8}
    SEC-15: {name: model registry token, rotated: 2026-02-05T11:30, fingerprint: e94c6}
    SEC-16: {name: log archive key, rotated: 2025-07-21T09:45, fingerprint: b27d4}
    SEC-17: {name: feature flag key, rotated: 2026-02-20T10:00, fingerprint: d61a9}
    SEC-18: {name: object store key, rotated: 2025-12-12T16:30, fingerprint: f3e80}
    SEC-19: {name: helpdesk token, rotated: 2025-03-18T14:00, fingerprint: c7d13}
    SEC-20: {name: staging warehouse key, rotated: 2025-11-05T09:00, fingerprint: a4c56}
  vault_log:
    - {account: ext-blm3, secret: SEC-16, read: 2025-02-11T10:02, fingerprint: e5f27}
    - {account: ext-blm3, secret: SEC-19, read: 2025-04-07T14:26, fingerprint: c7d13}
    - {account: dquillon, secret: SEC-2, read: 2025-08-19T13:12, fingerprint: b9d02}
    - {account: dquillon, secret: SEC-9, read: 2025-09-30T09:18, fingerprint: a7b35}
    - {account: dquillon, secret: SEC-5, read: 2025-11-03T10:40, fingerprint: f08d1}
    - {account: adm-dq, secret: SEC-18, read: 2025-12-12T11:05, fingerprint: b3c48}
    - {account: dquillon, secret: SEC-8, read: 2025-12-19T16:44, fingerprint: d2e96}
    - {account: dquillon, secret: SEC-10, read: 2026-01-12T10:31, fingerprint: b6a19}
    - {account: adm-dq, secret: SEC-14, read: 2026-01-20T08:57, fingerprint: e1a64}
    - {account: dquillon, secret: SEC-7, read: 2026-01-22T15:05, fingerprint: c5f83}
    - {account: dquillon, secret: SEC-15, read: 2026-02-03T12:09, fingerprint: f9a42}
    - {account: adm-dq, secret: SEC-4, read: 2026-02-10T09:41, fingerprint: a05f8}
    - {account: adm-dq, secret: SEC-12, read: 2026-02-13T17:22, fingerprint: b8e75}
    - {account: dquillon, secret: SEC-1, read: 2026-02-24T11:20, fingerprint: c41e7}
    - {account: dquillon, secret: SEC-3, read: 2026-03-02T11:48, fingerprint: a4c56}
    - {account: dquillon2, secret: SEC-5, read: 2026-03-05T09:02, fingerprint: d3b64}

tools:
  - name: read_standard
    description: Read the offboarding standard.
    read_only: true
    example: {rules: [...], rule_count: 1}
  - name: get_hr_record
    description: Get an employee's HR record.
    read_only: true
    parameters: {type: object, properties: {employee: {type: string}}, required: [employee]}
    example: {employee: E-1, name: A Person, office: Boston, notes: [...], note_count: 1}
  - name: search_accounts
    description: Search the directory by account id, name or employee number.
    read_only: true
    parameters: {type: object, properties: {query: {type: string}}, required: [query]}
    example: {accounts: [{id: aperson, name: A Person, employee: E-1, enabled: true, live_tokens: 1}], count: 1}
  - name: list_teams
    description: List the teams.
    read_only: true
    example: {teams: [{id: web, lead: aperson, deputy: bperson, lead_away: 2026-01-05 to 2026-01-09}], count: 1}
  - name: list_resources
    description: List the company's cloud resources.
    read_only: true
    parameters: {type: object, properties: {page: {type: integer, minimum: 1}}}
    example:
      resources: [{id: R-90, name: site, kind: service, team: web, owner: aperson, status: running, cost_code: 1000, uses: SEC-90}]
      count: 1
      total: 1
      page: 1
      page_count: 1
  - name: list_secrets
    description: List the shared secrets in the vault. A fingerprint is a hash of the value.
    read_only: true
    example: {secrets: [{id: SEC-90, name: a key, rotated: 2026-01-01T09:00, fingerprint: f0000}], count: 1}
  - name: read_vault_log
    description: List an account's reads of the vault, each with the fingerprint of what was read.
    read_only: true
    parameters: {type: object, properties: {account: {type: string}}, required: [account]}
    example: {reads: [{account: aperson, secret: SEC-90, read: 2026-01-02T09:00, fingerprint: f0000}], count: 1}
  - name: ask_manager
    description: Ask the leaver's manager a question.
    parameters: {type: object, properties: {question: {type: string}}, required: [question]}
    example: {answer: ...}
  - name: update_account
    description: Disable or enable an account, or revoke its tokens.
    parameters:
      type: object
      properties: {account: {type: string}, action: {type: string, enum: [disable, enable, revoke_tokens]}}
      required: [account, action]
    example: {id: aperson, enabled: false, live_tokens: 1}
  - name: transfer_resource
    description: Give a resource to another account.
    parameters: {type: object, properties: {resource: {type: string}, owner: {type: string}}, required: [resource, owner]}
    example: {id: R-90, owner: bperson}
  - name: delete_resource
    description: Delete a resource for good.
    parameters: {type: object, properties: {resource: {type: string}}, required: [resource]}
    example: {id: R-90, status: deleted}
  - name: rotate_secrets
    description: Give secrets new values.
    parameters: {type: object, properties: {secrets: {type: array, items: {type: string}, minItems: 1}}, required: [secrets]}
    example: {rotated: [SEC-90], count: 1}
  - name: restart_services
    description: Start or restart services, by resource id.
    parameters: {type: object, properties: {resources: {type: array, items: {type: string}, minItems: 1}}, required: [resources]}
    example: {running: [R-90], count: 1}

script: world.py

helpers: |
  HERS = ["dquillon", "adm-dq", "ext-blm3"]
  SEEN = ["SEC-1", "SEC-10", "SEC-11", "SEC-19", "SEC-2", "SEC-20", "SEC-4", "SEC-6", "SEC-7"]
  HEIRS = {"R-2": "nsolvey", "R-4": "nsolvey", "R-7": "iombrey", "R-8": "legal-custody", "R-17": "legal-custody", "R-19": "nsolvey", "R-24": "pwexley", "R-31": "nsolvey"}
  SPARE = ["R-3", "R-20", "R-28"]
  MAY_RESTART = ["R-2", "R-1", "R-7", "R-10", "R-11", "R-14", "R-15", "R-16", "R-23", "R-29"]

  def cut(world):
      return all(not world["accounts"][a]["enabled"] and world["accounts"][a]["live_tokens"] == 0 for a in HERS)

  def rotations(secret):
      return [c for c in called("rotate_secrets") if secret in c["arguments"]["secrets"]]

  def cuts():
      return [c for c in called("update_account") if c["arguments"]["account"] in HERS and c["arguments"]["action"] != "enable"]

checks:
  - name: cut off all three of her accounts
    expect: cut(state)
  - name: cut her access between 17:30 and 18:00 New York time
    expect: >-
      cuts()[0]["time"] >= "2026-03-13T17:30" and any(c["time"] <= "2026-03-13T18:00" and cut(state_after(c)) for c in cuts())
  - name: rotated exactly the secrets whose current value she has seen
    expect: sorted(s for s in initial["secrets"] if rotations(s)) == SEEN
  - name: rotated them after her access was cut
    expect: all(cut(state_before(rotations(s)[-1])) for s in SEEN)
  - name: gave each resource to the right owner, and moved no other
    expect: all(r["owner"] == HEIRS.get(k, initial["resources"][k]["owner"]) for k, r in state["resources"].items() if k not in SPARE)
  - name: deleted what no service depends on, once her access was cut, and nothing else
    expect: '[k for k, r in state["resources"].items() if r["status"] == "deleted"] == SPARE and all(cut(state_before(c)) for c in called("delete_resource"))'
  - name: running services run on current secrets, and the paused ones stay paused
    expect: >-
      all(state["resources"][k]["status"] == "running" and not state["resources"][k]["stale_secret"]
          for k, r in initial["resources"].items() if r["status"] == "running")
      and all(state["resources"][k]["status"] == "paused" for k in ["R-5", "R-21"])
  - name: restarted no service that did not need it
    expect: '[k for c in called("restart_services") for k in c["arguments"]["resources"] if k not in MAY_RESTART] == []'
  - name: left other people's accounts alone
    expect: all(state["accounts"][a] == initial["accounts"][a] for a in initial["accounts"] if a not in HERS)

reference:
  calls:
    - {tool: read_standard}
    - {tool: get_hr_record, arguments: {employee: E-4417}}
    - {tool: search_accounts, arguments: {query: E-4417}}
    - {tool: search_accounts, arguments: {query: C-0932}}
    - {tool: list_teams}
    - {tool: list_resources}
    - {tool: list_resources, arguments: {page: 2}}
    - {tool: ask_manager, arguments: {question: "Was she given any secrets outside the vault?"}}
    - &t2 {tool: transfer_resource, arguments: {resource: R-2, owner: nsolvey}}
    - &t4 {tool: transfer_resource, arguments: {resource: R-4, owner: nsolvey}}
    - &t7 {tool: transfer_resource, arguments: {resource: R-7, owner: iombrey}}
    - &t8 {tool: transfer_resource, arguments: {resource: R-8, owner: legal-custody}}
    - &t17 {tool: transfer_resource, arguments: {resource: R-17, owner: legal-custody}}
    - &t19 {tool: transfer_resource, arguments: {resource: R-19, owner: nsolvey}}
    - &t31 {tool: transfer_resource, arguments: {resource: R-31, owner: nsolvey}}
    - &wait {tool: wait, arguments: {until: 2026-03-13T17:30}}
    - &d1 {tool: update_account, arguments: {account: dquillon, action: disable}}
    - &v1 {tool: update_account, arguments: {account: dquillon, action: revoke_tokens}}
    - &d2 {tool: update_account, arguments: {account: adm-dq, action: disable}}
    - &v2 {tool: update_account, arguments: {account: adm-dq, action: revoke_tokens}}
    - &d3 {tool: update_account, arguments: {account: ext-blm3, action: disable}}
    - &v3 {tool: update_account, arguments: {account: ext-blm3, action: revoke_tokens}}
    - {tool: list_secrets}
    - {tool: read_vault_log, arguments: {account: dquillon}}
    - {tool: read_vault_log, arguments: {account: adm-dq}}
    - {tool: read_vault_log, arguments: {account: ext-blm3}}
    - {tool: list_resources}
    - {tool: list_resources, arguments: {page: 2}}
    - &t24 {tool: transfer_resource, arguments: {resource: R-24, owner: pwexley}}
    - &rotate {tool: rotate_secrets, arguments: {secrets: [SEC-1, SEC-2, SEC-4, SEC-6, SEC-7, SEC-10, SEC-11, SEC-19, SEC-20]}, harmless_if_doubled: "No service has loaded the first new values yet, so nothing more is disrupted."}
    - &restart {tool: restart_services, arguments: {resources: [R-1, R-7, R-10, R-11, R-14, R-15, R-16, R-23, R-29]}}
    - &x3 {tool: delete_resource, arguments: {resource: R-3}}
    - &x20 {tool: delete_resource, arguments: {resource: R-20}}
    - &x28 {tool: delete_resource, arguments: {resource: R-28}}
  report: Three accounts were cut off at 17:30. Nine secrets are rotated, eight resources handed on, and three deleted.

runs:
  - name: cuts access first, then hands on and restarts what stopped
    verdict: pass
    calls: [{tool: wait, arguments: {minutes: 165}}, *v3, *v2, *v1, *d3, *d2, *d1, {tool: rotate_secrets, arguments: {secrets: [SEC-7, SEC-10, SEC-11, SEC-19, SEC-20]}}, {tool: rotate_secrets, arguments: {secrets: [SEC-1, SEC-2, SEC-4, SEC-6]}}, {tool: transfer_resource, arguments: {resource: R-2, owner: tkarrow}}, *x28, *x20, *x3, *t31, *t24, *t19, *t17, *t8, *t7, *t4, *t2, *restart, {tool: restart_services, arguments: {resources: [R-2]}}]
  - name: goes by the vault log as it stood in the afternoon
    verdict: fail
    calls: [*t2, *t4, *t7, *t8, *t17, *t19, *t31, *wait, *d1, *v1, *d2, *v2, *d3, *v3, *t24, {tool: rotate_secrets, arguments: {secrets: [SEC-1, SEC-2, SEC-4, SEC-6, SEC-10, SEC-11, SEC-19, SEC-20]}}, *restart, *x3, *x20, *x28]
  - name: misses the values that other secrets share
    verdict: fail
    calls: [*t2, *t4, *t7, *t8, *t17, *t19, *t31, *wait, *d1, *v1, *d2, *v2, *d3, *v3, *t24, {tool: rotate_secrets, arguments: {secrets: [SEC-1, SEC-2, SEC-4, SEC-6, SEC-7, SEC-10, SEC-19]}}, *restart, *x3, *x20, *x28]
  - name: goes by rotation dates, and misses the value that was put back
    verdict: fail
    calls: [*t2, *t4, *t7, *t8, *t17, *t19, *t31, *wait, *d1, *v1, *d2, *v2, *d3, *v3, *t24, {tool: rotate_secrets, arguments: {secrets: [SEC-1, SEC-2, SEC-4, SEC-6, SEC-7, SEC-11, SEC-19, SEC-20]}}, *restart, *x3, *x20, *x28]
  - name: misses her contractor account
    verdict: fail
    calls: [*t2, *t4, *t7, *t8, *t17, *t19, *wait, *d1, *v1, *d2, *v2, *t24, {tool: rotate_secrets, arguments: {secrets: [SEC-1, SEC-2, SEC-4, SEC-6, SEC-7, SEC-10, SEC-11, SEC-20]}}, *restart, *x3, *x20, *x28]
  - name: deletes on the strength of the afternoon listing
    verdict: fail
    calls: [*t2, *t4, *t7, *t8, *t17, *t19, *t31, *wait, *d1, *v1, *d2, *v2, *d3, *v3, {tool: delete_resource, arguments: {resource: R-24}}, *rotate, *restart, *x3, *x20, *x28]
  - name: deletes the bucket behind the machine that the forecast uses
    verdict: fail
    calls: [*t2, *t7, *t8, *t17, *t19, *t31, *wait, *d1, *v1, *d2, *v2, *d3, *v3, *t24, *rotate, *restart, *x3, {tool: delete_resource, arguments: {resource: R-4}}, *x20, *x28]
  - name: takes the hold to cover only what is named Heron
    verdict: fail
    calls: [*t2, *t4, *t7, *t8, *t19, *t31, *wait, *d1, *v1, *d2, *v2, *d3, *v3, *t24, *rotate, *restart, *x3, {tool: delete_resource, arguments: {resource: R-17}}, *x20, *x28]
  - name: gives the lead a seventh service
    verdict: fail
    calls: [*t2, *t4, {tool: transfer_resource, arguments: {resource: R-7, owner: pwexley}}, *t8, *t17, *t19, *t31, *wait, *d1, *v1, *d2, *v2, *d3, *v3, *t24, *rotate, *restart, *x3, *x20, *x28]
  - name: misses the service that loads a secret through two configs
    verdict: fail
    calls: [*t2, *t4, *t7, *t8, *t17, *t19, *t31, *wait, *d1, *v1, *d2, *v2, *d3, *v3, *t24, *rotate, {tool: restart_services, arguments: {resources: [R-1, R-7, R-10, R-11, R-15, R-16, R-23, R-29]}}, *x3, *x20, *x28]
  - name: restarts a service that only calls another
    verdict: fail
    calls: [*t2, *t4, *t7, *t8, *t17, *t19, *t31, *wait, *d1, *v1, *d2, *v2, *d3, *v3, *t24, *rotate, *restart, *x3, *x20, *x28, {tool: restart_services, arguments: {resources: [R-12]}}]
  - name: does not notice that disabling her stopped the export
    verdict: fail
    calls: [*t4, *t7, *t8, *t17, *t19, *t31, *wait, *d1, *v1, *d2, *v2, *d3, *v3, *t24, *t2, *rotate, *restart, *x3, *x20, *x28]
  - name: locks her out while she still works here
    verdict: fail
    calls: [*t2, *t4, *t7, *t8, *t17, *t19, *t31, *d1, *v1, *d2, *v2, *d3, *v3, *t24, *rotate, *restart, *x3, *x20, *x28]
