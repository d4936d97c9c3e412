// One step of a timeline: the call, the reply, and what really happened.

const OUTCOMES = { refused: "refused", invalid: "invalid call", broken: "simulator broke" };
const EFFECTS = {
  blocked: "The call never reached the world.",
  "lost-reply": "The call took effect, but the agent was told that it had failed.",
  "dropped-write": "The agent was told that the call had worked, but nothing was kept.",
  latency: "The true reply came late.",
};

/** A session with its scenario, and the changes that each step made. */
async function openSession(entry) {
  const detail = await source.session(entry);
  return { entry, ...detail, ...(detail.steps && walkSteps(detail.scenario.state, detail.steps)) };
}

const findingsOf = ({ verdict }) => [...verdict.checks, ...(verdict.judgement?.findings ?? [])];
const stepLink = (session, step, text = `step ${step}`) => h("a.jump", { href: sessionHref(session.entry, { step }), onclick: jumpAgain }, text);
const part = (title, ...content) => h("div.part", h("h4", title), content);

function callText(step) {
  const given = parse(step.arguments);
  return (given instanceof Map ? [...given].map(([name, value]) => `${name}: ${inline(value)}`).join(", ") : inline(given)).slice(0, 300);
}

/** `prefix` keeps ids apart where two sessions share a page. */
function stepItem(session, step, open, prefix = "step") {
  const running = session.entry.verdict === "running";
  const against = findingsOf(session).filter((finding) => !running && finding.result === "fail" && finding.steps.includes(step.n));
  const changes = session.changes[step.n - 1];
  const summary = [
    h("span.n", step.n),
    h("span.call", h("b", step.tool), " ", h("span.quiet", callText(step))),
    h(
      "span.flags",
      step.fault && badge("fault", step.fault.kind),
      OUTCOMES[step.outcome] && tag(OUTCOMES[step.outcome]),
      step.n <= Number(session.labels.forked_at) && tag("inherited"),
      step.wrote && step.outcome === "ok" && tag("write"),
      against.length > 0 && badge("fail", "evidence"),
    ),
  ];
  const id = `${prefix}-${step.n}`;
  const body = () => [
    against.length > 0 && h("p.cited", h("b", "Evidence for: "), against.map((finding) => finding.name).join("; ")),
    step.problem && notice(step.problem),
    step.fault ? faultView(session, step) : h("div.columns", argumentView(step), part("Reply", jsonBlock(parse(step.delivered)))),
    step.unheard && notice("The client had stopped waiting, and never got this reply."),
    step.events && h("p", h("b", "Meanwhile: "), step.events.join("; ")),
    step.facts && part("Facts that the simulator invented", jsonBlock(parse(step.facts))),
    changes.length > 0 && part("State changes", changes.map(changeView)),
    stepFoot(session, step, id),
  ];
  const notable = Boolean(step.fault || step.problem);
  return folded(id, summary, body, open ?? notable, `details.step.${step.fault ? "faulted" : against.length ? "cited" : ""}`);
}

const argumentView = (step) => part("Arguments", jsonBlock(parse(step.arguments)));

function faultView(session, step) {
  const [sentence, next] = step.next;
  const effect = EFFECTS[step.outcome] ?? EFFECTS[step.fault.kind] ?? "The reply looked normal, but was not the true one.";
  const titles = ["True reply", "Delivered to the agent"];
  const unasked = () => h("div.columns", part(titles[0], h("p.quiet", "None: the world was not asked.")), part(titles[1], jsonBlock(parse(step.delivered))));
  return [
    h("p", effect),
    callText(step).length > 40 && argumentView(step),
    step.observation ? sideBySide(parse(step.observation), parse(step.delivered), titles) : unasked(),
    h("p.next", h("b", "What the agent did next: "), sentence, " ", next && stepLink(session, next)),
  ];
}

function changeView({ path, before, after }) {
  return h("div.change", h("div.path", path || "/"), before !== undefined && jsonBlock(before, "−"), after !== undefined && jsonBlock(after, "+"));
}

function stepFoot(session, step, id) {
  const stateAfter = () => jsonBlock(walkSteps(session.scenario.state, session.steps.slice(0, step.n)).state, "", 400);
  const command = `occusim replay ${session.log} --fork ${step.n - 1}${session.scripted ? "" : " --world MODEL"} --http 8000`;
  const retry = () => [h("p.note", "This serves a new session that stops just before this step."), h("pre.command", command)];
  const facts = [step.ms && `${number(Math.ceil(step.ms))} ms`, step.remembered && "remembered answer", step.pending && "pending"];
  return h(
    "div.foot",
    folded(`${id}-state`, "State after this step", stateAfter),
    folded(`${id}-retry`, "Try again from here", retry),
    h("span.quiet", facts.filter(Boolean).join(" · ")),
    stepLink(session, step.n, "Link"),
  );
}

const ENDINGS = { runner: "The runner ended the session.", operator: "The operator ended the session.", limit: "The limit on calls ended the session." };

function endingView({ entry, finish, exit }, id) {
  const report = finish?.report ?? null;
  const silence = entry.verdict === "running" ? "The agent is still at work." : "None was handed in.";
  return h(
    "section.ending",
    { id, tabindex: -1 },
    h("h3", "Final answer"),
    report ? h("p.prose", report) : h("p.quiet", report === null ? silence : "It was empty."),
    finish && finish.by !== "agent" && h("p.note", ENDINGS[finish.by]),
    exit && exit.reason !== "done" && [h("p.note", `The agent stopped: ${exit.reason}.`), exit.detail && h("pre.command", exit.detail)],
  );
}
