// The list of sessions, with its filters.

const PAGE_SIZE = 50;
const FILTERS = {
  verdict: ["Verdict", (entry) => [entry.verdict]],
  agent: ["Agent", (entry) => [entry.agent]],
  scenario: ["Scenario", (entry) => [entry.scenario]],
  industry: ["Industry", (entry) => [entry.industry]],
  faults: ["Fault mode", (entry) => [entry.condition], conditionTitle],
  kind: ["Fault that fired", (entry) => entry.kinds],
  world: ["Simulator", (entry) => [entry.world]],
  counted: ["In the rates", (entry) => [entry.uncounted ? "no" : "yes"]],
  finished: ["Finished", (entry) => [entry.unfinished || entry.verdict === "running" ? "no" : "yes"]],
  unmet: ["Failed check", (entry) => entry.unmet],
};

const sessionHref = (entry, query) => href(`/session/${entry.key}`, query);
const standing = (entry) => [badge(entry.verdict), entry.uncounted && entry.uncounted !== "running" && tag(entry.uncounted), entry.redone && tag("redone"), entry.unfinished && tag("unfinished")];

const SESSION_COLUMNS = [
  { id: "verdict", title: "Verdict", value: (entry) => entry.verdict, cell: standing },
  {
    id: "scenario",
    title: "Scenario",
    style: "subject",
    value: (entry) => entry.title,
    cell: (entry) => [h("a", { id: `open-${entry.key}`, href: sessionHref(entry) }, entry.title), h("small.clip", entry.reason)],
  },
  { id: "agent", title: "Agent", style: "agent", value: (entry) => entry.agent, cell: (entry) => [entry.agent, entry.world !== "script" && h("small", `on ${entry.world}`)] },
  { id: "faults", title: "Faults", value: (entry) => entry.condition, cell: (entry) => [conditionName(entry.condition), h("small", entry.kinds.join(", "))] },
  { id: "steps", title: "Steps", numeric: true, style: "right.wide", value: (entry) => entry.steps, cell: (entry) => entry.steps },
  { id: "started", title: "Started", numeric: true, style: "right.wide.quiet", value: (entry) => Date.parse(entry.started) || null, cell: (entry) => when(entry.started) },
];

function matching(query) {
  const words = (query.q ?? "").toLowerCase().split(/\s+/).filter(Boolean);
  const chosen = Object.entries(FILTERS).filter(([name]) => query[name]);
  const text = (entry) => (entry.text ??= [entry.id, entry.scenario, entry.title, entry.agent, entry.reason, ...entry.unmet, ...entry.kinds].join(" ").toLowerCase());
  return [...data.sessions.values()].filter(
    (entry) => chosen.every(([name, [, values]]) => values(entry).includes(query[name])) && words.every((word) => text(entry).includes(word)),
  );
}

function filterChooser([name, [label, values, title = (value) => value]], query) {
  // There are too many checks to choose from until a scenario is chosen.
  const pool = name === "unmet" ? (query.scenario ? matching({ scenario: query.scenario }) : []) : [...data.sessions.values()];
  const options = distinct([...pool.flatMap(values), query[name]].filter(present));
  return (options.length > 1 || query[name]) && chooser(name, label, [["", "All"], ...options.map((value) => [value, title(value)])], query[name]);
}

function sessionsPage({ query }) {
  // The search box stays in place between drawings, so that typing in it is never interrupted.
  const search = h("input", { id: "search", type: "search", placeholder: "Scenario, agent, reason or id", oninput: (event) => adjust({ q: event.target.value, page: null }) });
  const frame = () => [
    h("h1", "Sessions"),
    h("div.controls", h("div.field.search", h("label", { for: "search" }, "Search"), search), h("div.contents", { id: "filters" })),
    h("section.card.flush", { id: "results" }),
  ];
  if (!byId("results")) fill(byId("main"), frame());
  if (byId("search").value !== (query.q ?? "")) byId("search").value = query.q ?? "";
  const filtered = query.q || Object.keys(FILTERS).some((name) => query[name]);
  fill(byId("filters"), Object.entries(FILTERS).map((filter) => filterChooser(filter, query)), filtered && h("a.clear", { href: "#/sessions" }, "Clear"));
  fill(byId("results"), results(query));
}

function results(query) {
  const order = query.sort ?? "-started";
  const found = sorted(matching(query), SESSION_COLUMNS, order);
  const waiting = source.live ? "Waiting for sessions. One appears here at its agent's first call." : "There are no sessions.";
  if (!found.length) return h("p.empty", { id: "count" }, data.sessions.size ? "No session matches." : waiting);
  const pages = Math.ceil(found.length / PAGE_SIZE);
  const page = Math.min(pages, Math.max(1, Math.trunc(query.page) || 1));
  const turn = (id, to) => h("button.button", { id, "aria-disabled": String(to < 1 || to > pages), onclick: () => to >= 1 && to <= pages && adjust({ page: to }) }, id);
  const count = found.length === data.sessions.size ? plural(found.length, "session") : `${number(found.length)} of ${plural(data.sessions.size, "session")}`;
  return [
    h("div.split.pager", h("span", { id: "count" }, count), pages > 1 && h("span.turns", turn("Previous", page - 1), `Page ${page} of ${number(pages)}`, turn("Next", page + 1))),
    table("Sessions", SESSION_COLUMNS, found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE), order),
  ];
}
