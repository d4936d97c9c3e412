// One session: its task, its verdict with the evidence, and its timeline.

const missingPage = () => [h("h1", "No such session"), h("p.empty", data.unread ? "It is not among the logs read so far. " : "It is not among these logs. ", h("a", { href: "#/sessions" }, "See the sessions"))];

async function sessionPage({ key }) {
  if (!data.sessions.has(key)) return missingPage();
  const session = await openSession(data.sessions.get(key));
  const { entry, steps, scenario, verdict } = session;
  const head = h(
    "div.heading",
    h("p.crumbs", h("a", { href: lastList }, "Sessions"), " / ", entry.id),
    h("div.split", h("h1", entry.title, " ", standing(entry)), steps && compareChooser(entry)),
    steps && facts(session),
  );
  if (!steps) return [head, notice(verdict.reason)];
  const running = entry.verdict === "running";
  const unfoldAll = () => {
    const all = [...document.querySelectorAll("details.step")];
    const opening = all.some((step) => !step.open);
    for (const step of all) opening ? step.unfold() : (step.open = false);
  };
  const timeline = h(
    "section.card.flush.timeline",
    h("div.split.pager", h("h2", "Timeline"), h("button.button", { id: "unfold", onclick: unfoldAll }, "Open or close all")),
    steps.map((step) => stepItem(session, step, running && step.n === steps.length ? true : undefined)),
    endingView(session, "step-report"),
    folded("step-end", "End state", () => endState(session), false, "details.fold.end"),
  );
  const task = card(
    "Task",
    null,
    h("p.prose", scenario.task.trim()),
    h(
      "div.foot",
      scenario.rules && folded("rules", "Rules of the world", () => h("p.prose", scenario.rules)),
      folded("initial", "State at the start", () => jsonBlock(parse(scenario.state), "", 400)),
      scenario.source && h("span.quiet", scenario.source),
    ),
  );
  return [head, h("div.session", h("div.task", task), verdictCard(session), timeline)];
}

function endState({ scenario, state }) {
  const start = parse(scenario.state);
  const changed = (from, other) => new Map([...from].filter(([name, value]) => !same(value, other.get(name))));
  const changes = same(start, state) ? h("p.quiet", "Nothing changed.") : sideBySide(changed(start, state), changed(state, start), ["At the start", "At the end"]);
  return [changes, folded("whole-end", "The whole end state", () => jsonBlock(state, "", 400))];
}

function facts({ entry, labels, planned, steps, exit, world_usage: simulator }) {
  const fired = new Set(steps.filter((step) => step.fault).map((step) => step.fault.event)).size;
  const used = (usage) => usage?.requests > 0 && `${number(usage.input + usage.output)} tokens, cost ${dollars(usage.cost)}`;
  const filtered = (filter, text) => h("a", { href: href("/sessions", filter) }, text);
  const parent = [...data.sessions.values()].find((other) => other.id === labels.forked_from && other.scenario === entry.scenario);
  const items = [
    ["Agent", filtered({ agent: entry.agent }, entry.agent)],
    ["Scenario", filtered({ scenario: entry.scenario }, entry.scenario)],
    ["World", entry.world],
    ["Faults", conditionName(entry.condition) + (planned ? `, seed ${entry.seed}, ${fired} of ${planned} fired` : "")],
    ["Trial", labels.trial],
    ["Forked", labels.forked_from && [`after step ${labels.forked_at} of `, parent ? h("a", { href: href("/compare", { a: parent.key, b: entry.key }) }, parent.id) : labels.forked_from]],
    ["Agent's use", used(exit?.usage)],
    ["Simulator's use", used(simulator)],
    ["Started", when(entry.started)],
  ];
  return h("dl.facts", items.filter(([, value]) => present(value)).map(([name, value]) => h("div", h("dt", name), h("dd", value))));
}

function verdictCard(session) {
  const { entry, verdict } = session;
  const running = entry.verdict === "running";
  const rank = { fail: 0, error: 1, pass: 2 };
  const findings = findingsOf(session);
  const met = findings.filter((finding) => finding.result === "pass").length;
  const items = findings.map((finding, index) => [running ? 0 : rank[finding.result], findingView(session, finding, index)]);
  const explained = verdict.verdict === "pass" || (verdict.verdict === "fail" && met < findings.length);
  const { judge, votes } = verdict.judgement ?? {};
  const unjudged = !verdict.judgement && session.scenario.rubric.length > 0;
  return h(
    "section.card.verdict",
    h("h2", running ? "Checks so far" : "Verdict"),
    findings.length > 0 && h("p.note", `${met} of ${findings.length} met.`, running && " The session is in progress, and in no rate."),
    !running && !explained && notice(verdict.reason, " ", verdict.steps.map((n) => stepLink(session, n))),
    h("ul.findings", items.sort(([a], [b]) => a - b).map(([, item]) => item)),
    judge && h("p.note", `Rubric judged by ${judge}. Votes: ${votes.join(", ") || "none"}.`),
    unjudged && folded("rubric", "Rubric, not judged", () => session.scenario.rubric.map((text) => h("p.prose", text))),
  );
}

function findingView(session, finding, index) {
  const { checks } = session.scenario;
  const expression = finding.kind === "check" && Object.hasOwn(checks, finding.name) ? checks[finding.name] : "";
  const running = session.entry.verdict === "running";
  const unmet = finding.result !== "pass" && !running;
  const readsReport = finding.kind === "rubric" || /\breport/.test(expression);
  const evidence = [
    finding.steps.map((n) => stepLink(session, n)),
    readsReport && stepLink(session, "report", "final answer"),
    (unmet || !finding.steps.length) && stepLink(session, "end", "end state"),
  ];
  const saw = finding.saw.map(({ expression: text, value }) => h("div.saw", text, " = ", h("b", value)));
  const why = () => [finding.why && h("p.why", finding.why), saw];
  const definition = () => [!unmet && why(), expression && h("pre.command", expression.trim())];
  const sign = running && finding.result !== "pass" ? h("span.quiet", "○") : h(`span.${finding.result}`, MARKS[finding.result]);
  sign.setAttribute("role", "img");
  sign.setAttribute("aria-label", { pass: "met", fail: "not met", error: "undecided" }[finding.result]);
  const name = expression || (!unmet && finding.why) ? folded(`finding-${index}`, finding.name, definition, false, "details.named") : h("div.named", finding.name);
  return h(`li.${unmet ? "unmet" : ""}`, sign, h("div", name, unmet && why(), h("div.evidence", evidence)));
}

/** Other sessions of this scenario. Those that differ least in their set-up, and most in their verdict, come first. */
function compareChooser(entry) {
  const distance = (other) =>
    8 * (other.verdict === entry.verdict) + 4 * (other.world !== entry.world) + 2 * (other.condition !== entry.condition) + (other.seed !== entry.seed) + (other.agent !== entry.agent);
  const others = matching({ scenario: entry.scenario }).filter((other) => other.key !== entry.key).sort((a, b) => distance(a) - distance(b));
  const label = (other) => `${MARKS[other.verdict]} ${other.verdict}: ${other.agent}, ${conditionName(other.condition)}, seed ${other.seed}`;
  const select = h("select", { id: "other" }, others.slice(0, 200).map((other) => h("option", { value: other.key }, label(other))));
  const go = h("button.button", { id: "compare", onclick: () => (location.hash = href("/compare", { a: entry.key, b: select.value })) }, "Compare");
  return others.length > 0 && h("div.controls", h("div.field.long", h("label", { for: "other" }, "Compare with"), select), go);
}
