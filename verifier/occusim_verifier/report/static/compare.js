// Two sessions of one scenario, from the step where they part.

const sameCall = (a, b) => a.tool === b.tool && same(parse(a.arguments), parse(b.arguments));
const sameReply = (a, b) => same(parse(a.delivered), parse(b.delivered));
const sameStep = (a, b) => sameCall(a, b) && sameReply(a, b) && a.outcome === b.outcome && JSON.stringify(a.patch) === JSON.stringify(b.patch);

function parting(a, b, n) {
  if (!a && !b) return "The two took the same steps, and got the same replies.";
  if (!a || !b) return `They part at step ${n}: ${a ? "B" : "A"} made no further call.`;
  if (!sameCall(a, b)) return `They part at step ${n}: ${a.tool === b.tool ? "the same tool, with different arguments" : "they call different tools"}.`;
  return `They part at step ${n}: the same call ${sameReply(a, b) ? "had a different effect" : "got a different reply"}.`;
}

async function comparePage({ query }) {
  const entries = [query.a, query.b].map((key) => data.sessions.get(key));
  if (entries.some((entry) => !entry || entry.uncounted === "unreadable")) return missingPage();
  if (entries[0].scenario !== entries[1].scenario) return [h("h1", "Compare"), notice("Only sessions of one scenario can be compared.")];
  const both = await Promise.all(entries.map(openSession));
  const [a, b] = both;
  let shared = 0;
  while (a.steps[shared] && b.steps[shared] && sameStep(a.steps[shared], b.steps[shared])) shared++;
  const [left, right] = both.map((session) => session.steps[shared]);
  const field = left && right && left.tool === right.tool && (sameCall(left, right) ? !sameReply(left, right) && "delivered" : "arguments");
  const titles = ["A", "B"].map((name) => (field === "arguments" ? `${name} sent` : `${name} was told`));
  const side = (session, index) => {
    const { entry, steps } = session;
    const name = "AB"[index];
    return h(
      "section.card.flush.timeline",
      { "aria-label": `Session ${name}` },
      h("div.pager", h("h2", `${name}: `, h("a", { href: sessionHref(entry) }, entry.agent), " ", standing(entry)), h("p.note", `${conditionName(entry.condition)}, seed ${entry.seed}, on ${entry.world}`)),
      steps.slice(shared).map((step) => stepItem(session, step, !field && step.n === shared + 1, name)),
      endingView(session, `${name}-report`),
    );
  };
  const faulted = a.steps.slice(0, shared).filter((step, n) => step.fault && b.steps[n].fault).map((step) => step.n).join(", ");
  const common = () => h("div.timeline", a.steps.slice(0, shared).map((step) => stepItem(a, step, false, "shared")));
  return [
    h("div.heading", h("p.crumbs", h("a", { href: lastList }, "Sessions"), " / Compare"), h("h1", a.entry.title)),
    card(
      parting(left, right, shared + 1),
      null,
      field && sideBySide(parse(left[field]), parse(right[field]), titles),
      shared > 0 && folded("shared", [`${plural(shared, "step")} in common`, faulted && `, with a fault at step ${faulted}`], common),
    ),
    h("div.grid", both.map(side)),
    differingFindings(both),
  ];
}

function differingFindings(both) {
  const [a, b] = both.map((session) => new Map(findingsOf(session).map((finding) => [finding.name, finding.result])));
  const names = [...new Set([...a.keys(), ...b.keys()])].filter((name) => a.get(name) !== b.get(name));
  const result = (title, results) => ({ title, cell: (name) => (results.has(name) ? badge(results.get(name)) : h("span.quiet", "not graded")) });
  const columns = [{ title: "Check or criterion", cell: (name) => name }, result("A", a), result("B", b)];
  return names.length > 0 && card("Where the grading differs", null, table("Where the grading differs", columns, names));
}
