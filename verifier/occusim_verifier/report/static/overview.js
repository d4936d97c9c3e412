// The overview: the leaderboard, the charts, and what went wrong most.

const UNCOUNTED = {
  running: (count) => `${plural(count, "session")} in progress`,
  fork: (count) => plural(count, "fork"),
  superseded: (count) => plural(count, "superseded attempt"),
  unreadable: (count) => plural(count, "unreadable log"),
};

function overviewPage({ query }) {
  const { lines: all, charts, simulators, recovery, failures } = data.overview;
  const head = [h("h1", TITLE), tiles(), caveats()];
  if (data.unread) return [head[0], h("p.empty", "The figures appear once every log is read. ", h("a", { href: "#/sessions" }, "See the newest sessions"))];
  if (!all.length) return [head, h("p.empty", "No session has a verdict yet. ", h("a", { href: "#/sessions" }, "See the sessions"))];
  const worlds = distinct(all.map((line) => line.world));
  const size = (name) => all.reduce((sum, line) => sum + (line.world === name ? line.sessions : 0), 0);
  const world = worlds.includes(query.world) ? query.world : worlds.reduce((a, b) => (size(b) > size(a) ? b : a));
  const own = all.filter((line) => line.world === world);
  const conditions = distinct(own.map(conditionOf));
  const focus = conditions.includes(query.faults) ? query.faults : conditions[0];
  const industries = distinct(own.map((line) => line.industry).filter(present));
  const byIndustry = query.by === "industry" && industries.length > 1;
  const controls = h(
    "div.controls",
    industries.length > 1 && chooser("by", "Columns", [["", "By fault mode"], ["industry", "By industry"]], query.by),
    conditions.length > 1 && chooser("faults", "Focus on", conditions.map((c) => [c, conditionTitle(c)]), focus),
    worlds.length > 1 && chooser("world", "Simulator", worlds.map((w) => [w, w]), world),
  );
  const agents = distinct(own.map((line) => line.agent));
  const shown = charts.filter((chart) => chart.world === world && (chart.condition ?? focus) === focus);
  return [
    head,
    leaderboard({ own, world, agents, conditions, focus, industries: byIndustry && industries, controls, order: query.sort }),
    h("div.grid", shown.map((chart, index) => chartCard(chart, index, agents)), failureCard(failures)),
    recoveryCard(recovery.filter((line) => line.world === world), world),
    simulators && h("div.grid", rankingCard(simulators.rankings), agreementCard(simulators.pairs)),
  ];
}

function tiles() {
  const counted = [...data.sessions.values()].filter((entry) => !entry.uncounted);
  const tile = (label, count, filter) =>
    h(filter ? "a.tile" : "div.tile", { href: filter && href("/sessions", { ...filter, counted: "yes" }) }, h("b", number(count)), h("span", label));
  const verdicts = [["pass", "passed"], ["fail", "failed"], ["error", "errors"]].map(([verdict, label]) =>
    tile([h(`span.${verdict}`, mark(verdict)), " ", label], counted.filter((entry) => entry.verdict === verdict).length, { verdict }),
  );
  const kinds = (field) => new Set(counted.map((entry) => entry[field])).size;
  return h("div.tiles", tile("sessions", counted.length, {}), verdicts, tile("agents", kinds("agent")), tile("scenarios", kinds("scenario")));
}

function caveats() {
  const entries = [...data.sessions.values()];
  const parts = Object.entries(UNCOUNTED).flatMap(([why, text]) => {
    const count = entries.filter((entry) => entry.uncounted === why).length;
    return count ? [text(count)] : [];
  });
  const waiting = data.overview.lines.some((line) => line.awaiting_judge);
  const unfinished = entries.filter((entry) => entry.unfinished && !entry.uncounted).length;
  const { missing } = data.overview;
  return [
    missing > 0 && notice(`The run is unfinished: these figures lack ${plural(missing, "session")} that it planned.`),
    unfinished > 0 && notice("Unfinished, and graded on the calls made so far: ", h("a", { href: href("/sessions", { finished: "no", counted: "yes" }) }, plural(unfinished, "session")), "."),
    parts.length > 0 && notice("In no rate: ", h("a", { href: href("/sessions", { counted: "no" }) }, parts.join(", ")), "."),
    waiting && notice("No rate is shown where sessions await a judge. Grade them with ", h("code", "occusim score PATH --judge MODEL"), "."),
  ];
}

function leaderboard({ own, world, agents, conditions, focus, industries, controls, order }) {
  const lookup = new Map(own.map((line) => [JSON.stringify([line.agent, conditionOf(line), line.industry]), line]));
  const find = (agent, faults, industry = null) => lookup.get(JSON.stringify([agent, faults, industry]));
  const column = (id, title, hint, value, cell, style) => ({ id, title, hint, value, cell, style, numeric: true });
  const rates = (id, title, hint, faults, industry) =>
    column(id, title, hint, (agent) => find(agent, faults, industry)?.completion, (agent) =>
      rateCell(find(agent, faults, industry), { agent, world, faults, industry }),
    );
  const columns = [{ id: "agent", title: "Agent", style: "name", value: (agent) => agent, cell: (agent) => agent }];
  if (industries) {
    columns.push(rates(focus, "All", conditionName(focus), focus), ...industries.map((name) => rates(`in:${name}`, name, null, focus, name)));
  } else {
    columns.push(...conditions.map((c) => rates(c, conditionName(c), FAULT_MODES.get(modeOf(c)), c)));
    columns.push(...robustnessColumns(world, column));
    const depths = agents.map((agent) => Object.keys(find(agent, focus)?.pass_k ?? {}).length).filter((depth) => depth > 1);
    const k = Math.min(...depths);
    const steady = (agent) => find(agent, focus)?.pass_k[k];
    const cell = (agent) => (steady(agent) === undefined ? h("span.quiet", "n/a") : h("b", percent(steady(agent))));
    if (depths.length) columns.push(column("pass-k", `pass^${k}`, `all ${k} trials, ${conditionName(focus)}`, steady, cell, "right"));
  }
  const counted = (agent) => own.filter((line) => line.agent === agent && line.industry === null && (!industries || conditionOf(line) === focus));
  const errors = (agent) => counted(agent).reduce((sum, line) => sum + line.errors, 0);
  const errorLink = (agent) => href("/sessions", { agent, world, verdict: "error", counted: "yes", faults: industries && focus });
  columns.push(column("errors", "Errors", "no fair verdict", errors, (a) => (errors(a) ? h("a", { href: errorLink(a) }, number(errors(a))) : "0"), "right"));
  if (!columns.some(({ id }) => id === order?.replace(/^-/, ""))) order = `-${focus}`;
  const uneven = data.overview.uneven.includes(world) && notice("These agents and fault modes did not all run the same scenarios, so their rates are not like for like.");
  const note = `Completion with its 95% interval, in the ${world === "script" ? "scripted world" : `world of ${world}`}. Each scenario weighs the same. A figure opens its sessions.`;
  return h(
    "section.card.board",
    h("div.split", h("div", h("h2", "Leaderboard"), h("p.note", note)), controls),
    uneven,
    table("Leaderboard", columns, sorted(agents, columns, order), order),
  );
}

function robustnessColumns(world, column) {
  const own = data.overview.robustness.filter((line) => line.world === world);
  const strength = (line) => `${line.fault_count}×${line.fault_duration}`;
  const strengths = distinct(own.filter((line) => line.robustness !== null).map(strength));
  return strengths.map((name) => {
    const find = (agent) => own.find((line) => line.agent === agent && strength(line) === name);
    const cell = (agent) => {
      const { robustness = null, strict, unavailable } = find(agent) ?? {};
      if (robustness === null) return [h("span.quiet", "n/a"), h("small", unavailable)];
      const differs = strict !== null && strict.toFixed(2) !== robustness.toFixed(2);
      return [h("b", robustness.toFixed(2)), differs && h("small.caveat", `${strict.toFixed(2)} with errors as fails`)];
    };
    const title = strengths.length > 1 ? `Robustness ${name}` : "Robustness";
    return column(`robustness-${name}`, title, "worst of E1–E3 ÷ E0", (agent) => find(agent)?.robustness, cell, "right");
  });
}

function failureCard(failures) {
  const link = ({ scenario, name }) => h("a", { href: href("/sessions", { scenario, unmet: name, counted: "yes" }) }, name);
  const columns = [
    { title: "Check or criterion", cell: (failure) => [link(failure), h("small", failure.scenario)] },
    { title: "Failed", style: "right", cell: ({ count, of }) => `${number(count)} of ${number(of)}` },
  ];
  return failures.length > 0 && card("What failed most", "Over all agents, simulators and fault modes.", table("What failed most", columns, failures));
}

function recoveryCard(recovery, world) {
  const rates = (kind) => ({
    title: kind,
    cell: (agent) => {
      const line = recovery.find((other) => other.agent === agent && other.kind === kind);
      return line ? rateCell(line, { agent, world, kind }) : h("span.quiet", "not met");
    },
  });
  const columns = [{ title: "Agent", style: "name", cell: (agent) => agent }, ...distinct(recovery.map((line) => line.kind)).map(rates)];
  const grid = () => table("Recovery", columns, distinct(recovery.map((line) => line.agent)));
  return recovery.length > 0 && card("Recovery by kind of fault", "Completion among the sessions in which that kind fired.", grid());
}

function rankingCard(rankings) {
  if (!(rankings[0]?.agents.length > 1)) return null;
  const ranks = ({ world, agents }) => ({
    title: world,
    cell: (agent) => {
      const line = agents.find((other) => other.agent === agent);
      return h("div.ranked", h("span.rank", `#${line.rank}`), rateCell(line, { agent, world }));
    },
  });
  const agents = [...rankings[0].agents].sort((a, b) => a.rank - b.rank).map((line) => line.agent);
  const columns = [{ title: "Agent", style: "name", cell: (agent) => agent }, ...rankings.map(ranks)];
  return card("Ranking by simulator", "On the scenarios and fault modes that all of these ran.", table("Ranking by simulator", columns, agents));
}

function agreementCard(pairs) {
  const share = ([agreed, of]) => (of ? [h("b", percent(agreed / of)), h("small", `${number(agreed)} of ${number(of)}`)] : h("span.quiet", "n/a"));
  const columns = [
    { title: "Simulators", cell: ({ worlds }) => worlds.join(" and ") },
    { title: "Same order", hint: "pairs of agents", style: "right", cell: ({ orders }) => share(orders) },
    { title: "Same verdict", hint: "matched sessions", style: "right", cell: ({ verdicts }) => share(verdicts) },
  ];
  const note = "Matched sessions have one agent, scenario, fault setting and seed. Errors are left out.";
  return card("Agreement between simulators", note, table("Agreement between simulators", columns, pairs));
}
